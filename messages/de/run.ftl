format-too-new = diese Einstellungsdatei hat Format { $format }, und diese Version liest Format { $newest }
    .hint = installieren Sie eine neuere Version von shiftgrid
too-many-fonts = es sind zu viele Schriftarten
    .hint = geben Sie höchstens { $most } an
picture-on-matching-cards = die Teile eines Bildes sind alle verschieden und passen daher nicht auf gleiche Karten
    .hint = lassen Sie { SETTING("picture") } weg, oder geben Sie jeder Karte eine eigene Beschriftung
lesson-on-matching-cards = die Lektion zum L-Zyklus handelt von unlösbaren Brettern, und mit gleichen Karten ist jedes
    Brett lösbar
    .hint = lassen Sie die Lektion weg, oder geben Sie jeder Karte eine eigene Beschriftung
lesson-on-simple-pages = für die Lektion zum L-Zyklus muss man lesen, und einfache Seiten haben fast keine Wörter
    .hint = lassen Sie die Lektion weg, oder schalten Sie { SETTING("print.simple") } aus
exercise-on-simple-pages = für diese Aufgabe muss man lesen und schreiben, und einfache Seiten haben fast keine Wörter
    .hint = wählen Sie `solve` oder `top-row`, oder schalten Sie { SETTING("print.simple") } aus
course-is-over = der Kurs endet mit Woche { $weeks }; Woche { $round } hat daher nur die Einstellungen, die für alle
    seine Wochen gelten
half-a-lesson = nur eine der Dateien lesson.xml und key-lesson.xml stammt von Ihnen; prüfen Sie, ob die Lösungen zur
    Lektion passen
simple-needs-cards = für diese Seiten braucht man Karten, die ein Spielset mit denselben Einstellungen enthält; mit
    { SETTING("print.parts") } und { SETTING("print.sets") } drucken Sie die Sätze für eine Klasse
kit-has-no-key = dieses Spielset hat weder Rätsel noch eine Lektion und daher keine Lösungen
    .hint = fügen Sie `puzzles` unter { SETTING("print.parts") } hinzu

groups-table = { TABLE("groups") }
puzzle-table = { TABLE("puzzle") }
unused-feature = { $feature ->
        [starter] { $setting } gehört zum Spielset und steht auf keinem Arbeitsblatt und in keinem Heft; damit ein Brett
            auf ein Blatt kommt, geben Sie es unter { TABLE("puzzle") } an
        [sheets] { $setting } wird nicht verwendet, da diese Seiten für alle gleich sind
        [ladder] { $setting } wird nicht verwendet, da ein Heft ohnehin nach Schwierigkeit geordnet ist
        [goal] { $setting } wird nicht verwendet, da ein Heft immer angibt, wie viele Züge reichen
        [log] { $setting } wird nicht verwendet, da diese Seiten keine Zugliste haben
        [paper] { $setting } wird nicht verwendet, da eine Folie eine feste Größe hat und die größte Schrift, die darauf
            passt
        [duplex] { $setting } wird nicht verwendet, da diese Einstellung für lose Blätter gilt
        [cards] { $setting } wird nicht verwendet, da diese Seiten keine Karten haben
        [landscape] { $setting } wird nicht verwendet, da diese Einstellung nur Spielplan, Zielblatt und Karten dreht
        [per-page] { $setting } wird nicht verwendet, da hier jedes Rätsel eine eigene Seite hat
        [slips] { $setting } wird nicht verwendet, da diese Seiten keine Zettel haben
        [parts] { $setting } wird nicht verwendet, da nur ein Spielset Teile hat
        [sets] { $setting } wird nicht verwendet, da nur ein Spielset Sätze hat
        [simple] { $setting } wird nicht verwendet, da diese Einstellung für Spielsets und Arbeitsblätter gilt
        [fold] { $setting } wird nicht verwendet, da nur ein Heft gefaltet wird
        [key] { $setting } wird nicht verwendet, da diese Seiten ihre Lösungen selbst enthalten
        [key-file] { $setting } wird nicht verwendet, da diese Seiten ihre Lösungen selbst enthalten
        [hints] { $setting } wird nicht verwendet, da diese Seiten jede Lösung Zug für Zug zeigen
       *[other] { $setting } wird in diesem Dokument nicht verwendet
    }
