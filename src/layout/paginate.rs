//! Flowing pieces on to pages.

use super::frame::{Frame, at};
use super::piece::Piece;
use crate::units::Mm;

/// A block that wants to stay together is divided all the same if it is more of a page than this,
/// as moving it could leave that much empty.
pub const MOVABLE_SHARE: f32 = 0.58;

/// What is on one page, between the margins and above the footer.
#[derive(Default)]
pub struct Body {
    pub frame: Frame,
    pub puzzles: Vec<usize>,
}

/// `None` if something that cannot be divided is taller than a page. No page is ever empty.
pub fn paginate(pieces: &[Piece], height: Mm) -> Option<Vec<Body>> {
    let mut pager = Pager { height, done: Vec::new(), body: Body::default(), fresh: true, glued: false };
    pager.flow(pieces, Mm::ZERO, None, None)?;
    pager.done.extend((!pager.fresh).then_some(pager.body));
    Some(pager.done)
}

struct Pager {
    height: Mm,
    done: Vec<Body>,
    body: Body,
    /// The page has nothing yet but a repeated header.
    fresh: bool,
    /// The last piece must stay with the next.
    glued: bool,
}

impl Pager {
    /// `first_space` replaces the first piece's own; `header` comes with its indent.
    fn flow(
        &mut self,
        pieces: &[Piece],
        indent: Mm,
        first_space: Option<Mm>,
        header: Option<(&Piece, Mm)>,
    ) -> Option<()> {
        for (index, piece) in pieces.iter().enumerate().filter(|(_, piece)| piece.height() > Mm::ZERO) {
            let space = first_space.filter(|_| index == 0).unwrap_or(piece.space_before);
            let lead = self.lead(&pieces[index..]);
            let stuck = piece.parts.is_none() && !self.has_room(space, piece.height());
            if !self.fresh && (stuck || (!self.glued && !self.has_room(space, lead) && lead.fits(self.height))) {
                self.done.push(std::mem::take(&mut self.body));
                self.fresh = true;
                if let Some((header, indent)) = header.filter(|(header, _)| (header.height() + lead).fits(self.height))
                {
                    self.put(header, indent, Mm::ZERO);
                }
            }
            if self.has_room(space, piece.height()) {
                self.put(piece, indent, space);
                (self.fresh, self.glued) = (false, piece.keep_with_next);
            } else {
                let (parts, indent) = (piece.parts.as_ref()?, indent + piece.indent);
                let first_page = self.done.len();
                self.flow(
                    &parts.pieces,
                    indent,
                    Some(space),
                    parts.header.as_ref().map(|header| (header, indent)).or(header),
                )?;
                // A puzzle in one of the parts has been noted on its own page already.
                let own = piece
                    .puzzles
                    .iter()
                    .filter(|puzzle| parts.pieces.iter().all(|part| !part.puzzles.contains(puzzle)));
                for &puzzle in own {
                    self.done[first_page..]
                        .iter_mut()
                        .chain([&mut self.body])
                        .for_each(|body| body.puzzles.push(puzzle));
                }
            }
        }
        Some(())
    }

    fn top(&self, space: Mm) -> Mm {
        self.body.frame.height + if self.fresh { Mm::ZERO } else { space }
    }

    fn has_room(&self, space: Mm, height: Mm) -> bool {
        (self.top(space) + height).fits(self.height)
    }

    fn put(&mut self, piece: &Piece, indent: Mm, space: Mm) {
        let top = self.top(space);
        self.body.frame.place(at(indent + piece.indent, top), piece.frame.clone());
        self.body.frame.height = top + piece.height();
        self.body.puzzles.extend(&piece.puzzles);
    }

    /// The height of what has to share a page with the start of `pieces`.
    fn lead(&self, pieces: &[Piece]) -> Mm {
        let mut height = Mm::ZERO;
        for (index, piece) in pieces.iter().enumerate() {
            height += if index > 0 { piece.space_before } else { Mm::ZERO };
            let moves_whole = |together| together && piece.height() < self.height * MOVABLE_SHARE;
            match &piece.parts {
                Some(parts) if !piece.keep_with_next && !moves_whole(parts.together) => {
                    return height + self.lead(&parts.pieces);
                }
                _ => height += piece.height(),
            }
            if !piece.keep_with_next || !height.fits(self.height) {
                break;
            }
        }
        height
    }
}
