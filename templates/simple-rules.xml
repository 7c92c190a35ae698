{# The rule in pictures, in place of rules.xml. #}
<header><p>{{ "simple-rule" | t }}</p></header>
<heading>{{ title }}</heading>
{% if subtitle %}<p>{{ subtitle }}</p>{% endif %}
<p>{{ "simple-rule" | t }}</p>
{% for step in example.steps %}
<box border="yes"><steps from="{{ step.before }}" moves="{{ step.route.moves }}" size="large" align="center" wordless="yes"/></box>
{% endfor %}
