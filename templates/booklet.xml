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
    <p>{{ "booklet-aim" | t if task == "solve" else "task-aim" | t(task=task, move=example.steps[0].route.text) }}</p>
    <p>{{ "rules-move" | t }}</p>
    <p>{{ "rules-names" | t }}</p>
    <box border="yes">
      <heading level="3">{{ "rules-example-heading" | t }}</heading>
      <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" caption="{{ "start" | t }}" align="center" named="yes"/>
    </box>
    <p>{{ "booklet-cards" | t(count=rows * columns) }} {{ "rules-not-allowed" | t }}</p>
    {% if puzzles[0].goal %}<p>{{ "booklet-goals" | t(move=example.steps[0].route.text) }}</p>{% endif %}
  </page>
  {% if how_to %}{% include "method.xml" %}{% endif %}

  {% for first in range(end=puzzles | length, step_by=per_page) %}
  {% set on_page = puzzles[first:first + per_page] %}
  {% set is_shared = "yes" if per_page > 1 else "no" %}
  <page bookmark="{{ "puzzle-number" | t(number=on_page[0].number) }}" puzzle="{{ on_page[0].number }}" whole="{{ is_shared }}">
    <footer numbered="yes">{{ "slips" | t }}</footer>
    {% for puzzle in on_page %}
    <box border="{{ is_shared }}" puzzle="{{ puzzle.number }}">
      <row>
        <heading level="3">{{ "puzzle-number" | t(number=puzzle.number) }} · {{ puzzle.mark }}</heading>
        <p align="end">{{ "goal" | t(count=puzzle.goal.moves) if puzzle.goal else "task-short" | t(task=task) }}</p>
      </row>
      {% if puzzle.exercise %}{% include "exercise.xml" %}{% else %}
      <puzzle from="{{ puzzle.starter }}" top="{{ "yes" if puzzle.task == "top-row" else "no" }}"/>
      <log short="yes"/>
      {% endif %}
    </box>
    {% endfor %}
    {% if on_page | length == 1 and not on_page[0].exercise %}<box spare="yes"><workspace like="{{ target }}"/></box>{% endif %}
  </page>
  {% endfor %}
</document>
