{# The slides that `lesson = "method"` adds: each rule that this grid needs, a move at a time. #}
<page bookmark="{{ "method" | t }}">
  <heading>{{ "method" | t }}</heading>
  <row>
    <box>
      <p>{{ "method-aim" | t(order=how_to.order) }}{% if matching %} {{ "method-matching" | t }}{% endif %}</p>
      <p>{{ "method-marks" | t }}</p>
    </box>
    <board cards="{{ target }}" caption="{{ "target" | t }}" size="fill" align="center" named="yes"/>
  </row>
</page>
{% for case in how_to.examples %}
{% set heading = "method-stage" | t(stage=case.stage, middle=rows - 2) %}
{% set step = case.step %}
{% include "slide-method.xml" %}
{% endfor %}
