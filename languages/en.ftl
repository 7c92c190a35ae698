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
# Between the moves of a route, and in other lists.
comma = ,

## Other ways to type those, and words that may stand between moves. Commas part them.

typed-row = row
typed-column = column
typed-left = l
typed-right = r
typed-up = u
typed-down = d
typed-between = and, then, move, step

## The shapes, as a screen reader says them and as people type them

shape-circle = circle
shape-star = star
shape-triangle = triangle
shape-heart = heart
shape-diamond = diamond
shape-moon = moon
shape-flower = flower
shape-umbrella = umbrella
shape-boat = boat
shape-plus = plus

## Words on many pages

title = Cyclic row-column shifts
starter = Starter
target = Target
start = Start
name = Name
date = Date
puzzle-number = Puzzle { $number }
number-short = No. { $number }
sheet-number = Sheet { $number }
week = Week { $number }
goal = Can you do it in { $count } { $count ->
        [one] move?
       *[other] moves?
    }
goal-fewest = It cannot be done in fewer.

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
rules-matching = Cards that look the same can stand in for each other.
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
rules-example-shape = <b>{ $move }:</b> the grey cards slide, and the framed <b>{ $card }</b> goes round to the other
    end.
rules-example-end = Now it is the target!
rules-play-heading = How to play
rules-set-up = <b>Set up.</b> Lay out your cards just like the starter. Put the target where everyone can see it.
rules-record = { $log ->
        [none] <b>Move.</b> Make one move, and say it aloud. Make your next move from there.
       *[other] <b>Move and write.</b> Make one move. { $log ->
               *[table] Write it in your log, and then write where all the cards are now.
                [grids] In your log, circle its row or column and its arrow. Then write where all the cards are now.
                [moves] Write it in your log.
            } Make your next move from there.
    }
rules-turns = <b>Take turns.</b> One of you moves and one of you writes. Then change jobs. It is not a race!
rules-check = <b>Check.</b> Did you reach the target? Lay out the starter again, and follow the moves that you wrote
    down. Do they work?
rules-stop = <b>Stop</b> when your check works, or after { $count ->
        [15] fifteen moves.
        [one] { $count } move.
       *[other] { $count } moves.
    }

## The same steps where there is no log, and nothing is written

rules-turns-no-log = <b>Take turns.</b> One of you moves and one of you watches. Then change jobs. It is not a race!
rules-check-no-log = <b>Check.</b> Is every card in the same place as on the target?
rules-stop-no-log = <b>Stop</b> when it is. If you are stuck, lay out the starter again.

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
cards-lesson = Keep these cards for the lesson: { $cards }.
cards-sets = Cards with the same small letter belong together.
ruler = 50 mm long if printed at 100%
kit-starter = First puzzle
kit-warm-up = Warm-up
kit-warm-up-help = <b>This is the example from the rules.</b> Try its moves yourself.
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
        [none] Use as many moves as you need. If you are stuck, start again.
       *[other] { $log ->
               *[table] Write each move, like <b>{ $move }</b>, and where the cards are after it.
                [grids] For each move, circle a row or column and an arrow. Then write where the cards are.
                [moves] Write down each move, like <b>{ $move }</b>.
            } You may use up to { $count ->
                [one] { $count } move.
               *[other] { $count } moves.
            } To check, try your moves again from the start.
    }
sheet-example = Example

## Slips: two, four or six puzzles to a page

slips = Puzzles
slips-cut = Cut along the dashed lines.
slips-stack = Cut the whole pile at once. Then put each small pile on top of the next.
slips-help = Slide whole rows ({ row }) and columns ({ column }) one place to make the target. The card that falls off
    goes round to the other end. Write moves like <b>{ $move }</b>.
slips-help-no-log = Slide whole rows ({ row }) and columns ({ column }) one place to make the target. The card that
    falls off goes round to the other end.
slips-help-short = Slide whole rows and columns, like <b>{ $move }</b>.

