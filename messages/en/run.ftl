# Resolving a run, dealing its puzzles, and finding one of them.

format-too-new = this spec has format { $format }, and this release reads format { $newest }
    .hint = install a newer shiftgrid
too-many-fonts = there are too many fonts
    .hint = list { $most } at most
picture-on-matching-cards = the tiles of a picture all differ, so they cannot go on cards that match
    .hint = leave { SETTING("picture") } out, or give every card a label of its own
lesson-on-matching-cards = the L-cycle lesson is about which boards cannot be solved, and with matching cards every
    board can
    .hint = leave the lesson out, or give every card a label of its own
lesson-on-simple-pages = the L-cycle lesson has to be read, and simple pages have almost no words
    .hint = leave the lesson out, or do without { SETTING("print.simple") }
exercise-on-simple-pages = this task has to be read and written, and simple pages have almost no words
    .hint = choose `solve` or `top-row`, or do without { SETTING("print.simple") }
course-is-over = the course ends with week { $weeks }, so week { $round } has only the settings that all its
    weeks share
half-a-lesson = only one of lesson.xml and key-lesson.xml is your own, so check that the answers match the lesson
simple-needs-cards = these pages need cards, which a kit with the same settings has; { SETTING("print.parts") } and
    { SETTING("print.sets") } give a class its sets
kit-has-no-key = this kit has no puzzles and no lesson, so it has no key
    .hint = add `puzzles` to { SETTING("print.parts") }

## Settings that do not act

groups-table = { TABLE("groups") }
puzzle-table = { TABLE("puzzle") }
# $feature is what the setting needs, and the document does not have.
unused-feature = { $feature ->
        [starter] { $setting } belongs to the kit and is on no worksheet or booklet; to put a board on a sheet, give
            it as a { TABLE("puzzle") }
        [sheets] { $setting } is not used, as these pages are the same for everyone
        [ladder] { $setting } is not used, as a booklet is graded anyway
        [goal] { $setting } is not used, as a booklet always has its goals
        [log] { $setting } is not used, as these pages have no log
        [paper] { $setting } is not used, as a slide has one size, and the largest type that fits it
        [duplex] { $setting } is not used, as it is for loose sheets
        [cards] { $setting } is not used, as these pages have no cards
        [landscape] { $setting } is not used, as it turns only a mat, a target sheet and cards
        [per-page] { $setting } is not used, as each puzzle has a page to itself here
        [slips] { $setting } is not used, as these pages have no slips
        [parts] { $setting } is not used, as only a kit has parts
        [sets] { $setting } is not used, as only a kit has sets
        [simple] { $setting } is not used, as it is for kits and worksheets
        [fold] { $setting } is not used, as only a booklet is folded
        [key] { $setting } is not used, as these pages have their own answers, and no key
        [key-file] { $setting } is not used, as these pages have their own answers, and no key
        [hints] { $setting } is not used, as these pages give each solution a move at a time
       *[other] { $setting } is not used in this document
    }
unused-in-a-key = { $setting } is not used, as this run makes only the key
unused-in-a-report = { $setting } is not used, as a report has only what is in the class file
unused-with-class = { $setting } is not used, as the class file has the pupils of this week
unused-for-one-board = { $setting } is not used, as this key is for one board alone
unused-in-these-parts = { $setting } is not used, as { SETTING("print.parts") } leaves out the pages that it is for
unused-without-roster = { $setting } is not used, as there is no roster
unused-without-scrambles = { $setting } is not used, as this run has no scrambles
unused-on-simple-pages = { $setting } is not used, as a simple puzzle takes a whole page and has no log
unused-labels = { SETTING("labels") } is not used, as { SETTING("target") } gives the labels
unused-focus = { SETTING("focus") } changes nothing, as there is no picture
unused-lesson = { SETTING("lesson") } is not used, as it is about boards that cannot be solved, and matching cards have
    none
unused-lesson-in-a-booklet = { SETTING("lesson") } is not used, as the L-cycle lesson is for kits, worksheets and slides
unused-in-an-exercise = { $setting } is not used, as the task `{ $task }` asks for no route to the target
unused-count = { SETTING("scramble.count") } is not used, as the roster has { $pupils ->
        [one] 1 pupil
       *[other] { $pupils } pupils
    }
unused-moves = { SETTING("scramble.moves") } is not used, as the roster sets every pupil's level
unused-ladder = { SETTING("scramble.ladder") } changes nothing, as no sheet has several levels; list them in
    { SETTING("scramble.moves") }
