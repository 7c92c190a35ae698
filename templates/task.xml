{# What to do, for any task but `solve`. -#}
<p>{{ "task-aim" | t(task=task, move=example.steps[0].route.text) }} {{ "task-rule" | t }}</p>
