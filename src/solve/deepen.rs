//! Shortest search on large grids: iterative deepening under a lower bound.
//!
//! A row move brings each card of one row at most one column nearer home, and changes no card's
//! row. So the cards' sideways distances, summed and divided by the length of a row, bound the
//! row moves that are still needed; likewise for columns; and the two bounds add.

use super::routes::{Routes, State};
use crate::puzzle::{Arrangement, Axis, Cell, Move};

/// Of the shortest solutions with one of the ascending `lengths`, the first in move order.
pub fn shortest(routes: &Routes, board: &Arrangement, mut lengths: impl Iterator<Item = usize>) -> Option<Vec<Move>> {
    let size = board.size();
    let sides = Axis::BOTH.map(|axis| axis.length(size));
    // For each axis and cell: how far its card has to travel towards the start of that line.
    let mut ahead = [[0; MOST_CELLS]; 2];
    for (cell, card) in board.cards().iter().enumerate() {
        let ((row, column), (home_row, home_column)) = (size.position(cell), size.position(card.home()));
        ahead[0][cell] = ((column + sides[0] - home_column) % sides[0]) as u8;
        ahead[1][cell] = ((row + sides[1] - home_row) % sides[1]) as u8;
    }
    let distance = |axis: usize, ahead: usize| ahead.min(sides[axis] - ahead) as i32;
    let totals = [0, 1].map(|axis| ahead[axis].iter().map(|&ahead| distance(axis, ahead.into())).sum());
    let line = |shift: Move| {
        let (axis, side) = (shift.axis() as usize, shift.axis().length(size));
        let step = if shift.direction().towards_start() { side - 1 } else { 1 };
        let next: [u8; 16] = std::array::from_fn(|ahead| ((ahead + step) % side) as u8);
        let gain = std::array::from_fn(|ahead| distance(axis, next[ahead].into()) - distance(axis, ahead % side));
        Line { axis, cells: shift.cells(size).collect(), next, gain }
    };
    let search =
        Search { routes, sides: sides.map(|side| side as i32), lines: Move::distinct(size).map(line).collect() };
    let mut moves = Vec::new();
    lengths.find(|&length| search.solves(Routes::START, &ahead, totals, length as i32, &mut moves))?;
    moves.reverse();
    Some(moves)
}

const MOST_CELLS: usize = 100;
type Offsets = [[u8; MOST_CELLS]; 2];

/// What one move does.
struct Line {
    axis: usize,
    cells: Vec<Cell>,
    /// By a card's offset: its offset after the move, and the change in its distance from home.
    next: [u8; 16],
    gain: [i32; 16],
}

struct Search<'r> {
    routes: &'r Routes,
    sides: [i32; 2],
    lines: Vec<Line>,
}

impl Search<'_> {
    /// Pushes the moves of a solution of exactly `left` moves, last first.
    fn solves(&self, at: State, ahead: &Offsets, totals: [i32; 2], left: i32, moves: &mut Vec<Move>) -> bool {
        if left == 0 {
            return totals == [0, 0];
        }
        let needed = [0, 1].map(|axis| (totals[axis] + self.sides[axis] - 1) / self.sides[axis]);
        let allowed = [0, 1].map(|axis| (left - 1 - needed[1 - axis]) * self.sides[axis]);
        self.routes.transitions(at).iter().any(|transition| {
            let Line { axis, cells, next, gain } = &self.lines[transition.number];
            let mut totals = totals;
            totals[*axis] += cells.iter().map(|&cell| gain[usize::from(ahead[*axis][cell] & 15)]).sum::<i32>();
            if totals[*axis] > allowed[*axis] {
                return false;
            }
            let mut after = *ahead;
            let mut to = cells[cells.len() - 1];
            for &from in cells {
                after[*axis][to] = next[usize::from(ahead[*axis][from] & 15)];
                after[1 - axis][to] = ahead[1 - axis][from];
                to = from;
            }
            let solved = self.solves(transition.then, &after, totals, left - 1, moves);
            if solved {
                moves.push(transition.shift);
            }
            solved
        })
    }
}
