place-week = { $file } (semaine { $week })
class-needed = { $is_report ->
        [yes] un bilan se fait à partir d’un fichier de classe, et aucun n’a été fourni
       *[no] seule une semaine d’un fichier de classe peut être redistribuée, et aucun fichier de classe n’a été fourni
    }
    .hint = indiquez-le dans { SETTING("class") }
class-missing = le fichier de classe { $path } n’existe pas
    .hint = vérifiez le nom ; pour créer une classe, imprimez ses fiches en remplissant aussi { SETTING("roster") }
class-other-file = { $path } n’est pas un fichier de classe, et reste tel quel
    .hint = indiquez une liste de classe dans { SETTING("roster") }, et un nom comme `4b.json` dans { SETTING("class") }
class-too-new = ce fichier de classe est au format { $format }, et cette version lit le format { $newest } ; il reste
    tel quel
    .hint = installez une version plus récente de shiftgrid
class-damaged = le fichier de classe est endommagé, et reste tel quel : { $cause }
    .hint = corrigez-le, ou remplacez-le par une copie ; la version d’avant la dernière modification a `-previous` dans
        son nom
class-value = { $text } n’est pas la grille, la liste de coups ou le niveau qu’il faut ici
class-pupil-damaged = l’élève { NUMBER($number, useGrouping: "false") } figure deux fois, ou a un nom ou un groupe
    impossible à imprimer
class-week-damaged = la semaine { $week } n’est pas à sa place, ou a une feuille mal placée, incomplète ou sans élève
class-puzzle-damaged = le défi { NUMBER($number, useGrouping: "false") } de la semaine { $week } ne correspond pas à son
    code, à sa solution ou à la grille de la semaine

class-made = { $path } est un nouveau fichier de classe, avec { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }
class-too-large = la liste de classe compte { $pupils } élèves, et un fichier de classe en accepte { $most } au plus
    .hint = donnez à chaque classe son propre fichier
another-class = cette liste contient { $shared } des { $present } élèves de { $path } : c’est sans doute une
    autre classe ; rien n’a été modifié
    .hint = pour une autre classe, indiquez un autre fichier dans { SETTING("class") } ; pour n’imprimer que pour
        certains élèves, retirez la liste et nommez-les dans { SETTING("print.only") }
class-changed = { $change ->
       *[joined] arrivée dans la classe : { $names }
        [returned] retour dans la classe : { $names }
        [left] départ de la classe (les données restent dans son fichier) : { $names }
    }
name-respelt = { $new } est pris pour { $old }, écrit autrement
    .hint = s’il s’agit de deux élèves, remettez l’ancien nom et ajoutez le nouveau parmi les élèves
levels-changed = un niveau a changé, pour les feuilles distribuées à partir de maintenant : { $changes }
level-change = { $name } passe { $from ->
        [none] du niveau de la classe
       *[other] du niveau { $from }
    } { $to ->
        [none] au niveau de la classe
       *[other] au niveau { $to }
    }
only-unknown = aucun élève du nom de { $typed } n’a de feuille dans cette série
    .hint = tapez un nom tel qu’il figure dans la liste de classe, ou une partie de ce nom
only-misspelt = { only-unknown }
    .hint = vouliez-vous dire { $near } ?
only-several = { $typed } peut désigner { $names }
    .hint = écrivez le nom plus complètement

next-without-class = seul un fichier de classe sait quelle est la semaine suivante
    .hint = indiquez-en un dans { SETTING("class") }, ou donnez le numéro de la semaine
next-is-latest = cette série ne commence pas de nouvelle semaine : elle reprend la dernière, la semaine { $week }
no-such-week = { $path } n’a pas de semaine { $week }
    .hint = { $count ->
            [0] imprimez d’abord les fiches d’une semaine
           *[other] réglez { SETTING("scramble.round") } sur l’une de ses semaines : { $weeks }
        }
week-reprinted = la semaine { $week } est dans le fichier de classe : ses feuilles sont réimprimées à l’identique
week-overrules = la semaine { $week } est dans le fichier de classe : ses feuilles ne changent pas, quoi que vous
    indiquiez maintenant pour { $settings }
sheets-added = la semaine { $week } a une nouvelle feuille pour { $names }
class-run-out = en semaine { $week }, { $grid } n’a plus assez de défis au niveau { $levels } : pour { $names }, il ne
    reste aucune feuille à la fois nouvelle et différente des autres ; rien n’a été enregistré
    .hint = donnez un autre niveau à ces élèves, ou activez { SETTING("scramble.repeats") }
boards-repeated = ce niveau n’a plus de nouvelle grille pour { $names } : une grille d’une feuille précédente revient
    donc
boards-shown-before = { $grid } a trop peu de défis { $level } pour éviter ceux qu’un livret ou des diapositives ont
    déjà résolus

level-too-small = il y a trop peu de défis { $level } pour éviter ceux de la classe : ces pages en résolvent donc
    { $count ->
        [one] { $count } qui figure sur la feuille d’un élève
       *[other] { $count } qui figurent sur des feuilles d’élèves
    }, jusqu’en semaine { $week }
class-boards-unknown = sans la valeur de { SETTING("scramble.seed") } des feuilles de la classe, ni fichier dans
    { SETTING("class") }, ces pages risquent de résoudre l’une de ces feuilles
worksheets-share-these = les fiches du même tirage ont les mêmes défis, dont les réponses figurent ici ; pour les
    éviter, remplissez { SETTING("roster") } ou { SETTING("class") }

answers-need-class = les résultats s’enregistrent dans un fichier de classe, et aucun n’a été fourni
    .hint = indiquez-le dans { SETTING("class") }
answer-form = écrivez le nom d’un élève ou le code d’un défi, une virgule, puis les coups, `yes` ou `no`
no-answers = ce fichier ne contient aucune réponse
    .hint = sur chaque ligne, { answer-form }
answer-without-comma = cette ligne n’a pas de virgule après le nom
    .hint = { answer-form }
answer-unreadable = { $text } n’est ni une liste de coups, ni `yes`, ni `no`
    .hint = { answer-form }
answer-count = { $name } a { $count ->
        [one] { $count } défi
       *[other] { $count } défis
    }, et cette ligne répond par oui ou non pour { $given }
    .hint = donnez une réponse par défi, dans l’ordre, comme `yes, yes, no` ; ou écrivez une ligne par défi, avec son
        code
answer-solves-none = ces coups ne résolvent aucun des { $count } défis de { $name } : impossible de savoir auquel ils
    correspondent
    .hint = écrivez le code du défi à la place du nom, ou après lui
answers-heading = la ligne { NUMBER($line, useGrouping: "false") } a été prise pour un en-tête et ignorée : { $text }
answered-twice = les lignes { NUMBER($earlier, useGrouping: "false") } et { NUMBER($line, useGrouping: "false") }
    portent sur le même défi, et c’est la dernière qui compte
verdict = { $is_solved ->
        [yes] { $moves ->
            [0] Résolu : { $puzzle }
            [one] Résolu en { $moves } coup : { $puzzle }
           *[other] Résolu en { $moves } coups : { $puzzle }
        }
       *[no] Non résolu : { $puzzle }
    }
no-such-mark = le fichier de classe n’a de défi avec le code { $which } dans aucune semaine
    .hint = vérifiez le code sur la feuille, et que c’est la bonne classe
