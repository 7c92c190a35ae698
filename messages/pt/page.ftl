# Portuguese, in Brazilian usage, model-translated from ../en/page.ftl.

page-title = shiftgrid: desafios para imprimir
opening = Abrindo o shiftgrid…
cannot-start = Não é possível iniciar o shiftgrid aqui. Ative o JavaScript, ou abra-o em uma versão recente do Chrome,
    Edge, Firefox ou Safari. Em um iPad ou iPhone, abra-o por um endereço da web, e não como arquivo. Se não funcionar,
    baixe a página de novo.
page-language = Idioma desta página
views = Telas
view-make = Criar folhas
view-mark = Corrigir
view-draw = Desenhar tabuleiro
notices = Avisos
messages = Mensagens
undo = Desfazer
dismiss = Dispensar
close-message = Fechar
    .name = Fechar esta mensagem
privacy = Privacidade e licenças
    .text = Esta página funciona no seu dispositivo e não envia nada a lugar nenhum. Ela lembra os seus ajustes, e só
        lembra uma turma se você pedir. Nunca armazena fotos nem fontes. Todos os idiomas, menos o inglês, foram
        traduzidos por um modelo de IA.
use-print-button = Para imprimir os desafios, use o botão “Imprimir folhas” da página.

quoted = “{ $text }”
advised-value = { $label }: { $value }
place-file = { $name }:
place-line = Linha { $line }:
place-file-line = { $name }, linha { $line }:
please-report = É uma falha do shiftgrid. Por favor, relate-a junto com os seus ajustes.
did-not-work = Não deu certo: { $cause }
interrupted = Houve uma interrupção, então nada foi salvo nem impresso. Tente de novo.

open = Abrir
opened = Você abriu { $names }.
no-settings = { $name } não contém ajustes. Escolha um arquivo que você salvou nesta página.
save = Salvar
saved = Salvo como { $name }.
saved-with = Salvo como { $name }. Guarde-o junto com { $others }.
copy-link = Copiar link
    .hint = Um link leva só os ajustes. A turma, com os nomes e grupos, fica de fora, e as fotos também.
link-copied = { $place ->
        [file] O link foi copiado, sem nenhuma turma. Ele só funciona onde o arquivo desta página estiver no mesmo
            local.
       *[web] O link foi copiado, sem nenhuma turma.
    }
link-not-copied = Não foi possível copiar o link. Copie o endereço desta página, que é o mesmo.
link-opened = Os ajustes do link foram abertos.
link-unread = Este link tem partes que não foram entendidas: { $parts }.
start-again = Recomeçar
    .done = Os ajustes voltaram a ser como no começo.
settings-not-stored = O armazenamento deste navegador está cheio ou desativado, então os seus ajustes não estarão aqui
    da próxima vez. Para guardá-los, escolha Salvar.
left-behind = Falta nestas páginas: { $labels }. Um link não leva turmas nem arquivos, e este dispositivo só lembra uma
    turma se você pedir. Para ter as mesmas folhas de antes, abra ou adicione de novo o que falta.
go-on-without = Seguir sem isso
drop-any = Solte uma lista da turma, um arquivo salvo, uma foto ou uma fonte
choose-file = Escolher arquivo
file-needed = Estes ajustes precisam do arquivo “{ $name }”. Adicione-o aqui, ou remova-o.
file-removed = O arquivo { $name } foi removido.
remove-file = Remover
    .name = Remover { $name }

file-worksheets = folhas
file-kit = kit
file-booklet = livro
file-slides = slides
file-key = gabarito
file-sheet = folha
file-report = relatório
file-board = tabuleiro
file-class = turma
file-some-pupils = { $count } alunos

who = Para quem é?
paste-names = Cole os nomes, um por linha
    .example = Cole os nomes, um por linha. Sem eles, as folhas têm uma linha para o nome.
    .again = Cole a lista nova inteira. Os seus grupos e outras mudanças são mantidos.
    .hint = Os nomes ficam neste dispositivo e nunca vão em um link.
