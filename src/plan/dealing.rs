//! Dealing an order, after every earlier round of it, so that each reader's past is known.

use rustc_hash::FxHashMap;

use super::Answer;
use crate::error::{Error, Kind, Result, message, quote};
use crate::puzzle::Arrangement;
use crate::recipe::{Batch, Order};
use crate::scramble::{BoardSet, Dealer, Dealt, Level, Reuse, Shortage};
use crate::setting::Key;
use crate::spec::Pupil;

type Puzzles = Vec<(Arrangement, Answer)>;
/// The boards of a class, each with the last week in which a sheet had it.
pub type ClassBoards = FxHashMap<Arrangement, usize>;

/// `take` gets each sheet of the round that is printed. `progress` is told how many boards are dealt, of how many.
/// Returns whether any level ran out of new boards, and the boards that were set aside.
pub fn deal(
    order: &Order,
    dealer: &mut Dealer,
    progress: &dyn Fn(usize, usize),
    take: &mut dyn FnMut(Option<&Pupil>, Puzzles) -> Result<()>,
) -> Result<(bool, ClassBoards)> {
    let (last_round, mut has_reused) = (order.round.value, false);
    let mut pasts = vec![BoardSet::default(); if order.has_one_reader { 1 } else { order.sheets() }];
    let (mut hosts_past, mut set_aside) = (BoardSet::default(), ClassBoards::default());
    let (mut done, total) = (0, order.scrambles() * last_round);
    for round in 1..=last_round {
        if round > 1 {
            dealer.next_round();
        }
        let sheets = order.batches.iter().flat_map(|batch| std::iter::repeat_n(batch, batch.count));
        for (index, batch) in sheets.enumerate() {
            let had = &mut pasts[if order.has_one_reader { 0 } else { index }];
            let sheet = dealer.deal(&batch.levels, had, order.reuse);
            let sheet = sheet.map_err(|shortage| refusal(&shortage, round, Some(batch), order))?;
            if round == last_round && !order.has_one_reader {
                // Nobody will ask again, and a large run is short of memory.
                *had = BoardSet::default();
            }
            if order.instead.is_some() {
                set_aside.extend(sheet.into_iter().map(|dealt| (dealt.board, round)));
            } else if round == last_round {
                take(batch.pupil.as_ref(), solved(sheet, &batch.levels, dealer))?;
            }
            done += batch.levels.len();
            progress(done, total);
        }
        has_reused |= dealer.reused_levels().next().is_some();
        for &level in order.instead.iter().flatten() {
            let sheet = dealer.deal(&[level], &mut hosts_past, Reuse::Freely);
            let sheet = sheet.map_err(|shortage| refusal(&shortage, round, None, order))?;
            if round == last_round {
                take(None, solved(sheet, &[level], dealer))?;
            }
        }
    }
    Ok((has_reused, set_aside))
}

pub fn solved(sheet: Vec<Dealt>, levels: &[Level], dealer: &mut Dealer) -> Puzzles {
    let solve = |(dealt, &level)| {
        let (board, solution) = dealer.solve(dealt);
        (board, Answer { level: Some(level), ..Answer::new(solution, None) })
    };
    sheet.into_iter().zip(levels).map(solve).collect()
}

fn refusal(shortage: &Shortage, round: usize, batch: Option<&Batch>, order: &Order) -> Error {
    let more = match *shortage {
        Shortage::Boards(level) => message!("more-boards", level),
        Shortage::DifferentSheets => message!("more-sheets"),
    };
    let name = batch.and_then(|batch| batch.pupil.as_ref()).map(|pupil| quote(&pupil.name));
    let (named, name) = (name.is_some(), name.unwrap_or_default());
    if round == 1 {
        let error = Error::of_kind(Kind::TooFewPuzzles, message!("run-out", more, named, name));
        return error.at(batch.and_then(|batch| batch.place.as_ref())).about(Key::Moves);
    }
    Error::of_kind(Kind::TooFewPuzzles, message!("week-run-out", more, named, name, round, last = round - 1))
        .at(&order.round.place)
}
