# The browser page's own words. A line break is read as a space.
#
# A button's `.name` is what a screen reader says for it, and must contain the words that it shows. Its `.done` is the
# message that follows a click.

## The frame

page-title = shiftgrid: puzzles to print
opening = Opening shiftgrid…
cannot-start = shiftgrid cannot start here. Turn JavaScript on, or open it in a recent Chrome, Edge, Firefox or Safari.
    On an iPad or iPhone, open it from a web address, and not as a file. If that fails, download the page again.
page-language = Language of this page
views = Views
view-make = Make sheets
view-mark = Mark answers
view-draw = Draw a board
notices = Notices
messages = Messages
undo = Undo
dismiss = Dismiss
close-message = Close
    .name = Close this message
privacy = Privacy and licences
    .text = This page works on your device and sends nothing anywhere. It remembers your settings, and a class only if
        you say so. It never stores a photo or a font. Every language but English is model-translated.
use-print-button = To print the puzzles, use the “Print sheets” button on the page.

## The library's messages

quoted = “{ $text }”
advised-value = { $label }: { $value }
place-file = { $name }:
place-line = Line { $line }:
place-file-line = { $name }, line { $line }:
please-report = This is a fault in shiftgrid. Please report it, with your settings.
did-not-work = That did not work: { $cause }
interrupted = That was interrupted, so nothing was saved or printed. Please try again.

## Saving, opening and links

open = Open
opened = Opened { $names }.
no-settings = { $name } has no settings in it. Choose a file that you saved from this page.
save = Save
saved = Saved as { $name }.
saved-with = Saved as { $name }. Keep it together with { $others }.
copy-link = Copy link
    .hint = A link has the settings alone. A class, with its names and groups, stays out of it, and so do photos.
link-copied = { $place ->
        [file] The link is copied, with no class in it. It works only where this page’s file is in the same place.
       *[web] The link is copied, with no class in it.
    }
link-not-copied = The link could not be copied. Copy the address of this page, which is the same.
link-opened = The link’s settings are open.
link-unread = This link has parts that were not understood: { $parts }.
start-again = Start again
    .done = The settings are as they were at first.
settings-not-stored = This browser’s storage is full or turned off, so your settings will not be here next time. To keep
    them, choose Save.
left-behind = Missing from these pages: { $labels }. A link holds no class or file, and this device keeps a class only
    if you ask. For the same sheets as before, open or add it again.
go-on-without = Go on without
drop-any = Drop a class list, a saved file, a photo or a font
choose-file = Choose a file
file-needed = These settings need “{ $name }”. Add it here, or remove it.
file-removed = { $name } was removed.
remove-file = Remove
    .name = Remove { $name }

## Parts of the names of files

file-worksheets = worksheets
file-kit = kit
file-booklet = booklet
file-slides = slides
file-key = key
file-sheet = sheet
file-report = report
file-board = board
file-class = class
file-some-pupils = { $count } pupils

## Who it is for

who = Who is it for?
paste-names = Paste names, one on each line
    .example = Paste names, one on each line. With none, the sheets have a line for a name.
    .again = Paste the whole new list. Your groups and other changes stay.
    .hint = Names stay on this device, and never go into a link.
choose-list = Choose a file
new-list = Load a new list
close-list = Put the list away
other-class = This list has few of this class’s pupils, so it is probably another class. Nothing was changed.
start-other-class = Start another class with it
list-alone = These settings take their names from a list, and deal the same puzzles as they always did. A class also
    keeps weeks, groups and marks, and has other puzzles.
make-class = Make it a class
    .done = The list is now a class.
download-names = Download these names
list-columns = Columns of the list
column-numbered = Column { $number }
column-empty = empty
name-part = Part { $number } of the name
choose-column = Choose a column
no-more-columns = Nothing more
no-groups = No groups
sheet-and-encoding = Sheet and encoding
name-on-row = Name on row { $row }
add-row = Add
    .name = Add row { $row }
