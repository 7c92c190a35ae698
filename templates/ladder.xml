{# One sheet with several puzzles. -#}
{% set numbered = "sheet-number" | t(number=sheet.number) -%}
{% set first = sheet.puzzles[0] -%}
<page bookmark="{{ sheet.number }}. {{ sheet.reader or first.mark }}" puzzle="{{ first.number }}" leaf="new">
  <footer>{{ numbered }}{% if sheet.reader %} · {{ sheet.reader }}{% endif %}{% if week %} · {{ "week" | t(number=week) }}{% endif %}</footer>
  <header><row>
    {% if not first.exercise %}<board cards="{{ target }}" caption="{{ "target" | t }}" size="ladder" named="yes" top="{{ "yes" if task == "top-row" else "no" }}"/>{% endif %}
    <box><p align="end">{{ numbered }}</p>{% if sheet.reader %}<p><b>{{ sheet.reader }}</b></p>{% else %}<field label="{{ "name" | t }}" short="yes"/>{% endif %}</box>
  </row></header>
  <row>
    <heading>{{ title }}</heading>
    <p align="end">{% if week %}{{ "week" | t(number=week) }} · {% endif %}{{ numbered }}</p>
  </row>
  {% if subtitle %}<p>{{ subtitle }}</p>{% endif %}
  <row>
    <field label="{{ "name" | t }}">{{ sheet.reader or "" }}</field>
    <field label="{{ "date" | t }}" short="yes"/>
  </row>
  <row>
    {% if not first.exercise %}<board cards="{{ target }}" caption="{{ "target" | t }}" size="ladder" named="yes" top="{{ "yes" if task == "top-row" else "no" }}"/>{% endif %}
    <row>
      <box>
        {% if task == "solve" %}<p>{{ "ladder-aim" | t }}</p>{% else %}{% include "task.xml" %}{% endif %}
        {% if not first.exercise %}<p>{{ "ladder-help" | t(log=log_style, move=example.steps[0].route.text) }}</p>{% endif %}
      </box>
      <box spare="{{ "no" if sheet.style.large else "yes" }}">
        <steps from="{{ example.starter }}" moves="{{ example.steps[0].route.moves }}" caption="{{ "sheet-example" | t }}" align="center" named="yes"/>
      </box>
    </row>
  </row>
  {%- for puzzle in sheet.puzzles %}
  <box border="yes" puzzle="{{ puzzle.number }}">
    {% if puzzle.exercise %}
    <heading level="3">{{ "puzzle-number" | t(number=puzzle.place) }} · {{ puzzle.mark }}</heading>
    {% include "exercise.xml" %}
    {% else %}
    <row>
      <board cards="{{ puzzle.starter }}" size="ladder" named="yes"/>
      <box>
        <row>
          <box>
            <heading level="3">{{ "puzzle-number" | t(number=puzzle.place) }} · {{ puzzle.mark }}</heading>
            {% if puzzle.goal %}<p>{{ "goal" | t(count=puzzle.goal.moves) }}</p>{% endif %}
          </box>
          <field label="{{ "log-checked-by" | t }}" short="yes"/>
        </row>
        {% if log_style != "grids" %}<log short="yes"/>{% endif %}
      </box>
    </row>
    {% if log_style == "grids" %}<log short="yes"/>{% endif %}
    {% endif %}
  </box>
  {%- endfor %}
</page>
