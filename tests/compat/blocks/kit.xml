<document title="{{ title }}">
  {% for puzzle in puzzles %}
  <page puzzle="{{ puzzle.number }}" compact="yes">
    <header><p>{{ "target" | t }}</p></header>
    <p>sheet {{ puzzle.sheet }}, rung {{ puzzle.rung }} of {{ puzzle.rungs }}, goal {{ puzzle.goal.moves }} {{ puzzle.goal.is_fewest }} {{ puzzle.own_large_print }}</p>
    <p>round {{ round }}, {{ ladder }} {{ simple }} {{ shapes }} {{ matching }}, {{ sets }} of {{ parts | join(sep="+") }}, {{ spare_pages }}</p>
    <field label="Name" short="yes"/>
    <puzzle from="{{ puzzle.starter }}"/>
    <log short="yes"/>
    <board cards="{{ target }}" size="fill" named="yes"/>
    <steps from="{{ example.steps[0].before }}" moves="{{ example.route.moves }}" size="large" wordless="yes"/>
    <log from="{{ example.starter }}" moves="{{ example.route.moves }}"/>
    <workspace like="{{ target }}"/>
  </page>
  <page><mat from="{{ puzzle.starter }}"><p>Lay them on</p></mat></page>
  {% endfor %}
  <page><cards underlined="yes" sets="{{ sets }}"><p>Cut</p></cards></page>
</document>
