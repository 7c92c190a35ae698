### German, model-translated from en.ftl, whose comments explain the file.
### No German speaker has read it; have one do so before classroom use.

## Moves

row = Z
column = S
left = links
right = rechts
up = hoch
down = runter
comma = ,

typed-row = Zeile, Reihe
typed-column = Spalte, Sp
typed-left = nach links, li, l
typed-right = nach rechts, re, r
typed-up = nach oben, oben, rauf, hinauf, aufwärts, h, o
typed-down = nach unten, unten, hinunter, abwärts, r, u
typed-between = und, dann, danach, Zug, Schritt

shape-circle = Kreis
shape-star = Stern
shape-triangle = Dreieck
shape-heart = Herz
shape-diamond = Raute
shape-moon = Mond
shape-flower = Blume
shape-umbrella = Schirm
shape-boat = Boot
shape-plus = Plus

## Words on many pages

title = Zeilen und Spalten schieben
starter = Start
target = Ziel
start = Start
name = Name
date = Datum
puzzle-number = Rätsel { $number }
number-short = Nr. { $number }
sheet-number = Blatt { $number }
week = Woche { $number }
goal = Schaffst du es in { $count } { $count ->
        [one] Zug?
       *[other] Zügen?
    }
goal-fewest = Mit weniger geht es nicht.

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
rules-matching = Gleiche Karten können einander vertreten.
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
rules-example-shape = <b>{ $move }:</b> Die grauen Karten rutschen, und die eingerahmte (<b>{ $card }</b>) wandert ans
    andere Ende.
rules-example-end = Das ist das Ziel!
rules-play-heading = So wird gespielt
rules-set-up = <b>Auslegen.</b> Lege deine Karten genau wie im Start. Lege das Ziel so hin, dass alle es sehen.
rules-record = { $log ->
        [none] <b>Ziehen.</b> Mache einen Zug und sage ihn laut. Von da aus geht es weiter.
       *[other] <b>Ziehen und schreiben.</b> Mache einen Zug. { $log ->
               *[table] Schreibe ihn in deine Liste. Schreibe auch auf, wo jetzt alle Karten liegen.
                [grids] Kreise in deiner Liste die Zeile oder Spalte und den Pfeil ein. Schreibe auf, wo jetzt alle Karten liegen.
                [moves] Schreibe ihn in deine Liste.
            } Von da aus geht es weiter.
    }
rules-turns = <b>Abwechseln.</b> Ein Kind schiebt, eins schreibt. Dann tauscht ihr. Es ist kein Wettrennen!
rules-check = <b>Prüfen.</b> Bist du am Ziel? Lege den Start noch einmal und spiele deine Züge nach. Klappt es?
rules-stop = <b>Schluss</b> ist, wenn die Probe klappt, oder nach { $count ->
        [15] fünfzehn Zügen.
        [one] einem Zug.
       *[other] { $count } Zügen.
    }

## The same steps where there is no log, and nothing is written

rules-turns-no-log = <b>Abwechseln.</b> Ein Kind schiebt, eins schaut zu. Dann tauscht ihr. Es ist kein Wettrennen!
rules-check-no-log = <b>Prüfen.</b> Liegt jede Karte am selben Platz wie im Ziel?
rules-stop-no-log = <b>Schluss</b> ist, wenn alles stimmt. Steckst du fest, lege den Start neu.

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
cards-lesson = Hebe diese Karten für die Lektion auf: { $cards }.
cards-sets = Karten mit demselben kleinen Buchstaben gehören zusammen.
ruler = 50 mm lang, wenn mit 100 % gedruckt
kit-starter = Erstes Rätsel
kit-warm-up = Einstieg
kit-warm-up-help = <b>Das ist das Beispiel aus den Regeln.</b> Spiele es nach.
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
        [none] Nimm so viele Züge, wie du brauchst. Steckst du fest, fang neu an.
       *[other] { $log ->
               *[table] Schreibe jeden Zug auf (<b>{ $move }</b>). Trage dann die Karten ein.
                [grids] Kreise bei jedem Zug eine Zeile oder Spalte und einen Pfeil ein. Trage dann die Karten ein.
                [moves] Schreibe jeden Zug so auf: <b>{ $move }</b>.
            } Du hast bis zu { $count ->
                [one] einen Zug.
               *[other] { $count } Züge.
            } Spiele zur Probe alles noch einmal nach.
    }
sheet-example = Beispiel

## Slips

slips = Rätsel
slips-cut = An den gestrichelten Linien schneiden.
slips-stack = Den ganzen Stapel schneiden, dann jeden Teilstapel auf den nächsten legen.
slips-help = Schiebe ganze Zeilen ({ row }) und Spalten ({ column }) um ein Feld, bis zum Ziel. Was herausfällt, wandert
    ans andere Ende. Schreibe so: <b>{ $move }</b>.
slips-help-no-log = Schiebe ganze Zeilen ({ row }) und Spalten ({ column }) um ein Feld, bis zum Ziel. Was herausfällt,
    wandert ans andere Ende.
slips-help-short = Schiebe Zeilen und Spalten, z. B. <b>{ $move }</b>.

## Ladders: several puzzles on one sheet

ladder-aim = <b>Mache aus jedem Brett das Ziel.</b> Schiebe eine Zeile ({ row }) oder Spalte ({ column }) um ein Feld.
    Was herausfällt, wandert ans andere Ende.
