### German, model-translated from en.ftl, whose comments explain the file.
### No German speaker has read it; have one do so before classroom use.

## Moves

row = Z
column = S
left = links
right = rechts
up = hoch
down = runter

typed-row = Zeile, Reihe
typed-column = Spalte, Sp
typed-left = nach links, li, l
typed-right = nach rechts, re, r
typed-up = nach oben, oben, rauf, hinauf, aufwärts, h, o
typed-down = nach unten, unten, hinunter, abwärts, r, u
typed-between = und, dann, danach, Zug, Schritt

## Words on many pages

title = Zeilen und Spalten schieben
starter = Start
target = Ziel
start = Start
name = Name
date = Datum
puzzle-number = Rätsel { $number }
number-short = Nr. { $number }

## The move log

log-number = Nr.
log-move = Dein Zug
log-move-short = Zug
log-moves = Deine Züge
log-board = Brett nach dem Zug
log-start = { starter }
log-checked-by = Geprüft von

## The rules of the kit

rules = Regeln
rules-aim = <b>Mache aus dem Start das Ziel.</b> Schiebe dazu ganze Zeilen und Spalten.
    Du kannst allein spielen oder im Team, höchstens zu viert.
rules-move-heading = So geht ein Zug
rules-move = Schiebe eine ganze Zeile ein Feld nach links oder rechts. Oder schiebe eine ganze Spalte ein Feld hoch oder
    runter. <b>Die Karte, die herausfällt, wandert ans andere Ende.</b>
rules-not-allowed = Du darfst keine Karten tauschen und keine Zeile oder Spalte umdrehen. Nimm eine Karte nur, um sie
    ans andere Ende zu legen.
rules-names = <b>{ row }</b> heißt Zeile, und { row }1 ist ganz oben. <b>{ column }</b> heißt Spalte, und { column }1 ist
    ganz links.
rules-example-heading = Ein Beispiel
rules-example-row = <b>{ $move }:</b> Die graue Zeile rückt weiter. Karte <b>{ $card }</b> wandert ans andere Ende.
rules-example-column = <b>{ $move }:</b> Die graue Spalte rückt weiter. Karte <b>{ $card }</b> wandert ans andere Ende.
rules-example-end = Das ist das Ziel!
rules-play-heading = So wird gespielt
rules-set-up = <b>Auslegen.</b> Lege deine Karten genau wie im Start. Lege das Ziel so hin, dass alle es sehen.
rules-record = <b>Ziehen und schreiben.</b> Mache einen Zug. { $log ->
       *[table] Schreibe ihn in deine Liste. Schreibe auch auf, wo jetzt alle Karten liegen.
        [grids] Kreise in deiner Liste die Zeile oder Spalte und den Pfeil ein. Schreibe auf, wo jetzt alle Karten liegen.
        [moves] Schreibe ihn in deine Liste.
        [none] Schreibe ihn auf ein Blatt. Schreibe auch auf, wo jetzt alle Karten liegen.
    } Von da aus geht es weiter.
rules-turns = <b>Abwechseln.</b> Ein Kind schiebt, eins schreibt. Dann tauscht ihr. Es ist kein Wettrennen!
rules-check = <b>Prüfen.</b> Bist du am Ziel? Lege den Start noch einmal und spiele deine Züge nach. Klappt es?
rules-stop = <b>Schluss</b> ist, wenn die Probe klappt, oder nach { $count ->
        [15] fünfzehn Zügen.
        [one] einem Zug.
       *[other] { $count } Zügen.
    }

## The other pages of the kit

mat = Spielplan
mat-help = Lege deine Karten auf die Felder. Schiebe eine ganze Zeile oder Spalte um ein Feld, wie ein Pfeil es zeigt.
    <b>Die Karte, die herausfällt, wandert ans andere Ende.</b>
mat-example = Zum Beispiel
edge-labels = Randschilder
edge-labels-help = Schneide sie aus. Lege an jedes Ende jeder Zeile und Spalte eines, mit dem Pfeil nach außen.
    Die Karte, die herausfällt, wandert ans andere Ende.
