//! The shapes, as paths. No two have the same outline, and those of the first rows are open and solid in turn.
//!
//! Coordinates run from -1 to 1, with `y` downwards. None is worked out with sines, whose last digit differs between platforms.

use crate::frame::{Frame, Ink, PathPoint, Point, Stroke, at};
use crate::puzzle::Shape;
use crate::units::Mm;

type Spot = (f32, f32);

/// The weight of an outline, as a share of the shape's side, and the most that it may be.
const WEIGHT_SHARE: f32 = 0.11;
const HEAVIEST: Mm = Mm(2.6);
/// How far along its tangents the control points of a quarter circle lie, in radii.
const ROUND: f32 = 0.552;
/// Ten directions, clockwise from the top.
const SPOKES: [Spot; 10] = [
    (0.0, -1.0),
    (0.588, -0.809),
    (0.951, -0.309),
    (0.951, 0.309),
    (0.588, 0.809),
    (0.0, 1.0),
    (-0.588, 0.809),
    (-0.951, 0.309),
    (-0.951, -0.309),
    (-0.588, -0.809),
];

const TRIANGLE: [Spot; 3] = [(0.0, -0.78), (0.88, 0.74), (-0.88, 0.74)];
const DIAMOND: [Spot; 4] = [(0.0, -0.92), (0.62, 0.0), (0.0, 0.92), (-0.62, 0.0)];
const SAIL: [Spot; 3] = [(-0.25, -0.8), (0.55, 0.12), (-0.25, 0.12)];
const HULL: [Spot; 4] = [(-1.0, 0.38), (1.0, 0.38), (0.6, 0.92), (-0.6, 0.92)];
/// One arm, which is turned three times.
const PLUS_ARM: [Spot; 3] = [(-0.3, -0.95), (0.3, -0.95), (0.3, -0.3)];

// Closed curves: a start, and then two control points and an end for each piece.
const HEART: [Spot; 13] = [
    (0.0, 0.92),
    (-0.35, 0.58),
    (-1.0, 0.15),
    (-1.0, -0.35),
    (-1.0, -0.98),
    (-0.2, -1.08),
    (0.0, -0.42),
    (0.2, -1.08),
    (1.0, -0.98),
    (1.0, -0.35),
    (1.0, 0.15),
    (0.35, 0.58),
    (0.0, 0.92),
];
const MOON: [Spot; 10] = [
    (0.65, -0.92),
    (-0.1, -1.15),
    (-0.75, -0.62),
    (-0.75, 0.0),
    (-0.75, 0.62),
    (-0.1, 1.15),
    (0.65, 0.92),
    (-0.3, 0.6),
    (-0.3, -0.6),
    (0.65, -0.92),
];
const CANOPY: [Spot; 7] =
    [(-1.0, 0.0), (-1.0, -0.55), (-0.55, -0.95), (0.0, -0.95), (0.55, -0.95), (1.0, -0.55), (1.0, 0.0)];
const HANDLE: [Spot; 4] = [(0.0, -0.1), (0.0, 0.88), (-0.5, 0.88), (-0.5, 0.52)];

/// Draws `shape` within a square of this `side`.
pub fn draw(frame: &mut Frame, shape: Shape, centre: Point, side: Mm) {
    let stroke = Stroke { width: (side * WEIGHT_SHARE).min(HEAVIEST), dash: None };
    let point = |(x, y): Spot| at(side / 2 * x, side / 2 * y);
    let corners = |spots: &[Spot]| spots.iter().map(|&spot| PathPoint::On(point(spot))).collect();
    let curves = |spots: &[Spot]| {
        let kinds = [PathPoint::On, PathPoint::Control, PathPoint::Control].into_iter().cycle();
        kinds.zip(spots).map(|(kind, &spot)| kind(point(spot))).collect()
    };
    let open = |frame: &mut Frame, points| frame.closed_path(centre, points, Some(stroke), Ink::White);
    let solid = |frame: &mut Frame, points| frame.closed_path(centre, points, None, Ink::Black);
    match shape {
        Shape::Circle => open(frame, curves(&circle(0.84))),
        Shape::Star => solid(frame, corners(&star())),
        Shape::Triangle => open(frame, corners(&TRIANGLE)),
        Shape::Heart => solid(frame, curves(&HEART)),
        Shape::Diamond => open(frame, corners(&DIAMOND)),
        Shape::Moon => solid(frame, curves(&MOON)),
        Shape::Flower => {
            solid(frame, curves(&petals()));
            open(frame, curves(&circle(0.36)));
        }
        Shape::Umbrella => {
            solid(frame, curves(&CANOPY));
            frame.track(&HANDLE.map(|spot| centre + point(spot)), side / 8, stroke);
        }
        Shape::Boat => {
            open(frame, corners(&SAIL));
            solid(frame, corners(&HULL));
        }
        Shape::Plus => solid(frame, corners(&turned(PLUS_ARM))),
    }
}

/// `quarter`, and the same turned clockwise by each right angle.
fn turned(mut quarter: [Spot; 3]) -> Vec<Spot> {
    let mut whole = Vec::new();
    for _ in 0..4 {
        whole.extend(quarter);
        quarter = quarter.map(|(x, y)| (-y, x));
    }
    whole
}

fn circle(radius: f32) -> Vec<Spot> {
    let mut spots = turned([(0.0, -radius), (radius * ROUND, -radius), (radius, -radius * ROUND)]);
    spots.push(spots[0]);
    spots
}

fn along_spoke(spoke: usize, radius: f32) -> Spot {
    let (x, y) = SPOKES[spoke % SPOKES.len()];
    (x * radius, y * radius)
}

fn star() -> Vec<Spot> {
    let (tip, notch, drop) = (1.05, 0.46, 0.08);
    let corners = (0..SPOKES.len()).map(|spoke| along_spoke(spoke, if spoke % 2 == 0 { tip } else { notch }));
    corners.map(|(x, y)| (x, y + drop)).collect()
}

/// Each petal swells out between two spokes.
fn petals() -> Vec<Spot> {
    let (notch, swell) = (0.38, 1.42);
    let mut spots = vec![along_spoke(1, notch)];
    for spoke in (1..SPOKES.len()).step_by(2) {
        spots.extend([along_spoke(spoke, swell), along_spoke(spoke + 2, swell), along_spoke(spoke + 2, notch)]);
    }
    spots
}
