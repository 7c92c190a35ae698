# Choosing the language of the pages, and reading a user's catalogue.

language-unknown = there is no catalogue for the language { $typed }
    .hint = choose from { $known };
        or translate en.ftl, and add it to { SETTING("print.templates") } as, say, nl.ftl
catalogue-unused = { $path } is not used, as { SETTING("language") } is { $language }
sheets-in-language = { $sheets ->
        [one] 1 sheet
       *[other] { $sheets } sheets
    } in { language-name }
pupil-languages = pupils who have a language of their own get { $all }
pupil-language-unknown = there is no catalogue for { $languages }, so { $count ->
        [one] { $name } gets
       *[other] { $count } pupils, starting with { $name }, get
    } the same language as the key
language-not-given = { $name } does not get their own language, as the templates give that puzzle no page or slip of its
    own
catalogue-incomplete = { $count ->
    [one] { $path } lacks 1 message, starting with `{ $first }`; English is used for those
   *[other] { $path } lacks { $count } messages, starting with `{ $first }`; English is used for those
}
catalogue-syntax = this message cannot be read: { $cause }
    .hint = write `name = text`, indent any further line of the text, and close every `{ "{" }` with `{ "}" }`
catalogue-too-deep = brackets are nested more than { $most } deep
    .hint = check that each is closed
catalogue-lacks-message = the catalogue has no message { $id }
    .hint = check its spelling against en.ftl
catalogue-cannot-fill = the message { $id } cannot be filled in ({ $cause })
    .hint = compare it with the same message in en.ftl
catalogue-message-twice = the message { $id } is written twice
    .hint = remove one
catalogue-message-empty = the message { $id } has no text
    .hint = write it after the = sign
catalogue-message-circular = the message { $id } refers to itself
    .hint = write the words out
catalogue-message-unused = the message { $id } in { $path } is not used; should it be `{ $near }`?
catalogue-unknown-function = there is no function { $name }
    .hint = use the variable alone
catalogue-unknown-message = there is no message { $id }
    .hint = did you mean `{ $near }`? A variable starts with `$`
catalogue-unknown-variable = the message `{ $id }` has no variable { $name }
    .hint = { $count ->
        [0] it has none
       *[other] it has { $variables }
    }
