//! Seeded boards of each level, dealt a sheet at a time and round after round.
//!
//! What a seed deals is permanent: the constants in this module, the order of moves and the use of
//! each random number are all pinned by `tests/compat`.

mod dice;
mod last_cards;
mod level;
mod listing;
mod pile;
mod sampling;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::method::{self, Aim};
use crate::puzzle::{Arrangement, Move, Size};
use crate::solve::{Solution, Solver};
pub use dice::Dice;
use last_cards::LastCards;
pub use level::Level;
use pile::{Pile, Verdict};
pub use sampling::exact_moves;

/// How many times to try for a sheet that differs from all the others.
const TRIES: usize = 10_000;

pub type BoardSet = FxHashSet<Arrangement>;

/// What may happen once a level has no new board left.
#[derive(Clone, Copy, PartialEq)]
pub enum Reuse {
    Never,
    /// A board may go to another reader too, on a sheet that is unlike every other.
    ByOthers,
    /// Sheets may be alike, and a reader who has had every board starts on them again.
    Freely,
}

/// Why a sheet could not be dealt.
#[derive(Debug, PartialEq)]
pub enum Shortage {
    Boards(Level),
    DifferentSheets,
}

#[derive(Clone)]
pub struct Dealt {
    pub board: Arrangement,
    /// If one is known: a route, and how many moves it is known to need at least.
    route: Option<(Vec<Move>, usize)>,
}

pub struct Dealer<'p> {
    solver: Solver<'p>,
    seed: u64,
    decks: BTreeMap<Level, Deck>,
    /// Boards that are never dealt.
    withheld: BoardSet,
    /// No board is dealt that has reached it already.
    aim: Aim,
    /// The rows of the log, if the host set them.
    log_rows: Option<usize>,
    round: Round,
}

/// The stream of candidates for one level.
struct Deck {
    dice: Dice,
    /// `None` where the boards are sampled.
    pile: Option<Pile>,
    /// How many of the pile's boards are never dealt.
    withheld_count: usize,
    last_cards: Option<LastCards>,
}

#[derive(Default)]
struct Round {
    /// Counted from 1.
    number: usize,
    /// The boards dealt since their level was last reshuffled.
    dealt: BoardSet,
    /// The boards of each sheet that has to be unlike the others, sorted.
    sheets: FxHashSet<Vec<Arrangement>>,
    reused: BTreeSet<Level>,
}

impl<'p> Dealer<'p> {
    /// Ready for round 1.
    pub fn new(solver: Solver<'p>, seed: u64, withheld: BoardSet) -> Self {
        let (aim, round) = (Aim::whole(solver.matching().clone()), Round { number: 1, ..Round::default() });
        Self { solver, seed, decks: BTreeMap::new(), withheld, aim, log_rows: None, round }
    }

    /// For players who have this `aim`, and so many rows in their log.
    #[must_use]
    pub fn for_players(self, aim: Aim, log_rows: Option<usize>) -> Self {
        Self { aim, log_rows, ..self }
    }

    /// Makes `level` ready to deal, which has to be done in round 1. Refuses a distance that cannot be dealt.
    ///
    /// Returns how many different boards it has, and how many more are withheld. `None` if there
    /// are more than any run needs.
    pub fn open(&mut self, level: Level) -> Result<Option<(usize, usize)>> {
        if !self.decks.contains_key(&level) {
            let mut dice = dice(self.seed, self.solver.size(), level, self.round.number);
            let (last_cards, mut boards) = match level {
                Level::Moves(distance) => (None, listing::boards_at(distance, &mut self.solver)?),
                Level::Last(count) => {
                    LastCards::open(&self.aim, count, self.log_rows).map(|(level, boards)| (Some(level), boards))?
                }
                Level::Random => (None, listing::all_boards(&mut self.solver)),
            };
            boards.iter_mut().for_each(|boards| boards.retain(|board| !self.aim.is_reached(board)));
            let mut pile = boards.map(|boards| Pile::new(boards, &mut dice));
            if let Some(pile) = &mut pile {
                pile.begin_round(1, |board| !self.withheld.contains(board));
            }
            let withheld_count =
                pile.iter().flat_map(Pile::boards).filter(|&board| self.withheld.contains(board)).count();
            self.decks.insert(level, Deck { dice, pile, withheld_count, last_cards });
        }
        let Deck { pile, withheld_count, .. } = &self.decks[&level];
        Ok(pile.as_ref().map(|pile| (pile.boards().len() - withheld_count, *withheld_count)))
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Counted from 1.
    pub fn round(&self) -> usize {
        self.round.number
    }

    pub fn next_round(&mut self) {
        self.round = Round { number: self.round.number + 1, ..Round::default() };
        for (&level, deck) in &mut self.decks {
            deck.dice = dice(self.seed, self.solver.size(), level, self.round.number);
            if let Some(pile) = &mut deck.pile {
                pile.begin_round(self.round.number, |board| !self.withheld.contains(board));
            }
        }
    }

    /// A sheet with a board of each of `levels`, none of them among those that its reader has `had`. Adds them to `had`.
    pub fn deal(
        &mut self,
        levels: &[Level],
        had: &mut BoardSet,
        reuse: Reuse,
    ) -> std::result::Result<Vec<Dealt>, Shortage> {
        for _ in 0..TRIES {
            let mut sheet = Vec::with_capacity(levels.len());
            for &level in levels {
                let dealt = self.draw(level, had, &sheet).or_else(|| self.draw_again(level, had, &sheet, reuse));
                let dealt = dealt.ok_or(Shortage::Boards(level))?;
                self.round.dealt.insert(dealt.board.clone());
                sheet.push(dealt);
            }
            let mut boards: Vec<Arrangement> = sheet.iter().map(|dealt| dealt.board.clone()).collect();
            boards.sort_unstable();
            if reuse != Reuse::ByOthers || self.round.sheets.insert(boards.clone()) {
                had.extend(boards);
                return Ok(sheet);
            }
        }
        Err(Shortage::DifferentSheets)
    }

    /// The next board of `level` that this round has not dealt, for a caller that chooses among them.
    pub fn next_board(&mut self, level: Level) -> Option<Dealt> {
        self.deal(&[level], &mut BoardSet::default(), Reuse::Never).ok()?.pop()
    }

    pub fn solver(&mut self) -> &mut Solver<'p> {
        &mut self.solver
    }

