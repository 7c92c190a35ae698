//! The boards around the target, one set for each distance, grown on demand.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use crate::puzzle::{Arrangement, Move, Size};

/// A way to hold boards in a set. States sort as their boards do.
pub trait Space {
    type State: Clone + Ord + Hash;

    fn solved(&self) -> Self::State;
    /// The state after each of [`Move::distinct`], in that order.
    fn neighbours(&self, state: &Self::State) -> impl Iterator<Item = Self::State>;
    fn unpack(&self, state: &Self::State) -> Arrangement;
}

impl Space for Size {
    type State = Arrangement;

    fn solved(&self) -> Arrangement {
        Arrangement::solved(*self)
    }

    fn neighbours(&self, board: &Arrangement) -> impl Iterator<Item = Arrangement> {
        Move::distinct(*self).map(|shift| board.after(&[shift]))
    }

    fn unpack(&self, board: &Arrangement) -> Arrangement {
        board.clone()
    }
}

pub struct Rings<S: Space> {
    pub space: S,
    rings: Vec<FxHashSet<S::State>>,
}

impl<S: Space> Rings<S> {
    pub fn new(space: S) -> Self {
        Self { rings: vec![FxHashSet::from_iter([space.solved()])], space }
    }

    /// The distance of the outermost ring that is held.
    pub fn radius(&self) -> usize {
        self.rings.len() - 1
    }

    /// `distance` must be within the radius.
    pub fn ring(&self, distance: usize) -> &FxHashSet<S::State> {
        &self.rings[distance]
    }

    /// About how many boards the next ring has, going by the growth so far.
    pub fn next_count(&self) -> usize {
        match &self.rings[..] {
            [.., inner, outer] => {
                // The square is too large for a 32-bit `usize`.
                let estimate = (outer.len() as u64).pow(2) / inner.len().max(1) as u64;
                usize::try_from(estimate).unwrap_or(usize::MAX)
            }
            _ => 1,
        }
    }

    pub fn grow(&mut self) {
        // Moves can be undone, so a neighbour that is not new lies in one of the last two rings.
        let known = &self.rings[self.rings.len().saturating_sub(2)..];
        let mut next = FxHashSet::with_capacity_and_hasher(self.next_count(), Default::default());
        for state in self.ring(self.radius()) {
            for neighbour in self.space.neighbours(state) {
                if !known.iter().any(|ring| ring.contains(&neighbour)) {
                    next.insert(neighbour);
                }
            }
        }
        self.rings.push(next);
    }

    pub fn count_at(&mut self, distance: usize) -> usize {
        while self.radius() < distance {
            self.grow();
        }
        self.ring(distance).len()
    }

    pub fn boards_at(&mut self, distance: usize) -> Vec<Arrangement> {
        let mut states = Vec::with_capacity(self.count_at(distance));
        states.extend(self.ring(distance).iter().cloned());
        states.sort_unstable();
        states.iter().map(|state| self.space.unpack(state)).collect()
    }
}
