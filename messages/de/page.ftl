# Model-translated from ../en/page.ftl.

page-title = shiftgrid: Rätsel zum Ausdrucken
opening = shiftgrid wird geöffnet…
cannot-start = shiftgrid kann hier nicht starten. Schalten Sie JavaScript ein, oder öffnen Sie die Seite in einer
    aktuellen Version von Chrome, Edge, Firefox oder Safari. Öffnen Sie sie auf einem iPad oder iPhone über eine
    Webadresse und nicht als Datei. Hilft das nicht, laden Sie die Seite noch einmal herunter.
page-language = Sprache dieser Seite
views = Ansichten
view-make = Erstellen
view-mark = Korrigieren
view-draw = Brett zeichnen
notices = Hinweise
messages = Meldungen
undo = Rückgängig
dismiss = Ausblenden
close-message = Schließen
    .name = Schließen dieser Meldung
privacy = Datenschutz und Lizenzen
    .text = Diese Seite läuft auf Ihrem Gerät und sendet keine Daten. Sie merkt sich Ihre Einstellungen, eine Klasse
        aber nur auf Ihren Wunsch. Fotos und Schriftarten speichert sie nie. Alle Sprachen außer Englisch hat ein
        KI-Modell übersetzt.
use-print-button = Um die Rätsel zu drucken, verwenden Sie die Schaltfläche „Blätter drucken“ auf der Seite.

quoted = „{ $text }“
advised-value = { $label }: { $value }
place-file = { $name }:
place-line = Zeile { $line }:
place-file-line = { $name }, Zeile { $line }:
please-report = Das ist ein Fehler in shiftgrid. Bitte melden Sie ihn mit Ihren Einstellungen.
did-not-work = Das hat nicht geklappt: { $cause }
interrupted = Der Vorgang wurde unterbrochen, daher wurde nichts gespeichert oder gedruckt. Bitte versuchen Sie es noch
    einmal.

open = Öffnen
opened = { $names } geöffnet.
no-settings = { $name } enthält keine Einstellungen. Wählen Sie eine Datei, die Sie mit dieser Seite gespeichert haben.
save = Speichern
saved = Als { $name } gespeichert.
saved-with = Als { $name } gespeichert. Bewahren Sie die Datei zusammen mit { $others } auf.
copy-link = Link kopieren
    .hint = Ein Link enthält nur die Einstellungen: keine Klasse mit ihren Namen und Gruppen und auch keine Fotos.
link-copied = { $place ->
        [file] Der Link ist kopiert, ohne Klasse. Er funktioniert nur, wo die Datei dieser Seite am selben Ort liegt.
       *[web] Der Link ist kopiert, ohne Klasse.
    }
link-not-copied = Der Link ließ sich nicht kopieren. Kopieren Sie die Adresse dieser Seite: Sie ist dieselbe.
link-opened = Die Einstellungen aus dem Link sind geladen.
link-unread = Teile dieses Links wurden nicht verstanden: { $parts }.
start-again = Neu beginnen
    .done = Die Einstellungen sind wieder wie am Anfang.
settings-not-stored = Der Speicher dieses Browsers ist voll oder ausgeschaltet, daher sind Ihre Einstellungen beim
    nächsten Mal nicht mehr da. Um sie zu behalten, wählen Sie „Speichern“.
left-behind = Auf diesen Seiten fehlt: { $labels }. Ein Link enthält weder Klasse noch Datei, und dieses Gerät merkt sich
    eine Klasse nur auf Wunsch. Für dieselben Blätter wie zuvor öffnen Sie das Fehlende, oder fügen Sie es wieder hinzu.
go-on-without = Trotzdem weiter
drop-any = Klassenliste, gespeicherte Datei, Foto oder Schriftart hier ablegen
choose-file = Datei wählen
file-needed = Diese Einstellungen brauchen die Datei „{ $name }“. Fügen Sie sie hier hinzu, oder entfernen Sie sie.
file-removed = { $name } wurde entfernt.
remove-file = Entfernen
    .name = Entfernen: { $name }

