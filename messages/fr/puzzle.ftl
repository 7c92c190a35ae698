grid-size-refused = une grille a de 2 à 10 lignes et de 2 à 10 colonnes, et celle-ci en a { $rows } et { $columns }
    .hint = écrivez une grille comme `7,1,2 / 3,5,6 / 4,8,9` : des virgules entre les cartes, `/` entre les lignes
board-cell = ligne { $row }, colonne { $column }
board-uneven = { $cards ->
        [one] la ligne { $row } a { $cards } carte, mais la ligne 1 en a { $columns }
       *[other] la ligne { $row } a { $cards } cartes, mais la ligne 1 en a { $columns }
    }
    .hint = mettez autant de cartes sur chaque ligne, avec des virgules entre les cartes et `/` entre les lignes
board-gap = une carte n’a pas de libellé ({ $cell })
    .hint = remplissez toutes les cases : ce jeu n’a pas de case vide
board-other-size = cette grille a { $size }, mais le modèle a { $target }
    .hint = faites concorder les grilles, { SETTING("rows") } et { SETTING("columns") }
board-label-repeated = le libellé { $label } est répété ({ $cell }), et il manque { $missing }
    .hint = utilisez chaque libellé une seule fois ; si des cartes sont identiques, remplissez { SETTING("target") }, ou
        choisissez les formes dans { SETTING("labels") }
board-label-missing = il manque le libellé { $missing }, et { $label } n’est pas dans le modèle
    .hint = utilisez une fois chaque libellé du modèle, ou indiquez dans { SETTING("target") } une grille qui a ces
        libellés
board-label-unknown = { $label } ({ $cell }) n’est pas dans le modèle
    .hint = utilisez chaque libellé autant de fois que dans le modèle
board-label-count = { $has ->
        [one] cette grille a { $has } carte { $label }, mais le modèle en a { $needs }
       *[other] cette grille a { $has } cartes { $label }, mais le modèle en a { $needs }
    }
    .hint = { board-label-unknown.hint }
board-impossible = cette grille est impossible : elle est à { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    } du modèle, un nombre impair, et sur une grille de { $size }, chaque coup vaut un nombre pair d’échanges
    .hint = vérifiez d’abord la copie : deux cartes ont pu changer de place, ou un 6 être lu comme un 9 ; si la grille
        est de vous, échangez les cartes { $one } et { $other } pour qu’elle ait une solution
game-id-tiles = { $tiles ->
        [one] cet identifiant de partie est prévu pour { $size }, mais contient { $tiles } pièce
       *[other] cet identifiant de partie est prévu pour { $size }, mais contient { $tiles } pièces
    }
    .hint = copiez l’identifiant entier depuis Sixteen (Game, puis Specific) ; il donne les colonnes en premier
game-id-is-seed = c’est une graine aléatoire de Sixteen, que seul Sixteen peut transformer en grille
    .hint = copiez plutôt l’identifiant de partie (Game, puis Specific) ; il ressemble à `4x3:1,8,10,…`

shape-ambiguous = { $typed } peut désigner { $shapes }
    .hint = { $is_target ->
            [yes] écrivez le nom de la forme plus complètement ; { shapes-or-labels }
           *[no] écrivez le nom de la forme plus complètement
        }
shape-unknown = { $typed } ne fait pas partie des formes
    .hint = { $is_target ->
            [yes] les formes sont { $shapes } ; { shapes-or-labels }
           *[no] les formes sont { $shapes }
        }
shapes-or-labels = pour imprimer les libellés tels quels, ne choisissez pas les formes dans { SETTING("labels") }

move-list-too-long = il y a ici plus de { $most } coups
    .hint = donnez-en { $most } au plus
move-off-grid = { $axis ->
        [row] `{ $name }` n’est pas un coup sur une grille de { $size } : il n’y a pas de ligne { $line }
       *[column] `{ $name }` n’est pas un coup sur une grille de { $size } : il n’y a pas de colonne { $line }
    }
    .hint = { $axis ->
            [row] les lignes vont de { $first } à { $last }
           *[column] les colonnes vont de { $first } à { $last }
        }
move-no-such-line = { $typed } n’est ni une ligne ni une colonne de la grille
    .hint = les lignes et les colonnes se comptent à partir de 1
move-wrong-axis = { $typed } n’est pas un coup : les lignes vont à gauche ou à droite, et les colonnes vers le haut ou
    le bas
    .hint = écrivez `{ $one }` ou `{ $other }`
move-other-notation = { $typed } est dans une autre notation de Loopover, qui compte les lignes et les colonnes à partir
    de 0
    .hint = écrivez chaque coup avec sa ligne ou sa colonne, comptée à partir de 1, et sa direction, comme `{ $one }` ou
        `{ $other }`
move-no-direction = { $typed } n’a pas de direction lisible
    .hint = écrivez `{ $one }` ou `{ $other }` ; seul, le nom d’une ligne ou d’une colonne change de sens selon les
        notations de Loopover
move-unreadable = { $typed } n’est pas un coup
    .hint = un coup, c’est une ligne ou une colonne et une direction, comme `{ $one }` ou `{ $other }` ; réécrivez un
        coup répété à chaque fois

distance-too-far = { $has_repeats ->
        [yes] avec ces cartes, aucune grille de { $size } ne demande { $distance } coups : les plus difficiles en
            demandent { $farthest }
       *[no] aucune grille de { $size } ne demande { $distance } coups : les plus difficiles en demandent { $farthest }
    }
    .hint = { distance-too-rare.hint }
distance-too-rare = les grilles de { $size } qui demandent { $distance } coups sont trop rares pour être trouvées
    .hint = sur cette grille, le réglage { SETTING("scramble.moves") } peut aller jusqu’à { $dealable }
