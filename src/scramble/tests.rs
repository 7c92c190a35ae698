//! Scrambles are exact, different and evenly spread. `tests/compat` pins the boards themselves.

use super::listing::{LISTED_CELLS, LISTED_ROUTES};
use super::*;
use crate::limits;
use crate::puzzle::tests::{every_size, size};
use crate::puzzle::{Matching, Size};

fn solver_for(size: Size) -> Solver<'static> {
    Solver::silent(Matching::none(size))
}

fn opened(size: Size, seed: u64, withheld: &[Arrangement], levels: &[Level]) -> Dealer<'static> {
    let mut dealer = Dealer::new(solver_for(size), seed, withheld.iter().cloned().collect());
    levels.iter().for_each(|&level| _ = dealer.open(level).unwrap());
    dealer
}

/// A sheet of one puzzle, for a new reader.
fn one(dealer: &mut Dealer, level: Level, reuse: Reuse) -> Option<(Arrangement, Solution)> {
    let dealt = dealer.deal(&[level], &mut BoardSet::default(), reuse).ok()?.pop()?;
    Some(dealer.solve(dealt))
}

fn deal(size: Size, level: Level, seed: u64, count: usize) -> Vec<(Arrangement, Solution)> {
    let mut dealer = opened(size, seed, &[], &[level]);
    (0..count).map(|_| one(&mut dealer, level, Reuse::Never).unwrap()).collect()
}

/// The boards on each pupil's sheet, round by round, up to the first round that cannot be dealt.
fn series(size: Size, levels: &[Level], pupils: usize, rounds: usize, reuse: Reuse) -> Vec<Vec<Vec<Arrangement>>> {
    let mut dealer = opened(size, 3, &[], levels);
    let mut had = vec![BoardSet::default(); pupils];
    let round = |_| {
        let sheet = |had| Some(dealer.deal(levels, had, reuse).ok()?.into_iter().map(|dealt| dealt.board).collect());
        let sheets = had.iter_mut().map(sheet).collect();
        dealer.next_round();
        sheets
    };
    (0..rounds).map_while(round).collect()
}

