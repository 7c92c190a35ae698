//! Shapes in place of written labels: which there are, and what people call them.

use super::{Board, Card, Notation, Size};
use crate::error::{Error, Result, all_of, message, quote};
use crate::input;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Circle,
    Star,
    Triangle,
    Heart,
    Diamond,
    Moon,
    Flower,
    Umbrella,
    Boat,
    Plus,
}

impl Shape {
    /// One for each row, from the top. Stored specs and records depend on the order and on the names.
    pub const ALL: [Self; 10] = [
        Self::Circle,
        Self::Star,
        Self::Triangle,
        Self::Heart,
        Self::Diamond,
        Self::Moon,
        Self::Flower,
        Self::Umbrella,
        Self::Boat,
        Self::Plus,
    ];

    /// Its English name. No two have the same initial.
    pub fn label(self) -> &'static str {
        ["circle", "star", "triangle", "heart", "diamond", "moon", "flower", "umbrella", "boat", "plus"][self as usize]
    }

    /// In the language of `notation`.
    fn name(self, notation: &Notation) -> &str {
        notation.typed.shapes.get(self as usize).map_or(self.label(), String::as_str)
    }
}

/// The shapes on the cards of a target.
#[derive(Clone)]
pub struct Shapes {
    size: Size,
    by_home: Vec<Shape>,
    notation: Notation,
}

impl Shapes {
    pub fn by_row(size: Size, notation: &Notation) -> Self {
        let by_home = (0..size.cells()).map(|home| Shape::ALL[size.position(home).0]).collect();
        Self { size, by_home, notation: notation.clone() }
    }

    /// Refuses a target with a label that names no shape.
    pub fn named_in(target: &Board, notation: &Notation) -> Result<Self> {
        let by_home =
            target.labels().iter().map(|label| read(label, &Shape::ALL, notation, true)).collect::<Result<_>>()?;
        Ok(Self { size: target.size(), by_home, notation: notation.clone() })
    }

    /// The same shapes, under their names in another language.
    #[must_use]
    pub fn in_notation(&self, notation: &Notation) -> Self {
        Self { notation: notation.clone(), ..self.clone() }
    }

    pub fn on(&self, card: Card) -> Shape {
        self.by_home[card.home()]
    }

    pub fn target(&self) -> Board {
        Board::labelled(self.size, |home| self.by_home[home].label().to_owned())
    }

    /// The target in the language of the pages.
    pub fn named_target(&self) -> Board {
        Board::labelled(self.size, |home| self.by_home[home].name(&self.notation).to_owned())
    }

    /// The label of the shape on these cards that `typed` names.
    pub fn label_for(&self, typed: &str) -> Result<&'static str> {
        read(typed, &self.by_home, &self.notation, false).map(Shape::label)
    }

    /// Whether each label of `board` is the whole name of a shape.
    pub fn are_spelt_out(board: &Board, notation: &Notation) -> bool {
        let is_name_in = |label: &str, notation: &Notation| !fitting(label, &Shape::ALL, notation, true).is_empty();
        let is_name = |label: &String| is_name_in(label, notation) || is_name_in(label, &Notation::ENGLISH);
        board.labels().iter().all(is_name)
    }
}

/// A whole name, or the start of only one. The language of the pages comes before English.
fn read(typed: &str, among: &[Shape], notation: &Notation, is_target: bool) -> Result<Shape> {
    let names = |shapes: &[Shape], notation: &Notation| {
        let shapes = Shape::ALL.into_iter().filter(|shape| shapes.contains(shape));
        all_of(shapes.map(|shape| shape.name(notation)))
    };
    let english = &Notation::ENGLISH;
    for (notation, is_whole) in [(notation, true), (english, true), (notation, false), (english, false)] {
        match fitting(typed, among, notation, is_whole)[..] {
            [] => {}
            [only] => return Ok(only),
            ref several => {
                let shapes = names(several, notation);
                return Err(Error::new(message!("shape-ambiguous", typed = quote(typed), shapes, is_target)));
            }
        }
    }
    Err(Error::new(message!("shape-unknown", typed = quote(typed), shapes = names(among, notation), is_target)))
}

fn fitting(typed: &str, among: &[Shape], notation: &Notation, is_whole: bool) -> Vec<Shape> {
    let typed = input::folded(typed);
    let fits = |name: String| name == typed || (!is_whole && name.starts_with(&typed));
    Shape::ALL.into_iter().filter(|shape| among.contains(shape) && fits(input::folded(shape.name(notation)))).collect()
}
