language-unknown = il n’y a pas de catalogue pour la langue { $typed }
    .hint = choisissez parmi { $known } ; ou traduisez en.ftl, et ajoutez-le, par exemple sous le nom nl.ftl, à
        { SETTING("print.templates") }
catalogue-unused = { $path } ne sert pas, car le réglage { SETTING("language") } vaut { $language }
sheets-in-language = { $sheets ->
        [one] { $sheets } feuille
       *[other] { $sheets } feuilles
    } en { language-name }
pupil-languages = les élèves qui ont leur propre langue reçoivent { $all }
pupil-language-unknown = il n’y a pas de catalogue pour { $languages } : { $count ->
        [one] { $name } reçoit
       *[other] { $count } élèves, à commencer par { $name }, reçoivent
    } donc la langue du corrigé
language-not-given = { $name } ne reçoit pas sa propre langue, car les gabarits ne donnent à ce défi ni page ni coupon à
    part
catalogue-incomplete = { $count ->
        [one] il manque { $count } message dans { $path } : `{ $first }` ; l’anglais le remplace
       *[other] il manque { $count } messages dans { $path }, à commencer par `{ $first }` ; l’anglais les remplace
    }
catalogue-syntax = ce message est illisible : { $cause }
    .hint = écrivez `name = text`, mettez en retrait les lignes suivantes du texte, et fermez chaque `{ "{" }` par
        `{ "}" }`
catalogue-too-deep = des accolades ou des parenthèses sont imbriquées sur plus de { $most } niveaux
    .hint = vérifiez que chacune est fermée
catalogue-lacks-message = le catalogue n’a pas de message { $id }
    .hint = vérifiez son orthographe dans en.ftl
catalogue-cannot-fill = le message { $id } ne peut pas être complété ({ $cause })
    .hint = comparez-le au même message dans en.ftl
catalogue-message-twice = le message { $id } est écrit deux fois
    .hint = supprimez-en un
catalogue-message-empty = le message { $id } n’a pas de texte
    .hint = écrivez-le après le signe =
catalogue-message-circular = le message { $id } renvoie à lui-même
    .hint = écrivez le texte en toutes lettres
catalogue-message-unused = le message { $id } de { $path } ne sert pas ; vouliez-vous dire `{ $near }` ?
catalogue-unknown-function = la fonction { $name } n’existe pas
    .hint = utilisez la variable seule
catalogue-unknown-message = le message { $id } n’existe pas
    .hint = vouliez-vous dire `{ $near }` ? Une variable commence par `$`
catalogue-unknown-variable = le message `{ $id }` n’a pas de variable { $name }
    .hint = { $count ->
            [0] il n’en a aucune
           *[other] il a { $variables }
        }
