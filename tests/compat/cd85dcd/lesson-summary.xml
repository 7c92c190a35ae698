{# The lesson's last page, which is handed out at the end. #}
<page bookmark="{{ "lesson-summary-heading" | t }}" leaf="new">
  <footer numbered="yes">{{ "lesson" | t }}</footer>
  <heading>{{ "lesson-summary-heading" | t }}</heading>
  <heading level="2">{{ "lesson-edges-heading" | t }}</heading>
  <p>{{ "lesson-neighbours" | t(corner=lesson.corners[0], across=lesson.corners[1], below=lesson.corners[2]) }}
    {{ "lesson-reach" | t(rows=rows // 2, columns=columns // 2) }}</p>

  <heading level="2">{{ "lesson-recipe-heading" | t }}</heading>
  <p>{{ "lesson-recipe" | t }}</p>
  <steps from="{{ target }}" moves="{{ lesson.cycle.route.moves }}" caption="{{ "target" | t }}" named="yes"/>
  {% set tiles = lesson.cycle.tiles %}
  <p>{{ "lesson-cycle-result" | t(first=tiles[0], second=tiles[1], third=tiles[2]) }}</p>
  {% if lesson.stretched %}<p>{{ "lesson-stretched-how" | t }}</p>{% endif %}

  <heading level="2">{{ "lesson-parity-heading" | t }}</heading>
  <p>{{ "lesson-parity-swaps" | t }}</p>
  <p>{{ "lesson-parity-odd-grid" | t }}</p>
  <p>{{ "lesson-parity-even-grid" | t }}</p>
</page>
