{# The pages that fill a booklet's last sheet. They stand before the answers. #}
<document>
  {% for _ in range(end=spare_pages) %}
  <page>
    <footer numbered="yes">{{ "booklet-spare" | t }}</footer>
    <heading level="2">{{ "booklet-spare" | t }}</heading>
    <workspace like="{{ target }}"/>
  </page>
  {% endfor %}
</document>
