//! In a picture of the method: a ring on the card that is on its way, and the cards that are done.

use super::still::Still;
use crate::layout::widgets::prelude::*;
use crate::puzzle::Card;

/// A tick's three points, from the corner of its square and in shares of that square's side.
const TICK: [(f32, f32); 3] = [(0.0, 0.55), (0.35, 1.0), (1.0, 0.0)];
/// That side, and how far the square is from the cell's lower right corner, as shares of the cell's height.
const TICK_SHARE: f32 = 0.2;
const TICK_INSET_SHARE: f32 = 0.08;

/// Shades the cards that come before `travelling`, wherever they are. It lies under the rules.
pub fn shade(still: Still, frame: &mut Frame, origin: Point, board: &Arrangement, travelling: Card) {
    let grid = still.grid;
    // A fill would hide the tiles of a picture.
    for cell in (0..grid.size.cells()).filter(|&cell| board.cards()[cell] < travelling && !grid.pictured) {
        frame.rectangle(origin + grid.corner(cell), grid.cell_width, grid.cell_height, None, Some(Ink::Tint));
    }
}

/// Rings `travelling`, and ticks those of the earlier cards that are at home.
pub fn ring_and_tick(
    context: &Context,
    still: Still,
    frame: &mut Frame,
    origin: Point,
    board: &Arrangement,
    travelling: Card,
) {
    let (grid, style) = (still.grid, context.style);
    let (side, inset) = (grid.cell_height * TICK_SHARE, grid.cell_height * TICK_INSET_SHARE);
    for (cell, &card) in board.cards().iter().enumerate() {
        if card == travelling {
            still.ring(context, frame, origin + grid.corner(cell), style.medium());
        } else if card < travelling && card.home() == cell {
            let corner =
                origin + grid.corner(cell) + at(grid.cell_width - side - inset, grid.cell_height - side - inset);
            if grid.pictured {
                let patch = side + inset * 2;
                frame.rectangle(corner + at(-inset, -inset), patch, patch, None, Some(Ink::White));
            }
            frame.track(&TICK.map(|(x, y)| corner + at(side * x, side * y)), Mm::ZERO, style.thin());
        }
    }
}
