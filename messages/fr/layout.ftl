part-board = une grille de { $size }
part-move = le dessin d’un coup sur une grille de { $size }
part-log = un relevé pour une grille de { $size }
part-log-start = le mot de l’étape 0 du relevé
part-card = une carte de { $side } mm avec son titre
part-mat = le tapis
part-starter = une grille de départ pour des cartes de { $card } mm avec son modèle
part-starter-text = le texte à côté d’une grille de départ à la taille des cartes
part-ruler = la règle graduée avec sa légende
part-slips = une page de { $per_page } défis de ce type
part-table = un tableau
part-text = une colonne de texte
part-undivided = une grille ou un autre bloc indivisible
part-one-page = un défi ou un coup avec son texte

cards-too-small = des cartes de { $side } mm sont trop petites pour leurs libellés
no-room-on-slide = { $what } ne tient pas sur une diapositive
no-room-on-paper = { $half ->
        [yes] { $large ->
                [yes] { $what } ne tient pas sur une demi-feuille { $paper } en gros caractères
               *[no] { $what } ne tient pas sur une demi-feuille { $paper }
            }
       *[no] { $large ->
                [yes] { $what } ne tient pas sur du papier { $paper } en gros caractères
               *[no] { $what } ne tient pas sur du papier { $paper }
            }
    }

no-room = { $lack }
    .hint = { $remedies }
no-room-for-pupil = { $for_print ->
        [yes] la liste de classe demande de gros caractères pour { $name }, et { $lack }
       *[no] le nom { $name } est trop long : avec lui, { $lack }
    }
    .hint = { $remedies }
no-room-at-all = { $lack }
    .hint = aucun papier ni réglage ne laisse assez de place à ces grilles ; donnez-en d’autres, avec des libellés plus
        courts ou moins de cartes
remedy-pupil = { $for_print ->
        [yes] retirez les gros caractères de la liste de classe
       *[no] raccourcissez le nom
    }
remedy-paper = choisissez { SETTING("print.paper", $value) }
remedy-landscape = activez { SETTING("print.landscape") }
remedy-moves-log = choisissez { SETTING("log.style", "\"moves\"") }
remedy-card = réglez { SETTING("print.card") } entre { $least } mm et { $most } mm
remedy-leave-out = retirez { $setting }
remedy-all = un seul changement ne suffit pas : { $changes }
too-many-pages = le fichier aurait plus de { $most } pages
    .hint = demandez moins de défis, ou un relevé plus court

per-page-lowered = { $wanted } défis de ce type ne tiennent pas sur une page : le réglage { SETTING("print.per-page") }
    est donc ramené à { $printed }
per-page-lowered-for-name = avec un nom aussi long que { $name }, { $wanted } défis ne tiennent pas sur une page : le
    réglage { SETTING("print.per-page") } est donc ramené à { $printed }
coarse-picture = l’image ne s’imprime qu’à { $dpi } ppp et risque d’être floue ; mieux vaut { $least } ppp ou plus
thick-booklet = un livret de { $sheets } feuilles est difficile à plier et à agrafer ; diminuez
    { SETTING("scramble.count") } pour qu’il soit plus mince
stand-in = aucune police n’a la forme `{ $variant }` (U+{ $code }) : ce caractère est donc imprimé sous sa forme
    habituelle ; indiquez dans { SETTING("print.fonts") } une police qui la contient
cards-resized = pour laisser de la place aux gros caractères, ces cartes font { $side } mm de côté, au lieu des
    { $usual } mm habituels
larger-cards = { $turned ->
        [yes] les cartes font { $side } mm de large ; sans { SETTING("print.landscape") }, elles feraient { $other } mm
       *[no] les cartes font { $side } mm de large ; avec { SETTING("print.landscape") }, elles feraient { $other } mm
    }
mat-would-fit = { $turned ->
        [yes] le tapis pour ces cartes ne tient pas sur la page, mais il tiendrait sans { SETTING("print.landscape") }
       *[no] le tapis pour ces cartes ne tient pas sur la page, mais il tiendrait avec { SETTING("print.landscape") }
    }
