{# Spanish, model-translated from the built-in template of the same name. #}
<heading>{{ title }}</heading>
<p><b>Desliza filas y columnas enteras hasta convertir el inicio en la meta.</b>
  De una a cuatro personas colaboran de 15 a 25 minutos, con las {{ rows * columns }} fichas,
  {% if mat_fits %}el tapete{% else %}los rótulos{% endif %} y {% if log_style == "none" %}papel para {% endif %}un registro de jugadas.</p>

<heading level="2">Una jugada</heading>
<p>Desliza una fila entera una casilla a la izquierda o a la derecha, o una columna entera una casilla hacia
  arriba o hacia abajo.
  <b>La ficha que sale por un extremo entra por el otro.</b>
  Las filas van de F1 a F{{ rows }} desde arriba; las columnas, de C1 a C{{ columns }} desde la izquierda.</p>
<p>Una línea nunca se invierte y dos fichas nunca se intercambian sin más. Levantar una ficha solo sirve para
  completar una jugada. Aquí no valen las reglas de los juegos con hueco o con volteos.</p>

<box border="yes">
  <row>
    <box>
      <heading level="3">Ejemplo resuelto</heading>
      {% for step in example.steps %}
      <p><b>{{ step.route.text }}:</b> se desliza la {% if step.is_row %}fila{% else %}columna{% endif %} sombreada y
        <b>{{ step.wrapped }}</b> pasa al otro extremo.{% if loop.last %} Es la meta.{% endif %}</p>
      {% endfor %}
    </box>
    <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" caption="Inicio" align="center"/>
  </row>
</box>

<box>
  <heading level="2">Cómo se juega</heading>
  <list numbered="yes">
    <p><b>Prepara.</b> Coloca las fichas igual que en el inicio. Deja la meta a la vista.</p>
    <p><b>Mueve y anota.</b> Cada jugada parte del tablero que dejó la anterior, así que anota la jugada y el
      tablero completo{% if log_style == "none" %} en otro papel{% endif %}.</p>
    <p><b>Por turnos.</b> Quien mueve y quien anota se alternan. La rapidez no puntúa.</p>
    <p><b>Comprueba.</b> Al llegar a la meta, vuelve a colocar el inicio y repite tu registro.</p>
    <p><b>Para</b> con una solución comprobada o tras {% if log_rows == 15 %}quince{% else %}{{ log_rows }}{% endif %}
      jugada{{ log_rows | pluralize }}.</p>
  </list>
</box>

<box>
  <heading level="2">Antes de empezar</heading>
  <list>
    <p>Imprime al 100 % (tamaño real) y recorta las fichas con la ayuda adecuada.</p>
    <p>Resulta más fácil con fichas grandes, anotando cada tablero en
      {% if rows == 3 %}tres{% else %}{{ rows }}{% endif %} líneas o con una persona adulta que escriba.</p>
    <p>Los tableros y las fichas también se pueden copiar a mano en papel usado.</p>
  </list>
</box>
