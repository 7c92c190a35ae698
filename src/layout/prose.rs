//! Headings, paragraphs, lists and lines to write on.

use std::sync::Arc;

use super::frame::{BASELINE_DROP, Frame, at};
use super::layouter::Layouter;
use super::piece::Piece;
use super::room::{Extent, Room};
use crate::error::Result;
use crate::template::{Align, Block, Text};
use crate::text::{Line, Span, Weight};
use crate::units::{Mm, Pt};

/// A paragraph of up to this many lines is never divided.
const UNBROKEN_LINES: usize = 3;

/// The distance between lines.
pub fn leading(size: Pt, room: Room) -> Mm {
    size.mm() * room.fit.between(1.2, 1.32)
}

fn first_baseline(size: Pt, room: Room) -> Mm {
    leading(size, room) / 2.0 + size.mm() * BASELINE_DROP
}

/// Where something starts if it leaves `slack` of its room unused.
pub fn offset(align: Align, slack: Mm) -> Mm {
    match align {
        Align::Start => Mm::ZERO,
        Align::Centre => slack / 2.0,
        Align::End => slack,
    }
}

pub fn plain(text: &str, align: Align) -> Text {
    Text { spans: vec![Span { text: text.to_owned(), weight: Weight::Regular }], align }
}

/// Lines one under the other, in a frame as wide as the room.
pub fn set_lines(lines: &[Line], size: Pt, align: Align, room: Room) -> Frame {
    let pitch = leading(size, room);
    let mut frame = Frame::new(room.width, pitch * lines.len());
    for (index, line) in lines.iter().enumerate() {
        let slack = room.width - line.width(size);
        let x = if line.rtl { slack - offset(align, slack) } else { offset(align, slack) };
        frame.write(at(x, pitch * (index as f32 + 0.5)), line, size);
    }
    frame
}

