//! The play mat: clean cells, and at each end of each line its move, in words and as an arrow.

use super::grid::Grid;
use super::lane::Lane;
use super::move_words::{MoveWords, WordWidths, word_leading};
use super::prelude::*;
use super::table_plan::{Rim, TablePlan};
use super::{column, edge_labels, wrap_sign};

/// An arrow's head, unless that is more than this share of its line's thickness, or this of its own length.
const HEAD: Mm = Mm(3.6);
const MOST_HEAD_SHARE: f32 = 0.2;
const MOST_HEAD_OF_ARROW: f32 = 0.7;
/// Between the grid and an arrow.
const ARROW_CLEARANCE: Mm = Mm(1.2);
/// A row's arrow stops this far short of the rim's edge. Its words stand this far out of centre.
const SHORTFALL: Mm = Mm(0.5);
const ROW_WORDS_SHIFT: Mm = Mm(0.6);
/// Between a row's words and its arrow, as a share of the head.
const ROW_WORDS_CLEARANCE_SHARE: f32 = 0.75;
/// Between a column's arrow and its words.
const COLUMN_WORDS_CLEARANCE: Mm = Mm(1.0);
/// Between the heading's words and the sign beside them.
const BESIDE_SIGN: Mm = Mm(5.0);
/// Within the box round the directions, and under it.
const LEGEND_PADDING: Mm = Mm(1.5);
/// In lines of a move's words: the height of a line of directions, and how far apart those of columns stand.
const DIRECTIONS_LEADING: f32 = 1.2;
const BETWEEN_DIRECTIONS: f32 = 1.5;

pub fn lay_out(context: &mut Context, header: &Blocks, room: Constraints) -> Fitted<Piece> {
    let TablePlan { card, rim, .. } = TablePlan::new(context)?;
    let Some(rim) = rim else { return edge_labels::lay_out(context, header, card, room) };
    let (size, style, words) = (context.size(), context.style, context.words);
    let grid = Grid { size, cell_width: card, cell_height: card, font: style.body(), pictured: false };
    let width = grid.width() + rim.extent.x * 2;
    if !width.fits(room.width) {
        return Err(no_room(message!("part-mat")));
    }
    let moves: Vec<Move> = Move::all(size).collect();
    let mut mat = Frame::new(grid.width(), grid.height());
    let widths = WordWidths::new(context)?;
    for &shift in &moves {
        line_end(context, &mut mat, grid, rim, &widths, shift)?;
    }
    mat.lattice(size.columns(), size.rows(), style.medium());
    mat.rectangle(Point::default(), grid.width(), grid.height(), Some(style.thick()), None);

    let mut frame = legend(context, rim, room.width)?;
    frame.place(at((room.width - grid.width()) / 2, frame.height + rim.extent.y), mat);
    frame.height += grid.height() + rim.extent.y * 2;
    let role = Role::Figure(words.spoken.mat(size, &words.notation.list(&moves))?.into());
    let mat = context.leaf(role, Piece::new(frame)).after(style.gap());
    Ok(Piece::stack(vec![heading(context, header, room, room.height - mat.height() - style.gap())?, mat], room.width))
}

/// In `height`: the blocks beside the sign for a card that goes round, or else as many of them as fit, but at least one.
fn heading(context: &mut Context, blocks: &Blocks, room: Constraints, height: Mm) -> Fitted<Piece> {
    let sign = wrap_sign::piece(context.style);
    let beside = room.width - sign.frame.width - BESIDE_SIGN;
    if beside > room.width / 2 {
        let words = Piece::stack(column(context, blocks, room.with_width(beside))?, beside);
        let sign = sign.clone().lowered((words.height() - sign.height()).max(Mm::ZERO) / 2);
        let both = Piece::side_by_side(
            vec![(Mm::ZERO, words), (beside + BESIDE_SIGN, sign)],
            room.width,
            context.words.writing,
        );
        if both.height().fits(height) {
            return Ok(both);
        }
    }
    let mut pieces = column(context, blocks, room)?;
    while pieces.len() > 1 && !Piece::stack(pieces.clone(), room.width).height().fits(height) {
        pieces.pop();
    }
    Ok(Piece::stack(pieces, room.width))
}

