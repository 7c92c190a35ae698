{# Spanish, model-translated from the built-in template of the same name. #}
{% set running = title ~ " · " if title | length <= 50 and not large_print else "" %}
{% set starter_in_log = log_style == "grids" and not picture %}
<document title="{{ title }}">
  <page bookmark="Reglas">
    <footer numbered="yes">{{ running }}Reglas</footer>
    {% include "rules.xml" %}
  </page>

  {% if mat_fits %}
  <page bookmark="Tapete" leaf="single">
    <footer numbered="yes">{{ running }}Tapete</footer>
    <mat>
      <heading>Tapete</heading>
      <p>Desliza una línea entera hacia donde señala una flecha y anota sus palabras.
        <b>La ficha que sale da la vuelta hasta el otro extremo de su línea.</b></p>
    </mat>
    <box spare="yes">
      <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" caption="Por ejemplo" align="center"/>
    </box>
  </page>
  {% else %}
  <page bookmark="Rótulos" leaf="single">
    <footer numbered="yes">{{ running }}Rótulos</footer>
    <mat>
      <heading>Rótulos</heading>
      <p>Sustituyen al tapete. Recórtalos y pon uno en cada extremo de cada fila y de cada columna, con la flecha hacia fuera. La ficha que sale da la vuelta hasta el otro extremo de su línea.</p>
    </mat>
  </page>
  {% endif %}

  <page bookmark="Meta" leaf="single">
    <footer numbered="yes">{{ running }}Meta</footer>
    <heading>Meta</heading>
    <p>Así deben quedar las fichas. Deja esta hoja a la vista de todos.</p>
    <board cards="{{ target }}" size="page" align="center"/>
  </page>

  <page bookmark="Fichas" leaf="single">
    <footer numbered="yes">{{ running }}Fichas</footer>
    <cards>
      <heading>Fichas</heading>
      <p>Recorta por las líneas, con ayuda si hace falta. El triángulo de cada ficha señala hacia arriba.</p>
      <ruler>Mide 50 mm si se imprime al 100 %</ruler>
    </cards>
  </page>

  {% for puzzle in puzzles %}
  {% if puzzle.number == 0 or per_page == 1 %}
  {% set heading = "El tablero inicial" if puzzle.number == 0 else "Reto de práctica " ~ puzzle.number %}
  <page bookmark="{{ heading }}" puzzle="{{ puzzle.number }}" {% if puzzle.name %}leaf="new"{% endif %}>
    <footer numbered="yes">{{ running }}Reto {{ puzzle.number }} · {{ puzzle.mark }}</footer>
    <row>
      <heading>{{ heading }}</heading>
      <p align="end">Reto {{ puzzle.number }} · <b>{{ puzzle.mark }}</b></p>
    </row>
    <row>
      <field label="Equipo">{{ puzzle.name or "" }}</field>
      <field label="Fecha" short="yes"/>
    </row>
    <row>
      {% if starter_in_log %}<board cards="{{ target }}" caption="Meta"/>{% endif %}
      <p>Coloca las fichas igual que en el inicio.
        {% if log_style == "table" %}Anota cada jugada y el tablero completo que resulta.
        {% elif log_style == "grids" %}Es el paso 0 del registro. En cada jugada, rodea una línea y una flecha, y rellena todo el tablero.
        {% else %}Después desliza filas y columnas hasta llegar a la meta.{% endif %}</p>
    </row>
    {% include "puzzle.xml" %}
    {% if log_style != "none" %}
    <box spare="yes"><field label="Registro repetido y comprobado por"/></box>
    {% endif %}
  </page>
  {% endif %}
  {% endfor %}
  {% if per_page > 1 and puzzles | length > 1 %}{% include "slips.xml" %}{% endif %}

  {% if lesson %}{% include "lesson.xml" %}{% endif %}
</document>
