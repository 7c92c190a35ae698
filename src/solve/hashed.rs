//! Shortest search on large grids with matching cards: routes from the board meet the hashes of the boards round the target.
//!
//! A hash has 128 bits, so that no two boards of any search share one.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::routes::{Routes, State};
use super::{Progress, reach};
use crate::puzzle::{Card, Cell, Look, Matching, Move};

type Hash = u128;

/// Boards between reports of progress.
const BOARDS_PER_REPORT: usize = 4096;

pub struct Search {
    /// Zobrist keys, by cell and kind of card. A board's hash is the exclusive or of those of its cards.
    keys: Vec<Vec<Hash>>,
    /// In the order of [`Move::distinct`], the cells of each line.
    lines: Vec<Vec<Cell>>,
    distances: FxHashMap<Hash, usize>,
    radius: usize,
    /// `None` if every board may be held.
    most_radius: Option<usize>,
    /// The boards at that radius, unless the search will grow no further.
    frontier: Vec<(Look, Hash)>,
}

impl Search {
    pub fn new(matching: &Matching) -> Self {
        let (size, mut random) = (matching.size(), ChaCha8Rng::from_seed([0; 32]));
        let mut key = || Hash::from(random.next_u64()) << 64 | Hash::from(random.next_u64());
        let mut search = Self {
            keys: (0..size.cells()).map(|_| (0..size.cells()).map(|_| key()).collect()).collect(),
            lines: Move::distinct(size).map(|shift| shift.cells(size).collect()).collect(),
            distances: FxHashMap::default(),
            radius: 0,
            most_radius: reach::guaranteed(matching).map(|reach| reach / 2),
            frontier: Vec::new(),
        };
        let hash = search.hash(matching.target());
        search.distances.insert(hash, 0);
        search.frontier.push((matching.target().into(), hash));
        search
    }

    /// Gets ready for searches of up to `length`.
    pub fn prepare(&mut self, length: usize, progress: Progress) {
        while self.radius < self.most_radius.map_or(length, |most| length.div_ceil(2).min(most)) {
            self.grow(progress);
        }
    }

    fn grow(&mut self, progress: Progress) {
        self.radius += 1;
        let inner = std::mem::take(&mut self.frontier);
        for (done, (look, hash)) in inner.iter().enumerate() {
            for number in 0..self.lines.len() {
                let next = self.hash_after(look, *hash, number);
                if !self.distances.contains_key(&next) {
                    self.distances.insert(next, self.radius);
                    if Some(self.radius) != self.most_radius {
                        self.frontier.push((self.after(look, number), next));
                    }
                }
            }
            if (done + 1) % BOARDS_PER_REPORT == 0 {
                progress(done, inner.len());
            }
        }
    }

    /// The first route of `length` in move order, on a board that has no shorter one.
    pub fn route(&self, routes: &Routes, look: Look, length: usize) -> Option<Vec<Move>> {
        let mut moves = Vec::with_capacity(length);
        self.follow(routes, (&look, self.hash(&look)), Routes::START, length, &mut moves).then_some(moves)
    }

    /// Pushes the moves of a solution of just `left` moves, if there is one.
    fn follow(
        &self,
        routes: &Routes,
        (look, hash): (&[Card], Hash),
        at: State,
        left: usize,
        moves: &mut Vec<Move>,
    ) -> bool {
        if left == 0 {
            return self.distances.get(&hash) == Some(&0);
        }
        for transition in routes.transitions(at) {
            let next = self.hash_after(look, hash, transition.number);
            let is_known_to_fail = left - 1 <= self.radius && self.distances.get(&next) != Some(&(left - 1));
            if next == hash || is_known_to_fail {
                continue;
            }
            moves.push(transition.shift);
            if self.follow(routes, (&self.after(look, transition.number), next), transition.then, left - 1, moves) {
                return true;
            }
            moves.pop();
        }
        false
    }

    fn hash(&self, look: &[Card]) -> Hash {
        self.keys.iter().zip(look).fold(0, |hash, (keys, kind)| hash ^ keys[kind.home()])
    }

    /// Each cell of a line, with the card that the move brings to it.
    fn arrivals(&self, look: &[Card], number: usize) -> impl Iterator<Item = (Cell, Card)> {
        let cells = &self.lines[number];
        cells.iter().zip(cells[1..].iter().chain(&cells[..1])).map(|(&to, &from)| (to, look[from]))
    }

    fn hash_after(&self, look: &[Card], hash: Hash, number: usize) -> Hash {
        let change = |(cell, card): (Cell, Card)| self.keys[cell][look[cell].home()] ^ self.keys[cell][card.home()];
        self.arrivals(look, number).fold(hash, |hash, arrival| hash ^ change(arrival))
    }

    fn after(&self, look: &[Card], number: usize) -> Look {
        let mut after = Look::from(look);
        self.arrivals(look, number).for_each(|(cell, card)| after[cell] = card);
        after
    }
}
