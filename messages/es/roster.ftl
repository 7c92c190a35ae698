roster-other-format = { $format ->
        [rtf] este archivo es texto enriquecido (RTF), diga lo que diga su nombre
        [html] este archivo es una página web (HTML), diga lo que diga su nombre
        [xml] este archivo es XML, diga lo que diga su nombre
        [json] este archivo es JSON, diga lo que diga su nombre
       *[pdf] este archivo es un PDF, diga lo que diga su nombre
    }
    .hint = ábralo y guárdelo como .xlsx, como "CSV UTF-8" o como texto sin formato con un nombre por línea
roster-too-long = la lista de la clase tiene más de { $most } alumnos
    .hint = divídala en archivos más pequeños
roster-no-names = la lista de la clase no tiene nombres
    .hint = { $has_hidden_rows ->
            [yes] muestre las filas ocultas, o quite el filtro
           *[no] escriba un alumno por fila
        }
roster-open-quote = aquí se abren unas comillas que no se cierran
    .hint = cierre las comillas, o quítelas
roster-misaligned = las celdas de esta fila no cuadran con el encabezado
    .hint = si un nombre o una lista de jugadas lleva una coma, escríbalo entre comillas dobles, sin espacio delante
encoding-unknown = { $label } no es el nombre de una codificación
    .hint = indique una como "windows-1250", "windows-1251", "macintosh" o "shift_jis"
workbook-too-large = el libro de cálculo ocupa más de { $megabytes } MB al descomprimirlo
    .hint = copie los nombres en un libro nuevo, o guarde la hoja como CSV
workbook-unreadable = esto no es un libro de cálculo que se pueda leer ({ $cause })
    .hint = ábralo y vuelva a guardar la hoja como .xlsx o como CSV
workbook-incomplete = esto no es un libro de cálculo que se pueda leer (le falta { $part })
    .hint = { workbook-unreadable.hint }
workbook-other-file = { $kind ->
        [document] esto es un documento de Word o similar, y no un libro de cálculo
        [apple] esto es un archivo de Numbers o de Pages, y no un libro de cálculo que se pueda leer
       *[password] este archivo tiene contraseña
    }
    .hint = { $kind ->
            [password] guarde la hoja como .xlsx sin contraseña, o como CSV
           *[other] copie los nombres y péguelos en un archivo de texto sin formato o en la página del navegador
        }
workbook-no-such-sheet = el libro de cálculo no muestra ninguna hoja { $name }
    .hint = elija entre { $known }, o indique su número, contando desde 1
workbook-several-sheets = el libro de cálculo tiene varias hojas, y solo se leyó { $name }; en
    { SETTING("roster-sheet") } puede elegir otra como lista de la clase: { $others }

columns-count = aquí hay que indicar de 1 a { $most } columnas
    .hint = indique el encabezado de cada columna, o su número, contando desde 1
column-unknown = la lista de la clase no tiene la columna { $column }
    .hint = indique uno de estos encabezados, o su número; { $known }
column-repeated = aquí se repite la columna { $column }
    .hint = indique cada una solo una vez; { $known }
column-ambiguous = la lista de la clase tiene más de una columna { $column }
    .hint = indíquela por su número; { $known }

columns-none = la lista de la clase está vacía
columns-of-header = { $has_more ->
        [yes] las columnas son { $cells } y otras
       *[no] las columnas son { $cells }
    }
columns-of-first-row = { $has_more ->
        [yes] la primera fila contiene { $cells } y más
       *[no] la primera fila contiene { $cells }
    }
column-numbered = la columna { $number }
columns-choose = si una fila tiene varios alumnos, ponga uno por fila; si no, indique qué columnas imprimir, por ejemplo
    con { SETTING("name-columns", $likely) }
doubt-no-names = en este encabezado no se reconoce ninguna columna de nombres
    .hint = { columns-choose }; { $known }
doubt-two-columns = no está claro qué columna usar: { $one } o { $other }
doubt-two-for-name = { doubt-two-columns }
    .hint = { columns-choose }; { $known }
doubt-two-lists = las columnas { $one } y { $other } contienen nombres, y podrían ser dos listas, una al lado de la otra
    .hint = si las dos son de alumnos, ponga una lista debajo de la otra, con un alumno por fila; si no, indique en
        { SETTING("name-columns") } qué columnas imprimir; { $known }
doubt-preferred = no está claro si { $column } tiene los nombres que prefieren los alumnos: contiene { $example }
    .hint = si es así, póngale el encabezado "Preferred name"; si no, use { SETTING("name-columns", $without) }
doubt-two-for-one-use = { doubt-two-columns }
    .hint = { $key ->
            [group-column] elija una, por ejemplo con { SETTING("group-column", $likely) }
           *[roster] quite una de las dos, o póngale otro encabezado
        }
doubt-half-a-name = no está claro si { $column } es parte del nombre: contiene { $example }
    .hint = si lo es, use { SETTING("name-columns", $with) }; si no, use { SETTING("name-columns", $without) };
        { $known }
doubt-no-header = { $doubt ->
        [heading] no está claro si { $cells } es un encabezado o un alumno
       *[columns] no está claro qué columna tiene los nombres: esta fila contiene { $cells }
    }
    .hint = { $may_be_header ->
            [yes] si una fila tiene varios alumnos, ponga uno por fila; si no, indique qué columnas imprimir:
                { SETTING("name-columns", $likely) } si esta fila es un alumno, o
                { SETTING("name-columns", $by_heading) } si es un encabezado
           *[no] { columns-choose }
        }
doubt-pupil = no está claro si { $name } es un alumno, o una fila de totales o de puntuaciones máximas
    .hint = si no es un alumno, elimine la fila; si lo es, use { SETTING("name-columns", $columns) }

