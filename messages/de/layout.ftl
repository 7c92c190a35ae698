part-board = ein Brett mit { $size }
part-move = das Bild eines Zuges auf einem Raster mit { $size }
part-log = eine Zugliste für ein Raster mit { $size }
part-log-start = das Wort für Schritt 0 der Zugliste
part-card = eine Karte von { $side } mm mit ihrer Überschrift
part-mat = der Spielplan
part-starter = ein Startbrett für Karten von { $card } mm mit seinem Ziel
part-starter-text = der Text neben einem Startbrett in Kartengröße
part-ruler = das Lineal mit seinem Text
part-slips = eine Seite mit { $per_page } solchen Rätseln
part-table = eine Tabelle
part-text = eine Textspalte
part-undivided = ein Brett oder ein anderer unteilbarer Block
part-one-page = ein Rätsel oder ein Zug mit seinem Text

cards-too-small = Karten von { $side } mm sind zu klein für ihre Beschriftungen
no-room-on-slide = { $what } passt nicht auf eine Folie
no-room-on-paper = { $half ->
        [yes] { $large ->
                [yes] { $what } passt in Großdruck nicht auf ein halbes Blatt im Format { $paper }
               *[no] { $what } passt nicht auf ein halbes Blatt im Format { $paper }
            }
       *[no] { $large ->
                [yes] { $what } passt in Großdruck nicht auf Papier im Format { $paper }
               *[no] { $what } passt nicht auf Papier im Format { $paper }
            }
    }

no-room = { $lack }
    .hint = { $remedies }
no-room-for-pupil = { $for_print ->
        [yes] die Klassenliste sieht für { $name } Großdruck vor, und { $lack }
       *[no] der Name { $name } ist zu lang; { $lack }, wenn er darauf steht
    }
    .hint = { $remedies }
no-room-at-all = { $lack }
    .hint = kein Papier und keine Einstellung schafft Platz für diese Bretter; geben Sie andere an, mit kürzeren
        Beschriftungen oder weniger Karten
remedy-pupil = { $for_print ->
        [yes] nehmen Sie den Großdruck aus der Klassenliste
       *[no] kürzen Sie den Namen
    }
remedy-paper = wählen Sie { SETTING("print.paper", $value) }
remedy-landscape = schalten Sie { SETTING("print.landscape") } ein
remedy-moves-log = wählen Sie { SETTING("log.style", "\"moves\"") }
remedy-card = setzen Sie { SETTING("print.card") } auf { $least } mm bis { $most } mm
remedy-leave-out = lassen Sie { $setting } weg
remedy-all = eine Änderung allein reicht nicht; { $changes }
too-many-pages = die Datei hätte mehr als { $most } Seiten
    .hint = wählen Sie weniger Rätsel oder eine kürzere Zugliste

per-page-lowered = { $wanted } solche Rätsel passen nicht auf eine Seite, daher wird { SETTING("print.per-page") } auf
    { $printed } gesenkt
per-page-lowered-for-name = mit einem so langen Namen wie { $name } passen keine { $wanted } Rätsel auf eine Seite,
    daher wird { SETTING("print.per-page") } auf { $printed } gesenkt
coarse-picture = das Bild wird nur mit { $dpi } dpi gedruckt und kann unscharf wirken; besser sind { $least } dpi oder
    mehr
thick-booklet = ein Heft aus { $sheets } Blättern lässt sich schwer falten und heften; ein kleinerer Wert für
    { SETTING("scramble.count") } macht es dünner
stand-in = keine Schriftart hat die Form `{ $variant }` (U+{ $code }), daher wird die übliche Form des Zeichens
    gedruckt; geben Sie unter { SETTING("print.fonts") } eine Schriftart an, die sie enthält
cards-resized = um Platz für den Großdruck zu schaffen, haben diese Karten { $side } mm Seitenlänge statt der üblichen
    { $usual } mm
larger-cards = { $turned ->
        [yes] die Karten sind { $side } mm breit; ohne { SETTING("print.landscape") } wären es { $other } mm
       *[no] die Karten sind { $side } mm breit; mit { SETTING("print.landscape") } wären es { $other } mm
    }
mat-would-fit = { $turned ->
        [yes] für diese Karten passt kein Spielplan auf die Seite; ohne { SETTING("print.landscape") } ginge es
       *[no] für diese Karten passt kein Spielplan auf die Seite; mit { SETTING("print.landscape") } ginge es
    }
