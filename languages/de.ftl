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
rules-example-shape = <b>{ $move }:</b> Die grauen Karten rutschen, und die umkreiste (<b>{ $card }</b>) wandert ans
    andere Ende.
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
cards-sets = Karten mit demselben kleinen Buchstaben gehören zusammen.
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

## Ladders: several puzzles on one sheet

ladder-aim = <b>Mache aus jedem Brett das Ziel.</b> Schiebe eine Zeile ({ row }) oder Spalte ({ column }) um ein Feld.
    Was herausfällt, wandert ans andere Ende.
ladder-help = Fang oben an. { $log ->
       *[table] Schreibe so: <b>{ $move }</b>.
        [grids] Kreise jeden Zug ein und trage die Karten ein.
        [none] { "" }
    }

## The booklet

booklet-contents = { $count } { $count ->
        [one] Rätsel, die Lösung steht hinten
       *[other] Rätsel, die Lösungen stehen hinten
    }
booklet-aim = <b>Mache aus jedem Start das Ziel.</b>
booklet-cards = Schreibe das Ziel auf { $count } Zettel: Das sind deine Karten.
booklet-goals = Schreibe deine Züge so auf: <b>{ $move }</b>. Jedes Rätsel sagt, wie viele reichen. Ein längerer Weg
    ist auch richtig.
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
slides-solved = Das ist das Ziel!

simple-rule = Schieben und hinten wieder anlegen.
simple-aim = Mach es wie das kleine Bild.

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
notes-matching = Gleiche Karten sind austauschbar. Jeder Weg, nach dem das Brett wie das Ziel aussieht, ist richtig.
notes-simple-set-up = Legen Sie jede Karte auf ihr Gegenstück im großen Brett, den kurzen Strich nach unten. Am Ende
    sollen die Karten wie im kleinen Bild liegen.
notes-simple-rule = Zeigen Sie zuerst einen Zug: Schieben Sie eine ganze Zeile oder Spalte um ein Feld zu einem Pfeil
    hin, und legen Sie die herausfallende Karte in die Lücke. Zwei Karten werden nie einfach getauscht.
notes-simple-help = Es ist kein Test und kein Rennen. Für einen neuen Anfang legen Sie die Karten wieder auf die
    Seite. Als Hilfe zeigen Sie auf den Pfeil des ersten Zugs oben. Hören Sie auf, solange es Freude macht.
notes-simple-cards = Ein einfaches Spielset mit denselben Einstellungen enthält passende Karten.

## The lesson's plan and answers

answers = Ablauf der Lektion und Lösungen
answers-plan = Ein Mathezirkel von 90 Minuten, für Paare, die die Züge kennen und Karten oder Zettel haben. Geben Sie
    die Seiten einzeln aus, „{ lesson-summary-heading }“ erst zum Schluss. Lassen Sie probieren, bevor Sie helfen.
answers-scraps = Manche Fragen nutzen ein anderes Brett. Dafür braucht jedes Paar Zettel mit den Zahlen 1 bis
    { $count }.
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
report-step = Wie weiter
report-notes = Notizen
report-step-for = { $step ->
       *[ready] Nächste Stufe?
        [help] Hilfe?
    }
report-legend = ✓ heißt gelöst, × nicht gelöst, und 3/4 drei gelöste von vier korrigierten. Ein Kästchen ist noch nicht
    korrigiert, und ein Strich heißt kein Blatt. Die Stufe ist die Zahl der Züge, die ein Rätsel braucht.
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