ladder-help = Fang oben an. { $log ->
       *[table] Schreibe so: <b>{ $move }</b>.
        [grids] Kreise jeden Zug ein und trage die Karten ein.
        [none] { "" }
    }

## The booklet

booklet-title = Meine Schieberätsel
booklet-tagline = Schiebst du jede Karte heim?
booklet-owner = Dieses Heft gehört
booklet-contents = { $count } { $count ->
        [one] Rätsel, die Lösung steht hinten
       *[other] Rätsel, die Lösungen stehen hinten
    }
booklet-aim = <b>Mache aus jedem Start das Ziel.</b>
booklet-cards = Schreibe das Ziel auf { $count } Zettel: Das sind deine Karten.
booklet-cut-cards = Schneide die Karten im Heft aus und lege sie wie im Start.
booklet-goals = Schreibe deine Züge so auf: <b>{ $move }</b>. Jedes Rätsel sagt, wie viele reichen. Ein längerer Weg
    ist auch richtig.
booklet-goals-no-log = Jedes Rätsel sagt, wie viele Züge reichen. Ein längerer Weg ist auch richtig.
booklet-spare = Platz zum Probieren
booklet-hints = { $hint ->
       *[1] Erste Tipps
        [2] Zweite Tipps
    }
booklet-hints-help = { $hint ->
       *[1] Du kommst nicht weiter? Lies nur den Satz mit der Nummer deines Rätsels.
        [2] Es klappt noch nicht? Diese Tipps verraten den ersten Zug.
    }
booklet-answers = Lösungen
booklet-answers-help = Jeder andere Weg zum Ziel ist auch richtig.

## Slides

slides-aim = Schiebe Zeilen und Spalten, bis deine Karten so liegen.
slides-rule = Schiebe eine ganze Zeile ({ row }) oder Spalte ({ column }) um ein Feld. <b>Die Karte, die herausfällt,
    wandert ans andere Ende.</b>
slides-before = Vorher
slides-after = Nachher
slides-move = Zug { $number }: { $move }
slides-shorter = ein kürzerer Weg
slides-solved = Das ist das Ziel!

simple-title = Schiebe die Karten
simple-rule = Schieben und hinten wieder anlegen.
simple-aim = Mach es wie das kleine Bild.

## Tasks

task-aim = { $task ->
       *[follow] <b>Folge den Zügen.</b> Beginne beim Start. Mache jeden Zug und fülle das Brett darunter aus.
        [name] <b>Nenne die Züge.</b> Ein Zug führt von jedem Brett zum nächsten. Schreibe ihn über das neue Brett, so:
            <b>{ $move }</b>.
        [slip] <b>Finde den Fehler.</b> Prüfe vom Start an jeden Zug. Ein Brett passt nicht zu seinem Zug. Kreise es
            ein.
        [top-row] <b>Mache die obere Zeile wie im Ziel.</b> Die anderen Karten sind egal.
    }
task-short = { $task ->
       *[follow] Fülle die Bretter aus.
        [name] Nenne die Züge.
        [slip] Finde den Fehler.
        [top-row] Löse die obere Zeile.
    }
task-rule = Ein Zug schiebt eine ganze Zeile ({ row }) oder Spalte ({ column }) um ein Feld. Was herausfällt, wandert
    ans andere Ende.
task-slip-cause = Was ging schief?

## How to solve it

method = So löst du es
method-aim = <b>Bringe die Karten der Reihe nach heim:</b> { $order } und so weiter. Ihr <b>Heim</b> ist ihr Platz im
    Ziel. Sobald eine dort ist, nimm die nächste.
method-matching = Von gleichen Karten nimm eine, die nicht fertig ist.
method-marks = Im Bild ist die Karte, die dran ist, umrandet. Fertige Karten sind grau, daheim mit Haken.
method-stage = { $stage ->
       *[top] Löse die obere Zeile
        [middle] { $middle ->
            [1] Löse die mittlere Zeile
           *[other] Löse jede mittlere Zeile
        }
        [bottom] Löse die untere Zeile
    }
method-along = { $named ->
        [yes] Bei Karte { $first } schiebe nur die Zeile, bis sie daheim ist.
       *[no] Liegt ihr Heim ganz links, schiebe nur die Zeile.
    }
method-rule = { $rule ->
       *[top-out] <b>Ganz oben, aber nicht daheim?</b> { method-along } Bei jeder anderen: ihre Spalte runter.
        [top] <b>Ist sie weiter unten?</b> Schiebe ihre <b>Zeile</b>, bis sie unter ihrem Heim liegt. Schiebe sie mit
            dieser <b>Spalte</b> heim.
        [middle-out] <b>In ihrer Heimzeile, aber nicht daheim?</b> { method-along } Bei jeder anderen: ihre Spalte
            runter, ihre neue Zeile nach rechts, die Spalte wieder hoch.
        [middle-aside] <b>Ist sie unter ihrem Heim?</b> Weiche aus: Schiebe ihre Zeile nach rechts.
        [middle] <b>Schräg darunter?</b> Heimspalte <b>runter</b>{ $middle ->
            [1] { " " }um eins.
           *[other] , bis das Heim auf Höhe der Karte ist.
        } Die Karte mit ihrer Zeile <b>hinein</b>. Spalte wieder <b>hoch</b>.
        [bottom] Schiebe die Zeile, bis Karte { $first } daheim ist.
        [bottom-others] <b>Für jede weitere Karte außer den letzten zwei:</b> Merke dir die falsche Karte in ihrem Heim.
            Schiebe ihre eigene Spalte runter, und bleibe bei dieser Spalte. Schiebe die Zeile, bis die falsche Karte in
            der Spalte ist. Spalte hoch. Schiebe die Zeile, bis eine andere Karte darin ist, die noch drankommt. Spalte
            runter. Schiebe die Zeile, bis Karte { $first } daheim ist. Spalte hoch.
        [last-two] <b>Sind die letzten zwei Karten vertauscht?</b> Mache diese Züge nach.
    }
