# Spanish, model-translated from ../en/page.ftl.

page-title = shiftgrid: retos para imprimir
opening = Abriendo shiftgrid…
cannot-start = shiftgrid no puede iniciarse aquí. Active JavaScript, o ábralo en una versión reciente de Chrome, Edge,
    Firefox o Safari. En un iPad o un iPhone, ábralo desde una dirección web, y no como archivo. Si no funciona, vuelva
    a descargar la página.
page-language = Idioma de esta página
views = Vistas
view-make = Crear hojas
view-mark = Corregir
view-draw = Dibujar tablero
notices = Avisos
messages = Mensajes
undo = Deshacer
dismiss = Descartar
close-message = Cerrar
    .name = Cerrar este mensaje
privacy = Privacidad y licencias
    .text = Esta página funciona en su dispositivo y no envía nada a ningún sitio. Recuerda sus ajustes, y solo recuerda
        una clase si usted lo pide. Nunca almacena fotos ni fuentes. Todos los idiomas, salvo el inglés, están
        traducidos por un modelo de IA.
use-print-button = Para imprimir los retos, use el botón «Imprimir hojas» de la página.

quoted = «{ $text }»
advised-value = { $label }: { $value }
place-file = { $name }:
place-line = Línea { $line }:
place-file-line = { $name }, línea { $line }:
please-report = Es un fallo de shiftgrid. Por favor, comuníquelo junto con sus ajustes.
did-not-work = No funcionó: { $cause }
interrupted = Hubo una interrupción, así que no se guardó ni se imprimió nada. Inténtelo de nuevo.

open = Abrir
opened = Se abrió: { $names }.
no-settings = { $name } no contiene ajustes. Elija un archivo que haya guardado desde esta página.
save = Guardar
saved = Se guardó como { $name }.
saved-with = Se guardó como { $name }. Consérvelo junto con { $others }.
copy-link = Copiar enlace
    .hint = Un enlace solo lleva los ajustes. No incluye la clase, con sus nombres y grupos, ni las fotos.
link-copied = { $place ->
        [file] Se copió el enlace, sin ninguna clase. Solo funciona donde el archivo de esta página esté en la misma
            ubicación.
       *[web] Se copió el enlace, sin ninguna clase.
    }
link-not-copied = No se pudo copiar el enlace. Copie la dirección de esta página, que es la misma.
link-opened = Se abrieron los ajustes del enlace.
link-unread = Este enlace tiene partes que no se entendieron: { $parts }.
start-again = Restablecer
    .done = Los ajustes vuelven a estar como al principio.
settings-not-stored = El almacenamiento de este navegador está lleno o desactivado, así que sus ajustes no estarán aquí
    la próxima vez. Para conservarlos, elija Guardar.
left-behind = En estas páginas falta: { $labels }. Un enlace no incluye clases ni archivos, y este dispositivo solo
    recuerda una clase si usted lo pide. Para obtener las mismas hojas que antes, vuelva a abrir o añadir lo que falta.
go-on-without = Seguir sin ello
drop-any = Suelte una lista de la clase, un archivo guardado, una foto o una fuente
choose-file = Elegir archivo
file-needed = Estos ajustes necesitan el archivo «{ $name }». Añádalo aquí, o quítelo.
file-removed = Se quitó { $name }.
remove-file = Quitar
    .name = Quitar { $name }

file-worksheets = hojas
file-kit = kit
file-booklet = cuaderno
file-slides = diapositivas
file-key = soluciones
file-sheet = hoja
file-report = informe
file-board = tablero
file-class = clase
file-some-pupils = { $count } alumnos

who = ¿Para quién es?
paste-names = Pegue los nombres, uno por línea
    .example = Pegue los nombres, uno por línea. Si no, las hojas traen una línea para el nombre.
    .again = Pegue toda la lista nueva. Se conservan sus grupos y demás cambios.
    .hint = Los nombres no salen de este dispositivo ni van en enlaces.