file-worksheets = arbeitsblätter
file-kit = spielset
file-booklet = heft
file-slides = folien
file-key = lösungen
file-sheet = blatt
file-report = übersicht
file-board = brett
file-class = klasse
file-some-pupils = { $count } kinder

who = Für wen?
paste-names = Namen einfügen, einen pro Zeile
    .example = Namen einfügen, einen pro Zeile. Sonst trägt jedes Kind seinen selbst ein.
    .again = Fügen Sie die ganze neue Liste ein. Ihre Gruppen und anderen Änderungen bleiben erhalten.
    .hint = Namen bleiben auf diesem Gerät und stehen nie im Link.
choose-list = Datei wählen
new-list = Neue Liste laden
close-list = Liste ausblenden
other-class = Diese Liste enthält nur wenige Kinder dieser Klasse und gehört wohl zu einer anderen. Nichts wurde geändert.
start-other-class = Damit eine weitere Klasse anlegen
list-alone = Diese Einstellungen nehmen die Namen aus einer Liste und teilen dieselben Rätsel aus wie bisher. Eine
    Klasse speichert auch Wochen, Gruppen und Ergebnisse und bekommt andere Rätsel.
make-class = Als Klasse anlegen
    .done = Die Liste ist jetzt eine Klasse.
download-names = Namen herunterladen
list-columns = Spalten der Liste
column-numbered = Spalte { $number }
column-empty = leer
name-part = Teil { $number } des Namens
choose-column = Spalte wählen
no-more-columns = Nichts weiter
no-groups = Keine Gruppen
sheet-and-encoding = Tabellenblatt und Kodierung
name-on-row = Name in Zeile { $row }
add-row = Hinzufügen
    .name = Hinzufügen: Zeile { $row }
leave-out = Weglassen
    .name = Weglassen: Zeile { $row }
    .done = Zeile { $row } wird weggelassen.
passed-over = Übersprungen
    .title = ein Titel
    .header = eine Kopfzeile
    .summary = Punkte, eine Summe oder Ähnliches
    .test-account = ein Testkonto
    .staff = jemand vom Personal
    .hidden = in der Datei ausgeblendet
    .continuation = mit der Zeile darüber verbunden
    .later-section = in einem späteren Abschnitt
    .withdrawn = ein Kind, das abgegangen ist
    .repeated = unter dieser ID schon aufgeführt
    .other = kein Kind
passed-row = Zeile { $row }, „{ $text }“: { $reason }
count-rows = { $count ->
        [one] 1 Zeile
       *[other] { $count } Zeilen
    }

classes = Ihre Klassen
class-numbered = Klasse { $number }
class-unnamed = Klasse ohne Namen
class-name = Name der Klasse
new-class = Weitere Klasse
class-week = Angezeigte Woche
week-numbered = Woche { $week }
week-printed = Woche { $week }, gedruckt
next-week = Woche { $week } beginnen
week-changed = Das sind nicht die Rätsel, die Sie für Woche { $week } gedruckt haben. Ihre gedruckten Lösungen passen
    daher nicht dazu.
make-next-week = Als Woche { $week } nehmen
newcomers = Neu in Woche { $week }: { $names }. Ihre gedruckten Lösungen enthalten diese Rätsel nicht.
remember = Klasse auf diesem Gerät merken
remember-offer = Diese Klasse geht beim Schließen der Seite verloren. Nutzen auch andere den Computer, speichern Sie sie
    als Datei.
class-twice = Dieses Gerät hat sich eine andere Fassung von { $name } gemerkt.
remember-instead = Stattdessen diese merken
save-class = Als Datei speichern
not-now = Jetzt nicht
forget = Vergessen
    .done = Die Klasse wurde von diesem Gerät entfernt.
