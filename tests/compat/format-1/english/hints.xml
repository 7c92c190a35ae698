{# The slips that `hints = true` adds to the key. #}
<page bookmark="Hint slips" leaf="single">
  <footer numbered="yes">{{ footer }}</footer>
  <heading>Hint slips</heading>
  <p>Cut along the dashed lines. Give out one slip at a time: each gives away a little more.</p>
  <slips>
  {% for puzzle in puzzles %}
    {% set whose = puzzle.mark ~ (" · " ~ puzzle.name if puzzle.name else "") %}
    <box>
      <heading level="3">Hint 1, puzzle {{ puzzle.number }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>Start by moving a <b>{% if puzzle.hint.is_row %}row{% else %}column{% endif %}</b>.</p>
    </box>
    <box>
      <heading level="3">Hint 2, puzzle {{ puzzle.number }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>The line to move first is <b>{{ puzzle.hint.line }}</b>.</p>
    </box>
    <box>
      <heading level="3">Hint 3, puzzle {{ puzzle.number }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>The first move is <b>{{ puzzle.hint.route.text }}</b>.</p>
    </box>
    <box>
      <heading level="3">Hint 4, puzzle {{ puzzle.number }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>After the first move:</p>
      <board cards="{{ puzzle.hint.board }}"/>
    </box>
  {% endfor %}
  </slips>
</page>
