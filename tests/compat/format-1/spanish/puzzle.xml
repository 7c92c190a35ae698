{# Spanish, model-translated from the built-in template of the same name. -#}
{% if not large_print %}<row>{% endif %}
  {%- if not starter_in_log %}
  <row>
    <board cards="{{ puzzle.starter }}" caption="Inicio" size="large"/>
    <board cards="{{ target }}" caption="Meta" size="large"/>
  </row>
  {%- endif %}
  <log from="{{ puzzle.starter }}"/>
{% if not large_print %}</row>{% endif %}
