//! Finding the one move that spoils a route.

use crate::method::Aim;
use crate::puzzle::{Arrangement, Move, Trace};

/// A step, counted from 0, and a move with which the route would reach the aim instead.
///
/// The likeliest mistake is preferred: a wrong direction, and then a wrong line.
pub fn find(trace: &Trace, aim: &Aim) -> Option<(usize, Move)> {
    let (steps, size, matching) = (trace.steps(), trace.start().size(), aim.matching());
    // The board from which the moves after a step lead to the target.
    let mut needed = Arrangement::solved(size);
    let mut corrections = Vec::new();
    for (index, step) in steps.iter().enumerate().rev() {
        let before = index.checked_sub(1).map_or(trace.start(), |earlier| &steps[earlier].board);
        let will_do = |board: Arrangement| {
            let mut pairs = board.cards().iter().zip(needed.cards());
            pairs.all(|(&card, &wanted)| !aim.includes(wanted.home()) || matching.kind(card) == matching.kind(wanted))
        };
        let corrects_it = |&other: &Move| !matching.is_idle(before, other) && will_do(before.after(&[other]));
        corrections.extend(Move::all(size).filter(corrects_it).map(|other| (index, other)));
        needed.shift(step.shift.inverse());
    }
    corrections.into_iter().min_by_key(|&(index, other)| {
        let made = steps[index].shift;
        (other != made.inverse(), other.direction() != made.direction(), index)
    })
}
