//! The move log as a table: number, move, and a cell for each value of the resulting board.

use std::sync::Arc;

use super::frame::{Frame, Ink, Point, at};
use super::layouter::Layouter;
use super::piece::Piece;
use super::prose::plain;
use super::room::{Extent, LogFit, Room};
use crate::error::Result;
use crate::puzzle::Axis;
use crate::template::Align;
use crate::text::Weight;
use crate::units::{Mm, largest};

/// Between the halves of a log that is set in two columns.
const GUTTER: Mm = Mm(3.0);

/// The widths that a row of the log needs.
struct Needs {
    number: Mm,
    shift: Mm,
    cell: Mm,
}

/// The measurements of a row of the log.
struct Entry {
    width: Mm,
    number: Mm,
    /// Where the board's cells begin.
    board: Mm,
    cell: Mm,
    /// A large board takes several lines, each with this many of its rows.
    rows_per_line: usize,
    lines: usize,
    height: Mm,
}

impl Layouter<'_> {
    fn log_needs(&mut self) -> Result<Needs> {
        let size = self.style.body();
        let last = self.typesetter.line(&self.log_rows.to_string(), Weight::Bold)?;
        let heading = self.typesetter.line(&self.words.log_number, Weight::Bold)?;
        Ok(Needs {
            number: last.width(size).max(heading.width(size)) + Mm(2.0),
            shift: self.style.scaled(21.0),
            cell: self.written_cell()?,
        })
    }

    /// The least width in which labels can be written by hand. A rare long one can be squeezed.
    fn written_cell(&mut self) -> Result<Mm> {
        let labels = self.labels(self.size(), Weight::Bold)?;
        let mut widths: Vec<Mm> = labels.iter().map(|label| label.width(self.style.body())).collect();
        widths.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(self.style.scaled(6.2).max(widths[widths.len() / 20] + Mm(1.2)))
    }

    pub(super) fn log_extent(&mut self, room: Room) -> Result<Extent> {
        if room.fit.log != LogFit::Page {
            return Ok(Extent::fixed(room.width));
        }
        let (needs, cells) = (self.log_needs()?, self.size().cells());
        let least = needs.number + needs.shift + needs.cell * cells;
        Ok(Extent { least, ideal: least + self.style.scaled(13.0) + Mm(1.6) * cells, fills: true })
    }

    pub(super) fn log(&mut self, room: Room) -> Result<Piece> {
        if room.fit.log == LogFit::MovesOnly {
            return self.moves_only_log(room);
        }
        let needs = self.log_needs()?;
        let one_line = needs.number + needs.shift + needs.cell * self.size().cells();
        let columns = if room.fit.log == LogFit::Slip { one_line.count_in(room.width, GUTTER).max(1) } else { 1 };
        let entry = self.log_entry(&needs, (room.width + GUTTER) / columns - GUTTER, room)?;
        let (header, blank) = (Arc::new(self.log_header(&entry, room)?), Arc::new(self.blank_entry(&entry)));

        let (width, rows) = (room.width, self.log_rows.div_ceil(columns));
        let left = |column: usize| at((entry.width + GUTTER) * column, Mm::ZERO);
        let mut headers = Frame::new(width, header.height);
        (0..columns).for_each(|column| headers.place(left(column), header.clone()));
        let mut pieces = Vec::with_capacity(rows);
        for row in 0..rows {
            let mut frame = Frame::new(width, entry.height);
            for (column, number) in (row + 1..=self.log_rows).step_by(rows).enumerate() {
                frame.place(left(column), blank.clone());
                self.write_number(&mut frame, left(column) + at(entry.number / 2.0, entry.height / 2.0), number)?;
            }
            pieces.push(Piece::new(frame));
        }
        Ok(Piece::under_header(Piece::new(headers), pieces, width))
    }

    fn write_number(&mut self, frame: &mut Frame, centre: Point, number: usize) -> Result<()> {
        frame.write_centred(centre, &self.typesetter.line(&number.to_string(), Weight::Bold)?, self.style.body());
        Ok(())
    }

    fn log_entry(&self, needs: &Needs, width: Mm, room: Room) -> Result<Entry> {
        let (size, style) = (self.size(), self.style);
        let free = width - needs.number - needs.shift;
        let most_rows = (needs.cell * size.columns()).count_in(free, Mm::ZERO);
        if most_rows == 0 {
            return Err(self.does_not_fit(&format!("a log for a grid of {size}")));
        }
        let lines = size.rows().div_ceil(most_rows);
        let rows_per_line = size.rows().div_ceil(lines);
        let cells = rows_per_line * size.columns();
        // The move's column has first call on spare width, until its whole heading fits.
        let spare = free - needs.cell * cells;
        let cell = (needs.cell + (spare - style.scaled(12.5)).max(Mm::ZERO) / cells).min(needs.cell * 2.4);
        let line = style.log_row() * room.fit.between(1.0, 1.4);
        let height = if lines == 1 { line } else { line * 0.84 * lines };
        Ok(Entry { width, number: needs.number, board: width - cell * cells, cell, rows_per_line, lines, height })
    }

    fn log_header(&mut self, entry: &Entry, room: Room) -> Result<Frame> {
        let (words, style, size) = (self.words, self.style, self.size());
        let on_a_page = room.fit.log == LogFit::Page;
        let mut heading = |text: &str, width: Mm| {
            self.text_frame(&plain(text, Align::Centre), Weight::Bold, style.body(), room.with_width(width))
        };
        let number = heading(&words.log_number, entry.number)?;
        let (move_width, line) = (entry.board - entry.number, number.height);
        let shift = match heading(&words.log_move, move_width - Mm(1.0))? {
            long if long.height.fits(line * if on_a_page { 2.0 } else { 1.0 }) => long,
            _ => heading(&words.log_move_short, move_width - Mm(1.0))?,
        };
        let board = heading(&words.log_board, entry.width - entry.board)?;
        let row_names = if on_a_page { line } else { Mm::ZERO };
        let height = largest([shift.height, board.height + row_names]) + Mm(1.2);

        let mut frame = Frame::new(entry.width, height);
        frame.rectangle(Point::default(), entry.width, height, Some(style.thin()), Some(Ink::Tint));
        for (x, heading, below) in
            [(Mm::ZERO, number, Mm::ZERO), (entry.number + Mm(0.5), shift, Mm::ZERO), (entry.board, board, row_names)]
        {
            frame.place(at(x, (height - below - heading.height) / 2.0), heading);
        }
        [entry.number, entry.board].into_iter().for_each(|x| frame.down(at(x, Mm::ZERO), height, style.thin()));
        for row in (0..entry.rows_per_line).filter(|_| on_a_page) {
            // The rows that are written one under the other here.
            let names: Vec<String> = (row..size.rows())
                .step_by(entry.rows_per_line)
                .map(|row| words.notation.line(Axis::Row, row))
                .collect();
            let mut name = self.typesetter.line(&names.join(", "), Weight::Regular)?;
            if names.len() > 1 && !(name.width(style.body()) + Mm(2.0)).fits(entry.cell * size.columns()) {
                name = self.typesetter.line(&format!("{}…", names[0]), Weight::Regular)?;
            }
            let x = entry.board + entry.cell * size.columns() * (row as f32 + 0.5);
            frame.write_centred(at(x, height - Mm(0.5) - line / 2.0), &name, style.body());
        }
        Ok(frame)
    }

    /// Solid lines part the rows of the board, and dotted ones the cells within a row.
    fn blank_entry(&self, entry: &Entry) -> Frame {
        let (size, style, line) = (self.size(), self.style, entry.height / entry.lines);
        let mut frame = Frame::new(entry.width, entry.height);
        let unused = entry.cell * size.columns() * (entry.rows_per_line * entry.lines - size.rows());
        if unused > Mm::ZERO {
            frame.rectangle(at(entry.width - unused, entry.height - line), unused, line, None, Some(Ink::Tint));
        }
        frame.rectangle(
            Point::default(),
            entry.width,
            entry.height,
            Some(if entry.lines > 1 { style.medium() } else { style.thin() }),
            None,
        );
        frame.down(at(entry.number, Mm::ZERO), entry.height, style.thin());
        for index in 0..entry.rows_per_line * size.columns() {
            let (row, column) = size.position(index);
            let lines = (size.rows() - row).div_ceil(entry.rows_per_line);
            let (height, stroke) =
                if column == 0 { (entry.height, style.thin()) } else { (line * lines, style.dotted()) };
            frame.down(at(entry.board + entry.cell * index, Mm::ZERO), height, stroke);
        }
        (1..entry.lines)
            .for_each(|index| frame.across(at(entry.board, line * index), entry.width - entry.board, style.hairline()));
        frame
    }

    /// Numbered spaces, read across.
    fn moves_only_log(&mut self, room: Room) -> Result<Piece> {
        let number = self.typesetter.line(&self.log_rows.to_string(), Weight::Bold)?.width(self.style.body()) + Mm(1.4);
        let most = (number + self.style.scaled(room.fit.between(10.0, 24.0))).count_in(room.width, Mm::ZERO).max(1);
        let rows = self.log_rows.div_ceil(most);
        let columns = self.log_rows.div_ceil(rows);
        let (width, height) = (room.width / columns, self.style.log_row());
        let mut frame =
            self.text_frame(&plain(&self.words.log_moves, Align::Start), Weight::Bold, self.style.body(), room)?;
        let top = frame.height;
        frame.height += height * rows;
        for index in 0..self.log_rows {
            let corner = at(width * (index % columns), top + height * (index / columns));
            frame.rectangle(corner, number, height, None, Some(Ink::Tint));
            frame.rectangle(corner, width, height, Some(self.style.thin()), None);
            self.write_number(&mut frame, corner + at(number / 2.0, height / 2.0), index + 1)?;
        }
        Ok(Piece::new(frame))
    }
}
