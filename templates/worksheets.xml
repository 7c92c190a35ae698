{# The player file of `shiftgrid worksheets`. #}
{% set move = example.steps[0] %}
{% set starter_in_log = log_style == "grids" and not picture %}
{% set aim = "sheet-aim" | t %}
{% set help = "sheet-help" | t(log=log_style, count=log_rows) %}
<document title="{{ title }}">
{% if per_page > 1 %}{% include "slips.xml" %}{% else %}
{% for puzzle in puzzles %}
{% set numbered = "puzzle-number" | t(number=puzzle.number) -%}
<page bookmark="{{ puzzle.number }}. {{ puzzle.name or puzzle.mark }}" puzzle="{{ puzzle.number }}" leaf="new">
  <footer>{{ numbered }} · {{ puzzle.mark }}{% if puzzle.name %} · {{ puzzle.name }}{% endif %}</footer>
  <row>
    <heading>{{ title }}</heading>
    <p align="end">{{ numbered }} · <b>{{ puzzle.mark }}</b></p>
  </row>
  <row>
    <field label="{{ "name" | t }}">{{ puzzle.name or "" }}</field>
    <field label="{{ "date" | t }}" short="yes"/>
  </row>
  <row>
    {% if starter_in_log and not large_print %}<board cards="{{ target }}" caption="{{ "target" | t }}"/>{% endif %}
    <box>
      <p>{{ aim }}</p>
      <p>{{ help }}</p>
    </box>
    <steps from="{{ example.starter }}" moves="{{ move.route.moves }}" caption="{{ "sheet-example" | t }}"/>
  </row>
  {% if starter_in_log and large_print %}<board cards="{{ target }}" caption="{{ "target" | t }}"/>{% endif %}
  {% include "puzzle.xml" %}
</page>
{% endfor %}
{% endif %}
{% if lesson %}{% include "lesson.xml" %}{% endif %}
</document>
