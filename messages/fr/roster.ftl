roster-other-format = { $format ->
        [rtf] malgré son nom, ce fichier est du texte enrichi (RTF)
        [html] malgré son nom, ce fichier est une page web (HTML)
        [xml] malgré son nom, ce fichier est du XML
        [json] malgré son nom, ce fichier est du JSON
       *[pdf] malgré son nom, ce fichier est un PDF
    }
    .hint = ouvrez-le, et enregistrez-le en .xlsx, en « CSV UTF-8 » ou en texte brut avec un nom par ligne
roster-too-long = la liste de classe compte plus de { $most } élèves
    .hint = divisez-la en plusieurs fichiers
roster-no-names = la liste de classe ne contient aucun nom
    .hint = { $has_hidden_rows ->
            [yes] affichez les lignes masquées, ou effacez le filtre
           *[no] inscrivez un élève par ligne
        }
roster-open-quote = un guillemet s’ouvre ici et n’est pas fermé
    .hint = fermez-le, ou supprimez-le
roster-misaligned = les cellules de cette ligne ne correspondent pas à l’en-tête
    .hint = si un nom ou une liste de coups contient une virgule, entourez ce texte de guillemets droits doubles, sans
        espace avant
encoding-unknown = { $label } n’est pas le nom d’un encodage
    .hint = indiquez par exemple "windows-1250", "windows-1251", "macintosh" ou "shift_jis"
workbook-too-large = une fois décompressé, le classeur dépasse { $megabytes } Mo
    .hint = copiez les noms dans un nouveau classeur, ou enregistrez la feuille de calcul en CSV
workbook-unreadable = ce n’est pas un classeur lisible ({ $cause })
    .hint = ouvrez-le, et réenregistrez la feuille de calcul en .xlsx ou en CSV
workbook-incomplete = ce n’est pas un classeur lisible (il lui manque { $part })
    .hint = { workbook-unreadable.hint }
workbook-other-file = { $kind ->
        [document] c’est un document Word ou du même genre, et non un classeur
        [apple] c’est un fichier Numbers ou Pages, et non un classeur lisible
       *[password] ce fichier est protégé par un mot de passe
    }
    .hint = { $kind ->
            [password] enregistrez la feuille de calcul en .xlsx sans mot de passe, ou en CSV
           *[other] copiez les noms, et collez-les dans un fichier texte ou dans la page du navigateur
        }
workbook-no-such-sheet = le classeur n’affiche aucune feuille de calcul { $name }
    .hint = choisissez parmi { $known }, ou donnez son numéro, compté à partir de 1
workbook-several-sheets = le classeur a plusieurs feuilles de calcul, et seule { $name } a été lue ; pour une liste de
    classe, { SETTING("roster-sheet") } permet d’en choisir une autre : { $others }

columns-count = il faut indiquer ici de 1 à { $most } colonnes
    .hint = donnez l’en-tête de chaque colonne, ou son numéro, compté à partir de 1
column-unknown = la liste de classe n’a pas de colonne { $column }
    .hint = donnez l’un de ces en-têtes, ou son numéro ; { $known }
column-repeated = la colonne { $column } est indiquée deux fois
    .hint = indiquez chacune une seule fois ; { $known }
column-ambiguous = la liste de classe a plusieurs colonnes { $column }
    .hint = donnez plutôt son numéro ; { $known }

columns-none = la liste de classe est vide
columns-of-header = { $has_more ->
        [yes] les colonnes sont, entre autres, { $cells }
       *[no] les colonnes sont { $cells }
    }
columns-of-first-row = { $has_more ->
        [yes] la première ligne contient, entre autres, { $cells }
       *[no] la première ligne contient { $cells }
    }
column-numbered = la colonne { $number }
columns-choose = si une ligne contient plusieurs élèves, donnez une ligne à chacun ; sinon, indiquez les colonnes à
    imprimer, par exemple avec { SETTING("name-columns", $likely) }
doubt-no-names = cet en-tête n’a aucune colonne reconnue comme colonne de noms
    .hint = { columns-choose } ; { $known }
