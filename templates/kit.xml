{# The player file of `shiftgrid kit`. #}
{% set running = title ~ " · " if title | length <= 50 and not large_print else "" %}
{% set starter_in_log = false %}
<document title="{{ title }}">
  <page bookmark="{{ "rules" | t }}">
    <footer numbered="yes">{{ running }}{{ "rules" | t }}</footer>
    {% include "rules.xml" %}
  </page>

  {% if mat_fits %}
  <page bookmark="{{ "mat" | t }}" leaf="single">
    <footer numbered="yes">{{ running }}{{ "mat" | t }}</footer>
    <mat>
      <heading>{{ "mat" | t }}</heading>
      <p>{{ "mat-help" | t }}</p>
    </mat>
    <box spare="yes">
      <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" caption="{{ "mat-example" | t }}" align="center" named="yes"/>
    </box>
  </page>
  {% else %}
  <page bookmark="{{ "edge-labels" | t }}" leaf="single">
    <footer numbered="yes">{{ running }}{{ "edge-labels" | t }}</footer>
    <mat>
      <heading>{{ "edge-labels" | t }}</heading>
      <p>{{ "edge-labels-help" | t }}</p>
    </mat>
  </page>
  {% endif %}

  <page bookmark="{{ "target" | t }}" leaf="single">
    <footer numbered="yes">{{ running }}{{ "target" | t }}</footer>
    <heading>{{ "target" | t }}</heading>
    <p>{{ "target-help" | t }}</p>
    <board cards="{{ target }}" size="page" align="center" named="yes"/>
  </page>

  <page bookmark="{{ "cards" | t }}" leaf="single">
    <footer numbered="yes">{{ running }}{{ "cards" | t }}</footer>
    <cards underlined="yes">
      <heading>{{ "cards" | t }}</heading>
      <p>{{ "cards-help" | t }}</p>
      <ruler>{{ "ruler" | t }}</ruler>
    </cards>
  </page>

  {% for puzzle in puzzles %}
  {% if puzzle.number == 0 or per_page == 1 %}
  {% set heading = ("kit-starter" | t) if puzzle.number == 0 else ("kit-practice" | t(number=puzzle.number)) %}
  <page bookmark="{{ heading }}" puzzle="{{ puzzle.number }}" {% if puzzle.name %}leaf="new"{% endif %}>
    <footer numbered="yes">{{ running }}{{ heading }} · {{ puzzle.mark }}</footer>
    <row>
      <heading>{{ heading }}</heading>
      <p align="end"><b>{{ puzzle.mark }}</b></p>
    </row>
    <row>
      <field label="{{ "kit-players" | t }}">{{ puzzle.name or "" }}</field>
      <field label="{{ "date" | t }}" short="yes"/>
    </row>
    <p>{{ "kit-puzzle-help" | t(log=log_style) }}</p>
    {% include "puzzle.xml" %}
    {% if log_style != "none" %}
    <box spare="yes"><field label="{{ "log-checked-by" | t }}"/></box>
    {% endif %}
  </page>
  {% endif %}
  {% endfor %}
  {% if per_page > 1 and puzzles | length > 1 %}{% include "slips.xml" %}{% endif %}

  {% if lesson %}{% include "lesson.xml" %}{% endif %}
</document>
