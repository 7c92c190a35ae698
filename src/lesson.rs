//! The L-cycle lesson, worked out for the grid in use.

use crate::puzzle::{Arrangement, Direction, Move, Size, undo};
use crate::solve::LCycle;

/// What the players' pages may show.
pub struct Lesson {
    /// An L-cycle, played from the target.
    pub cycle: Vec<Move>,
    /// The same with one arm two cells long. 2 by 2 has no room for it.
    pub stretched: Option<Vec<Move>>,
    /// To be made from the target: the first cycle's tiles turned the other way.
    pub opposite: Arrangement,
    /// To be made from the target: three other tiles cycled.
    pub three: Arrangement,
    /// To be solved in turn: two tiles swapped, brought into one line, then side by side in an
    /// even line. Empty where both sides are odd.
    pub swap: Vec<Arrangement>,
    /// Boards of an odd grid, of which one is impossible.
    pub suspects: Vec<Arrangement>,
}

/// What only the key may show: the moves for each board of the [`Lesson`].
pub struct LessonAnswers {
    pub opposite: Vec<Move>,
    pub three: Vec<Move>,
    pub swap: Vec<Vec<Move>>,
    pub suspects: Vec<Option<Vec<Move>>>,
}

pub fn prepare(size: Size) -> (Lesson, LessonAnswers) {
    let column = [Move::new(usize::from(size.columns() > 3), Direction::Down)];
    let row = [Move::new(size.rows() - 1, Direction::Left)];
    let commutator = |first: &[Move], second: &[Move]| [first, second, &undo(first), &undo(second)].concat();
    let stretched = match (size.rows(), size.columns()) {
        (_, 3..) => Some(commutator(&column, &row.repeat(2))),
        (3.., _) => Some(commutator(&column.repeat(2), &row)),
        _ => None,
    };
    let opposite = commutator(&row, &column);
    let three =
        LCycle { size, corner: (0, size.columns() - 1), upright: 1, sideways: size.columns().saturating_sub(3) }
            .column_first();
    let (swap, swap_answers) = swap_in_stages(size).into_iter().unzip();
    let (suspects, suspect_answers) =
        suspects(if size.has_even_side() { Size::CLASSIC } else { size }).into_iter().unzip();
    let target = Arrangement::solved(size);
    (
        Lesson {
            cycle: commutator(&column, &row),
            stretched,
            opposite: target.after(&opposite),
            three: target.after(&three),
            swap,
            suspects,
        },
        LessonAnswers { opposite, three, swap: swap_answers, suspects: suspect_answers },
    )
}

/// Each stage's first board, and the moves that lead to the next one's.
fn swap_in_stages(size: Size) -> Vec<(Arrangement, Vec<Move>)> {
    if !size.has_even_side() {
        return Vec::new();
    }
    if size.columns() % 2 == 1 {
        let mirror = |(board, moves): (Arrangement, Vec<Move>)| {
            (board.transposed(), moves.into_iter().map(Move::transposed).collect())
        };
        return swap_in_stages(size.transposed()).into_iter().map(mirror).collect();
    }
    let far = 2.min(size.columns() - 1);
    let [apart, in_a_column, side_by_side] = [size.cell(1, far), size.cell(1, 0), 1].map(|other| {
        let mut board = Arrangement::solved(size);
        board.swap(0, other);
        board
    });
    // Shifting the even row brings one tile home and leaves the rest in a cycle of odd length.
    // Each pair of L-cycles then settles two more, and puts back the tile that it borrows.
    let mut finish = vec![Move::new(0, Direction::Left)];
    let homes: Vec<usize> = (3..size.columns()).chain([1]).collect();
    for pair in homes.chunks_exact(2) {
        let towards = |sideways| LCycle { size, corner: (0, 2), upright: 1, sideways };
        finish.extend([towards(pair[0]).column_first(), towards(pair[1]).row_first()].concat());
    }
    vec![
        (apart, LCycle { size, corner: (1, 0), upright: 0, sideways: far }.row_first()),
        (in_a_column, LCycle { size, corner: (0, 0), upright: 1, sideways: 1 }.row_first()),
        (side_by_side, finish),
    ]
}

/// Three boards of an odd grid, each with its solution if it has one.
fn suspects(size: Size) -> [(Arrangement, Option<Vec<Move>>); 3] {
    let made_by = |moves: &[Move]| (Arrangement::solved(size).after(moves), Some(undo(moves)));
    let mut impossible = Arrangement::solved(size).after(&[Move::new(2, Direction::Right)]);
    impossible.swap(0, 1);
    [
        made_by(&[Move::new(0, Direction::Left), Move::new(1, Direction::Down)]),
        (impossible, None),
        made_by(&LCycle { size, corner: (1, 1), upright: 0, sideways: 0 }.column_first()),
    ]
}

#[cfg(test)]
mod tests {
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

            assert_eq!(lesson.swap.is_empty(), !size.has_even_side());
            for (stage, (board, moves)) in lesson.swap.iter().zip(&answers.swap).enumerate() {
                assert_eq!(board.displaced().count(), 2);
                assert_eq!(&board.after(moves), lesson.swap.get(stage + 1).unwrap_or(&target), "{size}, stage {stage}");
            }
            assert_eq!(lesson.suspects.iter().filter(|board| !board.is_solvable()).count(), 1);
            for (board, moves) in lesson.suspects.iter().zip(&answers.suspects) {
                assert_eq!(moves.as_ref().is_some_and(|moves| board.after(moves).is_solved()), board.is_solvable());
            }
        }
    }
}
