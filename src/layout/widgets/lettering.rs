//! Setting text in a weight and size: its width, its lines, and the frame or piece that they make.

use super::prelude::*;
use crate::frame::BASELINE_DROP;
use crate::template::blocks::{Align, Text};
use crate::text::{Lines, Writing};

/// A paragraph of up to this many lines is never divided.
const UNBROKEN_LINES: usize = 3;
/// The distance between lines, in font sizes.
const LEADING: Eased<f32> = Eased { tight: 1.2, roomy: 1.32 };
/// By how much a line may be too wide, as its glyphs' widths are rounded.
const OVERRUN: Mm = Mm(0.05);
/// Text in a row asks for the width that would set it in this many lines…
const LINES_IN_A_ROW: usize = 4;
/// …but for no fewer and no more font sizes than these.
const LEAST_MEASURE: usize = 8;
const MOST_MEASURE: usize = 18;

#[derive(Clone, Copy)]
pub struct Lettering {
    pub weight: Weight,
    pub size: Pt,
}

/// The left edge of something that leaves `slack` of its room unused.
pub fn offset(align: Align, slack: Mm, writing: Writing) -> Mm {
    let start = match align {
        Align::Start => Mm::ZERO,
        Align::Centre => slack / 2,
        Align::End => slack,
    };
    writing.left_edge(start, Mm::ZERO, slack)
}

/// Writes `line` in body type, with the end at which reading begins at `start`. That counts from the same side of `frame`.
pub fn write_from(context: &Context, frame: &mut Frame, start: Point, line: &Line) {
    let size = context.style.body();
    frame.write(at(context.left_edge(start.x, line.width(size), frame.width), start.y), line, size);
}

/// A hairline to write on, which is placed in the same way.
pub fn writing_line(context: &Context, frame: &mut Frame, start: Point, length: Mm) {
    frame.across(at(context.left_edge(start.x, length, frame.width), start.y), length, context.style.hairline());
}

/// A caption or a heading within a widget, in bold body type.
pub fn caption(context: &mut Context, text: &str, align: Align, width: Mm) -> Fitted<Frame> {
    Lettering::bold(context.style.body()).frame(context, &Text::plain(text, align), width)
}

impl Lettering {
    pub fn regular(size: Pt) -> Self {
        Self { weight: Weight::Regular, size }
    }

    pub fn bold(size: Pt) -> Self {
        Self { weight: Weight::Bold, size }
    }

    /// The distance between lines.
    pub fn leading(self, style: Style) -> Mm {
        self.size.mm() * LEADING.at(style.density)
    }

    pub fn first_baseline(self, style: Style) -> Mm {
        self.leading(style) / 2 + self.size.mm() * BASELINE_DROP
    }

    /// `text` on one line, however long. `None` if it is empty.
    pub fn unwrapped(self, context: &mut Context, text: &Text) -> Result<Option<Line>> {
        Ok(context.typesetter.lines(&text.spans, self.weight, self.size, Mm::UNLIMITED)?.into_iter().next())
    }

    /// The width of `text` on one line.
    pub fn width(self, context: &mut Context, text: &Text) -> Result<Mm> {
        Ok(self.unwrapped(context, text)?.map_or(Mm::ZERO, |line| line.width(self.size)))
    }

    pub fn measure(self, context: &mut Context, text: &Text) -> Fitted<Extent> {
        let (ideal, em) = (self.width(context, text)?, self.size.mm());
        let least = (ideal / LINES_IN_A_ROW).max(em * LEAST_MEASURE).min(em * MOST_MEASURE).min(ideal);
        Ok(Extent { least, ideal, fills: text.align == Align::Start })
    }

    fn wrapped(self, context: &mut Context, text: &Text, width: Mm) -> Fitted<Lines> {
        let lines = context.typesetter.lines(&text.spans, self.weight, self.size, width)?;
        if lines.iter().any(|line| !line.width(self.size).fits(width + OVERRUN)) {
            return Err(no_room(message!("part-text")));
        }
        Ok(lines)
    }

    /// Lines one under the other.
    pub fn set(self, context: &Context, lines: &[Line], align: Align, width: Mm) -> Frame {
        let pitch = self.leading(context.style);
        let mut frame = Frame::new(width, pitch * lines.len());
        frame.items.reserve_exact(lines.iter().map(|line| line.words.len()).sum());
        for (index, line) in lines.iter().enumerate() {
            let writing = if line.rtl { Writing::RightToLeft } else { context.words.writing };
            let x = offset(align, width - line.width(self.size), writing);
            frame.write(at(x, pitch.middle_of(index)), line, self.size);
        }
        frame
    }

    /// Wrapped text that is never divided.
    pub fn frame(self, context: &mut Context, text: &Text, width: Mm) -> Fitted<Frame> {
        let lines = self.wrapped(context, text, width)?;
        Ok(self.set(context, &lines, text.align, width))
    }

    /// Wrapped text that a page break may divide, leaving no line alone at the foot or the top.
    pub fn piece(self, context: &mut Context, text: &Text, width: Mm) -> Fitted<Piece> {
        let lines = self.wrapped(context, text, width)?;
        if lines.len() <= UNBROKEN_LINES {
            let baseline = Some(self.first_baseline(context.style));
            return Ok(Piece { baseline, ..Piece::new(self.set(context, &lines, text.align, width)) });
        }
        let mut pieces = Vec::with_capacity(lines.len());
        for (index, line) in lines.chunks(1).enumerate() {
            let keep_with_next = index == 0 || index + 2 == lines.len();
            pieces.push(Piece { keep_with_next, ..Piece::new(self.set(context, line, text.align, width)) });
        }
        Ok(Piece::stack(pieces, width))
    }
}
