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
roster-misaligned = this row's cells do not line up with the header
    .hint = if a name or a list of moves has a comma in it, put it in double quotes, with no space before them
encoding-unknown = { $label } is not the name of an encoding
    .hint = give one such as "windows-1250", "windows-1251", "macintosh" or "shift_jis"
workbook-too-large = the workbook unpacks to more than { $megabytes } MB
    .hint = copy the names into a new workbook, or save the sheet as CSV
workbook-unreadable = this is not a workbook that can be read ({ $cause })
    .hint = open it, and save the sheet again as .xlsx or as CSV
workbook-incomplete = this is not a workbook that can be read (it has no { $part })
    .hint = { workbook-unreadable.hint }
workbook-other-file = { $kind ->
    [document] this is a Word document or the like, and not a workbook
    [apple] this is a Numbers or Pages file, and not a workbook that can be read
   *[password] this file has a password
}
    .hint = { $kind ->
        [password] save the sheet as .xlsx without a password, or as CSV
       *[other] copy the names, and paste them into a plain text file or into the browser page
    }
workbook-no-such-sheet = the workbook shows no sheet { $name }
    .hint = give one of { $known }, or its number counted from 1
workbook-several-sheets = the workbook has several sheets, and only { $name } was read;
    { SETTING("roster-sheet") } picks another for a roster: { $others }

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
columns-choose = if a row has several pupils, give each a row; if not, say which columns to print, as with { SETTING("name-columns", $likely) }
doubt-no-names = this header has no column that is known to hold names
    .hint = { columns-choose }; { $known }
doubt-two-columns = it is unclear which column to use: { $one } or { $other }
doubt-two-for-name = { doubt-two-columns }
    .hint = { columns-choose }; { $known }
doubt-two-lists = columns { $one } and { $other } both hold names, and may be two lists side by side
    .hint = if both are pupils, move one list below the other, with one pupil a row;
        if not, say with { SETTING("name-columns") } which columns to print; { $known }
doubt-preferred = it is unclear whether { $column } holds the names that pupils go by: it has { $example }
    .hint = if it does, head it "Preferred name"; if not, add { SETTING("name-columns", $without) }
doubt-two-for-one-use = { doubt-two-columns }
    .hint = { $key ->
        [group-column] choose one, as with { SETTING("group-column", $likely) }
       *[roster] remove one of the two, or give it another heading
    }
doubt-half-a-name = it is unclear whether { $column } is part of the name: it has { $example }
    .hint = if it is, add { SETTING("name-columns", $with) };
        if not, add { SETTING("name-columns", $without) }; { $known }
doubt-no-header = { $doubt ->
    [heading] it is unclear whether { $cells } is a heading or a pupil
   *[columns] it is unclear which column has the names: this row has { $cells }
}
    .hint = { $may_be_header ->
        [yes] if a row has several pupils, give each a row; if not, say which columns to print: { SETTING("name-columns", $likely) }
            if this row is a pupil, or { SETTING("name-columns", $by_heading) } if it is a header
       *[no] { columns-choose }
    }
doubt-pupil = it is unclear whether { $name } is a pupil, or a row of totals or of maximum scores
    .hint = if it is no pupil, delete the row; if it is one, add { SETTING("name-columns", $columns) }

## Names and groups

name-missing = this row has no name
    .hint = fill in the name, or delete the row
cell-uncomputed = { $kind ->
    [large-print] this row's cell for large print is a formula that was saved without its value
    [group] this row's group is a formula that was saved without its value
   *[name] this row's name is a formula that was saved without its value
}
    .hint = open the workbook in a spreadsheet program and save it again
cell-is-error = { $kind ->
    [large-print] this row's cell for large print is { $cell }, which stands for an error
    [group] this row's group is { $cell }, which stands for an error or a missing value
   *[name] this row's name is { $cell }, which stands for an error or a missing value
}
    .hint = { $kind ->
        [large-print] type yes or no in its place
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
roster-encoding = { $count ->
    [0] the roster is not Unicode, and was read as { $encoding }; no name has a letter beyond ASCII,
        and { SETTING("encoding") } settles the rest
   *[other] the roster is not Unicode, and was read as { $encoding }; check { $names }; if a letter is wrong,
        save the list as "CSV UTF-8", or set { SETTING("encoding") }, as to "windows-1250" for Central Europe,
        "windows-1254" for Turkish, "windows-1257" for the Baltic or "macintosh"
}
roster-encoding-unused = { SETTING("encoding") } is not used, as the roster says what its own encoding is
roster-sheet-unused = { SETTING("roster-sheet") } is not used, as the roster is not a workbook
roster-hidden-columns = { $count ->
    [one] the workbook hides the column { $columns }, which was used all the same; check that it is up to date
   *[other] the workbook hides the columns { $columns }, which were used all the same; check that they are up to date
}
roster-column-unused = the roster's column { $column } is not used;
    to set levels, head it `moves`, or name it in { SETTING("group-column") }
roster-groups-unused = { TABLE("groups") } is not used, as the roster has no column headed `group`;
    name one in { SETTING("group-column") }
roster-row = row { NUMBER($row, useGrouping: "false") } ({ $text })
roster-more = { $count } more
roster-passed-rows = { $reason ->
    [Title] passed over titles: { $rows }
    [Header] passed over the header again: { $rows }
    [Summary] passed over points, totals and the like: { $rows }
    [TestAccount] passed over test accounts: { $rows }
    [Staff] passed over staff: { $rows }
    [Withdrawn] passed over pupils who have left: { $rows }
    [Repeated] passed over pupils who are listed again under the same ID: { $rows }
    [Hidden] passed over hidden rows: { $rows }
   *[Continuation] passed over rows merged with the one above: { $rows }
}
roster-passed-section = { $count ->
    [one] passed over a later section: 1 row from { $first } on
   *[other] passed over a later section: { $count } rows from { $first } on
}
roster-repeated-names = a name appears twice, and gets a sheet each time: { $names }
roster-repeated-name = { $name }
    (rows { NUMBER($first, useGrouping: "false") } and { NUMBER($second, useGrouping: "false") })
roster-odd-names = check that each of these is one pupil's whole name: { $rows }
roster-large-print = { $is_clear ->
    [yes] the roster gives large print to { $names }
   *[no] a cell for large print says neither yes nor no, and is taken as yes, for { $names }
}
