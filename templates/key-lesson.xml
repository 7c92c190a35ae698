{# The answers to lesson.xml. #}
{% set letters = ["(a)", "(b)", "(c)"] %}
<page bookmark="{{ "answers" | t }}">
  <footer numbered="yes">{{ footer }}</footer>
  <heading>{{ "answers" | t }}</heading>
  <box>
    <heading level="2">1. {{ "exercise-opposite-heading" | t }}</heading>
    <p>{{ "answer-opposite" | t(moves=answers.opposite.text) }}</p>
    <steps from="{{ target }}" moves="{{ answers.opposite.moves }}" caption="{{ "target" | t }}" size="small"/>
  </box>
  <box>
    <heading level="2">2. {{ "exercise-three-heading" | t }}</heading>
    <p>{{ "answer-three" | t(moves=answers.three.text) }}</p>
    <steps from="{{ target }}" moves="{{ answers.three.moves }}" caption="{{ "target" | t }}" size="small"/>
  </box>

  {% if answers.swap %}
  <heading level="2">3. {{ "exercise-swap-heading" | t }}</heading>
  {% for stage in answers.swap %}
  <box>
    <p>{{ "answer-stage" | t(stage=loop.index, moves=stage.route.text) }}</p>
    <steps from="{{ stage.board }}" moves="{{ stage.route.moves }}" caption="{{ letters[loop.index0] }}" size="small"/>
  </box>
  {% endfor %}
  {% endif %}

  <heading level="2">{% if answers.swap %}4{% else %}3{% endif %}. {{ "exercise-impossible-heading" | t }}</heading>
  <p>{{ "answer-parity" | t }}</p>
  {% for suspect in answers.suspects %}
  {% set swaps = ["answer-swap" | t(first=swap[0], second=swap[1]) for swap in suspect.swaps] | join(sep=", ") %}
  {% set count = suspect.swaps | length %}
  <row>
    <board cards="{{ suspect.board }}" size="small"/>
    {% if suspect.route %}
    <p>{{ "answer-solvable" | t(board=letters[loop.index0], count=count, swaps=swaps, moves=suspect.route.text) }}</p>
    {% else %}
    <p>{{ "answer-impossible" | t(board=letters[loop.index0], count=count, swaps=swaps) }}</p>
    {% endif %}
  </row>
  {% endfor %}
</page>
