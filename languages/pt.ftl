### Portuguese, in Brazilian usage, model-translated from en.ftl, whose comments explain the file.
### No Portuguese speaker has read it; have one do so before classroom use.

## Moves

row = L
column = C
left = esquerda
right = direita
up = cima
down = baixo
comma = ,

typed-row = linha, fila
typed-column = coluna
typed-left = para a esquerda, para esquerda, à esquerda, a esquerda, pra esquerda, esq, e
typed-right = para a direita, para direita, à direita, a direita, pra direita, dir, d
typed-up = para cima, pra cima, acima, sobe, c
typed-down = para baixo, pra baixo, abaixo, desce, b
typed-between = e, depois, jogada, movimento, passo

shape-circle = círculo
shape-star = estrela
shape-triangle = triângulo
shape-heart = coração
shape-diamond = losango
shape-moon = lua
shape-flower = flor
shape-umbrella = guarda-chuva
shape-boat = barco
shape-plus = cruz

## Words on many pages

title = Linhas e colunas que giram
starter = Início
target = Meta
start = Início
name = Nome
date = Data
puzzle-number = Desafio { $number }
number-short = N.º { $number }
sheet-number = Folha { $number }
week = Semana { $number }
goal = Você consegue em { $count } { $count ->
        [one] jogada?
       *[other] jogadas?
    }
goal-fewest = Com menos não dá.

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
rules-matching = Peças iguais valem umas pelas outras.
rules-move-heading = Como mover
rules-move = Deslize uma linha inteira uma casa para a esquerda ou a direita. Ou deslize uma coluna inteira uma casa para
    cima ou para baixo. <b>A peça que sai por uma ponta entra pela outra.</b>
rules-not-allowed = Não vale trocar duas peças de lugar, nem virar uma linha ou coluna ao contrário. Só pegue uma peça
    para levá-la até a outra ponta.
rules-names = <b>{ row }</b> é linha, e { row }1 é a de cima. <b>{ column }</b> é coluna, e { column }1 é a da esquerda.
rules-example-heading = Um exemplo
rules-example-row = <b>{ $move }:</b> a linha cinza desliza e a peça <b>{ $card }</b> vai para a outra ponta.
rules-example-column = <b>{ $move }:</b> a coluna cinza desliza e a peça <b>{ $card }</b> vai para a outra ponta.
rules-example-shape = <b>{ $move }:</b> as peças cinza deslizam, e a emoldurada (<b>{ $card }</b>) vai para a outra
    ponta.
rules-example-end = Chegou à meta!
rules-play-heading = Como jogar
rules-set-up = <b>Prepare.</b> Arrume as peças como no início. Deixe a meta onde todos possam ver.
rules-record = { $log ->
        [none] <b>Jogue.</b> Faça uma jogada e diga-a em voz alta. Continue a partir daí.
       *[other] <b>Jogue e anote.</b> Faça uma jogada. { $log ->
               *[table] Anote-a na sua folha, e escreva onde estão agora todas as peças.
                [grids] Na sua folha, circule a linha ou coluna e a seta. Escreva onde estão agora todas as peças.
                [moves] Anote-a na sua folha.
            } Continue a partir daí.
    }
rules-turns = <b>Um de cada vez.</b> Um joga e outro anota. Depois, troquem. Não é uma corrida!
rules-check = <b>Confira.</b> Chegou à meta? Arrume o início de novo e refaça as jogadas que anotou. Deu certo?
rules-stop = <b>Pare</b> quando der certo, ou depois de { $count ->
        [15] quinze jogadas.
        [one] { $count } jogada.
       *[other] { $count } jogadas.
    }

## The same steps where there is no log, and nothing is written

rules-turns-no-log = <b>Um de cada vez.</b> Um joga e outro observa. Depois, troquem. Não é uma corrida!
rules-check-no-log = <b>Confira.</b> Cada peça está no mesmo lugar que na meta?
rules-stop-no-log = <b>Pare</b> quando estiver. Se travar, arrume o início de novo.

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
cards-lesson = Guarde estas peças para a lição: { $cards }.
cards-sets = As peças com a mesma letrinha ficam juntas.
ruler = Mede 50 mm se impresso em 100%
kit-starter = Primeiro desafio
kit-warm-up = Treino
kit-warm-up-help = <b>Este é o exemplo das regras.</b> Refaça as jogadas dele.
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
        [none] Use quantas jogadas precisar. Se travar, comece de novo.
       *[other] { $log ->
               *[table] Anote cada jogada (<b>{ $move }</b>) e como as peças ficaram.
                [grids] Em cada jogada, circule uma linha ou coluna e uma seta. Escreva como as peças ficaram.
                [moves] Anote cada jogada assim: <b>{ $move }</b>.
            } Você tem até { $count ->
                [one] { $count } jogada.
               *[other] { $count } jogadas.
            } Para conferir, refaça tudo desde o início.
    }
