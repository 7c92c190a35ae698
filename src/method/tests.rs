//! The method solves every board, a card at a time, and its examples are true to it.

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::puzzle::{Board, Size};

fn grid(rows: usize, columns: usize) -> Matching {
    Matching::none(Size::new(rows, columns).unwrap())
}

fn of(target: &str) -> Matching {
    Matching::of(&target.parse().unwrap())
}

fn every_board(matching: &Matching) -> impl Iterator<Item = Arrangement> {
    let size = matching.size();
    let boards = (0..size.cells()).permutations(size.cells()).map(move |homes| Arrangement::from_homes(size, homes));
    boards.flatten().filter(|board| board.is_solvable() || matching.has_repeats())
}

fn any_board(matching: &Matching, random: &mut ChaCha8Rng) -> Arrangement {
    let mut homes = (0..matching.size().cells()).collect_vec();
    homes.shuffle(random);
    let mut board = matching.settled(Arrangement::from_homes(matching.size(), homes).unwrap());
    if !board.is_solvable() {
        board.swap(0, 1);
    }
    board
}

/// Replays the route, and returns the length of each step.
fn replay(aim: &Aim, start: &Arrangement) -> Vec<usize> {
    let (matching, mut board, mut lengths) = (aim.matching(), start.clone(), Vec::new());
    for step in aim.steps(start) {
        let (home, moves) = (step.card.home(), step.moves().collect_vec());
        assert_eq!(matching.displaced(&board).next(), Some(home), "not the next card: {start:?}");
        assert_eq!(matching.look(&step.before), matching.look(&board));
        board = board.after(&moves);
        assert!(matching.displaced(&board).all(|cell| cell > home), "{start:?} at {home}");
        lengths.push(moves.len());
    }
    assert!(aim.is_reached(&board), "{start:?}");
    lengths
}

#[test]
fn three_by_three_takes_under_thirteen_moves_on_average_and_six_at_most_in_a_step() {
    let aim = Aim::whole(grid(3, 3));
    let routes =
        every_board(aim.matching()).filter_map(|board| Some((9 - board.displaced().next()?, replay(&aim, &board))));
    let routes = routes.collect_vec();
    assert_eq!(routes.iter().flat_map(|(_, steps)| steps).max(), Some(&6));
    // Boards, mean moves, most moves, and the share within a log.
    let figures = |is_counted: &dyn Fn(usize) -> bool| {
        let totals = routes.iter().filter(|route| is_counted(route.0)).map(|route| route.1.iter().sum()).collect_vec();
        let per_board = |count: usize| count as f64 / totals.len() as f64;
        let (mean, within) =
            (per_board(totals.iter().sum()), per_board(totals.iter().filter(|&&moves| moves <= 15).count()));
        format!("{} {mean:.1} {} {:.0}%", totals.len(), totals.iter().max().unwrap(), within * 100.0)
    };
    assert!(figures(&|_| true).starts_with("181439 12.8 22 "));
    assert_eq!(
        [3, 4, 5, 6, 7, 8, 9].map(|level| figures(&|mixed| mixed == level)),
        [
            "2 1.0 1 100%",
            "9 4.0 5 100%",
            "48 7.2 11 100%",
            "300 8.8 15 100%",
            "2160 10.0 17 98%",
            "17640 11.7 20 90%",
            "161280 12.9 22 79%"
        ]
    );
}

#[test]
fn every_board_of_the_other_small_grids_is_solved() {
    let grids = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)].map(|(rows, columns)| grid(rows, columns));
    for matching in grids.into_iter().chain(["A,A,B / C,B,D", "A,B / B,A / C,A"].map(of)) {
        let (whole, top_row) = (Aim::whole(matching.clone()), Aim::top_row(matching.clone()));
        for board in every_board(&matching) {
            assert!(replay(&whole, &board).starts_with(&replay(&top_row, &board)));
        }
    }
}

