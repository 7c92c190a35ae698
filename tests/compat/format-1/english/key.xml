{# The host's key, for every command. #}
{% set indexed = job == "worksheets" or puzzles | length > 6 %}
{% set group_column = has_groups and not large_print %}
{% set footer = "Host key, private" ~ (" · Seed " ~ seed if seed else "") %}
<document title="Host key: {{ title }}">
<page bookmark="Host key">
  <footer numbered="yes">{{ footer }}</footer>
  <row>
    <heading>Host key</heading>
    <p align="end"><b>Private: keep it from the players.</b></p>
  </row>
  <p><b>{{ title }}</b> · {{ rows }} rows by {{ columns }} columns{% if seed %} · Seed <b>{{ seed }}</b>{% endif %}</p>
  <p>Any route that replays to the target is right, and many puzzles have several shortest ones.
    If a sheet’s mark differs from its mark here, the sheet is from another run.</p>

{% if indexed %}
  <table>
    <row>
      <p align="end">No.</p><p>Mark</p>{% if has_names %}<p>Name</p>{% endif %}{% if group_column %}<p>Group</p>{% endif %}
      <p align="end">Moves</p><p>Solution</p>
    </row>
    {% for puzzle in puzzles -%}
    <row><p align="end">{{ puzzle.number }}</p><p><b>{{ puzzle.mark }}</b></p>
      {%- if has_names %}<p>{{ puzzle.name or "" }}{% if puzzle.group and large_print %} ({{ puzzle.group }}){% endif %}</p>{% endif %}
      {%- if group_column %}<p>{{ puzzle.group or "" }}</p>{% endif -%}
      <p align="end">{{ puzzle.solution.count }}</p><p>{{ puzzle.solution.text }}</p></row>
    {%- endfor %}
  </table>
</page>
<page bookmark="Notes and solutions">
  <footer numbered="yes">{{ footer }}</footer>
{% endif %}

  {% include "key-notes.xml" %}

  <heading level="2">Solutions</heading>
  {% for puzzle in puzzles %}
  <box border="yes">
    <heading level="3">Puzzle {{ puzzle.number }} · {{ puzzle.mark }}{% if puzzle.name %} · {{ puzzle.name }}{% endif %}
      {%- if puzzle.group %} ({{ puzzle.group }}){% endif %}</heading>
    <p small="yes"><b>Made from the target by:</b> {{ puzzle.shifts.text }}</p>
    {%- if puzzle.longer_route %}
    <p small="yes"><b>Undoing those takes {{ puzzle.longer_route.count }} moves:</b> {{ puzzle.longer_route.text }}</p>
    <steps from="{{ puzzle.starter }}" moves="{{ puzzle.longer_route.moves }}" caption="Starter" size="small"/>
    {%- endif %}
    <p small="yes"><b>{% if puzzle.shortest %}Shortest solution,{% else %}Solved in{% endif %}
      {{ puzzle.solution.count }} move{{ puzzle.solution.count | pluralize }}:</b> {{ puzzle.solution.text }}</p>
    <steps from="{{ puzzle.starter }}" moves="{{ puzzle.solution.moves }}" caption="Starter" size="small"/>
  </box>
  {% endfor %}
</page>
{% if answers %}{% include "key-lesson.xml" %}{% endif %}
{% if hints %}{% include "hints.xml" %}{% endif %}
</document>
