//! A booklet and slides show solutions, so they avoid the boards of a class.

use std::collections::BTreeSet;

use crate::support::{Record, Sandbox, roster_of};

fn boards(record: &Record) -> BTreeSet<String> {
    record.texts("starter").into_iter().collect()
}

fn assert_has_no_seed(sandbox: &Sandbox) {
    assert!(!sandbox.pdf("booklet.pdf").text().contains("482913"));
    assert_eq!(shiftgrid::Stamp::read(&sandbox.read("booklet.pdf")).unwrap().seed(), None);
}

#[test]
fn with_a_roster_they_avoid_the_sheets_of_every_week_so_far_and_leave_the_seed_off() {
    let sandbox = Sandbox::with_spec("roster = 'class.csv'\n[scramble]\nmoves = [2, 3]\nseed = 482913");
    sandbox.write("class.csv", roster_of(28));
    let mut sheets = BTreeSet::new();
    for round in [1, 2] {
        sheets.extend(boards(&sandbox.record(&format!("worksheets spec.toml --round {round}"))));
        for command in ["booklet", "slides"] {
            let shown = sandbox.record(&format!("{command} spec.toml --round {round}"));
            assert!(boards(&shown).is_disjoint(&sheets), "{command} in week {round}");
            assert_eq!(
                boards(&sandbox.record(&format!("key spec.toml --for {command} --round {round}"))),
                boards(&shown)
            );
        }
    }
    assert_has_no_seed(&sandbox);
}

#[test]
fn only_the_boards_that_a_sheet_has_are_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", "name,moves\nAl Roe,3");
    let said = sandbox.succeed("booklet --seed 7");
    assert!(said.contains("worksheets with the same seed share these puzzles"), "{said}");
    let [alone, for_class] =
        ["", "--roster class.csv"].map(|more| boards(&sandbox.record(&format!("booklet --seed 7 {more}"))));
    let sheet = boards(&sandbox.record("worksheets --seed 7 --roster class.csv"));
    assert_eq!((&alone - &for_class, for_class.len()), (sheet, 20));
    assert!(sandbox.run("booklet --roster class.csv").err.contains("may solve one of them"));
}

#[test]
fn with_a_class_file_later_weeks_avoid_them_too() {
    let (sandbox, first) = Sandbox::with_class(&roster_of(20), "--moves 2 --seed 482913");
    let [booklet, slides] = ["booklet", "slides"].map(|command| sandbox.record(&format!("{command} --class 4b.json")));
    assert_has_no_seed(&sandbox);
    let (shown, mut sheets) = (&boards(&booklet) | &boards(&slides), boards(&first));
    for _ in 0..5 {
        sheets.extend(boards(&sandbox.record("worksheets --class 4b.json --round next")));
    }
    assert!(shown.is_disjoint(&sheets));
    let again = sandbox.record("key --for booklet --class 4b.json --round 1");
    assert_eq!(again.texts("starter"), booklet.texts("starter"));
    let (mark, moves) = (&booklet.texts("mark")[3], &booklet.texts("solution")[3]);
    sandbox.succeed(&format!("check --class 4b.json --round 1 --puzzle {mark} '{moves}'"));
}

#[test]
fn a_note_says_when_a_level_is_too_small() {
    let (sandbox, _) = Sandbox::with_class(&roster_of(10), "--moves 1");
    let said = sandbox.succeed("booklet --class 4b.json --count 5");
    assert!(said.contains("of 1 move to avoid the class's, so these pages solve 3 that"), "{said}");
    let said = sandbox.succeed("worksheets --class 4b.json --round next");
    assert!(said.contains("to avoid those that a booklet or slides have solved"), "{said}");
}
