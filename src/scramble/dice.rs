//! Random numbers that are the same on every platform and in every release.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

pub struct Dice(ChaCha8Rng);

/// A stream, and how many of its numbers have been used.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position([u8; 32], u128);

impl Dice {
    /// Each `key` gives a stream of its own.
    pub fn new(key: [u64; 4]) -> Self {
        let mut seed = [0; 32];
        for (bytes, word) in seed.chunks_exact_mut(8).zip(key) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(seed))
    }

    pub fn position(&self) -> Position {
        Position(self.0.get_seed(), self.0.get_word_pos())
    }

    pub fn go_to(&mut self, to: Position) {
        self.0.set_word_pos(to.1);
    }

    /// Uniform in `0..bound`. Drawn from the raw output, as `rand`'s range sampling may change.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let raw = self.0.next_u64();
            if raw < fair {
                return (raw % bound) as usize;
            }
        }
    }

    /// Fisher-Yates, from the front.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len() {
            items.swap(place, place + self.below(items.len() - place));
        }
    }
}
