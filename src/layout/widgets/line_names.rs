//! R1, R2, … beside the rows of a board, and C1, C2, … above its columns.

use super::grid::Grid;
use super::prelude::*;
use crate::layout::context::Drawing;

// In font sizes: from a row's name to the board, the height of the columns' line, and the least
// between two columns' names.
const BESIDE_BOARD: f32 = 0.32;
const ABOVE_BOARD: f32 = 1.15;
const BETWEEN_NAMES: f32 = 0.15;
/// How far above the middle of their line the columns' names stand, so that a letter's tail clears the board.
const RAISED: f32 = 0.12;

/// The default is a board without names, which take no space.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct LineNames {
    font: Option<Pt>,
    /// What they take at the left of the board, and above it.
    pub rim: Point,
    /// The narrowest cell that a column's name fits over.
    pub least_cell: Mm,
    /// How much further than usual they stand from the board.
    clearance: Mm,
}

impl LineNames {
    pub fn new(context: &mut Context, size: Size, font: Pt) -> Result<Self> {
        let widest = context.cached(|caches| &mut caches.name_widths, size, |context| widest_names(context, size))?;
        let ([row, column], em) = (widest.map(|width| width * font.0), font.mm());
        let rim = at(row + em * BESIDE_BOARD, em * ABOVE_BOARD);
        Ok(Self { font: Some(font), rim, least_cell: column + em * BETWEEN_NAMES, clearance: Mm::ZERO })
    }

    #[must_use]
    pub fn further_out(self, clearance: Mm) -> Self {
        Self { clearance, ..self }
    }

    /// Beside a board whose top left corner is `origin`.
    pub fn draw(self, context: &mut Context, frame: &mut Frame, origin: Point, grid: Grid) -> Result<()> {
        let Some(font) = self.font else { return Ok(()) };
        // A graphic is cut off not far beyond its frame, so the frame holds the names.
        let board = self.rim + at(self.clearance, self.clearance);
        let names = context.drawing(Drawing::LineNames(grid, self), |context| {
            let mut names = Frame::new(board.x + grid.width(), board.y + grid.height());
            for column in 0..grid.size.columns() {
                let centre = at(board.x + grid.cell_width.middle_of(column), self.rim.y / 2 - font.mm() * RAISED);
                names.write_centred(centre, &name(context, Axis::Column, column)?, font);
            }
            for row in 0..grid.size.rows() {
                names.write(
                    at(Mm::ZERO, board.y + grid.cell_height.middle_of(row)),
                    &name(context, Axis::Row, row)?,
                    font,
                );
            }
            Ok(names)
        })?;
        frame.place(origin + at(-board.x, -board.y), names);
        Ok(())
    }
}

/// In regular weight, so that none is taken for a card.
pub fn name(context: &mut Context, axis: Axis, index: usize) -> Result<Line> {
    context.typesetter.line(&context.words.notation.line(axis, index), Weight::Regular)
}

/// At 1 pt, the widest name of a row and of a column.
fn widest_names(context: &mut Context, size: Size) -> Result<[Mm; 2]> {
    let mut widths = [Mm::ZERO; 2];
    for (widest, axis) in widths.iter_mut().zip(Axis::BOTH) {
        for index in 0..axis.lines(size) {
            *widest = widest.max(name(context, axis, index)?.width(Pt::ONE));
        }
    }
    Ok(widths)
}