leave-out = Leave out
    .name = Leave out row { $row }
    .done = Row { $row } is left out.
passed-over = Passed over
    .title = a title
    .header = a row of headings
    .summary = points, a total or the like
    .test-account = a test account
    .staff = a member of staff
    .hidden = hidden in the file
    .continuation = merged with the row above
    .later-section = in a later section
    .withdrawn = a pupil who has left
    .repeated = listed already under this ID
    .other = not a pupil
passed-row = Row { $row }, “{ $text }”: { $reason }
count-rows = { $count ->
        [one] 1 row
       *[other] { $count } rows
    }

## Classes

classes = Your classes
class-numbered = Class { $number }
class-unnamed = Unnamed class
class-name = Name of the class
new-class = Another class
class-week = Week in view
week-numbered = Week { $week }
week-printed = Week { $week }, printed
next-week = Start week { $week }
week-changed = These are not the puzzles that you printed for week { $week }, so your printed key does not fit them.
make-next-week = Make this week { $week }
newcomers = New in week { $week }: { $names }. The key that you printed lacks their puzzles.
remember = Remember this class on this device
remember-offer = This class will be gone when you close the page. On a computer that others use, save it as a file.
class-twice = This device remembers another version of { $name }.
remember-instead = Remember this one in its place
save-class = Save as a file
not-now = Not now
forget = Forget
    .done = The class is removed from this device.
storage-failed = This device could not store the class, as the browser’s storage is full or turned off. Your latest
    changes are only in this tab, so save them as a file.
storage-forgotten = This class was forgotten in another tab. It is now only in this one.
storage-conflict = Another tab has changed this class too. Its version is the one that is remembered, and yours is a
    copy in this tab.
storage-not-cleared = the browser would not remove the class. Clear this page’s data in the browser’s settings.

## Pupils

show-pupils = { $away ->
        [0] Pupils and groups ({ $count })
       *[other] Pupils and groups ({ $count }, with { $away } away)
    }
pupils = Pupils and groups
    .hint = Select some pupils, and put them in a group. Hold Shift to select all from one to another.
    .printed = Week { $week } is printed, and its sheets stay as they are. A new group or level applies to the next
        puzzles.
close-pupils = Done
select-all = Select every pupil
select-pupil = Select { $name }
selected = { $count } selected
group-numbered = Group { $number }
new-group = Name of a new group
put-in-group = Put in { $group }
put-in-new-group = Make “{ $group }”
print-these = Print only these
only-some = These pages, and their key, are only for { $names }.
everyone = Show everyone’s
remove-pupils = Remove from the class
    .done = { $count ->
            [one] 1 pupil has left the class.
           *[other] { $count } pupils have left the class.
        }
leavers = No longer in the class
bring-pupil-back = Bring back
    .name = Bring back { $name }
add-pupil = Add a pupil by name
pupil-name = Name
    .of = Name of { $name }
pupil-group = Group
    .of = Group of { $name }
    .none = No group
pupil-level = Moves
    .of = Moves for { $name }
pupil-language = Language
    .of = Language for { $name }
    .none = The class’s
pupil-large-print = Large print
    .of = Large print for { $name }
pupil-away = Away
    .of = Away this week: { $name }

## What to make

what = What to make
start-worksheets = Worksheets
    .about = A different puzzle for each pupil
start-kit = Table kit
    .about = Rules, a mat, cards and a few puzzles
start-booklet = Booklet
    .about = Graded puzzles, with the answers at the back
start-slides = Slides
    .about = The rule and some solved puzzles, to project
start-course = Course
    .about = Six weeks, from naming moves to solving
extra-picture = Picture
    .off = The picture was removed.
extra-shapes = Shapes
extra-words = Words
    .off = The words were removed.
extra-slips = Slips
course-lesson = The course: lesson { $lesson } of { $lessons }
course-over = The course has ended
over-course = Your own choice takes the place of the course’s for: { $labels }.
whole-course = Follow the course
    .done = The course now has its own levels and tasks.
