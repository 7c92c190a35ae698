//! The solver against exhaustive counts, known distances and an independent search.

use proptest::prelude::*;

use super::bound::Bound;
use super::packed::Packed;
use super::rings::Rings;
use super::*;
use crate::puzzle::tests::{arrangement, every_size, game, seeded, size};
use crate::puzzle::{Arrangement, Size};

const TABLES: [(usize, usize, &[usize]); 4] = [
    (2, 2, &[1, 4, 10, 8, 1]),
    (2, 3, &[1, 7, 31, 115, 274, 253, 36, 3]),
    (2, 4, &[1, 8, 44, 208, 854, 2936, 8468, 15144, 10789, 1864, 4]),
    (3, 3, &[1, 12, 96, 736, 5208, 28674, 89497, 54741, 2475]),
];

fn solver_for(size: Size) -> Solver<'static> {
    Solver::silent(Matching::none(size))
}

/// A well-mixed solvable board.
pub fn mixed(size: Size, seed: usize) -> Arrangement {
    let moves: Vec<Move> = Move::all(size).collect();
    let states = std::iter::successors(Some(seed as u64), |state| {
        Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
    });
    let walk: Vec<Move> =
        states.take(2000 + seed % 2).map(|state| moves[(state >> 33) as usize % moves.len()]).collect();
    Arrangement::solved(size).after(&walk)
}

#[test]
fn the_distance_tables_of_small_grids_are_reproduced_in_full() {
    for (rows, columns, table) in TABLES {
        for size in [size(rows, columns), size(columns, rows)] {
            let mut solver = solver_for(size);
            let counts: Vec<usize> =
                (0..).map(|distance| solver.count_at(distance)).take_while(|&count| count > 0).collect();
            assert_eq!(counts, table, "{size}");
        }
    }
}

#[test]
fn the_distance_tables_of_larger_grids_begin_as_published() {
    for (size, table) in
        [(size(3, 4), [1, 14, 135, 1252, 11135, 93138]), (size(4, 4), [1, 16, 184, 2032, 21932, 230_480])]
    {
        let mut solver = solver_for(size);
        assert_eq!([0, 1, 2, 3, 4, 5].map(|distance| solver.count_at(distance)), table);
    }
}

#[test]
fn every_board_of_the_small_grids_gets_a_shortest_key() {
    for (rows, columns, table) in TABLES {
        for size in std::collections::BTreeSet::from([size(rows, columns), size(columns, rows)]) {
            let (mut unpacked, mut solver) = (Rings::new(&Matching::none(size)), solver_for(size));
            for (distance, &count) in table.iter().enumerate() {
                let boards = unpacked.ring(distance);
                assert_eq!(boards.len(), count);
                for look in boards {
                    let board = solver.matching().arrangement(look);
                    let solution = solver.solve(&board);
                    assert!(solution.is_shortest() && solution.moves().len() == distance, "{board:?}");
                    assert!(board.after(solution.moves()).is_solved(), "{board:?}");
                }
            }
        }
    }
}

#[test]
fn boards_of_known_distance_are_solved_in_just_that_many_moves() {
    let mut solvers = std::collections::BTreeMap::new();
    for line in include_str!("../../tests/data/distances.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let board = arrangement(fields[3]);
        let solution = solvers.entry(board.size()).or_insert_with(|| solver_for(board.size())).solve(&board);
        assert_eq!(
            (solution.moves().len().to_string(), solution.is_shortest()),
            (fields[2].to_owned(), true),
            "{line}"
        );
        assert!(board.after(solution.moves()).is_solved(), "{line}");
    }
    assert_eq!(solvers.len(), 7);
}

#[test]
fn the_bound_never_exceeds_the_true_distance() {
    // Every board of the grids of up to 10 cells, and the nearer ones of the others.
    let whole = [(2, 2), (2, 3), (2, 4), (3, 3), (2, 5)].map(|sides| (sides, usize::MAX));
    let nearer = [((3, 4), 6), ((2, 6), 7), ((4, 4), 5), ((3, 5), 5), ((2, 7), 6), ((2, 8), 6)];
    for ((rows, columns), farthest) in whole.into_iter().chain(nearer) {
        for size in [size(rows, columns), size(columns, rows)] {
            let (mut ball, bound) =
                (ball::Ball::new(Packed::new(&Matching::none(size)).unwrap()), Bound::new(&Matching::none(size)));
            for distance in 0..=farthest {
                let ring = ball.ring(distance, &|_, _| {});
                let Some(highest) = ring.iter().map(|&word| bound.at_least(word)).max() else { break };
                // Near the target it is exact for some board, so it is not merely small.
                assert!(highest <= distance && (highest == distance || distance > 2), "{size} at {distance}");
            }
        }
    }
}

fn four_by_four() -> Vec<(usize, Arrangement)> {
    let read = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        (fields[2].parse().unwrap(), arrangement(fields[3]))
    };
    include_str!("../../tests/data/distances-4x4.tsv").lines().skip(1).map(read).collect()
}

