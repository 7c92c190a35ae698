//! Flowing pieces on to pages.

use std::sync::Arc;

use super::error::{Fitted, no_room};
use super::piece::{MOVABLE_SHARE, Parts, Piece};
use crate::error::message;
use crate::frame::{Artifact, Frame, Point, Tag, at};
use crate::units::Mm;

/// What is on one page, between the margins and above the footer.
#[derive(Default)]
pub struct Body {
    pub frame: Frame,
    pub puzzles: Vec<usize>,
}

/// No page is ever empty. Fails if a piece that cannot be divided is taller than a page.
/// `header` opens each page after the first, above any table's own, where there is room for it.
pub fn paginate(pieces: &[Piece], header: Option<&Piece>, height: Mm) -> Fitted<Vec<Body>> {
    let mut pager = Pager {
        height,
        headers: header.map(|header| (header.clone(), Mm::ZERO)).into_iter().collect(),
        is_fresh: true,
        ..Pager::default()
    };
    pager.flow(pieces, Flow { indent: Mm::ZERO, first_space: None })?;
    if !pager.is_fresh {
        pager.done.push(pager.body);
    }
    Ok(pager.done)
}

#[derive(Default)]
struct Pager {
    height: Mm,
    /// To repeat on each further page, each at its indent: that of the page, and then those of the pieces being divided.
    headers: Vec<(Piece, Mm)>,
    done: Vec<Body>,
    /// The page being filled. Its frame's height is what has been used.
    body: Body,
    /// A frame for each tag of the pieces that are being divided, outermost first.
    open: Vec<Frame>,
    /// The page has nothing yet but a repeated header.
    is_fresh: bool,
    /// The last piece must stay with the next.
    is_glued: bool,
}

/// What the parts of a divided piece inherit from it.
#[derive(Clone, Copy)]
struct Flow {
    indent: Mm,
    /// Replaces the space before the first part.
    first_space: Option<Mm>,
}

impl Pager {
    fn flow(&mut self, pieces: &[Piece], flow: Flow) -> Fitted<()> {
        for (index, piece) in pieces.iter().enumerate() {
            if piece.height() <= Mm::ZERO {
                continue;
            }
            let space = flow.first_space.filter(|_| index == 0).unwrap_or(piece.space_before);
            let lead = self.lead(&pieces[index..]);
            if self.needs_new_page(piece, space, lead) {
                self.turn_page();
                self.repeat_headers(lead);
            }
            if self.has_room(space, piece.height()) {
                self.put(piece.frame.clone(), flow.indent + piece.indent, space);
                self.body.puzzles.extend(&piece.puzzles);
                (self.is_fresh, self.is_glued) = (false, piece.keep_with_next);
            } else if let Some(parts) = &piece.parts {
                self.divide(piece, parts, space, flow)?;
            } else {
                return Err(no_room(message!("part-undivided")));
            }
        }
        Ok(())
    }

    /// Those that leave room for `lead`. An inner one, such as a table's, is needed more than an outer.
    fn repeat_headers(&mut self, lead: Mm) {
        let (mut shown, mut needed) = (Vec::new(), lead);
        for (header, indent) in self.headers.iter().rev() {
            if (needed + header.height()).fits(self.height) {
                needed += header.height();
                shown.push((header.clone(), *indent));
            }
        }
        for (header, indent) in shown.into_iter().rev() {
            self.put(Arc::new(Frame::around(header.frame, Artifact::Decoration)), indent + header.indent, Mm::ZERO);
            self.body.puzzles.extend(header.puzzles);
        }
    }

    fn needs_new_page(&self, piece: &Piece, space: Mm, lead: Mm) -> bool {
        let is_stuck = piece.parts.is_none() && !self.has_room(space, piece.height());
        let is_better_moved = !self.is_glued && !self.has_room(space, lead) && lead.fits(self.height);
        !self.is_fresh && (is_stuck || is_better_moved)
    }

    fn divide(&mut self, piece: &Piece, parts: &Parts, space: Mm, outer: Flow) -> Fitted<()> {
        let indent = outer.indent + piece.indent;
        let outer_headers = self.headers.len();
        self.headers.extend(parts.header.clone().map(|header| (header, indent)));
        let (page, used) = (self.done.len(), self.body.frame.height);
        for tag in &parts.tags {
            self.open.push(Frame::default().tagged(tag.clone()));
        }
        self.flow(&parts.pieces, Flow { indent, first_space: Some(space) })?;
        self.headers.truncate(outer_headers);
        for _ in &parts.tags {
            self.close_innermost();
        }

        // A puzzle in one of the parts has been noted on its own page already.
        let is_own = |puzzle: &usize| parts.pieces.iter().all(|part| !part.puzzles.contains(puzzle));
        let own: Vec<usize> = piece.puzzles.iter().copied().filter(is_own).collect();
        // Its first part may have moved on to the next page.
        let first_page = page + usize::from(self.done.get(page).is_some_and(|body| body.frame.height == used));
        for body in self.done[first_page..].iter_mut().chain([&mut self.body]) {
            body.puzzles.extend(&own);
        }
        Ok(())
    }

    /// Ends the page, and carries the open tags over to the next.
    fn turn_page(&mut self) {
        let mut carried = Vec::new();
        while let Some(tag) = self.close_innermost() {
            carried.push(tag);
        }
        self.done.push(std::mem::take(&mut self.body));
        self.open.extend(carried.into_iter().rev().map(|tag| Frame::default().tagged(tag)));
        self.is_fresh = true;
    }

    /// Returns the tag with which the element continues on the next page.
    fn close_innermost(&mut self) -> Option<Tag> {
        let frame = self.open.pop()?;
        if frame.items.is_empty() {
            return frame.tag;
        }
        let continued = frame.tag.as_ref().map(Tag::continued);
        self.innermost().place(Point::default(), frame);
        continued
    }

    fn innermost(&mut self) -> &mut Frame {
        self.open.last_mut().unwrap_or(&mut self.body.frame)
    }

    fn top(&self, space: Mm) -> Mm {
        self.body.frame.height + if self.is_fresh { Mm::ZERO } else { space }
    }

    fn has_room(&self, space: Mm, height: Mm) -> bool {
        (self.top(space) + height).fits(self.height)
    }

    fn put(&mut self, frame: Arc<Frame>, x: Mm, space: Mm) {
        let top = self.top(space);
        self.body.frame.height = top + frame.height;
        self.innermost().place(at(x, top), frame);
    }

    /// The height of what has to share a page with the start of `pieces`.
    fn lead(&self, pieces: &[Piece]) -> Mm {
        let mut height = Mm::ZERO;
        for (index, piece) in pieces.iter().enumerate() {
            if index > 0 {
                height += piece.space_before;
            }
            if let Some(parts) = &piece.parts {
                let moves_whole = parts.together && piece.height() < self.height * MOVABLE_SHARE;
                if !piece.keep_with_next && !moves_whole {
                    return height + self.lead(&parts.pieces);
                }
            }
            height += piece.height();
            if !piece.keep_with_next || !height.fits(self.height) {
                break;
            }
        }
        height
    }
}

#[cfg(test)]
mod tests;
