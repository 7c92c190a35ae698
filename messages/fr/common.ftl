# Model-translated from ../en.

all-of = { $items }, { $next }
    .last = { $items } et { $next }
any-of = { $items }, { $next }
    .last = { $items } ou { $next }
list-of = { $items }, { $next }
    .last = { $items }, { $next }

grid-size = { $rows } lignes sur { $columns } colonnes
place-row = { $file }, ligne { NUMBER($row, useGrouping: "false") }
internal-fault = { $detail }
    .hint = c’est une erreur de shiftgrid ; merci de la signaler, avec vos réglages
