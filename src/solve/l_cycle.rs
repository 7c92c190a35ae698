//! L-cycles: column, row, column back, row back. They move three cards and no others.

use super::shorten::cancel;
use crate::puzzle::{Arrangement, Axis, Move, Size, commutator, cyclic_distance, undo};

/// Three cells in the shape of an L.
#[derive(Clone, Copy)]
pub struct LCycle {
    pub size: Size,
    /// The row and column of the cell where the arms meet.
    pub corner: (usize, usize),
    /// The row of the cell that shares the corner's column.
    pub upright: usize,
    /// The column of the cell that shares the corner's row.
    pub sideways: usize,
}

impl LCycle {
    /// The upright card goes to the corner, the corner's goes sideways, and that one goes upright.
    pub fn column_first(self) -> Vec<Move> {
        let column: Vec<Move> = Axis::Column.carry(self.size, self.corner.1, self.upright, self.corner.0).collect();
        let row: Vec<Move> = Axis::Row.carry(self.size, self.corner.0, self.sideways, self.corner.1).collect();
        commutator(&column, &row)
    }

    /// The opposite turn.
    pub fn row_first(self) -> Vec<Move> {
        undo(&self.column_first())
    }
}

/// Solves a board whose other rows are solved. The last row must be even if the board is odd.
///
/// This is a chain of L-cycles on the last column, with the row shifts between them merged.
/// Each column move then trades the card in the corner for a spare one: the card above it on the
/// way down, and the one that wrapped on the way back up. An even number of trades sorts the row
/// and returns the column, and rotating the row before them changes whether the number is even.
pub fn sort_last_row(board: &Arrangement) -> Vec<Move> {
    let size = board.size();
    let (row, side) = (size.rows() - 1, size.columns());
    let corner = side - 1;
    let attempt = |rotation: usize| {
        // The card in each place on the row, named by the place that it should end in.
        let wanted = |column| Some((board.cards()[size.cell(row, column)].home() % side + rotation) % side);
        let mut places: Vec<Option<usize>> = (0..side).map(wanted).collect();
        let (mut spare, mut at_corner, mut moves, mut trades) = (None, corner, Vec::new(), 0);
        loop {
            let unsorted = (0..side).filter(|&place| places[place] != Some(place));
            let nearest = || unsorted.min_by_key(|&place| cyclic_distance(place, at_corner, side));
            let Some(place) = spare.or_else(nearest) else { break };
            moves.extend(Axis::Row.carry(size, row, place, at_corner));
            moves.push(Move::new(corner, Axis::Column.directions()[1 - trades % 2]));
            std::mem::swap(&mut spare, &mut places[place]);
            (at_corner, trades) = (place, trades + 1);
        }
        moves.extend(Axis::Row.carry(size, row, (corner + rotation) % side, at_corner));
        (trades % 2 == 0).then(|| cancel(size, moves))
    };
    (0..side).filter_map(attempt).min_by_key(Vec::len).unwrap_or_default()
}