name-missing = esta fila no tiene nombre
    .hint = escriba el nombre, o elimine la fila
cell-uncomputed = { $kind ->
        [large-print] la celda de letra grande de esta fila es una fórmula que se guardó sin su valor
        [group] el grupo de esta fila es una fórmula que se guardó sin su valor
       *[name] el nombre de esta fila es una fórmula que se guardó sin su valor
    }
    .hint = abra el libro en un programa de hojas de cálculo y vuelva a guardarlo
cell-is-error = { $kind ->
        [large-print] la celda de letra grande de esta fila es { $cell }, que indica un error
        [group] el grupo de esta fila es { $cell }, que indica un error o un valor que falta
       *[name] el nombre de esta fila es { $cell }, que indica un error o un valor que falta
    }
    .hint = { $kind ->
            [large-print] escriba yes o no en su lugar
            [group] escriba el grupo en su lugar, o elimine la fila
           *[name] escriba el nombre en su lugar, o elimine la fila
        }
name-lost-letters = { $cell } tiene `?` o `_` donde se perdieron letras al guardar el archivo
    .hint = vuelva a exportar la lista, como .xlsx o como "CSV UTF-8", o escriba de nuevo el nombre
name-garbled = { $cell } tiene caracteres alterados, y quizá era { $meant }
    .hint = { name-lost-letters.hint }
name-not-split = { $name } parece contener varias celdas sin separar
    .hint = use en el encabezado los mismos separadores que en las filas; en una hoja de cálculo, use
        "Texto en columnas"
name-is-data = { $kind ->
        [date] el nombre { $name } contiene una fecha
        [address] el nombre { $name } contiene una dirección de correo electrónico
       *[number] el nombre { $name } es un número
    }
    .hint = corrija la fila, o indique en { SETTING("name-columns") } qué columnas imprimir tal como están
group-listed-twice = el grupo { $name } aparece dos veces
    .hint = quite uno; no se distingue entre mayúsculas y minúsculas
group-without-level = el grupo { $name } no tiene nivel en { TABLE("groups") }
    .hint = asígnele uno, o cámbielo por uno de estos grupos: { $known }

roster-read = { $pupils ->
        [one] se leyó 1 alumno de { $columns }: { $first }
       *[other] se leyeron { $pupils } alumnos de { $columns }: desde { $first } hasta { $last }
    }
roster-read-with-groups = { $pupils ->
        [one] se leyó 1 alumno de { $columns }, con los grupos de { $groups }: { $first }
       *[other] se leyeron { $pupils } alumnos de { $columns }, con los grupos de { $groups }: desde { $first } hasta
            { $last }
    }
roster-encoding = { $count ->
        [0] la lista de la clase no está en Unicode, y se leyó como { $encoding }; ningún nombre tiene letras fuera de
            ASCII, y para el resto puede usar { SETTING("encoding") }
       *[other] la lista de la clase no está en Unicode, y se leyó como { $encoding }; revise { $names }; si alguna
            letra sale mal, guarde la lista como "CSV UTF-8", o indique en { SETTING("encoding") } un valor como
            "windows-1250" para Europa central, "windows-1254" para el turco, "windows-1257" para los países bálticos o
            "macintosh"
    }
roster-encoding-unused = { SETTING("encoding") } no se usa, porque la lista de la clase ya indica su codificación
roster-sheet-unused = { SETTING("roster-sheet") } no se usa, porque la lista de la clase no es un libro de cálculo
roster-hidden-columns = { $count ->
        [one] se usó una columna oculta del libro de cálculo: { $columns }; compruebe que esté al día
       *[other] se usaron columnas ocultas del libro de cálculo: { $columns }; compruebe que estén al día
    }
roster-column-unused = la columna { $column } de la lista de la clase no se usa; para fijar niveles, póngale el
    encabezado `moves`, o indíquela en { SETTING("group-column") }
roster-groups-unused = { TABLE("groups") } no se usa, porque la lista de la clase no tiene ninguna columna con el
    encabezado `group`; indique una en { SETTING("group-column") }
roster-row = fila { NUMBER($row, useGrouping: "false") } ({ $text })
roster-more = { $count } más
roster-passed-rows = { $reason ->
        [Title] se omitieron títulos: { $rows }
        [Header] se omitió el encabezado repetido: { $rows }
        [Summary] se omitieron puntos, totales y similares: { $rows }
        [TestAccount] se omitieron cuentas de prueba: { $rows }
        [Staff] se omitió al personal del centro: { $rows }
        [Withdrawn] se omitió a los alumnos dados de baja: { $rows }
        [Repeated] se omitió a los alumnos repetidos con el mismo identificador: { $rows }
        [Hidden] se omitieron filas ocultas: { $rows }
       *[Continuation] se omitieron filas combinadas con la de arriba: { $rows }
    }
roster-passed-section = { $count ->
        [one] se omitió una sección posterior, de 1 fila: { $first }
       *[other] se omitió una sección posterior, de { $count } filas: { $first } y siguientes
    }
roster-repeated-names = un nombre aparece dos veces, y recibe una hoja cada vez: { $names }
roster-repeated-name = { $name } (filas { NUMBER($first, useGrouping: "false") } y
    { NUMBER($second, useGrouping: "false") })
roster-odd-names = compruebe que cada uno de estos sea el nombre completo de un solo alumno: { $rows }
roster-large-print = { $is_clear ->
        [yes] la lista de la clase pide letra grande para { $names }
       *[no] una celda de letra grande no dice ni sí ni no, y se toma como un sí, para { $names }
    }
