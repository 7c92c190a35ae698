input-file = { $kind ->
        [answers] le fichier de réponses { $path }
        [catalogue] le catalogue { $path }
        [class] le fichier de classe { $path }
        [font] la police { $path }
        [log] le relevé { $path }
        [picture] l’image { $path }
        [roster] la liste de classe { $path }
        [spec] le fichier de réglages { $path }
        [template] le gabarit { $path }
       *[other] le fichier { $path }
    }
input-unreadable = impossible de lire { input-file } : { $cause }
    .hint = vérifiez le nom ; dans un fichier de réglages, un chemin part du dossier de ce fichier
input-too-large = { input-file } dépasse { $megabytes } Mo, le maximum accepté
    .hint = vérifiez que c’est le bon fichier, ou réduisez sa taille

input-not-text = ce n’est pas un fichier texte
    .hint = réenregistrez-le en texte brut UTF-8 (dans un tableur : « CSV UTF-8 »)
input-damaged = une partie du fichier n’est pas du texte { $encoding } valide
    .hint = { input-not-text.hint }
input-encoding = le fichier { $path } n’est pas en Unicode, et a été lu en { $encoding } ; si une lettre est fausse,
    enregistrez-le en UTF-8

input-text = { $kind ->
        [group] le groupe { $text }
        [label] le libellé { $text }
        [name] le nom { $text }
        [title] le titre { $text }
       *[other] le texte { $text }
    }
input-unprintable = { input-text } contient { $character }, qui n’est pas un caractère imprimable
    .hint = { $kind ->
            [group] retapez le groupe
            [label] retapez le libellé
            [name] retapez le nom, ou enregistrez la liste en « CSV UTF-8 »
            [title] retapez le titre
           *[other] retapez-le
        }
input-too-long = { input-text } compte { $length } caractères
    .hint = raccourcissez-le à { $most } au plus
