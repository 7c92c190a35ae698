### French, model-translated from en.ftl, whose comments explain the file.
### No French speaker has read it; have one do so before classroom use.
### The space before a colon, a question mark or a per cent sign is a no-break space.

## Moves

row = L
column = C
left = gauche
right = droite
up = haut
down = bas
comma = ,

typed-row = ligne, rangée, rangee
typed-column = colonne
typed-left = à gauche, a gauche, vers la gauche, g
typed-right = à droite, a droite, vers la droite, d
typed-up = en haut, vers le haut, monte, h
typed-down = en bas, vers le bas, descend, b
typed-between = et, puis, ensuite, coup, étape

shape-circle = rond
shape-star = étoile
shape-triangle = triangle
shape-heart = cœur
shape-diamond = losange
shape-moon = lune
shape-flower = fleur
shape-umbrella = parapluie
shape-boat = bateau
shape-plus = croix

## Words on many pages

title = Lignes et colonnes en boucle
starter = Départ
target = Modèle
start = Départ
name = Nom
date = Date
puzzle-number = Défi { $number }
number-short = Nº { $number }
sheet-number = Feuille { $number }
week = Semaine { $number }
goal = Y arrives-tu en { $count } { $count ->
        [one] coup ?
       *[other] coups ?
    }
goal-fewest = On ne peut pas faire moins.

## The move log

log-number = Nº
log-move = Ton coup
log-move-short = Coup
log-moves = Tes coups
log-board = Grille après le coup
log-start = { starter }
log-checked-by = Vérifié par

## The rules of the kit

rules = Règles
rules-aim = <b>Transforme le départ en modèle.</b> Pour cela, fais glisser des lignes et des colonnes entières.
    Joue seul, ou en équipe jusqu’à quatre.
rules-matching = Les cartes identiques se valent.
rules-move-heading = Comment bouger les cartes
rules-move = Fais glisser d’une case toute une ligne, à gauche ou à droite. Ou toute une colonne, vers le haut
    ou le bas. <b>La carte qui sort d’un côté rentre de l’autre.</b>
rules-not-allowed = Tu ne peux pas échanger deux cartes, ni mettre une ligne ou une colonne à l’envers. Soulève une carte
    seulement pour la porter à l’autre bout.
rules-names = <b>{ row }</b> veut dire ligne : { row }1 est celle du haut. <b>{ column }</b> veut dire colonne :
    { column }1 est celle de gauche.
rules-example-heading = Un exemple
rules-example-row = <b>{ $move } :</b> la ligne grise glisse et la carte <b>{ $card }</b> passe à l’autre bout.
rules-example-column = <b>{ $move } :</b> la colonne grise glisse et la carte <b>{ $card }</b> passe à l’autre bout.
rules-example-shape = <b>{ $move } :</b> les cartes grises glissent, et la carte encadrée (<b>{ $card }</b>) passe à
    l’autre bout.
rules-example-end = C’est le modèle !
rules-play-heading = Comment jouer
rules-set-up = <b>Prépare.</b> Pose tes cartes comme au départ. Mets le modèle là où tout le monde le voit.
rules-record = { $log ->
        [none] <b>Joue.</b> Joue un coup et dis-le à voix haute. Continue à partir de là.
       *[other] <b>Joue et note.</b> Joue un coup. { $log ->
               *[table] Écris-le sur ta feuille, puis écris où sont toutes les cartes.
                [grids] Sur ta feuille, entoure sa ligne ou sa colonne, et sa flèche. Puis écris où sont toutes les cartes.
                [moves] Écris-le sur ta feuille.
            } Continue à partir de là.
    }
rules-turns = <b>Chacun son tour.</b> L’un joue, l’autre écrit. Puis on change. Ce n’est pas une course !
rules-check = <b>Vérifie.</b> Tu as obtenu le modèle ? Repose le départ et rejoue les coups que tu as écrits.
    Est-ce que ça marche ?
rules-stop = <b>Arrête-toi</b> quand ça marche, ou après { $count ->
        [15] quinze coups.
        [one] { $count } coup.
       *[other] { $count } coups.
    }

## The same steps where there is no log, and nothing is written

rules-turns-no-log = <b>Chacun son tour.</b> L’un joue, l’autre regarde. Puis on change. Ce n’est pas une course !
rules-check-no-log = <b>Vérifie.</b> Chaque carte est-elle à la même place que sur le modèle ?
rules-stop-no-log = <b>Arrête-toi</b> quand c’est le cas. Si tu bloques, repose le départ.

## The other pages of the kit

mat = Tapis
mat-help = Pose tes cartes sur les cases. Fais glisser d’une case une ligne ou une colonne, dans le sens d’une flèche.
    <b>La carte qui sort revient à l’autre bout.</b>
mat-example = Par exemple
edge-labels = Étiquettes
edge-labels-help = Découpe-les. Poses-en une à chaque bout de chaque ligne et de chaque colonne, la flèche vers
    l’extérieur. La carte qui sort revient à l’autre bout.
