check-no-starter = il n’y a pas de grille de départ pour rejouer les coups
    .hint = indiquez la grille de la feuille dans { SETTING("starter") }
check-no-route = la tâche `{ $task }` a une seule bonne réponse, et seul un chemin vers le modèle peut être rejoué
    .hint = comparez la feuille au corrigé ; dans un fichier de réponses, écrivez `yes` ou `no`
check-unreadable = { $text } n’est ni un coup ni une grille après un coup
    .hint = écrivez un coup par ligne, comme `{ $example }`, et réécrivez un coup répété à chaque fois ; une grille avec
        les { $cards } cartes peut le suivre ; les coups sont lus dans la langue des pages, ainsi qu’en
        { $languages }
language-name = { $tag ->
        [en] anglais
        [es] espagnol
        [fr] français
        [de] allemand
        [pt] portugais
        [ar] arabe
       *[other] `{ $tag }`
    }
check-other-language = les coups ont été lus en { $languages }
check-two-languages = ces coups se lisent en { $languages }, mais pas de la même façon
    .hint = écrivez les directions en toutes lettres, ou réglez { SETTING("language") }
check-headings = { $lines ->
        [one] { $lines } ligne sans coup a été ignorée, jusqu’à la ligne { NUMBER($line, useGrouping: "false") }
       *[other] { $lines } lignes sans coup ont été ignorées, jusqu’à la ligne { NUMBER($line, useGrouping: "false") }
    }

report-starter = Départ
report-written = écrit
report-puzzle = C’est { $puzzle }.
report-correction = Un seul changement suffirait : au coup { NUMBER($step, useGrouping: "false") }, jouer { $right } au
    lieu de { $wrong }.
report-disagreement = Le premier écart du relevé est à la ligne { NUMBER($line, useGrouping: "false") } (coup
    { NUMBER($step, useGrouping: "false") }). Erreur probable : { $mistake }.
report-moves = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
report-solved = { $is_top_row ->
        [yes] Résolu : la ligne du haut est faite en { report-moves }.
       *[no] Résolu : le modèle est atteint en { report-moves }.
    }
report-solved-shortest = Résolu : le modèle est atteint en { report-moves }, le minimum possible.
report-solved-longer = { report-solved } On peut y arriver en { $fewest }.
report-not-solved = { $is_top_row ->
        [yes] Non résolu : la ligne du haut n’est pas faite après { report-moves }.
       *[no] Non résolu : le modèle n’est pas atteint après { report-moves }.
    }
report-target-left = { report-not-solved } Le but a été atteint au coup { NUMBER($step, useGrouping: "false") }, puis
    perdu.
report-finish = { $is_shortest ->
        [yes] Le chemin le plus court pour finir à partir de là : { $route }
       *[no] Un chemin pour finir à partir de là : { $route }
    }
report-finish-by-method = Pour finir à partir de là avec la méthode :
report-step = Ramener { $card } à sa maison : { $route }
report-aim = Ramener { $card } à sa maison. Coup suivant : { $name }
report-aim-for = Ramener { $card } à sa maison. Coup suivant pour { $puzzle } : { $name }
report-next = Coup suivant : { $name }
report-next-for = Coup suivant pour { $puzzle } : { $name }
report-no-next = Résolu : il ne reste aucun coup à jouer.
report-no-next-for = Résolu : il ne reste aucun coup à jouer pour { $puzzle }.

mistake-no-wrap = carte sortie oubliée ; { $label } doit rentrer à l’autre bout
mistake-card-count = grille mal recopiée ; elle a { $cards } cartes au lieu de { $needed }
mistake-direction = mauvais sens ; la grille montre { $shown }, et non { $name }
mistake-line = mauvaise ligne ou colonne ; la grille montre { $shown }, et non { $name }
mistake-no-move = rien n’a bougé ; la grille est la même qu’avant
mistake-too-far = coup trop long ; les cartes ont glissé de deux cases
mistake-swap = deux cartes échangées, { $one } et { $other }
mistake-miscopied = grille mal recopiée ; cherchez { $labels }
