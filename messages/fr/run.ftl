format-too-new = ce fichier de réglages est au format { $format }, et cette version lit le format { $newest }
    .hint = installez une version plus récente de shiftgrid
too-many-fonts = il y a trop de polices
    .hint = indiquez-en { $most } au plus
picture-on-matching-cards = les morceaux d’une image sont tous différents : ils ne peuvent pas aller sur des cartes
    identiques
    .hint = retirez { SETTING("picture") }, ou donnez à chaque carte son propre libellé
lesson-on-matching-cards = la leçon sur le cycle en L porte sur les grilles sans solution, et avec des cartes
    identiques, toutes en ont une
    .hint = retirez la leçon, ou donnez à chaque carte son propre libellé
lesson-on-simple-pages = la leçon sur le cycle en L demande de lire, et les pages simples n’ont presque pas de mots
    .hint = retirez la leçon, ou désactivez { SETTING("print.simple") }
exercise-on-simple-pages = cette tâche demande de lire et d’écrire, et les pages simples n’ont presque pas de mots
    .hint = choisissez `solve` ou `top-row`, ou désactivez { SETTING("print.simple") }
course-is-over = la progression s’arrête à la semaine { $weeks } : la semaine { $round } n’a que les réglages communs à
    toutes ses semaines
half-a-lesson = un seul des fichiers lesson.xml et key-lesson.xml est de vous : vérifiez que les réponses correspondent
    à la leçon
simple-needs-cards = ces pages demandent des cartes, que contient un kit avec les mêmes réglages ;
    { SETTING("print.parts") } et { SETTING("print.sets") } permettent d’imprimer les jeux de toute une classe
kit-has-no-key = ce kit n’a ni défi ni leçon : il n’a donc pas de corrigé
    .hint = ajoutez `puzzles` dans { SETTING("print.parts") }

groups-table = { TABLE("groups") }
puzzle-table = { TABLE("puzzle") }
unused-feature = { $feature ->
        [starter] le réglage { $setting } concerne le kit, et non les fiches ou le livret ; pour mettre une grille sur
            une feuille, donnez-la dans { TABLE("puzzle") }
        [sheets] le réglage { $setting } ne sert pas, car ces pages sont les mêmes pour tous
        [ladder] le réglage { $setting } ne sert pas, car un livret est déjà progressif
        [goal] le réglage { $setting } ne sert pas, car un livret indique toujours ses objectifs
        [log] le réglage { $setting } ne sert pas, car ces pages n’ont pas de relevé
        [paper] le réglage { $setting } ne sert pas, car une diapositive a une taille fixe, et les plus gros caractères
            qui y tiennent
        [duplex] le réglage { $setting } ne sert pas, car il concerne les feuilles volantes
        [cards] le réglage { $setting } ne sert pas, car ces pages n’ont pas de cartes
        [landscape] le réglage { $setting } ne sert pas, car il ne tourne que le tapis, la feuille du modèle et les
            cartes
        [per-page] le réglage { $setting } ne sert pas, car chaque défi a ici sa propre page
        [slips] le réglage { $setting } ne sert pas, car ces pages n’ont pas de coupons
        [parts] le réglage { $setting } ne sert pas, car seul un kit a des parties
        [sets] le réglage { $setting } ne sert pas, car seul un kit s’imprime en plusieurs jeux
        [simple] le réglage { $setting } ne sert pas, car il concerne les kits et les fiches
        [fold] le réglage { $setting } ne sert pas, car seul un livret se plie
        [key] le réglage { $setting } ne sert pas, car ces pages contiennent leurs réponses, et n’ont pas de corrigé
        [key-file] le réglage { $setting } ne sert pas, car ces pages contiennent leurs réponses, et n’ont pas de
            corrigé
        [hints] le réglage { $setting } ne sert pas, car ces pages donnent chaque solution coup par coup
       *[other] le réglage { $setting } ne sert pas dans ce document
    }
unused-in-a-key = le réglage { $setting } ne sert pas, car seul le corrigé est produit ici
unused-in-a-report = le réglage { $setting } ne sert pas, car un bilan ne reprend que le contenu du fichier de classe
unused-with-class = le réglage { $setting } ne sert pas, car le fichier de classe contient les élèves de cette semaine
unused-for-one-board = le réglage { $setting } ne sert pas, car ce corrigé porte sur une seule grille
unused-in-these-parts = le réglage { $setting } ne sert pas, car le réglage { SETTING("print.parts") } exclut les pages
    qu’il concerne
