//! The move log as a table: number, move, and a cell for each value of the resulting board.

use super::numeral;
use crate::error::Result;
use crate::frame::{Frame, Ink, Point, Role, at};
use crate::layout::context::Context;
use crate::layout::piece::Piece;
use crate::layout::room::{Eased, Extent, LogFit, Room};
use crate::layout::stop::{Fitted, no_room};
use crate::layout::style::Style;
use crate::layout::widgets::lettering::Lettering;
use crate::puzzle::{Axis, Size};
use crate::template::blocks::{Align, Text};
use crate::text::{Line, Weight};
use crate::units::Mm;

/// Between the halves of a log that is set in two columns.
const GUTTER: Mm = Mm(3.0);
const BESIDE_NUMBER: Mm = Mm(2.0);
/// The least width in which a move is written, and a label.
const LEAST_MOVE: Mm = Mm(21.0);
const LEAST_CELL: Mm = Mm(6.2);
const BESIDE_LABEL: Mm = Mm(1.2);
/// One label in this many may be wider than its cell, and be squeezed in by hand.
const RARE_LABEL: usize = 20;
/// What the move's column and each cell would like beyond their least.
const IDEAL_MOVE_EXTRA: Mm = Mm(13.0);
const IDEAL_CELL_EXTRA: Mm = Mm(1.6);
/// The move's column has first call on this much spare width, at which its whole heading fits.
const MOVE_FIRST_CALL: Mm = Mm(12.5);
const MOST_CELL_GROWTH: f32 = 2.4;
/// In least rows to write on.
const ROW_HEIGHT: Eased<f32> = Eased { tight: 1.0, roomy: 1.4 };
/// Each line of a board that takes several, as a share of a row's height.
const LINE_SHARE: f32 = 0.84;

/// At each side of the move's heading, and under the names of the rows.
const HEADING_INSET: Mm = Mm(0.5);
/// Above and below the headings, together.
const HEADER_PADDING: Mm = Mm(1.2);
const BESIDE_ROW_NAMES: Mm = Mm(2.0);

/// The widths that a row of the log needs.
struct Needs {
    number: Mm,
    shift: Mm,
    cell: Mm,
}

/// The measurements of a row of the log.
struct Entry {
    size: Size,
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

pub fn measure(context: &mut Context) -> Result<Extent> {
    let (least, cells) = (Needs::new(context)?.on_one_line(context.size()), context.size().cells());
    Ok(Extent { least, ideal: least + context.style.scaled(IDEAL_MOVE_EXTRA) + IDEAL_CELL_EXTRA * cells, fills: true })
}

pub fn lay_out(context: &mut Context, room: Room) -> Fitted<Piece> {
    let (needs, style, count) = (Needs::new(context)?, context.style, context.activity.log_rows);
    let across_a_slip = needs.on_one_line(context.size()).count_in(room.width, GUTTER).max(1);
    let columns = if room.fit.log == LogFit::Slip { across_a_slip } else { 1 };
    let entry = Entry::new(context, &needs, (room.width + GUTTER) / columns - GUTTER, room)?;
    let left = |column: usize| at((entry.width + GUTTER) * column, Mm::ZERO);

    let header = entry.header(context, room)?;
    let (header, blank) = (context.graphic(header), context.graphic(entry.blank(style)));
    let mut headers = Frame::new(room.width, header.height);
    for column in 0..columns {
        headers.place(left(column), header.clone());
    }
    let rows = count.div_ceil(columns);
    let mut pieces = Vec::with_capacity(rows);
    for row in 0..rows {
        let mut frame = Frame::new(room.width, entry.height);
        for (column, number) in (row + 1..=count).step_by(rows).enumerate() {
            frame.place(left(column), blank.clone());
            let centre = left(column) + at(entry.number / 2, entry.height / 2);
            frame.write_centred(centre, &numeral(context, number)?, style.body());
        }
        pieces.push(Piece::new(context.graphic(frame)));
    }
    let role = Role::Figure(context.words.spoken.table_log(count)?.into());
    Ok(context.leaf(role, Piece::under_header(Piece::new(headers), pieces, room.width)))
}

impl Needs {
    fn new(context: &mut Context) -> Result<Self> {
        let (style, size) = (context.style, context.style.body());
        let last = numeral(context, context.activity.log_rows)?;
        let heading = context.typesetter.line(&context.words.log_number, Weight::Bold)?;
        let mut widths: Vec<Mm> =
            context.labels(context.size(), Weight::Bold)?.iter().map(|label| label.width(size)).collect();
        widths.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(Self {
            number: last.width(size).max(heading.width(size)) + BESIDE_NUMBER,
            shift: style.scaled(LEAST_MOVE),
            cell: style.scaled(LEAST_CELL).max(widths[widths.len() / RARE_LABEL] + BESIDE_LABEL),
        })
    }

