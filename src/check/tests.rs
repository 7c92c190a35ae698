//! Logs as people type them, and the mistakes that they make.

use proptest::prelude::*;

use super::*;
use crate::puzzle::Notation;
use crate::puzzle::tests::{jumble, seeded};

fn checked(log: &str) -> Result<Report> {
    check(&Spec::parse("spec", "starter = '7,1,2 / 3,5,6 / 4,8,9'")?, "log", log, &())
}

#[test]
fn a_right_log_is_accepted_in_any_usual_form() {
    for log in [
        "c1 UP; row 1 left",
        "C1 up 3,1,2 / 4,5,6 / 7,8,9\nR1 left 1,2,3 / 4,5,6 / 7,8,9",
        "1. C1↑: 312/456/789\r\n2) R1← -> 123 456 789\r\n3.\r\n",
        "Zoë, sheet 4\nMove,Shift,Board\n0,,712356489\n1,C1 up,\"3,1,2,4,5,6,7,8,9\"\n2,R1,left,1,2,3,4,5,6,7,8,9\n3,,",
        "C1 up\n312\n456\n789\n\n2 R1 left 1 2 3\n  4 5 6\n  7 8 9\n3",
        "１．Ｃ１　ｕｐ　３,１,２／４，５，６／７，８，９\n2. R1 left",
        "(1) C1 up (2) R1 left",
        "C1 up, 2. R1 left",
        "**1.** C1 up\n**2.** R1 left",
        "# homework\n1\tC1 up\t3 1 2 4 5 6 7 8 9\n\n2\tR1 left # done",
    ] {
        let report = checked(log).unwrap_or_else(|error| panic!("{error}"));
        assert!(
            report.is_solved() && report.disagreement().is_none() && report.steps().count() == 2,
            "{log}: {report}"
        );
    }
}

#[test]
fn the_first_wrong_board_is_found_and_its_mistake_named() {
    for (written, mistake) in [
        ("231/456/789", "opposite direction; the board shows R1 right"),
        ("312/564/789", "wrong line; the board shows R2 left"),
        ("412/756/389", "wrong line; the board shows C1 up"),
        ("122/456/789", "no wrap; 3 should"),
        ("1,2,_ / 4,5,6 / 7,8,9", "no wrap"),
        ("1,2 / 4,5,6 / 7,8,9", "no wrap"),
        ("124/356/789", "two cards swapped, 3 and 4"),
        ("312/456/789", "no move made"),
        ("123/456/788", "miscopied; look for 9"),
    ] {
        let report = checked(&format!("C1 up 312/456/789\n\nR1 left {written}\nR2 left 999/456/123")).unwrap();
        let (line, found) = report.disagreement().unwrap();
        assert!(line == 3 && found.starts_with(mistake), "{written}: line {line}, {found}");
    }
}

#[test]
fn a_board_on_the_lines_below_its_move_is_checked() {
    for board in ["321\n456\n789", "321456789", "3,2,1\n4,5,6\n7,8,9"] {
        let report = checked(&format!("R2 left\n712\n563\n489\nR2 right\nC1 up\n{board}")).unwrap();
        assert_eq!(report.disagreement(), Some((6, "two cards swapped, 1 and 2")));
    }
}

#[test]
fn an_unfinished_route_is_shown_how_to_finish() {
    let report = checked("C1 up, R1 right").unwrap();
    assert!(!report.is_solved());
    assert_eq!(
        report.to_string(),
        "One change would solve it: make move 2 R1 left instead of R1 right.\n\n      \
         Starter   7,1,2 / 3,5,6 / 4,8,9\n   1. C1 up     3,1,2 / 4,5,6 / 7,8,9\n   2. R1 right  2,3,1 / 4,5,6 / 7,8,9\n\n\
         Not solved: the target is not reached after 2 moves.\nThe shortest way to finish from there: R1 right"
    );
    assert!(checked("C1 up, R1 right, R1 right").unwrap().to_string().ends_with("in 3 moves. It can be done in 2."));
}

#[test]
fn a_count_is_never_passed_over() {
    let counted = [
        "R1 left (2)",
        "R1 left*2",
        "R1 left * 2",
        "R1 left x2",
        "R1 left ×2",
        "R1 left-2",
        "R1 left, 2",
        "R1 left: 2",
    ];
    for shift in counted.into_iter().chain(["2*R1 left", "2 * R1 left", "2x R1 left", "3 R1 left"]) {
        for log in
            [format!("{shift}, R2 left"), format!("{shift} R2 left"), format!("1. C1 up, {shift}"), shift.to_owned()]
        {
            let error = checked(&log).err().unwrap_or_else(|| panic!("accepted: {log}"));
            assert!(error.hint().contains("repeated move"), "{error}");
            assert!(Notation::ENGLISH.parse_list(&log, crate::puzzle::Size::CLASSIC).is_err(), "{log}");
        }
    }
}

#[test]
fn an_unreadable_line_is_refused_with_its_number() {
    for (log, line, cause) in [
        ("C1 up\nR1", 2, "`R1` has no direction"),
        ("C1 up\nR9 left", 2, "no row 9"),
        ("X1 up\nR1 left", 1, "neither a move"),
        ("C1 up\nthen I gave up", 2, "neither a move"),
        ("C1 up twice", 1, "`twice`"),
        ("C1 up 2, R1 left", 1, "`2, R1 left`"),
        ("C1 up\n312\nR1 left", 2, "`312`"),
        ("hello", 1, "`hello`"),
        (&"R1 left\n".repeat(2001), 2001, "more than 2,000"),
    ] {
        let error = checked(log).unwrap_err();
        assert!(error.message().contains(cause) && error.to_string().contains(&format!("log:{line}:")), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_log_is_replayed_or_refused_safely(log in jumble(&["R1 left", "C2 up", "\n", "\n", " ", ",", "1.", "312/456/789", "123 456", "(2)", "*", "２", "#", "\u{1b}", "é"])) {
        let shown = checked(&log).map_or_else(|error| error.to_string(), |report| report.to_string());
        prop_assert!(!shown.contains(|c: char| c.is_control() && c != '\n'));
    }
}
