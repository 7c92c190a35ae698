//! Choosing among the searches, and falling back on construction.

use std::hash::Hash;

use itertools::Itertools;

use super::meet::{self, Budget, Outcome};
use super::packed::{Packed, word_of};
use super::reach::{self, lengths, most_steps};
use super::rings::Rings;
use super::{Progress, Routes, ShortestRoutes, Solution, all_routes, construct, deepen, hashed, shorten};
use crate::environment::Cache;
use crate::parallel;
use crate::puzzle::{Arrangement, Card, Matching, Move, Size};

/// Steps for each length that is tried once proof has been given up, and how many lengths those are.
const STEPS_UNPROVED: u64 = 30_000_000;
const LENGTHS_UNPROVED: usize = 3;

/// The stretches of a route that search tries to shorten, on packed boards and on others.
const PACKED_WINDOW: usize = 11;
const WINDOW: usize = 6;

/// Solves the boards of one target. It keeps its tables between boards, but no answer depends on them.
pub struct Solver<'p> {
    matching: Matching,
    routes: Routes,
    tables: Tables,
    builder: Option<construct::Builder>,
    /// Where cards match, routes are built and shortened as if none did.
    as_distinct: Option<Box<Self>>,
    progress: Progress<'p>,
    cache: Option<&'p Cache>,
}

enum Tables {
    /// A board fits in 64 bits, so millions can be held and searches meet in the middle.
    Small(meet::Search),
    /// Boards are held only to list them; searches deepen under a lower bound.
    Large(Rings),
    /// That bound is too weak where cards match, so searches meet among the hashes of boards.
    Hashed(Rings, hashed::Search),
}

/// How far search got with a board.
enum Proof {
    Shortest(Vec<Move>),
    /// No solution has fewer moves than this.
    AtLeast(usize),
}

impl Tables {
    fn new(matching: &Matching) -> Self {
        match Packed::new(matching) {
            Some(packed) => Self::Small(meet::Search::new(packed)),
            None if matching.has_repeats() => Self::Hashed(Rings::new(matching), hashed::Search::new(matching)),
            None => Self::Large(Rings::new(matching)),
        }
    }
}

impl Drop for Solver<'_> {
    fn drop(&mut self) {
        if let Some(cache) = self.cache {
            cache.keep((self.matching.clone(), std::mem::replace(&mut self.tables, Tables::new(&self.matching))));
        }
    }
}

impl<'p> Solver<'p> {
    pub fn silent(matching: Matching) -> Self {
        Self::new(matching, &|_, _| {})
    }

    pub fn new(matching: Matching, progress: Progress<'p>) -> Self {
        let (routes, tables) = (Routes::new(matching.size()), Tables::new(&matching));
        Self { routes, matching, tables, builder: None, as_distinct: None, progress, cache: None }
    }

    /// It takes up the tables and answers that are in `cache`, and leaves its own there.
    #[must_use]
    pub fn with_cache(mut self, cache: Option<&'p Cache>) -> Self {
        let kept = cache.and_then(Cache::take::<(Matching, Tables)>);
        if let Some((_, tables)) = kept.filter(|(matching, _)| *matching == self.matching) {
            self.tables = tables;
        }
        self.cache = cache;
        self
    }