target-help = Tes cartes doivent finir ainsi. Garde cette feuille à la vue de tous.
cards = Cartes
cards-help = Découpe sur les pointillés. Demande de l’aide s’il le faut. Le petit trait de chaque carte va en bas.
cards-lesson = Garde ces cartes pour la leçon : { $cards }.
cards-sets = Les cartes qui ont la même petite lettre vont ensemble.
ruler = Mesure 50 mm si la page est imprimée à 100 %
kit-starter = Premier défi
kit-warm-up = Essai
kit-warm-up-help = <b>C’est l’exemple des règles.</b> Rejoue ses coups toi-même.
kit-practice = Entraînement { $number }
kit-players = Joueurs
kit-puzzle-help = Pose tes cartes comme au départ. { $log ->
       *[table] Écris chaque coup, puis où sont les cartes.
        [grids] À chaque coup, entoure une ligne ou une colonne, et une flèche. Puis écris où sont les cartes.
        [moves] Écris chaque coup que tu joues.
        [none] Fais ensuite glisser lignes et colonnes jusqu’au modèle.
    }

## Worksheets

sheet-aim = <b>Transforme le départ en modèle.</b> Fais glisser d’une case toute une ligne ({ row }) ou toute une colonne
    ({ column }). La carte qui sort d’un côté rentre de l’autre.
sheet-help = { $log ->
        [none] Joue autant de coups qu’il faut. Si tu bloques, recommence.
       *[other] { $log ->
               *[table] Écris chaque coup (<b>{ $move }</b>), puis où sont les cartes.
                [grids] À chaque coup, entoure une ligne ou une colonne, et une flèche. Puis écris où sont les cartes.
                [moves] Écris chaque coup, comme <b>{ $move }</b>.
            } Tu as droit à { $count ->
                [one] { $count } coup.
               *[other] { $count } coups.
            } Pour vérifier, rejoue tout depuis le départ.
    }
sheet-example = Exemple

## Slips

slips = Défis
slips-cut = Découper sur les pointillés.
slips-stack = Couper toute la pile d’un coup, puis poser chaque tas sur le suivant.
slips-help = Fais glisser d’une case des lignes ({ row }) et des colonnes ({ column }) jusqu’au modèle. La carte qui sort
    revient à l’autre bout. Écris ainsi : <b>{ $move }</b>.
slips-help-no-log = Fais glisser d’une case des lignes ({ row }) et des colonnes ({ column }) jusqu’au modèle. La carte
    qui sort revient à l’autre bout.
slips-help-short = Glisse lignes et colonnes. Écris : <b>{ $move }</b>.

## Ladders: several puzzles on one sheet

ladder-aim = <b>Transforme chaque grille en modèle.</b> Fais glisser d’une case une ligne ({ row }) ou une colonne
    ({ column }). La carte qui sort revient à l’autre bout.
ladder-help = Commence en haut. { $log ->
       *[table] Écris ainsi : <b>{ $move }</b>.
        [grids] Entoure chaque coup, puis écris où sont les cartes.
        [none] { "" }
    }

## The booklet

booklet-title = Mes défis à glisser
booklet-tagline = Sauras-tu ramener chaque carte chez elle ?
booklet-owner = Ce livret appartient à
booklet-contents = { $count } { $count ->
        [one] défi, avec la réponse à la fin
       *[other] défis, avec les réponses à la fin
    }
booklet-aim = <b>Transforme chaque départ en modèle.</b>
booklet-cards = Recopie le modèle sur { $count } bouts de papier : ce sont tes cartes.
booklet-cut-cards = Découpe les cartes de ce livret et pose-les comme au départ.
booklet-goals = Écris tes coups ainsi : <b>{ $move }</b>. Chaque défi dit combien de coups suffisent, mais un chemin
    plus long est juste aussi.
booklet-goals-no-log = Chaque défi dit combien de coups suffisent, mais un chemin plus long est juste aussi.
booklet-spare = Pour tes essais
booklet-hints = { $hint ->
       *[1] Premiers indices
        [2] Deuxièmes indices
    }
booklet-hints-help = { $hint ->
       *[1] Tu bloques ? Lis seulement la phrase qui porte le numéro de ton défi.
        [2] Tu bloques encore ? Ces indices donnent le premier coup.
    }
booklet-answers = Réponses
booklet-answers-help = Tout autre chemin vers le modèle est juste aussi.

## Slides

slides-aim = Fais glisser lignes et colonnes pour obtenir ce modèle.
slides-rule = Fais glisser d’une case toute une ligne ({ row }) ou toute une colonne ({ column }). <b>La carte qui sort
    revient à l’autre bout.</b>
slides-before = Avant
slides-after = Après
slides-move = Coup { $number } : { $move }
slides-shorter = un chemin plus court
slides-solved = C’est le modèle !

simple-title = Fais glisser les cartes
simple-rule = Glisse. La carte sort, puis rentre à l’autre bout.
simple-aim = Fais comme la petite grille.

## Tasks

task-aim = { $task ->
       *[follow] <b>Suis les coups.</b> Commence au départ. Joue chaque coup, et remplis la grille en dessous.
        [name] <b>Écris les coups.</b> Un coup mène de chaque grille à la suivante. Écris-le au-dessus de la nouvelle,
            comme <b>{ $move }</b>.
        [slip] <b>Trouve l’erreur.</b> Vérifie chaque coup depuis le départ. Une grille ne va pas avec son coup.
            Entoure-la.
        [top-row] <b>Fais la ligne du haut comme sur le modèle.</b> Les autres cartes ne comptent pas.
    }
task-short = { $task ->
       *[follow] Remplis les grilles.
        [name] Écris les coups.
        [slip] Trouve l’erreur.
        [top-row] Fais la ligne du haut.
    }
task-rule = Un coup fait glisser d’une case une ligne ({ row }) ou une colonne ({ column }). La carte qui sort revient à
    l’autre bout.
task-slip-cause = Quelle est l’erreur ?

## How to solve it

