# The class file, and marking a file of answers.

place-week = { $file } (week { $week })
class-needed = { $is_report ->
        [yes] a report is made from a class file, and none was given
       *[no] only a week of a class file can be dealt again, and no class file was given
    }
    .hint = name it with { SETTING("class") }
class-missing = there is no class file { $path }
    .hint = check the name; to start a class, print its worksheets with a { SETTING("roster") } as well
class-other-file = { $path } is not a class file, and is left as it is
    .hint = give a class list as the { SETTING("roster") }, and for { SETTING("class") } a name such as `4b.json`
class-too-new = this class file has format { $format }, and this release reads format { $newest }; it is left as it is
    .hint = install a newer shiftgrid
class-damaged = the class file is damaged, and is left as it is: { $cause }
    .hint = correct it, or put a copy in its place; the version before the last change has `-previous` in its name
class-value = { $text } is not a board, a list of moves or a level, as is needed here
class-pupil-damaged = pupil { NUMBER($number, useGrouping: "false") } is listed twice, or has a name or a group that
    cannot be printed
class-week-damaged = week { $week } is out of order, or has a sheet that is out of order, incomplete or for no pupil
class-puzzle-damaged = puzzle { NUMBER($number, useGrouping: "false") } of week { $week } does not agree with its mark,
    its solution or the week's grid

## Pupils

class-made = { $path } is a new class file, with { $pupils ->
        [one] 1 pupil
       *[other] { $pupils } pupils
    }
class-too-large = the roster has { $pupils } pupils, and a class file takes { $most } at most
    .hint = give each class a file of its own
another-class = this roster has { $shared } of the { $present } pupils in { $path }, so it is probably another
    class; nothing was changed
    .hint = give another class a { SETTING("class") } file of its own; to print for some pupils, leave the roster out and
        name them with { SETTING("print.only") }
class-changed = { $change ->
       *[joined] joined the class: { $names }
        [returned] returned to the class: { $names }
        [left] left the class, and kept in its file: { $names }
    }
name-respelt = { $new } is taken to be { $old }, spelt another way
    .hint = if they are two pupils, put the old name back, and add the new one among the pupils
levels-changed = a level has changed, for sheets that are dealt from now on: { $changes }
level-change = { $name } from { $from ->
        [none] the class's level
       *[other] { $from }
    } to { $to ->
        [none] the class's level
       *[other] { $to }
    }
only-unknown = there is no pupil { $typed } with a sheet in this run
    .hint = type a name as the class list has it, or a part of it
only-misspelt = { only-unknown }
    .hint = did you mean { $near }?
only-several = { $typed } fits { $names }
    .hint = give more of the name

## Weeks

next-without-class = only a class file knows which week is next
    .hint = give one with { SETTING("class") }, or give the week's number
next-is-latest = this run starts no week, so it takes the latest, week { $week }
no-such-week = { $path } has no week { $week }
    .hint = { $count ->
            [0] print a week's worksheets first
           *[other] set { SETTING("scramble.round") } to one that it has: { $weeks }
        }
week-reprinted = week { $week } is in the class file, so its sheets are printed again as they were
week-overrules = week { $week } is in the class file, so its sheets stay as they were, whatever is now given for
    { $settings }
sheets-added = week { $week } has a new sheet for { $names }
class-run-out = in week { $week }, { $grid } has run out at level { $levels }: no sheet is left that is new to the pupil
    and unlike the others for { $names }; nothing was recorded
    .hint = give them another level, or allow { SETTING("scramble.repeats") }
boards-repeated = this level has no new board left for { $names }, so a board from an earlier sheet comes again
boards-shown-before = { $grid } has too few puzzles { $level } to avoid those that a booklet or slides have solved

## Booklets and slides for a class

level-too-small = there are too few puzzles { $level } to avoid the class's, so these pages solve { $count ->
        [one] 1 that is on a pupil's sheet
       *[other] { $count } that are on pupils' sheets
    }, as late as week { $week }
class-boards-unknown = without the { SETTING("scramble.seed") } of the class's sheets, or a { SETTING("class") } file,
    these pages may solve one of them
worksheets-share-these = worksheets with the same seed share these puzzles, whose answers are shown here; with a
    { SETTING("roster") } or a { SETTING("class") } file, they are avoided

## A file of answers

answers-need-class = results are recorded in a class file, and none was given
    .hint = name it with { SETTING("class") }
answer-form = write a pupil's name or a puzzle's mark, a comma, and then the moves, `yes` or `no`
no-answers = this file has no answers
    .hint = on each line, { answer-form }
answer-without-comma = this line has no comma to end the name
    .hint = { answer-form }
answer-unreadable = { $text } is not moves, `yes` or `no`
    .hint = { answer-form }
answer-count = { $name } has { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }, and this line has a yes or a no for { $given }
    .hint = give one for each, in order, as in `yes, yes, no`; or give each puzzle a line, with its mark
answer-solves-none = these moves solve none of the { $count } puzzles of { $name }, so there is no telling which they are
    for
    .hint = give the puzzle's mark in place of the name, or after it
answers-heading = passed over line { NUMBER($line, useGrouping: "false") } as a heading: { $text }
answered-twice = lines { NUMBER($earlier, useGrouping: "false") } and { NUMBER($line, useGrouping: "false") } are for one
    puzzle, and the later one counts
verdict = { $is_solved ->
        [yes] { $moves ->
            [0] Solved: { $puzzle }
            [one] Solved in 1 move: { $puzzle }
           *[other] Solved in { $moves } moves: { $puzzle }
        }
       *[no] Not solved: { $puzzle }
    }
no-such-mark = the class file has no puzzle with the mark { $which }, in any week
    .hint = check the mark on the sheet, and that this is the right class
