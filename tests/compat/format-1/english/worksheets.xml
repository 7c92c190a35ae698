{# The player file of `shiftgrid worksheets`. #}
{% set move = example.steps[0] %}
{% set starter_in_log = log_style == "grids" and not picture %}
<document title="{{ title }}">
{% if per_page > 1 %}{% include "slips.xml" %}{% else %}
{% for puzzle in puzzles %}
<page bookmark="{{ puzzle.number }}. {{ puzzle.name or puzzle.mark }}" puzzle="{{ puzzle.number }}" leaf="new">
  <footer>Puzzle {{ puzzle.number }} · {{ puzzle.mark }}{% if puzzle.name %} · {{ puzzle.name }}{% endif %}</footer>
  <row>
    <heading>{{ title }}</heading>
    <p align="end">Puzzle {{ puzzle.number }} · <b>{{ puzzle.mark }}</b></p>
  </row>
  <row>
    <field label="Name">{{ puzzle.name or "" }}</field>
    <field label="Date" short="yes"/>
  </row>
  <row>
    {% if starter_in_log and not large_print %}<board cards="{{ target }}" caption="Target"/>{% endif %}
    <box>
      <p><b>Turn the starter into the target.</b> A move slides one whole row left or right, or one whole column up
        or down, by one cell. The card pushed off the end comes back in at the other end.</p>
      <p>Count rows (R) from the top and columns (C) from the left.
        {% if log_style == "table" %}Write down each move and the board it gives.
        {% elif log_style == "grids" %}Circle each move and fill in the board it gives.{% endif %}
        Check by replaying your moves. Stop after {{ log_rows }} at most.</p>
    </box>
    <steps from="{{ example.starter }}" moves="{{ move.route.moves }}" caption="Example"/>
  </row>
  {% if starter_in_log and large_print %}<board cards="{{ target }}" caption="Target"/>{% endif %}
  {% include "puzzle.xml" %}
</page>
{% endfor %}
{% endif %}
{% if lesson %}{% include "lesson.xml" %}{% endif %}
</document>