unused-in-a-key = { $setting } wird nicht verwendet, da dieser Durchlauf nur die Lösungen erstellt
unused-in-a-report = { $setting } wird nicht verwendet, da eine Klassenübersicht nur enthält, was in der Klassendatei
    steht
unused-with-class = { $setting } wird nicht verwendet, da die Kinder dieser Woche in der Klassendatei stehen
unused-for-one-board = { $setting } wird nicht verwendet, da diese Lösungen nur für ein Brett gelten
unused-in-these-parts = { $setting } wird nicht verwendet, da { SETTING("print.parts") } die betreffenden Seiten
    auslässt
unused-without-roster = { $setting } wird nicht verwendet, da es keine Klassenliste gibt
unused-without-scrambles = { $setting } wird nicht verwendet, da dieser Durchlauf keine zufällig gemischten Bretter hat
unused-on-simple-pages = { $setting } wird nicht verwendet, da ein einfaches Rätsel eine ganze Seite füllt und keine
    Zugliste hat
unused-labels = { SETTING("labels") } wird nicht verwendet, da { SETTING("target") } die Beschriftungen vorgibt
unused-focus = { SETTING("focus") } ändert nichts, da es kein Bild gibt
unused-lesson = { SETTING("lesson") } wird nicht verwendet, da die Lektion von unlösbaren Brettern handelt und es mit
    gleichen Karten keine gibt
unused-lesson-in-a-booklet = { SETTING("lesson") } wird nicht verwendet, da die Lektion zum L-Zyklus für Spielsets,
    Arbeitsblätter und Folien gedacht ist
unused-in-an-exercise = { $setting } wird nicht verwendet, da die Aufgabe `{ $task }` keinen Weg zum Ziel verlangt
unused-count = { SETTING("scramble.count") } wird nicht verwendet, da die Klassenliste { $pupils ->
        [one] 1 Kind
       *[other] { $pupils } Kinder
    } hat
unused-moves = { SETTING("scramble.moves") } wird nicht verwendet, da die Klassenliste die Stufe jedes Kindes festlegt
unused-ladder = { SETTING("scramble.ladder") } ändert nichts, da kein Blatt mehrere Stufen hat; geben Sie die Stufen
    unter { SETTING("scramble.moves") } an
unused-per-page = { SETTING("print.per-page") } wird nicht verwendet, da eine Rätselleiter eine ganze Seite füllt
unused-order = { SETTING("print.order") } ändert nichts, da kein Kind eine Gruppe hat
unused-stack = { SETTING("print.stack") } wird nicht verwendet, da es keine Zettel gibt; Zettel erhalten Sie mit
    { SETTING("print.per-page") }
unused-flip = { SETTING("print.flip") } wird nicht verwendet, da die Seiten nicht paarweise zum Falten angeordnet sind
unused-log-style = { SETTING("log.style") } wird nicht verwendet, da eine Zugliste für Formen nach Zügen fragt und nicht
    nach Zeichnungen
unused-in-short-logs = { SETTING("log.style") } ändert nichts, außer mit `grids` oder `none`, da ein Heft oder eine
    Rätselleiter nummerierte Linien für die Züge hat
unused-log-rows = { SETTING("log.rows") } wird nicht verwendet, da es keine Zugliste gibt
tiles-alike = die Teile { $tiles } des Bildes sehen in Schwarz-Weiß ähnlich aus, daher kann ein gemischtes Brett gelöst
    wirken; wählen Sie ein detailreicheres Bild oder ein kleineres Raster, oder ändern Sie { SETTING("focus") }
portrait-cropped = dieses Raster schneidet { $percent } % der Bildhöhe ab; damit ein Kopf im Bild bleibt, setzen Sie
    { SETTING("focus") } auf `top`