storage-failed = Dieses Gerät konnte sich die Klasse nicht merken, da der Speicher des Browsers voll oder ausgeschaltet
    ist. Ihre letzten Änderungen gibt es nur in diesem Tab; speichern Sie sie daher als Datei.
storage-forgotten = Diese Klasse wurde in einem anderen Tab vom Gerät entfernt. Es gibt sie nur noch in diesem Tab.
storage-conflict = Diese Klasse wurde auch in einem anderen Tab geändert. Das Gerät merkt sich dessen Fassung; Ihre ist
    eine Kopie in diesem Tab.
storage-not-cleared = Der Browser hat die Klasse nicht entfernt. Löschen Sie die Daten dieser Seite in den Einstellungen
    des Browsers.

show-pupils = { $away ->
        [0] Kinder und Gruppen ({ $count })
       *[other] Kinder und Gruppen ({ $count }, { $away } abwesend)
    }
pupils = Kinder und Gruppen
    .hint = Wählen Sie Kinder aus, und ordnen Sie sie einer Gruppe zu. Mit gedrückter Umschalttaste wählen Sie einen
        ganzen Bereich.
    .printed = Woche { $week } ist gedruckt, und ihre Blätter bleiben unverändert. Eine neue Gruppe oder Stufe gilt für
        die nächsten Rätsel.
close-pupils = Fertig
select-all = Alle Kinder auswählen
select-pupil = { $name } auswählen
selected = { $count } ausgewählt
group-numbered = Gruppe { $number }
new-group = Neue Gruppe
put-in-group = Zu { $group }
put-in-new-group = „{ $group }“ anlegen
print-these = Nur diese drucken
only-some = Diese Seiten und ihre Lösungen sind nur für { $names }.
everyone = Alle zeigen
remove-pupils = Aus Klasse entfernen
    .done = { $count ->
            [one] 1 Kind hat die Klasse verlassen.
           *[other] { $count } Kinder haben die Klasse verlassen.
        }
leavers = Nicht mehr in der Klasse
bring-pupil-back = Zurückholen
    .name = Zurückholen: { $name }
add-pupil = Kind mit Namen hinzufügen
pupil-name = Name
    .of = Name von { $name }
pupil-group = Gruppe
    .of = Gruppe von { $name }
    .none = Keine Gruppe
pupil-level = Zugzahl
    .of = Zugzahl für { $name }
pupil-language = Sprache
    .of = Sprache für { $name }
    .none = Wie Klasse
pupil-large-print = Großdruck
    .of = Großdruck für { $name }
pupil-away = Fehlt
    .of = Fehlt diese Woche: { $name }

what = Material
start-worksheets = Arbeits­blätter
    .about = Für jedes Kind ein anderes Rätsel
start-kit = Spielset
    .about = Regeln, Spielplan, Karten und einige Rätsel
start-booklet = Heft
    .about = Rätsel von leicht bis schwer, Lösungen hinten
start-slides = Folien
    .about = Die Regel und gelöste Rätsel, zum Projizieren
start-course = Kurs
    .about = Sechs Wochen, vom Nennen der Züge zum Lösen
extra-picture = Bild
    .off = Das Bild wurde entfernt.
extra-shapes = Formen
extra-words = Wörter
    .off = Die Wörter wurden entfernt.
extra-slips = Zettel
course-lesson = Der Kurs: Lektion { $lesson } von { $lessons }
course-over = Der Kurs ist zu Ende
over-course = Ihre eigene Wahl ersetzt die Vorgabe des Kurses für: { $labels }.
whole-course = Dem Kurs folgen
    .done = Der Kurs hat wieder seine eigenen Stufen und Aufgaben.
choose-photo = Foto wählen
crop = Das Foto mit eingezeichneten Karten. Die blassen Teile werden abgeschnitten.
download-example = Dieses Bild herunterladen
how-hard = Schwierigkeit

