//! A small wordless picture of one move: a line of three cards, the last of which goes round to the other end.

use super::prelude::*;
use crate::puzzle::Direction;

// In cells, from the middle of the line: its ends, how far out the track turns, and how far to the
// side it runs back.
const END: f32 = 1.5;
const TURN: f32 = 2.5;
const WAY_BACK: f32 = 1.3;
// In cells: the length of an arrowhead, and the radius of the dot on the card that goes round.
const HEAD: f32 = 0.58;
const DOT: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct WrapSign {
    cell: Mm,
}

impl WrapSign {
    pub fn of_length(length: Mm) -> Self {
        Self { cell: length / (TURN * 2.0) }
    }

    /// Its extent across the line.
    pub fn breadth(self) -> Mm {
        self.cell * (WAY_BACK + 0.5)
    }

    /// The track runs back on the side that is further down, or further right.
    pub fn draw(self, style: Style, frame: &mut Frame, centre: Point, direction: Direction) {
        let point = |along: f32, across: f32| {
            let along = self.cell * if direction.towards_start() { -along } else { along };
            let across = self.cell * (across + 0.5) - self.breadth() / 2;
            centre + Point::on_axis(direction.axis(), along, across)
        };
        let half = self.cell / 2;
        for along in [-1.0, 0.0, 1.0] {
            frame.rectangle(point(along, 0.0) + at(-half, -half), self.cell, self.cell, Some(style.hairline()), None);
        }
        let dot = self.cell * DOT;
        let corner = point(1.0, 0.0) + at(-dot, -dot);
        frame.rounded_rectangle(corner, (dot * 2, dot * 2), dot, style.hairline(), Some(Ink::Black));

        let corners =
            [(1.0, 0.0), (TURN, 0.0), (TURN, WAY_BACK), (-TURN, WAY_BACK), (-TURN, 0.0), (-END - HEAD / 2.0, 0.0)];
        frame.track(&corners.map(|(along, across)| point(along, across)), self.cell * WAY_BACK / 2, style.thin());
        frame.arrowhead(point(-TURN, 0.0), point(-END, 0.0), self.cell * HEAD);
    }
}
