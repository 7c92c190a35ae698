part-board = un tablero de { $size }
part-move = el dibujo de una jugada en una cuadrícula de { $size }
part-log = un registro para una cuadrícula de { $size }
part-log-start = la palabra del paso 0 del registro
part-card = una ficha de { $side } mm con su encabezado
part-mat = el tapete
part-starter = un tablero de inicio para fichas de { $card } mm con su meta
part-starter-text = el texto que acompaña a un tablero de inicio del tamaño de las fichas
part-ruler = la regla con su leyenda
part-slips = una página de { $per_page } retos como estos
part-table = una tabla
part-text = una columna de texto
part-undivided = un tablero u otro bloque que no se puede dividir
part-one-page = un reto o una jugada con su texto

cards-too-small = las fichas de { $side } mm son demasiado pequeñas para sus etiquetas
no-room-on-slide = { $what } no cabe en una diapositiva
no-room-on-paper = { $half ->
        [yes] { $large ->
                [yes] { $what } no cabe en media hoja de papel { $paper } con letra grande
               *[no] { $what } no cabe en media hoja de papel { $paper }
            }
       *[no] { $large ->
                [yes] { $what } no cabe en papel { $paper } con letra grande
               *[no] { $what } no cabe en papel { $paper }
            }
    }

no-room = { $lack }
    .hint = { $remedies }
no-room-for-pupil = { $for_print ->
        [yes] la lista de la clase pide letra grande para { $name }, y { $lack }
       *[no] el nombre { $name } es demasiado largo: con él, { $lack }
    }
    .hint = { $remedies }
no-room-at-all = { $lack }
    .hint = estos tableros no caben con ningún papel ni ajuste; use otros, con etiquetas más cortas o menos fichas
remedy-pupil = { $for_print ->
        [yes] quite la letra grande de la lista de la clase
       *[no] acorte el nombre
    }
remedy-paper = use { SETTING("print.paper", $value) }
remedy-landscape = active { SETTING("print.landscape") }
remedy-moves-log = use { SETTING("log.style", "\"moves\"") }
remedy-card = elija en { SETTING("print.card") } un valor de { $least } mm a { $most } mm
remedy-leave-out = no use { $setting }
remedy-all = no basta con un solo cambio, así que { $changes }
too-many-pages = el archivo tendría más de { $most } páginas
    .hint = pida menos retos o un registro más corto

per-page-lowered = no caben { $wanted } retos como estos en una página, así que el valor de
    { SETTING("print.per-page") } baja a { $printed }
per-page-lowered-for-name = con un nombre tan largo como { $name }, no caben { $wanted } retos en una página, así que el
    valor de { SETTING("print.per-page") } baja a { $printed }
coarse-picture = la imagen se imprime a solo { $dpi } ppp y puede verse borrosa; es mejor que tenga { $least } ppp o más
thick-booklet = un cuaderno de { $sheets } hojas es difícil de doblar y grapar; con un valor menor en
    { SETTING("scramble.count") } queda más fino
stand-in = ninguna fuente tiene la variante `{ $variant }` (U+{ $code }), así que se imprime la forma habitual de ese
    carácter; añada en { SETTING("print.fonts") } una fuente que la tenga
cards-resized = para que quepa la letra grande, estas fichas miden { $side } mm de lado, y no los { $usual } mm
    habituales
larger-cards = { $turned ->
        [yes] las fichas miden { $side } mm de ancho; sin { SETTING("print.landscape") } medirían { $other } mm
       *[no] las fichas miden { $side } mm de ancho; con { SETTING("print.landscape") } medirían { $other } mm
    }
mat-would-fit = { $turned ->
        [yes] no cabe un tapete para estas fichas, pero sin { SETTING("print.landscape") } sí cabría
       *[no] no cabe un tapete para estas fichas, pero con { SETTING("print.landscape") } sí cabría
    }