choose-photo = Choose a photo
crop = The photo, with the cards drawn on it. The pale parts are cut away.
download-example = Download this picture
how-hard = How hard

## Printing

printing = Print or download
print = { $what ->
       *[sheets] Print sheets
        [both] Print sheets and key
        [booklet] Print booklet
        [slides] Print slides
        [key] Print key
        [sheet-key] Print this key
        [report] Print report
    }
download = { $what ->
       *[sheets] Download sheets
        [both] Download sheets and key
        [booklet] Download booklet
        [slides] Download slides
        [key] Download key
        [sheet-key] Download this key
        [report] Download report
    }
advice-print = Print at 100%, or “actual size”.
advice-download = This browser may shrink the pages, so print the downloaded file, at 100%.
advice-slides = Download them, and show the file full screen.
advice-booklet = { $edge ->
        [long] Print at 100% on both sides, flipping on the long edge. Then fold and staple.
       *[short] Print at 100% on both sides, flipping on the short edge. Then fold and staple.
    }
too-many-to-print = That is more than { $most } pages. Download the file, and print it from there.
changed-meanwhile = The settings or the class changed in the meantime, so nothing was saved or printed. Please try again.
other-puzzles = { $has ->
        [player] These are not the sheets that you printed or downloaded, and you have no key to those.
        [key] The key that you printed or downloaded is not for these sheets.
       *[both] These are not the puzzles that you printed or downloaded, so your key does not fit them.
    }
bring-back = Bring those back
settings-restored = Every setting is as it was then.

## The preview

preview = Preview
extent = { $puzzles ->
        [0] { $pages }.
        [one] 1 puzzle on { $pages }.
       *[other] { $puzzles } puzzles on { $pages }.
    }
extent-of-key = The key has { $pages }.
count-pages = { $count ->
        [one] 1 page
       *[other] { $count } pages
    }
count-slides = { $count ->
        [one] 1 slide
       *[other] { $count } slides
    }
show-key = Show key
hide-key = Hide key
new-puzzles = New puzzles
    .done = These are new puzzles.
pages = The pages
pages-stale = The pages, out of date
page-numbered = Page { $number }
key-page-hidden = This page of the key is hidden.
drawing-page = Drawing this page…
go-to-page = Go to page
of-pages = of { $count }
earlier-pages = Earlier pages
later-pages = Later pages
larger-pages = Larger pages
smaller-pages = Smaller pages
working = Working…
cancel = Cancel
out-of-date = Out of date.
see-field = See the message at “{ $label }”
work-cancelled = You cancelled the work.
work-broken = The work stopped, perhaps for lack of memory. Ask for fewer puzzles, or use a smaller photo.
try-again = Try again

## Marking

nothing-to-mark = Once you have printed sheets for a class, this view has a grid to tick, and a report.
mark-class = Mark the class
mark-one-sheet = Check another sheet, or find a lost key
week-to-mark = Week to mark
week-replaced = Week { $week }, earlier sheets ({ $mark })
marking-keys = Click or tap a box once for a tick, and twice for a cross. Or press 1 or 0, and move with the arrow keys.
marking-routes = Choose a puzzle’s mark to enter the pupil’s moves.
puzzle = Puzzle
result = { $state ->
        [solved] { $name }, puzzle { $place }: solved
        [not-solved] { $name }, puzzle { $place }: not solved
       *[unmarked] { $name }, puzzle { $place }: not marked
    }
enter-route = { $mark }: enter the moves of { $name }
results = Moves and report
route-of = { $name } · { $mark }
close-route = Done
log = The pupil’s moves
    .hint = Type them, or use the buttons. To find a slip, put each move on a line with the board that the pupil wrote.
move-buttons = Moves to add
undo-move = Take back a move
choose-log = Choose a file of moves
drop-log = Drop a file of moves
hint-only = Give only the next move, for a pupil who is stuck
replay = The moves, replayed
    .hint = Give a sheet’s board, and you can enter its moves here.
