{# The host's key, for every command. #}
{% set indexed = job == "worksheets" or puzzles | length > 6 %}
{% set group_column = has_groups and not large_print %}
{% set footer = ("key-footer" | t) ~ (" · " ~ ("key-seed" | t) ~ " " ~ seed if seed else "") %}
<document title="{{ "key-title" | t(title=title) }}">
<page bookmark="{{ "key" | t }}">
  <footer numbered="yes">{{ footer }}</footer>
  <row>
    <heading>{{ "key" | t }}</heading>
    <p align="end"><b>{{ "key-private" | t }}</b></p>
  </row>
  <p><b>{{ title }}</b> · {{ "key-grid" | t(rows=rows, columns=columns) }}
    {%- if seed %} · {{ "key-seed" | t }} <b>{{ seed }}</b>{% endif %}</p>
  <p>{{ "key-help" | t }}</p>

{% if indexed %}
  <table>
    <row>
      <p align="end">{{ "key-number" | t }}</p>
      <p>{{ "key-mark" | t }}</p>
      {% if has_names %}<p>{{ "name" | t }}</p>{% endif %}
      {% if group_column %}<p>{{ "key-group" | t }}</p>{% endif %}
      <p align="end">{{ "key-moves" | t }}</p>
      <p>{{ "key-solution" | t }}</p>
    </row>
    {% for puzzle in puzzles -%}
    <row><p align="end">{{ puzzle.number }}</p><p><b>{{ puzzle.mark }}</b></p>
      {%- if has_names %}<p>{{ puzzle.name or "" }}{% if puzzle.group and large_print %} ({{ puzzle.group }}){% endif %}</p>{% endif %}
      {%- if group_column %}<p>{{ puzzle.group or "" }}</p>{% endif -%}
      <p align="end">{{ puzzle.solution.count }}</p><p>{{ puzzle.solution.text }}</p></row>
    {%- endfor %}
  </table>
</page>
<page bookmark="{{ "key-notes-and-solutions" | t }}">
  <footer numbered="yes">{{ footer }}</footer>
{% endif %}

  {% include "key-notes.xml" %}

  <heading level="2">{{ "key-solutions" | t }}</heading>
  {% for puzzle in puzzles -%}
  <box border="yes">
    <heading level="3">{{ "puzzle-number" | t(number=puzzle.number) }} · {{ puzzle.mark }}
      {%- if puzzle.name %} · {{ puzzle.name }}{% endif %}
      {%- if puzzle.group %} ({{ puzzle.group }}){% endif %}</heading>
    <p small="yes">{{ "key-made-by" | t(moves=puzzle.shifts.text) }}</p>
    {%- if puzzle.longer_route %}
    <p small="yes">{{ "key-undoing" | t(count=puzzle.longer_route.count, moves=puzzle.longer_route.text) }}</p>
    <steps from="{{ puzzle.starter }}" moves="{{ puzzle.longer_route.moves }}" caption="{{ "starter" | t }}" size="small"/>
    {%- endif %}
    <p small="yes">{{ ("key-shortest" if puzzle.shortest else "key-solved") | t(count=puzzle.solution.count, moves=puzzle.solution.text) }}</p>
    <steps from="{{ puzzle.starter }}" moves="{{ puzzle.solution.moves }}" caption="{{ "starter" | t }}" size="small"/>
  </box>
  {%- endfor %}
</page>
{% if answers %}{% include "key-lesson.xml" %}{% endif %}
{% if hints %}{% include "hints.xml" %}{% endif %}
</document>