focus-crops-nothing = { SETTING("focus") } ändert nichts, da dieses Raster in dieser Richtung nichts vom Bild
    abschneidet
picture-not-shown = { $setting } ändert nichts Sichtbares, da keine dieser Seiten das Bild zeigt
repeats-not-needed = { SETTING("scramble.repeats") } ändert nichts, da es genug verschiedene Rätsel gibt
fonts-not-needed = { SETTING("print.fonts") } ändert nichts, da kein Zeichen in diesen Schriftarten gedruckt wird
not-followed = die Seiten richten sich nicht nach { $setting }, da `{ $word }` in Ihrer Datei { $template } nicht
    verwendet wird
large-print-not-given = { $name } bekommt nicht den Großdruck, den die Klassenliste vorsieht, da die Vorlagen diesem
    Rätsel keine eigene Seite geben

surname-unknown = die Blätter lassen sich nicht nach Nachnamen ordnen, da unklar ist, welcher Teil von { $name } der
    Nachname ist
    .hint = geben Sie der Klassenliste eine Spalte mit der Überschrift `Surname`, schreiben Sie jeden Namen als
        `Nachname, Vorname`, oder ändern Sie { SETTING("print.order") }
count-is-for-each-level = { SETTING("scramble.count") } gilt für jede der { $levels } Stufen, daher hat dieses Heft
    { $puzzles } Rätsel
no-puzzles = es gibt keine Rätsel zum Drucken
    .hint = setzen Sie { SETTING("scramble.count") } auf 1 oder mehr
puzzle-repeated = Rätsel { $number } hat dasselbe Startbrett wie ein früheres
    .hint = ändern oder entfernen Sie es, oder erlauben Sie es mit { SETTING("scramble.repeats") }
puzzle-is-example = Rätsel { $number } ist das Beispiel, dessen Züge in den Regeln stehen; geben Sie unter
    { SETTING("example") } andere Züge an
ladder-too-long = diese Rätselleiter hat { $count } Rätsel auf einem Blatt
    .hint = geben Sie höchstens { $most } Stufen an
level-listed-twice = `{ $level }` ist doppelt aufgeführt
    .hint = nennen Sie jede Stufe nur einmal, da { SETTING("scramble.count") } die Zahl pro Stufe angibt; oder bringen
        Sie alle mit { SETTING("scramble.ladder") } auf ein Blatt
level-lowered = { $matching ->
        [yes] für diese Karten gibt es zu wenige Rätsel mit { $usual } Zügen, daher wird { SETTING("scramble.moves") }
            auf { $moves } gesenkt
       *[no] dieses Raster hat nur ein Rätsel mit { $usual } Zügen, daher wird { SETTING("scramble.moves") } auf
            { $moves } gesenkt
    }
level-not-exact = auf einem Raster mit { $size } ist { SETTING("scramble.moves") } nur bis { $exact } genau; { $moves }
    ist die Zahl der Züge, mit denen ein Brett gemischt wird; es braucht vielleicht weniger, und in den Lösungen steht
    der kürzeste gefundene Weg
pupils-without-level = { SETTING("scramble.moves") } bestimmt die Stufe für { $count ->
        [one] 1 Kind
       *[other] { $count } Kinder
    } ohne Stufe in der Klassenliste, angefangen bei { $name }
count-assumed = für diesen Durchlauf werden { $sheets } Rätsel pro Stufe angenommen, wie bei Arbeitsblättern; ein
    Spielset hat { $kit }, daher haben seine Rätsel andere Nummern
slides-for-a-class = diese Folien haben für jede Stufe der Klasse ein weiteres Rätsel und nicht die Rätsel der Kinder
key-needs-seed = ohne Startwert ist unklar, welche Rätsel auf den Blättern standen
    .hint = geben Sie unter { SETTING("scramble.seed") } den Wert an, mit dem die Blätter erstellt wurden, oder unter
        { SETTING("starter") } das Brett eines Blattes