method = Comment réussir
method-aim = <b>Ramène chaque carte à sa maison,</b> dans l’ordre : { $order }, etc. Sa <b>maison</b> est sa case dans
    le modèle. Dès qu’elle y est, passe à la suivante.
method-matching = Si des cartes sont identiques, prends-en une pas encore placée.
method-marks = Sur les dessins, la carte en route a un contour. Les cartes placées sont grises, et cochées à leur
    maison.
method-stage = { $stage ->
       *[top] Fais la ligne du haut
        [middle] { $middle ->
            [1] Fais la ligne du milieu
           *[other] Fais chaque ligne du milieu
        }
        [bottom] Fais la ligne du bas
    }
method-along = { $named ->
        [yes] Si c’est la carte { $first }, glisse juste la ligne.
       *[no] Si sa maison commence la ligne, glisse juste la ligne.
    }
method-rule = { $rule ->
       *[top-out] <b>En haut, mais pas à sa maison ?</b> { method-along } Pour une autre, descends sa colonne.
        [top] <b>Est-elle plus bas ?</b> Glisse sa <b>ligne</b> pour la mettre sous sa maison. Glisse cette
            <b>colonne</b> pour l’y amener.
        [middle-out] <b>Dans sa ligne, mais pas à sa maison ?</b> { method-along } Pour une autre : descends sa colonne,
            glisse sa nouvelle ligne à droite, remonte cette colonne.
        [middle-aside] <b>Est-elle sous sa maison ?</b> Écarte-la : glisse sa ligne à droite.
        [middle] <b>Plus bas, de côté ? Descends</b> la colonne de sa maison{ $middle ->
            [1] { " " }d’un cran.
           *[other] , jusqu’à ce que la maison soit à la hauteur de la carte.
        } <b>Glisse</b> sa ligne pour l’y mettre. <b>Remonte</b>.
        [bottom] Glisse la ligne pour amener la carte { $first } à sa maison.
        [bottom-others] <b>Pour chaque carte suivante, sauf les deux dernières :</b> repère l’intruse qui occupe sa
            maison. Descends sa propre colonne, et garde cette colonne. Glisse la ligne pour y mettre l’intruse. Remonte
            la colonne. Glisse la ligne pour y mettre une autre carte qui reste à placer. Descends la colonne. Glisse la
            ligne pour ramener la carte { $first } à sa maison. Remonte la colonne.
        [last-two] <b>Les deux dernières cartes sont échangées ?</b> Copie ces coups.
    }
method-first = Si la première carte d’une ligne est déjà dans cette ligne, glisse juste la ligne.
method-bring = Ramène la carte { $card } à sa maison
method-reason = { $reason ->
       *[along] Rien n’est encore placé dans cette ligne : <b>fais-la juste glisser</b> pour ramener la carte { $card }
            à sa maison.
        [drop] Glisser la ligne du haut ferait bouger les cartes placées. <b>Sors-en d’abord la carte { $card }.</b>
        [across] <b>Glisse sa ligne,</b> pour amener la carte { $card } dans la colonne de sa maison.
        [lift] <b>Glisse cette colonne,</b> pour ramener la carte { $card } à sa maison. Aucune carte n’y est déjà
            placée.
        [out-down] Glisser sa ligne ferait bouger les cartes placées. <b>Sors-en d’abord la carte { $card }.</b>
        [out-aside] <b>Écarte la carte { $card },</b> pour que la colonne remonte sans elle.
        [out-up] <b>Remonte la colonne.</b> Les cartes placées retrouvent leur maison, et la carte { $card } est sortie.
        [aside] Dans cette colonne, la carte { $card } bougerait avec sa maison. Alors elle <b>s’écarte</b> d’abord.
        [open] <b>Descends la colonne de sa maison.</b> La maison vient chercher la carte { $card }.
        [enter] <b>Glisse la carte { $card } dans la colonne.</b> Cette ligne n’a aucune carte déjà placée.
        [close] <b>Remonte la colonne.</b> La carte { $card } arrive à sa maison, et les cartes placées reviennent.
        [place] <b>Sors la carte { $card } de la ligne,</b> et remets-la à côté des cartes placées.
        [mend] La colonne est mélangée. <b>Répare-la</b> avec une carte pas encore placée, et ramène la ligne.
        [swap] <b>Tous ces coups ensemble</b> échangent les deux dernières cartes, et ramènent toutes les autres.
    }

## The lesson's questions

lesson = Leçon : le cycle en L
lesson-heading = Ne déplacer que quelques cartes
lesson-opening-heading = Échange deux cartes
lesson-opening = Pose neuf cartes dans l’ordre, en trois lignes de trois. Fais glisser des lignes et des colonnes
    entières pour obtenir cette grille. Seules <b>{ $first }</b> et <b>{ $second }</b> ont changé de place.
lesson-opening-ask = Dessine tes meilleurs essais. En es-tu loin ? Crois-tu que c’est possible ?
lesson-edges-heading = Les bords opposés se touchent
lesson-wallpaper = Imagine la grille répétée dans toutes les directions, comme un papier peint. Tu ne vois que ce qui
    est dans la fenêtre.
lesson-target = C’est désormais ton <b>modèle</b>.
lesson-edges-ask = Quelles cartes touchent <b>{ $corner }</b> ? Laquelle en est le plus loin ? À combien de lignes et
    de colonnes ?
