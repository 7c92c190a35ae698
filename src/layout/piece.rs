//! A laid-out block, and the ways in which a page break may divide it.

use std::rc::Rc;
use std::sync::Arc;

use crate::frame::{Frame, Tag, at};
use crate::text::Writing;
use crate::units::{Mm, largest};

/// A table does not begin at the foot of a page unless about this much of it fits.
const LEAST_OPENING: Mm = Mm(40.0);
/// A block that wants to stay together is divided all the same if it is more of a page than this,
/// as moving it could leave that much empty.
pub const MOVABLE_SHARE: f32 = 0.58;

#[derive(Clone)]
pub struct Piece {
    /// The whole block.
    pub frame: Arc<Frame>,
    pub indent: Mm,
    /// Dropped at the top of a page.
    pub space_before: Mm,
    pub keep_with_next: bool,
    /// Of its first line, if it is text.
    pub baseline: Option<Mm>,
    /// The same content in smaller pieces, for when the whole does not fit.
    pub parts: Option<Rc<Parts>>,
    /// The puzzles on it, by number.
    pub puzzles: Vec<usize>,
}

#[derive(Clone, Default)]
pub struct Parts {
    pub pieces: Vec<Piece>,
    /// Printed again at the top of each further page.
    pub header: Option<Piece>,
    /// The whole would rather move to the next page, if it is not too tall.
    pub together: bool,
    /// The tags of the whole, outermost first, which go round its parts on each page.
    pub tags: Vec<Tag>,
}

/// A piece that stands so far from the side where reading begins.
pub type Column = (Mm, Piece);

impl Piece {
    pub fn new(frame: impl Into<Arc<Frame>>) -> Self {
        Self {
            frame: frame.into(),
            indent: Mm::ZERO,
            space_before: Mm::ZERO,
            keep_with_next: false,
            baseline: None,
            parts: None,
            puzzles: Vec::new(),
        }
    }

    /// Takes no room, and no space before it.
    pub fn empty() -> Self {
        Self::new(Frame::default())
    }

    pub fn height(&self) -> Mm {
        self.frame.height
    }

    #[must_use]
    pub fn after(self, space_before: Mm) -> Self {
        Self { space_before, ..self }
    }

    #[must_use]
    pub fn indented(self, by: Mm) -> Self {
        Self { indent: self.indent + by, ..self }
    }

    /// No page break falls within it.
    #[must_use]
    pub fn undivided(self) -> Self {
        Self { parts: None, ..self }
    }

    /// The same piece within an element, whether it is placed whole or divided.
    #[must_use]
    pub fn tagged(mut self, tag: impl Into<Tag>) -> Self {
        let tag = tag.into();
        if let Some(parts) = &mut self.parts {
            Rc::make_mut(parts).tags.insert(0, tag.clone());
        }
        match Arc::get_mut(&mut self.frame) {
            Some(frame) if frame.tag.is_none() => frame.tag = Some(tag),
            _ => self.frame = Arc::new(Frame::around(self.frame, tag)),
        }
        self
    }

    /// One above the other; a page may break between any two.
    pub fn stack(pieces: Vec<Piece>, width: Mm) -> Self {
        Parts { pieces, ..Parts::default() }.joined(width)
    }

    /// The same piece further down, under blank space.
    #[must_use]
    pub fn lowered(self, by: Mm) -> Self {
        let mut frame = Frame::new(self.frame.width, self.height() + by);
        frame.items.reserve_exact(1);
        frame.place(at(Mm::ZERO, by), self.frame);
        Self { frame: Arc::new(frame), parts: None, ..self }
    }

    /// Rows under a heading that each further page repeats. No page gets only a row or two.
    pub fn under_header(mut header: Piece, mut rows: Vec<Piece>, width: Mm) -> Self {
        header.keep_with_next = !rows.is_empty();
        let mut bottom = Mm::ZERO;
        let last = rows.len().saturating_sub(1);
        for (index, row) in rows[..last].iter_mut().enumerate() {
            bottom += row.height();
            let is_opening = bottom <= LEAST_OPENING;
            let would_strand_the_last = index + 1 == last && row.height() < LEAST_OPENING;
            row.keep_with_next |= is_opening || would_strand_the_last;
        }
        rows.insert(0, header.clone());
        Parts { pieces: rows, header: Some(header), ..Parts::default() }.joined(width)
    }

