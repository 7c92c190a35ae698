//! Tables of text, such as the index of a key.

use super::lettering::{Lettering, offset};
use super::prelude::*;
use crate::frame::Artifact;
use crate::layout::constraints::share;
use crate::layout::context::Drawing;
use crate::template::blocks::{Align, Table, TableCell, Text};

/// In points, for ordinary print.
const TYPE_SIZE: Eased<f32> = Eased { tight: 9.0, roomy: 11.0 };
const GUTTER: Eased<Mm> = Eased { tight: Mm(2.4), roomy: Mm(4.0) };
/// Above and below the text of a row.
const PADDING: Eased<Mm> = Eased { tight: Mm(0.25), roomy: Mm(1.1) };
/// A column is not squeezed below this many font sizes, or below its longest word.
const LEAST_COLUMN: f32 = 4.3;
/// If the table would not fit, a word that is longer than one of these is broken. The first two spare ordinary words.
const LONGEST_WORDS: [f32; 4] = [f32::INFINITY, 7.5, LEAST_COLUMN, 3.0];
/// A row is divided between pages if fewer than this many like it would fit on one.
const FEWEST_ROWS_A_PAGE: usize = 3;
/// The side of a box to tick, in font sizes.
const TICK_BOX: f32 = 0.95;

/// The measurements that all the rows share.
struct Columns {
    widths: Vec<Mm>,
    gutter: Mm,
    padding: Mm,
    size: Pt,
}

/// A cell, with its text on one line.
struct Cell<'t> {
    text: &'t Text,
    unwrapped: Option<Line>,
    is_tick: bool,
}

pub fn lay_out(context: &mut Context, table: &Table, room: Constraints) -> Fitted<Piece> {
    let Some(heading) = table.rows.first().map(|first| &first.cells) else { return Ok(Piece::empty()) };
    let size = if context.style.large { context.style.body() } else { Pt(TYPE_SIZE.at(context.style.density)) };
    let mut extents = vec![Extent::default(); heading.len()];
    let mut rows: Vec<Vec<Cell>> = Vec::with_capacity(table.rows.len());
    for (index, texts) in table.rows.iter().map(|row| &row.cells).enumerate() {
        let mut cells = Vec::with_capacity(texts.len());
        for (extent, &TableCell { ref text, is_tick }) in extents.iter_mut().zip(texts) {
            let unwrapped = lettering(index == 0, size).unwrapped(context, text)?;
            let width = if is_tick {
                size.mm() * TICK_BOX
            } else {
                unwrapped.as_ref().map_or(Mm::ZERO, |line| line.width(size))
            };
            extent.ideal = extent.ideal.max(width);
            extent.least = extent.least.max(unwrapped.as_ref().map_or(Mm::ZERO, |line| line.least_width(size)));
            cells.push(Cell { text, unwrapped, is_tick });
        }
        rows.push(cells);
    }
    if let Some(last) = extents.last_mut() {
        last.fills = true;
    }
    let gutter = GUTTER.at(context.style.density);
    let squeezed_to = |&longest: &f32| {
        for extent in &mut extents {
            extent.least = extent.least.max(size.mm() * LEAST_COLUMN).min(extent.ideal).min(size.mm() * longest);
        }
        share(&extents, room.width - gutter * heading.len())
    };
    let limits = if table.whole_words { &LONGEST_WORDS[..2] } else { &LONGEST_WORDS };
    let widths = limits.iter().find_map(squeezed_to).ok_or_else(|| no_room(message!("part-table")))?;
    let columns = Columns { widths, gutter, padding: PADDING.at(context.style.density), size };

    let mut pieces = Vec::with_capacity(rows.len());
    for (index, cells) in rows.into_iter().enumerate() {
        let row = columns.row(context, &cells, index == 0, room)?.tagged(Role::TableRow);
        pieces.push(Piece { keep_with_next: table.rows[index].keep, ..row });
    }
    Ok(Piece::under_header(pieces.remove(0), pieces, room.width).tagged(Role::Table))
}

