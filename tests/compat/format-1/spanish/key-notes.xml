{# Spanish, model-translated from the built-in template of the same name. #}
<heading level="2">Notas para quien dirige</heading>
<list>
  <p>Un reto de práctica es la meta tras unos deslizamientos que se guardan en secreto. Se resuelve
    deshaciéndolos en orden y sentido inversos.</p>
  <p>El ejemplo resuelto lleva {{ example.route.count }} jugada{{ example.route.count | pluralize }}. Eso no significa
    que todos los retos sean así.</p>
  <p>Observa tres cosas: nombrar una jugada válida, anotar el nuevo tablero y explicar la comprobación.</p>
  <p>Una sesión no mide la capacidad, y estas soluciones son solo un modelo.</p>
  <p>Cada tablero se muestra tras la jugada que lleva debajo, con la ficha que da la vuelta rodeada.</p>
</list>
