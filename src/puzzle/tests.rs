//! Examples and seeded properties of boards and moves, and generators for other modules' tests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

pub fn every_size() -> impl Iterator<Item = Size> {
    Size::SIDES.flat_map(|rows| Size::SIDES.map(move |columns| size(rows, columns)))
}

pub fn arrangement(text: &str) -> Arrangement {
    let board: Board = text.parse().unwrap();
    board.relative_to(&Board::numbered(board.size())).unwrap()
}

/// A grid, and up to `most` moves on it.
pub fn game(most: usize) -> impl Strategy<Value = (Size, Vec<Move>)> {
    prop::sample::select(every_size().collect::<Vec<_>>()).prop_flat_map(move |size| {
        (Just(size), prop::collection::vec(prop::sample::select(Move::all(size).collect::<Vec<_>>()), 0..=most))
    })
}

/// Up to 30 of `pieces` run together, which gets further into a parser than random characters do.
pub fn jumble(pieces: &'static [&'static str]) -> impl Strategy<Value = String> {
    let piece = prop_oneof![9 => prop::sample::select(pieces).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

fn moves(text: &str) -> Vec<Move> {
    Notation::ENGLISH.parse_list(text, size(3, 4)).unwrap()
}

#[test]
fn the_classic_example_is_recorded_with_its_wrapping_cards() {
    let target = Board::numbered(Size::CLASSIC);
    let trace = Trace::record(&arrangement("7,1,2 / 3,5,6 / 4,8,9"), &moves("C1 up, R1 left")).unwrap();
    let seen: Vec<_> = trace
        .steps()
        .iter()
        .map(|step| {
            (
                target.arranged(&step.board).to_string(),
                target.label(step.board.cards()[step.shift.entry(target.size())]),
            )
        })
        .collect();
    assert_eq!(seen, [("3,1,2 / 4,5,6 / 7,8,9".into(), "7"), ("1,2,3 / 4,5,6 / 7,8,9".into(), "3")]);
    assert!(Trace::record(trace.start(), &moves("C4 up")).is_err());
}

#[test]
fn the_values_of_bishops_square_hold() {
    let target = Board::digits_then_letters(size(3, 4)).unwrap();
    for (played, expected) in [
        ("C2 down, R3 left", "1,A,3,4 / 5,2,7,8 / 6,B,C,9"),
        ("C2 down, R3 left, C2 up, R3 right", "1,2,3,4 / 5,B,7,8 / 9,6,A,C"),
        ("R3 left, C2 down, R3 right, C2 up", "1,2,3,4 / 5,A,7,8 / 9,B,6,C"),
        ("C2 down, R3 left, R3 left, C2 up, R3 right, R3 right", "1,2,3,4 / 5,C,7,8 / 9,6,B,A"),
    ] {
        let board = moves(played).into_iter().try_fold(target.clone(), |board, shift| board.shifted(shift)).unwrap();
        assert_eq!(board.to_string(), expected);
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    for typed in [
        "c1 UP; row 1 left",
        "C1↑ R1←",
        "1. C1 up\n2. R1 left\n",
        "(1) column 1 up (2) Row 1, left.",
        "Move 1: col 1 ^, then r1 <-",
        "C1U R1L",
        "1C1 up, R1 left",
        "C1-up and R1 - left",
        "C1 ⬆️, R1 ⬅️",
    ] {
        assert_eq!(Notation::ENGLISH.list(&moves(typed)), "C1 up, R1 left", "{typed}");
    }
}

#[test]
fn a_bad_move_is_explained() {
    for (typed, cause, remedy) in [
        ("R1", "no direction", "`R1 left` or `R1 right`"),
        ("R1 R2 left", "`R1` has no direction", "Loopover"),
        ("-1C0 1R2", "`-1C0` is in another Loopover notation", "counting from 1"),
        ("C1 up, 2R1", "`2R1` is in another Loopover notation", "`R1 left`"),
        ("C2'", "no direction", "`C2 up` or `C2 down`"),
        ("R1 up", "rows go left or right", "`R1 left`"),
        ("R4 left", "no row 4", "R1 to R3"),
        ("C0 up", "not a line", "from 1"),
        ("C1 up, jump", "`jump` is not a move", "R1 left"),
        ("C1 up 2, R1 left", "`2` is not a move", "repeated move"),
    ] {
        let error = Notation::ENGLISH.parse_list(typed, Size::CLASSIC).unwrap_err();
        assert!(error.message().contains(cause) && error.hint().contains(remedy), "{typed}: {error}");
    }
}

#[test]
fn boards_are_read_as_people_write_them() {
    for typed in [
        "2,3,1 7,4,6 5,8,9",
        "231/746/589",
        "\n 2 3 1\n 7 4 6\n 5 8 9\n",
        "2,3,1,\n7,4,6,\n5,8,9",
        "2 3 1; 7 4 6; 5 8 9",
        "2;3;1 / 7;4;6 / 5;8;9",
        "| 2 | 3 | 1 |\n| 7 | 4 | 6 |\n| 5 | 8 | 9 |",
        "[[2, 3, 1], [7, 4, 6], [5, 8, 9]]",
        "2,3,1,7,4,6,5,8,9",
        "231746589",
        "231 746 589",
        "2，3，1／7，4，6／5，8，9",
        "3x3:2,3,1,7,4,6,5,8,9",
    ] {
        assert_eq!(typed.parse::<Board>().unwrap().to_string(), "2,3,1 / 7,4,6 / 5,8,9", "{typed}");
    }
}

#[test]
fn a_game_id_gives_the_columns_first() {
    for (typed, rows) in [
        ("1234 5678 9abc defg", 4),
        ("BOOK MOON TREE FROG", 2),
        ("10 11 12 13", 2),
        ("12 34 56", 3),
        ("a，b c / d e", 2),
    ] {
        assert_eq!(typed.parse::<Board>().unwrap().size().rows(), rows, "{typed}");
    }
    let board: Board = "4x3:1,8,10,4,5,6,7,2,9,3,11,12".parse().unwrap();
    assert_eq!(board.to_string(), "1,8,10,4 / 5,6,7,2 / 9,3,11,12");
    assert!("4x3#12345".parse::<Board>().unwrap_err().hint().contains("game ID"));
}

#[test]
fn letters_run_on_past_z() {
    let board = Board::lettered(size(10, 10));
    assert_eq!([0, 25, 26, 99].map(|cell| &*board.labels()[cell]), ["A", "Z", "AA", "CV"]);
}

#[test]
fn the_swap_named_for_an_impossible_board_leaves_a_solvable_puzzle() {
    let target = Board::numbered(Size::CLASSIC);
    for (impossible, swap) in [("2,1,3 / 4,5,6 / 7,8,9", "`8` and `9`"), ("1,2,3 / 4,5,6 / 7,9,8", "`7` and `9`")] {
        let error = impossible.parse::<Board>().unwrap().solvable_towards(&target).unwrap_err();
        assert!(error.message().contains("1 swap from the target") && error.hint().contains(swap), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undoing_moves_restores_the_board((size, moves) in game(20)) {
        prop_assert!(Arrangement::solved(size).after(&moves).after(&undo(&moves)).is_solved());
    }

    #[test]
    fn a_move_displaces_its_line_alone_and_goes_round_in_full((size, moves) in game(3)) {
        for shift in moves {
            let mut line: Vec<Cell> = shift.cells(size).collect();
            line.sort_unstable();
            prop_assert_eq!(Arrangement::solved(size).after(&[shift]).displaced().collect::<Vec<_>>(), line.clone());
            prop_assert!(Arrangement::solved(size).after(&vec![shift; line.len()]).is_solved());
        }
    }

    #[test]
    fn parity_counts_the_shifts_of_even_lines((size, moves) in game(20)) {
        let mut board = Arrangement::solved(size).after(&moves);
        let even_lines = moves.iter().filter(|shift| shift.axis().length(size) % 2 == 0).count();
        prop_assert_eq!(board.is_odd(), even_lines % 2 == 1);
        prop_assert!(board.is_solvable());
        board.swap(0, 1);
        prop_assert_eq!(board.is_solvable(), size.rows() % 2 == 0 || size.columns() % 2 == 0);
    }

    #[test]
    fn parity_is_relative_to_the_target((size, moves) in game(20)) {
        let mut odd = Arrangement::solved(size);
        odd.swap(0, 1);
        let target = Board::lettered(size).arranged(&odd);
        let starter = target.arranged(&Arrangement::solved(size).after(&moves));
        prop_assert_eq!(starter.solvable_towards(&target).unwrap(), Arrangement::solved(size).after(&moves));
    }

    #[test]
    fn what_is_written_reads_back((size, moves) in game(20)) {
        prop_assert_eq!(&Notation::ENGLISH.parse_list(&Notation::ENGLISH.list(&moves), size).unwrap(), &moves);
        let board = Board::numbered(size).arranged(&Arrangement::solved(size).after(&moves));
        prop_assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
    }

    #[test]
    fn any_text_is_a_sound_board_or_is_refused(text in jumble(&["1", "2", "3", "4", ",", "/", " ", "\n", "[", "]", "2x2:", ";", "|", "é"])) {
        match text.parse::<Board>() {
            Ok(board) => prop_assert!(board.relative_to(&board).unwrap().is_solved()),
            Err(error) => prop_assert!(!error.hint().is_empty()),
        }
    }

    #[test]
    fn any_text_is_legal_moves_or_is_refused(text in jumble(&["R1", "c2", "row ", "9", " ", ",", "left", "up ", "←", "-", "İ", "then"])) {
        match Notation::ENGLISH.parse_list(&text, Size::CLASSIC) {
            Ok(moves) => prop_assert!(Trace::record(&Arrangement::solved(Size::CLASSIC), &moves).is_ok()),
            Err(error) => prop_assert!(!error.hint().is_empty()),
        }
    }
}