    /// Pieces with their tops level. A page may break within the tallest once the others have ended.
    pub fn side_by_side(mut columns: Vec<Column>, width: Mm, writing: Writing) -> Self {
        for (x, piece) in &mut columns {
            *x = writing.left_edge(*x + piece.indent, piece.frame.width, width) - piece.indent;
        }
        let whole = level(&columns, width);
        Self { parts: parts_of_columns(columns, width).map(Rc::new), ..whole }
    }

    /// The height of the tallest part that no page break can divide.
    pub fn tallest_part(&self) -> Mm {
        self.parts.as_ref().map_or(self.height(), |parts| largest(parts.pieces.iter().map(Self::tallest_part)))
    }

    /// The same piece within each of `tags`, outermost first.
    fn within(self, tags: impl DoubleEndedIterator<Item = Tag>) -> Self {
        tags.rev().fold(self, Self::tagged)
    }
}

fn level(columns: &[Column], width: Mm) -> Piece {
    let mut frame = Frame::new(width, largest(columns.iter().map(|(_, piece)| piece.height())));
    frame.items.reserve_exact(columns.len());
    let (mut keep_with_next, mut puzzles) = (false, Vec::new());
    for (x, piece) in columns {
        frame.place(at(*x + piece.indent, Mm::ZERO), piece.frame.clone());
        keep_with_next |= piece.keep_with_next;
        puzzles.extend(&piece.puzzles);
    }
    Piece { keep_with_next, puzzles, ..Piece::new(frame) }
}

/// All that stands side by side as one part, and then the rest of the tallest column.
fn parts_of_columns(mut columns: Vec<Column>, width: Mm) -> Option<Parts> {
    let height = largest(columns.iter().map(|(_, piece)| piece.height()));
    let tallest = columns.iter().position(|(_, piece)| piece.height() == height)?;
    let (x, parts) = (columns[tallest].0, columns[tallest].1.parts.clone()?);
    let others = columns.iter().enumerate().filter(|&(index, _)| index != tallest);
    let others_end = largest(others.map(|(_, (_, piece))| piece.height()));

    let mut bottom = -parts.pieces[0].space_before;
    let last_beside = parts.pieces.iter().position(|part| {
        bottom += part.space_before + part.height();
        others_end.fits(bottom)
    })?;
    let (beside, below) = parts.pieces.split_at(last_beside + 1);
    if below.is_empty() {
        return None;
    }
    columns[tallest].1 = Piece::stack(beside.to_vec(), width - x).within(parts.tags.iter().cloned());
    let mut pieces = vec![Piece { keep_with_next: columns[tallest].1.keep_with_next, ..level(&columns, width) }];
    for part in below {
        pieces.push(part.clone().indented(x).within(parts.tags.iter().map(Tag::continued)));
    }
    let header = parts.header.clone().map(|header| header.indented(x));
    Some(Parts { pieces, header, together: parts.together, tags: Vec::new() })
}

impl Parts {
    pub fn joined(self, width: Mm) -> Piece {
        let mut frame = Frame::new(width, Mm::ZERO);
        frame.items.reserve_exact(self.pieces.len());
        let mut puzzles = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            frame.height += if index > 0 { piece.space_before } else { Mm::ZERO };
            frame.place(at(piece.indent, frame.height), piece.frame.clone());
            frame.height += piece.height();
            puzzles.extend(&piece.puzzles);
        }
        let keep_with_next = self.pieces.last().is_some_and(|last| last.keep_with_next);
        Piece { keep_with_next, puzzles, parts: (!self.pieces.is_empty()).then(|| Rc::new(self)), ..Piece::new(frame) }
    }
}
