//! Seeded boards at an exact distance, all different.
//!
//! What a seed deals is permanent: the constants here, the order of moves and the use of each
//! random number are all pinned by `tests/compat`.

mod dice;

use std::collections::BTreeMap;
use std::fmt;

use rustc_hash::FxHashSet;

use crate::error::{Error, Kind, Result, counted};
use crate::puzzle::{Arrangement, Move, Size, undo};
use crate::setting::Key;
use crate::solve::{Routes, Solution, Solver};
use dice::Dice;

/// Distances with at most this many routes are listed and shuffled; the others are sampled.
/// It is high enough that every sampled distance has more boards than a run may ask for.
const LISTED_ROUTES: usize = 200_000;
/// On grids of up to this many cells, every distance is listed.
const LISTED_CELLS: usize = 10;
/// Samples for one scramble before the distance counts as too rare.
const SAMPLES: usize = 200_000;

/// How hard a scramble is. Easier levels sort first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Moves(usize),
    /// Any solvable board.
    Random,
}

/// As it is typed.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(moves) => moves.fmt(f),
            Self::Random => f.write_str("random"),
        }
    }
}

/// What is known, by exhaustive search, about the far end of a grid of 10 or 12 cells.
struct FarEnd {
    farthest: usize,
    /// Beyond this, a sample hits too seldom for the work bound.
    dealable: usize,
}

fn far_end(size: Size) -> Option<FarEnd> {
    match (size.cells(), size.rows().min(size.columns())) {
        (10, _) => Some(FarEnd { farthest: 13, dealable: 13 }),
        (12, 3) => Some(FarEnd { farthest: 14, dealable: 12 }),
        (12, _) => Some(FarEnd { farthest: 16, dealable: 15 }),
        _ => None,
    }
}

/// A sampled board is too easy if it can be solved in this many moves, where it should take more.
/// `None` where every shorter way back is looked for.
///
/// This decides which samples a seed keeps, so it stays as it is however far the solver can see.
fn screened_moves(size: Size) -> Option<usize> {
    match size.cells() {
        ..=12 => None,
        13..=16 => Some(12),
        _ => Some(8),
    }
}

pub struct Dealer<'s> {
    solver: &'s mut Solver,
    seed: u64,
    decks: BTreeMap<Level, Deck>,
    /// Boards that are never dealt.
    withheld: FxHashSet<Arrangement>,
    dealt: FxHashSet<Arrangement>,
}

/// The stream of candidates for one level.
struct Deck {
    dice: Dice,
    /// Every board of the level, where they are few; the first `drawn` are shuffled.
    listed: Option<Vec<Arrangement>>,
    drawn: usize,
}

impl<'s> Dealer<'s> {
    pub fn new(solver: &'s mut Solver, seed: u64, withheld: impl IntoIterator<Item = Arrangement>) -> Self {
        Self {
            solver,
            seed,
            decks: BTreeMap::new(),
            withheld: withheld.into_iter().collect(),
            dealt: FxHashSet::default(),
        }
    }

    /// How many different boards can be dealt at `level`, and how many more are withheld.
    /// `None` if there are more than any run needs. Refuses a distance that cannot be dealt.
    pub fn supply(&mut self, level: Level) -> Result<Option<(usize, usize)>> {
        self.open(level)?;
        Ok(self.decks[&level].listed.as_ref().map(|boards| {
            let withheld = boards.iter().filter(|&board| self.withheld.contains(board)).count();
            (boards.len() - withheld, withheld)
        }))
    }

    /// The next board of `level` that has not been dealt. Once there is none, a new round starts
    /// if `repeats` allows it.
    pub fn deal(&mut self, level: Level, repeats: bool) -> Result<(Arrangement, Solution)> {
        self.open(level)?;
        let mut dealt = self.draw(level);
        if dealt.is_none()
            && repeats
            && let Some(Deck { listed: Some(boards), drawn, .. }) = self.decks.get_mut(&level)
        {
            boards.iter().for_each(|board| _ = self.dealt.remove(board));
            *drawn = 0;
            dealt = self.draw(level);
        }
        let (board, solution) = dealt.ok_or_else(|| {
            let hint = format!("ask for fewer, or change {}", Key::Moves);
            Error::of_kind(Kind::TooFewPuzzles, "no more different puzzles of this level can be found", hint)
        })?;
        self.dealt.insert(board.clone());
        Ok((board, solution))
    }

