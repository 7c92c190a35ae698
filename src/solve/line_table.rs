//! One stage of a constructed solution: adding a few cards to the line that is being built.
//!
//! A solved block in the top left corner must not move. The line next to it is free to rotate,
//! and the cards already placed there ride on it as a chain. A table gives, for each rotation
//! and each position of the new cards, the fewest moves that hook them onto the chain.

use std::collections::VecDeque;

use crate::puzzle::{Arrangement, Axis, Card, Move, Size};

/// The most cards that one stage adds.
pub const MOST_ADDED: usize = 4;
const UNREACHED: u8 = u8::MAX;

/// The part of a line that one stage fills.
#[derive(Clone, Copy)]
pub struct Span {
    pub axis: Axis,
    /// The line's index, which is also how many lines beside it belong to the block.
    pub line: usize,
    /// How many of the line's cells lie along the block.
    pub length: usize,
    /// Cards already on the chain.
    pub placed: usize,
    pub adding: usize,
}

/// A move that leaves the block alone.
struct FreeMove {
    shift: Move,
    /// For each cell, where its card goes.
    to: Vec<u8>,
    /// For each rotation of the line, the next one; `None` if the move would break the chain.
    rotation: Vec<Option<usize>>,
}

pub struct LineTable {
    size: Size,
    span: Span,
    moves: Vec<FreeMove>,
    distances: Vec<u8>,
}

/// The rotation of the line and the cells of the new cards, as digits of one number.
#[derive(Clone, Copy)]
pub struct Position(usize);

impl LineTable {
    pub fn new(size: Size, span: Span) -> Self {
        let side = span.axis.length(size);
        let in_block = |shift: &Move| match shift.axis() == span.axis {
            true => shift.index() < span.line,
            false => span.line > 0 && shift.index() < span.length,
        };
        let free_move = |shift: Move| {
            let mut to: Vec<u8> = (0..size.cells() as u8).collect();
            shift.inverse().apply(size, &mut to);
            let rotated = |rotation: usize| {
                if shift.axis() != span.axis {
                    ((shift.index() + side - rotation) % side >= span.placed).then_some(rotation)
                } else if shift.index() == span.line && span.placed > 0 {
                    Some((rotation + if shift.direction().towards_start() { side - 1 } else { 1 }) % side)
                } else {
                    Some(rotation)
                }
            };
            FreeMove { shift, to, rotation: (0..side).map(rotated).collect() }
        };
        let moves = Move::distinct(size).filter(|shift| !in_block(shift)).map(free_move).collect();
        let mut table = Self { size, span, moves, distances: Vec::new() };
        table.distances = table.search_from_goals();
        table
    }

    fn search_from_goals(&self) -> Vec<u8> {
        let Span { axis, line, length, placed, adding } = self.span;
        let side = axis.length(self.size);
        // The line may stand at any rotation until its last cards are on.
        let rotations = if placed + adding == length { 1 } else { side };
        let goal = |rotation| self.position(rotation, |along| axis.cell(self.size, line, (along + rotation) % side));
        let mut queue: VecDeque<Position> = (0..rotations).map(goal).collect();
        let mut distances = vec![UNREACHED; side * self.size.cells().pow(adding as u32)];
        queue.iter().for_each(|goal| distances[goal.0] = 0);
        while let Some(position) = queue.pop_front() {
            for (_, neighbour) in self.neighbours(position) {
                if distances[neighbour.0] == UNREACHED {
                    distances[neighbour.0] = distances[position.0] + 1;
                    queue.push_back(neighbour);
                }
            }
        }
        distances
    }

    /// `cell_of` gives the cell of the card that belongs so far along the line.
    fn position(&self, rotation: usize, cell_of: impl Fn(usize) -> usize) -> Position {
        let new_cards = self.span.placed..self.span.placed + self.span.adding;
        // With no chain yet there is no rotation to tell apart.
        let rotation = if self.span.placed == 0 { 0 } else { rotation };
        Position(new_cards.fold(rotation, |number, along| number * self.size.cells() + cell_of(along)))
    }

    fn neighbours(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        let (base, count) = (self.size.cells(), self.span.adding);
        let (mut cells, mut rotation) = ([0; MOST_ADDED], position.0);
        for cell in cells[..count].iter_mut().rev() {
            (*cell, rotation) = (rotation % base, rotation / base);
        }
        self.moves.iter().filter_map(move |free| {
            let moved = cells[..count].iter().map(|&cell| usize::from(free.to[cell]));
            Some((free.shift, Position(moved.fold(free.rotation[rotation]?, |number, cell| number * base + cell))))
        })
    }

    /// `board` must have passed every earlier stage.
    pub fn locate(&self, board: &Arrangement) -> Position {
        let Span { axis, line, .. } = self.span;
        let cell_of = |along: usize| {
            let card = Card::with_home(axis.cell(self.size, line, along));
            board.cards().iter().take_while(|&&other| other != card).count()
        };
        let (row, column) = self.size.position(cell_of(0));
        self.position(if axis == Axis::Row { column } else { row }, cell_of)
    }

    pub fn distance(&self, position: Position) -> usize {
        self.distances[position.0].into()
    }

    /// The moves that bring the stage one move nearer to its end.
    pub fn steps_on(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        self.neighbours(position).filter(move |&(_, next)| self.distance(next) < self.distance(position))
    }
}
