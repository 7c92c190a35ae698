//! What stands on a card: a line of text, a shape, or on a bare tile nothing.

use super::prelude::*;
use super::shape;
use crate::puzzle::Shape;

/// A shape's width and height, in font sizes.
const SHAPE_SIDE: f32 = 1.1;

pub enum Label {
    Text(Line),
    Shape(Shape),
    None,
}

impl Label {
    pub fn width(&self, font: Pt) -> Mm {
        match self {
            Self::Text(line) => line.width(font),
            Self::Shape(_) => font.mm() * SHAPE_SIDE,
            Self::None => Mm::ZERO,
        }
    }

    pub fn draw(&self, frame: &mut Frame, centre: Point, font: Pt) {
        match self {
            Self::Text(line) => frame.write_centred(centre, line, font),
            Self::Shape(shape) => shape::draw(frame, *shape, centre, self.width(font)),
            Self::None => {}
        }
    }
}
