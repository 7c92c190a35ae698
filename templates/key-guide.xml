{# The page for the teacher: a part for the task, or for each kind of level. #}
<page bookmark="{{ "guide" | t }}">
  <footer numbered="yes">{{ footer }}</footer>
  <heading>{{ "guide" | t }}</heading>
  {% for topic in guides %}
  <box border="yes">
    <heading level="2">{{ "guide-heading" | t(topic=topic) }}</heading>
    <p>{{ "guide-aim" | t(topic=topic) }}</p>
    <p>{{ "guide-show" | t(topic=topic) }}</p>
    <p>{{ "guide-look-for" | t(topic=topic) }}</p>
    <p>{{ "guide-slips" | t(topic=topic) }}</p>
    <p>{{ "guide-help" | t(topic=topic) }}</p>
    <p>{{ "guide-stretch" | t(topic=topic) }}</p>
    <p>{{ "guide-mathematics" | t(topic=topic) }}</p>
  </box>
  {% endfor %}
  <p small="yes">{{ "guide-untried" | t }}</p>
</page>
