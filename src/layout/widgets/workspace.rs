//! Room to work, which fills the height that is left: blank boards, or lines to write on.

use super::grid::Grid;
use super::prelude::*;

const LEAST_LINES: usize = 2;
/// Boards that would take more of a page than this give way to lines.
const TALLEST_SHARE: f32 = 0.36;
/// Between two boards, each way.
const GUTTER: Mm = Mm(9.0);
/// In heights of a log's row: the cell by which boards are counted, the largest, and the room under a board for its move.
const USUAL_CELL: f32 = 1.15;
const LARGEST_CELL: f32 = 1.35;
const UNDER_BOARD: f32 = 0.8;

pub fn measure(context: &Context, boards: Option<Size>, room: Constraints) -> Extent {
    Extent { least: context.style.log_row() * boards.map_or(3, Size::columns), ideal: room.width, fills: true }
}

pub fn lay_out(context: &mut Context, boards: Option<Size>, room: Constraints) -> Fitted<Piece> {
    let row = context.style.log_row();
    let has_room = |size: &Size| {
        (row * size.columns()).fits(room.width) && (row * (size.rows() + 1)).fits(room.height * TALLEST_SHARE)
    };
    Ok(Piece::new(match boards.filter(has_room) {
        Some(size) => blank_boards(context, size, room)?,
        None => lines(context, room),
    }))
}

fn lines(context: &Context, room: Constraints) -> Frame {
    let (pitch, stroke) = (context.style.log_row(), context.style.hairline());
    let count = pitch.count_in(room.free, Mm::ZERO).max(LEAST_LINES);
    let mut frame = Frame::new(room.width, pitch * count);
    for line in 1..=count {
        frame.across(at(Mm::ZERO, pitch * line - stroke.width), room.width, stroke);
    }
    frame
}

/// As many as fit with the usual cells, which then take the size that there is room for. Each has a line under it for its move.
fn blank_boards(context: &mut Context, size: Size, room: Constraints) -> Result<Frame> {
    let (style, least) = (context.style, context.style.log_row());
    let under = least * UNDER_BOARD;
    let down = (least * USUAL_CELL * size.rows() + under).count_in(room.free, GUTTER).max(1);
    let by_height = (room.free.divided(down, GUTTER) - under) / size.rows();
    let across = (least * USUAL_CELL * size.columns()).count_in(room.width, GUTTER).max(1);
    let by_width = room.width.divided(across, GUTTER) / size.columns();
    let cell = by_height.min(by_width).min(least * LARGEST_CELL).max(least);
    let grid = Grid { size, cell_width: cell, cell_height: cell, font: style.body(), pictured: false };

    let mut one = Frame::new(grid.width(), grid.height() + under);
    one.place(Point::default(), grid.rules(context)?);
    one.across(at(Mm::ZERO, one.height - style.hairline().width), grid.width(), style.hairline());
    let pitch = at((room.width - one.width) / (across - 1).max(1), one.height + GUTTER);
    let mut frame = Frame::new(room.width, one.height.repeated(down, GUTTER));
    let one = context.graphic(one);
    for index in 0..across * down {
        frame.place(at(pitch.x * (index % across), pitch.y * (index / across)), one.clone());
    }
    Ok(frame)
}
