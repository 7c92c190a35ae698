format-too-new = este arquivo de ajustes tem o formato { $format }, e esta versão lê o formato { $newest }
    .hint = instale uma versão mais recente do shiftgrid
too-many-fonts = há fontes demais
    .hint = informe no máximo { $most }
picture-on-matching-cards = os pedaços de uma imagem são todos diferentes, então não podem ficar em peças iguais
    .hint = não use { SETTING("picture") }, ou dê a cada peça um rótulo diferente
lesson-on-matching-cards = a lição do ciclo em L trata de quais tabuleiros não têm solução, e com peças iguais todos têm
    .hint = retire a lição, ou dê a cada peça um rótulo diferente
lesson-on-simple-pages = a lição do ciclo em L exige leitura, e as páginas simples quase não têm texto
    .hint = retire a lição, ou desative { SETTING("print.simple") }
exercise-on-simple-pages = esta tarefa exige leitura e escrita, e as páginas simples quase não têm texto
    .hint = escolha `solve` ou `top-row`, ou desative { SETTING("print.simple") }
course-is-over = o curso termina na semana { $weeks }, então a semana { $round } tem só os ajustes comuns a todas as
    semanas
half-a-lesson = só um dos arquivos lesson.xml e key-lesson.xml é seu; confira se as respostas correspondem à lição
simple-needs-cards = estas páginas precisam de peças, que vêm em um kit com os mesmos ajustes; com
    { SETTING("print.parts") } e { SETTING("print.sets") }, você obtém os conjuntos para a turma toda
kit-has-no-key = este kit não tem desafios nem lição, então não tem gabarito
    .hint = adicione `puzzles` em { SETTING("print.parts") }

groups-table = { TABLE("groups") }
puzzle-table = { TABLE("puzzle") }
unused-feature = { $feature ->
        [starter] { $setting } é do kit e não aparece em folhas de atividades nem em livros; para pôr um tabuleiro em
            uma folha, adicione-o em { TABLE("puzzle") }
        [sheets] { $setting } não se aplica, pois estas páginas são iguais para todos
        [ladder] { $setting } não se aplica, pois um livro já vai do fácil ao difícil
        [goal] { $setting } não se aplica, pois um livro sempre diz quantas jogadas bastam
        [log] { $setting } não se aplica, pois estas páginas não têm registro
        [paper] { $setting } não se aplica, pois um slide tem um só tamanho e usa a maior letra que couber
        [duplex] { $setting } não se aplica, pois é para folhas soltas
        [cards] { $setting } não se aplica, pois estas páginas não têm peças
        [landscape] { $setting } não se aplica, pois só gira o tapete, a folha da meta e as peças
        [per-page] { $setting } não se aplica, pois aqui cada desafio tem a sua própria página
        [slips] { $setting } não se aplica, pois estas páginas não têm tiras
        [parts] { $setting } não se aplica, pois só um kit tem partes
        [sets] { $setting } não se aplica, pois só um kit tem conjuntos
        [simple] { $setting } não se aplica, pois é para kits e folhas de atividades
        [fold] { $setting } não se aplica, pois só um livro é dobrado
        [key] { $setting } não se aplica, pois estas páginas trazem as próprias respostas e não têm gabarito
        [key-file] { $setting } não se aplica, pois estas páginas trazem as próprias respostas e não têm gabarito
        [hints] { $setting } não se aplica, pois estas páginas mostram cada solução jogada por jogada
       *[other] { $setting } não se aplica a este documento
    }
unused-in-a-key = { $setting } não se aplica, pois esta tiragem só gera o gabarito
unused-in-a-report = { $setting } não se aplica, pois um relatório só tem o que está no arquivo da turma
unused-with-class = { $setting } não se aplica, pois o arquivo da turma já tem os alunos desta semana
unused-for-one-board = { $setting } não se aplica, pois este gabarito é de um só tabuleiro
unused-in-these-parts = { $setting } não se aplica, pois a escolha em { SETTING("print.parts") } deixa de fora as
    páginas que esse ajuste afeta
