//! Dealing an order, after every earlier round of it, so that each reader's past is known.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Answer, supply};
use crate::error::{Error, Kind, Notes, Result, message, quote};
use crate::puzzle::Arrangement;
use crate::recipe::{Batch, Order};
use crate::scramble::{BoardSet, Dealer, Dealt, Level, Reuse, Shortage};
use crate::setting::Key;
use crate::solve::Solver;
use crate::spec::{Boards, Pupil};

type Puzzles = Vec<(Arrangement, Answer)>;
type Take<'t, 'f> = &'t mut (dyn FnMut(Option<&Pupil>, Puzzles) -> Result<()> + 'f);
/// The boards of a class, each with the last week in which a sheet had it.
pub type ClassBoards = FxHashMap<Arrangement, usize>;

/// What the rounds so far have dealt.
#[derive(Default)]
struct Past {
    /// To the reader of each sheet.
    readers: Vec<BoardSet>,
    /// For slides, in place of the sheets that were set aside.
    host: BoardSet,
    set_aside: ClassBoards,
    /// The levels that gave way to harder ones on the printed sheets.
    spent: BTreeSet<Level>,
}

/// It never deals the worked example, the starter or a puzzle of the host's own.
pub fn dealer<'p>(solver: Solver<'p>, seed: u64, order: &Order, boards: &Boards) -> Dealer<'p> {
    let own = boards.puzzles.iter().filter(|_| order.has_deal).map(|puzzle| puzzle.starter.clone());
    let starter = boards.starter.as_ref().map(|starter| starter.value.clone());
    let withheld = own.chain(starter).chain([boards.example_board()]).collect();
    Dealer::new(solver, seed, withheld).for_players(boards.aim.clone(), order.log_rows)
}

/// `take` gets each sheet of the round that is printed. `progress` is told how many boards are dealt, of how many.
/// Returns whether any level ran out of new boards, and the boards that were set aside.
pub fn deal(
    order: &Order,
    dealer: &mut Dealer,
    progress: &dyn Fn(usize, usize),
    take: Take,
    notes: &mut Notes,
) -> Result<(bool, ClassBoards)> {
    let (last, mut past, mut has_reused) = (order.round.value, Past::default(), false);
    // Each week of a course may have its own grid and task, and so has its own dealer.
    for (earlier, boards) in &order.earlier {
        let solver = Solver::silent(boards.matching.clone());
        let mut own = self::dealer(solver, earlier.seed.unwrap_or(dealer.seed()), earlier, boards);
        let earlier = supply::within(earlier, &mut own, boards, &mut Notes::default())?;
        past.deal(&earlier, earlier.round.value, &mut own, &mut |_| {}, None)?;
    }
    let rounds = order.earlier.len() + 1..=last;
    let (mut done, total) = (0, order.scrambles() * rounds.clone().count());
    let mut count = |boards: usize| {
        done += boards;
        progress(done, total);
    };
    for round in rounds {
        has_reused |= past.deal(order, round, dealer, &mut count, (round == last).then_some(&mut *take))?;
    }
    for level in past.spent {
        notes.add(Kind::Adjusted, Key::Moves, message!("level-gave-way", level = level.of_puzzles()));
    }
    Ok((has_reused, past.set_aside))
}

impl Past {
    /// Adds a round, which is printed if there is a `take`. Returns whether any level ran out of new boards.
    fn deal(
        &mut self,
        order: &Order,
        round: usize,
        dealer: &mut Dealer,
        count: &mut dyn FnMut(usize),
        mut take: Option<Take>,
    ) -> Result<bool> {
        while dealer.round() < round {
            dealer.next_round();
        }
        let readers = if order.has_one_reader { 1 } else { order.sheets() };
        self.readers.resize_with(readers.max(self.readers.len()), BoardSet::default);
        let sheets = order.batches.iter().flat_map(|batch| std::iter::repeat_n(batch, batch.count));
        for (index, batch) in sheets.enumerate() {
            let had = &mut self.readers[if order.has_one_reader { 0 } else { index }];
            let mut levels = Cow::Borrowed(&batch.levels[..]);
            let sheet = loop {
                let shortage = match dealer.deal(&levels, had, order.reuse) {
                    Ok(sheet) => break sheet,
                    Err(shortage) => shortage,
                };
                let spent = if let Shortage::Boards(level) = shortage { Some(level) } else { None };
                let Some((spent, harder)) = spent.and_then(|level| Some((level, order.successor(batch, level)?)))
                else {
                    return Err(refusal(&shortage, round, Some(batch), order));
                };
                levels = levels.iter().map(|&level| if level == spent { harder } else { level }).collect();
                self.spent.extend(take.is_some().then_some(spent));
            };
            if take.is_some() && !order.has_one_reader {
                // Nobody will ask again, and a large run is short of memory.
                *had = BoardSet::default();
            }
            if order.instead.is_some() {
                self.set_aside.extend(sheet.into_iter().map(|dealt| (dealt.board, round)));
            } else if let Some(take) = &mut take {
                take(batch.pupil.as_ref(), solved(sheet, &levels, dealer))?;
            }
            count(batch.levels.len());
        }
        let has_reused = dealer.reused_levels().next().is_some();
        for &level in order.instead.iter().flatten() {
            let sheet = dealer.deal(&[level], &mut self.host, Reuse::Freely);
            let sheet = sheet.map_err(|shortage| refusal(&shortage, round, None, order))?;
            if let Some(take) = &mut take {
                take(None, solved(sheet, &[level], dealer))?;
            }
        }
        Ok(has_reused)
    }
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
        Shortage::Boards(level) => message!("more-boards", level = level.of_puzzles()),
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