method-first = Ist die erste Karte einer Zeile schon in dieser Zeile, schiebe nur die Zeile.
method-bring = Bringe Karte { $card } heim
method-reason = { $reason ->
       *[along] In dieser Zeile ist noch nichts fertig. <b>Schiebe sie einfach,</b> bis Karte { $card } daheim ist.
        [drop] Mit der oberen Zeile würden die fertigen Karten verrutschen. <b>Hole Karte { $card } zuerst heraus.</b>
        [across] <b>Schiebe ihre Zeile,</b> bis Karte { $card } in ihrer Heimspalte ist.
        [lift] <b>Schiebe diese Spalte,</b> bis Karte { $card } daheim ist. In der Spalte ist keine fertige Karte.
        [out-down] Mit ihrer Zeile würden die fertigen Karten verrutschen. <b>Hole Karte { $card } zuerst heraus.</b>
        [out-aside] <b>Schiebe Karte { $card } weg,</b> damit die Spalte ohne sie zurück kann.
        [out-up] <b>Spalte wieder hoch.</b> Die fertigen Karten sind wieder daheim, und Karte { $card } ist draußen.
        [aside] In dieser Spalte würde Karte { $card } mit ihrem Heim mitwandern. Darum <b>weicht sie zuerst aus</b>.
        [open] <b>Heimspalte runter.</b> Das Heim kommt herunter und holt Karte { $card } ab.
        [enter] <b>Schiebe Karte { $card } in die Spalte.</b> In dieser Zeile ist keine fertige Karte.
        [close] <b>Spalte wieder hoch.</b> So kommt Karte { $card } heim, und die fertigen Karten kehren zurück.
        [place] <b>Hole Karte { $card } aus der Zeile,</b> und bringe sie neben den fertigen Karten wieder hinein.
        [mend] Nun ist die Spalte durcheinander. <b>Repariere sie</b> mit einer Karte, die nicht fertig ist, und schiebe
            die Zeile zurück.
        [swap] <b>Diese Züge zusammen</b> tauschen die letzten zwei Karten, und alle anderen kehren zurück.
    }

## The lesson's questions

lesson = Lektion: der L-Zyklus
lesson-heading = Nur wenige Karten versetzen
lesson-opening-heading = Tausche zwei Karten
lesson-opening = Lege neun Karten der Reihe nach in drei Dreierzeilen. Schiebe ganze Zeilen und Spalten, und versuche,
    dieses Brett zu legen. Nur <b>{ $first }</b> und <b>{ $second }</b> sind vertauscht.
lesson-opening-ask = Zeichne deine besten Versuche. Wie nah kommst du? Glaubst du, dass es geht?
lesson-edges-heading = Die Ränder berühren sich
lesson-wallpaper = Stell dir das Brett in alle Richtungen wiederholt vor, wie eine Tapete. Du siehst nur den Teil im
    Fenster.
lesson-target = Das ist von jetzt an dein <b>Ziel</b>.
lesson-edges-ask = Welche Karten berühren <b>{ $corner }</b>? Welche ist am weitesten weg? Wie viele Zeilen und Spalten?
lesson-cycle-heading = Drei Karten und sonst keine
lesson-cycle-ask = Beginne beim Ziel. Finde vier Züge für dieses Brett, auf dem nur die drei umrahmten Karten versetzt
    sind. Tipp: Was du schiebst, kannst du später zurückschieben.
exercise-moves = Züge
exercise-opposite-heading = Andersherum
exercise-opposite = Sind deine drei Karten im Uhrzeigersinn gewandert oder dagegen? Beginne wieder beim Ziel. Finde
    vier Züge, die sie andersherum drehen und dieses Brett ergeben.
exercise-three-heading = Anderswo auf dem Brett
exercise-three = Beginne beim Ziel. Bringe <b>{ $first }</b> auf den Platz von <b>{ $second }</b>, <b>{ $second }</b>
    auf den von <b>{ $third }</b> und <b>{ $third }</b> auf den von <b>{ $first }</b>. Alle anderen kehren zurück.
lesson-stretched-heading = Ein langes L
lesson-stretched-ask = Diese drei Karten bilden ein L mit einem längeren Arm. Schaffst du vom Ziel aus auch dieses
    Brett?
lesson-recipe-ask = Züge, die drei Karten so drehen, heißen <b>L-Zyklus</b>. Schreibe ein Rezept dafür, das überall und
    auf jedem Brett klappt.
exercise-swap-heading = Nur zwei Karten tauschen
exercise-swap-grid = Nimm jetzt zwölf Karten in drei Viererzeilen. Ihr Ziel ist 1 bis 12 der Reihe nach.
exercise-swap = Auf Brett (a) sind nur <b>{ $first }</b> und <b>{ $second }</b> vertauscht.
    Löse es in Etappen. Ein L-Zyklus führt zu (b), ein weiterer zu (c). Schiebe dann die Zeile oder Spalte der
    Länge { $length } mit beiden { $length ->
        [2] Karten.
       *[other] Karten, und schließe mit L-Zyklen ab.
    }
