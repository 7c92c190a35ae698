{# One puzzle of a ladder. The first opens its sheet's page, and the last closes it. -#}
{% if puzzle.rung == 1 -%}
{% set numbered = "sheet-number" | t(number=puzzle.sheet) -%}
<page bookmark="{{ puzzle.sheet }}. {{ puzzle.name or puzzle.mark }}" puzzle="{{ puzzle.number }}" leaf="new">
  <footer>{{ numbered }}{% if puzzle.name %} · {{ puzzle.name }}{% endif %}{% if round > 1 %} · {{ "week" | t(number=round) }}{% endif %}</footer>
  <row>
    <heading>{{ title }}</heading>
    <p align="end">{{ numbered }}</p>
  </row>
  <row>
    <field label="{{ "name" | t }}">{{ puzzle.name or "" }}</field>
    <field label="{{ "date" | t }}" short="yes"/>
  </row>
  <row>
    <board cards="{{ target }}" caption="{{ "target" | t }}" size="fill" named="yes"/>
    <row>
      <box>
        <p>{{ "ladder-aim" | t }}</p>
        <p>{{ "ladder-help" | t(log=log_style, move=example.steps[0].route.text) }}</p>
      </box>
      <box spare="yes">
        <steps from="{{ example.starter }}" moves="{{ example.steps[0].route.moves }}" caption="{{ "sheet-example" | t }}" align="center" named="yes"/>
      </box>
    </row>
  </row>
{%- endif %}
  <box border="yes" puzzle="{{ puzzle.number }}">
    <row>
      <board cards="{{ puzzle.starter }}" size="fill" named="yes"/>
      <box>
        <row>
          <heading level="3">{{ "puzzle-number" | t(number=puzzle.number) }}{% if puzzle.goal %} · {{ "goal" | t(count=puzzle.goal.moves) }}{% endif %}</heading>
          <p align="end"><b>{{ puzzle.mark }}</b></p>
        </row>
        {% if log_style != "grids" %}<log short="yes"/>{% endif %}
      </box>
    </row>
    {% if log_style == "grids" %}<log short="yes"/>{% endif %}
  </box>
{% if puzzle.rung == puzzle.rungs %}</page>{% endif %}
