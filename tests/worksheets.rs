//! Class sets, rosters and their keys.

use std::collections::HashSet;

use crate::support::{Record, Sandbox, files_below, project};

#[test]
fn a_sheet_stands_alone_on_one_page_and_hides_its_level() {
    for flags in ["--paper a4", "--paper letter", "--paper letter --log-style grids"] {
        let sandbox = Sandbox::new();
        let record = sandbox.record(&format!("worksheets @examples/class.toml {flags}"));
        let (sheets, key) = (sandbox.pdf("worksheets.pdf"), sandbox.pdf("worksheets-key.pdf"));
        assert_eq!(sheets.pages.len(), 30);
        let [names, marks, starters, solutions] =
            ["name", "mark", "starter", "solution"].map(|field| record.texts(field));
        for (index, page) in sheets.pages.iter().enumerate() {
            let starter =
                format!("Starter C1 C2 C3 R1 R2 R3 {}", starters[index].replace(" / ", " ").replace(',', " "));
            for part in [
                "Slide and wrap",
                &names[index],
                &marks[index],
                "Date",
                "C1 up",
                &starter,
                "Target C1 C2 C3 R1 R2 R3 1 2 3 4 5 6 7 8 9",
                "15",
            ] {
                assert!(page.contains(part), "{flags}: `{part}` is not in {page}");
            }
            assert!(["owls", "foxes", "otters", "2026"].iter().all(|secret| !page.contains(secret)));
            let line = format!("{} {} {}", index + 1, marks[index], names[index]);
            assert!(
                key.pages[0].contains(&line) && key.pages[0].contains(&solutions[index].replace(',', ", ")),
                "{line}"
            );
        }
        assert_eq!(record.lengths()[..3], [2, 4, 6]);
    }
}

#[test]
fn every_puzzle_that_exists_can_be_had_and_not_one_more() {
    let sandbox = Sandbox::new();
    for (moves, all, shown) in [(1, 12, "12"), (2, 95, "95"), (3, 736, "736"), (8, 2475, "2,475")] {
        let starters =
            sandbox.record(&format!("worksheets --moves {moves} --count {all} --per-page 6")).texts("starter");
        assert_eq!(starters.iter().collect::<HashSet<_>>().len(), all);
        assert!(!starters.contains(&"7,1,2 / 3,5,6 / 4,8,9".to_owned()));
        sandbox.refuse(
            &format!("worksheets --moves {moves} --count {}", all + 1),
            &[&format!("only {shown} different"), "--repeats", "moves"],
        );
    }
    let starters = sandbox.record("worksheets --moves 1 --count 20 --repeats").texts("starter");
    assert_eq!((starters.len(), starters[..12].iter().collect::<HashSet<_>>().len()), (20, 12));
}

#[test]
fn a_default_that_a_tiny_grid_cannot_meet_is_lowered_aloud() {
    let sandbox = Sandbox::new();
    let said = sandbox.succeed("worksheets --rows 2 --columns 2");
    assert!(said.contains("`--moves` is lowered to 2") && said.contains("`--count` is lowered from 30 to 9"), "{said}");
}

#[test]
fn more_sheets_leave_the_earlier_ones_as_they_were() {
    let sandbox = Sandbox::with_spec("roster = 'class.csv'\n[groups]\na = 2\nb = 5");
    let [few, more] = [2, 3].map(|count| sandbox.record(&format!("worksheets --moves 6,2,4 --count {count} --seed 1")));
    assert_eq!(few.lengths(), [2, 2, 4, 4, 6, 6]);
    assert!(
        few.texts("starter").chunks(2).zip(more.texts("starter").chunks(3)).all(|(few, more)| more.starts_with(few))
    );

    let [before, after] = ["", "Cy,a\n"].map(|newcomer| {
        sandbox.write("class.csv", format!("name,group\nAl,a\nAl,b\n{newcomer}"));
        sandbox.succeed("worksheets spec.toml --seed 1");
        sandbox.pdf("worksheets.pdf").pages
    });
    assert!(after.starts_with(&before) && after.len() == 3);
}

#[test]
fn the_hosts_own_puzzles_come_first_and_a_shorter_route_is_shown_too() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("worksheets @examples/own-puzzles.toml");
    assert_eq!(record.texts("solution")[0], "C1 up,R1 left,C3 down,R2 right");
    assert_eq!((record.lengths()[1], &record.lengths()[4..]), (2, &[5, 5][..]));
    let key = sandbox.pdf("worksheets-key.pdf").text();
    assert!(key.contains("3 moves: C2 down, R1 right, R1 right") && key.contains("2 moves: C2 down, R1 left"));
}

