{# The boards and the log of one puzzle, in a kit and on a worksheet. In ordinary print they stand side by side. -#}
{% if not large_print %}<row>{% endif %}
  {%- if not starter_in_log %}
  <row>
    <board cards="{{ puzzle.starter }}" caption="{{ "starter" | t }}" size="large"/>
    <board cards="{{ target }}" caption="{{ "target" | t }}" size="large"/>
  </row>
  {%- endif %}
  <log from="{{ puzzle.starter }}"/>
{% if not large_print %}</row>{% endif %}
