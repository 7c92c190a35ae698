//! Keys for any solvable board: shortest where search can prove it, constructed elsewhere.
//! `docs/mathematics.md` explains the methods.

mod all_routes;
mod ball;
mod bound;
mod construct;
mod deepen;
mod filter;
mod hashed;
mod l_cycle;
mod line_table;
mod meet;
mod packed;
mod reach;
mod rings;
mod routes;
mod shorten;
mod solver;

pub use all_routes::ShortestRoutes;
pub use l_cycle::LCycle;
pub use reach::lengths_alternate;
pub use routes::Routes;
pub use shorten::cancel;
pub use solver::Solver;

use crate::error::Result;
use crate::puzzle::{Board, Matching, Move};

/// What a caller's progress display calls a long search.
pub const STAGE: &str = "searching";

/// Called during long work with the amount done and the total.
pub type Progress<'p> = &'p dyn Fn(usize, usize);

/// Moves that turn a board into its target.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    moves: Vec<Move>,
    shortest: bool,
}

impl Solution {
    pub(crate) fn new(moves: Vec<Move>, shortest: bool) -> Self {
        Self { moves, shortest }
    }

    /// The moves, in the order in which they are made.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether search has proved that no solution has fewer moves.
    pub fn is_shortest(&self) -> bool {
        self.shortest
    }
}

impl Board {
    /// Finds moves that turn this board into `target`.
    ///
    /// They are the fewest possible on grids of up to 12 cells, for nearly every board of 4 by 4, and
    /// elsewhere for boards within 12 moves on up to 16 cells, or within 8 on more.
    /// [`Solution::is_shortest`] says. Refuses a target with other cards, or one that cannot be reached.
    pub fn solve(&self, target: &Board) -> Result<Solution> {
        let board = self.solvable_towards(target)?;
        Ok(Solver::silent(Matching::of(target)).solve(&board))
    }
}

#[cfg(test)]
mod matching_tests;
#[cfg(test)]
mod tests;
