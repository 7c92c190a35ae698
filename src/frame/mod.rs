//! Positioned items: what layout makes, and export only translates.

mod book;
mod draw;
mod enlarge;
mod impose;
mod stamp;
mod tag;

use std::ops::Add;
use std::sync::Arc;

pub use book::{Book, PageFrame};
pub use enlarge::enlarge;
pub use impose::{PAGES_A_SHEET, impose};
pub use stamp::Stamp;
pub use tag::{Artifact, Role, Tag};

use crate::picture::Cut;
use crate::text::{Line, WordId, em_length};
use crate::units::{Mm, Pt};

/// From a frame's top left corner, with `y` running down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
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
#[derive(Clone, Default)]
pub struct Frame {
    pub width: Mm,
    pub height: Mm,
    pub items: Vec<(Point, Item)>,
    pub tag: Option<Tag>,
    /// Set if the items may be stored once for all the places where they stand. None of them has a tag.
    pub graphic: Option<GraphicId>,
}

/// Frames of one book have the same number exactly if they draw the same. The numbers are small.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GraphicId(pub u32);

#[derive(Clone)]
pub enum Item {
    /// Placed by the left end of its baseline.
    Text(WordId, Pt),
    Shape(Box<Shape>),
    /// A card's square of the picture.
    Tile(Cut),
    Frame(Arc<Frame>),
}

#[derive(Clone)]
pub struct Shape {
    pub outline: Outline,
    pub stroke: Option<Stroke>,
    pub fill: Option<Ink>,
}

#[derive(Clone)]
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

impl Ink {
    /// From 0 for black to 1 for white.
    pub fn lightness(self) -> f32 {
        match self {
            Self::Black => 0.0,
            Self::Tint => 0.88,
            Self::White => 1.0,
        }
    }
}

/// How far below the middle of a line its baseline lies, in font sizes. It centres capitals.
pub const BASELINE_DROP: f32 = 0.345;

impl Frame {
    pub fn new(width: Mm, height: Mm) -> Self {
        Self { width, height, ..Self::default() }
    }

    #[must_use]
    pub fn tagged(self, tag: impl Into<Tag>) -> Self {
        Self { tag: Some(tag.into()), ..self }
    }

    /// A frame with `tag` that holds nothing but `inner`.
    pub fn around(inner: Arc<Self>, tag: impl Into<Tag>) -> Self {
        let empty = Self::new(inner.width, inner.height).tagged(tag);
        Self { items: vec![(Point::default(), Item::Frame(inner))], ..empty }
    }

    /// Moves the items to a new frame of the same size.
    pub fn take_items(&mut self) -> Self {
        Self { items: std::mem::take(&mut self.items), ..Self::new(self.width, self.height) }
    }

    pub fn place(&mut self, point: Point, frame: impl Into<Arc<Frame>>) {
        self.items.push((point, Item::Frame(frame.into())));
    }

    /// `point` is at the left end of the line, half way up its capitals.
    pub fn write(&mut self, point: Point, line: &Line, size: Pt) {
        let mut point = at(point.x, point.y + size.mm() * BASELINE_DROP);
        for word in &line.words {
            self.items.push((point, Item::Text(word.id, size)));
            point.x += em_length(word.advance, size);
        }
    }

    pub fn write_centred(&mut self, centre: Point, line: &Line, size: Pt) {
        self.write(at(centre.x - line.width(size) / 2, centre.y), line, size);
    }
}
