{# Spanish, model-translated from the built-in template of the same name. #}
<page bookmark="Retos" leaf="single">
  <footer>{{ title }} · Recorta por las líneas discontinuas.</footer>
  <slips per-page="{{ per_page }}">
  {% for puzzle in puzzles %}{% if puzzle.number > 0 %}
    <box puzzle="{{ puzzle.number }}">
      {% if per_page == 2 %}
      <row>
        <box>
          <row>
            <box spare="yes"><heading level="2">{{ title }}</heading></box>
            <p align="end">N.º {{ puzzle.number }} · <b>{{ puzzle.mark }}</b></p>
          </row>
          <row>
            <field label="Nombre">{{ puzzle.name or "" }}</field>
            <box spare="yes"><field label="Fecha" short="yes"/></box>
          </row>
          <p>Llega a la meta deslizando filas (F) o columnas (C) una casilla. La ficha que sale por un extremo
            entra por el otro. Anota así: <b>{{ example.steps[0].route.text }}</b>.</p>
        </box>
        <board cards="{{ puzzle.starter }}" caption="Inicio" size="large"/>
        <board cards="{{ target }}" caption="Meta" size="large"/>
      </row>
      {% else %}
      {% if per_page == 4 %}<box spare="yes"><heading level="3">{{ title }}</heading></box>{% endif %}
      <row>
        <field label="Nombre">{{ puzzle.name or "" }}</field>
        <p align="end">{{ puzzle.number }} · <b>{{ puzzle.mark }}</b></p>
      </row>
      {% if per_page == 4 %}
      <box spare="yes"><p>Llega a la meta deslizando filas (F) o columnas (C) una casilla. La ficha que sale por un
        extremo entra por el otro. Anota así: <b>{{ example.steps[0].route.text }}</b>.</p></box>
      {% endif %}
      <row>
        <board cards="{{ puzzle.starter }}" caption="Inicio" size="large"/>
        <board cards="{{ target }}" caption="Meta" size="large"/>
        {% if per_page == 6 %}
        <box spare="yes"><p>Desliza filas y columnas; las fichas dan la vuelta. Anota así:
          <b>{{ example.steps[0].route.text }}</b>.</p></box>
        {% endif %}
      </row>
      {% endif %}
      <log from="{{ puzzle.starter }}"/>
    </box>
  {% endif %}{% endfor %}
  </slips>
</page>
