part-board = um tabuleiro de { $size }
part-move = o desenho de uma jogada em uma grade de { $size }
part-log = um registro para uma grade de { $size }
part-log-start = a palavra do passo 0 do registro
part-card = uma peça de { $side } mm com o seu cabeçalho
part-mat = o tapete
part-starter = um tabuleiro de início para peças de { $card } mm com a sua meta
part-starter-text = o texto ao lado de um tabuleiro de início do tamanho das peças
part-ruler = a régua com a sua legenda
part-slips = uma página de { $per_page } desafios como estes
part-table = uma tabela
part-text = uma coluna de texto
part-undivided = um tabuleiro ou outro bloco que não pode ser dividido
part-one-page = um desafio ou uma jogada com o seu texto

cards-too-small = peças de { $side } mm são pequenas demais para os seus rótulos
no-room-on-slide = { $what } não cabe em um slide
no-room-on-paper = { $half ->
        [yes] { $large ->
                [yes] { $what } não cabe em meia folha de papel { $paper } com letra ampliada
               *[no] { $what } não cabe em meia folha de papel { $paper }
            }
       *[no] { $large ->
                [yes] { $what } não cabe em papel { $paper } com letra ampliada
               *[no] { $what } não cabe em papel { $paper }
            }
    }

no-room = { $lack }
    .hint = { $remedies }
no-room-for-pupil = { $for_print ->
        [yes] a lista da turma pede letra ampliada para { $name }, e { $lack }
       *[no] o nome { $name } é longo demais: com ele, { $lack }
    }
    .hint = { $remedies }
no-room-at-all = { $lack }
    .hint = estes tabuleiros não cabem com nenhum papel ou ajuste; use outros, com rótulos mais curtos ou menos peças
remedy-pupil = { $for_print ->
        [yes] retire a letra ampliada da lista da turma
       *[no] encurte o nome
    }
remedy-paper = use { SETTING("print.paper", $value) }
remedy-landscape = ative { SETTING("print.landscape") }
remedy-moves-log = use { SETTING("log.style", "\"moves\"") }
remedy-card = escolha em { SETTING("print.card") } um valor de { $least } mm a { $most } mm
remedy-leave-out = não use { $setting }
remedy-all = uma só mudança não basta, então { $changes }
too-many-pages = o arquivo teria mais de { $most } páginas
    .hint = peça menos desafios ou um registro mais curto

per-page-lowered = não cabem { $wanted } desafios como estes em uma página, então o valor de
    { SETTING("print.per-page") } cai para { $printed }
per-page-lowered-for-name = com um nome tão longo quanto { $name }, não cabem { $wanted } desafios em uma página, então
    o valor de { SETTING("print.per-page") } cai para { $printed }
coarse-picture = a imagem é impressa com só { $dpi } dpi e pode ficar borrada; é melhor ter { $least } dpi ou mais
thick-booklet = um livro de { $sheets } folhas é difícil de dobrar e grampear; com um valor menor em
    { SETTING("scramble.count") }, ele fica mais fino
stand-in = nenhuma fonte tem a variante `{ $variant }` (U+{ $code }), então é impressa a forma comum desse caractere;
    adicione em { SETTING("print.fonts") } uma fonte que a tenha
cards-resized = para caber a letra ampliada, estas peças têm { $side } mm de lado, e não os { $usual } mm de costume
larger-cards = { $turned ->
        [yes] as peças têm { $side } mm de largura; sem { SETTING("print.landscape") }, teriam { $other } mm
       *[no] as peças têm { $side } mm de largura; com { SETTING("print.landscape") }, teriam { $other } mm
    }
mat-would-fit = { $turned ->
        [yes] não cabe um tapete para estas peças, mas sem { SETTING("print.landscape") } caberia
       *[no] não cabe um tapete para estas peças, mas com { SETTING("print.landscape") } caberia
    }
