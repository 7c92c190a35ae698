# Boards, moves, shapes, and the distances that a grid has.

## Boards

grid-size-refused = a grid has 2 to 10 rows and 2 to 10 columns, and this one has { $rows } and { $columns }
    .hint = write a board like `7,1,2 / 3,5,6 / 4,8,9`: commas between cards, `/` between rows
board-cell = row { $row }, column { $column }
board-uneven = { $cards ->
    [one] row { $row } has 1 card, but row 1 has { $columns }
   *[other] row { $row } has { $cards } cards, but row 1 has { $columns }
}
    .hint = give every row the same number of cards, with commas between cards and `/` between rows
board-gap = the card in { $cell } has no label
    .hint = fill every cell: this puzzle has no gap
board-other-size = this board has { $size }, but the target has { $target }
    .hint = make the boards, { SETTING("rows") } and { SETTING("columns") } agree
board-label-repeated = the label { $label } is repeated in { $cell }, and { $missing } is missing
    .hint = use each label once; if cards match, give their { SETTING("target") }, or shapes as { SETTING("labels") }
board-label-missing = the label { $missing } is missing, and { $label } is not in the target
    .hint = use each of the target's labels once, or set { SETTING("target") } to a board with these labels
board-label-unknown = { $label } in { $cell } is not in the target
    .hint = use each label as often as the target does
board-label-count = { $has ->
    [one] this board has 1 card with { $label }, but the target has { $needs }
   *[other] this board has { $has } cards with { $label }, but the target has { $needs }
}
    .hint = { board-label-unknown.hint }
board-impossible = this board is impossible: it is { $swaps ->
        [one] 1 swap
       *[other] { $swaps } swaps
    } from the target, an odd number, and on a grid of { $size } every move does the work of an even number of swaps
    .hint = check the copy first: two cards may have changed places, or a 6 been read as a 9;
        if the board is your own, swap the cards { $one } and { $other } to make it solvable
game-id-tiles = { $tiles ->
    [one] this game ID is for { $size }, but lists 1 tile
   *[other] this game ID is for { $size }, but lists { $tiles } tiles
}
    .hint = copy the whole ID from Sixteen (Game, then Specific); it gives the columns first
game-id-is-seed = this is a random seed from Sixteen, which only Sixteen can turn into a board
    .hint = copy the game ID instead (Game, then Specific); it looks like `4x3:1,8,10,…`

## Shapes

shape-ambiguous = { $typed } fits { $shapes }
    .hint = { $is_target ->
        [yes] type more of the shape's name; { shapes-or-labels }
       *[no] type more of the shape's name
    }
shape-unknown = { $typed } is not one of the shapes
    .hint = { $is_target ->
        [yes] they are { $shapes }; { shapes-or-labels }
       *[no] they are { $shapes }
    }
shapes-or-labels = to print the labels as typed, do not set { SETTING("labels") } to shapes

## Moves

move-list-too-long = there are more than { $most } moves here
    .hint = list { $most } at most
move-off-grid = { $axis ->
    [row] `{ $name }` is not a move on a grid of { $size }: there is no row { $line }
   *[column] `{ $name }` is not a move on a grid of { $size }: there is no column { $line }
}
    .hint = { $axis ->
        [row] the rows are { $first } to { $last }
       *[column] the columns are { $first } to { $last }
    }
move-no-such-line = { $typed } is not a line of the grid
    .hint = rows and columns count from 1
move-wrong-axis = { $typed } is not a move: rows go left or right, and columns go up or down
    .hint = write `{ $one }` or `{ $other }`
move-other-notation = { $typed } is in another Loopover notation, which counts rows and columns from 0
    .hint = write each move as a line and a direction, counting from 1, such as `{ $one }` or `{ $other }`
move-no-direction = { $typed } has no direction that can be read
    .hint = write `{ $one }` or `{ $other }`; a line's name alone means different things in other Loopover notations
move-unreadable = { $typed } is not a move
    .hint = a move is a row or column and a direction, such as `{ $one }` or `{ $other }`;
        write a repeated move each time

## Distances. Each is 2 or more.

distance-too-far = { $has_repeats ->
    [yes] no board of { $size } with these cards needs { $distance } moves: the hardest need { $farthest }
   *[no] no board of { $size } needs { $distance } moves: the hardest need { $farthest }
}
    .hint = { distance-too-rare.hint }
distance-too-rare = boards of { $size } that need { $distance } moves are too rare to find
    .hint = the largest { SETTING("scramble.moves") } that works on this grid is { $dealable }
