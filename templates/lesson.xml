{# The pages that `lesson = "l-cycle"` adds. They only ask: lesson-summary.xml tells, and key-lesson.xml answers. #}
<page bookmark="{{ "lesson" | t }}" leaf="new">
  <footer numbered="yes">{{ "lesson" | t }}</footer>
  <header spare="yes"><field label="{{ "name" | t }}"/></header>
  <heading>{{ "lesson-heading" | t }}</heading>
  {% if subtitle %}<p>{{ subtitle }}</p>{% endif %}
  <field label="{{ "name" | t }}"/>
  <row>
    <box>
      <heading level="2">1. {{ "lesson-opening-heading" | t }}</heading>
      <p>{{ "lesson-opening" | t(first=lesson.opening_tiles[0], second=lesson.opening_tiles[1]) }}</p>
      <p>{{ "lesson-opening-ask" | t }}</p>
    </box>
    <board cards="{{ lesson.opening }}" mark="yes" named="yes" align="end"/>
  </row>
  <workspace like="{{ lesson.opening }}"/>
  <row>
    <box>
      <heading level="2">2. {{ "lesson-edges-heading" | t }}</heading>
      <p>{{ "lesson-wallpaper" | t }} {{ "lesson-target" | t }}</p>
      <p>{{ "lesson-edges-ask" | t(corner=lesson.corners[0]) }}</p>
      <field/><field/><field/>
    </box>
    <board cards="{{ target }}" repeat="yes" size="{{ "large" if picture else "medium" }}" align="center"/>
  </row>
</page>

<page>
  <footer numbered="yes">{{ "lesson" | t }}</footer>
  <header spare="yes"><field label="{{ "name" | t }}"/></header>
  <field label="{{ "name" | t }}"/>
  <row>
    <box>
      <heading level="2">3. {{ "lesson-cycle-heading" | t }}</heading>
      <p>{{ "lesson-cycle-ask" | t }}</p>
      <field label="{{ "exercise-moves" | t }}"/>
    </box>
    <board cards="{{ target }}" after="{{ lesson.cycle.route.moves }}" mark="yes" named="yes" align="end"/>
  </row>
  <workspace like="{{ target }}"/>
  <row>
    <box>
      <heading level="2">4. {{ "exercise-opposite-heading" | t }}</heading>
      <p>{{ "exercise-opposite" | t }}</p>
      <field label="{{ "exercise-moves" | t }}"/>
    </box>
    <board cards="{{ lesson.opposite }}" mark="yes" named="yes" align="end"/>
  </row>
  <workspace like="{{ target }}"/>
</page>

<page>
  <footer numbered="yes">{{ "lesson" | t }}</footer>
  <header spare="yes"><field label="{{ "name" | t }}"/></header>
  <field label="{{ "name" | t }}"/>
  <row>
    <box>
      <heading level="2">5. {{ "exercise-three-heading" | t }}</heading>
      {% set tiles = lesson.three_tiles %}
      <p>{{ "exercise-three" | t(first=tiles[0], second=tiles[1], third=tiles[2]) }}</p>
      <field label="{{ "exercise-moves" | t }}"/>
    </box>
    <board cards="{{ lesson.three }}" mark="yes" named="yes" align="end"/>
  </row>
  <workspace like="{{ target }}"/>
  {% if lesson.stretched %}
  <row>
    <box>
      <heading level="3">{{ "lesson-stretched-heading" | t }}</heading>
      <p>{{ "lesson-stretched-ask" | t }}</p>
      <field label="{{ "exercise-moves" | t }}"/>
    </box>
    <board cards="{{ target }}" after="{{ lesson.stretched.route.moves }}" mark="yes" named="yes" align="end"/>
  </row>
  <workspace like="{{ target }}"/>
  {% endif %}
  <box>
    <p>{{ "lesson-recipe-ask" | t }}</p>
    <workspace/>
  </box>
</page>

<page>
  <footer numbered="yes">{{ "lesson" | t }}</footer>
  <header spare="yes"><field label="{{ "name" | t }}"/></header>
  <field label="{{ "name" | t }}"/>
  <heading level="2">6. {{ "exercise-swap-heading" | t }}</heading>
  {% set even_length = 4 if not lesson.swap else (columns if columns is even else rows) %}
  <p>{% if not lesson.swap %}{{ "exercise-swap-grid" | t }}{% endif %}
    {{ "exercise-swap" | t(first=lesson.stage_tiles[0], second=lesson.stage_tiles[1], length=even_length) }}</p>
  <row>
    <board cards="{{ lesson.stages[0] }}" caption="(a)" mark="yes" named="yes" align="center"/>
    <board cards="{{ lesson.stages[1] }}" caption="(b)" mark="yes" named="yes" align="center"/>
    <board cards="{{ lesson.stages[2] }}" caption="(c)" mark="yes" named="yes" align="center"/>
  </row>
  {% for stage in [1, 2, 3] %}<field label="{{ "exercise-stage" | t(stage=stage) }}"/>{% endfor %}
  <workspace like="{{ lesson.stages[0] }}"/>
  <box>
    <p>{{ "exercise-swap-any" | t }}</p>
    <field/><field/>
  </box>
</page>

<page>
  <footer numbered="yes">{{ "lesson" | t }}</footer>
  <header spare="yes"><field label="{{ "name" | t }}"/></header>
  <field label="{{ "name" | t }}"/>
  <heading level="2">7. {{ "exercise-impossible-heading" | t }}</heading>
  <p>{{ "exercise-count" | t }}</p>
  <workspace/>
  <box>
    <p>{% if lesson.swap %}{{ "exercise-impossible-grid" | t }}{% endif %} {{ "exercise-impossible" | t }}</p>
    <row>
      <board cards="{{ lesson.suspects[0] }}" caption="(a)" align="center"/>
      <board cards="{{ lesson.suspects[1] }}" caption="(b)" align="center"/>
      <board cards="{{ lesson.suspects[2] }}" caption="(c)" align="center"/>
    </row>
  </box>
  <workspace/>
  <p>{{ "exercise-return" | t }}</p>
  <workspace/>
</page>

{% include "lesson-summary.xml" %}
