//! The shape of a grid.

use std::fmt;
use std::ops::RangeInclusive;

use crate::error::{Argument, Error, Result, message};
use crate::limits;

/// A place on the grid, counted from 0 in reading order.
pub type Cell = usize;

/// The numbers of rows and columns of a grid, each from 2 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    pub(crate) const SIDES: RangeInclusive<usize> = limits::LEAST_SIDE..=limits::MOST_SIDE;
    pub(crate) const CLASSIC: Self = Self { rows: 3, columns: 3 };
    /// The grid of Bishop's Square.
    pub(crate) const BISHOPS: Self = Self { rows: 3, columns: 4 };

    /// Refuses a side outside 2 to 10.
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        if Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns) {
            return Ok(Self { rows: rows as u8, columns: columns as u8 });
        }
        Err(Error::new(message!("grid-size-refused", rows, columns)))
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    pub(crate) fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    pub(crate) fn cell(self, row: usize, column: usize) -> Cell {
        row * self.columns() + column
    }

    /// The row and column of a cell.
    pub(crate) fn position(self, cell: Cell) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }

    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    /// Shifting an even line is an odd permutation, which puts every arrangement in reach.
    pub(crate) fn has_even_side(self) -> bool {
        self.cells().is_multiple_of(2)
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        message!("grid-size", rows = size.rows(), columns = size.columns()).into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", message!("grid-size", rows = self.rows(), columns = self.columns()))
    }
}
