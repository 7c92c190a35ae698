roster-other-format = { $format ->
        [rtf] diese Datei ist trotz ihres Namens formatierter Text (RTF)
        [html] diese Datei ist trotz ihres Namens eine Webseite (HTML)
        [xml] diese Datei ist trotz ihres Namens XML
        [json] diese Datei ist trotz ihres Namens JSON
       *[pdf] diese Datei ist trotz ihres Namens ein PDF
    }
    .hint = öffnen Sie sie, und speichern Sie sie als .xlsx, als „CSV UTF-8“ oder als reinen Text mit einem Namen pro
        Zeile
roster-too-long = die Klassenliste hat mehr als { $most } Kinder
    .hint = teilen Sie sie in kleinere Dateien auf
roster-no-names = die Klassenliste enthält keine Namen
    .hint = { $has_hidden_rows ->
            [yes] blenden Sie die ausgeblendeten Zeilen ein, oder löschen Sie den Filter
           *[no] tragen Sie ein Kind pro Zeile ein
        }
roster-open-quote = hier wird ein Anführungszeichen geöffnet und nicht geschlossen
    .hint = schließen oder entfernen Sie es
roster-misaligned = die Zellen dieser Zeile passen nicht zur Kopfzeile
    .hint = wenn ein Name oder eine Folge von Zügen ein Komma enthält, setzen Sie den Eintrag in doppelte gerade
        Anführungszeichen, ohne Leerzeichen davor
encoding-unknown = { $label } ist nicht der Name einer Kodierung
    .hint = geben Sie etwa "windows-1250", "windows-1251", "macintosh" oder "shift_jis" an
workbook-too-large = die Arbeitsmappe ist entpackt größer als { $megabytes } MB
    .hint = kopieren Sie die Namen in eine neue Arbeitsmappe, oder speichern Sie das Tabellenblatt als CSV
workbook-unreadable = das ist keine lesbare Arbeitsmappe ({ $cause })
    .hint = öffnen Sie die Datei, und speichern Sie das Tabellenblatt noch einmal als .xlsx oder als CSV
workbook-incomplete = das ist keine lesbare Arbeitsmappe ({ $part } fehlt)
    .hint = { workbook-unreadable.hint }
workbook-other-file = { $kind ->
        [document] das ist ein Word-Dokument oder etwas Ähnliches und keine Arbeitsmappe
        [apple] das ist eine Numbers- oder Pages-Datei und keine lesbare Arbeitsmappe
       *[password] diese Datei ist mit einem Passwort geschützt
    }
    .hint = { $kind ->
            [password] speichern Sie das Tabellenblatt als .xlsx ohne Passwort oder als CSV
           *[other] kopieren Sie die Namen, und fügen Sie sie in eine Textdatei oder auf der Seite im Browser ein
        }
workbook-no-such-sheet = die Arbeitsmappe zeigt kein Tabellenblatt { $name }
    .hint = wählen Sie aus { $known }, oder geben Sie seine Nummer an, ab 1 gezählt
workbook-several-sheets = die Arbeitsmappe hat mehrere Tabellenblätter, und nur { $name } wurde gelesen; für eine
    Klassenliste wählen Sie unter { SETTING("roster-sheet") } ein anderes: { $others }

columns-count = hier müssen 1 bis { $most } Spalten stehen
    .hint = geben Sie für jede Spalte die Überschrift an oder die Nummer, ab 1 gezählt
column-unknown = die Klassenliste hat keine Spalte { $column }
    .hint = geben Sie eine dieser Überschriften oder ihre Nummer an; { $known }
column-repeated = die Spalte { $column } ist doppelt angegeben
    .hint = geben Sie jede nur einmal an; { $known }
column-ambiguous = die Klassenliste hat mehr als eine Spalte { $column }
    .hint = geben Sie stattdessen ihre Nummer an; { $known }

columns-none = die Klassenliste ist leer
columns-of-header = { $has_more ->
        [yes] die Spalten sind unter anderem { $cells }
       *[no] die Spalten sind { $cells }
    }
columns-of-first-row = { $has_more ->
        [yes] die erste Zeile enthält unter anderem { $cells }
       *[no] die erste Zeile enthält { $cells }
    }
column-numbered = Spalte { $number }
columns-choose = wenn in einer Zeile mehrere Kinder stehen, geben Sie jedem eine eigene Zeile; sonst geben Sie an,
    welche Spalten gedruckt werden, etwa mit { SETTING("name-columns", $likely) }
doubt-no-names = in dieser Kopfzeile ist keine Spalte als Namensspalte zu erkennen
    .hint = { columns-choose }; { $known }
