# Model-translated from ../en/page.ftl.

page-title = shiftgrid : des défis à imprimer
opening = Ouverture de shiftgrid…
cannot-start = shiftgrid ne peut pas démarrer ici. Activez JavaScript, ou ouvrez la page dans une version récente de
    Chrome, Edge, Firefox ou Safari. Sur iPad ou iPhone, ouvrez-la depuis une adresse web, et non comme un fichier. Si
    cela ne suffit pas, téléchargez-la de nouveau.
page-language = Langue de cette page
views = Onglets
view-make = Préparer
view-mark = Corriger
view-draw = Dessiner une grille
notices = Avertissements
messages = Messages
undo = Annuler
dismiss = Ignorer
close-message = Fermer
    .name = Fermer ce message
privacy = Confidentialité et licences
    .text = Cette page fonctionne sur votre appareil et n’envoie rien nulle part. Elle mémorise vos réglages, et une
        classe seulement si vous le demandez. Elle ne conserve jamais de photo ni de police. Toutes les langues sauf
        l’anglais sont traduites par un modèle d’IA.
use-print-button = Pour imprimer les défis, utilisez le bouton « Imprimer les feuilles » de la page.

quoted = « { $text } »
advised-value = { $label } : { $value }
place-file = { $name } :
place-line = Ligne { $line } :
place-file-line = { $name }, ligne { $line } :
please-report = C’est une erreur de shiftgrid. Merci de la signaler, avec vos réglages.
did-not-work = Cela n’a pas fonctionné : { $cause }
interrupted = L’opération a été interrompue : rien n’a été enregistré ni imprimé. Veuillez réessayer.

open = Ouvrir
opened = Vous avez ouvert { $names }.
no-settings = { $name } ne contient pas de réglages. Choisissez un fichier enregistré depuis cette page.
save = Enregistrer
saved = Enregistré sous { $name }.
saved-with = Enregistré sous { $name }. Conservez ce fichier avec { $others }.
copy-link = Copier le lien
    .hint = Un lien ne contient que les réglages. La classe, avec ses noms et ses groupes, n’y figure pas, et les photos
        non plus.
link-copied = { $place ->
        [file] Le lien est copié, sans la classe. Il ne fonctionne que si le fichier de cette page se trouve au même
            emplacement.
       *[web] Le lien est copié, sans la classe.
    }
link-not-copied = Le lien n’a pas pu être copié. Copiez l’adresse de cette page : c’est la même.
link-opened = Les réglages du lien sont chargés.
link-unread = Certaines parties de ce lien n’ont pas été comprises : { $parts }.
start-again = Recommencer
    .done = Les réglages d’origine sont rétablis.
settings-not-stored = Le stockage de ce navigateur est plein ou désactivé : vous ne retrouverez pas vos réglages la
    prochaine fois. Pour les garder, choisissez « Enregistrer ».
left-behind = Il manque à ces pages : { $labels }. Un lien ne contient ni classe ni fichier, et cet appareil ne mémorise
    une classe que si vous le demandez. Pour retrouver les mêmes feuilles, ouvrez ou ajoutez de nouveau ce qui manque.
go-on-without = Continuer sans
drop-any = Déposez une liste de classe, un fichier enregistré, une photo ou une police
choose-file = Choisir un fichier
file-needed = Ces réglages ont besoin du fichier « { $name } ». Ajoutez-le ici, ou retirez-le.
file-removed = Le fichier { $name } a été retiré.
remove-file = Retirer
    .name = Retirer { $name }

file-worksheets = fiches
file-kit = kit
file-booklet = livret
file-slides = diapositives
file-key = corrigé
file-sheet = feuille
file-report = bilan
file-board = grille
file-class = classe
file-some-pupils = { $count } élèves

who = Pour qui ?
paste-names = Collez les noms, un par ligne
    .example = Collez les noms, un par ligne. Sinon, chaque élève écrira le sien.
    .again = Collez toute la nouvelle liste. Vos groupes et vos autres modifications sont conservés.
    .hint = Les noms restent sur cet appareil, jamais dans un lien.
