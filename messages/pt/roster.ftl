roster-other-format = { $format ->
        [rtf] apesar do nome, este arquivo é texto formatado (RTF)
        [html] apesar do nome, este arquivo é uma página da web (HTML)
        [xml] apesar do nome, este arquivo é XML
        [json] apesar do nome, este arquivo é JSON
       *[pdf] apesar do nome, este arquivo é um PDF
    }
    .hint = abra-o e salve-o como .xlsx, como "CSV UTF-8" ou como texto simples com um nome por linha
roster-too-long = a lista da turma tem mais de { $most } alunos
    .hint = divida-a em arquivos menores
roster-no-names = a lista da turma não tem nomes
    .hint = { $has_hidden_rows ->
            [yes] mostre as linhas ocultas, ou limpe o filtro
           *[no] escreva um aluno por linha
        }
roster-open-quote = aqui há aspas que abrem e não fecham
    .hint = feche as aspas, ou retire-as
roster-misaligned = as células desta linha não se alinham com o cabeçalho
    .hint = se um nome ou uma lista de jogadas tiver vírgula, ponha esse texto entre aspas duplas, sem espaço antes
        delas
encoding-unknown = { $label } não é o nome de uma codificação
    .hint = informe uma como "windows-1250", "windows-1251", "macintosh" ou "shift_jis"
workbook-too-large = a planilha, descompactada, tem mais de { $megabytes } MB
    .hint = copie os nomes para uma planilha nova, ou salve a aba como CSV
workbook-unreadable = isto não é uma planilha que possa ser lida ({ $cause })
    .hint = abra o arquivo e salve a aba de novo como .xlsx ou como CSV
workbook-incomplete = isto não é uma planilha que possa ser lida (falta { $part })
    .hint = { workbook-unreadable.hint }
workbook-other-file = { $kind ->
        [document] isto é um documento do Word ou parecido, e não uma planilha
        [apple] isto é um arquivo do Numbers ou do Pages, e não uma planilha que possa ser lida
       *[password] este arquivo tem senha
    }
    .hint = { $kind ->
            [password] salve a aba como .xlsx sem senha, ou como CSV
           *[other] copie os nomes e cole-os em um arquivo de texto simples ou na página do navegador
        }
workbook-no-such-sheet = a planilha não mostra nenhuma aba { $name }
    .hint = escolha entre { $known }, ou informe o número da aba, contando a partir de 1
workbook-several-sheets = a planilha tem várias abas, e só { $name } foi lida; em { SETTING("roster-sheet") }, você pode
    escolher outra como lista da turma: { $others }

columns-count = aqui é preciso informar de 1 a { $most } colunas
    .hint = informe o cabeçalho de cada coluna, ou o número dela, contando a partir de 1
column-unknown = a lista da turma não tem a coluna { $column }
    .hint = informe um destes cabeçalhos, ou o número dele; { $known }
column-repeated = a coluna { $column } está repetida aqui
    .hint = informe cada uma só uma vez; { $known }
column-ambiguous = a lista da turma tem mais de uma coluna { $column }
    .hint = informe-a pelo número; { $known }

columns-none = a lista da turma está vazia
columns-of-header = { $has_more ->
        [yes] as colunas são { $cells } e outras
       *[no] as colunas são { $cells }
    }
columns-of-first-row = { $has_more ->
        [yes] a primeira linha contém { $cells } e outras células
       *[no] a primeira linha contém { $cells }
    }
column-numbered = a coluna { $number }
columns-choose = se uma linha tiver vários alunos, ponha um por linha; se não, informe quais colunas imprimir, por
    exemplo com { SETTING("name-columns", $likely) }
doubt-no-names = nenhuma coluna deste cabeçalho foi reconhecida como coluna de nomes
    .hint = { columns-choose }; { $known }
doubt-two-columns = não está claro qual coluna usar: { $one } ou { $other }
doubt-two-for-name = { doubt-two-columns }
    .hint = { columns-choose }; { $known }
doubt-two-lists = as colunas { $one } e { $other } contêm nomes, e podem ser duas listas lado a lado
    .hint = se as duas forem de alunos, ponha uma lista abaixo da outra, com um aluno por linha; se não, informe em
        { SETTING("name-columns") } quais colunas imprimir; { $known }
doubt-preferred = não está claro se { $column } tem os nomes que os alunos preferem: ela contém { $example }
    .hint = se tiver, dê a ela o cabeçalho "Preferred name"; se não, use { SETTING("name-columns", $without) }
doubt-two-for-one-use = { doubt-two-columns }
    .hint = { $key ->
            [group-column] escolha uma, por exemplo com { SETTING("group-column", $likely) }
           *[roster] retire uma das duas, ou dê a ela outro cabeçalho
        }
doubt-half-a-name = não está claro se { $column } faz parte do nome: ela contém { $example }
    .hint = se fizer, use { SETTING("name-columns", $with) }; se não, use { SETTING("name-columns", $without) };
        { $known }
doubt-no-header = { $doubt ->
        [heading] não está claro se { $cells } é um cabeçalho ou um aluno
       *[columns] não está claro qual coluna tem os nomes: esta linha contém { $cells }
    }
    .hint = { $may_be_header ->
            [yes] se uma linha tiver vários alunos, ponha um por linha; se não, informe quais colunas imprimir:
                { SETTING("name-columns", $likely) } se esta linha for um aluno, ou
                { SETTING("name-columns", $by_heading) } se for um cabeçalho
           *[no] { columns-choose }
        }
doubt-pupil = não está claro se { $name } é um aluno, ou uma linha de totais ou de notas máximas
    .hint = se não for um aluno, exclua a linha; se for, use { SETTING("name-columns", $columns) }