unused-without-roster = { $setting } não se aplica, pois não há lista da turma
unused-without-scrambles = { $setting } não se aplica, pois esta tiragem não tem desafios sorteados
unused-on-simple-pages = { $setting } não se aplica, pois um desafio simples ocupa uma página inteira e não tem registro
unused-labels = { SETTING("labels") } não se aplica, pois os rótulos vêm de { SETTING("target") }
unused-focus = { SETTING("focus") } não muda nada, pois não há imagem
unused-lesson = { SETTING("lesson") } não se aplica, pois trata de tabuleiros sem solução, e com peças iguais não há
    nenhum
unused-lesson-in-a-booklet = { SETTING("lesson") } não se aplica, pois a lição do ciclo em L é para kits, folhas de
    atividades e slides
unused-in-an-exercise = { $setting } não se aplica, pois a tarefa `{ $task }` não pede um caminho até a meta
unused-count = { SETTING("scramble.count") } não se aplica, pois a lista da turma tem { $pupils ->
        [one] { $pupils } aluno
       *[other] { $pupils } alunos
    }
unused-moves = { SETTING("scramble.moves") } não se aplica, pois a lista da turma define o nível de cada aluno
unused-ladder = { SETTING("scramble.ladder") } não muda nada, pois nenhuma folha tem vários níveis; informe-os em
    { SETTING("scramble.moves") }
unused-per-page = { SETTING("print.per-page") } não se aplica, pois uma escada ocupa uma página inteira
unused-order = { SETTING("print.order") } não muda nada, pois nenhum aluno tem grupo
unused-stack = { SETTING("print.stack") } não se aplica, pois não há tiras; elas são criadas com
    { SETTING("print.per-page") }
unused-flip = { SETTING("print.flip") } não se aplica, pois as páginas não estão em pares para dobrar
unused-log-style = { SETTING("log.style") } não se aplica, pois um registro para formas pede jogadas, e não desenhos
unused-in-short-logs = { SETTING("log.style") } não muda nada, a não ser com `grids` ou `none`, pois um livro ou uma
    escada tem linhas numeradas para as jogadas
unused-log-rows = { SETTING("log.rows") } não se aplica, pois não há registro
tiles-alike = os pedaços { $tiles } da imagem ficam parecidos em preto e branco, então um tabuleiro embaralhado pode
    parecer resolvido; escolha uma imagem com mais detalhes, outro valor em { SETTING("focus") } ou uma grade menor
portrait-cropped = esta grade corta { $percent }% da altura da imagem; para não cortar uma cabeça, escolha `top` em
    { SETTING("focus") }
focus-crops-nothing = { SETTING("focus") } não muda nada, pois esta grade não corta a imagem nessa direção
picture-not-shown = { $setting } não muda nada visível, pois nenhuma destas páginas mostra a imagem
repeats-not-needed = { SETTING("scramble.repeats") } não muda nada, pois há desafios diferentes suficientes
fonts-not-needed = { SETTING("print.fonts") } não muda nada, pois nenhum caractere é impresso com essas fontes
not-followed = as páginas não levam em conta { $setting }, pois o seu modelo { $template } não usa `{ $word }`
large-print-not-given = { $name } não recebe a letra ampliada que a lista da turma pede, pois os modelos não dão a esse
    desafio uma página própria

surname-unknown = não é possível ordenar as folhas por sobrenome, pois não se sabe que parte de { $name } é o sobrenome
    .hint = adicione à lista da turma uma coluna com o cabeçalho `Surname`, escreva cada nome como `Sobrenome, Nome`, ou
        escolha outra opção em { SETTING("print.order") }
count-is-for-each-level = o valor de { SETTING("scramble.count") } é para cada um dos { $levels } níveis, então este
    livro tem { $puzzles } desafios
no-puzzles = não há desafios para imprimir
    .hint = informe 1 ou mais em { SETTING("scramble.count") }
puzzle-repeated = o desafio { $number } tem o mesmo início que um anterior
    .hint = altere-o, retire-o ou permita-o com { SETTING("scramble.repeats") }
puzzle-is-example = o desafio { $number } é o exemplo resolvido, cujas jogadas aparecem nas regras; informe outras
    jogadas em { SETTING("example") }
ladder-too-long = esta escada tem { $count } desafios em uma só folha
    .hint = informe no máximo { $most } níveis
