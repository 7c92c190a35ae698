{# Several puzzles to a page, to cut apart. A box marked as spare is left out if there is no room for it. #}
{% set help = ("slips-help-short" if per_page == 6 else ("slips-help-no-log" if log_style == "none" else "slips-help")) | t(move=example.steps[0].route.text) %}
{% set is_exercise = task in ["follow", "name", "slip"] %}
{% set help_beside = log_style != "none" and not is_exercise %}
<page bookmark="{{ "slips" | t }}" leaf="single">
  <footer spoken="yes">{{ title }}{% if subtitle %} · {{ subtitle }}{% endif %}{% if week %} · {{ "week" | t(number=week) }}{% endif %} · {{ ("slips-stack" if stack else "slips-cut") | t }}</footer>
  <slips per-page="{{ per_page }}">
  {% for puzzle in puzzles %}{% if puzzle.number > 0 and puzzle.style.large == large_print %}
    {% set which = "number-short" | t(number=puzzle.number) if per_page == 2 else puzzle.number %}
    <box puzzle="{{ puzzle.number }}">
      {% if per_page == 2 %}
      {% if help_beside %}<row><box>{% endif %}
        <row>
          <box spare="yes"><heading level="2">{{ title }}</heading>{% if subtitle %}<p>{{ subtitle }}</p>{% endif %}</box>
          <p align="end">{% if week %}{{ "week" | t(number=week) }} · {% endif %}{{ which }} · <b>{{ puzzle.mark }}</b></p>
        </row>
        <row>
          <field label="{{ "name" | t }}">{{ puzzle.name or "" }}</field>
          <box spare="yes"><field label="{{ "date" | t }}" short="yes"/></box>
        </row>
        {% if task != "solve" %}<p>{{ "task-aim" | t(task=task, move=example.steps[0].route.text) }}</p>{% endif %}
        {% if not is_exercise %}<box spare="yes"><p>{{ help }}</p></box>{% endif %}
        {% if puzzle.goal %}<p><b>{{ "goal" | t(count=puzzle.goal.moves) }}</b></p>{% endif %}
      {% if help_beside %}</box>{% endif %}
        {% if not is_exercise %}<puzzle from="{{ puzzle.starter }}" top="{{ "yes" if puzzle.task == "top-row" else "no" }}"/>{% endif %}
      {% if help_beside %}</row>{% endif %}
      {% else %}
      {% if per_page == 4 %}<box spare="yes"><heading level="3">{{ title }}</heading>{% if subtitle %}<p>{{ subtitle }}</p>{% endif %}</box>{% endif %}
      <row>
        <field label="{{ "name" | t }}">{{ puzzle.name or "" }}</field>
        <p align="end">{% if week %}{{ "week" | t(number=week) }} · {% endif %}{% if not (week and puzzle.name) %}{{ which }} · {% endif %}<b>{{ puzzle.mark }}</b></p>
      </row>
      {% if task != "solve" %}<p>{{ "task-aim" | t(task=task, move=example.steps[0].route.text) }}</p>{% endif %}
      {% if not is_exercise %}<box spare="yes"><p>{{ help }}</p></box>{% endif %}
      {% if puzzle.goal %}<p><b>{{ "goal" | t(count=puzzle.goal.moves) }}</b></p>{% endif %}
      {% if not is_exercise %}<puzzle from="{{ puzzle.starter }}" top="{{ "yes" if puzzle.task == "top-row" else "no" }}"/>{% endif %}
      {% endif %}
      {% if is_exercise %}{% include "exercise.xml" %}{% else %}<log/>{% endif %}
    </box>
  {% endif %}{% endfor %}
  </slips>
</page>
{# One pupil's large print needs more room than the others' slips have. #}
{% for puzzle in puzzles %}{% if puzzle.style.large != large_print %}{% include "worksheet-page.xml" %}{% endif %}{% endfor %}
