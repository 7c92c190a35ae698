### Every word that shiftgrid prints, in English. The syntax is Fluent: https://projectfluent.org
###
### Change the text after each = sign, and keep the name before it. A further line is indented.
### <b>…</b> makes text bold. { $name } is filled in by shiftgrid, and { name } is another message.
### A message that you delete keeps its built-in wording.

## Moves. One is written as a letter, a number and a direction: R1 left.

row = R
column = C
left = left
right = right
up = up
down = down

## Other ways to type those, and words that may stand between moves. Commas part them.

typed-row = row
typed-column = column
typed-left = l
typed-right = r
typed-up = u
typed-down = d
typed-between = and, then, move, step

## Words on many pages

title = Cyclic row-column shifts
starter = Starter
target = Target
start = Start
name = Name
date = Date
puzzle-number = Puzzle { $number }
number-short = No. { $number }

## The move log

log-number = No.
log-move = Your move
log-move-short = Move
log-moves = Your moves
log-board = Board after the move
log-start = { starter }
log-checked-by = Checked by

## The rules of the kit. $log is table, grids, moves or none.

rules = Rules
rules-aim = <b>Make the starter look like the target.</b> Slide whole rows and columns to get there.
    Play on your own, or in a team of up to four.
rules-move-heading = How to move
rules-move = Slide a whole row one place left or right. Or slide a whole column one place up or down.
    <b>The card that falls off the end goes round to the other end.</b>
rules-not-allowed = You may not swap two cards, or turn a row or column back to front. Only pick up a card to take it
    round to the other end.
rules-names = <b>{ row }</b> means row, and { row }1 is the top row. <b>{ column }</b> means column, and { column }1 is
    the column on the left.
rules-example-heading = An example
rules-example-row = <b>{ $move }:</b> the grey row slides, and <b>{ $card }</b> goes round to the other end.
rules-example-column = <b>{ $move }:</b> the grey column slides, and <b>{ $card }</b> goes round to the other end.
rules-example-end = Now it is the target!
rules-play-heading = How to play
rules-set-up = <b>Set up.</b> Lay out your cards just like the starter. Put the target where everyone can see it.
rules-record = <b>Move and write.</b> Make one move. { $log ->
       *[table] Write it in your log, and then write where all the cards are now.
        [grids] In your log, circle its row or column and its arrow. Then write where all the cards are now.
        [moves] Write it in your log.
        [none] Write it on some paper, and then write where all the cards are now.
    } Make your next move from there.
rules-turns = <b>Take turns.</b> One of you moves and one of you writes. Then change jobs. It is not a race!
rules-check = <b>Check.</b> Did you reach the target? Lay out the starter again, and follow the moves that you wrote
    down. Do they work?
rules-stop = <b>Stop</b> when your check works, or after { $count ->
        [15] fifteen moves.
        [one] { $count } move.
       *[other] { $count } moves.
    }

## The other pages of the kit

mat = Play mat
mat-help = Put your cards on the squares. Slide a whole row or column one place, the way an arrow points.
    <b>The card that falls off goes round to the other end.</b>
mat-example = For example
edge-labels = Edge labels
edge-labels-help = Cut these out. Put one at each end of every row and column, with its arrow pointing away from the
    cards. The card that falls off goes round to the other end.
target-help = Make your cards look like this. Keep this sheet where everyone can see it.
cards = Cards
cards-help = Cut along the dashed lines. Ask for help if you need it. On each card, the short line goes at the bottom.
ruler = 50 mm long if printed at 100%
kit-starter = First puzzle
kit-practice = Practice puzzle { $number }
kit-players = Players
kit-puzzle-help = Lay out your cards just like the starter. { $log ->
       *[table] Write each move, and where the cards are after it.
        [grids] For each move, circle a row or column and an arrow. Then write where the cards are.
        [moves] Write down each move that you make.
        [none] Then slide rows and columns to make the target.
    }

## Worksheets

sheet-aim = <b>Make the starter look like the target.</b> Slide a whole row ({ row }) or column ({ column }) one place.
    The card that falls off goes round to the other end.
