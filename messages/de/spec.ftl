toml-invalid = das ist kein gültiges TOML: { $cause }
    .hint = jede Zeile hat die Form `key = "value"`, `[table]` oder `# comment`
toml-rtf = das ist eine Datei aus einer Textverarbeitung (RTF) und kein reiner Text
    .hint = speichern Sie sie als reinen Text; wählen Sie in TextEdit Format, In reinen Text umwandeln
toml-duplicate = { $name } ist doppelt angegeben
    .hint = entfernen Sie eine Angabe, oder fassen Sie beide zusammen; jedes `[[puzzle]]` und `[[week]]` braucht
        doppelte Klammern
toml-backslash = zwischen doppelten Anführungszeichen beginnt ein Backslash einen Escape-Code, daher wird ein
    Windows-Pfad falsch gelesen
    .hint = verwenden Sie einfache Anführungszeichen wie in 'C:\Users\me\class.csv' oder normale Schrägstriche
toml-curly-quotes = typografische Anführungszeichen aus einer Textverarbeitung gelten nicht als Anführungszeichen
    .hint = ersetzen Sie sie in einem Texteditor durch gerade Anführungszeichen (")
toml-no-break-space = diese Zeile enthält ein geschütztes Leerzeichen, wohl aus einer Webseite oder Textverarbeitung
    eingefügt
    .hint = tippen Sie die Leerzeichen neu ein
toml-unquoted = { $kind ->
        [board] ein Brett muss in Anführungszeichen stehen
        [path] ein Pfad muss in Anführungszeichen stehen
       *[other] dieser Wert muss in Anführungszeichen stehen
    }
    .hint = schreiben Sie { $corrected }
toml-value-for-table = `{ $table }` ist eine Tabelle mit Schlüsseln und kein Wert
    .hint = schreiben Sie { $heading } in eine eigene Zeile und die Schlüssel in die Zeilen darunter
toml-table-for-value = hier muss ein Wert stehen, und das ist eine Tabelle
    .hint = schreiben Sie `key = value` in eine Zeile

key-set-twice = { $name } ist doppelt angegeben
    .hint = entfernen Sie eine Angabe; Groß- und Kleinschreibung spielt keine Rolle
key-unknown = { $is_at_top ->
        [yes] unbekannter Schlüssel { $typed }
       *[no] unbekannter Schlüssel { $typed } in { $table }
    }
    .hint = { $advice }
key-near = meinten Sie `{ $name }`?
key-near-table = meinten Sie die Tabelle { $table }?
key-goes-at-top = { $is_exact ->
        [yes] `{ $name }` gehört an den Anfang der Datei, vor jede `[table]`
       *[no] { key-near } Dieser Schlüssel gehört an den Anfang der Datei, vor jede `[table]`
    }
key-goes-under = { $is_exact ->
        [yes] `{ $name }` gehört unter { $table }
       *[no] { key-near } Dieser Schlüssel gehört unter { $table }
    }
key-of-entry = ein Eintrag { $table } lässt sich nicht Schlüssel für Schlüssel festlegen
    .hint = schreiben Sie ihn in die Einstellungsdatei
key-not-of-a-week = { $name } ist für alle Wochen gleich und darf daher nicht in einem Eintrag { TABLE("week") } stehen
    .hint = setzen Sie die Angabe vor den ersten Eintrag { TABLE("week") }, oder lassen Sie sie weg

value-is-list = hier muss ein einzelner Wert stehen, und das ist eine Liste
    .hint = entfernen Sie die eckigen Klammern
value-out-of-range = { $typed } ist hier nicht erlaubt
    .hint = geben Sie eine ganze Zahl von { $least } bis { $most } an
value-not-a-seed = { $typed } ist kein Startwert
    .hint = geben Sie eine ganze Zahl von { $least } bis { NUMBER($most, useGrouping: "false") } an
value-not-a-choice = { $typed } steht nicht zur Wahl
    .hint = wählen Sie aus { $choices }
value-not-a-length = { $typed } ist keine Länge mit Einheit
    .hint = schreiben Sie etwa "50mm", "4.5 cm" oder "2in"
value-not-a-level = { $typed } ist keine Stufe
    .hint = wählen Sie eine Zahl von Zügen von 1 bis { $most }, "last-3" oder mehr, um nur die letzten Karten zu
        mischen, oder "random" für ein beliebiges lösbares Brett

side-disagrees = { $key } steht auf { $stated }, aber das angegebene Brett hat { $size }
    .hint = lassen Sie { $key } weg, da sich der Wert aus dem Brett ergibt
target-spells-shapes = diese Beschriftungen werden als Wörter gedruckt; damit sie gezeichnet werden, wählen Sie Formen
    unter { SETTING("labels") }
target-all-alike = auf jeder Karte steht { $label }, daher würde kein Zug etwas ändern
    .hint = verwenden Sie mindestens zwei verschiedene Beschriftungen
target-repeats = das Ziel wiederholt { $repeats }; gleiche Karten sind austauschbar
target-repeat = { $label } auf { $cards } Karten
starter-solved = dieses Startbrett ist schon gelöst: Es ist gleich dem Ziel
    .hint = versetzen Sie einige Karten, oder lassen Sie das Startbrett weg
top-row-made = die obere Zeile dieses Bretts ist schon fertig, und mehr verlangt { SETTING("task") } nicht
    .hint = versetzen Sie eine Karte der oberen Zeile, oder ändern Sie { SETTING("task") }
moves-cancel = diese Züge ändern nichts, daher ist das Brett schon gelöst
    .hint = geben Sie Züge an, die einander nicht aufheben
example-too-long = das Beispiel hat { $moves } Züge
    .hint = verwenden Sie höchstens { $most }
example-idle-move = Zug { $step }, { $name }, ändert nichts, da alle geschobenen Karten gleich sind
    .hint = wählen Sie andere Züge, oder lassen Sie { SETTING("example") } weg
own-puzzle-empty = dieser Eintrag unter { TABLE("puzzle") } hat kein Brett
    .hint = geben Sie `starter` oder `shifts` an
own-puzzle-two-boards = die Züge in `shifts` ergeben { $board } und nicht das Brett in `starter`
    .hint = behalten Sie eines von beiden; Züge, die das Startbrett lösen, gehören in `solution`
own-puzzle-unsolved = diese `solution` löst das Startbrett nicht, sondern endet bei `{ $board }`
    .hint = korrigieren Sie sie, oder lassen Sie `solution` weg, damit eine Lösung gesucht wird
