folder-unreadable = não foi possível ler a pasta de modelos { $folder }: { $cause }
    .hint = informe uma pasta com cópias alteradas dos modelos ou catálogos originais
folder-without-templates = { $folder } não tem nenhum arquivo com nome de modelo ou de catálogo, como kit.xml ou en.ftl
    .hint = informe uma pasta com cópias alteradas dos modelos ou catálogos originais
template-misnamed = o arquivo { $path } não é usado; o nome dele deveria ser { $near }?
template-fault = { $cause }
    .hint = compare o seu modelo com o original
unknown-variable = { $template } não tem a variável { $variable }
    .hint = confira a grafia na página do manual sobre modelos; as páginas dos jogadores não têm soluções

markup-too-large = os modelos produzem mais de { $megabytes } MB de marcação
    .hint = peça menos desafios, ou confira se os modelos têm um laço sem fim
markup-malformed = a marcação não está bem formada: { $cause }
    .hint = feche todos os elementos, e escreva `&amp;` em vez de & e `&lt;` em vez de <
markup-too-deep = há mais de { $most } níveis de elementos aninhados
    .hint = confira se todos estão fechados
document-empty = o documento não tem nada para imprimir
    .hint = adicione um elemento `<page>` com algum conteúdo
unknown-element = `<{ $element }>` não é um elemento que possa ficar aqui
    .hint = você quis dizer `<{ $near }>`?
wrong-element = `<{ $element }>` não pode ficar aqui
    .hint = use `<{ $wanted }>`
element-not-empty = `<{ $element }>` não pode conter nada
    .hint = feche-o com `/>`
loose-text = o texto { $text } está solto em `<{ $element }>`
    .hint = ponha-o dentro de `<p>…</p>`
uneven-table = esta linha tem { $cells ->
        [one] { $cells } célula
       *[other] { $cells } células
    }, mas a primeira tem { $first }
    .hint = adicione `<p/>` para uma célula vazia
unknown-attribute = `<{ $element }>` não tem o atributo { $attribute }
    .hint = você quis dizer `{ $near }`?
no-attributes = `<{ $element }>` não tem o atributo { $attribute }
    .hint = retire-o
missing-attribute = `<{ $element }>` precisa de `{ $attribute }`
    .hint = adicione { $attribute }="…"
attribute-not-a-choice = `{ $attribute }` não pode ser { $value }
    .hint = escolha entre { $choices }
attribute-not-a-number = `{ $attribute }` não pode ser { $value }
    .hint = informe um número inteiro
attribute-not-a-board = `{ $attribute }` não é um tabuleiro
    .hint = use uma variável de tabuleiro, ou numere as peças da meta a partir de 1, como em `3,1,2/4,5,6/7,8,9`
attribute-not-moves = { $value } não é uma lista de jogadas
    .hint = use o valor `moves` de um caminho, ou escreva-as em inglês, exatamente como em `C1 up, R1 left`
attribute-too-many-moves = há mais de { $most } jogadas aqui
    .hint = escreva no máximo { $most }
uneven-exercise = este exercício não tem um tabuleiro para cada jogada
    .hint = ponha tantos tabuleiros em `boards` quantas jogadas em `moves`, ou retire um dos dois
bring-out-of-range = `bring` não é uma peça deste tabuleiro
    .hint = informe um número de 1 a { $most }
sets-out-of-range = `sets` não é um número de 1 a { $most }
    .hint = use a variável `sets`
starter-of-another-grid = este elemento { $element } parte de um tabuleiro de outra grade
    .hint = use `puzzle.starter`

unknown-word = não há nenhuma palavra chamada { $typed }
    .hint = você quis dizer `{ $name }`?
word-not-plain = a palavra `{ $name }` precisa ser texto simples
    .hint = escreva-a entre as tags, sem outra marcação
words-file-wins = { $path } é para o idioma `{ $language }`, e as suas palavras têm prioridade sobre as de
    { SETTING("language") }