target-help = So sollen deine Karten liegen. Lege dieses Blatt so hin, dass alle es sehen.
cards = Karten
cards-help = Schneide an den gestrichelten Linien. Lass dir helfen, wenn du magst. Der kurze Strich gehört nach unten.
ruler = 50 mm lang, wenn mit 100 % gedruckt
kit-starter = Erstes Rätsel
kit-practice = Übungsrätsel { $number }
kit-players = Namen
kit-puzzle-help = Lege deine Karten wie im Start. { $log ->
       *[table] Schreibe jeden Zug auf. Trage dann die Karten ein.
        [grids] Kreise bei jedem Zug eine Zeile oder Spalte und einen Pfeil ein. Schreibe auf, wo die Karten dann liegen.
        [moves] Schreibe jeden Zug auf.
        [none] Schiebe dann Zeilen und Spalten, bis du das Ziel hast.
    }

## Worksheets

sheet-aim = <b>Mache aus dem Start das Ziel.</b> Schiebe eine ganze Zeile ({ row }) oder Spalte ({ column }) um ein Feld.
    Die Karte, die herausfällt, wandert ans andere Ende.
sheet-help = { $log ->
       *[table] Schreibe jeden Zug auf (<b>{ $move }</b>). Trage dann die Karten ein.
        [grids] Kreise bei jedem Zug eine Zeile oder Spalte und einen Pfeil ein. Trage dann die Karten ein.
        [moves] Schreibe jeden Zug so auf: <b>{ $move }</b>.
        [none] { "" }
    } Du hast bis zu { $count ->
        [one] einen Zug.
       *[other] { $count } Züge.
    } Spiele zur Probe alles noch einmal nach.
sheet-example = Beispiel

## Slips

slips = Rätsel
slips-cut = An den gestrichelten Linien schneiden.
slips-help = Schiebe ganze Zeilen ({ row }) und Spalten ({ column }) um ein Feld, bis zum Ziel. Was herausfällt, wandert
    ans andere Ende. Schreibe so: <b>{ $move }</b>.
slips-help-short = Schiebe Zeilen und Spalten, z. B. <b>{ $move }</b>.

## The lesson

lesson = Lektion: der L-Zyklus
lesson-heading = Der L-Zyklus
lesson-edges-heading = Die Ränder berühren sich
lesson-wallpaper = Stell dir das Brett in alle Richtungen wiederholt vor, wie eine Tapete. Du siehst nur den Teil im
    Fenster.
lesson-neighbours = Bei jedem Zug verlässt eine Karte das Fenster, und ihre Kopie kommt gegenüber herein. Also sind
    <b>{ $corner }</b> und <b>{ $across }</b> Nachbarn, ebenso <b>{ $corner }</b> und <b>{ $below }</b>.
lesson-cycle-heading = Vier Züge, die nur drei Karten versetzen
lesson-cycle-how = Schiebe eine Spalte, dann eine Zeile, dann die Spalte zurück und die Zeile zurück.
lesson-cycle-result = Alle Karten sind wieder an ihrem Platz, bis auf die drei umrahmten. Sie bilden ein L und sind
    weitergerückt: <b>{ $first }</b> auf den Platz von <b>{ $second }</b>, <b>{ $second }</b> auf den von
    <b>{ $third }</b> und <b>{ $third }</b> auf den von <b>{ $first }</b>.
    Das ist ein <b>L-Zyklus</b>. Er klappt auf jedem Brett, wo immer eine Zeile eine Spalte kreuzt.
lesson-stretched-heading = Ein langes L
lesson-stretched-how = Schiebe die Zeile oder die Spalte zweimal hin und zweimal zurück. Dieser Arm reicht dann ein Feld
    weiter und dreht <b>{ $first }</b>, <b>{ $second }</b> und <b>{ $third }</b>.
lesson-stretched-result = Wieder wechseln nur drei Karten den Platz. Wenn du die Ecke und die Länge der Arme wählst,
    kannst du drei beliebige Karten drehen, die ein L bilden.
lesson-parity-heading = Ist jedes Brett lösbar?
lesson-parity-swaps = Jedes Brett ließe sich ordnen, indem man immer zwei Karten tauscht. Wie du es auch anstellst: Die
    Zahl der Tausche ist für ein Brett immer gerade oder immer ungerade. Ein L-Zyklus wirkt wie zwei Tausche, und
    L-Zyklen genügen für jedes gerade Brett.