level-listed-twice = `{ $level }` aparece duas vezes
    .hint = informe cada nível uma vez, pois a quantidade de cada um é definida em { SETTING("scramble.count") }; ou
        ponha todos em uma só folha com { SETTING("scramble.ladder") }
level-lowered = { $matching ->
        [yes] com estas peças há poucos desafios de { $usual } jogadas, então o valor de { SETTING("scramble.moves") }
            cai para { $moves }
       *[no] esta grade só tem um desafio de { $usual } jogadas, então o valor de { SETTING("scramble.moves") } cai para
            { $moves }
    }
level-not-exact = em uma grade de { $size }, o valor de { SETTING("scramble.moves") } só é exato até { $exact };
    { $moves } é o número de deslizamentos que embaralham um tabuleiro, que pode precisar de menos jogadas, e o gabarito
    traz o caminho mais curto encontrado
pupils-without-level = o valor de { SETTING("scramble.moves") } define o nível de { $count ->
        [one] { $count } aluno que está
       *[other] { $count } alunos que estão
    } sem nível na lista da turma, a começar por { $name }
count-assumed = supõe-se que esta tiragem tenha { $sheets } desafios de cada nível, como as folhas de atividades; um kit
    tem { $kit }, então os desafios dele têm outros números
slides-for-a-class = estes slides têm mais um desafio de cada nível da turma, e não os dos alunos
key-needs-seed = sem o número do sorteio, não é possível saber quais desafios as folhas tinham
    .hint = informe em { SETTING("scramble.seed") } o valor com que as folhas foram feitas, ou o tabuleiro de uma folha
        em { SETTING("starter") }
week-needs-seed = a semana { $round } precisa do número do sorteio das semanas anteriores, senão os tabuleiros podem se
    repetir
    .hint = informe em { SETTING("scramble.seed") } o número que está no gabarito da primeira semana
seed-not-drawn = o número do sorteio não foi informado, e não foi possível gerar um
    .hint = informe qualquer número inteiro em { SETTING("scramble.seed") }
log-too-short = o registro tem { $rows ->
        [one] { $rows } linha
       *[other] { $rows } linhas
    }, mas a solução mais longa tem { $longest } jogadas
    .hint = informe { NUMBER($longest, useGrouping: "false") } ou mais em { SETTING("log.rows") }, ou não informe nada e
        o registro vai aumentar
log-grown = a solução mais longa tem { $longest } jogadas, então o registro tem { $grown } linhas em vez de { $usual }

puzzles-of-moves = { $moves ->
        [one] de { $moves } jogada
       *[other] de { $moves } jogadas
    }
puzzles-at-level = de nível { $level }
puzzles-in-all = no total
last-too-many = `last-{ $count }` embaralha { $count } peças, e uma grade de { $size } tem { $cards }
    .hint = escolha um nível de `last-3` a `last-{ $cards }`
last-has-none = { $is_top_row ->
        [yes] todo tabuleiro de `last-{ $count }` já tem a linha de cima pronta, e a opção em { SETTING("task") } não
            pede mais que isso
       *[no] as últimas { $count } peças são todas iguais, então não podem ser embaralhadas
    }
    .hint = escolha um nível que embaralhe mais peças
last-log-too-short = com `last-{ $count }`, os caminhos do método não cabem em um registro de { $rows ->
        [one] { $rows } linha
       *[other] { $rows } linhas
    }
    .hint = informe { NUMBER($median, useGrouping: "false") } ou mais em { SETTING("log.rows") }, ou não informe nada
this-grid = { $matching ->
        [yes] uma grade de { $size } com estas peças
       *[no] uma grade de { $size }
    }
different-puzzles = { $count ->
        [one] { $count } desafio
       *[other] { $count } desafios diferentes
    } { $level }
different-ladders = { $count ->
        [one] { $count } folha da escada { $levels }
       *[other] { $count } folhas diferentes da escada { $levels }
    }
enough-for-ladders = desafios diferentes { $level } para { $count ->
        [one] { $count } escada
       *[other] { $count } escadas
    }
