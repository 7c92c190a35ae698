//! Headings and paragraphs.

use super::lettering::Lettering;
use super::prelude::*;
use crate::template::blocks::{Heading, Paragraph};

/// A title of more lines than this reads better a size down.
const MOST_TITLE_LINES: f32 = 1.8;

pub fn measure_heading(context: &mut Context, heading: &Heading) -> Fitted<Extent> {
    Lettering::bold(context.style.heading(heading.level)).measure(context, &heading.text)
}

pub fn lay_out_heading(context: &mut Context, heading: &Heading, room: Constraints) -> Fitted<Piece> {
    let mut lettering = Lettering::bold(context.style.heading(heading.level));
    if heading.level == 1 {
        let (style, line) = (context.style, lettering.unwrapped(context, &heading.text)?.unwrap_or_default());
        let fits = |&size: &Pt| {
            line.width(size).fits(room.width * MOST_TITLE_LINES) && line.least_width(size).fits(room.width)
        };
        let mut sizes = heading.display.then(|| style.display()).into_iter().chain([lettering.size]);
        lettering.size = sizes.find(fits).unwrap_or(style.heading(2));
    }
    let text = Piece { keep_with_next: true, ..lettering.piece(context, &heading.text, room.width)? };
    Ok(context.leaf(Role::Heading(heading.level), text))
}

pub fn measure_paragraph(context: &mut Context, paragraph: &Paragraph) -> Fitted<Extent> {
    lettering(paragraph, context.style).measure(context, &paragraph.text)
}

pub fn lay_out_paragraph(context: &mut Context, paragraph: &Paragraph, room: Constraints) -> Fitted<Piece> {
    let text = lettering(paragraph, context.style).piece(context, &paragraph.text, room.width)?;
    Ok(context.leaf(Role::Paragraph, Piece { keep_with_next: paragraph.keep, ..text }))
}

fn lettering(paragraph: &Paragraph, style: Style) -> Lettering {
    Lettering::regular(if paragraph.small { style.small() } else { style.body() })
}
