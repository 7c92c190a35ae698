//! A wordless picture of one move: a line of three cards, the last of which goes round to the other end.

use super::prelude::*;
use crate::frame::Artifact;

// In cells, from the middle of the line: its ends, how far out the track turns, and how far to the
// side it runs back.
const END: f32 = 1.5;
const TURN: f32 = 2.5;
const WAY_BACK: f32 = 1.3;
// In cells: the length of an arrowhead, and the radius of the dot on the card that goes round.
const HEAD: f32 = 0.45;
const DOT: f32 = 0.25;

const CELL: Mm = Mm(9.0);

/// A screen reader passes over it, as the words beside it say the same.
pub fn piece(style: Style) -> Piece {
    let mut frame = Frame::new(CELL * (TURN * 2.0), CELL * (WAY_BACK + 0.5));
    let point = |along: f32, down: f32| at(CELL * (TURN + along), CELL * (down + 0.5));
    let half = CELL / 2;
    for along in [-1.0, 0.0, 1.0] {
        frame.rectangle(point(along, 0.0) + at(-half, -half), CELL, CELL, Some(style.thin()), None);
    }
    let dot = CELL * DOT;
    frame.rounded_rectangle(
        point(1.0, 0.0) + at(-dot, -dot),
        (dot * 2, dot * 2),
        dot,
        style.hairline(),
        Some(Ink::Black),
    );

    let corners =
        [(1.0, 0.0), (TURN, 0.0), (TURN, WAY_BACK), (-TURN, WAY_BACK), (-TURN, 0.0), (-END - HEAD / 2.0, 0.0)];
    frame.track(&corners.map(|(along, down)| point(along, down)), CELL * WAY_BACK / 2, style.medium());
    frame.arrowhead(point(-TURN, 0.0), point(-END, 0.0), CELL * HEAD);
    Piece::new(frame).tagged(Artifact::Decoration)
}