exercise-stage = { $stage ->
       *[1] Von (a) zu (b)
        [2] Von (b) zu (c)
        [3] Von (c) zum Ziel
    }
exercise-swap-any = Könntest du auf diesem Brett zwei beliebige Karten tauschen? Wie?
exercise-impossible-heading = Vertauschungen zählen
exercise-count = Stell dir vor, du dürftest zwei Karten nehmen und tauschen. Wie viele Tausche wirken wie das Schieben
    von drei Karten? Von vier Karten? Wie ein L-Zyklus? Probiere mehrere Wege. Was fällt dir auf?
exercise-impossible-grid = Diese Bretter haben drei Zeilen und drei Spalten, und ihr Ziel ist 1 bis 9 der Reihe nach.
exercise-impossible = Zähle bei jedem Brett die Tausche, die es ordnen würden. Eines lässt sich mit Zügen nie lösen.
    Welches, und warum?
exercise-return = Schau noch einmal auf Aufgabe 1. Geht es? Was war in Aufgabe 6 anders?

## The lesson's last page

lesson-summary-heading = Das haben wir entdeckt
lesson-neighbours = Bei jedem Zug verlässt eine Karte das Fenster, und ihre Kopie kommt gegenüber herein. Also sind
    <b>{ $corner }</b> und <b>{ $across }</b> Nachbarn, ebenso <b>{ $corner }</b> und <b>{ $below }</b>.
lesson-reach = Zwei Karten liegen höchstens { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    } und { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    } auseinander.
lesson-recipe-heading = Der L-Zyklus
lesson-recipe = Das Rezept klappt auf jedem Brett: <b>Schiebe eine Reihe, dann eine, die sie kreuzt, dann die erste
    zurück und die zweite zurück.</b>
lesson-cycle-result = Alle Karten sind wieder an ihrem Platz, bis auf <b>{ $first }</b>, <b>{ $second }</b> und
    <b>{ $third }</b>. Sie bilden ein L und sind gegen den Uhrzeigersinn gewandert. Beginnst du mit der anderen Reihe,
    wandern sie im Uhrzeigersinn.
lesson-stretched-how = Schiebst du eine Reihe zweimal hin und zweimal zurück, wird dieser Arm länger. So kannst du drei
    beliebige Karten drehen, die ein L bilden, egal wie lang die Arme sind.
lesson-parity-heading = Ist jedes Brett lösbar?
lesson-parity-swaps = Jedes Brett ließe sich ordnen, indem man immer zwei Karten tauscht. Wie du es auch anstellst: Die
    Zahl der Tausche ist für ein Brett immer gerade oder immer ungerade. Ein L-Zyklus wirkt wie zwei Tausche, und
    L-Zyklen genügen für jedes gerade Brett.
lesson-parity-odd-grid = Drei Karten zu schieben wirkt wie zwei Tausche und macht nie ein ungerades Brett gerade.
    <b>Die Hälfte aller 3-mal-3-Bretter ist unlösbar</b>, auch das mit nur zwei vertauschten Karten.
lesson-parity-even-grid = Vier Karten zu schieben wirkt wie drei Tausche. Ein solcher Zug macht ein ungerades Brett
    gerade, und L-Zyklen erledigen den Rest. <b>Jedes 3-mal-4-Brett ist lösbar</b>, wie jedes Brett mit einer geraden
    Seite.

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
key-sheet = Blatt
key-mark = Code
key-group = Gruppe
key-moves = Züge
key-solution = Lösung
key-or = oder
key-one-of = (einer von { $count })
key-solutions = Lösungswege
key-pictures = Jedes Brett zeigt den Stand nach dem Zug darunter; die herumgewanderte Karte ist umrandet.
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
key-method = Nach der Methode, { $count } { $count ->
        [one] Zug.
       *[other] Züge.
    }
key-method-step = <b>Bringe Karte { $card } heim:</b> { $moves }.
key-method-too-long = <b>Das ist länger als die Zugliste,</b> die bis { $rows } reicht.
key-shorter = Ein kürzerer Weg: { $moves }.
key-task = { $task ->
       *[follow] Jedes Rätsel hat genau eine Lösung: das Brett nach jedem Zug.
        [name] Jedes Rätsel hat genau eine Lösung: den Zug, der zu jedem Brett führt.
        [slip] Jedes Rätsel hat genau einen Fehler. Die Bretter danach gehen vom falschen aus richtig weiter.
        [top-row] Jeder Weg, der die obere Zeile des Ziels ergibt, ist richtig, egal wo die anderen Karten liegen.
    } Hat ein Blatt einen anderen Code als hier, stammt es aus einem anderen Satz.
key-last-board = Letztes Brett: { $board }
key-slip-written = So steht es da
key-slip = <b>Zug { $number }.</b> { $kind ->
       *[direction] Falsche Richtung: Das Brett zeigt { $shown }.
        [line] Falsche Zeile oder Spalte: Das Brett zeigt { $shown }.
        [no-move] Nichts wurde geschoben.
        [too-far] Es wurde um zwei Felder geschoben.
        [swap] Zwei Karten sind vertauscht: { $one } und { $other }.
    }

## The page for the teacher

