{# Spanish, model-translated from the built-in template of the same name. #}
<page bookmark="Pistas" leaf="single">
  <footer numbered="yes">{{ footer }}</footer>
  <heading>Pistas</heading>
  <p>Recorta por las líneas discontinuas. Da las pistas de una en una: cada una revela un poco más.</p>
  <slips>
  {% for puzzle in puzzles %}
    {% set whose = puzzle.mark ~ (" · " ~ puzzle.name if puzzle.name else "") %}
    <box>
      <heading level="3">Pista 1, reto {{ puzzle.number }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>Empieza moviendo una <b>{% if puzzle.hint.is_row %}fila{% else %}columna{% endif %}</b>.</p>
    </box>
    <box>
      <heading level="3">Pista 2, reto {{ puzzle.number }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>La primera línea que se mueve es <b>{{ puzzle.hint.line }}</b>.</p>
    </box>
    <box>
      <heading level="3">Pista 3, reto {{ puzzle.number }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>La primera jugada es <b>{{ puzzle.hint.route.text }}</b>.</p>
    </box>
    <box>
      <heading level="3">Pista 4, reto {{ puzzle.number }}</heading>
      <p small="yes">{{ whose }}</p>
      <p>Tras la primera jugada:</p>
      <board cards="{{ puzzle.hint.board }}"/>
    </box>
  {% endfor %}
  </slips>
</page>
