//! Solutions for boards beyond the reach of search: line by line, then L-cycles for the last row.
//!
//! Each stage can be passed in many equally short ways, and the block can start at any cell, as
//! the grid has no real corner. A beam of the shortest attempts so far is carried through.

use rustc_hash::FxHashSet;

use super::l_cycle::sort_last_row;
use super::line_table::{LineTable, MOST_ADDED, Position, Span};
use super::shorten::cancel;
use crate::puzzle::{Arrangement, Axis, Cell, Move, Size};

/// Positions in all the tables of a grid together, roughly.
const TABLE_BUDGET: u64 = 3_000_000;
/// Attempts in the beam, times the square of the number of cells.
const BEAM_BUDGET: usize = 400_000;

pub struct Builder {
    /// The last row must be even if either side is, so some grids are solved on their side.
    transposed: bool,
    stages: Vec<LineTable>,
}

struct Attempt {
    /// The cell of the real grid that it takes as its top left corner.
    corner: Cell,
    board: Arrangement,
    moves: Vec<Move>,
}

/// An attempt, and its position in the current stage's table.
struct Candidate {
    attempt: Attempt,
    position: Position,
}

/// The solved rectangle in the top left corner.
#[derive(Clone, Copy)]
struct Block {
    rows: usize,
    columns: usize,
}

impl Builder {
    pub fn new(size: Size) -> Self {
        let transposed = size.has_even_side() && size.columns() % 2 == 1;
        let size = if transposed { size.transposed() } else { size };
        let stages = spans(size).into_iter().map(|span| LineTable::new(size, span)).collect();
        Self { transposed, stages }
    }

    /// `board` must be solvable.
    pub fn solve(&self, board: &Arrangement) -> Vec<Move> {
        let board = if self.transposed { board.transposed() } else { board.clone() };
        let size = board.size();
        let width = BEAM_BUDGET / size.cells().pow(2);
        let mut beam: Vec<Attempt> = (0..size.cells()).map(|corner| Attempt::new(&board, corner)).collect();
        for stage in &self.stages {
            beam = pass(stage, beam, width);
        }
        let best = beam.into_iter().map(Attempt::finish).min_by_key(Vec::len).unwrap_or_default();
        if self.transposed { best.into_iter().map(Move::transposed).collect() } else { best }
    }
}

impl Attempt {
    fn new(board: &Arrangement, corner: Cell) -> Self {
        let size = board.size();
        let (top, left) = size.position(corner);
        let seen_from_corner = |cell: usize| {
            let (row, column) = size.position(cell);
            size.cell((row + size.rows() - top) % size.rows(), (column + size.columns() - left) % size.columns())
        };
        Self { corner, board: board.renamed(size, seen_from_corner), moves: Vec::new() }
    }

    fn after(&self, shift: Move) -> Self {
        let moves = [&self.moves[..], &[shift]].concat();
        Self { corner: self.corner, board: self.board.after(&[shift]), moves }
    }

    /// The whole solution, on the real grid.
    fn finish(mut self) -> Vec<Move> {
        let size = self.board.size();
        self.moves.extend(sort_last_row(&self.board));
        let (top, left) = size.position(self.corner);
        let on_real_grid = |shift: Move| {
            let offset = if shift.axis() == Axis::Row { top } else { left };
            Move::new((shift.index() + offset) % shift.axis().lines(size), shift.direction())
        };
        cancel(size, self.moves.iter().copied().map(on_real_grid))
    }
}

/// Takes the `width` most promising attempts to the end of a stage.
fn pass(stage: &LineTable, attempts: Vec<Attempt>, width: usize) -> Vec<Attempt> {
    let start = |attempt: Attempt| Candidate { position: stage.locate(&attempt.board), attempt };
    let mut beam: Vec<Candidate> = attempts.into_iter().map(start).collect();
    loop {
        keep_most_promising(stage, &mut beam, width);
        // The farthest move first, so that attempts which reach the same board do so together.
        let farthest = beam.iter().map(|candidate| stage.distance(candidate.position)).max().unwrap_or(0);
        if farthest == 0 {
            return beam.into_iter().map(|candidate| candidate.attempt).collect();
        }
        let mut next = Vec::new();
        for candidate in beam {
            if stage.distance(candidate.position) < farthest {
                next.push(candidate);
                continue;
            }
            for (shift, position) in stage.steps_on(candidate.position) {
                next.push(Candidate { attempt: candidate.attempt.after(shift), position });
            }
        }
        beam = next;
    }
}

/// Keeps the `width` different boards that will end the stage in the fewest moves.
fn keep_most_promising(stage: &LineTable, beam: &mut Vec<Candidate>, width: usize) {
    beam.sort_by_key(|candidate| candidate.attempt.moves.len() + stage.distance(candidate.position));
    let mut boards = FxHashSet::default();
    beam.retain(|candidate| boards.len() < width && boards.insert(candidate.attempt.board.clone()));
}

/// The stages that solve all but the last row. The block is kept near square, which leaves the
/// most lines free to move.
fn spans(size: Size) -> Vec<Span> {
    let (most_rows, most_columns) = (size.rows() - 1, size.columns() - 1);
    let mut block = Block { rows: 0, columns: most_columns.min(2) };
    let mut spans = Vec::new();
    while block.columns <= most_columns {
        let wants_a_row = block.rows <= block.columns || block.columns == most_columns;
        let axis = if block.rows < most_rows && wants_a_row { Axis::Row } else { Axis::Column };
        spans.extend(spans_of_next_line(size, block, axis));
        match axis {
            Axis::Row => block.rows += 1,
            Axis::Column => block.columns += 1,
        }
    }
    spans
}

/// The next line of the block, in as few even parts as the tables allow.
fn spans_of_next_line(size: Size, block: Block, axis: Axis) -> Vec<Span> {
    let (line, length) = match axis {
        Axis::Row => (block.rows, block.columns),
        Axis::Column => (block.columns, block.rows),
    };
    let parts = length.div_ceil(most_cards_at_once(size, block, axis));
    let mut spans = Vec::new();
    for part in 0..parts {
        let placed = length * part / parts;
        let adding = length * (part + 1) / parts - placed;
        spans.push(Span { axis, line, length, placed, adding });
    }
    spans
}

/// How many cards one table can place within the budget.
fn most_cards_at_once(size: Size, block: Block, axis: Axis) -> usize {
    let free_cells = (size.cells() - block.rows * block.columns) as u64;
    let is_affordable = |cards: &usize| {
        let positions = axis.length(size) as u64 * free_cells.pow(*cards as u32);
        // The grid needs about one table for each group of that many cards.
        positions * size.cells() as u64 <= TABLE_BUDGET * *cards as u64
    };
    (2..=MOST_ADDED).take_while(is_affordable).last().unwrap_or(1)
}
