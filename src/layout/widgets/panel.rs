//! Blocks that stay together, perhaps within a border.

use std::rc::Rc;

use super::column;
use super::prelude::*;
use crate::layout::context::Drawing;
use crate::layout::piece::{MOVABLE_SHARE, Parts};
use crate::template::blocks::{Block, Content, Panel};

/// Between a border and what it holds, at each side.
const PADDING: Mm = Mm(3.0);
/// Lines of text bring space of their own, so above and below need only this share of it.
const UPRIGHT_PADDING_SHARE: f32 = 0.7;
const CORNER_RADIUS: Mm = Mm(2.5);

pub fn measure(context: &mut Context, panel: &Panel, room: Constraints) -> Fitted<Extent> {
    Ok(column::measure(context, &panel.blocks, room)?.widened(padding(panel) * 2))
}

pub fn lay_out(context: &mut Context, panel: &Panel, room: Constraints) -> Fitted<Piece> {
    if is_left_out(panel, context.style) {
        return Ok(Piece::empty());
    }
    let inner = room
        .with_width(room.width - padding(panel) * 2)
        .with_free(room.free - padding(panel) * UPRIGHT_PADDING_SHARE * 2);
    let pieces = column(context, &panel.blocks, inner)?;
    let baseline = if let [only] = &pieces[..] { only.baseline } else { None };
    let content = Parts { pieces, together: true, ..Parts::default() }.joined(inner.width);
    let mut piece =
        if panel.border { bordered(context, content, &panel.blocks, room)? } else { Piece { baseline, ..content } };
    piece.puzzles.extend(panel.puzzle);
    Ok(piece)
}

pub fn is_left_out(panel: &Panel, style: Style) -> bool {
    panel.spare && style.gives_up(Saving::Spares)
}

fn padding(panel: &Panel) -> Mm {
    if panel.border { PADDING } else { Mm::ZERO }
}

/// It may stand within a row or another box, beside a board.
fn first_heading(blocks: &Blocks) -> Option<&Block> {
    let first = blocks.iter().find(|block| !matches!(block.content, Content::Board(_)))?;
    match &first.content {
        Content::Heading(_) => Some(first),
        Content::Row(blocks) | Content::Panel(Panel { blocks, .. }) => first_heading(blocks),
        _ => None,
    }
}

fn bordered(context: &mut Context, content: Piece, blocks: &Blocks, room: Constraints) -> Fitted<Piece> {
    let above = PADDING * UPRIGHT_PADDING_SHARE;
    let (width, height) = (room.width, content.height() + above * 2);
    let border = context.drawing(Drawing::Border(at(width, height)), |context| {
        let mut border = Frame::new(width, height);
        border.rounded_rectangle(Point::default(), (width, height), CORNER_RADIUS, context.style.thin(), None);
        Ok(border)
    })?;
    let mut frame = Frame::new(width, height);
    frame.items.reserve_exact(2);
    frame.place(Point::default(), border);
    frame.place(at(PADDING, above), content.frame);
    // A box that has to be divided loses its border, but only then.
    let mut parts = content.parts.filter(|_| !height.fits(room.height * MOVABLE_SHARE));
    if let Some(Parts { pieces, header, .. }) = parts.as_mut().map(Rc::make_mut) {
        let inner = room.with_width(width - PADDING * 2);
        // It repeats its heading on each further page.
        *header = first_heading(blocks).map(|heading| super::lay_out(context, heading, inner)).transpose()?;
        let left = context.left_edge(Mm::ZERO, inner.width, width);
        pieces.iter_mut().chain(header).for_each(|piece| piece.indent += left);
    }
    Ok(Piece { parts, puzzles: content.puzzles, ..Piece::new(frame) })
}
