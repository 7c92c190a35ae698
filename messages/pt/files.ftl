font-without-outlines = { $path } não é uma fonte que possa ser incluída em um PDF
    .hint = use uma fonte TrueType ou OpenType com contornos: .ttf, .otf ou .ttc
font-restricted = a licença de { $path } proíbe incluir parte da fonte em um PDF
    .hint = use uma fonte que permita isso, como as da família Noto
font-last-resort = { $path } é uma fonte de último recurso, que tem quadrados no lugar das letras
    .hint = use uma fonte para esse sistema de escrita
font-damaged = a fonte { $font } está danificada
    .hint = use outra fonte
font-not-embeddable = a fonte { $font } está danificada, ou não pode ser incluída em um PDF
    .hint = { font-damaged.hint }
font-cannot-shape = a fonte { $font } não consegue compor `{ $text }`: { $detail }
    .hint = { font-damaged.hint }
missing-glyph = nenhuma fonte consegue imprimir o caractere `{ $character }` (U+{ $code })
    .hint = adicione em { SETTING("print.fonts") } uma fonte que o tenha, ou retire o caractere

picture-unknown-format = isto não é uma imagem JPEG, PNG ou WebP
    .hint = abra-a em um visualizador de fotos e exporte-a como JPEG ou PNG; não basta renomear um arquivo HEIC
picture-damaged = a imagem está danificada ou é de um tipo que não pode ser lido ({ $detail })
    .hint = abra-a em um visualizador de fotos e exporte-a de novo como JPEG ou PNG
picture-incomplete = a imagem está danificada: faltam alguns pixels, ou todos
    .hint = { picture-damaged.hint }
picture-too-large = a imagem tem { $width } por { $height } pixels, acima do limite de { $most } megapixels
    .hint = reduza-a; 3.000 pixels de largura bastam para imprimir
picture-out-of-memory = não há memória suficiente para ler uma imagem tão grande
    .hint = { picture-too-large.hint }
focus-unknown = { $text } não é um lugar da imagem
    .hint = escolha entre `centre`, `top`, `bottom`, `left` e `right`, ou informe a distância a partir da esquerda e a
        partir de cima, cada uma de 0% a 100%, como em "40%,20%"
