{# The page that `lesson = "method"` adds: each rule that this grid needs, with a picture of it. #}
{% set heading = "method" | t %}
{% set used = [case.rule for case in how_to.examples] %}
<page bookmark="{{ heading }}" leaf="new">
  <footer numbered="yes">{{ heading }}</footer>
  <row>
    <box>
      <heading>{{ heading }}</heading>
      <p>{{ "method-aim" | t(order=how_to.order) }}{% if matching %} {{ "method-matching" | t }}{% endif %} {{ "method-marks" | t }}</p>
    </box>
    <board cards="{{ target }}" caption="{{ "target" | t }}" named="yes"/>
  </row>
  {% for stage in ["top", "middle", "bottom"] %}
  {% set cases = [case for case in how_to.examples if case.stage == stage] %}
  {% if cases %}
  <box border="{{ "no" if large_print else "yes" }}">
    {# The questions come before their row's rule, so that a child who acts while reading does them first. #}
    {% for case in (cases if stage == "bottom" else cases | reverse) %}
    <box><row>
      <box>
        {% if loop.first %}<heading level="2">{{ "method-stage" | t(stage=stage, middle=rows - 2) }}</heading>{% endif %}
        {% if loop.first and stage != "bottom" and (stage ~ "-out") not in used %}<p>{{ "method-first" | t }}</p>{% endif %}
        <p>{{ "method-rule" | t(rule=case.rule, middle=rows - 2, first=case.first, named=not matching and (stage != "middle" or rows == 3)) }}</p>
        {% if stage == "bottom" and cases | length == 1 %}<p><b>{{ "slides-solved" | t }}</b></p>{% endif %}
      </box>
      {# The simplest rule goes without its picture, if that keeps the method to one page. #}
      <box spare="{{ "yes" if case.rule == "middle-aside" else "no" }}">
        <steps from="{{ case.step.before }}" moves="{{ case.route.moves }}" bring="{{ case.step.bring }}" caption="{{ "start" | t }}" align="end" named="yes"/>
      </box>
    </row></box>
    {% endfor %}
  </box>
  {% endif %}
  {% endfor %}
</page>
