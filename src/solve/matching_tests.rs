//! The solver on targets with matching cards, against exhaustive counts and a plain search.

use super::ball::Ball;
use super::bound::Bound;
use super::packed::Packed;
use super::rings::Rings;
use super::tests::mixed;
use super::*;

const TABLES: [(&str, &[usize]); 6] = [
    ("AA/BB", &[1, 2, 3]),
    ("AAA/BBB", &[1, 3, 9, 7]),
    ("AAA/BBB/CCC", &[1, 6, 48, 236, 843, 525, 21]),
    ("AAAA/BBBB/CCCC", &[1, 8, 72, 572, 3280, 12486, 15840, 2364, 27]),
    ("1,2,3/2,4,6/3,6,9", &[1, 12, 96, 712, 4776, 19509, 19295, 959]),
    ("CAT/HAT/PEN", &[1, 12, 96, 736, 5032, 24337, 49267, 11137, 102]),
];

fn matching(target: &str) -> Matching {
    Matching::of(&target.parse().unwrap())
}

#[test]
fn the_distance_tables_are_reproduced_and_hold_every_look() {
    for (target, table) in TABLES {
        let mut solver = Solver::silent(matching(target));
        let counts: Vec<usize> =
            (0..).map(|distance| solver.count_at(distance)).take_while(|&count| count > 0).collect();
        assert_eq!(counts, table, "{target}");
        assert_eq!(solver.matching().look_count(), table.iter().sum::<usize>() as u64, "{target}");
    }
}

/// The rings are a breadth-first search that shares nothing with the solver's own.
#[test]
fn boards_get_a_key_of_their_true_distance() {
    let whole = TABLES.map(|(target, _)| (target, usize::MAX, 7));
    let large = [
        ("AAAAAAAAA/BBBBBBBBB", usize::MAX, 101),
        ("APPLE/LEMON/MELON/PEACH", 4, 101),
        ("AAAAA/AAAAA/AABAA/AAAAC", usize::MAX, 1),
    ];
    for (target, farthest, stride) in whole.into_iter().chain(large) {
        let matching = matching(target);
        let (mut rings, mut solver) = (Rings::new(&matching), Solver::silent(matching.clone()));
        for distance in 0..=farthest {
            if rings.ring(distance).is_empty() {
                break;
            }
            for look in rings.ring(distance).iter().step_by(stride) {
                let board = matching.arrangement(look);
                assert!(board.is_solvable() && matching.look(&board) == *look, "{target}: {board:?}");
                let key = solver.solve(&board);
                assert!(key.is_shortest() && key.moves().len() == distance, "{target}: {board:?}");
                assert!(matching.is_solved(&board.after(key.moves())), "{target}: {board:?}");
            }
        }
    }
}

#[test]
fn the_bound_never_exceeds_the_true_distance() {
    let further = ["ABABA/CCBAD", "AB/BA/CD/DA/AA", "ABCA/BCAB/CABC", "AAAA/ABBA/ABBA/AAAA", "AAAAAAAB/BBBBBBBA"];
    for target in TABLES.map(|(target, _)| target).into_iter().chain(further) {
        let matching = matching(target);
        let (mut ball, bound) = (Ball::new(Packed::new(&matching).unwrap()), Bound::new(&matching));
        for distance in 0.. {
            let Some(highest) = ball.ring(distance, &|_, _| {}).iter().map(|&word| bound.at_least(word)).max() else {
                break;
            };
            assert!(highest <= distance, "{target} at {distance}");
            assert!(target != "AAA/BBB/CCC" || distance > 3 || highest == distance, "it is exact at {distance}");
        }
    }
}

#[test]
fn a_far_board_gets_a_key_in_which_every_move_counts() {
    for target in ["AAAAAA/BBBBBB/CCCCCC/DDDDDD/EEEEEE", "APPLE/LEMON/MELON/PEACH/GRAPE"] {
        let matching = matching(target);
        let mut solver = Solver::silent(matching.clone());
        for seed in 0..3 {
            let mut board = matching.settled(mixed(matching.size(), seed));
            for &shift in solver.solve(&board).moves() {
                assert!(!matching.is_idle(&board, shift), "{target}");
                board.shift(shift);
            }
            assert!(matching.is_solved(&board), "{target}");
        }
    }
}

#[test]
fn one_pair_makes_an_odd_board_solvable() {
    let [board, target] = ["2,1,3/4,5,6/7,8,8", "1,2,3/4,5,6/7,8,8"].map(|text| text.parse::<Board>().unwrap());
    let key = board.solve(&target).unwrap();
    let end = key.moves().iter().fold(board, |board, &shift| board.shifted(shift).unwrap());
    assert!(key.is_shortest() && end == target);
}