/// The directions that the rim has no room for. Above bare names of columns they stand in a box, so that none is
/// taken to belong to the column under it.
fn legend(context: &mut Context, rim: Rim, width: Mm) -> Result<Frame> {
    let (mut lines, is_boxed) = (Frame::new(width, Mm::ZERO), rim.brief.contains(&Axis::Column));
    let padding = if is_boxed { LEGEND_PADDING } else { Mm::ZERO };
    for &axis in rim.brief {
        let line = directions(context, axis, width - padding * 2)?;
        let top = if rim.has_one_line { Mm::ZERO } else { lines.height };
        lines.height = top + line.height;
        lines.place(at(padding, top), line);
    }
    let mut frame = Frame::new(width, lines.height + padding);
    if is_boxed {
        frame.rounded_rectangle(
            Point::default(),
            (width, lines.height),
            padding,
            context.style.thin(),
            Some(Ink::Tint),
        );
    }
    frame.place(Point::default(), lines);
    Ok(frame)
}

/// The two directions of `axis`, each with its arrow. Those of the rows stand at their own sides of the page.
fn directions(context: &mut Context, axis: Axis, width: Mm) -> Result<Frame> {
    let (style, line) = (context.style, word_leading(context.style));
    let mut frame = Frame::new(width, line * DIRECTIONS_LEADING);
    let middle = frame.height / 2;
    for direction in axis.directions() {
        let word = MoveWords::new(context, Move::new(0, direction))?.direction;
        let length = word.width(style.body());
        // From its own side, how far in the arrow begins.
        let start = if axis == Axis::Row { Mm::ZERO } else { (width - line * BETWEEN_DIRECTIONS) / 2 - length - line };
        let centre = |inset: Mm| at(if direction.towards_start() { inset } else { width - inset }, middle);
        frame.direction_arrow(centre(start + line * 0.4), line * 0.8, direction, style.thick());
        frame.write_centred(centre(start + line + length / 2), &word, style.body());
    }
    Ok(frame)
}

/// What stands at the end where `shift` pushes a card off.
fn line_end(
    context: &mut Context,
    mat: &mut Frame,
    grid: Grid,
    rim: Rim,
    widths: &WordWidths,
    shift: Move,
) -> Result<()> {
    let (style, leading, lane) = (context.style, word_leading(context.style), Lane::new(grid, shift));
    let MoveWords { line, direction, both } = MoveWords::new(context, shift)?;
    let lines = match shift.axis() {
        axis if rim.brief.contains(&axis) => vec![line],
        Axis::Column if widths.is_column_move_on_one_line(lane.thickness) => vec![both],
        _ => vec![line, direction],
    };
    let (height, head) = (leading * lines.len(), style.scaled(HEAD).min(lane.thickness * MOST_HEAD_SHARE));
    let outside = |distance: Mm, across: Mm| lane.point(lane.length + distance, across);

    // The middle of the words, how far out the arrow reaches, and where it lies across the board.
    let (centre, reach, across) = if shift.axis() == Axis::Row {
        let clearance = head * ROW_WORDS_CLEARANCE_SHARE;
        let centre = outside(rim.extent.x / 2 + ROW_WORDS_SHIFT, lane.middle - clearance);
        (centre, rim.extent.x - SHORTFALL, lane.middle + height / 2)
    } else {
        (outside(rim.extent.y - height / 2, lane.middle), rim.extent.y - height - COLUMN_WORDS_CLEARANCE, lane.middle)
    };
    for (index, line) in lines.iter().enumerate() {
        mat.write_centred(centre + at(Mm::ZERO, leading.middle_of(index) - height / 2), line, style.body());
    }
    let head = head.min((reach - ARROW_CLEARANCE) * MOST_HEAD_OF_ARROW);
    mat.arrow(outside(ARROW_CLEARANCE, across), outside(reach, across), head, style.thick());
    Ok(())
}
