{# The slips that `hints = true` adds to the key. #}
<page bookmark="Hint slips" leaf="single">
  <footer numbered="yes">{{ footer }}</footer>
  <heading>Hint slips</heading>
  <p>Cut along the dashed lines. Give out one slip at a time: each gives away a little more.</p>
  <slips>
  {% for puzzle in puzzles %}
    {% set which = "Puzzle " ~ puzzle.number ~ " · " ~ puzzle.mark ~ (" · " ~ puzzle.name if puzzle.name else "") %}
    <box>
      <p small="yes">{{ which }}</p>
      <heading level="3">Hint 1</heading>
      <p>Start by moving a <b>{% if puzzle.hint.is_row %}row{% else %}column{% endif %}</b>.</p>
    </box>
    <box>
      <p small="yes">{{ which }}</p>
      <heading level="3">Hint 2</heading>
      <p>The line to move first is <b>{{ puzzle.hint.line }}</b>.</p>
    </box>
    <box>
      <p small="yes">{{ which }}</p>
      <heading level="3">Hint 3</heading>
      <p>The first move is <b>{{ puzzle.hint.route.text }}</b>.</p>
    </box>
    <box>
      <p small="yes">{{ which }}</p>
      <heading level="3">Hint 4</heading>
      <p>After the first move:</p>
      <board cards="{{ puzzle.hint.board }}"/>
    </box>
  {% endfor %}
  </slips>
</page>
