//! Whether the grid has as many different sheets as an order asks for.

use std::collections::BTreeMap;

use super::order::Order;
use crate::error::{Error, Kind, Notes, Place, Result, counted, thousands};
use crate::scramble::{Dealer, Level, Reuse};
use crate::setting::Key;
use crate::spec::Settings;

/// How many different sheets there can be with one list of levels.
struct Supply {
    sheets: usize,
    /// Boards that would count, if they were not withheld.
    withheld: usize,
}

/// Opens every level. Lowers a default count to what exists, and refuses one that the user chose.
pub fn fit(order: &mut Order, dealer: &mut Dealer, settings: &Settings, notes: &mut Notes) -> Result<()> {
    let mut kinds: BTreeMap<Vec<Level>, (usize, Option<&Place>)> = BTreeMap::new();
    for batch in &order.batches {
        kinds.entry(batch.levels.to_vec()).or_insert((0, batch.place)).0 += batch.count;
    }
    for (levels, (wanted, place)) in kinds {
        let Supply { sheets, withheld } = supply(&levels, order.reuse, dealer).map_err(|error| error.at(place))?;
        if sheets >= wanted || (order.reuse == Reuse::Freely && sheets > 0) {
            continue;
        }
        let what = match levels[..] {
            [level] => format!("{} {}", counted(sheets, "different puzzle"), level.in_words()),
            _ => format!("{} of the ladder {}", counted(sheets, "different sheet"), Level::list(&levels)),
        };
        let besides = if withheld > 0 { ", besides the worked example and any of your own" } else { "" };
        let fact = format!("{} has only {what}{besides}", grid(settings));
        if order.counted_at.is_some() || sheets == 0 {
            let (repeats, moves) = (Key::Repeats, Key::Moves);
            let hint = match sheets {
                0 => format!("choose another number of {moves}"),
                _ => format!(
                    "allow {repeats}, ask for fewer, or change {moves}: more moves give more puzzles, up to a point"
                ),
            };
            let cause = format!("{fact}, and this asks for {}", thousands(wanted));
            return Err(Error::old_of_kind(Kind::TooFewPuzzles, cause, hint)
                .at(order.counted_at.or(place))
                .about(moves));
        }
        notes.add_old(
            Kind::Adjusted,
            Key::Count,
            format!("{fact}, so {} is lowered from {wanted} to {sheets}", Key::Count),
        );
        for batch in order.batches.iter_mut().filter(|batch| *batch.levels == levels) {
            batch.count = sheets;
        }
    }
    Ok(())
}

fn grid(settings: &Settings) -> String {
    let cards = if settings.boards.matching.has_repeats() { " with these cards" } else { "" };
    format!("a grid of {}{cards}", settings.boards.size())
}

fn supply(levels: &[Level], reuse: Reuse, dealer: &mut Dealer) -> Result<Supply> {
    let (mut apart, mut combined, mut withheld) = (usize::MAX, 1_usize, 0);
    for rungs in levels.chunk_by(Level::eq) {
        let (boards, besides) = dealer.open(rungs[0])?.unwrap_or((usize::MAX, 0));
        apart = apart.min(boards / rungs.len());
        combined = combined.saturating_mul(ways_to_choose(rungs.len(), boards));
        withheld += besides;
    }
    Ok(Supply { sheets: if reuse == Reuse::ByOthers { combined } else { apart }, withheld })
}

/// The binomial coefficient, or the largest number if it is too large to work out.
fn ways_to_choose(count: usize, from: usize) -> usize {
    let Some(left) = from.checked_sub(count) else { return 0 };
    let ways = (1..=count.min(left)).try_fold(1_usize, |ways, step| Some(ways.checked_mul(from - step + 1)? / step));
    ways.unwrap_or(usize::MAX)
}

/// Says which levels have a board on more than one ladder.
pub fn note_sharing(order: &Order, dealer: &Dealer, settings: &Settings, notes: &mut Notes) {
    if order.reuse != Reuse::ByOthers || order.instead.is_some() {
        return;
    }
    for level in dealer.reused_levels() {
        let (grid, kind) = (grid(settings), level.in_words());
        let note = format!(
            "{grid} has too few puzzles {kind} to go round, so some sheets share a board; no two sheets are alike"
        );
        notes.add_old(Kind::Quality, Key::Moves, note);
    }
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