lesson-cycle-heading = Trois cartes, et pas d’autres
lesson-cycle-ask = Pars du modèle. Trouve quatre coups qui donnent cette grille, où seules les trois cartes encadrées
    ont bougé. Indice : ce que tu fais glisser peut revenir plus tard.
exercise-moves = Coups
exercise-opposite-heading = Dans l’autre sens
exercise-opposite = Tes trois cartes ont-elles tourné comme les aiguilles d’une montre, ou à l’envers ? Repars du
    modèle. Trouve quatre coups qui les font tourner dans l’autre sens, pour obtenir cette grille.
exercise-three-heading = Ailleurs sur la grille
exercise-three = Pars du modèle. Envoie <b>{ $first }</b> à la place de <b>{ $second }</b>, <b>{ $second }</b> à celle
    de <b>{ $third }</b> et <b>{ $third }</b> à celle de <b>{ $first }</b>. Les autres retrouvent leur place.
lesson-stretched-heading = Un L allongé
lesson-stretched-ask = Ces trois cartes forment un L avec un bras plus long. Peux-tu obtenir aussi cette grille à
    partir du modèle ?
lesson-recipe-ask = Des coups qui font tourner ainsi trois cartes s’appellent un <b>cycle en L</b>. Écris une recette
    qui marche partout, sur toute grille.
exercise-swap-heading = Échanger deux cartes, et rien d’autre
exercise-swap-grid = Prends maintenant douze cartes, en trois lignes de quatre. Leur modèle va de 1 à 12 dans l’ordre.
exercise-swap = Dans la grille (a), seules <b>{ $first }</b> et <b>{ $second }</b> ont changé de place.
    Procède par étapes. Un cycle en L mène à (b), un autre à (c). Fais alors glisser la ligne ou colonne
    de { $length } qui contient les deux { $length ->
        [2] cartes.
       *[other] cartes, et termine par des cycles en L.
    }
exercise-stage = { $stage ->
       *[1] De (a) à (b)
        [2] De (b) à (c)
        [3] De (c) au modèle
    }
exercise-swap-any = Pourrais-tu échanger deux cartes quelconques de cette grille ? Comment ?
exercise-impossible-heading = Compter les échanges
exercise-count = Suppose que tu puisses prendre deux cartes et les échanger. Combien d’échanges valent un glissement de
    trois cartes ? De quatre cartes ? Un cycle en L ? Essaie de plusieurs façons. Que remarques-tu ?
exercise-impossible-grid = Ces grilles ont trois lignes et trois colonnes, et leur modèle va de 1 à 9 dans l’ordre.
exercise-impossible = Compte les échanges qui rangeraient chaque grille. L’une d’elles ne se résout jamais avec des
    coups. Laquelle, et pourquoi ?
exercise-return = Reviens à la question 1. Est-ce possible ? Qu’est-ce qui était différent à la question 6 ?

## The lesson's last page

lesson-summary-heading = Ce que nous avons trouvé
lesson-neighbours = À chaque coup, une carte sort de la fenêtre et sa copie entre de l’autre côté. Donc
    <b>{ $corner }</b> et <b>{ $across }</b> sont voisines, tout comme <b>{ $corner }</b> et <b>{ $below }</b>.
lesson-reach = Deux cartes ne sont jamais à plus de { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    } et { $columns } { $columns ->
        [one] colonne
       *[other] colonnes
    } l’une de l’autre.
lesson-recipe-heading = Le cycle en L
lesson-recipe = La recette marche sur toute grille : <b>fais glisser une ligne ou une colonne, puis une autre qui la
    croise ; remets la première, puis la seconde.</b>
lesson-cycle-result = Toutes les cartes retrouvent leur place, sauf <b>{ $first }</b>, <b>{ $second }</b> et
    <b>{ $third }</b>. Elles forment un L et ont tourné dans le sens inverse des aiguilles d’une montre.
    Si tu commences par la ligne, elles tournent dans l’autre sens.
lesson-stretched-how = Fais glisser deux fois, puis deux fois en arrière, et ce bras du L s’allonge. Tu peux donc faire
    tourner trois cartes en L, quelle que soit la longueur des bras.
lesson-parity-heading = Toute grille a-t-elle une solution ?
lesson-parity-swaps = On pourrait ranger toute grille en échangeant les cartes deux par deux. Quoi qu’on fasse, le
    nombre d’échanges que demande une grille est toujours pair, ou toujours impair. Un cycle en L vaut deux échanges,
    et les cycles en L suffisent à résoudre toute grille paire.
lesson-parity-odd-grid = Faire glisser trois cartes vaut deux échanges : cela ne rend jamais paire une grille impaire.
    <b>La moitié des grilles de 3 sur 3 n’a pas de solution</b>, dont celle où seules deux cartes sont échangées.
lesson-parity-even-grid = Faire glisser quatre cartes vaut trois échanges. Un tel coup rend paire une grille impaire,
    et les cycles en L la terminent. <b>Toute grille de 3 sur 4 a une solution</b>, comme toute grille qui a un côté
    pair.

## The host's key

key = Corrigé
key-title = Corrigé : { $title }
key-footer = Corrigé, confidentiel
key-private = Confidentiel : ne pas montrer aux joueurs.
key-seed = Tirage
key-grid = { $rows } lignes sur { $columns } colonnes
key-help = Toute suite de coups qui mène au modèle est juste, et il y en a souvent plusieurs aussi courtes.
    Si le code d’une feuille diffère de celui-ci, elle vient d’un autre tirage.
