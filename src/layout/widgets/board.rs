//! A board with its caption, and a board repeated around its window.

use super::cells::{CellRange, LABEL_PADDING};
use super::grid::Grid;
use super::lettering::{self, Lettering, offset};
use super::line_names::LineNames;
use super::prelude::*;
use crate::puzzle::{Card, Cell};
use crate::template::blocks::{Align, BoardPicture, Scale, Text};
use crate::text::Writing;

/// How many cells of the repeats show on each side of the window, at most.
const REPEATED_CELLS: usize = 2;
/// The window's outline, in thick lines.
const WINDOW_WEIGHT: f32 = 1.6;
/// What a cell with a heavy outline has beyond its label.
const OUTLINED_LABEL_PADDING: Mm = Mm(3.0);
/// The names of the lines on a board of page scale, in either size of print.
const PAGE_NAMES: Pt = Pt(18.0);
const BEYOND_NAMES: Mm = Mm(2.5);
const BELOW_CAPTION: Mm = Mm(0.6);
/// A board of page scale looks best a little above the middle: this share of the height that the
/// text on its page leaves spare goes above it.
const SPARE_SHARE_ABOVE: f32 = 0.45;
const PAGE_TEXT: Eased<Mm> = Eased { tight: Mm(120.0), roomy: Mm(45.0) };

pub fn measure(context: &mut Context, board: &BoardPicture, room: Constraints) -> Fitted<Extent> {
    let columns = board.cards.size().columns() + if board.repeated { 2 * REPEATED_CELLS } else { 0 };
    let names = line_names(context, board)?;
    let cells = cell_range(context, board, room)?.at_least(names.least_cell).extent(columns as f32);
    let caption = Text::plain(board.caption.as_deref().unwrap_or_default(), Align::Start);
    let caption = Lettering::bold(context.style.body()).measure(context, &caption)?;
    // From right to left, a ladder's numbered spaces begin where the names of its rows end.
    let is_beside_numbers = board.scale == Scale::Ladder && context.words.writing == Writing::RightToLeft;
    let clearance = if is_beside_numbers { BEYOND_NAMES } else { Mm::ZERO };
    Ok(cells.widened(names.rim.x + clearance).stacked(Extent::fixed(caption.least)))
}

pub fn lay_out(context: &mut Context, board: &BoardPicture, room: Constraints) -> Fitted<Piece> {
    let (grid, around, names) = largest_grid(context, board, room)?;
    let repeats_rim = at(grid.cell_width * around, grid.cell_height * around);
    let rim = repeats_rim + names.rim;
    let (width, height) = (rim.x + grid.width() + repeats_rim.x, rim.y + grid.height() + repeats_rim.y);

    let mut frame = Frame::new(room.width, Mm::ZERO);
    // The caption, the labels and the rules.
    frame.items.reserve_exact(grid.size.cells() + 2);
    if let Some(caption) = &board.caption {
        let caption = lettering::caption(context, caption, board.align, room.width)?;
        frame.height = caption.height + BELOW_CAPTION;
        frame.place(Point::default(), caption);
    }
    if board.scale == Scale::Page {
        let spare = room.height - context.style.scaled(context.style.eased(PAGE_TEXT)) - height;
        frame.height += (spare * SPARE_SHARE_ABOVE).max(Mm::ZERO);
    }
    let corner = at(offset(board.align, room.width - width, context.words.writing), frame.height);
    let origin = corner + rim;
    frame.height += height;

    if board.repeated {
        frame.place(corner, repeats(context, grid, around, &board.cards)?);
        frame.rectangle(origin, grid.width(), grid.height(), None, Some(Ink::Tint));
    }
    let highlighted = highlighted(context, board);
    names.draw(context, &mut frame, origin, grid)?;
    grid.draw(context, &mut frame, origin, board.shown.of(&board.cards), &highlighted)?;
    if board.repeated {
        let window = Stroke { width: context.style.thick().width * WINDOW_WEIGHT, dash: None };
        frame.rectangle(origin, grid.width(), grid.height(), Some(window), None);
    }
    let role = Role::Figure(spoken(context, board, &highlighted)?.into());
    Ok(context.leaf(role, Piece::new(frame)))
}

