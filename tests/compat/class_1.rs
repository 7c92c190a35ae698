//! A class file of format 1, which has every field in use.

use std::fs;

use serde_json::json;

use crate::support::{Sandbox, project};

fn with_class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("4b.json", fs::read(project("tests/compat/class-1.json")).unwrap());
    sandbox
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
