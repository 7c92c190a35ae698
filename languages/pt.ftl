### Portuguese, in Brazilian usage, model-translated from en.ftl, whose comments explain the file.
### No Portuguese speaker has read it; have one do so before classroom use.

## Moves

row = L
column = C
left = esquerda
right = direita
up = cima
down = baixo

typed-row = linha, fila
typed-column = coluna
typed-left = para a esquerda, para esquerda, à esquerda, a esquerda, pra esquerda, esq, e
typed-right = para a direita, para direita, à direita, a direita, pra direita, dir, d
typed-up = para cima, pra cima, acima, sobe, c
typed-down = para baixo, pra baixo, abaixo, desce, b
typed-between = e, depois, jogada, movimento, passo

## Words on many pages

title = Linhas e colunas que giram
starter = Início
target = Meta
start = Início
name = Nome
date = Data
puzzle-number = Desafio { $number }
number-short = N.º { $number }

## The move log

log-number = N.º
log-move = Sua jogada
log-move-short = Jogada
log-moves = Suas jogadas
log-board = Tabuleiro após a jogada
log-start = { starter }
log-checked-by = Conferido por

## The rules of the kit

rules = Regras
rules-aim = <b>Deixe o início igual à meta.</b> Para isso, deslize linhas e colunas inteiras.
    Jogue sozinho ou em um grupo de até quatro.
rules-move-heading = Como mover
rules-move = Deslize uma linha inteira uma casa para a esquerda ou a direita. Ou deslize uma coluna inteira uma casa para
    cima ou para baixo. <b>A peça que sai por uma ponta entra pela outra.</b>
rules-not-allowed = Não vale trocar duas peças de lugar, nem virar uma linha ou coluna ao contrário. Só pegue uma peça
    para levá-la até a outra ponta.
rules-names = <b>{ row }</b> é linha, e { row }1 é a de cima. <b>{ column }</b> é coluna, e { column }1 é a da esquerda.
rules-example-heading = Um exemplo
rules-example-row = <b>{ $move }:</b> a linha cinza desliza e a peça <b>{ $card }</b> vai para a outra ponta.
rules-example-column = <b>{ $move }:</b> a coluna cinza desliza e a peça <b>{ $card }</b> vai para a outra ponta.
rules-example-end = Chegou à meta!
rules-play-heading = Como jogar
rules-set-up = <b>Prepare.</b> Arrume as peças como no início. Deixe a meta onde todos possam ver.
rules-record = <b>Jogue e anote.</b> Faça uma jogada. { $log ->
       *[table] Anote-a na sua folha, e escreva onde estão agora todas as peças.
        [grids] Na sua folha, circule a linha ou coluna e a seta. Escreva onde estão agora todas as peças.
        [moves] Anote-a na sua folha.
        [none] Anote-a em um papel, e escreva onde estão agora todas as peças.
    } Continue a partir daí.
rules-turns = <b>Um de cada vez.</b> Um joga e outro anota. Depois, troquem. Não é uma corrida!
rules-check = <b>Confira.</b> Chegou à meta? Arrume o início de novo e refaça as jogadas que anotou. Deu certo?
rules-stop = <b>Pare</b> quando der certo, ou depois de { $count ->
        [15] quinze jogadas.
        [one] { $count } jogada.
       *[other] { $count } jogadas.
    }

## The other pages of the kit

mat = Tapete
mat-help = Ponha as peças nas casas. Deslize uma linha ou coluna inteira uma casa, para onde uma seta aponta.
    <b>A peça que sai dá a volta até a outra ponta.</b>
mat-example = Por exemplo
edge-labels = Etiquetas
edge-labels-help = Recorte-as. Ponha uma em cada ponta de cada linha e coluna, com a seta para fora.
    A peça que sai dá a volta até a outra ponta.
target-help = As peças devem ficar assim. Deixe esta folha à vista de todos.
cards = Peças
cards-help = Recorte no tracejado. Peça ajuda se precisar. O tracinho de cada peça fica embaixo.
ruler = Mede 50 mm se impresso em 100%
kit-starter = Primeiro desafio
kit-practice = Desafio de treino { $number }
kit-players = Jogadores
kit-puzzle-help = Arrume as peças como no início. { $log ->
       *[table] Anote cada jogada e como as peças ficaram.
        [grids] Em cada jogada, circule uma linha ou coluna e uma seta. Escreva como as peças ficaram.
        [moves] Anote cada jogada que fizer.
        [none] Depois deslize linhas e colunas até chegar à meta.
    }

## Worksheets

sheet-aim = <b>Deixe o início igual à meta.</b> Deslize uma linha ({ row }) ou coluna ({ column }) inteira uma casa.
    A peça que sai por uma ponta entra pela outra.
