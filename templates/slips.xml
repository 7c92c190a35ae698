{# Several puzzles to a page, to cut apart. A box marked as spare is left out if there is no room for it. #}
{% set first_move = example.steps[0].route.text %}
<page bookmark="{{ "slips" | t }}" leaf="single">
  <footer spoken="yes">{{ title }} · {{ "slips-cut" | t }}</footer>
  <slips per-page="{{ per_page }}">
  {% for puzzle in puzzles %}{% if puzzle.number > 0 %}
    <box puzzle="{{ puzzle.number }}">
      {% if per_page == 2 %}
      <row>
        <box>
          <row>
            <box spare="yes"><heading level="2">{{ title }}</heading></box>
            <p align="end">{{ "number-short" | t(number=puzzle.number) }} · <b>{{ puzzle.mark }}</b></p>
          </row>
          <row>
            <field label="{{ "name" | t }}">{{ puzzle.name or "" }}</field>
            <box spare="yes"><field label="{{ "date" | t }}" short="yes"/></box>
          </row>
          <p>{{ "slips-help-two" | t(move=first_move) }}</p>
        </box>
        <board cards="{{ puzzle.starter }}" caption="{{ "starter" | t }}" size="large"/>
        <board cards="{{ target }}" caption="{{ "target" | t }}" size="large"/>
      </row>
      {% else %}
      {% if per_page == 4 %}<box spare="yes"><heading level="3">{{ title }}</heading></box>{% endif %}
      <row>
        <field label="{{ "name" | t }}">{{ puzzle.name or "" }}</field>
        <p align="end">{{ puzzle.number }} · <b>{{ puzzle.mark }}</b></p>
      </row>
      {% if per_page == 4 %}
      <box spare="yes"><p>{{ "slips-help-four" | t(move=first_move) }}</p></box>
      {% endif %}
      <row>
        <board cards="{{ puzzle.starter }}" caption="{{ "starter" | t }}" size="large"/>
        <board cards="{{ target }}" caption="{{ "target" | t }}" size="large"/>
        {% if per_page == 6 %}
        <box spare="yes"><p>{{ "slips-help-six" | t(move=first_move) }}</p></box>
        {% endif %}
      </row>
      {% endif %}
      <log from="{{ puzzle.starter }}"/>
    </box>
  {% endif %}{% endfor %}
  </slips>
</page>