choose-list = Choisir un fichier
new-list = Nouvelle liste
close-list = Masquer la liste
other-class = Cette liste compte peu d’élèves de cette classe : c’en est sans doute une autre. Rien n’a été modifié.
start-other-class = En faire une autre classe
list-alone = Ces réglages prennent les noms dans une liste, et distribuent toujours les mêmes défis. Une classe garde
    aussi les semaines, les groupes et les résultats, et reçoit d’autres défis.
make-class = En faire une classe
    .done = La liste est maintenant une classe.
download-names = Télécharger ces noms
list-columns = Colonnes de la liste
column-numbered = Colonne { $number }
column-empty = vide
name-part = Partie { $number } du nom
choose-column = Choisir une colonne
no-more-columns = Rien de plus
no-groups = Pas de groupes
sheet-and-encoding = Feuille de calcul et encodage
name-on-row = Nom à la ligne { $row }
add-row = Ajouter
    .name = Ajouter la ligne { $row }
leave-out = Exclure
    .name = Exclure la ligne { $row }
    .done = La ligne { $row } est exclue.
passed-over = Lignes ignorées
    .title = un titre
    .header = une ligne d’en-têtes
    .summary = des points, un total ou autre
    .test-account = un compte de test
    .staff = un membre du personnel
    .hidden = masquée dans le fichier
    .continuation = fusionnée avec la ligne précédente
    .later-section = dans une autre section, plus bas
    .withdrawn = un élève qui est parti
    .repeated = figure déjà sous cet identifiant
    .other = pas un élève
passed-row = Ligne { $row }, « { $text } » : { $reason }
count-rows = { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }

classes = Vos classes
class-numbered = Classe { $number }
class-unnamed = Classe sans nom
class-name = Nom de la classe
new-class = Autre classe
class-week = Semaine affichée
week-numbered = Semaine { $week }
week-printed = Semaine { $week }, imprimée
next-week = Passer en semaine { $week }
week-changed = Ce ne sont pas les défis imprimés pour la semaine { $week } : votre corrigé imprimé ne leur correspond
    pas.
make-next-week = En faire la semaine { $week }
newcomers = Arrivée en semaine { $week } : { $names }. Leurs défis manquent dans votre corrigé imprimé.
remember = Mémoriser la classe sur cet appareil
remember-offer = Cette classe disparaîtra à la fermeture de la page. Sur un ordinateur partagé, enregistrez-la dans un
    fichier.
class-twice = Cet appareil a mémorisé une autre version de { $name }.
remember-instead = Mémoriser celle-ci à sa place
save-class = Enregistrer le fichier
not-now = Plus tard
forget = Oublier
    .done = La classe est supprimée de cet appareil.
storage-failed = Cet appareil n’a pas pu mémoriser la classe, car le stockage du navigateur est plein ou désactivé. Vos
    dernières modifications n’existent que dans cet onglet : enregistrez-les dans un fichier.
storage-forgotten = Cette classe a été oubliée dans un autre onglet. Elle n’existe plus que dans celui-ci.
storage-conflict = Cette classe a aussi été modifiée dans un autre onglet. C’est sa version qui est mémorisée, et la
    vôtre est une copie dans cet onglet-ci.
storage-not-cleared = le navigateur a refusé de supprimer la classe. Effacez les données de cette page dans les
    paramètres du navigateur.

show-pupils = { $away ->
        [0] Élèves et groupes ({ $count })
        [one] Élèves et groupes ({ $count }, dont { $away } absent)
       *[other] Élèves et groupes ({ $count }, dont { $away } absents)
    }
pupils = Élèves et groupes
    .hint = Sélectionnez des élèves, et placez-les dans un groupe. Maintenez la touche Maj pour en sélectionner
        plusieurs à la suite.
    .printed = La semaine { $week } est imprimée, et ses feuilles ne changent pas. Un nouveau groupe ou niveau
        s’applique aux prochains défis.