## Ladders: several puzzles on one sheet

ladder-aim = <b>Make each board look like the target.</b> Slide a whole row ({ row }) or column ({ column }) one place.
    The card that falls off goes round to the other end.
ladder-help = Start with the first one. { $log ->
       *[table] Write each move, like <b>{ $move }</b>.
        [grids] Circle each move, and write where the cards are.
        [none] { "" }
    }

## The booklet

booklet-title = My sliding puzzles
booklet-tagline = Can you slide every card home?
booklet-owner = This book belongs to
booklet-contents = { $count } { $count ->
        [one] puzzle, with its answer at the back
       *[other] puzzles, with the answers at the back
    }
booklet-aim = <b>Make each starter look like the target.</b>
booklet-cards = Copy the target on to { $count } scraps of paper, to use as cards.
booklet-cut-cards = Cut out the cards in this book, and lay them out like the starter.
booklet-goals = Write your moves, like <b>{ $move }</b>. Each puzzle says how many moves to aim for, but a longer way
    is right too.
booklet-goals-no-log = Each puzzle says how many moves to aim for, but a longer way is right too.
booklet-spare = Room to work
booklet-hints = { $hint ->
       *[1] First hints
        [2] Second hints
    }
booklet-hints-help = { $hint ->
       *[1] Stuck? Read only the line with your puzzle’s number.
        [2] Still stuck? These give the first move away.
    }
booklet-answers = Answers
booklet-answers-help = Any other way to the target is right too.

## Slides

slides-aim = Slide rows and columns until your cards look like this.
slides-rule = Slide a whole row ({ row }) or column ({ column }) one place. <b>The card that falls off goes round to
    the other end.</b>
slides-before = Before
slides-after = After
slides-move = Move { $number }: { $move }
slides-shorter = a shorter way
slides-solved = That is the target!

## Simple pages, for those who cannot read. Keep each to one short line.

simple-title = Slide the cards
simple-rule = Slide. The card that falls off goes round.
simple-aim = Make it like the small one.

## Tasks. $task is follow, name, slip or top-row.

task-aim = { $task ->
       *[follow] <b>Follow the moves.</b> Begin at the starter. Make each move, and fill in the board under it.
        [name] <b>Name the moves.</b> One move turns each board into the next. Write it above the new board, like
            <b>{ $move }</b>.
        [slip] <b>Find the slip.</b> Begin at the starter, and check each move. One board does not match its move. Put a
            ring round that board.
        [top-row] <b>Make the top row look like the target.</b> The other cards may go anywhere.
    }
task-short = { $task ->
       *[follow] Fill in the boards.
        [name] Name the moves.
        [slip] Find the slip.
        [top-row] Make the top row.
    }
task-rule = A move slides a whole row ({ row }) or column ({ column }) one place. The card that falls off goes round to
    the other end.
task-slip-cause = What went wrong?

## How to solve it. $middle is the number of middle rows, and $first is the card that starts the row.
## $named is yes where that card alone can start it.

method = How to solve it
method-aim = <b>Bring the cards home one at a time,</b> in order: { $order }, and so on. A card’s <b>home</b> is its
    place in the target. As soon as it is there, go on to the next.
method-matching = If cards look the same, use any that is not done.
method-marks = In the pictures, the card on its way is outlined. Done cards are grey, and ticked when at home.
method-stage = { $stage ->
       *[top] Make the top row
        [middle] { $middle ->
            [1] Make the middle row
           *[other] Make each middle row
        }
        [bottom] Make the bottom row
    }
method-along = { $named ->
        [yes] For { $first }, just slide the row to take it home.
       *[no] If its home starts the row, just slide the row to take it there.
    }