sheet-example = Exemplo

## Slips

slips = Desafios
slips-cut = Recorte nas linhas tracejadas.
slips-stack = Corte a pilha toda de uma vez. Ponha cada montinho sobre o seguinte.
slips-help = Deslize linhas ({ row }) e colunas ({ column }) uma casa até chegar à meta. A peça que sai entra pela outra
    ponta. Anote assim: <b>{ $move }</b>.
slips-help-no-log = Deslize linhas ({ row }) e colunas ({ column }) uma casa até chegar à meta. A peça que sai entra
    pela outra ponta.
slips-help-short = Deslize linhas e colunas. Anote: <b>{ $move }</b>.

## Ladders: several puzzles on one sheet

ladder-aim = <b>Deixe cada tabuleiro igual à meta.</b> Deslize uma linha ({ row }) ou coluna ({ column }) uma casa. A
    peça que sai entra pela outra ponta.
ladder-help = Comece pelo primeiro. { $log ->
       *[table] Anote assim: <b>{ $move }</b>.
        [grids] Circule cada jogada e escreva como as peças ficaram.
        [none] { "" }
    }

## The booklet

booklet-title = Meus desafios de deslizar
booklet-tagline = Consegue pôr cada peça no lugar?
booklet-owner = Este livro pertence a
booklet-contents = { $count } { $count ->
        [one] desafio, com a resposta no final
       *[other] desafios, com as respostas no final
    }
booklet-aim = <b>Deixe cada início igual à meta.</b>
booklet-cards = Copie a meta em { $count } papeizinhos, que serão as suas peças.
booklet-cut-cards = Recorte as peças deste livro e arrume-as como no início.
booklet-goals = Anote as jogadas assim: <b>{ $move }</b>. Cada desafio diz quantas bastam, mas um caminho mais longo
    também vale.
booklet-goals-no-log = Cada desafio diz quantas jogadas bastam, mas um caminho mais longo também vale.
booklet-spare = Para fazer testes
booklet-hints = { $hint ->
       *[1] Primeiras dicas
        [2] Segundas dicas
    }
booklet-hints-help = { $hint ->
       *[1] Travou? Leia só a frase com o número do seu desafio.
        [2] Ainda não deu? Estas dicas revelam a primeira jogada.
    }
booklet-answers = Respostas
booklet-answers-help = Qualquer outro caminho até a meta também vale.

## Slides

slides-aim = Deslize linhas e colunas até as peças ficarem assim.
slides-rule = Deslize uma linha ({ row }) ou coluna ({ column }) inteira uma casa. <b>A peça que sai entra pela outra
    ponta.</b>
slides-before = Antes
slides-after = Depois
slides-move = Jogada { $number }: { $move }
slides-shorter = um caminho mais curto
slides-solved = Chegou à meta!

simple-title = Deslize as peças
simple-rule = Deslize. Sai por um lado e entra pelo outro.
simple-aim = Deixe igual ao pequeno.

## Tasks

task-aim = { $task ->
       *[follow] <b>Siga as jogadas.</b> Comece pelo início. Faça cada jogada e preencha o tabuleiro abaixo dela.
        [name] <b>Escreva as jogadas.</b> Uma jogada leva de cada tabuleiro ao próximo. Anote-a acima do novo, assim:
            <b>{ $move }</b>.
        [slip] <b>Ache o erro.</b> Confira cada jogada desde o início. Um tabuleiro não combina com a sua jogada.
            Circule-o.
        [top-row] <b>Deixe a linha de cima igual à da meta.</b> As outras peças não importam.
    }
task-short = { $task ->
       *[follow] Preencha os tabuleiros.
        [name] Escreva as jogadas.
        [slip] Ache o erro.
        [top-row] Monte a linha de cima.
    }
task-rule = Uma jogada desliza uma linha ({ row }) ou coluna ({ column }) inteira uma casa. A peça que sai entra pela
    outra ponta.
task-slip-cause = O que deu errado?

## How to solve it

method = Como resolver
method-aim = <b>Leve uma peça de cada vez ao seu lugar,</b> em ordem: { $order } etc. O <b>lugar</b> dela é onde ela
    fica na meta. Assim que estiver lá, passe à próxima.
method-matching = Se houver peças iguais, use uma que não esteja pronta.
method-marks = Nos desenhos, a peça da vez tem contorno. As prontas são cinza, com um visto se estão no lugar.
method-stage = { $stage ->
       *[top] Monte a linha de cima
        [middle] { $middle ->
            [1] Monte a linha do meio
           *[other] Monte cada linha do meio
        }
        [bottom] Monte a linha de baixo
    }
method-along = { $named ->
        [yes] Se for a peça { $first }, só deslize a linha até o lugar.
       *[no] Se o lugar dela abre a linha, só deslize a linha até lá.
    }