week-needs-seed = Woche { $round } braucht den Startwert der Wochen davor, sonst könnten sich Bretter wiederholen
    .hint = setzen Sie { SETTING("scramble.seed") } auf den Wert aus den Lösungen der ersten Woche
seed-not-drawn = es wurde kein Startwert angegeben, und es ließ sich keiner auslosen
    .hint = setzen Sie { SETTING("scramble.seed") } auf eine beliebige ganze Zahl
log-too-short = die Zugliste hat { $rows ->
        [one] 1 Zeile
       *[other] { $rows } Zeilen
    }, aber die längste Lösung hat { $longest } Züge
    .hint = setzen Sie { SETTING("log.rows") } auf { NUMBER($longest, useGrouping: "false") } oder mehr, oder lassen Sie
        die Angabe weg, dann wächst die Zugliste mit
log-grown = die längste Lösung hat { $longest } Züge, daher hat die Zugliste { $grown } Zeilen statt { $usual }

puzzles-of-moves = { $moves ->
        [one] mit 1 Zug
       *[other] mit { $moves } Zügen
    }
puzzles-at-level = auf Stufe { $level }
puzzles-in-all = insgesamt
last-too-many = `last-{ $count }` mischt { $count } Karten, und ein Raster mit { $size } hat { $cards }
    .hint = wählen Sie eine Stufe von `last-3` bis `last-{ $cards }`
last-has-none = { $is_top_row ->
        [yes] bei `last-{ $count }` ist die obere Zeile auf jedem Brett schon fertig, und mehr verlangt
            { SETTING("task") } nicht
       *[no] die letzten { $count } Karten sind alle gleich und lassen sich daher nicht mischen
    }
    .hint = wählen Sie eine Stufe, die mehr Karten mischt
last-log-too-short = bei `last-{ $count }` passen die Wege der Methode nicht in eine Zugliste mit { $rows ->
        [one] 1 Zeile
       *[other] { $rows } Zeilen
    }
    .hint = setzen Sie { SETTING("log.rows") } auf { NUMBER($median, useGrouping: "false") } oder mehr, oder lassen Sie
        die Angabe weg
this-grid = { $matching ->
        [yes] ein Raster mit { $size } und diesen Karten
       *[no] ein Raster mit { $size }
    }
different-puzzles = { $count ->
        [one] 1 Rätsel
       *[other] { $count } verschiedene Rätsel
    } { $level }
different-ladders = { $count ->
        [one] 1 Blatt für die Rätselleiter { $levels }
       *[other] { $count } verschiedene Blätter für die Rätselleiter { $levels }
    }
enough-for-ladders = genug verschiedene Rätsel { $level } für { $count ->
        [one] 1 Rätselleiter
       *[other] { $count } Rätselleitern
    }
level-gave-way = es gibt keine neuen Rätsel { $level } mehr, daher treten schwerere an ihre Stelle
too-few-puzzles = { $besides ->
        [yes] { $grid } hat außer dem Beispiel und Ihren eigenen Rätseln nur { $supply }, verlangt sind aber { $wanted }
       *[no] { $grid } hat nur { $supply }, verlangt sind aber { $wanted }
    }
    .hint = { $sheets ->
            [0] wählen Sie unter { SETTING("scramble.moves") } eine andere Zahl
           *[other] schalten Sie { SETTING("scramble.repeats") } ein, wählen Sie weniger Rätsel, oder ändern Sie
                { SETTING("scramble.moves") }: Bis zu einer Grenze ergeben mehr Züge mehr Rätsel
        }
count-lowered = { $besides ->
        [yes] { $grid } hat außer dem Beispiel und Ihren eigenen Rätseln nur { $supply }, daher wird
            { SETTING("scramble.count") } von { $wanted } auf { $sheets } gesenkt
       *[no] { $grid } hat nur { $supply }, daher wird { SETTING("scramble.count") } von { $wanted } auf { $sheets }
            gesenkt
    }
