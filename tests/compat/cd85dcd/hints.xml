{# The slips that `hints = true` adds to the key. #}
<page bookmark="{{ "hints" | t }}" leaf="single">
  <footer numbered="yes">{{ footer }}</footer>
  <heading>{{ "hints" | t }}</heading>
  <p>{{ "hints-help" | t }}</p>
  <slips>
  {% for puzzle in puzzles %}
    {% set whose = puzzle.mark ~ (" · " ~ puzzle.name if puzzle.name else "") %}
    <box>
      <heading level="3">{{ "hint-heading" | t(hint=1, number=puzzle.number) }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>{% if puzzle.hint.is_row %}{{ "hint-row" | t }}{% else %}{{ "hint-column" | t }}{% endif %}</p>
    </box>
    <box>
      <heading level="3">{{ "hint-heading" | t(hint=2, number=puzzle.number) }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>{{ "hint-line" | t(line=puzzle.hint.line) }}</p>
    </box>
    <box>
      <heading level="3">{{ "hint-heading" | t(hint=3, number=puzzle.number) }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>{{ "hint-move" | t(move=puzzle.hint.route.text) }}</p>
    </box>
    <box>
      <heading level="3">{{ "hint-heading" | t(hint=4, number=puzzle.number) }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>{{ "hint-board" | t }}</p>
      <board cards="{{ puzzle.hint.board }}"/>
    </box>
  {% endfor %}
  </slips>
</page>