method-rule = { $rule ->
       *[top-out] <b>Em cima, mas fora do lugar?</b> { method-along } Se for outra, desça a coluna dela.
        [top] <b>Está mais embaixo?</b> Deslize a <b>linha</b> até a peça ficar abaixo do lugar dela. Leve-a ao lugar
            com essa <b>coluna</b>.
        [middle-out] <b>Na linha certa, mas fora do lugar?</b> { method-along } Se for outra: desça a coluna dela,
            deslize a nova linha dela para a direita e suba essa coluna.
        [middle-aside] <b>Está abaixo do lugar dela?</b> Afaste-a: deslize a linha dela para a direita.
        [middle] <b>Abaixo, de lado? Desça</b> a coluna do lugar{ $middle ->
            [1] { " " }uma vez.
           *[other] , até o lugar ficar na altura da peça.
        } Com a linha, <b>leve</b> a peça até ela. <b>Suba</b> a coluna.
        [bottom] Deslize a linha até a peça { $first } chegar ao lugar.
        [bottom-others] <b>Para cada peça seguinte, menos as duas últimas:</b> veja a intrusa que ocupa o lugar dela.
            Desça a coluna da própria peça, e use sempre essa coluna. Deslize a linha até a intrusa entrar na coluna.
            Suba a coluna. Deslize a linha até entrar outra peça que ainda falta. Desça a coluna. Deslize a linha até a
            peça { $first } chegar ao lugar. Suba a coluna.
        [last-two] <b>As duas últimas peças estão trocadas?</b> Copie estas jogadas.
    }
method-first = Se a primeira peça de uma linha já estiver nessa linha, só deslize a linha.
method-bring = Leve a peça { $card } ao lugar
method-reason = { $reason ->
       *[along] Nada está pronto nesta linha, então <b>é só deslizá-la</b> para levar a peça { $card } ao lugar.
        [drop] Deslizar a linha de cima moveria as peças prontas. Primeiro <b>tire a peça { $card } de lá</b>.
        [across] <b>Deslize a linha</b> para levar a peça { $card } à coluna do lugar dela.
        [lift] <b>Deslize essa coluna</b> para levar a peça { $card } ao lugar. Nela não há peça pronta.
        [out-down] Deslizar a linha dela moveria as peças prontas. Primeiro <b>tire a peça { $card } de lá</b>.
        [out-aside] <b>Afaste a peça { $card },</b> para a coluna voltar sem ela.
        [out-up] <b>Suba a coluna de volta.</b> As peças prontas voltam ao lugar, e a peça { $card } fica de fora.
        [aside] Nesta coluna, a peça { $card } andaria junto com o lugar dela. Por isso, primeiro ela <b>se afasta</b>.
        [open] <b>Desça a coluna do lugar dela.</b> O lugar desce para buscar a peça { $card }.
        [enter] <b>Deslize a peça { $card } até a coluna.</b> Nesta linha não há peça pronta.
        [close] <b>Suba a coluna de volta.</b> A peça { $card } chega ao lugar, e as peças prontas voltam.
        [place] <b>Tire a peça { $card } da linha</b> e ponha-a de volta ao lado das peças prontas.
        [mend] Isso bagunçou a coluna. <b>Conserte-a</b> com uma peça que não esteja pronta, e volte a linha.
        [swap] <b>Estas jogadas juntas</b> trocam as duas últimas peças, e trazem todas as outras de volta.
    }

## The lesson's questions

lesson = Lição: o ciclo em L
lesson-heading = Mover só algumas peças
lesson-opening-heading = Troque duas peças
lesson-opening = Arrume nove peças em ordem, em três linhas de três. Deslize linhas e colunas inteiras e tente formar
    este tabuleiro. Só <b>{ $first }</b> e <b>{ $second }</b> trocaram de lugar.
lesson-opening-ask = Desenhe as suas melhores tentativas. Chegou perto? Acha que dá para fazer?
lesson-edges-heading = As bordas opostas se tocam
lesson-wallpaper = Imagine o tabuleiro repetido em todas as direções, como um papel de parede. Você só vê a parte que
    está na janela.
lesson-target = Daqui em diante, essa é a sua <b>meta</b>.
lesson-edges-ask = Que peças tocam <b>{ $corner }</b>? Qual fica mais longe? A quantas linhas e colunas ela está?
lesson-cycle-heading = Três peças e mais nenhuma
lesson-cycle-ask = Comece pela meta. Ache quatro jogadas que deem este tabuleiro, em que só as três peças destacadas
    mudaram. Dica: o que você desliza pode voltar depois.
exercise-moves = Jogadas
exercise-opposite-heading = O giro contrário
exercise-opposite = As três peças giraram no sentido horário ou no anti-horário? Comece de novo pela meta. Ache quatro
    jogadas que as girem ao contrário e deem este tabuleiro.
