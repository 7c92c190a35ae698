{# Spanish, model-translated from the built-in template of the same name. #}
{% set move = example.steps[0] %}
{% set starter_in_log = log_style == "grids" and not picture %}
<document title="{{ title }}">
{% if per_page > 1 %}{% include "slips.xml" %}{% else %}
{% for puzzle in puzzles %}
<page bookmark="{{ puzzle.number }}. {{ puzzle.name or puzzle.mark }}" puzzle="{{ puzzle.number }}" leaf="new">
  <footer>Reto {{ puzzle.number }} · {{ puzzle.mark }}{% if puzzle.name %} · {{ puzzle.name }}{% endif %}</footer>
  <row>
    <heading>{{ title }}</heading>
    <p align="end">Reto {{ puzzle.number }} · <b>{{ puzzle.mark }}</b></p>
  </row>
  <row>
    <field label="Nombre">{{ puzzle.name or "" }}</field>
    <field label="Fecha" short="yes"/>
  </row>
  <row>
    {% if starter_in_log and not large_print %}<board cards="{{ target }}" caption="Meta"/>{% endif %}
    <box>
      <p><b>Convierte el inicio en la meta.</b> Cada jugada desliza una fila o una columna entera una casilla.
        La ficha que sale por un extremo entra por el otro.</p>
      <p>Cuenta las filas (F) desde arriba y las columnas (C) desde la izquierda.
        {% if log_style == "table" %}Anota cada jugada y su tablero.
        {% elif log_style == "grids" %}Rodea cada jugada y rellena su tablero.{% endif %}
        Repítelas para comprobar. Haz {{ log_rows }} como mucho.</p>
    </box>
    <steps from="{{ example.starter }}" moves="{{ move.route.moves }}" caption="Ejemplo"/>
  </row>
  {% if starter_in_log and large_print %}<board cards="{{ target }}" caption="Meta"/>{% endif %}
  {% include "puzzle.xml" %}
</page>
{% endfor %}
{% endif %}
{% if lesson %}{% include "lesson.xml" %}{% endif %}
</document>
