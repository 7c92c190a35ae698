format-too-new = este archivo de ajustes tiene el formato { $format }, y esta versión lee el formato { $newest }
    .hint = instale una versión más reciente de shiftgrid
too-many-fonts = hay demasiadas fuentes
    .hint = indique { $most } como máximo
picture-on-matching-cards = los trozos de una imagen son todos distintos, así que no pueden ir en fichas iguales
    .hint = no use { SETTING("picture") }, o dé a cada ficha una etiqueta distinta
lesson-on-matching-cards = la lección del ciclo en L trata de qué tableros no tienen solución, y con fichas iguales
    todos la tienen
    .hint = quite la lección, o dé a cada ficha una etiqueta distinta
lesson-on-simple-pages = la lección del ciclo en L requiere leer, y las páginas sencillas casi no tienen texto
    .hint = quite la lección, o desactive { SETTING("print.simple") }
exercise-on-simple-pages = esta tarea requiere leer y escribir, y las páginas sencillas casi no tienen texto
    .hint = elija `solve` o `top-row`, o desactive { SETTING("print.simple") }
course-is-over = el curso termina en la semana { $weeks }, así que la semana { $round } solo tiene los ajustes comunes a
    todas sus semanas
half-a-lesson = solo uno de los archivos lesson.xml y key-lesson.xml es suyo; compruebe que las respuestas correspondan
    a la lección
simple-needs-cards = estas páginas necesitan fichas, que vienen en un kit con los mismos ajustes; con
    { SETTING("print.parts") } y { SETTING("print.sets") } obtiene los juegos para toda la clase
kit-has-no-key = este kit no tiene retos ni lección, así que no tiene soluciones
    .hint = añada `puzzles` en { SETTING("print.parts") }

groups-table = { TABLE("groups") }
puzzle-table = { TABLE("puzzle") }
unused-feature = { $feature ->
        [starter] { $setting } es del kit y no sale en hojas de trabajo ni cuadernos; para poner un tablero en una hoja,
            añádalo en { TABLE("puzzle") }
        [sheets] { $setting } no se usa, porque estas páginas son iguales para todos
        [ladder] { $setting } no se usa, porque un cuaderno ya va de fácil a difícil
        [goal] { $setting } no se usa, porque un cuaderno siempre dice cuántas jugadas bastan
        [log] { $setting } no se usa, porque estas páginas no tienen registro
        [paper] { $setting } no se usa, porque una diapositiva tiene un solo tamaño y usa la letra más grande que cabe
        [duplex] { $setting } no se usa, porque es para hojas sueltas
        [cards] { $setting } no se usa, porque estas páginas no tienen fichas
        [landscape] { $setting } no se usa, porque solo gira el tapete, la hoja de la meta y las fichas
        [per-page] { $setting } no se usa, porque aquí cada reto tiene su propia página
        [slips] { $setting } no se usa, porque estas páginas no tienen tiras
        [parts] { $setting } no se usa, porque solo un kit tiene partes
        [sets] { $setting } no se usa, porque solo un kit tiene juegos de material
        [simple] { $setting } no se usa, porque es para kits y hojas de trabajo
        [fold] { $setting } no se usa, porque solo se dobla un cuaderno
        [key] { $setting } no se usa, porque estas páginas traen sus respuestas y no tienen hoja de soluciones
        [key-file] { $setting } no se usa, porque estas páginas traen sus respuestas y no tienen hoja de soluciones
        [hints] { $setting } no se usa, porque estas páginas dan cada solución jugada a jugada
       *[other] { $setting } no se usa en este documento
    }
unused-in-a-key = { $setting } no se usa, porque esta tirada solo crea las soluciones
unused-in-a-report = { $setting } no se usa, porque un informe solo contiene lo que hay en el archivo de la clase
unused-with-class = { $setting } no se usa, porque el archivo de la clase ya tiene los alumnos de esta semana
unused-for-one-board = { $setting } no se usa, porque estas soluciones son de un solo tablero
unused-in-these-parts = { $setting } no se usa, porque lo elegido en { SETTING("print.parts") } deja fuera las páginas a
    las que afecta