doubt-two-columns = on ne sait pas quelle colonne utiliser : { $one } ou { $other }
doubt-two-for-name = { doubt-two-columns }
    .hint = { columns-choose } ; { $known }
doubt-two-lists = les colonnes { $one } et { $other } contiennent toutes deux des noms : ce sont peut-être deux listes
    côte à côte
    .hint = si ce sont tous des élèves, placez une liste sous l’autre, avec un élève par ligne ; sinon, indiquez dans
        { SETTING("name-columns") } les colonnes à imprimer ; { $known }
doubt-preferred = on ne sait pas si { $column } contient les prénoms usuels des élèves : on y trouve { $example }
    .hint = si oui, donnez à cette colonne l’en-tête "Preferred name" ; sinon, ajoutez
        { SETTING("name-columns", $without) }
doubt-two-for-one-use = { doubt-two-columns }
    .hint = { $key ->
            [group-column] choisissez-en une, par exemple avec { SETTING("group-column", $likely) }
           *[roster] supprimez l’une des deux, ou changez son en-tête
        }
doubt-half-a-name = on ne sait pas si { $column } fait partie du nom : on y trouve { $example }
    .hint = si oui, ajoutez { SETTING("name-columns", $with) } ; sinon, ajoutez { SETTING("name-columns", $without) } ;
        { $known }
doubt-no-header = { $doubt ->
        [heading] on ne sait pas si { $cells } est un en-tête ou un élève
       *[columns] on ne sait pas quelle colonne contient les noms : cette ligne contient { $cells }
    }
    .hint = { $may_be_header ->
            [yes] si une ligne contient plusieurs élèves, donnez une ligne à chacun ; sinon, indiquez les colonnes à
                imprimer : { SETTING("name-columns", $likely) } si cette ligne est un élève, ou
                { SETTING("name-columns", $by_heading) } si c’est un en-tête
           *[no] { columns-choose }
        }
doubt-pupil = on ne sait pas si { $name } est un élève, ou une ligne de totaux ou de notes maximales
    .hint = si ce n’est pas un élève, supprimez la ligne ; sinon, ajoutez { SETTING("name-columns", $columns) }

name-missing = cette ligne n’a pas de nom
    .hint = ajoutez le nom, ou supprimez la ligne
cell-uncomputed = { $kind ->
        [large-print] sur cette ligne, la cellule des gros caractères est une formule enregistrée sans sa valeur
        [group] sur cette ligne, le groupe est une formule enregistrée sans sa valeur
       *[name] sur cette ligne, le nom est une formule enregistrée sans sa valeur
    }
    .hint = ouvrez le classeur dans un tableur et réenregistrez-le
cell-is-error = { $kind ->
        [large-print] sur cette ligne, la cellule des gros caractères contient { $cell }, ce qui signale une erreur
        [group] sur cette ligne, le groupe est { $cell }, ce qui signale une erreur ou une valeur manquante
       *[name] sur cette ligne, le nom est { $cell }, ce qui signale une erreur ou une valeur manquante
    }
    .hint = { $kind ->
            [large-print] tapez yes ou no à la place
            [group] tapez le groupe à la place, ou supprimez la ligne
           *[name] tapez le nom à la place, ou supprimez la ligne
        }
name-lost-letters = { $cell } contient `?` ou `_` là où des lettres ont été perdues à l’enregistrement du fichier
    .hint = exportez de nouveau la liste, en .xlsx ou en « CSV UTF-8 », ou retapez le nom
name-garbled = le texte { $cell } est déformé ; c’était peut-être { $meant }
    .hint = { name-lost-letters.hint }
name-not-split = { $name } ressemble à plusieurs cellules qui n’ont pas été séparées
    .hint = utilisez les mêmes séparateurs dans l’en-tête et dans les lignes ; dans un tableur, utilisez « Convertir »
        ou « Texte en colonnes »
name-is-data = { $kind ->
        [date] le nom { $name } contient une date
        [address] le nom { $name } contient une adresse e-mail
       *[number] le nom { $name } est un nombre
    }
    .hint = corrigez la ligne, ou indiquez dans { SETTING("name-columns") } les colonnes à imprimer telles quelles
