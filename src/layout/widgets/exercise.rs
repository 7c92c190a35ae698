//! A starter and the board after each move, with the moves or the boards left for the pupil to fill in.

use super::cells::{CellRange, LABEL_PADDING};
use super::grid::Grid;
use super::lettering::{write_from, writing_line};
use super::line_names::LineNames;
use super::log::{LEAST_MOVE, least_cell};
use super::prelude::*;
use crate::template::blocks::{Exercise, Scale};

/// Between two boards, across and down.
const GUTTER: Eased<Mm> = Eased { tight: Mm(2.0), roomy: Mm(6.0) };
const BETWEEN_LINES: Eased<Mm> = Eased { tight: Mm(2.0), roomy: Mm(5.0) };
/// The most that two boards stand apart, in gutters.
const MOST_GUTTERS: f32 = 3.0;
/// The most that a cell and the longer side of a board may have on paper, and a cell on a slide.
const LARGEST_CELL: Mm = Mm(16.0);
const LARGEST_BOARD: Mm = Mm(70.0);
const SLIDE_CELL: Mm = Mm(24.0);
/// The height of a printed caption's line, in font sizes.
const CAPTION_LEADING: f32 = 1.5;
/// From the middle of a caption down to the line that a move is written on, in font sizes.
const LINE_DROP: f32 = 0.55;
const AFTER_NUMBER: Mm = Mm(1.0);

/// What every board of the exercise has around its cells, and the sizes that those may have.
#[derive(Clone, Copy)]
struct Entry {
    cells: CellRange,
    /// Its width and its height.
    least_cell: Point,
    largest_cell: Mm,
    /// Large print always has the largest board, so that it is never smaller than in ordinary print.
    fixed: Option<Grid>,
    names: LineNames,
    /// The least width of the caption, and its height.
    caption: Point,
}

pub fn measure(context: &mut Context, exercise: &Exercise, room: Constraints) -> Fitted<Extent> {
    let entry = Entry::new(context, exercise, room)?;
    Ok(Extent { least: entry.width(entry.smallest()), ideal: room.width, fills: true })
}

pub fn lay_out(context: &mut Context, exercise: &Exercise, room: Constraints) -> Fitted<Piece> {
    let (entry, count) = (Entry::new(context, exercise, room)?, exercise.len() + 1);
    let (gutter, between) = (context.style.eased(GUTTER), context.style.eased(BETWEEN_LINES));
    let most_across = entry.width(entry.smallest()).count_in(room.width, gutter).min(count);
    let with_across = |across: usize| {
        let height = room.free.divided(count.div_ceil(across), between);
        (across, entry.fitting(room.width.divided(across, gutter), height))
    };
    // Lines are filled evenly. Of equal sizes the last wins, which has the fewest lines.
    let choices = (1..=most_across).map(|across| count.div_ceil(count.div_ceil(across))).map(with_across);
    let best = choices.max_by(|one, other| one.1.cell_height.0.total_cmp(&other.1.cell_height.0));
    let (across, grid) = best.ok_or_else(|| no_room(message!("part-board", size = context.size())))?;

    let width = entry.width(grid);
    let gap = ((room.width - width * across) / (across - 1).max(1)).min(gutter * MOST_GUTTERS);
    let left = (room.width - width.repeated(across, gap)) / 2;
    let mut lines = Vec::new();
    for first in (0..count).step_by(across) {
        let (mut line, mut spoken) = (Frame::new(room.width, entry.height(grid)), String::new());
        for number in first..count.min(first + across) {
            let x = context.left_edge(left + (width + gap) * (number - first), width, room.width);
            line.place(at(x, Mm::ZERO), entry.draw(context, exercise, number, grid)?);
            say(context, &mut spoken, exercise, number)?;
        }
        lines.push(context.leaf(Role::Figure(spoken.into()), Piece::new(line)).after(between));
    }
    Ok(Piece::stack(lines, room.width))
}

