//! Slips to cut apart: several puzzles to a page, and hints.

use std::rc::Rc;

use super::prelude::*;
use crate::layout::density::Density;
use crate::layout::error::first_with_room;
use crate::template::blocks::{Block, Slips};

/// The space between a slip's content and a cut, best first, each with the highest density to try with it.
const CLEARANCES: [(Mm, Density); 2] = [(Mm(5.0), Density::TIGHTEST_PAGE), (Mm(2.6), Density::TIGHTEST)];
const SMALL_SLIP_CLEARANCE: Mm = Mm(3.5);
/// The least width of a small slip's content.
const LEAST_SMALL_SLIP: Mm = Mm(38.0);
/// How many small slips may stand across, best first.
const SMALL_SLIPS_ACROSS: [usize; 2] = [4, 2];

pub fn lay_out(context: &mut Context, slips: &Slips, room: Constraints) -> Fitted<Piece> {
    let Some(per_page) = slips.per_page else {
        let compact = context.style.density.with_compact_spacing();
        return context.at_density(compact, |context| small_slips(context, &slips.slips, room));
    };
    context.in_style(Style { on_slip: true, ..context.style }, |context| {
        first_with_room(CLEARANCES, |clearance| whole_pages(context, &slips.slips, per_page, clearance, room))
    })
}

/// Pages of equal slips.
fn whole_pages(
    context: &mut Context,
    slips: &[Rc<Block>],
    per_page: usize,
    (clearance, highest): (Mm, Density),
    room: Constraints,
) -> Fitted<Piece> {
    let columns = if per_page > 2 { 2 } else { 1 };
    let rows = per_page / columns;
    let gap = clearance * 2;
    let one_of = |whole: Point| at(whole.x.divided(columns, gap), whole.y.divided(rows, gap));
    let Point { x: width, y: height } = one_of(at(room.width, room.height));
    let slip_room = Constraints { width, free: height, sheet: one_of(room.sheet), ..room };

    let mut lowest = None;
    let mut pages = Vec::new();
    let page_count = slips.len().div_ceil(per_page);
    // To be stacked, the slips run down through the pile in each place, and then on to the next place.
    let (to_next_page, to_next_place) = if context.recipe.print.stack { (1, page_count) } else { (per_page, 1) };
    for page in 0..page_count {
        let (mut frame, mut puzzles) = (Frame::new(room.width, room.height), Vec::new());
        for (index, slip) in slips[page * to_next_page..].iter().step_by(to_next_place).take(per_page).enumerate() {
            let (density, piece) = first_with_room(lowest.unwrap_or(Density::ROOMY).up_to(highest), |density| {
                let piece = context.at_density(density, |context| super::lay_out(context, slip, slip_room))?;
                if piece.height().fits(height) {
                    Ok((density, piece))
                } else {
                    Err(no_room(message!("part-slips", per_page)))
                }
            })?;
            // The first slip sets the look of the set; a long name may tighten its own.
            lowest.get_or_insert(density);
            let left = context.left_edge((width + gap) * (index % columns), width, room.width);
            let corner = at(left, (height + gap) * (index / columns));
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

/// Rows of slips that are as tall as their content.
fn small_slips(context: &mut Context, slips: &[Rc<Block>], room: Constraints) -> Fitted<Piece> {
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
            let corner =
                at(context.left_edge(width * column, width, frame.width) + SMALL_SLIP_CLEARANCE, SMALL_SLIP_CLEARANCE);
            frame.place(corner, Frame::around(piece.frame, Role::Section));
            puzzles.extend(piece.puzzles);
        }
        frame.lattice(slips.len(), 1, context.style.cut_line());
        let indent = context.left_edge(Mm::ZERO, frame.width, room.width);
        rows.push(Piece { puzzles, indent, ..Piece::new(frame) });
    }
    Ok(Piece::stack(rows, room.width))
}
