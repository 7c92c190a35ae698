### Spanish, model-translated from en.ftl, whose comments explain the file.
### No Spanish speaker has read it; have one do so before classroom use.

## Moves

row = F
column = C
left = izquierda
right = derecha
up = arriba
down = abajo
comma = ,

typed-row = fila
typed-column = columna
typed-left = a la izquierda, hacia la izquierda, izquierdo, izq, izda, i
typed-right = a la derecha, hacia la derecha, derecho, der, dcha, d
typed-up = hacia arriba, para arriba, sube
typed-down = hacia abajo, para abajo, baja
typed-between = y, luego, después, jugada, movimiento, paso

shape-circle = círculo
shape-star = estrella
shape-triangle = triángulo
shape-heart = corazón
shape-diamond = rombo
shape-moon = luna
shape-flower = flor
shape-umbrella = paraguas
shape-boat = barco
shape-plus = cruz

## Words on many pages

title = Filas y columnas que giran
starter = Inicio
target = Meta
start = Inicio
name = Nombre
date = Fecha
puzzle-number = Reto { $number }
number-short = N.º { $number }
sheet-number = Hoja { $number }
week = Semana { $number }
goal = ¿Puedes hacerlo en { $count } { $count ->
        [one] jugada?
       *[other] jugadas?
    }
goal-fewest = Con menos no se puede.

## The move log

log-number = N.º
log-move = Tu jugada
log-move-short = Jugada
log-moves = Tus jugadas
log-board = Tablero tras la jugada
log-start = { starter }
log-checked-by = Comprobado por

## The rules of the kit

rules = Reglas
rules-aim = <b>Haz que el inicio quede igual que la meta.</b> Para ello, desliza filas y columnas enteras.
    Juega tú solo o en un equipo de hasta cuatro.
rules-matching = Las fichas iguales valen unas por otras.
rules-move-heading = Cómo se mueve
rules-move = Desliza una fila entera una casilla a la izquierda o a la derecha. O desliza una columna entera una casilla
    arriba o abajo. <b>La ficha que sale por un lado entra por el otro.</b>
rules-not-allowed = No vale cambiar una ficha por otra, ni poner una fila o una columna al revés. Levanta una ficha solo
    para llevarla al otro lado.
rules-names = <b>{ row }</b> es fila, y { row }1 es la de arriba. <b>{ column }</b> es columna, y { column }1 es la de
    la izquierda.
rules-example-heading = Un ejemplo
rules-example-row = <b>{ $move }:</b> se desliza la fila gris y la ficha <b>{ $card }</b> pasa al otro lado.
rules-example-column = <b>{ $move }:</b> se desliza la columna gris y la ficha <b>{ $card }</b> pasa al otro lado.
rules-example-shape = <b>{ $move }:</b> las fichas grises se deslizan, y la enmarcada (<b>{ $card }</b>) pasa al otro
    extremo.
rules-example-end = ¡Ya es la meta!
rules-play-heading = Cómo se juega
rules-set-up = <b>Prepara.</b> Coloca las fichas igual que en el inicio. Deja la meta a la vista de todos.
rules-record = { $log ->
        [none] <b>Mueve.</b> Haz una jugada y dila en voz alta. Sigue desde ahí.
       *[other] <b>Mueve y anota.</b> Haz una jugada. { $log ->
               *[table] Anótala en tu hoja, y escribe dónde están ahora todas las fichas.
                [grids] En tu hoja, rodea su fila o columna y su flecha. Escribe dónde están ahora todas las fichas.
                [moves] Anótala en tu hoja.
            } Sigue desde ahí.
    }
rules-turns = <b>Por turnos.</b> Uno mueve y otro anota. Después se cambia. ¡No es una carrera!
rules-check = <b>Comprueba.</b> ¿Llegaste a la meta? Coloca otra vez el inicio y repite las jugadas que anotaste.
    ¿Sale bien?
rules-stop = <b>Termina</b> cuando salga bien, o después de { $count ->
        [15] quince jugadas.
        [one] { $count } jugada.
       *[other] { $count } jugadas.
    }

## The same steps where there is no log, and nothing is written

rules-turns-no-log = <b>Por turnos.</b> Uno mueve y otro mira. Después se cambia. ¡No es una carrera!
rules-check-no-log = <b>Comprueba.</b> ¿Está cada ficha en el mismo sitio que en la meta?
rules-stop-no-log = <b>Termina</b> cuando sea así. Si te atascas, coloca otra vez el inicio.

## The other pages of the kit

mat = Tapete
mat-help = Pon las fichas en las casillas. Desliza una fila o una columna una casilla, hacia donde señala una flecha.
    <b>La ficha que sale entra por el otro lado.</b>
mat-example = Por ejemplo
edge-labels = Rótulos
edge-labels-help = Recórtalos. Pon uno a cada lado de cada fila y de cada columna, con la flecha hacia fuera.
    La ficha que sale entra por el otro lado.
