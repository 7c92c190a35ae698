{# The player file of `shiftgrid kit`. #}
{% set running = title ~ " · " if title | length <= 50 and not large_print else "" %}
{% set starter_in_log = log_style == "grids" and not picture %}
<document title="{{ title }}">
  <page bookmark="Rules">
    <footer numbered="yes">{{ running }}Rules</footer>
    {% include "rules.xml" %}
  </page>

  {% if mat_fits %}
  <page bookmark="Play mat" leaf="single">
    <footer numbered="yes">{{ running }}Play mat</footer>
    <mat>
      <heading>Play mat</heading>
      <p>Slide a whole line the way an arrow points, and log the words beside that arrow.
        <b>The card that falls off goes round to the other end of its line.</b></p>
    </mat>
    <box spare="yes">
      <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" caption="For example" align="center"/>
    </box>
  </page>
  {% else %}
  <page bookmark="Edge labels" leaf="single">
    <footer numbered="yes">{{ running }}Edge labels</footer>
    <mat>
      <heading>Edge labels</heading>
      <p>These take the place of a mat. Cut them out, and lay one at each end of every row and column, with
        its arrow pointing away from the cards. The card that falls off goes round to the other end of its line.</p>
    </mat>
  </page>
  {% endif %}

  <page bookmark="Target" leaf="single">
    <footer numbered="yes">{{ running }}Target</footer>
    <heading>Target</heading>
    <p>Make your cards look like this. Keep this sheet where everyone can see it.</p>
    <board cards="{{ target }}" size="page" align="center"/>
  </page>

  <page bookmark="Cards" leaf="single">
    <footer numbered="yes">{{ running }}Cards</footer>
    <cards>
      <heading>Cards</heading>
      <p>Cut along the lines, with help if you need it. The small triangle on each card points up.</p>
      <ruler>50 mm long if printed at 100%</ruler>
    </cards>
  </page>

  {% for puzzle in puzzles %}
  {% if puzzle.number == 0 or per_page == 1 %}
  {% set heading = "The starter" if puzzle.number == 0 else "Practice puzzle " ~ puzzle.number %}
  <page bookmark="{{ heading }}" puzzle="{{ puzzle.number }}" {% if puzzle.name %}leaf="new"{% endif %}>
    <footer numbered="yes">{{ running }}Puzzle {{ puzzle.number }} · {{ puzzle.mark }}</footer>
    <row>
      <heading>{{ heading }}</heading>
      <p align="end">Puzzle {{ puzzle.number }} · <b>{{ puzzle.mark }}</b></p>
    </row>
    <row>
      <field label="Players">{{ puzzle.name or "" }}</field>
      <field label="Date" short="yes"/>
    </row>
    <row>
      {% if starter_in_log %}<board cards="{{ target }}" caption="Target"/>{% endif %}
      <p>Lay out the starter exactly.
        {% if log_style == "table" %}After each move, write down the move and the whole board.
        {% elif log_style == "grids" %}It is step 0 of the log. For each move, circle a line and an arrow, then fill
        in the whole board.
        {% else %}Then slide rows and columns until it matches the target.{% endif %}</p>
    </row>
    {% include "puzzle.xml" %}
    {% if log_style != "none" %}
    <box spare="yes"><field label="Log replayed and checked by"/></box>
    {% endif %}
  </page>
  {% endif %}
  {% endfor %}
  {% if per_page > 1 and puzzles | length > 1 %}{% include "slips.xml" %}{% endif %}

  {% if lesson %}{% include "lesson.xml" %}{% endif %}
</document>