unused-per-page = { SETTING("print.per-page") } is not used, as a ladder takes a whole page
unused-order = { SETTING("print.order") } changes nothing, as no pupil has a group
unused-stack = { SETTING("print.stack") } is not used, as there are no slips; { SETTING("print.per-page") } makes them
unused-flip = { SETTING("print.flip") } is not used, as the pages are not paired for folding
unused-log-style = { SETTING("log.style") } is not used, as a log for shapes asks for moves, and not for drawings
unused-in-short-logs = { SETTING("log.style") } changes nothing, as a booklet or a ladder has numbered lines for the
    moves, unless it is `grids` or `none`
unused-log-rows = { SETTING("log.rows") } is not used, as there is no log
tiles-alike = the tiles { $tiles } of the picture look alike in black and white, so a mixed board may look solved;
    choose a busier picture, another { SETTING("focus") } or a smaller grid
portrait-cropped = this grid crops { $percent }% off the picture's height; to keep a head, set { SETTING("focus") } to `top`
focus-crops-nothing = { SETTING("focus") } changes nothing, as this grid crops nothing from the picture in that direction
picture-not-shown = { $setting } changes nothing that can be seen, as none of these pages shows the picture
repeats-not-needed = { SETTING("scramble.repeats") } changes nothing, as there are enough different puzzles
fonts-not-needed = { SETTING("print.fonts") } changes nothing, as no character is printed from those fonts
not-followed = the pages do not follow { $setting }, as your { $template } does not use `{ $word }`
large-print-not-given = { $name } does not get the large print that the roster asks for, as the templates give that
    puzzle no page of its own

## The order

surname-unknown = the sheets cannot be put in order of surname, as there is no telling which part of { $name } that is
    .hint = give the roster a column headed `Surname`, write each name as `Surname, First name`, or choose another
        { SETTING("print.order") }
count-is-for-each-level = { SETTING("scramble.count") } is for each of the { $levels } levels, so this booklet has
    { $puzzles } puzzles
no-puzzles = there are no puzzles to print
    .hint = ask for a { SETTING("scramble.count") } of 1 or more
puzzle-repeated = puzzle { $number } has the same starter as an earlier one
    .hint = change or remove it, or allow it with { SETTING("scramble.repeats") }
puzzle-is-example = puzzle { $number } is the worked example, whose moves the rules show; set { SETTING("example") } to
    other moves
ladder-too-long = this ladder has { $count } puzzles on one sheet
    .hint = list { $most } levels at most
level-listed-twice = `{ $level }` is listed twice
    .hint = list each once, as { SETTING("scramble.count") } says how many of each; or put them all on one sheet with
        { SETTING("scramble.ladder") }
level-lowered = { $matching ->
        [yes] these cards have too few puzzles of { $usual } moves, so { SETTING("scramble.moves") } is lowered to { $moves }
       *[no] this grid has only one puzzle of { $usual } moves, so { SETTING("scramble.moves") } is lowered to { $moves }
    }
level-not-exact = on a grid of { $size }, { SETTING("scramble.moves") } is exact only up to { $exact }; { $moves } is how
    many shifts mix a board, which may need fewer moves, and its key is the shortest route that was found
pupils-without-level = { SETTING("scramble.moves") } sets the level for { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    } with none in the roster, starting with { $name }
count-assumed = this run is taken to have { $sheets } puzzles of each level, as worksheets do; a kit has { $kit }, so its
    puzzles have other numbers
slides-for-a-class = these slides have a further puzzle of each of the class's levels, and not the pupils' own
key-needs-seed = without a seed, there is no telling which puzzles the sheets had
    .hint = give the { SETTING("scramble.seed") } that the sheets were made with, or one sheet's board as
        { SETTING("starter") }
week-needs-seed = week { $round } needs the seed of the weeks before it, or boards could come again
    .hint = set { SETTING("scramble.seed") } to the one on the first week's key
seed-not-drawn = no seed was given, and none could be drawn
    .hint = set { SETTING("scramble.seed") } to any whole number
log-too-short = the log has { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }, but the longest key has { $longest } moves
    .hint = set { SETTING("log.rows") } to { NUMBER($longest, useGrouping: "false") } or more, or leave it out and the log
        will grow
log-grown = the longest key has { $longest } moves, so the log has { $grown } rows instead of { $usual }

## How many puzzles there are. A $level is one of the first three.

puzzles-of-moves = { $moves ->
        [one] of 1 move
       *[other] of { $moves } moves
    }
puzzles-at-level = at level { $level }
puzzles-in-all = in all
last-too-many = `last-{ $count }` mixes { $count } cards, and a grid of { $size } has { $cards }
    .hint = choose a level from `last-3` to `last-{ $cards }`
last-has-none = { $is_top_row ->
        [yes] every board of `last-{ $count }` has its top row made already, and { SETTING("task") } asks for no more
       *[no] the last { $count } cards all match, so they cannot be mixed
    }
    .hint = choose a level that mixes more cards