printing = Drucken oder herunterladen
print = { $what ->
       *[sheets] Blätter drucken
        [both] Mit Lösungen drucken
        [booklet] Heft drucken
        [slides] Folien drucken
        [key] Lösungen drucken
        [sheet-key] Diese Lösung drucken
        [report] Übersicht drucken
    }
download = { $what ->
       *[sheets] Herunterladen
        [both] Alles herunterladen
        [booklet] Heft herunterladen
        [slides] Folien herunterladen
        [key] Lösungen herunterladen
        [sheet-key] Diese Lösung herunterladen
        [report] Übersicht herunterladen
    }
advice-print = Drucken Sie mit 100 % („Originalgröße“).
advice-download = Dieser Browser verkleinert die Seiten vielleicht. Drucken Sie daher die heruntergeladene Datei, mit
    100 %.
advice-slides = Laden Sie die Folien herunter, und zeigen Sie sie im Vollbild.
advice-booklet = { $edge ->
        [long] Drucken Sie beidseitig mit 100 %, über die lange Kante gewendet. Dann falten und heften.
       *[short] Drucken Sie beidseitig mit 100 %, über die kurze Kante gewendet. Dann falten und heften.
    }
too-many-to-print = Das sind mehr als { $most } Seiten. Laden Sie die Datei herunter, und drucken Sie sie dann.
changed-meanwhile = Die Einstellungen oder die Klasse haben sich inzwischen geändert, daher wurde nichts gespeichert
    oder gedruckt. Bitte versuchen Sie es noch einmal.
other-puzzles = { $has ->
        [player] Das sind nicht die Blätter, die Sie gedruckt oder heruntergeladen haben, und für jene haben Sie keine
            Lösungen.
        [key] Die Lösungen, die Sie gedruckt oder heruntergeladen haben, gehören nicht zu diesen Blättern.
       *[both] Das sind nicht die Rätsel, die Sie gedruckt oder heruntergeladen haben. Ihre Lösungen passen daher nicht
            dazu.
    }
bring-back = Vorige zurückholen
settings-restored = Alle Einstellungen sind wieder wie zuvor.

preview = Vorschau
extent = { $puzzles ->
        [0] { $pages }.
        [one] 1 Rätsel auf { $pages }.
       *[other] { $puzzles } Rätsel auf { $pages }.
    }
extent-of-key = Lösungen: { $pages }.
count-pages = { $count ->
        [one] 1 Seite
       *[other] { $count } Seiten
    }
count-slides = { $count ->
        [one] 1 Folie
       *[other] { $count } Folien
    }
show-key = Lösungen zeigen
hide-key = Lösungen verbergen
new-puzzles = Neue Rätsel
    .done = Das sind neue Rätsel.
pages = Die Seiten
pages-stale = Die Seiten, nicht mehr aktuell
page-numbered = Seite { $number }
key-page-hidden = Diese Seite der Lösungen ist verborgen.
drawing-page = Seite wird aufgebaut…
go-to-page = Gehe zu Seite
of-pages = von { $count }
earlier-pages = Vorige Seiten
later-pages = Nächste Seiten
larger-pages = Vergrößern
smaller-pages = Verkleinern
working = In Arbeit…
cancel = Abbrechen
out-of-date = Nicht mehr aktuell.
see-field = Zur Meldung bei „{ $label }“
work-cancelled = Sie haben den Vorgang abgebrochen.
work-broken = Der Vorgang wurde beendet, vielleicht aus Speichermangel. Wählen Sie weniger Rätsel oder ein kleineres
    Foto.
try-again = Erneut versuchen

nothing-to-mark = Sobald Sie Blätter für eine Klasse gedruckt haben, finden Sie hier eine Tabelle zum Abhaken und eine
    Klassenübersicht.
mark-class = Klasse korrigieren
mark-one-sheet = Anderes Blatt prüfen oder Lösung wiederfinden
week-to-mark = Zu korrigierende Woche
week-replaced = Woche { $week }, frühere Blätter ({ $mark })
marking-keys = Klicken oder tippen Sie auf ein Kästchen: einmal für einen Haken, zweimal für ein Kreuz. Oder drücken Sie
    1 oder 0, und gehen Sie mit den Pfeiltasten weiter.
