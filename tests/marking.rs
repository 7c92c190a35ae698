//! Marking against a class file: one puzzle by its mark, and a file of answers.

use serde_json::{Value, json};

use crate::support::{Sandbox, roster_of};

/// What the class file has for each puzzle of a week.
fn results(sandbox: &Sandbox, week: usize) -> Value {
    let class = sandbox.json("4b.json");
    let sheets = class["weeks"][week - 1]["sheets"].as_array().unwrap().iter();
    sheets.flat_map(|sheet| sheet["puzzles"].as_array().unwrap()).map(|puzzle| puzzle["solved"].clone()).collect()
}

#[test]
fn a_mark_is_found_in_any_week_and_a_name_in_the_latest() {
    let (sandbox, first) = Sandbox::with_class(&roster_of(3), "--labels letters");
    let second = sandbox.record("worksheets --class 4b.json --round next --columns 4");
    let recorded = sandbox.read("4b.json");
    for (which, record, week) in [(first.texts("mark")[2].to_lowercase(), &first, 1), ("chloe".into(), &second, 2)] {
        let line = format!("check --class 4b.json --puzzle {which} '{}'", record.texts("solution")[2]);
        assert!(sandbox.run(&line).out.contains(&format!("Chloe Okafor) of week {week}.")));
        let verdict = sandbox.record(&line).0;
        assert_eq!((&verdict["solved"], &verdict["round"]), (&json!(true), &json!(week)));
    }
    sandbox.refuse("check --class 4b.json --puzzle D2DD c1u", &["no puzzle with the mark `D2DD`, in any week"]);
    assert_eq!(sandbox.read("4b.json"), recorded);
}

#[test]
fn answers_are_read_however_they_are_typed_or_saved() {
    let (sandbox, week) = Sandbox::with_class(&roster_of(5), "--moves 2");
    let (marks, routes, unmarked) = (week.texts("mark"), week.texts("solution"), sandbox.read("4b.json"));
    let (mark, route, on_lines) = (&marks[1], &routes[0], routes[0].replace(',', "\n"));
    let utf_16 = |text: String| [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let files: [Vec<u8>; 5] = [
        format!("Amara, {route}\n{mark}, no\n\n# Chloe was away\nDev Okafor: Yes.\nelif, R1 left").into(),
        format!(
            "\u{feff}Name,Answer\r\n\"Okafor, Amara\",\"{on_lines}\"\r\n{mark},NO\r\nChloe,\r\nDev,yes\r\nElif,r1l"
        )
        .into(),
        format!("sep=;\nÉlève;Réponse;\nAmara;{route};\nBen;non;\n;;\nDev;VRAI;\nElif;L1 gauche;").into(),
        utf_16(format!("Okafor, Amara\t{}\nBen\t{mark}\t✗\n4\t✓\nElif\tZ1 links", route.replace(',', "\t"))),
        format!("1,{},Amara Okafor,{route}\nBen,yes\nBen,n\nDev，sí\nElif,F1 izquierda", marks[0]).into(),
    ];
    for (index, file) in files.iter().enumerate() {
        sandbox.write("4b.json", &unmarked);
        sandbox.write("answers.csv", file);
        let ran = sandbox.run("check --class 4b.json --answers answers.csv");
        assert_eq!(
            (ran.status, results(&sandbox, 1)),
            (Some(0), json!([true, false, null, true, false])),
            "{index}: {}",
            ran.err
        );
        let verdict = format!("Solved in 2 moves: puzzle 1 ({}, Amara Okafor) of week 1\n", marks[0]);
        assert!(ran.out.starts_with(&verdict), "{}", ran.out);
        assert_eq!(sandbox.read("4b-previous.json"), unmarked);
    }
}

#[test]
fn a_workbook_of_answers_is_read() {
    let (sandbox, _) = Sandbox::with_class(&roster_of(3), "");
    sandbox.succeed("check --class 4b.json --answers @tests/data/answers.xlsx");
    assert_eq!(results(&sandbox, 1), json!([true, null, false]));
}

#[test]
fn a_bad_line_is_named_and_the_others_are_recorded() {
    let (sandbox, _) = Sandbox::with_class(&roster_of(11), "");
    let lines = "Cloe Okafor, yes\nBen, yes\nAmara, no\nDev, maybe\nElif, R7 left\nFinn yes\nGwen, \"no\nHugo, x\nInes, yes, no";
    sandbox.write("answers.txt", lines);
    let ran = sandbox.run("check --class 4b.json --answers answers.txt --json");
    let record: Value = serde_json::from_str(&ran.out).unwrap();
    let lines_of =
        |field: &str| record[field].as_array().unwrap().iter().map(|item| item["line"].clone()).collect::<Value>();
    assert_eq!(
        (ran.status, lines_of("answers"), lines_of("faults")),
        (Some(1), json!([2, 7]), json!([1, 3, 4, 5, 6, 8, 9]))
    );
    for words in
        ["did you mean `Chloe Okafor`", "answers.txt:3:1", "`maybe` is not moves", "no comma", "7 lines were not"]
    {
        assert!(ran.err.contains(words), "{words}\n{}", ran.err);
    }
    assert_eq!(results(&sandbox, 1), json!([null, true, null, null, null, null, false, null, null, null, null]));
    sandbox.refuse("check --answers answers.txt", &["`--class`"]);
}

#[test]
fn a_ladder_is_marked_by_its_marks_by_right_moves_or_in_order() {
    let (sandbox, week) = Sandbox::with_class(&roster_of(4), "--moves 2,3,4");
    assert_eq!(sandbox.pdf("worksheets.pdf").pages[0].matches("Checked by").count(), 3);
    let (route, mark) = (&week.texts("solution")[4], &week.texts("mark")[8]);
    sandbox.write("answers.csv", format!("Amara,yes,,no\nBen,{route}\n{mark},no\nDev,yes\nDev,R1 left"));
    let ran = sandbox.run("check --class 4b.json --answers answers.csv");
    assert!(ran.err.contains("`Dev` has 3 puzzles") && ran.err.contains("solve none of the 3"), "{}", ran.err);
    assert_eq!(results(&sandbox, 1), json!([true, null, false, null, true, null, null, null, false, null, null, null]));
}

#[test]
fn moves_in_another_built_in_language_are_understood() {
    let sandbox = Sandbox::new();
    for (moves, language) in
        [("C1 arriba, F1 izquierda", "Spanish"), ("S1 oben\nZ1 links", "German"), ("C1 haut L1 gauche", "French")]
    {
        assert!(sandbox.succeed(&format!("check --starter 712/356/489 '{moves}'")).contains(language), "{moves}");
    }
    sandbox.refuse(
        "check --starter 712/356/489 'colonna 1 su'",
        &["English, Spanish, French, German, Portuguese and Arabic"],
    );
}

#[test]
fn the_index_lists_a_few_shortest_routes_and_counts_many() {
    let puzzles = ["R1 left", "R1 left, R2 left", "R1 left, R2 left, R3 left"]
        .map(|shifts| format!("[[puzzle]]\nshifts = '{shifts}'\n"));
    let sandbox = Sandbox::with_spec(&puzzles.concat());
    sandbox.succeed("worksheets spec.toml --key-style index");
    let index = sandbox.pdf("worksheets-key.pdf").text();
    for row in
        ["1 R1 right 2", "2 R2 right, R1 right or R1 right, R2 right 3", "3 R3 right, R2 right, R1 right (one of 6)"]
    {
        assert!(index.contains(row), "{row}\n{index}");
    }
}
