language-unknown = no hay ningún catálogo para el idioma { $typed }
    .hint = elija entre { $known }; o traduzca en.ftl y añádalo, por ejemplo como nl.ftl, a
        { SETTING("print.templates") }
catalogue-unused = { $path } no se usa, porque el valor de { SETTING("language") } es { $language }
sheets-in-language = { $sheets ->
        [one] 1 hoja
       *[other] { $sheets } hojas
    } en { language-name }
pupil-languages = los alumnos que tienen su propio idioma reciben { $all }
pupil-language-unknown = no hay catálogo para { $languages }, así que { $count ->
        [one] { $name } recibe su hoja
       *[other] { $count } alumnos, empezando por { $name }, reciben sus hojas
    } en el idioma de las soluciones
language-not-given = { $name } no recibe el reto en su idioma, porque las plantillas no le dan a ese reto una página o
    tira propia
catalogue-incomplete = { $count ->
        [one] a { $path } le falta 1 mensaje, `{ $first }`; en su lugar se usa el inglés
       *[other] a { $path } le faltan { $count } mensajes, empezando por `{ $first }`; en su lugar se usa el inglés
    }
catalogue-syntax = este mensaje no se puede leer: { $cause }
    .hint = escriba `nombre = texto`, ponga sangría a las demás líneas del texto y cierre cada `{ "{" }` con `{ "}" }`
catalogue-too-deep = hay más de { $most } niveles de llaves o paréntesis anidados
    .hint = compruebe que todos estén cerrados
catalogue-lacks-message = el catálogo no tiene el mensaje { $id }
    .hint = compruebe que esté escrito igual que en en.ftl
catalogue-cannot-fill = no se puede completar el mensaje { $id } ({ $cause })
    .hint = compárelo con el mismo mensaje de en.ftl
catalogue-message-twice = el mensaje { $id } aparece dos veces
    .hint = quite uno
catalogue-message-empty = el mensaje { $id } no tiene texto
    .hint = escríbalo después del signo =
catalogue-message-circular = el mensaje { $id } se refiere a sí mismo
    .hint = escriba el texto completo
catalogue-message-unused = el mensaje { $id } de { $path } no se usa; ¿debería ser `{ $near }`?
catalogue-unknown-function = no existe la función { $name }
    .hint = use solo la variable
catalogue-unknown-message = no existe el mensaje { $id }
    .hint = ¿quiso decir `{ $near }`? Las variables empiezan por `$`
catalogue-unknown-variable = el mensaje `{ $id }` no tiene la variable { $name }
    .hint = { $count ->
            [0] no tiene ninguna
           *[other] tiene { $variables }
        }
