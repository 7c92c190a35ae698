{# The notes for the host, in the key. The key to a single sheet leaves them out if that keeps it to one page. #}
<box spare="{{ "yes" if puzzles | length == 1 and job != "kit" else "no" }}">
<heading level="2">{{ "notes-heading" | t }}</heading>
<list>
  {% if job == "kit" %}
  <p>{{ "notes-players" | t(cards=rows * columns) }}</p>
  <p>{{ "notes-print" | t }}</p>
  <p>{{ "notes-easier" | t(rows=rows) }}</p>
  <p>{{ "notes-moves" | t }}</p>
  <p>{{ "notes-example" | t(count=example.route.count) }}</p>
  {% endif %}
  <p>{{ "notes-practice" | t }}</p>
  <p>{{ "notes-look-for" | t }}</p>
  <p>{{ "notes-ability" | t }}</p>
</list>
</box>
