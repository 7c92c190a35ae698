{# Uses every host's variable of format 1, and a built-in partial. #}
<document>
  <page>
    <p>{{ job }} {{ seed }} {{ has_names }} {{ has_groups }} {{ hints }}</p>
    {% include "key-notes.xml" %}
    {% for puzzle in puzzles %}
    <p>{{ puzzle.number }} {{ puzzle.group or "-" }} {{ puzzle.shortest }} {{ puzzle.solution.count }}
      {{ puzzle.shifts.text }}; {{ puzzle.hint.line }}{% if puzzle.longer_route %}; {{ puzzle.longer_route.count }}{% endif %}</p>
    {% endfor %}
    <p>{{ answers.opposite.text }}; {{ answers.three.count }}; {{ answers.swap[0].board }} {{ answers.swap[0].route.count }}</p>
    {% for suspect in answers.suspects %}
    <p>{{ suspect.board }} {{ suspect.swaps | length }} {% if suspect.route %}{{ suspect.route.count }}{% endif %}</p>
    {% endfor %}
  </page>
</document>
