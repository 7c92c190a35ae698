//! Boards of up to 16 cells as single words, and their moves as shifts and masks.

use smallvec::SmallVec;

use crate::puzzle::{Arrangement, Card, Cell, Matching, Move, Size};

/// Four bits a card, the first cell highest, so words sort as their boards do. Matching cards have the same bits.
/// None is 0, as some two cards differ.
pub type Word = u64;

pub struct Packed {
    pub matching: Matching,
    pub look_count: u64,
    pub target: Word,
    /// In the order of [`Move::distinct`].
    pub slides: Vec<Slide>,
}

/// A move on a word: some cards step to higher bits, some to lower, and the rest stay.
pub struct Slide {
    pub shift: Move,
    rising: (u64, u32),
    falling: (u64, u32),
}

impl Slide {
    pub fn apply(&self, word: Word) -> Word {
        let ((rising, up), (falling, down)) = (self.rising, self.falling);
        word & !(rising | falling) | (word & rising) << up | (word & falling) >> down
    }
}

impl Packed {
    /// `None` if the grid has too many cells.
    pub fn new(matching: &Matching) -> Option<Self> {
        let size = matching.size();
        let bit = |cell| lowest_bit(size, cell);
        let slide = |shift: Move| {
            let mut slide = Slide { shift, rising: (0, 0), falling: (0, 0) };
            let moved = Arrangement::solved(size).after(&[shift]);
            for cell in moved.displaced() {
                let (from, to) = (bit(moved.cards()[cell].home()), bit(cell));
                let part = if to > from { &mut slide.rising } else { &mut slide.falling };
                *part = (part.0 | 0xF << from, from.abs_diff(to));
            }
            slide
        };
        (size.cells() <= 16).then(|| Self {
            matching: matching.clone(),
            look_count: matching.look_count(),
            target: word_of(matching.target().iter().copied()),
            slides: Move::distinct(size).map(slide).collect(),
        })
    }

    pub fn slide(&self, shift: Move) -> Option<&Slide> {
        self.slides.iter().find(|slide| slide.shift == shift)
    }

    pub fn pack(&self, board: &Arrangement) -> Word {
        word_of(board.cards().iter().map(|&card| self.matching.kind(card)))
    }

    pub fn unpack(&self, word: Word) -> Arrangement {
        let size = self.matching.size();
        let kind_in = |cell| Card::with_home((word >> lowest_bit(size, cell) & 0xF) as usize);
        self.matching.arrangement(&(0..size.cells()).map(kind_in).collect::<SmallVec<[Card; 16]>>())
    }
}

pub fn lowest_bit(size: Size, cell: Cell) -> u32 {
    4 * (size.cells() - 1 - cell) as u32
}

pub fn word_of(look: impl Iterator<Item = Card>) -> Word {
    look.fold(0, |word, card| word << 4 | card.home() as u64)
}
