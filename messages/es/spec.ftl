toml-invalid = esto no es TOML válido: { $cause }
    .hint = cada línea es `ajuste = "valor"`, una `[tabla]` o un `# comentario`
toml-rtf = esto es un archivo de un procesador de textos (RTF), no texto sin formato
    .hint = guárdelo como texto sin formato; en TextEdit, conviértalo desde el menú Formato
toml-duplicate = { $name } se define dos veces
    .hint = quite una de las dos, o únalas; cada `[[puzzle]]` o `[[week]]` necesita corchetes dobles
toml-backslash = entre comillas dobles, la barra invertida inicia un código de escape, así que una ruta de Windows se
    lee mal
    .hint = use comillas simples, como en 'C:\Users\yo\clase.csv', o barras normales
toml-curly-quotes = las comillas curvas de un procesador de textos no cuentan como comillas
    .hint = cámbielas por comillas rectas (") en un editor de texto sin formato
toml-no-break-space = esta línea tiene un espacio de no separación, como los que se pegan desde una página web o un
    procesador de textos
    .hint = vuelva a escribir sus espacios
toml-unquoted = { $kind ->
        [board] un tablero debe ir entre comillas
        [path] una ruta debe ir entre comillas
       *[other] este valor debe ir entre comillas
    }
    .hint = escriba { $corrected }
toml-value-for-table = `{ $table }` es una tabla de ajustes, no un valor
    .hint = escriba { $heading } en una línea aparte, con sus ajustes en las líneas siguientes
toml-table-for-value = aquí se necesita un valor, y esto es una tabla
    .hint = escriba `ajuste = valor` en una sola línea

key-set-twice = { $name } se define dos veces
    .hint = quite una de las dos; no se distingue entre mayúsculas y minúsculas
key-unknown = { $is_at_top ->
        [yes] no se reconoce el ajuste { $typed }
       *[no] no se reconoce el ajuste { $typed } en { $table }
    }
    .hint = { $advice }
key-near = ¿quiso decir `{ $name }`?
key-near-table = ¿quiso decir la tabla { $table }?
key-goes-at-top = { $is_exact ->
        [yes] `{ $name }` va al principio del archivo, antes de cualquier `[tabla]`
       *[no] { key-near } Va al principio del archivo, antes de cualquier `[tabla]`
    }
key-goes-under = { $is_exact ->
        [yes] `{ $name }` va debajo de { $table }
       *[no] { key-near } Va debajo de { $table }
    }
key-of-entry = una entrada de { $table } no se puede definir ajuste por ajuste
    .hint = escríbala en el archivo de ajustes
key-not-of-a-week = { $name } es igual para todas las semanas, así que no puede ir en una entrada de { TABLE("week") }
    .hint = ponga ese ajuste antes de la primera entrada de { TABLE("week") }, o quítelo

value-is-list = aquí se necesita un solo valor, y esto es una lista
    .hint = quite los corchetes
value-out-of-range = aquí no se admite { $typed }
    .hint = indique un número entero de { $least } a { $most }
value-not-a-seed = { $typed } no es una semilla
    .hint = indique un número entero de { $least } a { NUMBER($most, useGrouping: "false") }
value-not-a-choice = { $typed } no es una de las opciones
    .hint = elija entre { $choices }
value-not-a-length = { $typed } no es una longitud con su unidad
    .hint = escríbala así: "50mm", "4.5 cm" o "2in"
value-not-a-level = { $typed } no es un nivel
    .hint = indique un número de jugadas de 1 a { $most }, "last-3" o más para mezclar solo las últimas fichas, o
        "random" para cualquier tablero con solución

side-disagrees = el valor de { $key } es { $stated }, pero el tablero indicado tiene { $size }
    .hint = no indique { $key }, porque se deduce del tablero
target-spells-shapes = estas etiquetas se imprimen como palabras; para que se dibujen, elija figuras en
    { SETTING("labels") }
target-all-alike = todas las fichas son { $label }, así que ninguna jugada cambiaría nada
    .hint = use al menos dos etiquetas distintas
target-repeats = la meta repite { $repeats }; las fichas iguales son intercambiables
target-repeat = { $label } en { $cards } fichas
starter-solved = este tablero de inicio ya está resuelto: es igual que la meta
    .hint = mueva algunas fichas, o no indique el inicio
top-row-made = la fila de arriba de este tablero ya está hecha, y lo elegido en { SETTING("task") } no pide más
    .hint = mueva una ficha de la fila de arriba, o elija otra opción en { SETTING("task") }
moves-cancel = estas jugadas no cambian nada, así que el tablero ya está resuelto
    .hint = indique jugadas que no se anulen entre sí
example-too-long = el ejemplo resuelto tiene { $moves } jugadas
    .hint = use { $most } como máximo
example-idle-move = la jugada { $step }, { $name }, no cambia nada, porque todas las fichas de su línea son iguales
    .hint = elija otras jugadas, o no use { SETTING("example") }
own-puzzle-empty = esta entrada de { TABLE("puzzle") } no tiene tablero
    .hint = añádale `starter` o `shifts`
own-puzzle-two-boards = las jugadas de `shifts` dan { $board }, que no es el tablero de `starter`
    .hint = deje solo uno de los dos; para indicar jugadas que resuelvan el inicio, use `solution`
own-puzzle-unsolved = el camino de `solution` no resuelve el inicio: termina en `{ $board }`
    .hint = corríjalo, o quite `solution` para que se busque una solución
