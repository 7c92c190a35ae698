//! Moves in pictures: a board, and then the board after each move, in as few lines as will do.

mod progress;
mod still;

use std::ops::Range;
use std::rc::Rc;

use super::cells::CellRange;
use super::lettering::offset;
use super::line_names::LineNames;
use super::prelude::*;
use crate::template::blocks::{Scale, Steps};
pub use still::Still;
use still::{MARGIN_SHARE, caption_room, move_caption};

/// A ring needs more room around a label than a cell does.
const LABEL_PADDING: Mm = Mm(2.4);
const LEAST_GAP: Mm = Mm(1.0);
/// The most between two pictures, in cells' heights.
const MOST_GAP: f32 = 1.2;
/// In usual gaps.
const BETWEEN_LINES: f32 = 0.4;
/// In a row, a sequence asks for this many pictures across at least.
const LEAST_ACROSS: usize = 3;

/// The sizes that the pictures of a sequence may have.
struct StillRange {
    cells: CellRange,
    /// A picture's width, in cells.
    columns: f32,
    caption_size: Option<Pt>,
    widest_caption: Mm,
    names: LineNames,
    follows_a_card: bool,
}

pub fn measure(context: &mut Context, steps: &Steps, room: Constraints) -> Fitted<Extent> {
    let (count, range) = (steps.trace.steps().len() + 1, StillRange::new(context, steps, room)?);
    let width = range.fitting(room.width).width;
    // Small pictures are there to save paper, which a second line of them would not. A rule of the method is one line.
    let across =
        if steps.scale == Scale::Small || steps.travelling.is_some() { count } else { count.min(LEAST_ACROSS) };
    let least_width =
        if steps.scale == Scale::Fill || steps.travelling.is_some() { range.fitting(Mm::ZERO).width } else { width };
    let least = least_width.repeated(across, LEAST_GAP);
    Ok(Extent { least, ideal: width.repeated(count, LEAST_GAP), fills: false })
}

pub fn lay_out(context: &mut Context, steps: &Steps, room: Constraints) -> Fitted<Piece> {
    let (count, range) = (steps.trace.steps().len() + 1, StillRange::new(context, steps, room)?);
    // The smallest cells decide how few lines will do; the pictures then grow to fill them evenly.
    let smallest = range.fitting(Mm::ZERO);
    let most_across = smallest.width.count_in(room.width, LEAST_GAP);
    if most_across == 0 {
        return Err(no_room(message!("part-move", size = smallest.grid.size)));
    }
    let across = count.div_ceil(count.div_ceil(most_across));
    let grown = range.fitting(room.width.divided(across, LEAST_GAP));
    let still = if grown.width.repeated(across, LEAST_GAP).fits(room.width) { grown } else { smallest };
    let gap = ((room.width - still.width * across) / (across - 1).max(1)).min(still.grid.cell_height * MOST_GAP);
    let left = offset(steps.align, room.width - still.width.repeated(across, gap));

    let mut lines = Vec::with_capacity(count.div_ceil(across));
    for first in (0..count).step_by(across) {
        let shown = first..count.min(first + across);
        let mut line = draw_line(context, steps, still, shown.clone(), left, gap)?;
        line.width = room.width;
        let role = Role::Figure(spoken(context, steps, shown)?.into());
        lines.push(context.leaf(role, Piece::new(line)).after(context.style.gap() * BETWEEN_LINES));
    }
    Ok(Piece::stack(lines, room.width))
}

impl StillRange {
    fn new(context: &mut Context, steps: &Steps, room: Constraints) -> Result<Self> {
        let size = steps.trace.start().size();
        let caption_size = if steps.scale == Scale::Small { context.style.small() } else { context.style.body() };
        let first = context.typesetter.line(steps.caption.as_deref().unwrap_or_default(), Weight::Bold)?;
        let widest_move = widest_move(context, steps.trace.steps().len(), size)? * caption_size.0;
        let names = if steps.named { LineNames::new(context, size, caption_size)? } else { LineNames::default() };
        let (rows, for_picture) = (size.rows() as f32, room.free - caption_room(caption_size));
        let under_names = (for_picture - names.rim.y) / (rows + MARGIN_SHARE);
        let for_cells = under_names.min(for_picture / (rows + MARGIN_SHARE * 2.0)) * rows;
        let bare = Self {
            cells: CellRange::new(context, size, steps.scale, LABEL_PADDING, room.with_free(for_cells))?,
            columns: size.columns() as f32 + (MARGIN_SHARE + MARGIN_SHARE),
            caption_size: (!steps.wordless).then_some(caption_size),
            widest_caption: if steps.wordless { Mm::ZERO } else { first.width(caption_size).max(widest_move) },
            names: LineNames::default(),
            follows_a_card: steps.travelling.is_some(),
        };
        let named = Self { cells: bare.cells.at_least(names.least_cell), names, ..bare };
        Ok(if named.fitting(Mm::ZERO).width.fits(room.width) { named } else { bare })
    }

