language-unknown = não há catálogo para o idioma { $typed }
    .hint = escolha entre { $known }; ou traduza en.ftl e adicione-o, por exemplo como nl.ftl, a
        { SETTING("print.templates") }
catalogue-unused = o catálogo { $path } não é usado, pois o valor de { SETTING("language") } é { $language }
sheets-in-language = { $sheets ->
        [one] { $sheets } folha
       *[other] { $sheets } folhas
    } em { language-name }
pupil-languages = os alunos que têm um idioma próprio recebem { $all }
pupil-language-unknown = não há catálogo para { $languages }, então { $count ->
        [one] { $name } recebe a folha
       *[other] { $count } alunos, a começar por { $name }, recebem as folhas
    } no idioma do gabarito
language-not-given = { $name } não recebe o desafio no seu idioma, pois os modelos não dão a esse desafio uma página ou
    tira própria
catalogue-incomplete = { $count ->
        [one] em { $path } falta { $count } mensagem, `{ $first }`; no lugar dela é usado o inglês
       *[other] em { $path } faltam { $count } mensagens, a começar por `{ $first }`; no lugar delas é usado o inglês
    }
catalogue-syntax = não foi possível ler esta mensagem: { $cause }
    .hint = escreva `nome = texto`, recue as demais linhas do texto e feche cada `{ "{" }` com `{ "}" }`
catalogue-too-deep = há mais de { $most } níveis de chaves ou parênteses aninhados
    .hint = confira se todos estão fechados
catalogue-lacks-message = o catálogo não tem a mensagem { $id }
    .hint = confira a grafia em en.ftl
catalogue-cannot-fill = não foi possível preencher a mensagem { $id } ({ $cause })
    .hint = compare-a com a mesma mensagem em en.ftl
catalogue-message-twice = a mensagem { $id } aparece duas vezes
    .hint = retire uma
catalogue-message-empty = a mensagem { $id } não tem texto
    .hint = escreva-o depois do sinal =
catalogue-message-circular = a mensagem { $id } se refere a si mesma
    .hint = escreva o texto por extenso
catalogue-message-unused = a mensagem { $id } de { $path } não é usada; deveria ser `{ $near }`?
catalogue-unknown-function = a função { $name } não existe
    .hint = use só a variável
catalogue-unknown-message = a mensagem { $id } não existe
    .hint = você quis dizer `{ $near }`? As variáveis começam com `$`
catalogue-unknown-variable = a mensagem `{ $id }` não tem a variável { $name }
    .hint = { $count ->
            [0] ela não tem nenhuma
           *[other] ela tem { $variables }
        }