level-gave-way = não restam desafios novos { $level }, então entram outros mais difíceis
too-few-puzzles = { $besides ->
        [yes] { $grid } só tem { $supply }, sem contar o exemplo resolvido e os que você adicionou, e a quantidade
            pedida é { $wanted }
       *[no] { $grid } só tem { $supply }, e a quantidade pedida é { $wanted }
    }
    .hint = { $sheets ->
            [0] escolha outro número em { SETTING("scramble.moves") }
           *[other] ative { SETTING("scramble.repeats") }, peça menos ou mude o valor de { SETTING("scramble.moves") }:
                com mais jogadas há mais desafios, até certo ponto
        }
count-lowered = { $besides ->
        [yes] { $grid } só tem { $supply }, sem contar o exemplo resolvido e os que você adicionou, então o valor de
            { SETTING("scramble.count") } cai de { $wanted } para { $sheets }
       *[no] { $grid } só tem { $supply }, então o valor de { SETTING("scramble.count") } cai de { $wanted } para
            { $sheets }
    }
boards-shared = { $grid } não tem desafios { $level } para todos, então algumas folhas têm um tabuleiro em
    comum{ $repeats ->
        [yes] { "" }
       *[no] ; não há duas folhas iguais
    }
more-boards = mais desafios diferentes { $level }
more-sheets = mais folhas diferentes das outras
run-out = { $named ->
        [yes] não foi possível encontrar { $more } para { $name }
       *[no] não foi possível encontrar { $more }
    }
    .hint = peça menos, mude o valor de { SETTING("scramble.moves") } ou ative { SETTING("scramble.repeats") }
week-run-out = { $named ->
        [yes] na semana { $round }, não foi possível encontrar { $more } para { $name }
       *[no] na semana { $round }, não foi possível encontrar { $more }
    }
    .hint = o último valor de { SETTING("scramble.round") } que funciona é { $last }; para continuar, mude o valor de
        { SETTING("scramble.moves") } ou ative { SETTING("scramble.repeats") }

remedy-own-puzzles = ponha menos itens em { TABLE("puzzle") }
remedy-split-roster = divida a lista da turma em listas de no máximo { $most ->
        [one] { $most } aluno
       *[other] { $most } alunos
    }
remedy-count = informe { NUMBER($most, useGrouping: "false") } ou menos em { SETTING("scramble.count") }
too-many-puzzles = isso dá { $puzzles } desafios, e uma tiragem tem no máximo { $most }
    .hint = { $remedy }
key-too-large = um gabarito com { $puzzles } desafios de até cerca de { $moves } jogadas nesta grade é grande demais
    para imprimir
    .hint = { $remedy }, ou diminua o valor de { SETTING("scramble.moves") }
too-many-log-pages = com este registro, { $puzzles } desafios ocupariam mais de { $most } páginas
    .hint = { $remedy }, ou encurte o registro com um valor menor em { $setting }
too-many-slides = { $puzzles } desafios poderiam ocupar mais de { $most } slides
    .hint = { $remedy }, ou diminua o valor de { SETTING("scramble.moves") }
too-many-weeks = todas as semanas até esta são sorteadas, o que dá mais de { $most } tabuleiros
    .hint = peça menos desafios, ou informe { $last } ou menos em { SETTING("scramble.round") }

this-puzzle = { $named ->
        [yes] o desafio { NUMBER($number, useGrouping: "false") } ({ $mark }, { $name }
       *[no] o desafio { NUMBER($number, useGrouping: "false") } ({ $mark }
    }{ $place ->
        [0] )
       *[other] , com o número { $place } na sua escada)
    }{ $week ->
        [0] { "" }
       *[other] { " " }da semana { $week }
    }
number-on-a-ladder = os números são contados ao longo de toda a tiragem, mas os desafios de cada escada são numerados a
    partir de 1; é mais seguro usar a marca
more-puzzles = outros
several-puzzles = { $which } combina com { $puzzles }
    .hint = informe o número ou a marca do que você procura, e a semana dele em { SETTING("scramble.round") }
no-such-puzzle = a semana { $week } não tem nenhum desafio com o número, a marca ou o nome { $which }
    .hint = use o arquivo de ajustes e os valores com que as folhas foram feitas, como os de
        { SETTING("scramble.seed") } e { SETTING("scramble.round") }
no-such-number = { no-such-puzzle }
    .hint = o último desafio dela é o { $last }; { no-such-puzzle.hint }
no-such-name = { no-such-puzzle }
    .hint = você quis dizer { $name }?