method-rule = { $rule ->
       *[top-out] <b>In the top row, but not home?</b> { method-along } For any other card, slide its column down.
        [top] <b>Is it lower down?</b> Slide its <b>row</b> to get it under its home. Slide that <b>column</b> to get it
            home.
        [middle-out] <b>In its home row, but not home?</b> { method-along } Take any other card out: its column down,
            its new row right, that column back up.
        [middle-aside] <b>Is it under its home?</b> Slide its row right, to step aside.
        [middle] <b>Below, to one side?</b> Home column <b>down</b>{ $middle ->
            [1] { " " }one.
           *[other] , until its home is level with it.
        } Slide its row to get it <b>into</b> that column. Column back <b>up</b>.
        [bottom] Slide the row until { $first } is home.
        [bottom-others] <b>For each later card but the last two:</b> note the wrong card that is in its home. Slide its
            own column down, and keep to that column. Slide the row until the wrong card is in the column. Column up.
            Slide the row until another card that is still to come is in the column. Column down. Slide the row until
            { $first } is home. Column up.
        [last-two] <b>Are the last two cards swapped?</b> Copy these moves.
    }
method-first = If the first card of a row is in that row already, just slide the row.
method-bring = Bring { $card } home
method-reason = { $reason ->
       *[along] Nothing in this row is done yet, so <b>just slide it along</b> to take { $card } home.
        [drop] Sliding the top row would move the done cards. So <b>take { $card } out of it</b> first.
        [across] <b>Slide its row,</b> to take { $card } to its home column.
        [lift] <b>Slide that column,</b> to take { $card } home. It has no done card in it.
        [out-down] Sliding its row would move the done cards. So <b>take { $card } out of it</b> first.
        [out-aside] <b>Slide { $card } away,</b> so that the column can go back without it.
        [out-up] <b>Column back up.</b> The done cards are home again, and { $card } is out.
        [aside] If { $card } stayed in this column, it would move with its home. So it <b>steps aside</b> first.
        [open] <b>Home column down.</b> Its home comes down to meet { $card }.
        [enter] <b>Slide { $card } into the column.</b> This row has no done card in it.
        [close] <b>Column back up.</b> That takes { $card } home, and puts the done cards back.
        [place] <b>Take { $card } out of the row,</b> and put it back next to the done cards.
        [mend] That mixed the column. <b>Mend it</b> with a card that is not done, and slide the row back.
        [swap] <b>These moves together</b> swap the last two cards, and put all the others back.
    }

## The lesson's questions

lesson = Lesson: the L-cycle
lesson-heading = Moving just a few cards
lesson-opening-heading = Swap two cards
lesson-opening = Lay out nine cards in order, in three rows of three. Slide whole rows and columns, and try to make
    this board. Only <b>{ $first }</b> and <b>{ $second }</b> have changed places.
lesson-opening-ask = Draw your best tries. How close did you get? Do you think it can be done?
lesson-edges-heading = Opposite edges touch
lesson-wallpaper = Imagine the board repeated in every direction, like wallpaper. You see only the part in the window.
lesson-target = From now on, that is your <b>target</b>.
lesson-edges-ask = Which cards touch <b>{ $corner }</b>? Which card is furthest from it? How many rows and columns away
    is that one?
lesson-cycle-heading = Three cards, and no others
lesson-cycle-ask = Start from the target. Find four moves that make this board, where only the three boxed cards have
    changed places. Hint: a line that you slide can slide back later.
exercise-moves = Moves
exercise-opposite-heading = The opposite turn
exercise-opposite = Did your three cards turn clockwise or anticlockwise? Start from the target again. Find four moves
    that turn them the other way, to make this board.
exercise-three-heading = Somewhere else on the board
exercise-three = Start from the target. Send <b>{ $first }</b> to the place of <b>{ $second }</b>, <b>{ $second }</b>
    to the place of <b>{ $third }</b>, and <b>{ $third }</b> to the place of <b>{ $first }</b>, with every other card
    back at home.
