//! Keys for any solvable board: shortest where search can prove it, constructed elsewhere.
//! `docs/mathematics.md` explains the methods.

mod construct;
mod deepen;
mod l_cycle;
mod line_table;
mod meet;
mod rings;
mod routes;
mod shorten;

pub use l_cycle::LCycle;
pub use routes::Routes;

use crate::error::Result;
use crate::puzzle::{Arrangement, Board, Move, Size};
use meet::Packed;
use rings::Rings;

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
    /// They are the fewest possible on grids of up to 12 cells, for boards within 12 moves on
    /// grids of up to 16 cells, and for boards within 8 moves on larger ones. Refuses a target
    /// with other cards, or one that cannot be reached.
    pub fn solve(&self, target: &Board) -> Result<Solution> {
        let board = self.solvable_towards(target)?;
        Ok(Solver::new(self.size()).solve(&board))
    }
}

/// The longest solution that is proved shortest on a grid; `None` where every one is.
fn reach(size: Size) -> Option<usize> {
    match size.cells() {
        ..=12 => None,
        13..=16 => Some(12),
        _ => Some(8),
    }
}

/// Solves the boards of one grid. It keeps its tables between boards, but no answer depends on them.
pub struct Solver {
    size: Size,
    routes: Routes,
    tables: Tables,
    builder: Option<construct::Builder>,
}

enum Tables {
    /// A board fits in 64 bits, so millions can be held and searches meet in the middle.
    Small(meet::Search),
    /// Boards are held only to list them; searches deepen under a lower bound.
    Large(Rings<Size>),
}

impl Solver {
    pub fn new(size: Size) -> Self {
        let tables = match Packed::new(size) {
            Some(packed) => Tables::Small(meet::Search::new(packed)),
            None => Tables::Large(Rings::new(size)),
        };
        Self { size, routes: Routes::new(size), tables, builder: None }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    /// `board` must be solvable.
    pub fn solve(&mut self, board: &Arrangement) -> Solution {
        if let Some(moves) = self.proved_shortest(board) {
            return Solution::new(moves, true);
        }
        let size = self.size;
        let built = self.builder.get_or_insert_with(|| construct::Builder::new(size)).solve(board);
        let window = if matches!(self.tables, Tables::Small(_)) { 11 } else { 6 };
        Solution::new(shorten::shorten(size, built, window, |board, most| self.shortest_within(board, most)), false)
    }

    /// A shortest solution to a solvable board, if it is within the reach of search.
    pub fn proved_shortest(&mut self, board: &Arrangement) -> Option<Vec<Move>> {
        self.shortest_within(board, reach(self.size).unwrap_or(usize::MAX))
    }

    /// A shortest solution, if there is one of at most `most` moves.
    pub fn shortest_within(&mut self, board: &Arrangement, most: usize) -> Option<Vec<Move>> {
        // Where both sides are even every move is an odd permutation, so parity fixes the length's.
        let alternates = self.size.rows().is_multiple_of(2) && self.size.columns().is_multiple_of(2);
        let lengths = if alternates { (usize::from(board.is_odd())..=most).step_by(2) } else { (0..=most).step_by(1) };
        match &mut self.tables {
            Tables::Small(search) => search.shortest(&self.routes, board, lengths),
            Tables::Large(_) => deepen::shortest(&self.routes, board, lengths),
        }
    }

    /// How many boards are exactly `distance` moves from the target. This holds all nearer ones.
    pub fn count_at(&mut self, distance: usize) -> usize {
        match &mut self.tables {
            Tables::Small(search) => search.rings.count_at(distance),
            Tables::Large(rings) => rings.count_at(distance),
        }
    }

    /// The boards that are exactly `distance` moves from the target, in dictionary order.
    pub fn boards_at(&mut self, distance: usize) -> Vec<Arrangement> {
        match &mut self.tables {
            Tables::Small(search) => search.rings.boards_at(distance),
            Tables::Large(rings) => rings.boards_at(distance),
        }
    }
}

#[cfg(test)]
mod tests;
