{# The front of `shiftgrid booklet`. booklet-spare.xml and booklet-answers.xml follow it. #}
{% set is_small = rows <= 3 and columns <= 4 and not large_print and log_style != "grids" %}
{% set on_a_page = 2 if is_small else 1 %}
<document title="{{ title }}">
  <page bookmark="{{ title }}">
    <heading align="center">{{ title }}</heading>
    <p align="center">{{ "booklet-contents" | t(count=puzzles | length) }}{% if round > 1 %} · {{ "week" | t(number=round) }}{% endif %}</p>
    <board cards="{{ example.starter }}" size="page" align="center"/>
    <field label="{{ "name" | t }}"/>
  </page>

  <page bookmark="{{ "rules" | t }}">
    <footer numbered="yes">{{ "rules" | t }}</footer>
    <heading>{{ "rules-play-heading" | t }}</heading>
    <p>{{ "booklet-aim" | t }}</p>
    <p>{{ "rules-move" | t }}</p>
    <p>{{ "rules-names" | t }}</p>
    <box border="yes">
      <heading level="3">{{ "rules-example-heading" | t }}</heading>
      <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" caption="{{ "start" | t }}" align="center" named="yes"/>
    </box>
    <p>{{ "booklet-cards" | t(count=rows * columns) }} {{ "rules-not-allowed" | t }}</p>
    <p>{{ "booklet-goals" | t(move=example.steps[0].route.text) }}</p>
  </page>

  {% for puzzle in puzzles %}
  {% set heading = "puzzle-number" | t(number=puzzle.number) %}
  {% set is_first = loop.index0 % on_a_page == 0 %}
  {% if is_first %}<page bookmark="{{ heading }}" puzzle="{{ puzzle.number }}"><footer numbered="yes">{{ "slips" | t }}</footer>{% endif %}
    <box border="{{ "yes" if is_small else "no" }}" puzzle="{{ puzzle.number }}">
      <row>
        <heading level="2">{{ heading }}</heading>
        <p align="end"><b>{{ puzzle.mark }}</b></p>
      </row>
      <p>{{ "goal" | t(count=puzzle.goal.moves) }}</p>
      <puzzle from="{{ puzzle.starter }}"/>
      <log short="yes"/>
    </box>
  {% if loop.index % on_a_page == 0 or loop.last %}
    {% if is_first %}<box spare="yes"><workspace like="{{ target }}"/></box>{% endif %}
  </page>
  {% endif %}
  {% endfor %}
</document>
