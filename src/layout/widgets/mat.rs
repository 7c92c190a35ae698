//! The play mat: clean cells, and at each end of each line its move in words, as an arrow and as a sign.

use super::grid::Grid;
use super::lane::Lane;
use super::prelude::*;
use super::table_plan::{MoveWords, TablePlan, WordWidths, word_leading};
use super::wrap_sign::WrapSign;
use super::{column, edge_labels};

/// An arrow's head, unless that is more than this share of its line's thickness.
const HEAD: Mm = Mm(3.6);
const MOST_HEAD_SHARE: f32 = 0.2;
/// Between the grid and an arrow.
const ARROW_CLEARANCE: Mm = Mm(1.2);
/// A row's arrow and every sign stop this far short of the rim's edge. A row's words stand this far out of centre.
const SHORTFALL: Mm = Mm(0.5);
const ROW_WORDS_SHIFT: Mm = Mm(0.6);
/// Between a row's words and its arrow, as a share of the head.
const ROW_WORDS_CLEARANCE_SHARE: f32 = 0.75;
/// Between a column's arrow and its words.
const COLUMN_WORDS_CLEARANCE: Mm = Mm(1.0);

/// Between a sign and the arrow with its words, and the least between the two and the next line.
const BESIDE_SIGN: Mm = Mm(2.0);

pub fn lay_out(context: &mut Context, header: &Blocks, room: Constraints) -> Fitted<Piece> {
    let TablePlan { card, rim } = TablePlan::new(context)?;
    let Some(rim) = rim else { return edge_labels::lay_out(context, header, card, room) };
    let (size, style, words) = (context.size(), context.style, context.words);
    let grid = Grid { size, cell_width: card, cell_height: card, font: style.body(), pictured: false };
    if !(grid.width() + rim.x * 2).fits(room.width) {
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

    let mut frame = Frame::new(room.width, grid.height() + rim.y * 2);
    frame.place(at((room.width - grid.width()) / 2, rim.y), mat);
    let role = Role::Figure(words.spoken.mat(size, &words.notation.list(&moves))?.into());
    let mut pieces = column(context, header, room)?;
    pieces.push(context.leaf(role, Piece::new(frame)).after(context.style.gap()));
    Ok(Piece::stack(pieces, room.width))
}

/// What stands at the end where `shift` pushes a card off.
fn line_end(
    context: &mut Context,
    mat: &mut Frame,
    grid: Grid,
    rim: Point,
    widths: &WordWidths,
    shift: Move,
) -> Result<()> {
    let (style, line, lane) = (context.style, word_leading(context.style), Lane::new(grid, shift));
    let words = MoveWords::new(context, shift)?;
    let head = style.scaled(HEAD).min(lane.thickness * MOST_HEAD_SHARE);
    let is_on_one_line = widths.is_column_move_on_one_line(lane.thickness);
    let outside = |distance: Mm, across: Mm| lane.point(lane.length + distance, across);

    // The arrow with its words takes this much across the line. The sign goes beside them if it fits.
    let breadth = match shift.axis() {
        Axis::Row => line * 2 + head * ROW_WORDS_CLEARANCE_SHARE * 2,
        Axis::Column if is_on_one_line => widths.column_move,
        Axis::Column => widths.column_word,
    };
    let length = rim.x.min(rim.y) - ARROW_CLEARANCE - SHORTFALL;
    let sign = WrapSign::of_length(length);
    let mut start = lane.middle - breadth / 2;
    let with_sign = breadth + BESIDE_SIGN + sign.breadth();
    if (with_sign + BESIDE_SIGN).fits(lane.thickness) {
        start = lane.middle - with_sign / 2;
        let centre = outside(ARROW_CLEARANCE + length / 2, start + with_sign - sign.breadth() / 2);
        sign.draw(style, mat, centre, shift.direction());
    }

    let write_on_two_lines = |mat: &mut Frame, centre: Point| {
        mat.write_centred(centre + at(Mm::ZERO, -line / 2), &words.line, style.body());
        mat.write_centred(centre + at(Mm::ZERO, line / 2), &words.direction, style.body());
    };
    // How far out the arrow reaches, and where it lies across the board.
    let (reach, across);
    if shift.axis() == Axis::Row {
        (reach, across) = (rim.x - SHORTFALL, start + breadth - head * ROW_WORDS_CLEARANCE_SHARE);
        write_on_two_lines(mat, outside(rim.x / 2 + ROW_WORDS_SHIFT, start + line));
    } else {
        let words_height = if is_on_one_line { line } else { line * 2 };
        (reach, across) = (rim.y - words_height - COLUMN_WORDS_CLEARANCE, start + breadth / 2);
        let centre = outside(rim.y - words_height / 2, across);
        if is_on_one_line {
            mat.write_centred(centre, &words.both, style.body());
        } else {
            write_on_two_lines(mat, centre);
        }
    }
    mat.arrow(outside(ARROW_CLEARANCE, across), outside(reach, across), head, style.thick());
    Ok(())
}
