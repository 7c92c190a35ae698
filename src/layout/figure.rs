//! One block alone, on a page that is no larger than it needs.

use super::context::Context;
use super::room::{Fit, LogFit, Room};
use super::stop::{Fitted, trial};
use super::widgets;
use crate::frame::{Frame, PageFrame, Role, at};
use crate::template::blocks::Block;
use crate::units::Mm;

/// Keeps the outermost lines whole.
const MARGIN: Mm = Mm(2.0);

/// The page is wider than `width` only if the block cannot be set in that.
pub fn figure(context: &mut Context, block: &Block, width: Mm) -> Fitted<PageFrame> {
    let area = context.style.area();
    let paper = Room::of_page(area, area.1, Fit::roomy(LogFit::Page)).with_width(Mm::UNLIMITED);
    let extent = widgets::measure(context, block, paper)?;
    let wanted = paper.with_width(extent.ideal.min(width - MARGIN * 2));
    let piece = match trial(widgets::lay_out(context, block, wanted))? {
        Ok(piece) => piece,
        Err(_) => widgets::lay_out(context, block, paper.with_width(extent.least))?,
    };
    let mut frame = Frame::new(piece.frame.width + MARGIN * 2, piece.height() + MARGIN * 2);
    let mut content = Frame::new(piece.frame.width, piece.height()).tagged(Role::Section);
    content.place(at(Mm::ZERO, Mm::ZERO), piece.frame);
    frame.place(at(MARGIN, MARGIN), content);
    Ok(PageFrame::new(frame))
}
