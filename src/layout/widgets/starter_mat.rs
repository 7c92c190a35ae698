//! A starter at the size of the cards, to lay them on, with arrows round it and the target in view.

use super::board::figure;
use super::cells::{CellRange, LABEL_PADDING};
use super::column;
use super::grid::Grid;
use super::lane::Lane;
use super::prelude::*;
use super::table_plan::TablePlan;
use super::wrap_sign;
use crate::puzzle::Card;
use crate::template::blocks::{Scale, Shown, StarterMat};

/// The room for arrows on each side of the starter, and how far from it they begin.
const RIM: Mm = Mm(11.0);
const ARROW_CLEARANCE: Mm = Mm(2.0);
const ARROW_HEAD: Mm = Mm(5.0);
const ARROW: Stroke = Stroke { width: Mm(1.5), dash: None };
const GAP: Mm = Mm(5.0);

/// Between the target and its border.
const TARGET_PADDING: Mm = Mm(3.0);
const TARGET_CORNER: Mm = Mm(4.0);
/// The most that a cell of the target may be, and as a share of a card. No card is to be laid on it.
const LARGEST_TARGET_CELL: Mm = Mm(26.0);
const TARGET_SHARE: f32 = 0.55;
/// What is kept for the words, across and down, when they are over the starter and when they are beside it.
const WORDS_ABOVE: Point = Point { x: Mm(75.0), y: Mm(42.0) };
const WORDS_BESIDE: Point = Point { x: Mm(52.0), y: Mm(70.0) };

/// Where the words and the target stand.
#[derive(Clone, Copy, PartialEq)]
enum Corner {
    Above,
    Beside,
}

/// The largest card up to `most` whose starter shares a page with the target, or else `least`.
pub fn fitting_card(context: &mut Context, least: Mm, most: Mm) -> Result<Mm> {
    let (width, height) = context.style.common_area();
    let range = target_range(context)?;
    let mut card = most.floor();
    while card > least && corner(range, card, at(width, height)).is_none() {
        card = card - Mm(1.0);
    }
    Ok(card.max(least))
}

fn target_range(context: &mut Context) -> Result<CellRange> {
    CellRange::new(context, context.size(), Scale::Large, LABEL_PADDING, Constraints::of_page(context.style))
}

fn starter_extent(range: CellRange, card: Mm) -> Point {
    at(card * range.size.columns() + RIM * 2, card * range.size.rows() + RIM * 2)
}

/// The width and height that the target may have, within its border.
fn target_room(corner: Corner, starter: Point, page: Point) -> Point {
    let outer = match corner {
        Corner::Above => at(page.x - WORDS_ABOVE.x, page.y - starter.y - GAP),
        Corner::Beside => at(page.x - starter.x - GAP, page.y - WORDS_BESIDE.y),
    };
    at(outer.x - TARGET_PADDING * 2, outer.y - TARGET_PADDING * 2)
}

fn target_grid(range: CellRange, card: Mm, room: Point) -> Grid {
    let cell = (room.y / range.size.rows()).min(LARGEST_TARGET_CELL).min(card * TARGET_SHARE);
    range.up_to(cell).fitting(room.x, range.size.columns() as f32)
}

/// The corner that allows the larger target, and that target. `None` if `page` has no room for either.
fn corner(range: CellRange, card: Mm, page: Point) -> Option<(Corner, Grid)> {
    let starter = starter_extent(range, card);
    let with_target = |corner: Corner| {
        let has_room_for_words = match corner {
            Corner::Above => (starter.y + GAP + WORDS_ABOVE.y).fits(page.y) && starter.x.fits(page.x),
            Corner::Beside => (starter.x + GAP + WORDS_BESIDE.x).fits(page.x) && starter.y.fits(page.y),
        };
        let room = target_room(corner, starter, page);
        let grid = target_grid(range, card, room);
        (has_room_for_words && grid.width().fits(room.x) && grid.height().fits(room.y)).then_some((corner, grid))
    };
    let choices = [Corner::Beside, Corner::Above].into_iter().filter_map(with_target);
    choices.max_by(|one, other| one.1.cell_height.0.total_cmp(&other.1.cell_height.0))
}