unused-without-roster = { $setting } no se usa, porque no hay lista de la clase
unused-without-scrambles = { $setting } no se usa, porque esta tirada no tiene retos mezclados al azar
unused-on-simple-pages = { $setting } no se usa, porque un reto sencillo ocupa una página entera y no tiene registro
unused-labels = { SETTING("labels") } no se usa, porque las etiquetas se toman de { SETTING("target") }
unused-focus = { SETTING("focus") } no cambia nada, porque no hay imagen
unused-lesson = { SETTING("lesson") } no se usa, porque trata de tableros sin solución, y con fichas iguales no hay
    ninguno
unused-lesson-in-a-booklet = { SETTING("lesson") } no se usa, porque la lección del ciclo en L es para kits, hojas de
    trabajo y diapositivas
unused-in-an-exercise = { $setting } no se usa, porque la tarea `{ $task }` no pide un camino hasta la meta
unused-count = { SETTING("scramble.count") } no se usa, porque la lista de la clase tiene { $pupils ->
        [one] 1 alumno
       *[other] { $pupils } alumnos
    }
unused-moves = { SETTING("scramble.moves") } no se usa, porque la lista de la clase fija el nivel de cada alumno
unused-ladder = { SETTING("scramble.ladder") } no cambia nada, porque ninguna hoja tiene varios niveles; indíquelos en
    { SETTING("scramble.moves") }
unused-per-page = { SETTING("print.per-page") } no se usa, porque una escalera ocupa una página entera
unused-order = { SETTING("print.order") } no cambia nada, porque ningún alumno tiene grupo
unused-stack = { SETTING("print.stack") } no se usa, porque no hay tiras; se crean con { SETTING("print.per-page") }
unused-flip = { SETTING("print.flip") } no se usa, porque las páginas no están emparejadas para doblarlas
unused-log-style = { SETTING("log.style") } no se usa, porque un registro para figuras pide jugadas, y no dibujos
unused-in-short-logs = { SETTING("log.style") } no cambia nada, salvo con `grids` o `none`, porque un cuaderno o una
    escalera tiene líneas numeradas para las jugadas
unused-log-rows = { SETTING("log.rows") } no se usa, porque no hay registro
tiles-alike = los trozos { $tiles } de la imagen se parecen en blanco y negro, así que un tablero mezclado puede parecer
    resuelto; elija una imagen con más detalles, otro valor en { SETTING("focus") } o una cuadrícula más pequeña
portrait-cropped = esta cuadrícula recorta el { $percent } % de la altura de la imagen; para no cortar una cabeza, elija
    `top` en { SETTING("focus") }
focus-crops-nothing = { SETTING("focus") } no cambia nada, porque esta cuadrícula no recorta la imagen en esa dirección
picture-not-shown = { $setting } no cambia nada visible, porque ninguna de estas páginas muestra la imagen
repeats-not-needed = { SETTING("scramble.repeats") } no cambia nada, porque hay suficientes retos distintos
fonts-not-needed = { SETTING("print.fonts") } no cambia nada, porque no se imprime ningún carácter con esas fuentes
not-followed = las páginas no tienen en cuenta { $setting }, porque su plantilla { $template } no usa `{ $word }`
large-print-not-given = { $name } no recibe la letra grande que pide la lista de la clase, porque las plantillas no le
    dan a ese reto una página propia

surname-unknown = no se pueden ordenar las hojas por apellido, porque no se sabe qué parte de { $name } es el apellido
    .hint = añada a la lista de la clase una columna con el encabezado `Surname`, escriba cada nombre como
        `Apellido, Nombre`, o elija otra opción en { SETTING("print.order") }
count-is-for-each-level = el valor de { SETTING("scramble.count") } es para cada uno de los { $levels } niveles, así que
    este cuaderno tiene { $puzzles } retos
no-puzzles = no hay retos que imprimir
    .hint = indique 1 o más en { SETTING("scramble.count") }
puzzle-repeated = el reto { $number } tiene el mismo inicio que otro anterior
    .hint = cámbielo, quítelo o permítalo con { SETTING("scramble.repeats") }
puzzle-is-example = el reto { $number } es el ejemplo resuelto, cuyas jugadas se ven en las reglas; indique otras
    jugadas en { SETTING("example") }
ladder-too-long = esta escalera tiene { $count } retos en una sola hoja
    .hint = indique { $most } niveles como máximo