choose-list = Escolher arquivo
new-list = Abrir outra lista
close-list = Fechar a lista
other-class = Esta lista tem poucos alunos desta turma, então deve ser de outra. Nada foi alterado.
start-other-class = Criar outra turma com ela
list-alone = Estes ajustes pegam os nomes de uma lista e sorteiam os mesmos desafios de sempre. Uma turma guarda também
    semanas, grupos e resultados, e tem outros desafios.
make-class = Converter em turma
    .done = A lista agora é uma turma.
download-names = Baixar estes nomes
list-columns = Colunas da lista
column-numbered = Coluna { $number }
column-empty = vazia
name-part = Parte { $number } do nome
choose-column = Escolha uma coluna
no-more-columns = Mais nada
no-groups = Sem grupos
sheet-and-encoding = Aba e codificação
name-on-row = Nome na linha { $row }
add-row = Incluir
    .name = Incluir a linha { $row }
leave-out = Ignorar
    .name = Ignorar a linha { $row }
    .done = A linha { $row } foi ignorada.
passed-over = Linhas ignoradas
    .title = um título
    .header = uma linha de cabeçalhos
    .summary = pontos, um total ou algo assim
    .test-account = uma conta de teste
    .staff = um professor ou funcionário
    .hidden = oculta no arquivo
    .continuation = mesclada com a linha de cima
    .later-section = em uma seção posterior
    .withdrawn = um aluno que saiu
    .repeated = já aparece com este identificador
    .other = não é um aluno
passed-row = Linha { $row }, “{ $text }”: { $reason }
count-rows = { $count ->
        [one] { $count } linha
       *[other] { $count } linhas
    }

classes = Suas turmas
class-numbered = Turma { $number }
class-unnamed = Turma sem nome
class-name = Nome da turma
new-class = Outra turma
class-week = Semana exibida
week-numbered = Semana { $week }
week-printed = Semana { $week }, impressa
next-week = Iniciar semana { $week }
week-changed = Estes não são os desafios que você imprimiu para a semana { $week }, então o gabarito impresso não serve
    para eles.
make-next-week = Usar como semana { $week }
newcomers = Quem entrou na semana { $week }: { $names }. Os desafios deles não estão no gabarito que você imprimiu.
remember = Lembrar a turma neste dispositivo
remember-offer = Esta turma será perdida quando você fechar a página. Em um computador compartilhado, salve-a como
    arquivo.
class-twice = Este dispositivo lembra outra versão de { $name }.
remember-instead = Lembrar esta no lugar dela
save-class = Salvar arquivo
not-now = Agora não
forget = Esquecer
    .done = A turma foi removida deste dispositivo.
storage-failed = Este dispositivo não conseguiu guardar a turma, pois o armazenamento do navegador está cheio ou
    desativado. As suas últimas mudanças estão só nesta aba, então salve-as em um arquivo.
storage-forgotten = Esta turma foi esquecida em outra aba. Agora ela está só nesta.
storage-conflict = Outra aba também alterou esta turma. A versão lembrada é a de lá, e a sua é uma cópia nesta aba.
storage-not-cleared = o navegador não permitiu remover a turma. Limpe os dados desta página nas configurações do
    navegador.

show-pupils = { $away ->
        [0] Alunos e grupos ({ $count })
        [one] Alunos e grupos ({ $count }, { $away } ausente)
       *[other] Alunos e grupos ({ $count }, { $away } ausentes)
    }
pupils = Alunos e grupos
    .hint = Selecione alguns alunos e ponha-os em um grupo. Segure Shift para selecionar vários em sequência.
    .printed = A semana { $week } já foi impressa, e as folhas dela ficam como estão. Um novo grupo ou nível vale para
        os próximos desafios.
close-pupils = Pronto
select-all = Selecionar todos os alunos
select-pupil = Selecionar { $name }
selected = { $count ->
        [one] { $count } selecionado
       *[other] { $count } selecionados
    }
