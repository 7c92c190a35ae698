{# One puzzle for those who cannot read, in a kit and on a worksheet. -#}
{% set heading = "puzzle-number" | t(number=puzzle.place or puzzle.number) if puzzle.number else ("kit-warm-up" if puzzle.is_warm_up else "kit-starter") | t -%}
<page bookmark="{{ heading }}{% if puzzle.name %} · {{ puzzle.name }}{% endif %}" puzzle="{{ puzzle.number }}" leaf="single">
  <mat from="{{ puzzle.starter }}" top="{{ "yes" if puzzle.task == "top-row" else "no" }}">
    <heading level="2">{{ puzzle.name or heading }} · {{ puzzle.mark }}{% if week %} · {{ "week" | t(number=week) }}{% endif %}</heading>
    {% if subtitle %}<p>{{ subtitle }}</p>{% endif %}
    <p>{{ "goal" | t(count=puzzle.goal.moves) if puzzle.goal else "simple-aim" | t }}</p>
  </mat>
</page>
