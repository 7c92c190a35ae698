//! The laid-out pages of one file, with all that they refer to.

use std::sync::Arc;

use super::{Frame, Item, Role, Stamp, Tag};
use crate::picture::Picture;
use crate::setting::Flip;
use crate::text::{Fonts, Word, Writing};
use crate::units::{Mm, largest};

/// A clone shares the content of the pages.
#[derive(Clone)]
pub struct Book {
    pub title: String,
    /// A language tag such as `en`.
    pub language: String,
    pub writing: Writing,
    pub stamp: Stamp,
    pub pages: Vec<PageFrame>,
    /// The edge on which the paper is turned over, if both its sides are to be printed.
    pub two_sides: Option<Flip>,
    /// By the numbers that the items give. Some may be on no page.
    pub words: Arc<Vec<Word>>,
    pub fonts: Fonts,
    pub picture: Option<Arc<Picture>>,
}

#[derive(Clone)]
pub struct PageFrame {
    /// As large as the paper. Empty for the blank back of a leaf.
    pub frame: Frame,
    pub bookmark: Option<String>,
    /// The puzzles on it, by number.
    pub puzzles: Vec<usize>,
    pub is_key: bool,
    /// It is shown and printed turned half round.
    pub is_upside_down: bool,
}

impl PageFrame {
    pub fn new(frame: Frame) -> Self {
        Self { frame, bookmark: None, puzzles: Vec::new(), is_key: false, is_upside_down: false }
    }

    /// What a screen reader says of its figures.
    pub fn description(&self) -> String {
        let mut sentences = Vec::new();
        describe(&self.frame, &mut sentences);
        sentences.join(" ")
    }

    pub fn largest_tile(&self) -> Mm {
        largest_tile(&self.frame)
    }
}

impl Book {
    /// The largest side at which a tile of the picture is printed.
    pub fn largest_tile(&self) -> Mm {
        largest(self.pages.iter().map(PageFrame::largest_tile))
    }
}

fn largest_tile(frame: &Frame) -> Mm {
    largest(frame.items.iter().map(|(_, item)| match item {
        Item::Tile(cut) => cut.side,
        Item::Frame(frame) => largest_tile(frame),
        Item::Text(..) | Item::Shape(_) => Mm::ZERO,
    }))
}

fn describe<'f>(frame: &'f Frame, sentences: &mut Vec<&'f str>) {
    if let Some(Tag::Element(Role::Figure(spoken))) = &frame.tag {
        sentences.push(spoken);
    }
    for (_, item) in &frame.items {
        if let Item::Frame(frame) = item {
            describe(frame, sentences);
        }
    }
}
