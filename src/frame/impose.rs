//! Pages two to a side, in the order that a pile of sheets folds into a booklet.

use std::sync::Arc;

use super::{Frame, Item, PageFrame, Tag, at};
use crate::setting::Flip;
use crate::text::Writing;
use crate::units::Mm;

/// A folded sheet has this many pages.
pub const PAGES_A_SHEET: usize = 4;

/// The front and the back of each sheet, from the outermost in. A printer that `flip`s them on their
/// long edge turns each back upside down, so for that one the backs are upside down already.
///
/// The number of `pages` is a multiple of [`PAGES_A_SHEET`].
pub fn impose(pages: &[PageFrame], writing: Writing, flip: Flip) -> Vec<PageFrame> {
    let side = |index: usize| {
        let (early, late) = (&pages[index], &pages[pages.len() - 1 - index]);
        let is_front = index.is_multiple_of(2);
        // A book that reads from the right is bound on the right.
        let (left, right) = if is_front == (writing == Writing::LeftToRight) { (late, early) } else { (early, late) };
        PageFrame { is_upside_down: !is_front && flip == Flip::Long, ..side_by_side(left, right) }
    };
    (0..pages.len() / 2).map(side).collect()
}

/// It has no bookmark, as those would be out of order.
fn side_by_side(left: &PageFrame, right: &PageFrame) -> PageFrame {
    let mut side = PageFrame::new(Frame::new(left.frame.width + right.frame.width, left.frame.height));
    for (x, page) in [(Mm::ZERO, left), (left.frame.width, right)] {
        side.frame.place(at(x, Mm::ZERO), on_its_own(&page.frame));
        side.puzzles.extend(&page.puzzles);
    }
    side
}

/// A page can no longer continue the section of the page before it.
fn on_its_own(page: &Frame) -> Frame {
    let mut page = page.clone();
    for (_, item) in &mut page.items {
        if let Item::Frame(section) = item
            && let Some(Tag::Continuation(role)) = section.tag.clone()
        {
            Arc::make_mut(section).tag = Some(Tag::Element(role));
        }
    }
    page
}