#[test]
fn several_puzzles_share_a_page_and_duplex_gives_each_pupil_a_leaf() {
    let sandbox = Sandbox::new();
    for (flags, pages) in [
        ("--per-page 2", "1,1,2,2,3,3,4"),
        ("--per-page 4", "1,1,1,1,2,2,2"),
        ("--per-page 6 --duplex", "1,1,1,1,1,1,3"),
        ("--duplex", "1,3,5,7,9,11,13"),
    ] {
        let record = sandbox.record(&format!("worksheets --count 7 {flags}"));
        assert_eq!(record.texts("pages").join(","), pages);
        let sheets = sandbox.pdf("worksheets.pdf");
        for (page, mark) in record.texts("pages").iter().zip(record.texts("mark")) {
            assert!(sheets.pages[page.parse::<usize>().unwrap() - 1].contains(&mark));
        }
    }
    assert_eq!(sandbox.record("worksheets --count 2 --duplex --large-print").texts("pages"), ["1,2", "3,4"]);
}

#[test]
fn every_saved_form_of_a_roster_gives_the_same_names() {
    let (sandbox, rosters) = (Sandbox::new(), files_below(&project("tests/data/rosters")));
    assert_eq!(rosters.len(), 7);
    for roster in rosters {
        let names = sandbox.record(&format!("worksheets --roster '{}'", roster.display())).texts("name");
        assert_eq!(names, ["Zoë Brontë", "Seán O'Neill", "Müller, Jörg", "Ana & <Bo>", "José Muñoz"], "{roster:?}");
        assert!(names.iter().zip(&sandbox.pdf("worksheets.pdf").pages).all(|(name, page)| page.contains(name)));
    }
    // With no `[groups]`, a group is only shown.
    assert_eq!(sandbox.record("worksheets --roster @tests/data/rosters/clean.csv").lengths(), [4; 5]);
    assert!(sandbox.pdf("worksheets-key.pdf").pages[0].contains("Zoë Brontë (owls) Shortest solution, 4 moves"));
}

#[test]
fn the_key_can_be_made_again_from_the_seed_or_from_one_board() {
    let sandbox = Sandbox::new();
    // This run draws its own seed, which must be the one that it reports.
    let sheets = Record(serde_json::from_str(&sandbox.run("worksheets --json").out).unwrap());
    let key = sandbox.record(&format!("key --seed {}", sheets.0["seed"]));
    for field in ["number", "mark", "starter", "solution"] {
        assert_eq!(key.each(field)[1..], sheets.each(field));
    }
    assert!(key.0["files"]["player"].is_null() && key.texts("pages").iter().all(String::is_empty));

    let one =
        sandbox.record(&format!("key @examples/class.toml -o one.pdf --starter '{}'", sheets.texts("starter")[6]));
    assert_eq!(
        [one.each("mark"), one.each("solution")],
        ["mark", "solution"].map(|field| vec![sheets.each(field)[6].clone()])
    );
    assert!(sandbox.pdf("one.pdf").text().contains(&one.texts("mark")[0]));
    sandbox.refuse("key", &["without a seed", "--seed", "--starter"]);
}

#[test]
fn hints_give_the_first_move_away_by_degrees() {
    let sandbox = Sandbox::with_spec("key.hints = true\n[[puzzle]]\nshifts = 'R2 left, C3 up'");
    sandbox.succeed("worksheets spec.toml");
    let key = sandbox.pdf("worksheets-key.pdf");
    let slips = &key.pages[key.page_headed("Hint slips")];
    let places = ["moving a column", "moving C3.", "move is C3 down", "1 2 3 5 6 4 7 8 9"].map(|hint| slips.find(hint));
    assert!(places.is_sorted() && places[0].is_some(), "{slips}");
}

#[test]
fn a_large_set_stays_small() {
    let sandbox = Sandbox::new();
    sandbox.succeed("worksheets --count 1000");
    assert!(sandbox.read("worksheets.pdf").len() <= 1_500_000);
}

#[test]
fn beyond_the_exact_levels_a_note_says_so_and_keys_stay_short() {
    let (sandbox, grid) = (Sandbox::new(), "worksheets --rows 4 --columns 4 --count 2 --seed 1");
    assert!(!sandbox.succeed(&format!("{grid} --moves 14")).contains("exact"));
    assert!(sandbox.succeed(&format!("{grid} --moves 50")).contains("`--moves` is exact only up to 14"));
    let record = sandbox.record(&format!("{grid} --moves 50"));
    assert!(record.lengths().iter().all(|&moves| moves <= 18) && record.each("shortest").iter().all(|is| *is == true));
}

#[test]
fn a_key_lists_shifts_that_run_on_past_a_page() {
    let puzzle = |row| format!("[[puzzle]]\nshifts = '{}R{row} left'\n", "R1 left, C2 up, R3 right, ".repeat(200));
    let sandbox = Sandbox::with_spec(&("rows = 8\n".to_owned() + &(1..=8).map(puzzle).collect::<String>()));
    sandbox.succeed("worksheets spec.toml --key-style full --log-style none");
    assert!(sandbox.pdf("worksheets-key.pdf").text().matches("R3").count() >= 8 * 200);
}
