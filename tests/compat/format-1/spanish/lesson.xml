{# Spanish, model-translated from the built-in template of the same name. #}
<page bookmark="Lección: el ciclo en L" leaf="new">
  <footer numbered="yes">Lección: el ciclo en L</footer>
  <heading>El ciclo en L</heading>
  <row>
    <box>
      <heading level="2">Los bordes opuestos se tocan</heading>
      <p>Imagina el tablero repetido en todas direcciones, como un papel pintado. Solo ves lo que cae en la ventana.</p>
      <p>Al deslizar una línea, una ficha sale de la ventana y su copia entra por el otro lado. Por eso
        <b>{{ lesson.corners[0] }}</b> y <b>{{ lesson.corners[1] }}</b> son vecinas, igual que
        <b>{{ lesson.corners[0] }}</b> y <b>{{ lesson.corners[2] }}</b>.</p>
    </box>
    <board cards="{{ target }}" repeat="yes" size="large" align="center"/>
  </row>

  <heading level="2">Cuatro jugadas que solo cambian tres fichas</heading>
  <p>Mueve una columna, mueve una fila, devuelve la columna y devuelve la fila.</p>
  <steps from="{{ target }}" moves="{{ lesson.cycle.route.moves }}" caption="Inicio"/>
  <row>
    <board cards="{{ target }}" after="{{ lesson.cycle.route.moves }}" mark="yes"/>
    <p>Todas vuelven a su sitio salvo las tres recuadradas. Forman una L y han girado:
      <b>{{ lesson.cycle.tiles[0] }}</b> ocupa el sitio de <b>{{ lesson.cycle.tiles[1] }}</b>,
      <b>{{ lesson.cycle.tiles[1] }}</b> ocupa el sitio de <b>{{ lesson.cycle.tiles[2] }}</b> y
      <b>{{ lesson.cycle.tiles[2] }}</b> ocupa el sitio de <b>{{ lesson.cycle.tiles[0] }}</b>.
      Es un <b>ciclo en L</b>. Sirve en cualquier tablero, donde se crucen una fila y una columna.</p>
  </row>

  {% if lesson.stretched %}
</page>
<page>
  <footer numbered="yes">Lección: el ciclo en L</footer>
  <heading level="2">Una L estirada</heading>
  <p>Mueve una de las líneas dos veces y devuélvela dos veces. Ese brazo llega una casilla más lejos y giran
    <b>{{ lesson.stretched.tiles[0] }}</b>, <b>{{ lesson.stretched.tiles[1] }}</b> y
    <b>{{ lesson.stretched.tiles[2] }}</b>.</p>
  <steps from="{{ target }}" moves="{{ lesson.stretched.route.moves }}" caption="Inicio"/>
  <row>
    <board cards="{{ target }}" after="{{ lesson.stretched.route.moves }}" mark="yes"/>
    <p>De nuevo solo cambian tres fichas. Eligiendo la esquina y el largo de cada brazo puedes girar tres fichas
      cualesquiera que formen una L.</p>
  </row>
  {% endif %}

  <heading level="2">¿Todos los tableros tienen solución?</heading>
  <p>Cualquier tablero se podría ordenar intercambiando fichas de dos en dos. Lo hagas como lo hagas, el número de
    intercambios que pide un tablero es siempre par o siempre impar. Un ciclo en L equivale a dos intercambios, y
    con ciclos en L se resuelve todo tablero par.</p>
  <p>Deslizar una línea de cuatro fichas equivale a tres intercambios, y cualquier línea de longitud par equivale a
    un número impar. Así, una jugada convierte un tablero impar en uno par, y los ciclos en L lo terminan.
    <b>Si un lado es par, toda colocación tiene solución.</b></p>
  <p>{% if lesson.swap %}Este tablero tiene un lado par. El último ejercicio pregunta qué pasa cuando ninguno lo es.
    {% else %}En este tablero ambos lados son impares. El último ejercicio pregunta qué cambia.{% endif %}</p>
</page>

<page bookmark="Lección: ejercicios">
  <footer numbered="yes">Lección: ejercicios</footer>
  <heading>Ejercicios</heading>
  <box border="yes"><row>
    <box>
      <heading level="2">1. El giro contrario</heading>
      <p>Parte de la meta. Busca cuatro jugadas que giren las mismas tres fichas al revés y den este tablero.</p>
      <field label="Jugadas"/>
    </box>
    <board cards="{{ lesson.opposite }}" mark="yes" align="end"/>
  </row></box>
  <box border="yes"><row>
    <box>
      <heading level="2">2. Tres fichas dadas</heading>
      <p>Parte de la meta. Lleva <b>{{ lesson.three_tiles[0] }}</b> al sitio de
        <b>{{ lesson.three_tiles[1] }}</b>, <b>{{ lesson.three_tiles[1] }}</b> al sitio de
        <b>{{ lesson.three_tiles[2] }}</b> y <b>{{ lesson.three_tiles[2] }}</b> al sitio de
        <b>{{ lesson.three_tiles[0] }}</b>, con las demás en su sitio.</p>
      <field label="Jugadas"/>
    </box>
    <board cards="{{ lesson.three }}" mark="yes" align="end"/>
  </row></box>

  {% if lesson.swap %}
  <box border="yes">
    <heading level="2">3. Intercambia dos fichas y nada más</heading>
    <p>En el tablero (a), solo <b>{{ lesson.swap_tiles[0] }}</b> y <b>{{ lesson.swap_tiles[1] }}</b> han cambiado de sitio.
      Resuélvelo por etapas. Un ciclo en L lleva a (b) y otro a (c). Desde ahí, desliza la línea par que contiene
      ambas fichas{% if (columns if columns is even else rows) > 2 %} y termina con ciclos en L{% endif %}.</p>
    <row>
      <board cards="{{ lesson.swap[0] }}" caption="(a)" mark="yes" align="center"/>
      <board cards="{{ lesson.swap[1] }}" caption="(b)" mark="yes" align="center"/>
      <board cards="{{ lesson.swap[2] }}" caption="(c)" mark="yes" align="center"/>
    </row>
    <field label="De (a) a (b)"/>
    <field label="De (b) a (c)"/>
    <field label="De (c) a la meta"/>
  </box>
  {% endif %}

  <box border="yes">
    <heading level="2">{% if lesson.swap %}4{% else %}3{% endif %}. ¿Cuál de estos tableros es imposible?</heading>
    <p>{% if lesson.swap %}Tienen tres filas y tres columnas, y su meta son los números del 1 al 9 en orden.{% endif %}
      Dos tienen solución. Cuenta los intercambios que ordenarían cada uno y piensa qué hace una jugada.</p>
    <row>
      <board cards="{{ lesson.suspects[0] }}" caption="(a)" align="center"/>
      <board cards="{{ lesson.suspects[1] }}" caption="(b)" align="center"/>
      <board cards="{{ lesson.suspects[2] }}" caption="(c)" align="center"/>
    </row>
    <field label="¿Cuál y por qué?"/>
    {% if not lesson.swap %}<field/><field/>{% endif %}
  </box>
</page>
