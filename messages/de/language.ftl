language-unknown = für die Sprache { $typed } gibt es keinen Katalog
    .hint = wählen Sie aus { $known }; oder übersetzen Sie en.ftl, und fügen Sie die Datei, etwa als nl.ftl, unter
        { SETTING("print.templates") } hinzu
catalogue-unused = { $path } wird nicht verwendet, da { SETTING("language") } auf { $language } steht
sheets-in-language = { $sheets ->
        [one] 1 Blatt
       *[other] { $sheets } Blätter
    } auf { language-name }
pupil-languages = Kinder mit eigener Sprache bekommen { $all }
pupil-language-unknown = für { $languages } gibt es keinen Katalog, daher { $count ->
        [one] bekommt { $name }
       *[other] bekommen { $count } Kinder, darunter { $name },
    } dieselbe Sprache wie die Lösungen
language-not-given = { $name } bekommt nicht die eigene Sprache, da die Vorlagen diesem Rätsel keine eigene Seite und
    keinen eigenen Zettel geben
catalogue-incomplete = { $count ->
        [one] in { $path } fehlt 1 Meldung, nämlich `{ $first }`; dafür wird Englisch verwendet
       *[other] in { $path } fehlen { $count } Meldungen, als erste `{ $first }`; dafür wird Englisch verwendet
    }
catalogue-syntax = diese Meldung lässt sich nicht lesen: { $cause }
    .hint = schreiben Sie `name = text`, rücken Sie jede weitere Textzeile ein, und schließen Sie jede `{ "{" }` mit
        `{ "}" }`
catalogue-too-deep = Klammern sind mehr als { $most } Ebenen tief verschachtelt
    .hint = prüfen Sie, ob jede geschlossen ist
catalogue-lacks-message = der Katalog hat keine Meldung { $id }
    .hint = vergleichen Sie die Schreibweise mit en.ftl
catalogue-cannot-fill = die Meldung { $id } lässt sich nicht ausfüllen ({ $cause })
    .hint = vergleichen Sie sie mit derselben Meldung in en.ftl
catalogue-message-twice = die Meldung { $id } steht zweimal da
    .hint = entfernen Sie eine
catalogue-message-empty = die Meldung { $id } hat keinen Text
    .hint = schreiben Sie ihn hinter das Zeichen =
catalogue-message-circular = die Meldung { $id } verweist auf sich selbst
    .hint = schreiben Sie die Wörter aus
catalogue-message-unused = die Meldung { $id } in { $path } wird nicht verwendet; sollte sie `{ $near }` heißen?
catalogue-unknown-function = es gibt keine Funktion { $name }
    .hint = verwenden Sie nur die Variable
catalogue-unknown-message = es gibt keine Meldung { $id }
    .hint = meinten Sie `{ $near }`? Eine Variable beginnt mit `$`
catalogue-unknown-variable = die Meldung `{ $id }` hat keine Variable { $name }
    .hint = { $count ->
            [0] sie hat gar keine
           *[other] sie hat { $variables }
        }
