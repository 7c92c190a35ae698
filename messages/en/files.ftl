# Fonts, pictures, PDF and SVG.

## Fonts

font-without-outlines = { $path } is not a font that can be put in a PDF
    .hint = use a TrueType or OpenType font with outlines: .ttf, .otf or .ttc
font-restricted = { $path } has a licence that forbids embedding a part of it in a PDF
    .hint = use a font that allows it, such as one of Noto's
font-last-resort = { $path } is a last-resort font, which has boxes for letters
    .hint = use a font for the script
font-damaged = the font { $font } is damaged
    .hint = use another font
font-not-embeddable = the font { $font } is damaged, or cannot be put in a PDF
    .hint = { font-damaged.hint }
# $detail is the shaping library's own text.
font-cannot-shape = the font { $font } cannot shape `{ $text }`: { $detail }
    .hint = { font-damaged.hint }
missing-glyph = no font can print the character `{ $character }` (U+{ $code })
    .hint = give a font that has it with { SETTING("print.fonts") }, or remove the character

## Pictures

picture-unknown-format = this is not a JPEG, PNG or WebP image
    .hint = open it in a photo viewer and export it as JPEG or PNG; renaming a HEIC file is not enough
# $detail is the decoder's own text.
picture-damaged = the picture is damaged or of a kind that cannot be read ({ $detail })
    .hint = open it in a photo viewer and export it again as JPEG or PNG
picture-incomplete = the picture is damaged: some or all of its pixels are missing
    .hint = { picture-damaged.hint }
picture-too-large = the picture is { $width } by { $height } pixels, over the limit of { $most } megapixels
    .hint = scale it down; 3,000 pixels across is plenty for printing
picture-out-of-memory = there is not enough memory to read a picture this large
    .hint = { picture-too-large.hint }
focus-unknown = { $text } is not a place in the picture
    .hint = choose from `centre`, `top`, `bottom`, `left` and `right`, or say how far across and how far down,
        each from 0% to 100%, as in "40%,20%"
