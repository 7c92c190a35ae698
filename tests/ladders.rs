//! Several puzzles on a sheet, week after week, with their goals.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Sandbox, all_differ};

#[test]
fn a_group_a_cell_and_a_flag_each_give_a_ladder() {
    let sandbox = Sandbox::with_spec("roster = 'class.csv'\ngroups = { owls = [3, 2, 1, 2], foxes = 5 }");
    sandbox.write(
        "class.csv",
        "name,group,moves\nAl Roe,owls,\nBo Lee,foxes,\nCy Fox,owls,\"4, 6\"\nDi Orr,,\nEd Ash,,\"4,0\"\nFi Oak,,2 3",
    );
    let record = sandbox.record("worksheets spec.toml --moves 1,3");
    assert_eq!(record.lengths(), [1, 2, 2, 3, 5, 4, 6, 1, 3, 4, 2, 3]);
    assert_eq!(json!(record.each("sheet")), json!([1, 1, 1, 1, 2, 3, 3, 4, 4, 5, 6, 6]));
    assert_eq!(record.first_pages(), [0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 5, 5]);
    assert_eq!(sandbox.record("worksheets --ladder --count 2").lengths(), [1, 2, 3, 4, 1, 2, 3, 4]);
    assert_eq!(sandbox.record("kit --ladder --count 2 --moves 2,2").lengths(), [2; 5]);

    sandbox.refuse("worksheets --moves 2,2", &["`2` is listed twice", "--ladder"]);
    sandbox.refuse(&format!("worksheets --ladder --moves {}", "5,".repeat(21)), &["21 puzzles", "20 levels"]);
    sandbox.write("class.csv", "name,moves\nAl Roe,1,2");
    sandbox.refuse("worksheets --roster class.csv", &["row 2", "list of moves", "double quotes"]);
}

#[test]
fn four_puzzles_fit_one_page_that_says_everything_once() {
    let sandbox = Sandbox::new();
    sandbox.write("class.txt", "Al Roe\nBo Lee");
    for paper in ["a4", "letter"] {
        let record =
            sandbox.record(&format!("worksheets --roster class.txt --moves 1,2,2,3 --key-style index --paper {paper}"));
        let (sheets, marks) = (sandbox.pdf("worksheets.pdf"), record.texts("mark"));
        assert_eq!(sheets.pages.len(), 2);
        for (words, count) in
            [("Name", 1), ("Target", 1), ("goes round", 1), ("Example", 1), ("12.", 4), ("Can you", 0)]
        {
            assert_eq!(sheets.pages[1].matches(words).count(), count, "{words}");
        }
        assert!(marks[4..].iter().all(|mark| sheets.pages[1].contains(mark)));
        let key = sandbox.pdf("worksheets-key.pdf").text();
        for (mark, place) in marks[4..].iter().zip(1..) {
            assert!(sheets.pages[1].contains(&format!("Puzzle {place} · {mark}")), "{}", sheets.pages[1]);
            assert!(key.contains(&format!("{place} {mark} Bo Lee")), "{key}");
        }
    }
}

#[test]
fn sheets_share_a_board_only_where_they_must_and_say_so() {
    let sandbox = Sandbox::new();
    let line = "worksheets --ladder --seed 1 --key-style index --moves";
    let said = sandbox.succeed(&format!("{line} 1,2,2,3"));
    assert!(said.contains("too few puzzles of 1 move") && !said.contains("2 moves"), "{said}");
    assert!(!sandbox.succeed(&format!("{line} 2,3")).contains("share"));
    let sheets = sandbox.record(&format!("{line} 1,1")).sheets();
    assert!(sheets.len() == 30 && all_differ(sheets.iter().map(BTreeSet::from_iter)) && sheets.iter().all(all_differ));
    sandbox.refuse(&format!("{line} 1,1 --count 67"), &["only 66 different sheets", "asks for 67"]);
    assert!(sandbox.succeed(&format!("{line} 1,1 --rows 2 --columns 2")).contains("lowered from 30 to 6"));
}

#[test]
fn a_pupil_with_large_print_has_it_on_the_whole_ladder() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", "name,large print\nAl Roe,yes\nBo Lee,");
    let line = "worksheets --roster class.csv --moves 1,2,3,4";
    assert!(!sandbox.succeed(line).contains("does not get"));
    let record = sandbox.record(line);
    assert_eq!(json!(record.each("pages")), json!([[1], [2], [2], [3], [4], [4], [4], [4]]));
    // Arabic has the widest names for its rows.
    assert_eq!(sandbox.record(&format!("{line} --language ar")).each("pages"), record.each("pages"));
}

#[test]
fn a_ladder_that_runs_on_has_its_target_on_every_page() {
    for flags in ["--large-print", "--moves 1,2,3,4,5,6,7", "--log-style grids"] {
        let sandbox = Sandbox::new();
        sandbox.succeed(&format!("worksheets --ladder --count 1 {flags}"));
        let pages = sandbox.pdf("worksheets.pdf").pages;
        assert!(pages.len() > 1 && pages.iter().all(|page| page.matches("Target").count() == 1), "{flags}: {pages:?}");
    }
}

