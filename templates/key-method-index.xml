{# The list of solutions, where it has the method too. Names have no column, which leaves the routes more room. In large print, nor has the method. #}
<table>
  <row><p align="end">{{ "key-number" | t }}</p><p>{{ "key-mark" | t }}</p><p>✓</p><p>{{ "key-solution" | t }}</p>{% if not large_print %}<p>{{ "method" | t }}</p>{% endif %}</row>
  {% for sheet in sheets %}{% for puzzle in sheet.puzzles -%}
  {% set whose = sheet.reader or ("sheet-number" | t(number=sheet.number) if ladder and sheet.number else "") -%}
  <row{% if not loop.last %} keep="yes"{% endif %}><p align="end">{{ puzzle.place or puzzle.number or (("kit-warm-up" if puzzle.is_warm_up else "key-first") | t) }}</p><p><b>{{ puzzle.mark }}</b></p><tick/><p>
    {%- if whose %}<b>{{ whose }}</b>{% if puzzle.group and loop.first %} ({{ puzzle.group }}){% endif %} · {% endif %}
    {%- if puzzle.answer %}{% include "key-answer.xml" %}{% else %}{{ puzzle.solution.text }}{% endif -%}
    {% if large_print %} · {% else %}</p><p>{% endif %}{% if puzzle.method %}{% include "key-method.xml" %}{% endif %}</p></row>
  {%- endfor %}{% endfor %}
</table>
