//! The boards around the target of a grid that is too large to pack, one set for each distance, grown on demand.

use rustc_hash::FxHashSet;

use crate::puzzle::{Look, Matching, Move, Size};

pub struct Rings {
    size: Size,
    rings: Vec<FxHashSet<Look>>,
}

impl Rings {
    pub fn new(matching: &Matching) -> Self {
        Self { size: matching.size(), rings: vec![FxHashSet::from_iter([matching.target().into()])] }
    }

    pub fn ring(&mut self, distance: usize) -> &FxHashSet<Look> {
        while self.rings.len() <= distance {
            self.grow();
        }
        &self.rings[distance]
    }

    /// `None` beyond the rings that are held.
    pub fn held(&self, distance: usize) -> Option<&FxHashSet<Look>> {
        self.rings.get(distance)
    }

    fn grow(&mut self) {
        // Moves can be undone, so a neighbour that is not new lies in one of the last two rings.
        let known = &self.rings[self.rings.len().saturating_sub(2)..];
        let mut next = FxHashSet::default();
        for board in self.rings.last().into_iter().flatten() {
            let neighbours = Move::distinct(self.size).map(|shift| {
                let mut neighbour = board.clone();
                shift.apply(self.size, &mut neighbour);
                neighbour
            });
            next.extend(neighbours.filter(|neighbour| !known.iter().any(|ring| ring.contains(neighbour))));
        }
        self.rings.push(next);
    }
}
