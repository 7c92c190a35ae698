//! The method on paper: its page and slides, its levels, and the keys and hints that follow it.

use serde_json::Value;
use shiftgrid::{Board, Move};

use crate::support::{Record, Sandbox, all_differ};

/// For each puzzle, the card and the moves of each step.
fn routes(record: &Record) -> Vec<Vec<(String, Vec<String>)>> {
    let step = |step: &Value| serde_json::from_value(serde_json::json!([step["card"], step["moves"]])).unwrap();
    record.each("method").iter().map(|steps| steps.as_array().unwrap().iter().map(step).collect()).collect()
}

fn lengths(record: &Record) -> Vec<usize> {
    routes(record).iter().map(|steps| steps.iter().map(|(_, moves)| moves.len()).sum()).collect()
}

fn labels(board: &Board) -> Vec<usize> {
    board.rows().flatten().map(|label| label.parse().unwrap()).collect()
}

#[test]
fn the_record_and_the_key_give_each_step_with_the_card_that_it_brings_home() {
    let sandbox = Sandbox::new();
    for flags in ["--method --moves random", "--lesson method --key-style index", "--moves last-7 --columns 4"] {
        let record = sandbox.record(&format!("worksheets --count 4 --seed 1 {flags}"));
        let (key, player) = (sandbox.pdf("worksheets-key.pdf").text(), sandbox.pdf("worksheets.pdf").text());
        for (starter, steps) in record.texts("starter").iter().zip(routes(&record)) {
            let mut board: Board = starter.parse().unwrap();
            for (card, moves) in steps {
                board = moves.iter().fold(board, |board, shift| board.shifted(shift.parse::<Move>().unwrap()).unwrap());
                let home: usize = card.parse().unwrap();
                assert!(labels(&board).starts_with(&(1..=home).collect::<Vec<_>>()), "{flags}: {starter}");
                let line = format!("Bring {card} home: {}.", moves.join(", "));
                assert!(key.contains(&line) && !player.contains(&line), "{line}\n{key}");
            }
            assert_eq!(board, Board::numbered(board.size()));
        }
    }
    let plain = sandbox.record("worksheets --count 1");
    assert_eq!((plain.each("method"), plain.texts("task")), (vec![Value::Null], vec!["solve".to_owned()]));
}

#[test]
fn how_to_solve_it_is_one_page_once_in_a_run_and_changes_no_board() {
    let sandbox = Sandbox::new();
    let plain = sandbox.record("worksheets --count 3 --seed 1").sheets();
    for language in ["es", "fr", "de", "pt", "en"] {
        for paper in ["a4", "letter"] {
            let line = format!("worksheets --count 3 --seed 1 --lesson method --language {language} --paper {paper}");
            assert_eq!(sandbox.record(&line).sheets(), plain);
            assert_eq!(sandbox.pdf("worksheets.pdf").pages.len(), 4, "{line}");
        }
    }
    assert_eq!(sandbox.pdf("worksheets.pdf").page_headed("How to solve it"), 3);
    for (job, flags) in [("kit", "--labels letters"), ("booklet", "--unfolded --labels letters")] {
        sandbox.succeed(&format!("{job} --lesson method --count 1 {flags}"));
        let text = sandbox.pdf(&format!("{job}.pdf")).text();
        assert!(text.contains("in order: A, B, C") && text.contains("until G is home"), "{text}");
        assert!(!text.contains("swapped?") && !text.contains("L-cycle"));
    }
    sandbox.succeed("kit --lesson method --parts lesson --columns 4");
    assert!(sandbox.pdf("kit.pdf").text().contains("Are the last two cards swapped?"));
}

#[test]
fn slides_give_the_reason_for_each_move() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("slides --lesson method --moves last-6 --count 1 --seed 1");
    let pdf = sandbox.pdf("slides.pdf");
    let lesson = &pdf.pages[pdf.page_headed("How to solve it") + 1..pdf.page_headed("Puzzle 1")];
    assert!(lesson.len() == 19 && lesson.iter().all(|slide| slide.starts_with("Bring ")));
    for (slide, words) in lesson[5..].iter().zip(["Home column down", "Slide 5 into the column", "Column back up"]) {
        assert!(slide.contains(words), "{slide}");
    }
    let moves = routes(&record).pop().unwrap().into_iter().flat_map(|(_, moves)| moves);
    for (slide, shift) in pdf.pages[pdf.page_headed("Puzzle 1") + 1..].iter().zip(moves) {
        assert!(slide.starts_with("Bring ") && slide.contains(&shift), "{slide}");
    }
}

#[test]
fn a_level_mixes_only_its_last_cards_and_fits_the_log() {
    let sandbox = Sandbox::new();
    for (level, count) in [(3, 2), (4, 9), (5, 30), (8, 30), (9, 30)] {
        let record = sandbox.record(&format!("key --for worksheets --seed 1 --key-style index --moves last-{level}"));
        let starters = record.texts("starter");
        assert!(starters.len() == count && all_differ(&starters));
        for starter in starters {
            let first_mixed =
                labels(&starter.parse().unwrap()).into_iter().zip(1..).position(|(card, home)| card != home);
            assert_eq!(first_mixed, Some(9 - level), "{starter}");
        }
        assert!(lengths(&record).into_iter().all(|moves| moves <= 15));
    }
    let short = sandbox.record("worksheets --seed 1 --moves last-9 --log-rows 9");
    assert_eq!(lengths(&short).into_iter().max(), Some(9));
    assert_eq!(sandbox.record("key --for worksheets --seed 1 --moves last-9 --log-rows 9").sheets(), short.sheets());

    // On a larger grid the log grows, and no key is longer than the method's route.
    let large = sandbox.record("worksheets --seed 1 --moves last-12 --rows 5 --columns 5 --count 2");
    assert!(lengths(&large).iter().zip(large.lengths()).all(|(&by_method, key)| key <= by_method && by_method > 15));
    let rows = lengths(&large).into_iter().max().unwrap().next_multiple_of(15);
    assert!(sandbox.pdf("worksheets.pdf").pages[0].contains(&format!("up to {rows} moves")));
}