fn lettering(is_heading: bool, size: Pt) -> Lettering {
    if is_heading { Lettering::bold(size) } else { Lettering::regular(size) }
}

fn role(is_heading: bool, column: usize) -> Role {
    if is_heading { Role::HeaderCell { column } } else { Role::Cell { column } }
}

impl Columns {
    fn row(&self, context: &mut Context, cells: &[Cell], is_heading: bool, room: Constraints) -> Fitted<Piece> {
        let lettering = lettering(is_heading, self.size);
        let mut frames = Vec::with_capacity(cells.len());
        for (cell, &width) in cells.iter().zip(&self.widths) {
            let frame = match cell.unwrapped.as_slice() {
                _ if cell.is_tick => self.tick_box(context, cell.text.align, width)?,
                [line] if !line.width(self.size).fits(width) => lettering.frame(context, cell.text, width)?,
                lines => lettering.set(context, lines, cell.text.align, width),
            };
            frames.push(frame);
        }
        let height = largest(frames.iter().map(|frame| frame.height)) + self.padding * 2;
        if !height.fits(room.height / FEWEST_ROWS_A_PAGE) {
            return self.tall_row(context, cells, is_heading, room);
        }

        let mut row = Frame::new(room.width, height);
        row.items.reserve_exact(cells.len() + 1);
        if is_heading {
            row.rectangle(Point::default(), room.width, height, None, Some(Ink::Tint));
        }
        for (column, (frame, x)) in frames.into_iter().zip(self.starts()).enumerate() {
            row.place(
                at(context.left_edge(x, frame.width, room.width), self.padding),
                frame.tagged(role(is_heading, column)),
            );
        }
        let rule = if is_heading { context.style.medium() } else { context.style.hairline() };
        row.across(at(Mm::ZERO, height), room.width, rule);
        Ok(Piece::new(row))
    }

    /// A cell can outgrow a page, as the solution to a large grid does; then its lines flow on. Only one can do so
    /// beside the others, so where several are that long, the cells stand one under the other.
    fn tall_row(&self, context: &mut Context, cells: &[Cell], is_heading: bool, room: Constraints) -> Fitted<Piece> {
        let writing = context.words.writing;
        let mut set = |width_of: &dyn Fn(usize) -> Mm| -> Fitted<Vec<Piece>> {
            let piece = |(column, cell): (usize, &Cell)| {
                let text = match cell.is_tick {
                    true => Piece::new(self.tick_box(context, cell.text.align, width_of(column))?),
                    false => lettering(is_heading, self.size).piece(context, cell.text, width_of(column))?,
                };
                Ok(text.tagged(role(is_heading, column)))
            };
            cells.iter().enumerate().map(piece).collect()
        };
        let columns = self.starts().zip(set(&|column| self.widths[column])?).collect();
        let mut row = Piece::side_by_side(columns, room.width, writing);
        if !row.tallest_part().fits(room.height) {
            row = Piece::stack(set(&|_| room.width)?, room.width);
        }
        Ok(row.after(self.padding * 2))
    }

    /// A cell of one line. A screen reader finds it empty.
    fn tick_box(&self, context: &mut Context, align: Align, width: Mm) -> Result<Frame> {
        let (side, height) = (self.size.mm() * TICK_BOX, Lettering::regular(self.size).leading(context.style));
        let square = context.drawing(Drawing::TickBox(side), |context| {
            let mut square = Frame::new(side, side);
            square.rectangle(Point::default(), side, side, Some(context.style.hairline()), None);
            Ok(square)
        })?;
        let mut cell = Frame::new(width, height);
        cell.place(
            at(offset(align, width - side, context.words.writing), (height - side) / 2),
            Frame::around(square, Artifact::Decoration),
        );
        Ok(cell)
    }

    /// How far along the row each column's text starts.
    fn starts(&self) -> impl Iterator<Item = Mm> {
        let mut next = self.gutter / 2;
        self.widths.iter().map(move |&width| {
            let start = next;
            next = start + width + self.gutter;
            start
        })
    }
}