lesson-stretched-heading = A stretched L
lesson-stretched-ask = These three cards make an L with a longer arm. Can you make this board from the target too?
lesson-recipe-ask = Moves that turn three cards like this are called an <b>L-cycle</b>. Write a recipe for one that
    works anywhere, on any grid.
exercise-swap-heading = Swap two cards, and nothing else
exercise-swap-grid = Now use twelve cards, in three rows of four. Their target is 1 to 12 in order.
# $length is the number of cards in the even line.
exercise-swap = In board (a), only <b>{ $first }</b> and <b>{ $second }</b> have changed places.
    Solve it in stages. One L-cycle leads to (b), and another to (c). From there, slide the line of { $length } that holds
    both { $length ->
        [2] cards.
       *[other] cards, and finish with L-cycles.
    }
exercise-stage = { $stage ->
       *[1] (a) to (b)
        [2] (b) to (c)
        [3] (c) to the target
    }
exercise-swap-any = Could you swap any two cards on this grid? How?
exercise-impossible-heading = Counting swaps
exercise-count = Suppose that you could pick up two cards and swap them. How many swaps would do the work of sliding a
    line of three cards? Of a line of four? Of an L-cycle? Try several ways. What do you notice?
exercise-impossible-grid = These boards have three rows and three columns, and their target is 1 to 9 in order.
exercise-impossible = Count the swaps that would tidy each of these boards. One of them can never be solved with moves.
    Which one, and why?
exercise-return = Look back at question 1. Can it be done? What was different in question 6?

## The lesson's last page

lesson-summary-heading = What we found
lesson-neighbours = When a line slides, one card leaves the window and its copy comes in at the other side. So
    <b>{ $corner }</b> and <b>{ $across }</b> are neighbours, and so are <b>{ $corner }</b> and <b>{ $below }</b>.
lesson-reach = No two cards are more than { $rows } { $rows ->
        [one] row
       *[other] rows
    } and { $columns } { $columns ->
        [one] column
       *[other] columns
    } apart.
lesson-recipe-heading = The L-cycle
lesson-recipe = The recipe works on any grid: <b>slide one line, slide a line that crosses it, put the first back, and
    put the second back.</b>
lesson-cycle-result = Every card is home again but <b>{ $first }</b>, <b>{ $second }</b> and <b>{ $third }</b>. They
    make an L, and they have turned anticlockwise. Start with the other line, and they turn clockwise.
lesson-stretched-how = Slide a line twice, and twice back, and that arm of the L stretches. So you can turn any three
    cards that make an L, however long its arms are.
lesson-parity-heading = Can every board be solved?
lesson-parity-swaps = You could tidy any board by swapping two cards at a time. However you go about it, the number of
    swaps that one board takes is always even, or always odd. An L-cycle does the work of two swaps, and L-cycles are
    enough to solve every even board.
lesson-parity-odd-grid = Sliding three cards does the work of two swaps, so it never turns an odd board into an even
    one. <b>Half of all 3 by 3 boards cannot be solved</b>, and the one with just two cards swapped is among them.
lesson-parity-even-grid = Sliding four cards does the work of three swaps. One such move makes an odd board even, and
    L-cycles finish it. <b>Every 3 by 4 board can be solved</b>, and so can every board with an even side.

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
key-sheet = Sheet
key-mark = Mark
key-group = Group
key-moves = Moves
key-solution = Solution
key-or = or
key-one-of = (one of { $count })
key-solutions = Solutions
key-pictures = Each board is shown after the move named under it, and the card that went round is outlined.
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
key-method = By the method, { $count } { $count ->
        [one] move.
       *[other] moves.
    }
key-method-step = <b>Bring { $card } home:</b> { $moves }.
key-method-too-long = <b>That is longer than the log,</b> which goes up to { $rows }.
key-shorter = A shorter way: { $moves }.
key-task = { $task ->
       *[follow] Each puzzle has one right answer: the board after each move.
        [name] Each puzzle has one right answer: the move that makes each board.
        [slip] Each puzzle has one slip. The boards after it go on rightly from the wrong one.
        [top-row] Any route that makes the target’s top row is right, wherever the other cards are.
    } If a sheet’s mark differs from its mark here, the sheet is from another run.
