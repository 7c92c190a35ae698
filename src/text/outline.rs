//! A glyph's outline, in thousandths of the font size.

use harfrust::font::glyph::outline::PathSink;

type Point = (i32, i32);

/// A curve has its control points and then its end. Contours are filled, so none needs closing.
pub enum Segment {
    Move(Point),
    Line(Point),
    Quadratic([Point; 2]),
    Cubic([Point; 3]),
}

#[derive(Default)]
pub struct Tracer(pub Vec<Segment>);

fn point(x: f32, y: f32) -> Point {
    (x.round() as i32, y.round() as i32)
}

impl PathSink for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Segment::Move(point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(Segment::Line(point(x, y)));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.0.push(Segment::Quadratic([point(control_x, control_y), point(x, y)]));
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        self.0.push(Segment::Cubic([point(first_x, first_y), point(second_x, second_y), point(x, y)]));
    }

    fn close(&mut self) {}
}
