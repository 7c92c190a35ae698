//! Giving single readers their pages and slips in another language.
//!
//! The template is run once for each language, so it need not know that there are several.

use std::rc::Rc;

use super::blocks::{Block, Blocks, Content, Manuscript, Slips};

impl Manuscript {
    /// From the same document in another language, takes each page, box and slip whose puzzle is `wanted`.
    /// Returns those puzzles.
    pub fn take_from(&mut self, other: Self, wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let mut taken = Vec::new();
        for (own, other) in self.sections.iter_mut().zip(other.sections) {
            match own.puzzle.filter(|&puzzle| other.puzzle == Some(puzzle) && wanted(puzzle)) {
                Some(puzzle) => {
                    taken.push(puzzle);
                    *own = other;
                }
                None => take_boxes(&mut own.blocks, &other.blocks, wanted, &mut taken),
            }
        }
        taken
    }
}

fn take_boxes(own: &mut Blocks, other: &Blocks, wanted: &dyn Fn(usize) -> bool, taken: &mut Vec<usize>) {
    for (block, translated) in own.iter_mut().zip(other) {
        match (&block.content, &translated.content) {
            (Content::Panel(own), Content::Panel(other))
                if own.puzzle == other.puzzle && own.puzzle.is_some_and(wanted) =>
            {
                taken.extend(own.puzzle);
                *block = translated.clone();
            }
            (Content::Slips(own), Content::Slips(other)) => {
                let mut mixed = Slips { slips: own.slips.clone(), ..*own };
                take_boxes(&mut mixed.slips, &other.slips, wanted, taken);
                *block = Rc::new(Block::new(block.id, Content::Slips(mixed)));
            }
            _ => {}
        }
    }
}