key-last-board = Last board: { $board }
key-slip-written = As written
key-slip = <b>Move { $number }.</b> { $kind ->
       *[direction] It went the wrong way: the board shows { $shown }.
        [line] The wrong line moved: the board shows { $shown }.
        [no-move] Nothing moved.
        [too-far] The line went two places.
        [swap] Two cards are swapped: { $one } and { $other }.
    }

## The page for the teacher. $topic is a task, or else last, whole or shortest.

guide = For the teacher
guide-heading = { $topic ->
       *[name] Naming moves
        [follow] Following moves
        [slip] Finding a slip
        [top-row] The top row
        [last] The last cards
        [whole] Whole boards
        [shortest] The shortest route
    }
guide-aim = <b>Aim.</b> { $topic ->
       *[name] To say which row or column moved and which way, and to write that as a move.
        [follow] To carry out a written move, and record the whole board after it.
        [slip] To check a log by replaying it, and explain where it goes wrong.
        [top-row] To bring one card home after another, without losing those that are done.
        [last] To learn the method from its end. Only the last cards are mixed, and each level adds one.
        [whole] To solve any board by the method, and explain the route so that someone else can follow it.
        [shortest] To solve a board, and then look for a way with fewer moves.
    }
guide-show = <b>Show.</b> { $topic ->
       *[name] Make one move with large cards, and ask what changed. Name the line first, and then the way it went.
        [follow] Read a move aloud and make it with cards. Copy the rows that stayed still, and then the cards that moved.
        [slip] Replay a log with cards, one move at a time. Make a slip on purpose, and let the class stop you.
        [top-row] Bring the first card home, then the second: its row across, and then its column. Next, show a card that
            is in the top row but in the wrong place.
        [last] Begin with the bottom row. Then show how a card gets into the row above: home column down, slide it in,
            column back up.
        [whole] Solve one board aloud. Before each step, say which card is next and point to its home.
        [shortest] Mix the target with two moves, and undo them in reverse order. Then solve the same board by the
            method, and count both routes.
    }
guide-look-for = <b>Look for</b> { $topic ->
       *[name] pupils who find the cards that stayed still, and follow one card to tell the direction.
        [follow] each move being made on the latest board, and every card written once.
        [slip] each board being compared with the one before it, and a reason as well as a ring.
        [top-row] pupils who say which card is next, and leave the top row still once it has a done card.
        [last] pupils who let a done card leave home for a moment, and can say how it will come back.
        [whole] cards taken in order, each step finished before the next, and a route that can be made again.
        [shortest] moves that help two cards at once, and a route that is checked before it is counted.
    }
guide-slips = <b>Usual slips.</b> { $topic ->
       *[name] Mixing up rows and columns. Taking the direction from the card that went round, which seems to go the other
            way.
        [follow] Going back to the starter for each move. Losing the card that falls off, or swapping two cards.
        [slip] Blaming every board after the slip. Checking only the line that should have moved.
        [top-row] Sliding the top row to place one card, which moves the others. Sliding a column that holds a done card.
        [last] Leaving the column down. Forgetting to step aside when the card is under its home.
        [whole] Skipping a card that is awkward. Losing track of which card is next.
        [shortest] Undoing moves in the order in which they were made. Refusing any move that takes a card from home.
    }
guide-help = <b>To help,</b> { $topic ->
       *[name] have them shade the cards that changed, and try their move with real cards.
        [follow] let them move real cards before they write, or have a partner write for them.
        [slip] cover all but two boards, and have them make that one move with cards.
        [top-row] put a counter on the next card, and ask for just two cards at first.
        [last] go back one level, and say the three moves together: down, in, up.
        [whole] ask “Which card is next? Where is its home?” before you give a move.
        [shortest] tell them how many moves it takes, or which line moves first. A longer route is still right.
    }