#[test]
fn a_level_is_read_as_people_type_it_wherever_a_level_goes() {
    let sandbox = Sandbox::with_spec("roster = 'class.csv'\ngroups.owls = [2, 'last-4']\nscramble.seed = 1");
    sandbox.write("class.csv", "name,group,moves\nAl Roe,owls,\nBo Lee,,\"last-5, last-6\"");
    let clean = sandbox.record("worksheets spec.toml").sheets();
    sandbox.write("class.csv", "name,group,moves\nAl Roe,owls,\nBo Lee,,Last 6; LAST–5");
    assert_eq!(sandbox.record("worksheets spec.toml --class 4b.json").texts("name").len(), 4);
    assert_eq!(sandbox.record("worksheets spec.toml").sheets(), clean);

    sandbox.write("answers.txt", "Bo, yes, no");
    sandbox.succeed("check --class 4b.json --answers answers.txt");
    sandbox.succeed("report --class 4b.json");
    assert!(sandbox.pdf("report.pdf").text().contains("Last 5 Last 6"));
    assert_eq!(routes(&sandbox.record("key --class 4b.json --for worksheets")).len(), 4);
}

#[test]
fn a_level_that_cannot_be_dealt_says_why() {
    let sandbox = Sandbox::new();
    sandbox.refuse("worksheets --moves last-10", &["--moves", "has 9", "`last-3` to `last-9`"]);
    sandbox.refuse("worksheets --moves last-2", &["is not a level", "last-3"]);
    sandbox.refuse("worksheets --moves last-3 --labels shapes", &["all match"]);
    sandbox.refuse("worksheets --moves last-6 --task top-row", &["top row made already"]);
    sandbox.refuse("worksheets --moves last-4 --log-rows 2", &["do not fit a log of 2 rows", "`--log-rows` to 4"]);
    sandbox.succeed("worksheets --moves last-4 --log-rows 4");
}

#[test]
fn a_goal_at_such_a_level_is_the_methods_route() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("worksheets --moves last-8 --count 5 --seed 1 --goal");
    assert_ne!(lengths(&record), record.lengths());
    for (page, moves) in sandbox.pdf("worksheets.pdf").pages.iter().zip(lengths(&record)) {
        assert!(page.contains(&format!("do it in {moves} moves?")) && !page.contains("fewer"), "{page}");
    }
}

#[test]
fn ladders_and_booklets_have_fifteen_spaces_and_the_key_says_what_does_not_fit() {
    let sandbox = Sandbox::new();
    for paper in ["a4", "letter"] {
        sandbox.succeed(&format!("worksheets --ladder --count 1 --goal --paper {paper}"));
        let pages = sandbox.pdf("worksheets.pdf").pages;
        assert_eq!((pages.len(), pages[0].matches("15.").count()), (1, 4));
        sandbox.succeed(&format!("booklet --unfolded --paper {paper}"));
        assert_eq!(sandbox.pdf("booklet.pdf").pages[4].matches("15.").count(), 2);
    }
    for (command, key, rows) in [("worksheets", "worksheets-key.pdf", 15), ("key --log-rows 12", "key.pdf", 12)] {
        let record = sandbox.record(&format!("{command} --method --moves 6 --count 20 --seed 1"));
        let longer = lengths(&record).into_iter().filter(|&moves| moves > rows).count();
        let said = sandbox.pdf(key).text().matches(&format!("longer than the log, which goes up to {rows}")).count();
        assert!(longer > 0 && said == longer, "{command}: {said} of {longer}");
    }
}

#[test]
fn hints_name_the_aim_before_any_move() {
    let sandbox = Sandbox::new();
    let flags = "--moves last-7 --count 1 --seed 1";
    let steps = routes(&sandbox.record(&format!("worksheets {flags} --hints"))).pop().unwrap();
    let key = sandbox.pdf("worksheets-key.pdf");
    let slips: Vec<&str> = key.pages[key.page_headed("Hint slips")].split(", puzzle 1").skip(1).collect();
    assert!(slips.len() == steps.len() + 1 && slips[0].contains("Start by bringing 3 home"), "{slips:?}");

    // Even within a step, where a card that was done is away from home.
    let mut made = String::new();
    for (card, shift) in steps.iter().flat_map(|(card, moves)| moves.iter().map(move |shift| (card, shift))) {
        let hint = sandbox.run(&format!("check {flags} --puzzle 1 --next {made}")).out;
        assert!(hint.starts_with(&format!("Bring {card} home.")) && hint.trim_end().ends_with(shift), "{made}: {hint}");
        made += &format!(" {shift}");
    }
    sandbox.succeed(&format!("check {flags} --puzzle 1 {made}"));
    let stray = sandbox.run("check --starter 123/456/897 --method --next R1 left").out;
    assert_eq!(stray.trim(), "Bring 1 home. Next move: R1 right");
}
