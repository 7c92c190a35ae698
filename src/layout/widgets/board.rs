//! A board with its caption, and a board repeated around its window.

use super::cells::{CellRange, LABEL_PADDING};
use super::grid::Grid;
use super::lettering::{Lettering, offset};
use super::line_names::LineNames;
use super::prelude::*;
use crate::puzzle::Cell;
use crate::template::blocks::{Align, BoardPicture, Scale, Text};

/// How many cells of the repeats show on each side of the window, at most.
const REPEATED_CELLS: usize = 2;
/// The window's outline, in thick lines.
const WINDOW_WEIGHT: f32 = 1.6;
/// What a cell with a heavy outline has beyond its label.
const OUTLINED_LABEL_PADDING: Mm = Mm(3.0);
/// The names of the lines on a board of page scale, in either size of print.
const PAGE_NAMES: Pt = Pt(18.0);
const BELOW_CAPTION: Mm = Mm(0.6);
/// A board of page scale looks best a little above the middle: this share of the height that the
/// text on its page leaves spare goes above it.
const SPARE_SHARE_ABOVE: f32 = 0.45;
const PAGE_TEXT: Eased<Mm> = Eased { tight: Mm(120.0), roomy: Mm(45.0) };

impl Widget for BoardPicture {
    fn measure(&self, context: &mut Context, room: Constraints) -> Fitted<Extent> {
        let columns = self.cards.size().columns() + if self.repeated { 2 * REPEATED_CELLS } else { 0 };
        let names = line_names(self, context)?;
        let cells = cell_range(self, context, room)?.under(names).extent(columns as f32);
        let cells = cells.widened(LineNames::rim_of(names).x);
        let caption = Text::plain(self.caption.as_deref().unwrap_or_default(), Align::Start);
        let caption = Lettering::bold(context.style.body()).measure(context, &caption)?;
        Ok(cells.stacked(Extent::fixed(caption.least)))
    }

    fn lay_out(&self, context: &mut Context, room: Constraints) -> Fitted<Piece> {
        let (grid, around, names) = largest_grid(self, context, room)?;
        let repeats_rim = at(grid.cell_width * around, grid.cell_height * around);
        let rim = repeats_rim + LineNames::rim_of(names);
        let (width, height) = (rim.x + grid.width() + repeats_rim.x, rim.y + grid.height() + repeats_rim.y);

        let mut frame = Frame::new(room.width, Mm::ZERO);
        // The caption, the labels and the rules.
        frame.items.reserve_exact(grid.size.cells() + 2);
        if let Some(caption) = &self.caption {
            let caption =
                Lettering::bold(context.style.body()).frame(context, &Text::plain(caption, self.align), room.width)?;
            frame.height = caption.height + BELOW_CAPTION;
            frame.place(Point::default(), caption);
        }
        if self.scale == Scale::Page {
            let spare = room.height - context.style.scaled(context.style.eased(PAGE_TEXT)) - height;
            frame.height += (spare * SPARE_SHARE_ABOVE).max(Mm::ZERO);
        }
        let corner = at(offset(self.align, room.width - width), frame.height);
        let origin = corner + rim;
        frame.height += height;

        if self.repeated {
            frame.place(corner, repeats(context, grid, around, &self.cards)?);
            frame.rectangle(origin, grid.width(), grid.height(), None, Some(Ink::Tint));
        }
        if let Some(names) = names {
            frame.place(origin, names.draw(context, grid)?);
        }
        // A highlight lies over a tile and under a label.
        let (highlighted, labels) = (highlighted(self, context), context.labels(grid.size, Weight::Bold)?);
        for (cell, &card) in self.cards.cards().iter().enumerate() {
            let mut corner = origin + grid.corner(cell);
            if grid.pictured {
                grid.tile(&mut frame, corner, card, false);
            }
            if highlighted.contains(&cell) {
                corner = highlight(context.style, &mut frame, corner, grid);
            }
            grid.label(context.style, &mut frame, corner, &labels[card.home()]);
        }
        frame.place(origin, grid.rules(context)?);
        if self.repeated {
            let window = Stroke { width: context.style.thick().width * WINDOW_WEIGHT, dash: None };
            frame.rectangle(origin, grid.width(), grid.height(), Some(window), None);
        }
        let role = Role::Figure(spoken(self, context)?.into());
        Ok(context.leaf(role, Piece::new(frame)))
    }
}

