{# The boards and the log of one puzzle, in a kit and on a worksheet. -#}
{% if puzzle.exercise %}{% include "exercise.xml" %}
{% elif log_style == "table" and not puzzle.style.large %}
<row><puzzle from="{{ puzzle.starter }}" top="{{ "yes" if puzzle.task == "top-row" else "no" }}"/><log/></row>
{% elif example_beside is defined and example_beside %}
<row>
  <puzzle from="{{ puzzle.starter }}" top="{{ "yes" if puzzle.task == "top-row" else "no" }}"/>
  <box spare="yes" border="yes">
    <steps from="{{ example.starter }}" moves="{{ example.steps[0].route.moves }}" caption="{{ "sheet-example" | t }}" align="center" named="yes"/>
  </box>
</row>
<log/>
{% else %}
<puzzle from="{{ puzzle.starter }}" top="{{ "yes" if puzzle.task == "top-row" else "no" }}"/>
<log/>
{% endif %}
