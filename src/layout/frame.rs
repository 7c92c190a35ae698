//! Positioned items: what layout makes, and export only translates.

use std::ops::Add;
use std::sync::Arc;

use crate::puzzle::Card;
use crate::text::{Line, Word};
use crate::units::{Mm, Pt};

/// From a frame's top left corner, with `y` running down.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: Mm,
    pub y: Mm,
}

pub fn at(x: Mm, y: Mm) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        at(self.x + other.x, self.y + other.y)
    }
}

/// Items in the order in which they are painted and read.
#[derive(Default)]
pub struct Frame {
    pub width: Mm,
    pub height: Mm,
    pub items: Vec<(Point, Item)>,
}

pub enum Item {
    /// Placed by the left end of its baseline.
    Text(Arc<Word>, Pt),
    Shape(Box<Shape>),
    /// A card's square of the picture, with its side.
    Tile(Card, Mm),
    /// A frame that stands in several places is stored once in the PDF.
    Frame(Arc<Frame>),
}

pub struct Shape {
    pub outline: Outline,
    pub stroke: Option<Stroke>,
    pub fill: Option<Ink>,
}

pub enum Outline {
    Rectangle { width: Mm, height: Mm },
    Path { points: Vec<PathPoint>, closed: bool },
}

#[derive(Clone, Copy)]
pub enum PathPoint {
    On(Point),
    /// Two of these in a row bend the path into a cubic curve.
    Control(Point),
}

/// A black line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub width: Mm,
    /// The length of each dash and of each gap.
    pub dash: Option<(Mm, Mm)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ink {
    Black,
    /// A tint that a copier may lose, so it only ever backs up a line or a word.
    Tint,
    White,
}

/// How far below the middle of a line its baseline lies, in font sizes. It centres capitals.
pub const BASELINE_DROP: f32 = 0.345;

impl Frame {
    pub fn new(width: Mm, height: Mm) -> Self {
        Self { width, height, items: Vec::new() }
    }

    pub fn place(&mut self, point: Point, frame: impl Into<Arc<Frame>>) {
        self.items.push((point, Item::Frame(frame.into())));
    }

    /// `point` is at the left end of the line, half way up its capitals.
    pub fn write(&mut self, point: Point, line: &Line, size: Pt) {
        let mut point = at(point.x, point.y + size.mm() * BASELINE_DROP);
        for word in &line.words {
            self.items.push((point, Item::Text(word.clone(), size)));
            point.x += word.width(size);
        }
    }

    pub fn write_centred(&mut self, centre: Point, line: &Line, size: Pt) {
        self.write(at(centre.x - line.width(size) / 2.0, centre.y), line, size);
    }
}
