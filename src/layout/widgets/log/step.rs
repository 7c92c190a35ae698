//! One step of a log of grids: a box with its number, its move and a blank board.

use super::{Entries, LEAST_MOVE, has_margins, least_cell, numeral, write_board, written};
use crate::layout::widgets::grid::{Grid, widest_label};
use crate::layout::widgets::lettering::{caption, write_from};
use crate::layout::widgets::line_names::{self, LineNames};
use crate::layout::widgets::prelude::*;
use crate::puzzle::{self, Direction};
use crate::template::blocks::Align;

/// What a choice has beside and above its name, so that it can be circled.
const BESIDE_NAME: Mm = Mm(2.0);
const ABOVE_NAME: Mm = Mm(1.0);
/// The width of the strip of arrows, beyond one arrow.
const BESIDE_ARROW: Mm = Mm(2.8);
const ARROW: Mm = Mm(3.8);
const ARROWS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const STRIP_INSET: Mm = Mm(0.8);
const BELOW_BOARD: Mm = Mm(1.2);
const TIGHT_BELOW_BOARD: Mm = Mm(0.6);
const CORNER_RADIUS: Mm = Mm(1.5);
/// Between a ring and the edge of the space that it is in.
const RING_INSET: Mm = Mm(0.35);
/// Before the number of a written move, and after it.
const BESIDE_NUMBER: Mm = Mm(1.2);
const BESIDE_LABEL: Mm = Mm(1.2);
/// Where the move is written, wider cells give it more room too: up to this many times their height.
const WIDEST_WRITTEN_CELL: f32 = 1.25;
/// The most that the word for step 0 may be taller than its line.
const MOST_START_WORD: f32 = 1.2;

/// How the player says which move it was.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    /// A row beside the board or a column above it is circled, and then an arrow.
    Circled,
    /// On a line above the board.
    Written,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub naming: Naming,
    grid: Grid,
    /// The board's top left corner, and what lies to its right and below it.
    origin: Point,
    beyond: Point,
}

impl Step {
    pub fn smallest(context: &mut Context, naming: Naming, entries: Entries, room: Constraints) -> Fitted<Self> {
        let (size, style, width) = (context.size(), context.style, room.width);
        let last = entries.count.max(context.log.full);
        let mut narrowest = widest_label(context, size, style.body())? + BESIDE_LABEL;
        let (origin, beyond, cell_width);
        match naming {
            Naming::Circled => {
                let names = LineNames::new(context, size, style.body())?;
                // The rim has some space of its own beside a name.
                let left = (names.rim.x - BESIDE_NAME / 2).max(numeral(context, last)?.width(style.body()));
                let (above, below, square) = match has_margins(context) {
                    false => (Mm::ZERO, TIGHT_BELOW_BOARD, Mm::ZERO),
                    true => (ABOVE_NAME, BELOW_BOARD, style.log_row()),
                };
                origin = at(left + BESIDE_NAME, names.rim.y + above);
                beyond = at(style.scaled(ARROW) + BESIDE_ARROW, below);
                narrowest = narrowest.max(names.least_cell);
                cell_width = least_cell(context)?.max(square);
            }
            Naming::Written => {
                let mut line = style.scaled(LEAST_MOVE);
                for step in entries.filled {
                    line = line.max(written(context, step.shift)?.width(style.body()));
                }
                let heading = heading(context, last)?.width(style.body()) + BESIDE_NUMBER * 3;
                (origin, beyond) = (at(Mm::ZERO, style.log_row()), Point::default());
                narrowest = narrowest.max((heading + line) / size.columns());
                cell_width = least_cell(context)?;
            }
        }
        let cell_width = cell_width.min((width - origin.x - beyond.x) / size.columns()).max(narrowest);
        let grid = Grid { size, cell_width, cell_height: style.log_row(), font: style.body(), pictured: false };
        let step = Self { naming, grid, origin, beyond };
        if step.width().fits(width) { Ok(step) } else { Err(no_room(message!("part-log", size))) }
    }

    /// Up to `width`, if its move is written. Otherwise its cells stay square.
    #[must_use]
    pub fn widened(mut self, width: Mm) -> Self {
        if self.naming == Naming::Written {
            let widest = self.grid.cell_height * WIDEST_WRITTEN_CELL;
            self.grid.cell_width = (width / self.grid.size.columns()).min(widest).max(self.grid.cell_width);
        }
        self
    }

    pub fn width(self) -> Mm {
        self.origin.x + self.grid.width() + self.beyond.x
    }

    pub fn height(self) -> Mm {
        self.origin.y + self.grid.height() + self.beyond.y
    }

