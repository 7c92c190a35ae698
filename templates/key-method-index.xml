{# The list of solutions, where it has the method too. Names have no column, which leaves the routes the page's width. #}
<table>
  <row><p align="end">{{ "key-number" | t }}</p><p>{{ "key-mark" | t }}</p><p>✓</p><p>{{ "key-solution" | t }}</p></row>
  {% for sheet in sheets %}{% for puzzle in sheet.puzzles -%}
  {% set whose = sheet.reader or ("sheet-number" | t(number=sheet.number) if ladder and sheet.number else "") -%}
  <row><p align="end">{{ puzzle.number or ("key-first" | t) }}</p><p><b>{{ puzzle.mark }}</b></p><tick/><p>
    {%- if whose %}<b>{{ whose }}</b>{% if puzzle.group %} ({{ puzzle.group }}){% endif %} · {% endif %}
    {%- if puzzle.answer %}{% include "key-answer.xml" %}{% else %}{% include "key-method.xml" %}
    {%- if puzzle.solution.count < puzzle.method.count %} {{ ("key-shortest" if puzzle.shortest else "key-solved") | t(count=puzzle.solution.count, moves=puzzle.solution.text) }}
    {%- elif puzzle.shortest %} {{ "goal-fewest" | t }}{% endif %}{% endif %}</p></row>
  {%- endfor %}{% endfor %}
</table>
