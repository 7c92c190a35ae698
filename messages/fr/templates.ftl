folder-unreadable = impossible de lire le dossier de gabarits { $folder } : { $cause }
    .hint = indiquez un dossier qui contient des copies modifiées des gabarits ou des catalogues intégrés
folder-without-templates = { $folder } ne contient aucun fichier au nom d’un gabarit ou d’un catalogue, comme kit.xml ou
    en.ftl
    .hint = indiquez un dossier qui contient des copies modifiées des gabarits ou des catalogues intégrés
template-misnamed = { $path } ne sert pas ; ce fichier devrait-il s’appeler { $near } ?
template-fault = { $cause }
    .hint = comparez-le au gabarit intégré
unknown-variable = { $template } n’a pas de variable { $variable }
    .hint = vérifiez son orthographe dans la page du manuel sur les gabarits ; la page d’un joueur n’a pas de solutions

markup-too-large = les gabarits produisent plus de { $megabytes } Mo de balisage
    .hint = demandez moins de défis, ou cherchez une boucle sans fin dans les gabarits
markup-malformed = le balisage est mal formé : { $cause }
    .hint = fermez chaque élément, et écrivez `&amp;` pour & et `&lt;` pour <
markup-too-deep = des éléments sont imbriqués sur plus de { $most } niveaux
    .hint = vérifiez que chacun est fermé
document-empty = le document n’a rien à imprimer
    .hint = ajoutez une `<page>` avec du contenu
unknown-element = `<{ $element }>` n’est pas un élément permis ici
    .hint = vouliez-vous dire `<{ $near }>` ?
wrong-element = `<{ $element }>` ne peut pas se trouver ici
    .hint = utilisez `<{ $wanted }>`
element-not-empty = `<{ $element }>` ne peut rien contenir
    .hint = fermez cet élément par `/>`
loose-text = le texte { $text } se trouve directement dans `<{ $element }>`
    .hint = mettez-le dans `<p>…</p>`
uneven-table = cette ligne a { $cells ->
        [one] { $cells } cellule
       *[other] { $cells } cellules
    }, mais la première en a { $first }
    .hint = ajoutez `<p/>` pour une cellule vide
unknown-attribute = `<{ $element }>` n’a pas d’attribut { $attribute }
    .hint = vouliez-vous dire `{ $near }` ?
no-attributes = `<{ $element }>` n’a pas d’attribut { $attribute }
    .hint = supprimez-le
missing-attribute = `<{ $element }>` a besoin de `{ $attribute }`
    .hint = ajoutez { $attribute }="…"
attribute-not-a-choice = `{ $attribute }` ne peut pas valoir { $value }
    .hint = choisissez parmi { $choices }
attribute-not-a-number = `{ $attribute }` ne peut pas valoir { $value }
    .hint = donnez un nombre entier
attribute-not-a-board = `{ $attribute }` n’est pas une grille
    .hint = utilisez une variable de grille, ou numérotez les cartes du modèle à partir de 1, comme `3,1,2/4,5,6/7,8,9`
attribute-not-moves = { $value } n’est pas une liste de coups
    .hint = utilisez les `moves` d’un chemin, ou écrivez les coups en anglais, exactement comme `C1 up, R1 left`
attribute-too-many-moves = il y a ici plus de { $most } coups
    .hint = donnez-en { $most } au plus
uneven-exercise = cet exercice n’a pas une grille par coup
    .hint = donnez autant de `boards` que de `moves`, ou retirez l’un des deux
bring-out-of-range = `bring` n’est pas une carte de cette grille
    .hint = donnez un nombre de 1 à { $most }
sets-out-of-range = `sets` n’est pas un nombre de 1 à { $most }
    .hint = utilisez la variable `sets`
starter-of-another-grid = cet élément { $element } part d’une grille d’une autre taille
    .hint = utilisez `puzzle.starter`

unknown-word = aucun mot ne s’appelle { $typed }
    .hint = vouliez-vous dire `{ $name }` ?
word-not-plain = le mot `{ $name }` doit être du texte brut
    .hint = écrivez-le entre les balises, sans autre balisage
words-file-wins = { $path } concerne la langue `{ $language }`, et ses mots l’emportent sur ceux du réglage
    { SETTING("language") }
