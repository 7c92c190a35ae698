//! Whether the grid has as many different sheets as an order asks for.

use std::collections::BTreeMap;

use crate::error::{Error, Kind, Message, Notes, Result, message};
use crate::recipe::{Batch, Order};
use crate::scramble::{Dealer, Level, Reuse};
use crate::setting::Key;
use crate::spec::Boards;

/// How many different sheets there can be with one list of levels.
struct Supply {
    sheets: usize,
    /// The level that has boards for the fewest sheets.
    scarcest: Level,
    /// Boards that would count, if they were not withheld.
    withheld: usize,
}

/// Opens every level, and gives the order with any default count lowered to what exists. A count that the user
/// chose is refused instead.
pub fn within(order: &Order, dealer: &mut Dealer, boards: &Boards, notes: &mut Notes) -> Result<Order> {
    if let Some(levels) = order.instead.as_ref().filter(|_| order.class.is_some()) {
        // The class file has the sheets, so none is dealt to be set aside.
        levels.iter().try_for_each(|&level| dealer.open(level).map(drop))?;
        return Ok(Order { batches: Vec::new(), ..order.clone() });
    }
    let mut kinds: BTreeMap<&[Level], (usize, &Batch)> = BTreeMap::new();
    for batch in &order.batches {
        kinds.entry(&batch.levels).or_insert((0, batch)).0 += batch.count;
    }
    let mut lowered = order.clone();
    for (levels, (wanted, batch)) in kinds {
        let place = batch.place.as_ref();
        let Supply { sheets, scarcest, withheld } =
            supply(levels, order.reuse, dealer).map_err(|error| error.at(place))?;
        let gives_way = order.counted_at.is_some() && order.successor(batch, scarcest).is_some();
        if sheets >= wanted || gives_way || (order.reuse == Reuse::Freely && sheets > 0) {
            continue;
        }
        let supply = match *levels {
            [level] => message!("different-puzzles", count = sheets, level = level.of_puzzles()),
            _ if order.reuse == Reuse::ByOthers => {
                message!("different-ladders", count = sheets, levels = Level::list(levels))
            }
            _ => message!("enough-for-ladders", count = sheets, level = scarcest.of_puzzles()),
        };
        let (grid, besides) = (grid(boards), withheld > 0);
        if order.counted_at.is_some() || sheets == 0 {
            let cause = message!("too-few-puzzles", grid, supply, besides, wanted, sheets);
            return Err(Error::of_kind(Kind::TooFewPuzzles, cause)
                .at(order.counted_at.as_ref().or(place))
                .about(Key::Moves));
        }
        notes.add(Kind::Adjusted, Key::Count, message!("count-lowered", grid, supply, besides, wanted, sheets));
        lowered.batches.iter_mut().filter(|batch| batch.levels == levels).for_each(|batch| batch.count = sheets);
    }
    Ok(lowered)
}

pub fn grid(boards: &Boards) -> Message {
    message!("this-grid", size = boards.size(), matching = boards.matching.has_repeats())
}

fn supply(levels: &[Level], reuse: Reuse, dealer: &mut Dealer) -> Result<Supply> {
    let (mut apart, mut combined, mut withheld) = (usize::MAX, 1_usize, 0);
    let mut scarcest = levels[0];
    for same in levels.chunk_by(Level::eq) {
        let (boards, besides) = dealer.open(same[0])?.unwrap_or((usize::MAX, 0));
        if boards / same.len() < apart {
            (apart, scarcest) = (boards / same.len(), same[0]);
        }
        combined = combined.saturating_mul(ways_to_choose(same.len(), boards));
        withheld += besides;
    }
    Ok(Supply { sheets: if reuse == Reuse::ByOthers { combined } else { apart }, scarcest, withheld })
}

/// The binomial coefficient, or the largest number if it is too large to work out.
fn ways_to_choose(count: usize, from: usize) -> usize {
    let Some(left) = from.checked_sub(count) else { return 0 };
    let ways = (1..=count.min(left)).try_fold(1_usize, |ways, step| Some(ways.checked_mul(from - step + 1)? / step));
    ways.unwrap_or(usize::MAX)
}

/// Says which levels have a board on more than one ladder.
pub fn note_sharing(order: &Order, dealer: &Dealer, boards: &Boards, notes: &mut Notes) {
    if order.reuse != Reuse::ByOthers || order.instead.is_some() {
        return;
    }
    for level in dealer.reused_levels() {
        notes.add(Kind::Quality, Key::Moves, sharing(order, boards, level));
    }
}

pub fn sharing(order: &Order, boards: &Boards, level: Level) -> Message {
    message!("boards-shared", grid = grid(boards), level = level.of_puzzles(), repeats = order.reuse == Reuse::Freely)
}

#[cfg(test)]
mod tests {
    use super::ways_to_choose;

    #[test]
    fn choices_are_counted_without_overflow() {
        let counted = [(2, 12), (12, 12), (13, 12), (1, 0), (19, 20), (20, 50_000)]
            .map(|(count, from)| ways_to_choose(count, from));
        assert_eq!(counted, [66, 1, 0, 0, 20, usize::MAX]);
    }
}
