<words>
  <word name="language">nl</word>
  <word name="column">K</word>
  <word name="up">omhoog</word>
  <word name="log-board">Bord</word>
</words>
