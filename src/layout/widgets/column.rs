//! Blocks one above the other, with the space that belongs between them.

use super::growth;
use super::prelude::*;
use crate::template::blocks::{Block, Content};

// The space between two blocks, in usual gaps.
const USUAL: f32 = 1.0;
const ABOVE_HEADING: f32 = 1.4;
const BELOW_WORKSPACE: f32 = 1.8;
const BELOW_HEADING: f32 = 0.3;
const BETWEEN_PARAGRAPHS: f32 = 0.5;
const BELOW_NOTE: f32 = 0.2;
const BETWEEN_NOTES: f32 = 0.1;

const LEAST_BESIDE_PUZZLE: Mm = Mm(3.0);

/// What a block is to its neighbours.
#[derive(Clone, Copy, PartialEq)]
enum Neighbour {
    Heading,
    Paragraph,
    /// A paragraph in small type.
    Note,
    List,
    Steps,
    Workspace,
    /// A puzzle, or anything else that grows.
    Puzzle,
    Other,
}

impl Neighbour {
    fn of(block: &Block) -> Self {
        match &block.content {
            Content::Puzzle(_) => Self::Puzzle,
            Content::Workspace(_) => Self::Workspace,
            _ if block.grows => Self::Puzzle,
            Content::Heading(_) => Self::Heading,
            Content::Paragraph(paragraph) if paragraph.small => Self::Note,
            Content::Paragraph(_) => Self::Paragraph,
            Content::List(_) => Self::List,
            Content::Steps(_) => Self::Steps,
            _ => Self::Other,
        }
    }
}

fn gaps_between(above: Neighbour, below: Neighbour) -> f32 {
    use Neighbour::{Heading, List, Note, Paragraph};
    match (above, below) {
        (Heading | Note, Heading) => BELOW_HEADING,
        (Neighbour::Workspace, _) => BELOW_WORKSPACE,
        (_, Heading | Neighbour::Workspace) => ABOVE_HEADING,
        (Heading | Note, Note) => BETWEEN_NOTES,
        (Note, _) => BELOW_NOTE,
        (Heading, Paragraph | List) => BELOW_HEADING,
        (Paragraph, Paragraph | Note | List) => BETWEEN_PARAGRAPHS,
        _ => USUAL,
    }
}

pub fn column(context: &mut Context, blocks: &Blocks, room: Constraints) -> Fitted<Vec<Piece>> {
    let mut pieces: Vec<Piece> = Vec::with_capacity(blocks.len());
    let mut above = Neighbour::Other;
    let mut growers = Vec::new();
    let has_one_grower = blocks.iter().filter(|block| block.grows).count() == 1;
    for block in blocks {
        let this = Neighbour::of(block);
        let mut piece = Piece::empty();
        if !(block.grows && has_one_grower) {
            piece = super::lay_out(context, block, room.with_free(Mm::ZERO))?;
            if piece.height() <= Mm::ZERO {
                continue;
            }
        }
        if block.grows {
            growers.push((pieces.len(), &**block));
        }
        // A short text stays with the picture that it introduces.
        let introduces = above == Neighbour::Note || (above == Neighbour::Paragraph && this == Neighbour::Steps);
        if let Some(text) = pieces.last_mut().filter(|text| introduces && text.parts.is_none()) {
            text.keep_with_next = true;
        }
        // Room to work is no use on a page without its question.
        if let (Content::Workspace(_), Some(question)) = (&block.content, pieces.last_mut()) {
            question.keep_with_next = true;
        }
        let is_beside_puzzle = !context.style.on_slip && [above, this].contains(&Neighbour::Puzzle);
        let gap = context.style.gap() * gaps_between(above, this);
        pieces.push(piece.after(if is_beside_puzzle { gap.max(LEAST_BESIDE_PUZZLE) } else { gap }));
        above = this;
    }
    match growers[..] {
        [] => {}
        [only] => growth::grow_one(context, only, &mut pieces, room)?,
        _ => growth::grow_all(context, &growers, &mut pieces, room)?,
    }
    Ok(pieces)
}

pub fn measure(context: &mut Context, blocks: &Blocks, room: Constraints) -> Fitted<Extent> {
    let mut extent = Extent::default();
    for block in blocks {
        extent = extent.stacked(super::measure(context, block, room)?);
    }
    Ok(extent)
}
