{# A slide for each move of one `step` of the method, with its reason. `heading` says what the step belongs to. #}
{% for move in step.moves %}
<page>
  <row>
    <heading>{{ "method-bring" | t(card=step.card) }}</heading>
    <p align="end">{{ heading }}</p>
  </row>
  <p>{{ "method-reason" | t(reason=move.reason, card=step.card) }}</p>
  <steps from="{{ move.before }}" moves="{{ move.route.moves }}" bring="{{ step.bring }}" caption="{{ "slides-before" | t }}" size="fill" align="center" named="all"/>
</page>
{% endfor %}