key-number = Nº
key-first = Premier
key-sheet = Feuille
key-mark = Code
key-group = Groupe
key-moves = Coups
key-solution = Solution
key-or = ou
key-one-of = (une sur { $count })
key-solutions = Solutions
key-pictures = Chaque grille est montrée après le coup indiqué dessous ; la carte qui a fait le tour a un contour.
key-mixing-heading = Pas des solutions : le mélange de chaque départ
key-made-by = Obtenu à partir du modèle par
key-own-route = Votre solution est plus longue, { $count } coups : { $moves }
key-shortest = Solution la plus courte, { $count } { $count ->
        [one] coup
       *[other] coups
    } : <b>{ $moves }</b>
key-solved = Résolu en { $count } { $count ->
        [one] coup
       *[other] coups
    } : <b>{ $moves }</b>
key-method = Avec la méthode, { $count } { $count ->
        [one] coup.
       *[other] coups.
    }
key-method-step = <b>Ramène la carte { $card } à sa maison :</b> { $moves }.
key-method-too-long = <b>C’est plus long que le relevé,</b> qui s’arrête à { $rows }.
key-shorter = Un chemin plus court : { $moves }.
key-task = { $task ->
       *[follow] Chaque défi a une seule bonne réponse : la grille après chaque coup.
        [name] Chaque défi a une seule bonne réponse : le coup qui donne chaque grille.
        [slip] Chaque défi contient une seule erreur. Les grilles suivantes découlent correctement de la grille fausse.
        [top-row] Tout chemin qui donne la ligne du haut du modèle est juste, où que soient les autres cartes.
    } Si le code d’une feuille diffère de celui-ci, elle vient d’un autre tirage.
key-last-board = Dernière grille : { $board }
key-slip-written = Ce qui est écrit
key-slip = <b>Coup { $number }.</b> { $kind ->
       *[direction] Mauvais sens : la grille montre { $shown }.
        [line] Mauvaise ligne ou colonne : la grille montre { $shown }.
        [no-move] Rien n’a bougé.
        [too-far] Les cartes ont glissé de deux cases.
        [swap] Deux cartes sont échangées : { $one } et { $other }.
    }

## The page for the teacher

guide = Pour l’enseignant
guide-heading = { $topic ->
       *[name] Nommer des coups
        [follow] Suivre des coups
        [slip] Trouver une erreur
        [top-row] La ligne du haut
        [last] Les dernières cartes
        [whole] Des grilles entières
        [shortest] Le chemin le plus court
    }
guide-aim = <b>Objectif.</b> { $topic ->
       *[name] Dire quelle ligne ou colonne a bougé et dans quel sens, et l’écrire sous forme de coup.
        [follow] Jouer un coup écrit, et noter toute la grille obtenue.
        [slip] Vérifier un relevé en le rejouant, et expliquer où est l’erreur.
        [top-row] Ramener une carte après l’autre à sa maison, sans perdre celles qui sont placées.
        [last] Apprendre la méthode par la fin. Seules les dernières cartes sont mélangées, et chaque niveau en ajoute
            une.
        [whole] Résoudre toute grille avec la méthode, et expliquer le chemin pour qu’un autre puisse le suivre.
        [shortest] Résoudre une grille, puis chercher un chemin en moins de coups.
    }
guide-show = <b>Montrez.</b> { $topic ->
       *[name] Jouez un coup avec de grandes cartes, et demandez ce qui a changé. Nommez d’abord la ligne ou la colonne,
            puis le sens.
        [follow] Lisez un coup à voix haute et jouez-le avec des cartes. Recopiez les lignes qui n’ont pas changé, puis
            les cartes qui ont bougé.
        [slip] Rejouez un relevé avec des cartes, coup par coup. Trompez-vous exprès, et laissez la classe vous arrêter.
        [top-row] Ramenez la première carte à sa maison, puis la deuxième : sa ligne d’abord, sa colonne ensuite.
            Montrez enfin une carte qui est dans la ligne du haut, mais sur la mauvaise case.
        [last] Commencez par la ligne du bas. Montrez ensuite comment une carte entre dans la ligne du dessus : la
            colonne de sa maison descend, la carte y entre, la colonne remonte.
        [whole] Résolvez une grille à voix haute. Avant chaque étape, nommez la carte suivante et montrez sa maison.
        [shortest] Mélangez le modèle en deux coups, et défaites-les dans l’ordre inverse. Résolvez ensuite la même
            grille avec la méthode, et comptez les coups des deux chemins.
    }
guide-look-for = <b>Observez</b> { $topic ->
       *[name] si les élèves repèrent les cartes immobiles, et suivent une carte pour trouver le sens.
        [follow] si chaque coup est joué sur la dernière grille, et chaque carte écrite une seule fois.
        [slip] si chaque grille est comparée à la précédente, et si les élèves justifient ce qu’ils entourent.
        [top-row] si les élèves nomment la carte suivante, et ne glissent plus la ligne du haut dès qu’une carte y est
            placée.
        [last] si les élèves laissent une carte placée quitter un instant sa maison, et savent dire comment elle
            reviendra.
        [whole] si les cartes sont prises dans l’ordre, chaque étape finie avant la suivante, et si le chemin se
            rejoue.
        [shortest] si des coups servent à deux cartes à la fois, et si le chemin est vérifié avant d’être compté.
    }