fn all_differ<T: Ord>(items: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

#[test]
fn a_class_can_use_up_a_level_and_nobody_meets_a_board_twice() {
    for pupils in [1, 5, 12] {
        let rounds = series(Size::CLASSIC, &[Level::Moves(1)], pupils, 20, Reuse::Never);
        assert_eq!(rounds.len(), 12);
        assert!(rounds.iter().all(|sheets| all_differ(sheets.iter())));
        assert!((0..pupils).all(|pupil| all_differ(rounds.iter().map(|sheets| &sheets[pupil]))));
    }
    assert_eq!(series(Size::CLASSIC, &[Level::Moves(1)], 5, 20, Reuse::Freely).len(), 20);
}

#[test]
fn ladders_differ_and_a_further_pupil_changes_nobody_elses() {
    use Level::{Moves, Random};
    for (size, levels) in [
        (Size::CLASSIC, &[Moves(1), Moves(2), Moves(2), Moves(3)][..]),
        (Size::CLASSIC, &[Moves(1), Moves(1)]),
        (size(2, 3), &[Moves(1), Random]),
        (size(5, 5), &[Moves(1), Moves(5), Random]),
    ] {
        let rounds = series(size, levels, 20, 3, Reuse::ByOthers);
        assert_eq!(rounds.len(), 3, "{levels:?}");
        for (sheets, with_more) in rounds.iter().zip(series(size, levels, 23, 3, Reuse::ByOthers)) {
            assert!(all_differ(sheets.iter().map(|sheet| sheet.iter().collect::<BTreeSet<_>>())));
            assert_eq!(sheets[..], with_more[..20]);
        }
        assert!((0..20).all(|pupil| all_differ(rounds.iter().flat_map(|sheets| &sheets[pupil]))));
    }
}

#[test]
fn ladders_share_only_the_level_that_has_too_few() {
    let levels = [1, 2, 2, 3].map(Level::Moves);
    for sheets in series(Size::CLASSIC, &levels, 30, 6, Reuse::ByOthers) {
        assert!(all_differ(sheets.iter().flat_map(|sheet| &sheet[1..])));
        assert_eq!(sheets.iter().map(|sheet| &sheet[0]).collect::<BTreeSet<_>>().len(), 12);
    }
    assert_eq!(series(Size::CLASSIC, &[Level::Moves(1); 2], 66, 1, Reuse::ByOthers).len(), 1);
    assert!(series(Size::CLASSIC, &[Level::Moves(1); 2], 67, 1, Reuse::ByOthers).is_empty());
}

#[test]
fn scrambles_need_exactly_their_moves() {
    for (rows, columns, moves) in [
        (3, 3, 8),
        (2, 4, 9),
        (3, 4, 6),
        (3, 4, 11),
        (6, 2, 12),
        (4, 4, 10),
        (4, 4, 14),
        (5, 5, 3),
        (3, 7, 8),
        (10, 10, 8),
    ] {
        let mut judge = solver_for(size(rows, columns));
        for (board, solution) in deal(size(rows, columns), Level::Moves(moves), 1, 3) {
            assert!(solution.is_shortest() && board.after(solution.moves()).is_solved());
            assert_eq!([solution.moves().len(), judge.solve(&board).moves().len()], [moves; 2], "{board:?}");
        }
    }
}

#[test]
fn just_past_the_screen_a_scramble_is_still_exact() {
    for size in [size(5, 5), size(4, 6), size(3, 5), size(2, 8)] {
        let exact = exact_moves(&Matching::none(size)).unwrap();
        let [within, beyond] = [exact, exact + 1].map(|moves| deal(size, Level::Moves(moves), 1, 3));
        assert!(within.iter().all(|(_, key)| key.is_shortest() && key.moves().len() == exact), "{size}");
        assert!(size.cells() <= 16 || beyond.iter().all(|(_, key)| !key.is_shortest()), "{size}");
    }
}

#[test]
fn a_long_scramble_gets_a_better_key_than_its_shifts_undone() {
    for (size, most, is_shortest) in [(size(4, 4), 18, true), (size(5, 5), 48, false), (size(2, 8), 42, false)] {
        for (board, solution) in deal(size, Level::Moves(100), 1, 3) {
            assert!(board.after(solution.moves()).is_solved() && solution.moves().len() <= most, "{size}");
            assert_eq!(solution.is_shortest(), is_shortest, "{size}");
        }
    }
}

#[test]
fn every_board_is_dealt_once_before_any_repeats() {
    let mut dealer = opened(Size::CLASSIC, 5, &[], &[Level::Moves(2)]);
    for reuse in [Reuse::Never, Reuse::Freely] {
        assert!(all_differ((0..96).map(|_| one(&mut dealer, Level::Moves(2), reuse).unwrap().0)));
        assert!(one(&mut dealer, Level::Moves(2), Reuse::Never).is_none());
    }
}

#[test]
fn withholding_a_board_only_skips_it() {
    for size in [Size::CLASSIC, size(6, 6)] {
        let boards: Vec<_> = deal(size, Level::Moves(5), 9, 4).into_iter().map(|dealt| dealt.0).collect();
        let mut dealer = opened(size, 9, &boards[1..2], &[Level::Moves(5)]);
        for kept in [0, 2, 3] {
            assert_eq!(one(&mut dealer, Level::Moves(5), Reuse::Never).unwrap().0, boards[kept]);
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
        let error = Dealer::new(solver_for(size), 0, BoardSet::default()).open(Level::Moves(moves)).unwrap_err();
        assert!(error.message().contains(cause) && error.hint().ends_with(largest), "{error}");
    }
}

#[test]
fn the_nearest_sampled_distance_has_boards_for_the_largest_run() {
    let mut tight = 0;
    for size in every_size().filter(|size| size.cells() > LISTED_CELLS && size.rows() <= size.columns()) {
        let mut solver = solver_for(size);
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

fn matching(target: &str) -> Matching {
    Matching::of(&target.parse().unwrap())
}

#[test]
fn matching_cards_are_dealt_at_their_true_distance_and_all_look_different() {
    for (target, moves) in [
        ("AAA/BBB/CCC", 6),
        ("BOOK/MOON/TREE", 3),
        ("BOOK/MOON/TREE", 9),
        ("AAAA/BBBB/CCCC/DDDD", 8),
        ("AACD/EFGH/IJKL/MNOP", 13),
        ("AAAAA/BBBBB/CCCCC/DDDDD/EEEEE", 2),
        ("AAAAA/BBBBB/CCCCC/DDDDD/EEEEE", 9),
        ("AAAAAAAAAA/BBBBBBBBBB", 9),
    ] {
        let (matching, level) = (matching(target), Level::Moves(moves));
        let mut dealer = Dealer::new(Solver::silent(matching.clone()), 1, BoardSet::default());
        dealer.open(level).unwrap();
        let dealt: Vec<_> = (0..12).map(|_| one(&mut dealer, level, Reuse::Never).unwrap()).collect();
        assert!(all_differ(dealt.iter().map(|(board, _)| matching.look(board))), "{target}");
        let mut judge = Solver::silent(matching.clone());
        for (board, key) in &dealt[..3] {
            assert!(key.is_shortest() && key.moves().len() == moves, "{target}: {board:?}");
            assert!(matching.is_solved(&board.after(key.moves())), "{target}: {board:?}");
            assert!(judge.proved_shortest(board).is_none_or(|found| found.len() == moves), "{target}: {board:?}");
        }
    }
}

#[test]
fn the_supply_of_matching_cards_is_counted_by_look() {
    let open = |target, level| Dealer::new(Solver::silent(matching(target)), 0, BoardSet::default()).open(level);
    assert_eq!(open("AAA/BBB/CCC", Level::Moves(2)).unwrap(), Some((48, 0)));
    assert_eq!(open("AAA/BBB/CCC", Level::Random).unwrap(), Some((1679, 0)));
    assert_eq!(open("AAAAA/BBBBB/CCCCC/DDDDD/EEEEE", Level::Moves(1)).unwrap(), Some((10, 0)));
    assert!(open("AAA/BBB", Level::Moves(4)).unwrap_err().message().contains("the hardest need 3"));
}