target-help = Así deben quedar las fichas. Deja esta hoja a la vista de todos.
cards = Fichas
cards-help = Recorta por las líneas de rayas. Pide ayuda si la necesitas. La raya corta de cada ficha va abajo.
cards-lesson = Guarda estas fichas para la lección: { $cards }.
cards-sets = Las fichas con la misma letra pequeña van juntas.
ruler = Mide 50 mm si se imprime al 100 %
kit-starter = Primer reto
kit-warm-up = Ensayo
kit-warm-up-help = <b>Es el ejemplo de las reglas.</b> Prueba tú sus jugadas.
kit-practice = Reto de práctica { $number }
kit-players = Equipo
kit-puzzle-help = Coloca las fichas igual que en el inicio. { $log ->
       *[table] Anota cada jugada y cómo quedan las fichas.
        [grids] En cada jugada, rodea una fila o columna y una flecha. Escribe cómo quedan las fichas.
        [moves] Anota cada jugada que hagas.
        [none] Desliza filas y columnas hasta llegar a la meta.
    }

## Worksheets

sheet-aim = <b>Haz que el inicio quede igual que la meta.</b> Desliza una fila ({ row }) o una columna ({ column }) una
    casilla. La ficha que sale entra por el otro lado.
sheet-help = { $log ->
        [none] Usa las jugadas que necesites. Si te atascas, empieza de nuevo.
       *[other] { $log ->
               *[table] Anota cada jugada (<b>{ $move }</b>) y cómo quedan las fichas.
                [grids] En cada jugada, rodea una fila o columna y una flecha. Escribe cómo quedan las fichas.
                [moves] Anota cada jugada así: <b>{ $move }</b>.
            } Tienes hasta { $count ->
                [one] { $count } jugada.
               *[other] { $count } jugadas.
            } Para comprobar, repítelo todo desde el inicio.
    }
sheet-example = Ejemplo

## Slips

slips = Retos
slips-cut = Recorta por las líneas de rayas.
slips-stack = Corta todo el montón a la vez. Pon cada montoncito sobre el siguiente.
slips-help = Desliza filas ({ row }) y columnas ({ column }) una casilla hasta llegar a la meta. La ficha que sale entra
    por el otro lado. Anota así: <b>{ $move }</b>.
slips-help-no-log = Desliza filas ({ row }) y columnas ({ column }) una casilla hasta llegar a la meta. La ficha que
    sale entra por el otro lado.
slips-help-short = Desliza filas y columnas. Anota así: <b>{ $move }</b>.

## Ladders: several puzzles on one sheet

ladder-aim = <b>Deja cada tablero igual que la meta.</b> Desliza una fila ({ row }) o una columna ({ column }) una
    casilla. La ficha que sale entra por el otro lado.
ladder-help = Empieza por arriba. { $log ->
       *[table] Anota así: <b>{ $move }</b>.
        [grids] Rodea cada jugada y escribe cómo quedan las fichas.
        [none] { "" }
    }

## The booklet

booklet-title = Mis retos de deslizar
booklet-tagline = ¿Puedes llevar cada ficha a casa?
booklet-owner = Este cuaderno es de
booklet-contents = { $count } { $count ->
        [one] reto, con la solución al final
       *[other] retos, con las soluciones al final
    }
booklet-aim = <b>Haz que cada inicio quede igual que la meta.</b>
booklet-cards = Copia la meta en { $count } papelitos, que serán tus fichas.
booklet-cut-cards = Recorta las fichas de este cuaderno y colócalas como en el inicio.
booklet-goals = Anota tus jugadas así: <b>{ $move }</b>. Cada reto dice cuántas bastan, pero también vale un camino más
    largo.
booklet-goals-no-log = Cada reto dice cuántas jugadas bastan, pero también vale un camino más largo.
booklet-spare = Para hacer pruebas
booklet-hints = { $hint ->
       *[1] Primeras pistas
        [2] Segundas pistas
    }
booklet-hints-help = { $hint ->
       *[1] ¿Te has atascado? Lee solo la línea con el número de tu reto.
        [2] ¿Aún no sale? Estas pistas revelan la primera jugada.
    }
booklet-answers = Soluciones
booklet-answers-help = Cualquier otro camino hasta la meta también vale.

## Slides

slides-aim = Desliza filas y columnas hasta que las fichas queden así.
slides-rule = Desliza una fila ({ row }) o una columna ({ column }) entera una casilla. <b>La ficha que sale entra por
    el otro lado.</b>
slides-before = Antes
slides-after = Después
slides-move = Jugada { $number }: { $move }
slides-shorter = un camino más corto
slides-solved = ¡Ya es la meta!

simple-title = Desliza las fichas
simple-rule = Desliza. Sale por un lado y entra por el otro.
simple-aim = Déjalo como el pequeño.

## Tasks

task-aim = { $task ->
       *[follow] <b>Sigue las jugadas.</b> Parte del inicio. Haz cada jugada y rellena el tablero que tiene debajo.
        [name] <b>Escribe las jugadas.</b> Una jugada lleva de cada tablero al siguiente. Anótala encima del nuevo, así:
            <b>{ $move }</b>.
        [slip] <b>Busca el error.</b> Comprueba cada jugada desde el inicio. Un tablero no corresponde a su jugada.
            Rodéalo.
        [top-row] <b>Deja la fila de arriba igual que en la meta.</b> Las demás fichas no importan.
    }
task-short = { $task ->
       *[follow] Rellena los tableros.
        [name] Escribe las jugadas.
        [slip] Busca el error.
        [top-row] Haz la fila de arriba.
    }
task-rule = Una jugada desliza una fila ({ row }) o una columna ({ column }) una casilla. La ficha que sale entra por el
    otro lado.