    pub fn solve(&mut self, dealt: Dealt) -> (Arrangement, Solution) {
        let solution = match dealt.route {
            Some((known, least)) => self.solver.improve(&dealt.board, known, least),
            None => self.solver.solve(&dealt.board),
        };
        (dealt.board, solution)
    }

    /// The levels that have run out of new boards in this round.
    pub fn reused_levels(&self) -> impl Iterator<Item = Level> {
        self.round.reused.iter().copied()
    }

    fn draw(&mut self, level: Level, had: &BoardSet, sheet: &[Dealt]) -> Option<Dealt> {
        let Self { solver, decks, withheld, aim, round, .. } = self;
        let judge = |board: &Arrangement| {
            if withheld.contains(board) || round.dealt.contains(board) || aim.is_reached(board) {
                Verdict::Discard
            } else if had.contains(board) || is_on(sheet, board) {
                Verdict::Leave
            } else {
                Verdict::Take
            }
        };
        let is_wanted = |board: &Arrangement| matches!(judge(board), Verdict::Take);
        let Deck { dice, pile, last_cards, .. } = decks.get_mut(&level)?;
        let board = match (pile, level, &last_cards) {
            (Some(pile), ..) => pile.draw(judge)?,
            (None, Level::Moves(length), _) => return sampling::at_distance(length, dice, solver, is_wanted),
            (None, _, Some(last_cards)) => sampling::first(|| last_cards.sample(dice), is_wanted)?,
            (None, _, None) => sampling::first(|| sampling::any_solvable(solver.matching(), dice), is_wanted)?,
        };
        // Beyond the reach of search, a key must still be no longer than the method's route.
        let by_method = || method::moves_of(&Aim::whole(solver.matching().clone()).steps(&board).collect::<Vec<_>>());
        Some(Dealt { route: level.follows_method().then(|| (by_method(), 1)), board })
    }

    /// Returns the boards that the round has dealt to their pile, and draws again.
    fn draw_again(&mut self, level: Level, had: &mut BoardSet, sheet: &[Dealt], reuse: Reuse) -> Option<Dealt> {
        let Deck { dice, pile, .. } = self.decks.get_mut(&level)?;
        let pile = pile.as_mut().filter(|_| reuse != Reuse::Never)?;
        let is_spent = |board| had.contains(board) || self.withheld.contains(board) || is_on(sheet, board);
        let starts_again = reuse == Reuse::Freely && pile.boards().iter().all(is_spent);
        for board in pile.boards() {
            self.round.dealt.remove(board);
            if starts_again {
                had.remove(board);
            }
        }
        pile.shuffle_back(dice);
        self.round.reused.insert(level);
        self.draw(level, had, sheet)
    }
}

/// Each level has its own stream of random numbers in each round.
fn dice(seed: u64, size: Size, level: Level, round: usize) -> Dice {
    let level = match level {
        Level::Moves(distance) => distance as u64,
        Level::Last(count) => (count as u64) << 16,
        Level::Random => 0,
    };
    Dice::new([seed, size.rows() as u64, size.columns() as u64, level | (round as u64 - 1) << 32])
}

fn is_on(sheet: &[Dealt], board: &Arrangement) -> bool {
    sheet.iter().any(|dealt| dealt.board == *board)
}

#[cfg(test)]
mod tests;
