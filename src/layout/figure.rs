//! One block alone, on a page that is no larger than it needs.

use super::constraints::Constraints;
use super::context::Context;
use super::error::{Fitted, first_with_room};
use super::widgets;
use crate::frame::{Frame, PageFrame, Role, at};
use crate::template::blocks::Block;
use crate::units::Mm;

/// Keeps the outermost lines whole.
const MARGIN: Mm = Mm(2.0);
/// The width of the text on A4 and on Letter, near enough.
const USUAL_WIDTH: Mm = Mm(180.0);

/// The page is wider than `width` only if the block cannot be set in that.
pub fn figure(context: &mut Context, block: &Block, width: Option<Mm>) -> Fitted<PageFrame> {
    let paper = Constraints::of_page(context.style).with_width(Mm::UNLIMITED);
    let extent = widgets::measure(context, block, paper)?;
    let widths = [extent.ideal.min(width.unwrap_or(USUAL_WIDTH) - MARGIN * 2), extent.least];
    let piece = first_with_room(widths, |width| widgets::lay_out(context, block, paper.with_width(width)))?;
    let mut frame = Frame::new(piece.frame.width + MARGIN * 2, piece.height() + MARGIN * 2);
    let mut content = Frame::new(piece.frame.width, piece.height()).tagged(Role::Section);
    content.place(at(Mm::ZERO, Mm::ZERO), piece.frame);
    frame.place(at(MARGIN, MARGIN), content);
    Ok(PageFrame::new(frame))
}
