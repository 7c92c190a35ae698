//! What users have stored must keep working. `cases.txt` and the files beside it only ever grow:
//! if this test fails, mend the program and leave the cases alone.

mod cd85dcd;
mod class_1;
mod format_1;

use serde_json::{Value, json};

use crate::support::Sandbox;

#[test]
fn stored_specs_commands_and_templates_give_the_same_boards() {
    let mut cases = 0;
    for case in include_str!("cases.txt").replace("\r\n", "\n").split("\n$ shiftgrid ").skip(1) {
        let (line, expected) = case.split_once('\n').unwrap();
        let sandbox = Sandbox::new();
        let record = sandbox.record(&line.replace('@', "@tests/compat/"));
        let (phrases, boards): (Vec<&str>, Vec<&str>) =
            expected.trim().lines().partition(|line| line.starts_with("prints "));
        let dealt = record
            .texts("mark")
            .into_iter()
            .zip(record.texts("starter"))
            .map(|(mark, starter)| format!("{mark} {starter}"));
        assert_eq!(dealt.collect::<Vec<_>>(), boards, "{line}");
        let pdfs = sandbox.file_names().into_iter().filter(|_| !phrases.is_empty());
        let printed: String = pdfs.map(|name| sandbox.pdf(&name).text()).collect();
        for phrase in phrases {
            assert!(printed.contains(&phrase["prints ".len()..]), "{line}: {phrase}\n{printed}");
        }
        cases += 1;
    }
    assert!(cases >= 25);
}

#[test]
fn commands_that_deal_nothing_give_what_they_gave() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("check --seed 2026 --for kit --puzzle Y2QH --next --json c3u r2l c1d c3u");
    let record: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &record["puzzle"], &record["solved"]), (Some(1), &json!(1), &json!(false)));
    assert_eq!((&record["mend"], &record["next"]), (&json!({"step": 2, "move": "R2 right"}), &record["finish"][0]));

    sandbox.succeed("check --labels shapes --starter pc/cs/st/th/hd/dm/mf/fu/ub/bp c1u");
    sandbox.succeed("board 712/356/489 'C1 up' --language fr --large-print -o moves.svg");
    assert!(sandbox.read("moves.svg").starts_with(b"<"));
    for example in ["lesson", "course", "six-weeks", "early-years", "words"] {
        sandbox.succeed(&format!("init {example}.toml --example {example}"));
    }
}