group-numbered = Grupo { $number }
new-group = Nome do novo grupo
put-in-group = Pôr em { $group }
put-in-new-group = Criar “{ $group }”
print-these = Imprimir só estes
only-some = Estas páginas e o gabarito delas são só para { $names }.
everyone = Ver as de todos
remove-pupils = Remover da turma
    .done = { $count ->
            [one] { $count } aluno saiu da turma.
           *[other] { $count } alunos saíram da turma.
        }
leavers = Não estão mais na turma
bring-pupil-back = Readmitir
    .name = Readmitir { $name }
add-pupil = Incluir aluno pelo nome
pupil-name = Nome
    .of = Nome de { $name }
pupil-group = Grupo
    .of = Grupo de { $name }
    .none = Sem grupo
pupil-level = Jogadas
    .of = Jogadas para { $name }
pupil-language = Idioma
    .of = Idioma para { $name }
    .none = O da turma
pupil-large-print = Letra ampliada
    .of = Letra ampliada para { $name }
pupil-away = Falta
    .of = Falta nesta semana: { $name }

what = O que criar
start-worksheets = Folhas de atividades
    .about = Um desafio diferente para cada aluno
start-kit = Kit de mesa
    .about = Regras, tapete, peças e alguns desafios
start-booklet = Livro
    .about = Do fácil ao difícil, com respostas no final
start-slides = Slides
    .about = A regra e desafios resolvidos, para projetar
start-course = Curso
    .about = Seis semanas, de nomear jogadas a resolver
extra-picture = Foto
    .off = A foto foi removida.
extra-shapes = Formas
extra-words = Palavras
    .off = As palavras foram removidas.
extra-slips = Tiras
course-lesson = O curso: aula { $lesson } de { $lessons }
course-over = O curso terminou
over-course = A sua escolha substitui a do curso em: { $labels }.
whole-course = Seguir o curso
    .done = O curso agora usa os próprios níveis e tarefas.
choose-photo = Escolher foto
crop = A foto, com as peças desenhadas por cima. As partes esmaecidas são cortadas.
download-example = Baixar esta imagem
how-hard = Dificuldade

printing = Imprimir ou baixar
print = { $what ->
       *[sheets] Imprimir folhas
        [both] Imprimir folhas e gabarito
        [booklet] Imprimir livro
        [slides] Imprimir slides
        [key] Imprimir gabarito
        [sheet-key] Imprimir este gabarito
        [report] Imprimir relatório
    }
download = { $what ->
       *[sheets] Baixar folhas
        [both] Baixar folhas e gabarito
        [booklet] Baixar livro
        [slides] Baixar slides
        [key] Baixar gabarito
        [sheet-key] Baixar este gabarito
        [report] Baixar relatório
    }
advice-print = Imprima em 100%, ou em “tamanho real”.
advice-download = Este navegador pode reduzir as páginas, então imprima o arquivo baixado, em 100%.
advice-slides = Baixe os slides e mostre o arquivo em tela cheia.
advice-booklet = { $edge ->
        [long] Imprima em 100%, frente e verso, virando pela borda longa. Depois, dobre e grampeie.
       *[short] Imprima em 100%, frente e verso, virando pela borda curta. Depois, dobre e grampeie.
    }
too-many-to-print = São mais de { $most } páginas. Baixe o arquivo e imprima a partir dele.
changed-meanwhile = Os ajustes ou a turma mudaram nesse meio-tempo, então nada foi salvo nem impresso. Tente de novo.
other-puzzles = { $has ->
        [player] Estas não são as folhas que você imprimiu ou baixou, e você não tem o gabarito daquelas.
        [key] O gabarito que você imprimiu ou baixou não é o destas folhas.
       *[both] Estes não são os desafios que você imprimiu ou baixou, então o seu gabarito não serve para eles.
    }
bring-back = Voltar aos de antes
settings-restored = Todos os ajustes voltaram a ser como eram.

