//! One puzzle, as its players may know it and as only the host may.

use super::mark::mark;
use crate::puzzle::{Arrangement, Board, Move};
use crate::solve::Solution;

/// All that a player may know of a puzzle.
#[derive(Debug, Clone)]
pub struct Question {
    pub number: usize,
    /// Numbered likewise. On a ladder, several puzzles have one sheet.
    pub sheet: usize,
    /// Its place on its sheet, from 1, and how many puzzles that has.
    pub rung: usize,
    pub rungs: usize,
    pub mark: String,
    pub name: Option<String>,
    pub starter: Arrangement,
    /// The roster asks for it, whatever the other sheets have.
    pub large_print: bool,
    /// Only if the host wants it printed.
    pub goal: Option<Goal>,
}

#[derive(Debug, Clone, Copy)]
pub struct Goal {
    pub moves: usize,
    /// It is proved that no fewer will do.
    pub is_fewest: bool,
}

/// What only the host may know of it.
#[derive(Clone)]
pub struct Answer {
    pub solution: Solution,
    /// The host's own route, where `solution` is shorter.
    pub longer_route: Option<Vec<Move>>,
    pub group: Option<String>,
}

impl Question {
    /// With a sheet to itself, for nobody in particular.
    pub(super) fn alone(number: usize, target: &Board, starter: Arrangement) -> Self {
        let mark = mark(target, &starter);
        Self { number, sheet: number, rung: 1, rungs: 1, mark, name: None, starter, large_print: false, goal: None }
    }
}

impl Answer {
    /// Gives the better of a solution that was `found` and the host's own `route`.
    pub(super) fn new(found: Solution, route: Option<&Vec<Move>>) -> Self {
        let (solution, longer_route) = match route {
            Some(route) if route.len() <= found.moves().len() => {
                (Solution::new(route.clone(), found.is_shortest()), None)
            }
            _ => (found, route.cloned()),
        };
        Self { solution, longer_route, group: None }
    }
}