guide = Für die Lehrkraft
guide-heading = { $topic ->
       *[name] Züge benennen
        [follow] Zügen folgen
        [slip] Einen Fehler finden
        [top-row] Die obere Zeile
        [last] Die letzten Karten
        [whole] Ganze Bretter
        [shortest] Der kürzeste Weg
    }
guide-aim = <b>Lernziel.</b> { $topic ->
       *[name] Sagen, welche Zeile oder Spalte wohin geschoben wurde, und das als Zug aufschreiben.
        [follow] Einen notierten Zug ausführen und danach das ganze Brett aufschreiben.
        [slip] Eine Zugliste durch Nachspielen prüfen und erklären, wo der Fehler liegt.
        [top-row] Eine Karte nach der anderen heimbringen, ohne die fertigen zu verlieren.
        [last] Die Methode vom Ende her lernen. Nur die letzten Karten sind gemischt, mit jeder Stufe eine mehr.
        [whole] Jedes Brett nach der Methode lösen und den Weg so erklären, dass andere ihm folgen können.
        [shortest] Ein Brett lösen und dann einen Weg mit weniger Zügen suchen.
    }
guide-show = <b>Vormachen.</b> { $topic ->
       *[name] Machen Sie einen Zug mit großen Karten, und fragen Sie, was sich geändert hat. Nennen Sie erst die Zeile
            oder Spalte, dann die Richtung.
        [follow] Lesen Sie einen Zug vor, und führen Sie ihn mit Karten aus. Schreiben Sie erst die unveränderten Zeilen
            ab, dann die verschobenen Karten.
        [slip] Spielen Sie eine Zugliste mit Karten nach, Zug für Zug. Machen Sie absichtlich einen Fehler, und lassen
            Sie sich von der Klasse stoppen.
        [top-row] Bringen Sie die erste Karte heim, dann die zweite: erst ihre Zeile, dann ihre Spalte. Zeigen Sie
            danach eine Karte, die in der oberen Zeile, aber am falschen Platz liegt.
        [last] Beginnen Sie mit der unteren Zeile. Zeigen Sie dann, wie eine Karte in die Zeile darüber kommt:
            Heimspalte runter, Karte hinein, Spalte wieder hoch.
        [whole] Lösen Sie ein Brett, und denken Sie dabei laut. Sagen Sie vor jedem Schritt, welche Karte dran ist, und
            zeigen Sie auf ihr Heim.
        [shortest] Mischen Sie das Ziel mit zwei Zügen, und nehmen Sie diese in umgekehrter Reihenfolge zurück. Lösen
            Sie dasselbe Brett dann nach der Methode, und zählen Sie die Züge beider Wege.
    }
guide-look-for = <b>Achten Sie darauf,</b> { $topic ->
       *[name] ob die Kinder die unbewegten Karten finden und die Richtung an einer Karte ablesen.
        [follow] ob jeder Zug vom letzten Brett ausgeht und jede Karte genau einmal eingetragen wird.
        [slip] ob die Kinder jedes Brett mit dem vorigen vergleichen und nicht nur einkreisen, sondern auch begründen.
        [top-row] ob die Kinder sagen, welche Karte dran ist, und die obere Zeile nicht mehr schieben, sobald dort eine
            Karte fertig ist.
        [last] ob die Kinder eine fertige Karte kurz aus ihrem Heim lassen und sagen können, wie sie zurückkommt.
        [whole] ob die Karten der Reihe nach drankommen, jeder Schritt vor dem nächsten beendet wird und sich der Weg
            wiederholen lässt.
        [shortest] ob Züge zwei Karten zugleich helfen und ein Weg erst geprüft und dann gezählt wird.
    }
guide-slips = <b>Häufige Fehler.</b> { $topic ->
       *[name] Zeilen und Spalten verwechseln. Die Richtung an der herumgewanderten Karte ablesen, die scheinbar
            andersherum läuft.
        [follow] Bei jedem Zug wieder vom Start ausgehen. Die herausfallende Karte verlieren oder zwei Karten
            vertauschen.
        [slip] Alle Bretter nach dem Fehler für falsch halten. Nur die Zeile oder Spalte prüfen, die sich bewegen
            sollte.
        [top-row] Für eine Karte die obere Zeile schieben, sodass die anderen verrutschen. Eine Spalte mit einer
            fertigen Karte schieben.
        [last] Die Spalte unten lassen. Das Ausweichen vergessen, wenn die Karte unter ihrem Heim liegt.
        [whole] Eine schwierige Karte überspringen. Vergessen, welche Karte dran ist.
        [shortest] Züge in derselben Reihenfolge zurücknehmen, in der sie gemacht wurden. Jeden Zug ablehnen, der eine
            Karte aus ihrem Heim holt.
    }
guide-help = <b>Zum Fördern:</b> { $topic ->
       *[name] Lassen Sie die veränderten Karten anmalen und den Zug mit echten Karten ausprobieren.
        [follow] Lassen Sie vor dem Schreiben echte Karten schieben, oder ein anderes Kind schreibt.
        [slip] Decken Sie alle Bretter bis auf zwei ab, und lassen Sie diesen einen Zug mit Karten ausführen.
        [top-row] Legen Sie ein Plättchen auf die nächste Karte, und verlangen Sie zunächst nur zwei Karten.
        [last] Gehen Sie eine Stufe zurück, und sprechen Sie die drei Züge gemeinsam: runter, hinein, hoch.
        [whole] Fragen Sie „Welche Karte ist dran? Wo ist ihr Heim?“, bevor Sie einen Zug verraten.
        [shortest] Verraten Sie die Zahl der Züge oder die erste Zeile oder Spalte. Ein längerer Weg ist auch richtig.
    }
