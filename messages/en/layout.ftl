# What does not fit on a page, and what can be said of the pages once they are laid out.

## What there is no room for

part-board = a board of { $size }
part-move = a pictured move on a grid of { $size }
part-log = a log for a grid of { $size }
part-log-start = the word for step 0 of the log
part-card = a card of { $side } mm with its heading
part-mat = the mat
part-starter = a starter for cards of { $card } mm with its target
part-starter-text = the text beside a starter at the size of the cards
part-ruler = the ruler with its caption
part-slips = a page of { $per_page } such puzzles
part-table = a table
part-text = a column of text
part-undivided = a board or another block that cannot be divided
part-one-page = a puzzle or a move with its words

## The lack of room, where $what is one of the above

cards-too-small = cards of { $side } mm are too small for their labels
no-room-on-slide = { $what } does not fit on a slide
no-room-on-paper = { $half ->
        [yes] { $large ->
                [yes] { $what } does not fit on half a sheet of { $paper } paper in large print
               *[no] { $what } does not fit on half a sheet of { $paper } paper
            }
       *[no] { $large ->
                [yes] { $what } does not fit on { $paper } paper in large print
               *[no] { $what } does not fit on { $paper } paper
            }
    }

## The refusal. Each of $remedies has been tried.

no-room = { $lack }
    .hint = { $remedies }
no-room-for-pupil = { $for_print ->
        [yes] the roster gives { $name } large print, and { $lack }
       *[no] the name { $name } is too long: with it, { $lack }
    }
    .hint = { $remedies }
no-room-at-all = { $lack }
    .hint = no paper or setting makes room for these boards; give others, with shorter labels or fewer cards
remedy-pupil = { $for_print ->
        [yes] take large print out of the roster
       *[no] shorten the name
    }
remedy-paper = use { SETTING("print.paper", $value) }
remedy-landscape = add { SETTING("print.landscape") }
remedy-moves-log = use { SETTING("log.style", "\"moves\"") }
remedy-card = choose a { SETTING("print.card") } from { $least } mm to { $most } mm
remedy-leave-out = leave out { $setting }
remedy-all = no one change is enough, so { $changes }
too-many-pages = the file would have more than { $most } pages
    .hint = ask for fewer puzzles, or for a shorter log

## Notes

per-page-lowered = { $wanted } such puzzles do not fit on a page, so { SETTING("print.per-page") } is lowered to { $printed }
per-page-lowered-for-name = with a name as long as { $name }, { $wanted } puzzles do not fit on a page, so
    { SETTING("print.per-page") } is lowered to { $printed }
coarse-picture = the picture prints at only { $dpi } dpi and may look blurred; { $least } dpi or more is better
thick-booklet = a booklet of { $sheets } sheets is hard to fold and staple; a lower { SETTING("scramble.count") } makes it
    thinner
stand-in = no font has the form `{ $variant }` (U+{ $code }), so the usual form of that character is printed; give a font
    that has it with { SETTING("print.fonts") }
cards-resized = to make room for large print, these cards have sides of { $side } mm, and not the usual { $usual } mm
larger-cards = { $turned ->
        [yes] the cards are { $side } mm wide; without { SETTING("print.landscape") } they would be { $other } mm
       *[no] the cards are { $side } mm wide; with { SETTING("print.landscape") } they would be { $other } mm
    }
mat-would-fit = { $turned ->
        [yes] no mat fits these cards, but without { SETTING("print.landscape") } one would
       *[no] no mat fits these cards, but with { SETTING("print.landscape") } one would
    }
