//! A class file that a front end edits, and what the command line then makes of it.

use serde_json::{Value, json};
use shiftgrid::{ClassEditor, Roster, Spec};

use crate::support::Sandbox;

const ROSTER: &str = "name,group\nAl Roe,owls\nBo Lee,foxes\nCy Fox,owls";
const SETTINGS: &str = "title = 'Ours'\nscramble.seed = 5\nscramble.moves = 3\n[groups]\nowls = 2\nfoxes = ''";

fn spec(settings: &str) -> Spec {
    Spec::parse("week.toml", settings).unwrap()
}

fn merge(class: &mut ClassEditor, roster: &str) {
    class.merge(&Roster::parse("list.csv", roster, &Spec::default()).unwrap()).unwrap();
}

fn content(class: &ClassEditor) -> Value {
    serde_json::from_str(&class.to_json()).unwrap()
}

/// The name and the group of each pupil who has not left.
fn present(class: &ClassEditor) -> Vec<String> {
    let pupils = content(class)["pupils"].as_array().unwrap().clone();
    let line =
        |pupil: &Value| format!("{} {}", pupil["name"].as_str().unwrap(), pupil["group"].as_str().unwrap_or("-"));
    pupils.iter().filter(|pupil| pupil["left"] == false).map(line).collect()
}

fn planned() -> ClassEditor {
    let mut class = ClassEditor::new("4b.json");
    merge(&mut class, ROSTER);
    class.set_settings(1, &spec(SETTINGS)).unwrap();
    class
}

fn holding(class: &ClassEditor) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("4b.json", class.to_json());
    sandbox
}

fn printed() -> ClassEditor {
    let sandbox = holding(&planned());
    sandbox.succeed("worksheets --class 4b.json");
    ClassEditor::parse("4b.json", sandbox.read("4b.json")).unwrap()
}

#[test]
fn a_planned_week_is_the_next_one_and_is_dealt_with_its_settings() {
    let sandbox = holding(&planned());
    sandbox.refuse("key --class 4b.json", &["has no week 1"]);
    let first = sandbox.record("worksheets --class 4b.json --round next");
    assert_eq!((&first.0["round"], first.lengths()), (&json!(1), vec![2, 3, 2]));
    assert!(sandbox.pdf("worksheets.pdf").pages[0].starts_with("Ours"));

    let mut class = ClassEditor::parse("4b.json", sandbox.read("4b.json")).unwrap();
    class.set_settings(2, &spec("scramble.moves = 5\n[[puzzle]]\nshifts = 'R1 left'")).unwrap();
    sandbox.write("4b.json", class.to_json());
    assert_eq!(sandbox.record("key --class 4b.json").by_name(), first.by_name());
    assert_eq!(sandbox.record("worksheets --class 4b.json").lengths(), [1, 5, 5, 5]);
}

#[test]
fn her_changes_outlast_a_roster_until_it_changes_the_same_thing() {
    let mut class = printed();
    class.set_pupil(1, "name", " Alfie  Roe").unwrap();
    class.set_pupil(1, "group", "FOXES").unwrap();
    class.set_pupil(2, "group", "bats").unwrap();
    class.set_pupil(3, "left", "true").unwrap();
    assert_eq!(class.add_pupil("Di Ash").unwrap(), 4);
    merge(&mut class, &format!("{ROSTER}\nEd Orr,owls"));
    assert_eq!(present(&class), ["Alfie Roe foxes", "Bo Lee bats", "Ed Orr owls", "Di Ash -"]);

    merge(&mut class, "name,group\nAlfie Roe,owls\nBo Lee,otters\nDi Ash,owls");
    assert_eq!(present(&class), ["Alfie Roe foxes", "Bo Lee otters", "Di Ash owls"]);
    let numbers: Vec<_> = content(&class)["pupils"].as_array().unwrap().iter().map(|it| it["number"].clone()).collect();
    assert_eq!(numbers, [1, 2, 4, 3]);
}

#[test]
fn a_bad_change_is_refused_and_changes_nothing() {
    let mut class = planned();
    let before = class.to_json();
    assert!(class.set_pupil(1, "level", "hard").unwrap_err().message().contains("is not a level"));
    assert!(class.set_pupil(1, "name", " ").unwrap_err().message().contains("no name"));
    assert!(class.set_pupil(9, "name", "Al").is_err() && class.set_result(0, 1, Some(true), &[]).is_err());
    assert_eq!(class.set_settings(101, &spec("")).unwrap_err().key(), Some("scramble.round"));
    assert_eq!(class.to_json(), before);
}