close-pupils = Terminé
select-all = Sélectionner tous les élèves
select-pupil = Sélectionner { $name }
selected = Sélection : { $count }
group-numbered = Groupe { $number }
new-group = Nouveau groupe
put-in-group = Mettre dans { $group }
put-in-new-group = Créer « { $group } »
print-these = Imprimer la sélection
only-some = Ces pages et leur corrigé ne sont que pour { $names }.
everyone = Voir toute la classe
remove-pupils = Retirer de la classe
    .done = { $count ->
            [one] { $count } élève a quitté la classe.
           *[other] { $count } élèves ont quitté la classe.
        }
leavers = Ont quitté la classe
bring-pupil-back = Réintégrer
    .name = Réintégrer { $name }
add-pupil = Nom d’un élève à ajouter
pupil-name = Nom
    .of = Nom de l’élève { $name }
pupil-group = Groupe
    .of = Groupe pour { $name }
    .none = Sans groupe
pupil-level = Coups
    .of = Coups pour { $name }
pupil-language = Langue
    .of = Langue pour { $name }
    .none = De la classe
pupil-large-print = Gros caractères
    .of = Gros caractères pour { $name }
pupil-away = Absent
    .of = Absent cette semaine : { $name }

what = Quel support ?
start-worksheets = Fiches
    .about = Un défi différent par élève
start-kit = Kit de jeu
    .about = Règles, tapis, cartes et quelques défis
start-booklet = Livret
    .about = Des défis progressifs, réponses à la fin
start-slides = Diapos
    .about = La règle et des défis résolus, à projeter
start-course = Progres­sion
    .about = Six semaines, des coups à la résolution
extra-picture = Image
    .off = L’image a été retirée.
extra-shapes = Formes
extra-words = Mots
    .off = Les mots ont été retirés.
extra-slips = Coupons
course-lesson = Progression : séance { $lesson } sur { $lessons }
course-over = La progression est terminée
over-course = Votre choix remplace celui de la progression pour : { $labels }.
whole-course = Suivre la progression
    .done = La progression a retrouvé ses niveaux et ses tâches.
choose-photo = Choisir une photo
crop = La photo, avec le tracé des cartes. Les parties pâles sont rognées.
download-example = Télécharger cette image
how-hard = Difficulté

printing = Imprimer ou télécharger
print = { $what ->
       *[sheets] Imprimer les feuilles
        [both] Imprimer avec le corrigé
        [booklet] Imprimer le livret
        [slides] Imprimer les diapos
        [key] Imprimer le corrigé
        [sheet-key] Imprimer ce corrigé
        [report] Imprimer le bilan
    }
download = { $what ->
       *[sheets] Télécharger
        [both] Tout télécharger
        [booklet] Télécharger
        [slides] Télécharger les diapos
        [key] Télécharger le corrigé
        [sheet-key] Télécharger ce corrigé
        [report] Télécharger le bilan
    }
advice-print = Imprimez à 100 %, ou en « taille réelle ».
advice-download = Ce navigateur risque de réduire les pages : imprimez le fichier téléchargé, à 100 %.
advice-slides = Téléchargez-les, et affichez le fichier en plein écran.
advice-booklet = { $edge ->
        [long] Imprimez à 100 % en recto verso, en retournant sur le bord long. Puis pliez et agrafez.
       *[short] Imprimez à 100 % en recto verso, en retournant sur le bord court. Puis pliez et agrafez.
    }
too-many-to-print = Cela fait plus de { $most } pages. Téléchargez le fichier, puis imprimez-le.
changed-meanwhile = Les réglages ou la classe ont changé entre-temps : rien n’a été enregistré ni imprimé. Veuillez
    réessayer.
other-puzzles = { $has ->
        [player] Ce ne sont pas les feuilles que vous avez imprimées ou téléchargées, et vous n’avez pas le corrigé de
            celles-là.
        [key] Le corrigé que vous avez imprimé ou téléchargé n’est pas celui de ces feuilles.
       *[both] Ce ne sont pas les défis que vous avez imprimés ou téléchargés : votre corrigé ne leur correspond pas.
    }
