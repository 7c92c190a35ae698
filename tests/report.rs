//! The report on a class, as a page and as a table.

use crate::support::{Sandbox, pupil_name, roster_of};

fn mark(sandbox: &Sandbox, answers: &str) {
    sandbox.write("answers.csv", answers);
    sandbox.succeed("check --class 4b.json --answers answers.csv");
}

#[test]
fn thirty_pupils_take_one_page_with_results_or_without() {
    let (sandbox, _) = Sandbox::with_class(&roster_of(30), "--moves 2,3,4,5 --key-style index");
    sandbox.succeed("report --class 4b.json");
    let blank = sandbox.pdf("report.pdf").pages;
    assert!(blank.len() == 1 && blank[0].contains("Tick each week") && blank[0].contains("W6"), "{blank:?}");

    let answers: String =
        (0..30).map(|pupil| format!("{},yes,yes,yes,{}\n", pupil_name(pupil), pupil % 2 == 0)).collect();
    for _ in 0..9 {
        mark(&sandbox, &answers);
        sandbox.succeed("worksheets --class 4b.json --round next");
    }
    for language in ["en", "es", "fr", "de", "pt"] {
        sandbox.succeed(&format!("report --class 4b.json --language {language} --paper letter -o {language}.pdf"));
        assert_eq!(sandbox.pdf(&format!("{language}.pdf")).pages.len(), 1, "{language}");
    }
    let page = sandbox.pdf("en.pdf").text();
    let row = format!("Ben Okafor {}9/9 9/9 9/9 0/9 Chloe", "3/4 ".repeat(7));
    for words in [&*row, "Name W3 W4", "last two marked weeks", "One sitting does not measure ability"] {
        assert!(page.contains(words), "{words}\n{page}");
    }

    for flags in ["--large-print", "--paper a5", "--large-print --paper a5 --language de"] {
        sandbox.succeed(&format!("report --class 4b.json {flags}"));
        let pages = sandbox.pdf("report.pdf").text();
        assert_eq!([pages.matches("9/9").count(), pages.matches("0/9").count()], [105, 15], "{flags}");
    }
}

#[test]
fn the_rule_needs_two_weeks_at_one_level_and_changes_none() {
    let roster = |level: usize| format!("name,moves\nAl Roe,2\nBo Lee,2\nCy Fox,2\nDi Ash,{level}\n=Eve(1),2");
    let (sandbox, _) = Sandbox::with_class(&roster(2), "");
    mark(&sandbox, "Al,yes\nBo,no\nCy,no\nDi,yes");
    sandbox.write("class.csv", roster(3));
    sandbox.succeed("worksheets --class 4b.json --roster class.csv --round next");
    mark(&sandbox, "Al,yes\nBo,no\nCy,yes\nDi,yes\nEve,yes");
    let recorded = sandbox.read("4b.json");

    sandbox.succeed("report --class 4b.json");
    let page = sandbox.pdf("report.pdf").text();
    let rows = "Al Roe ✓ ✓ 2/2 Next level? Bo Lee × × 0/2 Help? Cy Fox × ✓ 1/2 Di Ash ✓ ✓ 1/1 1/1 =Eve(1) ✓ 1/1 ✓ is";
    assert!(page.contains(rows), "{page}");

    sandbox.succeed("report --class 4b.json -o 4b.csv");
    let table = String::from_utf8(sandbox.read("4b.csv")).unwrap();
    let lines: Vec<&str> = table.split("\r\n").collect();
    assert!(
        lines[0].starts_with("\u{feff}Name,Group,Has left,Week 1: level,Week 1: solved,Week 1: marked,Week 2"),
        "{table}"
    );
    assert!(lines[1].starts_with("Al Roe,,,2,1,1,2,1,1,2,2,,,May be ready"), "{table}");
    assert!(lines[2].starts_with("Bo Lee,,,2,0,1,2,0,1,0,2,,,May need help"), "{table}");
    assert_eq!(lines[4..], ["Di Ash,,,2,1,1,3,1,1,1,1,1,1,", "'=Eve(1),,,2,,,2,1,1,1,1,,,", ""]);
    assert_eq!(sandbox.read("4b.json"), recorded);

    assert!(sandbox.succeed("report --class 4b.json -o class.csv").contains("kept as class-previous.csv"));
    sandbox.refuse("report", &["`--class`"]);
}
