//! Shortest search on grids of up to 16 cells: routes from the board, cut short by a lower bound, meet a ball round the target.

use itertools::Itertools;

use super::Progress;
use super::ball::Ball;
use super::bound::Bound;
use super::packed::{Packed, Slide, Word};
use super::reach::lengths_alternate;
use super::routes::{Routes, State};
use crate::parallel;
use crate::puzzle::{Arrangement, Move};

/// The ball grows no ring with more boards. The steps of a search depend on its radius, and so which keys are proved.
const LARGEST_RING: usize = 6_500_000;
/// Adding a board to the ball takes about as long as ruling out this many routes.
const ROUTES_PER_INSERT: usize = 25;
/// Shorter searches do not repay the bound's tables.
const LEAST_BOUNDED_LENGTH: usize = 8;
/// A longer search is cut into branches with this many moves left, which are followed so many at a time.
const BRANCH_MOVES: usize = 5;
const BRANCHES_AT_ONCE: usize = 128;
/// So many lengths of a walk's parts are tried for a shortcut, before the whole of it is.
const SHORTCUT_LENGTHS: usize = 2;
/// A board whose lower bound is this far within the ball is the more likely to be in it, so such boards are tried first.
const PROMISING_MARGIN: usize = 2;
/// Progress is not reported for fewer steps than this.
const LEAST_REPORTED_STEPS: u64 = 20_000_000;
/// Progress is counted in so many steps.
const PROGRESS_UNIT: u64 = 1_000_000;
/// No grid of up to 16 cells has more different moves.
const MOST_TRANSITIONS: usize = 16;

pub struct Search {
    pub ball: Ball,
    bound: Option<Bound>,
    /// Routes ruled out since the ball last grew.
    routes_tried: usize,
}

/// Counts the moves that searches try. The count depends on neither the threads nor the clock.
pub struct Budget<'p> {
    pub steps: u64,
    pub most_steps: u64,
    pub progress: Progress<'p>,
}

pub enum Outcome {
    Found(Vec<Move>),
    NoRoute,
    OutOfSteps,
}

/// The start of a route.
struct Branch {
    word: Word,
    at: State,
    moves: Vec<Move>,
}

/// One search for a route whose last `inner` moves are within the ball.
struct Pass<'s> {
    search: &'s Search,
    routes: &'s Routes,
    inner: usize,
    /// The most that the lower bound may be where a route meets the ball. If it is less than `inner`, routes are missed.
    most_bound: usize,
}

impl Search {
    pub fn new(packed: Packed) -> Self {
        Self { ball: Ball::new(packed), bound: None, routes_tried: 0 }
    }

    /// Gets ready for so many `searches` of `length`. Rings are added while that costs less than it would have saved.
    pub fn prepare(&mut self, routes: &Routes, length: usize, searches: usize, progress: Progress) {
        if length >= LEAST_BOUNDED_LENGTH && self.bound.is_none() {
            self.bound = Some(Bound::new(&self.ball.packed.matching));
        }
        while self.ball.radius() < length && !self.ball.has_fringe() {
            let ([boards, boards_after], to_try) = (self.ball.next_counts(), routes.count(length - self.ball.radius()));
            let tried = self.routes_tried.saturating_add(to_try.saturating_mul(searches));
            if boards > LARGEST_RING || tried < boards * ROUTES_PER_INSERT {
                self.routes_tried = tried;
                return;
            }
            // The counts are estimates, so a ring is taken for the last only if the next is far too large.
            if boards_after > 2 * LARGEST_RING {
                self.ball.add_fringe(progress)
            } else {
                self.ball.grow(progress)
            }
            self.routes_tried = 0;
        }
    }

    /// Grows the ball as far as it may go, so that the steps of a search no longer depend on what came before it.
    pub fn prepare_fully(&mut self, routes: &Routes, length: usize, progress: Progress) {
        self.prepare(routes, length, usize::MAX, progress);
    }

    /// Whether the board that `walk` makes from the target can be solved in `most` moves or fewer.
    pub fn ends_within(&self, routes: &Routes, walk: &[Move], most: usize) -> bool {
        let packed = &self.ball.packed;
        let slides: Vec<&Slide> = walk.iter().filter_map(|&shift| packed.slide(shift)).collect();
        let end = |stretch: &[&Slide]| stretch.iter().fold(packed.target, |word, slide| slide.apply(word));
        // What a stretch does to matching cards depends on where they lie.
        let may_take_shortcut = walk.len() == most + 1 && !packed.matching.has_repeats();
        // A part of the walk that can be done in fewer moves is enough. Short parts cost least to check.
        let has_shortcut = |length| slides.windows(length).any(|part| self.is_within(routes, end(part), length - 1));
        let has_wrong_parity = lengths_alternate(&packed.matching) && walk.len() % 2 != most % 2;
        (may_take_shortcut && (self.ball.radius() + 1..slides.len()).take(SHORTCUT_LENGTHS).any(has_shortcut))
            || self.is_within(routes, end(&slides), most.saturating_sub(has_wrong_parity.into()))
    }

