# Reading files and text.

input-file = { $kind ->
    [answers] the file of answers { $path }
    [catalogue] the catalogue { $path }
    [class] the class file { $path }
    [font] the font { $path }
    [log] the log { $path }
    [picture] the picture { $path }
    [roster] the roster { $path }
    [spec] the spec { $path }
    [template] the template { $path }
   *[other] the file { $path }
}
input-unreadable = cannot read { input-file }: { $cause }
    .hint = check the name; a path in a spec counts from the spec's own folder
input-too-large = { input-file } is larger than { $megabytes } MB, the most that is accepted
    .hint = check that this is the right file, or make it smaller

## Encodings

input-not-text = this is not a text file
    .hint = save it again as plain text in UTF-8 (in a spreadsheet: "CSV UTF-8")
input-damaged = some of the file is not valid { $encoding } text
    .hint = { input-not-text.hint }
input-encoding = { $path } is not Unicode, so it was read as { $encoding }; if any letter is wrong, save it as UTF-8

## Text that is printed

input-text = { $kind ->
    [group] the group { $text }
    [label] the label { $text }
    [name] the name { $text }
    [title] the title { $text }
   *[other] the text { $text }
}
input-unprintable = { input-text } holds { $character }, which is not a printable character
    .hint = { $kind ->
        [group] type the group again
        [label] type the label again
        [name] type the name again, or save the list as "CSV UTF-8"
        [title] type the title again
       *[other] type it again
    }
input-too-long = { input-text } has { $length } characters
    .hint = shorten it to { $most } or fewer