sheet-help = { $log ->
       *[table] Anote cada jogada (<b>{ $move }</b>) e como as peças ficaram.
        [grids] Em cada jogada, circule uma linha ou coluna e uma seta. Escreva como as peças ficaram.
        [moves] Anote cada jogada assim: <b>{ $move }</b>.
        [none] { "" }
    } Você tem até { $count ->
        [one] { $count } jogada.
       *[other] { $count } jogadas.
    } Para conferir, refaça tudo desde o início.
sheet-example = Exemplo

## Slips

slips = Desafios
slips-cut = Recorte nas linhas tracejadas.
slips-help = Deslize linhas ({ row }) e colunas ({ column }) uma casa até chegar à meta. A peça que sai entra pela outra
    ponta. Anote assim: <b>{ $move }</b>.
slips-help-short = Deslize linhas e colunas. Anote: <b>{ $move }</b>.

## The lesson

lesson = Lição: o ciclo em L
lesson-heading = O ciclo em L
lesson-edges-heading = As bordas opostas se tocam
lesson-wallpaper = Imagine o tabuleiro repetido em todas as direções, como um papel de parede. Você só vê a parte que
    está na janela.
lesson-neighbours = Em cada jogada, uma peça sai da janela e sua cópia entra pelo outro lado. Por isso
    <b>{ $corner }</b> e <b>{ $across }</b> são vizinhas, assim como <b>{ $corner }</b> e <b>{ $below }</b>.
lesson-cycle-heading = Quatro jogadas que só mudam três peças
lesson-cycle-how = Deslize uma coluna, deslize uma linha, volte a coluna e volte a linha.
lesson-cycle-result = Todas voltam ao lugar, menos as três destacadas. Elas formam um L e giraram:
    <b>{ $first }</b> ficou no lugar de <b>{ $second }</b>, <b>{ $second }</b> no de <b>{ $third }</b> e
    <b>{ $third }</b> no de <b>{ $first }</b>.
    Isso é um <b>ciclo em L</b>. Funciona em qualquer tabuleiro, onde uma linha cruzar uma coluna.
lesson-stretched-heading = Um L esticado
lesson-stretched-how = Deslize a linha ou a coluna duas vezes e volte duas vezes. Esse braço do L vai uma casa mais longe
    e gira <b>{ $first }</b>, <b>{ $second }</b> e <b>{ $third }</b>.
lesson-stretched-result = De novo só três peças mudam de lugar. Escolhendo o canto e o comprimento de cada braço, você
    pode girar quaisquer três peças que formem um L.
lesson-parity-heading = Todo tabuleiro tem solução?
lesson-parity-swaps = Qualquer tabuleiro poderia ser arrumado trocando duas peças de cada vez. Faça como fizer, o número
    de trocas que um tabuleiro pede é sempre par ou sempre ímpar. Um ciclo em L vale duas trocas, e os ciclos em L
    bastam para resolver todo tabuleiro par.
lesson-parity-lines = Deslizar quatro peças vale três trocas, e toda linha ou coluna de comprimento par vale um número
    ímpar. Assim, uma jogada dessas torna par um tabuleiro ímpar, e os ciclos em L o terminam.
    <b>Se um lado é par, toda arrumação tem solução.</b>
lesson-even-grid = Este tabuleiro tem um lado par. O último exercício pergunta o que acontece quando nenhum é par.
lesson-odd-grid = Neste tabuleiro os dois lados são ímpares. O último exercício pergunta o que isso muda.

## The lesson's exercises

exercises = Lição: exercícios
exercises-heading = Exercícios
exercise-moves = Jogadas
exercise-opposite-heading = O giro contrário
exercise-opposite = Comece pela meta. Ache quatro jogadas que girem as mesmas três peças ao contrário e deem este
    tabuleiro.
exercise-three-heading = Três peças dadas
exercise-three = Comece pela meta. Leve <b>{ $first }</b> ao lugar de <b>{ $second }</b>, <b>{ $second }</b> ao de
    <b>{ $third }</b> e <b>{ $third }</b> ao de <b>{ $first }</b>, com as outras de volta ao lugar.
exercise-swap-heading = Troque duas peças e mais nada
exercise-swap = No tabuleiro (a), só <b>{ $first }</b> e <b>{ $second }</b> trocaram de lugar.
    Resolva por etapas. Um ciclo em L leva a (b), e outro a (c). Daí, deslize a linha ou coluna par que contém as
    duas { $length ->
        [2] peças.
       *[other] peças e termine com ciclos em L.
    }
exercise-stage = { $stage ->
       *[1] De (a) para (b)
        [2] De (b) para (c)
        [3] De (c) para a meta
    }
exercise-impossible-heading = Qual destes tabuleiros é impossível?
exercise-impossible-grid = Eles têm três linhas e três colunas, e a meta são os números de 1 a 9 em ordem.
exercise-impossible = Dois têm solução. Conte as trocas que arrumariam cada um e pense no que uma jogada faz.
exercise-why = Qual, e por quê?

## The host's key