exercise-three-heading = Em outro lugar do tabuleiro
exercise-three = Comece pela meta. Leve <b>{ $first }</b> ao lugar de <b>{ $second }</b>, <b>{ $second }</b> ao de
    <b>{ $third }</b> e <b>{ $third }</b> ao de <b>{ $first }</b>, com as outras de volta ao lugar.
lesson-stretched-heading = Um L esticado
lesson-stretched-ask = Estas três peças formam um L com um braço mais longo. Você consegue formar também este tabuleiro
    a partir da meta?
lesson-recipe-ask = Jogadas que giram três peças assim se chamam <b>ciclo em L</b>. Escreva uma receita que funcione em
    qualquer lugar de qualquer tabuleiro.
exercise-swap-heading = Troque duas peças e mais nada
exercise-swap-grid = Agora pegue doze peças, em três linhas de quatro. A meta são os números de 1 a 12 em ordem.
exercise-swap = No tabuleiro (a), só <b>{ $first }</b> e <b>{ $second }</b> trocaram de lugar.
    Resolva por etapas. Um ciclo em L leva a (b), e outro a (c). Daí, deslize a linha ou coluna de { $length } que
    contém as duas { $length ->
        [2] peças.
       *[other] peças e termine com ciclos em L.
    }
exercise-stage = { $stage ->
       *[1] De (a) para (b)
        [2] De (b) para (c)
        [3] De (c) para a meta
    }
exercise-swap-any = Você conseguiria trocar duas peças quaisquer neste tabuleiro? Como?
exercise-impossible-heading = Contar trocas
exercise-count = Suponha que você pudesse pegar duas peças e trocá-las. Quantas trocas fariam o mesmo que deslizar três
    peças? E quatro? E um ciclo em L? Tente de vários jeitos. O que você percebe?
exercise-impossible-grid = Estes tabuleiros têm três linhas e três colunas, e a meta são os números de 1 a 9 em ordem.
exercise-impossible = Conte as trocas que arrumariam cada tabuleiro. Um deles nunca se resolve com jogadas. Qual, e por
    quê?
exercise-return = Volte à questão 1. Dá para fazer? O que era diferente na questão 6?

## The lesson's last page

lesson-summary-heading = O que descobrimos
lesson-neighbours = Em cada jogada, uma peça sai da janela e sua cópia entra pelo outro lado. Por isso
    <b>{ $corner }</b> e <b>{ $across }</b> são vizinhas, assim como <b>{ $corner }</b> e <b>{ $below }</b>.
lesson-reach = Duas peças nunca ficam a mais de { $rows } { $rows ->
        [one] linha
       *[other] linhas
    } e { $columns } { $columns ->
        [one] coluna
       *[other] colunas
    } de distância.
lesson-recipe-heading = O ciclo em L
lesson-recipe = A receita funciona em qualquer tabuleiro: <b>deslize uma fileira, deslize outra que a cruze, volte a
    primeira e volte a segunda.</b>
lesson-cycle-result = Todas voltam ao lugar, menos <b>{ $first }</b>, <b>{ $second }</b> e <b>{ $third }</b>. Elas
    formam um L e giraram no sentido anti-horário. Se você começar pela outra fileira, giram no sentido horário.
lesson-stretched-how = Deslize uma fileira duas vezes e volte duas vezes, e esse braço do L estica. Assim você gira
    três peças quaisquer que formem um L, por mais longos que sejam os braços.
lesson-parity-heading = Todo tabuleiro tem solução?
lesson-parity-swaps = Qualquer tabuleiro poderia ser arrumado trocando duas peças de cada vez. Faça como fizer, o número
    de trocas que um tabuleiro pede é sempre par ou sempre ímpar. Um ciclo em L vale duas trocas, e os ciclos em L
    bastam para resolver todo tabuleiro par.
lesson-parity-odd-grid = Deslizar três peças vale duas trocas, então nunca torna par um tabuleiro ímpar. <b>Metade dos
    tabuleiros de 3 por 3 não tem solução</b>, entre eles o que só tem duas peças trocadas.
lesson-parity-even-grid = Deslizar quatro peças vale três trocas. Uma jogada dessas torna par um tabuleiro ímpar, e os
    ciclos em L o terminam. <b>Todo tabuleiro de 3 por 4 tem solução</b>, assim como qualquer um com um lado par.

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
key-sheet = Folha
key-mark = Marca
key-group = Grupo
key-moves = Jogadas
key-solution = Solução
key-or = ou
key-one-of = (um de { $count })
key-solutions = Soluções
key-pictures = Cada tabuleiro aparece após a jogada escrita abaixo dele, com a peça que deu a volta contornada.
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
key-method = Pelo método, { $count } { $count ->
        [one] jogada.
       *[other] jogadas.
    }
