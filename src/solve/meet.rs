//! Shortest search on grids of up to 16 cells: routes from the board meet rings around the target.

use super::rings::{Rings, Space};
use super::routes::{Junction, Routes};
use crate::puzzle::{Arrangement, Move, Size};

/// A ring of this many boards takes 75 MB.
const LARGEST_RING: usize = 7_000_000;
/// Adding a board to a ring takes about as long as this many look-ups.
const LOOKUPS_PER_INSERT: usize = 25;

/// Boards as 64-bit words with four bits a card, the first cell highest.
pub struct Packed {
    size: Size,
    slides: Vec<Slide>,
}

/// A move on a word: some cards step to higher bits, some to lower, and the rest stay.
struct Slide {
    shift: Move,
    rising: (u64, u32),
    falling: (u64, u32),
}

impl Slide {
    fn apply(&self, word: u64) -> u64 {
        let ((rising, up), (falling, down)) = (self.rising, self.falling);
        word & !(rising | falling) | (word & rising) << up | (word & falling) >> down
    }
}

impl Packed {
    /// `None` if the grid has too many cells.
    pub fn new(size: Size) -> Option<Self> {
        let bit = |cell: usize| 4 * (size.cells() - 1 - cell) as u32;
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
        (size.cells() <= 16).then(|| Self { size, slides: Move::distinct(size).map(slide).collect() })
    }
}

fn pack(board: &Arrangement) -> u64 {
    board.cards().iter().fold(0, |word, card| word << 4 | card.home() as u64)
}

impl Space for Packed {
    type State = u64;

    fn solved(&self) -> u64 {
        pack(&Arrangement::solved(self.size))
    }

    fn neighbours(&self, word: &u64) -> impl Iterator<Item = u64> {
        self.slides.iter().map(|slide| slide.apply(*word))
    }

    fn unpack(&self, word: &u64) -> Arrangement {
        let homes = (0..self.size.cells()).rev().map(|place| (word >> (4 * place) & 0xF) as usize);
        Arrangement::from_homes(self.size, homes).expect("moves only permute the cards of a packed board")
    }
}

pub struct Search {
    pub rings: Rings<Packed>,
    /// Look-ups since the rings last grew.
    lookups: usize,
}

impl Search {
    pub fn new(packed: Packed) -> Self {
        Self { rings: Rings::new(packed), lookups: 0 }
    }

    /// Of the shortest solutions with one of the ascending `lengths`, the first in move order.
    pub fn shortest(
        &mut self,
        routes: &Routes,
        board: &Arrangement,
        lengths: impl Iterator<Item = usize>,
    ) -> Option<Vec<Move>> {
        let word = pack(board);
        for length in lengths {
            self.grow_for(routes, length);
            let inner = length.min(self.rings.radius());
            let mut moves = Vec::new();
            if let Some(met) = self.reach_ring(routes, Routes::START, word, length - inner, inner, &mut moves) {
                moves.reverse();
                self.descend(met, inner, &mut moves);
                return Some(moves);
            }
        }
        None
    }

    /// Adds rings while that costs less than the searching that they would have saved.
    fn grow_for(&mut self, routes: &Routes, length: usize) {
        while self.rings.radius() < length {
            let (boards, lookups) = (self.rings.next_count(), routes.count(length - self.rings.radius()));
            if boards > LARGEST_RING || self.lookups.saturating_add(lookups) < boards * LOOKUPS_PER_INSERT {
                self.lookups = self.lookups.saturating_add(lookups);
                return;
            }
            self.rings.grow();
            self.lookups = 0;
        }
    }

    /// Follows every route of `steps` moves until one lands in `ring`; pushes its moves last first.
    fn reach_ring(
        &self,
        routes: &Routes,
        at: Junction,
        word: u64,
        steps: usize,
        ring: usize,
        moves: &mut Vec<Move>,
    ) -> Option<u64> {
        let boards = self.rings.ring(ring);
        if steps == 0 {
            return boards.contains(&word).then_some(word);
        }
        routes.turns(at).iter().find_map(|turn| {
            let next = self.rings.space.slides[turn.number].apply(word);
            let met = match steps {
                1 => boards.contains(&next).then_some(next)?,
                _ => self.reach_ring(routes, turn.then, next, steps - 1, ring, moves)?,
            };
            moves.push(turn.shift);
            Some(met)
        })
    }

    fn descend(&self, mut word: u64, distance: usize, moves: &mut Vec<Move>) {
        for ring in (0..distance).rev().map(|ring| self.rings.ring(ring)) {
            if let Some(slide) = self.rings.space.slides.iter().find(|slide| ring.contains(&slide.apply(word))) {
                word = slide.apply(word);
                moves.push(slide.shift);
            }
        }
    }
}
