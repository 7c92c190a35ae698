{# The back of a booklet. Its last page is the cover, so it has no answer. #}
<document>
  {% if hints %}{% include "booklet-hints.xml" %}{% endif %}
  <page bookmark="{{ "booklet-answers" | t }}">
    <footer numbered="yes">{{ "booklet-answers" | t }}</footer>
    <heading>{{ "booklet-answers" | t }}</heading>
    <p>{{ "booklet-answers-help" | t }}</p>
    <list numbered="yes">
      {% for puzzle in puzzles %}<p>{{ puzzle.solution.text }}</p>{% endfor %}
    </list>
  </page>
  <page>
    {% if seed %}<footer>{{ "key-seed" | t }} {{ seed }}{% if week %} · {{ "week" | t(number=week) }}{% endif %}</footer>{% endif %}
    <heading level="2" align="center">{{ "target" | t }}</heading>
    <board cards="{{ target }}" size="page" align="center" named="yes"/>
  </page>
</document>