task-slip-cause = ¿Qué salió mal?

## How to solve it

method = Cómo se resuelve
method-aim = <b>Lleva las fichas a casa una a una,</b> en orden: { $order }, etc. Su <b>casa</b> es su sitio en la meta.
    En cuanto una esté allí, pasa a la siguiente.
method-matching = Si hay fichas iguales, usa una que no esté lista.
method-marks = En los dibujos, la ficha que viaja va resaltada. Las listas van en gris, y marcadas si están en casa.
method-stage = { $stage ->
       *[top] Haz la fila de arriba
        [middle] { $middle ->
            [1] Haz la fila del medio
           *[other] Haz cada fila del medio
        }
        [bottom] Haz la fila de abajo
    }
method-along = { $named ->
        [yes] Si es la ficha { $first }, desliza la fila hasta su casa.
       *[no] Si su casa es la primera de la fila, desliza la fila hasta allí.
    }
method-rule = { $rule ->
       *[top-out] <b>¿En la fila de arriba, pero no en casa?</b> { method-along } Si es otra, baja su columna.
        [top] <b>¿Está más abajo?</b> Desliza su <b>fila</b> hasta dejarla bajo su casa. Desliza esa <b>columna</b> para
            llevarla a casa.
        [middle-out] <b>¿En su fila, pero no en casa?</b> { method-along } Si es otra, sácala: baja su columna, desliza
            su nueva fila a la derecha y sube esa columna.
        [middle-aside] <b>¿Está debajo de su casa?</b> Apártala: desliza su fila a la derecha.
        [middle] <b>¿Debajo, a un lado? Baja</b> la columna de su casa{ $middle ->
            [1] { " " }una vez.
           *[other] , hasta que la casa quede a la altura de la ficha.
        } <b>Métela</b> en ella con su fila. <b>Sube</b> la columna.
        [bottom] Desliza la fila hasta que la ficha { $first } esté en casa.
        [bottom-others] <b>Con cada ficha siguiente, menos las dos últimas:</b> fíjate en la intrusa que ocupa su casa.
            Baja su propia columna, y usa siempre esa columna. Desliza la fila hasta que la intrusa entre en la columna.
            Sube la columna. Desliza la fila hasta que entre otra ficha pendiente. Baja la columna. Desliza la fila
            hasta que la ficha { $first } esté en casa. Sube la columna.
        [last-two] <b>¿Las dos últimas están intercambiadas?</b> Copia estas jugadas.
    }
method-first = Si la primera ficha de una fila ya está en esa fila, solo desliza la fila.
method-bring = Lleva la ficha { $card } a casa
method-reason = { $reason ->
       *[along] En esta fila aún no hay nada listo: <b>solo deslízala</b> para llevar la ficha { $card } a casa.
        [drop] Deslizar la fila de arriba movería las fichas listas. Primero <b>saca de ahí la ficha { $card }</b>.
        [across] <b>Desliza su fila</b> para llevar la ficha { $card } a la columna de su casa.
        [lift] <b>Desliza esa columna</b> para llevar la ficha { $card } a casa. No tiene ninguna ficha lista.
        [out-down] Deslizar su fila movería las fichas listas. Primero <b>saca de ahí la ficha { $card }</b>.
        [out-aside] <b>Aparta la ficha { $card },</b> para que la columna vuelva sin ella.
        [out-up] <b>Vuelve a subir la columna.</b> Las fichas listas están otra vez en casa, y la ficha { $card } queda
            fuera.
        [aside] En esta columna, la ficha { $card } se movería junto con su casa. Por eso primero <b>se aparta</b>.
        [open] <b>Baja la columna de su casa.</b> La casa baja a buscar a la ficha { $card }.
        [enter] <b>Desliza la ficha { $card } hasta la columna.</b> Esta fila no tiene ninguna ficha lista.
        [close] <b>Vuelve a subir la columna.</b> La ficha { $card } llega a casa, y las fichas listas vuelven a la
            suya.
        [place] <b>Saca la ficha { $card } de la fila</b> y vuelve a meterla junto a las fichas listas.
        [mend] La columna se ha mezclado. <b>Arréglala</b> con una ficha que no esté lista, y devuelve la fila.
        [swap] <b>Todas estas jugadas juntas</b> intercambian las dos últimas fichas, y dejan las demás como estaban.
    }

## The lesson's questions

lesson = Lección: el ciclo en L
lesson-heading = Mover solo unas pocas fichas
lesson-opening-heading = Intercambia dos fichas
lesson-opening = Coloca nueve fichas en orden, en tres filas de tres. Desliza filas y columnas enteras e intenta formar
    este tablero. Solo <b>{ $first }</b> y <b>{ $second }</b> han cambiado de sitio.
lesson-opening-ask = Dibuja tus mejores intentos. ¿Cuánto te acercaste? ¿Crees que se puede?
lesson-edges-heading = Los bordes opuestos se tocan
lesson-wallpaper = Imagina el tablero repetido en todas direcciones, como un papel pintado. Solo ves lo que cae en la
    ventana.
lesson-target = Desde ahora, esa es tu <b>meta</b>.
lesson-edges-ask = ¿Qué fichas tocan a <b>{ $corner }</b>? ¿Cuál queda más lejos? ¿A cuántas filas y columnas está?
lesson-cycle-heading = Tres fichas y ninguna más
lesson-cycle-ask = Parte de la meta. Busca cuatro jugadas que den este tablero, donde solo cambian las tres fichas
    recuadradas. Pista: lo que deslizas se puede devolver más tarde.
