{# The one right answer to a `follow`, `name` or `slip` task, as text within a paragraph. -#}
{% if puzzle.answer.slip -%}
{% set slip = puzzle.answer.slip -%}
{{ "key-slip" | t(number=slip.number, kind=slip.kind, shown=slip.shown, one=slip.one, other=slip.other) }}
{%- elif task == "follow" %}{{ "key-last-board" | t(board=puzzle.answer.last_board) }}
{%- else %}{% for step in puzzle.answer.steps %}{{ step.route.text }}
{%- if step.twin %} ({{ "key-or" | t }} {{ step.twin }}){% endif %}{% if not loop.last %}{{ "comma" | t }} {% endif %}
{%- endfor %}{% endif -%}
