//! The move log as a table: number, move, and on the same line a cell for each card of the resulting board.

use super::{Entries, LEAST_MOVE, least_cell, numeral, row_height, write_board, written};
use crate::layout::widgets::lettering::caption;
use crate::layout::widgets::line_names;
use crate::layout::widgets::prelude::*;
use crate::template::blocks::Align;
use crate::text::Writing;

/// Between the halves of a log that is set in two columns.
const GUTTER: Mm = Mm(3.0);
const BESIDE_NUMBER: Mm = Mm(2.0);
const BESIDE_WRITTEN_MOVE: Mm = Mm(2.0);
/// What the move's column and each cell would like beyond their least, and the share of it that they insist on.
const IDEAL_MOVE_EXTRA: Mm = Mm(10.0);
const IDEAL_CELL_EXTRA: Mm = Mm(1.6);
const INSISTED_SHARE: Eased<f32> = Eased { tight: 0.0, roomy: 0.5 };
/// The move's column gets this share of the spare width, and all that the cells cannot use.
const MOVE_SPARE_SHARE: f32 = 0.4;
const MOST_CELL_GROWTH: f32 = 2.0;
/// As a multiple of the least height of a log's row.
const ROW_HEIGHT: Eased<f32> = Eased { tight: 1.0, roomy: 1.4 };

/// At each side of the move's heading, and under the names of the rows.
const HEADING_INSET: Mm = Mm(0.5);
/// Above and below the headings, together.
const HEADER_PADDING: Mm = Mm(1.2);

/// The measurements of a row of the log.
struct Entry {
    size: Size,
    width: Mm,
    number: Mm,
    /// The width of the number and the move together.
    board: Mm,
    cell: Mm,
    writing: Writing,
}

pub fn measure(context: &mut Context, entries: Entries) -> Fitted<Extent> {
    let (least, cells) = (Entry::narrowest(context, entries)?.width, context.size().cells());
    let extra = context.style.scaled(IDEAL_MOVE_EXTRA) + IDEAL_CELL_EXTRA * cells;
    Ok(Extent { least: least + extra * INSISTED_SHARE.at(context.style.density), ideal: least + extra, fills: true })
}

/// Whether a move and its board fit on one line.
pub fn fits(context: &mut Context, entries: Entries, room: Constraints) -> Result<bool> {
    // A filled-in log has to look like the blank ones, whose numbers run higher.
    let count = entries.count.max(context.log.full);
    Ok(Entry::narrowest(context, Entries { count, ..entries })?.width.fits(room.width))
}

pub fn lay_out(context: &mut Context, entries: Entries, room: Constraints) -> Fitted<Piece> {
    let (narrowest, style, count) = (Entry::narrowest(context, entries)?, context.style, entries.count);
    let across_a_slip = narrowest.width.count_in(room.width, GUTTER).clamp(1, count);
    let columns = if style.on_slip { across_a_slip } else { 1 };
    let entry = narrowest.widened(room.width.divided(columns, GUTTER));
    let left =
        |column: usize| at(entry.writing.left_edge((entry.width + GUTTER) * column, entry.width, room.width), Mm::ZERO);

    let (header, rows) = (entry.header(context)?, count.div_ceil(columns));
    let wanted = style.log_row() * if entries.filled.is_empty() { ROW_HEIGHT.at(style.density) } else { 1.0 };
    let height = row_height(context, wanted, rows, room.height - header.height);
    let (header, blank) = (context.graphic(header), context.graphic(entry.blank(style, height)));
    let mut headers = Frame::new(room.width, header.height);
    for column in 0..columns {
        headers.place(left(column), header.clone());
    }
    let mut pieces = Vec::with_capacity(rows);
    for row in 0..rows {
        let mut frame = Frame::new(room.width, height);
        for (column, index) in (row..count).step_by(rows).enumerate() {
            let middle = |x: Mm| left(column) + at(x, height / 2);
            frame.place(left(column), blank.clone());
            frame.write_centred(middle(entry.x(entry.number / 2)), &numeral(context, index + 1)?, style.body());
            if let Some(step) = entries.filled.get(index) {
                let shift = written(context, step.shift)?;
                frame.write_centred(middle(entry.x((entry.number + entry.board) / 2)), &shift, style.body());
                write_board(context, &mut frame, step, |cell| middle(entry.cells_left() + entry.cell.middle_of(cell)))?;
            }
        }
        pieces.push(Piece::new(context.graphic(frame)));
    }
    let role = entries.role(context, true, context.words.spoken.table_log(count)?)?;
    Ok(context.leaf(role, Piece::under_header(Piece::new(headers), pieces, room.width)))
}

