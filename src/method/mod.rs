//! The method that the pages teach: bring the cards home one at a time, in reading order, by rules that need no search.
//! `docs/method.md` explains it.
//!
//! The `last-N` levels deal by the length of its routes, so those lengths are pinned by `tests/compat`.

mod examples;
mod rules;

use std::cmp::Reverse;
use std::iter::successors;
use std::sync::OnceLock;

pub use examples::{Example, examples};
pub use rules::Leg;

use crate::puzzle::{Arrangement, Card, Cell, Matching, Move};

/// The cards that a player has to bring home: all of them, or the top row.
#[derive(Clone)]
pub struct Aim {
    matching: Matching,
    /// So many cells, from the first.
    cells: usize,
    /// The moves that swap the last two cards, once they have been needed.
    last_two: OnceLock<Leg>,
}

/// The moves that bring one card home, and leave every earlier card there.
#[derive(Debug, Clone)]
pub struct Step {
    pub card: Card,
    /// Where cards match, they are exchanged so that `card` is the one that travels, and the earlier ones are at home.
    pub before: Arrangement,
    pub legs: Vec<Leg>,
}

impl Step {
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.legs.iter().flat_map(|leg| leg.moves.iter().copied())
    }
}

/// The moves of all the `steps`.
pub fn moves_of(steps: &[Step]) -> Vec<Move> {
    steps.iter().flat_map(Step::moves).collect()
}

impl Aim {
    pub fn whole(matching: Matching) -> Self {
        Self { cells: matching.size().cells(), matching, last_two: OnceLock::new() }
    }

    pub fn top_row(matching: Matching) -> Self {
        Self { cells: matching.size().columns(), ..Self::whole(matching) }
    }

    pub fn matching(&self) -> &Matching {
        &self.matching
    }

    pub fn is_whole(&self) -> bool {
        self.cells == self.matching.size().cells()
    }

    pub fn includes(&self, cell: Cell) -> bool {
        cell < self.cells
    }

    pub fn is_reached(&self, board: &Arrangement) -> bool {
        self.matching.displaced(board).next().is_none_or(|first| !self.includes(first))
    }

    /// The method's route from a solvable `board`. A card that is at home already has no step.
    pub fn steps(&self, board: &Arrangement) -> impl Iterator<Item = Step> + use<'_> {
        let (matching, mut board) = (&self.matching, board.clone());
        (0..self.cells).filter_map(move |home| {
            let (card, cells) = (Card::with_home(home), home..board.cards().len());
            let alike = cells.filter(|&cell| matching.kind(board.cards()[cell]) == matching.kind(card));
            let ways = alike.map(|cell| (cell, rules::legs(self, cell, home)));
            let (cell, legs) = ways.min_by_key(|(_, legs)| rules::length(legs))?;
            board.swap(cell, board.cards().iter().position(|&other| other == card)?);
            let step = (!legs.is_empty()).then(|| Step { card, before: board.clone(), legs })?;
            step.moves().for_each(|shift| board.shift(shift));
            Some(step)
        })
    }

    /// What is left of the method for a player who has made `moves` from `start`.
    ///
    /// A step takes finished cards from home for a while, and the board alone would say to bring those back. So if the
    /// board lies on a step from any earlier board of the player's, that step goes on.
    pub fn steps_after(&self, start: &Arrangement, moves: &[Move]) -> Vec<Step> {
        let (mut board, mut begun) = (start.clone(), Vec::new());
        for &shift in moves {
            begun.extend(self.steps(&board).next());
            board.shift(shift);
        }
        let look = self.matching.look(&board);
        let rests = begun.into_iter().flat_map(|step| successors(Some(step), |step| after_first_move(step.clone())));
        let ways_on = rests.filter(|rest| self.matching.look(&rest.before) == look).chain(self.steps(&board).next());
        let best = ways_on.max_by_key(|step| (step.card, Reverse(rules::length(&step.legs))));
        best.iter().flat_map(Step::moves).for_each(|shift| board.shift(shift));
        best.into_iter().chain(self.steps(&board)).collect()
    }

    /// The fewer moves of two ways to reach the aim: the method's, and as much of a whole `solution` as it takes.
    pub fn shorter_way(&self, board: &Arrangement, solution: &[Move]) -> Vec<Move> {
        let by_method = moves_of(&self.steps(board).collect::<Vec<_>>());
        let mut board = board.clone();
        let is_needed = |shift: &Move| {
            let is_needed = !self.is_reached(&board);
            board.shift(*shift);
            is_needed
        };
        std::cmp::min_by_key(by_method, solution.iter().copied().take_while(is_needed).collect(), Vec::len)
    }
}

/// `None` if `step` has no other move.
fn after_first_move(mut step: Step) -> Option<Step> {
    step.before.shift(step.legs[0].moves.remove(0));
    step.legs.retain(|leg| !leg.moves.is_empty());
    (!step.legs.is_empty()).then_some(step)
}

#[cfg(test)]
mod tests;
