{# One puzzle with its rules, on a page of its own. -#}
{% set numbered = "puzzle-number" | t(number=puzzle.number) -%}
{% set name = "name" | t -%}
{% set example_beside = log_style == "grids" and not puzzle.style.large and not puzzle.exercise -%}
<page bookmark="{{ puzzle.number }}. {{ puzzle.name or puzzle.mark }}" puzzle="{{ puzzle.number }}" leaf="new">
  <footer>{{ numbered }} · {{ puzzle.mark }}{% if puzzle.name %} · {{ puzzle.name }}{% endif %}{% if week %} · {{ "week" | t(number=week) }}{% endif %}</footer>
  <header spare="yes"><row>{% if puzzle.name %}<p><b>{{ puzzle.name }}</b></p>{% else %}<field label="{{ name }}"/>{% endif %}<p align="end">{{ numbered }} · <b>{{ puzzle.mark }}</b></p></row></header>
  <row>
    <heading>{{ title }}</heading>
    <p align="end">{% if week %}{{ "week" | t(number=week) }} · {% endif %}{{ numbered }} · <b>{{ puzzle.mark }}</b></p>
  </row>
  {%- if subtitle %}<p>{{ subtitle }}</p>{% endif %}
  <row>
    <field label="{{ name }}">{{ puzzle.name or "" }}</field>
    <field label="{{ "date" | t }}" short="yes"/>
  </row>
  <row>
    <box>
      {% if task == "solve" %}<p>{{ "sheet-aim" | t }}</p>{% else %}{% include "task.xml" %}{% endif %}
      {% if not puzzle.exercise %}<p>{{ "sheet-help" | t(log=log_style, count=log_rows, move=example.steps[0].route.text) }}</p>{% endif %}
      {%- if puzzle.goal %}{% include "goal.xml" %}{% endif %}
    </box>
    {%- if not example_beside %}
    <box spare="yes" border="yes">
      <steps from="{{ example.starter }}" moves="{{ example.steps[0].route.moves }}" caption="{{ "sheet-example" | t }}" align="center" named="yes"/>
    </box>
    {%- endif %}
  </row>
  {% include "puzzle.xml" %}
</page>
