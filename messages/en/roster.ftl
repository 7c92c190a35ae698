# Reading a class list.

## The file

roster-other-format = { $format ->
    [rtf] this file is rich text (RTF), whatever its name says
    [html] this file is a web page (HTML), whatever its name says
    [xml] this file is XML, whatever its name says
    [json] this file is JSON, whatever its name says
   *[pdf] this file is a PDF, whatever its name says
}
    .hint = open it, and save it as .xlsx, as "CSV UTF-8", or as plain text with one name a line
roster-too-long = the roster has more than { $most } pupils
    .hint = split it into smaller files
roster-no-names = the roster has no names
    .hint = { $has_hidden_rows ->
        [yes] show the hidden rows, or clear the filter
       *[no] list one pupil a row
    }
roster-open-quote = a quote opens here and is not closed
    .hint = close the quote, or remove it
roster-runaway-quote = a quote opens here and takes in the rows below
    .hint = { roster-open-quote.hint }
roster-misaligned = this row's cells do not line up with the header
    .hint = if a name or a list of moves has a comma in it, put it in double quotes, with no space before them
roster-code-page = the file is not UTF-8, and its letters are in doubt: this name would read { $name }
    .hint = save it again as .xlsx or as "CSV UTF-8"
workbook-too-large = the workbook unpacks to more than { $megabytes } MB
    .hint = copy the names into a new workbook, or save the sheet as CSV
workbook-unreadable = this is not a workbook that can be read, or it has a password ({ $cause })
    .hint = save the sheet as .xlsx without a password, or as CSV
workbook-incomplete = this is not a workbook that can be read, or it has a password (it has no { $part })
    .hint = { workbook-unreadable.hint }
workbook-several-sheets = the roster has several sheets, and only { $name } was read

## Columns that the spec names

columns-count = this must name from 1 to { $most } columns
    .hint = give each column's heading, or its number counted from 1
column-unknown = the roster has no column { $column }
    .hint = give one of these headings, or its number; { $known }
column-repeated = this repeats the column { $column }
    .hint = give each once; { $known }
column-ambiguous = the roster has more than one column { $column }
    .hint = give its number instead; { $known }

## Columns in doubt. `$known` is one of the first three.

columns-none = the roster is empty
columns-of-header = { $has_more ->
    [yes] the columns are { $cells } and more
   *[no] the columns are { $cells }
}
columns-of-first-row = { $has_more ->
    [yes] the first row has { $cells } and more
   *[no] the first row has { $cells }
}
column-numbered = column { $number }
columns-choose = with one pupil a row, say which columns to print, as with { SETTING("name-columns", $likely) }
columns-choose-by-row = with one pupil a row, say which columns to print:
    { SETTING("name-columns", $by_heading) } if this row is a header,
    or { SETTING("name-columns", $likely) } if it is a pupil
doubt-no-names = this header has no column that is known to hold names
    .hint = { columns-choose }; { $known }
doubt-two-columns = it is unclear which column to use: { $one } or { $other }
doubt-two-for-name = { doubt-two-columns }
    .hint = { columns-choose }; { $known }
doubt-two-for-group = { doubt-two-columns }
    .hint = choose one, as with { SETTING("group-column", $likely) }
doubt-two-for-moves = { doubt-two-columns }
    .hint = remove one of the two, or give it another heading
doubt-half-a-name = it is unclear whether { $column } is part of the name: it has { $example }
    .hint = if it is, add { SETTING("name-columns", $with) };
        if not, add { SETTING("name-columns", $without) }; { $known }
doubt-several-cells = it is unclear which column has the names: this row has { $cells }
    .hint = { $advice }
doubt-heading-or-pupil = it is unclear whether { $cell } is a heading or a pupil
    .hint = { $advice }
doubt-pupil = it is unclear whether { $name } is a pupil: the row lacks what the others have
    .hint = if it is not, delete the row; if it is, add { SETTING("name-columns", $columns) }

## Names and groups

name-missing = this row has no name
    .hint = fill in the name, or delete the row
cell-uncomputed = { $kind ->
    [group] this row's group is a formula that was saved without its value
   *[name] this row's name is a formula that was saved without its value
}
    .hint = open the workbook in a spreadsheet program and save it again
cell-is-error = { $kind ->
    [group] this row's group is { $cell }, which stands for an error or a missing value
   *[name] this row's name is { $cell }, which stands for an error or a missing value
}
    .hint = { $kind ->
        [group] type the group in its place, or delete the row
       *[name] type the name in its place, or delete the row
    }
name-lost-letters = { $cell } has `?` or `_` where letters were lost when the file was saved
    .hint = export the list again, as .xlsx or as "CSV UTF-8", or type the name again
name-garbled = { $cell } is garbled, and may have been { $meant }
    .hint = { name-lost-letters.hint }
name-not-split = { $name } looks like several cells that were not split apart
    .hint = give the header the same separators as the rows; in a spreadsheet, use "Text to Columns"
name-is-data = { $kind ->
    [date] the name { $name } has a date in it
    [address] the name { $name } has an email address in it
   *[number] the name { $name } is a number
}
    .hint = correct the row, or say with { SETTING("name-columns") } which columns to print as they are
group-listed-twice = the group { $name } is listed twice
    .hint = remove one; letter case makes no difference
group-without-level = the group { $name } has no level in { TABLE("groups") }
    .hint = give it one, or change it to one of { $known }

## What was read

roster-read = { $pupils ->
    [one] read 1 pupil from { $columns }: { $first }
   *[other] read { $pupils } pupils from { $columns }: from { $first } to { $last }
}
roster-read-with-groups = { $pupils ->
    [one] read 1 pupil from { $columns }, with groups from { $groups }: { $first }
   *[other] read { $pupils } pupils from { $columns }, with groups from { $groups }: from { $first } to { $last }
}
roster-column-unused = the roster's column { $column } is not used;
    to set levels, head it `moves`, or name it in { SETTING("group-column") }
roster-groups-unused = { TABLE("groups") } is not used, as the roster has no column headed `group`;
    name one in { SETTING("group-column") }
roster-row = row { NUMBER($row, useGrouping: "false") } ({ $text })
roster-more = { $count } more
roster-passed-rows = { $reason ->
    [title] passed over titles: { $rows }
    [header] passed over the header again: { $rows }
    [summary] passed over points, totals and the like: { $rows }
    [test-account] passed over test accounts: { $rows }
    [staff] passed over staff: { $rows }
    [hidden] passed over hidden rows: { $rows }
   *[continuation] passed over rows merged with the one above: { $rows }
}
roster-passed-section = { $count ->
    [one] passed over a later section: 1 row from { $first } on
   *[other] passed over a later section: { $count } rows from { $first } on
}
roster-repeated-names = a name appears twice, and gets a sheet each time: { $names }
roster-repeated-name = { $name }
    (rows { NUMBER($first, useGrouping: "false") } and { NUMBER($second, useGrouping: "false") })
roster-odd-names = check that these are pupils: { $rows }
roster-large-print = { $is_clear ->
    [yes] the roster gives large print to { $names }
   *[no] a cell for large print says neither yes nor no, and is taken as yes, for { $names }
}
