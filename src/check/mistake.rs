//! Naming the likely reason why a written board is not the one that its move gives.

use crate::error::{Message, list_of, message};
use crate::puzzle::{Arrangement, Card, Move, Notation};
use crate::spec::Boards;

/// `None` if `written` is right.
pub fn explain(
    before: &Arrangement,
    shift: Move,
    written: &[Option<Card>],
    boards: &Boards,
    notation: &Notation,
) -> Option<Message> {
    let (size, target) = (before.size(), &boards.target);
    let look_after = |moves: &[Move]| boards.matching.look(&before.after(moves));
    let shows = |moves: &[Move]| look_after(moves).iter().copied().map(Some).eq(written.iter().copied());
    if shows(&[shift]) {
        return None;
    }
    let (right, entry, name) = (look_after(&[shift]), shift.entry(size), notation.name(shift));
    let label = |cell: usize| target.label(right[cell]);
    let no_wrap = || message!("mistake-no-wrap", label = label(entry));
    if written.len() != right.len() {
        let others = (0..right.len()).filter(|&cell| cell != entry).map(|cell| Some(right[cell]));
        return Some(match others.eq(written.iter().copied()) {
            true => no_wrap(),
            false => message!("mistake-card-count", cards = written.len(), needed = right.len()),
        });
    }
    let wrong: Vec<usize> = (0..right.len()).filter(|&cell| written[cell] != Some(right[cell])).collect();
    let slid = shift.cells(size).all(|cell| wrong.contains(&cell) == (cell == entry));
    let others = Move::all(size).filter(|&other| !boards.matching.is_idle(before, other) && shows(&[other]));
    Some(match (others.min_by_key(|other| other.direction() != shift.direction()), &wrong[..]) {
        (Some(other), _) if other == shift.inverse() => {
            message!("mistake-direction", shown = notation.name(other), name)
        }
        (Some(other), _) => message!("mistake-line", shown = notation.name(other), name),
        _ if shows(&[]) => message!("mistake-no-move"),
        _ if shows(&[shift, shift]) => message!("mistake-too-far"),
        (_, &[one, other]) if written[one] == Some(right[other]) && written[other] == Some(right[one]) => {
            message!("mistake-swap", one = label(one), other = label(other))
        }
        _ if slid => no_wrap(),
        _ => message!("mistake-miscopied", labels = list_of(wrong.into_iter().map(label))),
    })
}