unused-without-roster = le réglage { $setting } ne sert pas, car il n’y a pas de liste de classe
unused-without-scrambles = le réglage { $setting } ne sert pas, car cette série n’a pas de grille tirée au sort
unused-on-simple-pages = le réglage { $setting } ne sert pas, car un défi simple occupe toute une page et n’a pas de
    relevé
unused-labels = le réglage { SETTING("labels") } ne sert pas, car les libellés viennent du réglage { SETTING("target") }
unused-focus = le réglage { SETTING("focus") } ne change rien, car il n’y a pas d’image
unused-lesson = le réglage { SETTING("lesson") } ne sert pas, car la leçon porte sur les grilles sans solution, et il
    n’y en a pas avec des cartes identiques
unused-lesson-in-a-booklet = le réglage { SETTING("lesson") } ne sert pas, car la leçon sur le cycle en L concerne les
    kits, les fiches et les diapositives
unused-in-an-exercise = le réglage { $setting } ne sert pas, car la tâche `{ $task }` ne demande pas de chemin vers le
    modèle
unused-count = le réglage { SETTING("scramble.count") } ne sert pas, car la liste de classe compte { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }
unused-moves = le réglage { SETTING("scramble.moves") } ne sert pas, car la liste de classe fixe le niveau de chaque
    élève
unused-ladder = le réglage { SETTING("scramble.ladder") } ne change rien, car aucune feuille n’a plusieurs niveaux ;
    indiquez-les dans { SETTING("scramble.moves") }
unused-per-page = le réglage { SETTING("print.per-page") } ne sert pas, car un parcours occupe toute une page
unused-order = le réglage { SETTING("print.order") } ne change rien, car aucun élève n’a de groupe
unused-stack = le réglage { SETTING("print.stack") } ne sert pas, car il n’y a pas de coupons ; pour en obtenir, réglez
    { SETTING("print.per-page") }
unused-flip = le réglage { SETTING("print.flip") } ne sert pas, car les pages ne sont pas disposées par deux pour le
    pliage
unused-log-style = le réglage { SETTING("log.style") } ne sert pas, car avec des formes, le relevé demande des coups, et
    non des dessins
unused-in-short-logs = le réglage { SETTING("log.style") } ne change rien, sauf s’il vaut `grids` ou `none`, car un
    livret ou un parcours a des lignes numérotées pour les coups
unused-log-rows = le réglage { SETTING("log.rows") } ne sert pas, car il n’y a pas de relevé
tiles-alike = les morceaux { $tiles } de l’image se ressemblent en noir et blanc : une grille mélangée peut donc sembler
    résolue ; choisissez une image plus détaillée ou une grille plus petite, ou modifiez { SETTING("focus") }
portrait-cropped = cette grille rogne { $percent } % de la hauteur de l’image ; pour ne pas couper une tête, réglez
    { SETTING("focus") } sur `top`
focus-crops-nothing = le réglage { SETTING("focus") } ne change rien, car cette grille ne rogne pas l’image dans cette
    direction
picture-not-shown = le réglage { $setting } ne change rien de visible, car aucune de ces pages ne montre l’image
repeats-not-needed = le réglage { SETTING("scramble.repeats") } ne change rien, car il y a assez de défis différents
fonts-not-needed = le réglage { SETTING("print.fonts") } ne change rien, car aucun caractère n’est imprimé avec ces
    polices
not-followed = les pages ne suivent pas le réglage { $setting }, car votre fichier { $template } n’utilise pas
    `{ $word }`
large-print-not-given = { $name } ne reçoit pas les gros caractères que demande la liste de classe, car les gabarits ne
    donnent pas de page à part à ce défi

surname-unknown = les feuilles ne peuvent pas être triées par nom de famille, car on ne sait pas où il est dans
    { $name }
    .hint = ajoutez à la liste de classe une colonne intitulée `Surname`, écrivez chaque nom sous la forme
        `Nom, Prénom`, ou modifiez { SETTING("print.order") }
count-is-for-each-level = le réglage { SETTING("scramble.count") } vaut pour chacun des { $levels } niveaux : ce livret
    a donc { $puzzles } défis
no-puzzles = il n’y a aucun défi à imprimer
    .hint = réglez { SETTING("scramble.count") } sur 1 ou plus
puzzle-repeated = le défi { $number } a la même grille de départ qu’un défi précédent
    .hint = modifiez-le, supprimez-le, ou autorisez-le avec { SETTING("scramble.repeats") }
puzzle-is-example = le défi { $number } est l’exemple résolu, dont les règles montrent les coups ; indiquez d’autres
    coups dans { SETTING("example") }