lesson-parity-lines = Vier Karten zu schieben wirkt wie drei Tausche, und jede Zeile oder Spalte gerader Länge wirkt wie
    eine ungerade Anzahl. Ein solcher Zug macht also ein ungerades Brett gerade, und L-Zyklen erledigen den Rest.
    <b>Ist eine Seite gerade, ist jede Anordnung lösbar.</b>
lesson-even-grid = Dieses Brett hat eine gerade Seite. Die letzte Aufgabe fragt, was ohne gerade Seite passiert.
lesson-odd-grid = Bei diesem Brett sind beide Seiten ungerade. Die letzte Aufgabe fragt, was das ändert.

## The lesson's exercises

exercises = Lektion: Aufgaben
exercises-heading = Aufgaben
exercise-moves = Züge
exercise-opposite-heading = Andersherum
exercise-opposite = Beginne beim Ziel. Finde vier Züge, die dieselben drei Karten andersherum drehen und dieses Brett
    ergeben.
exercise-three-heading = Drei bestimmte Karten
exercise-three = Beginne beim Ziel. Bringe <b>{ $first }</b> auf den Platz von <b>{ $second }</b>, <b>{ $second }</b>
    auf den von <b>{ $third }</b> und <b>{ $third }</b> auf den von <b>{ $first }</b>. Alle anderen kehren zurück.
exercise-swap-heading = Nur zwei Karten tauschen
exercise-swap = Auf Brett (a) sind nur <b>{ $first }</b> und <b>{ $second }</b> vertauscht.
    Löse es in Etappen. Ein L-Zyklus führt zu (b), ein weiterer zu (c). Schiebe dann die Zeile oder Spalte gerader
    Länge mit beiden { $length ->
        [2] Karten.
       *[other] Karten, und schließe mit L-Zyklen ab.
    }
exercise-stage = { $stage ->
       *[1] Von (a) zu (b)
        [2] Von (b) zu (c)
        [3] Von (c) zum Ziel
    }
exercise-impossible-heading = Welches dieser Bretter ist unlösbar?
exercise-impossible-grid = Sie haben drei Zeilen und drei Spalten, und ihr Ziel ist 1 bis 9 der Reihe nach.
exercise-impossible = Zwei sind lösbar. Zähle bei jedem die nötigen Tausche, und überlege, was ein Zug bewirkt.
exercise-why = Welches, und warum?

## The host's key

key = Lösungen
key-title = Lösungen: { $title }
key-footer = Lösungen, vertraulich
key-private = Vertraulich: nicht für die Spielenden.
key-seed = Startwert
key-grid = { $rows } Zeilen mal { $columns } Spalten
key-help = Jeder Weg, der nachgespielt zum Ziel führt, ist richtig; oft gibt es mehrere kürzeste.
    Hat ein Blatt einen anderen Code als hier, stammt es aus einem anderen Satz.
key-number = Nr.
key-first = Erstes
key-mark = Code
key-group = Gruppe
key-moves = Züge
key-solution = Lösung
key-solutions = Lösungswege
key-pictures = Jedes Brett zeigt den Stand nach dem Zug darunter; die herumgewanderte Karte ist eingekreist.
key-mixing-heading = Keine Lösungen: So wurde gemischt
key-made-by = Aus dem Ziel entstanden durch
key-own-route = Ihr eigener Weg ist länger, { $count } Züge: { $moves }
key-shortest = Kürzeste Lösung, { $count } { $count ->
        [one] Zug
       *[other] Züge
    }: <b>{ $moves }</b>
key-solved = Gelöst in { $count } { $count ->
        [one] Zug
       *[other] Zügen
    }: <b>{ $moves }</b>

## The notes for the host

notes-heading = Hinweise für die Spielleitung
notes-players = Ein bis vier Personen spielen 15 bis 25 Minuten zusammen, mit den { $cards } Karten, dem Raster und einer
    Zugliste. Tempo zählt nicht.
