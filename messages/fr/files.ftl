font-without-outlines = { $path } n’est pas une police que l’on peut intégrer à un PDF
    .hint = utilisez une police vectorielle TrueType ou OpenType : .ttf, .otf ou .ttc
font-restricted = la licence de { $path } interdit d’en intégrer une partie à un PDF
    .hint = utilisez une police qui le permet, comme une police Noto
font-last-resort = { $path } est une police de dernier recours, qui affiche des cases à la place des lettres
    .hint = utilisez une police faite pour cette écriture
font-damaged = la police { $font } est endommagée
    .hint = utilisez une autre police
font-not-embeddable = la police { $font } est endommagée, ou ne peut pas être intégrée à un PDF
    .hint = { font-damaged.hint }
font-cannot-shape = la police { $font } ne peut pas composer `{ $text }` : { $detail }
    .hint = { font-damaged.hint }
missing-glyph = aucune police ne peut imprimer le caractère `{ $character }` (U+{ $code })
    .hint = indiquez dans { SETTING("print.fonts") } une police qui le contient, ou supprimez ce caractère

picture-unknown-format = ce n’est pas une image JPEG, PNG ou WebP
    .hint = ouvrez-la dans une visionneuse de photos et exportez-la en JPEG ou PNG ; renommer un fichier HEIC ne suffit
        pas
picture-damaged = l’image est endommagée, ou d’un type illisible ({ $detail })
    .hint = ouvrez-la dans une visionneuse de photos et exportez-la de nouveau en JPEG ou PNG
picture-incomplete = l’image est endommagée : il lui manque tout ou partie de ses pixels
    .hint = { picture-damaged.hint }
picture-too-large = l’image fait { $width } sur { $height } pixels, et dépasse la limite de { $most } mégapixels
    .hint = réduisez-la ; 3 000 pixels de large suffisent amplement pour imprimer
picture-out-of-memory = il n’y a pas assez de mémoire pour lire une image aussi grande
    .hint = { picture-too-large.hint }
focus-unknown = { $text } n’est pas un endroit de l’image
    .hint = choisissez parmi `centre`, `top`, `bottom`, `left` et `right`, ou donnez la position depuis la gauche puis
        depuis le haut, chacune de 0 % à 100 %, comme "40%,20%"
