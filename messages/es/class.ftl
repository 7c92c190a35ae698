place-week = { $file } (semana { $week })
class-needed = { $is_report ->
        [yes] el informe se hace a partir de un archivo de la clase, y no se indicó ninguno
       *[no] solo se puede volver a repartir una semana de un archivo de la clase, y no se indicó ninguno
    }
    .hint = indíquelo en { SETTING("class") }
class-missing = no existe el archivo de la clase { $path }
    .hint = compruebe el nombre; para empezar una clase, imprima sus hojas de trabajo usando también
        { SETTING("roster") }
class-other-file = { $path } no es un archivo de la clase, y se deja como está
    .hint = ponga la lista de la clase en { SETTING("roster") }, y en { SETTING("class") }, un nombre como `4b.json`
class-too-new = este archivo de la clase tiene el formato { $format }, y esta versión lee el formato { $newest }; se
    deja como está
    .hint = instale una versión más reciente de shiftgrid
class-damaged = el archivo de la clase está dañado, y se deja como está: { $cause }
    .hint = corríjalo o sustitúyalo por una copia; la versión anterior al último cambio lleva `-previous` en el nombre
class-value = { $text } no es el tablero, la lista de jugadas o el nivel que se necesita aquí
class-pupil-damaged = el alumno { NUMBER($number, useGrouping: "false") } aparece dos veces, o tiene un nombre o un
    grupo que no se puede imprimir
class-week-damaged = la semana { $week } está fuera de orden, o tiene una hoja fuera de orden, incompleta o sin alumno
class-puzzle-damaged = el reto { NUMBER($number, useGrouping: "false") } de la semana { $week } no concuerda con su
    clave, con su solución o con la cuadrícula de la semana

class-made = { $path } es un nuevo archivo de la clase, con { $pupils ->
        [one] 1 alumno
       *[other] { $pupils } alumnos
    }
class-too-large = la lista de la clase tiene { $pupils } alumnos, y un archivo de la clase admite { $most } como máximo
    .hint = use un archivo distinto para cada clase
another-class = esta lista tiene { $shared } de los { $present } alumnos de { $path }, así que parece de otra
    clase; no se cambió nada
    .hint = si es otra clase, indique un archivo distinto en { SETTING("class") }; si quiere imprimir solo para algunos
        alumnos, quite la lista y escriba sus nombres en { SETTING("print.only") }
class-changed = { $change ->
       *[joined] altas en la clase: { $names }
        [returned] de vuelta en la clase: { $names }
        [left] bajas de la clase, que se conservan en su archivo: { $names }
    }
name-respelt = se entiende que { $new } es { $old }, escrito de otra forma
    .hint = si son dos personas, vuelva a poner el nombre anterior y añada el nuevo a la clase
levels-changed = hay cambios de nivel para las hojas que se repartan desde ahora: { $changes }
level-change = { $name } pasa { $from ->
        [none] del nivel de la clase
       *[other] del nivel { $from }
    } { $to ->
        [none] al nivel de la clase
       *[other] al nivel { $to }
    }
only-unknown = ningún alumno con el nombre { $typed } tiene hoja en esta tirada
    .hint = escriba un nombre tal como figura en la lista de clase, o una parte de él
only-misspelt = { only-unknown }
    .hint = ¿quiso decir { $near }?
only-several = { $typed } coincide con { $names }
    .hint = escriba el nombre más completo

next-without-class = solo un archivo de la clase permite saber qué semana sigue
    .hint = indique uno en { SETTING("class") }, o escriba el número de la semana
next-is-latest = esta tirada no empieza una semana nueva, así que usa la última, la semana { $week }
no-such-week = { $path } no tiene la semana { $week }
    .hint = { $count ->
            [0] imprima primero las hojas de trabajo de una semana
           *[other] indique en { SETTING("scramble.round") } una de las que tiene: { $weeks }
        }
week-reprinted = la semana { $week } ya está en el archivo de la clase, así que sus hojas se reimprimen tal como eran
week-overrules = la semana { $week } ya está en el archivo de la clase, así que sus hojas no cambian, se indique lo que
    se indique ahora en { $settings }
sheets-added = la semana { $week } tiene una hoja nueva para { $names }
class-run-out = en la semana { $week }, { $grid } se ha quedado sin retos de nivel { $levels }: para { $names } no queda
    ninguna hoja nueva y distinta de las demás; no se guardó nada
    .hint = asigne otro nivel, o active { SETTING("scramble.repeats") }
boards-repeated = en este nivel no quedan tableros nuevos para { $names }, así que se repite uno de una hoja anterior
boards-shown-before = { $grid } no tiene suficientes retos { $level } para evitar los ya resueltos en un cuaderno o en
    diapositivas

level-too-small = no hay suficientes retos { $level } para evitar los de la clase, así que estas páginas resuelven
    { $count ->
        [one] 1 que está en la hoja de un alumno
       *[other] { $count } que están en hojas de alumnos
    }, hasta la semana { $week }
class-boards-unknown = sin el valor de { SETTING("scramble.seed") } de las hojas de la clase, o un archivo en
    { SETTING("class") }, estas páginas podrían resolver alguna de ellas
worksheets-share-these = las hojas de trabajo con la misma semilla tienen estos mismos retos, cuyas soluciones se
    muestran aquí; se evitan si usa { SETTING("roster") } o { SETTING("class") }

answers-need-class = los resultados se guardan en un archivo de la clase, y no se indicó ninguno
    .hint = indíquelo en { SETTING("class") }
answer-form = escriba el nombre de un alumno o la clave de un reto, una coma y después las jugadas, `yes` o `no`
no-answers = este archivo no tiene respuestas
    .hint = en cada línea, { answer-form }
answer-without-comma = a esta línea le falta la coma después del nombre
    .hint = { answer-form }
answer-unreadable = { $text } no es una lista de jugadas, ni `yes`, ni `no`
    .hint = { answer-form }
answer-count = { $name } tiene { $count ->
        [one] 1 reto
       *[other] { $count } retos
    }, y esta línea da un sí o un no para { $given }
    .hint = escriba uno por reto, en orden, como en `yes, yes, no`; o ponga cada reto en una línea, con su clave
answer-solves-none = estas jugadas no resuelven ninguno de los { $count } retos de { $name }, así que no se sabe a cuál
    corresponden
    .hint = escriba la clave del reto en lugar del nombre, o después de él
answers-heading = se omitió la línea { NUMBER($line, useGrouping: "false") } por ser un encabezado: { $text }
answered-twice = las líneas { NUMBER($earlier, useGrouping: "false") } y { NUMBER($line, useGrouping: "false") } son del
    mismo reto, y cuenta la última
verdict = { $is_solved ->
        [yes] { $moves ->
            [0] Resuelto: { $puzzle }
            [one] Resuelto en 1 jugada: { $puzzle }
           *[other] Resuelto en { $moves } jugadas: { $puzzle }
        }
       *[no] No resuelto: { $puzzle }
    }
no-such-mark = el archivo de la clase no tiene ningún reto con la clave { $which }, en ninguna semana
    .hint = compruebe la clave en la hoja, y que esta sea la clase correcta
