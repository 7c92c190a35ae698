//! A Bloom filter of packed boards, which answers with one read of memory.

use super::packed::Word;

/// For Fibonacci hashing: odd, and about 2⁶⁴ over the golden ratio.
const HASH_FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;
const BOARDS_PER_BLOCK: usize = 6;

/// Each board sets three bits of one block.
pub struct Filter(Vec<u64>);

/// Its high bits are the best mixed.
pub fn hash(word: Word) -> u64 {
    (word ^ word >> 29).wrapping_mul(HASH_FACTOR)
}

impl Filter {
    pub fn new(boards: usize) -> Self {
        Self(vec![0; boards / BOARDS_PER_BLOCK + 1])
    }

    pub fn add(&mut self, word: Word) {
        let (block, bits) = self.place(word);
        self.0[block] |= bits;
    }

    /// True of every board that was added, and of few others.
    pub fn may_have(&self, word: Word) -> bool {
        let (block, bits) = self.place(word);
        self.0[block] & bits == bits
    }

    fn place(&self, word: Word) -> (usize, u64) {
        let hash = hash(word);
        let bit = |from: u32| 1 << (hash >> from & 63);
        ((((hash >> 32) * self.0.len() as u64) >> 32) as usize, bit(20) | bit(26) | bit(32))
    }
}
