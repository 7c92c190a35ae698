input-file = { $kind ->
        [answers] el archivo de respuestas { $path }
        [catalogue] el catálogo { $path }
        [class] el archivo de la clase { $path }
        [font] la fuente { $path }
        [log] el registro { $path }
        [picture] la imagen { $path }
        [roster] la lista de la clase { $path }
        [spec] el archivo de ajustes { $path }
        [template] la plantilla { $path }
       *[other] el archivo { $path }
    }
input-unreadable = no se puede leer { input-file }: { $cause }
    .hint = compruebe el nombre; en un archivo de ajustes, las rutas parten de la carpeta de ese archivo
input-too-large = { input-file } ocupa más de { $megabytes } MB, el máximo que se admite
    .hint = compruebe que es el archivo correcto, o reduzca su tamaño

input-not-text = esto no es un archivo de texto
    .hint = vuelva a guardarlo como texto sin formato en UTF-8 (en una hoja de cálculo: "CSV UTF-8")
input-damaged = parte del archivo no es texto { $encoding } válido
    .hint = { input-not-text.hint }
input-encoding = { $path } no está en Unicode, así que se leyó como { $encoding }; si alguna letra sale mal, guarde el
    archivo en UTF-8

input-text = { $kind ->
        [group] el grupo { $text }
        [label] la etiqueta { $text }
        [name] el nombre { $text }
        [title] el título { $text }
       *[other] el texto { $text }
    }
input-unprintable = { input-text } contiene { $character }, un carácter que no se puede imprimir
    .hint = { $kind ->
            [group] vuelva a escribir el grupo
            [label] vuelva a escribir la etiqueta
            [name] vuelva a escribir el nombre, o guarde la lista como "CSV UTF-8"
            [title] vuelva a escribir el título
           *[other] vuelva a escribirlo
        }
input-too-long = { input-text } tiene { $length } caracteres
    .hint = use { $most } como máximo
