//! Blocks that stay together, perhaps within a border.

use super::column;
use super::prelude::*;
use crate::layout::context::Drawing;
use crate::layout::piece::{MOVABLE_SHARE, Parts};
use crate::template::blocks::{Content, Panel};

/// Between a border and what it holds, at each side.
const PADDING: Mm = Mm(3.0);
/// Lines of text bring space of their own, so above and below need only this share of it.
const UPRIGHT_PADDING_SHARE: f32 = 0.7;
const CORNER_RADIUS: Mm = Mm(2.5);

impl Widget for Panel {
    fn measure(&self, context: &mut Context, room: Constraints) -> Fitted<Extent> {
        Ok(column::measure(context, &self.blocks, room)?.widened(padding(self) * 2))
    }

    fn lay_out(&self, context: &mut Context, room: Constraints) -> Fitted<Piece> {
        if is_left_out(self, context.style) {
            return Ok(Piece::empty());
        }
        let inner = room
            .with_width(room.width - padding(self) * 2)
            .with_free(room.free - padding(self) * UPRIGHT_PADDING_SHARE * 2);
        let pieces = column(context, &self.blocks, inner)?;
        let baseline = if let [only] = &pieces[..] { only.baseline } else { None };
        // A bordered box that runs on says again what it is.
        let is_headed = self.blocks.first().is_some_and(|first| matches!(first.content, Content::Heading(_)));
        let header = pieces.first().filter(|_| self.border && is_headed).cloned();
        let content = Parts { pieces, header, together: true, ..Parts::default() }.joined(inner.width);
        let mut piece = if self.border { bordered(context, content, room)? } else { Piece { baseline, ..content } };
        piece.puzzles.extend(self.puzzle);
        Ok(piece)
    }
}

pub fn is_left_out(panel: &Panel, style: Style) -> bool {
    panel.spare && style.gives_up(Saving::Spares)
}

fn padding(panel: &Panel) -> Mm {
    if panel.border { PADDING } else { Mm::ZERO }
}

fn bordered(context: &mut Context, content: Piece, room: Constraints) -> Result<Piece> {
    let above = PADDING * UPRIGHT_PADDING_SHARE;
    let (width, height) = (room.width, content.height() + above * 2);
    let border = context.drawing(Drawing::Border { width: width.bits(), height: height.bits() }, |context| {
        let mut border = Frame::new(width, height);
        border.rounded_rectangle(Point::default(), (width, height), CORNER_RADIUS, context.style.thin(), None);
        Ok(border)
    })?;
    let mut frame = Frame::new(width, height);
    frame.items.reserve_exact(2);
    frame.place(Point::default(), border);
    frame.place(at(PADDING, above), content.frame);
    // A box that has to be divided loses its border, but only then.
    let parts = content.parts.filter(|_| !height.fits(room.height * MOVABLE_SHARE));
    Ok(Piece { parts, puzzles: content.puzzles, ..Piece::new(frame) })
}
