{# Several puzzles to a page, to cut apart. A box marked as spare is left out if there is no room for it. #}
<page bookmark="Puzzles" leaf="single">
  <footer>{{ title }} · Cut along the dashed lines.</footer>
  <slips per-page="{{ per_page }}">
  {% for puzzle in puzzles %}{% if puzzle.number > 0 %}
    <box puzzle="{{ puzzle.number }}">
      {% if per_page == 2 %}
      <row>
        <box>
          <row>
            <box spare="yes"><heading level="2">{{ title }}</heading></box>
            <p align="end">No. {{ puzzle.number }} · <b>{{ puzzle.mark }}</b></p>
          </row>
          <row>
            <field label="Name">{{ puzzle.name or "" }}</field>
            <box spare="yes"><field label="Date" short="yes"/></box>
          </row>
          <p>Reach the target by sliding whole rows (R) or columns (C) one cell at a time. A card pushed off one end
            comes in at the other. Write moves like <b>{{ example.steps[0].route.text }}</b>.</p>
        </box>
        <board cards="{{ puzzle.starter }}" caption="Starter" size="large"/>
        <board cards="{{ target }}" caption="Target" size="large"/>
      </row>
      {% else %}
      {% if per_page == 4 %}<box spare="yes"><heading level="3">{{ title }}</heading></box>{% endif %}
      <row>
        <field label="Name">{{ puzzle.name or "" }}</field>
        <p align="end">{{ puzzle.number }} · <b>{{ puzzle.mark }}</b></p>
      </row>
      {% if per_page == 4 %}
      <box spare="yes"><p>Reach the target by sliding whole rows (R) or columns (C) one cell. A card pushed off one end
        comes in at the other. Write moves like <b>{{ example.steps[0].route.text }}</b>.</p></box>
      {% endif %}
      <row>
        <board cards="{{ puzzle.starter }}" caption="Starter" size="large"/>
        <board cards="{{ target }}" caption="Target" size="large"/>
        {% if per_page == 6 %}
        <box spare="yes"><p>Slide whole rows and columns; cards wrap round. Write moves like
          <b>{{ example.steps[0].route.text }}</b>.</p></box>
        {% endif %}
      </row>
      {% endif %}
      <log from="{{ puzzle.starter }}"/>
    </box>
  {% endif %}{% endfor %}
  </slips>
</page>