guide-stretch = <b>Zum Fordern:</b> { $topic ->
       *[name] Fragen Sie nach den Zügen zurück zum Start. Wie viele verschiedene Züge gibt es auf diesem Brett?
        [follow] Lassen Sie vorhersagen, wo eine Karte landet. Kommt es auf die Reihenfolge zweier Züge an?
        [slip] Lassen Sie eine Zugliste mit einem Fehler schreiben, den ein anderes Kind suchen soll.
        [top-row] Lassen Sie dieselbe Zeile mit weniger Zügen lösen, oder die erste Spalte.
        [last] Fragen Sie, warum die fertigen Karten immer zurückkommen und welche Karten durch die drei Züge versetzt
            werden.
        [whole] Fragen Sie, welche ihrer Züge überflüssig sind, oder nehmen Sie ein größeres Brett.
        [shortest] Fragen Sie, wie man sicher sein kann, dass es keinen kürzeren Weg gibt.
    }
guide-mathematics = <b>Die Mathematik.</b> { $topic ->
       *[name] Lage und Richtung: Zeilen, Spalten und eine Schreibweise für eine Bewegung.
        [follow] Eine Folge von Anweisungen ausführen und jedes Ergebnis in einem Raster festhalten.
        [slip] Ein Ergebnis Schritt für Schritt prüfen und begründen.
        [top-row] Ein Problem in kleinere Schritte zerlegen und eine Bewegung in zwei Richtungen planen.
        [last] Umkehroperationen: etwas tun und es rückgängig machen, wenn es seinen Zweck erfüllt hat.
        [whole] Einem Algorithmus folgen und entscheiden, welcher seiner Fälle vorliegt.
        [shortest] Rückwärts arbeiten, Fälle der Reihe nach probieren und Lösungen vergleichen.
    }
guide-untried = Dies sind Vorschläge, die nicht mit Kindern erprobt wurden. Eine Runde misst keine Begabung.

## The notes for the host

notes-heading = Hinweise für die Spielleitung
notes-players = Ein bis vier Personen spielen 15 bis 25 Minuten zusammen, mit den { $cards } Karten, dem Raster und einer
    Zugliste. Tempo zählt nicht.
notes-players-no-log = Ein bis vier Personen spielen 15 bis 25 Minuten zusammen, mit den { $cards } Karten und dem
    Raster. Tempo zählt nicht.
notes-print = Drucken Sie mit 100 % (Originalgröße), und helfen Sie beim Ausschneiden, wo nötig. Bretter und Karten
    lassen sich auch von Hand auf Schmierpapier abzeichnen.
notes-easier = Leichter geht es mit großen Karten, mit jedem Brett in { $rows ->
        [3] drei
       *[other] { $rows }
    } Zeilen oder wenn ein Erwachsener schreibt.
notes-easier-no-log = Leichter geht es mit großen Karten oder wenn ein Erwachsener sie nach Ansage schiebt.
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
notes-look-for-no-log = Achten Sie auf dreierlei: einen erlaubten Zug nennen, ihn ausführen, die Probe erklären.
notes-ability = Eine Runde misst keine Begabung, und dies sind nur Musterlösungen.
notes-matching = Gleiche Karten sind austauschbar. Jeder Weg, nach dem das Brett wie das Ziel aussieht, ist richtig.
notes-simple-set-up = Legen Sie jede Karte auf ihr Gegenstück im großen Brett, den kurzen Strich nach unten. Am Ende
    sollen die Karten wie im kleinen Bild liegen.
notes-simple-rule = Zeigen Sie zuerst einen Zug: Schieben Sie eine ganze Zeile oder Spalte um ein Feld zu einem Pfeil
    hin, und legen Sie die herausfallende Karte in die Lücke. Zwei Karten werden nie einfach getauscht.
notes-simple-help = Es ist kein Test und kein Rennen. Für einen neuen Anfang legen Sie die Karten wieder auf die
    Seite. Als Hilfe zeigen Sie auf den Pfeil des ersten Lösungszugs. Hören Sie auf, solange es Freude macht.
notes-simple-cards = Ein einfaches Spielset mit denselben Einstellungen enthält passende Karten.

## The lesson's plan and answers

answers = Ablauf der Lektion und Lösungen
answers-plan = Ein Mathezirkel von 90 Minuten, für Paare, die die Züge kennen und Karten oder Zettel haben. Geben Sie
    die Seiten einzeln aus, „{ lesson-summary-heading }“ erst zum Schluss. Lassen Sie probieren, bevor Sie helfen.
answers-scraps = Manche Fragen nutzen ein anderes Brett. Dafür braucht jedes Paar Zettel mit den Zahlen 1 bis
    { $count }.
answers-cards = Manche Fragen nutzen ein anderes Brett. Die Zahlenkarten dafür sind im Spielset.
answer-minutes = { $count } Minuten
answer-opening = Es geht nicht, aber verraten Sie das noch nicht. Auf jedem gemischten Brett, das entsteht, liegen
    mindestens drei Karten falsch. Sammeln Sie Vermutungen für Aufgabe 7.
prompt-opening = <b>Fragen Sie:</b> Was passiert mit den anderen, wenn du eine Karte richtig legst? Ist es schwer oder
    unmöglich? Woran könnten wir das merken?
