{# The pages that `hints = true` adds to a booklet. Each hint has a page to itself, so that the next is not seen by chance. #}
{% for degree in [1, 2] %}
{% set heading = "booklet-hints" | t(hint=degree) %}
<page bookmark="{{ heading }}">
  <footer numbered="yes">{{ heading }}</footer>
  <heading>{{ heading }}</heading>
  <p>{{ "booklet-hints-help" | t(hint=degree) }}</p>
  <list numbered="yes">
    {% for puzzle in puzzles %}
    <p>{{ "hint-line" | t(line=puzzle.hint.line) if degree == 1 else "hint-move" | t(move=puzzle.hint.route.text) }}</p>
    {% endfor %}
  </list>
</page>
{% endfor %}
