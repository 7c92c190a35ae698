{# The back of a booklet. Its last page is the cover, so it has no answer. #}
<document>
  {% if hints %}{% include "booklet-hints.xml" %}{% endif %}
  <page bookmark="{{ "booklet-answers" | t }}">
    <footer numbered="yes">{{ "booklet-answers" | t }}</footer>
    <heading>{{ "booklet-answers" | t }}</heading>
    {% if not puzzles[0].answer %}<p>{{ "booklet-answers-help" | t }}</p>{% endif %}
    <list numbered="yes">
      {% for puzzle in puzzles %}
      {% if puzzle.answer %}<p>{% include "key-answer.xml" %}</p>
      {% elif puzzle.method %}<box><p>{% include "key-method.xml" %}</p>
        {%- if puzzle.solution.count < puzzle.method.count %}<p>{{ "key-shorter" | t(moves=puzzle.solution.text) }}</p>{% endif %}</box>
      {% else %}<p>{{ puzzle.solution.text }}</p>{% endif %}
      {% endfor %}
    </list>
  </page>
  <page>
    {% if seed %}<footer>{{ "key-seed" | t }} {{ seed }}{% if week %} · {{ "week" | t(number=week) }}{% endif %}</footer>{% endif %}
    <heading level="2" align="center">{{ "target" | t }}</heading>
    <board cards="{{ target }}" size="page" align="center" named="yes"/>
  </page>
</document>