last-log-too-short = at `last-{ $count }`, the method's routes do not fit a log of { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }
    .hint = set { SETTING("log.rows") } to { NUMBER($median, useGrouping: "false") } or more, or leave it out
this-grid = { $matching ->
        [yes] a grid of { $size } with these cards
       *[no] a grid of { $size }
    }
different-puzzles = { $count ->
        [one] 1 different puzzle
       *[other] { $count } different puzzles
    } { $level }
different-ladders = { $count ->
        [one] 1 different sheet of the ladder { $levels }
       *[other] { $count } different sheets of the ladder { $levels }
    }
enough-for-ladders = enough different puzzles { $level } for { $count ->
        [one] 1 ladder
       *[other] { $count } ladders
    }
level-gave-way = there are no more new puzzles { $level }, so harder ones take their place
too-few-puzzles = { $besides ->
        [yes] { $grid } has only { $supply }, besides the worked example and any of your own, and this asks for { $wanted }
       *[no] { $grid } has only { $supply }, and this asks for { $wanted }
    }
    .hint = { $sheets ->
            [0] choose another number of { SETTING("scramble.moves") }
           *[other] allow { SETTING("scramble.repeats") }, ask for fewer, or change { SETTING("scramble.moves") }: more
                moves give more puzzles, up to a point
        }
count-lowered = { $besides ->
        [yes] { $grid } has only { $supply }, besides the worked example and any of your own, so
            { SETTING("scramble.count") } is lowered from { $wanted } to { $sheets }
       *[no] { $grid } has only { $supply }, so { SETTING("scramble.count") } is lowered from { $wanted } to { $sheets }
    }
boards-shared = { $grid } has too few puzzles { $level } to go round, so some sheets share a board{ $repeats ->
        [yes] { "" }
       *[no] ; no two sheets are alike
    }
more-boards = more different puzzles { $level }
more-sheets = more sheets that are unlike the others
run-out = { $named ->
        [yes] no { $more } can be found for { $name }
       *[no] no { $more } can be found
    }
    .hint = ask for fewer, change { SETTING("scramble.moves") }, or allow { SETTING("scramble.repeats") }
week-run-out = { $named ->
        [yes] in week { $round }, no { $more } can be found for { $name }
       *[no] in week { $round }, no { $more } can be found
    }
    .hint = the last { SETTING("scramble.round") } that works is { $last }; to go on, change { SETTING("scramble.moves") }
        or allow { SETTING("scramble.repeats") }

## Runs that are too large. $remedy is one of the first three.

remedy-own-puzzles = give fewer { TABLE("puzzle") } entries
remedy-split-roster = split the roster into lists of { $most ->
        [one] 1 pupil
       *[other] { $most } pupils
    } or fewer
remedy-count = set { SETTING("scramble.count") } to { NUMBER($most, useGrouping: "false") } or less
too-many-puzzles = that makes { $puzzles } puzzles, and a run has { $most } at most
    .hint = { $remedy }
key-too-large = a key with { $puzzles } puzzles of up to about { $moves } moves on this grid is too large to print
    .hint = { $remedy }, or ask for fewer { SETTING("scramble.moves") }
too-many-log-pages = with this log, { $puzzles } puzzles would take more than { $most } pages
    .hint = { $remedy }, or shorten the log with fewer { $setting }
too-many-slides = { $puzzles } puzzles could take more than { $most } slides
    .hint = { $remedy }, or ask for fewer { SETTING("scramble.moves") }
too-many-weeks = every week up to this one is dealt, which makes more than { $most } boards
    .hint = ask for fewer puzzles, or for a { SETTING("scramble.round") } of { $last } or less

## Finding a puzzle by its number, mark or name

this-puzzle = { $named ->
        [yes] puzzle { NUMBER($number, useGrouping: "false") } ({ $mark }, { $name }
       *[no] puzzle { NUMBER($number, useGrouping: "false") } ({ $mark }
    }{ $place ->
        [0] )
       *[other] , headed { $place } on its ladder)
    }{ $week ->
        [0] { "" }
       *[other] { " " }of week { $week }
    }
number-on-a-ladder = a number counts through the whole run, while each ladder's puzzles are headed from 1; a mark is
    surer
more-puzzles = more
several-puzzles = { $which } fits { $puzzles }
    .hint = give the number or the mark of the one that you mean, and its { SETTING("scramble.round") }
no-such-puzzle = week { $week } has no puzzle with the number, mark or name { $which }
    .hint = give the spec and settings that the sheets were made with, such as { SETTING("scramble.seed") } and
        { SETTING("scramble.round") }
no-such-number = { no-such-puzzle }
    .hint = its last puzzle is { $last }; { no-such-puzzle.hint }
no-such-name = { no-such-puzzle }
    .hint = did you mean { $name }?
