{# Uses every element, attribute and player's variable of format 1. #}
<document title="{{ title }}">
  {% for puzzle in puzzles %}
  <page bookmark="{{ puzzle.mark }}" puzzle="{{ puzzle.number }}" leaf="new">
    <footer numbered="yes">Foot</footer>
    <heading level="2" align="center">{{ title }}: {{ rows }} by {{ columns }}</heading>
    <p small="yes" align="end">{{ log_style }} {{ log_rows }} {{ per_page }} {{ large_print }} {{ picture }} {{ mat_fits }}</p>
    <field label="Who" short="no">{{ puzzle.name or "" }}</field>
    <row>
      <board cards="{{ puzzle.starter }}" size="large" align="start" caption="From" mark="yes"/>
      <log from="{{ puzzle.starter }}"/>
    </row>
  </page>
  {% endfor %}
  <page leaf="any">
    <list numbered="yes">
      {% for step in example.steps %}
      <p><b>{{ step.route.text }}</b> {{ step.is_row }} {{ step.line }} {{ step.direction }} {{ step.wrapped }} {{ step.board }}</p>
      {% endfor %}
    </list>
    <box border="yes" spare="no" puzzle="1">
      <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" size="small" align="end" caption="{{ example.route.count }}"/>
    </box>
    <board cards="{{ target }}" after="{{ lesson.cycle.route.moves }}" size="medium" repeat="yes"/>
    <table>
      <row><p>{{ lesson.corners | join(sep="") }}</p><p align="end">{{ lesson.cycle.tiles | join(sep="") }}</p></row>
      <row><p>{{ lesson.stretched.tiles | join(sep="") }}</p><p>{{ lesson.three_tiles | join(sep="") }} {{ lesson.swap_tiles | join(sep="") }}</p></row>
    </table>
    <slips>
      <board cards="{{ lesson.opposite }}"/>
      <board cards="{{ lesson.three }}"/>
      <board cards="{{ lesson.swap[0] }}"/>
      <board cards="{{ lesson.suspects[0] }}" size="small"/>
    </slips>
  </page>
  <page leaf="single">
    <slips per-page="2"><p>One</p><p>Two</p></slips>
    <mat><heading>Mat</heading></mat>
    <cards><ruler>Ruler</ruler></cards>
    <board cards="1,2,3,4/5,6,7,8/9,10,11,12" size="page"/>
  </page>
</document>
