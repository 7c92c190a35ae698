//! Every packed board within some distance of the target, grown a ring at a time.

use super::Progress;
use super::filter::{Filter, hash};
use super::packed::{Packed, Word};

const EMPTY: Word = 0;
/// Slots for every ten boards: in a new table, and the fewest before it is rebuilt.
const USUAL_SLOTS: usize = 17;
const FEWEST_SLOTS: usize = 12;
/// Boards whose neighbours are added together, so that the waits for memory overlap.
const BATCH: usize = 8;
/// Boards that are moved to a new table together, for the same reason.
const MOVED_AT_ONCE: usize = 128;
/// Batches between reports of progress.
const BATCHES_PER_REPORT: usize = 8192;

pub struct Ball {
    pub packed: Packed,
    /// The boards at each distance.
    rings: Vec<Vec<Word>>,
    table: Table,
    /// With this, the ball reaches one move beyond its rings. It has the boards of that last ring, and all the others.
    fringe: Option<Filter>,
}

/// Open addressing, as nearly every look-up is a miss, which this answers with one read.
struct Table {
    words: Vec<Word>,
    distances: Vec<u8>,
    count: usize,
    /// A Bloom filter with a byte for each slot, in which every word that hashes there sets two bits.
    /// It fits the processor's cache.
    filter: Vec<u8>,
}

impl Ball {
    pub fn new(packed: Packed) -> Self {
        let rings = vec![vec![packed.target]];
        Self { table: Table::of(&rings, 0), rings, packed, fringe: None }
    }

    /// The largest distance that it knows.
    pub fn radius(&self) -> usize {
        self.rings.len() - usize::from(self.fringe.is_none())
    }

    pub fn has_fringe(&self) -> bool {
        self.fringe.is_some()
    }

    /// `None` beyond the radius.
    pub fn distance(&self, word: Word) -> Option<usize> {
        let Some(fringe) = &self.fringe else { return self.table.get(word) };
        if !fringe.may_have(word) {
            return None;
        }
        let is_next_to_ring = || self.packed.slides.iter().any(|slide| self.table.get(slide.apply(word)).is_some());
        self.table.get(word).or_else(|| is_next_to_ring().then_some(self.rings.len()))
    }

    /// About how many boards each of the next two rings has, going by the growth so far.
    pub fn next_counts(&self) -> [usize; 2] {
        let [.., inner, outer] = &self.rings[..] else { return [self.packed.slides.len(); 2] };
        // These are too large for a 32-bit `usize`.
        let after = |count: u64| count * outer.len() as u64 / inner.len().max(1) as u64;
        let (next, left) = (after(outer.len() as u64), self.packed.look_count - self.table.count as u64);
        [next, after(next)].map(|count| usize::try_from(count.min(left)).unwrap_or(usize::MAX))
    }

    /// Adds a last ring, which is not listed. That takes a small part of the time and memory.
    pub fn add_fringe(&mut self, progress: Progress) {
        let mut fringe = Filter::new(self.table.count + self.next_counts()[0]);
        for (&word, done) in self.rings.iter().flatten().zip(1..) {
            self.packed.slides.iter().for_each(|slide| fringe.add(slide.apply(word)));
            if done % (BATCH * BATCHES_PER_REPORT) == 0 {
                progress(done, self.table.count);
            }
        }
        self.fringe = Some(fringe);
    }

    pub fn grow(&mut self, progress: Progress) {
        self.fringe = None;
        let (radius, [expected, _]) = (self.radius(), self.next_counts());
        if !self.table.has_room_for(expected) {
            self.rebuild_table(expected);
        }
        self.rings.push(Vec::with_capacity(expected));
        let (outer_count, mut neighbours) = (self.rings[radius].len(), Vec::new());
        for (batch, first) in (0..outer_count).step_by(BATCH).enumerate() {
            neighbours.clear();
            for &word in &self.rings[radius][first..outer_count.min(first + BATCH)] {
                neighbours.extend(self.packed.slides.iter().map(|slide| slide.apply(word)));
            }
            if !self.table.has_room_for(neighbours.len()) {
                self.rebuild_table(self.table.count + neighbours.len());
            }
            self.table.prefetch(&neighbours);
            let new = neighbours.iter().filter(|&&word| self.table.insert(word, radius + 1));
            self.rings[radius + 1].extend(new);
            if (batch + 1) % BATCHES_PER_REPORT == 0 {
                progress(first, outer_count);
            }
        }
    }