guide-slips = <b>Erreurs fréquentes.</b> { $topic ->
       *[name] Confondre lignes et colonnes. Déduire le sens de la carte qui a fait le tour, et qui semble aller à
            l’envers.
        [follow] Revenir au départ à chaque coup. Perdre la carte qui sort, ou échanger deux cartes.
        [slip] Croire fausses toutes les grilles après l’erreur. Ne vérifier que la ligne ou la colonne qui devait
            bouger.
        [top-row] Faire glisser la ligne du haut pour placer une carte, ce qui déplace les autres. Faire glisser une
            colonne qui contient une carte placée.
        [last] Ne pas remonter la colonne. Oublier d’écarter la carte quand elle est sous sa maison.
        [whole] Sauter une carte difficile. Oublier quelle carte vient ensuite.
        [shortest] Défaire les coups dans l’ordre où ils ont été joués. Refuser tout coup qui sort une carte de sa
            maison.
    }
guide-help = <b>Pour aider,</b> { $topic ->
       *[name] faites colorier les cartes qui ont changé, puis essayer le coup avec de vraies cartes.
        [follow] laissez-les déplacer de vraies cartes avant d’écrire, ou dicter à un camarade.
        [slip] cachez toutes les grilles sauf deux, et faites jouer ce seul coup avec des cartes.
        [top-row] posez un jeton sur la carte suivante, et ne demandez d’abord que deux cartes.
        [last] revenez au niveau précédent, et dites ensemble les trois coups : descends, entre, remonte.
        [whole] demandez « Quelle est la carte suivante ? Où est sa maison ? » avant de donner un coup.
        [shortest] dites combien il faut de coups, ou quelle ligne ou colonne bouge en premier. Un chemin plus long
            reste juste.
    }
guide-stretch = <b>Pour aller plus loin,</b> { $topic ->
       *[name] demandez les coups qui ramènent au départ. Combien de coups différents y a-t-il sur cette grille ?
        [follow] faites prévoir où une carte arrivera. L’ordre de deux coups compte-t-il ?
        [slip] faites écrire un relevé avec une erreur, qu’un camarade devra trouver.
        [top-row] demandez la même ligne en moins de coups, ou la première colonne.
        [last] demandez pourquoi les cartes placées reviennent toujours, et quelles cartes les trois coups déplacent.
        [whole] demandez lesquels de leurs coups sont inutiles, ou essayez une grille plus grande.
        [shortest] demandez comment être sûr qu’il n’existe pas de chemin plus court.
    }
guide-mathematics = <b>Les mathématiques.</b> { $topic ->
       *[name] Repérage et déplacement : lignes, colonnes et codage d’un déplacement.
        [follow] Suivre une suite d’instructions, et noter chaque résultat dans un tableau.
        [slip] Vérifier un résultat pas à pas, et justifier.
        [top-row] Découper un problème en étapes, et prévoir un déplacement dans deux directions.
        [last] Les opérations inverses : faire une action, puis la défaire une fois qu’elle a servi.
        [whole] Suivre un algorithme, et choisir le cas qui s’applique.
        [shortest] Raisonner à rebours, essayer les cas dans l’ordre, et comparer des solutions.
    }
guide-untried = Ce sont des suggestions, qui n’ont pas été essayées avec des enfants. Une séance ne mesure pas les
    capacités.

## The notes for the host

notes-heading = Notes pour l’adulte
notes-players = Un à quatre joueurs coopèrent pendant 15 à 25 minutes, avec les { $cards } cartes, la grille et un relevé
    des coups. La vitesse ne compte pas.
notes-players-no-log = Un à quatre joueurs coopèrent pendant 15 à 25 minutes, avec les { $cards } cartes et la grille.
    La vitesse ne compte pas.
notes-print = Imprimez à 100 % (taille réelle) et faites découper les cartes avec l’aide qu’il faut. On peut aussi
    recopier les grilles et les cartes à la main sur du brouillon.
notes-easier = C’est plus facile avec de grandes cartes, en notant chaque grille sur { $rows ->
        [3] trois
       *[other] { $rows }
    } lignes, ou en dictant à un adulte.
notes-easier-no-log = C’est plus facile avec de grandes cartes, ou si un adulte les déplace sous la dictée des joueurs.
notes-moves = Chaque coup part de la grille laissée par le précédent. L’ordre des cartes ne s’inverse jamais, et on n’en
    échange jamais deux : on n’en soulève une que pour jouer un coup entier. Les règles des jeux à case vide ou à
    retournements ne valent pas ici.
notes-practice = Un défi est le modèle après quelques glissements, que vous gardez secrets. On le résout
    en les défaisant, dans l’ordre et le sens inverses.
notes-example = L’exemple résolu prend { $count } { $count ->
        [one] coup
       *[other] coups
    }. Ce n’est pas le cas de tous les défis.
notes-look-for = Observez trois choses : nommer un coup permis, noter la nouvelle grille, expliquer la vérification.
notes-look-for-no-log = Observez trois choses : nommer un coup permis, le jouer, expliquer la vérification.
notes-ability = Une séance ne mesure pas les capacités, et ce corrigé n’est qu’une réponse possible.
notes-matching = Les cartes identiques sont interchangeables : tout chemin qui donne l’aspect du modèle est juste.
notes-simple-set-up = Posez chaque carte sur la case identique de la grande grille, le petit trait en bas. Le but est de
    ranger les cartes comme dans la petite grille.
notes-simple-rule = Montrez d’abord un coup : faites glisser toute une ligne ou colonne d’une case vers une flèche, et
    reportez la carte qui sort dans le trou. On n’échange jamais deux cartes.
notes-simple-help = Ce n’est ni un test ni une course. Pour recommencer, reposez les cartes sur la page. Pour aider,
    montrez la flèche du premier coup de la solution. Arrêtez avant que la lassitude s’installe.