exercise-moves = Jugadas
exercise-opposite-heading = El giro contrario
exercise-opposite = ¿Giraron tus tres fichas como las agujas del reloj o al revés? Parte otra vez de la meta. Busca
    cuatro jugadas que las giren en el otro sentido y den este tablero.
exercise-three-heading = En otro lugar del tablero
exercise-three = Parte de la meta. Lleva <b>{ $first }</b> al sitio de <b>{ $second }</b>, <b>{ $second }</b> al de
    <b>{ $third }</b> y <b>{ $third }</b> al de <b>{ $first }</b>, con las demás en su sitio.
lesson-stretched-heading = Una L estirada
lesson-stretched-ask = Estas tres fichas forman una L con un brazo más largo. ¿Sabes formar también este tablero desde
    la meta?
lesson-recipe-ask = Las jugadas que giran así tres fichas se llaman <b>ciclo en L</b>. Escribe una receta que sirva en
    cualquier lugar de cualquier tablero.
exercise-swap-heading = Intercambia dos fichas y nada más
exercise-swap-grid = Usa ahora doce fichas, en tres filas de cuatro. Su meta son los números del 1 al 12 en orden.
exercise-swap = En el tablero (a), solo <b>{ $first }</b> y <b>{ $second }</b> han cambiado de sitio.
    Resuélvelo por etapas. Un ciclo en L lleva a (b) y otro a (c). Desde ahí, desliza la línea de { $length } que
    contiene ambas { $length ->
        [2] fichas.
       *[other] fichas y termina con ciclos en L.
    }
exercise-stage = { $stage ->
       *[1] De (a) a (b)
        [2] De (b) a (c)
        [3] De (c) a la meta
    }
exercise-swap-any = ¿Podrías intercambiar dos fichas cualesquiera en este tablero? ¿Cómo?
exercise-impossible-heading = Contar intercambios
exercise-count = Imagina que pudieras levantar dos fichas e intercambiarlas. ¿Cuántos intercambios harían lo mismo que
    deslizar una línea de tres? ¿Y una de cuatro? ¿Y un ciclo en L? Prueba de varias formas. ¿Qué observas?
exercise-impossible-grid = Estos tableros tienen tres filas y tres columnas, y su meta son los números del 1 al 9
    en orden.
exercise-impossible = Cuenta los intercambios que ordenarían cada tablero. Uno de ellos nunca se resuelve con jugadas.
    ¿Cuál y por qué?
exercise-return = Vuelve a la pregunta 1. ¿Se puede hacer? ¿Qué cambiaba en la pregunta 6?

## The lesson's last page

lesson-summary-heading = Lo que descubrimos
lesson-neighbours = Al deslizar una línea, una ficha sale de la ventana y su copia entra por el otro lado. Por eso
    <b>{ $corner }</b> y <b>{ $across }</b> son vecinas, igual que <b>{ $corner }</b> y <b>{ $below }</b>.
lesson-reach = Dos fichas nunca distan más de { $rows } { $rows ->
        [one] fila
       *[other] filas
    } y { $columns } { $columns ->
        [one] columna.
       *[other] columnas.
    }
lesson-recipe-heading = El ciclo en L
lesson-recipe = La receta sirve en cualquier tablero: <b>desliza una línea, desliza otra que la cruce, devuelve la
    primera y devuelve la segunda.</b>
lesson-cycle-result = Todas vuelven a su sitio salvo <b>{ $first }</b>, <b>{ $second }</b> y <b>{ $third }</b>. Forman
    una L y han girado al revés que el reloj. Si empiezas por la otra línea, giran como el reloj.
lesson-stretched-how = Si deslizas una línea dos veces y la devuelves dos veces, ese brazo de la L se estira. Así
    puedes girar tres fichas cualesquiera que formen una L, por largos que sean sus brazos.
lesson-parity-heading = ¿Todos los tableros tienen solución?
lesson-parity-swaps = Cualquier tablero se podría ordenar intercambiando fichas de dos en dos. Lo hagas como lo hagas,
    el número de intercambios que pide un tablero es siempre par o siempre impar. Un ciclo en L equivale a dos
    intercambios, y con ciclos en L se resuelve todo tablero par.
lesson-parity-odd-grid = Deslizar tres fichas equivale a dos intercambios, así que nunca convierte un tablero impar en
    uno par. <b>La mitad de los tableros de 3 por 3 no tiene solución</b>, entre ellos el que solo tiene dos fichas
    cambiadas.
lesson-parity-even-grid = Deslizar cuatro fichas equivale a tres intercambios. Una jugada así convierte un tablero
    impar en par, y los ciclos en L lo terminan. <b>Todo tablero de 3 por 4 tiene solución</b>, igual que cualquiera
    con un lado par.

## The host's key

key = Soluciones
key-title = Soluciones: { $title }
key-footer = Soluciones, uso privado
key-private = Privado: que no lo vean los jugadores.
key-seed = Semilla
key-grid = { $rows } filas por { $columns } columnas
key-help = Vale cualquier camino que, al repetirlo, llegue a la meta; muchos retos tienen varios igual de cortos.
    Si la clave de una hoja no coincide con la de aquí, es de otra tirada.