    fn rebuild_table(&mut self, further: usize) {
        // The old one goes first, so that both are never held at once.
        self.table = Table::of(&[], 0);
        self.table = Table::of(&self.rings, further);
    }

    pub fn ring(&mut self, distance: usize, progress: Progress) -> &[Word] {
        while self.rings.len() <= distance {
            self.grow(progress);
        }
        &self.rings[distance]
    }
}

impl Table {
    /// With room for so many `further` boards.
    fn of(rings: &[Vec<Word>], further: usize) -> Self {
        let slots = (rings.iter().map(Vec::len).sum::<usize>() + further + 10) / 10 * USUAL_SLOTS;
        let mut table = Self { words: vec![EMPTY; slots], distances: vec![0; slots], count: 0, filter: vec![0; slots] };
        for (distance, ring) in rings.iter().enumerate() {
            for words in ring.chunks(MOVED_AT_ONCE) {
                table.prefetch(words);
                words.iter().for_each(|&word| _ = table.insert(word, distance));
            }
        }
        table
    }

    fn has_room_for(&self, further: usize) -> bool {
        (self.count + further + 10) / 10 * FEWEST_SLOTS < self.words.len()
    }

    /// Its first slot, and its bits in that slot's byte of the filter.
    fn home(&self, word: Word) -> (usize, u8) {
        let hash = hash(word) >> 32;
        (((hash * self.words.len() as u64) >> 32) as usize, 1 << (hash & 7) | 1 << (hash >> 3 & 7))
    }

    /// The slot that has `word`, or else the empty one where it would go.
    fn slot(&self, word: Word, mut slot: usize) -> usize {
        while self.words[slot] != word && self.words[slot] != EMPTY {
            slot = if slot + 1 == self.words.len() { 0 } else { slot + 1 };
        }
        slot
    }

    fn get(&self, word: Word) -> Option<usize> {
        let (home, bits) = self.home(word);
        if self.filter[home] & bits != bits {
            return None;
        }
        let slot = self.slot(word, home);
        (self.words[slot] == word).then(|| self.distances[slot].into())
    }

    /// Brings the first slots of `words` into the processor's cache. No read waits on another, as those of `insert` do.
    fn prefetch(&self, words: &[Word]) {
        let read = |slot: usize| self.words[slot] ^ Word::from(self.filter[slot]);
        std::hint::black_box(words.iter().fold(0, |all, &word| all ^ read(self.home(word).0)));
    }

    /// Returns whether the word was new.
    fn insert(&mut self, word: Word, distance: usize) -> bool {
        let (home, bits) = self.home(word);
        let slot = self.slot(word, home);
        if self.words[slot] == word {
            return false;
        }
        (self.words[slot], self.distances[slot]) = (word, distance as u8);
        self.filter[home] |= bits;
        self.count += 1;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Matching;

    #[test]
    fn a_fringe_gives_the_distances_that_its_ring_would() {
        for target in ["1,2,3,4/5,6,7,8/9,10,11,12", "AAB/BCC/DDE"] {
            let ball = || Ball::new(Packed::new(&Matching::of(&target.parse().unwrap())).unwrap());
            let (mut listed, mut fringed) = (ball(), ball());
            fringed.ring(3, &|_, _| {});
            fringed.add_fringe(&|_, _| {});
            assert_eq!(fringed.radius(), 4);
            for distance in 0..=5 {
                let expected = (distance <= 4).then_some(distance);
                assert!(listed.ring(distance, &|_, _| {}).iter().all(|&word| fringed.distance(word) == expected));
            }
            assert_eq!(fringed.ring(4, &|_, _| {}), listed.ring(4, &|_, _| {}));
        }
    }
}
