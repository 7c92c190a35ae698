{# The pages that `lesson = "l-cycle"` adds. Their answers are in key-lesson.xml. #}
<page bookmark="{{ "lesson" | t }}" leaf="new">
  <footer numbered="yes">{{ "lesson" | t }}</footer>
  <heading>{{ "lesson-heading" | t }}</heading>
  <row>
    <box>
      <heading level="2">{{ "lesson-edges-heading" | t }}</heading>
      <p>{{ "lesson-wallpaper" | t }}</p>
      <p>{{ "lesson-neighbours" | t(corner=lesson.corners[0], across=lesson.corners[1], below=lesson.corners[2]) }}</p>
    </box>
    <board cards="{{ target }}" repeat="yes" size="large" align="center"/>
  </row>

  <heading level="2">{{ "lesson-cycle-heading" | t }}</heading>
  <p>{{ "lesson-cycle-how" | t }}</p>
  <steps from="{{ target }}" moves="{{ lesson.cycle.route.moves }}" caption="{{ "start" | t }}"/>
  <row>
    <board cards="{{ target }}" after="{{ lesson.cycle.route.moves }}" mark="yes"/>
    {% set tiles = lesson.cycle.tiles %}
    <p>{{ "lesson-cycle-result" | t(first=tiles[0], second=tiles[1], third=tiles[2]) }}</p>
  </row>

  {% if lesson.stretched %}
</page>
<page>
  <footer numbered="yes">{{ "lesson" | t }}</footer>
  <heading level="2">{{ "lesson-stretched-heading" | t }}</heading>
  {% set tiles = lesson.stretched.tiles %}
  <p>{{ "lesson-stretched-how" | t(first=tiles[0], second=tiles[1], third=tiles[2]) }}</p>
  <steps from="{{ target }}" moves="{{ lesson.stretched.route.moves }}" caption="{{ "start" | t }}"/>
  <row>
    <board cards="{{ target }}" after="{{ lesson.stretched.route.moves }}" mark="yes"/>
    <p>{{ "lesson-stretched-result" | t }}</p>
  </row>
  {% endif %}

  <heading level="2">{{ "lesson-parity-heading" | t }}</heading>
  <p>{{ "lesson-parity-swaps" | t }}</p>
  <p>{{ "lesson-parity-lines" | t }}</p>
  <p>{% if lesson.swap %}{{ "lesson-even-grid" | t }}{% else %}{{ "lesson-odd-grid" | t }}{% endif %}</p>
</page>

<page bookmark="{{ "exercises" | t }}">
  <footer numbered="yes">{{ "exercises" | t }}</footer>
  <heading>{{ "exercises-heading" | t }}</heading>
  <box border="yes"><row>
    <box>
      <heading level="2">1. {{ "exercise-opposite-heading" | t }}</heading>
      <p>{{ "exercise-opposite" | t }}</p>
      <field label="{{ "exercise-moves" | t }}"/>
    </box>
    <board cards="{{ lesson.opposite }}" mark="yes" align="end"/>
  </row></box>
  <box border="yes"><row>
    <box>
      <heading level="2">2. {{ "exercise-three-heading" | t }}</heading>
      {% set tiles = lesson.three_tiles %}
      <p>{{ "exercise-three" | t(first=tiles[0], second=tiles[1], third=tiles[2]) }}</p>
      <field label="{{ "exercise-moves" | t }}"/>
    </box>
    <board cards="{{ lesson.three }}" mark="yes" align="end"/>
  </row></box>

  {% if lesson.swap %}
  <box border="yes">
    <heading level="2">3. {{ "exercise-swap-heading" | t }}</heading>
    {% set even_length = columns if columns is even else rows %}
    <p>{{ "exercise-swap" | t(first=lesson.swap_tiles[0], second=lesson.swap_tiles[1], length=even_length) }}</p>
    <row>
      <board cards="{{ lesson.swap[0] }}" caption="(a)" mark="yes" align="center"/>
      <board cards="{{ lesson.swap[1] }}" caption="(b)" mark="yes" align="center"/>
      <board cards="{{ lesson.swap[2] }}" caption="(c)" mark="yes" align="center"/>
    </row>
    {% for stage in [1, 2, 3] %}<field label="{{ "exercise-stage" | t(stage=stage) }}"/>{% endfor %}
  </box>
  {% endif %}

  <box border="yes">
    <heading level="2">{% if lesson.swap %}4{% else %}3{% endif %}. {{ "exercise-impossible-heading" | t }}</heading>
    <p>{% if lesson.swap %}{{ "exercise-impossible-grid" | t }}{% endif %} {{ "exercise-impossible" | t }}</p>
    <row>
      <board cards="{{ lesson.suspects[0] }}" caption="(a)" align="center"/>
      <board cards="{{ lesson.suspects[1] }}" caption="(b)" align="center"/>
      <board cards="{{ lesson.suspects[2] }}" caption="(c)" align="center"/>
    </row>
    <field label="{{ "exercise-why" | t }}"/>
    {% if not lesson.swap %}<field/><field/>{% endif %}
  </box>
</page>
