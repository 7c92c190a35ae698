//! Slips to cut apart: several puzzles to a page, and hints.

use std::rc::Rc;

use super::Widget;
use crate::frame::{Frame, Point, Role, at};
use crate::layout::context::Context;
use crate::layout::piece::Piece;
use crate::layout::room::{BoardFit, Extent, Fit, LogFit, Room};
use crate::layout::stop::{Fitted, NoRoom, trial};
use crate::template::blocks::{Block, Slips};
use crate::units::{Mm, largest};

/// Between a slip's content and a cut, and the same where a slip would not fit with that.
const CLEARANCE: Mm = Mm(5.0);
const CRAMPED_CLEARANCE: Mm = Mm(2.6);
const SMALL_SLIP_CLEARANCE: Mm = Mm(3.5);
/// The least width of a small slip's content.
const LEAST_SMALL_SLIP: Mm = Mm(38.0);
/// How many small slips may stand across, best first.
const SMALL_SLIPS_ACROSS: [usize; 2] = [4, 2];

impl Widget for Slips {
    fn measure(&self, _: &mut Context, room: Room) -> Fitted<Extent> {
        Ok(Extent::fixed(room.width))
    }

    fn lay_out(&self, context: &mut Context, room: Room) -> Fitted<Piece> {
        match self.per_page {
            Some(per_page) => match trial(whole_pages(context, &self.slips, per_page, false, room))? {
                Ok(pages) => Ok(pages),
                Err(_) => whole_pages(context, &self.slips, per_page, true, room),
            },
            None => small_slips(context, &self.slips, room),
        }
    }
}

/// Pages of equal slips.
fn whole_pages(
    context: &mut Context,
    slips: &[Rc<Block>],
    per_page: usize,
    is_cramped: bool,
    room: Room,
) -> Fitted<Piece> {
    let columns = if per_page > 2 { 2 } else { 1 };
    let rows = per_page / columns;
    let clearance = if is_cramped { CRAMPED_CLEARANCE } else { CLEARANCE };
    let gap = clearance * 2;
    let one_of = |whole: Point| at((whole.x + gap) / columns - gap, (whole.y + gap) / rows - gap);
    let Point { x: width, y: height } = one_of(at(room.width, room.height));
    let slip_room = Room { width, free: height, sheet: one_of(room.sheet), ..room };

    let series = [(true, LogFit::Slip), (true, LogFit::MovesOnly), (false, LogFit::MovesOnly)];
    let mut fits: Vec<Fit> = series.into_iter().flat_map(|(spares, log)| Fit::series(spares, log)).collect();
    if is_cramped {
        let cramped = fits[fits.len() - 1].with_boards(BoardFit::Cramped);
        fits.push(cramped);
        // A log that is shorter on a slip has given way already.
        if !context.activity.log.is_shorter_on_slips() {
            fits.push(cramped.with_log(LogFit::Cramped));
        }
    }

    let mut pages = Vec::new();
    for (page, slips) in slips.chunks(per_page).enumerate() {
        let (mut frame, mut puzzles) = (Frame::new(room.width, room.height), Vec::new());
        for (index, slip) in slips.iter().enumerate() {
            let (tried, piece) = first_fit(context, slip, &fits, slip_room, per_page)?;
            // The first slip sets the look of the set; a long name may tighten its own.
            if (page, index) == (0, 0) {
                fits.drain(..tried);
            }
            let corner = at((width + gap) * (index % columns), (height + gap) * (index / columns));
            frame.place(corner, Frame::around(piece.frame, Role::Section));
            puzzles.extend(piece.puzzles);
        }
        for column in 1..columns {
            frame.down(at((width + gap) * column - clearance, Mm::ZERO), room.height, context.style.cut_line());
        }
        for row in 1..rows {
            frame.across(at(Mm::ZERO, (height + gap) * row - clearance), room.width, context.style.cut_line());
        }
        pages.push(Piece { puzzles, ..Piece::new(frame) });
    }
    Ok(Piece::stack(pages, room.width))
}

/// The slip at the first of `fits` that keeps it within the free height, and that fit's position.
fn first_fit(context: &mut Context, slip: &Block, fits: &[Fit], room: Room, per_page: usize) -> Fitted<(usize, Piece)> {
    let mut obstacle = None;
    for (tried, &fit) in fits.iter().enumerate() {
        match trial(super::lay_out(context, slip, room.with_fit(fit)))? {
            Ok(piece) if piece.height().fits(room.free) => return Ok((tried, piece)),
            Ok(_) => obstacle = None,
            Err(what) => obstacle = Some(what),
        }
    }
    Err(obstacle.unwrap_or_else(|| NoRoom(format!("a page of {per_page} such puzzles"))).into())
}

/// Rows of slips that are as tall as their content.
fn small_slips(context: &mut Context, slips: &[Rc<Block>], room: Room) -> Fitted<Piece> {
    let room = room.with_fit(room.fit.compact());
    let mut least = context.style.scaled(LEAST_SMALL_SLIP);
    for slip in slips {
        least = least.max(super::measure(context, slip, room)?.least);
    }
    let fits_across = |&columns: &usize| (least + SMALL_SLIP_CLEARANCE * 2).fits(room.width / columns);
    let columns = SMALL_SLIPS_ACROSS.into_iter().find(fits_across).unwrap_or(1);
    let width = room.width / columns;
    let inner = room.with_width(width - SMALL_SLIP_CLEARANCE * 2);

    let mut rows = Vec::new();
    for slips in slips.chunks(columns) {
        let pieces = slips.iter().map(|slip| super::lay_out(context, slip, inner)).collect::<Fitted<Vec<_>>>()?;
        let height = largest(pieces.iter().map(Piece::height)) + SMALL_SLIP_CLEARANCE * 2;
        let (mut frame, mut puzzles) = (Frame::new(width * slips.len(), height), Vec::new());
        for (column, piece) in pieces.into_iter().enumerate() {
            frame.place(
                at(width * column + SMALL_SLIP_CLEARANCE, SMALL_SLIP_CLEARANCE),
                Frame::around(piece.frame, Role::Section),
            );
            puzzles.extend(piece.puzzles);
        }
        frame.lattice((frame.width, frame.height), slips.len(), 1, context.style.cut_line());
        rows.push(Piece { puzzles, ..Piece::new(frame) });
    }
    Ok(Piece::stack(rows, room.width))
}
