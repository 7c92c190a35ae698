//! Slips to cut apart: several puzzles to a page, and hints.

use std::sync::Arc;

use super::frame::{Frame, at};
use super::layouter::Layouter;
use super::piece::Piece;
use super::room::{Fit, LogFit, Room};
use crate::error::Result;
use crate::template::Block;
use crate::units::{Mm, largest};

/// Between a slip's content and a cut.
const CLEARANCE: Mm = Mm(2.6);

impl Layouter<'_> {
    /// Whole pages of equal slips.
    pub(super) fn slips_per_page(&mut self, per_page: usize, slips: &[Arc<Block>], room: Room) -> Result<Piece> {
        let columns = if per_page > 2 { 2 } else { 1 };
        let rows = per_page / columns;
        let gap = CLEARANCE * 2.0;
        let (width, height) = ((room.width - gap * (columns - 1)) / columns, (room.height - gap * (rows - 1)) / rows);
        let series = [(true, LogFit::Slip), (true, LogFit::MovesOnly), (false, LogFit::MovesOnly)];
        let mut fits: Vec<Fit> = series.into_iter().flat_map(|(spares, log)| Fit::series(spares, log)).collect();

        let mut pages = Vec::new();
        for (page, slips) in slips.chunks(per_page).enumerate() {
            let (mut frame, mut puzzles) = (Frame::new(room.width, room.height), Vec::new());
            for (index, slip) in slips.iter().enumerate() {
                let (tried, piece) = self.first_fit(slip, &fits, room.with_width(width), height, per_page)?;
                // The first slip sets the look of the set; a long name may tighten its own.
                if (page, index) == (0, 0) {
                    fits.drain(..tried);
                }
                frame.place(at((width + gap) * (index % columns), (height + gap) * (index / columns)), piece.frame);
                puzzles.extend(piece.puzzles);
            }
            for column in 1..columns {
                frame.down(at((width + gap) * column - CLEARANCE, Mm::ZERO), room.height, self.style.cut_line());
            }
            for row in 1..rows {
                frame.across(at(Mm::ZERO, (height + gap) * row - CLEARANCE), room.width, self.style.cut_line());
            }
            pages.push(Piece { puzzles, ..Piece::new(frame) });
        }
        Ok(Piece::stack(pages, room.width))
    }

    /// The slip at the first of `fits` that keeps it within `height`, and that fit's position.
    fn first_fit(
        &mut self,
        slip: &Arc<Block>,
        fits: &[Fit],
        room: Room,
        height: Mm,
        per_page: usize,
    ) -> Result<(usize, Piece)> {
        let mut refusal = None;
        for (tried, &fit) in fits.iter().enumerate() {
            match self.block(slip, room.with_fit(fit)) {
                Ok(piece) if piece.height().fits(height) => return Ok((tried, piece)),
                attempt => refusal = attempt.err(),
            }
        }
        Err(refusal.unwrap_or_else(|| self.does_not_fit(&format!("a page of {per_page} such puzzles"))))
    }

    /// Rows of slips that are as tall as their content, four across where they fit.
    pub(super) fn small_slips(&mut self, slips: &[Arc<Block>], room: Room) -> Result<Piece> {
        let room = room.with_fit(room.fit.compact());
        let mut least = self.style.scaled(38.0);
        for slip in slips {
            least = least.max(self.extent(slip, room)?.least);
        }
        let columns =
            [4, 2].into_iter().find(|&columns| (least + CLEARANCE * 2.0).fits(room.width / columns)).unwrap_or(1);
        let width = room.width / columns;
        let mut rows = Vec::new();
        for slips in slips.chunks(columns) {
            let inner = room.with_width(width - CLEARANCE * 2.0);
            let pieces = slips.iter().map(|slip| self.block(slip, inner)).collect::<Result<Vec<_>>>()?;
            let mut frame =
                Frame::new(width * slips.len(), largest(pieces.iter().map(Piece::height)) + CLEARANCE * 2.0);
            let puzzles = pieces.iter().flat_map(|piece| piece.puzzles.clone()).collect();
            for (column, piece) in pieces.into_iter().enumerate() {
                frame.place(at(width * column + CLEARANCE, CLEARANCE), piece.frame);
            }
            frame.lattice((frame.width, frame.height), slips.len(), 1, self.style.cut_line());
            rows.push(Piece { puzzles, ..Piece::new(frame) });
        }
        Ok(Piece::stack(rows, room.width))
    }
}