pub fn lay_out(context: &mut Context, mat: &StarterMat, room: Constraints) -> Fitted<Piece> {
    let (card, range, page) = (TablePlan::new(context)?.card, target_range(context)?, at(room.width, room.height));
    let (corner, grid) = corner(range, card, page).ok_or_else(|| no_room(message!("part-starter", card)))?;
    let (starter, target) =
        (starter(context, mat.puzzle.starter.cards(), range, card)?, target(context, mat.puzzle.target, grid)?);
    let (starter_size, target_size) = (starter_extent(range, card), at(target.frame.width, target.height()));

    // Where the words begin, how wide they are, and what they must leave of the page below them.
    let (left, width, below) = match corner {
        Corner::Above => (Mm::ZERO, page.x - target_size.x - GAP, starter_size.y + GAP),
        Corner::Beside => (starter_size.x + GAP, page.x - starter_size.x - GAP, target_size.y + GAP),
    };
    let words = words(context, &mat.blocks, room.with_width(width), page.y - below)?;
    let (target_corner, starter_top) = match corner {
        Corner::Above => (at(page.x - target_size.x, Mm::ZERO), words.height().max(target_size.y) + GAP),
        Corner::Beside => (at(left + (width - target_size.x) / 2, words.height() + GAP), Mm::ZERO),
    };
    let starter_left = if corner == Corner::Above { (page.x - starter_size.x) / 2 } else { Mm::ZERO };

    let mut frame = Frame::new(page.x, page.y);
    let starter_corner = at(starter_left, (starter_top + page.y - starter_size.y) / 2);
    for (corner, piece) in [(at(left, Mm::ZERO), words), (target_corner, target), (starter_corner, starter)] {
        frame.place(at(context.left_edge(corner.x, piece.frame.width, page.x), corner.y), piece.frame);
    }
    Ok(Piece::new(frame))
}

/// The blocks, and under them the sign for a card that goes round if `height` has room for it.
fn words(context: &mut Context, blocks: &Blocks, room: Constraints, height: Mm) -> Fitted<Piece> {
    let mut pieces = column(context, blocks, room)?;
    let used = Piece::stack(pieces.clone(), room.width).height();
    if !used.fits(height) {
        return Err(no_room(message!("part-starter-text")));
    }
    let sign = wrap_sign::piece(context.style);
    if (used + GAP + sign.height()).fits(height) {
        let left = context.left_edge(Mm::ZERO, sign.frame.width, room.width);
        pieces.push(sign.indented(left).after(GAP));
    }
    Ok(Piece::stack(pieces, room.width))
}

fn starter(context: &mut Context, cards: &[Card], range: CellRange, card: Mm) -> Result<Piece> {
    let (style, extent, origin) = (context.style, starter_extent(range, card), at(RIM, RIM));
    let font = range.up_to(card).fitting(card, 1.0).font;
    let grid = Grid { cell_width: card, cell_height: card, font, ..range.smallest() };
    let mut frame = Frame::new(extent.x, extent.y);
    grid.draw(context, &mut frame, origin, cards, &[])?;
    frame.rectangle(origin, grid.width(), grid.height(), Some(style.thick()), None);
    for shift in Move::all(grid.size) {
        let lane = Lane::new(grid, shift);
        let outside = |distance: Mm| origin + lane.point(lane.length + distance, lane.middle);
        frame.arrow(outside(ARROW_CLEARANCE), outside(RIM), ARROW_HEAD, ARROW);
    }
    Ok(figure(context, &context.words.starter, cards, frame))
}

fn target(context: &mut Context, shown: Shown, grid: Grid) -> Result<Piece> {
    let (cards, origin) = (Arrangement::solved(grid.size), at(TARGET_PADDING, TARGET_PADDING));
    let mut frame = Frame::new(grid.width() + TARGET_PADDING * 2, grid.height() + TARGET_PADDING * 2);
    frame.rounded_rectangle(Point::default(), (frame.width, frame.height), TARGET_CORNER, context.style.medium(), None);
    grid.draw(context, &mut frame, origin, shown.of(&cards), &[])?;
    Ok(figure(context, &context.words.target, shown.of(&cards), frame))
}
