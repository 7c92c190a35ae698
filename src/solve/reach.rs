//! How far search is taken on each kind of grid.

use crate::puzzle::{Arrangement, Matching, Size};

/// 12!, the number of boards with 12 different cards.
const SEARCHED_PACKED_LOOKS: u64 = 479_001_600;
/// On a larger grid, every board is held if matching cards leave no more than this.
const HELD_LOOKS: u64 = 200_000;

/// The longest solution that is always proved shortest, however long that takes. `None` where every one is.
pub fn guaranteed(matching: &Matching) -> Option<usize> {
    match (matching.size().cells(), matching.look_count()) {
        (..=16, ..=SEARCHED_PACKED_LOOKS) | (_, ..=HELD_LOOKS) => None,
        (..=16, _) => Some(12),
        _ => Some(8),
    }
}

/// The most steps that one board's proof may take beyond the guaranteed reach.
pub fn most_steps(size: Size) -> u64 {
    match (size.cells(), size.rows().min(size.columns())) {
        // The bound is weak on lines of eight, and most boards lie far beyond any proof.
        (16, 2) => 1_000_000,
        (16, _) => 300_000_000,
        _ => 150_000_000,
    }
}

/// Where both sides are even, every move is an odd permutation. So unless cards match, a board's solutions are all
/// odd in length, or all even.
pub fn lengths_alternate(matching: &Matching) -> bool {
    let size = matching.size();
    size.rows().is_multiple_of(2) && size.columns().is_multiple_of(2) && !matching.has_repeats()
}

/// The lengths from `least` to `most` that a solution could have.
pub fn lengths(
    matching: &Matching,
    board: &Arrangement,
    least: usize,
    most: usize,
) -> impl Iterator<Item = usize> + use<> {
    let parity = lengths_alternate(matching).then(|| usize::from(board.is_odd()));
    (least..=most).filter(move |length| parity.is_none_or(|parity| length % 2 == parity))
}
