//! The L-cycle lesson, worked out for the grid in use.

use crate::puzzle::{Arrangement, Direction, Move, Size, commutator, undo};
use crate::solve::LCycle;

/// What the players' pages may show.
pub struct Lesson {
    /// An impossible board to try first: 3 by 3 with its first two cards swapped.
    pub opening: Arrangement,
    /// An L-cycle, played from the target.
    pub cycle: Vec<Move>,
    /// The same with one arm two cells long. 2 by 2 has no room for it.
    pub stretched: Option<Vec<Move>>,
    /// To be made from the target: the first cycle's tiles turned the other way.
    pub opposite: Arrangement,
    /// To be made from the target: three other tiles cycled.
    pub three: Arrangement,
    /// To be solved in turn: two tiles swapped, brought into one line, then side by side in an
    /// even line. Where both sides are odd, these are on the grid of Bishop's Square.
    pub swap: Vec<Arrangement>,
    /// Boards of an odd grid, of which one is impossible.
    pub suspects: Vec<Arrangement>,
}

/// What only the key may show: the moves for each board of the [`Lesson`].
pub struct LessonAnswers {
    pub opposite: Vec<Move>,
    pub three: Vec<Move>,
    pub swap: Vec<Vec<Leg>>,
    pub suspects: Vec<Option<Vec<Move>>>,
    /// From the target, these swap the first two cards of each of the first two rows.
    pub two_swaps: [Leg; 2],
}

/// A part of a long answer.
#[derive(Clone)]
pub struct Leg {
    pub moves: Vec<Move>,
    /// Otherwise it is one slide of an even line.
    pub is_cycle: bool,
}

impl Leg {
    fn cycle(moves: Vec<Move>) -> Self {
        Self { moves, is_cycle: true }
    }
}

pub fn moves_of(legs: &[Leg]) -> Vec<Move> {
    legs.iter().flat_map(|leg| leg.moves.iter().copied()).collect()
}

pub fn prepare(size: Size) -> (Lesson, LessonAnswers) {
    let column = [Move::new(usize::from(size.columns() > 3), Direction::Down)];
    let row = [Move::new(size.rows() - 1, Direction::Left)];
    let stretched = match (size.rows(), size.columns()) {
        (_, 3..) => Some(commutator(&column, &row.repeat(2))),
        (3.., _) => Some(commutator(&column.repeat(2), &row)),
        _ => None,
    };
    let opposite = commutator(&row, &column);
    let three =
        LCycle { size, corner: (0, size.columns() - 1), upright: 1, sideways: size.columns() - 2 }.column_first();
    let (swap, swap_answers) =
        swap_in_stages(if size.has_even_side() { size } else { Size::BISHOPS }).into_iter().unzip();
    let (suspects, suspect_answers) =
        suspects(if size.has_even_side() { Size::CLASSIC } else { size }).into_iter().unzip();
    let in_corner = |corner: (usize, usize)| LCycle { size, corner, upright: 1 - corner.0, sideways: 1 - corner.1 };
    let two_swaps = [in_corner((0, 0)).row_first(), in_corner((1, 1)).column_first()].map(Leg::cycle);
    let (target, mut opening) = (Arrangement::solved(size), Arrangement::solved(Size::CLASSIC));
    opening.swap(0, 1);
    (
        Lesson {
            opening,
            cycle: commutator(&column, &row),
            stretched,
            opposite: target.after(&opposite),
            three: target.after(&three),
            swap,
            suspects,
        },
        LessonAnswers { opposite, three, swap: swap_answers, suspects: suspect_answers, two_swaps },
    )
}

/// On a grid with an even side: each stage's first board, and the way to the next one's.
fn swap_in_stages(size: Size) -> Vec<(Arrangement, Vec<Leg>)> {
    if size.columns() % 2 == 1 {
        let mirror_leg = |leg: Leg| Leg { moves: leg.moves.into_iter().map(Move::transposed).collect(), ..leg };
        let mirror =
            |(board, legs): (Arrangement, Vec<Leg>)| (board.transposed(), legs.into_iter().map(mirror_leg).collect());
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
    let mut finish = vec![Leg { moves: vec![Move::new(0, Direction::Left)], is_cycle: false }];
    let homes: Vec<usize> = (3..size.columns()).chain([1]).collect();
    for pair in homes.chunks_exact(2) {
        let towards = |sideways| LCycle { size, corner: (0, 2), upright: 1, sideways };
        finish.extend([towards(pair[0]).column_first(), towards(pair[1]).row_first()].map(Leg::cycle));
    }
    vec![
        (apart, vec![Leg::cycle(LCycle { size, corner: (1, 0), upright: 0, sideways: far }.row_first())]),
        (in_a_column, vec![Leg::cycle(LCycle { size, corner: (0, 0), upright: 1, sideways: 1 }.row_first())]),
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
mod tests;
