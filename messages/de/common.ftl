# Model-translated from ../en.

all-of = { $items }, { $next }
    .last = { $items } und { $next }
any-of = { $items }, { $next }
    .last = { $items } oder { $next }
list-of = { $items }, { $next }
    .last = { $items }, { $next }

grid-size = { $rows } Zeilen mal { $columns } Spalten
place-row = { $file }, Zeile { NUMBER($row, useGrouping: "false") }
internal-fault = { $detail }
    .hint = das ist ein Fehler in shiftgrid; bitte melden Sie ihn mit Ihren Einstellungen
