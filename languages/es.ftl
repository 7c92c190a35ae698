### Spanish, model-translated from en.ftl, whose comments explain the file.
### No Spanish speaker has read it; have one do so before classroom use.

## Moves

row = F
column = C
left = izquierda
right = derecha
up = arriba
down = abajo

typed-row = fila
typed-column = columna
typed-left = a la izquierda, hacia la izquierda, izquierdo, izq, izda, i
typed-right = a la derecha, hacia la derecha, derecho, der, dcha, d
typed-up = hacia arriba, para arriba, sube
typed-down = hacia abajo, para abajo, baja
typed-between = y, luego, después, jugada, movimiento, paso

## Words on many pages

title = Filas y columnas que giran
starter = Inicio
target = Meta
start = Inicio
name = Nombre
date = Fecha
puzzle-number = Reto { $number }
number-short = N.º { $number }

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
rules-example-end = ¡Ya es la meta!
rules-play-heading = Cómo se juega
rules-set-up = <b>Prepara.</b> Coloca las fichas igual que en el inicio. Deja la meta a la vista de todos.
rules-record = <b>Mueve y anota.</b> Haz una jugada. { $log ->
       *[table] Anótala en tu hoja, y escribe dónde están ahora todas las fichas.
        [grids] En tu hoja, rodea su fila o columna y su flecha. Escribe dónde están ahora todas las fichas.
        [moves] Anótala en tu hoja.
        [none] Anótala en un papel, y escribe dónde están ahora todas las fichas.
    } Sigue desde ahí.
rules-turns = <b>Por turnos.</b> Uno mueve y otro anota. Después se cambia. ¡No es una carrera!
rules-check = <b>Comprueba.</b> ¿Llegaste a la meta? Coloca otra vez el inicio y repite las jugadas que anotaste.
    ¿Sale bien?
rules-stop = <b>Termina</b> cuando salga bien, o después de { $count ->
        [15] quince jugadas.
        [one] { $count } jugada.
       *[other] { $count } jugadas.
    }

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
ruler = Mide 50 mm si se imprime al 100 %
kit-starter = Primer reto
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
       *[table] Anota cada jugada (<b>{ $move }</b>) y cómo quedan las fichas.
        [grids] En cada jugada, rodea una fila o columna y una flecha. Escribe cómo quedan las fichas.
        [moves] Anota cada jugada así: <b>{ $move }</b>.
        [none] { "" }
    } Tienes hasta { $count ->
        [one] { $count } jugada.
       *[other] { $count } jugadas.
    } Para comprobar, repítelo todo desde el inicio.
sheet-example = Ejemplo

## Slips

slips = Retos
slips-cut = Recorta por las líneas de rayas.
slips-help = Desliza filas ({ row }) y columnas ({ column }) una casilla hasta llegar a la meta. La ficha que sale entra
    por el otro lado. Anota así: <b>{ $move }</b>.
slips-help-short = Desliza filas y columnas. Anota así: <b>{ $move }</b>.

## The lesson

lesson = Lección: el ciclo en L
lesson-heading = El ciclo en L
lesson-edges-heading = Los bordes opuestos se tocan
lesson-wallpaper = Imagina el tablero repetido en todas direcciones, como un papel pintado. Solo ves lo que cae en la
    ventana.
lesson-neighbours = Al deslizar una línea, una ficha sale de la ventana y su copia entra por el otro lado. Por eso
    <b>{ $corner }</b> y <b>{ $across }</b> son vecinas, igual que <b>{ $corner }</b> y <b>{ $below }</b>.
lesson-cycle-heading = Cuatro jugadas que solo cambian tres fichas
lesson-cycle-how = Mueve una columna, mueve una fila, devuelve la columna y devuelve la fila.
lesson-cycle-result = Todas vuelven a su sitio salvo las tres recuadradas. Forman una L y han girado:
    <b>{ $first }</b> ocupa el sitio de <b>{ $second }</b>, <b>{ $second }</b> el de <b>{ $third }</b> y
    <b>{ $third }</b> el de <b>{ $first }</b>.
    Es un <b>ciclo en L</b>. Sirve en cualquier tablero, donde se crucen una fila y una columna.
lesson-stretched-heading = Una L estirada
lesson-stretched-how = Mueve una de las líneas dos veces y devuélvela dos veces. Ese brazo llega una casilla más lejos
    y giran <b>{ $first }</b>, <b>{ $second }</b> y <b>{ $third }</b>.
lesson-stretched-result = De nuevo solo cambian tres fichas. Eligiendo la esquina y el largo de cada brazo puedes girar
    tres fichas cualesquiera que formen una L.
lesson-parity-heading = ¿Todos los tableros tienen solución?
lesson-parity-swaps = Cualquier tablero se podría ordenar intercambiando fichas de dos en dos. Lo hagas como lo hagas,
    el número de intercambios que pide un tablero es siempre par o siempre impar. Un ciclo en L equivale a dos
    intercambios, y con ciclos en L se resuelve todo tablero par.
lesson-parity-lines = Deslizar una línea de cuatro fichas equivale a tres intercambios, y cualquier línea de longitud
    par equivale a un número impar. Así, una jugada convierte un tablero impar en uno par, y los ciclos en L lo
    terminan. <b>Si un lado es par, toda colocación tiene solución.</b>
