//! One declaration of each setting serves the spec, the flags and the manual, and errors point back at it.

use std::fs;

use shiftgrid::{Accepts, Job, Kind, Setting, Spec};

use crate::support::{Disk, Sandbox, project, spec};

/// With this set, a test writes the manual's table.
const RENEW: &str = "SHIFTGRID_RENEW_LOOKS";

/// Each released key, its flag, and a value that changes a kit, or else a booklet. A later flag is its key's last word.
const FLAGS: [(&str, &str, &str); 38] = [
    ("title", "--title", "Ours"),
    ("language", "--language", "fr"),
    ("rows", "--rows", "2"),
    ("columns", "--columns", "2"),
    ("labels", "--labels", "letters"),
    ("target", "--target", "987/654/321"),
    ("starter", "--starter", "231/456/789"),
    ("example", "--example", "R2 left"),
    ("picture", "--picture", "photo.jpg"),
    ("focus", "--focus", "left"),
    ("lesson", "--lesson", "l-cycle"),
    ("roster", "--roster", "class.txt"),
    ("name-columns", "--name-columns", "2,1"),
    ("group-column", "--group-column", "Reg"),
    ("scramble.moves", "--moves", "2"),
    ("scramble.count", "--count", "1"),
    ("scramble.seed", "--seed", "2"),
    ("scramble.repeats", "--repeats", "true"),
    ("scramble.ladder", "--ladder", "true"),
    ("scramble.round", "--round", "2"),
    ("log.style", "--log-style", "none"),
    ("log.rows", "--log-rows", "5"),
    ("print.paper", "--paper", "a5"),
    ("print.large", "--large-print", "true"),
    ("print.duplex", "--duplex", "true"),
    ("print.landscape", "--landscape", "true"),
    ("print.card", "--card", "3cm"),
    ("print.per-page", "--per-page", "2"),
    ("print.parts", "--parts", "cards,puzzles"),
    ("print.sets", "--sets", "2"),
    ("print.goal", "--goal", "true"),
    ("print.simple", "--simple", "true"),
    ("print.unfolded", "--unfolded", "true"),
    ("print.fonts", "--font", "font.otf"),
    ("print.templates", "--templates", "mine"),
    ("key.place", "--place", "last-page"),
    ("key.style", "--key-style", "index"),
    ("key.hints", "--hints", "true"),
];

#[test]
fn a_flag_does_what_its_key_does() {
    let sandbox = Sandbox::new();
    sandbox.write("photo.jpg", fs::read(project("tests/data/pictures/grey.jpg")).unwrap());
    sandbox.write("font.otf", fs::read(project("tests/data/fonts/chinese.otf")).unwrap());
    sandbox.write("class.txt", "Name,Reg\nAl,7A");
    sandbox.write("mine/en.ftl", "rules = How to");
    for (key, flag, value) in FLAGS {
        let command = if key == "print.unfolded" { "booklet" } else { "kit" };
        let kit = |spec: &str, flags: &str| {
            sandbox.write("spec.toml", spec);
            let ran = sandbox.run(&format!("{command} spec.toml {flags} -o made.pdf"));
            (ran.status == Some(0)).then(|| [sandbox.read("made.pdf"), sandbox.read("made-key.pdf")].concat())
        };
        let needed = match key {
            "scramble.seed" => "",
            "focus" => "--seed 1 --picture photo.jpg",
            "scramble.repeats" => "--seed 1 --moves 1 --count 13",
            "name-columns" | "group-column" => "--seed 1 --roster class.txt",
            "print.fonts" => "--seed 1 --title 李",
            _ => "--seed 1",
        };
        let by_key = kit(&format!("{key} = '{value}'"), needed);
        let by_flag =
            kit("", &if value == "true" { format!("{needed} {flag}") } else { format!("{needed} {flag} '{value}'") });
        assert!(by_key.is_some() && by_key == by_flag, "{key}");
        // The system may have this very font.
        assert!(key == "print.fonts" || by_key != kit("", needed), "{key} changes nothing");
    }
    sandbox.succeed("kit --format 1");
    sandbox.refuse("kit --format 2", &["--> --format", "newer"]);
}

#[test]
fn a_declared_default_is_what_leaving_it_out_gives_and_every_choice_is_accepted() {
    let kit = |spec: &Spec| shiftgrid::generate(Job::Kit, spec, &()).unwrap().player().unwrap().bytes().to_vec();
    let mut defaults = spec("");
    for setting in shiftgrid::settings() {
        if let Some(default) = setting.default() {
            defaults.set(setting.key(), default, "default").unwrap();
        }
        if let Accepts::Choice(choices) | Accepts::Choices(choices) | Accepts::Language { built_in: choices, .. } =
            setting.accepts()
        {
            for choice in choices {
                let chosen =
                    shiftgrid::lay_out(Job::StarterKey, &spec(&format!("{} = '{choice}'", setting.key())), &());
                assert!(chosen.is_ok(), "{choice}");
            }
        }
    }
    assert!(kit(&defaults) == kit(&spec("")));
}