#[test]
fn seeded_boards_of_every_grid_are_solved_with_and_without_matching_cards() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (rows, columns) in Size::SIDES.cartesian_product(Size::SIDES) {
        let size = Size::new(rows, columns).unwrap();
        for round in 0..40 {
            // Every label its own, then one pair that matches, then ever fewer labels.
            let mut labels = (0..size.cells()).collect_vec();
            for _ in 0..(round / 10_usize).pow(3) {
                labels[random.random_range(0..size.cells())] = *labels.choose(&mut random).unwrap();
            }
            let aim = Aim::whole(Matching::of(&Board::labelled(size, |cell| labels[cell].to_string())));
            replay(&aim, &any_board(aim.matching(), &mut random));
        }
    }
}

#[test]
fn the_last_two_cards_of_an_odd_grid_are_swapped_wherever_the_matching_pair_is() {
    for (one, other) in (0..9).tuple_combinations().filter(|&pair| pair != (7, 8)) {
        let label = |cell: usize| if cell == other { one } else { cell }.to_string();
        let mut board = Arrangement::solved(Size::CLASSIC);
        board.swap(7, 8);
        let steps = replay(&Aim::whole(Matching::of(&Board::labelled(Size::CLASSIC, label))), &board);
        assert!(matches!(steps[..], [..=7]), "{one} and {other}: {steps:?}");
    }
}

#[test]
fn a_player_who_is_given_one_move_at_a_time_finishes_from_anywhere() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for matching in [grid(3, 3), grid(4, 3), grid(3, 4), of("A,A,A / B,B,B / C,C,C")] {
        let (aim, all) = (Aim::whole(matching.clone()), Move::all(matching.size()).collect_vec());
        for strays in 0..20 {
            let start = any_board(&matching, &mut random);
            let mut made = (0..strays % 4).map(|_| *all.choose(&mut random).unwrap()).collect_vec();
            let route = moves_of(&aim.steps_after(&start, &made));
            for _ in &route {
                made.extend(moves_of(&aim.steps_after(&start, &made)).first());
            }
            assert!(aim.is_reached(&start.after(&made)));
        }
    }
}

#[test]
fn a_step_goes_on_after_a_slide_the_long_way_round_or_one_that_is_taken_back() {
    let start = "123/498/576".parse::<Board>().unwrap().relative_to(&Board::numbered(Size::CLASSIC)).unwrap();
    for (made, left) in [("C2 down,R3 left,R3 left", 1), ("C2 down,R3 left,R3 right", 2), ("C2 down,C1 up,C1 down", 2)]
    {
        let made = made.split(',').map(|shift| shift.parse().unwrap()).collect_vec();
        let step = Aim::whole(grid(3, 3)).steps_after(&start, &made).remove(0);
        assert_eq!((step.card.home() + 1, step.moves().count()), (5, left));
    }
}

#[test]
fn each_rule_that_a_grid_needs_has_an_example() {
    let rules = |matching: &Matching| examples(matching).iter().map(|example| example.rule).join(" ");
    assert_eq!(rules(&grid(3, 3)), "top top-out middle middle-aside middle-out bottom");
    assert_eq!(rules(&grid(2, 2)), "top bottom");
    assert_eq!(rules(&grid(2, 3)), "top top-out bottom last-two");
    assert_eq!(rules(&grid(5, 5)), "top top-out middle middle-aside middle-out bottom bottom-others");
    assert_eq!(rules(&of("A,A,A / B,B,B / C,C,C")), "top top-out middle middle-aside middle-out");

    let mut random = ChaCha8Rng::seed_from_u64(3);
    for matching in [grid(3, 3), grid(3, 4), grid(4, 2), grid(6, 5), of("B,O,O,K / M,O,O,N / T,R,E,E")] {
        let (aim, examples) = (Aim::whole(matching.clone()), examples(&matching));
        for Example { step, .. } in &examples {
            let after = step.before.after(&step.moves().collect_vec());
            assert!(matching.displaced(&after).all(|cell| cell > step.card.home()));
        }
        let shown = examples.iter().flat_map(|example| &example.step.legs).map(|leg| leg.reason).collect_vec();
        for step in (0..50).flat_map(|_| aim.steps(&any_board(&matching, &mut random))) {
            assert!(step.legs.iter().all(|leg| shown.contains(&leg.reason)), "{step:?}");
        }
    }
}
