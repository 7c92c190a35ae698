//! Blocks one above the other, with the space that belongs between them.

use std::rc::Rc;

use crate::layout::context::Context;
use crate::layout::piece::Piece;
use crate::layout::room::{Extent, LogFit, Room};
use crate::layout::stop::Fitted;
use crate::template::blocks::{Block, Content};
use crate::units::Mm;

// The space between two blocks, in usual gaps.
const USUAL: f32 = 1.0;
const ABOVE_HEADING: f32 = 1.4;
const BELOW_HEADING: f32 = 0.3;
const BETWEEN_PARAGRAPHS: f32 = 0.5;
const BELOW_NOTE: f32 = 0.2;
const BETWEEN_NOTES: f32 = 0.1;

const LEAST_BESIDE_PUZZLE: Mm = Mm(3.0);
/// Above what runs on for several pages, a block grows to no more of its page than this.
const SHARE_ABOVE_A_LONG_RUN: f32 = 0.45;

/// What a block is to its neighbours.
#[derive(Clone, Copy, PartialEq)]
enum Neighbour {
    Heading,
    Paragraph,
    /// A paragraph in small type.
    Note,
    List,
    Steps,
    /// A puzzle, or a block with one in it.
    Puzzle,
    Other,
}

impl Neighbour {
    fn of(block: &Block) -> Self {
        match &block.content {
            Content::Puzzle(_) => Self::Puzzle,
            _ if block.grows => Self::Puzzle,
            Content::Heading(_) => Self::Heading,
            Content::Paragraph(paragraph) if paragraph.small => Self::Note,
            Content::Paragraph(_) => Self::Paragraph,
            Content::List(_) => Self::List,
            Content::Steps(_) => Self::Steps,
            Content::Row(_) | Content::Panel(_) | Content::Field(_) | Content::Table(_) | Content::Slips(_) => {
                Self::Other
            }
            Content::Board(_) | Content::Cards(_) | Content::Mat(_) | Content::Log(_) | Content::Ruler(_) => {
                Self::Other
            }
        }
    }
}

fn gaps_between(above: Neighbour, below: Neighbour) -> f32 {
    use Neighbour::{Heading, List, Note, Paragraph};
    match (above, below) {
        (Heading | Note, Heading) => BELOW_HEADING,
        (_, Heading) => ABOVE_HEADING,
        (Heading | Note, Note) => BETWEEN_NOTES,
        (Note, _) => BELOW_NOTE,
        (Heading, Paragraph | List) => BELOW_HEADING,
        (Paragraph, Paragraph | Note | List) => BETWEEN_PARAGRAPHS,
        _ => USUAL,
    }
}

pub fn column(context: &mut Context, blocks: &[Rc<Block>], room: Room) -> Fitted<Vec<Piece>> {
    let mut pieces: Vec<Piece> = Vec::with_capacity(blocks.len());
    let mut above = Neighbour::Other;
    let mut grower = None;
    for block in blocks {
        let this = Neighbour::of(block);
        let mut piece = Piece::empty();
        if block.grows && grower.is_none() {
            grower = Some((pieces.len(), block));
        } else {
            piece = super::lay_out(context, block, room.with_free(Mm::ZERO))?;
            if piece.height() <= Mm::ZERO {
                continue;
            }
        }
        // A short text stays with the picture that it introduces.
        let introduces = above == Neighbour::Note || (above == Neighbour::Paragraph && this == Neighbour::Steps);
        if let Some(text) = pieces.last_mut().filter(|text| introduces && text.parts.is_none()) {
            text.keep_with_next = true;
        }
        let is_beside_puzzle = room.fit.log == LogFit::Page && [above, this].contains(&Neighbour::Puzzle);
        let gap = room.gap() * gaps_between(above, this);
        pieces.push(piece.after(if is_beside_puzzle { gap.max(LEAST_BESIDE_PUZZLE) } else { gap }));
        above = this;
    }
    if let Some((index, block)) = grower {
        grow(context, block, index, &mut pieces, room)?;
    }
    Ok(pieces)
}

/// Lays `block` out at `index`, in the height that the other pieces leave. If that is too little, it
/// takes the rest of its page, and what follows moves on whole if a page can hold it.
fn grow(context: &mut Context, block: &Block, index: usize, pieces: &mut [Piece], room: Room) -> Fitted<()> {
    let height = |pieces: &[Piece]| pieces.iter().map(|piece| piece.space_before + piece.height()).sum::<Mm>();
    let rest_of_page = room.free - height(&pieces[..=index]) + pieces[0].space_before;
    let below = height(&pieces[index + 1..]);
    let mut grown = super::lay_out(context, block, room.with_free(rest_of_page - below))?;

    let is_followed = index + 1 < pieces.len();
    if is_followed && room.fit.log == LogFit::Page && !grown.height().fits(rest_of_page - below) {
        let next = &mut pieces[index + 1];
        let mut free = rest_of_page;
        if next.height().fits(room.height) {
            *next = next.clone().undivided();
        } else {
            free = free.min(room.height * SHARE_ABOVE_A_LONG_RUN);
        }
        grown = super::lay_out(context, block, room.with_free(free))?;
    }
    pieces[index] = grown.after(pieces[index].space_before);
    Ok(())
}

pub fn measure(context: &mut Context, blocks: &[Rc<Block>], room: Room) -> Fitted<Extent> {
    let mut extent = Extent::default();
    for block in blocks {
        extent = extent.stacked(super::measure(context, block, room)?);
    }
    Ok(extent)
}
