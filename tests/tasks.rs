//! The tasks other than solving: what each sheet gives, what it keeps back, and how it is marked.

use itertools::Itertools;
use shiftgrid::{Board, Move};

use crate::support::{Element, Sandbox};

const EXERCISES: [&str; 3] = ["follow", "name", "slip"];

/// An exercise as a screen reader has it: the starter, and then each move and each board that is given.
struct Given {
    starter: Board,
    steps: Vec<(Option<Move>, Option<Board>)>,
}

fn read_exercises(pdf: &[u8]) -> Vec<Given> {
    let board = |text: &str| {
        let rows = text.split("Row ").skip(1).map(|row| row.split([':', '.']).nth(1).unwrap());
        rows.collect_vec().join("/").parse::<Board>().ok()
    };
    let structure = Element::read(pdf);
    let figures =
        structure.spoken().into_iter().filter(|text| text.starts_with("Starter.") || text.starts_with("Move "));
    let exercise = |text: &str| {
        let (starter, steps) = text.split_once("Move ")?;
        let step = |text: &str| (text.split([',', '.']).nth(1).unwrap().trim().parse().ok(), board(text));
        Some(Given { starter: board(starter).unwrap(), steps: steps.split("Move ").map(step).collect() })
    };
    figures.collect_vec().join(" ").split("Starter.").filter_map(exercise).collect()
}

fn written(board: &Board) -> String {
    board.rows().flatten().join(" ")
}

#[test]
fn name_pictures_the_solution_and_keeps_its_moves_for_the_key() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("worksheets --task name --count 8 --seed 1 --key-style index");
    let (player, key) = (sandbox.pdf("worksheets.pdf").text(), sandbox.pdf("worksheets-key.pdf").text());
    let exercises = read_exercises(&sandbox.read("worksheets.pdf"));
    assert_eq!((exercises.len(), record.texts("task")), (8, vec!["name".to_owned(); 8]));
    for (Given { starter, steps }, solution) in exercises.into_iter().zip(record.each("solution")) {
        let solution: Vec<String> = serde_json::from_value(solution).unwrap();
        let mut board = starter;
        for ((given, pictured), shift) in steps.into_iter().zip_eq(&solution) {
            board = board.shifted(shift.parse().unwrap()).unwrap();
            assert_eq!((given, pictured), (None, Some(board.clone())));
        }
        assert!(key.contains(&solution.join(", ")));
    }
    assert!(["left", "right", "down"].iter().all(|way| !player.contains(way)), "{player}");

    sandbox.succeed("worksheets --task name --count 1 --rows 2 --columns 2 --moves 1");
    assert!(sandbox.pdf("worksheets-key.pdf").text().contains("(or "));
}

#[test]
fn follow_gives_moves_that_solve_nothing_and_keeps_the_boards_for_the_key() {
    let sandbox = Sandbox::new();
    sandbox.succeed("worksheets --task follow --moves 1,3 --count 8 --seed 1 --key-style index");
    let (player, key) = (sandbox.pdf("worksheets.pdf"), sandbox.pdf("worksheets-key.pdf").text());
    let exercises = read_exercises(&sandbox.read("worksheets.pdf"));
    assert_eq!(exercises.iter().map(|given| given.steps.len()).dedup().collect_vec(), [1, 3]);
    for (Given { starter, steps }, page) in exercises.into_iter().zip_eq(&player.pages) {
        let mut board = starter;
        for (shift, pictured) in steps {
            board = board.shifted(shift.unwrap()).unwrap();
            assert!(pictured.is_none() && board != Board::numbered(board.size()) && !page.contains(&written(&board)));
        }
        assert!(key.contains(&format!("Last board: {board}")), "{board}\n{key}");
    }
}

#[test]
fn a_log_has_one_slip_and_the_key_names_the_one_that_check_finds() {
    let kinds = [
        ("opposite direction", "It went the wrong way"),
        ("wrong line", "The wrong line moved"),
        ("no move made", "Nothing moved"),
        ("moved too far", "The line went two places"),
        ("two cards swapped", "Two cards are swapped"),
    ];
    let (sandbox, mut found) = (Sandbox::new(), Vec::new());
    for flags in ["", "--columns 4", "--rows 2", "--target 'A,A,B/B,C,C/D,D,A'"] {
        let record =
            sandbox.record(&format!("worksheets --task slip --moves 3 --count 12 --seed 1 --key-style index {flags}"));
        let (key, exercises) =
            (sandbox.pdf("worksheets-key.pdf").text(), read_exercises(&sandbox.read("worksheets.pdf")));
        for (Given { starter, steps }, mark) in exercises.into_iter().zip_eq(record.texts("mark")) {
            let (moves, boards): (Vec<Move>, Vec<Board>) =
                steps.into_iter().map(|step| (step.0.unwrap(), step.1.unwrap())).unzip();
            let before = [starter].into_iter().chain(boards.clone()).collect_vec();
            let is_wrong = |&step: &usize| before[step].shifted(moves[step]).unwrap() != boards[step];
            let step = (0..moves.len()).filter(is_wrong).exactly_one().unwrap();

            sandbox.write(
                "log.txt",
                moves.iter().zip(&boards).map(|(shift, board)| format!("{shift} {board}\n")).join(""),
            );
            let said = sandbox.run(&format!("check --starter '{}' --log log.txt {flags}", before[0])).out;
            let (kind, in_key) = kinds.iter().find(|kind| said.contains(kind.0)).unwrap_or_else(|| panic!("{said}"));
            assert!(key.contains(&format!("{mark} 3 Move {}. {in_key}", step + 1)), "{said}\n{key}");
            found.push(kind);
        }
        assert!(kinds.iter().all(|kind| !sandbox.pdf("worksheets.pdf").text().contains(kind.1)));
    }
    assert_eq!(found.iter().unique().count(), kinds.len());
}