bring-back = Rétablir les anciens défis
settings-restored = Tous les réglages sont redevenus comme avant.

preview = Aperçu
extent = { $puzzles ->
        [0] { $pages }.
        [one] { $puzzles } défi sur { $pages }.
       *[other] { $puzzles } défis sur { $pages }.
    }
extent-of-key = Corrigé : { $pages }.
count-pages = { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
count-slides = { $count ->
        [one] { $count } diapositive
       *[other] { $count } diapositives
    }
show-key = Voir le corrigé
hide-key = Cacher le corrigé
new-puzzles = Autres défis
    .done = Voici de nouveaux défis.
pages = Les pages
pages-stale = Les pages, qui ne sont plus à jour
page-numbered = Page { $number }
key-page-hidden = Cette page du corrigé est cachée.
drawing-page = Affichage de la page…
go-to-page = Aller à la page
of-pages = sur { $count }
earlier-pages = Pages précédentes
later-pages = Pages suivantes
larger-pages = Agrandir
smaller-pages = Réduire
working = En cours…
cancel = Annuler
out-of-date = L’aperçu n’est plus à jour.
see-field = Voir le message sous « { $label } »
work-cancelled = Vous avez annulé l’opération.
work-broken = L’opération s’est arrêtée, peut-être par manque de mémoire. Demandez moins de défis, ou utilisez une photo
    plus petite.
try-again = Réessayer

nothing-to-mark = Quand vous aurez imprimé les feuilles d’une classe, vous trouverez ici un tableau à cocher et un
    bilan.
mark-class = Corriger la classe
mark-one-sheet = Vérifier une autre feuille, ou retrouver un corrigé
week-to-mark = Semaine à corriger
week-replaced = Semaine { $week }, anciennes feuilles ({ $mark })
marking-keys = Cliquez ou appuyez sur une case : une fois pour une coche, deux fois pour une croix. Ou tapez 1 ou 0, et
    déplacez-vous avec les flèches.
marking-routes = Choisissez le code d’un défi pour saisir les coups de l’élève.
puzzle = Défi
result = { $state ->
        [solved] { $name }, défi { $place } : résolu
        [not-solved] { $name }, défi { $place } : non résolu
       *[unmarked] { $name }, défi { $place } : non corrigé
    }
enter-route = { $mark } : saisir les coups joués par { $name }
results = Coups et bilan
route-of = { $name } · { $mark }
close-route = Terminé
log = Les coups de l’élève
    .hint = Tapez-les, ou utilisez les boutons. Pour trouver une erreur, mettez chaque coup sur une ligne, avec la
        grille écrite par l’élève.
move-buttons = Coups à ajouter
undo-move = Annuler un coup
choose-log = Choisir un fichier de coups
drop-log = Déposez un fichier de coups
hint-only = Ne donner que le coup suivant, pour un élève qui bloque
replay = Les coups, rejoués
    .hint = Indiquez la grille d’une feuille pour pouvoir saisir ses coups ici.
replay-start = Départ : { $board }
heading-report = Le bilan
heading-sheet-key = Le corrigé de cette feuille
show = { $what ->
        [report] Voir le bilan
       *[sheet-key] Voir ce corrigé
    }
hide = { $what ->
        [report] Cacher le bilan
       *[sheet-key] Cacher ce corrigé
    }
download-table = Télécharger pour un tableur
one-sheet = Vérifier une feuille, ou retrouver un corrigé
    .hint = Le modèle et la langue sont ceux de l’onglet « Préparer ».
printed-sheet = Une feuille que vous venez d’imprimer
    .none = Choisissez, ou tapez sa grille ci-dessous
puzzle-numbered = Défi { $number }
puzzle-of-sheet = Feuille { $sheet }, défi { $number }
warm-up = Essai
first-puzzle = Premier défi
sheet-board = Grille de départ de la feuille
    .hint = Les lignes de haut en bas, comme 712 356 489. Comparez avec la feuille.
see-make = Modifiez ceci dans l’onglet « Préparer » :
target-is = Le modèle est { $board }.

draw-heading = Une image pour un document ou une diapositive
    .hint = La langue et la taille des caractères sont celles de l’onglet « Préparer ».
draw-board = Grille à dessiner
    .hint = Les lignes de haut en bas, avec les libellés de votre choix.
draw-moves = Coups à montrer
    .hint = Par exemple C1 haut, L1 gauche. Sans coup, la grille est dessinée seule.
draw-shapes = Dessiner des formes, comme rond,étoile / cœur,lune
draw-photo = Montrer la photo sur les cartes
drawn = L’image
download-png = Télécharger le PNG
download-svg = Télécharger le SVG
png-failed = le navigateur n’a pas pu dessiner l’image. Téléchargez plutôt le SVG.

more-settings = Autres réglages
section-puzzles = Défis
section-pages = Pages
section-equipment = Tapis et cartes
section-boards = Grilles et défis personnels
section-printing = Pour l’imprimante
section-key = Corrigé
section-wording = Polices et textes
section-seed = Tirage et répétitions
count-notes = { $count ->
        [one] { $count } remarque
       *[other] { $count } remarques
    }
automatic = Automatique
add-puzzle = Ajouter un défi
remove-puzzle = Retirer le défi { $number }
    .done = Votre défi { $number } a été retiré.
add-font = Ajouter une police
add-wording = Ajouter des copies modifiées
built-in-wording = Textes (.ftl) et gabarits (.xml) d’origine
download-copy = Télécharger une copie
download-record = Télécharger les données du corrigé

setting-format = Version des réglages
    .hint = La version d’un fichier de réglages enregistré. Ne la modifiez pas.
setting-title = Titre
setting-subtitle = Sous-titre
    .example = École ou classe
setting-language = Langue des feuilles
setting-rows = Lignes
setting-columns = Colonnes
setting-labels = Libellés des cartes
    .is-numbers = Nombres
    .is-letters = Lettres
    .is-shapes = Formes, une par ligne
setting-target = Modèle
    .hint = La grille à obtenir : ses lignes de lettres ou de libellés, séparées par /. Un libellé peut se répéter.
setting-starter = Grille de départ
    .hint = Le premier défi. Les lignes de haut en bas, comme 7,1,2 / 3,5,6 / 4,8,9.
setting-example = Exemple résolu
    .hint = Les coups montrés dans les règles. Ils mènent au modèle.
setting-picture = Photo
setting-focus = Partie à garder
    .hint = Cliquez dessus dans la photo, ou tapez sa position depuis la gauche et le haut, comme 50%,20%.
setting-lesson = Leçon
    .is-none = Aucune
    .is-method = Comment réussir
    .is-l-cycle = Le cycle en L, pour un atelier de maths
setting-task = Tâche
    .is-solve = Résoudre la grille
    .is-follow = Suivre les coups
    .is-name = Écrire les coups
    .is-slip = Trouver l’erreur
    .is-top-row = Faire la ligne du haut
setting-week = Progression
setting-class = Classe
setting-roster = Liste de classe
setting-name-columns = Colonnes des noms
setting-group-column = Colonne des groupes
setting-roster-sheet = Feuille de calcul
    .hint = Son nom ou son numéro, si le classeur en a plusieurs.
setting-encoding = Encodage
    .is-windows-1252 = Europe occidentale
    .is-windows-1250 = Europe centrale
    .is-windows-1254 = Turc
    .is-windows-1257 = Balte
    .is-windows-1251 = Cyrillique
    .is-windows-1253 = Grec
    .is-windows-1255 = Hébreu
    .is-windows-1256 = Arabe
    .is-windows-1258 = Vietnamien
    .is-windows-874 = Thaï
    .is-gbk = Chinois simplifié
    .is-big5 = Chinois traditionnel
    .is-shift_jis = Japonais
    .is-euc-kr = Coréen
    .is-macintosh = Ancien Mac
setting-scramble-moves = Coups
    .hint = 2 est facile, 6 difficile. Ou tapez une liste, comme 2,3,4, ou last-5 pour ne mélanger que les cinq
        dernières cartes.
setting-scramble-count = Nombre de défis
    .hint = Pour chaque niveau, ou le nombre de parcours.
setting-scramble-seed = Tirage
    .hint = Le même numéro redonne les mêmes défis.
setting-scramble-repeats = Répétitions
    .hint = Un défi peut revenir une fois que tous ont servi.
setting-scramble-ladder = Plusieurs défis par feuille
setting-scramble-round = Semaine
    .hint = Avec le même tirage, aucune grille ne revient les semaines suivantes.
setting-groups = Coups par groupe
setting-puzzle = Défis personnels
    .hint = Ils passent avant les autres, dans cet ordre.
setting-puzzle-shifts = Glissements
    .hint = Les coups qui mélangent le modèle, comme L2 gauche, C3 haut.
setting-puzzle-starter = Grille de départ
    .hint = À la place des glissements. Les lignes de haut en bas, comme 7,1,2 / 3,5,6 / 4,8,9.
setting-puzzle-solution = Solution
    .hint = Votre propre solution, si vous en avez une. Elle est vérifiée.
setting-log-style = Relevé des coups
    .is-table = Un tableau
    .is-grids = Une petite grille par coup
    .is-moves = Les coups seuls
    .is-none = Aucun
setting-log-rows = Lignes du relevé
    .hint = Si ce champ est vide, le relevé s’allonge pour contenir la plus longue solution.
setting-print-paper = Papier
    .is-a4 = A4
    .is-letter = Lettre US
    .is-a3 = A3
    .is-a5 = A5
    .is-legal = Légal US
setting-print-large = Gros caractères
setting-print-simple = Pages simples
    .hint = Pour ceux qui ne lisent pas : presque pas de mots, et les cartes se posent sur chaque défi.
setting-print-duplex = Recto verso
    .hint = Chaque élève a sa propre feuille, et le verso des pages à découper reste blanc.
setting-print-landscape = Format paysage
    .hint = Le tapis, le modèle et les cartes sont à l’horizontale. Les grilles larges ont de plus grandes cartes.
setting-print-card = Taille des cartes
    .hint = Le côté d’une carte, comme 5 cm ou 2 in.
    .example = La plus grande possible
setting-print-per-page = Défis par page
setting-print-parts = Parties du kit
    .is-rules = Règles
    .is-mat = Tapis
    .is-target = Feuille du modèle
    .is-cards = Cartes
    .is-puzzles = Défis
    .is-lesson = Pages de la leçon
setting-print-sets = Nombre de jeux
    .hint = Un par table. Chaque carte porte la lettre de son jeu.
setting-print-goal = Objectif
    .hint = Imprime « Y arrives-tu en 4 coups ? », ce qui révèle le niveau de chaque feuille.
setting-print-only = Élèves concernés
    .hint = Leurs noms, séparés par des virgules.
    .example = Tous
setting-print-order = Ordre des feuilles
    .is-list = Comme dans la liste
    .is-name = Par nom
    .is-surname = Par nom de famille
    .is-group = Par groupe
setting-print-stack = Coupons à empiler
    .hint = Coupez toute la pile d’un coup : les petits tas se suivent dans l’ordre.
setting-print-flip = Bord de retournement
    .is-short = Bord court
    .is-long = Bord long
setting-print-unfolded = Livret non plié
    .hint = Ses pages dans l’ordre de lecture, pour un écran ou un imprimeur.
setting-print-fonts = Polices
    .hint = Pour les noms qui ne sont pas en lettres latines, grecques, cyrilliques ou arabes.
setting-print-templates = Textes personnalisés
    .hint = Des copies modifiées des textes et des gabarits d’origine.
setting-key-place = Place du corrigé
    .is-file = À part
    .is-last-page = Après la dernière feuille
setting-key-style = Type de corrigé
    .is-full = Avec un dessin par coup
    .is-index = Une courte liste
setting-key-hints = Indices
    .hint = Ils dévoilent peu à peu le premier coup.
setting-key-method = Méthode dans le corrigé
    .hint = Le corrigé et les indices ramènent aussi les cartes une à une à leur maison.
