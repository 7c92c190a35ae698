{# A puzzle's route by the method, as text within a paragraph. -#}
{{ "key-method" | t(count=puzzle.method.count) }}
{%- for step in puzzle.method.steps %} {{ "key-method-step" | t(card=step.card, moves=step.route.text) }}{% endfor %}
{%- if puzzle.method.longer_than %} {{ "key-method-too-long" | t(rows=puzzle.method.longer_than) }}{% endif -%}