key-number = N.º
key-first = Primero
key-sheet = Hoja
key-mark = Clave
key-group = Grupo
key-moves = Jugadas
key-solution = Solución
key-or = o
key-one-of = (uno de { $count })
key-solutions = Paso a paso
key-pictures = Cada tablero se muestra tras la jugada que lleva debajo, con la ficha que da la vuelta resaltada.
key-mixing-heading = No son soluciones: así se mezcló cada inicio
key-made-by = Sale de la meta con
key-own-route = Tu camino es más largo, de { $count } jugadas: { $moves }
key-shortest = Solución más corta, { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }: <b>{ $moves }</b>
key-solved = Resuelto en { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }: <b>{ $moves }</b>
key-method = Con el método, { $count } { $count ->
        [one] jugada.
       *[other] jugadas.
    }
key-method-step = <b>Lleva la ficha { $card } a casa:</b> { $moves }.
key-method-too-long = <b>No cabe en el registro,</b> que llega hasta { $rows }.
key-shorter = Un camino más corto: { $moves }.
key-task = { $task ->
       *[follow] Cada reto tiene una sola respuesta correcta: el tablero tras cada jugada.
        [name] Cada reto tiene una sola respuesta correcta: la jugada que da cada tablero.
        [slip] Cada reto tiene un solo error. Los tableros siguientes continúan bien a partir del equivocado.
        [top-row] Vale cualquier camino que forme la fila de arriba de la meta, estén donde estén las demás fichas.
    } Si la clave de una hoja no coincide con la de aquí, es de otra tirada.
key-last-board = Último tablero: { $board }
key-slip-written = Lo escrito
key-slip = <b>Jugada { $number }.</b> { $kind ->
       *[direction] Se hizo en sentido contrario: el tablero muestra { $shown }.
        [line] Se movió otra línea: el tablero muestra { $shown }.
        [no-move] No se movió nada.
        [too-far] La línea avanzó dos casillas.
        [swap] Hay dos fichas intercambiadas: { $one } y { $other }.
    }

## The page for the teacher

guide = Para el docente
guide-heading = { $topic ->
       *[name] Nombrar jugadas
        [follow] Seguir jugadas
        [slip] Encontrar un error
        [top-row] La fila de arriba
        [last] Las últimas fichas
        [whole] Tableros completos
        [shortest] El camino más corto
    }
guide-aim = <b>Objetivo.</b> { $topic ->
       *[name] Decir qué fila o columna se movió y hacia dónde, y escribirlo como jugada.
        [follow] Hacer una jugada escrita y anotar todo el tablero que resulta.
        [slip] Comprobar un registro repitiendo sus jugadas, y explicar dónde falla.
        [top-row] Llevar a casa una ficha tras otra, sin perder las que ya están listas.
        [last] Aprender el método desde el final. Solo se mezclan las últimas fichas, y cada nivel añade una.
        [whole] Resolver cualquier tablero con el método y explicar el camino para que otra persona pueda seguirlo.
        [shortest] Resolver un tablero y buscar después un camino con menos jugadas.
    }
guide-show = <b>Demostración.</b> { $topic ->
       *[name] Haz una jugada con fichas grandes y pregunta qué cambió. Nombra primero la línea y después el sentido.
        [follow] Lee una jugada en voz alta y hazla con fichas. Copia las filas que no cambiaron y después las fichas
            que se movieron.
        [slip] Repite un registro con fichas, jugada a jugada. Equivócate a propósito y deja que la clase te pare.
        [top-row] Lleva a casa la primera ficha y luego la segunda: primero su fila y después su columna. Muestra luego
            una ficha que esté en la fila de arriba, pero fuera de su sitio.
        [last] Empieza por la fila de abajo. Luego muestra cómo entra una ficha en la fila de encima: baja la columna de
            su casa, entra la ficha, sube la columna.
        [whole] Resuelve un tablero en voz alta. Antes de cada paso, di qué ficha toca y señala su casa.
        [shortest] Mezcla la meta con dos jugadas y deshazlas en orden inverso. Luego resuelve el mismo tablero con el
            método y cuenta las jugadas de ambos caminos.
    }
guide-look-for = <b>Observa</b> { $topic ->
       *[name] si localizan las fichas que no se movieron y siguen una ficha para saber el sentido.
        [follow] si hacen cada jugada sobre el último tablero y escriben cada ficha una sola vez.
        [slip] si comparan cada tablero con el anterior y, además de rodear, dan una razón.
        [top-row] si dicen qué ficha toca y dejan quieta la fila de arriba cuando ya tiene una ficha lista.
        [last] si dejan que una ficha lista salga de casa un momento y saben decir cómo volverá.
        [whole] si toman las fichas en orden, acaban cada paso antes del siguiente y pueden repetir el camino.
        [shortest] si hay jugadas que ayudan a dos fichas a la vez, y si comprueban el camino antes de contarlo.
    }