marking-routes = Wählen Sie den Code eines Rätsels, um die Züge des Kindes einzugeben.
puzzle = Rätsel
result = { $state ->
        [solved] { $name }, Rätsel { $place }: gelöst
        [not-solved] { $name }, Rätsel { $place }: nicht gelöst
       *[unmarked] { $name }, Rätsel { $place }: nicht korrigiert
    }
enter-route = { $mark }: Züge von { $name } eingeben
results = Züge und Klassenübersicht
route-of = { $name } · { $mark }
close-route = Fertig
log = Die Züge des Kindes
    .hint = Tippen Sie sie ein, oder nutzen Sie die Schaltflächen. Um einen Fehler zu finden, schreiben Sie jeden Zug
        mit dem Brett, das das Kind notiert hat, in eine Zeile.
move-buttons = Züge zum Hinzufügen
undo-move = Zug zurücknehmen
choose-log = Datei mit Zügen wählen
drop-log = Datei mit Zügen hier ablegen
hint-only = Nur den nächsten Zug zeigen, wenn ein Kind nicht weiterkommt
replay = Die Züge, nachgespielt
    .hint = Geben Sie das Brett eines Blattes an, dann können Sie hier die Züge eingeben.
replay-start = Start: { $board }
heading-report = Die Klassenübersicht
heading-sheet-key = Die Lösung zu diesem Blatt
show = { $what ->
        [report] Übersicht zeigen
       *[sheet-key] Diese Lösung zeigen
    }
hide = { $what ->
        [report] Übersicht verbergen
       *[sheet-key] Diese Lösung verbergen
    }
download-table = Als Tabelle herunterladen
one-sheet = Ein Blatt prüfen oder Lösung wiederfinden
    .hint = Es gelten das Ziel und die Sprache unter „Erstellen“.
printed-sheet = Ein Blatt, das Sie gerade gedruckt haben
    .none = Auswählen oder unten das Brett eingeben
puzzle-numbered = Rätsel { $number }
puzzle-of-sheet = Blatt { $sheet }, Rätsel { $number }
warm-up = Einstieg
first-puzzle = Erstes Rätsel
sheet-board = Startbrett des Blattes
    .hint = Die Zeilen von oben nach unten, etwa 712 356 489. Vergleichen Sie mit dem Blatt.
see-make = Ändern Sie dies unter „Erstellen“:
target-is = Das Ziel ist { $board }.

draw-heading = Ein Bild für ein Dokument oder eine Folie
    .hint = Es gelten die Sprache und die Schriftgröße unter „Erstellen“.
draw-board = Zu zeichnendes Brett
    .hint = Die Zeilen von oben nach unten, mit beliebigen Beschriftungen.
draw-moves = Gezeigte Züge
    .hint = Etwa S1 hoch, Z1 links. Ohne Züge erscheint nur das Brett.
draw-shapes = Formen zeichnen, etwa Kreis,Stern / Herz,Mond
draw-photo = Foto auf den Karten zeigen
drawn = Das Bild
download-png = PNG herunterladen
download-svg = SVG herunterladen
png-failed = Der Browser konnte das Bild nicht zeichnen. Laden Sie stattdessen die SVG-Datei herunter.

more-settings = Weitere Einstellungen
section-puzzles = Rätsel
section-pages = Seiten
section-equipment = Spielplan und Karten
section-boards = Bretter und eigene Rätsel
section-printing = Für den Drucker
section-key = Lösungen
section-wording = Schriftarten und Texte
section-seed = Startwert und Wiederholung
count-notes = { $count ->
        [one] 1 Hinweis
       *[other] { $count } Hinweise
    }
automatic = Automatisch
add-puzzle = Rätsel hinzufügen
remove-puzzle = Rätsel { $number } entfernen
    .done = Ihr Rätsel { $number } wurde entfernt.
