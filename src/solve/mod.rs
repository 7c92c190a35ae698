//! Keys for any solvable board: shortest where search can prove it, constructed elsewhere.
//! `docs/mathematics.md` explains the methods.

mod ball;
mod bound;
mod construct;
mod deepen;
mod l_cycle;
mod line_table;
mod meet;
mod packed;
mod rings;
mod routes;
mod shorten;

pub use l_cycle::LCycle;
pub use routes::Routes;

use crate::error::Result;
use crate::parallel;
use crate::puzzle::{Arrangement, Board, Move, Size};
use meet::{Effort, Outcome};
use packed::{Packed, pack};
use rings::Rings;

/// What a caller's progress display calls a long search.
pub const STAGE: &str = "searching";
/// Steps for each length that is tried once proof has been given up, and how many lengths those are.
const STEPS_UNPROVED: u64 = 30_000_000;
const LENGTHS_UNPROVED: usize = 3;

/// Is told how much of a long piece of work is done, and of how much.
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
        Ok(Solver::new(self.size()).solve(&board))
    }
}

/// The longest solution that is always proved shortest on a grid, however long that takes. `None` where every one is.
fn sure_reach(size: Size) -> Option<usize> {
    match size.cells() {
        ..=12 => None,
        13..=16 => Some(12),
        _ => Some(8),
    }
}

/// The most steps that one board's proof may take beyond the sure reach. `docs/performance.md` says what they buy.
fn most_steps(size: Size) -> u64 {
    match (size.cells(), size.rows().min(size.columns())) {
        // The bound is weak on lines of eight, and most boards lie far beyond any proof.
        (16, 2) => 1_000_000,
        (16, _) => 300_000_000,
        _ => 150_000_000,
    }
}

/// Where both sides are even, every move is an odd permutation. So a board's solutions are all odd in length, or all even.
pub fn lengths_alternate(size: Size) -> bool {
    size.rows().is_multiple_of(2) && size.columns().is_multiple_of(2)
}

/// The lengths from `least` to `most` that a solution could have.
fn lengths(board: &Arrangement, least: usize, most: usize) -> impl Iterator<Item = usize> {
    let parity = lengths_alternate(board.size()).then(|| usize::from(board.is_odd()));
    (least..=most).filter(move |length| parity.is_none_or(|parity| length % 2 == parity))
}

/// Solves the boards of one grid. It keeps its tables between boards, but no answer depends on them.
pub struct Solver<'p> {
    size: Size,
    routes: Routes,
    tables: Tables,
    builder: Option<construct::Builder>,
    progress: Progress<'p>,
}

enum Tables {
    /// A board fits in 64 bits, so millions can be held and searches meet in the middle.
    Small(meet::Search),
    /// Boards are held only to list them; searches deepen under a lower bound.
    Large(Rings),
}

/// How far search got with a board.
enum Proof {
    Shortest(Vec<Move>),
    /// No solution has fewer moves than this.
    AtLeast(usize),
}

impl<'p> Solver<'p> {
    pub fn new(size: Size) -> Self {
        Self::reporting(size, &|_, _| {})
    }

