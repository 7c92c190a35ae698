//! Naming the likely reason why a written board is not the one that its move gives.

use crate::puzzle::{Arrangement, Card, Move, Notation};
use crate::spec::Boards;

/// `None` if `written` is right.
pub fn explain(
    before: &Arrangement,
    shift: Move,
    written: &[Option<Card>],
    boards: &Boards,
    notation: &Notation,
) -> Option<String> {
    let (size, target) = (before.size(), &boards.target);
    let look_after = |moves: &[Move]| boards.matching.look(&before.after(moves));
    let shows = |moves: &[Move]| look_after(moves).iter().copied().map(Some).eq(written.iter().copied());
    if shows(&[shift]) {
        return None;
    }
    let (right, entry, name) = (look_after(&[shift]), shift.entry(size), notation.name(shift));
    let no_wrap =
        || format!("no wrap; {} should come back in at the other end of the line", target.label(right[entry]));
    if written.len() != right.len() {
        let others = (0..right.len()).filter(|&cell| cell != entry).map(|cell| Some(right[cell]));
        return Some(match others.eq(written.iter().copied()) {
            true => no_wrap(),
            false => format!("miscopied; it has {} cards instead of {}", written.len(), right.len()),
        });
    }
    let wrong: Vec<usize> = (0..right.len()).filter(|&cell| written[cell] != Some(right[cell])).collect();
    let slid = shift.cells(size).all(|cell| wrong.contains(&cell) == (cell == entry));
    Some(
        match (
            Move::all(size)
                .filter(|&other| !boards.matching.is_idle(before, other) && shows(&[other]))
                .min_by_key(|other| other.direction() != shift.direction()),
            &wrong[..],
        ) {
            (Some(other), _) if other == shift.inverse() => {
                format!("opposite direction; the board shows {}, not {name}", notation.name(other))
            }
            (Some(other), _) => format!("wrong line; the board shows {}, not {name}", notation.name(other)),
            _ if shows(&[]) => "no move made; the board is the one before".to_owned(),
            _ if shows(&[shift, shift]) => "moved too far; the line went two cells".to_owned(),
            (_, &[one, other]) if written[one] == Some(right[other]) && written[other] == Some(right[one]) => {
                format!("two cards swapped, {} and {}", target.label(right[one]), target.label(right[other]))
            }
            _ if slid => no_wrap(),
            _ => {
                let labels: Vec<&str> = wrong.iter().map(|&cell| target.label(right[cell])).collect();
                format!("miscopied; look for {}", labels.join(", "))
            }
        },
    )
}
