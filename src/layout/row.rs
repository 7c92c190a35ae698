//! Rows and boxes: the blocks that hold other blocks.

use std::sync::Arc;

use super::frame::{Frame, Point, at};
use super::layouter::{Drawing, Layouter};
use super::paginate::MOVABLE_SHARE;
use super::piece::{Parts, Piece};
use super::room::{Room, share};
use crate::error::Result;
use crate::template::{Block, BoxBlock};
use crate::units::{Mm, largest};

/// A row that would make more of a page than this indivisible is stacked instead.
const TALLEST_SHARE: f32 = 0.75;

impl Layouter<'_> {
    /// Side by side where there is room, and otherwise one above the other.
    pub(super) fn row(&mut self, blocks: &[Arc<Block>], room: Room) -> Result<Piece> {
        let mut shown = Vec::with_capacity(blocks.len());
        let mut extents = Vec::with_capacity(blocks.len());
        for block in blocks {
            if matches!(&**block, Block::Box(content) if is_left_out(content, room)) {
                continue;
            }
            let extent = self.extent(block, room)?;
            if extent.ideal > Mm::ZERO {
                shown.push(block);
                extents.push(extent);
            }
        }
        let gutter = Mm(room.fit.between(3.5, 7.0));
        if let Some(widths) = share(&extents, room.width - gutter * shown.len().saturating_sub(1)) {
            let mut x = Mm::ZERO;
            let mut columns = Vec::with_capacity(shown.len());
            for (block, &width) in shown.iter().zip(&widths) {
                columns.push((x, self.block(block, room.with_width(width))?));
                x += width + gutter;
            }
            // A row within this one, such as two boards beside a log, may spread into height that is spent anyway.
            let height = largest(columns.iter().map(|(_, piece)| piece.height()));
            for ((block, width), (_, piece)) in shown.into_iter().zip(widths).zip(&mut columns) {
                if matches!(**block, Block::Row(_)) && piece.height() < height {
                    let roomy = self.block(block, room.with_width(width).with_fit(room.fit.roomiest()))?;
                    if roomy.height().fits(height.min(room.height * 0.6)) {
                        *piece = roomy;
                    }
                }
            }
            let piece = Piece::side_by_side(on_one_baseline(columns), room.width);
            if piece.height().fits(room.height * TALLEST_SHARE)
                || piece.tallest_part().fits(room.height * TALLEST_SHARE)
            {
                return Ok(piece);
            }
        }
        Ok(Piece::stack(self.column(blocks, room)?, room.width))
    }

    pub(super) fn box_padding(&self, content: &BoxBlock) -> Mm {
        if content.border { Mm(3.0) } else { Mm::ZERO }
    }

    pub(super) fn boxed(&mut self, content: &BoxBlock, room: Room) -> Result<Piece> {
        if is_left_out(content, room) {
            return Ok(Piece::new(Frame::default()));
        }
        let padding = self.box_padding(content);
        let inner = room.with_width(room.width - padding * 2.0);
        let pieces = self.column(&content.blocks, inner)?;
        let baseline = pieces.first().and_then(|first| first.baseline).filter(|_| pieces.len() == 1);
        // A bordered box that runs on says again what it is.
        let is_headed =
            content.border && matches!(content.blocks.first().map(|first| &**first), Some(Block::Heading { .. }));
        let header = pieces.first().filter(|_| is_headed).cloned();
        let mut piece = Piece { baseline, ..Parts { pieces, header, together: true }.joined(inner.width) };
        if content.border {
            let mut frame = Frame::new(room.width, piece.height() + padding * 1.4);
            let (width, height) = (frame.width, frame.height);
            let border = self.drawing(Drawing::Border(width.0.to_bits(), height.0.to_bits()), |layouter| {
                let mut border = Frame::new(width, height);
                border.rounded_rectangle(Point::default(), (width, height), Mm(2.5), layouter.style.thin(), None);
                Ok(border)
            })?;
            frame.place(Point::default(), border);
            frame.place(at(padding, padding * 0.7), piece.frame);
            // A box that has to be divided loses its border, but only then.
            let parts = piece.parts.filter(|_| !frame.height.fits(room.height * MOVABLE_SHARE));
            piece = Piece { frame: Arc::new(frame), parts, keep_with_next: false, baseline: None, ..piece };
        }
        piece.puzzles.extend(content.puzzle);
        Ok(piece)
    }
}

/// Lines up the first lines, if every column is a short text.
fn on_one_baseline(columns: Vec<(Mm, Piece)>) -> Vec<(Mm, Piece)> {
    let Some(baselines) = columns.iter().map(|(_, piece)| piece.baseline).collect::<Option<Vec<Mm>>>() else {
        return columns;
    };
    let lowest = largest(baselines.iter().copied());
    let lower = |((x, piece), baseline): ((Mm, Piece), Mm)| {
        (x, if baseline < lowest { piece.lowered(lowest - baseline) } else { piece })
    };
    columns.into_iter().zip(baselines).map(lower).collect()
}

fn is_left_out(content: &BoxBlock, room: Room) -> bool {
    content.spare && !room.fit.keeps_spares
}