notes-print = Drucken Sie mit 100 % (Originalgröße), und helfen Sie beim Ausschneiden, wo nötig. Bretter und Karten
    lassen sich auch von Hand auf Schmierpapier abzeichnen.
notes-easier = Leichter geht es mit großen Karten, mit jedem Brett in { $rows ->
        [3] drei
       *[other] { $rows }
    } Zeilen oder wenn ein Erwachsener schreibt.
notes-moves = Jeder Zug geht vom letzten Stand aus. Die Reihenfolge dreht sich nie um, und zwei Karten werden nie einfach
    getauscht: Eine Karte wird nur für einen ganzen Zug angehoben. Regeln aus Spielen mit Lücke oder mit Wenden gelten
    nicht.
notes-practice = Ein Rätsel ist das Ziel nach einigen Zügen, die Sie für sich behalten. Wer sie in umgekehrter
    Reihenfolge und Richtung ausführt, löst es.
notes-example = Das Beispiel braucht { $count } { $count ->
        [one] Zug
       *[other] Züge
    }. Das gilt nicht für jedes Rätsel.
notes-look-for = Achten Sie auf dreierlei: einen erlaubten Zug nennen, das neue Brett notieren, die Probe erklären.
notes-ability = Eine Runde misst keine Begabung, und dies sind nur Musterlösungen.

## The answers to the exercises

answers = Lösungen der Aufgaben
answer-opposite = Mit der Zeile statt mit der Spalte beginnen: <b>{ $moves }</b>.
answer-three = Die Zeile und die Spalte nehmen, die sich in der Ecke des L treffen: <b>{ $moves }</b>.
answer-stage = { exercise-stage }: <b>{ $moves }</b>.
answer-parity = Sind beide Seiten ungerade, schiebt jeder Zug eine ungerade Zahl von Karten und wirkt wie eine gerade
    Zahl von Tauschen. Das Ziel braucht null, also eine gerade Zahl, und keine Zugfolge macht aus gerade ungerade. Ein
    Brett, das eine ungerade Zahl von Tauschen braucht, ist daher unlösbar. Das ist die Hälfte aller Anordnungen.
answer-swap = { $first } mit { $second }
answer-solvable = <b>{ $board } ist lösbar.</b> Es braucht { $count } Tausche von je zwei Karten: { $swaps }.
    Das ist gerade, und <b>{ $moves }</b> löst es.
answer-impossible = <b>{ $board } ist unlösbar.</b> Es braucht { $count } Tausche von je zwei Karten: { $swaps }.
    Das ist ungerade.

## Hint slips

hints = Tippzettel
hints-help = An den gestrichelten Linien schneiden und einzeln ausgeben: Jeder verrät etwas mehr.
hint-heading = Tipp { $hint }, { $number ->
        [0] erstes Rätsel
       *[other] Rätsel { $number }
    }
hint-row = Beginne mit einer <b>Zeile</b>.
hint-column = Beginne mit einer <b>Spalte</b>.
hint-line = Schiebe zuerst <b>{ $line }</b>.
hint-move = Der erste Zug ist <b>{ $move }</b>.
hint-board = Nach dem ersten Zug:

## What a screen reader says for each picture

spoken-board = Brett
spoken-row = Zeile { $number }
spoken-after = Nach { $move }
spoken-marked = Nicht an ihrem Platz: { $cards }
spoken-repeated = Das Brett wiederholt sich in alle Richtungen
spoken-cards = Karten zum Ausschneiden: { $cards }
spoken-mat = Ein leeres Gitter mit { $rows } Zeilen und { $columns } Spalten und einem Pfeil für jeden Zug: { $moves }
spoken-edge-labels = Schilder zum Ausschneiden, jedes mit seinem Pfeil: { $moves }
spoken-ruler = Ein Lineal, 50 Millimeter lang
spoken-log-table = Eine leere Zugliste, nummeriert bis { $count }, mit Platz für jeden Zug und das Brett danach
spoken-log-moves = Eine leere Zugliste, nummeriert bis { $count }, mit Platz für jeden Zug
spoken-log-grids = Leere Schritte, nummeriert bis { $count }, jeder mit einem Zug zum Einkreisen und einem Brett zum Ausfüllen
