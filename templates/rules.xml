{# The rules of the kit. What only an adult needs is in key-notes.xml. #}
<heading>{{ title }}</heading>
{% if subtitle %}<p>{{ subtitle }}</p>{% endif %}
<p>{{ "rules-aim" | t }}{% if matching %} {{ "rules-matching" | t }}{% endif %}</p>

<heading level="2">{{ "rules-move-heading" | t }}</heading>
<p>{{ "rules-move" | t }}</p>
<p>{{ "rules-not-allowed" | t }}</p>
<p>{{ "rules-names" | t }}</p>

<box border="yes">
  <row>
    <box>
      <heading level="3">{{ "rules-example-heading" | t }}</heading>
      {% for step in example.steps %}
      {% set said = "rules-example-shape" if shapes else ("rules-example-row" if step.is_row else "rules-example-column") %}
      <p>{{ said | t(move=step.route.text, card=step.wrapped) }}
        {% if loop.last %}{{ "rules-example-end" | t }}{% endif %}</p>
      {% endfor %}
    </box>
    <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" caption="{{ "starter" | t }}" align="center" named="yes"/>
  </row>
</box>

{% set variant = "-no-log" if log_style == "none" else "" %}
<box>
  <heading level="2">{{ "rules-play-heading" | t }}</heading>
  <list numbered="yes">
    <p>{{ "rules-set-up" | t }}</p>
    {% set holder = "row" if log_style == "grids" else "box" %}
    <{{ holder }}>
      <p>{{ "rules-record" | t(log=log_style) }}</p>
      <log from="{{ example.starter }}" moves="{{ example.steps[0].route.moves }}"/>
    </{{ holder }}>
    <p>{{ ("rules-turns" ~ variant) | t }}</p>
    <p>{{ ("rules-check" ~ variant) | t }}</p>
    <p>{{ ("rules-stop" ~ variant) | t(count=log_rows) }}</p>
  </list>
</box>