lesson-even-grid = Este tablero tiene un lado par. El último ejercicio pregunta qué pasa cuando ninguno lo es.
lesson-odd-grid = En este tablero ambos lados son impares. El último ejercicio pregunta qué cambia.

## The lesson's exercises

exercises = Lección: ejercicios
exercises-heading = Ejercicios
exercise-moves = Jugadas
exercise-opposite-heading = El giro contrario
exercise-opposite = Parte de la meta. Busca cuatro jugadas que giren las mismas tres fichas al revés y den este tablero.
exercise-three-heading = Tres fichas dadas
exercise-three = Parte de la meta. Lleva <b>{ $first }</b> al sitio de <b>{ $second }</b>, <b>{ $second }</b> al de
    <b>{ $third }</b> y <b>{ $third }</b> al de <b>{ $first }</b>, con las demás en su sitio.
exercise-swap-heading = Intercambia dos fichas y nada más
exercise-swap = En el tablero (a), solo <b>{ $first }</b> y <b>{ $second }</b> han cambiado de sitio.
    Resuélvelo por etapas. Un ciclo en L lleva a (b) y otro a (c). Desde ahí, desliza la línea par que contiene
    ambas { $length ->
        [2] fichas.
       *[other] fichas y termina con ciclos en L.
    }
exercise-stage = { $stage ->
       *[1] De (a) a (b)
        [2] De (b) a (c)
        [3] De (c) a la meta
    }
exercise-impossible-heading = ¿Cuál de estos tableros es imposible?
exercise-impossible-grid = Tienen tres filas y tres columnas, y su meta son los números del 1 al 9 en orden.
exercise-impossible = Dos tienen solución. Cuenta los intercambios que ordenarían cada uno y piensa qué hace una jugada.
exercise-why = ¿Cuál y por qué?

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
key-mark = Clave
key-group = Grupo
key-moves = Jugadas
key-solution = Solución
key-solutions = Paso a paso
key-pictures = Cada tablero se muestra tras la jugada que lleva debajo, con la ficha que da la vuelta rodeada.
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

## The notes for the host

notes-heading = Notas para quien dirige
notes-players = De una a cuatro personas colaboran de 15 a 25 minutos, con las { $cards } fichas, la cuadrícula y un
    registro de jugadas. La rapidez no puntúa.
notes-print = Imprime al 100 % (tamaño real); las fichas se recortan con la ayuda adecuada. Los tableros y las fichas
    también se pueden copiar a mano en papel usado.
notes-easier = Resulta más fácil con fichas grandes, anotando cada tablero en { $rows ->
        [3] tres
       *[other] { $rows }
    } líneas o con una persona adulta que escriba.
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
notes-ability = Una sesión no mide la capacidad, y estas soluciones son solo un modelo.

## The answers to the exercises

answers = Respuestas a los ejercicios
answer-opposite = Empieza por la fila en vez de por la columna: <b>{ $moves }</b>.
answer-three = Usa la fila y la columna que se cruzan en la esquina de la L: <b>{ $moves }</b>.
answer-stage = { exercise-stage }: <b>{ $moves }</b>.
answer-parity = Si ambos lados son impares, cada línea tiene un número impar de fichas y cada jugada equivale a un
    número par de intercambios. La meta pide cero, que es par, y ninguna serie de jugadas cambia par por impar. Por
    tanto, un tablero que pide un número impar de intercambios no tiene solución. Son la mitad de todas las colocaciones.
answer-swap = { $first } con { $second }
answer-solvable = <b>{ $board } tiene solución.</b> Pide { $count } intercambios de dos fichas: { $swaps }.
    Es par, y <b>{ $moves }</b> lo resuelve.
answer-impossible = <b>{ $board } es imposible.</b> Pide { $count } intercambios de dos fichas: { $swaps }. Es impar.

## Hint slips

hints = Pistas
hints-help = Recorta por las líneas discontinuas. Da las pistas de una en una: cada una revela un poco más.
hint-heading = Pista { $hint }, { $number ->
        [0] primer reto
       *[other] reto { $number }
    }
hint-row = Empieza moviendo una <b>fila</b>.
hint-column = Empieza moviendo una <b>columna</b>.
hint-line = Empieza moviendo <b>{ $line }</b>.
hint-move = La primera jugada es <b>{ $move }</b>.
hint-board = Tras la primera jugada:

## What a screen reader says for each picture

spoken-board = Tablero
spoken-row = Fila { $number }
spoken-after = Tras { $move }
spoken-marked = Fuera de su sitio: { $cards }
spoken-repeated = El tablero se repite en todas direcciones
spoken-cards = Fichas para recortar: { $cards }
spoken-mat = Una cuadrícula vacía de { $rows } filas y { $columns } columnas, con una flecha para cada jugada: { $moves }
spoken-edge-labels = Rótulos para recortar, cada uno con su flecha: { $moves }
spoken-ruler = Una regla de 50 milímetros
spoken-log-table = Un registro en blanco, numerado hasta { $count }, con espacio para cada jugada y el tablero que resulta
spoken-log-moves = Un registro en blanco, numerado hasta { $count }, con espacio para cada jugada
spoken-log-grids = Pasos en blanco, numerados hasta { $count }, cada uno con una línea y una flecha para rodear y un
    tablero para rellenar
