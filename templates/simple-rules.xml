{# The rule in pictures, in place of rules.xml. #}
<heading>{{ "simple-rule" | t }}</heading>
{% for step in example.steps %}
<box border="yes"><steps from="{{ step.before }}" moves="{{ step.route.moves }}" size="large" align="center" wordless="yes"/></box>
{% endfor %}
