{# The answers to lesson.xml. #}
<page bookmark="Answers to the exercises">
  <footer numbered="yes">{{ footer }}</footer>
  <heading>Answers to the exercises</heading>
  <box>
    <heading level="2">1. The opposite turn</heading>
    <p>Start with the row instead of the column: <b>{{ answers.opposite.text }}</b>.</p>
    <steps from="{{ target }}" moves="{{ answers.opposite.moves }}" caption="Target" size="small"/>
  </box>
  <box>
    <heading level="2">2. Three given cards</heading>
    <p>Use the row and the column that meet at the corner of the L: <b>{{ answers.three.text }}</b>.</p>
    <steps from="{{ target }}" moves="{{ answers.three.moves }}" caption="Target" size="small"/>
  </box>

  {% if answers.swap %}
  <heading level="2">3. Swap two cards, and nothing else</heading>
  {% for stage in answers.swap %}
  <box>
    <p>{{ ["(a) to (b)", "(b) to (c)", "(c) to the target"][loop.index0] }}: <b>{{ stage.route.text }}</b>.</p>
    <steps from="{{ stage.board }}" moves="{{ stage.route.moves }}" caption="{{ ["(a)", "(b)", "(c)"][loop.index0] }}" size="small"/>
  </box>
  {% endfor %}
  {% endif %}

  <heading level="2">{% if answers.swap %}4{% else %}3{% endif %}. Which of these boards is impossible?</heading>
  <p>When both sides are odd, every line has an odd number of cards, so every move does the work of an even number of
    swaps. The target needs no swaps, which is even, and no run of moves can change even to odd. So a board that takes an odd
    number of swaps to tidy can never be solved. That is half of all arrangements.</p>
  {% for suspect in answers.suspects %}
  <row>
    <board cards="{{ suspect.board }}" size="small"/>
    <p><b>{{ ["(a)", "(b)", "(c)"][loop.index0] }} {% if suspect.route %}can be solved{% else %}is impossible{% endif %}.</b>
      It takes {{ suspect.swaps | length }} swaps of two cards:
      {% for swap in suspect.swaps %}{{ swap[0] }} with {{ swap[1] }}{% if loop.last %}.{% else %},{% endif %} {% endfor %}
      {% if suspect.route %}That is even, and <b>{{ suspect.route.text }}</b> solves it.{% else %}That is odd.{% endif %}</p>
  </row>
  {% endfor %}
</page>
