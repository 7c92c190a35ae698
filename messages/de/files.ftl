font-without-outlines = { $path } ist keine Schriftart, die sich in ein PDF einbetten lässt
    .hint = verwenden Sie eine TrueType- oder OpenType-Schriftart mit Konturen: .ttf, .otf oder .ttc
font-restricted = die Lizenz von { $path } verbietet, einen Teil davon in ein PDF einzubetten
    .hint = verwenden Sie eine Schriftart, die das erlaubt, etwa eine von Noto
font-last-resort = { $path } ist eine Notschriftart, die Kästchen statt Buchstaben zeigt
    .hint = verwenden Sie eine Schriftart für dieses Schriftsystem
font-damaged = die Schriftart { $font } ist beschädigt
    .hint = verwenden Sie eine andere Schriftart
font-not-embeddable = die Schriftart { $font } ist beschädigt oder lässt sich nicht in ein PDF einbetten
    .hint = { font-damaged.hint }
font-cannot-shape = die Schriftart { $font } kann `{ $text }` nicht setzen: { $detail }
    .hint = { font-damaged.hint }
missing-glyph = keine Schriftart kann das Zeichen `{ $character }` (U+{ $code }) drucken
    .hint = geben Sie unter { SETTING("print.fonts") } eine Schriftart an, die es enthält, oder entfernen Sie das
        Zeichen

picture-unknown-format = das ist kein JPEG-, PNG- oder WebP-Bild
    .hint = öffnen Sie es in einem Fotoprogramm, und exportieren Sie es als JPEG oder PNG; eine HEIC-Datei umzubenennen
        reicht nicht
picture-damaged = das Bild ist beschädigt oder von einer Art, die sich nicht lesen lässt ({ $detail })
    .hint = öffnen Sie es in einem Fotoprogramm, und exportieren Sie es noch einmal als JPEG oder PNG
picture-incomplete = das Bild ist beschädigt: Einige oder alle Pixel fehlen
    .hint = { picture-damaged.hint }
picture-too-large = das Bild hat { $width } mal { $height } Pixel, mehr als die erlaubten { $most } Megapixel
    .hint = verkleinern Sie es; 3000 Pixel Breite reichen zum Drucken völlig
picture-out-of-memory = der Arbeitsspeicher reicht nicht, um ein so großes Bild zu lesen
    .hint = { picture-too-large.hint }
focus-unknown = { $text } ist keine Stelle im Bild
    .hint = wählen Sie `centre`, `top`, `bottom`, `left` oder `right`, oder geben Sie den Abstand von links und von oben
        an, jeweils von 0 % bis 100 %, etwa "40%,20%"