    /// What `work` gives, which must depend on nothing but the target and `question`.
    pub fn cached<Answer: Clone + Send + 'static>(
        &mut self,
        question: impl Eq + Hash + Send + 'static,
        work: impl FnOnce(&mut Self) -> Answer,
    ) -> Answer {
        match self.cache {
            Some(cache) => cache.answer((self.matching.clone(), question), || work(self)),
            None => work(self),
        }
    }

    pub fn size(&self) -> Size {
        self.matching.size()
    }

    pub fn matching(&self) -> &Matching {
        &self.matching
    }

    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    /// `board` must be solvable, as a settled one is.
    pub fn solve(&mut self, board: &Arrangement) -> Solution {
        // Where every card is alike, the tables cannot hold even the target.
        if self.matching.displaced(board).next().is_none() {
            return Solution::new(Vec::new(), true);
        }
        self.cached(board.clone(), |solver| match solver.prove(board, 0, usize::MAX) {
            Proof::Shortest(moves) => Solution::new(moves, true),
            Proof::AtLeast(least) => {
                let moves = solver.construct(board);
                solver.unproved(board, moves, least)
            }
        })
    }

    /// The best that can be found for a board which `known` solves, and which needs `least` moves or more.
    pub fn improve(&mut self, board: &Arrangement, known: Vec<Move>, least: usize) -> Solution {
        self.cached((board.clone(), known.clone(), least), |solver| solver.improved(board, known, least))
    }

    fn improved(&mut self, board: &Arrangement, known: Vec<Move>, least: usize) -> Solution {
        let least = match self.prove(board, least, known.len() - 1) {
            Proof::Shortest(moves) => return Solution::new(moves, true),
            Proof::AtLeast(least) if known.len() <= least => return Solution::new(known, true),
            Proof::AtLeast(least) => least,
        };
        let mut moves = self.shortened(known);
        // Building takes at least a move a card on a board that is well mixed.
        if moves.len() > self.size().cells() {
            moves = std::cmp::min_by_key(moves, self.construct(board), Vec::len);
        }
        self.unproved(board, moves, least)
    }

    /// The solution to give when search could prove only that `board` needs `least` moves or more.
    fn unproved(&self, board: &Arrangement, known: Vec<Move>, least: usize) -> Solution {
        let moves = self.matching.without_idle(board, self.search_longer(board, known, least));
        let is_shortest = moves.len() <= least;
        Solution::new(moves, is_shortest)
    }

    /// Where search gave up at `least` moves, slightly longer routes are so many that one is often soon found.
    fn search_longer(&self, board: &Arrangement, known: Vec<Move>, least: usize) -> Vec<Move> {
        let Tables::Small(search) = &self.tables else { return known };
        if most_steps(self.size()) < STEPS_UNPROVED {
            return known;
        }
        for length in lengths(&self.matching, board, least + 1, known.len() - 1).take(LENGTHS_UNPROVED) {
            let mut budget = Budget { steps: 0, most_steps: STEPS_UNPROVED, progress: self.progress };
            if let Outcome::Found(moves) = search.route(&self.routes, board, length, &mut budget) {
                return shorten::cancel(self.size(), moves);
            }
        }
        known
    }

    /// A shortest solution to a solvable board, if it is within the reach of search.
    pub fn proved_shortest(&mut self, board: &Arrangement) -> Option<Vec<Move>> {
        match self.prove(board, 0, usize::MAX) {
            Proof::Shortest(moves) => Some(moves),
            Proof::AtLeast(_) => None,
        }
    }

    /// Looks for a solution of `least` to `most` moves: in full within the guaranteed reach, and for a fixed number of steps beyond.
    fn prove(&mut self, board: &Arrangement, least: usize, most: usize) -> Proof {
        let guaranteed = reach::guaranteed(&self.matching).unwrap_or(usize::MAX).min(most);
        if let Some(moves) = self.shortest_between(board, least, guaranteed) {
            return Proof::Shortest(moves);
        }
        let mut budget = Budget { steps: 0, most_steps: most_steps(self.size()), progress: self.progress };
        for length in lengths(&self.matching, board, least.max(guaranteed.saturating_add(1)), most) {
            let Tables::Small(search) = &mut self.tables else { return Proof::AtLeast(length) };
            search.prepare_fully(&self.routes, length, self.progress);
            match search.route(&self.routes, board, length, &mut budget) {
                Outcome::Found(moves) => return Proof::Shortest(moves),
                Outcome::NoRoute => {}
                Outcome::OutOfSteps => return Proof::AtLeast(length),
            }
        }
        Proof::AtLeast(most.saturating_add(1))
    }

    /// A shortest solution of at most `most` moves, to a board that needs `least` or more.
    pub(super) fn shortest_between(&mut self, board: &Arrangement, least: usize, most: usize) -> Option<Vec<Move>> {
        let (mut lengths, routes) = (lengths(&self.matching, board, least, most), &self.routes);
        let mut budget = Budget { steps: 0, most_steps: u64::MAX, progress: self.progress };
        match &mut self.tables {
            Tables::Small(search) => lengths.find_map(|length| {
                search.prepare(routes, length, 1, self.progress);
                match search.route(routes, board, length, &mut budget) {
                    Outcome::Found(moves) => Some(moves),
                    Outcome::NoRoute | Outcome::OutOfSteps => None,
                }
            }),
            Tables::Large(_) => deepen::shortest(routes, board, lengths),
            Tables::Hashed(_, search) => lengths.find_map(|length| {
                search.prepare(length, self.progress);
                search.route(routes, self.matching.look(board), length)
            }),
        }
    }

    /// For each walk from the target, whether its board can be solved in `most` moves or fewer.
    pub fn end_within(&mut self, walks: Vec<&[Move]>, most: usize) -> Vec<bool> {
        match &mut self.tables {
            Tables::Small(search) => search.prepare(&self.routes, most, walks.len(), self.progress),
            Tables::Large(_) => {}
            Tables::Hashed(_, search) => search.prepare(most, self.progress),
        }
        let (matching, tables, routes) = (&self.matching, &self.tables, &self.routes);
        let end_of = |walk| {
            let board = Arrangement::solved(matching.size()).after(walk);
            (lengths(matching, &board, 0, most), board)
        };
        let is_within = |walk| match tables {
            Tables::Small(search) => search.ends_within(routes, walk, most),
            Tables::Large(_) => {
                let (lengths, board) = end_of(walk);
                deepen::shortest(routes, &board, lengths).is_some()
            }
            Tables::Hashed(_, search) => {
                let (mut lengths, board) = end_of(walk);
                lengths.any(|length| search.route(routes, matching.look(&board), length).is_some())
            }
        };
        match walks[..] {
            [only] => vec![is_within(only)],
            _ => parallel::map_with(walks, || (), |(), walk| is_within(walk)),
        }
    }

    fn construct(&mut self, board: &Arrangement) -> Vec<Move> {
        let size = self.size();
        let moves = self.builder.get_or_insert_with(|| construct::Builder::new(size)).solve(board);
        self.shortened(moves)
    }

    fn shortened(&mut self, moves: Vec<Move>) -> Vec<Move> {
        let (size, progress) = (self.size(), self.progress);
        if self.matching.has_repeats() {
            let as_distinct =
                self.as_distinct.get_or_insert_with(|| Box::new(Self::new(Matching::none(size), progress)));
            return as_distinct.shortened(moves);
        }
        let window = if matches!(self.tables, Tables::Small(_)) { PACKED_WINDOW } else { WINDOW };
        shorten::shorten(size, moves, window, |board, most| self.shortest_between(board, 0, most))
    }

    /// For each board and the number of moves that it needs, the routes of that length. `None` if they are too long to count.
    pub fn shortest_routes(&mut self, boards: Vec<(&Arrangement, usize)>) -> Vec<Option<ShortestRoutes>> {
        let size = self.size();
        for (searches, length) in boards.iter().map(|&(_, length)| length).sorted().dedup_with_count() {
            let Some(radius) = all_routes::radius_for(size, &self.routes, length) else { continue };
            self.count_at(radius);
            if let Tables::Small(search) = &mut self.tables {
                search.prepare(&self.routes, length - 1, searches, self.progress);
            }
        }
        let (matching, tables, routes) = (&self.matching, &self.tables, &self.routes);
        let may_be_at = |look: &[Card], distance: usize| match tables {
            Tables::Small(meet::Search { ball, .. }) => {
                distance > ball.radius() || ball.distance(word_of(look.iter().copied())) == Some(distance)
            }
            Tables::Large(rings) | Tables::Hashed(rings, _) => {
                rings.held(distance).is_none_or(|ring| ring.contains(look))
            }
        };
        let find = |(board, length)| {
            all_routes::radius_for(size, routes, length)?;
            Some(all_routes::find(size, &mut matching.look(board), length, &may_be_at))
        };
        parallel::map_with(boards, || (), |(), board| find(board))
    }

    /// How many boards are exactly `distance` moves from the target. This holds all nearer ones.
    pub fn count_at(&mut self, distance: usize) -> usize {
        match &mut self.tables {
            Tables::Small(search) => search.ball.ring(distance, self.progress).len(),
            Tables::Large(rings) | Tables::Hashed(rings, _) => rings.ring(distance).len(),
        }
    }

    /// The boards that are exactly `distance` moves from the target, in dictionary order.
    pub fn boards_at(&mut self, distance: usize) -> Vec<Arrangement> {
        match &mut self.tables {
            Tables::Small(search) => {
                let words = search.ball.ring(distance, self.progress).iter().copied().sorted_unstable();
                words.map(|word| search.ball.packed.unpack(word)).collect()
            }
            Tables::Large(rings) | Tables::Hashed(rings, _) => {
                rings.ring(distance).iter().sorted_unstable().map(|look| self.matching.arrangement(look)).collect()
            }
        }
    }
}