guide-stretch = <b>To stretch,</b> { $topic ->
       *[name] ask for the moves that lead back to the starter. How many different moves does this grid have?
        [follow] ask where one card will end up before they begin. Does the order of two moves matter?
        [slip] have them write a log with one slip, for a partner to find.
        [top-row] ask for the same row in fewer moves, or for the first column.
        [last] ask why the done cards always come back, and which cards the three moves change.
        [whole] ask which of their moves could be left out, or try a larger grid.
        [shortest] ask how they could be sure that no shorter route exists.
    }
guide-mathematics = <b>The mathematics.</b> { $topic ->
       *[name] Position and direction: rows, columns, and a notation for a movement.
        [follow] Following a sequence of instructions, and recording each result in an array.
        [slip] Checking a result step by step, and giving a reason.
        [top-row] Breaking a problem into smaller steps, and planning a movement in two directions.
        [last] Inverse operations: doing something, and undoing it once it has served.
        [whole] Following an algorithm, and choosing which of its cases applies.
        [shortest] Working backwards, trying cases in order, and comparing solutions.
    }
guide-untried = These are suggestions, and have not been tried with children. One sitting does not measure ability.

## The notes for the host

notes-heading = Notes for the host
notes-players = One to four players work together for 15 to 25 minutes, with the { $cards } cards, the grid and a move
    log. Speed is not scored.
notes-players-no-log = One to four players work together for 15 to 25 minutes, with the { $cards } cards and the grid.
    Speed is not scored.
notes-print = Print at 100% (actual size), and have the cards cut out with suitable help. The grids and cards can also
    be copied by hand onto scrap paper.
notes-easier = For easier handling, use large cards, a log with each board on { $rows ->
        [3] three
       *[other] { $rows }
    } lines, or an adult as scribe.
notes-easier-no-log = For easier handling, use large cards, or have an adult move them as the players say.
notes-moves = Each move acts on the board as the last one left it. A line never reverses, and two cards never just swap:
    lifting one card is only a way to carry out a whole move. Rules from puzzles with a gap, or with flips, do not apply.
notes-practice = A puzzle is the target after some shifts, which you keep private. Undoing them, in reverse
    order and direction, solves it.
notes-example = The worked example takes { $count } { $count ->
        [one] move
       *[other] moves
    }. That does not mean that every puzzle does.
notes-look-for = Look for three things: naming a legal move, recording the new board, explaining the check.
notes-look-for-no-log = Look for three things: naming a legal move, making it, explaining the check.
notes-ability = One sitting does not measure ability, and this key is only a model answer.
notes-matching = Cards that match are interchangeable, so any route that gives the target’s look is right.
notes-simple-set-up = Lay each card on its match on the large grid, with its short line at the bottom. The aim is to
    make the cards look like the small grid.
notes-simple-rule = Show a move first: slide a whole row or column one place towards an arrow, and carry the card that
    falls off round to the gap. Two cards never just swap.
notes-simple-help = It is not a test or a race. To start again, lay the cards on the page afresh. To help, point to
    the arrow of the solution’s first move. Stop while it is still enjoyable.
notes-simple-cards = A simple kit with the same settings has cards that fit these pages.

## The lesson's plan and answers

answers = Lesson plan and answers
answers-plan = A maths circle of 90 minutes, for pairs who know the moves and have cards or scraps of paper to slide.
    Hand out one page at a time, and keep “{ lesson-summary-heading }” for the end. Let them try before you prompt.
answers-scraps = Some questions are on another grid, for which each pair needs scraps numbered 1 to { $count }.
answers-cards = Some questions are on another grid. The kit has the numbered cards for them.
answer-minutes = { $count } minutes
answer-opening = It cannot be done, but do not say so yet. Any mixed board that they reach has at least three cards out
    of place. Collect their guesses, to come back to in question 7.
