//! A label and a line to write on.

use super::lettering::{Lettering, writing_line};
use super::prelude::*;
use crate::template::blocks::Field;

/// The least length of the line.
const LINE: Mm = Mm(32.0);
const SHORT_LINE: Mm = Mm(22.0);
/// What a short line gains where there is room.
const SHORT_LINE_EXTRA: Mm = Mm(12.0);
/// What a printed value would like beyond its own width.
const VALUE_SLACK: Mm = Mm(6.0);
const AFTER_LABEL: Mm = Mm(2.0);
const BEFORE_VALUE: Mm = Mm(1.0);
/// The room for handwriting above the line.
const WRITING_HEIGHT: Eased<Mm> = Eased { tight: Mm(6.0), roomy: Mm(8.0) };
/// From the foot of the text down to the line, and to the foot of the field.
const LINE_DROP: Mm = Mm(0.2);
const FOOT: Mm = Mm(0.6);

pub fn measure(context: &mut Context, field: &Field) -> Fitted<Extent> {
    let style = context.style;
    let label = Lettering::regular(style.body()).width(context, &field.label)?;
    if field.short {
        let least = label + style.scaled(SHORT_LINE);
        return Ok(Extent { least, ideal: least + style.scaled(SHORT_LINE_EXTRA), fills: false });
    }
    let (least, value) = (label + style.scaled(LINE), Lettering::bold(style.body()).width(context, &field.text)?);
    Ok(Extent { least, ideal: least.max(label + value + VALUE_SLACK), fills: true })
}

pub fn lay_out(context: &mut Context, field: &Field, room: Constraints) -> Fitted<Piece> {
    let style = context.style;
    let (regular, bold) = (Lettering::regular(style.body()), Lettering::bold(style.body()));
    let most_for_label = (room.width - style.scaled(LINE)).max(room.width / 2);
    let label_width = regular.width(context, &field.label)?.min(most_for_label);
    let label = regular.frame(context, &field.label, label_width)?;
    let start = label_width + AFTER_LABEL;
    let value = bold.frame(context, &field.text, room.width - start - BEFORE_VALUE)?;
    let height = label.height.max(value.height).max(style.scaled(style.eased(WRITING_HEIGHT)));

    let mut frame = Frame::new(room.width, height + FOOT);
    for (start, text) in [(Mm::ZERO, label), (start + BEFORE_VALUE, value)] {
        frame.place(at(context.left_edge(start, text.width, room.width), height - text.height), text);
    }
    writing_line(context, &mut frame, at(start, height + LINE_DROP), room.width - start);
    let baseline = Some(height - regular.leading(style) + regular.first_baseline(style));
    let piece = Piece { baseline, ..Piece::new(frame) };
    // A line with no words has nothing to say.
    let is_bare = field.text.spans.is_empty() && field.label.spans.iter().all(|span| span.text.is_empty());
    Ok(if is_bare { piece } else { context.leaf(Role::Paragraph, piece) })
}