choose-list = Elegir archivo
new-list = Cargar otra lista
close-list = Cerrar la lista
other-class = Esta lista tiene pocos nombres de esta clase, así que quizá sea de otra. No se ha cambiado nada.
start-other-class = Crear otra clase con ella
list-alone = Estos ajustes toman los nombres de una lista, y reparten los mismos retos de siempre. Una clase guarda
    además semanas, grupos y resultados, y tiene otros retos.
make-class = Convertir en clase
    .done = La lista es ahora una clase.
download-names = Descargar estos nombres
list-columns = Columnas de la lista
column-numbered = Columna { $number }
column-empty = vacía
name-part = Parte { $number } del nombre
choose-column = Elija una columna
no-more-columns = Nada más
no-groups = Sin grupos
sheet-and-encoding = Hoja y codificación
name-on-row = Nombre de la fila { $row }
add-row = Añadir
    .name = Añadir la fila { $row }
leave-out = Omitir
    .name = Omitir la fila { $row }
    .done = Se omitió la fila { $row }.
passed-over = Filas omitidas
    .title = un título
    .header = una fila de encabezados
    .summary = puntos, un total o algo similar
    .test-account = una cuenta de prueba
    .staff = personal del centro
    .hidden = oculta en el archivo
    .continuation = combinada con la fila de arriba
    .later-section = en una sección posterior
    .withdrawn = un alumno dado de baja
    .repeated = ya aparece con este identificador
    .other = no es un alumno
passed-row = Fila { $row }, «{ $text }»: { $reason }
count-rows = { $count ->
        [one] 1 fila
       *[other] { $count } filas
    }

classes = Sus clases
class-numbered = Clase { $number }
class-unnamed = Clase sin nombre
class-name = Nombre de la clase
new-class = Otra clase
class-week = Semana que se muestra
week-numbered = Semana { $week }
week-printed = Semana { $week }, impresa
next-week = Iniciar semana { $week }
week-changed = Estos no son los retos que imprimió para la semana { $week }, así que las soluciones impresas no les
    corresponden.
make-next-week = Usar como semana { $week }
newcomers = Altas en la semana { $week }: { $names }. Sus retos no están en las soluciones que imprimió.
remember = Recordar la clase en este dispositivo
remember-offer = Esta clase se perderá al cerrar la página. En un equipo compartido, guárdela como archivo.
class-twice = Este dispositivo recuerda otra versión de { $name }.
remember-instead = Recordar esta en su lugar
save-class = Guardar archivo
not-now = Ahora no
forget = Olvidar
    .done = La clase se eliminó de este dispositivo.
storage-failed = Este dispositivo no pudo guardar la clase, porque el almacenamiento del navegador está lleno o
    desactivado. Sus últimos cambios solo están en esta pestaña, así que guárdelos en un archivo.
storage-forgotten = En otra pestaña se eligió olvidar esta clase. Ahora solo está en esta.
storage-conflict = Otra pestaña también cambió esta clase. Se recuerda aquella versión, y la de usted queda como copia
    en esta pestaña.
storage-not-cleared = el navegador no permitió eliminar la clase. Borre los datos de esta página en la configuración del
    navegador.

show-pupils = { $away ->
        [0] Alumnos y grupos ({ $count })
        [one] Alumnos y grupos ({ $count }, { $away } ausente)
       *[other] Alumnos y grupos ({ $count }, { $away } ausentes)
    }
pupils = Alumnos y grupos
    .hint = Seleccione algunos alumnos y póngalos en un grupo. Mantenga pulsada la tecla Mayús para seleccionar varios
        seguidos.
    .printed = La semana { $week } ya está impresa, y sus hojas no cambian. Un nuevo grupo o nivel se aplica a los
        próximos retos.
close-pupils = Listo
select-all = Seleccionar a todos los alumnos
select-pupil = Seleccionar a { $name }
selected = { $count ->
        [one] 1 seleccionado
       *[other] { $count } seleccionados
    }