impl Entry {
    fn narrowest(context: &mut Context, entries: Entries) -> Result<Self> {
        let (size, font) = (context.size(), context.style.body());
        let last = numeral(context, entries.count)?;
        let heading = context.typesetter.line(&context.words.log_number, Weight::Bold)?;
        let number = last.width(font).max(heading.width(font)) + BESIDE_NUMBER;
        let mut shift = context.style.scaled(LEAST_MOVE);
        for step in entries.filled {
            shift = shift.max(written(context, step.shift)?.width(font) + BESIDE_WRITTEN_MOVE);
        }
        let (board, cell) = (number + shift, least_cell(context)?);
        Ok(Self { size, width: board + cell * size.cells(), number, board, cell, writing: context.words.writing })
    }

    /// The place that is `start` from the number's end of the row.
    fn x(&self, start: Mm) -> Mm {
        self.writing.left_edge(start, Mm::ZERO, self.width)
    }

    /// The cells run from the left in every language, as they do on the board.
    fn cells_left(&self) -> Mm {
        self.writing.left_edge(self.board, self.width - self.board, self.width)
    }

    fn widened(self, width: Mm) -> Self {
        let for_cells = (width - self.width) * (1.0 - MOVE_SPARE_SHARE);
        let cell = (self.cell + for_cells / self.size.cells()).min(self.cell * MOST_CELL_GROWTH);
        Self { width, board: width - cell * self.size.cells(), cell, ..self }
    }

    fn header(&self, context: &mut Context) -> Fitted<Frame> {
        let (words, style) = (context.words, context.style);
        let is_on_a_page = !style.on_slip;
        let mut heading = |text: &str, width: Mm| caption(context, text, Align::Centre, width);
        let number = heading(&words.log_number, self.number)?;
        let (move_width, line) = (self.board - self.number - HEADING_INSET * 2, number.height);
        let mut shift = heading(&words.log_move, move_width)?;
        if !shift.height.fits(if is_on_a_page { line * 2 } else { line }) {
            shift = heading(&words.log_move_short, move_width)?;
        }
        // On a slip that is short of room, the names of the rows say enough.
        let is_brief = !is_on_a_page && style.gives_up(Saving::BoardSize);
        let board = heading(if is_brief { "" } else { &words.log_board }, self.width - self.board)?;
        let height = shift.height.max(board.height + line) + HEADER_PADDING;

        let mut frame = Frame::new(self.width, height);
        frame.rectangle(Point::default(), self.width, height, Some(style.thin()), Some(Ink::Tint));
        let headings = [
            (Mm::ZERO, height, number),
            (self.number + HEADING_INSET, height, shift),
            (self.board, height - line, board),
        ];
        for (start, height, text) in headings {
            frame.place(at(self.writing.left_edge(start, text.width, self.width), (height - text.height) / 2), text);
        }
        frame.down(at(self.x(self.number), Mm::ZERO), height, style.thin());
        frame.down(at(self.x(self.board), Mm::ZERO), height, style.medium());
        let board_row = self.cell * self.size.columns();
        for row in 0..self.size.rows() {
            let centre = at(self.cells_left() + board_row.middle_of(row), height - HEADING_INSET - line / 2);
            frame.write_centred(centre, &line_names::name(context, Axis::Row, row)?, style.body());
        }
        Ok(frame)
    }

    /// Heavy lines part the rows of the board, and fine ones the cells within a row.
    fn blank(&self, style: Style, height: Mm) -> Frame {
        let mut frame = Frame::new(self.width, height);
        frame.rectangle(Point::default(), self.width, height, Some(style.thin()), None);
        frame.down(at(self.x(self.number), Mm::ZERO), height, style.thin());
        for cell in 0..self.size.cells() {
            let starts_row = self.size.position(cell).1 == 0;
            let stroke = if starts_row { style.medium() } else { style.hairline() };
            frame.down(at(self.x(self.board + self.cell * cell), Mm::ZERO), height, stroke);
        }
        frame
    }
}