level-listed-twice = `{ $level }` aparece dos veces
    .hint = indique cada nivel una vez, ya que la cantidad de cada uno se fija en { SETTING("scramble.count") }; o
        póngalos todos en una hoja con { SETTING("scramble.ladder") }
level-lowered = { $matching ->
        [yes] con estas fichas no hay suficientes retos de { $usual } jugadas, así que el valor de
            { SETTING("scramble.moves") } baja a { $moves }
       *[no] esta cuadrícula solo tiene un reto de { $usual } jugadas, así que el valor de { SETTING("scramble.moves") }
            baja a { $moves }
    }
level-not-exact = en una cuadrícula de { $size }, el valor de { SETTING("scramble.moves") } solo es exacto hasta
    { $exact }; { $moves } es el número de deslizamientos con que se mezcla un tablero, que quizá necesite menos
    jugadas, y su solución es el camino más corto que se encontró
pupils-without-level = el valor de { SETTING("scramble.moves") } fija el nivel de { $count ->
        [one] 1 alumno que no lo tiene
       *[other] { $count } alumnos que no lo tienen
    } en la lista de la clase, empezando por { $name }
count-assumed = se supone que esta tirada tiene { $sheets } retos de cada nivel, como las hojas de trabajo; un kit tiene
    { $kit }, así que sus retos llevan otros números
slides-for-a-class = estas diapositivas tienen un reto más de cada nivel de la clase, y no los de los alumnos
key-needs-seed = sin la semilla no se puede saber qué retos tenían las hojas
    .hint = indique en { SETTING("scramble.seed") } el valor con que se hicieron las hojas, o el tablero de una hoja en
        { SETTING("starter") }
week-needs-seed = la semana { $round } necesita la semilla de las semanas anteriores, o podrían repetirse tableros
    .hint = indique en { SETTING("scramble.seed") } la que figura en las soluciones de la primera semana
seed-not-drawn = no se indicó ninguna semilla, y no se pudo sacar una al azar
    .hint = indique cualquier número entero en { SETTING("scramble.seed") }
log-too-short = el registro tiene { $rows ->
        [one] 1 fila
       *[other] { $rows } filas
    }, pero la solución más larga tiene { $longest } jugadas
    .hint = indique { NUMBER($longest, useGrouping: "false") } o más en { SETTING("log.rows") }, o no indique nada y el
        registro se alargará
log-grown = la solución más larga tiene { $longest } jugadas, así que el registro tiene { $grown } filas en vez de
    { $usual }

puzzles-of-moves = { $moves ->
        [one] de 1 jugada
       *[other] de { $moves } jugadas
    }
puzzles-at-level = de nivel { $level }
puzzles-in-all = en total
last-too-many = `last-{ $count }` mezcla { $count } fichas, y una cuadrícula de { $size } tiene { $cards }
    .hint = elija un nivel de `last-3` a `last-{ $cards }`
last-has-none = { $is_top_row ->
        [yes] todos los tableros de `last-{ $count }` ya tienen hecha la fila de arriba, y lo elegido en
            { SETTING("task") } no pide más
       *[no] las últimas { $count } fichas son todas iguales, así que no se pueden mezclar
    }
    .hint = elija un nivel que mezcle más fichas
last-log-too-short = con `last-{ $count }`, los caminos del método no caben en un registro de { $rows ->
        [one] 1 fila
       *[other] { $rows } filas
    }
    .hint = indique { NUMBER($median, useGrouping: "false") } o más en { SETTING("log.rows") }, o no indique nada
this-grid = { $matching ->
        [yes] una cuadrícula de { $size } con estas fichas
       *[no] una cuadrícula de { $size }
    }
different-puzzles = { $count ->
        [one] 1 reto
       *[other] { $count } retos distintos
    } { $level }
different-ladders = { $count ->
        [one] 1 hoja de la escalera { $levels }
       *[other] { $count } hojas distintas de la escalera { $levels }
    }
enough-for-ladders = suficientes retos distintos { $level } para { $count ->
        [one] 1 escalera
       *[other] { $count } escaleras
    }
