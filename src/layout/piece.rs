//! A laid-out block, and the ways in which a page break may divide it.

use std::sync::Arc;

use super::frame::{Frame, at};
use crate::units::{Mm, largest};

/// A table does not begin at the foot of a page unless about this much of it fits.
const LEAST_OPENING: Mm = Mm(40.0);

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
    pub parts: Option<Arc<Parts>>,
    /// The puzzles on it, by number.
    pub puzzles: Vec<usize>,
}

pub struct Parts {
    pub pieces: Vec<Piece>,
    /// Printed again at the top of each further page.
    pub header: Option<Piece>,
    /// The whole would rather move to the next page, if it is not too tall.
    pub together: bool,
}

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

    /// One above the other; a page may break between any two.
    pub fn stack(pieces: Vec<Piece>, width: Mm) -> Self {
        Parts { pieces, header: None, together: false }.joined(width)
    }

    /// The same piece further down, under blank space.
    #[must_use]
    pub fn lowered(self, by: Mm) -> Self {
        let mut frame = Frame::new(self.frame.width, self.height() + by);
        frame.place(at(Mm::ZERO, by), self.frame);
        Self { frame: Arc::new(frame), parts: None, ..self }
    }

    /// Rows under a heading that each further page repeats. No page gets only a row or two.
    pub fn under_header(mut header: Piece, mut rows: Vec<Piece>, width: Mm) -> Self {
        header.keep_with_next = !rows.is_empty();
        let mut tops = rows.iter().scan(Mm::ZERO, |top, row| Some(std::mem::replace(top, *top + row.height())));
        let opening = tops.position(|top| top > LEAST_OPENING).unwrap_or(rows.len());
        let last = rows.len().saturating_sub(1);
        for (index, row) in rows.iter_mut().enumerate().take(last) {
            row.keep_with_next = index + 1 < opening || (index + 1 == last && row.height() < LEAST_OPENING);
        }
        rows.insert(0, header.clone());
        Parts { pieces: rows, header: Some(header), together: false }.joined(width)
    }

    /// Pieces with their tops level, each so far from the left. A page may break within the
    /// tallest once the others have ended.
    pub fn side_by_side(mut columns: Vec<(Mm, Piece)>, width: Mm) -> Self {
        let whole = Self::level(&columns, width);
        let Some(tallest) = columns.iter().position(|(_, piece)| piece.height() == whole.height()) else {
            return whole;
        };
        let (x, Some(parts)) = (columns[tallest].0, columns[tallest].1.parts.clone()) else { return whole };
        let others = largest(
            columns.iter().enumerate().filter(|&(index, _)| index != tallest).map(|(_, column)| column.1.height()),
        );
        let mut bottom = -parts.pieces[0].space_before;
        let beside = parts.pieces.iter().position(|part| {
            bottom += part.space_before + part.height();
            others.fits(bottom)
        });
        let (beside, below) = parts.pieces.split_at(beside.map_or(parts.pieces.len(), |last| last + 1));
        if below.is_empty() {
            return whole;
        }
        columns[tallest].1 = Self::stack(beside.to_vec(), width - x);
        let top = Self { keep_with_next: columns[tallest].1.keep_with_next, ..Self::level(&columns, width) };
        let pieces = [top].into_iter().chain(below.iter().map(|part| part.clone().indented(x))).collect();
        let header = parts.header.clone().map(|header| header.indented(x));
        Self { parts: Some(Arc::new(Parts { pieces, header, together: parts.together })), ..whole }
    }

    fn level(columns: &[(Mm, Piece)], width: Mm) -> Self {
        let mut frame = Frame::new(width, largest(columns.iter().map(|(_, piece)| piece.height())));
        columns.iter().for_each(|(x, piece)| frame.place(at(*x + piece.indent, Mm::ZERO), piece.frame.clone()));
        Self {
            keep_with_next: columns.iter().any(|(_, piece)| piece.keep_with_next),
            puzzles: columns.iter().flat_map(|(_, piece)| piece.puzzles.iter().copied()).collect(),
            ..Self::new(frame)
        }
    }

    /// The height of the tallest part that no page break can divide.
    pub fn tallest_part(&self) -> Mm {
        self.parts.as_ref().map_or(self.height(), |parts| largest(parts.pieces.iter().map(Self::tallest_part)))
    }
}

impl Parts {
    pub fn joined(self, width: Mm) -> Piece {
        let mut frame = Frame::new(width, Mm::ZERO);
        let mut puzzles = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            frame.height += if index > 0 { piece.space_before } else { Mm::ZERO };
            frame.place(at(piece.indent, frame.height), piece.frame.clone());
            frame.height += piece.height();
            puzzles.extend(&piece.puzzles);
        }
        let keep_with_next = self.pieces.last().is_some_and(|last| last.keep_with_next);
        Piece { keep_with_next, puzzles, parts: (!self.pieces.is_empty()).then(|| Arc::new(self)), ..Piece::new(frame) }
    }
}