guide-slips = <b>Errores frecuentes.</b> { $topic ->
       *[name] Confundir filas y columnas. Deducir el sentido de la ficha que dio la vuelta, que parece ir al revés.
        [follow] Volver al inicio en cada jugada. Perder la ficha que sale, o intercambiar dos fichas.
        [slip] Dar por malos todos los tableros que siguen al error. Comprobar solo la línea que debía moverse.
        [top-row] Deslizar la fila de arriba para colocar una ficha, lo que mueve las demás. Deslizar una columna que
            tiene una ficha lista.
        [last] Dejar la columna bajada. Olvidar apartar la ficha cuando está debajo de su casa.
        [whole] Saltarse una ficha difícil. Olvidar qué ficha toca.
        [shortest] Deshacer las jugadas en el orden en que se hicieron. Rechazar toda jugada que saque una ficha de
            casa.
    }
guide-help = <b>Para ayudar,</b> { $topic ->
       *[name] pide que sombreen las fichas que cambiaron y que prueben su jugada con fichas de verdad.
        [follow] deja que muevan fichas de verdad antes de escribir, o que escriba un compañero.
        [slip] tapa todos los tableros menos dos y pide que hagan esa jugada con fichas.
        [top-row] pon un botón sobre la ficha que toca y pide al principio solo dos fichas.
        [last] retrocede un nivel y di con ellos las tres jugadas: baja, entra, sube.
        [whole] pregunta «¿Qué ficha toca? ¿Dónde está su casa?» antes de dar una jugada.
        [shortest] di cuántas jugadas hacen falta o qué línea se mueve primero. Un camino más largo también vale.
    }
guide-stretch = <b>Para ampliar,</b> { $topic ->
       *[name] pide las jugadas que llevan de vuelta al inicio. ¿Cuántas jugadas distintas tiene este tablero?
        [follow] pregunta, antes de empezar, dónde acabará una ficha. ¿Importa el orden de dos jugadas?
        [slip] pide que escriban un registro con un error, para que lo encuentre un compañero.
        [top-row] pide la misma fila con menos jugadas, o la primera columna.
        [last] pregunta por qué las fichas listas siempre vuelven y qué fichas cambian con las tres jugadas.
        [whole] pregunta cuáles de sus jugadas sobran, o prueba con un tablero mayor.
        [shortest] pregunta cómo podrían asegurarse de que no hay un camino más corto.
    }
guide-mathematics = <b>Las matemáticas.</b> { $topic ->
       *[name] Posición y sentido: filas, columnas y una notación para un movimiento.
        [follow] Seguir una secuencia de instrucciones y anotar cada resultado en una tabla.
        [slip] Comprobar un resultado paso a paso y dar una razón.
        [top-row] Dividir un problema en pasos más pequeños y planear un movimiento en dos direcciones.
        [last] Operaciones inversas: hacer algo y deshacerlo cuando ya ha servido.
        [whole] Seguir un algoritmo y elegir cuál de sus casos se aplica.
        [shortest] Razonar hacia atrás, probar casos en orden y comparar soluciones.
    }
guide-untried = Son sugerencias y no se han probado con niños. Una sesión no mide la capacidad.

## The notes for the host

notes-heading = Notas para quien dirige
notes-players = De una a cuatro personas colaboran de 15 a 25 minutos, con las { $cards } fichas, la cuadrícula y un
    registro de jugadas. La rapidez no puntúa.
notes-players-no-log = De una a cuatro personas colaboran de 15 a 25 minutos, con las { $cards } fichas y la
    cuadrícula. La rapidez no puntúa.
notes-print = Imprime al 100 % (tamaño real); las fichas se recortan con la ayuda adecuada. Los tableros y las fichas
    también se pueden copiar a mano en papel usado.
notes-easier = Resulta más fácil con fichas grandes, anotando cada tablero en { $rows ->
        [3] tres
       *[other] { $rows }
    } líneas o con una persona adulta que escriba.
notes-easier-no-log = Resulta más fácil con fichas grandes, o si una persona adulta las mueve según le digan.
notes-moves = Cada jugada parte del tablero que dejó la anterior. Una línea nunca se invierte y dos fichas nunca se
    intercambian sin más: levantar una solo sirve para completar una jugada. No valen las reglas de los juegos con hueco
    o con volteos.
notes-practice = Un reto es la meta tras unos deslizamientos que se guardan en secreto. Se resuelve
    deshaciéndolos en orden y sentido inversos.
notes-example = El ejemplo resuelto lleva { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }. Eso no significa que todos los retos sean así.
notes-look-for = Observa tres cosas: nombrar una jugada válida, anotar el nuevo tablero y explicar la comprobación.
notes-look-for-no-log = Observa tres cosas: nombrar una jugada válida, hacerla y explicar la comprobación.
notes-ability = Una sesión no mide la capacidad, y estas soluciones son solo un modelo.
notes-matching = Las fichas iguales son intercambiables: vale cualquier camino que deje el tablero igual que la meta.
notes-simple-set-up = Pon cada ficha sobre su igual en el tablero grande, con la rayita abajo. Hay que dejar las fichas
    como en el tablero pequeño.
notes-simple-rule = Muestra primero una jugada: desliza una fila o columna entera un lugar hacia una flecha y lleva la
    ficha que sale hasta el hueco. Dos fichas nunca se intercambian sin más.
notes-simple-help = No es un examen ni una carrera. Para empezar de nuevo, vuelve a colocar las fichas sobre la
    hoja. Para ayudar, señala la flecha de la primera jugada de la solución. Termina mientras aún sea divertido.
notes-simple-cards = Un kit sencillo con los mismos ajustes trae fichas a la medida de estas hojas.

