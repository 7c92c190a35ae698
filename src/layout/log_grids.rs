//! The three-line log: for each move, a blank board, and a line and a direction to circle.

use super::frame::{Frame, Point, at};
use super::grid::Grid;
use super::layouter::{Drawing, Layouter};
use super::piece::Piece;
use super::prose::plain;
use super::room::Room;
use crate::error::Result;
use crate::puzzle::{Arrangement, Axis};
use crate::template::Align;
use crate::text::Weight;
use crate::units::{Mm, largest};

const GUTTER: Mm = Mm(2.6);

/// The measurements of one step of the log.
#[derive(Clone, Copy)]
struct Entry {
    grid: Grid,
    width: Mm,
    /// The height of the line above the board, which has the step's number.
    top: Mm,
    /// Where the blank board begins: after the choices, or under them on a narrow page.
    board: Point,
    /// The width and height of one choice, with room to circle it.
    choice: (Mm, Mm),
    choices_across: usize,
    height: Mm,
}

impl Layouter<'_> {
    pub(super) fn log_grids(&mut self, starter: &Arrangement, room: Room) -> Result<Piece> {
        let (entry, columns) = self.grids_entry(room)?;
        let blank = self.drawing(Drawing::LogEntry(room.key()), |layouter| layouter.blank_step(entry))?;
        let mut rows: Vec<Frame> = Vec::new();
        for step in 0..=self.log_rows {
            if step % columns == 0 {
                rows.push(Frame::new(room.width, entry.height));
            }
            let (row, corner) = (&mut rows[step / columns], at((entry.width + GUTTER) * (step % columns), Mm::ZERO));
            let number = self.typesetter.line(&step.to_string(), Weight::Bold)?;
            row.write(corner + at(Mm(0.5), entry.top / 2.0), &number, self.style.body());
            if step > 0 {
                row.place(corner, blank.clone());
                continue;
            }
            let (board, after_number) = (corner + at(Mm::ZERO, entry.top), number.width(self.style.body()) + Mm(2.5));
            let word = plain(&self.words.log_start, Align::Start);
            let word =
                self.text_frame(&word, Weight::Bold, self.style.body(), room.with_width(entry.width - after_number))?;
            if !word.height.fits(entry.top * 1.2) {
                return Err(self.does_not_fit("the word for step 0 of the log"));
            }
            row.place(corner + at(after_number, (entry.top - word.height) / 2.0), word);
            self.faces(row, board, entry.grid, starter)?;
            row.place(board, self.rules(entry.grid)?);
        }
        Ok(Piece::stack(rows.into_iter().map(|row| Piece::new(row).after(room.gap())).collect(), room.width))
    }

    /// A step's measurements, and how many stand across the page.
    fn grids_entry(&mut self, room: Room) -> Result<(Entry, usize)> {
        let (size, style) = (self.size(), self.style);
        let cell = style.scaled(7.0).max(self.widest_label(size, style.body())? + Mm(1.2));
        let names = Axis::BOTH.map(|axis| self.words.notation.line(axis, axis.lines(size) - 1));
        let names = names.iter().map(|name| self.typesetter.line(name, Weight::Regular)).collect::<Result<Vec<_>>>()?;
        let choice = largest(names.iter().map(|name| name.width(style.body()))) + style.scaled(1.9);
        let longest = size.rows().max(size.columns());
        let beside = longest.div_ceil(longest.div_ceil(if longest > 4 { 3 } else { 4 }));

        let least = cell * size.columns() + choice * beside + Mm(0.4);
        let columns = least.count_in(room.width, GUTTER);
        let width = (room.width + GUTTER) / columns.max(1) - GUTTER;
        if !(cell * size.columns()).fits(width) {
            return Err(self.does_not_fit(&format!("a log for a grid of {size}")));
        }
        let cell_height = style.log_row() * room.fit.between(1.0, 1.15);
        let spare = if columns > 0 { width - least } else { width - cell * size.columns() };
        let cell_width = (cell + spare * 0.6 / size.columns()).min(cell.max(cell_height * 1.1));
        let grid = Grid { size, cell_width, cell_height, font: style.body(), pictured: false };
        let top = style.body().mm() * 1.25;
        let (choices_width, across) = match columns {
            0 => (width, choice.count_in(width, Mm::ZERO).max(2)),
            _ => (width - grid.width(), beside),
        };
        let lines = size.rows().div_ceil(across) + size.columns().div_ceil(across) + 2;
        let choice_height = if columns == 0 { Mm::ZERO } else { grid.height() / lines }.max(style.scaled(6.5));
        let board = if columns == 0 { at(Mm::ZERO, top + choice_height * lines) } else { at(choices_width, top) };
        let height = (board.y + grid.height()).max(top + choice_height * lines);
        let choice = ((choices_width - Mm(0.4)) / across, choice_height);
        Ok((Entry { grid, width, top, board, choice, choices_across: across, height }, columns.max(1)))
    }

    /// The rows' names and arrows, then the columns'.
    fn blank_step(&mut self, entry: Entry) -> Result<Frame> {
        let (style, (width, height), across) = (self.style, entry.choice, entry.choices_across);
        let mut frame = Frame::new(entry.width, entry.height);
        frame.place(entry.board, self.rules(entry.grid)?);
        // The box shows which board the choices belong to.
        frame.rectangle(at(Mm::ZERO, entry.top), entry.width, entry.height - entry.top, Some(style.thin()), None);
        let centre =
            |column: f32, line: usize| at(Mm(0.2) + width * (column + 0.5), entry.top + height * (line as f32 + 0.5));
        let mut line = 0;
        for axis in Axis::BOTH {
            let count = axis.lines(entry.grid.size);
            for index in 0..count {
                let name = self.typesetter.line(&self.words.notation.line(axis, index), Weight::Regular)?;
                frame.write_centred(centre((index % across) as f32, line + index / across), &name, style.body());
            }
            line += count.div_ceil(across);
            for (side, direction) in axis.directions().into_iter().enumerate() {
                let column = (count.min(across) as f32 - 2.0) / 2.0 + side as f32;
                frame.direction_arrow(
                    centre(column, line) + at(Mm::ZERO, -height * 0.12),
                    style.scaled(4.0),
                    direction,
                    style.thin(),
                );
            }
            line += 1;
        }
        Ok(frame)
    }
}