#[test]
fn over_six_weeks_nobody_meets_a_board_twice() {
    let sandbox = Sandbox::new();
    sandbox.succeed("init weeks.toml --example six-weeks");
    let week = |round: usize| sandbox.record(&format!("worksheets weeks.toml --round {round}")).sheets();
    let weeks: Vec<_> = (1..=6).map(week).collect();
    assert!(
        sandbox.pdf("worksheets.pdf").pages[0].contains("Week 6")
            && sandbox.pdf("worksheets-key.pdf").text().contains("Week 6")
    );
    assert!((0..30).all(|pupil| all_differ(weeks.iter().flat_map(|sheets| &sheets[pupil]))));
    assert!(weeks.iter().all(|sheets| all_differ(sheets.iter().flatten())));
    assert_eq!(weeks[0], sandbox.record("worksheets weeks.toml").sheets());
    assert_eq!(weeks[3], sandbox.record("key weeks.toml --for worksheets --round 4").sheets());

    sandbox.write("class.csv", [sandbox.read("class.csv"), b"New,Pupil,owls\n".to_vec()].concat());
    assert_eq!(week(6)[..30], weeks[5]);
}

#[test]
fn a_week_is_refused_when_its_level_runs_out_or_it_has_no_seed() {
    let sandbox = Sandbox::new();
    let line = "worksheets --seed 1 --moves 1 --count 12 --round";
    sandbox.succeed(&format!("{line} 12"));
    sandbox.refuse(&format!("{line} 14"), &["in week 13", "of 1 move", "that works is 12"]);
    sandbox.succeed(&format!("{line} 14 --repeats"));
    // One table plays all of a kit's puzzles.
    let kits = (1..=3).flat_map(|round| {
        sandbox.record(&format!("kit --seed 1 --moves 1 --round {round}")).texts("starter").split_off(1)
    });
    assert!(all_differ(kits));
    sandbox.refuse("kit --seed 1 --moves 1 --round 4", &["that works is 3"]);
    sandbox.refuse("worksheets --round 2", &["week 2 needs the seed", "--seed"]);
    sandbox.refuse("worksheets --seed 1 --count 10000 --moves 6 --round 51", &["500,000 boards", "50 or less"]);
}

#[test]
fn a_goal_is_asked_for_and_claims_only_what_is_proved() {
    let sandbox = Sandbox::new();
    let page = |flags: &str| {
        sandbox.succeed(&format!("worksheets --seed 1 --count 1 {flags}"));
        sandbox.pdf("worksheets.pdf").text()
    };
    assert!(!page("").contains("Can you"));
    assert!(page("--goal").contains("Can you do it in 4 moves? It cannot be done in fewer."));
    for flags in ["--per-page 2", "--per-page 6", "--ladder --moves 1,4"] {
        assert!(page(&format!("--goal {flags}")).contains("Can you do it in 4 moves?"), "{flags}");
    }
    let unproved = page("--goal --rows 6 --columns 6 --moves random");
    assert!(unproved.contains("Can you do it in") && !unproved.contains("fewer"), "{unproved}");
    sandbox.succeed("kit --goal --moves 1");
    assert!(sandbox.pdf("kit.pdf").text().contains("Can you do it in 1 move? Starter"));
}

#[test]
fn stored_templates_that_know_nothing_of_these_are_pointed_out() {
    let sandbox = Sandbox::new();
    let said = sandbox
        .succeed("kit --templates @tests/compat/format-1/english --ladder --goal --sets 2 --parts cards,puzzles");
    for flag in ["--ladder", "--goal", "--sets", "--parts"] {
        assert!(said.contains(&format!("do not follow `{flag}`")), "{said}");
    }
}

#[test]
fn a_level_that_nobody_chose_gives_way_to_a_harder_one() {
    let sandbox = Sandbox::new();
    assert!(sandbox.succeed("kit --ladder --count 15").contains("no more new puzzles of 1 move"));
    let kit = sandbox.record("kit --ladder --count 15");
    assert!(all_differ(kit.texts("starter")));
    assert_eq!(kit.lengths()[1..], [[[1, 2, 3, 4]; 12].concat(), [[2, 2, 3, 4]; 3].concat()].concat());

    let week = |round| sandbox.record(&format!("booklet --labels shapes --round {round}")).texts("starter");
    assert!(all_differ([week(1), week(2), week(3)].concat()));
    sandbox.refuse("kit --ladder --count 15 --moves 1,2", &["enough different puzzles of 1 move for 12 ladders"]);
    sandbox.refuse("booklet --labels shapes --round 2 --moves 1,2 --count 5 --seed 1", &["puzzles of 1 move"]);
}

#[test]
fn checking_by_number_warns_that_a_ladder_counts_from_one() {
    let sandbox = Sandbox::new();
    let marks = sandbox.record("worksheets --ladder --count 2").texts("mark");
    sandbox.write("log.txt", "R1 left");
    let said =
        |which: &str| sandbox.run(&format!("check --ladder --count 2 --seed 1 --puzzle {which} --log log.txt")).err;
    let found = sandbox.run(&format!("check --ladder --count 2 --seed 1 --puzzle {} --next", marks[5])).out;
    assert!(found.contains(&format!("puzzle 6 ({}, headed 2 on its ladder)", marks[5])), "{found}");
    assert!(said("2").contains("headed from 1") && !said(&marks[5]).contains("headed from 1"), "{}", said("2"));
}
