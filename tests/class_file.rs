//! The class file on the command line: its pupils, its weeks, and how it is written.

use std::process::Stdio;

use serde_json::json;

use crate::support::{Sandbox, all_differ, roster_of};

const ROSTER: &str = "name,group,large print\nAl Roe,owls,\nBo Lee,foxes,yes\nCy Fox,owls,\nDi Ash,foxes,";
const SPEC: &str = "title = 'Week one'\nroster = 'class.csv'\nclass = '4b.json'\n[groups]\nowls = 2\nfoxes = [1, 3]";

fn with_spec() -> Sandbox {
    let sandbox = Sandbox::with_spec(SPEC);
    sandbox.write("class.csv", ROSTER);
    sandbox
}

#[test]
fn a_week_is_printed_keyed_and_marked_again_with_nothing_but_the_file() {
    let sandbox = with_spec();
    let first = sandbox.record("worksheets spec.toml --paper letter");
    let (sheets, key) = (sandbox.read("worksheets.pdf"), sandbox.read("worksheets-key.pdf"));
    assert!(sandbox.pdf("worksheets.pdf").pages[0].starts_with("Week one Week 1 · Puzzle 1"));
    let second = sandbox.record("worksheets --class 4b.json --round next");
    assert_eq!((&second.0["round"], second.lengths()), (&json!(2), first.lengths()));
    assert_eq!(sandbox.json("4b-previous.json")["weeks"].as_array().unwrap().len(), 1);

    let recorded = sandbox.read("4b.json");
    ["spec.toml", "class.csv"].iter().for_each(|name| std::fs::remove_file(sandbox.path(name)).unwrap());
    let said = sandbox.succeed("worksheets --class 4b.json --round 1 -o again.pdf");
    assert!(said.contains("printed again as they were") && said.contains("`--round next`"), "{said}");
    assert!(sandbox.read("again.pdf") == sheets && sandbox.read("again-key.pdf") == key);
    assert_eq!(sandbox.record("key --class 4b.json --round 1").by_name(), first.by_name());
    assert_eq!(sandbox.record("worksheets --class 4b.json").by_name(), second.by_name());
    assert_eq!(sandbox.record("kit --class 4b.json").by_name()[1..], second.by_name());
    assert_eq!(sandbox.read("4b.json"), recorded);
    sandbox.refuse("key --class 4b.json --round 3", &["has no week 3", "1 and 2"]);
}

#[test]
fn an_edited_spec_changes_no_recorded_week_and_a_flag_only_its_look() {
    let sandbox = with_spec();
    let first = sandbox.record("worksheets spec.toml").by_name();
    sandbox.write("spec.toml", format!("columns = 4\n{}", SPEC.replace("Week one", "Week two").replace("= 2", "= 5")));
    let said = sandbox.succeed("worksheets spec.toml");
    assert!(said.contains("whatever is now given for `title` and `columns`"), "{said}");
    assert!(said.contains("`Al Roe` from 2 to 5 and `Cy Fox` from 2 to 5"), "{said}");
    assert!(sandbox.pdf("worksheets.pdf").pages[0].starts_with("Week one"));
    assert_eq!(sandbox.record("worksheets spec.toml --title Ours").by_name(), first);
    assert!(sandbox.pdf("worksheets.pdf").pages[0].starts_with("Ours"));

    let next = sandbox.record("worksheets spec.toml --round next");
    assert_eq!((&next.0["columns"], next.lengths()[0]), (&json!(4), 5));
}

#[test]
fn a_roster_is_merged_and_a_note_says_what_changed() {
    let sandbox = with_spec();
    let first = sandbox.record("worksheets spec.toml").by_name();
    sandbox.write("class.csv", "name,group\n\"LEE,  bo\",foxes\nEve Orr,owls\nAl Roe,foxes\nCy Fox,owls");
    let said = sandbox.succeed("worksheets spec.toml");
    for note in
        ["joined the class: `Eve Orr`", "its file: `Di Ash`", "`Al Roe` from 2 to 1, 3", "new sheet for `Eve Orr`"]
    {
        assert!(said.contains(note), "{said}");
    }
    let week = sandbox.record("worksheets --class 4b.json").by_name();
    assert!(week.iter().map(|sheet| &sheet.1).take(4).eq(first.iter().map(|sheet| &sheet.1)));
    assert_eq!((week.len(), &*week[4].0), (5, "Eve Orr"));
    let pupils = &sandbox.json("4b.json")["pupils"];
    assert_eq!((&pupils[0]["large_print"], &pupils[4]["left"]), (&json!(true), &json!(true)));

    assert_eq!(sandbox.record("worksheets spec.toml --round next").by_name().len(), 4);
    sandbox.write("class.csv", ROSTER);
    assert!(sandbox.succeed("worksheets spec.toml --round next").contains("returned to the class: `Di Ash`"));
    // She was away in week 2, and it stays as it was until she is named.
    assert_eq!(sandbox.record("worksheets --class 4b.json --round 2").by_name().len(), 4);
    assert_eq!(sandbox.record("worksheets --class 4b.json --round 2 --only Di").texts("name"), ["Di Ash"; 2]);

    sandbox.write("other.csv", roster_of(25) + "\nAl Roe");
    let recorded = sandbox.read("4b.json");
    sandbox.refuse("worksheets --class 4b.json --roster other.csv", &["has 1 of the 4 pupils", "another class"]);
    assert_eq!(sandbox.read("4b.json"), recorded);
}