fn row_of_manual(setting: &Setting) -> String {
    let key = setting.key();
    let last_word = format!("--{}", key.rsplit('.').next().unwrap());
    let flag = FLAGS.iter().find(|released| released.0 == key).map_or(&*last_word, |released| released.1);
    let default = setting.default().map(|value| format!("`{value}` ")).unwrap_or_default();
    let values = match setting.accepts() {
        Accepts::Choice(words) | Accepts::Choices(words) | Accepts::Language { built_in: words, .. } => {
            format!(": `{}`", words.join("`, `"))
        }
        Accepts::Number { least, most, .. } if setting.default().is_some() && least < most => {
            format!(": {least} to {most}")
        }
        _ => String::new(),
    };
    let commands = [
        (Job::Kit, "kit"),
        (Job::Worksheets, "worksheets"),
        (Job::Booklet, "booklet"),
        (Job::Slides, "slides"),
        (Job::Key, "key"),
    ];
    let users: Vec<&str> = commands.iter().filter(|(job, _)| setting.is_used_by(*job)).map(|(_, name)| *name).collect();
    let users = if users.len() == commands.len() { "all".to_owned() } else { users.join(", ") };
    let (labels, start) = (include_str!("../messages/en/page.ftl"), format!("setting-{} = ", key.replace('.', "-")));
    let label = labels.lines().find_map(|line| line.strip_prefix(&start)).unwrap();
    format!("| `{key}` | `{flag}` | {label} | {default}| {}{values} | {users} |\n", setting.help())
}

#[test]
fn the_manuals_table_is_written_from_the_declarations() {
    let manual = fs::read_to_string(project("docs/spec.md")).unwrap().replace("\r\n", "\n");
    let (head, rest) = manual.split_once("declarations.rs -->\n").unwrap();
    let (table, tail) = rest.split_at(rest.find("<!-- end").unwrap());
    let rows: String = shiftgrid::settings().map(row_of_manual).collect();
    let written =
        format!("\n| Key | Flag | Label | Default | Meaning | Used by |\n|---|---|---|---|---|---|\n{rows}\n");
    if std::env::var_os(RENEW).is_some() {
        return fs::write(project("docs/spec.md"), format!("{head}declarations.rs -->\n{written}{tail}")).unwrap();
    }
    assert_eq!(table, written, "run docs/refresh.sh");
}

#[test]
fn an_error_has_a_kind_a_key_and_a_position_and_names_no_flag() {
    for (settings, kind, key, position) in [
        ("\n  rows = 11", Kind::Invalid, Some("rows"), Some(("spec.toml", Some(2), Some(10)))),
        ("titel = 'é'", Kind::Invalid, None, Some(("spec.toml", Some(1), Some(1)))),
        ("scramble.moves = [2,\n0]", Kind::Invalid, Some("scramble.moves"), Some(("spec.toml", Some(2), Some(1)))),
        ("groups.'é' = 0", Kind::Invalid, Some("groups"), Some(("spec.toml", Some(1), Some(14)))),
        ("starter = '213/456/789'", Kind::Impossible, Some("starter"), Some(("spec.toml", Some(1), Some(11)))),
        ("roster = 'nowhere.csv'", Kind::MissingFile, Some("roster"), Some(("spec.toml", Some(1), Some(10)))),
        ("picture = 'README.md'", Kind::Invalid, Some("picture"), Some(("README.md", None, None))),
        (
            "roster = 'examples/class.csv'\ngroups.owls = 2",
            Kind::Invalid,
            Some("groups"),
            Some(("class.csv", Some(3), None)),
        ),
        ("title = '李'", Kind::MissingGlyph, Some("title"), Some(("spec.toml", Some(1), Some(9)))),
        (
            "[scramble]\nmoves = 1\ncount = 13",
            Kind::TooFewPuzzles,
            Some("scramble.count"),
            Some(("spec.toml", Some(3), Some(9))),
        ),
        (
            "[scramble]\nmoves = [5, 6]\ncount = 30000",
            Kind::TooLarge,
            Some("scramble.count"),
            Some(("spec.toml", Some(3), Some(9))),
        ),
        (
            "rows = 10\ncolumns = 10\n[print]\npaper = 'a5'\nlarge = true",
            Kind::NoRoom,
            Some("print.paper"),
            Some(("spec.toml", Some(4), Some(9))),
        ),
    ] {
        let parsed = Spec::parse(project("spec.toml"), settings);
        let error = parsed.and_then(|mut spec| {
            spec.set("scramble.seed", "1", "seed")?;
            shiftgrid::generate(Job::Worksheets, &spec, &Disk)
        });
        let error = error.unwrap_err();
        let found = error.position().map(|at| (at.file().rsplit(['/', '\\']).next().unwrap(), at.line(), at.column()));
        assert_eq!((error.kind(), error.key(), found), (kind, key, position), "{error}");
        assert!(!format!("{} {}", error.message(), error.hint()).contains("--"), "{error}");
    }
    let error = shiftgrid::generate(Job::Key, &Spec::default(), &()).unwrap_err();
    assert_eq!((error.kind(), error.key()), (Kind::MissingSetting, Some("scramble.seed")));
}

#[test]
fn a_note_has_them_too() {
    let output = shiftgrid::lay_out(Job::Worksheets, &spec("rows = 2\ncolumns = 2\nstarter = '21/34'"), &()).unwrap();
    let notes = output
        .diagnostics()
        .iter()
        .map(|note| (note.kind(), note.key().unwrap(), note.position().and_then(|at| at.line())));
    let expected = [
        (Kind::Unused, "starter", Some(3)),
        (Kind::Adjusted, "scramble.moves", None),
        (Kind::Adjusted, "scramble.count", None),
    ];
    assert_eq!(notes.collect::<Vec<_>>(), expected);
    assert!(output.diagnostics().iter().map(|note| note.message()).eq(output.notes()));
}

#[test]
fn the_command_line_names_a_flag_unless_it_points_at_the_key_in_a_file() {
    let sandbox = Sandbox::with_spec("log.rows = 3");
    sandbox.refuse("kit spec.toml", &["set `log.rows` to 4"]);
    sandbox.refuse("kit --log-rows 3", &["set `--log-rows` to 4"]);
}
