//! Moves in pictures: a board, and then the board after each move, in as few lines as will do.

mod progress;
mod still;

use std::ops::Range;
use std::rc::Rc;

use super::cells::CellRange;
use super::lettering::offset;
use super::line_names::LineNames;
use super::prelude::*;
use crate::template::blocks::{Named, Scale, Steps};
use crate::text::Writing;
pub use still::Still;
use still::{caption_room, margin_share, move_caption};

/// A ring needs more room around a label than a cell does.
const LABEL_PADDING: Mm = Mm(2.4);
const LEAST_GAP: Mm = Mm(1.0);
/// So that the names of a board's rows are not taken for those of the board before.
const LEAST_GAP_BEFORE_NAMES: Mm = Mm(8.0);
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
    named: Named,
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
    let least = least_width.repeated(across, range.least_gap());
    Ok(Extent { least, ideal: width.repeated(count, range.least_gap()), fills: false })
}

pub fn lay_out(context: &mut Context, steps: &Steps, room: Constraints) -> Fitted<Piece> {
    let (count, range) = (steps.trace.steps().len() + 1, StillRange::new(context, steps, room)?);
    // The smallest cells decide how few lines will do; the pictures then grow to fill them evenly.
    let smallest = range.fitting(Mm::ZERO);
    let most_across = smallest.width.count_in(room.width, range.least_gap());
    if most_across == 0 {
        return Err(no_room(message!("part-move", size = smallest.grid.size)));
    }
    let across = count.div_ceil(count.div_ceil(most_across));
    let grown = range.fitting(room.width.divided(across, range.least_gap()));
    let still = if grown.width.repeated(across, range.least_gap()).fits(room.width) { grown } else { smallest };
    let gap = ((room.width - still.width * across) / (across - 1).max(1))
        .min(range.least_gap().max(still.grid.cell_height * MOST_GAP));
    let writing = context.words.writing;
    let start = offset(steps.align, room.width - still.width.repeated(across, gap), Writing::LeftToRight);
    let left = |place: usize| writing.left_edge(start + (still.width + gap) * place, still.width, room.width);

    let mut lines = Vec::with_capacity(count.div_ceil(across));
    for first in (0..count).step_by(across) {
        let shown = first..count.min(first + across);
        let mut line = draw_line(context, steps, still, shown.clone(), &left)?;
        line.width = room.width;
        let role = Role::Figure(spoken(context, steps, shown)?.into());
        lines.push(context.leaf(role, Piece::new(line)).after(context.style.gap() * BETWEEN_LINES));
    }
    Ok(Piece::stack(lines, room.width))
}

impl StillRange {
    /// Only the first board is named, if naming them all would leave no room for two abreast.
    fn new(context: &mut Context, steps: &Steps, room: Constraints) -> Result<Self> {
        let wanted = Self::with_names(context, steps, steps.named, room)?;
        let two_abreast = wanted.fitting(Mm::ZERO).width.repeated(2, wanted.least_gap());
        if steps.named == Named::All && !two_abreast.fits(room.width) {
            return Self::with_names(context, steps, Named::First, room);
        }
        Ok(wanted)
    }

    fn least_gap(&self) -> Mm {
        if self.named == Named::All { LEAST_GAP_BEFORE_NAMES } else { LEAST_GAP }
    }

    fn with_names(context: &mut Context, steps: &Steps, named: Named, room: Constraints) -> Result<Self> {
        let size = steps.trace.start().size();
        let caption_size = if steps.scale == Scale::Small { context.style.small() } else { context.style.body() };
        let mut widest_caption = widest_move(context, steps.trace.steps().len(), size)? * caption_size.0;
        for caption in steps.caption.iter().chain(&steps.end_caption) {
            widest_caption = widest_caption.max(context.typesetter.line(caption, Weight::Bold)?.width(caption_size));
        }
        let names =
            if named == Named::None { LineNames::default() } else { LineNames::new(context, size, caption_size)? };
        let margin = margin_share(named);
        let (rows, for_picture) = (size.rows() as f32, room.free - caption_room(caption_size));
        let under_names = (for_picture - names.rim.y) / (rows + margin * if named == Named::All { 2.0 } else { 1.0 });
        let for_cells = under_names.min(for_picture / (rows + margin * 2.0)) * rows;
        let bare = Self {
            cells: CellRange::new(context, size, steps.scale, LABEL_PADDING, room.with_free(for_cells))?,
            columns: size.columns() as f32 + (margin + margin),
            caption_size: (!steps.wordless).then_some(caption_size),
            widest_caption: if steps.wordless { Mm::ZERO } else { widest_caption },
            names: LineNames::default(),
            named,
            follows_a_card: steps.travelling.is_some(),
        };
        let with_names = Self { cells: bare.cells.at_least(names.least_cell), names, ..bare };
        Ok(if with_names.fitting(Mm::ZERO).width.fits(room.width) { with_names } else { bare })
    }

    /// The picture whose cells suit `width`, or the smallest if none do.
    fn fitting(&self, width: Mm) -> Still {
        let still = |width: Mm| {
            let grid = self.cells.fitting(width, self.columns);
            Still::new(grid, (self.names, self.named), self.caption_size, self.widest_caption, self.follows_a_card)
        };
        // The names stand beyond the margin, or else in it, where they may need more room than it has.
        let first_try = still(width);
        let for_names = if self.named == Named::All { self.names.rim.x } else { self.names.rim.x / 2 };
        if first_try.width.fits(width) { first_try } else { still(width - for_names) }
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
    left: &dyn Fn(usize) -> Mm,
) -> Result<Frame> {
    let (grid, size) = (still.grid, still.grid.size);
    // The room that the other pictures have for names goes between them and the first, which has its names on the left.
    let unused = if context.words.writing == Writing::RightToLeft { still.unused_by_later() } else { Mm::ZERO };
    let corner = |index: usize| at(left(index - shown.start) - if index > 0 { unused } else { Mm::ZERO }, Mm::ZERO);
    let mut line = Frame::default();
    line.items.reserve_exact(shown.len() * (size.cells() + 1));
    let last = steps.trace.steps().len();
    for index in shown.clone() {
        let backdrop = match (picture(steps, index).0, &steps.end_caption) {
            (Some(shift), Some(caption)) if index == last => {
                let caption = context.typesetter.line(caption, Weight::Bold)?;
                still.after_move_with(context, shift, &caption)?.into()
            }
            (Some(shift), _) => still.after_move(context, shift, (last > 1).then_some(index))?,
            (None, _) => still.at_start(context, steps.caption.as_deref().unwrap_or_default())?,
        };
        if grid.pictured {
            // The drawing of the move lies over the tiles.
            for (cell, &card) in picture(steps, index).1.cards().iter().enumerate() {
                grid.tile(&mut line, corner(index) + still.origin + grid.corner(cell), card, false);
            }
        }
        line.height = backdrop.height;
        let (origin, board) = (corner(index) + still.origin, picture(steps, index).1);
        if let Some(card) = steps.travelling {
            progress::shade(still, &mut line, origin, board, card);
        }
        line.place(corner(index), backdrop);
        if let Some(card) = steps.travelling {
            progress::ring_and_tick(context, still, &mut line, origin, board, card);
        }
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
    let (words, target) = (context.words, context.wording().target.for_size(steps.trace.start().size()));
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
