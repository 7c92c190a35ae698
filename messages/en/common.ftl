# Errors and notes, one file to an area. The words on the pages are in languages/.
#
# An error's remedy is its `.hint`. A line break is read as a space.
# SETTING("log.rows") and TABLE("groups") mention a setting or a table, which each front end names in its own way.
# SETTING("print.paper", $value) advises a value, written as in TOML.
# A count has a sign between its thousands, unless it is written as NUMBER($count, useGrouping: "false").

## Lists. `.last` adds the last item, and the value adds each one before it.

all-of = { $items }, { $next }
    .last = { $items } and { $next }
any-of = { $items }, or { $next }
    .last = { $items }, or { $next }
list-of = { $items }, { $next }
    .last = { $items }, { $next }

## Shared by several areas

grid-size = { $rows } rows by { $columns } columns
place-row = { $file }, row { NUMBER($row, useGrouping: "false") }
internal-fault = { $detail }
    .hint = this is a fault in shiftgrid; please report it with your settings
