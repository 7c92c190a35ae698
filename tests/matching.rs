//! Targets that repeat a label.

use crate::support::{Sandbox, all_differ};

const WORDS: &str = "--target BOOK/MOON/TREE";

#[test]
fn the_repeats_are_named_and_sheets_differ_as_they_look() {
    let sandbox = Sandbox::new();
    let said = sandbox.succeed(&format!("worksheets {WORDS} --count 1"));
    assert!(said.contains("repeats `O` on 4 cards and `E` on 2 cards"), "{said}");

    // Of the 48 boards that are two moves away, one is the worked example's.
    let line = "worksheets --target AAA/BBB/CCC --moves 2 --seed 1";
    let record = sandbox.record(&format!("{line} --count 47"));
    assert!(all_differ(record.each("starter").iter().map(ToString::to_string)) && record.lengths() == [2; 47]);
    sandbox.refuse(&format!("{line} --count 48"), &["with these cards has only 47 different puzzles"]);
    sandbox.refuse("worksheets --target AAA/BBB/CCC --moves 7", &["the hardest need 6"]);
}

#[test]
fn a_target_may_be_written_in_any_way() {
    for target in ["'BOOK MOON TREE'", "['BOOK', 'MOON', 'TREE']", "'B,O,O,K / M,O,O,N / T,R,E,E'"] {
        let sandbox = Sandbox::with_spec(&format!("target = {target}\nstarter = 'ookb/moon/tree'"));
        assert_eq!(sandbox.record("kit spec.toml --count 0").lengths(), [1], "{target}");
    }
}

#[test]
fn a_default_that_the_cards_rule_out_is_lowered() {
    let sandbox = Sandbox::new();
    assert!(sandbox.succeed("kit --target AAA/BBB").contains("is lowered to 3"));
    assert_eq!(sandbox.record("worksheets --target AA/BB --ladder --count 1").lengths(), [1, 2]);
}

#[test]
fn check_accepts_any_route_to_the_look_of_the_target() {
    let sandbox = Sandbox::new();
    // The last three moves exchange matching cards, and the last changes nothing.
    let said = sandbox.run("check --target AAA/BBB/CCC --starter CAA/ABB/BCC c1u r1l r2r r3l").out;
    assert!(said.contains("reached in 4 moves. It can be done in 1."), "{said}");
    let said = sandbox.run("check --target AAA/BBB/CCC --starter CAA/ABB/BCC c1u r1l c2u").out;
    assert!(said.contains("It was reached at move 1") && said.contains("from there: C2 down"), "{said}");

    sandbox.write("log.txt", "C1 down  BAA/CBB/ACC\nC1 down  CAA/BBB/ACC");
    let said = sandbox.run("check --target AAA/BBB/CCC --starter CAA/ABB/BCC --log log.txt").out;
    assert!(said.contains("line 2 (move 2). Likely slip: two cards swapped, A and C"), "{said}");
}

#[test]
fn parity_refuses_nothing_once_two_cards_match() {
    let sandbox = Sandbox::new();
    sandbox.refuse("key --starter 213/456/789", &["impossible"]);
    assert_eq!(sandbox.record("key --target 123/456/788 --starter 213/456/788").each("shortest"), [true]);
}

#[test]
fn the_example_has_no_move_that_changes_nothing() {
    let sandbox = Sandbox::new();
    for (target, moves) in
        [("AAA/BBB/CCC", "R1 left, C1 up"), ("ABC/ABC/ABC", "C1 up, R1 left"), ("AA/AB", "R1 left, C2 up")]
    {
        let record = sandbox.record(&format!("kit --target {target} --count 0"));
        assert_eq!(record.each("solution"), [serde_json::json!(moves.split(", ").collect::<Vec<_>>())], "{target}");
    }
    sandbox.refuse("kit --target AAA/BBB/CCC --example 'C1 up, R1 left'", &["move 2, R1 left, changes nothing"]);
}

#[test]
fn what_cannot_apply_is_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    sandbox.refuse("kit --target AA/AA", &["every card is `A`"]);
    sandbox.refuse("kit --starter AAB/BBA", &["`A` is repeated"]);
    sandbox.refuse(&format!("kit {WORDS} --starter BOOK/MOOO/TREE"), &["5 cards with `O`, but the target has 4"]);
    sandbox.refuse(&format!("kit {WORDS} --starter BOOK/MOOX/TREE"), &["`X` in row 2, column 4 is not in the target"]);
    sandbox.refuse("kit --target 123/456/788 --starter 123/456/788", &["already solved"]);
    sandbox.refuse(&format!("kit {WORDS} --lesson l-cycle"), &["with matching cards every board can"]);
    sandbox.refuse(&format!("kit {WORDS} --parts lesson"), &["with matching cards every board can"]);
    sandbox.refuse(&format!("kit {WORDS} --picture @examples/harbour.png"), &["tiles of a picture all differ"]);
}
