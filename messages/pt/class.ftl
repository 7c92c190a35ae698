place-week = { $file } (semana { $week })
class-needed = { $is_report ->
        [yes] o relatório é feito a partir de um arquivo da turma, e nenhum foi informado
       *[no] só é possível sortear de novo uma semana de um arquivo da turma, e nenhum foi informado
    }
    .hint = informe-o em { SETTING("class") }
class-missing = o arquivo da turma { $path } não existe
    .hint = confira o nome; para começar uma turma, imprima as folhas de atividades usando também { SETTING("roster") }
class-other-file = { $path } não é um arquivo da turma, e fica como está
    .hint = ponha a lista da turma em { SETTING("roster") } e, em { SETTING("class") }, um nome como `4b.json`
class-too-new = este arquivo da turma tem o formato { $format }, e esta versão lê o formato { $newest }; ele fica como
    está
    .hint = instale uma versão mais recente do shiftgrid
class-damaged = o arquivo da turma está danificado, e fica como está: { $cause }
    .hint = corrija-o ou substitua-o por uma cópia; a versão anterior à última mudança tem `-previous` no nome
class-value = { $text } não é o tabuleiro, a lista de jogadas ou o nível que se espera aqui
class-pupil-damaged = o aluno { NUMBER($number, useGrouping: "false") } aparece duas vezes, ou tem um nome ou um grupo
    que não pode ser impresso
class-week-damaged = a semana { $week } está fora de ordem, ou tem uma folha fora de ordem, incompleta ou sem aluno
class-puzzle-damaged = o desafio { NUMBER($number, useGrouping: "false") } da semana { $week } não confere com a sua
    marca, com a sua solução ou com a grade da semana

class-made = { $path } é um novo arquivo da turma, com { $pupils ->
        [one] { $pupils } aluno
       *[other] { $pupils } alunos
    }
class-too-large = a lista da turma tem { $pupils } alunos, e um arquivo da turma aceita no máximo { $most }
    .hint = use um arquivo para cada turma
another-class = esta lista tem { $shared } dos { $present } alunos de { $path }, então deve ser de outra turma; nada
    foi alterado
    .hint = se for outra turma, informe outro arquivo em { SETTING("class") }; para imprimir só para alguns alunos,
        retire a lista e escreva os nomes em { SETTING("print.only") }
class-changed = { $change ->
       *[joined] quem entrou na turma: { $names }
        [returned] quem voltou para a turma: { $names }
        [left] quem saiu da turma, mas continua no arquivo: { $names }
    }
name-respelt = entende-se que { $new } é { $old }, escrito de outro jeito
    .hint = se forem duas pessoas, volte a pôr o nome antigo e adicione o novo à turma
levels-changed = houve mudança de nível para as folhas sorteadas daqui em diante: { $changes }
level-change = { $name } passa { $from ->
        [none] do nível da turma
       *[other] do nível { $from }
    } para { $to ->
        [none] o nível da turma
       *[other] o nível { $to }
    }
only-unknown = nenhum aluno com o nome { $typed } tem folha nesta tiragem
    .hint = digite um nome como aparece na lista da turma, ou uma parte dele
only-misspelt = { only-unknown }
    .hint = você quis dizer { $near }?
only-several = { $typed } combina com { $names }
    .hint = escreva o nome mais completo

next-without-class = só um arquivo da turma permite saber qual é a próxima semana
    .hint = informe um em { SETTING("class") }, ou escreva o número da semana
next-is-latest = esta tiragem não começa uma semana nova, então usa a mais recente, a semana { $week }
no-such-week = { $path } não tem a semana { $week }
    .hint = { $count ->
            [0] imprima primeiro as folhas de atividades de uma semana
           *[other] informe em { SETTING("scramble.round") } uma das que o arquivo tem: { $weeks }
        }
week-reprinted = a semana { $week } já está no arquivo da turma, então as folhas são reimpressas como eram
week-overrules = a semana { $week } já está no arquivo da turma, então as folhas ficam como eram, seja qual for agora o
    valor de { $settings }
sheets-added = a semana { $week } tem uma folha nova para { $names }
class-run-out = na semana { $week }, { $grid } ficou sem desafios de nível { $levels }: para { $names }, não resta
    nenhuma folha inédita e diferente das outras; nada foi salvo
    .hint = escolha outro nível, ou ative { SETTING("scramble.repeats") }
boards-repeated = neste nível não restam tabuleiros novos para { $names }, então se repete um de uma folha anterior
boards-shown-before = { $grid } tem poucos desafios { $level } para evitar os já resolvidos em um livro ou em slides

level-too-small = há poucos desafios { $level } para evitar os da turma, então estas páginas resolvem { $count ->
        [one] { $count } que está na folha de um aluno
       *[other] { $count } que estão em folhas de alunos
    }, até a semana { $week }
class-boards-unknown = sem o valor de { SETTING("scramble.seed") } das folhas da turma, ou um arquivo em
    { SETTING("class") }, estas páginas podem resolver uma delas
worksheets-share-these = as folhas de atividades com o mesmo número do sorteio têm estes mesmos desafios, cujas
    respostas aparecem aqui; eles são evitados se você usar { SETTING("roster") } ou { SETTING("class") }

answers-need-class = os resultados são salvos em um arquivo da turma, e nenhum foi informado
    .hint = informe-o em { SETTING("class") }
answer-form = escreva o nome de um aluno ou a marca de um desafio, uma vírgula e depois as jogadas, `yes` ou `no`
no-answers = este arquivo não tem respostas
    .hint = em cada linha, { answer-form }
answer-without-comma = falta nesta linha a vírgula depois do nome
    .hint = { answer-form }
answer-unreadable = { $text } não é uma lista de jogadas, nem `yes`, nem `no`
    .hint = { answer-form }
answer-count = { $name } tem { $count ->
        [one] { $count } desafio
       *[other] { $count } desafios
    }, e esta linha dá um sim ou um não para { $given }
    .hint = escreva um para cada desafio, em ordem, como em `yes, yes, no`; ou ponha cada desafio em uma linha, com a
        sua marca
answer-solves-none = estas jogadas não resolvem nenhum dos { $count } desafios de { $name }, então não se sabe de qual
    deles são
    .hint = escreva a marca do desafio no lugar do nome, ou depois dele
answers-heading = a linha { NUMBER($line, useGrouping: "false") } foi ignorada por ser um cabeçalho: { $text }
answered-twice = as linhas { NUMBER($earlier, useGrouping: "false") } e { NUMBER($line, useGrouping: "false") } são do
    mesmo desafio, e vale a última
verdict = { $is_solved ->
        [yes] { $moves ->
            [0] Resolvido: { $puzzle }
            [one] Resolvido em { $moves } jogada: { $puzzle }
           *[other] Resolvido em { $moves } jogadas: { $puzzle }
        }
       *[no] Não resolvido: { $puzzle }
    }
no-such-mark = o arquivo da turma não tem nenhum desafio com a marca { $which }, em nenhuma semana
    .hint = confira a marca na folha, e se esta é a turma certa
