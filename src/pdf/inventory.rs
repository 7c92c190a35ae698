//! One walk over the pages, to find the words in use and the frames worth storing once.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::layout::{Frame, Item, Outline, Page};
use crate::text::Word;

/// What a use of a form costs, and what the form itself does, in about the bytes of a stream.
const USE_COST: usize = 45;
const FORM_COST: usize = 600;

#[derive(Default)]
pub struct Inventory {
    /// Each once, in the order of first use.
    pub words: Vec<Arc<Word>>,
    pub forms: Vec<Arc<Frame>>,
    /// From a frame's address to its position in `forms`.
    form_numbers: FxHashMap<usize, usize>,
    pub has_tiles: bool,
}

#[derive(Default)]
struct Walk {
    inventory: Inventory,
    /// By a word's number.
    seen: Vec<bool>,
    /// By address: the frames that may stand in several places, as positions in `shared`.
    positions: FxHashMap<usize, usize>,
    shared: Vec<Shared>,
}

struct Shared {
    frame: Arc<Frame>,
    cost: usize,
    uses: usize,
}

impl Inventory {
    pub fn take(pages: &[Page]) -> Self {
        let mut walk = Walk::default();
        pages.iter().for_each(|page| _ = walk.frame(&page.frame));
        let mut inventory = walk.inventory;
        for Shared { frame, cost, uses } in walk.shared {
            if cost * (uses - 1) > USE_COST * uses + FORM_COST {
                inventory.form_numbers.insert(Arc::as_ptr(&frame).addr(), inventory.forms.len());
                inventory.forms.push(frame);
            }
        }
        inventory
    }

    pub fn form_number(&self, frame: &Arc<Frame>) -> Option<usize> {
        self.form_numbers.get(&Arc::as_ptr(frame).addr()).copied()
    }
}

impl Walk {
    /// Returns the cost of drawing the frame in place.
    fn frame(&mut self, frame: &Frame) -> usize {
        frame.items.iter().map(|(_, item)| self.item(item)).sum()
    }

    fn item(&mut self, item: &Item) -> usize {
        match item {
            Item::Text(word, _) => {
                if self.seen.len() <= word.number {
                    self.seen.resize(word.number + 1, false);
                }
                if !std::mem::replace(&mut self.seen[word.number], true) {
                    self.inventory.words.push(word.clone());
                }
                10 + 4 * word.glyphs.len()
            }
            Item::Shape(shape) => match &shape.outline {
                Outline::Rectangle { .. } => 40,
                Outline::Path { points, .. } => 10 + 16 * points.len(),
            },
            Item::Tile(..) => {
                self.inventory.has_tiles = true;
                100
            }
            Item::Frame(frame) if Arc::strong_count(frame) == 1 => self.frame(frame),
            Item::Frame(frame) => {
                let address = Arc::as_ptr(frame).addr();
                if !self.positions.contains_key(&address) {
                    let cost = self.frame(frame);
                    self.positions.insert(address, self.shared.len());
                    self.shared.push(Shared { frame: frame.clone(), cost, uses: 0 });
                }
                let shared = &mut self.shared[self.positions[&address]];
                shared.uses += 1;
                shared.cost
            }
        }
    }
}
