//! Scrambles are exact, different and evenly spread. `tests/compat` pins the boards themselves.

use super::*;
use crate::limits;
use crate::puzzle::tests::{every_size, size};

fn deal(size: Size, level: Level, seed: u64, count: usize) -> Vec<(Arrangement, Solution)> {
    let mut solver = Solver::new(size);
    let mut dealer = Dealer::new(&mut solver, seed, []);
    (0..count).map(|_| dealer.deal(level, false).unwrap()).collect()
}

#[test]
fn scrambles_need_exactly_their_moves() {
    for (rows, columns, moves) in
        [(3, 3, 8), (2, 4, 9), (3, 4, 6), (3, 4, 11), (6, 2, 12), (4, 4, 10), (5, 5, 3), (3, 7, 8), (10, 10, 8)]
    {
        let mut judge = Solver::new(size(rows, columns));
        for (board, solution) in deal(size(rows, columns), Level::Moves(moves), 1, 3) {
            assert!(solution.is_shortest() && board.after(solution.moves()).is_solved());
            assert_eq!([solution.moves().len(), judge.solve(&board).moves().len()], [moves; 2], "{board:?}");
        }
    }
}

#[test]
fn beyond_reach_a_scramble_has_its_moves_and_is_not_called_shortest() {
    for (board, solution) in deal(size(5, 5), Level::Moves(9), 1, 20) {
        assert!(!solution.is_shortest() && board.after(solution.moves()).is_solved());
        assert_eq!(solution.moves().len(), 9);
        assert_eq!(Solver::new(size(5, 5)).shortest_within(&board, 8), None);
    }
}

#[test]
fn every_board_is_dealt_once_before_any_repeats() {
    let mut solver = Solver::new(Size::CLASSIC);
    let mut dealer = Dealer::new(&mut solver, 5, []);
    for repeats in [false, true] {
        let round: FxHashSet<_> = (0..96).map(|_| dealer.deal(Level::Moves(2), repeats).unwrap().0).collect();
        assert_eq!(round.len(), 96);
        assert!(dealer.deal(Level::Moves(2), false).is_err());
    }
}

#[test]
fn withholding_a_board_only_skips_it() {
    for size in [Size::CLASSIC, size(6, 6)] {
        let boards: Vec<_> = deal(size, Level::Moves(5), 9, 4).into_iter().map(|dealt| dealt.0).collect();
        let mut solver = Solver::new(size);
        let mut dealer = Dealer::new(&mut solver, 9, [boards[1].clone()]);
        for kept in [0, 2, 3] {
            assert_eq!(dealer.deal(Level::Moves(5), false).unwrap().0, boards[kept]);
        }
    }
}

#[test]
fn a_distance_that_cannot_be_dealt_names_the_largest_that_can() {
    for (size, moves, cause, largest) in [
        (Size::CLASSIC, 9, "the hardest need 8", "is 8"),
        (size(2, 2), 200, "the hardest need 4", "is 4"),
        (size(5, 2), 14, "the hardest need 13", "is 13"),
        (size(3, 4), 13, "too rare", "is 12"),
        (size(4, 3), 15, "the hardest need 14", "is 12"),
    ] {
        let error = Dealer::new(&mut Solver::new(size), 0, []).supply(Level::Moves(moves)).unwrap_err();
        assert!(error.message().contains(cause) && error.hint().ends_with(largest), "{error}");
    }
}

#[test]
fn the_nearest_sampled_distance_has_boards_for_the_largest_run() {
    let mut tight = 0;
    for size in every_size().filter(|size| size.cells() > LISTED_CELLS && size.rows() <= size.columns()) {
        let mut solver = Solver::new(size);
        let distance = (1..).find(|&distance| solver.routes().count(distance) > LISTED_ROUTES).unwrap();
        if size.cells() <= 16 || solver.routes().count(distance) < 2 * LISTED_ROUTES {
            assert!(solver.count_at(distance) > 2 * limits::PUZZLES, "{size}");
            tight += 1;
        }
    }
    assert!(tight > 0);
}

#[test]
fn random_boards_follow_the_distance_table() {
    let dealt = deal(Size::CLASSIC, Level::Random, 3, 4000);
    for (distance, boards) in [(4, 5208.0), (5, 28674.0), (6, 89497.0), (7, 54741.0), (8, 2475.0)] {
        let expected: f64 = 4000.0 * boards / 181_440.0;
        let seen = dealt.iter().filter(|(_, solution)| solution.moves().len() == distance).count() as f64;
        assert!((seen - expected).abs() < 4.0 * expected.sqrt(), "{seen} at {distance}, expected {expected}");
    }
}
