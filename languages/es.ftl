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
log-move = Fila o columna y dirección
log-move-short = Jugada
log-moves = Tus jugadas
log-board = Tablero tras la jugada
log-start = { starter }
log-checked-by = Registro repetido y comprobado por

## The rules of the kit

rules = Reglas
rules-aim = <b>Desliza filas y columnas enteras hasta convertir el inicio en la meta.</b>
    De una a cuatro personas colaboran de 15 a 25 minutos, con las { $cards } fichas, { $mat ->
       *[yes] el tapete
        [no] los rótulos
    } y { $log ->
        [none] papel para anotar las jugadas.
       *[table] un registro de jugadas.
    }
rules-move-heading = Una jugada
rules-move = Desliza una fila entera una casilla a la izquierda o a la derecha, o una columna entera una casilla hacia
    arriba o hacia abajo. <b>La ficha que sale por un extremo entra por el otro.</b>
    Las filas van de { row }1 a { row }{ $rows } desde arriba; las columnas, de { column }1 a { column }{ $columns }
    desde la izquierda.
rules-not-allowed = Una línea nunca se invierte y dos fichas nunca se intercambian sin más. Levantar una ficha solo
    sirve para completar una jugada. Aquí no valen las reglas de los juegos con hueco o con volteos.
rules-example-heading = Ejemplo resuelto
rules-example-row = <b>{ $move }:</b> se desliza la fila sombreada y <b>{ $card }</b> pasa al otro extremo.
rules-example-column = <b>{ $move }:</b> se desliza la columna sombreada y <b>{ $card }</b> pasa al otro extremo.
rules-example-end = Es la meta.
rules-play-heading = Cómo se juega
rules-set-up = <b>Prepara.</b> Coloca las fichas igual que en el inicio. Deja la meta a la vista.
rules-record = <b>Mueve y anota.</b> Cada jugada parte del tablero que dejó la anterior, así que anota la jugada y el
    tablero { $log ->
        [none] completo en otro papel.
       *[table] completo.
    }
rules-turns = <b>Por turnos.</b> Quien mueve y quien anota se alternan. La rapidez no puntúa.
rules-check = <b>Comprueba.</b> Al llegar a la meta, vuelve a colocar el inicio y repite tus jugadas.
rules-stop = <b>Termina</b> con una solución comprobada o tras { $count ->
        [15] quince jugadas.
        [one] { $count } jugada.
       *[other] { $count } jugadas.
    }
rules-ready-heading = Antes de empezar
rules-print = Imprime al 100 % (tamaño real) y recorta las fichas con la ayuda adecuada.
rules-easier = Resulta más fácil con fichas grandes, anotando cada tablero en { $rows ->
        [3] tres
       *[other] { $rows }
    } líneas o con una persona adulta que escriba.
rules-by-hand = Los tableros y las fichas también se pueden copiar a mano en papel usado.

## The other pages of the kit

mat = Tapete
mat-help = Desliza una línea entera hacia donde señala una flecha y anota sus palabras.
    <b>La ficha que sale da la vuelta hasta el otro extremo de su línea.</b>
mat-example = Por ejemplo
edge-labels = Rótulos
edge-labels-help = Sustituyen al tapete. Recórtalos y pon uno en cada extremo de cada fila y de cada columna, con la
    flecha hacia fuera. La ficha que sale da la vuelta hasta el otro extremo de su línea.
target-help = Así deben quedar las fichas. Deja esta hoja a la vista de todos.
cards = Fichas
cards-help = Recorta por las líneas, con ayuda si hace falta. El triángulo señala hacia arriba.
ruler = Mide 50 mm si se imprime al 100 %
kit-starter = El tablero inicial
kit-practice = Reto de práctica { $number }
kit-players = Equipo
kit-puzzle-help = Coloca las fichas igual que en el inicio. { $log ->
       *[table] Anota cada jugada y el tablero completo.
        [grids] Es el paso 0 del registro. En cada jugada, rodea una línea y una flecha, y rellena todo el tablero.
        [none] Después desliza filas y columnas hasta llegar a la meta.
    }

## Worksheets

sheet-aim = <b>Convierte el inicio en la meta.</b> Cada jugada desliza una fila o una columna entera una casilla.
    La ficha que sale por un extremo entra por el otro.
sheet-help = Cuenta las filas ({ row }) desde arriba y las columnas ({ column }) desde la izquierda. { $log ->
       *[table] Anota cada jugada y su tablero.
        [grids] Rodea cada jugada y rellena su tablero.
        [none] { "" }
    } Repite las jugadas para comprobar. Haz { $count } como mucho.
sheet-example = Ejemplo

## Slips

slips = Retos
slips-cut = Recorta por las líneas discontinuas.
slips-help-two = Llega a la meta deslizando filas ({ row }) o columnas ({ column }) una casilla. La ficha que sale por
    un extremo entra por el otro. Anota así: <b>{ $move }</b>.
slips-help-four = { slips-help-two }
slips-help-six = Desliza filas y columnas; las fichas dan la vuelta. Anota así: <b>{ $move }</b>.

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
key-mark = Clave
key-group = Grupo
key-moves = Jugadas
key-solution = Solución
key-notes-and-solutions = Notas y soluciones
key-solutions = Paso a paso
key-made-by = <b>Sale de la meta con:</b> { $moves }
key-undoing = <b>Deshacerlas lleva { $count } jugadas:</b> { $moves }
key-shortest = <b>Solución más corta, { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }:</b> { $moves }
key-solved = <b>Resuelto en { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }:</b> { $moves }

## The notes for the host

notes-heading = Notas para quien dirige
notes-practice = Un reto de práctica es la meta tras unos deslizamientos que se guardan en secreto. Se resuelve
    deshaciéndolos en orden y sentido inversos.
notes-example = El ejemplo resuelto lleva { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }. Eso no significa que todos los retos sean así.
notes-look-for = Observa tres cosas: nombrar una jugada válida, anotar el nuevo tablero y explicar la comprobación.
notes-ability = Una sesión no mide la capacidad, y estas soluciones son solo un modelo.
notes-pictures = Cada tablero se muestra tras la jugada que lleva debajo, con la ficha que da la vuelta rodeada.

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
hint-heading = Pista { $hint }, reto { $number }
hint-row = Empieza moviendo una <b>fila</b>.
hint-column = Empieza moviendo una <b>columna</b>.
hint-line = La primera línea que se mueve es <b>{ $line }</b>.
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