doubt-two-columns = es ist unklar, welche Spalte gilt: { $one } oder { $other }
doubt-two-for-name = { doubt-two-columns }
    .hint = { columns-choose }; { $known }
doubt-two-lists = die Spalten { $one } und { $other } enthalten beide Namen und sind vielleicht zwei Listen
    nebeneinander
    .hint = wenn in beiden Kinder stehen, setzen Sie eine Liste unter die andere, mit einem Kind pro Zeile; sonst geben
        Sie unter { SETTING("name-columns") } an, welche Spalten gedruckt werden; { $known }
doubt-preferred = es ist unklar, ob { $column } die Rufnamen der Kinder enthält: Dort steht { $example }
    .hint = wenn ja, geben Sie der Spalte die Überschrift "Preferred name"; wenn nicht, wählen Sie
        { SETTING("name-columns", $without) }
doubt-two-for-one-use = { doubt-two-columns }
    .hint = { $key ->
            [group-column] wählen Sie eine, etwa mit { SETTING("group-column", $likely) }
           *[roster] entfernen Sie eine der beiden, oder geben Sie ihr eine andere Überschrift
        }
doubt-half-a-name = es ist unklar, ob { $column } zum Namen gehört: Dort steht { $example }
    .hint = wenn ja, wählen Sie { SETTING("name-columns", $with) }; wenn nicht, wählen Sie
        { SETTING("name-columns", $without) }; { $known }
doubt-no-header = { $doubt ->
        [heading] es ist unklar, ob { $cells } eine Überschrift oder ein Kind ist
       *[columns] es ist unklar, in welcher Spalte die Namen stehen: Diese Zeile enthält { $cells }
    }
    .hint = { $may_be_header ->
            [yes] wenn in einer Zeile mehrere Kinder stehen, geben Sie jedem eine eigene Zeile; sonst geben Sie an,
                welche Spalten gedruckt werden: { SETTING("name-columns", $likely) }, wenn diese Zeile ein Kind ist,
                oder { SETTING("name-columns", $by_heading) }, wenn sie die Kopfzeile ist
           *[no] { columns-choose }
        }
doubt-pupil = es ist unklar, ob { $name } ein Kind ist oder eine Zeile mit Summen oder Höchstpunktzahlen
    .hint = wenn es kein Kind ist, löschen Sie die Zeile; sonst wählen Sie { SETTING("name-columns", $columns) }

name-missing = in dieser Zeile fehlt der Name
    .hint = tragen Sie den Namen ein, oder löschen Sie die Zeile
cell-uncomputed = { $kind ->
        [large-print] die Zelle für Großdruck in dieser Zeile ist eine Formel, die ohne ihren Wert gespeichert wurde
        [group] die Gruppe in dieser Zeile ist eine Formel, die ohne ihren Wert gespeichert wurde
       *[name] der Name in dieser Zeile ist eine Formel, die ohne ihren Wert gespeichert wurde
    }
    .hint = öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, und speichern Sie sie noch einmal
cell-is-error = { $kind ->
        [large-print] die Zelle für Großdruck in dieser Zeile enthält { $cell }, was für einen Fehler steht
        [group] die Gruppe in dieser Zeile ist { $cell }, was für einen Fehler oder einen fehlenden Wert steht
       *[name] der Name in dieser Zeile ist { $cell }, was für einen Fehler oder einen fehlenden Wert steht
    }
    .hint = { $kind ->
            [large-print] tragen Sie stattdessen yes oder no ein
            [group] tragen Sie stattdessen die Gruppe ein, oder löschen Sie die Zeile
           *[name] tragen Sie stattdessen den Namen ein, oder löschen Sie die Zeile
        }
name-lost-letters = { $cell } enthält `?` oder `_`, wo beim Speichern der Datei Buchstaben verloren gingen
    .hint = exportieren Sie die Liste noch einmal als .xlsx oder als „CSV UTF-8“, oder tippen Sie den Namen neu ein
name-garbled = { $cell } ist entstellt und hieß vielleicht { $meant }
    .hint = { name-lost-letters.hint }
name-not-split = { $name } sieht aus wie mehrere Zellen, die nicht getrennt wurden
    .hint = verwenden Sie in der Kopfzeile dieselben Trennzeichen wie in den anderen Zeilen; in einer
        Tabellenkalkulation hilft „Text in Spalten“
name-is-data = { $kind ->
        [date] der Name { $name } enthält ein Datum
        [address] der Name { $name } enthält eine E-Mail-Adresse
       *[number] der Name { $name } ist eine Zahl
    }
    .hint = korrigieren Sie die Zeile, oder geben Sie unter { SETTING("name-columns") } an, welche Spalten unverändert
        gedruckt werden
