# Spanish, model-translated from ../en, whose comments explain the files.

all-of = { $items }, { $next }
    .last = { $items } y { $next }
any-of = { $items }, o { $next }
    .last = { $items }, o { $next }
list-of = { $items }, { $next }
    .last = { $items }, { $next }

grid-size = { $rows } filas por { $columns } columnas
place-row = { $file }, fila { NUMBER($row, useGrouping: "false") }
internal-fault = { $detail }
    .hint = es un fallo de shiftgrid; por favor, comuníquelo junto con sus ajustes
