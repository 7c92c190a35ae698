{# Spanish, model-translated from the built-in template of the same name. #}
<words>
  <word name="language">es</word>
  <word name="title">Filas y columnas que giran</word>

  {# A move is written as a letter, a number and a direction: F1 izquierda. #}
  <word name="row">F</word>
  <word name="column">C</word>
  <word name="left">izquierda</word>
  <word name="right">derecha</word>
  <word name="up">arriba</word>
  <word name="down">abajo</word>

  <word name="log-number">N.º</word>
  <word name="log-move">Fila o columna y dirección</word>
  <word name="log-move-short">Jugada</word>
  <word name="log-moves">Tus jugadas</word>
  <word name="log-board">Tablero tras la jugada</word>
  <word name="log-start">Inicio</word>
</words>