/// The benchmark has the one board of 18 moves.
#[test]
fn four_by_four_boards_of_known_distance_get_a_shortest_key() {
    let (mut solver, bound) = (solver_for(size(4, 4)), Bound::new(&Matching::none(size(4, 4))));
    let (boards, packed) = (four_by_four(), Packed::new(solver.matching()).unwrap());
    assert!(
        boards.len() == 18 && boards.iter().all(|(distance, board)| bound.at_least(packed.pack(board)) <= *distance)
    );
    for (distance, board) in boards.into_iter().filter(|&(distance, _)| distance < 18) {
        let solution = solver.solve(&board);
        assert_eq!((solution.moves().len(), solution.is_shortest()), (distance, true), "{board:?}");
        assert!(board.after(solution.moves()).is_solved(), "{board:?}");
    }
}

#[cfg(feature = "threads")]
#[test]
fn a_search_that_runs_out_of_steps_ends_alike_on_any_number_of_threads() {
    let size = size(2, 8);
    let on_threads = |threads| {
        let solve_all = || {
            let mut solver = solver_for(size);
            [0, 1, 2].map(|seed| solver.solve(&mixed(size, seed)))
        };
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(solve_all)
    };
    let alone = on_threads(1);
    assert!(alone.iter().all(|solution| !solution.is_shortest()));
    assert_eq!(alone, on_threads(3));
}

#[test]
fn a_long_search_reports_its_progress() {
    let reports = std::cell::RefCell::new(Vec::new());
    let record = |done, total| reports.borrow_mut().push((done, total));
    Solver::new(Matching::none(size(4, 4)), &record).solve(&mixed(size(4, 4), 0));
    assert!(reports.borrow().len() > 2 && reports.borrow().iter().all(|(done, total)| done <= total));
}

#[test]
fn the_two_searches_find_the_same_solution() {
    for size in [size(4, 4), size(3, 5), size(2, 7), size(8, 2)] {
        let mut solver = solver_for(size);
        for board in solver.boards_at(5).into_iter().step_by(997) {
            assert_eq!(deepen::shortest(solver.routes(), &board, 0..=8), solver.shortest_between(&board, 0, 8));
        }
    }
}

#[test]
fn the_lower_bound_misses_no_solution_on_large_grids() {
    for size in [size(5, 5), size(2, 10), size(6, 3)] {
        let mut solver = solver_for(size);
        for board in solver.boards_at(4).into_iter().step_by(41) {
            assert_eq!(solver.shortest_between(&board, 0, 8).map(|moves| moves.len()), Some(4));
        }
    }
}

#[test]
fn a_solution_does_not_depend_on_the_tables_already_built() {
    let mut warm = solver_for(size(3, 4));
    warm.count_at(6);
    for seed in 0..5 {
        let board = mixed(size(3, 4), seed);
        assert_eq!(solver_for(size(3, 4)).solve(&board), warm.solve(&board));
    }
}

#[test]
fn construction_solves_boards_of_every_size() {
    for size in every_size() {
        let builder = construct::Builder::new(size);
        for board in [mixed(size, 0), mixed(size, 1)] {
            assert!(board.after(&builder.solve(&board)).is_solved(), "{board:?}");
        }
    }
}

#[test]
fn constructed_keys_are_short_on_average_and_never_called_shortest() {
    for (size, most) in [(size(4, 5), 36), (size(5, 5), 48)] {
        let mut solver = solver_for(size);
        let mut total = 0;
        for board in (0..10).map(|seed| mixed(size, seed)) {
            let solution = solver.solve(&board);
            assert!(board.after(solution.moves()).is_solved() && !solution.is_shortest());
            total += solution.moves().len();
        }
        assert!(total <= most * 10, "{size}: {total} moves for 10 boards");
    }
}

#[test]
fn an_l_cycle_turns_its_three_cards_on_any_grid() {
    for size in every_size() {
        let cycle = LCycle { size, corner: (1, 0), upright: 0, sideways: size.columns() / 2 };
        let cells = [size.cell(0, 0), size.cell(1, 0), size.cell(1, cycle.sideways)];
        let board = Arrangement::solved(size).after(&cycle.column_first());
        assert_eq!(board.displaced().collect::<Vec<_>>(), cells);
        assert_eq!(cells.map(|cell| board.cards()[cell].home()), [cells[2], cells[0], cells[1]]);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_board_a_few_moves_away_is_solved_in_no_more((size, moves) in game(7)) {
        let board = Arrangement::solved(size).after(&moves);
        let solution = solver_for(size).solve(&board);
        prop_assert!(solution.is_shortest() && solution.moves().len() <= moves.len());
        prop_assert!(board.after(solution.moves()).is_solved());
    }

    #[test]
    fn cancelling_keeps_the_effect((size, moves) in game(30)) {
        let kept = shorten::cancel(size, moves.iter().copied());
        prop_assert!(kept.len() <= moves.len());
        prop_assert_eq!(Arrangement::solved(size).after(&kept), Arrangement::solved(size).after(&moves));
    }
}
