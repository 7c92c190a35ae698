//! The `check` command.

use serde_json::{Value, json};

use crate::support::Desk;

#[test]
fn the_exit_status_says_whether_the_moves_solve_the_board() {
    let desk = Desk::with_spec("target = 'A,B / C,D'");
    for (line, status, said) in [
        ("check --starter 712/356/489 'c1 UP; row 1 left'", 0, "Solved"),
        ("check --starter 712/356/489 C1 up R1 left", 0, "1,2,3 / 4,5,6 / 7,8,9"),
        ("check spec.toml --starter BA/CD R1←", 0, "A,B / C,D"),
        ("check --starter 712/356/489 'C1 up'", 1, "finish from there: R1 left"),
        ("check --starter 712/356/489", 1, "C1 up, R1 left"),
        ("check @examples/spanish.toml --starter 712/356/489 'C1 arriba'", 1, "F1 izquierda"),
    ] {
        let ran = desk.run(line);
        assert!(ran.status == Some(status) && ran.out.contains(said), "{line}\n{}{}", ran.out, ran.err);
    }
    desk.refuse("check --starter 712/356/489 R1", &["no direction", "`R1 left` or `R1 right`"]);
    desk.refuse("check 'R1 left'", &["--starter"]);
}

#[test]
fn the_example_log_has_its_slip_found() {
    let line = "check @examples/class.toml --starter 729/153/486 --log @examples/class-log.txt";
    let desk = Desk::new();
    assert!(desk.run(line).out.contains("line 2 (move 2). Likely slip: opposite direction"));
    let ran = desk.run(&format!("{line} --json"));
    let record: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &record["solved"], &record["finish"]), (Some(1), &json!(false), &json!(["C3 down"])));
    assert_eq!(
        record["steps"][0],
        json!({"move": "C1 up", "board": [["1", "2", "9"], ["4", "5", "3"], ["7", "8", "6"]]})
    );
    assert_eq!(record["disagreement"]["line"], 2);
}

#[test]
fn a_board_is_read_as_it_is_copied_from_a_sheet() {
    let desk = Desk::new();
    for starter in ["712 356 489", "７１２／３５６／４８９", "７，１，２／３，５，６／４，８，９"]
    {
        desk.succeed(&format!("check --starter '{starter}' 'C1 up, R1 left'"));
    }
    desk.refuse("check --starter 712/356/486 'C1 up'", &["`6` is repeated", "`9` is missing"]);
    desk.refuse("key --starter GAB/CEF/DHH", &["`H` is repeated", "`I` is missing"]);
    for command in ["key", "check"] {
        desk.refuse(&format!("{command} --starter 712/359/486"), &["impossible", "help: check the copy first"]);
    }
}