impl Entry {
    fn new(context: &mut Context, exercise: &Exercise, room: Constraints) -> Result<Self> {
        let (size, style) = (context.size(), context.style);
        let mut caption = at(Mm::ZERO, style.body().mm() * CAPTION_LEADING);
        for number in 0..=exercise.len() {
            caption.x = caption.x.max(self::caption(context, exercise, number)?.width(style.body()));
        }
        if exercise.moves.is_none() {
            let number = self::caption(context, exercise, exercise.len())?.width(style.body());
            caption = at(caption.x.max(number + AFTER_NUMBER + style.scaled(LEAST_MOVE)), style.log_row());
        }
        let (names, cells) = (
            LineNames::new(context, size, style.body())?,
            CellRange::new(context, size, Scale::Large, LABEL_PADDING, room)?,
        );
        let has_room_for_names = (names.rim.x + cells.at_least(names.least_cell).smallest().width()).fits(room.width);
        let names = if has_room_for_names && !style.gives_up(Saving::LineNames) { names } else { LineNames::default() };
        let widest = (room.width - names.rim.x) / size.columns();
        // An example on the same page must not be the larger.
        let example =
            CellRange::new(context, size, Scale::Medium, LABEL_PADDING, room)?.fitting(Mm::UNLIMITED, 1.0).cell_height;
        let least_cell = match exercise.boards {
            Some(_) => at(example.min(widest), example),
            None => at(example.max(least_cell(context)?).min(widest), example.max(style.log_row())),
        };
        let cells = cells.at_least(names.least_cell);
        let on_paper = LARGEST_CELL.min(LARGEST_BOARD / size.rows().max(size.columns()));
        let largest_cell = if style.is_slide() { SLIDE_CELL } else { on_paper };
        let entry = Self { cells, least_cell, largest_cell, fixed: None, names, caption };
        Ok(Self {
            fixed: (style.large && !style.is_slide()).then(|| entry.fitting(room.width, Mm::UNLIMITED)),
            ..entry
        })
    }

    fn smallest(self) -> Grid {
        self.fitting(Mm::ZERO, Mm::ZERO)
    }

    /// The largest board whose entry fits, or else the smallest.
    fn fitting(self, width: Mm, height: Mm) -> Grid {
        let (size, rim) = (self.cells.size, self.names.rim);
        let cell = ((height - self.caption.y - rim.y) / size.rows()).min(self.largest_cell).max(self.least_cell.y);
        let grid = self.cells.up_to(cell).fitting(width - rim.x, size.columns() as f32);
        let cell_height = grid.cell_height.max(self.least_cell.y);
        let cell_width = if grid.pictured { cell_height } else { grid.cell_width.max(self.least_cell.x) };
        self.fixed.unwrap_or(Grid { cell_height, cell_width, ..grid })
    }

    fn width(self, grid: Grid) -> Mm {
        (self.names.rim.x + grid.width()).max(self.caption.x)
    }

    fn height(self, grid: Grid) -> Mm {
        self.caption.y + self.names.rim.y + grid.height()
    }

    fn draw(self, context: &mut Context, exercise: &Exercise, number: usize, grid: Grid) -> Result<Frame> {
        let (style, caption) = (context.style, caption(context, exercise, number)?);
        let (mut frame, em) = (Frame::new(self.width(grid), self.height(grid)), style.body().mm());
        let middle = self.caption.y - em * (CAPTION_LEADING / 2.0);
        write_from(context, &mut frame, at(Mm::ZERO, middle), &caption);
        if number > 0 && exercise.moves.is_none() {
            let start = caption.width(style.body()) + AFTER_NUMBER;
            writing_line(context, &mut frame, at(start, middle + em * LINE_DROP), self.width(grid) - start);
        }
        let left = context.left_edge(Mm::ZERO, self.names.rim.x + grid.width(), frame.width);
        let origin = self.names.rim + at(left, self.caption.y);
        self.names.draw(context, &mut frame, origin, grid)?;
        grid.draw(context, &mut frame, origin, board(exercise, number).map_or(&[], Arrangement::cards), &[])?;
        Ok(frame)
    }
}

/// The starter is number 0.
fn board(exercise: &Exercise, number: usize) -> Option<&Arrangement> {
    number.checked_sub(1).map_or(Some(&exercise.starter), |index| exercise.boards.as_ref()?.get(index))
}

fn move_name(context: &Context, exercise: &Exercise, number: usize) -> Option<String> {
    Some(context.words.notation.name(*exercise.moves.as_ref()?.get(number.checked_sub(1)?)?))
}

fn caption(context: &mut Context, exercise: &Exercise, number: usize) -> Result<Line> {
    let text = match (number, move_name(context, exercise, number)) {
        (0, _) => context.words.starter.clone(),
        (_, Some(name)) => format!("{number}. {name}"),
        (_, None) => format!("{number}."),
    };
    context.typesetter.line(&text, Weight::Bold)
}

fn say(context: &Context, text: &mut String, exercise: &Exercise, number: usize) -> Result<()> {
    let (spoken, board) = (&context.words.spoken, board(exercise, number));
    let caption = match number {
        0 => context.words.starter.clone(),
        _ => spoken.exercise_move(number, move_name(context, exercise, number).as_deref(), board.is_some())?,
    };
    spoken.add_board(text, Some(&caption), board.map_or(&[], Arrangement::cards), &context.wording().target);
    Ok(())
}
