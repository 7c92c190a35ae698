{# The list of solutions in the key. A ladder's rows stay on one page if they can, and each says whose it is. #}
{# Large print leaves the solutions their room: names stand among them, and the number of moves is left out. #}
{% set name_column = (has_names or ladder) and not large_print %}
{% set group_column = has_groups and not large_print %}
{% set otherwise = "key-or" | t %}
<table>
  <row>
    <p align="end">{{ "key-number" | t }}</p>
    <p>{{ "key-mark" | t }}</p>
    {% if name_column %}<p>{{ ("name" if has_names else "key-sheet") | t }}</p>{% endif %}
    {% if group_column %}<p>{{ "key-group" | t }}</p>{% endif %}
    <p>✓</p>
    {% if not large_print %}<p align="end">{{ "key-moves" | t }}</p>{% endif %}
    <p>{{ "key-solution" | t }}</p>
  </row>
  {% for sheet in sheets %}{% for puzzle in sheet.puzzles -%}
  <row{% if not loop.last %} keep="yes"{% endif %}><p align="end">{{ puzzle.place or puzzle.number or (("kit-warm-up" if puzzle.is_warm_up else "key-first") | t) }}</p><p><b>{{ puzzle.mark }}</b></p>
    {%- if name_column %}{% set whose = sheet.reader or (sheet.number if puzzle.place else "") -%}
    <p>{% if ladder and loop.first %}<b>{{ whose }}</b>{% else %}{{ whose }}{% endif %}</p>{% endif %}
    {%- if group_column %}<p>{{ puzzle.group if puzzle.group and loop.first else "" }}</p>{% endif -%}
    <tick/>{% if not large_print %}<p align="end">{{ puzzle.answer.route.count if puzzle.answer else puzzle.solution.count }}</p>{% endif %}<p>
    {%- if large_print and (sheet.reader or puzzle.place) %}<b>{{ sheet.reader or ("sheet-number" | t(number=sheet.number)) }}</b>
    {%- if puzzle.group and loop.first %} ({{ puzzle.group }}){% endif %} · {% endif %}
    {%- if puzzle.answer %}{% include "key-answer.xml" %}{% else %}{{ puzzle.solution.text }}{% endif %}
    {%- for route in puzzle.other_routes %} <b>{{ otherwise }}</b> {{ route.text }}{% endfor %}
    {%- if puzzle.route_count > 1 and not puzzle.other_routes %} {{ "key-one-of" | t(count=puzzle.route_count) }}{% endif %}</p></row>
  {%- endfor %}{% endfor %}
</table>