boards-shared = { $grid } hat nicht genug Rätsel { $level } für alle, daher haben manche Blätter ein Brett
    gemeinsam{ $repeats ->
        [yes] { "" }
       *[no] ; keine zwei Blätter sind gleich
    }
more-boards = weiteren verschiedenen Rätsel { $level }
more-sheets = weiteren verschiedenen Blätter
run-out = { $named ->
        [yes] für { $name } lassen sich keine { $more } finden
       *[no] es lassen sich keine { $more } finden
    }
    .hint = wählen Sie weniger Rätsel, ändern Sie { SETTING("scramble.moves") }, oder schalten Sie
        { SETTING("scramble.repeats") } ein
week-run-out = { $named ->
        [yes] in Woche { $round } lassen sich für { $name } keine { $more } finden
       *[no] in Woche { $round } lassen sich keine { $more } finden
    }
    .hint = der letzte mögliche Wert für { SETTING("scramble.round") } ist { $last }; um weiterzumachen, ändern Sie
        { SETTING("scramble.moves") }, oder schalten Sie { SETTING("scramble.repeats") } ein

remedy-own-puzzles = geben Sie unter { TABLE("puzzle") } weniger Einträge an
remedy-split-roster = teilen Sie die Klassenliste in Listen mit höchstens { $most ->
        [one] 1 Kind
       *[other] { $most } Kindern
    } auf
remedy-count = setzen Sie { SETTING("scramble.count") } auf höchstens { NUMBER($most, useGrouping: "false") }
too-many-puzzles = das ergibt { $puzzles } Rätsel, und ein Durchlauf hat höchstens { $most }
    .hint = { $remedy }
key-too-large = die Lösungen für { $puzzles } Rätsel mit bis zu etwa { $moves } Zügen auf diesem Raster sind zu
    umfangreich zum Drucken
    .hint = { $remedy }, oder verringern Sie { SETTING("scramble.moves") }
too-many-log-pages = mit dieser Zugliste bräuchten { $puzzles } Rätsel mehr als { $most } Seiten
    .hint = { $remedy }, oder kürzen Sie die Zugliste mit einem kleineren Wert für { $setting }
too-many-slides = { $puzzles } Rätsel könnten mehr als { $most } Folien brauchen
    .hint = { $remedy }, oder verringern Sie { SETTING("scramble.moves") }
too-many-weeks = alle Wochen bis zu dieser werden ausgelost, und das ergibt mehr als { $most } Bretter
    .hint = wählen Sie weniger Rätsel, oder setzen Sie { SETTING("scramble.round") } auf höchstens { $last }

this-puzzle = { $named ->
        [yes] Rätsel { NUMBER($number, useGrouping: "false") } ({ $mark }, { $name }
       *[no] Rätsel { NUMBER($number, useGrouping: "false") } ({ $mark }
    }{ $place ->
        [0] )
       *[other] , Nr. { $place } auf seiner Rätselleiter)
    }{ $week ->
        [0] { "" }
       *[other] { " " }aus Woche { $week }
    }
number-on-a-ladder = eine Nummer zählt durch den ganzen Durchlauf, während die Rätsel jeder Rätselleiter ab 1 nummeriert
    sind; ein Code ist sicherer
more-puzzles = weitere
several-puzzles = { $which } passt auf { $puzzles }
    .hint = geben Sie die Nummer oder den Code des gemeinten Rätsels an, und setzen Sie { SETTING("scramble.round") }
        auf seine Woche
no-such-puzzle = Woche { $week } hat kein Rätsel mit der Nummer, dem Code oder dem Namen { $which }
    .hint = geben Sie die Einstellungsdatei und die Einstellungen an, mit denen die Blätter erstellt wurden, etwa
        { SETTING("scramble.seed") } und { SETTING("scramble.round") }
no-such-number = { no-such-puzzle }
    .hint = das letzte Rätsel hat die Nummer { $last }; { no-such-puzzle.hint }
no-such-name = { no-such-puzzle }
    .hint = meinten Sie { $name }?
