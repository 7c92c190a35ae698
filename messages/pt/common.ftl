# Portuguese, in Brazilian usage, model-translated from ../en, whose comments explain the files.

all-of = { $items }, { $next }
    .last = { $items } e { $next }
any-of = { $items }, ou { $next }
    .last = { $items }, ou { $next }
list-of = { $items }, { $next }
    .last = { $items }, { $next }

grid-size = { $rows } linhas por { $columns } colunas
place-row = { $file }, linha { NUMBER($row, useGrouping: "false") }
internal-fault = { $detail }
    .hint = é uma falha do shiftgrid; por favor, relate-a junto com os seus ajustes