group-numbered = Grupo { $number }
new-group = Nombre del nuevo grupo
put-in-group = Poner en { $group }
put-in-new-group = Crear «{ $group }»
print-these = Imprimir solo estos
only-some = Estas páginas y sus soluciones son solo para { $names }.
everyone = Ver las de todos
remove-pupils = Quitar de la clase
    .done = { $count ->
            [one] Se quitó a 1 alumno de la clase.
           *[other] Se quitó a { $count } alumnos de la clase.
        }
leavers = Ya no están en la clase
bring-pupil-back = Readmitir
    .name = Readmitir a { $name }
add-pupil = Añadir alumno por nombre
pupil-name = Nombre
    .of = Nombre de { $name }
pupil-group = Grupo
    .of = Grupo de { $name }
    .none = Sin grupo
pupil-level = Jugadas
    .of = Jugadas para { $name }
pupil-language = Idioma
    .of = Idioma para { $name }
    .none = El de la clase
pupil-large-print = Letra grande
    .of = Letra grande para { $name }
pupil-away = Falta
    .of = Falta esta semana: { $name }

what = Qué crear
start-worksheets = Hojas de trabajo
    .about = Un reto distinto para cada alumno
start-kit = Kit de mesa
    .about = Reglas, tapete, fichas y algunos retos
start-booklet = Cuaderno
    .about = Retos graduados, con soluciones al final
start-slides = Proyección
    .about = Diapositivas con la regla y retos resueltos
start-course = Curso
    .about = Seis semanas, de nombrar jugadas a resolver
extra-picture = Foto
    .off = Se quitó la foto.
extra-shapes = Figuras
extra-words = Palabras
    .off = Se quitaron las palabras.
extra-slips = Tiras
course-lesson = El curso: lección { $lesson } de { $lessons }
course-over = El curso ha terminado
over-course = Su elección sustituye a la del curso en: { $labels }.
whole-course = Seguir el curso
    .done = El curso usa ahora sus propios niveles y tareas.
choose-photo = Elegir foto
crop = La foto, con las fichas dibujadas encima. Las partes pálidas se recortan.
download-example = Descargar esta imagen
how-hard = Dificultad

printing = Imprimir o descargar
print = { $what ->
       *[sheets] Imprimir hojas
        [both] Imprimir hojas y soluciones
        [booklet] Imprimir cuaderno
        [slides] Imprimir diapositivas
        [key] Imprimir soluciones
        [sheet-key] Imprimir solución
        [report] Imprimir informe
    }
download = { $what ->
       *[sheets] Descargar hojas
        [both] Descargar hojas y soluciones
        [booklet] Descargar cuaderno
        [slides] Descargar diapositivas
        [key] Descargar soluciones
        [sheet-key] Descargar solución
        [report] Descargar informe
    }
advice-print = Imprima al 100 %, o a «tamaño real».
advice-download = Este navegador puede reducir las páginas, así que imprima el archivo descargado, al 100 %.
advice-slides = Descárguelas y muestre el archivo a pantalla completa.
advice-booklet = { $edge ->
        [long] Imprima al 100 % a doble cara, girando por el borde largo. Después, doble y grape.
       *[short] Imprima al 100 % a doble cara, girando por el borde corto. Después, doble y grape.
    }
too-many-to-print = Son más de { $most } páginas. Descargue el archivo e imprímalo desde ahí.
changed-meanwhile = Los ajustes o la clase cambiaron mientras tanto, así que no se guardó ni se imprimió nada. Inténtelo
    de nuevo.
other-puzzles = { $has ->
        [player] Estas no son las hojas que imprimió o descargó, y no tiene las soluciones de aquellas.
        [key] Las soluciones que imprimió o descargó no son las de estas hojas.
       *[both] Estos no son los retos que imprimió o descargó, así que las soluciones que tiene no les corresponden.
    }
bring-back = Volver a los de antes
settings-restored = Todos los ajustes están como entonces.

