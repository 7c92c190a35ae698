{# The slides that `lesson = "l-cycle"` adds: each question of lesson.xml, and then its answer. #}
{% set letters = ["(a)", "(b)", "(c)"] %}
<page bookmark="{{ "lesson" | t }}">
  <heading>1. {{ "lesson-opening-heading" | t }}</heading>
  <row>
    <p>{{ "lesson-opening" | t(first=lesson.opening_tiles[0], second=lesson.opening_tiles[1]) }}</p>
    <board cards="{{ lesson.opening }}" mark="yes" named="yes" size="fill" align="center"/>
  </row>
</page>

{% for is_answered in [false, true] %}
<page>
  <heading>2. {{ "lesson-edges-heading" | t }}</heading>
  <row>
    <box>
      {% if is_answered %}
      <p>{{ "lesson-neighbours" | t(corner=lesson.corners[0], across=lesson.corners[1], below=lesson.corners[2]) }}</p>
      <p>{{ "lesson-reach" | t(rows=rows // 2, columns=columns // 2) }}</p>
      {% else %}
      <p>{{ "lesson-wallpaper" | t }} {{ "lesson-target" | t }}</p>
      <p>{{ "lesson-edges-ask" | t(corner=lesson.corners[0]) }}</p>
      {% endif %}
    </box>
    <board cards="{{ target }}" repeat="yes" align="center"/>
  </row>
</page>
{% endfor %}

{% set tiles = lesson.three_tiles %}
{% set questions = [
  ["3. " ~ ("lesson-cycle-heading" | t), "lesson-cycle-ask" | t, answers.cycle],
  ["4. " ~ ("exercise-opposite-heading" | t), "exercise-opposite" | t, answers.opposite],
  ["5. " ~ ("exercise-three-heading" | t), "exercise-three" | t(first=tiles[0], second=tiles[1], third=tiles[2]), answers.three],
  ["lesson-stretched-heading" | t, "lesson-stretched-ask" | t, answers.stretched],
] %}
{% for question in questions %}{% if question[2] %}
<page>
  <heading>{{ question[0] }}</heading>
  <row>
    <p>{{ question[1] }}</p>
    <board cards="{{ target }}" after="{{ question[2].moves }}" mark="yes" named="yes" size="fill" align="center"/>
  </row>
</page>
{% for step in question[2].steps %}
<page>
  <row>
    <heading>{{ "slides-move" | t(number=loop.index, move=step.route.text) }}</heading>
    <p align="end">{{ question[0] }}</p>
  </row>
  <steps from="{{ step.before }}" moves="{{ step.route.moves }}" caption="{{ "slides-before" | t }}" end-caption="{{ "slides-after" | t }}" size="fill" align="center" named="all"/>
</page>
{% endfor %}
{% endif %}{% endfor %}
<page>
  <heading>{{ "lesson-recipe-heading" | t }}</heading>
  <row>
    <box>
      <p>{{ "lesson-recipe" | t }}</p>
      {% if lesson.stretched %}<p>{{ "lesson-stretched-how" | t }}</p>{% endif %}
    </box>
    <board cards="{{ target }}" after="{{ lesson.cycle.route.moves }}" mark="yes" named="yes" size="fill" align="center"/>
  </row>
</page>

{% set heading = "6. " ~ ("exercise-swap-heading" | t) %}
{% set even_length = 4 if not lesson.swap else (columns if columns is even else rows) %}
<page>
  <heading>{{ heading }}</heading>
  <p>{% if not lesson.swap %}{{ "exercise-swap-grid" | t }}{% endif %}
    {{ "exercise-swap" | t(first=lesson.stage_tiles[0], second=lesson.stage_tiles[1], length=even_length) }}</p>
  <row>
    {% for stage in lesson.stages %}
    <box spare="{{ "no" if loop.first else "yes" }}">
      <board cards="{{ stage }}" caption="{{ letters[loop.index0] }}" mark="yes" named="yes" size="fill" align="center"/>
    </box>
    {% endfor %}
  </row>
</page>
{% for stage in answers.stages %}
{% set stage_name = "exercise-stage" | t(stage=loop.index) %}
{% for leg in stage.legs %}
<page>
  <row><heading>{{ stage_name }}</heading><p align="end">{{ heading }}</p></row>
  <p>{{ ("answer-leg-cycle" if leg.is_cycle else "answer-leg-slide") | t(moves=leg.route.text) }}</p>
  <row>
    <board cards="{{ leg.board }}" caption="{{ "slides-before" | t }}" mark="yes" named="yes" size="fill" align="center"/>
    <board cards="{{ leg.board }}" after="{{ leg.route.moves }}" caption="{{ "slides-after" | t }}" mark="yes" named="yes" size="fill" align="center"/>
  </row>
</page>
{% endfor %}
{% endfor %}

{% set heading = "7. " ~ ("exercise-impossible-heading" | t) %}
{% for is_answered in [false, true] %}
<page>
  <heading>{{ heading }}</heading>
  <p>{{ "exercise-count" | t }}</p>
  {% if is_answered %}<box border="yes"><p>{{ "answer-count" | t }}</p></box>{% endif %}
</page>
{% endfor %}
<page>
  <heading>{{ heading }}</heading>
  <p>{% if lesson.swap %}{{ "exercise-impossible-grid" | t }}{% endif %} {{ "exercise-impossible" | t }}</p>
  <row>
    {% for suspect in lesson.suspects %}
    <board cards="{{ suspect }}" caption="{{ letters[loop.index0] }}" size="fill" align="center"/>
    {% endfor %}
  </row>
</page>
{% for suspect in answers.suspects %}
{% set swaps = ["answer-swap" | t(first=swap[0], second=swap[1]) for swap in suspect.swaps] | join(sep=("comma" | t) ~ " ") %}
{% set count = suspect.swaps | length %}
<page>
  <heading>{{ heading }}</heading>
  <row>
    {% if suspect.route %}
    <p>{{ "answer-solvable" | t(board=letters[loop.index0], count=count, swaps=swaps, moves=suspect.route.text) }}</p>
    {% else %}
    <p>{{ "answer-impossible" | t(board=letters[loop.index0], count=count, swaps=swaps) }}</p>
    {% endif %}
    <board cards="{{ suspect.board }}" mark="yes" named="yes" size="fill" align="center"/>
  </row>
</page>
{% endfor %}

<page bookmark="{{ "lesson-summary-heading" | t }}">
  <heading>{{ "lesson-parity-heading" | t }}</heading>
  <p>{{ "lesson-parity-swaps" | t }}</p>
  <p>{{ "lesson-parity-odd-grid" | t }}</p>
  <p>{{ "lesson-parity-even-grid" | t }}</p>
</page>