add-font = Schriftart hinzufügen
add-wording = Geänderte Kopien hinzufügen
built-in-wording = Mitgelieferte Texte (.ftl) und Vorlagen (.xml)
download-copy = Kopie herunterladen
download-record = Lösungen als Daten herunterladen

setting-format = Version der Einstellungen
    .hint = Die Version einer gespeicherten Einstellungsdatei. Lassen Sie sie unverändert.
setting-title = Titel
setting-subtitle = Untertitel
    .example = Schule oder Klasse
setting-language = Sprache der Blätter
setting-rows = Zeilenzahl
setting-columns = Spaltenzahl
setting-labels = Kartenbeschriftung
    .is-numbers = Zahlen
    .is-letters = Buchstaben
    .is-shapes = Formen, eine pro Zeile
setting-target = Ziel
    .hint = Das Brett, das entstehen soll: seine Zeilen aus Buchstaben oder Beschriftungen, getrennt durch /.
        Beschriftungen dürfen sich wiederholen.
setting-starter = Startbrett
    .hint = Das erste Rätsel. Die Zeilen von oben nach unten, etwa 7,1,2 / 3,5,6 / 4,8,9.
setting-example = Beispiel
    .hint = Die Züge, die in den Regeln stehen. Sie führen zum Ziel.
setting-picture = Foto
setting-focus = Bildausschnitt
    .hint = Klicken Sie im Foto darauf, oder geben Sie den Abstand von links und von oben ein, etwa 50%,20%.
setting-lesson = Lektion
    .is-none = Keine
    .is-method = So löst du es
    .is-l-cycle = Der L-Zyklus, für einen Mathezirkel
setting-task = Aufgabe
    .is-solve = Brett lösen
    .is-follow = Den Zügen folgen
    .is-name = Züge nennen
    .is-slip = Fehler finden
    .is-top-row = Obere Zeile lösen
setting-week = Kurs
setting-class = Klasse
setting-roster = Klassenliste
setting-name-columns = Namensspalten
setting-group-column = Gruppenspalte
setting-roster-sheet = Tabellenblatt
    .hint = Sein Name oder seine Nummer, wenn die Arbeitsmappe mehrere hat.
setting-encoding = Kodierung
    .is-windows-1252 = Westeuropäisch
    .is-windows-1250 = Mitteleuropäisch
    .is-windows-1254 = Türkisch
    .is-windows-1257 = Baltisch
    .is-windows-1251 = Kyrillisch
    .is-windows-1253 = Griechisch
    .is-windows-1255 = Hebräisch
    .is-windows-1256 = Arabisch
    .is-windows-1258 = Vietnamesisch
    .is-windows-874 = Thailändisch
    .is-gbk = Chinesisch, vereinfacht
    .is-big5 = Chinesisch, traditionell
    .is-shift_jis = Japanisch
    .is-euc-kr = Koreanisch
    .is-macintosh = Alter Mac
setting-scramble-moves = Zugzahl
    .hint = 2 ist leicht, 6 schwer. Auch möglich: eine Liste wie 2,3,4 oder last-5, um nur die letzten fünf Karten zu
        mischen.
setting-scramble-count = Anzahl der Rätsel
    .hint = Pro Stufe, oder die Anzahl der Rätselleitern.
setting-scramble-seed = Startwert
    .hint = Dieselbe Zahl ergibt wieder dieselben Rätsel.
setting-scramble-repeats = Wiederholung
    .hint = Ein Rätsel darf noch einmal vorkommen, wenn alle verbraucht sind.
setting-scramble-ladder = Mehrere Rätsel pro Blatt
setting-scramble-round = Woche
    .hint = Mit demselben Startwert kommt kein Brett in einer späteren Woche noch einmal vor.
setting-groups = Zugzahl pro Gruppe
setting-puzzle = Eigene Rätsel
    .hint = Sie kommen vor den anderen, in dieser Reihenfolge.