notes-simple-cards = Un kit simple avec les mêmes réglages contient des cartes à la taille de ces pages.

## The lesson's plan and answers

answers = Déroulé de la leçon et réponses
answers-plan = Un atelier de 90 minutes, pour des binômes qui connaissent les coups et ont des cartes ou des bouts de
    papier. Donnez une page à la fois, et gardez « { lesson-summary-heading } » pour la fin. Laissez chercher avant
    d’aider.
answers-scraps = Certaines questions portent sur une autre grille : il faut à chaque binôme des papiers numérotés de 1
    à { $count }.
answers-cards = Certaines questions portent sur une autre grille. Le kit contient leurs cartes numérotées.
answer-minutes = { $count } minutes
answer-opening = C’est impossible, mais ne le dites pas encore. Toute grille mélangée obtenue a au moins trois cartes
    mal placées. Notez les avis, pour y revenir à la question 7.
prompt-opening = <b>Demandez :</b> Quand tu ranges une carte, qu’arrive-t-il aux autres ? Est-ce difficile, ou
    impossible ? Comment le savoir ?
answer-edges = <b>{ $corner }</b> touche les cartes d’à côté et de dessous et, par les bords, <b>{ $across }</b> et
    <b>{ $below }</b>. Le plus loin d’elle : <b>{ $farthest }</b>.
prompt-edges = <b>Demandez :</b> Est-ce plus court par l’autre côté ? Un coin est-il différent du milieu ?
answer-cycle = Utiliser la colonne et la ligne qui se croisent au coin du L : <b>{ $moves }</b>.
prompt-cycle = <b>Demandez :</b> Quelle ligne et quelle colonne portent les trois cartes ? Après les avoir fait
    glisser, comment ramener les autres ?
answer-opposite = Elles ont tourné dans le sens inverse des aiguilles d’une montre. Pour l’autre sens,
    commencer par la ligne :
    <b>{ $moves }</b>.
prompt-opposite = <b>Demandez :</b> Comment défaire tes quatre coups ? Et si tu les jouais deux fois ?
answer-three = La même idée à un autre coin : <b>{ $moves }</b>.
answer-stretched = Pour le L allongé, glisser deux fois, puis deux fois en arrière : <b>{ $moves }</b>.
answer-stretched-short = Avec trois cartes, deux glissements en valent un dans l’autre sens : quatre coups suffisent
    donc aussi.
prompt-three = <b>Demandez :</b> Où est le coin du L ? Quelle carte y amènes-tu d’abord ? Un autre binôme peut-il
    suivre ta recette ?
answer-leg-cycle = Un cycle en L : <b>{ $moves }</b>.
answer-leg-slide = Un glissement de longueur paire : <b>{ $moves }</b>.
answer-swap-any = On peut échanger deux cartes quelconques : les amener côte à côte sur une ligne ou colonne paire, les
    échanger comme en (c), puis défaire les premiers coups.
prompt-swap = <b>Demandez :</b> Quelles sont les trois cartes qui diffèrent entre (a) et (b) ? Des cycles en L seuls
    pourraient-ils finir (c) ?
prompt-borrow = Si les cartes mal placées ne forment pas un L, peux-tu en emprunter une autre, puis la rendre ?
answer-count = Trois cartes demandent deux échanges, quatre en demandent trois, et un cycle en L deux. D’autres façons
    en demandent plus, mais toujours un nombre pair en plus.
answer-swap = { $first } avec { $second }
answer-solvable = <b>{ $board } a une solution.</b> Il faut { $count } échanges de deux cartes : { $swaps }.
    C’est pair, et <b>{ $moves }</b> la résout.
answer-impossible = <b>{ $board } est impossible.</b> Il faut { $count } échanges de deux cartes : { $swaps }. C’est impair.
answer-return = La question 1 demande un échange, nombre impair, et sur 3 sur 3 chaque coup en vaut un nombre pair. À
    la question 6, un côté est pair, et son coup est impair.
prompt-impossible = <b>Demandez :</b> Peux-tu ranger la même grille en trois échanges, et aussi en quatre ? Qu’ont en
    commun toutes les grilles que tu as obtenues ?
answer-summary = Faites-leur dire ce qu’ils ont trouvé avant de donner la dernière page. Les deux preuves qui suivent
    sont pour ceux qui demandent pourquoi.
proof-parity-heading = Pourquoi une grille est toujours paire ou toujours impaire
proof-parity-pairs = Lisez les cartes ligne après ligne, en une seule file, et comptez les paires dans le désordre. Le
    modèle n’en a aucune. Échanger deux voisines de cette file change ce compte d’exactement un. Deux cartes séparées
    par k autres s’échangent en 2k + 1 de ces pas : k + 1 pour emmener l’une, et k pour ramener l’autre. Tout échange
    fait donc passer le compte de pair à impair, ou l’inverse. Quel que soit le rangement, le nombre d’échanges est
    impair exactement quand ce compte l’est.
proof-parity-moves = Faire glisser n cartes, c’est n − 1 échanges, qui font passer la carte du bout. Quand les deux
    côtés sont impairs, chaque coup vaut un nombre pair d’échanges : une grille impaire le reste et ne devient jamais
    le modèle. Échanger les deux premières cartes associe à chaque grille impaire une grille paire : c’est donc la
    moitié des grilles.
