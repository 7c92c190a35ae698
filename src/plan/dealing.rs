//! Dealing an order, after every earlier round of it, so that each reader's past is known.

use super::Answer;
use super::order::{Batch, Order};
use crate::error::{Error, Kind, Result, quote};
use crate::puzzle::Arrangement;
use crate::scramble::{BoardSet, Dealer, Dealt, Reuse, Shortage};
use crate::setting::Key;
use crate::spec::{Pupil, Settings};

pub type Sheet = Vec<(Arrangement, Answer)>;

/// `take` gets each sheet of the round that is printed. `progress` is told how many boards are dealt, of how many.
pub fn deal(
    order: &Order,
    dealer: &mut Dealer,
    settings: &Settings,
    progress: &dyn Fn(usize, usize),
    take: &mut dyn FnMut(Option<&Pupil>, Sheet) -> Result<()>,
) -> Result<()> {
    let last_round = settings.scramble.round.value;
    let mut pasts = vec![BoardSet::default(); if order.has_one_reader { 1 } else { order.sheets() }];
    let mut hosts_past = BoardSet::default();
    let (mut done, total) = (0, order.puzzles() * last_round);
    for round in 1..=last_round {
        if round > 1 {
            dealer.next_round();
        }
        let sheets = order.batches.iter().flat_map(|batch| std::iter::repeat_n(batch, batch.count));
        for (index, batch) in sheets.enumerate() {
            let had = &mut pasts[if order.has_one_reader { 0 } else { index }];
            let sheet = dealer.deal(&batch.levels, had, order.reuse);
            let sheet = sheet.map_err(|shortage| refusal(&shortage, round, Some(batch), settings))?;
            if round == last_round && !order.has_one_reader {
                // Nobody will ask again, and a large run is short of memory.
                *had = BoardSet::default();
            }
            if round == last_round && order.instead.is_none() {
                take(batch.pupil, solved(sheet, dealer))?;
            }
            done += batch.levels.len();
            progress(done, total);
        }
        for &level in order.instead.iter().flatten() {
            let sheet = dealer.deal(&[level], &mut hosts_past, Reuse::Freely);
            let sheet = sheet.map_err(|shortage| refusal(&shortage, round, None, settings))?;
            if round == last_round {
                take(None, solved(sheet, dealer))?;
            }
        }
    }
    Ok(())
}

fn solved(sheet: Vec<Dealt>, dealer: &mut Dealer) -> Sheet {
    let solve = |dealt| {
        let (board, solution) = dealer.solve(dealt);
        (board, Answer::new(solution, None))
    };
    sheet.into_iter().map(solve).collect()
}

fn refusal(shortage: &Shortage, round: usize, batch: Option<&Batch>, settings: &Settings) -> Error {
    let lacking = match shortage {
        Shortage::Boards(level) => format!("no more different puzzles {} can be found", level.in_words()),
        Shortage::DifferentSheets => "no more sheets that are unlike the others can be found".to_owned(),
    };
    let whom =
        batch.and_then(|batch| batch.pupil).map(|pupil| format!(" for {}", quote(&pupil.name))).unwrap_or_default();
    let (moves, repeats) = (Key::Moves, Key::Repeats);
    if round == 1 {
        let hint = format!("ask for fewer, change {moves}, or allow {repeats}");
        return Error::old_of_kind(Kind::TooFewPuzzles, lacking + &whom, hint)
            .at(batch.and_then(|batch| batch.place))
            .about(moves);
    }
    let hint =
        format!("the last {} that works is {}; to go on, change {moves} or allow {repeats}", Key::Round, round - 1);
    Error::old_of_kind(Kind::TooFewPuzzles, format!("in week {round}, {lacking}{whom}"), hint)
        .at(&settings.scramble.round.place)
}
