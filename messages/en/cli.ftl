# The command line's own sentences. An error's remedy is its `.hint`, and a line break is read as a space.

## Added to the library's messages

flag-with-value = `{ $flag } { $value }` (in a spec, { $mention })
see-init-templates = `shiftgrid init --templates DIR` writes out the built-in templates and catalogues
again-or-next = `--round next` starts a new week, and `--again` deals this one afresh; a flag such as `--title`
    changes only how it looks
add-for = add `--for kit` or `--for worksheets`

## Inputs

cannot-read = { $kind ->
    [answers] cannot read the answers { $path }: { $cause }
    [log] cannot read the log { $path }: { $cause }
   *[spec] cannot read the spec { $path }: { $cause }
}
    .hint = check the name and the folder
not-a-spec = { $path } is not a TOML spec
    .hint = put `{ $flag }` before it
moves-and-answers = there are moves and `--answers` as well
    .hint = put the moves in the file of answers
moves-and-log = there are moves and a `--log` as well
    .hint = give one or the other

## Outputs

wrong-extension = the output { $path } does not end in .{ $extension }
    .hint = name a file of that kind, as in `-o { $example }`
no-folder = there is no folder { $folder }
    .hint = create it, or choose another
cannot-create-folder = cannot create the folder { $folder }: { $cause }
    .hint = choose another
cannot-write = cannot write { $path }: { $cause }; no file was changed
    .hint = close it if a viewer has it open, or choose another name or a folder that you may write to
disk-full = { cannot-write }
    .hint = free some space, or write to another disk
not-a-file = cannot write { $path }: it is not an ordinary file; no file was changed
    .hint = { cannot-write.hint }
read-only = cannot write { $path }: it is marked read-only; no file was changed
    .hint = { cannot-write.hint }
cannot-write-output = cannot write to standard output: { $cause }
    .hint = check where it is redirected to
cannot-restore = cannot replace or restore { $path }: { $cause }
    .hint = the earlier file is safe as { $now }; rename it
same-file = { $role ->
    [input] { $path } is the same file as { $other }, which this run also reads; no file was changed
   *[output] { $path } is the same file as { $other }, which this run also writes; no file was changed
}
    .hint = choose another name, or remove the link between them
key-over-sheets = { $path } holds the players' sheets, and a key would take their place
    .hint = write the key to { $key }, or to a new name
file-exists = { $path } exists already, so nothing was written
    .hint = choose another name or folder, or overwrite it with `--force`
own-file-exists = { file-exists }
    .hint = it may be your own, so write the example to another folder, as in `init sample/spec.toml`
class-changed-meanwhile = another run has changed { $path } since this one read it; no file was changed
    .hint = run the command again
class-not-restored = the sheets could not be written, but { $path } has recorded them: { $cause }
    .hint = print that week again, by its number
interrupted = interrupted; no file was changed
    .hint = run the command again

## Files that were kept. `$what` is one of the `old-` phrases.

kept = { $was } was { $what }; it is kept as { $now }
kept-two = { $was } was { $what }; it is kept as { $now }, and the one before it as { $displaced }
old-key = the key of an earlier run
old-key-with-seed = the key of an earlier run, with the seed { $seed }
old-sheets = the sheets of an earlier run
old-table = another table
old-picture = another picture
old-foreign-file = a file that shiftgrid did not make
old-own-file = not the example's
key-kept-whole = { $whole } is the key to other sheets too, so it stays as it is
stale-key = { $key } is from an earlier run; this run has no key
stale-key-replaced = { $key } is from an earlier run; this run's key ends { $path }

## Files that were written

wrote = Wrote { $files }.
wrote-with-seed = { wrote } The seed is { $seed }.
wrote-class = { wrote } Updated { $class }, for week { $week }.
recorded = Recorded { $count ->
    [one] 1 result
   *[other] { $count } results
} in { $class }.
lines-not-recorded = { $count ->
    [one] 1 line was not recorded. Correct it,
   *[other] { $count } lines were not recorded. Correct them,
} and run the command again.
wrote-example = { wrote } Next: shiftgrid { $command } { $spec }
wrote-templates = Wrote the templates and the words of each language to { $folder }.
    Edit them, then add --templates { $folder } to any command.
two-files = { $first } and { $second }
pdf-file = { $pages ->
    [one] { $path } (1 page)
   *[other] { $path } ({ $pages } pages)
}
