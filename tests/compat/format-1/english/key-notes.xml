{# The notes for the host, in the key. #}
<heading level="2">Notes for the host</heading>
<list>
  <p>A practice puzzle is the target after some shifts, which you keep private. Undoing them, in reverse order and
    direction, solves it.</p>
  <p>The worked example takes {{ example.route.count }} move{{ example.route.count | pluralize }}. That does not mean
    that every puzzle does.</p>
  <p>Look for three things: naming a legal move, recording the new board, explaining the check.</p>
  <p>One sitting does not measure ability, and this key is only a model answer.</p>
  <p>Each board below is shown after the move named under it, with the wrapped card ringed.</p>
</list>
