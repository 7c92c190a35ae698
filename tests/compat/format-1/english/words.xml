{# The words that appear on the mat, in logs and under pictured moves. #}
<words>
  <word name="language">en</word>
  <word name="title">Cyclic row-column shifts</word>

  {# A move is written as a letter, a number and a direction: R1 left. #}
  <word name="row">R</word>
  <word name="column">C</word>
  <word name="left">left</word>
  <word name="right">right</word>
  <word name="up">up</word>
  <word name="down">down</word>

  <word name="log-number">No.</word>
  <word name="log-move">Row or column and direction</word>
  <word name="log-move-short">Move</word>
  <word name="log-moves">Your moves</word>
  <word name="log-board">Board after the move</word>
  <word name="log-start">Starter</word>
</words>