## The lesson's plan and answers

answers = Plan de la lección y respuestas
answers-plan = Un taller de 90 minutos, para parejas que conocen las jugadas y tienen fichas o papelitos. Reparte las
    hojas de una en una y guarda «{ lesson-summary-heading }» para el final. Deja que prueben antes de ayudar.
answers-scraps = Algunas preguntas usan otro tablero: cada pareja necesita papelitos numerados del 1 al { $count }.
answers-cards = Algunas preguntas usan otro tablero. El kit trae sus fichas numeradas.
answer-minutes = { $count } minutos
answer-opening = No se puede, pero no lo digas todavía. Todo tablero mezclado que consigan tendrá al menos tres fichas
    fuera de sitio. Recoge sus conjeturas para retomarlas en la pregunta 7.
prompt-opening = <b>Pregunta:</b> Al arreglar una ficha, ¿qué pasa con las demás? ¿Es difícil o imposible? ¿Cómo
    podríamos saberlo?
answer-edges = <b>{ $corner }</b> toca las fichas de al lado y de debajo y, a través de los bordes, <b>{ $across }</b>
    y <b>{ $below }</b>. Lo más lejano: <b>{ $farthest }</b>.
prompt-edges = <b>Pregunta:</b> ¿Se llega antes por el otro lado? ¿En qué se distingue una esquina del centro?
answer-cycle = Usa la columna y la fila que se cruzan en la esquina de la L: <b>{ $moves }</b>.
prompt-cycle = <b>Pregunta:</b> ¿En qué dos líneas están las tres fichas? Tras deslizar las dos, ¿cómo vuelven las
    demás a su sitio?
answer-opposite = Giraron al revés que el reloj. Para el otro sentido, empieza por la fila: <b>{ $moves }</b>.
prompt-opposite = <b>Pregunta:</b> ¿Cómo desharías tus cuatro jugadas? ¿Y si las hicieras dos veces?
answer-three = La misma idea en otra esquina: <b>{ $moves }</b>.
answer-stretched = Para la L estirada, desliza una línea dos veces y devuélvela dos veces: <b>{ $moves }</b>.
answer-stretched-short = Con tres fichas, dos deslizamientos equivalen a uno en sentido contrario, así que también
    bastan cuatro jugadas.
prompt-three = <b>Pregunta:</b> ¿Dónde está la esquina de la L? ¿Qué ficha llevas primero hasta ella? ¿Puede otra
    pareja seguir tu receta?
answer-leg-cycle = Un ciclo en L: <b>{ $moves }</b>.
answer-leg-slide = Un deslizamiento de la línea par: <b>{ $moves }</b>.
answer-swap-any = Se pueden intercambiar dos fichas cualesquiera: júntalas con unas jugadas en una línea par,
    intercámbialas como en (c) y deshaz esas jugadas.
prompt-swap = <b>Pregunta:</b> ¿Qué tres fichas cambian entre (a) y (b)? ¿Se podría terminar (c) solo con ciclos en L?
prompt-borrow = Si las fichas mal colocadas no forman una L, ¿puedes tomar prestada otra y devolverla?
answer-count = Una línea de tres pide dos intercambios, una de cuatro pide tres y un ciclo en L pide dos. De otras
    formas salen más, pero siempre un número par más.
answer-swap = { $first } con { $second }
answer-solvable = <b>{ $board } tiene solución.</b> Pide { $count } intercambios de dos fichas: { $swaps }.
    Es par, y <b>{ $moves }</b> lo resuelve.
answer-impossible = <b>{ $board } es imposible.</b> Pide { $count } intercambios de dos fichas: { $swaps }. Es impar.
answer-return = La pregunta 1 pide un intercambio, que es impar, y en 3 por 3 cada jugada equivale a un número par. En
    la pregunta 6 hay una línea par, cuya jugada es impar.
prompt-impossible = <b>Pregunta:</b> ¿Puedes ordenar un mismo tablero con tres intercambios y también con cuatro? ¿Qué
    tienen en común los tableros que has formado?
answer-summary = Que cuenten lo que han descubierto antes de repartir la última hoja. Los dos razonamientos siguientes
    son para quien pregunte por qué.
proof-parity-heading = Por qué un tablero es siempre par o siempre impar
proof-parity-pairs = Lee las fichas fila tras fila, como una sola hilera, y cuenta las parejas que están en orden
    inverso. La meta no tiene ninguna. Intercambiar dos vecinas de esa hilera cambia la cuenta exactamente en uno. Dos
    fichas con k en medio se intercambian en 2k + 1 de esos pasos: k + 1 para llevar una y k para traer la otra. Así,
    cada intercambio pasa la cuenta de par a impar, o al revés. Se ordene como se ordene un tablero, el número de
    intercambios es impar justo cuando lo es su cuenta.
proof-parity-moves = Deslizar una línea de n fichas son n − 1 intercambios, que van pasando la ficha del extremo. Si
    ambos lados son impares, cada jugada es un número par de intercambios: un tablero impar sigue siéndolo y nunca
    llega a la meta. Intercambiar las dos primeras fichas empareja cada tablero impar con uno par, así que son la mitad.
