grid-size-refused = ein Raster hat 2 bis 10 Zeilen und 2 bis 10 Spalten, und dieses hat { $rows } und { $columns }
    .hint = schreiben Sie ein Brett wie `7,1,2 / 3,5,6 / 4,8,9`: Kommas zwischen den Karten, `/` zwischen den Zeilen
board-cell = Zeile { $row }, Spalte { $column }
board-uneven = { $cards ->
        [one] Zeile { $row } hat 1 Karte, aber Zeile 1 hat { $columns }
       *[other] Zeile { $row } hat { $cards } Karten, aber Zeile 1 hat { $columns }
    }
    .hint = geben Sie jeder Zeile gleich viele Karten, mit Kommas zwischen den Karten und `/` zwischen den Zeilen
board-gap = die Karte in { $cell } hat keine Beschriftung
    .hint = füllen Sie jedes Feld: Dieses Rätsel hat keine Lücke
board-other-size = dieses Brett hat { $size }, aber das Ziel hat { $target }
    .hint = stimmen Sie die Bretter, { SETTING("rows") } und { SETTING("columns") } aufeinander ab
board-label-repeated = die Beschriftung { $label } wiederholt sich in { $cell }, und { $missing } fehlt
    .hint = verwenden Sie jede Beschriftung einmal; wenn Karten gleich sind, geben Sie { SETTING("target") } an, oder
        wählen Sie Formen unter { SETTING("labels") }
board-label-missing = die Beschriftung { $missing } fehlt, und { $label } kommt im Ziel nicht vor
    .hint = verwenden Sie jede Beschriftung des Ziels einmal, oder geben Sie unter { SETTING("target") } ein Brett mit
        diesen Beschriftungen an
board-label-unknown = { $label } in { $cell } kommt im Ziel nicht vor
    .hint = verwenden Sie jede Beschriftung so oft wie im Ziel
board-label-count = { $has ->
        [one] dieses Brett hat 1 Karte mit { $label }, aber das Ziel hat { $needs }
       *[other] dieses Brett hat { $has } Karten mit { $label }, aber das Ziel hat { $needs }
    }
    .hint = { board-label-unknown.hint }
board-impossible = dieses Brett ist unlösbar: Es ist { $swaps ->
        [one] 1 Tausch
       *[other] { $swaps } Tausche
    } vom Ziel entfernt, eine ungerade Zahl, und auf einem Raster mit { $size } wirkt jeder Zug wie eine gerade Zahl von
    Tauschen
    .hint = prüfen Sie zuerst die Abschrift: Vielleicht sind zwei Karten vertauscht, oder eine 6 wurde als 9 gelesen;
        wenn das Brett von Ihnen stammt, tauschen Sie die Karten { $one } und { $other }, damit es lösbar wird
game-id-tiles = { $tiles ->
        [one] diese Spiel-ID gilt für { $size }, nennt aber 1 Stein
       *[other] diese Spiel-ID gilt für { $size }, nennt aber { $tiles } Steine
    }
    .hint = kopieren Sie die ganze ID aus Sixteen (Game, dann Specific); sie nennt zuerst die Spalten
game-id-is-seed = das ist ein Zufallsstartwert aus Sixteen, aus dem nur Sixteen ein Brett machen kann
    .hint = kopieren Sie stattdessen die Spiel-ID (Game, dann Specific); sie sieht aus wie `4x3:1,8,10,…`

shape-ambiguous = { $typed } passt auf { $shapes }
    .hint = { $is_target ->
            [yes] geben Sie den Namen der Form vollständiger an; { shapes-or-labels }
           *[no] geben Sie den Namen der Form vollständiger an
        }
shape-unknown = { $typed } ist keine der Formen
    .hint = { $is_target ->
            [yes] es gibt { $shapes }; { shapes-or-labels }
           *[no] es gibt { $shapes }
        }
shapes-or-labels = um die Beschriftungen wie eingegeben zu drucken, wählen Sie unter { SETTING("labels") } keine Formen

move-list-too-long = hier stehen mehr als { $most } Züge
    .hint = geben Sie höchstens { $most } an
move-off-grid = { $axis ->
        [row] `{ $name }` ist auf einem Raster mit { $size } kein Zug: Es gibt keine Zeile { $line }
       *[column] `{ $name }` ist auf einem Raster mit { $size } kein Zug: Es gibt keine Spalte { $line }
    }
    .hint = { $axis ->
            [row] es gibt die Zeilen { $first } bis { $last }
           *[column] es gibt die Spalten { $first } bis { $last }
        }
move-no-such-line = { $typed } ist keine Zeile oder Spalte des Rasters
    .hint = Zeilen und Spalten werden ab 1 gezählt
move-wrong-axis = { $typed } ist kein Zug: Zeilen gehen nach links oder rechts, Spalten hoch oder runter
    .hint = schreiben Sie `{ $one }` oder `{ $other }`
move-other-notation = { $typed } steht in einer anderen Loopover-Schreibweise, die Zeilen und Spalten ab 0 zählt
    .hint = schreiben Sie jeden Zug als Zeile oder Spalte, ab 1 gezählt, und Richtung, etwa `{ $one }` oder `{ $other }`
move-no-direction = { $typed } hat keine lesbare Richtung
    .hint = schreiben Sie `{ $one }` oder `{ $other }`; der bloße Name einer Zeile oder Spalte bedeutet je nach
        Loopover-Schreibweise etwas anderes
move-unreadable = { $typed } ist kein Zug
    .hint = ein Zug besteht aus einer Zeile oder Spalte und einer Richtung, etwa `{ $one }` oder `{ $other }`; schreiben
        Sie einen wiederholten Zug jedes Mal neu

distance-too-far = { $has_repeats ->
        [yes] kein Brett mit { $size } und diesen Karten braucht { $distance } Züge: Die schwersten brauchen
            { $farthest }
       *[no] kein Brett mit { $size } braucht { $distance } Züge: Die schwersten brauchen { $farthest }
    }
    .hint = { distance-too-rare.hint }
distance-too-rare = Bretter mit { $size }, die { $distance } Züge brauchen, sind zu selten, um sie zu finden
    .hint = auf diesem Raster ist { $dealable } der größte mögliche Wert für { SETTING("scramble.moves") }
