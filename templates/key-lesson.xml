{# The plan and the answers for lesson.xml. #}
{% set letters = ["(a)", "(b)", "(c)"] %}
<page bookmark="{{ "answers" | t }}" compact="yes">
  <footer numbered="yes">{{ footer }}</footer>
  <heading>{{ "answers" | t }}</heading>
  <p>{{ "answers-plan" | t }} {{ ("answers-cards" if job == "kit" and "cards" in parts else "answers-scraps") | t(count=9 if lesson.swap else 12) }}</p>

  <heading level="2">1. {{ "lesson-opening-heading" | t }} · {{ "answer-minutes" | t(count=10) }}</heading>
  <p>{{ "answer-opening" | t }}</p>
  <p>{{ "prompt-opening" | t }}</p>

  <heading level="2">2. {{ "lesson-edges-heading" | t }} · {{ "answer-minutes" | t(count=5) }}</heading>
  <p>{{ "answer-edges" | t(corner=lesson.corners[0], across=lesson.corners[1], below=lesson.corners[2], farthest=lesson.farthest | join(sep=("comma" | t) ~ " ")) }}
    {{ "lesson-reach" | t(rows=rows // 2, columns=columns // 2) }}</p>
  <p>{{ "prompt-edges" | t }}</p>

  <box>
    <heading level="2">3. {{ "lesson-cycle-heading" | t }} · {{ "answer-minutes" | t(count=15) }}</heading>
    <p>{{ "answer-cycle" | t(moves=lesson.cycle.route.text) }}</p>
    <steps from="{{ target }}" moves="{{ lesson.cycle.route.moves }}" caption="{{ "target" | t }}" size="small"/>
    <p>{{ "prompt-cycle" | t }}</p>
  </box>
  <box>
    <heading level="2">4. {{ "exercise-opposite-heading" | t }} · {{ "answer-minutes" | t(count=5) }}</heading>
    <p>{{ "answer-opposite" | t(moves=answers.opposite.text) }}</p>
    <steps from="{{ target }}" moves="{{ answers.opposite.moves }}" caption="{{ "target" | t }}" size="small"/>
    <p>{{ "prompt-opposite" | t }}</p>
  </box>

  <heading level="2">5. {{ "exercise-three-heading" | t }} · {{ "answer-minutes" | t(count=20) }}</heading>
  <p>{{ "answer-three" | t(moves=answers.three.text) }}</p>
  <steps from="{{ target }}" moves="{{ answers.three.moves }}" caption="{{ "target" | t }}" size="small"/>
  {% if lesson.stretched %}
  <p>{{ "answer-stretched" | t(moves=lesson.stretched.route.text) }}
    {% if columns == 3 or (columns == 2 and rows == 3) %}{{ "answer-stretched-short" | t }}{% endif %}</p>
  <steps from="{{ target }}" moves="{{ lesson.stretched.route.moves }}" caption="{{ "target" | t }}" size="small"/>
  {% endif %}
  <p>{{ "lesson-recipe" | t }}</p>
  <p>{{ "prompt-three" | t }}</p>

  <heading level="2">6. {{ "exercise-swap-heading" | t }} · {{ "answer-minutes" | t(count=15) }}</heading>
  {% for stage in answers.stages %}
  {% set stage_number = loop.index %}
  {% for leg in stage.legs %}
  <p>{% if loop.first %}<b>{{ "exercise-stage" | t(stage=stage_number) }}.</b>{% endif %}
    {{ ("answer-leg-cycle" if leg.is_cycle else "answer-leg-slide") | t(moves=leg.route.text) }}</p>
  <steps from="{{ leg.board }}" moves="{{ leg.route.moves }}" caption="{{ letters[stage_number - 1] if loop.first else "" }}" size="small"/>
  {% endfor %}
  {% endfor %}
  <p>{{ "answer-swap-any" | t }}</p>
  <p>{{ "prompt-swap" | t }} {{ "prompt-borrow" | t }}</p>

  <heading level="2">7. {{ "exercise-impossible-heading" | t }} · {{ "answer-minutes" | t(count=15) }}</heading>
  <p>{{ "answer-count" | t }}</p>
  {% for suspect in answers.suspects %}
  {% set swaps = ["answer-swap" | t(first=swap[0], second=swap[1]) for swap in suspect.swaps] | join(sep=("comma" | t) ~ " ") %}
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
  <p>{{ "answer-return" | t }}</p>
  <p>{{ "prompt-impossible" | t }}</p>

  <heading level="2">{{ "lesson-summary-heading" | t }} · {{ "answer-minutes" | t(count=5) }}</heading>
  <p>{{ "answer-summary" | t }}</p>

  <heading level="2">{{ "proof-parity-heading" | t }}</heading>
  <p>{{ "proof-parity-pairs" | t }}</p>
  <p>{{ "proof-parity-moves" | t }}</p>

  <heading level="2">{{ "proof-cycles-heading" | t }}</heading>
  <p>{{ "proof-cycles-order" | t }}</p>
  <p>{{ "proof-cycles-end" | t }}</p>

  <heading level="2">{{ "extension-heading" | t }}</heading>
  <p>{{ "extension" | t }}</p>
  {% for leg in answers.two_swaps.legs %}
  <p>{{ "answer-leg-cycle" | t(moves=leg.route.text) }}</p>
  <steps from="{{ leg.board }}" moves="{{ leg.route.moves }}" caption="{{ "target" | t if loop.first else "" }}" size="small"/>
  {% endfor %}
</page>