sheet-help = { $log ->
       *[table] Write each move, like <b>{ $move }</b>, and where the cards are after it.
        [grids] For each move, circle a row or column and an arrow. Then write where the cards are.
        [moves] Write down each move, like <b>{ $move }</b>.
        [none] { "" }
    } You may use up to { $count ->
        [one] { $count } move.
       *[other] { $count } moves.
    } To check, try your moves again from the start.
sheet-example = Example

## Slips: two, four or six puzzles to a page

slips = Puzzles
slips-cut = Cut along the dashed lines.
slips-help = Slide whole rows ({ row }) and columns ({ column }) one place to make the target. The card that falls off
    goes round to the other end. Write moves like <b>{ $move }</b>.
slips-help-short = Slide whole rows and columns, like <b>{ $move }</b>.

## The lesson

lesson = Lesson: the L-cycle
lesson-heading = The L-cycle
lesson-edges-heading = Opposite edges touch
lesson-wallpaper = Imagine the board repeated in every direction, like wallpaper. You see only the part in the window.
lesson-neighbours = When a line slides, one card leaves the window and its copy comes in at the other side. So
    <b>{ $corner }</b> and <b>{ $across }</b> are neighbours, and so are <b>{ $corner }</b> and <b>{ $below }</b>.
lesson-cycle-heading = Four moves that disturb only three cards
lesson-cycle-how = Slide a column, slide a row, put the column back, and put the row back.
lesson-cycle-result = Every card is home again except the three that are boxed. They make an L, and they have turned:
    <b>{ $first }</b> took the place of <b>{ $second }</b>, <b>{ $second }</b> took the place of <b>{ $third }</b>, and
    <b>{ $third }</b> took the place of <b>{ $first }</b>.
    This is an <b>L-cycle</b>. It works on any grid, wherever a row crosses a column.
lesson-stretched-heading = A stretched L
lesson-stretched-how = Slide one of the lines twice, and twice back. That arm of the L reaches one cell further, to turn
    <b>{ $first }</b>, <b>{ $second }</b> and <b>{ $third }</b>.
lesson-stretched-result = Again only three cards have changed places. By choosing the corner and the length of each
    arm, you can turn any three cards that make an L.
lesson-parity-heading = Can every board be solved?
lesson-parity-swaps = You could tidy any board by swapping two cards at a time. However you go about it, the number of
    swaps that one board takes is always even, or always odd. An L-cycle does the work of two swaps, and L-cycles are
    enough to solve every even board.
lesson-parity-lines = Sliding a line of four cards does the work of three swaps, and any line of even length does the
    work of an odd number. So one such move turns an odd board into an even one, and L-cycles finish it.
    <b>When a side is even, every arrangement can be solved.</b>
lesson-even-grid = This grid has an even side. The last exercise asks what happens on a grid that has none.
lesson-odd-grid = On this grid both sides are odd. The last exercise asks what that changes.

## The lesson's exercises

exercises = Lesson: exercises
exercises-heading = Exercises
exercise-moves = Moves
exercise-opposite-heading = The opposite turn
exercise-opposite = Start from the target. Find four moves that turn the same three cards the other way, to make this
    board.
exercise-three-heading = Three given cards
exercise-three = Start from the target. Send <b>{ $first }</b> to the place of <b>{ $second }</b>, <b>{ $second }</b>
    to the place of <b>{ $third }</b>, and <b>{ $third }</b> to the place of <b>{ $first }</b>, with every other card
    back at home.
exercise-swap-heading = Swap two cards, and nothing else
# $length is the number of cards in the even line.
exercise-swap = In board (a), only <b>{ $first }</b> and <b>{ $second }</b> have changed places.
    Solve it in stages. One L-cycle leads to (b), and another to (c). From there, slide the even line that holds
    both { $length ->
        [2] cards.
       *[other] cards, and finish with L-cycles.
    }
exercise-stage = { $stage ->
       *[1] (a) to (b)
        [2] (b) to (c)
        [3] (c) to the target
    }
exercise-impossible-heading = Which of these boards is impossible?
exercise-impossible-grid = These boards have three rows and three columns, and their target is 1 to 9 in order.
exercise-impossible = Two of them can be solved. Count the swaps that would tidy each one, and think about what a move
    does.
exercise-why = Which, and why?

## The host's key

