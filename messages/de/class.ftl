place-week = { $file } (Woche { $week })
class-needed = { $is_report ->
        [yes] eine Klassenübersicht entsteht aus einer Klassendatei, und es wurde keine angegeben
       *[no] nur eine Woche aus einer Klassendatei lässt sich neu austeilen, und es wurde keine Klassendatei angegeben
    }
    .hint = geben Sie sie unter { SETTING("class") } an
class-missing = die Klassendatei { $path } gibt es nicht
    .hint = prüfen Sie den Namen; um eine Klasse anzulegen, geben Sie beim Drucken ihrer Arbeitsblätter auch
        { SETTING("roster") } an
class-other-file = { $path } ist keine Klassendatei und bleibt unverändert
    .hint = geben Sie eine Klassenliste unter { SETTING("roster") } an und unter { SETTING("class") } einen Namen wie
        `4b.json`
class-too-new = diese Klassendatei hat Format { $format }, und diese Version liest Format { $newest }; die Datei bleibt
    unverändert
    .hint = installieren Sie eine neuere Version von shiftgrid
class-damaged = die Klassendatei ist beschädigt und bleibt unverändert: { $cause }
    .hint = korrigieren Sie sie, oder ersetzen Sie sie durch eine Kopie; die Fassung vor der letzten Änderung hat
        `-previous` im Namen
class-value = { $text } ist nicht das, was hier stehen muss: ein Brett, eine Folge von Zügen oder eine Stufe
class-pupil-damaged = Kind { NUMBER($number, useGrouping: "false") } ist doppelt aufgeführt, oder sein Name oder seine
    Gruppe lässt sich nicht drucken
class-week-damaged = Woche { $week } steht an der falschen Stelle, oder eines ihrer Blätter steht falsch, ist
    unvollständig oder gehört zu keinem Kind
class-puzzle-damaged = Rätsel { NUMBER($number, useGrouping: "false") } aus Woche { $week } passt nicht zu seinem Code,
    seiner Lösung oder dem Raster der Woche

class-made = { $path } ist eine neue Klassendatei mit { $pupils ->
        [one] 1 Kind
       *[other] { $pupils } Kindern
    }
class-too-large = die Klassenliste hat { $pupils } Kinder, und eine Klassendatei fasst höchstens { $most }
    .hint = legen Sie für jede Klasse eine eigene Datei an
another-class = diese Klassenliste enthält { $shared } der { $present } Kinder aus { $path } und gehört wohl zu
    einer anderen Klasse; nichts wurde geändert
    .hint = geben Sie für eine andere Klasse unter { SETTING("class") } eine eigene Datei an; um nur für einige Kinder
        zu drucken, lassen Sie die Klassenliste weg und nennen Sie die Kinder unter { SETTING("print.only") }
class-changed = { $change ->
       *[joined] neu in der Klasse: { $names }
        [returned] zurück in der Klasse: { $names }
        [left] nicht mehr in der Klasse, aber weiter in der Klassendatei: { $names }
    }
name-respelt = { $new } gilt als andere Schreibweise von { $old }
    .hint = sind es zwei Kinder, setzen Sie den alten Namen wieder ein und fügen Sie den neuen zur Klasse hinzu
levels-changed = eine Stufe hat sich geändert, für alle ab jetzt ausgeteilten Blätter: { $changes }
level-change = { $name } von { $from ->
        [none] der Stufe der Klasse
       *[other] Stufe { $from }
    } auf { $to ->
        [none] die Stufe der Klasse
       *[other] Stufe { $to }
    }
only-unknown = in diesem Durchlauf hat kein Kind namens { $typed } ein Blatt
    .hint = geben Sie einen Namen so ein, wie er in der Klassenliste steht, oder einen Teil davon
only-misspelt = { only-unknown }
    .hint = meinten Sie { $near }?
only-several = { $typed } passt auf { $names }
    .hint = geben Sie den Namen vollständiger an

next-without-class = nur eine Klassendatei weiß, welche Woche die nächste ist
    .hint = geben Sie unter { SETTING("class") } eine an, oder nennen Sie die Nummer der Woche
