toml-invalid = ce n’est pas du TOML valide : { $cause }
    .hint = chaque ligne est de la forme `key = "value"`, `[table]` ou `# comment`
toml-rtf = c’est un fichier de traitement de texte (RTF), et non du texte brut
    .hint = enregistrez-le en texte brut ; dans TextEdit, choisissez Format, Convertir au format Texte
toml-duplicate = { $name } figure deux fois
    .hint = supprimez l’un des deux, ou réunissez-les ; chaque `[[puzzle]]` ou `[[week]]` prend des doubles crochets
toml-backslash = entre guillemets doubles, une barre oblique inverse commence un code d’échappement : un chemin Windows
    est donc mal lu
    .hint = utilisez des guillemets simples, comme dans 'C:\Users\me\class.csv', ou des barres obliques ordinaires
toml-curly-quotes = les guillemets typographiques d’un traitement de texte ne comptent pas comme des guillemets
    .hint = remplacez-les par des guillemets droits (") dans un éditeur de texte brut
toml-no-break-space = cette ligne contient une espace insécable, sans doute collée depuis une page web ou un traitement
    de texte
    .hint = retapez ses espaces
toml-unquoted = { $kind ->
        [board] une grille doit être entre guillemets
        [path] un chemin doit être entre guillemets
       *[other] cette valeur doit être entre guillemets
    }
    .hint = écrivez { $corrected }
toml-value-for-table = `{ $table }` est une table de clés, et non une valeur
    .hint = écrivez { $heading } sur une ligne à part, et ses clés sur les lignes suivantes
toml-table-for-value = il faut ici une valeur, et ceci est une table
    .hint = écrivez `key = value` sur une seule ligne

key-set-twice = { $name } figure deux fois
    .hint = supprimez l’un des deux ; majuscules et minuscules se valent
key-unknown = { $is_at_top ->
        [yes] clé inconnue { $typed }
       *[no] clé inconnue { $typed } dans { $table }
    }
    .hint = { $advice }
key-near = vouliez-vous dire `{ $name }` ?
key-near-table = vouliez-vous dire la table { $table } ?
key-goes-at-top = { $is_exact ->
        [yes] `{ $name }` se place en haut du fichier, avant toute `[table]`
       *[no] { key-near } Cette clé se place en haut du fichier, avant toute `[table]`
    }
key-goes-under = { $is_exact ->
        [yes] `{ $name }` se place sous { $table }
       *[no] { key-near } Cette clé se place sous { $table }
    }
key-of-entry = une entrée { $table } ne se règle pas clé par clé
    .hint = écrivez-la dans le fichier de réglages
key-not-of-a-week = le réglage { $name } vaut pour toutes les semaines : il ne peut pas figurer dans une entrée
    { TABLE("week") }
    .hint = placez-le avant la première entrée { TABLE("week") }, ou retirez-le

value-is-list = il faut ici une seule valeur, et ceci est une liste
    .hint = supprimez les crochets
value-out-of-range = la valeur { $typed } n’est pas permise ici
    .hint = donnez un nombre entier de { $least } à { $most }
value-not-a-seed = { $typed } n’est pas un numéro de tirage
    .hint = donnez un nombre entier de { $least } à { NUMBER($most, useGrouping: "false") }
value-not-a-choice = { $typed } ne fait pas partie des choix possibles
    .hint = choisissez parmi { $choices }
value-not-a-length = { $typed } n’est pas une longueur avec son unité
    .hint = écrivez par exemple "50mm", "4.5 cm" ou "2in"
value-not-a-level = { $typed } n’est pas un niveau
    .hint = donnez un nombre de coups de 1 à { $most }, "last-3" ou plus pour ne mélanger que les dernières cartes, ou
        "random" pour toute grille qui a une solution

side-disagrees = le réglage { $key } vaut { $stated }, mais la grille donnée a { $size }
    .hint = retirez { $key }, car cette valeur se déduit de la grille
target-spells-shapes = ces libellés s’impriment comme des mots ; pour qu’ils soient dessinés, choisissez les formes dans
    { SETTING("labels") }
target-all-alike = toutes les cartes portent { $label } : aucun coup ne changerait rien
    .hint = utilisez au moins deux libellés différents
target-repeats = le modèle répète { $repeats } ; les cartes identiques sont interchangeables
target-repeat = { $label } sur { $cards } cartes
starter-solved = cette grille de départ est déjà résolue : elle est identique au modèle
    .hint = déplacez quelques cartes, ou ne donnez pas de grille de départ
top-row-made = la ligne du haut de cette grille est déjà faite, et le réglage { SETTING("task") } ne demande rien de
    plus
    .hint = déplacez une carte de la ligne du haut, ou modifiez { SETTING("task") }
moves-cancel = ces coups ne changent rien : la grille est donc déjà résolue
    .hint = donnez des coups qui ne s’annulent pas
example-too-long = l’exemple résolu compte { $moves } coups
    .hint = donnez-en { $most } au plus
example-idle-move = le coup { $step }, { $name }, ne change rien, car toutes les cartes qu’il déplace sont identiques
    .hint = choisissez d’autres coups, ou retirez { SETTING("example") }
own-puzzle-empty = cette entrée { TABLE("puzzle") } n’a pas de grille
    .hint = ajoutez-y `starter` ou `shifts`
own-puzzle-two-boards = les coups de `shifts` donnent { $board }, et non la grille de `starter`
    .hint = gardez l’un des deux ; pour donner des coups qui résolvent la grille de départ, utilisez `solution`
own-puzzle-unsolved = cette `solution` ne résout pas la grille de départ : elle aboutit à `{ $board }`
    .hint = corrigez-la, ou retirez `solution` pour que shiftgrid en trouve une
