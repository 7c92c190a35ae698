{# The list of solutions in the key. A ladder is a block of rows, of which the first says whose it is. #}
{# Large print leaves the solutions their room: it has no columns for the group and the number of moves. #}
{% set group_column = has_groups and not large_print %}
{% set otherwise = "key-or" | t %}
<table>
  <row>
    <p align="end">{{ "key-number" | t }}</p>
    <p>{{ "key-mark" | t }}</p>
    {% if has_names or ladder %}<p>{{ ("name" if has_names else "key-sheet") | t }}</p>{% endif %}
    {% if group_column %}<p>{{ "key-group" | t }}</p>{% endif %}
    <p>✓</p>
    {% if not large_print %}<p align="end">{{ "key-moves" | t }}</p>{% endif %}
    <p>{{ "key-solution" | t }}</p>
  </row>
  {% for sheet in sheets %}{% for puzzle in sheet.puzzles -%}
  <row><p align="end">{{ puzzle.number or ("key-first" | t) }}</p><p><b>{{ puzzle.mark }}</b></p>
    {%- if not loop.first %}<p/>{% if group_column %}<p/>{% endif %}
    {%- else %}
    {%- if has_names or ladder %}<p>
      {%- if ladder %}<b>{{ sheet.reader or sheet.number or "" }}</b>{% else %}{{ sheet.reader or "" }}{% endif %}
      {%- if puzzle.group and large_print %} ({{ puzzle.group }}){% endif %}</p>{% endif %}
    {%- if group_column %}<p>{{ puzzle.group or "" }}</p>{% endif %}
    {%- endif -%}
    <tick/>{% if not large_print %}<p align="end">{{ puzzle.answer.route.count if puzzle.answer else puzzle.solution.count }}</p>{% endif %}<p>
    {%- if puzzle.answer %}{% include "key-answer.xml" %}{% else %}{{ puzzle.solution.text }}{% endif %}
    {%- for route in puzzle.other_routes %} <b>{{ otherwise }}</b> {{ route.text }}{% endfor %}
    {%- if puzzle.route_count > 1 and not puzzle.other_routes %} {{ "key-one-of" | t(count=puzzle.route_count) }}{% endif %}</p></row>
  {%- endfor %}{% endfor %}
</table>
