{# The page that `lesson = "method"` adds: each rule that this grid needs, with a picture of it. #}
{% set heading = "method" | t %}
{% set used = [case.rule for case in how_to.examples] %}
{# A box that runs on to another page loses its border, so only the method of one page has them. #}
{% set border = "yes" if rows * columns <= 9 and used | length <= 6 and not large_print else "no" %}
{% if is_booklet is defined %}{% set border = "no" %}{% endif %}
<page bookmark="{{ heading }}" leaf="new" compact="yes">
  <footer numbered="yes">{{ heading }}{% if subtitle %} · {{ subtitle }}{% endif %}</footer>
  <row>
    <box>
      <heading>{{ heading }}</heading>
      <p>{{ "method-aim" | t(order=how_to.order) }}{% if matching %} {{ "method-matching" | t }}{% endif %} {{ "method-marks" | t }}</p>
    </box>
    <board cards="{{ target }}" caption="{{ "target" | t }}" named="yes"/>
  </row>
  {% for stage in ["top", "middle", "bottom"] %}
  {% set cases = [case for case in how_to.examples if case.stage == stage] %}
  {% set stage_heading = "method-stage" | t(stage=stage, middle=rows - 2) %}
  {% set named = not matching and (stage != "middle" or rows == 3) %}
  {% if cases %}
  <box border="{{ border }}">
    {# The top row's two short rules stand side by side, so that 3 by 3 takes one page. #}
    {% if stage == "top" %}<heading level="2">{{ stage_heading }}</heading><row>{% endif %}
    {# The questions come before their row's rule, so that a child who acts while reading does them first. #}
    {% for case in (cases if stage == "bottom" else cases | reverse) %}
    <box>{% if stage != "top" %}<row>{% endif %}
      <box>
        {% if loop.first and stage != "top" %}<heading level="2">{{ stage_heading }}</heading>{% endif %}
        {% if loop.first and stage != "bottom" and (stage ~ "-out") not in used %}<p>{{ "method-first" | t }}</p>{% endif %}
        <p keep="{{ "yes" if case.route.count > 1 else "no" }}">{{ "method-rule" | t(rule=case.rule, middle=rows - 2, first=case.first, named=named) }}</p>
        {% if stage == "bottom" and cases | length == 1 %}<p><b>{{ "slides-solved" | t }}</b></p>{% endif %}
      </box>
      {# The simplest rule goes without its picture, if that saves a page. #}
      <box spare="{{ "yes" if case.rule == "middle-aside" else "no" }}">
        <steps from="{{ case.step.before }}" moves="{{ case.route.moves }}" bring="{{ case.step.bring }}" caption="{{ "start" | t }}" named="yes"/>
      </box>
    {% if stage != "top" %}</row>{% endif %}</box>
    {% endfor %}
    {% if stage == "top" %}</row>{% endif %}
  </box>
  {% endif %}
  {% endfor %}
</page>