preview = Prévia
extent = { $puzzles ->
        [0] { $pages }.
        [one] 1 desafio em { $pages }.
       *[other] { $puzzles } desafios em { $pages }.
    }
extent-of-key = Gabarito: { $pages }.
count-pages = { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }
count-slides = { $count ->
        [one] { $count } slide
       *[other] { $count } slides
    }
show-key = Ver gabarito
hide-key = Ocultar gabarito
new-puzzles = Novos desafios
    .done = Estes desafios são novos.
pages = As páginas
pages-stale = As páginas, desatualizadas
page-numbered = Página { $number }
key-page-hidden = Esta página do gabarito está oculta.
drawing-page = Desenhando esta página…
go-to-page = Ir para a página
of-pages = de { $count }
earlier-pages = Páginas anteriores
later-pages = Páginas seguintes
larger-pages = Ampliar páginas
smaller-pages = Reduzir páginas
working = Processando…
cancel = Cancelar
out-of-date = Desatualizado.
see-field = Veja a mensagem em “{ $label }”
work-cancelled = Você cancelou o processo.
work-broken = O processo parou, talvez por falta de memória. Peça menos desafios, ou use uma foto menor.
try-again = Tentar de novo

nothing-to-mark = Depois que você imprimir as folhas de uma turma, esta tela terá uma tabela para marcar e um relatório.
mark-class = Corrigir a turma
mark-one-sheet = Conferir outra folha ou recuperar um gabarito
week-to-mark = Semana a corrigir
week-replaced = Semana { $week }, folhas anteriores ({ $mark })
marking-keys = Clique ou toque em um quadrado uma vez para certo, e duas para errado. Ou tecle 1 ou 0, e mova-se com as
    setas.
marking-routes = Escolha a marca de um desafio para anotar as jogadas do aluno.
puzzle = Desafio
result = { $state ->
        [solved] { $name }, desafio { $place }: resolvido
        [not-solved] { $name }, desafio { $place }: não resolvido
       *[unmarked] { $name }, desafio { $place }: não corrigido
    }
enter-route = { $mark }: anotar as jogadas de { $name }
results = Jogadas e relatório
route-of = { $name } · { $mark }
close-route = Pronto
log = As jogadas do aluno
    .hint = Digite-as, ou use os botões. Para achar um erro, ponha cada jogada em uma linha com o tabuleiro que o aluno
        anotou.
move-buttons = Jogadas para adicionar
undo-move = Desfazer jogada
choose-log = Escolher arquivo de jogadas
drop-log = Solte um arquivo de jogadas
hint-only = Dar só a próxima jogada, para um aluno que travou
replay = As jogadas, passo a passo
    .hint = Informe o tabuleiro de uma folha para anotar aqui as jogadas dela.
replay-start = Início: { $board }
heading-report = O relatório
heading-sheet-key = O gabarito desta folha
show = { $what ->
        [report] Ver relatório
       *[sheet-key] Ver este gabarito
    }
hide = { $what ->
        [report] Ocultar relatório
       *[sheet-key] Ocultar este gabarito
    }
download-table = Baixar como planilha
one-sheet = Conferir uma folha ou recuperar um gabarito
    .hint = A meta e o idioma são os de “Criar folhas”.
printed-sheet = Uma folha que você acabou de imprimir
    .none = Escolha uma, ou digite o tabuleiro abaixo
puzzle-numbered = Desafio { $number }
puzzle-of-sheet = Folha { $sheet }, desafio { $number }
warm-up = Treino
first-puzzle = Primeiro desafio
sheet-board = Tabuleiro de início da folha
    .hint = As linhas de cima para baixo, como em 712 356 489. Compare com o papel.
see-make = Altere isto em “Criar folhas”:
target-is = A meta é { $board }.

draw-heading = Uma imagem para um documento ou slide
    .hint = O idioma e o tamanho da letra são os de “Criar folhas”.
draw-board = Tabuleiro a desenhar
    .hint = As linhas de cima para baixo, com os rótulos que quiser.