replay-start = Start: { $board }
heading-report = The report
heading-sheet-key = The key to this sheet
show = { $what ->
        [report] Show report
       *[sheet-key] Show this key
    }
hide = { $what ->
        [report] Hide report
       *[sheet-key] Hide this key
    }
download-table = Download for a spreadsheet
one-sheet = Check one sheet, or find a lost key
    .hint = The target and the language are those under “Make sheets”.
printed-sheet = A sheet that you have just printed
    .none = Choose one, or type its board below
puzzle-numbered = Puzzle { $number }
puzzle-of-sheet = Sheet { $sheet }, puzzle { $number }
warm-up = Warm-up
first-puzzle = First puzzle
sheet-board = The sheet’s starter
    .hint = Rows from the top, as in 712 356 489. Compare it with the paper.
see-make = Change this under “Make sheets”:
target-is = The target is { $board }.

## Drawing

draw-heading = A picture for a document or a slide
    .hint = The language and the size of print are those under “Make sheets”.
draw-board = Board to draw
    .hint = Rows from the top, with any labels.
draw-moves = Moves to show
    .hint = As in C1 up, R1 left. With none, the board is bare.
draw-shapes = Draw shapes, as in circle,star / heart,moon
draw-photo = Show the photo on the cards
drawn = The picture
download-png = Download PNG
download-svg = Download SVG
png-failed = the browser could not draw it. Download the SVG instead.

## The rest of the form

more-settings = More settings
section-puzzles = Puzzles
section-pages = Pages
section-equipment = Mat and cards
section-boards = Boards, and your own puzzles
section-printing = For the printer
section-key = Answer key
section-wording = Fonts and wording
section-seed = Seed and repeats
count-notes = { $count ->
        [one] 1 note
       *[other] { $count } notes
    }
automatic = Automatic
add-puzzle = Add a puzzle
remove-puzzle = Remove puzzle { $number }
    .done = Your puzzle { $number } was removed.
add-font = Add a font
add-wording = Add changed copies
built-in-wording = Built-in wording (.ftl) and layouts (.xml)
download-copy = Download a copy
download-record = Download the answers as data

## The settings, by key. A label is a noun, as the library's messages use it within a sentence. `.example` stands in an
## empty field, and `.is-WORD` names a choice.

setting-format = Settings version
    .hint = The version of a saved settings file. Leave it as it is.
setting-title = Title
setting-subtitle = Subtitle
    .example = School or class
setting-language = Language of the sheets
setting-rows = Rows
setting-columns = Columns
setting-labels = Card labels
    .is-numbers = Numbers
    .is-letters = Letters
    .is-shapes = Shapes, one to a row
setting-target = Target
    .hint = The board to reach: its rows of letters or labels, with / between them. Labels may repeat.
setting-starter = Starter
    .hint = The first puzzle. Rows from the top, as in 7,1,2 / 3,5,6 / 4,8,9.
setting-example = Worked example
    .hint = The moves that the rules show. They end at the target.
setting-picture = Photo
setting-focus = Part to keep
    .hint = Click it in the photo, or type how far across and down it is, as in 50%,20%.
setting-lesson = Lesson
    .is-none = None
    .is-method = How to solve it
    .is-l-cycle = The L-cycle, for a maths circle
setting-task = Task
    .is-solve = Solve the board
    .is-follow = Follow the moves
    .is-name = Name the moves
    .is-slip = Find the slip
    .is-top-row = Make the top row
setting-week = Course
setting-class = Class
setting-roster = Class list
setting-name-columns = Name columns
setting-group-column = Group column
setting-roster-sheet = Sheet
    .hint = In a workbook with several, its name or its number.