proof-cycles-heading = Por qué bastan los ciclos en L
proof-cycles-order = Termina las casillas de una en una: fila a fila hasta que queden dos, y esas dos columna a
    columna, primero arriba. Toma la siguiente casilla y la ficha que le toca. Si comparten línea, la tercera casilla
    de la L es una sin terminar de una línea que la cruce. Si no, es la que está en la fila de la más baja y en la
    columna de la otra, también sin terminar. Así, un ciclo en L, girado en el sentido adecuado, lleva esa ficha a su
    sitio sin tocar lo terminado.
proof-cycles-end = Esto sirve hasta que solo quedan las dos últimas casillas. Los ciclos en L mantienen par un tablero
    par, así que esas dos no pueden estar cambiadas y el tablero queda resuelto. Si hay un lado par, un tablero impar
    pide antes un deslizamiento de una línea par.
extension-heading = Ampliación: dos intercambios a la vez
extension = Dos intercambios son un número par, así que se pueden hacer en cualquier tablero. Pide que intercambien las
    dos primeras fichas de la fila de arriba, y también las dos de debajo, sin cambiar nada más. Bastan dos ciclos en L.

## Hint slips

hints = Pistas
hints-help = Recorta por las líneas discontinuas. Da las pistas de una en una: cada una revela un poco más.
hint-heading = Pista { $hint }, { $number ->
        [0] primer reto
       *[other] reto { $number }
    }
hint-warm-up = Pista { $hint }, ensayo
hint-row = Empieza moviendo una <b>fila</b>.
hint-column = Empieza moviendo una <b>columna</b>.
hint-line = Empieza moviendo <b>{ $line }</b>.
hint-move = La primera jugada es <b>{ $move }</b>.
hint-board = Tras la primera jugada:
hints-method-help = Recorta por las líneas discontinuas. La pista 1 sirve con cualquier tablero. Si no basta, da la que
    muestra el tablero del alumno, o pídele que coloque el más parecido.
hint-card = Empieza llevando la ficha <b>{ $card }</b> a casa.
hint-next-card = Después, busca la primera ficha que no esté en casa. Es la siguiente.

## What a screen reader says for each picture

spoken-board = Tablero
spoken-row = Fila { $number }
spoken-after = Tras { $move }
spoken-marked = Fuera de su sitio: { $cards }
spoken-travelling = De camino a casa: { $card }
spoken-exercise = { $blank ->
       *[none] Jugada { $number }, { $move }
        [move] Jugada { $number }, por escribir
        [board] Jugada { $number }, { $move }, con un tablero en blanco para rellenar
    }
spoken-repeated = El tablero se repite en todas direcciones
spoken-cover = Una cuadrícula de fichas. Una se ha salido de su fila y corre hacia el otro extremo
spoken-cards = Fichas para recortar: { $cards }
spoken-mat = Una cuadrícula vacía de { $rows } filas y { $columns } columnas, con una flecha para cada jugada: { $moves }
spoken-edge-labels = Rótulos para recortar, cada uno con su flecha: { $moves }
spoken-ruler = Una regla de 50 milímetros
spoken-log-table = Un registro en blanco, numerado hasta { $count }, con espacio para cada jugada y el tablero que resulta
spoken-log-moves = Un registro en blanco, numerado hasta { $count }, con espacio para cada jugada
spoken-log-grids = Pasos en blanco, numerados hasta { $count }, cada uno con una línea y una flecha para rodear y un
    tablero para rellenar

## The report on a class. A $level is a number of moves, or `random`.

report = Informe de la clase
report-title = Informe de la clase: { $title }
report-footer = Informe de la clase, uso privado
report-help = Retos resueltos, por semana (S) y por nivel (N).
report-blank = Marque cada semana (S) en que un alumno resuelva su hoja.
report-week = S{ $number }
report-level = { $level ->
        [random] Azar
       *[other] N{ $level }
    }
report-level-last = Últ. { $count }
report-step = Siguiente paso
report-notes = Notas
report-step-for = { $step ->
       *[ready] ¿Subir de nivel?
        [help] ¿Ayuda?
    }
report-legend = ✓ es resuelto, × no resuelto, y 3/4 son tres resueltos de cuatro corregidos. Una casilla está sin
    corregir, y una raya indica que no hubo hoja. El nivel es el número de jugadas que necesita un reto.
report-legend-last = «Últ.» cuenta las últimas fichas, que son las mezcladas.
report-earlier = Los niveles cuentan también las semanas anteriores.
report-rule = La regla mira las dos últimas semanas corregidas de cada alumno, si fueron del mismo nivel. Si lo resolvió
    todo en ambas, <b>quizá pueda subir de nivel</b>. Si resolvió menos de la mitad en ambas, <b>quizá necesite
    ayuda</b>. No se cambia ningún nivel: eso lo decide usted.
report-ability = Una sesión no mide la capacidad, y esta página no clasifica a nadie.

## The same as a spreadsheet

report-left = Baja
report-yes = sí
report-week-level = Semana { $number }: nivel
report-week-solved = Semana { $number }: resueltos
report-week-marked = Semana { $number }: corregidos
report-level-solved = Nivel { $level }: resueltos
report-level-marked = Nivel { $level }: corregidos
report-step-column = Siguiente paso (una sesión no mide la capacidad)
report-ready-reason = Quizá pueda subir de nivel: todo resuelto en las dos últimas semanas corregidas
report-help-reason = Quizá necesite ayuda: menos de la mitad resuelto en cada una de las dos últimas semanas corregidas
