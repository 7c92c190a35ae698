{# One puzzle of a ladder. The first opens its sheet's page, and the last closes it. -#}
{% if puzzle.rung == 1 -%}
{% set numbered = "sheet-number" | t(number=puzzle.sheet) -%}
<page bookmark="{{ puzzle.sheet }}. {{ puzzle.name or puzzle.mark }}" puzzle="{{ puzzle.number }}" leaf="new">
  <footer>{{ numbered }}{% if puzzle.name %} · {{ puzzle.name }}{% endif %}{% if round > 1 %} · {{ "week" | t(number=round) }}{% endif %}</footer>
  <header><board cards="{{ target }}" caption="{{ "target" | t }}" named="yes"/></header>
  <row>
    <heading>{{ title }}</heading>
    <p align="end">{{ numbered }}</p>
  </row>
  <row>
    <field label="{{ "name" | t }}">{{ puzzle.name or "" }}</field>
    <field label="{{ "date" | t }}" short="yes"/>
  </row>
  <row>
    <board cards="{{ target }}" caption="{{ "target" | t }}" named="yes"/>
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
{%- set is_large = large_print or puzzle.own_large_print %}
{%- set goal_text = "goal" | t(count=puzzle.goal.moves) if puzzle.goal else "" %}
  <box border="yes" puzzle="{{ puzzle.number }}">
    <row>
      <board cards="{{ puzzle.starter }}" size="fill" named="yes"/>
      <box>
        <row>
          <heading level="3">{{ "puzzle-number" | t(number=puzzle.number) }}{% if goal_text and not is_large %} · {{ goal_text }}{% endif %}</heading>
          <p align="end"><b>{{ puzzle.mark }}</b></p>
        </row>
        {% if goal_text and is_large %}<p>{{ goal_text }}</p>{% endif %}
        {% if log_style != "grids" %}<log short="yes"/>{% endif %}
      </box>
    </row>
    {% if log_style == "grids" %}<log short="yes"/>{% endif %}
  </box>
{% if puzzle.rung == puzzle.rungs %}</page>{% endif %}