preview = Vista previa
extent = { $puzzles ->
        [0] { $pages }.
        [one] 1 reto en { $pages }.
       *[other] { $puzzles } retos en { $pages }.
    }
extent-of-key = Soluciones: { $pages }.
count-pages = { $count ->
        [one] 1 página
       *[other] { $count } páginas
    }
count-slides = { $count ->
        [one] 1 diapositiva
       *[other] { $count } diapositivas
    }
show-key = Ver soluciones
hide-key = Ocultar soluciones
new-puzzles = Otros retos
    .done = Estos retos son nuevos.
pages = Las páginas
pages-stale = Las páginas, sin actualizar
page-numbered = Página { $number }
key-page-hidden = Esta página de las soluciones está oculta.
drawing-page = Dibujando esta página…
go-to-page = Ir a la página
of-pages = de { $count }
earlier-pages = Páginas anteriores
later-pages = Páginas siguientes
larger-pages = Ampliar páginas
smaller-pages = Reducir páginas
working = Procesando…
cancel = Cancelar
out-of-date = Sin actualizar.
see-field = Vea el mensaje en «{ $label }»
work-cancelled = Ha cancelado el proceso.
work-broken = El proceso se detuvo, quizá por falta de memoria. Pida menos retos, o use una foto más pequeña.
try-again = Reintentar

nothing-to-mark = Cuando haya impreso las hojas de una clase, aquí tendrá una tabla para marcar y un informe.
mark-class = Corregir la clase
mark-one-sheet = Comprobar otra hoja o recuperar soluciones
week-to-mark = Semana para corregir
week-replaced = Semana { $week }, hojas anteriores ({ $mark })
marking-keys = Haga clic o toque una casilla una vez si está bien, y dos si está mal. O pulse 1 o 0, y muévase con las
    flechas.
marking-routes = Elija la clave de un reto para anotar las jugadas del alumno.
puzzle = Reto
result = { $state ->
        [solved] { $name }, reto { $place }: resuelto
        [not-solved] { $name }, reto { $place }: no resuelto
       *[unmarked] { $name }, reto { $place }: sin corregir
    }
enter-route = { $mark }: anotar las jugadas de { $name }
results = Jugadas e informe
route-of = { $name } · { $mark }
close-route = Listo
log = Las jugadas del alumno
    .hint = Escríbalas, o use los botones. Para encontrar un error, ponga cada jugada en una línea con el tablero que
        anotó el alumno.
move-buttons = Jugadas para añadir
undo-move = Deshacer jugada
choose-log = Elegir archivo de jugadas
drop-log = Suelte un archivo de jugadas
hint-only = Dar solo la siguiente jugada, para un alumno atascado
replay = Las jugadas, paso a paso
    .hint = Indique el tablero de una hoja y podrá anotar aquí sus jugadas.
replay-start = Inicio: { $board }
heading-report = El informe
heading-sheet-key = La solución de esta hoja
show = { $what ->
        [report] Ver informe
       *[sheet-key] Ver solución
    }
hide = { $what ->
        [report] Ocultar informe
       *[sheet-key] Ocultar solución
    }
download-table = Descargar hoja de cálculo
one-sheet = Comprobar una hoja o recuperar soluciones
    .hint = La meta y el idioma son los de «Crear hojas».
printed-sheet = Una hoja que acaba de imprimir
    .none = Elija una, o escriba su tablero abajo
puzzle-numbered = Reto { $number }
puzzle-of-sheet = Hoja { $sheet }, reto { $number }
warm-up = Ensayo
first-puzzle = Primer reto
sheet-board = Tablero de inicio de la hoja
    .hint = Las filas desde arriba, como en 712 356 489. Compárelo con el papel.
see-make = Cambie esto en «Crear hojas»:
target-is = La meta es { $board }.

draw-heading = Una imagen para un documento o una diapositiva
    .hint = El idioma y el tamaño de letra son los de «Crear hojas».
draw-board = Tablero para dibujar
    .hint = Las filas desde arriba, con las etiquetas que quiera.
