//! The `check` command.

use serde_json::{Value, json};

use crate::support::Sandbox;

#[test]
fn the_exit_status_says_whether_the_moves_solve_the_board() {
    let sandbox = Sandbox::with_spec("target = 'A,B / C,D'");
    for (line, status, said) in [
        ("check --starter 712/356/489 'c1 UP; row 1 left'", 0, "Solved"),
        ("check --starter 712/356/489 C1 up R1 left", 0, "1,2,3 / 4,5,6 / 7,8,9"),
        ("check spec.toml --starter BA/CD R1←", 0, "A,B / C,D"),
        ("check --starter 712/356/489 'C1 up'", 1, "finish from there: R1 left"),
        ("check --starter 712/356/489", 1, "C1 up, R1 left"),
        ("check @examples/spanish.toml --starter 712/356/489 'C1 arriba'", 1, "F1 izquierda"),
    ] {
        let ran = sandbox.run(line);
        assert!(ran.status == Some(status) && ran.out.contains(said), "{line}\n{}{}", ran.out, ran.err);
    }
    sandbox.refuse("check --starter 712/356/489 R1", &["no direction", "`R1 left` or `R1 right`"]);
    sandbox.refuse("check 'R1 left'", &["--starter"]);
}

#[test]
fn the_example_log_has_its_slip_found() {
    let line = "check @examples/class.toml --starter 729/153/486 --log @examples/class-log.txt";
    let sandbox = Sandbox::new();
    assert!(sandbox.run(line).out.contains("line 2 (move 2). Likely slip: opposite direction"));
    let ran = sandbox.run(&format!("{line} --json"));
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
    let sandbox = Sandbox::new();
    for starter in ["712 356 489", "７１２／３５６／４８９", "７，１，２／３，５，６／４，８，９"]
    {
        sandbox.succeed(&format!("check --starter '{starter}' 'C1 up, R1 left'"));
    }
    sandbox.refuse("check --starter 712/356/486 'C1 up'", &["`6` is repeated", "`9` is missing"]);
    sandbox.refuse("key --starter GAB/CEF/DHH", &["`H` is repeated", "`I` is missing"]);
    for command in ["key", "check"] {
        sandbox.refuse(&format!("{command} --starter 712/359/486"), &["impossible", "help: check the copy first"]);
    }
}

#[test]
fn a_puzzle_is_found_by_its_number_its_mark_or_a_name() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("worksheets @examples/class.toml");
    let (mark, solution) = (&record.texts("mark")[2], &record.texts("solution")[2]);
    for which in ["3", mark, &mark.to_lowercase(), "Chloé Marchand", "chloe", "MARCHAND, Chloe"] {
        let ran = sandbox.run(&format!("check @examples/class.toml --puzzle '{which}' '{solution}'"));
        assert!(
            ran.status == Some(0) && ran.out.contains(&format!("puzzle 3 ({mark}, Chloé Marchand)")),
            "{which}: {}",
            ran.err
        );
    }
    sandbox.succeed("check --puzzle 0 'C1 up, R1 left'");
    sandbox.refuse("check --puzzle 1", &["without a seed", "--seed"]);
    sandbox.refuse("check @examples/class.toml --puzzle 31", &["last puzzle is 30"]);
    sandbox.refuse("check @examples/class.toml --puzzle 'Amira Okafor'", &["did you mean `Amara Okafor`?"]);
    sandbox.refuse("check @examples/lesson.toml --puzzle Ben", &["puzzle 5 (", "puzzle 8 (", "give the number"]);
}

#[test]
fn a_number_is_from_the_command_that_is_named_and_a_mark_from_any() {
    let sandbox = Sandbox::new();
    for (command, flags) in
        [("kit", "--moves 2,5"), ("kit", "--round 2"), ("booklet", ""), ("worksheets", "--ladder --round 3")]
    {
        let record = sandbox.record(&format!("{command} --seed 1 {flags}"));
        let [number, mark, solution] = ["number", "mark", "solution"].map(|field| record.texts(field).pop().unwrap());
        sandbox.succeed(&format!("check --seed 1 {flags} --for {command} --puzzle {number} '{solution}'"));
        sandbox.succeed(&format!("check --seed 1 {flags} --puzzle {mark} '{solution}'"));
    }
    assert!(sandbox.run("check --seed 1 --moves 2,5 --puzzle 5").err.contains("--for kit"));
}

#[test]
fn a_stuck_pupil_gets_one_move_and_no_more() {
    let sandbox = Sandbox::new();
    for (moves, status, said) in [
        ("", 1, "Next move: C1 up\n"),
        ("c1u", 1, "Next move: R1 left\n"),
        ("c1u r1l", 0, "Solved: no further move is needed.\n"),
    ] {
        let ran = sandbox.run(&format!("check --starter 712/356/489 --next {moves}"));
        assert_eq!((ran.status, &*ran.out), (Some(status), said));
    }
    let mark = sandbox.record("kit").texts("mark").remove(0);
    assert_eq!(sandbox.run("check --puzzle 0 --next").out, format!("Next move for puzzle 0 ({mark}): C1 up\n"));
}

#[test]
fn a_slides_puzzle_is_found_by_its_mark() {
    let (sandbox, run) = (Sandbox::new(), "--roster @examples/class.csv --moves 3,4 --seed 1");
    let record = sandbox.record(&format!("slides {run}"));
    let [mark, solution] = ["mark", "solution"].map(|field| record.texts(field).pop().unwrap());
    sandbox.succeed(&format!("check {run} --puzzle {mark} '{solution}'"));
}

#[test]
fn a_route_that_one_change_would_mend_is_told_so_first() {
    let sandbox = Sandbox::new();
    let line = "check --starter 426/539/187 c3u r2l c1d c3u";
    assert!(sandbox.run(line).out.starts_with("One change would solve it: make move 2 R2 right instead of R2 left."));
    let record: Value = serde_json::from_str(&sandbox.run(&format!("{line} --json")).out).unwrap();
    assert_eq!((&record["mend"], &record["next"]), (&json!({"step": 2, "move": "R2 right"}), &record["finish"][0]));
    for moves in ["c3u r2l c1u c3u", "c3u r2r c1d c3u"] {
        assert!(!sandbox.run(&format!("check --starter 426/539/187 {moves}")).out.contains("One change"), "{moves}");
    }
}

#[test]
fn rows_may_be_parted_by_spaces_and_another_notation_is_named() {
    let (sandbox, check) = (Sandbox::new(), "check --starter '2,3,4,1 5,6,7,8 9,10,11,12'");
    sandbox.write("log.txt", "R1 right 1,2,3,4 5,6,7,8 9,10,12,11");
    let said = sandbox.run(&format!("{check} --log log.txt")).out;
    assert!(said.contains("two cards swapped, 11 and 12"), "{said}");
    sandbox.refuse(&format!("{check} '-1C0 1R2'"), &["`-1C0` is in another Loopover notation"]);
}
