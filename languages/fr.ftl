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

typed-row = ligne, rangée, rangee
typed-column = colonne
typed-left = à gauche, a gauche, vers la gauche, g
typed-right = à droite, a droite, vers la droite, d
typed-up = en haut, vers le haut, monte, h
typed-down = en bas, vers le bas, descend, b
typed-between = et, puis, ensuite, coup, étape

## Words on many pages

title = Lignes et colonnes en boucle
starter = Départ
target = Modèle
start = Départ
name = Nom
date = Date
puzzle-number = Défi { $number }
number-short = Nº { $number }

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
rules-example-end = C’est le modèle !
rules-play-heading = Comment jouer
rules-set-up = <b>Prépare.</b> Pose tes cartes comme au départ. Mets le modèle là où tout le monde le voit.
rules-record = <b>Joue et note.</b> Joue un coup. { $log ->
       *[table] Écris-le sur ta feuille, puis écris où sont toutes les cartes.
        [grids] Sur ta feuille, entoure sa ligne ou sa colonne, et sa flèche. Puis écris où sont toutes les cartes.
        [moves] Écris-le sur ta feuille.
        [none] Écris-le sur un papier, puis écris où sont toutes les cartes.
    } Continue à partir de là.
rules-turns = <b>Chacun son tour.</b> L’un joue, l’autre écrit. Puis on change. Ce n’est pas une course !
rules-check = <b>Vérifie.</b> Tu as obtenu le modèle ? Repose le départ et rejoue les coups que tu as écrits.
    Est-ce que ça marche ?
rules-stop = <b>Arrête-toi</b> quand ça marche, ou après { $count ->
        [15] quinze coups.
        [one] { $count } coup.
       *[other] { $count } coups.
    }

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
ruler = Mesure 50 mm si la page est imprimée à 100 %
kit-starter = Premier défi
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
       *[table] Écris chaque coup (<b>{ $move }</b>), puis où sont les cartes.
        [grids] À chaque coup, entoure une ligne ou une colonne, et une flèche. Puis écris où sont les cartes.
        [moves] Écris chaque coup, comme <b>{ $move }</b>.
        [none] { "" }
    } Tu as droit à { $count ->
        [one] { $count } coup.
       *[other] { $count } coups.
    } Pour vérifier, rejoue tout depuis le départ.
sheet-example = Exemple

## Slips

slips = Défis
slips-cut = Découper sur les pointillés.
slips-help = Fais glisser d’une case des lignes ({ row }) et des colonnes ({ column }) jusqu’au modèle. La carte qui sort
    revient à l’autre bout. Écris ainsi : <b>{ $move }</b>.
slips-help-short = Glisse lignes et colonnes. Écris : <b>{ $move }</b>.

## The lesson

lesson = Leçon : le cycle en L
lesson-heading = Le cycle en L
lesson-edges-heading = Les bords opposés se touchent
lesson-wallpaper = Imagine la grille répétée dans toutes les directions, comme un papier peint. Tu ne vois que ce qui
    est dans la fenêtre.
lesson-neighbours = À chaque coup, une carte sort de la fenêtre et sa copie entre de l’autre côté. Donc
    <b>{ $corner }</b> et <b>{ $across }</b> sont voisines, tout comme <b>{ $corner }</b> et <b>{ $below }</b>.
lesson-cycle-heading = Quatre coups qui ne déplacent que trois cartes
lesson-cycle-how = Fais glisser une colonne, puis une ligne. Remets la colonne, puis la ligne.
lesson-cycle-result = Toutes les cartes retrouvent leur place, sauf les trois encadrées. Elles forment un L et ont tourné :
    <b>{ $first }</b> a pris la place de <b>{ $second }</b>, <b>{ $second }</b> celle de <b>{ $third }</b>, et
    <b>{ $third }</b> celle de <b>{ $first }</b>.
    C’est un <b>cycle en L</b>. Il marche sur toute grille, partout où une ligne croise une colonne.
lesson-stretched-heading = Un L allongé
lesson-stretched-how = Fais glisser la ligne ou la colonne deux fois, puis deux fois en arrière. Ce bras du L va une
    case plus loin et fait tourner <b>{ $first }</b>, <b>{ $second }</b> et <b>{ $third }</b>.
lesson-stretched-result = Là encore, seules trois cartes changent de place. En choisissant le coin et la longueur de
    chaque bras, tu peux faire tourner trois cartes en L, n’importe lesquelles.
lesson-parity-heading = Toute grille a-t-elle une solution ?
lesson-parity-swaps = On pourrait ranger toute grille en échangeant les cartes deux par deux. Quoi qu’on fasse, le
    nombre d’échanges que demande une grille est toujours pair, ou toujours impair. Un cycle en L vaut deux échanges,
    et les cycles en L suffisent à résoudre toute grille paire.
lesson-parity-lines = Faire glisser quatre cartes vaut trois échanges, et toute ligne ou colonne de longueur paire en
    vaut un nombre impair. Un tel coup rend donc paire une grille impaire, et les cycles en L la terminent.
    <b>Quand un côté est pair, toute disposition a une solution.</b>
lesson-even-grid = Cette grille a un côté pair. Le dernier exercice demande ce qui se passe quand aucun ne l’est.
lesson-odd-grid = Sur cette grille, les deux côtés sont impairs. Le dernier exercice demande ce que cela change.

