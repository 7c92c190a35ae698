{# The front of `shiftgrid booklet`. booklet-spare.xml and booklet-answers.xml follow it. #}
<document title="{{ title }}">
  <page bookmark="{{ title }}">
    <heading align="center" display="yes">{{ title }}</heading>
    {% if subtitle %}<p align="center">{{ subtitle }}</p>{% endif %}
    <box spare="yes"><heading level="2" align="center">{{ "booklet-tagline" | t }}</heading></box>
    <cover/>
    <box border="yes"><field label="{{ ("name" if large_print else "booklet-owner") | t }}"/></box>
    <p align="center">{{ "booklet-contents" | t(count=puzzles | length) }}{% if week %} · {{ "week" | t(number=week) }}{% endif %}</p>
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
    <p>{{ "booklet-cut-cards" | t(count=rows * columns) }} {{ "rules-not-allowed" | t }}</p>
    {% if puzzles[0].goal %}<p>{{ ("booklet-goals-no-log" if log_style == "none" else "booklet-goals") | t(move=example.steps[0].route.text) }}</p>{% endif %}
  </page>

  <page bookmark="{{ "cards" | t }}" leaf="single">
    <footer numbered="yes">{{ "cards" | t }}</footer>
    <cards underlined="yes" one-page="yes">
      <heading>{{ "cards" | t }}</heading>
      <p>{{ "slips-cut" | t }}</p>
    </cards>
  </page>
  {% set is_booklet = true %}
  {% if how_to %}{% include "method.xml" %}{% endif %}

  {% for first in range(end=puzzles | length, step_by=per_page) %}
  {% set on_page = puzzles[first:first + per_page] %}
  {% set is_shared = "yes" if per_page > 1 else "no" %}
  <page bookmark="{{ "puzzle-number" | t(number=on_page[0].number) }}" puzzle="{{ on_page[0].number }}" whole="{{ is_shared }}">
    <footer numbered="yes">{% if per_page > 1 %}{{ "slips" | t }}{% else %}{{ "puzzle-number" | t(number=on_page[0].number) }} · {{ on_page[0].mark }}{% endif %}</footer>
    {% for puzzle in on_page %}
    <box border="{{ is_shared }}" puzzle="{{ puzzle.number }}">
      {% set numbered = "puzzle-number" | t(number=puzzle.number) %}
      {% set aim = "goal" | t(count=puzzle.goal.moves) if puzzle.goal else "task-short" | t(task=task) %}
      {% set top = "yes" if task == "top-row" else "no" %}
      {% if per_page > 1 and not puzzle.exercise %}
      {# The words stand beside the boards, which leaves two puzzles their whole logs. #}
      <row>
        <box><heading level="3">{{ numbered }} · {{ puzzle.mark }}</heading><p>{{ aim }}</p></box>
        <board cards="{{ puzzle.starter }}" caption="{{ "starter" | t }}" size="fill" named="yes"/>
        <board cards="{{ target }}" caption="{{ "target" | t }}" size="fill" named="yes" top="{{ top }}"/>
      </row>
      {% else %}
      <row>
        <heading level="2">{{ numbered }}</heading>
        <p align="end"><b>{{ puzzle.mark }}</b></p>
      </row>
      <p>{{ aim }}</p>
      {% if puzzle.exercise %}{% include "exercise.xml" %}{% else %}<puzzle from="{{ puzzle.starter }}" top="{{ top }}"/>{% endif %}
      {% endif %}
      {% if not puzzle.exercise %}<log short="yes"/>{% endif %}
    </box>
    {% endfor %}
    {% if on_page | length == 1 and not on_page[0].exercise %}<box spare="yes"><workspace like="{{ target }}"/></box>{% endif %}
  </page>
  {% endfor %}
</document>
