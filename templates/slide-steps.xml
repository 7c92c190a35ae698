{# A slide for each of `steps`, which solve what `heading` names. #}
{% for step in steps %}
<page>
  <row>
    <heading>{{ "slides-move" | t(number=loop.index, move=step.route.text) }}</heading>
    <p align="end">{% if loop.last %}<b>{{ "slides-solved" | t }}</b>{% else %}{{ heading }}{% endif %}</p>
  </row>
  <row>
    <steps from="{{ step.before }}" moves="{{ step.route.moves }}" caption="{{ "slides-before" | t }}" end-caption="{{ "slides-after" | t }}" size="fill" align="center" named="all"/>
    <box spare="yes"><board cards="{{ target }}" caption="{{ "target" | t }}" align="center" named="yes" top="{{ "yes" if is_top_row is defined and is_top_row else "no" }}"/></box>
  </row>
</page>
{% endfor %}