## The lesson's exercises

exercises = Leçon : exercices
exercises-heading = Exercices
exercise-moves = Coups
exercise-opposite-heading = Dans l’autre sens
exercise-opposite = Pars du modèle. Trouve quatre coups qui font tourner les trois mêmes cartes dans l’autre sens, pour
    obtenir cette grille.
exercise-three-heading = Trois cartes données
exercise-three = Pars du modèle. Envoie <b>{ $first }</b> à la place de <b>{ $second }</b>, <b>{ $second }</b> à celle
    de <b>{ $third }</b> et <b>{ $third }</b> à celle de <b>{ $first }</b>. Les autres retrouvent leur place.
exercise-swap-heading = Échanger deux cartes, et rien d’autre
exercise-swap = Dans la grille (a), seules <b>{ $first }</b> et <b>{ $second }</b> ont changé de place.
    Procède par étapes. Un cycle en L mène à (b), un autre à (c). Fais alors glisser la ligne ou colonne paire qui
    contient les deux { $length ->
        [2] cartes.
       *[other] cartes, et termine par des cycles en L.
    }
exercise-stage = { $stage ->
       *[1] De (a) à (b)
        [2] De (b) à (c)
        [3] De (c) au modèle
    }
exercise-impossible-heading = Laquelle de ces grilles est impossible ?
exercise-impossible-grid = Elles ont trois lignes et trois colonnes, et leur modèle va de 1 à 9 dans l’ordre.
exercise-impossible = Deux ont une solution. Compte les échanges qui rangeraient chacune, et pense à l’effet d’un coup.
exercise-why = Laquelle, et pourquoi ?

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
key-mark = Code
key-group = Groupe
key-moves = Coups
key-solution = Solution
key-solutions = Solutions
key-pictures = Chaque grille est montrée après le coup écrit dessous ; la carte qui a fait le tour est entourée.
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

## The notes for the host

notes-heading = Notes pour l’adulte
notes-players = Un à quatre joueurs coopèrent pendant 15 à 25 minutes, avec les { $cards } cartes, la grille et un relevé
    des coups. La vitesse ne compte pas.
notes-print = Imprimez à 100 % (taille réelle) et faites découper les cartes avec l’aide qu’il faut. On peut aussi
    recopier les grilles et les cartes à la main sur du brouillon.
notes-easier = C’est plus facile avec de grandes cartes, en notant chaque grille sur { $rows ->
        [3] trois
       *[other] { $rows }
    } lignes, ou en dictant à un adulte.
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
notes-ability = Une séance ne mesure pas les capacités, et ce corrigé n’est qu’une réponse possible.

## The answers to the exercises

answers = Corrigé des exercices
answer-opposite = Commencer par la ligne au lieu de la colonne : <b>{ $moves }</b>.
answer-three = Utiliser la ligne et la colonne qui se croisent au coin du L : <b>{ $moves }</b>.
answer-stage = { exercise-stage } : <b>{ $moves }</b>.
answer-parity = Quand les deux côtés sont impairs, chaque coup déplace un nombre impair de cartes et vaut donc un nombre
    pair d’échanges. Le modèle en demande zéro, qui est pair, et aucune suite de coups ne change pair en impair. Une
    grille qui demande un nombre impair d’échanges n’a donc pas de solution. C’est la moitié des dispositions.
answer-swap = { $first } avec { $second }
answer-solvable = <b>{ $board } a une solution.</b> Il faut { $count } échanges de deux cartes : { $swaps }.
    C’est pair, et <b>{ $moves }</b> la résout.
answer-impossible = <b>{ $board } est impossible.</b> Il faut { $count } échanges de deux cartes : { $swaps }. C’est impair.

## Hint slips

hints = Indices
hints-help = Découpez sur les pointillés. Donnez un indice à la fois : chacun en dit un peu plus.
hint-heading = Indice { $hint }, { $number ->
        [0] premier défi
       *[other] défi { $number }
    }
hint-row = Commence par une <b>ligne</b>.
hint-column = Commence par une <b>colonne</b>.
hint-line = Fais d’abord glisser <b>{ $line }</b>.
hint-move = Le premier coup est <b>{ $move }</b>.
hint-board = Après le premier coup :

## What a screen reader says for each picture

spoken-board = Grille
spoken-row = Ligne { $number }
spoken-after = Après { $move }
spoken-marked = Cartes déplacées : { $cards }
spoken-repeated = La grille se répète dans toutes les directions
spoken-cards = Cartes à découper : { $cards }
spoken-mat = Une grille vide de { $rows } lignes et { $columns } colonnes, avec une flèche pour chaque coup : { $moves }
spoken-edge-labels = Étiquettes à découper, chacune avec sa flèche : { $moves }
spoken-ruler = Une règle de 50 millimètres
spoken-log-table = Un relevé vierge, numéroté jusqu’à { $count }, avec de la place pour chaque coup et la grille obtenue
spoken-log-moves = Un relevé vierge, numéroté jusqu’à { $count }, avec de la place pour chaque coup
spoken-log-grids = Des étapes vierges, numérotées jusqu’à { $count }, chacune avec un coup à entourer et une grille à remplir