prompt-opening = <b>Ask:</b> When you mend one card, what happens to the others? Is it hard, or impossible? How could
    we tell?
answer-edges = <b>{ $corner }</b> touches the cards beside and below it, and across the edges <b>{ $across }</b> and
    <b>{ $below }</b>. Furthest from it: <b>{ $farthest }</b>.
prompt-edges = <b>Ask:</b> Is it quicker to go round the other way? Is a corner any different from the middle?
answer-cycle = Use the column and the row that meet at the corner of the L: <b>{ $moves }</b>.
prompt-cycle = <b>Ask:</b> Which two lines hold the three cards? After sliding both, how can you get the other cards
    home?
answer-opposite = They turned anticlockwise. For clockwise, start with the row instead: <b>{ $moves }</b>.
prompt-opposite = <b>Ask:</b> How would you undo your four moves? What if you did them twice?
answer-three = The same idea at another corner: <b>{ $moves }</b>.
answer-stretched = For the stretched L, slide one line twice, and twice back: <b>{ $moves }</b>.
answer-stretched-short = With three cards, two slides are the same as one the other way, so four moves do it too.
prompt-three = <b>Ask:</b> Where is the corner of the L? Which card do you bring to it first? Can another pair follow
    your recipe?
answer-leg-cycle = An L-cycle: <b>{ $moves }</b>.
answer-leg-slide = One slide of the even line: <b>{ $moves }</b>.
answer-swap-any = Any two cards can be swapped: make some moves that bring them side by side on an even line, swap them
    as in (c), and undo those moves.
prompt-swap = <b>Ask:</b> Which three cards differ between (a) and (b)? Could L-cycles alone ever finish (c)?
prompt-borrow = If the wrong cards make no L, can you borrow a card and give it back?
answer-count = A line of three takes two swaps, a line of four takes three, and an L-cycle takes two. Other ways take
    more, but always an even number more.
answer-swap = { $first } with { $second }
answer-solvable = <b>{ $board } can be solved.</b> It takes { $count } swaps of two cards: { $swaps }.
    That is even, and <b>{ $moves }</b> solves it.
answer-impossible = <b>{ $board } is impossible.</b> It takes { $count } swaps of two cards: { $swaps }. That is odd.
answer-return = Question 1 asks for one swap, which is odd, and every move on 3 by 3 is an even number of swaps.
    Question 6 has an even line, whose move is odd.
prompt-impossible = <b>Ask:</b> Can you tidy one board in three swaps, and also in four? What do all the boards that
    you have made have in common?
answer-summary = Have them say what they found before you hand out the last page. The two arguments below are for those
    who ask why.
proof-parity-heading = Why a board is always odd or always even
proof-parity-pairs = Read the cards row by row, as one long line, and count the pairs that are in the wrong order. The
    target has none. Swapping two neighbours in that line changes the count by exactly one. Two cards with k between
    them are swapped by 2k + 1 such steps: k + 1 to carry one across, and k to bring the other back. So every swap
    turns the count from odd to even, or from even to odd. However a board is tidied, the number of swaps is odd just
    when its count is.
proof-parity-moves = Sliding a line of n cards is n − 1 swaps, which pass the end card along. When both sides are odd,
    every move is an even number of swaps, so an odd board stays odd and never becomes the target. Swapping the first
    two cards pairs each odd board with an even one, so that is half of all boards.
proof-cycles-heading = Why L-cycles are enough
proof-cycles-order = Finish the places one at a time: row by row until two rows are left, and then those two column by
    column, top first. Take the next place, and the card that belongs in it. If they share a line, the L’s third cell
    is an unfinished one in a line that crosses it. If not, it is the cell in the lower one’s row and the other’s
    column, which is unfinished too. So one L-cycle, turned the right way, brings that card home and leaves every
    finished place alone.
