folder-unreadable = no se puede leer la carpeta de plantillas { $folder }: { $cause }
    .hint = indique una carpeta con copias modificadas de las plantillas o los catálogos incluidos
folder-without-templates = { $folder } no tiene ningún archivo con nombre de plantilla o de catálogo, como kit.xml o
    en.ftl
    .hint = indique una carpeta con copias modificadas de las plantillas o los catálogos incluidos
template-misnamed = { $path } no se usa; ¿debería llamarse { $near }?
template-fault = { $cause }
    .hint = compare su plantilla con la original
unknown-variable = { $template } no tiene la variable { $variable }
    .hint = compruebe cómo se escribe en la página del manual sobre plantillas; las páginas de los jugadores no tienen
        soluciones

markup-too-large = las plantillas producen más de { $megabytes } MB de marcado
    .hint = pida menos retos, o compruebe si las plantillas tienen un bucle sin fin
markup-malformed = el marcado no está bien formado: { $cause }
    .hint = cierre todos los elementos, y escriba `&amp;` en vez de & y `&lt;` en vez de <
markup-too-deep = hay más de { $most } niveles de elementos anidados
    .hint = compruebe que todos estén cerrados
document-empty = el documento no tiene nada que imprimir
    .hint = añada un elemento `<page>` con algún contenido
unknown-element = `<{ $element }>` no es un elemento que pueda ir aquí
    .hint = ¿quiso decir `<{ $near }>`?
wrong-element = `<{ $element }>` no puede ir aquí
    .hint = use `<{ $wanted }>`
element-not-empty = `<{ $element }>` no puede contener nada
    .hint = ciérrelo con `/>`
loose-text = el texto { $text } está suelto en `<{ $element }>`
    .hint = póngalo dentro de `<p>…</p>`
uneven-table = esta fila tiene { $cells ->
        [one] 1 celda
       *[other] { $cells } celdas
    }, pero la primera tiene { $first }
    .hint = añada `<p/>` para una celda vacía
unknown-attribute = `<{ $element }>` no tiene el atributo { $attribute }
    .hint = ¿quiso decir `{ $near }`?
no-attributes = `<{ $element }>` no tiene el atributo { $attribute }
    .hint = quítelo
missing-attribute = `<{ $element }>` necesita `{ $attribute }`
    .hint = añada { $attribute }="…"
attribute-not-a-choice = `{ $attribute }` no puede ser { $value }
    .hint = elija entre { $choices }
attribute-not-a-number = `{ $attribute }` no puede ser { $value }
    .hint = indique un número entero
attribute-not-a-board = `{ $attribute }` no es un tablero
    .hint = use una variable de tablero, o numere las fichas de la meta desde 1, como en `3,1,2/4,5,6/7,8,9`
attribute-not-moves = { $value } no es una lista de jugadas
    .hint = use el valor `moves` de un camino, o escríbalas en inglés, exactamente como en `C1 up, R1 left`
attribute-too-many-moves = aquí hay más de { $most } jugadas
    .hint = escriba { $most } como máximo
uneven-exercise = este ejercicio no tiene un tablero por cada jugada
    .hint = ponga tantos tableros en `boards` como jugadas en `moves`, o quite uno de los dos
bring-out-of-range = `bring` no es una ficha de este tablero
    .hint = indique un número de 1 a { $most }
sets-out-of-range = `sets` no es un número de 1 a { $most }
    .hint = use la variable `sets`
starter-of-another-grid = este elemento { $element } parte de un tablero de otra cuadrícula
    .hint = use `puzzle.starter`

unknown-word = no hay ninguna palabra llamada { $typed }
    .hint = ¿quiso decir `{ $name }`?
word-not-plain = la palabra `{ $name }` debe ser texto sin formato
    .hint = escríbala entre las etiquetas, sin más marcado
words-file-wins = { $path } es para el idioma `{ $language }`, y sus palabras tienen prioridad sobre las de
    { SETTING("language") }
