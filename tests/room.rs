//! When room is short: fewer puzzles a page, and refusals whose advice works.

use serde_json::json;

use crate::support::Sandbox;

#[test]
fn per_page_is_lowered_to_the_most_that_fit() {
    let sandbox = Sandbox::new();
    for (flags, printed) in [
        ("--per-page 6 --large-print", 4),
        ("--per-page 6 --large-print --rows 5 --columns 5", 2),
        ("--per-page 2 --log-style grids", 1),
    ] {
        let line = format!("worksheets --count 6 {flags}");
        assert!(sandbox.succeed(&line).contains(&format!("`--per-page` is lowered to {printed}")), "{flags}");
        let lowered = sandbox.read("worksheets.pdf");
        let asked = format!("worksheets --count 6 --per-page {printed} {}", &flags["--per-page 6".len()..]);
        assert!(!sandbox.succeed(&asked).contains("lowered") && sandbox.read("worksheets.pdf") == lowered, "{flags}");
    }
}

#[test]
fn a_booklet_has_two_puzzles_a_page_where_they_fit() {
    let sandbox = Sandbox::new();
    let pages =
        |flags: &str| json!(sandbox.record(&format!("booklet --unfolded --moves 3 --count 3 {flags}")).each("pages"));
    assert_eq!(pages(""), json!([[5], [5], [6]]));
    assert_eq!(pages("--per-page 1"), json!([[5], [6], [7]]));
    assert_eq!(pages("--rows 5 --columns 5"), json!([[7], [8], [9]]));
    assert!(sandbox.succeed("booklet --per-page 6").contains("lowered to 2"));
}

#[test]
fn one_long_name_or_one_pupils_large_print_is_named_as_the_cause() {
    let sandbox = Sandbox::new();
    sandbox
        .write("class.csv", format!("name,large print\nBo,\n{},\nCy,yes", "Maximiliana Featherstonehaugh ".repeat(4)));
    let said = sandbox.succeed("worksheets --roster class.csv --rows 4 --columns 4 --paper letter --per-page 6");
    assert!(
        said.contains("a name as long as `Maximiliana Featherstonehaugh") && said.contains("lowered to 4"),
        "{said}"
    );

    let words = ["the roster gives `Cy` large print", "class.csv, row 4", "`--paper a4`"];
    sandbox.refuse("worksheets --roster class.csv --rows 10 --columns 10 --paper a5", &words);
    let words = ["`Maximiliana Featherstonehaugh", "is too long", "class.csv, row 3", "shorten the name"];
    sandbox.refuse("worksheets --roster class.csv --simple --paper a5 --large-print", &words);
}

/// `line` with each of the changes that `remedy` names.
fn followed(line: &str, remedy: &str) -> Vec<String> {
    let without = |line: &str, flag: &str| {
        line.split(" --").filter(|part| !part.starts_with(&flag[2..])).collect::<Vec<_>>().join(" --")
    };
    let mut lines = vec![line.to_owned()];
    for change in remedy.replace(" and ", ", ").split(", ") {
        let Some(flag) = change.split('`').nth(1).filter(|quoted| quoted.starts_with("--")) else { continue };
        let sides = change.split(' ').filter(|word| word.parse::<u32>().is_ok());
        let added: Vec<String> = match flag {
            _ if change.contains("leave out") => vec![String::new()],
            "--card" => sides.map(|side| format!(" --card {side}mm")).collect(),
            _ => vec![format!(" {flag}")],
        };
        let name = flag.split(' ').next().unwrap();
        lines = lines.iter().flat_map(|line| added.iter().map(move |added| without(line, name) + added)).collect();
    }
    lines
}

#[test]
fn every_remedy_that_is_offered_works() {
    let sandbox = Sandbox::new();
    for (flags, advice) in [
        ("worksheets --rows 10 --columns 10 --paper a5 --large-print", "leave out `--large-print`"),
        ("kit --card 27cm", "`--paper a3`"),
        ("kit --card 19cm --simple", "to 53 mm"),
        ("kit --card 12mm --sets 2 --large-print", "from 21 mm"),
        ("booklet --rows 10 --columns 10 --large-print", "`--paper a3`"),
        (
            "kit --lesson l-cycle --large-print --target elephant,giraffe,ant/hippopotamus,cat,dog/eel,fox,gnu",
            "`--lesson`",
        ),
        ("kit --paper a5 --large-print --rows 10 --columns 10 --card 1cm", "no one change is enough"),
    ] {
        let line = format!("{flags} --seed 1 --count 1 --moves 2");
        let ran = sandbox.run(&line);
        let help = ran.err.split_once("help: ").unwrap_or_else(|| panic!("{line} is not refused")).1;
        assert!(help.contains(advice), "{line}: {help}");
        for changed in help.split(", or ").flat_map(|remedy| followed(&line, remedy)) {
            sandbox.succeed(&changed);
        }
    }
}
