//! R1, R2, … beside the rows of a board, and C1, C2, … above its columns.

use std::sync::Arc;

use super::grid::Grid;
use super::prelude::*;
use crate::layout::context::Drawing;

// In font sizes: from a row's name to the board, the height of the columns' line, and the least
// between two columns' names.
const BESIDE_BOARD: f32 = 0.32;
const ABOVE_BOARD: f32 = 1.15;
const BETWEEN_NAMES: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct LineNames {
    font: Pt,
    /// What they take at the left of the board, and above it.
    pub rim: Point,
    /// The narrowest cell that a column's name fits over.
    pub least_cell: Mm,
}

impl LineNames {
    pub fn new(context: &mut Context, size: Size, font: Pt) -> Result<Self> {
        let widest = context.remembered(
            |memory| &mut memory.name_widths,
            size,
            |context| -> Result<_> { Ok([widest(context, size, Axis::Row)?, widest(context, size, Axis::Column)?]) },
        )?;
        let ([row, column], em) = (widest.map(|width| width * font.0), font.mm());
        Ok(Self { font, rim: at(row + em * BESIDE_BOARD, em * ABOVE_BOARD), least_cell: column + em * BETWEEN_NAMES })
    }

    /// What `names` take, if there are any.
    pub fn rim_of(names: Option<Self>) -> Point {
        names.map_or(Point::default(), |names| names.rim)
    }

    /// To be placed at the board's top left corner.
    pub fn draw(self, context: &mut Context, grid: Grid) -> Result<Arc<Frame>> {
        context.drawing(Drawing::LineNames(grid.key(), self.font.0.to_bits()), |context| {
            let mut frame = Frame::new(grid.width(), grid.height());
            for column in 0..grid.size.columns() {
                let centre = at(grid.cell_width.middle_of(column), -self.rim.y / 2);
                frame.write_centred(centre, &name(context, Axis::Column, column)?, self.font);
            }
            for row in 0..grid.size.rows() {
                frame.write(
                    at(-self.rim.x, grid.cell_height.middle_of(row)),
                    &name(context, Axis::Row, row)?,
                    self.font,
                );
            }
            Ok(frame)
        })
    }
}

/// In regular weight, so that none is taken for a card.
pub fn name(context: &mut Context, axis: Axis, index: usize) -> Result<Line> {
    context.typesetter.line(&context.words.notation.line(axis, index), Weight::Regular)
}

/// At 1 pt.
fn widest(context: &mut Context, size: Size, axis: Axis) -> Result<Mm> {
    let mut widest = Mm::ZERO;
    for index in 0..axis.lines(size) {
        widest = widest.max(name(context, axis, index)?.width(Pt::ONE));
    }
    Ok(widest)
}