answer-edges = <b>{ $corner }</b> berührt die Karten daneben und darunter, und über die Ränder <b>{ $across }</b> und
    <b>{ $below }</b>. Am weitesten weg: <b>{ $farthest }</b>.
prompt-edges = <b>Fragen Sie:</b> Geht es andersherum schneller? Ist eine Ecke anders als die Mitte?
answer-cycle = Die Spalte und die Zeile nehmen, die sich in der Ecke des L treffen: <b>{ $moves }</b>.
prompt-cycle = <b>Fragen Sie:</b> In welchen zwei Reihen liegen die drei Karten? Wie kommen die anderen zurück, wenn
    beide geschoben sind?
answer-opposite = Sie sind gegen den Uhrzeigersinn gewandert. Für die andere Richtung mit der Zeile beginnen:
    <b>{ $moves }</b>.
prompt-opposite = <b>Fragen Sie:</b> Wie machst du deine vier Züge rückgängig? Was, wenn du sie zweimal spielst?
answer-three = Dieselbe Idee an einer anderen Ecke: <b>{ $moves }</b>.
answer-stretched = Für das lange L eine Reihe zweimal hin und zweimal zurück: <b>{ $moves }</b>.
answer-stretched-short = Bei drei Karten wirken zwei Züge wie einer in die Gegenrichtung. Vier Züge reichen also auch.
prompt-three = <b>Fragen Sie:</b> Wo ist die Ecke des L? Welche Karte bringst du zuerst dorthin? Kann ein anderes Paar
    deinem Rezept folgen?
answer-leg-cycle = Ein L-Zyklus: <b>{ $moves }</b>.
answer-leg-slide = Ein Zug mit der geraden Reihe: <b>{ $moves }</b>.
answer-swap-any = Zwei beliebige Karten lassen sich tauschen: sie mit einigen Zügen in einer geraden Reihe
    nebeneinander bringen, wie in (c) tauschen und diese Züge zurücknehmen.
prompt-swap = <b>Fragen Sie:</b> Welche drei Karten unterscheiden (a) und (b)? Könnten L-Zyklen allein (c) je lösen?
prompt-borrow = Wenn die falschen Karten kein L bilden: Kannst du eine Karte ausleihen und zurückgeben?
answer-count = Drei Karten brauchen zwei Tausche, vier brauchen drei, ein L-Zyklus zwei. Andere Wege brauchen mehr,
    aber immer eine gerade Zahl mehr.
answer-swap = { $first } mit { $second }
answer-solvable = <b>{ $board } ist lösbar.</b> Es braucht { $count } Tausche von je zwei Karten: { $swaps }.
    Das ist gerade, und <b>{ $moves }</b> löst es.
answer-impossible = <b>{ $board } ist unlösbar.</b> Es braucht { $count } Tausche von je zwei Karten: { $swaps }.
    Das ist ungerade.
answer-return = Aufgabe 1 verlangt einen Tausch, also eine ungerade Zahl, und auf 3 mal 3 wirkt jeder Zug wie eine
    gerade Zahl. In Aufgabe 6 gibt es eine gerade Reihe, deren Zug ungerade ist.
prompt-impossible = <b>Fragen Sie:</b> Kannst du dasselbe Brett mit drei Tauschen ordnen und auch mit vier? Was haben
    alle deine Bretter gemeinsam?
answer-summary = Lassen Sie berichten, bevor Sie die letzte Seite ausgeben. Die zwei Begründungen unten sind für alle,
    die nach dem Warum fragen.
proof-parity-heading = Warum ein Brett immer gerade oder immer ungerade ist
proof-parity-pairs = Lesen Sie die Karten Zeile für Zeile als eine lange Kette, und zählen Sie die Paare in falscher
    Reihenfolge. Das Ziel hat keines. Tauscht man zwei Nachbarn der Kette, ändert sich die Anzahl um genau eins. Zwei
    Karten mit k anderen dazwischen tauscht man in 2k + 1 solchen Schritten: k + 1 bringen die eine hinüber, k die
    andere zurück. Jeder Tausch macht also aus gerade ungerade und umgekehrt. Wie man ein Brett auch ordnet: Die Zahl
    der Tausche ist genau dann ungerade, wenn diese Anzahl es ist.
proof-parity-moves = Eine Reihe von n Karten zu schieben sind n − 1 Tausche, die die Endkarte durchreichen. Sind beide
    Seiten ungerade, ist jeder Zug eine gerade Zahl von Tauschen: Ein ungerades Brett bleibt ungerade und wird nie zum
    Ziel. Der Tausch der ersten beiden Karten paart jedes ungerade Brett mit einem geraden, also ist das die Hälfte
    aller Bretter.
proof-cycles-heading = Warum L-Zyklen genügen
proof-cycles-order = Machen Sie die Felder einzeln fertig: Zeile für Zeile, bis zwei übrig sind, dann diese Spalte für
    Spalte, oben zuerst. Nehmen Sie das nächste Feld und die Karte, die dorthin gehört. Liegen beide in einer Reihe,
    ist das dritte Feld des L ein unfertiges in einer kreuzenden Reihe. Sonst ist es das Feld in der Zeile des tieferen
    und der Spalte des anderen, und auch das ist unfertig. Ein L-Zyklus in der richtigen Richtung bringt die Karte also
    heim und lässt alles Fertige in Ruhe.