key-method-step = <b>Leve a peça { $card } ao lugar:</b> { $moves }.
key-method-too-long = <b>Não cabe no registro,</b> que vai até { $rows }.
key-shorter = Um caminho mais curto: { $moves }.
key-task = { $task ->
       *[follow] Cada desafio tem uma só resposta certa: o tabuleiro após cada jogada.
        [name] Cada desafio tem uma só resposta certa: a jogada que dá cada tabuleiro.
        [slip] Cada desafio tem um só erro. Os tabuleiros seguintes continuam corretamente a partir do errado.
        [top-row] Vale qualquer caminho que forme a linha de cima da meta, onde quer que fiquem as outras peças.
    } Se a marca de uma folha não for a daqui, ela é de outro sorteio.
key-last-board = Último tabuleiro: { $board }
key-slip-written = Como está escrito
key-slip = <b>Jogada { $number }.</b> { $kind ->
       *[direction] Foi no sentido contrário: o tabuleiro mostra { $shown }.
        [line] Deslizou a fileira errada: o tabuleiro mostra { $shown }.
        [no-move] Nada se moveu.
        [too-far] A fileira andou duas casas.
        [swap] Duas peças estão trocadas: { $one } e { $other }.
    }

## The page for the teacher

guide = Para o professor
guide-heading = { $topic ->
       *[name] Nomear jogadas
        [follow] Seguir jogadas
        [slip] Achar um erro
        [top-row] A linha de cima
        [last] As últimas peças
        [whole] Tabuleiros inteiros
        [shortest] O caminho mais curto
    }
guide-aim = <b>Objetivo.</b> { $topic ->
       *[name] Dizer que linha ou coluna se moveu e para onde, e escrever isso como jogada.
        [follow] Fazer uma jogada escrita e anotar todo o tabuleiro resultante.
        [slip] Conferir um registro refazendo as jogadas, e explicar onde está o erro.
        [top-row] Levar uma peça após a outra ao lugar, sem perder as que estão prontas.
        [last] Aprender o método pelo fim. Só as últimas peças são embaralhadas, e cada nível acrescenta uma.
        [whole] Resolver qualquer tabuleiro pelo método e explicar o caminho para que outra pessoa possa segui-lo.
        [shortest] Resolver um tabuleiro e depois procurar um caminho com menos jogadas.
    }
guide-show = <b>Mostre.</b> { $topic ->
       *[name] Faça uma jogada com peças grandes e pergunte o que mudou. Diga primeiro a linha ou coluna e depois o
            sentido.
        [follow] Leia uma jogada em voz alta e faça-a com peças. Copie as linhas que não mudaram e depois as peças que
            se moveram.
        [slip] Refaça um registro com peças, uma jogada de cada vez. Erre de propósito e deixe a turma interromper.
        [top-row] Leve a primeira peça ao lugar e depois a segunda: primeiro a linha dela, depois a coluna. Em seguida,
            mostre uma peça que está na linha de cima, mas na casa errada.
        [last] Comece pela linha de baixo. Depois mostre como uma peça entra na linha acima: a coluna do lugar dela
            desce, a peça entra, a coluna sobe.
        [whole] Resolva um tabuleiro em voz alta. Antes de cada passo, diga qual é a próxima peça e aponte o lugar dela.
        [shortest] Embaralhe a meta com duas jogadas e desfaça-as na ordem inversa. Depois resolva o mesmo tabuleiro
            pelo método e conte as jogadas dos dois caminhos.
    }
guide-look-for = <b>Observe</b> { $topic ->
       *[name] se os alunos acham as peças que ficaram paradas e seguem uma peça para saber o sentido.
        [follow] se cada jogada é feita no último tabuleiro e cada peça é escrita uma só vez.
        [slip] se os alunos comparam cada tabuleiro com o anterior e, além de circular, justificam.
        [top-row] se os alunos dizem qual é a próxima peça e deixam parada a linha de cima quando ela já tem uma peça
            pronta.
        [last] se os alunos deixam uma peça pronta sair do lugar por um momento e sabem dizer como ela vai voltar.
        [whole] se as peças são levadas em ordem, se cada passo termina antes do próximo e se o caminho pode ser
            refeito.
        [shortest] se há jogadas que ajudam duas peças de uma vez e se o caminho é conferido antes de ser contado.
    }
guide-slips = <b>Erros comuns.</b> { $topic ->
       *[name] Confundir linhas e colunas. Deduzir o sentido pela peça que deu a volta, que parece ir ao contrário.
        [follow] Voltar ao início a cada jogada. Perder a peça que sai, ou trocar duas peças.
        [slip] Achar errados todos os tabuleiros depois do erro. Conferir só a fileira que deveria se mover.
        [top-row] Deslizar a linha de cima para arrumar uma peça, o que move as outras. Deslizar uma coluna que tem uma
            peça pronta.
        [last] Não subir a coluna de volta. Esquecer de afastar a peça quando ela está abaixo do seu lugar.
        [whole] Pular uma peça difícil. Esquecer qual é a próxima peça.
        [shortest] Desfazer as jogadas na ordem em que foram feitas. Recusar toda jogada que tire uma peça do lugar.
    }
