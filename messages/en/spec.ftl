# Reading a spec.

## TOML

toml-invalid = this is not valid TOML: { $cause }
    .hint = each line is `key = "value"`, a `[table]` or a `# comment`
toml-rtf = this is a word processor's file (RTF), not plain text
    .hint = save it as plain text; in TextEdit, choose Format, Make Plain Text
toml-duplicate = { $name } is set twice
    .hint = remove one, or join the two; each `[[puzzle]]` or `[[week]]` needs double brackets
toml-backslash = between double quotes a backslash starts an escape code, so a Windows path is misread
    .hint = use single quotes, as in 'C:\Users\me\class.csv', or forward slashes
toml-curly-quotes = curly quotes from a word processor do not count as quotes
    .hint = retype them as straight quotes (") in a plain text editor
toml-no-break-space = this line has a no-break space, as pasted from a web page or word processor
    .hint = retype its spaces
toml-unquoted = { $kind ->
    [board] a board needs quotes around it
    [path] a path needs quotes around it
   *[other] this value needs quotes around it
}
    .hint = write { $corrected }
toml-value-for-table = `{ $table }` is a table of keys, not a value
    .hint = write { $heading } on a line of its own, with its keys on the lines below
toml-table-for-value = a value is needed here, and this is a table
    .hint = write `key = value` on one line

## Keys

key-set-twice = { $name } is set twice
    .hint = remove one; letter case makes no difference
key-unknown = { $is_at_top ->
    [yes] unknown key { $typed }
   *[no] unknown key { $typed } in { $table }
}
    .hint = { $advice }
key-near = did you mean `{ $name }`?
key-near-table = did you mean the table { $table }?
key-goes-at-top = { $is_exact ->
    [yes] `{ $name }` goes at the top of the file, above every `[table]`
   *[no] { key-near } It goes at the top of the file, above every `[table]`
}
key-goes-under = { $is_exact ->
    [yes] `{ $name }` goes under { $table }
   *[no] { key-near } It goes under { $table }
}
key-of-entry = a { $table } cannot be set one key at a time
    .hint = write it in the spec
key-not-of-a-week = { $name } is the same for every week, so a { TABLE("week") } cannot have it
    .hint = move it above the first { TABLE("week") }, or leave it out

## Values

value-is-list = a single value is needed here, and this is a list
    .hint = remove the square brackets
value-out-of-range = { $typed } is not allowed here
    .hint = give a whole number from { $least } to { $most }
# A seed is copied digit for digit, so its limit has no commas.
value-not-a-seed = { $typed } is not a seed
    .hint = give a whole number from { $least } to { NUMBER($most, useGrouping: "false") }
value-not-a-choice = { $typed } is not one of the choices
    .hint = choose from { $choices }
value-not-a-length = { $typed } is not a length with a unit
    .hint = write it like "50mm", "4.5 cm" or "2in"
value-not-a-level = { $typed } is not a level
    .hint = give a number of moves from 1 to { $most }, "last-3" or more to mix only the last cards, or "random" for any
        solvable board

## Boards

side-disagrees = { $key } is { $stated }, but the board that is given has { $size }
    .hint = leave { $key } out, as it is read from the board
target-spells-shapes = these labels print as words; to have them drawn, set { SETTING("labels") } to shapes
target-all-alike = every card is { $label }, so no move would change anything
    .hint = use two different labels at least
target-repeats = the target repeats { $repeats }; cards that match are interchangeable
target-repeat = { $label } on { $cards } cards
starter-solved = this starter is already solved: it is the same as the target
    .hint = move some cards, or leave the starter out
top-row-made = the top row of this board is made already, and { SETTING("task") } asks for no more
    .hint = move a card of the top row, or choose another { SETTING("task") }
moves-cancel = these moves change nothing, so the board is already solved
    .hint = give moves that do not cancel each other
example-too-long = the worked example has { $moves } moves
    .hint = use { $most } or fewer
example-idle-move = move { $step }, { $name }, changes nothing, as all the cards in its line match
    .hint = choose other moves, or leave { SETTING("example") } out
own-puzzle-empty = this { TABLE("puzzle") } has no board
    .hint = give it `starter` or `shifts`
own-puzzle-two-boards = the `shifts` give { $board }, which is not this `starter`
    .hint = keep one of the two; to give moves that solve the starter, use `solution`
own-puzzle-unsolved = this `solution` does not solve the starter: it ends at `{ $board }`
    .hint = correct it, or leave `solution` out to have one found
