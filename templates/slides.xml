{# The file of `shiftgrid slides`. Each page is one slide. #}
<document title="{{ title }}">
  <page bookmark="{{ title }}">
    <heading align="center">{{ title }}</heading>
    {% if subtitle %}<p align="center"><b>{{ subtitle }}</b></p>{% endif %}
    <p align="center">{{ "slides-aim" | t }}</p>
    <board cards="{{ target }}" size="fill" align="center" named="yes"/>
  </page>

  <page bookmark="{{ "rules" | t }}">
    <heading>{{ "rules-move-heading" | t }}</heading>
    <p>{{ "slides-rule" | t }}</p>
    {# A row of matching cards would show nothing. #}
    <steps from="{{ example.starter if matching else target }}" moves="{{ example.steps[0].route.moves if matching else "R2 right" }}" caption="{{ "slides-before" | t }}" size="fill" align="center" named="all"/>
  </page>

  {% set heading = "rules-example-heading" | t %}
  {% set is_example_first = puzzles[0].number == 0 and puzzles[0].starter == example.starter %}
  <page bookmark="{{ heading }}" {% if is_example_first %}puzzle="0"{% endif %}>
    <row>
      <heading>{{ heading }}</heading>
      {% if is_example_first %}<p align="end"><b>{{ puzzles[0].mark }}</b></p>{% endif %}
    </row>
    <row>
      <board cards="{{ example.starter }}" caption="{{ "starter" | t }}" size="fill" align="center" named="yes"/>
      <board cards="{{ target }}" caption="{{ "target" | t }}" size="fill" align="center" named="yes"/>
    </row>
  </page>
  {% set steps = example.steps %}
  {% include "slide-steps.xml" %}

  {% if how_to %}{% include "slides-method.xml" %}{% endif %}

  {% for puzzle in puzzles %}{% if not (loop.first and is_example_first) %}
  {% set heading = "puzzle-number" | t(number=puzzle.number) if puzzle.number else "kit-starter" | t %}
  {% if puzzle.exercise %}{% include "slide-exercise.xml" %}{% else %}
  {% set is_top_row = puzzle.task == "top-row" %}
  <page bookmark="{{ heading }}" puzzle="{{ puzzle.number }}">
    <row>
      <heading>{{ heading }}</heading>
      <p align="end">{% if is_top_row %}{{ "task-short" | t(task=task) }} {% endif %}{% if puzzle.goal %}{{ "goal" | t(count=puzzle.goal.moves) }} · {% endif %}<b>{{ puzzle.mark }}</b></p>
    </row>
    <row>
      <board cards="{{ puzzle.starter }}" caption="{{ "starter" | t }}" size="fill" align="center" named="yes"/>
      <board cards="{{ target }}" caption="{{ "target" | t }}" size="fill" align="center" named="yes" top="{{ "yes" if puzzle.task == "top-row" else "no" }}"/>
    </row>
  </page>
  {% if puzzle.method %}{% for step in puzzle.method.steps %}{% include "slide-method.xml" %}{% endfor %}{% endif %}
  {% if not puzzle.method or puzzle.solution.count < puzzle.method.count %}
  {% set heading = heading ~ " · " ~ ("slides-shorter" | t) if puzzle.method else heading %}
  {% set steps = puzzle.steps %}
  {% include "slide-steps.xml" %}
  {% endif %}
  {% endif %}
  {% endif %}{% endfor %}

  {% if lesson %}{% include "slides-lesson.xml" %}{% endif %}
</document>