guide-help = <b>Para ajudar,</b> { $topic ->
       *[name] peça que pintem as peças que mudaram e testem a jogada com peças de verdade.
        [follow] deixe que movam peças de verdade antes de escrever, ou que um colega escreva.
        [slip] cubra todos os tabuleiros menos dois e peça que façam só essa jogada com peças.
        [top-row] ponha um botão sobre a próxima peça e comece com só duas peças.
        [last] volte um nível e diga com eles as três jogadas: desce, entra, sobe.
        [whole] pergunte “Qual é a próxima peça? Onde é o lugar dela?” antes de dar uma jogada.
        [shortest] diga quantas jogadas são necessárias, ou que fileira desliza primeiro. Um caminho mais longo também
            vale.
    }
guide-stretch = <b>Para ir além,</b> { $topic ->
       *[name] peça as jogadas que levam de volta ao início. Quantas jogadas diferentes tem este tabuleiro?
        [follow] pergunte, antes de começarem, onde uma peça vai parar. A ordem de duas jogadas importa?
        [slip] peça que escrevam um registro com um erro, para um colega achar.
        [top-row] peça a mesma linha com menos jogadas, ou a primeira coluna.
        [last] pergunte por que as peças prontas sempre voltam e que peças mudam com as três jogadas.
        [whole] pergunte quais das jogadas são dispensáveis, ou tente um tabuleiro maior.
        [shortest] pergunte como ter certeza de que não existe caminho mais curto.
    }
guide-mathematics = <b>A matemática.</b> { $topic ->
       *[name] Posição e sentido: linhas, colunas e uma notação para um movimento.
        [follow] Seguir uma sequência de instruções e anotar cada resultado em uma grade.
        [slip] Conferir um resultado passo a passo e justificar.
        [top-row] Dividir um problema em passos menores e planejar um movimento em duas direções.
        [last] Operações inversas: fazer algo e desfazê-lo depois que já serviu.
        [whole] Seguir um algoritmo e escolher qual dos seus casos se aplica.
        [shortest] Raciocinar de trás para a frente, testar casos em ordem e comparar soluções.
    }
guide-untried = São sugestões, que não foram testadas com crianças. Uma sessão não mede a capacidade.

## The notes for the host

notes-heading = Notas para quem orienta
notes-players = De uma a quatro pessoas jogam juntas por 15 a 25 minutos, com as { $cards } peças, a grade e um registro
    de jogadas. A rapidez não conta.
notes-players-no-log = De uma a quatro pessoas jogam juntas por 15 a 25 minutos, com as { $cards } peças e a grade. A
    rapidez não conta.
notes-print = Imprima em 100% (tamanho real); as peças se recortam com a ajuda necessária. Os tabuleiros e as peças também
    podem ser copiados à mão em papel de rascunho.
notes-easier = Fica mais fácil com peças grandes, anotando cada tabuleiro em { $rows ->
        [3] três
       *[other] { $rows }
    } linhas ou com um adulto para escrever.
notes-easier-no-log = Fica mais fácil com peças grandes ou com um adulto que as mova como os jogadores disserem.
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
notes-look-for-no-log = Observe três coisas: dizer uma jogada válida, fazê-la e explicar a conferência.
notes-ability = Uma sessão não mede a capacidade, e este gabarito é só um modelo de resposta.
notes-matching = Peças iguais são intercambiáveis: vale qualquer caminho que deixe o tabuleiro igual à meta.
notes-simple-set-up = Ponha cada peça sobre a sua igual no tabuleiro grande, com o tracinho para baixo. O objetivo é
    deixar as peças como no tabuleiro pequeno.
notes-simple-rule = Mostre primeiro uma jogada: deslize uma linha ou coluna inteira uma casa na direção de uma seta e
    leve a peça que sai até o espaço vazio. Não vale só trocar duas peças de lugar.
notes-simple-help = Não é prova nem corrida. Para recomeçar, ponha as peças de novo sobre a folha. Para ajudar,
    aponte a seta da primeira jogada da solução. Pare enquanto ainda é divertido.
notes-simple-cards = Um kit simples com os mesmos ajustes traz peças do tamanho destas folhas.

## The lesson's plan and answers

answers = Plano da lição e respostas
answers-plan = Uma oficina de 90 minutos, para duplas que conhecem as jogadas e têm peças ou papeizinhos. Entregue uma
    página de cada vez e guarde “{ lesson-summary-heading }” para o final. Deixe tentarem antes de ajudar.
answers-scraps = Algumas questões usam outro tabuleiro: cada dupla precisa de papeizinhos numerados de 1 a { $count }.
answers-cards = Algumas questões usam outro tabuleiro. O kit traz as peças numeradas para elas.
answer-minutes = { $count } minutos
answer-opening = Não dá, mas não conte ainda. Todo tabuleiro embaralhado que conseguirem terá pelo menos três peças
    fora do lugar. Anote os palpites para retomá-los na questão 7.
