//! Every setting against every document: it either changes the files or gets a note, and never both.

use shiftgrid::{Accepts, Job, Kind, Setting};

use crate::support::{Disk, Sandbox, spec};

const PICTURE: &str = "picture = 'tests/data/pictures/grey.jpg'";
const CLASS: &str = "tests/compat/class-1.json";
const ROSTER: &str = "roster = 'tests/data/three-pupils.csv'";

/// A value other than the default, and what else has to be set for it to matter.
fn sample(setting: &Setting) -> (&'static str, &'static str) {
    match (setting.key(), setting.accepts()) {
        ("title" | "subtitle", _) => ("Ours", ""),
        ("language", _) => ("fr", ""),
        ("labels", _) => ("letters", ""),
        ("target", _) => ("987/654/321", ""),
        ("starter", _) => ("987/654/321", ""),
        // No scramble may be the example's board.
        ("example", _) => ("R2 left", "scramble.moves = 1\nscramble.count = 11"),
        ("picture", _) => ("tests/data/pictures/grey.jpg", ""),
        ("focus", _) => ("left", PICTURE),
        ("class", _) => (CLASS, ""),
        ("print.only", _) => ("Bo", ROSTER),
        ("roster", _) => ("tests/data/three-pupils.csv", ""),
        // A column that is not there, or a wrong encoding, is refused wherever the roster is read.
        ("name-columns" | "group-column", _) => ("9", ROSTER),
        ("roster-sheet", _) => ("4B", "roster = 'tests/data/workbooks/sheet-per-class.xlsx'"),
        ("encoding", _) => ("utf-8", "roster = 'tests/data/exports/excel-czech-1250.csv'"),
        ("scramble.moves", _) => ("2,3", ""),
        ("scramble.repeats", _) => ("true", "scramble.moves = 1\nscramble.round = 13"),
        ("log.style", _) => ("moves", ""),
        ("log.rows", _) => ("7", ""),
        ("print.card", _) => ("3cm", ""),
        ("print.duplex", _) => ("true", "key.hints = true\nkey.place = 'last-page'"),
        ("print.parts", _) => ("target,lesson", ""),
        ("print.order", _) => ("group", ROSTER),
        ("print.stack", _) => ("true", "print.per-page = 2\nscramble.count = 3"),
        ("print.per-page", _) => ("4", ""),
        ("print.fonts", _) => ("tests/data/fonts/chinese.otf", ""),
        ("print.templates", _) => ("tests/compat/catalogues", "language = 'nl'"),
        (_, Accepts::Switch) => ("true", ""),
        (_, Accepts::Choice(words)) => (words[1], ""),
        (_, Accepts::Number { .. }) => ("4", ""),
        (key, _) => panic!("give {key} a sample here"),
    }
}

/// The files, or else the refusal; and whether `key` is noted as having no effect, or less than was asked.
fn outcome(job: Job, settings: &[&str], key: &str) -> (Result<Vec<Vec<u8>>, String>, bool) {
    let mut spec = spec("scramble.count = 2");
    for line in settings.iter().flat_map(|settings| settings.lines()) {
        let (key, value) = line.split_once(" = ").unwrap();
        spec.set(key, value.trim_matches('\''), "the test").unwrap();
    }
    match shiftgrid::generate(job, &spec, &Disk) {
        Ok(output) => {
            let files = output.player().into_iter().chain(output.key()).map(|pdf| pdf.bytes().to_vec());
            let mut notes =
                output.diagnostics().iter().filter(|note| [Kind::Unused, Kind::Adjusted].contains(&note.kind()));
            (Ok(files.collect()), notes.any(|note| note.key() == Some(key)))
        }
        Err(error) => (Err(error.to_string()), false),
    }
}

fn faults(job: Job, common: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let plain = outcome(job, &[common], "").0;
    for setting in shiftgrid::settings().filter(|setting| setting.key() != "format" && !common.contains(setting.key()))
    {
        let ((value, needed), key) = (sample(setting), setting.key());
        let without = if needed.is_empty() { plain.clone() } else { outcome(job, &[common, needed], key).0 };
        let (with, is_noted) = outcome(job, &[common, needed, &format!("{key} = {value}")], key);
        if (with != without) == is_noted {
            faults.push(format!("{key} {}", if is_noted { "acts, and yet is noted" } else { "is dropped in silence" }));
        }
        if common.is_empty() && !is_noted && needed.is_empty() && !setting.is_used_by(job) {
            faults.push(format!("{key} is used, and not declared to be"));
        }
    }
    faults.iter().map(|fault| format!("{job:?} with `{common}`: {fault}")).collect()
}

fn check(cases: impl IntoIterator<Item = (Job, &'static str)>) {
    let faults: Vec<String> = cases.into_iter().flat_map(|(job, common)| faults(job, common)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn in_each_document() {
    check([Job::Kit, Job::Worksheets, Job::Booklet, Job::Slides].map(|job| (job, "")));
}

#[test]
fn in_a_report() {
    check([(Job::Report, "class = tests/compat/class-1.json")]);
}

#[test]
fn in_each_key_alone() {
    check([Job::Key, Job::KitKey, Job::WorksheetsKey, Job::BookletKey, Job::SlidesKey].map(|job| (job, "")));
    check([(Job::StarterKey, "starter = 231/456/789")]);
}

#[test]
fn in_parts_of_a_kit_and_beside_settings_that_rule_others_out() {
    check([
        (Job::Kit, "print.parts = rules"),
        (Job::Kit, "print.parts = mat,cards"),
        (Job::Kit, "print.parts = target"),
        (Job::Kit, "print.parts = puzzles"),
        (Job::Worksheets, "scramble.ladder = true"),
        (Job::Worksheets, "print.simple = true"),
    ]);
}

#[test]
fn a_note_names_the_flag_and_says_why() {
    let sandbox = Sandbox::with_spec("groups.owls = 2\n[[puzzle]]\nshifts = 'R1 left'");
    for (line, note) in [
        ("slides --paper letter", "`--paper` is not used, as a slide has one size"),
        ("worksheets --count 1 --card 3cm", "`--card` is not used, as these pages have no cards"),
        ("kit --lesson l-cycle --parts mat,cards", "`--lesson` is not used, as `--parts` leaves out"),
        ("worksheets --count 1 --ladder --per-page 6", "`--per-page` is not used, as a ladder takes a whole page"),
        ("key --seed 1 --log-style grids", "`--log-style` is not used, as this run makes only the key"),
        ("key spec.toml --starter 231/456/789", "`[[puzzle]]` is not used, as this key is for one board alone"),
        ("kit spec.toml", "`[groups]` is not used, as there is no roster"),
    ] {
        let said = sandbox.succeed(line);
        assert!(said.contains(note), "{line}: {said}");
    }
    assert!(!sandbox.succeed("kit --log-style none --lesson none --hints").contains("not used"));
}
