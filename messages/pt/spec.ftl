toml-invalid = isto não é TOML válido: { $cause }
    .hint = cada linha é `ajuste = "valor"`, uma `[tabela]` ou um `# comentário`
toml-rtf = isto é um arquivo de processador de texto (RTF), e não texto simples
    .hint = salve-o como texto simples; no Editor de Texto (TextEdit), converta-o pelo menu Formatar
toml-duplicate = há duas definições de { $name }
    .hint = retire uma, ou junte as duas; cada `[[puzzle]]` ou `[[week]]` precisa de colchetes duplos
toml-backslash = entre aspas duplas, a barra invertida inicia um código de escape, então um caminho do Windows é lido
    errado
    .hint = use aspas simples, como em 'C:\Users\eu\turma.csv', ou barras normais
toml-curly-quotes = as aspas curvas de um processador de texto não valem como aspas
    .hint = troque-as por aspas retas (") em um editor de texto simples
toml-no-break-space = esta linha tem um espaço não separável, como os que vêm colados de uma página da web ou de um
    processador de texto
    .hint = digite os espaços dela de novo
toml-unquoted = { $kind ->
        [board] um tabuleiro precisa estar entre aspas
        [path] um caminho de arquivo precisa estar entre aspas
       *[other] este valor precisa estar entre aspas
    }
    .hint = escreva { $corrected }
toml-value-for-table = `{ $table }` é uma tabela de ajustes, e não um valor
    .hint = escreva { $heading } em uma linha própria, com os ajustes nas linhas abaixo
toml-table-for-value = aqui é preciso um valor, e isto é uma tabela
    .hint = escreva `ajuste = valor` em uma só linha

key-set-twice = há duas definições de { $name }
    .hint = retire uma; maiúsculas e minúsculas não fazem diferença
key-unknown = { $is_at_top ->
        [yes] o ajuste { $typed } não foi reconhecido
       *[no] o ajuste { $typed } não foi reconhecido em { $table }
    }
    .hint = { $advice }
key-near = você quis dizer `{ $name }`?
key-near-table = você quis dizer a tabela { $table }?
key-goes-at-top = { $is_exact ->
        [yes] `{ $name }` fica no começo do arquivo, acima de qualquer `[tabela]`
       *[no] { key-near } Esse ajuste fica no começo do arquivo, acima de qualquer `[tabela]`
    }
key-goes-under = { $is_exact ->
        [yes] `{ $name }` fica abaixo de { $table }
       *[no] { key-near } Esse ajuste fica abaixo de { $table }
    }
key-of-entry = um item de { $table } não pode ser definido ajuste por ajuste
    .hint = escreva-o no arquivo de ajustes
key-not-of-a-week = { $name } é igual para todas as semanas, então não pode ficar em um item de { TABLE("week") }
    .hint = ponha esse ajuste acima do primeiro item de { TABLE("week") }, ou retire-o

value-is-list = aqui é preciso um só valor, e isto é uma lista
    .hint = retire os colchetes
value-out-of-range = o valor { $typed } não é aceito aqui
    .hint = informe um número inteiro de { $least } a { $most }
value-not-a-seed = { $typed } não é um número de sorteio
    .hint = informe um número inteiro de { $least } a { NUMBER($most, useGrouping: "false") }
value-not-a-choice = { $typed } não é uma das opções
    .hint = escolha entre { $choices }
value-not-a-length = { $typed } não é uma medida com unidade
    .hint = escreva assim: "50mm", "4.5 cm" ou "2in"
value-not-a-level = { $typed } não é um nível
    .hint = informe um número de jogadas de 1 a { $most }, "last-3" ou mais para embaralhar só as últimas peças, ou
        "random" para qualquer tabuleiro com solução

side-disagrees = o valor de { $key } é { $stated }, mas o tabuleiro informado tem { $size }
    .hint = não informe { $key }, pois esse valor vem do tabuleiro
target-spells-shapes = estes rótulos são impressos como palavras; para que sejam desenhados, escolha formas em
    { SETTING("labels") }
target-all-alike = todas as peças são { $label }, então nenhuma jogada mudaria nada
    .hint = use pelo menos dois rótulos diferentes
target-repeats = a meta repete { $repeats }; peças iguais são intercambiáveis
target-repeat = { $label } em { $cards } peças
starter-solved = este tabuleiro de início já está resolvido: é igual à meta
    .hint = mova algumas peças, ou não informe o início
top-row-made = a linha de cima deste tabuleiro já está pronta, e a opção em { SETTING("task") } não pede mais que isso
    .hint = mova uma peça da linha de cima, ou escolha outra opção em { SETTING("task") }
moves-cancel = estas jogadas não mudam nada, então o tabuleiro já está resolvido
    .hint = informe jogadas que não se anulem
example-too-long = o exemplo resolvido tem { $moves } jogadas
    .hint = use no máximo { $most }
example-idle-move = a jogada { $step }, { $name }, não muda nada, pois todas as peças da fileira são iguais
    .hint = escolha outras jogadas, ou não use { SETTING("example") }
own-puzzle-empty = este item de { TABLE("puzzle") } não tem tabuleiro
    .hint = adicione a ele `starter` ou `shifts`
own-puzzle-two-boards = as jogadas de `shifts` dão { $board }, que não é o tabuleiro de `starter`
    .hint = deixe só um dos dois; para informar jogadas que resolvam o início, use `solution`
own-puzzle-unsolved = o caminho de `solution` não resolve o início: ele termina em `{ $board }`
    .hint = corrija-o, ou retire `solution` para que uma solução seja encontrada
