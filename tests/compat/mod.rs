//! What users have stored must keep working. `cases.txt` and the files beside it only ever grow:
//! if this test fails, mend the program and leave the cases alone.

mod format_1;

use crate::support::Desk;

#[test]
fn stored_specs_commands_and_templates_give_the_same_boards() {
    let mut cases = 0;
    for case in include_str!("cases.txt").replace("\r\n", "\n").split("\n$ shiftgrid ").skip(1) {
        let (line, expected) = case.split_once('\n').unwrap();
        let desk = Desk::new();
        let record = desk.record(&line.replace('@', "@tests/compat/"));
        let (phrases, boards): (Vec<&str>, Vec<&str>) =
            expected.trim().lines().partition(|line| line.starts_with("prints "));
        let dealt = record
            .texts("mark")
            .into_iter()
            .zip(record.texts("starter"))
            .map(|(mark, starter)| format!("{mark} {starter}"));
        assert_eq!(dealt.collect::<Vec<_>>(), boards, "{line}");
        let pdfs = desk.file_names().into_iter().filter(|_| !phrases.is_empty());
        let printed: String = pdfs.map(|name| desk.pdf(&name).text()).collect();
        for phrase in phrases {
            assert!(printed.contains(&phrase["prints ".len()..]), "{line}: {phrase}\n{printed}");
        }
        cases += 1;
    }
    assert!(cases >= 25);
}
