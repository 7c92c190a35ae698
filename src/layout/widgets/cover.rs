//! The picture on the front of a booklet: the target, all but one card, which is running round to its place.

use super::cells::{CellRange, LABEL_PADDING};
use super::grid::Grid;
use super::label::Label;
use super::prelude::*;
use crate::puzzle::Card;
use crate::template::blocks::Scale;

/// Of a larger grid, it shows a corner.
const MOST_SIDE: usize = 4;
const LARGEST_CELL: Mm = Mm(40.0);

// All in heights of a card. Between two cards, a card's corners, and how far its shadow falls.
const GAP: f32 = 0.13;
const CORNER: f32 = 0.14;
const SHADOW: f32 = 0.045;
/// How far out the track turns, and the length of its arrowhead.
const TURN: f32 = 0.6;
const HEAD: f32 = 0.26;
/// From the last row down to the runner, and from the runner down to the track that it runs on.
const ABOVE_RUNNER: f32 = 0.42;
const LEGS: f32 = 0.4;
const EYE: f32 = 0.15;
/// Each leg's hip, knee, heel and toe, from the middle of the runner's lower edge.
const STRIDE: [[(f32, f32); 4]; 2] = [
    [(-0.15, 0.0), (-0.38, 0.14), (-0.4, 0.36), (-0.56, 0.36)],
    [(0.15, 0.0), (0.22, 0.25), (0.48, 0.17), (0.54, 0.31)],
];
/// The lines of speed behind it: how far down each is, and its length.
const SPEED: [(f32, f32); 3] = [(0.25, 0.45), (0.5, 0.3), (0.75, 0.4)];

pub fn lay_out(context: &mut Context, room: Constraints) -> Fitted<Piece> {
    let (size, style) = (context.size(), context.style);
    let range = CellRange::new(context, size, Scale::Large, LABEL_PADDING, room)?;
    let across = |columns: usize| (1.0 + GAP) * columns as f32 - GAP + TURN * 2.0;
    let down = |rows: usize| (1.0 + GAP) * rows as f32 - GAP + ABOVE_RUNNER + 1.0 + LEGS;
    let (least, most) = (range.smallest(), |side: usize| (1..=side.min(MOST_SIDE)).rev());
    let columns = most(size.columns()).find(|&count| (least.cell_width * across(count)).fits(room.width));
    let columns = columns.ok_or_else(|| no_room(message!("part-board", size)))?;
    let rows = most(size.rows()).find(|&count| (least.cell_height * down(count)).fits(room.free)).unwrap_or(1);
    let grid = range.up_to(LARGEST_CELL.min(room.free / down(rows))).fitting(room.width, across(columns));

    let (unit, labels) = (grid.cell_height, context.labels(size, Weight::Bold)?);
    let (pitch, height) = (at(grid.cell_width + unit * GAP, unit * (1.0 + GAP)), unit * down(rows));
    let width = pitch.x * columns - unit * GAP;
    let mut frame = Frame::new(room.width, height.max(room.free));
    let origin = at((room.width - width) / 2, (frame.height - height) / 2);
    let corner = |row: usize, column: usize| origin + at(pitch.x * column, pitch.y * row);
    let (gap, runner) = (corner(rows - 1, 0), Card::with_home(size.cell(rows - 1, 0)));
    for (row, column) in itertools::iproduct!(0..rows, 0..columns) {
        let card = Card::with_home(size.cell(row, column));
        if card == runner {
            frame.rounded_rectangle(gap, (grid.cell_width, unit), unit * CORNER, style.thin(), Some(Ink::Tint));
        } else {
            draw_card(style, &mut frame, grid, corner(row, column), card, &labels[card.home()]);
        }
    }

    let (middle, ground, turn) =
        (gap.y + unit / 2, origin.y + height - style.thick().width, unit * TURN - style.thick().width);
    let (left, right) = (origin.x - turn, origin.x + width + turn);
    let track = [
        (origin.x + width + unit * GAP, middle),
        (right, middle),
        (right, ground),
        (left, ground),
        (left, middle),
        (origin.x - unit * HEAD, middle),
    ];
    frame.track(&track.map(|(x, y)| at(x, y)), turn, style.thick());
    frame.arrowhead(at(left, middle), at(origin.x, middle), unit * HEAD);
    let start = at(origin.x + (width - grid.cell_width) / 2, gap.y + unit * (1.0 + ABOVE_RUNNER));
    draw_card(style, &mut frame, grid, start, runner, &labels[runner.home()]);
    bring_to_life(style, &mut frame, grid, start);

    let spoken = context.words.spoken.cover()?;
    Ok(context.leaf(Role::Figure(spoken.into()), Piece::new(frame)))
}

fn draw_card(style: Style, frame: &mut Frame, grid: Grid, corner: Point, card: Card, label: &Label) {
    let (extent, shadow) = ((grid.cell_width, grid.cell_height), grid.cell_height * SHADOW);
    let radius = if grid.pictured { Mm::ZERO } else { grid.cell_height * CORNER };
    frame.rounded_rectangle(corner + at(shadow, shadow), extent, radius, style.medium(), Some(Ink::Black));
    frame.rounded_rectangle(corner, extent, radius, style.medium(), Some(Ink::White));
    if grid.pictured {
        grid.tile(frame, corner, card, false);
        frame.rectangle(corner, extent.0, extent.1, Some(style.medium()), None);
    }
    grid.label(style, frame, corner, label);
}

/// Gives the card at `corner` eyes and legs, and has it run to the left.
fn bring_to_life(style: Style, frame: &mut Frame, grid: Grid, corner: Point) {
    let unit = grid.cell_height;
    let point = |across: f32, down: f32| corner + at(grid.cell_width / 2 + unit * across, unit * down);
    for across in [-EYE, EYE] {
        for (centre, radius, ink) in [(across, EYE, Ink::White), (across - EYE / 3.0, EYE / 2.5, Ink::Black)] {
            let (corner, radius) = (point(centre - radius, -EYE * 0.9 - radius), unit * radius);
            frame.rounded_rectangle(corner, (radius * 2, radius * 2), radius, style.medium(), Some(ink));
        }
    }
    let limb = Stroke { width: style.thick().width.max(unit * SHADOW), dash: None };
    for leg in STRIDE {
        frame.track(&leg.map(|(across, down)| point(across, 1.0 + down)), unit * SHADOW, limb);
    }
    for (down, length) in SPEED {
        frame.across(corner + at(grid.cell_width + unit * GAP, unit * down), unit * length, style.medium());
    }
}