prompt-opening = <b>Pergunte:</b> Quando você arruma uma peça, o que acontece com as outras? É difícil ou impossível?
    Como poderíamos saber?
answer-edges = <b>{ $corner }</b> toca as peças ao lado e abaixo e, pelas bordas, <b>{ $across }</b> e
    <b>{ $below }</b>. O mais distante: <b>{ $farthest }</b>.
prompt-edges = <b>Pergunte:</b> É mais rápido dar a volta pelo outro lado? Um canto é diferente do meio?
answer-cycle = Escolha a coluna e a linha que se cruzam no canto do L: <b>{ $moves }</b>.
prompt-cycle = <b>Pergunte:</b> Em que duas fileiras estão as três peças? Depois de deslizar as duas, como levar as
    outras de volta?
answer-opposite = Giraram no sentido anti-horário. Para o horário, comece pela linha: <b>{ $moves }</b>.
prompt-opposite = <b>Pergunte:</b> Como você desfaria as quatro jogadas? E se as fizesse duas vezes?
answer-three = A mesma ideia em outro canto: <b>{ $moves }</b>.
answer-stretched = Para o L esticado, deslize uma fileira duas vezes e volte duas vezes: <b>{ $moves }</b>.
answer-stretched-short = Com três peças, dois deslizamentos equivalem a um no sentido contrário, então quatro jogadas
    também bastam.
prompt-three = <b>Pergunte:</b> Onde fica o canto do L? Que peça você leva até lá primeiro? Outra dupla consegue seguir
    a sua receita?
answer-leg-cycle = Um ciclo em L: <b>{ $moves }</b>.
answer-leg-slide = Um deslizamento da fileira par: <b>{ $moves }</b>.
answer-swap-any = Dá para trocar duas peças quaisquer: leve-as com algumas jogadas para ficarem lado a lado em uma
    fileira par, troque-as como em (c) e desfaça essas jogadas.
prompt-swap = <b>Pergunte:</b> Que três peças mudam entre (a) e (b)? Só com ciclos em L daria para terminar (c)?
prompt-borrow = Se as peças erradas não formam um L, dá para pegar outra emprestada e devolver?
answer-count = Três peças pedem duas trocas, quatro pedem três, e um ciclo em L pede duas. De outros jeitos saem mais,
    mas sempre um número par a mais.
answer-swap = { $first } com { $second }
answer-solvable = <b>{ $board } tem solução.</b> Pede { $count } trocas de duas peças: { $swaps }.
    É par, e <b>{ $moves }</b> o resolve.
answer-impossible = <b>{ $board } é impossível.</b> Pede { $count } trocas de duas peças: { $swaps }. É ímpar.
answer-return = A questão 1 pede uma troca, que é ímpar, e no 3 por 3 cada jogada vale um número par de trocas. Na
    questão 6 há uma fileira par, cuja jogada é ímpar.
prompt-impossible = <b>Pergunte:</b> Dá para arrumar o mesmo tabuleiro com três trocas e também com quatro? O que todos
    os tabuleiros que você formou têm em comum?
answer-summary = Peça que contem o que descobriram antes de entregar a última página. Os dois argumentos abaixo são
    para quem perguntar por quê.
proof-parity-heading = Por que um tabuleiro é sempre par ou sempre ímpar
proof-parity-pairs = Leia as peças linha após linha, como uma fila só, e conte os pares que estão fora de ordem. A meta
    não tem nenhum. Trocar duas vizinhas dessa fila muda a conta em exatamente um. Duas peças com k no meio se trocam
    em 2k + 1 desses passos: k + 1 para levar uma e k para trazer a outra. Assim, toda troca passa a conta de par para
    ímpar, ou o contrário. Seja como for que se arrume um tabuleiro, o número de trocas é ímpar exatamente quando a
    conta é.
proof-parity-moves = Deslizar n peças são n − 1 trocas, que vão passando a peça da ponta. Se os dois lados são ímpares,
    cada jogada é um número par de trocas: um tabuleiro ímpar continua ímpar e nunca vira a meta. Trocar as duas
    primeiras peças casa cada tabuleiro ímpar com um par, então eles são a metade.
proof-cycles-heading = Por que os ciclos em L bastam
proof-cycles-order = Termine as casas uma a uma: linha por linha até sobrarem duas, e essas duas coluna por coluna,
    primeiro em cima. Pegue a próxima casa e a peça que vai nela. Se estão na mesma fileira, a terceira casa do L é uma
    não terminada em uma fileira que a cruze. Se não, é a que fica na linha da mais baixa e na coluna da outra, também
    não terminada. Assim, um ciclo em L, girado no sentido certo, leva essa peça ao lugar sem mexer no que está pronto.