    pub fn reporting(size: Size, progress: Progress<'p>) -> Self {
        let tables = match Packed::new(size) {
            Some(packed) => Tables::Small(meet::Search::new(packed)),
            None => Tables::Large(Rings::new(size)),
        };
        Self { size, routes: Routes::new(size), tables, builder: None, progress }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    /// `board` must be solvable.
    pub fn solve(&mut self, board: &Arrangement) -> Solution {
        match self.prove(board, 0, usize::MAX) {
            Proof::Shortest(moves) => Solution::new(moves, true),
            Proof::AtLeast(least) => {
                let built = self.built(board);
                let moves = self.bettered(board, built, least);
                Solution { shortest: moves.len() <= least, moves }
            }
        }
    }

    /// The best that can be found for a board which `known` solves, and which needs `least` moves or more.
    pub fn improve(&mut self, board: &Arrangement, known: Vec<Move>, least: usize) -> Solution {
        let least = match self.prove(board, least, known.len() - 1) {
            Proof::Shortest(moves) => return Solution::new(moves, true),
            Proof::AtLeast(least) if known.len() <= least => return Solution::new(known, true),
            Proof::AtLeast(least) => least,
        };
        let mut moves = self.shortened(known);
        // Building takes at least a move a card on a board that is well mixed.
        if moves.len() > self.size.cells() {
            moves = std::cmp::min_by_key(moves, self.built(board), Vec::len);
        }
        let moves = self.bettered(board, moves, least);
        Solution { shortest: moves.len() <= least, moves }
    }

    /// Where search gave up at `least` moves, slightly longer routes are so many that one is often soon found.
    fn bettered(&self, board: &Arrangement, known: Vec<Move>, least: usize) -> Vec<Move> {
        let Tables::Small(search) = &self.tables else { return known };
        if most_steps(self.size) < STEPS_UNPROVED {
            return known;
        }
        for length in lengths(board, least + 1, known.len() - 1).take(LENGTHS_UNPROVED) {
            let mut effort = Effort { steps: 0, most_steps: STEPS_UNPROVED, progress: self.progress };
            if let Outcome::Found(moves) = search.route(&self.routes, pack(board), length, &mut effort) {
                return shorten::cancel(self.size, moves);
            }
        }
        known
    }

    /// A shortest solution to a solvable board, if it is within the reach of search.
    pub fn proved_shortest(&mut self, board: &Arrangement) -> Option<Vec<Move>> {
        match self.prove(board, 0, usize::MAX) {
            Proof::Shortest(moves) => Some(moves),
            Proof::AtLeast(_) => None,
        }
    }

    /// Looks for a solution of `least` to `most` moves: in full within the sure reach, and for a fixed number of steps beyond.
    fn prove(&mut self, board: &Arrangement, least: usize, most: usize) -> Proof {
        let sure = sure_reach(self.size).unwrap_or(usize::MAX).min(most);
        if let Some(moves) = self.shortest_between(board, least, sure) {
            return Proof::Shortest(moves);
        }
        let mut effort = Effort { steps: 0, most_steps: most_steps(self.size), progress: self.progress };
        for length in lengths(board, least.max(sure.saturating_add(1)), most) {
            let Tables::Small(search) = &mut self.tables else { return Proof::AtLeast(length) };
            search.prepare_fully(&self.routes, length, self.progress);
            match search.route(&self.routes, pack(board), length, &mut effort) {
                Outcome::Found(moves) => return Proof::Shortest(moves),
                Outcome::NoRoute => {}
                Outcome::OutOfSteps => return Proof::AtLeast(length),
            }
        }
        Proof::AtLeast(most.saturating_add(1))
    }

    /// A shortest solution of at most `most` moves, to a board that needs `least` or more.
    fn shortest_between(&mut self, board: &Arrangement, least: usize, most: usize) -> Option<Vec<Move>> {
        let mut lengths = lengths(board, least, most);
        let Tables::Small(search) = &mut self.tables else { return deepen::shortest(&self.routes, board, lengths) };
        let mut effort = Effort { steps: 0, most_steps: u64::MAX, progress: self.progress };
        lengths.find_map(|length| {
            search.prepare(&self.routes, length, 1, self.progress);
            match search.route(&self.routes, pack(board), length, &mut effort) {
                Outcome::Found(moves) => Some(moves),
                Outcome::NoRoute | Outcome::OutOfSteps => None,
            }
        })
    }

    /// For each walk from the target, whether its board can be solved in `most` moves or fewer.
    pub fn end_within(&mut self, walks: Vec<&[Move]>, most: usize) -> Vec<bool> {
        if let Tables::Small(search) = &mut self.tables {
            search.prepare(&self.routes, most, walks.len(), self.progress);
        }
        let (size, tables, routes) = (self.size, &self.tables, &self.routes);
        let is_within = |walk: &[Move]| {
            let board = Arrangement::solved(size).after(walk);
            let Tables::Small(search) = tables else {
                return deepen::shortest(routes, &board, lengths(&board, 0, most)).is_some();
            };
            let longest = lengths(&board, 0, most).last();
            (walk.len() == most + 1 && search.has_shortcut(routes, walk))
                || longest.is_some_and(|most| search.is_within(routes, pack(&board), most))
        };
        match walks[..] {
            [only] => vec![is_within(only)],
            _ => parallel::map_with(walks, || (), |(), walk| is_within(walk)),
        }
    }

    fn built(&mut self, board: &Arrangement) -> Vec<Move> {
        let size = self.size;
        let moves = self.builder.get_or_insert_with(|| construct::Builder::new(size)).solve(board);
        self.shortened(moves)
    }

    fn shortened(&mut self, moves: Vec<Move>) -> Vec<Move> {
        let window = if matches!(self.tables, Tables::Small(_)) { 11 } else { 6 };
        shorten::shorten(self.size, moves, window, |board, most| self.shortest_between(board, 0, most))
    }

    /// How many boards are exactly `distance` moves from the target. This holds all nearer ones.
    pub fn count_at(&mut self, distance: usize) -> usize {
        match &mut self.tables {
            Tables::Small(search) => search.ball.ring(distance, self.progress).len(),
            Tables::Large(rings) => rings.ring(distance).len(),
        }
    }

    /// The boards that are exactly `distance` moves from the target, in dictionary order.
    pub fn boards_at(&mut self, distance: usize) -> Vec<Arrangement> {
        match &mut self.tables {
            Tables::Small(search) => {
                let mut words = search.ball.ring(distance, self.progress).to_vec();
                words.sort_unstable();
                words.into_iter().map(|word| search.ball.packed.unpack(word)).collect()
            }
            Tables::Large(rings) => {
                let mut boards: Vec<Arrangement> = rings.ring(distance).iter().cloned().collect();
                boards.sort_unstable();
                boards
            }
        }
    }
}

#[cfg(test)]
mod tests;
