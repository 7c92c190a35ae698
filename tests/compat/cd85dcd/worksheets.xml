{# The player file of `shiftgrid worksheets`. #}
{% set starter_in_log = false %}
<document title="{{ title }}">
{% if per_page > 1 %}{% include "slips.xml" %}{% else %}
{% for puzzle in puzzles %}
{%- if simple %}{% include "simple-puzzle.xml" %}
{%- elif puzzle.rungs > 1 %}{% include "ladder.xml" %}{% else %}{% include "worksheet-page.xml" %}{% endif -%}
{% endfor %}
{% endif %}
{% if lesson %}{% include "lesson.xml" %}{% endif %}
</document>