group-listed-twice = die Gruppe { $name } ist doppelt aufgeführt
    .hint = entfernen Sie eine; Groß- und Kleinschreibung spielt keine Rolle
group-without-level = die Gruppe { $name } hat unter { TABLE("groups") } keine Stufe
    .hint = geben Sie ihr eine, oder ersetzen Sie sie durch eine von diesen: { $known }

roster-read = { $pupils ->
        [one] 1 Kind aus { $columns } gelesen: { $first }
       *[other] { $pupils } Kinder aus { $columns } gelesen: von { $first } bis { $last }
    }
roster-read-with-groups = { $pupils ->
        [one] 1 Kind aus { $columns } gelesen, mit Gruppen aus { $groups }: { $first }
       *[other] { $pupils } Kinder aus { $columns } gelesen, mit Gruppen aus { $groups }: von { $first } bis { $last }
    }
roster-encoding = { $count ->
        [0] die Klassenliste ist nicht in Unicode und wurde als { $encoding } gelesen; kein Name hat einen Buchstaben
            außerhalb von ASCII, und den Rest regeln Sie mit { SETTING("encoding") }
       *[other] die Klassenliste ist nicht in Unicode und wurde als { $encoding } gelesen; prüfen Sie { $names }; wenn
            ein Buchstabe falsch ist, speichern Sie die Liste als „CSV UTF-8“, oder stellen Sie { SETTING("encoding") }
            ein, etwa auf "windows-1250" für Mitteleuropa, "windows-1254" für Türkisch, "windows-1257" für das Baltikum
            oder "macintosh"
    }
roster-encoding-unused = { SETTING("encoding") } wird nicht verwendet, da die Klassenliste ihre Kodierung selbst angibt
roster-sheet-unused = { SETTING("roster-sheet") } wird nicht verwendet, da die Klassenliste keine Arbeitsmappe ist
roster-hidden-columns = { $count ->
        [one] eine ausgeblendete Spalte der Arbeitsmappe wurde trotzdem verwendet: { $columns }; prüfen Sie, ob sie
            aktuell ist
       *[other] ausgeblendete Spalten der Arbeitsmappe wurden trotzdem verwendet: { $columns }; prüfen Sie, ob sie
            aktuell sind
    }
roster-column-unused = die Spalte { $column } der Klassenliste wird nicht verwendet; um Stufen festzulegen, geben Sie
    ihr die Überschrift `moves`, oder nennen Sie sie unter { SETTING("group-column") }
roster-groups-unused = { TABLE("groups") } wird nicht verwendet, da die Klassenliste keine Spalte mit der Überschrift
    `group` hat; nennen Sie eine unter { SETTING("group-column") }
roster-row = Zeile { NUMBER($row, useGrouping: "false") } ({ $text })
roster-more = { $count } weitere
roster-passed-rows = { $reason ->
        [Title] Titel übersprungen: { $rows }
        [Header] wiederholte Kopfzeile übersprungen: { $rows }
        [Summary] Punkte, Summen und Ähnliches übersprungen: { $rows }
        [TestAccount] Testkonten übersprungen: { $rows }
        [Staff] Personal übersprungen: { $rows }
        [Withdrawn] abgegangene Kinder übersprungen: { $rows }
        [Repeated] Kinder übersprungen, die unter derselben ID noch einmal aufgeführt sind: { $rows }
        [Hidden] ausgeblendete Zeilen übersprungen: { $rows }
       *[Continuation] Zeilen übersprungen, die mit der Zeile darüber verbunden sind: { $rows }
    }
roster-passed-section = { $count ->
        [one] ein späterer Abschnitt wurde übersprungen: 1 Zeile ab { $first }
       *[other] ein späterer Abschnitt wurde übersprungen: { $count } Zeilen ab { $first }
    }
roster-repeated-names = ein Name kommt zweimal vor und bekommt jedes Mal ein Blatt: { $names }
roster-repeated-name = { $name } (Zeilen { NUMBER($first, useGrouping: "false") } und
    { NUMBER($second, useGrouping: "false") })
roster-odd-names = prüfen Sie, ob hier jeweils der ganze Name eines einzelnen Kindes steht: { $rows }
roster-large-print = { $is_clear ->
        [yes] die Klassenliste sieht Großdruck vor für { $names }
       *[no] eine Zelle für Großdruck sagt weder Ja noch Nein und gilt als Ja, für { $names }
    }
