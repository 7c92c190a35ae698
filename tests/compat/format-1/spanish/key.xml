{# Spanish, model-translated from the built-in template of the same name. #}
{% set indexed = job == "worksheets" or puzzles | length > 6 %}
{% set group_column = has_groups and not large_print %}
{% set footer = "Soluciones, uso privado" ~ (" · Semilla " ~ seed if seed else "") %}
<document title="Soluciones: {{ title }}">
<page bookmark="Soluciones">
  <footer numbered="yes">{{ footer }}</footer>
  <row>
    <heading>Soluciones</heading>
    <p align="end"><b>Privado: que no lo vean los jugadores.</b></p>
  </row>
  <p><b>{{ title }}</b> · {{ rows }} filas por {{ columns }} columnas{% if seed %} · Semilla <b>{{ seed }}</b>{% endif %}</p>
  <p>Vale cualquier camino que, al repetirlo, llegue a la meta; muchos retos tienen varios igual de cortos.
    Si el código de una hoja no coincide con el de aquí, la hoja es de otra tirada.</p>

{% if indexed %}
  <table>
    <row>
      <p align="end">N.º</p><p>Código</p>{% if has_names %}<p>Nombre</p>{% endif %}{% if group_column %}<p>Grupo</p>{% endif %}
      <p align="end">Jugadas</p><p>Solución</p>
    </row>
    {% for puzzle in puzzles -%}
    <row><p align="end">{{ puzzle.number }}</p><p><b>{{ puzzle.mark }}</b></p>
      {%- if has_names %}<p>{{ puzzle.name or "" }}{% if puzzle.group and large_print %} ({{ puzzle.group }}){% endif %}</p>{% endif %}
      {%- if group_column %}<p>{{ puzzle.group or "" }}</p>{% endif -%}
      <p align="end">{{ puzzle.solution.count }}</p><p>{{ puzzle.solution.text }}</p></row>
    {%- endfor %}
  </table>
</page>
<page bookmark="Notas y soluciones">
  <footer numbered="yes">{{ footer }}</footer>
{% endif %}

  {% include "key-notes.xml" %}

  <heading level="2">Paso a paso</heading>
  {% for puzzle in puzzles %}
  <box border="yes">
    <heading level="3">Reto {{ puzzle.number }} · {{ puzzle.mark }}{% if puzzle.name %} · {{ puzzle.name }}{% endif %}
      {%- if puzzle.group %} ({{ puzzle.group }}){% endif %}</heading>
    <p small="yes"><b>Sale de la meta con:</b> {{ puzzle.shifts.text }}</p>
    {%- if puzzle.longer_route %}
    <p small="yes"><b>Deshacerlas lleva {{ puzzle.longer_route.count }} jugadas:</b> {{ puzzle.longer_route.text }}</p>
    <steps from="{{ puzzle.starter }}" moves="{{ puzzle.longer_route.moves }}" caption="Inicio" size="small"/>
    {%- endif %}
    <p small="yes"><b>{% if puzzle.shortest %}Solución más corta,{% else %}Resuelto en{% endif %}
      {{ puzzle.solution.count }} jugada{{ puzzle.solution.count | pluralize }}:</b> {{ puzzle.solution.text }}</p>
    <steps from="{{ puzzle.starter }}" moves="{{ puzzle.solution.moves }}" caption="Inicio" size="small"/>
  </box>
  {% endfor %}
</page>
{% if answers %}{% include "key-lesson.xml" %}{% endif %}
{% if hints %}{% include "hints.xml" %}{% endif %}
</document>
