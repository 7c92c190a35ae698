check-no-starter = no hay un tablero de inicio en el que repetir las jugadas
    .hint = indique el tablero de la hoja en { SETTING("starter") }
check-no-route = la tarea `{ $task }` tiene una sola respuesta correcta, y solo se puede comprobar un camino hasta la
    meta
    .hint = compare la hoja con las soluciones; en un archivo de respuestas, escriba `yes` o `no`
check-unreadable = { $text } no es una jugada ni un tablero tras una jugada
    .hint = escriba una jugada por línea, como `{ $example }`, y si una se repite, escríbala cada vez; detrás puede ir
        un tablero con las { $cards } fichas; las jugadas se leen en el idioma de las páginas y en { $languages }
language-name = { $tag ->
        [en] inglés
        [es] español
        [fr] francés
        [de] alemán
        [pt] portugués
        [ar] árabe
       *[other] `{ $tag }`
    }
check-other-language = las jugadas se leyeron en { $languages }
check-two-languages = estas jugadas se pueden leer en { $languages }, y su significado cambia
    .hint = escriba las direcciones sin abreviar, o elija un valor en { SETTING("language") }
check-headings = { $lines ->
        [one] se omitió 1 línea sin jugadas, hasta la línea { NUMBER($line, useGrouping: "false") }
       *[other] se omitieron { $lines } líneas sin jugadas, hasta la línea { NUMBER($line, useGrouping: "false") }
    }

report-starter = Inicio
report-written = anotado
report-puzzle = Es { $puzzle }.
report-correction = Se resolvería con un solo cambio: en la jugada { NUMBER($step, useGrouping: "false") }, hacer
    { $right } en vez de { $wrong }.
report-disagreement = El registro deja de coincidir en la línea { NUMBER($line, useGrouping: "false") } (jugada
    { NUMBER($step, useGrouping: "false") }). Error probable: { $mistake }.
report-moves = { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
report-solved = { $is_top_row ->
        [yes] Resuelto: la fila de arriba queda hecha en { report-moves }.
       *[no] Resuelto: se llega a la meta en { report-moves }.
    }
report-solved-shortest = Resuelto: se llega a la meta en { report-moves }, el mínimo posible.
report-solved-longer = { report-solved } Se puede hacer en { $fewest }.
report-not-solved = { $is_top_row ->
        [yes] No resuelto: la fila de arriba no queda hecha tras { report-moves }.
       *[no] No resuelto: no se llega a la meta tras { report-moves }.
    }
report-target-left = { report-not-solved } Se consiguió en la jugada { NUMBER($step, useGrouping: "false") }, pero luego
    se deshizo.
report-finish = { $is_shortest ->
        [yes] El camino más corto para terminar desde ahí: { $route }
       *[no] Un camino para terminar desde ahí: { $route }
    }
report-finish-by-method = Para terminar desde ahí con el método:
report-step = Lleve la ficha { $card } a casa: { $route }
report-aim = Lleve la ficha { $card } a casa. Siguiente jugada: { $name }
report-aim-for = Lleve la ficha { $card } a casa. Siguiente jugada para { $puzzle }: { $name }
report-next = Siguiente jugada: { $name }
report-next-for = Siguiente jugada para { $puzzle }: { $name }
report-no-next = Resuelto: no hacen falta más jugadas.
report-no-next-for = Resuelto: no hacen falta más jugadas para { $puzzle }.

mistake-no-wrap = una ficha no dio la vuelta; { $label } debería entrar por el otro lado de la línea
mistake-card-count = mal copiado; el número de fichas es { $cards } en vez de { $needed }
mistake-direction = sentido contrario; el tablero muestra { $shown }, no { $name }
mistake-line = se movió otra línea; el tablero muestra { $shown }, no { $name }
mistake-no-move = no se movió nada; el tablero es igual al anterior
mistake-too-far = se movió de más; la línea avanzó dos casillas
mistake-swap = dos fichas intercambiadas, { $one } y { $other }
mistake-miscopied = mal copiado; fíjese en { $labels }
