//! Lines, boxes and arrows.

use super::frame::{Frame, Ink, Item, Outline, PathPoint, Point, Shape, Stroke, at};
use crate::puzzle::{Axis, Direction};
use crate::units::Mm;

impl Frame {
    fn shape(&mut self, point: Point, outline: Outline, stroke: Option<Stroke>, fill: Option<Ink>) {
        self.items.push((point, Item::Shape(Box::new(Shape { outline, stroke, fill }))));
    }

    pub(super) fn rectangle(
        &mut self,
        corner: Point,
        width: Mm,
        height: Mm,
        stroke: Option<Stroke>,
        fill: Option<Ink>,
    ) {
        self.shape(corner, Outline::Rectangle { width, height }, stroke, fill);
    }

    pub(super) fn rounded_rectangle(
        &mut self,
        corner: Point,
        (width, height): (Mm, Mm),
        radius: Mm,
        stroke: Stroke,
        fill: Option<Ink>,
    ) {
        let (zero, middle) = (Mm::ZERO, at(width / 2.0, Mm::ZERO));
        let corners = [middle, at(width, zero), at(width, height), at(zero, height), at(zero, zero), middle];
        self.shape(corner, Outline::Path { points: rounded(&corners, radius), closed: true }, Some(stroke), fill);
    }

    pub(super) fn line(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.track(&[from, to], Mm::ZERO, stroke);
    }

    pub(super) fn across(&mut self, from: Point, length: Mm, stroke: Stroke) {
        self.line(from, at(from.x + length, from.y), stroke);
    }

    pub(super) fn down(&mut self, from: Point, length: Mm, stroke: Stroke) {
        self.line(from, at(from.x, from.y + length), stroke);
    }

    /// The edges of equal cells that fill `width` by `height`, as lines that run right across.
    pub(super) fn lattice(&mut self, (width, height): (Mm, Mm), columns: usize, rows: usize, stroke: Stroke) {
        (0..=columns).for_each(|column| self.down(at(width / columns * column, Mm::ZERO), height, stroke));
        (0..=rows).for_each(|row| self.across(at(Mm::ZERO, height / rows * row), width, stroke));
    }

    /// A line through `corners`, which are rounded off.
    pub(super) fn track(&mut self, corners: &[Point], radius: Mm, stroke: Stroke) {
        self.shape(
            Point::default(),
            Outline::Path { points: rounded(corners, radius), closed: false },
            Some(stroke),
            None,
        );
    }

    /// A solid triangle at `tip` that points away from `from`.
    pub(super) fn arrowhead(&mut self, from: Point, tip: Point, length: Mm) {
        let base = towards(tip, from, length);
        let wing = |side: f32| at(base.x + (tip.y - base.y) * (0.55 * side), base.y - (tip.x - base.x) * (0.55 * side));
        let points = [tip, wing(1.0), wing(-1.0)].map(PathPoint::On).to_vec();
        self.shape(Point::default(), Outline::Path { points, closed: true }, None, Some(Ink::Black));
    }

    pub(super) fn arrow(&mut self, from: Point, tip: Point, head: Mm, stroke: Stroke) {
        self.line(from, towards(tip, from, head * 0.8), stroke);
        self.arrowhead(from, tip, head);
    }

    /// An arrow of `length` about `centre`.
    pub(super) fn direction_arrow(&mut self, centre: Point, length: Mm, direction: Direction, stroke: Stroke) {
        let half = length * if direction.towards_start() { -0.5 } else { 0.5 };
        let end =
            |half: Mm| centre + if direction.axis() == Axis::Row { at(half, Mm::ZERO) } else { at(Mm::ZERO, half) };
        self.arrow(end(-half), end(half), length * 0.42, stroke);
    }
}

fn distance(a: Point, b: Point) -> Mm {
    // Not `hypot`, whose last digit differs between platforms.
    Mm(((a.x - b.x).0.powi(2) + (a.y - b.y).0.powi(2)).sqrt())
}

/// The point `length` along the way from `from` to `to`.
fn towards(from: Point, to: Point, length: Mm) -> Point {
    let share = length / distance(from, to).max(Mm(0.001));
    at(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
}

fn rounded(corners: &[Point], radius: Mm) -> Vec<PathPoint> {
    /// Where the control points of a quarter circle lie, from the corner.
    const CONTROL: f32 = 0.448;
    let bend = |three: &[Point]| {
        let (before, corner, after) = (three[0], three[1], three[2]);
        // A straight between two bends is shared; one at an end is not.
        let room = |other: Point, is_end: bool| distance(corner, other) / if is_end { 1.0 } else { 2.0 };
        let radius = radius.min(room(before, before == corners[0])).min(room(after, Some(&after) == corners.last()));
        [
            PathPoint::On(towards(corner, before, radius)),
            PathPoint::Control(towards(corner, before, radius * CONTROL)),
            PathPoint::Control(towards(corner, after, radius * CONTROL)),
            PathPoint::On(towards(corner, after, radius)),
        ]
    };
    let end = |point: Option<&Point>| point.copied().map(PathPoint::On);
    end(corners.first()).into_iter().chain(corners.windows(3).flat_map(bend)).chain(end(corners.last())).collect()
}
