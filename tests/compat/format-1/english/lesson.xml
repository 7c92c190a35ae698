{# The pages that `lesson = "l-cycle"` adds. Their answers are in key-lesson.xml. #}
<page bookmark="Lesson: the L-cycle" leaf="new">
  <footer numbered="yes">Lesson: the L-cycle</footer>
  <heading>The L-cycle</heading>
  <row>
    <box>
      <heading level="2">Opposite edges touch</heading>
      <p>Imagine the board repeated in every direction, like wallpaper. You see only the part in the window.</p>
      <p>When a line slides, one card leaves the window and its copy comes in at the other side. So
        <b>{{ lesson.corners[0] }}</b> and <b>{{ lesson.corners[1] }}</b> are neighbours, and so are
        <b>{{ lesson.corners[0] }}</b> and <b>{{ lesson.corners[2] }}</b>.</p>
    </box>
    <board cards="{{ target }}" repeat="yes" size="large" align="center"/>
  </row>

  <heading level="2">Four moves that disturb only three cards</heading>
  <p>Slide a column, slide a row, put the column back, and put the row back.</p>
  <steps from="{{ target }}" moves="{{ lesson.cycle.route.moves }}" caption="Start"/>
  <row>
    <board cards="{{ target }}" after="{{ lesson.cycle.route.moves }}" mark="yes"/>
    <p>Every card is home again except the three that are boxed. They make an L, and they have turned:
      <b>{{ lesson.cycle.tiles[0] }}</b> took the place of <b>{{ lesson.cycle.tiles[1] }}</b>,
      <b>{{ lesson.cycle.tiles[1] }}</b> took the place of <b>{{ lesson.cycle.tiles[2] }}</b>, and
      <b>{{ lesson.cycle.tiles[2] }}</b> took the place of <b>{{ lesson.cycle.tiles[0] }}</b>.
      This is an <b>L-cycle</b>. It works on any grid, wherever a row crosses a column.</p>
  </row>

  {% if lesson.stretched %}
</page>
<page>
  <footer numbered="yes">Lesson: the L-cycle</footer>
  <heading level="2">A stretched L</heading>
  <p>Slide one of the lines twice, and twice back. That arm of the L reaches one cell further, to turn
    <b>{{ lesson.stretched.tiles[0] }}</b>, <b>{{ lesson.stretched.tiles[1] }}</b> and
    <b>{{ lesson.stretched.tiles[2] }}</b>.</p>
  <steps from="{{ target }}" moves="{{ lesson.stretched.route.moves }}" caption="Start"/>
  <row>
    <board cards="{{ target }}" after="{{ lesson.stretched.route.moves }}" mark="yes"/>
    <p>Again only three cards have changed places. By choosing the corner and the length of each arm, you can turn
      any three cards that make an L.</p>
  </row>
  {% endif %}

  <heading level="2">Can every board be solved?</heading>
  <p>You could tidy any board by swapping two cards at a time. However you go about it, the number of swaps that one
    board takes is always even, or always odd. An L-cycle does the work of two swaps, and L-cycles are enough to
    solve every even board.</p>
  <p>Sliding a line of four cards does the work of three swaps, and any line of even length does the work of an
    odd number. So one such move turns an odd board into an even one, and L-cycles finish it.
    <b>When a side is even, every arrangement can be solved.</b></p>
  <p>{% if lesson.swap %}This grid has an even side. The last exercise asks what happens on a grid that has none.
    {% else %}On this grid both sides are odd. The last exercise asks what that changes.{% endif %}</p>
</page>

<page bookmark="Lesson: exercises">
  <footer numbered="yes">Lesson: exercises</footer>
  <heading>Exercises</heading>
  <box border="yes"><row>
    <box>
      <heading level="2">1. The opposite turn</heading>
      <p>Start from the target. Find four moves that turn the same three cards the other way, to make this board.</p>
      <field label="Moves"/>
    </box>
    <board cards="{{ lesson.opposite }}" mark="yes" align="end"/>
  </row></box>
  <box border="yes"><row>
    <box>
      <heading level="2">2. Three given cards</heading>
      <p>Start from the target. Send <b>{{ lesson.three_tiles[0] }}</b> to the place of
        <b>{{ lesson.three_tiles[1] }}</b>, <b>{{ lesson.three_tiles[1] }}</b> to the place of
        <b>{{ lesson.three_tiles[2] }}</b>, and <b>{{ lesson.three_tiles[2] }}</b> to the place of
        <b>{{ lesson.three_tiles[0] }}</b>, with every other card back at home.</p>
      <field label="Moves"/>
    </box>
    <board cards="{{ lesson.three }}" mark="yes" align="end"/>
  </row></box>

  {% if lesson.swap %}
  <box border="yes">
    <heading level="2">3. Swap two cards, and nothing else</heading>
    <p>In board (a), only <b>{{ lesson.swap_tiles[0] }}</b> and <b>{{ lesson.swap_tiles[1] }}</b> have changed places.
      Solve it in stages. One L-cycle leads to (b), and another to (c). From there, slide the even line that holds
      both cards{% if (columns if columns is even else rows) > 2 %}, and finish with L-cycles{% endif %}.</p>
    <row>
      <board cards="{{ lesson.swap[0] }}" caption="(a)" mark="yes" align="center"/>
      <board cards="{{ lesson.swap[1] }}" caption="(b)" mark="yes" align="center"/>
      <board cards="{{ lesson.swap[2] }}" caption="(c)" mark="yes" align="center"/>
    </row>
    <field label="(a) to (b)"/>
    <field label="(b) to (c)"/>
    <field label="(c) to the target"/>
  </box>
  {% endif %}

  <box border="yes">
    <heading level="2">{% if lesson.swap %}4{% else %}3{% endif %}. Which of these boards is impossible?</heading>
    <p>{% if lesson.swap %}These boards have three rows and three columns, and their target is 1 to 9 in order.{% endif %}
      Two of them can be solved. Count the swaps that would tidy each one, and think about what a move does.</p>
    <row>
      <board cards="{{ lesson.suspects[0] }}" caption="(a)" align="center"/>
      <board cards="{{ lesson.suspects[1] }}" caption="(b)" align="center"/>
      <board cards="{{ lesson.suspects[2] }}" caption="(c)" align="center"/>
    </row>
    <field label="Which, and why?"/>
    {% if not lesson.swap %}<field/><field/>{% endif %}
  </box>
</page>
