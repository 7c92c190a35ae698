//! Lists, with bullets or numbers.

use super::column;
use super::lettering::{Lettering, write_from};
use super::prelude::*;
use crate::template::blocks::{Content, List};

/// About what a marker takes, for measuring.
const USUAL_INDENT: Mm = Mm(6.0);
const AFTER_MARKER: Mm = Mm(2.0);
/// In usual gaps.
const BETWEEN_ITEMS: f32 = 0.3;
const BELOW_PICTURE: f32 = 0.7;

pub fn measure(context: &mut Context, list: &List, room: Constraints) -> Fitted<Extent> {
    Ok(column::measure(context, &list.items, room)?.widened(context.style.scaled(USUAL_INDENT)))
}

pub fn lay_out(context: &mut Context, list: &List, room: Constraints) -> Fitted<Piece> {
    let lettering = Lettering::bold(context.style.body());
    let mut markers = Vec::with_capacity(list.items.len());
    for number in 1..=list.items.len() {
        let marker = if list.numbered { format!("{number}.") } else { "•".to_owned() };
        markers.push(context.typesetter.line(&marker, lettering.weight)?);
    }
    let widest = markers.last().map_or(Mm::ZERO, |last| last.width(lettering.size));
    let indent = widest + context.style.scaled(AFTER_MARKER);

    let mut pieces = Vec::with_capacity(list.items.len());
    let mut gap = context.style.gap() * BETWEEN_ITEMS;
    for (item, marker) in list.items.iter().zip(&markers) {
        let is_text = matches!(item.content, Content::Paragraph(_));
        let mut label = Frame::new(indent, lettering.leading(context.style)).tagged(Role::ListLabel);
        let middle = label.height / 2;
        write_from(context, &mut label, at(Mm::ZERO, middle), marker);
        let body = super::lay_out(context, item, room.with_width(room.width - indent))?.tagged(Role::ListBody);
        let item =
            Piece::side_by_side(vec![(Mm::ZERO, Piece::new(label)), (indent, body)], room.width, context.words.writing);
        pieces.push(item.tagged(Role::ListItem).after(gap));
        gap = context.style.gap() * if is_text { BETWEEN_ITEMS } else { BELOW_PICTURE };
    }
    Ok(Piece::stack(pieces, room.width).tagged(Role::List { numbered: list.numbered }))
}