proof-cycles-end = Das geht, bis nur die letzten zwei Felder übrig sind. L-Zyklen lassen ein gerades Brett gerade, also
    können diese zwei nicht vertauscht sein, und das Brett ist gelöst. Hat das Brett eine gerade Seite, macht man ein
    ungerades vorher mit einem Zug dieser Reihe gerade.
extension-heading = Zum Weiterdenken: zwei Tausche auf einmal
extension = Zwei Tausche sind gerade, also gehen sie auf jedem Brett. Lassen Sie die ersten beiden Karten der obersten
    Zeile tauschen und ebenso die beiden darunter, sonst nichts. Zwei L-Zyklen genügen.

## Hint slips

hints = Tippzettel
hints-help = An den gestrichelten Linien schneiden und einzeln ausgeben: Jeder verrät etwas mehr.
hint-heading = Tipp { $hint }, { $number ->
        [0] erstes Rätsel
       *[other] Rätsel { $number }
    }
hint-warm-up = Tipp { $hint }, Einstieg
hint-row = Beginne mit einer <b>Zeile</b>.
hint-column = Beginne mit einer <b>Spalte</b>.
hint-line = Schiebe zuerst <b>{ $line }</b>.
hint-move = Der erste Zug ist <b>{ $move }</b>.
hint-board = Nach dem ersten Zug:
hints-method-help = An den gestrichelten Linien schneiden. Tipp 1 hilft bei jedem Brett. Reicht er nicht, geben Sie den
    Zettel mit dem Brett des Kindes aus, oder lassen Sie es das ähnlichste legen.
hint-card = Bringe zuerst Karte <b>{ $card }</b> heim.
hint-next-card = Suche danach die erste Karte, die nicht daheim ist. Sie ist dann dran.

## What a screen reader says for each picture

spoken-board = Brett
spoken-row = Zeile { $number }
spoken-after = Nach { $move }
spoken-marked = Nicht an ihrem Platz: { $cards }
spoken-travelling = Auf dem Heimweg: { $card }
spoken-exercise = { $blank ->
       *[none] Zug { $number }, { $move }
        [move] Zug { $number }, noch zu nennen
        [board] Zug { $number }, { $move }, mit einem leeren Brett zum Ausfüllen
    }
spoken-repeated = Das Brett wiederholt sich in alle Richtungen
spoken-cover = Ein Raster aus Karten. Eine ist aus ihrer Zeile gefallen und läuft ans andere Ende
spoken-cards = Karten zum Ausschneiden: { $cards }
spoken-mat = Ein leeres Gitter mit { $rows } Zeilen und { $columns } Spalten und einem Pfeil für jeden Zug: { $moves }
spoken-edge-labels = Schilder zum Ausschneiden, jedes mit seinem Pfeil: { $moves }
spoken-ruler = Ein Lineal, 50 Millimeter lang
spoken-log-table = Eine leere Zugliste, nummeriert bis { $count }, mit Platz für jeden Zug und das Brett danach
spoken-log-moves = Eine leere Zugliste, nummeriert bis { $count }, mit Platz für jeden Zug
spoken-log-grids = Leere Schritte, nummeriert bis { $count }, jeder mit einem Zug zum Einkreisen und einem Brett zum Ausfüllen

## The report on a class. A $level is a number of moves, or `random`.

report = Klassenübersicht
report-title = Klassenübersicht: { $title }
report-footer = Klassenübersicht, vertraulich
report-help = Gelöste Rätsel, nach Woche (W) und Stufe (S).
report-blank = Haken Sie jede Woche (W) ab, in der ein Kind sein Blatt löst.
report-week = W{ $number }
report-level = { $level ->
        [random] Zufall
       *[other] S{ $level }
    }
report-level-last = Letzte { $count }
report-step = Wie weiter
report-notes = Notizen
report-step-for = { $step ->
       *[ready] Nächste Stufe?
        [help] Hilfe?
    }
report-legend = ✓ heißt gelöst, × nicht gelöst, und 3/4 drei gelöste von vier korrigierten. Ein Kästchen ist noch nicht
    korrigiert, und ein Strich heißt kein Blatt. Die Stufe ist die Zahl der Züge, die ein Rätsel braucht.
report-legend-last = „Letzte“ zählt die Karten, die gemischt sind.
report-earlier = Bei den Stufen zählen auch die früheren Wochen.
report-rule = Die Regel betrachtet die letzten zwei korrigierten Wochen eines Kindes, wenn sie dieselbe Stufe hatten.
    Hat es beide Male alles gelöst, ist es <b>vielleicht bereit für die nächste Stufe</b>. Hat es beide Male weniger als
    die Hälfte gelöst, braucht es <b>vielleicht Hilfe</b>. Keine Stufe wird geändert: Das entscheiden Sie.
report-ability = Eine Runde misst keine Begabung, und diese Seite ist keine Rangliste.

## The same as a spreadsheet

report-left = Abgegangen
report-yes = ja
report-week-level = Woche { $number }: Stufe
report-week-solved = Woche { $number }: gelöst
report-week-marked = Woche { $number }: korrigiert
report-level-solved = Stufe { $level }: gelöst
report-level-marked = Stufe { $level }: korrigiert
report-step-column = Wie weiter (eine Runde misst keine Begabung)
report-ready-reason = Vielleicht bereit für die nächste Stufe: in den letzten zwei korrigierten Wochen alles gelöst
report-help-reason = Braucht vielleicht Hilfe: in den letzten zwei korrigierten Wochen je weniger als die Hälfte gelöst
