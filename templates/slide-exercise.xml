{# The slides for a puzzle whose task is `follow`, `name` or `slip`: the question, and then each move of its answer. #}
<page bookmark="{{ heading }}" puzzle="{{ puzzle.number }}">
  <row>
    <heading>{{ heading }}</heading>
    <p align="end">{{ "task-short" | t(task=task) }} <b>{{ puzzle.mark }}</b></p>
  </row>
  <exercise from="{{ puzzle.starter }}" moves="{{ puzzle.exercise.moves }}" boards="{{ puzzle.exercise.boards }}"/>
</page>
{% for step in puzzle.answer.steps %}{% if loop.last or not puzzle.answer.slip %}
<page>
  <row>
    <heading>{{ "slides-move" | t(number=loop.index, move=step.route.text) }}</heading>
    <p align="end">{{ heading }}</p>
  </row>
  {% if puzzle.answer.slip %}<p>{% include "key-answer.xml" %}</p>{% endif %}
  <row>
    <steps from="{{ step.before }}" moves="{{ step.route.moves }}" caption="{{ "slides-before" | t }}" end-caption="{{ "slides-after" | t }}" size="fill" align="center" named="all"/>
    {% if puzzle.answer.slip %}<board cards="{{ puzzle.answer.slip.written }}" caption="{{ "key-slip-written" | t }}" align="center"/>{% endif %}
  </row>
</page>
{% endif %}{% endfor %}
