{# The front of `shiftgrid booklet`. booklet-spare.xml and booklet-answers.xml follow it. #}
<document title="{{ title }}">
  <page bookmark="{{ title }}">
    <heading align="center">{{ title }}</heading>
    <p align="center">{{ "booklet-contents" | t(count=puzzles | length) }}{% if week %} · {{ "week" | t(number=week) }}{% endif %}</p>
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

  {% for first in range(end=puzzles | length, step_by=per_page) %}
  {% set on_page = puzzles[first:first + per_page] %}
  {% set is_shared = "yes" if per_page > 1 else "no" %}
  <page bookmark="{{ "puzzle-number" | t(number=on_page[0].number) }}" puzzle="{{ on_page[0].number }}" whole="{{ is_shared }}">
    <footer numbered="yes">{{ "slips" | t }}</footer>
    {% for puzzle in on_page %}
    <box border="{{ is_shared }}" puzzle="{{ puzzle.number }}">
      <row>
        <heading level="2">{{ "puzzle-number" | t(number=puzzle.number) }}</heading>
        <p align="end"><b>{{ puzzle.mark }}</b></p>
      </row>
      <p>{{ "goal" | t(count=puzzle.goal.moves) }}</p>
      <puzzle from="{{ puzzle.starter }}"/>
      <log short="yes"/>
    </box>
    {% endfor %}
    {% if on_page | length == 1 %}<box spare="yes"><workspace like="{{ target }}"/></box>{% endif %}
  </page>
  {% endfor %}
</document>
