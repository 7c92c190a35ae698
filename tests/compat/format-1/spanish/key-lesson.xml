{# Spanish, model-translated from the built-in template of the same name. #}
<page bookmark="Respuestas a los ejercicios">
  <footer numbered="yes">{{ footer }}</footer>
  <heading>Respuestas a los ejercicios</heading>
  <box>
    <heading level="2">1. El giro contrario</heading>
    <p>Empieza por la fila en vez de por la columna: <b>{{ answers.opposite.text }}</b>.</p>
    <steps from="{{ target }}" moves="{{ answers.opposite.moves }}" caption="Meta" size="small"/>
  </box>
  <box>
    <heading level="2">2. Tres fichas dadas</heading>
    <p>Usa la fila y la columna que se cruzan en la esquina de la L: <b>{{ answers.three.text }}</b>.</p>
    <steps from="{{ target }}" moves="{{ answers.three.moves }}" caption="Meta" size="small"/>
  </box>

  {% if answers.swap %}
  <heading level="2">3. Intercambia dos fichas y nada más</heading>
  {% for stage in answers.swap %}
  <box>
    <p>{{ ["De (a) a (b)", "De (b) a (c)", "De (c) a la meta"][loop.index0] }}: <b>{{ stage.route.text }}</b>.</p>
    <steps from="{{ stage.board }}" moves="{{ stage.route.moves }}" caption="{{ ["(a)", "(b)", "(c)"][loop.index0] }}" size="small"/>
  </box>
  {% endfor %}
  {% endif %}

  <heading level="2">{% if answers.swap %}4{% else %}3{% endif %}. ¿Cuál de estos tableros es imposible?</heading>
  <p>Si ambos lados son impares, cada línea tiene un número impar de fichas y cada jugada equivale a un número par
    de intercambios. La meta pide cero, que es par, y ninguna serie de jugadas cambia par por impar. Por tanto, un
    tablero que pide un número impar de intercambios no tiene solución. Son la mitad de todas las colocaciones.</p>
  {% for suspect in answers.suspects %}
  <row>
    <board cards="{{ suspect.board }}" size="small"/>
    <p><b>{{ ["(a)", "(b)", "(c)"][loop.index0] }} {% if suspect.route %}tiene solución{% else %}es imposible{% endif %}.</b>
      Pide {{ suspect.swaps | length }} intercambios de dos fichas:
      {% for swap in suspect.swaps %}{{ swap[0] }} con {{ swap[1] }}{% if loop.last %}.{% else %},{% endif %} {% endfor %}
      {% if suspect.route %}Es par, y <b>{{ suspect.route.text }}</b> lo resuelve.{% else %}Es impar.{% endif %}</p>
  </row>
  {% endfor %}
</page>
