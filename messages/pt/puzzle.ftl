grid-size-refused = uma grade tem de 2 a 10 linhas e de 2 a 10 colunas, e esta tem { $rows } e { $columns }
    .hint = escreva o tabuleiro assim: `7,1,2 / 3,5,6 / 4,8,9`, com vírgulas entre as peças e `/` entre as linhas
board-cell = linha { $row }, coluna { $column }
board-uneven = { $cards ->
        [one] a linha { $row } tem { $cards } peça, mas a linha 1 tem { $columns }
       *[other] a linha { $row } tem { $cards } peças, mas a linha 1 tem { $columns }
    }
    .hint = ponha o mesmo número de peças em cada linha, com vírgulas entre as peças e `/` entre as linhas
board-gap = a peça da { $cell } não tem rótulo
    .hint = preencha todas as casas: este jogo não tem casa vazia
board-other-size = este tabuleiro tem { $size }, mas a meta tem { $target }
    .hint = faça os tabuleiros coincidirem entre si e com { SETTING("rows") } e { SETTING("columns") }
board-label-repeated = o rótulo { $label } se repete na { $cell }, e falta { $missing }
    .hint = use cada rótulo uma vez; se houver peças iguais, informe a meta delas em { SETTING("target") }, ou escolha
        formas em { SETTING("labels") }
board-label-missing = falta o rótulo { $missing }, e { $label } não está na meta
    .hint = use uma vez cada rótulo da meta, ou informe em { SETTING("target") } um tabuleiro com estes rótulos
board-label-unknown = { $label }, na { $cell }, não está na meta
    .hint = use cada rótulo tantas vezes quantas ele aparece na meta
board-label-count = { $has ->
        [one] este tabuleiro tem { $has } peça com { $label }, mas a meta tem { $needs }
       *[other] este tabuleiro tem { $has } peças com { $label }, mas a meta tem { $needs }
    }
    .hint = { board-label-unknown.hint }
board-impossible = este tabuleiro é impossível: está a { $swaps ->
        [one] { $swaps } troca
       *[other] { $swaps } trocas
    } da meta, um número ímpar, e em uma grade de { $size } cada jogada vale um número par de trocas
    .hint = confira primeiro a cópia: duas peças podem ter trocado de lugar, ou um 6 pode ter sido lido como 9; se o
        tabuleiro for seu, troque as peças { $one } e { $other } para que ele tenha solução
game-id-tiles = { $tiles ->
        [one] este ID de jogo é para { $size }, mas tem { $tiles } peça
       *[other] este ID de jogo é para { $size }, mas tem { $tiles } peças
    }
    .hint = copie o ID inteiro do Sixteen (Game e depois Specific); nele, as colunas vêm primeiro
game-id-is-seed = isto é um número de sorteio (random seed) do Sixteen, que só o Sixteen transforma em tabuleiro
    .hint = em vez dele, copie o ID de jogo (Game e depois Specific), que é parecido com `4x3:1,8,10,…`

shape-ambiguous = { $typed } combina com { $shapes }
    .hint = { $is_target ->
            [yes] digite mais letras do nome da forma; { shapes-or-labels }
           *[no] digite mais letras do nome da forma
        }
shape-unknown = { $typed } não é uma das formas
    .hint = { $is_target ->
            [yes] as formas são { $shapes }; { shapes-or-labels }
           *[no] as formas são { $shapes }
        }
shapes-or-labels = para imprimir os rótulos como foram digitados, não escolha formas em { SETTING("labels") }

move-list-too-long = há mais de { $most } jogadas aqui
    .hint = escreva no máximo { $most }
move-off-grid = { $axis ->
        [row] `{ $name }` não é uma jogada em uma grade de { $size }: não há linha { $line }
       *[column] `{ $name }` não é uma jogada em uma grade de { $size }: não há coluna { $line }
    }
    .hint = { $axis ->
            [row] as linhas vão de { $first } a { $last }
           *[column] as colunas vão de { $first } a { $last }
        }
move-no-such-line = { $typed } não é uma linha nem uma coluna da grade
    .hint = as linhas e as colunas são contadas a partir de 1
move-wrong-axis = { $typed } não é uma jogada: as linhas vão para a esquerda ou a direita, e as colunas, para cima ou
    para baixo
    .hint = escreva `{ $one }` ou `{ $other }`
move-other-notation = { $typed } está em outra notação do Loopover, que conta as linhas e as colunas a partir de 0
    .hint = escreva cada jogada com uma fileira e uma direção, contando a partir de 1, como `{ $one }` ou `{ $other }`
move-no-direction = { $typed } não tem uma direção que possa ser lida
    .hint = escreva `{ $one }` ou `{ $other }`; o nome de uma fileira, sozinho, tem significados diferentes em outras
        notações do Loopover
move-unreadable = { $typed } não é uma jogada
    .hint = uma jogada é uma linha ou coluna e uma direção, como `{ $one }` ou `{ $other }`; se uma jogada se repetir,
        escreva-a todas as vezes

distance-too-far = { $has_repeats ->
        [yes] nenhum tabuleiro de { $size } com estas peças precisa de { $distance } jogadas: os mais difíceis precisam
            de { $farthest }
       *[no] nenhum tabuleiro de { $size } precisa de { $distance } jogadas: os mais difíceis precisam de { $farthest }
    }
    .hint = { distance-too-rare.hint }
distance-too-rare = os tabuleiros de { $size } que precisam de { $distance } jogadas são raros demais para serem
    encontrados
    .hint = o maior valor de { SETTING("scramble.moves") } que funciona nesta grade é { $dealable }
