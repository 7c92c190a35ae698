//! A widget for each kind of block: a module with a `lay_out` function, and perhaps a `measure`.
//! The other modules here hold what several widgets share.

mod board;
mod cards;
mod cells;
mod column;
mod cover;
mod cut_outs;
mod edge_labels;
mod exercise;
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
mod move_words;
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
pub use grid::Grid;
pub use label::Label;
pub use line_names::LineNames;
pub use puzzle::Pair;
pub use steps::Still;
pub use table_plan::{SMALLEST_CARD, table_sizes};

use super::constraints::{Constraints, Extent};
use super::context::{Context, Subject};
use super::error::Fitted;
use super::piece::Piece;
use super::style::Style;
use crate::template::blocks::{Block, Content};
use crate::units::Mm;

/// The widths at which the block works, for a row to share out.
pub fn measure(context: &mut Context, block: &Block, room: Constraints) -> Fitted<Extent> {
    let room = without_unused_height(block, room);
    let measure = |context: &mut Context| match &block.content {
        Content::Heading(heading) => prose::measure_heading(context, heading),
        Content::Paragraph(paragraph) => prose::measure_paragraph(context, paragraph),
        Content::List(list) => list::measure(context, list, room),
        Content::Row(blocks) => row::measure(context, blocks, room),
        Content::Panel(panel) => panel::measure(context, panel, room),
        Content::Field(field) => field::measure(context, field),
        Content::Board(board) => board::measure(context, board, room),
        Content::Puzzle(_) => puzzle::measure(context, room),
        Content::Exercise(exercise) => exercise::measure(context, exercise, room),
        Content::Steps(steps) => steps::measure(context, steps, room),
        Content::Log(log) => log::measure(context, log, room),
        Content::Workspace(boards) => Ok(workspace::measure(context, *boards, room)),
        _ => Ok(Extent::fixed(room.width)),
    };
    if !block.is_repeated.get() {
        return measure(context);
    }
    context.cached(|caches| &mut caches.extents, context.key(Subject::Block(block.id), room), measure)
}

/// The block at the full width that it is given, with its tags.
pub fn lay_out(context: &mut Context, block: &Block, room: Constraints) -> Fitted<Piece> {
    if block.id.language != context.style.language {
        let style = Style { language: block.id.language, ..context.style };
        return context.in_style(style, |context| Ok(lay_out(context, block, room)?.tagged(context.section())));
    }
    let room = without_unused_height(block, room);
    let lay_out = |context: &mut Context| match &block.content {
        Content::Heading(heading) => prose::lay_out_heading(context, heading, room),
        Content::Paragraph(paragraph) => prose::lay_out_paragraph(context, paragraph, room),
        Content::List(list) => list::lay_out(context, list, room),
        Content::Row(blocks) => row::lay_out(context, blocks, room),
        Content::Panel(panel) => panel::lay_out(context, panel, room),
        Content::Field(field) => field::lay_out(context, field, room),
        Content::Table(table) => table::lay_out(context, table, room),
        Content::Slips(slips) => slips::lay_out(context, slips, room),
        Content::Board(board) => board::lay_out(context, board, room),
        Content::Puzzle(puzzle) => puzzle::lay_out(context, puzzle, room),
        Content::Exercise(exercise) => exercise::lay_out(context, exercise, room),
        Content::Steps(steps) => steps::lay_out(context, steps, room),
        Content::Cards(cards) => cards::lay_out(context, cards, room),
        Content::Mat(header) => mat::lay_out(context, header, room),
        Content::StarterMat(mat) => starter_mat::lay_out(context, mat, room),
        Content::Log(log) => log::lay_out(context, log, room),
        Content::Ruler(caption) => ruler::lay_out(context, caption, room),
        Content::Workspace(boards) => workspace::lay_out(context, *boards, room),
        Content::Cover => cover::lay_out(context, room),
    };
    if !block.is_repeated.get() {
        return lay_out(context);
    }
    context.cached(|caches| &mut caches.pieces, context.key(Subject::Block(block.id), room), lay_out)
}

/// A block that does not grow ignores the free height. Leaving it out lets more layouts share a cache entry.
fn without_unused_height(block: &Block, room: Constraints) -> Constraints {
    if block.grows { room } else { room.with_free(Mm::ZERO) }
}
