{# The host's key, for every command. #}
{% set is_full = key_style == "full" %}
{% set is_long = puzzles | length > 6 %}
{% set has_index_page = is_full and puzzles | length > 15 %}
{% set footer = ("key-footer" | t) ~ (" · " ~ ("key-seed" | t) ~ " " ~ seed if seed else "")
  ~ (" · " ~ ("week" | t(number=week)) if week else "") %}
<document title="{{ "key-title" | t(title=title) }}">
{% if puzzles %}
<page bookmark="{{ "key" | t }}" {% if is_full and not has_index_page %}compact="yes"{% endif %}>
  <footer numbered="yes">{{ footer }}</footer>
  <row>
    <heading>{{ "key" | t }}</heading>
    <p align="end"><b>{{ "key-private" | t }}</b></p>
  </row>
  <p><b>{{ title }}</b>{% if subtitle %} · {{ subtitle }}{% endif %} · {{ "key-grid" | t(rows=rows, columns=columns) }}
    {%- if seed %} · {{ "key-seed" | t }} <b>{{ seed }}</b>{% endif %}{% if week %} · {{ "week" | t(number=week) }}{% endif %}</p>
  {# A carer needs to know how to set up before anything else. #}
  {% if simple %}{% include "key-notes.xml" %}{% endif %}
  <p>{{ "key-help" | t if task == "solve" else "key-task" | t(task=task) }}</p>

  {# A full key has the method beside its pictures. #}
  {% if not is_full and puzzles[0].method %}{% include "key-method-index.xml" %}
  {% elif is_long or not is_full %}{% include "key-index.xml" %}{% endif %}

{% if is_full %}
{% if has_index_page %}
</page>
<page bookmark="{{ "key-solutions" | t }}" compact="yes">
  <footer numbered="yes">{{ footer }}</footer>
{% endif %}
  <heading level="2">{{ "key-solutions" | t }}</heading>
  <p small="yes">{{ "key-pictures" | t }}</p>
  {% set starter = "starter" | t -%}
  {% for puzzle in puzzles -%}
  <box border="yes"><row>
    <box>
      {%- if puzzle.number == 0 %}{% set heading = ("kit-warm-up" if puzzle.is_warm_up else "kit-starter") | t if job == "kit" or simple else starter %}
      {%- else %}{% set heading = ("kit-practice" if job == "kit" and not simple and not puzzle.place else "puzzle-number") | t(number=puzzle.place or puzzle.number) %}
      {%- endif %}
      {%- if job == "kit" and not simple and not large_print %}
      <heading level="3">{{ heading }}</heading>
      <p small="yes"><b>{{ puzzle.mark }}</b></p>
      {%- else %}
      <heading level="3">{{ heading }} · {{ puzzle.mark }}</heading>
      {%- endif %}
      {%- if puzzle.name or puzzle.place %}
      <p small="yes">{{ puzzle.name or ("sheet-number" | t(number=puzzle.sheet)) }}{% if puzzle.group %} ({{ puzzle.group }}){% endif %}</p>
      {%- endif %}
      {%- if not puzzle.answer %}
      <p small="yes">{{ ("key-shortest" if puzzle.shortest else "key-solved") | t(count=puzzle.solution.count, moves=puzzle.solution.text) }}</p>
      {%- else %}
      <p small="yes">{% include "key-answer.xml" %}</p>
      {%- endif %}
    </box>
    {%- if puzzle.answer and puzzle.answer.slip %}{% set step = puzzle.answer.steps | last %}
    <board cards="{{ puzzle.answer.slip.written }}" caption="{{ "key-slip-written" | t }}" size="small"/>
    <steps from="{{ step.before }}" moves="{{ step.route.moves }}" caption="{{ "slides-before" | t }}" size="small" named="yes"/>
    {%- else %}
    <steps from="{{ puzzle.starter }}" moves="{{ puzzle.answer.route.moves if puzzle.answer else puzzle.solution.moves }}" caption="{{ starter }}" size="small" named="yes"/>
    {%- endif %}
  </row>
  {%- if puzzle.method %}
  <p small="yes">{% include "key-method.xml" %}</p>
  {%- endif %}
  {%- if puzzle.longer_route %}
  <p small="yes">{{ "key-own-route" | t(count=puzzle.longer_route.count, moves=puzzle.longer_route.text) }}</p>
  <steps from="{{ puzzle.starter }}" moves="{{ puzzle.longer_route.moves }}" caption="{{ starter }}" size="small" named="yes"/>
  {%- endif %}
  </box>
  {%- endfor %}

  {% if (task == "solve" or job == "kit") and not simple %}{% include "key-notes.xml" %}{% endif %}

  {% if task == "solve" %}
  {# These stand well apart from the solutions, so that neither is taken for the other. #}
  {% set across = 2 if is_long and not large_print else 1 %}
  <box spare="{{ "yes" if puzzles | length == 1 else "no" }}">
  <heading level="2">{{ "key-mixing-heading" | t }}</heading>
  <table>
    <row>{% for _ in range(end=across) %}<p>{{ "key-mark" | t }}</p><p>{{ "key-made-by" | t }}</p>{% endfor %}</row>
    {% for puzzle in puzzles -%}
    {% if loop.index0 % across == 0 %}<row>{% endif -%}
    <p>{{ puzzle.mark }}</p><p>{{ puzzle.shifts.text }}</p>
    {%- if loop.index % across == 0 %}</row>{% elif loop.last %}<p/><p/></row>{% endif %}
    {%- endfor %}
  </table>
  </box>
  {% endif %}
{% elif job == "kit" and not simple %}
  {% include "key-notes.xml" %}
{% endif %}
</page>
{% endif %}
{% if guides and puzzles %}{% include "key-guide.xml" %}{% endif %}
{% if answers %}{% include "key-lesson.xml" %}{% endif %}
{% if hints and puzzles %}{% include "hints.xml" %}{% endif %}
</document>