proof-cycles-end = Isso funciona até sobrarem só as duas últimas casas. Os ciclos em L mantêm par um tabuleiro par,
    então essas duas não podem estar trocadas, e o tabuleiro está resolvido. Se há um lado par, um tabuleiro ímpar pede
    antes um deslizamento de uma fileira par.
extension-heading = Para ir além: duas trocas de uma vez
extension = Duas trocas são um número par, então dá para fazê-las em qualquer tabuleiro. Peça que troquem as duas
    primeiras peças da linha de cima, e também as duas abaixo delas, sem mudar mais nada. Bastam dois ciclos em L.

## Hint slips

hints = Dicas
hints-help = Recorte nas linhas tracejadas. Dê uma dica de cada vez: cada uma revela um pouco mais.
hint-heading = Dica { $hint }, { $number ->
        [0] primeiro desafio
       *[other] desafio { $number }
    }
hint-warm-up = Dica { $hint }, treino
hint-row = Comece por uma <b>linha</b>.
hint-column = Comece por uma <b>coluna</b>.
hint-line = Deslize primeiro <b>{ $line }</b>.
hint-move = A primeira jogada é <b>{ $move }</b>.
hint-board = Após a primeira jogada:
hints-method-help = Recorte nas linhas tracejadas. A dica 1 serve para qualquer tabuleiro. Se não bastar, dê a que
    mostra o tabuleiro do aluno, ou peça que ele monte o mais parecido.
hint-card = Comece levando a peça <b>{ $card }</b> ao lugar.
hint-next-card = Depois, procure a primeira peça que não está no lugar. Ela é a próxima.

## What a screen reader says for each picture

spoken-board = Tabuleiro
spoken-row = Linha { $number }
spoken-after = Após { $move }
spoken-marked = Fora do lugar: { $cards }
spoken-travelling = A caminho do lugar: { $card }
spoken-exercise = { $blank ->
       *[none] Jogada { $number }, { $move }
        [move] Jogada { $number }, a escrever
        [board] Jogada { $number }, { $move }, com um tabuleiro em branco para preencher
    }
spoken-repeated = O tabuleiro se repete em todas as direções
spoken-cover = Uma grade de peças. Uma saiu da sua linha e corre para a outra ponta
spoken-cards = Peças para recortar: { $cards }
spoken-mat = Uma grade vazia de { $rows } linhas e { $columns } colunas, com uma seta para cada jogada: { $moves }
spoken-edge-labels = Etiquetas para recortar, cada uma com sua seta: { $moves }
spoken-ruler = Uma régua de 50 milímetros
spoken-log-table = Um registro em branco, numerado até { $count }, com espaço para cada jogada e o tabuleiro resultante
spoken-log-moves = Um registro em branco, numerado até { $count }, com espaço para cada jogada
spoken-log-grids = Passos em branco, numerados até { $count }, cada um com uma jogada para circular e um tabuleiro para
    preencher

## The report on a class. A $level is a number of moves, or `random`.

report = Relatório da turma
report-title = Relatório da turma: { $title }
report-footer = Relatório da turma, uso reservado
report-help = Desafios resolvidos, por semana (S) e por nível (N).
report-blank = Marque cada semana (S) em que um aluno resolver a sua folha.
report-week = S{ $number }
report-level = { $level ->
        [random] Livre
       *[other] N{ $level }
    }
report-level-last = Últ. { $count }
report-step = Próximo passo
report-notes = Notas
report-step-for = { $step ->
       *[ready] Subir de nível?
        [help] Ajuda?
    }
report-legend = ✓ é resolvido, × não resolvido, e 3/4 são três resolvidos de quatro corrigidos. Um quadrado ainda não foi
    corrigido, e um traço indica que não houve folha. O nível é o número de jogadas de que um desafio precisa.
report-legend-last = “Últ.” conta as últimas peças, que são as misturadas.
report-earlier = Os níveis contam também as semanas anteriores.
report-rule = A regra olha as duas últimas semanas corrigidas de cada aluno, se foram do mesmo nível. Se resolveu tudo nas
    duas, <b>talvez possa subir de nível</b>. Se resolveu menos da metade nas duas, <b>talvez precise de ajuda</b>.
    Nenhum nível é alterado: a decisão é sua.
report-ability = Uma sessão não mede a capacidade, e esta página não classifica ninguém.

## The same as a spreadsheet

report-left = Saiu
report-yes = sim
report-week-level = Semana { $number }: nível
report-week-solved = Semana { $number }: resolvidos
report-week-marked = Semana { $number }: corrigidos
report-level-solved = Nível { $level }: resolvidos
report-level-marked = Nível { $level }: corrigidos
report-step-column = Próximo passo (uma sessão não mede a capacidade)
report-ready-reason = Talvez possa subir de nível: tudo resolvido nas duas últimas semanas corrigidas
report-help-reason = Talvez precise de ajuda: menos da metade resolvida em cada uma das duas últimas semanas corrigidas