draw-moves = Jogadas a mostrar
    .hint = Como em C1 cima, L1 esquerda. Sem jogadas, sai só o tabuleiro.
draw-shapes = Desenhar formas, como em círculo,estrela / coração,lua
draw-photo = Mostrar a foto nas peças
drawn = A imagem
download-png = Baixar PNG
download-svg = Baixar SVG
png-failed = o navegador não conseguiu desenhar a imagem. Baixe o SVG no lugar dela.

more-settings = Mais ajustes
section-puzzles = Desafios
section-pages = Páginas
section-equipment = Tapete e peças
section-boards = Tabuleiros e desafios próprios
section-printing = Para a impressora
section-key = Gabarito
section-wording = Fontes e textos
section-seed = Sorteio e repetições
count-notes = { $count ->
        [one] { $count } nota
       *[other] { $count } notas
    }
automatic = Automático
add-puzzle = Incluir desafio
remove-puzzle = Remover desafio { $number }
    .done = O seu desafio { $number } foi removido.
add-font = Incluir fonte
add-wording = Incluir cópias alteradas
built-in-wording = Textos (.ftl) e modelos (.xml) originais
download-copy = Baixar cópia
download-record = Baixar respostas como dados

setting-format = Versão dos ajustes
    .hint = A versão de um arquivo de ajustes salvo. Deixe como está.
setting-title = Título
setting-subtitle = Subtítulo
    .example = Escola ou turma
setting-language = Idioma das folhas
setting-rows = Linhas
setting-columns = Colunas
setting-labels = Tipo de rótulo
    .is-numbers = Números
    .is-letters = Letras
    .is-shapes = Formas, uma por linha
setting-target = Meta
    .hint = O tabuleiro a alcançar: as linhas de letras ou rótulos, separadas por /. Os rótulos podem se repetir.
setting-starter = Início
    .hint = O primeiro desafio. As linhas de cima para baixo, como em 7,1,2 / 3,5,6 / 4,8,9.
setting-example = Exemplo resolvido
    .hint = As jogadas que aparecem nas regras. Elas terminam na meta.
setting-picture = Foto
setting-focus = Enquadramento
    .hint = Clique na parte da foto que quer manter, ou digite a distância a partir da esquerda e de cima, como em
        50%,20%.
setting-lesson = Lição
    .is-none = Nenhuma
    .is-method = Como resolver
    .is-l-cycle = O ciclo em L, para uma oficina de matemática
setting-task = Tarefa
    .is-solve = Resolver o tabuleiro
    .is-follow = Seguir as jogadas
    .is-name = Nomear as jogadas
    .is-slip = Achar o erro
    .is-top-row = Montar a linha de cima
setting-week = Curso
setting-class = Turma
setting-roster = Lista da turma
setting-name-columns = Colunas do nome
setting-group-column = Coluna do grupo
setting-roster-sheet = Aba
    .hint = Em uma planilha com várias, o nome ou o número dela.
setting-encoding = Codificação
    .is-windows-1252 = Europa Ocidental
    .is-windows-1250 = Europa Central
    .is-windows-1254 = Turco
    .is-windows-1257 = Báltico
    .is-windows-1251 = Cirílico
    .is-windows-1253 = Grego
    .is-windows-1255 = Hebraico
    .is-windows-1256 = Árabe
    .is-windows-1258 = Vietnamita
    .is-windows-874 = Tailandês
    .is-gbk = Chinês simplificado
    .is-big5 = Chinês tradicional
    .is-shift_jis = Japonês
    .is-euc-kr = Coreano
    .is-macintosh = Mac antigo
setting-scramble-moves = Jogadas
    .hint = 2 é fácil e 6 é difícil. Ou digite uma lista, como 2,3,4, ou last-5 para embaralhar só as últimas cinco
        peças.
setting-scramble-count = Número de desafios
    .hint = Para cada nível, ou o número de escadas (folhas com vários desafios).
setting-scramble-seed = Sorteio
    .hint = O mesmo número dá de novo os mesmos desafios.
