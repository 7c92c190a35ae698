//! Class files of format 1: one from the command line, and one with the fields that the browser page adds.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Sandbox, project};

fn with_file(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("4b.json", fs::read(project(&format!("tests/compat/{name}"))).unwrap());
    sandbox
}

fn with_class() -> Sandbox {
    with_file("class-1.json")
}

#[test]
fn its_weeks_are_printed_as_they_were() {
    let sandbox = with_class();
    let stored = sandbox.read("4b.json");
    let first = sandbox.record("worksheets --class 4b.json --round 1");
    assert_eq!(first.texts("mark"), ["J7KQ", "W7NG", "W7MM", "T3VW", "V7YK", "X8KM"]);
    assert_eq!(first.texts("starter")[5], "4,2,3 / 9,5,6 / 1,7,8");
    let printed = sandbox.pdf("worksheets.pdf").text();
    assert!(printed.contains("Class 4B") && printed.contains("Di Ash"), "{printed}");
    assert_eq!(sandbox.record("worksheets --class 4b.json").texts("mark"), ["P5TK", "J7DK", "H6LL", "N9MQ"]);
    assert_eq!(sandbox.read("4b.json"), stored);
}

#[test]
fn marking_a_replaced_sheet_changes_its_result_and_nothing_else() {
    let sandbox = with_class();
    let mut expected = sandbox.json("4b.json");
    sandbox.write("answers.txt", "V4LL, yes");
    sandbox.succeed("check --class 4b.json --answers answers.txt");
    expected["replaced"][0]["sheets"][0]["puzzles"][0]["solved"] = json!(true);
    assert_eq!(sandbox.json("4b.json"), expected);
}

#[test]
fn it_deals_the_same_next_week() {
    let next = with_class().record("worksheets --class 4b.json --round next");
    assert_eq!(next.texts("mark"), ["T6JH", "T6HQ", "L5YF", "F6JH"]);
}

#[test]
fn its_report_its_answers_and_what_goes_home_are_as_they_were() {
    let sandbox = with_class();
    sandbox.succeed("report --class 4b.json -o report.csv");
    let report = String::from_utf8(sandbox.read("report.csv")).unwrap();
    assert!(report.contains("Name,Group,Has left,Week 1: level,Week 1: solved,Week 1: marked,Week 2: level,"));
    assert!(report.contains("\nDi Ash,owls,yes,2,1,1,,,,,,1,1,,,"), "{report}");

    sandbox.write("answers.txt", "Al, yes\nnobody, no");
    let ran = sandbox.run("check --class 4b.json --answers answers.txt --json");
    let record: Value = serde_json::from_str(&ran.out).unwrap();
    for (field, value) in json!({"line": 1, "mark": "N9MQ", "name": "Al Roe", "puzzle": 5, "round": 2, "solved": true})
        .as_object()
        .unwrap()
    {
        assert_eq!(&record["answers"][0][field], value);
    }
    assert_eq!((ran.status, &record["faults"][0]["line"]), (Some(1), &json!(2)));
    assert_eq!(sandbox.record("booklet --class 4b.json --moves 3").texts("mark")[..3], ["T5KY", "H3JT", "F2KM"]);
    assert_eq!(sandbox.record("slides --class 4b.json --moves 3").texts("mark")[..3], ["N2FF", "D9KQ", "V9KT"]);
}

#[test]
fn a_file_from_the_page_gives_the_same_sheets_and_keeps_what_only_the_page_reads() {
    let sandbox = with_file("class-1-page.json");
    let stored = sandbox.json("4b.json");
    let marks = |flags: &str| sandbox.record(&format!("worksheets --class 4b.json {flags}")).texts("mark");
    assert_eq!(marks(""), ["F3MP", "K6XF"]);
    let printed = sandbox.pdf("worksheets.pdf").text();
    assert!(printed.contains("Kept title") && printed.contains("Alfie Roe"), "{printed}");
    assert_eq!(marks("--only Bo"), ["P2DG"]);
    assert_eq!(marks("--again --only Cy"), ["P8NV"]);
    assert_eq!(marks("--round next"), ["D4FT", "V3VW", "W7NG"]);
    for field in ["name", "document", "document_seed", "document_settings", "templates", "pupils"] {
        assert_eq!(sandbox.json("4b.json")[field], stored[field], "{field}");
    }
}