key = Host key
key-title = Host key: { $title }
key-footer = Host key, private
key-private = Private: keep it from the players.
key-seed = Seed
key-grid = { $rows } rows by { $columns } columns
key-help = Any route that replays to the target is right, and many puzzles have several shortest ones.
    If a sheet’s mark differs from its mark here, the sheet is from another run.
key-number = No.
key-first = First
key-mark = Mark
key-group = Group
key-moves = Moves
key-solution = Solution
key-solutions = Solutions
key-pictures = Each board is shown after the move named under it, with a ring on the card that went round.
key-mixing-heading = Not solutions: how the starters were mixed
key-made-by = Made from the target by
key-own-route = Your own route is longer, at { $count } moves: { $moves }
key-shortest = Shortest solution, { $count } { $count ->
        [one] move
       *[other] moves
    }: <b>{ $moves }</b>
key-solved = Solved in { $count } { $count ->
        [one] move
       *[other] moves
    }: <b>{ $moves }</b>

## The notes for the host

notes-heading = Notes for the host
notes-players = One to four players work together for 15 to 25 minutes, with the { $cards } cards, the grid and a move
    log. Speed is not scored.
notes-print = Print at 100% (actual size), and have the cards cut out with suitable help. The grids and cards can also
    be copied by hand onto scrap paper.
notes-easier = For easier handling, use large cards, a log with each board on { $rows ->
        [3] three
       *[other] { $rows }
    } lines, or an adult as scribe.
notes-moves = Each move acts on the board as the last one left it. A line never reverses, and two cards never just swap:
    lifting one card is only a way to carry out a whole move. Rules from puzzles with a gap, or with flips, do not apply.
notes-practice = A puzzle is the target after some shifts, which you keep private. Undoing them, in reverse
    order and direction, solves it.
notes-example = The worked example takes { $count } { $count ->
        [one] move
       *[other] moves
    }. That does not mean that every puzzle does.
notes-look-for = Look for three things: naming a legal move, recording the new board, explaining the check.
notes-ability = One sitting does not measure ability, and this key is only a model answer.

## The answers to the exercises

answers = Answers to the exercises
answer-opposite = Start with the row instead of the column: <b>{ $moves }</b>.
answer-three = Use the row and the column that meet at the corner of the L: <b>{ $moves }</b>.
answer-stage = { exercise-stage }: <b>{ $moves }</b>.
answer-parity = When both sides are odd, every line has an odd number of cards, so every move does the work of an even
    number of swaps. The target needs no swaps, which is even, and no run of moves can change even to odd. So a board
    that takes an odd number of swaps to tidy can never be solved. That is half of all arrangements.
answer-swap = { $first } with { $second }
answer-solvable = <b>{ $board } can be solved.</b> It takes { $count } swaps of two cards: { $swaps }.
    That is even, and <b>{ $moves }</b> solves it.
answer-impossible = <b>{ $board } is impossible.</b> It takes { $count } swaps of two cards: { $swaps }. That is odd.

## Hint slips

hints = Hint slips
hints-help = Cut along the dashed lines. Give out one slip at a time: each gives away a little more.
hint-heading = Hint { $hint }, { $number ->
        [0] first puzzle
       *[other] puzzle { $number }
    }
hint-row = Start by moving a <b>row</b>.
hint-column = Start by moving a <b>column</b>.
hint-line = Start by moving <b>{ $line }</b>.
hint-move = The first move is <b>{ $move }</b>.
hint-board = After the first move:

## What a screen reader says for each picture. None of this is printed.

spoken-board = Board
spoken-row = Row { $number }
spoken-after = After { $move }
spoken-marked = Out of place: { $cards }
spoken-repeated = The board repeats in every direction
spoken-cards = Cards to cut out: { $cards }
spoken-mat = An empty grid of { $rows } rows and { $columns } columns, with an arrow for each move: { $moves }
spoken-edge-labels = Labels to cut out, each with its arrow: { $moves }
spoken-ruler = A ruler, 50 millimetres long
spoken-log-table = A blank log, numbered up to { $count }, with room for each move and the board after it
spoken-log-moves = A blank log, numbered up to { $count }, with room for each move
spoken-log-grids = Blank steps, numbered up to { $count }, each with a line and an arrow to circle and a board to fill in
