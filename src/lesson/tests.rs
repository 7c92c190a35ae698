//! Every claim that the lesson and its key make.

use super::*;
use crate::puzzle::tests::{every_size, size};
use crate::puzzle::{Board, Notation};

#[test]
fn three_by_four_has_the_moves_and_boards_of_bishops_square() {
    let (lesson, answers) = prepare(size(3, 4));
    let target = Board::digits_then_letters(size(3, 4)).unwrap();
    assert_eq!(
        [lesson.cycle, lesson.stretched.unwrap(), answers.opposite].map(|moves| Notation::ENGLISH.list(&moves)),
        [
            "C2 down, R3 left, C2 up, R3 right",
            "C2 down, R3 left, R3 left, C2 up, R3 right, R3 right",
            "R3 left, C2 down, R3 right, C2 up"
        ]
    );
    assert_eq!(
        lesson.swap.iter().map(|board| target.arranged(board).to_string()).collect::<Vec<_>>(),
        ["7,2,3,4 / 5,6,1,8 / 9,A,B,C", "5,2,3,4 / 1,6,7,8 / 9,A,B,C", "2,1,3,4 / 5,6,7,8 / 9,A,B,C"]
    );
}

#[test]
fn every_claim_of_the_lesson_holds_on_every_grid() {
    for size in every_size() {
        let (lesson, answers) = prepare(size);
        let target = Arrangement::solved(size);
        let turned = target.after(&lesson.cycle);
        for moves in [&lesson.cycle, &answers.opposite, &answers.three].into_iter().chain(&lesson.stretched) {
            assert_eq!(target.after(moves).displaced().count(), 3, "{size}");
        }
        assert!(
            turned.after(&answers.opposite).is_solved() && !lesson.three.displaced().eq(turned.displaced()),
            "{size}"
        );

        assert_eq!(lesson.swap[0].size() == size, size.has_even_side());
        let solved = Arrangement::solved(lesson.swap[0].size());
        for (stage, (board, legs)) in lesson.swap.iter().zip(&answers.swap).enumerate() {
            assert_eq!(board.displaced().count(), 2);
            assert_eq!(&board.after(&moves_of(legs)), lesson.swap.get(stage + 1).unwrap_or(&solved), "{size}");
            for leg in legs.iter().filter(|leg| leg.is_cycle) {
                assert_eq!(solved.after(&leg.moves).displaced().count(), 3, "{size}");
            }
        }
        let mut two_swaps = target.clone();
        two_swaps.swap(0, 1);
        two_swaps.swap(size.cell(1, 0), size.cell(1, 1));
        assert_eq!(target.after(&moves_of(&answers.two_swaps)), two_swaps, "{size}");
        assert!(!lesson.opening.is_solvable());

        // Anticlockwise: the top card goes down to the corner, and the corner's goes to the right.
        let [top, corner, right] = turned.displaced().collect::<Vec<_>>()[..] else { panic!("{size}") };
        assert_eq!((corner, right), (top + size.columns(), top + size.columns() + 1));
        assert_eq!([corner, right].map(|cell| turned.cards()[cell].home()), [top, corner], "{size}");

        assert_eq!(lesson.suspects.iter().filter(|board| !board.is_solvable()).count(), 1);
        for (board, moves) in lesson.suspects.iter().zip(&answers.suspects) {
            assert_eq!(moves.as_ref().is_some_and(|moves| board.after(moves).is_solved()), board.is_solvable());
        }
    }
}

/// The order of places in the key's argument: all but the last two rows, and then those column by column.
#[test]
fn an_l_of_unfinished_places_can_bring_any_card_to_the_next_place() {
    for size in every_size() {
        let (upper, columns) = (size.rows() - 2, 0..size.columns());
        let by_rows = (0..upper).flat_map(|row| columns.clone().map(move |column| (row, column)));
        let by_columns = columns.clone().flat_map(|column| [(upper, column), (upper + 1, column)]);
        let places: Vec<(usize, usize)> = by_rows.chain(by_columns).collect();
        let is_l = |[corner, upright, sideways]: [(usize, usize); 3]| corner.1 == upright.1 && corner.0 == sideways.0;
        for (done, &next) in places[..places.len() - 2].iter().enumerate() {
            let unfinished = &places[done + 1..];
            for &card in unfinished {
                let makes_an_l = |&third: &(usize, usize)| {
                    let turns = [[next, card, third], [card, third, next], [third, next, card]];
                    third != card && turns.into_iter().any(|[a, b, c]| is_l([a, b, c]) || is_l([a, c, b]))
                };
                assert!(unfinished.iter().any(makes_an_l), "{size}: {card:?} to {next:?}");
            }
        }
    }
}
