//! Blocks side by side where there is room, and otherwise one above the other.

use std::rc::Rc;

use super::prelude::*;
use super::{column, panel};
use crate::layout::constraints::share;
use crate::layout::piece::Column;
use crate::template::blocks::{Block, Content};

const GUTTER: Eased<Mm> = Eased { tight: Mm(3.5), roomy: Mm(7.0) };
/// A row that would make more of a page than this indivisible is stacked instead.
const TALLEST_SHARE: f32 = 0.75;
/// A row within a row spreads to no more of a page than this.
const SPREAD_SHARE: f32 = 0.6;

/// A row can always stack its blocks, so it asks for no more than that takes.
pub fn measure(context: &mut Context, blocks: &Blocks, room: Constraints) -> Fitted<Extent> {
    let roomy = with_roomy_spacing(context, |context| column::measure(context, blocks, room))?;
    Ok(Extent { ideal: roomy.ideal, ..column::measure(context, blocks, room)? })
}

pub fn lay_out(context: &mut Context, blocks: &Blocks, room: Constraints) -> Fitted<Piece> {
    if let Some(piece) = side_by_side(context, blocks, room)? {
        let most = if context.style.is_slide() { room.height } else { room.height * TALLEST_SHARE };
        if piece.height().fits(most) || piece.tallest_part().fits(most) {
            return Ok(piece);
        }
    }
    let mut pieces = column(context, blocks, room)?;
    // A board stays with the start of the box that would have stood beside it.
    if let ([first, second], [board, words]) = (&blocks[..], &mut pieces[..])
        && let (Content::Board(_), Content::Panel(_), Some(parts)) = (&first.content, &second.content, &mut words.parts)
    {
        (board.keep_with_next, Rc::make_mut(parts).together) = (true, false);
    }
    Ok(Piece::stack(pieces, room.width))
}

fn with_roomy_spacing<T>(context: &mut Context, work: impl FnOnce(&mut Context) -> T) -> T {
    context.at_density(context.style.density.with_roomy_spacing(), work)
}

/// `None` if the blocks are too wide together.
fn side_by_side(context: &mut Context, blocks: &Blocks, room: Constraints) -> Fitted<Option<Piece>> {
    let mut shown: Vec<&Block> = Vec::with_capacity(blocks.len());
    let mut extents = Vec::with_capacity(blocks.len());
    for block in blocks {
        if matches!(&block.content, Content::Panel(panel) if panel::is_left_out(panel, context.style)) {
            continue;
        }
        let extent = super::measure(context, block, room)?;
        if extent.ideal > Mm::ZERO {
            shown.push(block);
            extents.push(extent);
        }
    }
    let gutter = context.style.eased(GUTTER);
    let Some(widths) = share(&extents, room.width - gutter * shown.len().saturating_sub(1)) else { return Ok(None) };

    let mut x = Mm::ZERO;
    let mut columns = Vec::with_capacity(shown.len());
    for (block, &width) in shown.iter().zip(&widths) {
        columns.push((x, super::lay_out(context, block, room.with_width(width))?));
        x += width + gutter;
    }
    // A row within this one, such as two boards beside a log, may spread into height that is spent anyway.
    let height = largest(columns.iter().map(|(_, piece)| piece.height()));
    for ((block, width), (_, piece)) in shown.into_iter().zip(widths).zip(&mut columns) {
        if matches!(block.content, Content::Row(_)) && piece.height() < height {
            let roomy = with_roomy_spacing(context, |context| super::lay_out(context, block, room.with_width(width)))?;
            if roomy.height().fits(height.min(room.height * SPREAD_SHARE)) {
                *piece = roomy;
            }
        }
    }
    Ok(Some(Piece::side_by_side(on_one_baseline(columns), room.width, context.words.writing)))
}

/// Lines up the first lines, if every column is a short text.
fn on_one_baseline(mut columns: Vec<Column>) -> Vec<Column> {
    if columns.iter().any(|(_, piece)| piece.baseline.is_none()) {
        return columns;
    }
    let lowest = largest(columns.iter().filter_map(|(_, piece)| piece.baseline));
    for (_, piece) in &mut columns {
        if let Some(baseline) = piece.baseline.filter(|&baseline| baseline < lowest) {
            *piece = piece.clone().lowered(lowest - baseline);
        }
    }
    columns
}