fn cell_range(board: &BoardPicture, context: &mut Context, room: Constraints) -> Result<CellRange> {
    let is_outlined = board.repeated || board.highlighted;
    let padding = if is_outlined { OUTLINED_LABEL_PADDING } else { LABEL_PADDING };
    let caption = board
        .caption
        .as_ref()
        .map_or(Mm::ZERO, |_| Lettering::bold(context.style.body()).leading(context.style) + BELOW_CAPTION);
    let for_cells = room.free - caption - LineNames::rim_of(line_names(board, context)?).y;
    let outlines = if is_outlined { context.style.thick().width * 2 } else { Mm::ZERO };
    Ok(CellRange::new(context, board.cards.size(), board.scale, padding, room.with_free(for_cells))?.clearing(outlines))
}

/// A board among its repeats has no room for them.
fn line_names(board: &BoardPicture, context: &mut Context) -> Result<Option<LineNames>> {
    let font = match board.scale {
        Scale::Small => context.style.small(),
        Scale::Medium | Scale::Large | Scale::Fill => context.style.body(),
        Scale::Page => PAGE_NAMES,
    };
    (board.named && !board.repeated).then(|| LineNames::new(context, board.cards.size(), font)).transpose()
}

/// The grid, how many cells of its repeats there is room for on each side, and the names of its lines if those fit.
fn largest_grid(
    board: &BoardPicture,
    context: &mut Context,
    room: Constraints,
) -> Fitted<(Grid, usize, Option<LineNames>)> {
    let (size, range) = (board.cards.size(), cell_range(board, context, room)?);
    let choices = match board.repeated {
        true => (1..=REPEATED_CELLS).rev().map(|around| (around, None)).collect(),
        false => vec![(0, line_names(board, context)?), (0, None)],
    };
    for (around, names) in choices {
        let width = room.width - LineNames::rim_of(names).x;
        let grid = range.under(names).fitting(width, (size.columns() + 2 * around) as f32);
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
            if !is_in_window {
                let card = cards.cards()[size.cell(wrapped(row, size.rows()), wrapped(column, size.columns()))];
                let corner = at(grid.cell_width * column, grid.cell_height * row);
                if grid.pictured {
                    grid.tile(&mut frame, corner, card, true);
                    let (width, height) = grid.badge(&labels[card.home()]);
                    labels[card.home()].draw(&mut frame, corner + at(width / 2, height / 2), grid.font);
                } else {
                    grid.face(context.style, &mut frame, corner, card, &labels[card.home()]);
                }
            }
        }
    }
    frame.lattice((frame.width, frame.height), columns, rows, context.style.hairline());
    Ok(frame)
}

/// The cells that do not look as they do in the target, if the board is to show them.
fn highlighted(board: &BoardPicture, context: &Context) -> Vec<Cell> {
    match board.cards.size() == context.size() {
        _ if !board.highlighted => Vec::new(),
        true => context.recipe.boards.matching.displaced(&board.cards).collect(),
        false => board.cards.displaced().collect(),
    }
}

/// Tints and boxes the cell at `corner`. Returns the corner for its label, which on a tile stands within the box.
fn highlight(style: Style, frame: &mut Frame, corner: Point, grid: Grid) -> Point {
    let line = style.thick().width;
    let (width, height, fill) =
        (grid.cell_width - line, grid.cell_height - line, (!grid.pictured).then_some(Ink::Tint));
    frame.rectangle(corner + at(line / 2, line / 2), width, height, Some(style.thick()), fill);
    if grid.pictured { corner + at(line, line) } else { corner }
}

fn spoken(board: &BoardPicture, context: &Context) -> Result<String> {
    let (spoken, target) = (&context.words.spoken, context.recipe.named_target.for_size(board.cards.size()));
    let mut text = String::new();
    spoken.add_board(&mut text, board.caption.as_deref(), &board.cards, &target);
    let highlighted = highlighted(board, context);
    if !highlighted.is_empty() {
        let labels: Vec<&str> = highlighted.into_iter().map(|cell| target.label(board.cards.cards()[cell])).collect();
        spoken.add_highlighted(&mut text, &labels)?;
    }
    if board.repeated {
        spoken.add_repeated(&mut text)?;
    }
    Ok(text)
}
