{# The player file of `shiftgrid worksheets`. #}
<document title="{{ title }}">
{% if per_page > 1 %}{% include "slips.xml" %}{% else %}
{% for sheet in sheets %}
{%- if simple %}{% for puzzle in sheet.puzzles %}{% include "simple-puzzle.xml" %}{% endfor %}
{%- elif sheet.puzzles | length > 1 %}{% include "ladder.xml" %}
{%- else %}{% set puzzle = sheet.puzzles[0] %}{% include "worksheet-page.xml" %}{% endif -%}
{% endfor %}
{% endif %}
{% if how_to %}{% include "method.xml" %}{% endif %}
{% if lesson %}{% include "lesson.xml" %}{% endif %}
</document>