    fn is_within(&self, routes: &Routes, word: Word, most: usize) -> bool {
        let inner = most.min(self.ball.radius());
        let reaches = |outer, most_bound| {
            let pass = Pass { search: self, routes, inner, most_bound };
            pass.follow(word, Routes::START, outer, &mut Vec::new(), &mut 0).is_some()
        };
        let longest = most - inner;
        // The longest routes come first, as most boards have so many of them that one is soon found.
        (longest > 1 && reaches(longest, inner.saturating_sub(PROMISING_MARGIN)))
            || reaches(longest, inner)
            || (0..longest.saturating_sub(inner)).any(|outer| reaches(outer, inner))
    }

    /// The first route of `length` in move order. It may miss one, but only on a board that has a shorter one.
    pub fn route(&self, routes: &Routes, board: &Arrangement, length: usize, budget: &mut Budget) -> Outcome {
        let word = self.ball.packed.pack(board);
        let inner = length.min(self.ball.radius());
        let pass = Pass { search: self, routes, inner, most_bound: inner };
        let (outer, root) = (length - inner, Branch { word, at: Routes::START, moves: Vec::new() });
        if outer <= BRANCH_MOVES {
            return pass.finish(&root, outer, &mut budget.steps).map_or(Outcome::NoRoute, Outcome::Found);
        }
        // Every branch is followed to its end or its first route, so the outcome is the same on any number of threads.
        let finish = |(): &mut (), branch: Branch| {
            let mut steps = 0;
            (pass.finish(&branch, BRANCH_MOVES, &mut steps), steps)
        };
        for batch in &pass.branches(root, outer - BRANCH_MOVES).chunks(BRANCHES_AT_ONCE) {
            let results = parallel::map_with(batch.collect(), || (), finish);
            let may_have_more = results.len() == BRANCHES_AT_ONCE;
            for (route, steps) in results {
                budget.steps += steps;
                if let Some(route) = route {
                    return Outcome::Found(route);
                }
            }
            budget.report();
            if may_have_more && budget.steps > budget.most_steps {
                return Outcome::OutOfSteps;
            }
        }
        Outcome::NoRoute
    }
}

impl Pass<'_> {
    fn may_reach(&self, word: Word, outer: usize) -> bool {
        self.search.bound.as_ref().is_none_or(|bound| bound.at_least(word) <= outer + self.most_bound)
    }

    /// The branches of `length` moves that may reach the ball in [`BRANCH_MOVES`] more, in move order.
    fn branches(&self, root: Branch, length: usize) -> impl Iterator<Item = Branch> {
        let mut stack = vec![root];
        std::iter::from_fn(move || {
            loop {
                let branch = stack.pop()?;
                if branch.moves.len() == length {
                    return Some(branch);
                }
                for transition in self.routes.transitions(branch.at).iter().rev() {
                    let word = self.search.ball.packed.slides[transition.number].apply(branch.word);
                    if self.may_reach(word, length + BRANCH_MOVES - branch.moves.len() - 1) {
                        stack.push(Branch {
                            word,
                            at: transition.then,
                            moves: [&branch.moves[..], &[transition.shift]].concat(),
                        });
                    }
                }
            }
        })
    }

    /// A whole solution that starts with `branch`, and then meets the ball after `outer` moves.
    fn finish(&self, branch: &Branch, outer: usize, steps: &mut u64) -> Option<Vec<Move>> {
        let mut backwards = Vec::new();
        let mut word = self.follow(branch.word, branch.at, outer, &mut backwards, steps)?;
        let mut moves: Vec<Move> = branch.moves.iter().chain(backwards.iter().rev()).copied().collect();
        let ball = &self.search.ball;
        for nearer in (0..ball.distance(word)?).rev() {
            let slide = ball.packed.slides.iter().find(|slide| ball.distance(slide.apply(word)) == Some(nearer))?;
            word = slide.apply(word);
            moves.push(slide.shift);
        }
        Some(moves)
    }

    /// Follows every route of `outer` moves until one lands in the ball. Returns where, and pushes its moves last first.
    fn follow(&self, word: Word, at: State, outer: usize, moves: &mut Vec<Move>, steps: &mut u64) -> Option<Word> {
        if outer == 0 {
            return self.lands(word).then_some(word);
        }
        let transitions = self.routes.transitions(at);
        *steps += transitions.len() as u64;
        // Transitions that pass the bound are gathered without branching, as the processor would often mispredict.
        let (mut candidates, mut count) = ([(0, 0); MOST_TRANSITIONS], 0);
        for (index, transition) in transitions.iter().enumerate() {
            let next = self.search.ball.packed.slides[transition.number].apply(word);
            candidates[count] = (next, index);
            count += usize::from(self.may_reach(next, outer - 1));
        }
        for &(next, index) in &candidates[..count] {
            let met = match outer {
                1 => self.lands(next).then_some(next),
                _ => self.follow(next, transitions[index].then, outer - 1, moves, steps),
            };
            if met.is_some() {
                moves.push(transitions[index].shift);
                return met;
            }
        }
        None
    }

    fn lands(&self, word: Word) -> bool {
        self.search.ball.distance(word).is_some_and(|distance| distance <= self.inner)
    }
}

impl Budget<'_> {
    fn report(&self) {
        if self.steps > LEAST_REPORTED_STEPS && self.most_steps < u64::MAX {
            let in_units = |steps: u64| (steps / PROGRESS_UNIT) as usize;
            (self.progress)(in_units(self.steps.min(self.most_steps)), in_units(self.most_steps));
        }
    }
}
