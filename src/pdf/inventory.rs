//! One walk over the pages, to find the words in use and the graphics worth storing once.

use crate::frame::{Book, Frame, GraphicId, Item, Outline};
use crate::text::{Word, WordId};

// What things cost, in about the bytes of a stream.
const FORM_COST: usize = 600;
const FORM_USE_COST: usize = 45;
const WORD_COST: usize = 10;
const GLYPH_COST: usize = 4;
const RECTANGLE_COST: usize = 40;
const PATH_COST: usize = 10;
const PATH_POINT_COST: usize = 16;
const TILE_COST: usize = 100;

#[derive(Default)]
pub struct Inventory {
    /// Each once, in the order of first use.
    pub words: Vec<WordId>,
    pub forms: Vec<Frame>,
    /// By a graphic's number: its position in `forms`.
    form_numbers: Vec<Option<u32>>,
    pub has_tiles: bool,
}

struct Walk<'b> {
    words: &'b [Word],
    inventory: Inventory,
    /// By a word's number.
    seen: Vec<bool>,
    /// By a graphic's number.
    graphics: Vec<Option<Usage<'b>>>,
}

#[derive(Clone, Copy)]
struct Usage<'b> {
    frame: &'b Frame,
    cost: usize,
    uses: usize,
}

impl Inventory {
    pub fn take(book: &Book) -> Self {
        let mut walk = Walk {
            words: &book.words,
            inventory: Self::default(),
            seen: vec![false; book.words.len()],
            graphics: Vec::new(),
        };
        for page in &book.pages {
            walk.frame(&page.frame);
        }
        let mut inventory = walk.inventory;
        for usage in walk.graphics {
            let worth_it = usage.filter(|Usage { cost, uses, .. }| {
                // The product can be too large for a 32-bit `usize`.
                cost.saturating_mul(uses - 1) > FORM_USE_COST * uses + FORM_COST
            });
            inventory.form_numbers.push(worth_it.map(|_| inventory.forms.len() as u32));
            inventory.forms.extend(worth_it.map(|usage| usage.frame.clone()));
        }
        inventory
    }

    pub fn form_number(&self, frame: &Frame) -> Option<usize> {
        let GraphicId(graphic) = frame.graphic?;
        self.form_numbers[graphic as usize].map(|number| number as usize)
    }
}

impl<'b> Walk<'b> {
    /// Returns the cost of drawing the frame in place.
    fn frame(&mut self, frame: &'b Frame) -> usize {
        let Some(GraphicId(graphic)) = frame.graphic else { return self.items(frame) };
        if self.graphics.len() <= graphic as usize {
            self.graphics.resize(graphic as usize + 1, None);
        }
        if let Some(usage) = &mut self.graphics[graphic as usize] {
            usage.uses += 1;
            return usage.cost;
        }
        let cost = self.items(frame);
        self.graphics[graphic as usize] = Some(Usage { frame, cost, uses: 1 });
        cost
    }

    fn items(&mut self, frame: &'b Frame) -> usize {
        frame.items.iter().fold(0, |sum: usize, (_, item)| sum.saturating_add(self.item(item)))
    }

    fn item(&mut self, item: &'b Item) -> usize {
        match item {
            Item::Text(word, _) => {
                if !std::mem::replace(&mut self.seen[word.index()], true) {
                    self.inventory.words.push(*word);
                }
                WORD_COST + GLYPH_COST * self.words[word.index()].glyphs.len()
            }
            Item::Shape(shape) => match &shape.outline {
                Outline::Rectangle { .. } => RECTANGLE_COST,
                Outline::Path { points, .. } => PATH_COST + PATH_POINT_COST * points.len(),
            },
            Item::Tile(..) => {
                self.inventory.has_tiles = true;
                TILE_COST
            }
            Item::Frame(frame) => self.frame(frame),
        }
    }
}