draw-moves = Jugadas para mostrar
    .hint = Como en C1 arriba, F1 izquierda. Sin jugadas, sale solo el tablero.
draw-shapes = Dibujar figuras, como en círculo,estrella / corazón,luna
draw-photo = Mostrar la foto en las fichas
drawn = La imagen
download-png = Descargar PNG
download-svg = Descargar SVG
png-failed = el navegador no pudo dibujar la imagen. Descargue el SVG en su lugar.

more-settings = Más ajustes
section-puzzles = Retos
section-pages = Páginas
section-equipment = Tapete y fichas
section-boards = Tableros y retos propios
section-printing = Para la impresora
section-key = Soluciones
section-wording = Fuentes y textos
section-seed = Semilla y repeticiones
count-notes = { $count ->
        [one] 1 nota
       *[other] { $count } notas
    }
automatic = Automático
add-puzzle = Añadir reto
remove-puzzle = Quitar reto { $number }
    .done = Se quitó su reto { $number }.
add-font = Añadir fuente
add-wording = Añadir copias modificadas
built-in-wording = Textos (.ftl) y plantillas (.xml) incluidos
download-copy = Descargar copia
download-record = Descargar soluciones como datos

setting-format = Versión de los ajustes
    .hint = La versión de un archivo de ajustes guardado. Déjela como está.
setting-title = Título
setting-subtitle = Subtítulo
    .example = Escuela o clase
setting-language = Idioma de las hojas
setting-rows = Filas
setting-columns = Columnas
setting-labels = Tipo de etiquetas
    .is-numbers = Números
    .is-letters = Letras
    .is-shapes = Figuras, una por fila
setting-target = Meta
    .hint = El tablero al que hay que llegar: sus filas de letras o etiquetas, separadas por /. Las etiquetas pueden
        repetirse.
setting-starter = Inicio
    .hint = El primer reto. Las filas desde arriba, como en 7,1,2 / 3,5,6 / 4,8,9.
setting-example = Ejemplo resuelto
    .hint = Las jugadas que se muestran en las reglas. Terminan en la meta.
setting-picture = Foto
setting-focus = Encuadre
    .hint = Haga clic en la parte de la foto que quiere conservar, o escriba su distancia desde la izquierda y desde
        arriba, como en 50%,20%.
setting-lesson = Lección
    .is-none = Ninguna
    .is-method = Cómo se resuelve
    .is-l-cycle = El ciclo en L, para un taller de matemáticas
setting-task = Tarea
    .is-solve = Resolver el tablero
    .is-follow = Seguir las jugadas
    .is-name = Nombrar las jugadas
    .is-slip = Buscar el error
    .is-top-row = Hacer la fila de arriba
setting-week = Curso
setting-class = Clase
setting-roster = Lista de la clase
setting-name-columns = Columnas del nombre
setting-group-column = Columna del grupo
setting-roster-sheet = Hoja
    .hint = En un libro de cálculo con varias, su nombre o su número.
setting-encoding = Codificación
    .is-windows-1252 = Europa occidental
    .is-windows-1250 = Europa central
    .is-windows-1254 = Turco
    .is-windows-1257 = Báltico
    .is-windows-1251 = Cirílico
    .is-windows-1253 = Griego
    .is-windows-1255 = Hebreo
    .is-windows-1256 = Árabe
    .is-windows-1258 = Vietnamita
    .is-windows-874 = Tailandés
    .is-gbk = Chino simplificado
    .is-big5 = Chino tradicional
    .is-shift_jis = Japonés
    .is-euc-kr = Coreano
    .is-macintosh = Mac antiguo
setting-scramble-moves = Jugadas
    .hint = 2 es fácil y 6, difícil. O escriba una lista, como 2,3,4, o last-5 para mezclar solo las últimas cinco
        fichas.
setting-scramble-count = Número de retos
    .hint = Para cada nivel, o el número de escaleras (hojas con varios retos).
setting-scramble-seed = Semilla
    .hint = El mismo número vuelve a dar los mismos retos.