setting-puzzle-shifts = Mischzüge
    .hint = Die Züge, die das Ziel mischen, etwa Z2 links, S3 hoch.
setting-puzzle-starter = Startbrett
    .hint = Statt der Mischzüge. Die Zeilen von oben nach unten, etwa 7,1,2 / 3,5,6 / 4,8,9.
setting-puzzle-solution = Lösung
    .hint = Ihr eigener Weg, falls Sie einen haben. Er wird geprüft.
setting-log-style = Art der Zugliste
    .is-table = Tabelle
    .is-grids = Ein kleines Brett pro Zug
    .is-moves = Nur Züge
    .is-none = Keine
setting-log-rows = Länge der Zugliste
    .hint = In Zeilen. Ohne Angabe wächst die Zugliste, bis die längste Lösung hineinpasst.
setting-print-paper = Papier
    .is-a4 = A4
    .is-letter = US Letter
    .is-a3 = A3
    .is-a5 = A5
    .is-legal = US Legal
setting-print-large = Großdruck
setting-print-simple = Einfache Seiten
    .hint = Für alle, die nicht lesen können: fast keine Wörter, und die Karten werden auf das Rätsel gelegt.
setting-print-duplex = Beidseitiger Druck
    .hint = Jedes Kind bekommt ein eigenes Blatt, und Seiten zum Ausschneiden bleiben hinten leer.
setting-print-landscape = Querformat
    .hint = Spielplan, Ziel und Karten liegen quer. Breite Raster bekommen größere Karten.
setting-print-card = Kartengröße
    .hint = Die Seitenlänge einer Karte, etwa 5 cm oder 2 in.
    .example = So groß wie möglich
setting-print-per-page = Rätsel pro Seite
setting-print-parts = Inhalt des Spielsets
    .is-rules = Regeln
    .is-mat = Spielplan
    .is-target = Zielblatt
    .is-cards = Karten
    .is-puzzles = Rätsel
    .is-lesson = Seiten der Lektion
setting-print-sets = Anzahl der Sätze
    .hint = Einer pro Tisch. Jede Karte zeigt den Buchstaben ihres Satzes.
setting-print-goal = Zugvorgabe
    .hint = Druckt „Schaffst du es in 4 Zügen?“ und verrät so die Stufe jedes Blattes.
setting-print-only = Auswahl der Kinder
    .hint = Die Namen der Kinder, für die gedruckt wird, durch Kommas getrennt.
    .example = Alle
setting-print-order = Reihenfolge der Blätter
    .is-list = Wie in der Liste
    .is-name = Nach Namen
    .is-surname = Nach Nachnamen
    .is-group = Nach Gruppen
setting-print-stack = Stapelschnitt für Zettel
    .hint = Schneiden Sie den ganzen Stapel auf einmal; die Teilstapel folgen dann der Reihe nach.
setting-print-flip = Wendekante des Druckers
    .is-short = Kurze Kante
    .is-long = Lange Kante
setting-print-unfolded = Ungefaltetes Heft
    .hint = Die Seiten in Lesereihenfolge, für den Bildschirm oder eine Druckerei.
setting-print-fonts = Schriftauswahl
    .hint = Für Namen, die nicht in lateinischer, griechischer, kyrillischer oder arabischer Schrift stehen.
setting-print-templates = Eigene Texte
    .hint = Geänderte Kopien der mitgelieferten Texte und Seitenvorlagen.
setting-key-place = Platz der Lösungen
    .is-file = Separat
    .is-last-page = Nach dem letzten Blatt
setting-key-style = Art der Lösungen
    .is-full = Mit einem Bild pro Zug
    .is-index = Kurze Liste
setting-key-hints = Tippzettel
    .hint = Sie verraten nach und nach den ersten Zug.
setting-key-method = Methode in den Lösungen
    .hint = Lösungen und Tipps bringen die Karten zusätzlich einzeln heim.
