font-without-outlines = { $path } no es una fuente que se pueda incluir en un PDF
    .hint = use una fuente TrueType u OpenType con contornos: .ttf, .otf o .ttc
font-restricted = la licencia de { $path } prohíbe incluir parte de la fuente en un PDF
    .hint = use una fuente que lo permita, como las de Noto
font-last-resort = { $path } es una fuente de último recurso, que tiene recuadros en vez de letras
    .hint = use una fuente para ese sistema de escritura
font-damaged = la fuente { $font } está dañada
    .hint = use otra fuente
font-not-embeddable = la fuente { $font } está dañada, o no se puede incluir en un PDF
    .hint = { font-damaged.hint }
font-cannot-shape = la fuente { $font } no puede componer `{ $text }`: { $detail }
    .hint = { font-damaged.hint }
missing-glyph = ninguna fuente puede imprimir el carácter `{ $character }` (U+{ $code })
    .hint = añada en { SETTING("print.fonts") } una fuente que lo tenga, o quite el carácter

picture-unknown-format = esto no es una imagen JPEG, PNG ni WebP
    .hint = ábrala en un visor de fotos y expórtela como JPEG o PNG; no basta con cambiar el nombre de un archivo HEIC
picture-damaged = la imagen está dañada o es de un tipo que no se puede leer ({ $detail })
    .hint = ábrala en un visor de fotos y vuelva a exportarla como JPEG o PNG
picture-incomplete = la imagen está dañada: le faltan algunos píxeles, o todos
    .hint = { picture-damaged.hint }
picture-too-large = la imagen mide { $width } por { $height } píxeles y supera el límite de { $most } megapíxeles
    .hint = redúzcala; 3000 píxeles de ancho bastan para imprimir
picture-out-of-memory = no hay memoria suficiente para leer una imagen tan grande
    .hint = { picture-too-large.hint }
focus-unknown = { $text } no es un lugar de la imagen
    .hint = elija entre `centre`, `top`, `bottom`, `left` y `right`, o indique la distancia desde la izquierda y desde
        arriba, cada una de 0% a 100%, como en "40%,20%"
