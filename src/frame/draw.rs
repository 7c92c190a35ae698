//! Lines, boxes and arrows.

use super::{Frame, Ink, Item, Outline, PathPoint, Point, Shape, Stroke, at};
use crate::puzzle::{Axis, Direction};
use crate::units::Mm;

/// Half an arrowhead's width, as a share of its length.
const WING_SHARE: f32 = 0.55;
/// Where an arrow's shaft ends, as a share of the head's length from the tip.
const SHAFT_END_SHARE: f32 = 0.8;
/// The head of a short arrow, as a share of its length.
const HEAD_SHARE: f32 = 0.42;
/// Keeps a division safe where two points coincide.
const LEAST_DISTANCE: Mm = Mm(0.001);
/// Where the control points of a quarter circle lie, as a share of its radius from the corner.
const CONTROL_SHARE: f32 = 0.448;

impl Point {
    /// The point that lies `along` a row or a column, and `across` it.
    pub fn on_axis(axis: Axis, along: Mm, across: Mm) -> Self {
        if axis == Axis::Row { at(along, across) } else { at(across, along) }
    }
}

impl Frame {
    fn shape(&mut self, point: Point, outline: Outline, stroke: Option<Stroke>, fill: Option<Ink>) {
        self.items.push((point, Item::Shape(Box::new(Shape { outline, stroke, fill }))));
    }

    pub fn rectangle(&mut self, corner: Point, width: Mm, height: Mm, stroke: Option<Stroke>, fill: Option<Ink>) {
        self.shape(corner, Outline::Rectangle { width, height }, stroke, fill);
    }

    /// Fills a band of this `breadth` within the edges of a rectangle.
    pub fn border(&mut self, corner: Point, (width, height): (Mm, Mm), breadth: Mm, ink: Ink) {
        for (x, y) in [(Mm::ZERO, Mm::ZERO), (width - breadth, height - breadth)] {
            self.rectangle(corner + at(x, Mm::ZERO), breadth, height, None, Some(ink));
            self.rectangle(corner + at(Mm::ZERO, y), width, breadth, None, Some(ink));
        }
    }

    pub fn rounded_rectangle(
        &mut self,
        corner: Point,
        (width, height): (Mm, Mm),
        radius: Mm,
        stroke: Stroke,
        fill: Option<Ink>,
    ) {
        let (zero, middle) = (Mm::ZERO, at(width / 2, Mm::ZERO));
        let corners = [middle, at(width, zero), at(width, height), at(zero, height), at(zero, zero), middle];
        self.shape(corner, Outline::Path { points: rounded(&corners, radius), closed: true }, Some(stroke), fill);
    }

    /// `points` count from `origin`.
    pub fn closed_path(&mut self, origin: Point, points: Vec<PathPoint>, stroke: Option<Stroke>, fill: Ink) {
        self.shape(origin, Outline::Path { points, closed: true }, stroke, Some(fill));
    }

    fn line(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.track(&[from, to], Mm::ZERO, stroke);
    }

    pub fn across(&mut self, from: Point, length: Mm, stroke: Stroke) {
        self.line(from, at(from.x + length, from.y), stroke);
    }

    pub fn down(&mut self, from: Point, length: Mm, stroke: Stroke) {
        self.line(from, at(from.x, from.y + length), stroke);
    }

    /// The edges of equal cells that fill the frame, as lines that run right across.
    pub fn lattice(&mut self, columns: usize, rows: usize, stroke: Stroke) {
        let (width, height) = (self.width, self.height);
        for column in 0..=columns {
            self.down(at(width / columns * column, Mm::ZERO), height, stroke);
        }
        for row in 0..=rows {
            self.across(at(Mm::ZERO, height / rows * row), width, stroke);
        }
    }

    /// A line through `corners`, which are rounded off.
    pub fn track(&mut self, corners: &[Point], radius: Mm, stroke: Stroke) {
        let outline = Outline::Path { points: rounded(corners, radius), closed: false };
        self.shape(Point::default(), outline, Some(stroke), None);
    }

    /// A solid triangle at `tip` that points away from `from`.
    pub fn arrowhead(&mut self, from: Point, tip: Point, length: Mm) {
        let base = towards(tip, from, length);
        let wing = |share: f32| at(base.x + (tip.y - base.y) * share, base.y - (tip.x - base.x) * share);
        let points = [tip, wing(WING_SHARE), wing(-WING_SHARE)].map(PathPoint::On).to_vec();
        self.shape(Point::default(), Outline::Path { points, closed: true }, None, Some(Ink::Black));
    }

    pub fn arrow(&mut self, from: Point, tip: Point, head: Mm, stroke: Stroke) {
        self.line(from, towards(tip, from, head * SHAFT_END_SHARE), stroke);
        self.arrowhead(from, tip, head);
    }

    /// An arrow of `length` about `centre`.
    pub fn direction_arrow(&mut self, centre: Point, length: Mm, direction: Direction, stroke: Stroke) {
        let half = if direction.towards_start() { -length / 2 } else { length / 2 };
        let end = |half: Mm| centre + Point::on_axis(direction.axis(), half, Mm::ZERO);
        self.arrow(end(-half), end(half), length * HEAD_SHARE, stroke);
    }
}

fn distance(a: Point, b: Point) -> Mm {
    // Not `hypot`, whose last digit differs between platforms.
    Mm(((a.x - b.x).0.powi(2) + (a.y - b.y).0.powi(2)).sqrt())
}

/// The point `length` along the way from `from` to `to`.
fn towards(from: Point, to: Point, length: Mm) -> Point {
    let share = length / distance(from, to).max(LEAST_DISTANCE);
    at(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
}

fn rounded(corners: &[Point], radius: Mm) -> Vec<PathPoint> {
    let bend = |three: &[Point]| {
        let (before, corner, after) = (three[0], three[1], three[2]);
        // A straight between two bends is shared; one at an end is not.
        let room = |other: Point, is_end: bool| distance(corner, other) / if is_end { 1 } else { 2 };
        let radius = radius.min(room(before, before == corners[0])).min(room(after, Some(&after) == corners.last()));
        [
            PathPoint::On(towards(corner, before, radius)),
            PathPoint::Control(towards(corner, before, radius * CONTROL_SHARE)),
            PathPoint::Control(towards(corner, after, radius * CONTROL_SHARE)),
            PathPoint::On(towards(corner, after, radius)),
        ]
    };
    let end = |point: Option<&Point>| point.copied().map(PathPoint::On);
    end(corners.first()).into_iter().chain(corners.windows(3).flat_map(bend)).chain(end(corners.last())).collect()
}
