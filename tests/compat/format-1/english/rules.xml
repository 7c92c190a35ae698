{# The rules of the kit. #}
<heading>{{ title }}</heading>
<p><b>Slide whole rows and columns until the starter matches the target.</b>
  One to four players work together for 15 to 25 minutes, with the {{ rows * columns }} cards, the
  {% if mat_fits %}mat{% else %}edge labels{% endif %} and {% if log_style == "none" %}paper for {% endif %}a move log.</p>

<heading level="2">One move</heading>
<p>Slide one whole row one cell left or right, or one whole column one cell up or down.
  <b>The card pushed off the end comes back in at the other end.</b>
  Rows are R1 to R{{ rows }} from the top. Columns are C1 to C{{ columns }} from the left.</p>
<p>A line never reverses, and two cards never just swap. Lifting one card is only a way to carry out a
  whole move. Rules from puzzles with a gap, or with flips, do not apply.</p>

<box border="yes">
  <row>
    <box>
      <heading level="3">Worked example</heading>
      {% for step in example.steps %}
      <p><b>{{ step.route.text }}:</b> the shaded {% if step.is_row %}row{% else %}column{% endif %} slides, and
        <b>{{ step.wrapped }}</b> goes round to the other end.{% if loop.last %} That makes the target.{% endif %}</p>
      {% endfor %}
    </box>
    <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" caption="Start" align="center"/>
  </row>
</box>

<box>
  <heading level="2">How to play</heading>
  <list numbered="yes">
    <p><b>Set up.</b> Lay out the starter exactly as it is printed. Keep the target sheet in view.</p>
    <p><b>Move and record.</b> Each move acts on the board as the last one left it, so log the move and then the
      whole board{% if log_style == "none" %} on paper of your own{% endif %}.</p>
    <p><b>Take turns.</b> Swap the roles of mover and recorder. Speed is not scored.</p>
    <p><b>Check.</b> When you reach the target, lay out the starter afresh and replay your log.</p>
    <p><b>Stop</b> at a checked solution, or after {% if log_rows == 15 %}fifteen{% else %}{{ log_rows }}{% endif %}
      move{{ log_rows | pluralize }}.</p>
  </list>
</box>

<box>
  <heading level="2">Getting ready</heading>
  <list>
    <p>Print at 100% (actual size), and cut out the cards with suitable help.</p>
    <p>For easier handling, use large cards, write each board in the log on
      {% if rows == 3 %}three{% else %}{{ rows }}{% endif %} lines, or ask an adult to be the scribe.</p>
    <p>The grids and cards can also be copied by hand onto scrap paper.</p>
  </list>
</box>