key = Gabarito
key-title = Gabarito: { $title }
key-footer = Gabarito, uso reservado
key-private = Reservado: não mostre aos jogadores.
key-seed = Sorteio
key-grid = { $rows } linhas por { $columns } colunas
key-help = Vale qualquer caminho que, refeito, chegue à meta; muitos desafios têm vários igualmente curtos.
    Se a marca de uma folha não for a daqui, ela é de outro sorteio.
key-number = N.º
key-first = Primeiro
key-mark = Marca
key-group = Grupo
key-moves = Jogadas
key-solution = Solução
key-solutions = Soluções
key-pictures = Cada tabuleiro aparece após a jogada escrita abaixo dele, com a peça que deu a volta circulada.
key-mixing-heading = Não são soluções: como cada início foi embaralhado
key-made-by = Feito a partir da meta com
key-own-route = O seu caminho é mais longo, com { $count } jogadas: { $moves }
key-shortest = Solução mais curta, { $count } { $count ->
        [one] jogada
       *[other] jogadas
    }: <b>{ $moves }</b>
key-solved = Resolvido em { $count } { $count ->
        [one] jogada
       *[other] jogadas
    }: <b>{ $moves }</b>

## The notes for the host

notes-heading = Notas para quem orienta
notes-players = De uma a quatro pessoas jogam juntas por 15 a 25 minutos, com as { $cards } peças, a grade e um registro
    de jogadas. A rapidez não conta.
notes-print = Imprima em 100% (tamanho real); as peças se recortam com a ajuda necessária. Os tabuleiros e as peças também
    podem ser copiados à mão em papel de rascunho.
notes-easier = Fica mais fácil com peças grandes, anotando cada tabuleiro em { $rows ->
        [3] três
       *[other] { $rows }
    } linhas ou com um adulto para escrever.
notes-moves = Cada jogada parte do tabuleiro que a anterior deixou. A ordem das peças nunca se inverte, e duas peças nunca
    trocam de lugar sozinhas: só se levanta uma para fazer uma jogada inteira. Não valem as regras dos jogos com casa
    vazia ou com viradas.
notes-practice = Um desafio é a meta após alguns deslizamentos, que ficam em segredo. Para resolvê-lo, basta
    desfazê-los na ordem e no sentido inversos.
notes-example = O exemplo resolvido leva { $count } { $count ->
        [one] jogada
       *[other] jogadas
    }. Isso não vale para todos os desafios.
notes-look-for = Observe três coisas: dizer uma jogada válida, anotar o novo tabuleiro e explicar a conferência.
notes-ability = Uma sessão não mede a capacidade, e este gabarito é só um modelo de resposta.

## The answers to the exercises

answers = Respostas dos exercícios
answer-opposite = Comece pela linha em vez da coluna: <b>{ $moves }</b>.
answer-three = Use a linha e a coluna que se cruzam no canto do L: <b>{ $moves }</b>.
answer-stage = { exercise-stage }: <b>{ $moves }</b>.
answer-parity = Se os dois lados são ímpares, cada jogada desliza um número ímpar de peças e vale um número par de
    trocas. A meta pede zero, que é par, e nenhuma série de jogadas muda par em ímpar. Logo, um tabuleiro que pede um
    número ímpar de trocas não tem solução. É a metade de todas as arrumações.
answer-swap = { $first } com { $second }
answer-solvable = <b>{ $board } tem solução.</b> Pede { $count } trocas de duas peças: { $swaps }.
    É par, e <b>{ $moves }</b> o resolve.
answer-impossible = <b>{ $board } é impossível.</b> Pede { $count } trocas de duas peças: { $swaps }. É ímpar.

## Hint slips

hints = Dicas
hints-help = Recorte nas linhas tracejadas. Dê uma dica de cada vez: cada uma revela um pouco mais.
hint-heading = Dica { $hint }, { $number ->
        [0] primeiro desafio
       *[other] desafio { $number }
    }
hint-row = Comece por uma <b>linha</b>.
hint-column = Comece por uma <b>coluna</b>.
hint-line = Deslize primeiro <b>{ $line }</b>.
hint-move = A primeira jogada é <b>{ $move }</b>.
hint-board = Após a primeira jogada:

## What a screen reader says for each picture

spoken-board = Tabuleiro
spoken-row = Linha { $number }
spoken-after = Após { $move }
spoken-marked = Fora do lugar: { $cards }
spoken-repeated = O tabuleiro se repete em todas as direções
spoken-cards = Peças para recortar: { $cards }
spoken-mat = Uma grade vazia de { $rows } linhas e { $columns } colunas, com uma seta para cada jogada: { $moves }
spoken-edge-labels = Etiquetas para recortar, cada uma com sua seta: { $moves }
spoken-ruler = Uma régua de 50 milímetros
spoken-log-table = Um registro em branco, numerado até { $count }, com espaço para cada jogada e o tabuleiro resultante
spoken-log-moves = Um registro em branco, numerado até { $count }, com espaço para cada jogada
spoken-log-grids = Passos em branco, numerados até { $count }, cada um com uma jogada para circular e um tabuleiro para
    preencher