    fn on_one_line(&self, size: Size) -> Mm {
        self.number + self.shift + self.cell * size.cells()
    }
}

impl Entry {
    fn new(context: &Context, needs: &Needs, width: Mm, room: Room) -> Fitted<Self> {
        let (size, style) = (context.size(), context.style);
        let free = width - needs.number - needs.shift;
        let most_rows = (needs.cell * size.columns()).count_in(free, Mm::ZERO);
        if most_rows == 0 {
            return Err(no_room(format!("a log for a grid of {size}")));
        }
        let lines = size.rows().div_ceil(most_rows);
        let rows_per_line = size.rows().div_ceil(lines);
        let cells = rows_per_line * size.columns();
        let spare = (free - needs.cell * cells - style.scaled(MOVE_FIRST_CALL)).max(Mm::ZERO);
        let cell = (needs.cell + spare / cells).min(needs.cell * MOST_CELL_GROWTH);
        let line = style.log_row() * ROW_HEIGHT.at(room.fit);
        let height = if lines == 1 { line } else { line * LINE_SHARE * lines };
        Ok(Self { size, width, number: needs.number, board: width - cell * cells, cell, rows_per_line, lines, height })
    }

    /// The width of one row of the board.
    fn board_row(&self) -> Mm {
        self.cell * self.size.columns()
    }

    fn header(&self, context: &mut Context, room: Room) -> Fitted<Frame> {
        let (words, style) = (context.words, context.style);
        let is_on_a_page = room.fit.log == LogFit::Page;
        let mut heading = |text: &str, width: Mm| {
            Lettering::bold(style.body()).frame(context, &Text::plain(text, Align::Centre), room.with_width(width))
        };
        let number = heading(&words.log_number, self.number)?;
        let (move_width, line) = (self.board - self.number - HEADING_INSET * 2, number.height);
        let mut shift = heading(&words.log_move, move_width)?;
        if !shift.height.fits(if is_on_a_page { line * 2 } else { line }) {
            shift = heading(&words.log_move_short, move_width)?;
        }
        let board = heading(&words.log_board, self.width - self.board)?;
        let row_names = if is_on_a_page { line } else { Mm::ZERO };
        let height = shift.height.max(board.height + row_names) + HEADER_PADDING;

        let mut frame = Frame::new(self.width, height);
        frame.rectangle(Point::default(), self.width, height, Some(style.thin()), Some(Ink::Tint));
        frame.place(at(Mm::ZERO, (height - number.height) / 2), number);
        frame.place(at(self.number + HEADING_INSET, (height - shift.height) / 2), shift);
        frame.place(at(self.board, (height - row_names - board.height) / 2), board);
        frame.down(at(self.number, Mm::ZERO), height, style.thin());
        frame.down(at(self.board, Mm::ZERO), height, style.thin());
        if is_on_a_page {
            for position in 0..self.rows_per_line {
                let centre = at(self.board + self.board_row().middle_of(position), height - HEADING_INSET - line / 2);
                frame.write_centred(centre, &self.row_names(context, position)?, style.body());
            }
        }
        Ok(frame)
    }

    /// The rows that are written one under the other at `position` along the line.
    fn row_names(&self, context: &mut Context, position: usize) -> Result<Line> {
        let rows = (position..self.size.rows()).step_by(self.rows_per_line);
        let names: Vec<String> = rows.map(|row| context.words.notation.line(Axis::Row, row)).collect();
        let all = context.typesetter.line(&names.join(", "), Weight::Regular)?;
        if names.len() == 1 || (all.width(context.style.body()) + BESIDE_ROW_NAMES).fits(self.board_row()) {
            return Ok(all);
        }
        context.typesetter.line(&format!("{}…", names[0]), Weight::Regular)
    }

    /// Solid lines part the rows of the board, and dotted ones the cells within a row.
    fn blank(&self, style: Style) -> Frame {
        let (size, line) = (self.size, self.height / self.lines);
        let mut frame = Frame::new(self.width, self.height);
        let unused = self.board_row() * (self.rows_per_line * self.lines - size.rows());
        if unused > Mm::ZERO {
            frame.rectangle(at(self.width - unused, self.height - line), unused, line, None, Some(Ink::Tint));
        }
        let outline = if self.lines > 1 { style.medium() } else { style.thin() };
        frame.rectangle(Point::default(), self.width, self.height, Some(outline), None);
        frame.down(at(self.number, Mm::ZERO), self.height, style.thin());
        for index in 0..self.rows_per_line * size.columns() {
            let (row, column) = size.position(index);
            let top = at(self.board + self.cell * index, Mm::ZERO);
            if column == 0 {
                frame.down(top, self.height, style.thin());
            } else {
                frame.down(top, line * (size.rows() - row).div_ceil(self.rows_per_line), style.dotted());
            }
        }
        for index in 1..self.lines {
            frame.across(at(self.board, line * index), self.width - self.board, style.hairline());
        }
        frame
    }
}