setting-scramble-repeats = Repetição de desafios
    .hint = Um desafio pode se repetir depois que todos os diferentes forem usados.
setting-scramble-ladder = Vários desafios por folha
setting-scramble-round = Semana
    .hint = Com o mesmo número do sorteio, nenhum tabuleiro se repete em uma semana posterior.
setting-groups = Jogadas por grupo
setting-puzzle = Desafios próprios
    .hint = Eles vêm antes dos outros, nesta ordem.
setting-puzzle-shifts = Deslizamentos
    .hint = As jogadas que embaralham a meta, como em L2 esquerda, C3 cima.
setting-puzzle-starter = Início
    .hint = No lugar dos deslizamentos. As linhas de cima para baixo, como em 7,1,2 / 3,5,6 / 4,8,9.
setting-puzzle-solution = Solução
    .hint = O seu próprio caminho, se tiver um. Ele será conferido.
setting-log-style = Registro de jogadas
    .is-table = Uma tabela
    .is-grids = Um tabuleiro pequeno por jogada
    .is-moves = Só as jogadas
    .is-none = Nenhum
setting-log-rows = Linhas do registro
    .hint = Se ficar em branco, o registro aumenta até caber a solução mais longa.
setting-print-paper = Papel
    .is-a4 = A4
    .is-letter = Carta
    .is-a3 = A3
    .is-a5 = A5
    .is-legal = Legal
setting-print-large = Letra ampliada
setting-print-simple = Páginas simples
    .hint = Para quem não sabe ler: quase sem texto, e as peças são postas sobre cada desafio.
setting-print-duplex = Impressão frente e verso
    .hint = Cada aluno começa em uma folha nova, e as páginas de recortar ficam com o verso em branco.
setting-print-landscape = Modo paisagem
    .hint = O tapete, a meta e as peças ficam na horizontal. Grades largas ganham peças maiores.
setting-print-card = Tamanho da peça
    .hint = O lado de uma peça, como 5 cm ou 2 in.
    .example = O maior que couber
setting-print-per-page = Desafios por página
setting-print-parts = Partes do kit
    .is-rules = Regras
    .is-mat = Tapete
    .is-target = Folha da meta
    .is-cards = Peças
    .is-puzzles = Desafios
    .is-lesson = Páginas da lição
setting-print-sets = Número de conjuntos
    .hint = Um para cada mesa. Cada peça traz a letra do seu conjunto.
setting-print-goal = Objetivo
    .hint = Imprime “Você consegue em 4 jogadas?”, o que revela o nível de cada folha.
setting-print-only = Seleção de alunos
    .hint = Os nomes daqueles cujas folhas você quer imprimir, separados por vírgulas.
    .example = Todos
setting-print-order = Ordem das folhas
    .is-list = Como na lista
    .is-name = Por nome
    .is-surname = Por sobrenome
    .is-group = Por grupo
setting-print-stack = Tiras para empilhar
    .hint = Corte a pilha toda de uma vez, e os montinhos ficam em ordem.
setting-print-flip = Borda em que a impressora vira
    .is-short = A borda curta
    .is-long = A borda longa
setting-print-unfolded = Livro sem dobra
    .hint = As páginas na ordem de leitura, para uma tela ou uma gráfica.
setting-print-fonts = Fontes
    .hint = Para nomes que não estejam em letras latinas, gregas, cirílicas ou árabes.
setting-print-templates = Textos próprios
    .hint = Cópias alteradas dos textos e modelos de página originais.
setting-key-place = Lugar do gabarito
    .is-file = Separado
    .is-last-page = Após a última folha
setting-key-style = Tipo de gabarito
    .is-full = Com um desenho de cada jogada
    .is-index = Uma lista curta
setting-key-hints = Dicas
    .hint = Revelam a primeira jogada aos poucos.
setting-key-method = Método no gabarito
    .hint = O gabarito e as dicas também levam as peças ao lugar, uma de cada vez.
