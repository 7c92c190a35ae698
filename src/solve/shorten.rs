//! Taking the waste out of a solution.

use crate::puzzle::{Arrangement, Move, Size, undo};

/// Nets the shifts of each line within every run of parallel moves.
pub fn cancel(size: Size, moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut kept: Vec<Move> = Vec::new();
    for shift in moves {
        let (axis, side) = (shift.axis(), shift.axis().length(size));
        let run = kept.iter().rposition(|other| other.axis() != axis).map_or(0, |last| last + 1);
        kept.push(shift);
        let same_line = kept.extract_if(run.., |other| other.index() == shift.index());
        let back: usize = same_line.map(|other| if other.direction().towards_start() { 1 } else { side - 1 }).sum();
        kept.extend(axis.carry(size, shift.index(), back % side, 0));
    }
    kept
}

/// Replaces every stretch of `window` moves that `search` can do in fewer.
pub fn shorten(
    size: Size,
    mut moves: Vec<Move>,
    window: usize,
    mut search: impl FnMut(&Arrangement, usize) -> Option<Vec<Move>>,
) -> Vec<Move> {
    let mut start = 0;
    while start + window <= moves.len() {
        let stretch = start..start + window;
        match search(&Arrangement::solved(size).after(&undo(&moves[stretch.clone()])), window - 1) {
            Some(shorter) => {
                moves.splice(stretch, shorter);
                start = start.saturating_sub(window);
            }
            None => start += 1,
        }
    }
    cancel(size, moves)
}
