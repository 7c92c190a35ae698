//! Solutions for boards beyond the reach of search: line by line, then L-cycles for the last row.
//!
//! Each stage can be passed in many equally short ways, and the block can start at any cell, as
//! the grid has no real corner. A beam of the shortest attempts so far is carried through.

use rustc_hash::FxHashSet;

use super::l_cycle::sort_last_row;
use super::line_table::{LineTable, MOST_ADDED, Position, Span};
use super::shorten::cancel;
use crate::puzzle::{Arrangement, Axis, Move, Size};

/// Positions in all the tables of a grid together, roughly.
const TABLE_BUDGET: usize = 3_000_000;
/// Attempts in the beam, times the square of the number of cells.
const BEAM_BUDGET: usize = 400_000;

pub struct Builder {
    /// The last row must be even if either side is, so some grids are solved on their side.
    transposed: bool,
    stages: Vec<LineTable>,
}

#[derive(Clone)]
struct Attempt {
    /// The row and column of the real grid that stand in the top left corner.
    corner: (usize, usize),
    board: Arrangement,
    moves: Vec<Move>,
}

impl Builder {
    pub fn new(size: Size) -> Self {
        let transposed = size.has_even_side() && size.columns() % 2 == 1;
        let size = if transposed { size.transposed() } else { size };
        Self { transposed, stages: spans(size).into_iter().map(|span| LineTable::new(size, span)).collect() }
    }

    /// `board` must be solvable.
    pub fn solve(&self, board: &Arrangement) -> Vec<Move> {
        let board = if self.transposed { board.transposed() } else { board.clone() };
        let size = board.size();
        let mut beam: Vec<Attempt> =
            (0..size.cells()).map(|corner| Attempt::new(&board, size.position(corner))).collect();
        for stage in &self.stages {
            beam = pass(stage, beam, BEAM_BUDGET / size.cells().pow(2));
        }
        let best = beam.into_iter().map(Attempt::finish).min_by_key(Vec::len).unwrap_or_default();
        best.into_iter().map(|shift| if self.transposed { shift.transposed() } else { shift }).collect()
    }
}

impl Attempt {
    fn new(board: &Arrangement, corner: (usize, usize)) -> Self {
        let size = board.size();
        let board = board.renamed(size, |cell| {
            let (row, column) = size.position(cell);
            size.cell(
                (row + size.rows() - corner.0) % size.rows(),
                (column + size.columns() - corner.1) % size.columns(),
            )
        });
        Self { corner, board, moves: Vec::new() }
    }

    /// The whole solution, on the real grid.
    fn finish(mut self) -> Vec<Move> {
        let size = self.board.size();
        self.moves.extend(sort_last_row(&self.board));
        let real = |shift: Move| {
            let offset = if shift.axis() == Axis::Row { self.corner.0 } else { self.corner.1 };
            Move::new((shift.index() + offset) % shift.axis().lines(size), shift.direction())
        };
        cancel(size, self.moves.iter().copied().map(real))
    }
}

/// Takes the `width` most promising attempts to the end of a stage.
fn pass(stage: &LineTable, beam: Vec<Attempt>, width: usize) -> Vec<Attempt> {
    let mut beam: Vec<(Position, Attempt)> =
        beam.into_iter().map(|attempt| (stage.locate(&attempt.board), attempt)).collect();
    loop {
        beam.sort_by_key(|(position, attempt)| attempt.moves.len() + stage.distance(*position));
        let mut seen = FxHashSet::default();
        beam.retain(|(_, attempt)| seen.len() < width && seen.insert(attempt.board.clone()));
        // The farthest move first, so that attempts which reach the same board do so together.
        let farthest = beam.iter().map(|(position, _)| stage.distance(*position)).max().unwrap_or(0);
        if farthest == 0 {
            return beam.into_iter().map(|(_, attempt)| attempt).collect();
        }
        let mut next = Vec::new();
        for (position, attempt) in beam {
            if stage.distance(position) < farthest {
                next.push((position, attempt));
                continue;
            }
            next.extend(stage.steps_on(position).map(|(shift, position)| {
                let moves = [&attempt.moves[..], &[shift]].concat();
                (position, Attempt { corner: attempt.corner, board: attempt.board.after(&[shift]), moves })
            }));
        }
        beam = next;
    }
}

/// The stages that solve all but the last row. The block is kept near square, which leaves the
/// most lines free to move.
fn spans(size: Size) -> Vec<Span> {
    let (most_rows, most_columns) = (size.rows() - 1, size.columns() - 1);
    let (mut rows, mut columns) = (0, most_columns.min(2));
    let mut spans = Vec::new();
    while columns <= most_columns {
        let add_row = rows < most_rows && (rows <= columns || columns == most_columns);
        let (axis, line, length) = if add_row { (Axis::Row, rows, columns) } else { (Axis::Column, columns, rows) };
        let free_cells = size.cells() - rows * columns;
        let affordable =
            |&cards: &usize| axis.length(size) * free_cells.pow(cards as u32) * size.cells() <= TABLE_BUDGET * cards;
        let most = (2..=MOST_ADDED).take_while(affordable).last().unwrap_or(1);
        let parts = length.div_ceil(most);
        let placed = |part: usize| length * part / parts;
        spans.extend((0..parts).map(|part| Span {
            axis,
            line,
            length,
            placed: placed(part),
            adding: placed(part + 1) - placed(part),
        }));
        *(if add_row { &mut rows } else { &mut columns }) += 1;
    }
    spans
}
