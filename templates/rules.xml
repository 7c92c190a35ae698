{# The rules of the kit. #}
<heading>{{ title }}</heading>
<p>{{ "rules-aim" | t(cards=rows * columns, mat=mat_fits, log=log_style) }}</p>

<heading level="2">{{ "rules-move-heading" | t }}</heading>
<p>{{ "rules-move" | t(rows=rows, columns=columns) }}</p>
<p>{{ "rules-not-allowed" | t }}</p>

<box border="yes">
  <row>
    <box>
      <heading level="3">{{ "rules-example-heading" | t }}</heading>
      {% for step in example.steps %}
      <p>{{ ("rules-example-row" if step.is_row else "rules-example-column") | t(move=step.route.text, card=step.wrapped) }}
        {% if loop.last %}{{ "rules-example-end" | t }}{% endif %}</p>
      {% endfor %}
    </box>
    <steps from="{{ example.starter }}" moves="{{ example.route.moves }}" caption="{{ "start" | t }}" align="center"/>
  </row>
</box>

<box>
  <heading level="2">{{ "rules-play-heading" | t }}</heading>
  <list numbered="yes">
    <p>{{ "rules-set-up" | t }}</p>
    <p>{{ "rules-record" | t(log=log_style) }}</p>
    <p>{{ "rules-turns" | t }}</p>
    <p>{{ "rules-check" | t }}</p>
    <p>{{ "rules-stop" | t(count=log_rows) }}</p>
  </list>
</box>

<box>
  <heading level="2">{{ "rules-ready-heading" | t }}</heading>
  <list>
    <p>{{ "rules-print" | t }}</p>
    <p>{{ "rules-easier" | t(rows=rows) }}</p>
    <p>{{ "rules-by-hand" | t }}</p>
  </list>
</box>