level-gave-way = no quedan retos nuevos { $level }, así que se usan otros más difíciles
too-few-puzzles = { $besides ->
        [yes] { $grid } solo tiene { $supply }, sin contar el ejemplo resuelto ni los que usted haya añadido, y la
            cantidad pedida es { $wanted }
       *[no] { $grid } solo tiene { $supply }, y la cantidad pedida es { $wanted }
    }
    .hint = { $sheets ->
            [0] elija otro número en { SETTING("scramble.moves") }
           *[other] active { SETTING("scramble.repeats") }, pida menos o cambie el valor de
                { SETTING("scramble.moves") }: con más jugadas hay más retos, hasta cierto punto
        }
count-lowered = { $besides ->
        [yes] { $grid } solo tiene { $supply }, sin contar el ejemplo resuelto ni los que usted haya añadido, así que el
            valor de { SETTING("scramble.count") } baja de { $wanted } a { $sheets }
       *[no] { $grid } solo tiene { $supply }, así que el valor de { SETTING("scramble.count") } baja de { $wanted } a
            { $sheets }
    }
boards-shared = { $grid } no tiene suficientes retos { $level } para todos, así que algunas hojas comparten un
    tablero{ $repeats ->
        [yes] { "" }
       *[no] ; no hay dos hojas iguales
    }
more-boards = más retos distintos { $level }
more-sheets = más hojas distintas de las demás
run-out = { $named ->
        [yes] no se encuentran { $more } para { $name }
       *[no] no se encuentran { $more }
    }
    .hint = pida menos, cambie el valor de { SETTING("scramble.moves") } o active { SETTING("scramble.repeats") }
week-run-out = { $named ->
        [yes] en la semana { $round }, no se encuentran { $more } para { $name }
       *[no] en la semana { $round }, no se encuentran { $more }
    }
    .hint = el último valor de { SETTING("scramble.round") } que funciona es { $last }; para seguir, cambie el valor de
        { SETTING("scramble.moves") } o active { SETTING("scramble.repeats") }

remedy-own-puzzles = ponga menos entradas en { TABLE("puzzle") }
remedy-split-roster = divida la lista de la clase en listas de { $most ->
        [one] 1 alumno
       *[other] { $most } alumnos
    } como máximo
remedy-count = indique { NUMBER($most, useGrouping: "false") } o menos en { SETTING("scramble.count") }
too-many-puzzles = en total son { $puzzles } retos, y una tirada admite { $most } como máximo
    .hint = { $remedy }
key-too-large = las soluciones de { $puzzles } retos de hasta unas { $moves } jugadas en esta cuadrícula son demasiado
    largas para imprimirlas
    .hint = { $remedy }, o baje el valor de { SETTING("scramble.moves") }
too-many-log-pages = con este registro, { $puzzles } retos ocuparían más de { $most } páginas
    .hint = { $remedy }, o acorte el registro con un valor menor en { $setting }
too-many-slides = { $puzzles } retos podrían ocupar más de { $most } diapositivas
    .hint = { $remedy }, o baje el valor de { SETTING("scramble.moves") }
too-many-weeks = hay que repartir todas las semanas hasta esta, y eso da más de { $most } tableros
    .hint = pida menos retos, o indique { $last } o menos en { SETTING("scramble.round") }

this-puzzle = { $named ->
        [yes] el reto { NUMBER($number, useGrouping: "false") } ({ $mark }, { $name }
       *[no] el reto { NUMBER($number, useGrouping: "false") } ({ $mark }
    }{ $place ->
        [0] )
       *[other] , con el número { $place } en su escalera)
    }{ $week ->
        [0] { "" }
       *[other] { " " }de la semana { $week }
    }
number-on-a-ladder = los números se cuentan a lo largo de toda la tirada, pero los retos de cada escalera se numeran
    desde 1; es más seguro usar la clave
more-puzzles = otros
several-puzzles = { $which } coincide con { $puzzles }
    .hint = indique el número o la clave del que busca, y su semana en { SETTING("scramble.round") }
no-such-puzzle = la semana { $week } no tiene ningún reto con el número, la clave o el nombre { $which }
    .hint = use el archivo de ajustes y los valores con que se hicieron las hojas, como los de
        { SETTING("scramble.seed") } y { SETTING("scramble.round") }
no-such-number = { no-such-puzzle }
    .hint = su último reto es el { $last }; { no-such-puzzle.hint }
no-such-name = { no-such-puzzle }
    .hint = ¿quiso decir { $name }?