#[test]
fn every_document_has_each_exercise_and_a_key_alone_agrees_with_it() {
    let sandbox = Sandbox::new();
    for task in EXERCISES {
        let flags = format!("--task {task} --moves 2,3 --count 2 --seed 1");
        for (job, more, count) in [
            ("kit", "", 4),
            ("booklet", "--unfolded", 4),
            ("slides", "", 4),
            ("worksheets", "--ladder", 4),
            ("worksheets", "--per-page 2", 4),
        ] {
            sandbox.succeed(&format!("{job} {flags} {more}"));
            assert_eq!(read_exercises(&sandbox.read(&format!("{job}.pdf"))).len(), count, "{job} {task} {more}");
        }
        sandbox.succeed(&format!("key --for worksheets {flags}"));
        assert_eq!(sandbox.pdf("key.pdf").pages, sandbox.pdf("worksheets-key.pdf").pages);
        // The rules show the first puzzle's moves.
        assert_eq!(sandbox.record(&format!("kit {flags}")).texts("task")[..2], ["solve", task]);
    }
    sandbox.refuse("worksheets --task name --simple", &["--task", "has to be read"]);
    assert!(
        sandbox.succeed("worksheets --task slip --count 1 --goal").contains("`--goal` is not used, as the task `slip`")
    );
}

#[test]
fn top_row_deals_no_finished_row_and_is_judged_by_that_row_alone() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("worksheets --task top-row --moves 1 --seed 1");
    assert!(
        record.texts("starter").len() == 8 && record.texts("starter").iter().all(|board| !board.starts_with("1,2,3"))
    );
    let structure = Element::read(&sandbox.read("worksheets.pdf"));
    assert!(structure.spoken().contains(&"Target. Row 1: 1, 2, 3."));

    let check = |moves: &str| sandbox.run(&format!("check --task top-row --starter 231/564/978 {moves}"));
    assert!(check("R1 right").status == Some(0) && check("R1 right").out.contains("the top row is made in 1 move"));
    let wrong = check("R1 left R2 left");
    assert!(wrong.status == Some(1) && wrong.out.contains("make move 1 R1 right"), "{}", wrong.out);
    assert_eq!(check("--next").out.trim(), "Next move: R1 right");
    assert_eq!(sandbox.run("check --starter 231/564/978 R1 right").status, Some(1));
    assert_eq!(sandbox.record("kit --task top-row --count 1").texts("task"), ["solve", "top-row"]);
    sandbox.refuse("kit --task top-row --starter 123/564/978", &["--starter", "made already"]);
}

#[test]
fn check_explains_a_task_that_it_cannot_mark_and_still_records_a_tick() {
    for task in EXERCISES {
        let (sandbox, _) = Sandbox::with_class("Al Roe\nBo Lee", &format!("--task {task}"));
        sandbox.refuse("check --class 4b.json --puzzle Al R1 left", &[task, "one right answer", "the key"]);
        sandbox.write("answers.txt", "Al, yes\nBo, R1 left");
        let ran = sandbox.run("check --class 4b.json --answers answers.txt");
        assert!(
            ran.status == Some(1) && ran.out.contains("Al Roe") && ran.err.contains("`yes` or `no`"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn each_task_and_each_kind_of_level_has_its_page_for_the_teacher() {
    let sandbox = Sandbox::new();
    let topics = [
        "Naming moves",
        "Following moves",
        "Finding a slip",
        "The top row",
        "The last cards",
        "Whole boards",
        "The shortest route",
    ];
    let flags = [
        "--task name",
        "--task follow",
        "--task slip",
        "--task top-row",
        "--moves last-5",
        "--moves last-9",
        "--method",
    ];
    for (topic, flags) in topics.iter().zip(flags) {
        sandbox.succeed(&format!("worksheets --count 1 {flags}"));
        let key = sandbox.pdf("worksheets-key.pdf");
        let page = &key.pages[key.page_headed("For the teacher")];
        let parts = [topic, "Aim.", "Show.", "Look for", "Usual slips.", "To help", "To stretch", "The mathematics."];
        assert!(parts.map(|part| page.find(part).unwrap()).is_sorted(), "{page}");
        assert_eq!(topics.iter().filter(|topic| page.contains(**topic)).count(), 1, "{page}");
    }
}
