//! One widget for each kind of block. The files that are no widget hold what several of them share.

mod board;
mod cards;
mod cells;
mod column;
mod cut_outs;
mod edge_labels;
mod field;
mod grid;
mod growth;
mod label;
mod lane;
mod lettering;
mod line_names;
mod list;
mod log;
mod mat;
mod panel;
mod prelude;
mod prose;
mod puzzle;
mod row;
mod ruler;
mod set_letter;
mod shape;
mod slips;
mod starter_mat;
mod steps;
mod table;
mod table_plan;
mod workspace;
mod wrap_sign;

pub use column::column;
pub use label::Label;
pub use puzzle::Pair;
pub use table_plan::{SMALLEST_CARD, table_sizes};

use super::constraints::{Constraints, Extent};
use super::context::{Context, Subject};
use super::error::Fitted;
use super::piece::Piece;
use crate::template::blocks::{Block, Content};
use crate::units::Mm;

trait Widget {
    /// The widths at which the block works, for a row to share out. Most take all that there is.
    fn measure(&self, _: &mut Context, room: Constraints) -> Fitted<Extent> {
        Ok(Extent::fixed(room.width))
    }

    /// The block at the full width of `room`, with its tags.
    fn lay_out(&self, context: &mut Context, room: Constraints) -> Fitted<Piece>;
}

fn widget(block: &Block) -> &dyn Widget {
    match &block.content {
        Content::Heading(widget) => widget,
        Content::Paragraph(widget) => widget,
        Content::List(widget) => widget,
        Content::Row(widget) => widget,
        Content::Panel(widget) => widget,
        Content::Field(widget) => widget,
        Content::Table(widget) => widget,
        Content::Slips(widget) => widget,
        Content::Board(widget) => widget,
        Content::Puzzle(widget) => widget,
        Content::Steps(widget) => widget,
        Content::Cards(widget) => widget,
        Content::Mat(widget) => widget,
        Content::StarterMat(widget) => widget,
        Content::Log(widget) => widget,
        Content::Ruler(widget) => widget,
        Content::Workspace(widget) => widget,
    }
}

pub fn measure(context: &mut Context, block: &Block, room: Constraints) -> Fitted<Extent> {
    let room = as_it_matters(block, room);
    let measure = |context: &mut Context| widget(block).measure(context, room);
    if !block.is_repeated.get() {
        return measure(context);
    }
    context.remembered(|memory| &mut memory.extents, (Subject::Block(block.id), context.key(room)), measure)
}

pub fn lay_out(context: &mut Context, block: &Block, room: Constraints) -> Fitted<Piece> {
    let room = as_it_matters(block, room);
    let lay_out = |context: &mut Context| widget(block).lay_out(context, room);
    if !block.is_repeated.get() {
        return lay_out(context);
    }
    context.remembered(|memory| &mut memory.pieces, (Subject::Block(block.id), context.key(room)), lay_out)
}

/// The free height is nothing to a block that does not grow, so its layout can be remembered without it.
fn as_it_matters(block: &Block, room: Constraints) -> Constraints {
    if block.grows { room } else { room.with_free(Mm::ZERO) }
}