name-missing = esta linha não tem nome
    .hint = preencha o nome, ou exclua a linha
cell-uncomputed = { $kind ->
        [large-print] a célula de letra ampliada desta linha é uma fórmula que foi salva sem o valor
        [group] o grupo desta linha é uma fórmula que foi salva sem o valor
       *[name] o nome desta linha é uma fórmula que foi salva sem o valor
    }
    .hint = abra o arquivo em um programa de planilhas e salve-o de novo
cell-is-error = { $kind ->
        [large-print] a célula de letra ampliada desta linha é { $cell }, que indica um erro
        [group] o grupo desta linha é { $cell }, que indica um erro ou um valor ausente
       *[name] o nome desta linha é { $cell }, que indica um erro ou um valor ausente
    }
    .hint = { $kind ->
            [large-print] digite yes ou no nessa célula
            [group] digite o grupo nessa célula, ou exclua a linha
           *[name] digite o nome nessa célula, ou exclua a linha
        }
name-lost-letters = { $cell } tem `?` ou `_` onde se perderam letras ao salvar o arquivo
    .hint = exporte a lista de novo, como .xlsx ou como "CSV UTF-8", ou digite o nome outra vez
name-garbled = { $cell } tem caracteres corrompidos, e talvez fosse { $meant }
    .hint = { name-lost-letters.hint }
name-not-split = { $name } parece conter várias células que não foram separadas
    .hint = use no cabeçalho os mesmos separadores das linhas; em uma planilha, use "Texto para Colunas"
name-is-data = { $kind ->
        [date] o nome { $name } contém uma data
        [address] o nome { $name } contém um endereço de e-mail
       *[number] o nome { $name } é um número
    }
    .hint = corrija a linha, ou informe em { SETTING("name-columns") } quais colunas imprimir como estão
group-listed-twice = o grupo { $name } aparece duas vezes
    .hint = retire um; maiúsculas e minúsculas não fazem diferença
group-without-level = o grupo { $name } não tem nível em { TABLE("groups") }
    .hint = dê um nível a ele, ou troque-o por um destes grupos: { $known }

roster-read = { $pupils ->
        [one] foi lido { $pupils } aluno, usando { $columns }: { $first }
       *[other] foram lidos { $pupils } alunos, usando { $columns }: de { $first } até { $last }
    }
roster-read-with-groups = { $pupils ->
        [one] foi lido { $pupils } aluno, usando { $columns } e, para os grupos, { $groups }: { $first }
       *[other] foram lidos { $pupils } alunos, usando { $columns } e, para os grupos, { $groups }: de { $first } até
            { $last }
    }
roster-encoding = { $count ->
        [0] a lista da turma não está em Unicode, e foi lida como { $encoding }; nenhum nome tem letras fora do ASCII, e
            para o resto você pode usar { SETTING("encoding") }
       *[other] a lista da turma não está em Unicode, e foi lida como { $encoding }; confira { $names }; se alguma letra
            estiver errada, salve a lista como "CSV UTF-8", ou informe em { SETTING("encoding") } um valor como
            "windows-1250" para a Europa Central, "windows-1254" para o turco, "windows-1257" para os países bálticos ou
            "macintosh"
    }
roster-encoding-unused = { SETTING("encoding") } não se aplica, pois a lista da turma já indica a sua codificação
roster-sheet-unused = { SETTING("roster-sheet") } não se aplica, pois a lista da turma não é uma planilha com abas
roster-hidden-columns = { $count ->
        [one] foi usada uma coluna oculta da planilha: { $columns }; confira se ela está atualizada
       *[other] foram usadas colunas ocultas da planilha: { $columns }; confira se elas estão atualizadas
    }
roster-column-unused = a coluna { $column } da lista da turma não é usada; para definir níveis, dê a ela o cabeçalho
    `moves`, ou informe-a em { SETTING("group-column") }
roster-groups-unused = { TABLE("groups") } não se aplica, pois a lista da turma não tem nenhuma coluna com o cabeçalho
    `group`; informe uma em { SETTING("group-column") }
roster-row = linha { NUMBER($row, useGrouping: "false") } ({ $text })
roster-more = mais { $count }
roster-passed-rows = { $reason ->
        [Title] foram ignorados títulos: { $rows }
        [Header] foi ignorado o cabeçalho repetido: { $rows }
        [Summary] foram ignorados pontos, totais e afins: { $rows }
        [TestAccount] foram ignoradas contas de teste: { $rows }
        [Staff] foram ignorados professores e funcionários: { $rows }
        [Withdrawn] foram ignorados alunos que saíram: { $rows }
        [Repeated] foram ignorados alunos repetidos com o mesmo identificador: { $rows }
        [Hidden] foram ignoradas linhas ocultas: { $rows }
       *[Continuation] foram ignoradas linhas mescladas com a de cima: { $rows }
    }
roster-passed-section = { $count ->
        [one] foi ignorada uma seção posterior, de { $count } linha: { $first }
       *[other] foi ignorada uma seção posterior, de { $count } linhas: { $first } em diante
    }
roster-repeated-names = um nome aparece duas vezes, e recebe uma folha a cada vez: { $names }
roster-repeated-name = { $name } (linhas { NUMBER($first, useGrouping: "false") } e
    { NUMBER($second, useGrouping: "false") })
roster-odd-names = confira se cada um destes é o nome completo de um só aluno: { $rows }
roster-large-print = { $is_clear ->
        [yes] a lista da turma pede letra ampliada para { $names }
       *[no] uma célula de letra ampliada não diz nem sim nem não, e vale como sim, para { $names }
    }