setting-scramble-repeats = Repetición de retos
    .hint = Un reto puede repetirse cuando ya se han usado todos los distintos.
setting-scramble-ladder = Varios retos por hoja
setting-scramble-round = Semana
    .hint = Con la misma semilla, ningún tablero se repite en una semana posterior.
setting-groups = Jugadas por grupo
setting-puzzle = Retos propios
    .hint = Van antes que los demás, en este orden.
setting-puzzle-shifts = Deslizamientos
    .hint = Las jugadas que mezclan la meta, como en F2 izquierda, C3 arriba.
setting-puzzle-starter = Inicio
    .hint = En lugar de los deslizamientos. Las filas desde arriba, como en 7,1,2 / 3,5,6 / 4,8,9.
setting-puzzle-solution = Solución
    .hint = Su propio camino, si tiene uno. Se comprobará.
setting-log-style = Registro de jugadas
    .is-table = Una tabla
    .is-grids = Un tablero pequeño por jugada
    .is-moves = Solo las jugadas
    .is-none = Ninguno
setting-log-rows = Filas del registro
    .hint = Si se deja vacío, el registro se alarga hasta que quepa la solución más larga.
setting-print-paper = Papel
    .is-a4 = A4
    .is-letter = Carta
    .is-a3 = A3
    .is-a5 = A5
    .is-legal = Legal
setting-print-large = Letra grande
setting-print-simple = Páginas sencillas
    .hint = Para quienes no saben leer: casi sin texto, y las fichas se colocan sobre cada reto.
setting-print-duplex = Impresión a doble cara
    .hint = Cada alumno empieza en una hoja nueva, y los recortables llevan el reverso en blanco.
setting-print-landscape = Orientación horizontal
    .hint = El tapete, la meta y las fichas van en horizontal. Las cuadrículas anchas tienen así fichas más grandes.
setting-print-card = Tamaño de ficha
    .hint = El lado de una ficha, como 5 cm o 2 in.
    .example = El mayor que quepa
setting-print-per-page = Retos por página
setting-print-parts = Partes del kit
    .is-rules = Reglas
    .is-mat = Tapete
    .is-target = Hoja de la meta
    .is-cards = Fichas
    .is-puzzles = Retos
    .is-lesson = Páginas de la lección
setting-print-sets = Número de juegos
    .hint = Uno por mesa. Cada ficha lleva la letra de su juego.
setting-print-goal = Objetivo
    .hint = Imprime «¿Puedes hacerlo en 4 jugadas?», lo que revela el nivel de cada hoja.
setting-print-only = Selección de alumnos
    .hint = Los nombres de aquellos cuyas hojas quiere imprimir, separados por comas.
    .example = Todos
setting-print-order = Orden de las hojas
    .is-list = Como en la lista
    .is-name = Por nombre
    .is-surname = Por apellido
    .is-group = Por grupo
setting-print-stack = Tiras para apilar
    .hint = Corte todo el montón a la vez, y los montoncitos quedan en orden.
setting-print-flip = Borde de giro de la impresora
    .is-short = El borde corto
    .is-long = El borde largo
setting-print-unfolded = Cuaderno sin doblar
    .hint = Sus páginas en orden de lectura, para una pantalla o una imprenta.
setting-print-fonts = Fuentes
    .hint = Para nombres que no estén en letras latinas, griegas, cirílicas ni árabes.
setting-print-templates = Textos propios
    .hint = Copias modificadas de los textos y las plantillas incluidos.
setting-key-place = Lugar de las soluciones
    .is-file = Aparte
    .is-last-page = Tras la última hoja
setting-key-style = Tipo de soluciones
    .is-full = Con un dibujo de cada jugada
    .is-index = Una lista breve
setting-key-hints = Pistas
    .hint = Revelan la primera jugada poco a poco.
setting-key-method = Método en las soluciones
    .hint = Las soluciones y las pistas también llevan las fichas a casa una a una.
