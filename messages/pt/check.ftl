check-no-starter = não há um tabuleiro de início para refazer as jogadas
    .hint = informe o tabuleiro da folha em { SETTING("starter") }
check-no-route = a tarefa `{ $task }` tem uma só resposta certa, e só é possível refazer um caminho até a meta
    .hint = compare a folha com o gabarito; em um arquivo de respostas, escreva `yes` ou `no`
check-unreadable = { $text } não é uma jogada nem um tabuleiro após uma jogada
    .hint = escreva uma jogada por linha, como `{ $example }`, e, se uma se repetir, escreva-a todas as vezes; depois
        dela pode vir um tabuleiro com as { $cards } peças; as jogadas são lidas no idioma das páginas e em
        { $languages }
language-name = { $tag ->
        [en] inglês
        [es] espanhol
        [fr] francês
        [de] alemão
        [pt] português
        [ar] árabe
       *[other] `{ $tag }`
    }
check-other-language = as jogadas foram lidas em { $languages }
check-two-languages = estas jogadas podem ser lidas em { $languages }, e o significado muda
    .hint = escreva as direções por extenso, ou defina { SETTING("language") }
check-headings = { $lines ->
        [one] foi ignorada { $lines } linha sem jogada, até a linha { NUMBER($line, useGrouping: "false") }
       *[other] foram ignoradas { $lines } linhas sem jogada, até a linha { NUMBER($line, useGrouping: "false") }
    }

report-starter = Início
report-written = anotado
report-puzzle = Este é { $puzzle }.
report-correction = Uma só mudança resolveria: na jogada { NUMBER($step, useGrouping: "false") }, fazer { $right } em
    vez de { $wrong }.
report-disagreement = O registro deixa de conferir na linha { NUMBER($line, useGrouping: "false") } (jogada
    { NUMBER($step, useGrouping: "false") }). Erro provável: { $mistake }.
report-moves = { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
report-solved = { $is_top_row ->
        [yes] Resolvido: a linha de cima fica pronta em { report-moves }.
       *[no] Resolvido: a meta é alcançada em { report-moves }.
    }
report-solved-shortest = Resolvido: a meta é alcançada em { report-moves }, o mínimo possível.
report-solved-longer = { report-solved } É possível fazer em { $fewest }.
report-not-solved = { $is_top_row ->
        [yes] Não resolvido: a linha de cima não fica pronta após { report-moves }.
       *[no] Não resolvido: a meta não é alcançada após { report-moves }.
    }
report-target-left = { report-not-solved } Ela foi obtida na jogada { NUMBER($step, useGrouping: "false") }, mas depois
    foi desfeita.
report-finish = { $is_shortest ->
        [yes] O caminho mais curto para terminar a partir daí: { $route }
       *[no] Um caminho para terminar a partir daí: { $route }
    }
report-finish-by-method = Para terminar a partir daí pelo método:
report-step = Leve a peça { $card } ao lugar: { $route }
report-aim = Leve a peça { $card } ao lugar. Próxima jogada: { $name }
report-aim-for = Leve a peça { $card } ao lugar. Próxima jogada para { $puzzle }: { $name }
report-next = Próxima jogada: { $name }
report-next-for = Próxima jogada para { $puzzle }: { $name }
report-no-next = Resolvido: não falta nenhuma jogada.
report-no-next-for = Resolvido: não falta nenhuma jogada para { $puzzle }.

mistake-no-wrap = uma peça não deu a volta; { $label } deveria entrar pela outra ponta da fileira
mistake-card-count = cópia errada; o número de peças é { $cards } em vez de { $needed }
mistake-direction = sentido contrário; o tabuleiro mostra { $shown }, e não { $name }
mistake-line = fileira errada; o tabuleiro mostra { $shown }, e não { $name }
mistake-no-move = nada se moveu; o tabuleiro é igual ao anterior
mistake-too-far = deslizou demais; a fileira andou duas casas
mistake-swap = duas peças trocadas, { $one } e { $other }
mistake-miscopied = cópia errada; procure { $labels }
