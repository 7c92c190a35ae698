folder-unreadable = der Vorlagenordner { $folder } lässt sich nicht lesen: { $cause }
    .hint = geben Sie einen Ordner mit geänderten Kopien der mitgelieferten Vorlagen oder Kataloge an
folder-without-templates = { $folder } enthält keine Datei mit dem Namen einer Vorlage oder eines Katalogs, etwa kit.xml
    oder en.ftl
    .hint = geben Sie einen Ordner mit geänderten Kopien der mitgelieferten Vorlagen oder Kataloge an
template-misnamed = { $path } wird nicht verwendet; sollte die Datei { $near } heißen?
template-fault = { $cause }
    .hint = vergleichen Sie die Datei mit der mitgelieferten Vorlage
unknown-variable = { $template } hat keine Variable { $variable }
    .hint = prüfen Sie die Schreibweise auf der Handbuchseite über Vorlagen; eine Seite für die Spielenden hat keine
        Lösungen

markup-too-large = die Vorlagen erzeugen mehr als { $megabytes } MB Markup
    .hint = wählen Sie weniger Rätsel, oder suchen Sie in den Vorlagen nach einer Endlosschleife
markup-malformed = das Markup ist nicht wohlgeformt: { $cause }
    .hint = schließen Sie jedes Element, und schreiben Sie `&amp;` für & und `&lt;` für <
markup-too-deep = Elemente sind mehr als { $most } Ebenen tief verschachtelt
    .hint = prüfen Sie, ob jedes geschlossen ist
document-empty = das Dokument enthält nichts zum Drucken
    .hint = fügen Sie eine `<page>` mit Inhalt hinzu
unknown-element = `<{ $element }>` ist kein Element, das hier stehen darf
    .hint = meinten Sie `<{ $near }>`?
wrong-element = `<{ $element }>` darf hier nicht stehen
    .hint = verwenden Sie `<{ $wanted }>`
element-not-empty = `<{ $element }>` darf nichts enthalten
    .hint = schließen Sie es mit `/>`
loose-text = der Text { $text } steht lose in `<{ $element }>`
    .hint = setzen Sie ihn in `<p>…</p>`
uneven-table = diese Zeile hat { $cells ->
        [one] 1 Zelle
       *[other] { $cells } Zellen
    }, aber die erste hat { $first }
    .hint = fügen Sie `<p/>` für eine leere Zelle hinzu
unknown-attribute = `<{ $element }>` hat kein Attribut { $attribute }
    .hint = meinten Sie `{ $near }`?
no-attributes = `<{ $element }>` hat kein Attribut { $attribute }
    .hint = entfernen Sie es
missing-attribute = `<{ $element }>` braucht `{ $attribute }`
    .hint = fügen Sie { $attribute }="…" hinzu
attribute-not-a-choice = `{ $attribute }` darf nicht { $value } sein
    .hint = wählen Sie aus { $choices }
attribute-not-a-number = `{ $attribute }` darf nicht { $value } sein
    .hint = geben Sie eine ganze Zahl an
attribute-not-a-board = `{ $attribute }` ist kein Brett
    .hint = verwenden Sie eine Brettvariable, oder nummerieren Sie die Karten des Ziels ab 1, wie in `3,1,2/4,5,6/7,8,9`
attribute-not-moves = { $value } ist keine Folge von Zügen
    .hint = verwenden Sie die `moves` eines Weges, oder schreiben Sie die Züge auf Englisch, genau wie in
        `C1 up, R1 left`
attribute-too-many-moves = hier stehen mehr als { $most } Züge
    .hint = geben Sie höchstens { $most } an
uneven-exercise = diese Übung hat nicht für jeden Zug genau ein Brett
    .hint = geben Sie so viele `boards` wie `moves` an, oder lassen Sie eines von beiden weg
bring-out-of-range = `bring` ist keine Karte dieses Bretts
    .hint = geben Sie eine Zahl von 1 bis { $most } an
sets-out-of-range = `sets` ist keine Zahl von 1 bis { $most }
    .hint = verwenden Sie die Variable `sets`
starter-of-another-grid = dieses Element { $element } beginnt mit einem Brett eines anderen Rasters
    .hint = verwenden Sie `puzzle.starter`

unknown-word = es gibt kein Wort namens { $typed }
    .hint = meinten Sie `{ $name }`?
word-not-plain = das Wort `{ $name }` muss reiner Text sein
    .hint = schreiben Sie es ohne weiteres Markup zwischen die Tags
words-file-wins = { $path } gilt für die Sprache `{ $language }`, und die Wörter darin haben Vorrang vor denen aus
    { SETTING("language") }
