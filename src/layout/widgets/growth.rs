//! Giving the height that a column leaves to the blocks in it that grow.

use super::prelude::*;
use crate::template::blocks::{Block, Content};

/// A block grows to no more than this share of its page if the block below it is longer than a page.
const SHARE_ABOVE_A_LONG_RUN: f32 = 0.45;
/// A block that cannot fill its slide's height has this share of the spare height above it.
const SPARE_SHARE_ABOVE: f32 = 0.4;

/// A block that grows, and the position of its piece.
pub type Grower<'b> = (usize, &'b Block);

/// Lays `block` out at `index`, in the height that the other pieces leave. If that is too little, it
/// takes the rest of its page, and what follows moves on whole if a page can hold it.
pub fn grow_one(context: &mut Context, (index, block): Grower, pieces: &mut [Piece], room: Constraints) -> Fitted<()> {
    let rest_of_page = room.free - height(&pieces[..=index]) + pieces[0].space_before;
    let below = height(&pieces[index + 1..]);
    let mut grown = super::lay_out(context, block, room.with_free(rest_of_page - below))?;

    let is_followed = index + 1 < pieces.len();
    if is_followed && !context.style.on_slip && !grown.height().fits(rest_of_page - below) {
        let next = &mut pieces[index + 1];
        let mut free = rest_of_page;
        if next.height().fits(room.height) {
            *next = next.clone().undivided();
        } else {
            free = free.min(room.height * SHARE_ABOVE_A_LONG_RUN);
        }
        grown = super::lay_out(context, block, room.with_free(free))?;
    }
    if context.style.is_slide() {
        let spare = (rest_of_page - below - grown.height()).max(Mm::ZERO);
        grown = grown.lowered(spare * SPARE_SHARE_ABOVE);
    }
    pieces[index] = grown.after(pieces[index].space_before);
    Ok(())
}

/// Brings several blocks, which `pieces` has at their least, to one height. Any that is taller stays as it is.
pub fn grow_all(context: &mut Context, growers: &[Grower], pieces: &mut [Piece], room: Constraints) -> Fitted<()> {
    let mut least: Vec<Mm> = growers.iter().map(|&(index, _)| pieces[index].height()).collect();
    let mut shared = room.free - height(pieces) + pieces[0].space_before + least.iter().copied().sum();
    least.sort_by(|a, b| a.0.total_cmp(&b.0));
    while let Some(&tallest) = least.last().filter(|&&tallest| tallest > shared / least.len()) {
        shared = shared - tallest;
        least.pop();
    }
    let each = if least.is_empty() { Mm::ZERO } else { shared / least.len() };
    // Room to work comes in whole rows, so what one part cannot use goes to the next.
    let mut unused = Mm::ZERO;
    for &(index, block) in growers {
        // Even in a block that gains nothing, a board may grow to the height of what is beside it.
        let allowed = each.max(pieces[index].height()) + if is_room_to_work(block) { unused } else { Mm::ZERO };
        let grown = super::lay_out(context, block, room.with_free(allowed))?;
        // A larger board may leave the text beside it too little width.
        if grown.height().fits(allowed) {
            pieces[index] = grown.after(pieces[index].space_before);
        }
        if is_room_to_work(block) {
            unused = allowed - pieces[index].height();
        }
    }
    Ok(())
}

fn is_room_to_work(block: &Block) -> bool {
    match &block.content {
        Content::Panel(panel) => panel.blocks.last().is_some_and(|last| is_room_to_work(last)),
        content => matches!(content, Content::Workspace(_)),
    }
}

fn height(pieces: &[Piece]) -> Mm {
    pieces.iter().map(|piece| piece.space_before + piece.height()).sum()
}
