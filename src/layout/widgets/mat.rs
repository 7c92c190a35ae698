//! The play mat.

use super::Widget;
use super::grid::Grid;
use super::lane::Lane;
use super::table_plan::{MoveWords, TablePlan, word_leading};
use super::{column, edge_labels};
use crate::error::Result;
use crate::frame::{Frame, Point, Role, at};
use crate::layout::context::Context;
use crate::layout::piece::Piece;
use crate::layout::room::{Extent, Room};
use crate::layout::stop::Fitted;
use crate::layout::stop::no_room;
use crate::puzzle::{Axis, Move};
use crate::template::blocks::Mat;
use crate::units::Mm;

/// An arrow's head, unless that is more than this share of its line's thickness.
const HEAD: Mm = Mm(3.0);
const MOST_HEAD_SHARE: f32 = 0.2;
/// Between the grid and an arrow.
const ARROW_CLEARANCE: Mm = Mm(1.2);
/// A row's arrow stops this far short of the rim's edge, and its words stand this far out of centre.
const ROW_ARROW_SHORTFALL: Mm = Mm(2.0);
const ROW_WORDS_SHIFT: Mm = Mm(0.6);
/// Between a row's words and its arrow, as a share of the head.
const ROW_WORDS_CLEARANCE_SHARE: f32 = 0.75;
/// How far out a column's arrow reaches, and the space before its words.
const COLUMN_ARROW_REACH: Mm = Mm(8.0);
const COLUMN_WORDS_CLEARANCE: Mm = Mm(1.0);

/// In cells smaller than this, the tracks would crowd the mat.
const LEAST_TRACKED_CELL: Mm = Mm(22.0);
/// Where a track runs back, as a share of the way from its arrow to the side of its line.
const WAY_BACK_SHARE: f32 = 0.6;
const TRACK_RADIUS: Mm = Mm(6.0);

impl Widget for Mat {
    fn measure(&self, _: &mut Context, room: Room) -> Fitted<Extent> {
        Ok(Extent::fixed(room.width))
    }

    fn lay_out(&self, context: &mut Context, room: Room) -> Fitted<Piece> {
        let TablePlan { card, rim } = TablePlan::new(context)?;
        let Some(rim) = rim else { return edge_labels::lay_out(context, &self.header, card, room) };
        let (size, style, words) = (context.size(), context.style, context.words);
        let grid = Grid { size, cell_width: card, cell_height: card, font: style.body(), pictured: false };
        if !(grid.width() + rim.x * 2).fits(room.width) {
            return Err(no_room("the mat"));
        }
        let moves: Vec<Move> = Move::all(size).collect();
        let mut mat = Frame::new(grid.width(), grid.height());
        for &shift in &moves {
            line_end(context, &mut mat, grid, rim, shift)?;
        }
        mat.lattice((grid.width(), grid.height()), size.columns(), size.rows(), style.medium());
        mat.rectangle(Point::default(), grid.width(), grid.height(), Some(style.thick()), None);

        let mut frame = Frame::new(room.width, grid.height() + rim.y * 2);
        frame.place(at((room.width - grid.width()) / 2, rim.y), mat);
        let role = Role::Figure(words.spoken.mat(size, &words.notation.list(&moves))?.into());
        let mut pieces = column(context, &self.header, room)?;
        pieces.push(context.leaf(role, Piece::new(frame)).after(room.gap()));
        Ok(Piece::stack(pieces, room.width))
    }
}

/// The arrow and words at the end where `shift` pushes a card off, and the track back round.
fn line_end(context: &mut Context, mat: &mut Frame, grid: Grid, rim: Point, shift: Move) -> Result<()> {
    let (style, line, lane) = (context.style, word_leading(context.style), Lane::new(grid, shift));
    let words = MoveWords::new(context, shift)?;
    let head = style.scaled(HEAD).min(lane.thickness * MOST_HEAD_SHARE);
    let write_on_two_lines = |mat: &mut Frame, centre: Point| {
        mat.write_centred(centre + at(Mm::ZERO, -line / 2), &words.line, style.body());
        mat.write_centred(centre + at(Mm::ZERO, line / 2), &words.direction, style.body());
    };

    // How far out the arrow reaches, and where it lies across the board.
    let (reach, across) = match shift.axis() {
        Axis::Row => (rim.x - ROW_ARROW_SHORTFALL, lane.middle + line),
        Axis::Column => (COLUMN_ARROW_REACH, lane.middle),
    };
    if shift.axis() == Axis::Row {
        let above_arrow = across - head * ROW_WORDS_CLEARANCE_SHARE - line;
        write_on_two_lines(mat, lane.point(lane.length + rim.x / 2 + ROW_WORDS_SHIFT, above_arrow));
    } else {
        let beyond_arrow = lane.point(lane.length + (rim.y + reach + COLUMN_WORDS_CLEARANCE) / 2, across);
        if rim.y - reach < line * 2 {
            mat.write_centred(beyond_arrow, &words.both, style.body());
        } else {
            write_on_two_lines(mat, beyond_arrow);
        }
    }

    let out = lane.length + reach;
    mat.arrow(lane.point(lane.length + ARROW_CLEARANCE, across), lane.point(out, across), head, style.thick());
    if shift.direction().towards_start() && style.scaled(LEAST_TRACKED_CELL).fits(lane.thickness) {
        let way_back = across + (lane.middle + lane.thickness / 2 - across) * WAY_BACK_SHARE;
        let corners = [(out, across), (out, way_back), (-reach, way_back), (-reach, across)];
        mat.track(&corners.map(|(along, across)| lane.point(along, across)), TRACK_RADIUS, style.track());
    }
    Ok(())
}