#[test]
fn printed_sheets_are_set_aside_by_other_puzzles_and_return_with_their_results() {
    let mut class = printed();
    class.set_result(0, 2, Some(false), &["R1 left".parse().unwrap()]).unwrap();
    let sheets = content(&class)["weeks"][0]["sheets"].clone();
    assert_eq!(sheets[1]["puzzles"][0]["moves"], "R1 left");
    for (old, new, are_kept) in [
        ("'Ours'", "'Theirs'\nprint.paper = 'a5'", true),
        ("foxes = ''", "foxes = 3\nbats = 6", true),
        ("owls = 2", "owls = 4", false),
        ("moves = 3", "moves = 4", false),
        ("seed = 5", "seed = 6", false),
        ("title = 'Ours'", "columns = 4", false),
        ("title = 'Ours'", "task = 'top-row'", false),
    ] {
        class.set_settings(1, &spec(&SETTINGS.replace(old, new))).unwrap();
        let lot = if are_kept { "weeks" } else { "replaced" };
        assert_eq!(content(&class)[lot][0]["sheets"], sheets, "{new}");
        class.set_settings(1, &spec(SETTINGS)).unwrap();
        assert_eq!((&content(&class)["weeks"][0]["sheets"], &content(&class)["replaced"]), (&sheets, &json!([])));
    }
}

#[test]
fn a_corrected_name_keeps_its_pupil_unless_it_could_be_another() {
    let regrouped = |before: &str, after: &str| {
        let mut class = ClassEditor::new("4b.json");
        merge(&mut class, before);
        class.set_pupil(1, "group", "owls").unwrap();
        merge(&mut class, after);
        present(&class)
    };
    assert_eq!(regrouped("Amraa Okafor\nBo Li", "Amara Okafor\nBo Li"), ["Amara Okafor owls", "Bo Li -"]);
    assert_eq!(regrouped("Ann Lee\nBo Li", "Anna Lee\nAnne Lee\nBo Li"), ["Anna Lee -", "Anne Lee -", "Bo Li -"]);
    assert_eq!(regrouped("Tom\nBo Li", "Tim\nBo Li"), ["Tim -", "Bo Li -"]);
    assert_eq!(regrouped("Al Roe 2\nBo Li", "Al Roe 3\nBo Li"), ["Al Roe 3 -", "Bo Li -"]);
}

#[test]
fn a_pupil_who_is_away_has_a_sheet_that_is_printed_only_by_name() {
    let mut class = planned();
    let everyone = holding(&class).record("worksheets --class 4b.json").by_name();
    class.set_away(1, 2, true).unwrap();
    let sandbox = holding(&class);
    assert_eq!(sandbox.record("worksheets --class 4b.json").by_name(), [everyone[0].clone(), everyone[2].clone()]);
    let has_bo = |file| sandbox.pdf(file).pages.iter().any(|page| page.contains("Bo Lee"));
    assert_eq!((has_bo("worksheets.pdf"), has_bo("worksheets-key.pdf")), (false, true));
    assert_eq!(sandbox.record("worksheets --class 4b.json --only Bo").by_name(), everyone[1..2]);
    assert_eq!(sandbox.record("worksheets --class 4b.json --round next").by_name().len(), 3);
}

#[test]
fn wording_that_the_file_keeps_is_printed_unless_a_folder_is_named() {
    let mut class = planned();
    class.set_settings(1, &spec("scramble.seed = 1")).unwrap();
    class.set_templates([("en.ftl", &b"title = Kept title"[..])]).unwrap();
    let sandbox = holding(&class);
    sandbox.succeed("worksheets --class 4b.json");
    assert!(sandbox.pdf("worksheets.pdf").pages[0].starts_with("Kept title"));
    sandbox.write("own/en.ftl", "title = Named title");
    sandbox.succeed("worksheets --class 4b.json --templates own");
    assert!(sandbox.pdf("worksheets.pdf").pages[0].starts_with("Named title"));
}
