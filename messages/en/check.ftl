# Checking a player's moves.

check-no-starter = there is no starter to replay the moves on
    .hint = give the sheet's board with { SETTING("starter") }
check-no-route = the task `{ $task }` has one right answer, and only a route to the target can be replayed
    .hint = compare the sheet with the key; in a file of answers, write `yes` or `no`
check-unreadable = { $text } is neither a move nor a board after a move
    .hint = write one move a line, such as `{ $example }`, and a repeated move each time;
        a board of all { $cards } cards may follow it; moves are read in the language of the pages, and in { $languages }
language-name = { $tag ->
        [en] English
        [es] Spanish
        [fr] French
        [de] German
        [pt] Portuguese
        [ar] Arabic
       *[other] `{ $tag }`
    }
check-other-language = the moves were read as { $languages }
check-two-languages = these moves could be in { $languages }, which read them differently
    .hint = write the directions out, or set { SETTING("language") }
check-headings = { $lines ->
    [one] passed over 1 line with no move, up to line { NUMBER($line, useGrouping: "false") }
   *[other] passed over { $lines } lines with no move, up to line { NUMBER($line, useGrouping: "false") }
}

## The report

report-starter = Starter
report-written = written
report-puzzle = This is { $puzzle }.
report-correction = One change would solve it:
    make move { NUMBER($step, useGrouping: "false") } { $right } instead of { $wrong }.
report-disagreement = The log first disagrees on line { NUMBER($line, useGrouping: "false") }
    (move { NUMBER($step, useGrouping: "false") }). Likely slip: { $mistake }.
report-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
report-solved = { $is_top_row ->
    [yes] Solved: the top row is made in { report-moves }.
   *[no] Solved: the target is reached in { report-moves }.
}
report-solved-shortest = Solved: the target is reached in { report-moves }, the fewest possible.
report-solved-longer = { report-solved } It can be done in { $fewest }.
report-not-solved = { $is_top_row ->
    [yes] Not solved: the top row is not made after { report-moves }.
   *[no] Not solved: the target is not reached after { report-moves }.
}
report-target-left = { report-not-solved } It was reached at move { NUMBER($step, useGrouping: "false") }, and left again.
report-finish = { $is_shortest ->
    [yes] The shortest way to finish from there: { $route }
   *[no] One way to finish from there: { $route }
}
report-finish-by-method = To finish from there by the method:
report-step = Bring { $card } home: { $route }
report-aim = Bring { $card } home. Next move: { $name }
report-aim-for = Bring { $card } home. Next move for { $puzzle }: { $name }
report-next = Next move: { $name }
report-next-for = Next move for { $puzzle }: { $name }
report-no-next = Solved: no further move is needed.
report-no-next-for = Solved: no further move is needed for { $puzzle }.

## Why a written board is wrong

mistake-no-wrap = no wrap; { $label } should come back in at the other end of the line
mistake-card-count = miscopied; it has { $cards } cards instead of { $needed }
mistake-direction = opposite direction; the board shows { $shown }, not { $name }
mistake-line = wrong line; the board shows { $shown }, not { $name }
mistake-no-move = no move made; the board is the one before
mistake-too-far = moved too far; the line went two cells
mistake-swap = two cards swapped, { $one } and { $other }
mistake-miscopied = miscopied; look for { $labels }