fn cell_range(context: &mut Context, board: &BoardPicture, room: Constraints) -> Result<CellRange> {
    let is_outlined = board.repeated || board.highlighted;
    let padding = if is_outlined { OUTLINED_LABEL_PADDING } else { LABEL_PADDING };
    let caption_line = Lettering::bold(context.style.body()).leading(context.style) + BELOW_CAPTION;
    let caption = if board.caption.is_some() { caption_line } else { Mm::ZERO };
    let for_cells = room.free - caption - line_names(context, board)?.rim.y;
    let cells = CellRange::new(context, board.cards.size(), board.scale, padding, room.with_free(for_cells))?;
    let outlines = if is_outlined { context.style.thick().width * 2 } else { Mm::ZERO };
    Ok(cells.at_least(cells.least_label() + outlines))
}

/// A board among its repeats has no room for names.
fn line_names(context: &mut Context, board: &BoardPicture) -> Result<LineNames> {
    let font = match board.scale {
        Scale::Small => context.style.small(),
        Scale::Medium | Scale::Large | Scale::Fill | Scale::Ladder => context.style.body(),
        Scale::Page => PAGE_NAMES,
    };
    if board.named && !board.repeated {
        LineNames::new(context, board.cards.size(), font)
    } else {
        Ok(LineNames::default())
    }
}

/// The grid, how many cells of its repeats there is room for on each side, and the names of its lines if those fit.
fn largest_grid(context: &mut Context, board: &BoardPicture, room: Constraints) -> Fitted<(Grid, usize, LineNames)> {
    let (size, range) = (board.cards.size(), cell_range(context, board, room)?);
    let choices = match board.repeated {
        true => (1..=REPEATED_CELLS).rev().map(|around| (around, LineNames::default())).collect(),
        false => vec![(0, line_names(context, board)?), (0, LineNames::default())],
    };
    for (around, names) in choices {
        let width = room.width - names.rim.x;
        let grid = range.at_least(names.least_cell).fitting(width, (size.columns() + 2 * around) as f32);
        if (grid.width() + grid.cell_width * (2 * around)).fits(width) {
            return Ok((grid, around, names));
        }
    }
    Err(no_room(message!("part-board", size)))
}

/// The cells that lie `around` the window, in light type and with the picture faded.
fn repeats(context: &mut Context, grid: Grid, around: usize, cards: &Arrangement) -> Result<Frame> {
    let (size, labels) = (grid.size, context.labels(grid.size, Weight::Regular)?);
    let (rows, columns) = (size.rows() + 2 * around, size.columns() + 2 * around);
    let wrapped = |index: usize, side: usize| (index + 2 * side - around) % side;
    let mut frame = Frame::new(grid.cell_width * columns, grid.cell_height * rows);
    for row in 0..rows {
        for column in 0..columns {
            let is_in_window = (around..rows - around).contains(&row) && (around..columns - around).contains(&column);
            if is_in_window {
                continue;
            }
            let card = cards.cards()[size.cell(wrapped(row, size.rows()), wrapped(column, size.columns()))];
            let (corner, label) = (at(grid.cell_width * column, grid.cell_height * row), &labels[card.home()]);
            let (width, height) = if grid.pictured { grid.badge(label) } else { (grid.cell_width, grid.cell_height) };
            if grid.pictured {
                grid.tile(&mut frame, corner, card, true);
            }
            label.draw(&mut frame, corner + at(width / 2, height / 2), grid.font);
        }
    }
    frame.lattice(columns, rows, context.style.hairline());
    Ok(frame)
}

/// The cells that do not look as they do in the target, if the board is to show them.
fn highlighted(context: &Context, board: &BoardPicture) -> Vec<Cell> {
    match board.cards.size() == context.size() {
        _ if !board.highlighted => Vec::new(),
        true => context.recipe.boards.matching.displaced(&board.cards).collect(),
        false => board.cards.displaced().collect(),
    }
}

fn spoken(context: &Context, board: &BoardPicture, highlighted: &[Cell]) -> Result<String> {
    let (spoken, target) = (&context.words.spoken, context.wording().target.for_size(board.cards.size()));
    let mut text = String::new();
    spoken.add_board(&mut text, board.caption.as_deref(), board.shown.of(&board.cards), &target);
    if !highlighted.is_empty() {
        let labels: Vec<&str> = highlighted.iter().map(|&cell| target.label(board.cards.cards()[cell])).collect();
        spoken.add_highlighted(&mut text, &labels)?;
    }
    if board.repeated {
        spoken.add_repeated(&mut text)?;
    }
    Ok(text)
}

/// `frame` as a figure that a screen reader reads as the board `cards`, called `name`.
pub fn figure(context: &mut Context, name: &str, cards: &[Card], frame: Frame) -> Piece {
    let mut spoken = String::new();
    context.words.spoken.add_board(&mut spoken, Some(name), cards, &context.wording().target);
    context.leaf(Role::Figure(spoken.into()), Piece::new(frame))
}
