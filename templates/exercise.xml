{# A puzzle whose task is `follow`, `name` or `slip`, in place of its boards and its log. -#}
<exercise from="{{ puzzle.starter }}" moves="{{ puzzle.exercise.moves }}" boards="{{ puzzle.exercise.boards }}"/>
{% if task == "slip" %}<field label="{{ "task-slip-cause" | t }}"/>{% endif %}
