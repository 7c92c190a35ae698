{# The line that `goal = true` adds to a puzzle. -#}
<p><b>{{ "goal" | t(count=puzzle.goal.moves) }}</b>
  {%- if puzzle.goal.is_fewest and puzzle.goal.moves > 1 %} {{ "goal-fewest" | t }}{% endif %}</p>