group-listed-twice = le groupe { $name } figure deux fois
    .hint = supprimez-en un ; majuscules et minuscules se valent
group-without-level = le groupe { $name } n’a pas de niveau dans { TABLE("groups") }
    .hint = donnez-lui un niveau, ou remplacez-le par l’un de ceux-ci : { $known }

roster-read = { $pupils ->
        [one] { $pupils } élève lu dans { $columns } : { $first }
       *[other] { $pupils } élèves lus dans { $columns } : de { $first } à { $last }
    }
roster-read-with-groups = { $pupils ->
        [one] { $pupils } élève lu dans { $columns }, avec les groupes dans { $groups } : { $first }
       *[other] { $pupils } élèves lus dans { $columns }, avec les groupes dans { $groups } : de { $first } à { $last }
    }
roster-encoding = { $count ->
        [0] la liste de classe n’est pas en Unicode, et a été lue en { $encoding } ; aucun nom n’a de lettre hors ASCII,
            et { SETTING("encoding") } permet de régler le reste
       *[other] la liste de classe n’est pas en Unicode, et a été lue en { $encoding } ; vérifiez { $names } ; si une
            lettre est fausse, enregistrez la liste en « CSV UTF-8 », ou réglez { SETTING("encoding") }, par exemple sur
            "windows-1250" pour l’Europe centrale, "windows-1254" pour le turc, "windows-1257" pour les pays baltes, ou
            "macintosh"
    }
roster-encoding-unused = le réglage { SETTING("encoding") } ne sert pas, car la liste de classe indique elle-même son
    encodage
roster-sheet-unused = le réglage { SETTING("roster-sheet") } ne sert pas, car la liste de classe n’est pas un classeur
roster-hidden-columns = { $count ->
        [one] une colonne masquée du classeur a quand même été utilisée : { $columns } ; vérifiez qu’elle est à jour
       *[other] des colonnes masquées du classeur ont quand même été utilisées : { $columns } ; vérifiez qu’elles sont à
            jour
    }
roster-column-unused = la colonne { $column } de la liste de classe ne sert pas ; pour fixer les niveaux, donnez-lui
    l’en-tête `moves`, ou indiquez-la dans { SETTING("group-column") }
roster-groups-unused = le réglage { TABLE("groups") } ne sert pas, car la liste de classe n’a pas de colonne intitulée
    `group` ; indiquez-en une dans { SETTING("group-column") }
roster-row = ligne { NUMBER($row, useGrouping: "false") } ({ $text })
roster-more = { $count } de plus
roster-passed-rows = { $reason ->
        [Title] titres ignorés : { $rows }
        [Header] en-tête répété, ignoré : { $rows }
        [Summary] points, totaux et lignes semblables ignorés : { $rows }
        [TestAccount] comptes de test ignorés : { $rows }
        [Staff] membres du personnel ignorés : { $rows }
        [Withdrawn] élèves partis, ignorés : { $rows }
        [Repeated] élèves répétés sous le même identifiant, ignorés : { $rows }
        [Hidden] lignes masquées ignorées : { $rows }
       *[Continuation] lignes fusionnées avec celle du dessus, ignorées : { $rows }
    }
roster-passed-section = { $count ->
        [one] une section plus bas a été ignorée : { $count } ligne à partir de { $first }
       *[other] une section plus bas a été ignorée : { $count } lignes à partir de { $first }
    }
roster-repeated-names = un nom figure deux fois, et reçoit une feuille à chaque fois : { $names }
roster-repeated-name = { $name } (lignes { NUMBER($first, useGrouping: "false") } et
    { NUMBER($second, useGrouping: "false") })
roster-odd-names = vérifiez qu’il s’agit à chaque fois du nom complet d’un seul élève : { $rows }
roster-large-print = { $is_clear ->
        [yes] la liste de classe demande de gros caractères pour { $names }
       *[no] une cellule des gros caractères ne dit ni oui ni non, et compte comme un oui, pour { $names }
    }
