{% set variant = "" if has_log else "-no-log" %}
{# The notes for the host, in the key. The key to a single sheet leaves them out if that keeps it to one page. #}
<box spare="{{ "yes" if puzzles | length == 1 and job != "kit" and not simple else "no" }}">
<heading level="2">{{ "notes-heading" | t }}</heading>
<list>
  {% if simple %}
  <p>{{ "notes-simple-set-up" | t }}</p>
  <p>{{ "notes-simple-rule" | t }}</p>
  <p>{{ "notes-simple-help" | t }}</p>
  <p>{{ "rules-names" | t }}</p>
  <p>{{ "notes-print" | t }}{% if job != "kit" %} {{ "notes-simple-cards" | t }}{% endif %}</p>
  {% elif job == "kit" %}
  <p>{{ ("notes-players" ~ variant) | t(cards=rows * columns) }}</p>
  <p>{{ "notes-print" | t }}</p>
  <p>{{ ("notes-easier" ~ variant) | t(rows=rows) }}</p>
  <p>{{ "notes-moves" | t }}</p>
  <p>{{ "notes-example" | t(count=example.route.count) }}</p>
  {% endif %}
  <p>{{ "notes-practice" | t }}</p>
  {% if matching %}<p>{{ "notes-matching" | t }}</p>{% endif %}
  {% if not simple %}<p>{{ ("notes-look-for" ~ variant) | t }}</p>{% endif %}
  <p>{{ "notes-ability" | t }}</p>
</list>
</box>