#[test]
fn an_id_tells_pupils_apart_and_follows_a_new_name() {
    let numbers_after = |first: &str, second: &str| {
        let (sandbox, _) = Sandbox::with_class(first, "");
        sandbox.write("class.csv", second);
        sandbox.succeed("worksheets --class 4b.json --roster class.csv --round next");
        let class = sandbox.json("4b.json");
        let present = class["pupils"].as_array().unwrap().iter().filter(|pupil| pupil["left"] == false);
        present.map(|pupil| pupil["number"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let with_ids = "Student ID,name\n0071,Al Roe\n0072,Al Roe\n0073,Bo Lee";
    assert_eq!(numbers_after(with_ids, "name,id\nBo King,73\nAl Roe,72\nAl Roe,71"), [3, 2, 1]);
    assert_eq!(numbers_after(with_ids, "name,id\nAl Roe,99\nAl Roe,72\nBo Lee,73"), [4, 2, 3]);
    assert_eq!(numbers_after(with_ids, "name,upn\nBo Lee,X3\nAl Roe,X1\nAl Roe,X2"), [3, 1, 2]);
    assert_eq!(numbers_after("name,group\nAl Roe,a\nAl Roe,b", "name,group\nAl Roe,b\nAl Roe,a"), [2, 1]);
    assert_eq!(numbers_after("name\nLi Wei\nWei Li\nAnn Marie Ó", "name\nANNMARIE O\nWei Li\nLi Wei"), [3, 2, 1]);
    // This column only counts the rows.
    let counted = "id,name\n1,Al Roe\n2,Bo Lee\n3,Cy Fox\n4,Di Ash";
    assert_eq!(numbers_after(counted, "id,name\n1,Al Roe\n2,Bo Lee\n3,Cy Fox\n4,Dan Orr\n5,Di Ash"), [1, 2, 3, 5, 4]);
}

#[test]
fn a_week_that_is_dealt_again_keeps_its_old_sheets_for_marking() {
    let (sandbox, first) = Sandbox::with_class(&roster_of(3), "--moves 2");
    let second = sandbox.record("worksheets --class 4b.json --again --columns 4");
    let third = sandbox.record("worksheets --class 4b.json --again --only ben --moves 5");
    assert_eq!(
        (third.texts("name"), third.lengths(), &third.0["columns"]),
        (vec!["Ben Okafor".into()], vec![5], &json!(4))
    );
    assert_eq!(sandbox.record("key --class 4b.json").lengths(), [2, 2, 5]);
    for record in [first, second] {
        let (mark, moves) = (&record.texts("mark")[1], &record.texts("solution")[1]);
        let ran = sandbox.run(&format!("check --class 4b.json --puzzle {mark} '{moves}'"));
        assert!(ran.status == Some(0) && ran.out.contains("Ben Okafor) of week 1"), "{}{}", ran.out, ran.err);
    }
    sandbox.refuse("worksheets --roster class.csv --again", &["no class file was given", "`--class`"]);
}

#[test]
fn some_pupils_are_printed_alone_and_the_key_to_the_class_stays() {
    for source in ["--class 4b.json --roster class.csv", "--roster class.csv --seed 3"] {
        let sandbox = Sandbox::new();
        sandbox.write("class.csv", roster_of(12));
        let all = sandbox.record(&format!("worksheets {source}"));
        let key = sandbox.read("worksheets-key.pdf");
        let some = sandbox.record(&format!("worksheets {source} --only 'Whitlock, Ben' --only chloe,DEV"));
        assert_eq!(some.by_name(), [2, 3, 11].map(|index| all.by_name()[index].clone()));
        assert_eq!(
            (some.each("number"), &some.0["files"]["key"]),
            (vec![json!(3), json!(4), json!(12)], &json!("worksheets-key-only.pdf"))
        );
        assert!(sandbox.read("worksheets-key.pdf") == key);
        sandbox.refuse(&format!("worksheets {source} --only Amara"), &["`Amara Okafor` and `Amara Whitlock`"]);
        sandbox.refuse(&format!("worksheets {source} --only 'Cloe Okafor'"), &["did you mean `Chloe Okafor`"]);
        sandbox.refuse(&format!("worksheets {source} --only okafro,Ben"), &["did you mean", "Okafor`"]);
        sandbox.refuse(&format!("worksheets {source} --only nobody"), &["as the class list has it"]);
    }
}

#[test]
fn a_level_that_runs_out_names_the_pupils_and_its_advice_works() {
    let (sandbox, _) = Sandbox::with_class("name,moves\nAl Roe,1 1 1 1 1 1\nBo Lee,3", "--key-style index");
    sandbox.succeed("worksheets --class 4b.json --round next");
    sandbox.refuse("worksheets --class 4b.json --round next", &["in week 3", "for `Al Roe`;", "`--repeats`"]);
    let said = sandbox.succeed("worksheets --class 4b.json --round next --repeats");
    assert!(said.contains("no new board left for `Al Roe`,"), "{said}");
}

#[test]
fn a_damaged_or_newer_file_is_refused_and_left_as_it_is() {
    let (sandbox, first) = Sandbox::with_class(&roster_of(2), "");
    let whole = String::from_utf8(sandbox.read("4b.json")).unwrap();
    for (text, words) in [
        (whole[..whole.len() / 2].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (whole.replace("\"format\": 1", "\"format\": 2, \"more\": 1"), "install a newer"),
        (whole.replace("\"left\"", "\"remark\": 1, \"left\""), "unknown field `remark`"),
        (whole.replace("\"pupil\": 2", "\"pupil\": 9"), "week 1"),
        (whole.replace("\"level\": \"4\"", "\"level\": \"hard\""), "`hard`"),
        (whole.replace(&first.texts("mark")[1], "D2DD"), "puzzle 2 of week 1"),
        (whole.replace("\"settings\": []", "\"settings\": [\"rowz = 3\"]"), "4b.json (week 1)"),
    ] {
        sandbox.write("4b.json", &text);
        sandbox.refuse("worksheets --class 4b.json --roster class.csv", &[words]);
        assert_eq!(sandbox.read("4b.json"), text.as_bytes());
    }
    let western = whole.replacen("\"name\": \"", "\"name\": \"Zoë ", 1);
    sandbox.write("4b.json", encoding_rs::WINDOWS_1252.encode(&western).0);
    sandbox.refuse("worksheets --class 4b.json", &["4b.json", "not valid UTF-8"]);
    sandbox.write("4b.json", format!("\u{feff}{}", whole.replace('\n', "\r\n")));
    assert_eq!(sandbox.record("worksheets --class 4b.json").by_name(), first.by_name());
    sandbox.refuse("worksheets --class 4c.json", &["no class file 4c.json", "`--roster`"]);
    sandbox.refuse("worksheets --class class.csv", &["not a class file", "`--roster`"]);
    assert!(!sandbox.run("kit --class 4b.json --parts cards").err.contains("printed again"));
    sandbox.refuse("worksheets --round next", &["only a class file knows"]);
}

#[test]
fn a_picture_is_named_from_the_folder_of_the_class_file() {
    let sandbox = Sandbox::new();
    sandbox.write("school/class.csv", roster_of(1));
    sandbox.write("school/art/grey.jpg", include_bytes!("data/pictures/grey.jpg"));
    sandbox.write("school/classes/empty", "");
    sandbox
        .succeed("worksheets --class school/classes/4b.json --roster school/class.csv --picture school/art/grey.jpg");
    std::fs::rename(sandbox.path("school"), sandbox.path("moved")).unwrap();
    assert_eq!(sandbox.json("moved/classes/4b.json")["weeks"][0]["settings"], json!(["picture = \"../art/grey.jpg\""]));
    sandbox.succeed("worksheets --class moved/classes/4b.json -o again.pdf");
    assert!(sandbox.read("again.pdf") == sandbox.read("worksheets.pdf"));
}

#[test]
fn of_runs_at_one_time_each_that_writes_sheets_has_recorded_them() {
    let (sandbox, _) = Sandbox::with_class(&roster_of(3), "");
    let start = |run| {
        let mut command = sandbox.command(&format!("worksheets --class 4b.json --round next --json -o {run}.pdf"));
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let mut weeks = Vec::new();
    for (run, ended) in [0, 1, 2, 3].map(start).map(|child| child.wait_with_output().unwrap()).iter().enumerate() {
        assert_eq!(ended.status.success(), sandbox.path(&format!("{run}.pdf")).exists());
        if ended.status.success() {
            let record = crate::support::Record(serde_json::from_slice(&ended.stdout).unwrap());
            let week = record.0["round"].to_string();
            assert_eq!(sandbox.record(&format!("key --class 4b.json --round {week}")).by_name(), record.by_name());
            weeks.push(week);
        } else {
            assert!(String::from_utf8_lossy(&ended.stderr).contains("another run has changed 4b.json"));
        }
    }
    assert!(!weeks.is_empty() && all_differ(weeks));
}