ladder-too-long = ce parcours a { $count } défis sur une seule feuille
    .hint = indiquez { $most } niveaux au plus
level-listed-twice = `{ $level }` figure deux fois
    .hint = indiquez chaque niveau une seule fois, car le réglage { SETTING("scramble.count") } dit combien il en faut
        de chacun ; ou mettez-les tous sur une feuille avec { SETTING("scramble.ladder") }
level-lowered = { $matching ->
        [yes] ces cartes offrent trop peu de défis en { $usual } coups : le réglage { SETTING("scramble.moves") } est
            donc ramené à { $moves }
       *[no] cette grille n’offre qu’un défi en { $usual } coups : le réglage { SETTING("scramble.moves") } est donc
            ramené à { $moves }
    }
level-not-exact = sur une grille de { $size }, le réglage { SETTING("scramble.moves") } n’est exact que jusqu’à
    { $exact } ; { $moves } est le nombre de glissements qui mélangent une grille ; elle peut demander moins de coups,
    et son corrigé donne le plus court chemin trouvé
pupils-without-level = le réglage { SETTING("scramble.moves") } fixe le niveau de { $count ->
        [one] { $count } élève qui n’en a pas
       *[other] { $count } élèves qui n’en ont pas
    } dans la liste de classe, à commencer par { $name }
count-assumed = cette série est supposée avoir { $sheets } défis par niveau, comme les fiches ; un kit en a { $kit }, et
    ses défis portent donc d’autres numéros
slides-for-a-class = ces diapositives ont un défi de plus pour chaque niveau de la classe, et non ceux des élèves
key-needs-seed = sans numéro de tirage, impossible de savoir quels défis étaient sur les feuilles
    .hint = indiquez dans { SETTING("scramble.seed") } le numéro qui a servi pour les feuilles, ou dans
        { SETTING("starter") } la grille d’une feuille
week-needs-seed = la semaine { $round } a besoin du numéro de tirage des semaines précédentes, sinon des grilles
    pourraient revenir
    .hint = indiquez dans { SETTING("scramble.seed") } celui du corrigé de la première semaine
seed-not-drawn = aucun numéro de tirage n’a été donné, et aucun n’a pu être choisi au hasard
    .hint = indiquez dans { SETTING("scramble.seed") } un nombre entier quelconque
log-too-short = le relevé a { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }, mais la plus longue solution du corrigé compte { $longest } coups
    .hint = réglez { SETTING("log.rows") } sur { NUMBER($longest, useGrouping: "false") } ou plus, ou retirez ce réglage
        pour que le relevé s’allonge
log-grown = la plus longue solution du corrigé compte { $longest } coups : le relevé a donc { $grown } lignes au lieu de
    { $usual }

puzzles-of-moves = { $moves ->
        [one] en { $moves } coup
       *[other] en { $moves } coups
    }
puzzles-at-level = au niveau { $level }
puzzles-in-all = au total
last-too-many = `last-{ $count }` mélange { $count } cartes, et une grille de { $size } en a { $cards }
    .hint = choisissez un niveau de `last-3` à `last-{ $cards }`
last-has-none = { $is_top_row ->
        [yes] toutes les grilles de `last-{ $count }` ont déjà leur ligne du haut faite, et le réglage
            { SETTING("task") } ne demande rien de plus
       *[no] les { $count } dernières cartes sont toutes identiques : on ne peut pas les mélanger
    }
    .hint = choisissez un niveau qui mélange plus de cartes
last-log-too-short = au niveau `last-{ $count }`, les chemins de la méthode ne tiennent pas dans un relevé de { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }
    .hint = réglez { SETTING("log.rows") } sur { NUMBER($median, useGrouping: "false") } ou plus, ou retirez ce réglage
this-grid = { $matching ->
        [yes] une grille de { $size } avec ces cartes
       *[no] une grille de { $size }
    }
different-puzzles = { $count ->
        [one] { $count } défi
       *[other] { $count } défis différents
    } { $level }
different-ladders = { $count ->
        [one] { $count } feuille pour le parcours { $levels }
       *[other] { $count } feuilles différentes pour le parcours { $levels }
    }
enough-for-ladders = assez de défis différents { $level } pour { $count ->
        [one] { $count } parcours
       *[other] { $count } parcours
    }
