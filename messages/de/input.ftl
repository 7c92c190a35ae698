input-file = { $kind ->
        [answers] die Antwortdatei { $path }
        [catalogue] der Katalog { $path }
        [class] die Klassendatei { $path }
        [font] die Schriftart { $path }
        [log] die Zugliste { $path }
        [picture] das Bild { $path }
        [roster] die Klassenliste { $path }
        [spec] die Einstellungsdatei { $path }
        [template] die Vorlage { $path }
       *[other] die Datei { $path }
    }
input-unreadable = { input-file } lässt sich nicht lesen: { $cause }
    .hint = prüfen Sie den Namen; ein Pfad in einer Einstellungsdatei geht von deren Ordner aus
input-too-large = { input-file } ist größer als die erlaubten { $megabytes } MB
    .hint = prüfen Sie, ob es die richtige Datei ist, oder verkleinern Sie sie

input-not-text = das ist keine Textdatei
    .hint = speichern Sie die Datei noch einmal als reinen Text in UTF-8 (in einer Tabellenkalkulation: „CSV UTF-8“)
input-damaged = ein Teil der Datei ist kein gültiger Text in { $encoding }
    .hint = { input-not-text.hint }
input-encoding = { $path } ist nicht in Unicode und wurde als { $encoding } gelesen; wenn ein Buchstabe falsch ist,
    speichern Sie die Datei als UTF-8

input-text = { $kind ->
        [group] die Gruppe { $text }
        [label] die Beschriftung { $text }
        [name] der Name { $text }
        [title] der Titel { $text }
       *[other] der Text { $text }
    }
input-unprintable = { input-text } enthält das nicht druckbare Zeichen { $character }
    .hint = { $kind ->
            [group] tippen Sie die Gruppe neu ein
            [label] tippen Sie die Beschriftung neu ein
            [name] tippen Sie den Namen neu ein, oder speichern Sie die Liste als „CSV UTF-8“
            [title] tippen Sie den Titel neu ein
           *[other] tippen Sie den Text neu ein
        }
input-too-long = { input-text } hat { $length } Zeichen
    .hint = kürzen Sie den Text auf höchstens { $most }
