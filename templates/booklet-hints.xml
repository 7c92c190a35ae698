{# The pages that `hints = true` adds to a booklet. Each hint has a page to itself, so that the next is not seen by chance. #}
{% for degree in [1, 2] %}
{% set heading = "booklet-hints" | t(hint=degree) %}
<page bookmark="{{ heading }}">
  <footer numbered="yes">{{ heading }}</footer>
  <heading>{{ heading }}</heading>
  <p>{{ "booklet-hints-help" | t(hint=degree) }}</p>
  <list numbered="yes">
    {% for puzzle in puzzles %}
    {% if puzzle.method %}
    {% set step = puzzle.method.steps[0] %}
    <p>{{ "hint-card" | t(card=step.card) if degree == 1 else "key-method-step" | t(card=step.card, moves=step.route.text) }}</p>
    {% else %}
    <p>{{ "hint-line" | t(line=puzzle.hint.line) if degree == 1 else "hint-move" | t(move=puzzle.hint.route.text) }}</p>
    {% endif %}
    {% endfor %}
  </list>
</page>
{% endfor %}
