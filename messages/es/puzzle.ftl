grid-size-refused = una cuadrícula tiene de 2 a 10 filas y de 2 a 10 columnas, y esta tiene { $rows } y { $columns }
    .hint = escriba el tablero así: `7,1,2 / 3,5,6 / 4,8,9`, con comas entre las fichas y `/` entre las filas
board-cell = la fila { $row }, columna { $column }
board-uneven = { $cards ->
        [one] la fila { $row } tiene 1 ficha, pero la fila 1 tiene { $columns }
       *[other] la fila { $row } tiene { $cards } fichas, pero la fila 1 tiene { $columns }
    }
    .hint = ponga el mismo número de fichas en cada fila, con comas entre las fichas y `/` entre las filas
board-gap = la ficha de { $cell } no tiene etiqueta
    .hint = rellene todas las casillas: este juego no tiene hueco
board-other-size = este tablero tiene { $size }, pero la meta tiene { $target }
    .hint = haga que los tableros coincidan entre sí y con { SETTING("rows") } y { SETTING("columns") }
board-label-repeated = la etiqueta { $label } se repite en { $cell }, y falta { $missing }
    .hint = use cada etiqueta una vez; si hay fichas iguales, indique su meta en { SETTING("target") }, o elija figuras
        en { SETTING("labels") }
board-label-missing = falta la etiqueta { $missing }, y { $label } no está en la meta
    .hint = use una vez cada etiqueta de la meta, o indique en { SETTING("target") } un tablero con estas etiquetas
board-label-unknown = { $label }, en { $cell }, no está en la meta
    .hint = use cada etiqueta tantas veces como aparece en la meta
board-label-count = { $has ->
        [one] este tablero tiene 1 ficha con { $label }, pero la meta tiene { $needs }
       *[other] este tablero tiene { $has } fichas con { $label }, pero la meta tiene { $needs }
    }
    .hint = { board-label-unknown.hint }
board-impossible = este tablero es imposible: está a { $swaps ->
        [one] 1 intercambio
       *[other] { $swaps } intercambios
    } de la meta, un número impar, y en una cuadrícula de { $size } cada jugada equivale a un número par de intercambios
    .hint = revise primero la copia: puede haber dos fichas cambiadas de sitio, o un 6 leído como un 9; si el tablero es
        suyo, intercambie las fichas { $one } y { $other } para que tenga solución
game-id-tiles = { $tiles ->
        [one] este ID de partida es para { $size }, pero tiene 1 ficha
       *[other] este ID de partida es para { $size }, pero tiene { $tiles } fichas
    }
    .hint = copie el ID completo de Sixteen (Game y luego Specific); en él van primero las columnas
game-id-is-seed = esto es una semilla aleatoria de Sixteen, y solo Sixteen puede convertirla en un tablero
    .hint = copie en su lugar el ID de partida (Game y luego Specific); se parece a `4x3:1,8,10,…`

shape-ambiguous = { $typed } coincide con { $shapes }
    .hint = { $is_target ->
            [yes] escriba más letras del nombre de la figura; { shapes-or-labels }
           *[no] escriba más letras del nombre de la figura
        }
shape-unknown = { $typed } no es una de las figuras
    .hint = { $is_target ->
            [yes] las figuras son { $shapes }; { shapes-or-labels }
           *[no] las figuras son { $shapes }
        }
shapes-or-labels = para imprimir las etiquetas tal como las escribió, no elija figuras en { SETTING("labels") }

move-list-too-long = aquí hay más de { $most } jugadas
    .hint = escriba { $most } como máximo
move-off-grid = { $axis ->
        [row] `{ $name }` no es una jugada en una cuadrícula de { $size }: no hay fila { $line }
       *[column] `{ $name }` no es una jugada en una cuadrícula de { $size }: no hay columna { $line }
    }
    .hint = { $axis ->
            [row] las filas van de { $first } a { $last }
           *[column] las columnas van de { $first } a { $last }
        }
move-no-such-line = { $typed } no es una línea de la cuadrícula
    .hint = las filas y las columnas se cuentan desde 1
move-wrong-axis = { $typed } no es una jugada: las filas van a la izquierda o a la derecha, y las columnas, arriba o
    abajo
    .hint = escriba `{ $one }` o `{ $other }`
move-other-notation = { $typed } está en otra notación de Loopover, que cuenta las filas y las columnas desde 0
    .hint = escriba cada jugada con una línea y una dirección, contando desde 1, como `{ $one }` o `{ $other }`
move-no-direction = { $typed } no tiene una dirección que se pueda leer
    .hint = escriba `{ $one }` o `{ $other }`; el nombre de una línea, por sí solo, significa cosas distintas en otras
        notaciones de Loopover
move-unreadable = { $typed } no es una jugada
    .hint = una jugada es una fila o columna y una dirección, como `{ $one }` o `{ $other }`; si una jugada se repite,
        escríbala cada vez

distance-too-far = { $has_repeats ->
        [yes] ningún tablero de { $size } con estas fichas necesita { $distance } jugadas: los más difíciles necesitan
            { $farthest }
       *[no] ningún tablero de { $size } necesita { $distance } jugadas: los más difíciles necesitan { $farthest }
    }
    .hint = { distance-too-rare.hint }
distance-too-rare = los tableros de { $size } que necesitan { $distance } jugadas son tan escasos que no se encuentran
    .hint = el mayor valor de { SETTING("scramble.moves") } que funciona en esta cuadrícula es { $dealable }
