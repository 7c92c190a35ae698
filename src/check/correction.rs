//! Finding the one move that spoils a route.

use crate::puzzle::{Arrangement, Matching, Move, Trace};

/// A step, counted from 0, and a move with which the route would reach the target instead.
///
/// The likeliest mistake is preferred: a wrong direction, and then a wrong line.
pub fn find(trace: &Trace, matching: &Matching) -> Option<(usize, Move)> {
    let (steps, size) = (trace.steps(), trace.start().size());
    // The board from which the moves after a step lead to the target.
    let mut needed = Arrangement::solved(size);
    let mut corrections = Vec::new();
    for (index, step) in steps.iter().enumerate().rev() {
        let before = index.checked_sub(1).map_or(trace.start(), |earlier| &steps[earlier].board);
        let look = matching.look(&needed);
        let corrects_it =
            |&other: &Move| !matching.is_idle(before, other) && matching.look(&before.after(&[other])) == look;
        corrections.extend(Move::all(size).filter(corrects_it).map(|other| (index, other)));
        needed.shift(step.shift.inverse());
    }
    corrections.into_iter().min_by_key(|&(index, other)| {
        let made = steps[index].shift;
        (other != made.inverse(), other.direction() != made.direction(), index)
    })
}