    /// The picture whose cells suit `width`, or the smallest if none do.
    fn fitting(&self, width: Mm) -> Still {
        let still = |width: Mm| {
            let grid = self.cells.fitting(width, self.columns);
            Still::new(grid, self.names, self.caption_size, self.widest_caption, self.follows_a_card)
        };
        // The names stand in the margin, which may be too narrow for them.
        let first_try = still(width);
        if first_try.width.fits(width) { first_try } else { still(width - self.names.rim.x / 2) }
    }
}

/// At 1 pt, the widest caption that any of `count` moves could have.
fn widest_move(context: &mut Context, count: usize, size: Size) -> Result<Mm> {
    let digits = if count > 1 { count.ilog10() + 1 } else { 0 };
    let measure = |context: &mut Context| {
        let number = (digits > 0).then(|| 10_usize.pow(digits) - 1);
        let captions = Move::all(size).map(|shift| move_caption(context, shift, number)).collect::<Result<Vec<_>>>()?;
        Ok(largest(captions.iter().map(|caption| caption.width(Pt::ONE))))
    };
    context.cached(|caches| &mut caches.caption_widths, (size, digits), measure)
}

/// Picture 0 is the start, and each other one comes with the move that has just made it.
fn picture(steps: &Steps, index: usize) -> (Option<Move>, &Arrangement) {
    match index.checked_sub(1).map(|index| &steps.trace.steps()[index]) {
        Some(step) => (Some(step.shift), &step.board),
        None => (None, steps.trace.start()),
    }
}

fn draw_line(
    context: &mut Context,
    steps: &Steps,
    still: Still,
    shown: Range<usize>,
    left: Mm,
    gap: Mm,
) -> Result<Frame> {
    let (grid, size) = (still.grid, still.grid.size);
    let corner = |index: usize| at(left + (still.width + gap) * (index - shown.start), Mm::ZERO);
    let mut line = Frame::default();
    line.items.reserve_exact(shown.len() * (size.cells() + 1));
    for index in shown.clone() {
        let backdrop = match picture(steps, index).0 {
            Some(shift) => still.after_move(context, shift, (steps.trace.steps().len() > 1).then_some(index))?,
            None => still.at_start(context, steps.caption.as_deref().unwrap_or_default())?,
        };
        if grid.pictured {
            // The drawing of the move lies over the tiles.
            for (cell, &card) in picture(steps, index).1.cards().iter().enumerate() {
                grid.tile(&mut line, corner(index) + still.origin + grid.corner(cell), card, false);
            }
        }
        line.height = backdrop.height;
        let (origin, board) = (corner(index) + still.origin, picture(steps, index).1);
        steps.travelling.into_iter().for_each(|card| progress::shade(still, &mut line, origin, board, card));
        line.place(corner(index), backdrop);
        steps.travelling.into_iter().for_each(|card| progress::mark(context, still, &mut line, origin, board, card));
    }
    // A row of labels goes right across the page, which the PDF then shows in one operation.
    let labels = context.labels(size, Weight::Bold)?;
    for row in 0..size.rows() {
        for index in shown.clone() {
            let (origin, board): (Point, _) = (corner(index) + still.origin, picture(steps, index).1);
            for cell in size.cell(row, 0)..size.cell(row + 1, 0) {
                grid.label(context.style, &mut line, origin + grid.corner(cell), &labels[board.cards()[cell].home()]);
            }
        }
    }
    Ok(line)
}

fn spoken(context: &mut Context, steps: &Steps, shown: Range<usize>) -> Result<String> {
    let (words, target) = (context.words, context.recipe.named_target.for_size(steps.trace.start().size()));
    let mut text = String::new();
    if let Some(card) = steps.travelling.filter(|_| shown.start == 0) {
        words.spoken.add_travelling(&mut text, target.label(card))?;
    }
    for index in shown {
        let (shift, board) = picture(steps, index);
        let after = |shift: Move| {
            let say = |_: &mut Context| words.spoken.after(&words.notation.name(shift)).map(Rc::from);
            context.cached(|caches| &mut caches.spoken_moves, shift, say)
        };
        let caption: Option<Rc<str>> = shift.map(after).transpose()?;
        words.spoken.add_board(&mut text, caption.as_deref().or(steps.caption.as_deref()), board.cards(), &target);
    }
    Ok(text)
}