proof-cycles-end = That works until only the last two places are left. L-cycles keep an even board even, so those two
    cannot be swapped, and the board is solved. On a grid with an even side, an odd board first takes one slide of an
    even line.
extension-heading = Extension: two swaps at once
extension = Two swaps are even, so they can be done on any grid. Ask them to swap the first two cards of the top row,
    and the two below those, with nothing else changed. Two L-cycles do it.

## Hint slips

hints = Hint slips
hints-help = Cut along the dashed lines. Give out one slip at a time: each gives away a little more.
hint-heading = Hint { $hint }, { $number ->
        [0] first puzzle
       *[other] puzzle { $number }
    }
hint-warm-up = Hint { $hint }, warm-up
hint-row = Start by moving a <b>row</b>.
hint-column = Start by moving a <b>column</b>.
hint-line = Start by moving <b>{ $line }</b>.
hint-move = The first move is <b>{ $move }</b>.
hint-board = After the first move:
hints-method-help = Cut along the dashed lines. Hint 1 helps from any board. If that is not enough, give the hint that
    shows the pupil’s board, or have them lay out the most similar one.
hint-card = Start by bringing <b>{ $card }</b> home.
hint-next-card = After that, look for the first card that is not home. It is next.

## What a screen reader says for each picture. None of this is printed.

spoken-board = Board
spoken-row = Row { $number }
spoken-after = After { $move }
spoken-marked = Out of place: { $cards }
spoken-travelling = On its way home: { $card }
spoken-exercise = { $blank ->
       *[none] Move { $number }, { $move }
        [move] Move { $number }, to be named
        [board] Move { $number }, { $move }, with a blank board to fill in
    }
spoken-repeated = The board repeats in every direction
spoken-cover = A grid of cards. One has fallen off its row, and is running round to the other end
spoken-cards = Cards to cut out: { $cards }
spoken-mat = An empty grid of { $rows } rows and { $columns } columns, with an arrow for each move: { $moves }
spoken-edge-labels = Labels to cut out, each with its arrow: { $moves }
spoken-ruler = A ruler, 50 millimetres long
spoken-log-table = A blank log, numbered up to { $count }, with room for each move and the board after it
spoken-log-moves = A blank log, numbered up to { $count }, with room for each move
spoken-log-grids = Blank steps, numbered up to { $count }, each with a line and an arrow to circle and a board to fill in

## The report on a class. A $level is a number of moves, or `random`.

report = Class report
report-title = Class report: { $title }
report-footer = Class report, private
report-help = Puzzles solved, week by week (W) and at each level (L).
report-blank = Tick each week (W) in which a pupil solves their sheet.
report-week = W{ $number }
report-level = { $level ->
        [random] Any
       *[other] L{ $level }
    }
report-level-last = Last { $count }
report-step = Next step
report-notes = Notes
report-step-for = { $step ->
       *[ready] Next level?
        [help] Help?
    }
report-legend = ✓ is solved, × is not, and 3/4 is three solved of four that were marked. A box is not marked yet, and
    a dash means no sheet. A level is the number of moves that a puzzle needs.
report-legend-last = “Last” counts the cards that are mixed.
report-earlier = The levels count the earlier weeks too.
report-rule = The rule looks at a pupil’s last two marked weeks, if they were at the same level. With every puzzle
    solved in both, they <b>may be ready for the next level</b>. With fewer than half solved in both, they <b>may need
    help</b>. No level is changed: that is for you to judge.
report-ability = One sitting does not measure ability, and this page ranks nobody.

## The same as a spreadsheet

report-left = Has left
report-yes = yes
report-week-level = Week { $number }: level
report-week-solved = Week { $number }: solved
report-week-marked = Week { $number }: marked
report-level-solved = Level { $level }: solved
report-level-marked = Level { $level }: marked
report-step-column = Next step (one sitting does not measure ability)
report-ready-reason = May be ready for the next level: all solved in the last two marked weeks
report-help-reason = May need help: fewer than half solved in each of the last two marked weeks
