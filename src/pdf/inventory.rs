//! One walk over the pages, to find the words and tiles in use, and the graphics worth storing once.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::frame::{Book, Frame, GraphicId, Item, Outline};
use crate::picture::{Cut, CutKey, Picture, Tile};
use crate::text::{Word, WordId};

// Estimates of the bytes that each thing adds to a content stream.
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
    /// They are numbered after the forms.
    pub tiles: Vec<Arc<Tile>>,
    tile_numbers: FxHashMap<CutKey, usize>,
}

struct Walk<'b> {
    words: &'b [Word],
    inventory: Inventory,
    /// By a word's number.
    seen: Vec<bool>,
    /// By a graphic's number.
    graphics: Vec<Option<Usage<'b>>>,
    tiles: BTreeMap<CutKey, Cut>,
}

#[derive(Clone, Copy)]
struct Usage<'b> {
    frame: &'b Frame,
    cost: usize,
    uses: usize,
}

impl Inventory {
    pub fn take(book: &Book) -> Result<Self> {
        let mut walk = Walk {
            words: &book.words,
            inventory: Self::default(),
            seen: vec![false; book.words.len()],
            graphics: Vec::new(),
            tiles: BTreeMap::new(),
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
        if let Some(picture) = &book.picture {
            inventory.cut_tiles(picture, &walk.tiles)?;
        }
        Ok(inventory)
    }

    fn cut_tiles(&mut self, picture: &Picture, used: &BTreeMap<CutKey, Cut>) -> Result<()> {
        let tiles = picture.tiles(used.values().copied().collect())?;
        // A small picture gives the same tile at every size.
        let mut numbers: FxHashMap<Arc<Tile>, usize> = FxHashMap::default();
        for (&key, tile) in used.keys().zip(tiles) {
            let number = *numbers.entry(tile.clone()).or_insert_with(|| {
                self.tiles.push(tile);
                self.forms.len() + self.tiles.len() - 1
            });
            self.tile_numbers.insert(key, number);
        }
        Ok(())
    }

    pub fn tile_number(&self, cut: Cut) -> Option<usize> {
        self.tile_numbers.get(&cut.key()).copied()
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
            Item::Tile(cut) => {
                self.tiles.insert(cut.key(), *cut);
                TILE_COST
            }
            Item::Frame(frame) => self.frame(frame),
        }
    }
}
