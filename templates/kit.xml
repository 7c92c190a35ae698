{# The player file of `shiftgrid kit`. #}
{% set running = title ~ " · " if title_fits_footer and not large_print and not simple else "" %}
{% set tables = range(end=sets) %}
<document title="{{ title }}">
  {% if "rules" in parts %}{% for _ in tables %}
  <page {% if loop.first %}bookmark="{{ "rules" | t }}"{% endif %} leaf="new">
    <footer numbered="yes">{{ running }}{{ "rules" | t }}</footer>
    {% if simple %}{% include "simple-rules.xml" %}{% else %}{% include "rules.xml" %}{% endif %}
  </page>
  {% endfor %}{% endif %}

  {% if how_to %}{% for _ in tables %}{% include "method.xml" %}{% endfor %}{% endif %}

  {% if "mat" in parts %}{% for _ in tables %}
  {% if mat_fits %}
  <page {% if loop.first %}bookmark="{{ "mat" | t }}"{% endif %} leaf="single">
    <footer numbered="yes">{{ running }}{{ "mat" | t }}</footer>
    <mat>
      <heading>{{ "mat" | t }}</heading>
      <p>{{ "mat-help" | t }}</p>
    </mat>
    <box spare="yes">
      <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" caption="{{ "mat-example" | t }}" align="center" named="yes"/>
    </box>
  </page>
  {% else %}
  <page {% if loop.first %}bookmark="{{ "edge-labels" | t }}"{% endif %} leaf="single">
    <footer numbered="yes">{{ running }}{{ "edge-labels" | t }}</footer>
    <mat>
      <heading>{{ "edge-labels" | t }}</heading>
      <p>{{ "edge-labels-help" | t }}</p>
    </mat>
  </page>
  {% endif %}
  {% endfor %}{% endif %}

  {% if "target" in parts %}{% for _ in tables %}
  <page {% if loop.first %}bookmark="{{ "target" | t }}"{% endif %} leaf="single">
    <footer numbered="yes">{{ running }}{{ "target" | t }}</footer>
    <heading>{{ "target" | t }}</heading>
    {% if not simple %}<p>{{ "target-help" | t }}</p>{% endif %}
    <board cards="{{ target }}" size="page" align="center" named="{{ "no" if simple else "yes" }}"/>
  </page>
  {% endfor %}{% endif %}

  {% if "cards" in parts %}
  <page bookmark="{{ "cards" | t }}" leaf="single">
    <footer numbered="yes">{{ running }}{{ "cards" | t }}</footer>
    {% set extra = lesson.missing_cards if lesson else [] %}
    <cards underlined="yes" sets="{{ sets }}" extra="{{ extra | join(sep=",") }}">
      <heading>{{ "cards" | t }}</heading>
      <p>{{ ("slips-cut" if simple else "cards-help") | t }}{% if sets > 1 %} {{ "cards-sets" | t }}{% endif %}
        {%- if extra %} {{ "cards-lesson" | t(cards=extra | join(sep=("comma" | t) ~ " ")) }}{% endif %}</p>
      <ruler>{{ "ruler" | t }}</ruler>
    </cards>
  </page>
  {% endif %}

  {# Every table gets the sheets, but for those that have a reader. No leaf is shared with another table. #}
  {% for table in tables %}
  {% set own_sheets = [sheet for sheet in sheets if table == 0 or not sheet.reader] %}
  {% for sheet in own_sheets %}
  {% set puzzle = sheet.puzzles[0] %}
  {% if simple %}{% for puzzle in sheet.puzzles %}{% include "simple-puzzle.xml" %}{% endfor %}
  {% elif sheet.puzzles | length > 1 %}{% include "ladder.xml" %}
  {% elif sheet.number == 0 or per_page == 1 %}
  {% set heading = (("kit-warm-up" if puzzle.is_warm_up else "kit-starter") | t) if puzzle.number == 0 else ("kit-practice" | t(number=puzzle.number)) %}
  <page bookmark="{{ heading }}" puzzle="{{ puzzle.number }}" {% if puzzle.name or loop.first %}leaf="new"{% endif %}>
    <header spare="yes"><row>
      {% if puzzle.name %}<p><b>{{ puzzle.name }}</b></p>{% else %}<field label="{{ "kit-players" | t }}"/>{% endif %}
      <p align="end">{{ heading }} · <b>{{ puzzle.mark }}</b></p>
    </row></header>
    {# The page is handed out alone, and only its footer has the title. #}
    <footer numbered="yes" {% if running %}spoken="yes"{% endif %}>{{ running }}{{ heading }} · {{ puzzle.mark }}{% if puzzle.name %} · {{ puzzle.name }}{% endif %}{% if week %} · {{ "week" | t(number=week) }}{% endif %}</footer>
    <row>
      <heading>{{ heading }}</heading>
      <p align="end">{% if week %}{{ "week" | t(number=week) }} · {% endif %}<b>{{ puzzle.mark }}</b></p>
    </row>
    {% if subtitle %}<p>{{ subtitle }}</p>{% endif %}
    <row>
      <field label="{{ "kit-players" | t }}">{{ puzzle.name or "" }}</field>
      <field label="{{ "date" | t }}" short="yes"/>
    </row>
    {% if puzzle.task != "solve" %}{% include "task.xml" %}{% endif %}
    {% if not puzzle.exercise %}<p>{% if puzzle.is_warm_up and puzzle.task == "solve" %}{{ "kit-warm-up-help" | t }} {% endif %}{{ "kit-puzzle-help" | t(log=log_style) }}</p>{% endif %}
    {% if puzzle.goal %}{% include "goal.xml" %}{% endif %}
    {% include "puzzle.xml" %}
    {% if log_style != "none" and not puzzle.exercise %}
    <box spare="yes"><field label="{{ "log-checked-by" | t }}"/></box>
    {% endif %}
  </page>
  {% endif %}
  {% endfor %}
  {% set puzzles = [sheet.puzzles[0] for sheet in own_sheets] %}
  {% if per_page > 1 and puzzles | length > 1 %}{% include "slips.xml" %}{% endif %}
  {% endfor %}

  {% if lesson %}{% for _ in tables %}{% include "lesson.xml" %}{% endfor %}{% endif %}
</document>
