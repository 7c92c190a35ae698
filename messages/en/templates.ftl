# The folder of templates, and the markup that they make.

folder-unreadable = cannot read the folder of templates { $folder }: { $cause }
    .hint = name a folder that holds changed copies of the built-in templates or catalogues
folder-without-templates = { $folder } has no file with the name of a template or a catalogue, such as kit.xml or en.ftl
    .hint = name a folder that holds changed copies of the built-in templates or catalogues
template-misnamed = { $path } is not used; should it be named { $near }?
template-fault = { $cause }
    .hint = compare it with the built-in template
unknown-variable = { $template } has no variable { $variable }
    .hint = check its spelling against the manual's page on templates; a player's page has no solutions

## Markup

markup-too-large = the templates produce more than { $megabytes } MB of markup
    .hint = ask for fewer puzzles, or check the templates for a runaway loop
markup-malformed = the markup is not well formed: { $cause }
    .hint = close every element, and write `&amp;` for & and `&lt;` for <
markup-too-deep = elements are nested more than { $most } deep
    .hint = check that each is closed
document-empty = the document has nothing to print
    .hint = add a `<page>` with something on it
unknown-element = `<{ $element }>` is not an element that can stand here
    .hint = did you mean `<{ $near }>`?
wrong-element = `<{ $element }>` cannot stand here
    .hint = use `<{ $wanted }>`
element-not-empty = `<{ $element }>` cannot hold anything
    .hint = close it with `/>`
loose-text = the text { $text } stands loose in `<{ $element }>`
    .hint = put it in `<p>…</p>`
uneven-table = this row has { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, but the first has { $first }
    .hint = add `<p/>` for an empty cell
unknown-attribute = `<{ $element }>` has no attribute { $attribute }
    .hint = did you mean `{ $near }`?
no-attributes = `<{ $element }>` has no attribute { $attribute }
    .hint = remove it
missing-attribute = `<{ $element }>` needs `{ $attribute }`
    .hint = add { $attribute }="…"
attribute-not-a-choice = `{ $attribute }` cannot be { $value }
    .hint = choose from { $choices }
attribute-not-a-number = `{ $attribute }` cannot be { $value }
    .hint = give a whole number
attribute-not-a-board = `{ $attribute }` is not a board
    .hint = use a board variable, or number the target's cards from 1, as in `3,1,2/4,5,6/7,8,9`
attribute-not-moves = { $value } is not a list of moves
    .hint = use a route's `moves`, or write them in English, exactly as in `C1 up, R1 left`
attribute-too-many-moves = there are more than { $most } moves here
    .hint = list { $most } at most
uneven-exercise = this exercise does not have one board for each move
    .hint = give as many `boards` as `moves`, or leave one of the two out
bring-out-of-range = `bring` is no card of this board
    .hint = give a number from 1 to { $most }
sets-out-of-range = `sets` is not a number from 1 to { $most }
    .hint = use the variable `sets`
starter-of-another-grid = this { $element } starts from a board of another grid
    .hint = use `puzzle.starter`

## words.xml

unknown-word = there is no word named { $typed }
    .hint = did you mean `{ $name }`?
word-not-plain = the word `{ $name }` must be plain text
    .hint = write it between the tags, with no other markup
words-file-wins = { $path } is for the language `{ $language }`, and its words win over those of { SETTING("language") }
