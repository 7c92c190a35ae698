{# The file of `shiftgrid report`. #}
<document title="{{ "report-title" | t(title=title) }}">
<page bookmark="{{ "report" | t }}">
  <footer numbered="yes">{{ "report-footer" | t }}</footer>
  <row>
    <heading>{{ "report" | t }}</heading>
    <p align="end"><b>{{ "key-private" | t }}</b></p>
  </row>
  <p><b>{{ title }}</b>{% if subtitle %} · {{ subtitle }}{% endif %} · {{ ("report-help" if has_results else "report-blank") | t }}</p>
  {#- `per_page` is lowered until a table fits. The columns that it leaves out go on in another. #}
  {%- set width = per_page if large_print else per_page * 2 %}
  {%- set levels_start = weeks | length %}
  {%- for start in range(end=levels_start + levels | length, step_by=width) %}
  {%- set shown = range(start=start, end=start + width) %}
  {%- set is_last = loop.last %}
  <table whole-words="{{ "yes" if per_page > 1 else "no" }}">
    <row>
      <p>{{ "name" | t }}</p>
      {%- for number in weeks %}{% if loop.index0 in shown %}<p align="center">{{ "report-week" | t(number=number) }}</p>{% endif %}{% endfor %}
      {%- for level in levels %}{% if (levels_start + loop.index0) in shown %}<p align="center">{{ "report-level" | t(level=level) if "last" not in level else "report-level-last" | t(count=level | replace(from="last-", to="")) }}</p>{% endif %}{% endfor %}
      <p>{{ ("report-step" if has_results and is_last else "report-notes") | t }}</p>
    </row>
    {%- for pupil in pupils %}
    <row>
      <p>{{ pupil.name }}</p>
      {%- for done in pupil.weeks %}{% if loop.index0 in shown %}
      {%- if done.is_absent %}<p align="center">–</p>
      {%- elif not done.marked %}<tick align="center"/>
      {%- elif done.levels | length > 1 %}<p align="center">{{ done.solved }}/{{ done.marked }}</p>
      {%- else %}<p align="center">{% if done.solved %}✓{% else %}<b>×</b>{% endif %}</p>{% endif %}
      {%- endif %}{% endfor %}
      {%- for done in pupil.levels %}{% if (levels_start + loop.index0) in shown %}
      <p align="center">{% if done.marked %}{{ done.solved }}/{{ done.marked }}{% endif %}</p>
      {%- endif %}{% endfor %}
      <p>{% if pupil.next_step and is_last %}<b>{{ "report-step-for" | t(step=pupil.next_step) }}</b>{% endif %}</p>
    </row>
    {%- endfor %}
  </table>
  {%- endfor %}
  {% if has_results %}<p small="yes">{{ "report-legend" | t }}{% if "last" in levels | join(sep=" ") %} {{ "report-legend-last" | t }}{% endif %}{% if has_earlier_weeks %} {{ "report-earlier" | t }}{% endif %}</p>{% endif %}
  <p small="yes">{{ "report-rule" | t }}</p>
  <p small="yes"><b>{{ "report-ability" | t }}</b></p>
</page>
</document>