proof-cycles-heading = Pourquoi les cycles en L suffisent
proof-cycles-order = Terminez les cases une à une : ligne par ligne jusqu’à ce qu’il en reste deux, puis ces deux-là
    colonne par colonne, en haut d’abord. Prenez la case suivante et la carte qui doit y aller. Si elles sont alignées,
    la troisième case du L est une case non terminée dans l’autre direction. Sinon, c’est celle qui est sur la ligne de
    la plus basse et dans la colonne de l’autre, non terminée elle aussi. Un cycle en L, dans le bon sens, range donc
    cette carte sans toucher aux cases terminées.
proof-cycles-end = Cela marche jusqu’aux deux dernières cases. Les cycles en L laissent paire une grille paire : ces
    deux cartes ne peuvent donc pas être échangées, et la grille est résolue. Si un côté est pair, une grille impaire
    demande d’abord un glissement de longueur paire.
extension-heading = Prolongement : deux échanges à la fois
extension = Deux échanges, c’est pair : c’est donc possible sur toute grille. Demandez d’échanger les deux premières
    cartes de la ligne du haut, ainsi que les deux du dessous, sans rien changer d’autre. Deux cycles en L suffisent.

## Hint slips

hints = Indices
hints-help = Découpez sur les pointillés. Donnez un indice à la fois : chacun en dit un peu plus.
hint-heading = Indice { $hint }, { $number ->
        [0] premier défi
       *[other] défi { $number }
    }
hint-warm-up = Indice { $hint }, essai
hint-row = Commence par une <b>ligne</b>.
hint-column = Commence par une <b>colonne</b>.
hint-line = Fais d’abord glisser <b>{ $line }</b>.
hint-move = Le premier coup est <b>{ $move }</b>.
hint-board = Après le premier coup :
hints-method-help = Découpez sur les pointillés. L’indice 1 sert pour toute grille. S’il ne suffit pas, donnez celui qui
    montre la grille de l’élève, ou faites-lui poser la plus proche.
hint-card = Ramène d’abord la carte <b>{ $card }</b> à sa maison.
hint-next-card = Ensuite, cherche la première carte qui n’est pas à sa maison. C’est son tour.

## What a screen reader says for each picture

spoken-board = Grille
spoken-row = Ligne { $number }
spoken-after = Après { $move }
spoken-marked = Cartes déplacées : { $cards }
spoken-travelling = En route vers sa maison : { $card }
spoken-exercise = { $blank ->
       *[none] Coup { $number }, { $move }
        [move] Coup { $number }, à écrire
        [board] Coup { $number }, { $move }, avec une grille vide à remplir
    }
spoken-repeated = La grille se répète dans toutes les directions
spoken-cover = Une grille de cartes. L’une est sortie de sa ligne et court vers l’autre bout
spoken-cards = Cartes à découper : { $cards }
spoken-mat = Une grille vide de { $rows } lignes et { $columns } colonnes, avec une flèche pour chaque coup : { $moves }
spoken-edge-labels = Étiquettes à découper, chacune avec sa flèche : { $moves }
spoken-ruler = Une règle de 50 millimètres
spoken-log-table = Un relevé vierge, numéroté jusqu’à { $count }, avec de la place pour chaque coup et la grille obtenue
spoken-log-moves = Un relevé vierge, numéroté jusqu’à { $count }, avec de la place pour chaque coup
spoken-log-grids = Des étapes vierges, numérotées jusqu’à { $count }, chacune avec un coup à entourer et une grille à remplir

## The report on a class. A $level is a number of moves, or `random`.

report = Bilan de la classe
report-title = Bilan de la classe : { $title }
report-footer = Bilan de la classe, confidentiel
report-help = Défis réussis, par semaine (S) et par niveau (N).
report-blank = Cochez chaque semaine (S) où un élève réussit sa feuille.
report-week = S{ $number }
report-level = { $level ->
        [random] Libre
       *[other] N{ $level }
    }
report-level-last = { $count } dern.
report-step = Suite
report-notes = Notes
report-step-for = { $step ->
       *[ready] Niveau suivant ?
        [help] Aide ?
    }
report-legend = ✓ veut dire réussi, × non réussi, et 3/4 trois réussis sur quatre corrigés. Une case n’est pas encore
    corrigée, et un tiret veut dire sans feuille. Le niveau est le nombre de coups que demande un défi.
report-legend-last = « dern. » compte les dernières cartes, seules mélangées.
report-earlier = Les niveaux comptent aussi les semaines précédentes.
report-rule = La règle regarde les deux dernières semaines corrigées d’un élève, si elles étaient du même niveau. S’il a
    tout réussi les deux fois, il est <b>peut-être prêt pour le niveau suivant</b>. S’il a réussi moins de la moitié les
    deux fois, il a <b>peut-être besoin d’aide</b>. Aucun niveau n’est modifié : c’est à vous d’en juger.
report-ability = Une séance ne mesure pas les capacités, et cette page ne classe personne.

## The same as a spreadsheet

report-left = A quitté la classe
report-yes = oui
report-week-level = Semaine { $number } : niveau
report-week-solved = Semaine { $number } : réussis
report-week-marked = Semaine { $number } : corrigés
report-level-solved = Niveau { $level } : réussis
report-level-marked = Niveau { $level } : corrigés
report-step-column = Suite (une séance ne mesure pas les capacités)
report-ready-reason = Peut-être prêt pour le niveau suivant : tout réussi les deux dernières semaines corrigées
report-help-reason = Peut-être besoin d’aide : moins de la moitié réussie chacune des deux dernières semaines corrigées