level-gave-way = il n’y a plus de nouveaux défis { $level } : des défis plus difficiles les remplacent
too-few-puzzles = { $besides ->
        [yes] { $grid } offre seulement { $supply }, en plus de l’exemple résolu et de vos propres défis, et il en faut
            { $wanted }
       *[no] { $grid } offre seulement { $supply }, et il en faut { $wanted }
    }
    .hint = { $sheets ->
            [0] choisissez un autre nombre dans { SETTING("scramble.moves") }
           *[other] activez { SETTING("scramble.repeats") }, demandez-en moins, ou modifiez
                { SETTING("scramble.moves") } : jusqu’à un certain point, plus de coups donnent plus de défis
        }
count-lowered = { $besides ->
        [yes] { $grid } offre seulement { $supply }, en plus de l’exemple résolu et de vos propres défis : le réglage
            { SETTING("scramble.count") } est donc ramené de { $wanted } à { $sheets }
       *[no] { $grid } offre seulement { $supply } : le réglage { SETTING("scramble.count") } est donc ramené de
            { $wanted } à { $sheets }
    }
boards-shared = { $grid } a trop peu de défis { $level } pour tout le monde : certaines feuilles ont donc une grille en
    commun{ $repeats ->
        [yes] { "" }
       *[no] , mais toutes les feuilles sont différentes
    }
more-boards = d’autres défis différents { $level }
more-sheets = d’autres feuilles différentes des précédentes
run-out = { $named ->
        [yes] impossible de trouver { $more } pour { $name }
       *[no] impossible de trouver { $more }
    }
    .hint = demandez-en moins, modifiez { SETTING("scramble.moves") }, ou activez { SETTING("scramble.repeats") }
week-run-out = { $named ->
        [yes] en semaine { $round }, impossible de trouver { $more } pour { $name }
       *[no] en semaine { $round }, impossible de trouver { $more }
    }
    .hint = le réglage { SETTING("scramble.round") } peut aller jusqu’à { $last } ; pour continuer, modifiez
        { SETTING("scramble.moves") } ou activez { SETTING("scramble.repeats") }

remedy-own-puzzles = donnez moins d’entrées dans { TABLE("puzzle") }
remedy-split-roster = divisez la liste de classe en listes de { $most ->
        [one] { $most } élève
       *[other] { $most } élèves
    } au plus
remedy-count = réglez { SETTING("scramble.count") } sur { NUMBER($most, useGrouping: "false") } ou moins
too-many-puzzles = cela fait { $puzzles } défis, et une série en compte { $most } au plus
    .hint = { $remedy }
key-too-large = sur cette grille, un corrigé de { $puzzles } défis allant jusqu’à environ { $moves } coups est trop long
    à imprimer
    .hint = { $remedy }, ou diminuez { SETTING("scramble.moves") }
too-many-log-pages = avec ce relevé, { $puzzles } défis prendraient plus de { $most } pages
    .hint = { $remedy }, ou raccourcissez le relevé en diminuant { $setting }
too-many-slides = { $puzzles } défis pourraient prendre plus de { $most } diapositives
    .hint = { $remedy }, ou diminuez { SETTING("scramble.moves") }
too-many-weeks = toutes les semaines jusqu’à celle-ci sont tirées, ce qui fait plus de { $most } grilles
    .hint = demandez moins de défis, ou réglez { SETTING("scramble.round") } sur { $last } ou moins

this-puzzle = { $named ->
        [yes] le défi { NUMBER($number, useGrouping: "false") } ({ $mark }, { $name }
       *[no] le défi { NUMBER($number, useGrouping: "false") } ({ $mark }
    }{ $place ->
        [0] )
       *[other] , nº { $place } de son parcours)
    }{ $week ->
        [0] { "" }
       *[other] { " " }de la semaine { $week }
    }
number-on-a-ladder = un numéro se compte sur toute la série, alors que les défis de chaque parcours sont numérotés à
    partir de 1 ; le code est plus sûr
more-puzzles = d’autres
several-puzzles = { $which } peut désigner { $puzzles }
    .hint = donnez le numéro ou le code du défi voulu, et réglez { SETTING("scramble.round") } sur sa semaine
no-such-puzzle = la semaine { $week } n’a aucun défi dont le numéro, le code ou le nom soit { $which }
    .hint = donnez le fichier de réglages et les réglages qui ont servi pour les feuilles, comme
        { SETTING("scramble.seed") } et { SETTING("scramble.round") }
no-such-number = { no-such-puzzle }
    .hint = son dernier défi porte le numéro { $last } ; { no-such-puzzle.hint }
no-such-name = { no-such-puzzle }
    .hint = vouliez-vous dire { $name } ?
