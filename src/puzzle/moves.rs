//! Moves, and the cells that they shift.

use super::{Cell, Size};

/// The way that a line slides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// A row, towards the first column.
    Left,
    /// A row, towards the last column.
    Right,
    /// A column, towards the first row.
    Up,
    /// A column, towards the last row.
    Down,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    Row,
    Column,
}

/// One row or column slid by one cell, written `R1 left` or `C2 down`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    index: u8,
    direction: Direction,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub(crate) fn axis(self) -> Axis {
        if matches!(self, Self::Left | Self::Right) { Axis::Row } else { Axis::Column }
    }

    pub(crate) fn towards_start(self) -> bool {
        matches!(self, Self::Left | Self::Up)
    }
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    pub fn other(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }

    /// Towards the start, then towards the end.
    pub fn directions(self) -> [Direction; 2] {
        if self == Self::Row { [Direction::Left, Direction::Right] } else { [Direction::Up, Direction::Down] }
    }

    /// How many such lines a grid has.
    pub fn lines(self, size: Size) -> usize {
        if self == Self::Row { size.rows() } else { size.columns() }
    }

    /// How many cells each of them has.
    pub fn length(self, size: Size) -> usize {
        self.other().lines(size)
    }

    /// The cell that is `along` cells from the start of line `index`.
    pub fn cell(self, size: Size, index: usize, along: usize) -> Cell {
        if self == Self::Row { size.cell(index, along) } else { size.cell(along, index) }
    }

    /// The fewest moves that carry the card at `from` on line `index` to `to` on the same line.
    pub fn carry(self, size: Size, index: usize, from: usize, to: usize) -> impl Iterator<Item = Move> {
        let length = self.length(size);
        let back = (from + length - to) % length;
        let (direction, count) = if back * 2 <= length { (0, back) } else { (1, length - back) };
        std::iter::repeat_n(Move::new(index, self.directions()[direction]), count)
    }
}

impl Move {
    /// `index` counts from 0.
    pub(crate) fn new(index: usize, direction: Direction) -> Self {
        Self { index: index as u8, direction }
    }

    /// Every move of a grid: rows, then columns. Seeds and keys depend on this order.
    pub(crate) fn all(size: Size) -> impl Iterator<Item = Self> {
        Axis::BOTH.into_iter().flat_map(move |axis| {
            (0..axis.lines(size)).flat_map(move |index| axis.directions().map(|direction| Self::new(index, direction)))
        })
    }

    /// As [`all`](Self::all), less the duplicates: on a line of two cards both directions do the same.
    pub(crate) fn distinct(size: Size) -> impl Iterator<Item = Self> {
        Self::all(size).filter(move |shift| shift.direction.towards_start() || shift.axis().length(size) > 2)
    }

    /// The number of the row or column, counted from 1 as it is printed.
    pub fn line(self) -> usize {
        self.index() + 1
    }

    /// The way that the line slides, which also tells a row from a column.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The move that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self { direction: self.axis().directions()[usize::from(self.direction.towards_start())], ..self }
    }

    pub(crate) fn index(self) -> usize {
        self.index.into()
    }

    pub(crate) fn axis(self) -> Axis {
        self.direction.axis()
    }

    /// The same move on the grid mirrored in its diagonal.
    pub(crate) fn transposed(self) -> Self {
        Self { direction: self.axis().other().directions()[usize::from(!self.direction.towards_start())], ..self }
    }

    /// The cells of the line, from the end where a card leaves to the end where it comes back.
    pub(crate) fn cells(self, size: Size) -> impl DoubleEndedIterator<Item = Cell> {
        let last = self.axis().length(size) - 1;
        let along = move |step| if self.direction.towards_start() { step } else { last - step };
        (0..last + 1).map(move |step| self.axis().cell(size, self.index(), along(step)))
    }

    /// The cell in which the wrapping card lands.
    pub(crate) fn entry(self, size: Size) -> Cell {
        let along = if self.direction.towards_start() { self.axis().length(size) - 1 } else { 0 };
        self.axis().cell(size, self.index(), along)
    }

    /// Makes the move on anything that is laid out in reading order.
    pub(crate) fn apply<T>(self, size: Size, grid: &mut [T]) {
        for (cell, next) in self.cells(size).zip(self.cells(size).skip(1)) {
            grid.swap(cell, next);
        }
    }
}

/// `first`, `second`, and then each of them undone in that order.
pub fn commutator(first: &[Move], second: &[Move]) -> Vec<Move> {
    [first, second, &undo(first), &undo(second)].concat()
}

/// How far apart two places are on a line of `length` cells, the shorter way round.
pub fn cyclic_distance(one: usize, other: usize, length: usize) -> usize {
    one.abs_diff(other).min(length - one.abs_diff(other))
}

/// The moves that undo `moves`: the same lines in reverse order and direction.
pub fn undo(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|shift| shift.inverse()).collect()
}