next-is-latest = dieser Durchlauf beginnt keine neue Woche und nimmt daher die letzte, Woche { $week }
no-such-week = { $path } enthält keine Woche { $week }
    .hint = { $count ->
            [0] drucken Sie zuerst die Arbeitsblätter einer Woche
           *[other] setzen Sie { SETTING("scramble.round") } auf eine vorhandene Woche: { $weeks }
        }
week-reprinted = Woche { $week } steht in der Klassendatei, daher werden ihre Blätter unverändert noch einmal gedruckt
week-overrules = Woche { $week } steht in der Klassendatei, daher bleiben ihre Blätter gleich, egal was jetzt für
    { $settings } angegeben ist
sheets-added = Woche { $week } hat ein neues Blatt für { $names }
class-run-out = in Woche { $week } ist { $grid } auf Stufe { $levels } ausgeschöpft: Für { $names } bleibt kein Blatt,
    das neu und anders als die übrigen ist; nichts wurde gespeichert
    .hint = geben Sie diesen Kindern eine andere Stufe, oder schalten Sie { SETTING("scramble.repeats") } ein
boards-repeated = diese Stufe hat kein neues Brett mehr für { $names }, daher kommt ein Brett von einem früheren Blatt
    noch einmal vor
boards-shown-before = { $grid } hat zu wenige Rätsel { $level }, um die zu vermeiden, die schon in einem Heft oder auf
    Folien gelöst wurden

level-too-small = es gibt zu wenige Rätsel { $level }, um die der Klasse zu vermeiden; daher lösen diese Seiten
    { $count ->
        [one] 1 Rätsel vom Blatt eines Kindes
       *[other] { $count } Rätsel von den Blättern der Kinder
    }, bis hin zu Woche { $week }
class-boards-unknown = ohne den Wert für { SETTING("scramble.seed") } von den Blättern der Klasse oder eine Datei unter
    { SETTING("class") } verraten diese Seiten vielleicht die Lösung eines der Blätter
worksheets-share-these = Arbeitsblätter mit demselben Startwert haben dieselben Rätsel, deren Lösungen hier stehen; mit
    einer Datei unter { SETTING("roster") } oder { SETTING("class") } wird das vermieden

answers-need-class = Ergebnisse werden in einer Klassendatei gespeichert, und es wurde keine angegeben
    .hint = geben Sie sie unter { SETTING("class") } an
answer-form = schreiben Sie den Namen eines Kindes oder den Code eines Rätsels, ein Komma und dann die Züge, `yes` oder
    `no`
no-answers = diese Datei enthält keine Antworten
    .hint = in jede Zeile { answer-form }
answer-without-comma = in dieser Zeile fehlt das Komma nach dem Namen
    .hint = { answer-form }
answer-unreadable = { $text } ist weder eine Folge von Zügen noch `yes` oder `no`
    .hint = { answer-form }
answer-count = { $name } hat { $count ->
        [one] 1 Rätsel
       *[other] { $count } Rätsel
    }, und diese Zeile hat ein Ja oder Nein für { $given }
    .hint = geben Sie der Reihe nach für jedes eine Antwort an, etwa `yes, yes, no`; oder schreiben Sie für jedes Rätsel
        eine Zeile mit seinem Code
answer-solves-none = diese Züge lösen keines der { $count } Rätsel von { $name }, daher ist unklar, zu welchem sie
    gehören
    .hint = geben Sie den Code des Rätsels statt des Namens oder dahinter an
answers-heading = Zeile { NUMBER($line, useGrouping: "false") } wurde als Überschrift übersprungen: { $text }
answered-twice = die Zeilen { NUMBER($earlier, useGrouping: "false") } und { NUMBER($line, useGrouping: "false") }
    betreffen dasselbe Rätsel, und die spätere zählt
verdict = { $is_solved ->
        [yes] { $moves ->
            [0] Gelöst: { $puzzle }
            [one] Gelöst in 1 Zug: { $puzzle }
           *[other] Gelöst in { $moves } Zügen: { $puzzle }
        }
       *[no] Nicht gelöst: { $puzzle }
    }
no-such-mark = die Klassendatei enthält in keiner Woche ein Rätsel mit dem Code { $which }
    .hint = prüfen Sie den Code auf dem Blatt und ob es die richtige Klasse ist
