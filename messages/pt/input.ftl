input-file = { $kind ->
        [answers] o arquivo de respostas { $path }
        [catalogue] o catálogo { $path }
        [class] o arquivo da turma { $path }
        [font] a fonte { $path }
        [log] o registro { $path }
        [picture] a imagem { $path }
        [roster] a lista da turma { $path }
        [spec] o arquivo de ajustes { $path }
        [template] o modelo { $path }
       *[other] o arquivo { $path }
    }
input-unreadable = não foi possível ler { input-file }: { $cause }
    .hint = confira o nome; em um arquivo de ajustes, os caminhos partem da pasta desse arquivo
input-too-large = { input-file } tem mais de { $megabytes } MB, o máximo aceito
    .hint = confira se este é o arquivo certo, ou diminua o tamanho dele

input-not-text = isto não é um arquivo de texto
    .hint = salve-o de novo como texto simples em UTF-8 (em uma planilha: "CSV UTF-8")
input-damaged = parte do arquivo não é texto { $encoding } válido
    .hint = { input-not-text.hint }
input-encoding = o arquivo { $path } não está em Unicode, então foi lido como { $encoding }; se alguma letra sair
    errada, salve-o em UTF-8

input-text = { $kind ->
        [group] o grupo { $text }
        [label] o rótulo { $text }
        [name] o nome { $text }
        [title] o título { $text }
       *[other] o texto { $text }
    }
input-unprintable = { input-text } contém { $character }, um caractere que não pode ser impresso
    .hint = { $kind ->
            [group] digite o grupo de novo
            [label] digite o rótulo de novo
            [name] digite o nome de novo, ou salve a lista como "CSV UTF-8"
            [title] digite o título de novo
           *[other] digite-o de novo
        }
input-too-long = { input-text } tem { $length } caracteres
    .hint = use no máximo { $most }
