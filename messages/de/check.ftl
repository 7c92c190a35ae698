check-no-starter = es gibt kein Startbrett, auf dem sich die Züge nachspielen lassen
    .hint = geben Sie das Brett des Blattes unter { SETTING("starter") } an
check-no-route = die Aufgabe `{ $task }` hat genau eine Lösung, und nachspielen lässt sich nur ein Weg zum Ziel
    .hint = vergleichen Sie das Blatt mit den Lösungen; schreiben Sie in einer Antwortdatei `yes` oder `no`
check-unreadable = { $text } ist weder ein Zug noch ein Brett nach einem Zug
    .hint = schreiben Sie einen Zug pro Zeile, etwa `{ $example }`, und einen wiederholten Zug jedes Mal neu; danach
        darf ein Brett mit allen { $cards } Karten stehen; Züge werden in der Sprache der Seiten gelesen sowie auf
        { $languages }
language-name = { $tag ->
        [en] Englisch
        [es] Spanisch
        [fr] Französisch
        [de] Deutsch
        [pt] Portugiesisch
        [ar] Arabisch
       *[other] `{ $tag }`
    }
check-other-language = die Züge wurden als { $languages } gelesen
check-two-languages = diese Züge lassen sich auf { $languages } lesen und bedeuten dann Verschiedenes
    .hint = schreiben Sie die Richtungen aus, oder stellen Sie { SETTING("language") } ein
check-headings = { $lines ->
        [one] 1 Zeile ohne Zug wurde übersprungen, bis Zeile { NUMBER($line, useGrouping: "false") }
       *[other] { $lines } Zeilen ohne Zug wurden übersprungen, bis Zeile { NUMBER($line, useGrouping: "false") }
    }

report-starter = Start
report-written = notiert
report-puzzle = Das ist { $puzzle }.
report-correction = Eine Änderung würde es lösen: als Zug { NUMBER($step, useGrouping: "false") } { $right } statt
    { $wrong }.
report-disagreement = Die Zugliste weicht zuerst in Zeile { NUMBER($line, useGrouping: "false") } ab (Zug
    { NUMBER($step, useGrouping: "false") }). Vermutlicher Fehler: { $mistake }.
report-moves = { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }
report-solved = { $is_top_row ->
        [yes] Gelöst: Die obere Zeile ist nach { report-moves } fertig.
       *[no] Gelöst: Das Ziel ist nach { report-moves } erreicht.
    }
report-solved-shortest = Gelöst: Das Ziel ist nach { report-moves } erreicht. Mit weniger geht es nicht.
report-solved-longer = { report-solved } Es geht auch mit { $fewest }.
report-not-solved = { $is_top_row ->
        [yes] Nicht gelöst: Die obere Zeile ist nach { report-moves } nicht fertig.
       *[no] Nicht gelöst: Das Ziel ist nach { report-moves } nicht erreicht.
    }
report-target-left = { report-not-solved } Bei Zug { NUMBER($step, useGrouping: "false") } war es geschafft, danach
    nicht mehr.
report-finish = { $is_shortest ->
        [yes] Der kürzeste Weg von dort zum Ziel: { $route }
       *[no] Ein Weg von dort zum Ziel: { $route }
    }
report-finish-by-method = Von dort nach der Methode zum Ziel:
report-step = { $card } heimbringen: { $route }
report-aim = { $card } heimbringen. Nächster Zug: { $name }
report-aim-for = { $card } heimbringen. Nächster Zug für { $puzzle }: { $name }
report-next = Nächster Zug: { $name }
report-next-for = Nächster Zug für { $puzzle }: { $name }
report-no-next = Gelöst: Es ist kein weiterer Zug nötig.
report-no-next-for = Gelöst: Für { $puzzle } ist kein weiterer Zug nötig.

mistake-no-wrap = herausgefallene Karte vergessen; { $label } muss ans andere Ende wandern
mistake-card-count = falsch abgeschrieben; das Brett hat { $cards } Karten statt { $needed }
mistake-direction = falsche Richtung; das Brett zeigt { $shown }, nicht { $name }
mistake-line = falsche Zeile oder Spalte; das Brett zeigt { $shown }, nicht { $name }
mistake-no-move = nichts geschoben; das Brett ist dasselbe wie zuvor
mistake-too-far = zu weit geschoben; die Karten sind um zwei Felder gerückt
mistake-swap = zwei Karten vertauscht, { $one } und { $other }
mistake-miscopied = falsch abgeschrieben; suchen Sie nach { $labels }
