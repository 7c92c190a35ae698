//! Boards of up to 16 cells as single words, and their moves as shifts and masks.

use crate::puzzle::{Arrangement, Cell, Move, Size};

/// Four bits a card, the first cell highest, so words sort as their boards do. None is 0.
pub type Word = u64;

pub struct Packed {
    pub size: Size,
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
    pub fn new(size: Size) -> Option<Self> {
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
            size,
            target: pack(&Arrangement::solved(size)),
            slides: Move::distinct(size).map(slide).collect(),
        })
    }

    pub fn slide(&self, shift: Move) -> Option<&Slide> {
        self.slides.iter().find(|slide| slide.shift == shift)
    }

    pub fn unpack(&self, word: Word) -> Arrangement {
        let homes = (0..self.size.cells()).map(|cell| (word >> lowest_bit(self.size, cell) & 0xF) as usize);
        Arrangement::from_homes(self.size, homes).expect("moves only permute the cards of a packed board")
    }
}

pub fn lowest_bit(size: Size, cell: Cell) -> u32 {
    4 * (size.cells() - 1 - cell) as u32
}

pub fn pack(board: &Arrangement) -> Word {
    board.cards().iter().fold(0, |word, card| word << 4 | card.home() as u64)
}