    /// All that the steps have in common.
    pub fn blank(self, context: &mut Context) -> Result<Frame> {
        let (style, extent) = (context.style, (self.width(), self.height()));
        let mut frame = Frame::new(extent.0, extent.1);
        frame.place(self.origin, self.grid.rules(context)?);
        if self.naming == Naming::Written {
            frame.rectangle(Point::default(), extent.0, extent.1, Some(style.medium()), None);
            frame.across(self.origin, extent.0, style.medium());
            return Ok(frame);
        }
        frame.rounded_rectangle(Point::default(), extent, CORNER_RADIUS, style.thin(), None);
        for axis in Axis::BOTH {
            for index in 0..axis.lines(self.grid.size) {
                let name = line_names::name(context, axis, index)?;
                frame.write_centred(self.name_centre(axis, index), &name, style.body());
            }
        }
        // One strip holds the arrows together, so that none seems to belong to the row beside it.
        let (top, height) = self.arrow_strip();
        let corner = at(extent.0 - self.beyond.x + STRIP_INSET, top);
        frame.rectangle(corner, self.beyond.x - STRIP_INSET * 2, height, None, Some(Ink::Tint));
        for direction in ARROWS {
            frame.direction_arrow(self.arrow_centre(direction), style.scaled(ARROW), direction, style.thin());
        }
        Ok(frame)
    }

    /// The step's number, and what a player would put in it if it is `filled`.
    pub fn draw_entry(
        self,
        context: &mut Context,
        frame: &mut Frame,
        number: usize,
        filled: Option<&puzzle::Step>,
    ) -> Result<()> {
        let (font, middle) = (context.style.body(), self.origin.y / 2);
        if self.naming == Naming::Written {
            let heading = heading(context, number)?;
            write_from(context, frame, at(BESIDE_NUMBER, middle), &heading);
            if let Some(step) = filled {
                let shift = written(context, step.shift)?;
                write_from(context, frame, at(heading.width(font) + BESIDE_NUMBER * 2, middle), &shift);
            }
        } else {
            frame.write_centred(at(self.origin.x / 2, middle), &numeral(context, number)?, font);
            if let Some(step) = filled {
                self.circle(context, frame, step.shift);
            }
        }
        let centre =
            |cell| self.origin + self.grid.corner(cell) + at(self.grid.cell_width / 2, self.grid.cell_height / 2);
        filled.map_or(Ok(()), |step| write_board(context, frame, step, centre))
    }

    pub fn draw_start(self, context: &mut Context, frame: &mut Frame, starter: &Arrangement) -> Fitted<()> {
        let word = caption(context, &format!("0. {}", context.words.log_start), Align::Start, self.width())?;
        if !word.height.fits(self.origin.y * MOST_START_WORD) {
            return Err(no_room(message!("part-log-start")));
        }
        frame.place(at(Mm::ZERO, (self.origin.y - word.height) / 2), word);
        Ok(self.grid.draw(context, frame, self.origin, starter.cards(), &[])?)
    }

    /// Rings the name of the move's line, and its arrow.
    fn circle(self, context: &Context, frame: &mut Frame, shift: Move) {
        let mut ring = |centre: Point, width: Mm, height: Mm| {
            let (width, height) = (width - RING_INSET * 2, height - RING_INSET * 2);
            let corner = centre + at(-width / 2, -height / 2);
            frame.rounded_rectangle(corner, (width, height), height / 2, context.style.thin(), None);
        };
        let name_width = if shift.axis() == Axis::Row { self.origin.x } else { self.grid.cell_width };
        ring(self.name_centre(shift.axis(), shift.index()), name_width, self.origin.y);
        ring(self.arrow_centre(shift.direction()), self.beyond.x, self.beyond.x);
    }

    fn name_centre(self, axis: Axis, index: usize) -> Point {
        match axis {
            Axis::Row => at(self.origin.x / 2, self.origin.y + self.grid.cell_height.middle_of(index)),
            Axis::Column => at(self.origin.x + self.grid.cell_width.middle_of(index), self.origin.y / 2),
        }
    }

    /// Its top and its height.
    fn arrow_strip(self) -> (Mm, Mm) {
        let height = (self.beyond.x * ARROWS.len()).min(self.height() - BELOW_BOARD * 2);
        let beside_board = self.origin.y + (self.grid.height() - height) / 2;
        (beside_board.min(self.height() - BELOW_BOARD - height), height)
    }

    fn arrow_centre(self, direction: Direction) -> Point {
        let position = ARROWS.iter().position(|&arrow| arrow == direction).unwrap_or(0);
        let (top, height) = self.arrow_strip();
        at(self.width() - self.beyond.x / 2, top + (height / ARROWS.len()).middle_of(position))
    }
}

/// Such as "Move 3".
fn heading(context: &mut Context, number: usize) -> Result<Line> {
    context.typesetter.line(&format!("{} {number}", context.words.log_move_short), Weight::Bold)
}
