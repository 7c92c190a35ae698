//! The sequences of moves that waste nothing, as a small automaton.
//!
//! Parallel lines can shift in any order, so a route takes them in ascending order; and a line
//! goes one way only, at most half way round. Every board has a shortest solution of this form.

use crate::puzzle::{Move, Size};

/// A move that may come next.
#[derive(Clone, Copy)]
pub struct Transition {
    pub shift: Move,
    /// The position of `shift` in [`Move::distinct`].
    pub number: usize,
    pub then: State,
}

/// All that matters about a route so far: its last move, and how often in a row that was made.
#[derive(Clone, Copy)]
pub struct State(usize);

pub struct Routes {
    transitions: Vec<Vec<Transition>>,
}

impl Routes {
    pub const START: State = State(0);

    pub fn new(size: Size) -> Self {
        // Half way round is the same in both directions, so only the first may go that far.
        let longest_run =
            |shift: Move| (shift.axis().length(size) - usize::from(!shift.direction().towards_start())) / 2;
        let runs: Vec<(usize, Move, usize)> = Move::distinct(size)
            .enumerate()
            .flat_map(|(number, shift)| (1..=longest_run(shift)).map(move |run| (number, shift, run)))
            .collect();
        let follows = |last: Option<(Move, usize)>, next: Move, run: usize| match last {
            Some((last, last_run)) if last == next => run == last_run + 1,
            Some((last, _)) => run == 1 && (last.axis() != next.axis() || last.index() < next.index()),
            None => run == 1,
        };
        let transitions_after = |last| {
            let allowed = runs.iter().zip(1..).filter(|&(&(_, shift, run), _)| follows(last, shift, run));
            allowed.map(|(&(number, shift, _), then)| Transition { shift, number, then: State(then) }).collect()
        };
        let states = [None].into_iter().chain(runs.iter().map(|&(_, shift, run)| Some((shift, run))));
        Self { transitions: states.map(transitions_after).collect() }
    }

    /// Never empty, and in the order of [`Move::distinct`].
    pub fn transitions(&self, at: State) -> &[Transition] {
        &self.transitions[at.0]
    }

    /// How many routes have `length` moves, which bounds the boards at that distance.
    pub fn count(&self, length: usize) -> usize {
        let mut onward = vec![1_usize; self.transitions.len()];
        for _ in 0..length {
            let sum = |transitions: &Vec<Transition>| {
                transitions.iter().fold(0, |sum, transition| onward[transition.then.0].saturating_add(sum))
            };
            onward = self.transitions.iter().map(sum).collect();
        }
        onward[Self::START.0]
    }
}
