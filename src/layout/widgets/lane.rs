//! Coordinates that follow a move, so that one drawing serves all four directions.

use super::grid::Grid;
use super::prelude::*;
use crate::puzzle::Direction;

#[derive(Clone, Copy)]
pub struct Lane {
    direction: Direction,
    /// From the edge where the wrapping card comes in to the edge where it leaves.
    pub length: Mm,
    /// The board's extent the other way.
    pub breadth: Mm,
    /// Where the middle of the line lies across the board.
    pub middle: Mm,
    pub thickness: Mm,
}

impl Lane {
    pub fn new(grid: Grid, shift: Move) -> Self {
        let (length, breadth, thickness) = match shift.axis() {
            Axis::Row => (grid.width(), grid.height(), grid.cell_height),
            Axis::Column => (grid.height(), grid.width(), grid.cell_width),
        };
        Self { direction: shift.direction(), length, breadth, middle: thickness.middle_of(shift.index()), thickness }
    }

    pub fn point(self, along: Mm, across: Mm) -> Point {
        let along = if self.direction.towards_start() { self.length - along } else { along };
        Point::on_axis(self.direction.axis(), along, across)
    }
}
