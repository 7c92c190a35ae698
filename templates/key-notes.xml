{# The notes for the host, in the key. #}
<heading level="2">{{ "notes-heading" | t }}</heading>
<list>
  <p>{{ "notes-practice" | t }}</p>
  <p>{{ "notes-example" | t(count=example.route.count) }}</p>
  <p>{{ "notes-look-for" | t }}</p>
  <p>{{ "notes-ability" | t }}</p>
  <p>{{ "notes-pictures" | t }}</p>
</list>