    fn draw(&mut self, level: Level) -> Option<(Arrangement, Solution)> {
        let Self { solver, decks, withheld, dealt, .. } = self;
        let Deck { dice, listed, drawn } = decks.get_mut(&level)?;
        let is_new = |board: &Arrangement| !board.is_solved() && !withheld.contains(board) && !dealt.contains(board);
        let size = solver.size();
        let board = match (listed, level) {
            (Some(boards), _) => {
                let place = (*drawn..boards.len()).find(|&place| {
                    dice.draw_into(boards, place);
                    is_new(&boards[place])
                })?;
                *drawn = place + 1;
                boards[place].clone()
            }
            (None, Level::Random) => (0..SAMPLES).filter_map(|_| any_solvable(size, dice)).find(is_new)?,
            (None, Level::Moves(length)) => {
                let screened = screened_moves(size).unwrap_or(length);
                let (too_easy, is_proved) = (screened.min(length - 1), length <= screened);
                return (0..SAMPLES).find_map(|_| {
                    let shifts = walk(solver.routes(), length, dice);
                    let board = Arrangement::solved(size).after(&shifts);
                    (is_new(&board) && solver.shortest_within(&board, too_easy).is_none())
                        .then(|| (board, Solution::new(undo(&shifts), is_proved)))
                });
            }
        };
        let solution = solver.solve(&board);
        Some((board, solution))
    }

    fn open(&mut self, level: Level) -> Result<()> {
        if !self.decks.contains_key(&level) {
            let size = self.solver.size();
            let (listed, stream) = match level {
                Level::Moves(distance) => (self.list(distance)?, distance as u64),
                // 9 cells have 181,440 solvable boards, which is more than a run may ask for.
                Level::Random => ((size.cells() < 9).then(|| self.list_all()), 0),
            };
            let dice = Dice::new([self.seed, size.rows() as u64, size.columns() as u64, stream]);
            self.decks.insert(level, Deck { dice, listed, drawn: 0 });
        }
        Ok(())
    }

    fn list_all(&mut self) -> Vec<Arrangement> {
        (1..).map(|distance| self.solver.boards_at(distance)).take_while(|ring| !ring.is_empty()).flatten().collect()
    }

    /// The boards at `distance`, or `None` where they are to be sampled.
    fn list(&mut self, distance: usize) -> Result<Option<Vec<Arrangement>>> {
        let size = self.solver.size();
        let far_end = if size.cells() < LISTED_CELLS {
            let farthest = (1..=distance).take_while(|&ring| self.solver.count_at(ring) > 0).count();
            Some(FarEnd { farthest, dealable: farthest })
        } else {
            far_end(size)
        };
        if let Some(FarEnd { farthest, dealable }) = far_end.filter(|end| distance > end.dealable) {
            let moves = counted(distance, "move");
            let cause = match distance > farthest {
                true => format!("no board of {size} needs {moves}: the hardest need {farthest}"),
                false => format!("boards of {size} that need {moves} are too rare to find"),
            };
            let hint = format!("the largest {} that works on this grid is {dealable}", Key::Moves);
            return Err(Error::of_kind(Kind::TooFewPuzzles, cause, hint));
        }
        let few = size.cells() <= LISTED_CELLS || self.solver.routes().count(distance) <= LISTED_ROUTES;
        Ok(few.then(|| self.solver.boards_at(distance)))
    }
}

/// Shifts of which none cancels another.
fn walk(routes: &Routes, length: usize, dice: &mut Dice) -> Vec<Move> {
    let mut at = Routes::START;
    let step = |_| {
        let turns = routes.turns(at);
        let turn = turns[dice.below(turns.len())];
        at = turn.then;
        turn.shift
    };
    (0..length).map(step).collect()
}

/// A uniform shuffle, if it is solvable.
fn any_solvable(size: Size, dice: &mut Dice) -> Option<Arrangement> {
    let mut homes: Vec<usize> = (0..size.cells()).collect();
    (0..homes.len()).for_each(|place| dice.draw_into(&mut homes, place));
    Arrangement::from_homes(size, homes).filter(Arrangement::is_solvable)
}

#[cfg(test)]
mod tests;