impl Layouter<'_> {
    fn lines(&mut self, text: &Text, weight: Weight, size: Pt, room: Room) -> Result<Vec<Line>> {
        let lines = self.typesetter.lines(&text.spans, weight, size, room.width)?;
        match lines.iter().all(|line| line.width(size).fits(room.width + Mm(0.05))) {
            true => Ok(lines),
            false => Err(self.does_not_fit("a column of text")),
        }
    }

    /// Wrapped text that is never divided.
    pub(super) fn text_frame(&mut self, text: &Text, weight: Weight, size: Pt, room: Room) -> Result<Frame> {
        Ok(set_lines(&self.lines(text, weight, size, room)?, size, text.align, room))
    }

    pub(super) fn text_piece(&mut self, text: &Text, weight: Weight, size: Pt, room: Room) -> Result<Piece> {
        let lines = self.lines(text, weight, size, room)?;
        if lines.len() <= UNBROKEN_LINES {
            let baseline = Some(first_baseline(size, room));
            return Ok(Piece { baseline, ..Piece::new(set_lines(&lines, size, text.align, room)) });
        }
        // No line is left alone at the foot or the top of a page.
        let line = |(index, line): (usize, &[Line])| Piece {
            keep_with_next: index == 0 || index + 2 == lines.len(),
            ..Piece::new(set_lines(line, size, text.align, room))
        };
        Ok(Piece::stack(lines.chunks(1).enumerate().map(line).collect(), room.width))
    }

    /// The width of `text` on one line.
    pub(super) fn text_width(&mut self, text: &Text, weight: Weight, size: Pt) -> Result<Mm> {
        Ok(self
            .typesetter
            .lines(&text.spans, weight, size, Mm(f32::INFINITY))?
            .first()
            .map_or(Mm::ZERO, |line| line.width(size)))
    }

    pub(super) fn text_extent(&mut self, text: &Text, weight: Weight, size: Pt) -> Result<Extent> {
        let ideal = self.text_width(text, weight, size)?;
        // The more there is to read, the longer its lines have to be.
        let least = (ideal / 4.0).max(size.mm() * 8.0).min(size.mm() * 18.0).min(ideal);
        Ok(Extent { least, ideal, fills: text.align == Align::Start })
    }

    pub(super) fn heading(&mut self, level: usize, text: &Text, room: Room) -> Result<Piece> {
        let mut size = self.style.heading(level);
        // A long title reads better a size down than over many lines.
        if level == 1 && !self.text_width(text, Weight::Bold, size)?.fits(room.width * 1.8) {
            size = self.style.heading(2);
        }
        Ok(Piece { keep_with_next: true, ..self.text_piece(text, Weight::Bold, size, room)? })
    }

    pub(super) fn paragraph_size(&self, small: bool) -> Pt {
        if small { self.style.small() } else { self.style.body() }
    }

    pub(super) fn paragraph(&mut self, small: bool, text: &Text, room: Room) -> Result<Piece> {
        self.text_piece(text, Weight::Regular, self.paragraph_size(small), room)
    }

    pub(super) fn list_indent(&self) -> Mm {
        self.style.scaled(6.0)
    }

    pub(super) fn list(&mut self, numbered: bool, items: &[Arc<Block>], room: Room) -> Result<Piece> {
        let size = self.style.body();
        let marker = |number: usize| if numbered { format!("{number}.") } else { "•".to_owned() };
        let markers = (1..=items.len())
            .map(|number| self.typesetter.line(&marker(number), Weight::Bold))
            .collect::<Result<Vec<_>>>()?;
        let indent = markers.last().map_or(Mm::ZERO, |last| last.width(size)) + self.style.scaled(2.0);
        let mut pieces = Vec::new();
        for (item, marker) in items.iter().zip(&markers) {
            let content = self.block(item, room.with_width(room.width - indent))?;
            let mut bullet = Frame::new(indent, leading(size, room));
            bullet.write(at(Mm::ZERO, bullet.height / 2.0), marker, size);
            let columns = vec![(Mm::ZERO, Piece::new(bullet)), (indent, content)];
            pieces.push(Piece::side_by_side(columns, room.width).after(room.gap() * 0.3));
        }
        Ok(Piece::stack(pieces, room.width))
    }

    pub(super) fn field_extent(&mut self, label: &str, short: bool, text: &Text) -> Result<Extent> {
        let size = self.style.body();
        let label = self.text_width(&plain(label, Align::Start), Weight::Regular, size)?;
        let least = label + self.style.scaled(if short { 22.0 } else { 32.0 });
        let ideal = if short {
            least + self.style.scaled(12.0)
        } else {
            least.max(label + self.text_width(text, Weight::Bold, size)? + Mm(6.0))
        };
        Ok(Extent { least, ideal, fills: !short })
    }

    pub(super) fn field(&mut self, label: &str, text: &Text, room: Room) -> Result<Piece> {
        let size = self.style.body();
        let label = plain(label, Align::Start);
        let label_width = self
            .text_width(&label, Weight::Regular, size)?
            .min((room.width - self.style.scaled(32.0)).max(room.width / 2.0));
        let label = self.text_frame(&label, Weight::Regular, size, room.with_width(label_width))?;
        let start = label_width + Mm(2.0);
        let value = self.text_frame(text, Weight::Bold, size, room.with_width(room.width - start - Mm(1.0)))?;
        let height = label.height.max(value.height).max(self.style.scaled(room.fit.between(6.0, 8.0)));
        let mut frame = Frame::new(room.width, height + Mm(0.6));
        let baseline = Some(height - leading(size, room) + first_baseline(size, room));
        frame.place(at(Mm::ZERO, height - label.height), label);
        frame.place(at(start + Mm(1.0), height - value.height), value);
        frame.across(at(start, height + Mm(0.2)), room.width - start, self.style.hairline());
        Ok(Piece { baseline, ..Piece::new(frame) })
    }
}
