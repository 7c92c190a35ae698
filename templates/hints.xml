{# The slips that `hints = true` adds to the key. #}
<page bookmark="{{ "hints" | t }}" leaf="single">
  <footer numbered="yes">{{ footer }}</footer>
  <heading>{{ "hints" | t }}</heading>
  <p>{{ ("hints-method-help" if puzzles[0].method else "hints-help") | t }}</p>
  <slips>
  {% for puzzle in puzzles %}{% if not puzzle.answer %}
    {% set heading = "hint-warm-up" if puzzle.is_warm_up else "hint-heading" %}
    {% set whose = puzzle.mark ~ (" · " ~ (puzzle.name or ("sheet-number" | t(number=puzzle.sheet))) if puzzle.name or puzzle.place else "") %}
    {% if puzzle.method %}
    <box>
      <heading level="3">{{ heading | t(hint=1, number=puzzle.place or puzzle.number) }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>{{ "hint-card" | t(card=puzzle.method.steps[0].card) }}</p>
      <p>{{ "hint-next-card" | t }}</p>
    </box>
    {% for step in puzzle.method.steps %}
    <box>
      <heading level="3">{{ heading | t(hint=loop.index + 1, number=puzzle.place or puzzle.number) }}</heading>
      <p small="yes">{{ whose }}</p>
      <board cards="{{ step.before }}"/>
      <p>{{ "key-method-step" | t(card=step.card, moves=step.route.text) }}</p>
    </box>
    {% endfor %}
    {% else %}
    <box>
      <heading level="3">{{ heading | t(hint=1, number=puzzle.place or puzzle.number) }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>{% if puzzle.hint.is_row %}{{ "hint-row" | t }}{% else %}{{ "hint-column" | t }}{% endif %}</p>
    </box>
    <box>
      <heading level="3">{{ heading | t(hint=2, number=puzzle.place or puzzle.number) }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>{{ "hint-line" | t(line=puzzle.hint.line) }}</p>
    </box>
    <box>
      <heading level="3">{{ heading | t(hint=3, number=puzzle.place or puzzle.number) }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>{{ "hint-move" | t(move=puzzle.hint.route.text) }}</p>
    </box>
    <box>
      <heading level="3">{{ heading | t(hint=4, number=puzzle.place or puzzle.number) }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>{{ "hint-board" | t }}</p>
      <board cards="{{ puzzle.hint.board }}"/>
    </box>
    {% endif %}
  {% endif %}{% endfor %}
  </slips>
</page>