setting-encoding = Encoding
    .is-windows-1252 = Western European
    .is-windows-1250 = Central European
    .is-windows-1254 = Turkish
    .is-windows-1257 = Baltic
    .is-windows-1251 = Cyrillic
    .is-windows-1253 = Greek
    .is-windows-1255 = Hebrew
    .is-windows-1256 = Arabic
    .is-windows-1258 = Vietnamese
    .is-windows-874 = Thai
    .is-gbk = Chinese, simplified
    .is-big5 = Chinese, traditional
    .is-shift_jis = Japanese
    .is-euc-kr = Korean
    .is-macintosh = Old Mac
setting-scramble-moves = Moves
    .hint = 2 is gentle and 6 is hard. Or type a list, as in 2,3,4, or last-5 to mix only the last five cards.
setting-scramble-count = Number of puzzles
    .hint = For each level, or the number of ladders.
setting-scramble-seed = Seed
    .hint = The same number gives the same puzzles again.
setting-scramble-repeats = Repeats
    .hint = A puzzle may come again once every different one is used.
setting-scramble-ladder = Several puzzles a sheet
setting-scramble-round = Week
    .hint = With the same seed, no board comes again in a later week.
setting-groups = Moves for each group
setting-puzzle = Your own puzzles
    .hint = They come before the others, in this order.
setting-puzzle-shifts = Shifts
    .hint = The moves that mix up the target, as in R2 left, C3 up.
setting-puzzle-starter = Starter
    .hint = In place of shifts. Rows from the top, as in 7,1,2 / 3,5,6 / 4,8,9.
setting-puzzle-solution = Solution
    .hint = Your own route, if you have one. It is checked.
setting-log-style = Move log
    .is-table = A table
    .is-grids = A small board for each move
    .is-moves = Moves alone
    .is-none = None
setting-log-rows = Log rows
    .hint = Left empty, the log grows to hold the longest solution.
setting-print-paper = Paper
    .is-a4 = A4
    .is-letter = Letter
    .is-a3 = A3
    .is-a5 = A5
    .is-legal = Legal
setting-print-large = Large print
setting-print-simple = Simple pages
    .hint = For those who cannot read: almost no words, and the cards are laid on each puzzle.
setting-print-duplex = Two-sided printing
    .hint = Each pupil gets a new leaf, and cut-outs get blank backs.
setting-print-landscape = Landscape
    .hint = The mat, target and cards lie sideways. Wide grids get larger cards.
setting-print-card = Card size
    .hint = A card’s side, as in 5 cm or 2 in.
    .example = The largest that fits
setting-print-per-page = Puzzles per page
setting-print-parts = Parts of a kit
    .is-rules = Rules
    .is-mat = Mat
    .is-target = Target sheet
    .is-cards = Cards
    .is-puzzles = Puzzles
    .is-lesson = Lesson pages
setting-print-sets = Sets
    .hint = One for each table. Each card shows the letter of its set.
setting-print-goal = Goal
    .hint = Prints “Can you do it in 4 moves?”, which shows each sheet’s level.
setting-print-only = Pupils to print
    .hint = Their names, with commas between.
    .example = Everyone
setting-print-order = Order of the sheets
    .is-list = As in the list
    .is-name = By name
    .is-surname = By surname
    .is-group = By group
setting-print-stack = Slips to stack
    .hint = Cut the whole pile at once, and the small piles follow in order.
setting-print-flip = Edge that the printer flips on
    .is-short = The short edge
    .is-long = The long edge
setting-print-unfolded = Unfolded booklet
    .hint = Its pages in reading order, for a screen or a print shop.
setting-print-fonts = Fonts
    .hint = For names that are not in Latin, Greek, Cyrillic or Arabic letters.
setting-print-templates = Own wording
    .hint = Changed copies of the built-in wording and page layouts.
setting-key-place = Place of the key
    .is-file = On its own
    .is-last-page = After the last sheet
setting-key-style = Kind of key
    .is-full = With a picture of each move
    .is-index = A short list
setting-key-hints = Hints
    .hint = They give the first move away by degrees.
setting-key-method = Method in the key
    .hint = The key and the hints also bring the cards home one at a time.
