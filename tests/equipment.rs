//! A kit's parts, and its sets for many tables.

use serde_json::json;

use crate::support::Sandbox;

fn headings(sandbox: &Sandbox) -> Vec<String> {
    sandbox.pdf("kit.pdf").pages.iter().map(|page| page.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn a_kit_has_the_parts_that_are_named_and_a_key_only_if_it_needs_one() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("kit --parts 'Cards, mat'");
    assert_eq!(headings(&sandbox), ["Play", "Cards"]);
    assert_eq!(
        (&record.0["puzzles"], &record.0["files"]["key"], sandbox.file_names().len()),
        (&json!([]), &json!(null), 1)
    );
    sandbox.refuse("key --for kit --parts cards", &["no key", "add `puzzles`"]);
    sandbox.refuse("kit --parts cards,box", &["`box` is not one of the choices", "`lesson`"]);
    sandbox.refuse("kit --parts ,", &["choose from"]);

    assert_eq!(
        sandbox.record("kit --parts puzzles --lesson l-cycle --seed 1").sheets(),
        Sandbox::new().record("kit --seed 1").sheets()
    );
    assert_eq!(headings(&sandbox), ["Warm-up", "Practice", "Practice", "Practice", "Practice"]);
    assert!(!sandbox.pdf("kit-key.pdf").text().contains("L-cycle"));
    sandbox.succeed("kit --parts lesson");
    assert!(headings(&sandbox)[0] == "Moving" && sandbox.pdf("kit-key.pdf").pages[0].starts_with("Lesson plan"));
    assert!(sandbox.succeed("kit --parts target").contains("kit-key.pdf is from an earlier run; this run has no key"));
    assert!(sandbox.succeed("worksheets --parts cards --sets 2").contains("`--sets` is not used"));
}

#[test]
fn every_table_gets_each_page_and_every_pupil_one() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("kit --sets 2 --count 1 --card 3cm");
    let expected =
        ["Cyclic", "Cyclic", "Play", "Play", "Target", "Target", "Cards", "Warm-up", "Practice", "Warm-up", "Practice"];
    assert_eq!(headings(&sandbox), expected);
    assert_eq!(json!(record.each("pages")), json!([[8, 10], [9, 11]]));

    sandbox.write("class.txt", "Al Roe\nBo Lee");
    for (flags, pages) in [("", json!([[1, 4, 5], [2], [3]])), ("--per-page 2", json!([[1, 3, 4], [2], [2]]))] {
        assert_eq!(
            json!(sandbox.record(&format!("kit --sets 3 --parts puzzles --roster class.txt {flags}")).each("pages")),
            pages
        );
    }
}

#[test]
fn small_sets_share_sheets_with_straight_cuts_and_each_card_has_its_letter() {
    for paper in ["a4", "letter"] {
        let sandbox = Sandbox::new();
        sandbox.succeed(&format!("kit --parts cards --sets 14 --card 3cm --paper {paper}"));
        let cards = sandbox.pdf("kit.pdf");
        assert_eq!(cards.pages.len(), 4);
        for (set, letter) in ('a'..='n').enumerate() {
            assert!((1..=9).all(|label| cards.pages[set / 4].contains(&format!("{label} {letter} "))), "{letter}");
        }
        let cuts = |page: usize, upright| {
            let lines = cards.render(page, 10.0).dashed_lines(upright, 850, 18);
            lines.iter().map(|line| line.0).collect::<Vec<f32>>()
        };
        for upright in [true, false] {
            let first = cuts(0, upright);
            assert!(
                first.len() == 7 && first.windows(2).all(|pair| (pair[1] - pair[0] - 300.0).abs() <= 2.0),
                "{first:?}"
            );
            assert!(first.starts_with(&cuts(3, upright)));
        }
    }
    let sandbox = Sandbox::new();
    sandbox.succeed("kit --parts cards --sets 28 --card 15mm");
    assert!(sandbox.pdf("kit.pdf").text().contains("9 ab"));
    sandbox.refuse("kit --sets 2 --card 12mm", &["too small", "from 14 mm"]);
}

#[test]
fn large_print_changes_a_card_only_where_it_must_and_says_so() {
    let sandbox = Sandbox::new();
    let said = |flags: &str| sandbox.succeed(&format!("kit --large-print --count 0 {flags}"));
    assert!(said("--rows 8 --columns 8 --sets 2 --parts cards").contains("21 mm, and not the usual 19 mm"));
    assert!(said("--rows 6 --columns 4 --simple").contains("not the usual 30 mm"));
    assert!(!said("--rows 8 --columns 8 --parts cards").contains("usual"));
}
