//! Boards of a level that has too many to list.

use super::Dealt;
use super::dice::{Dice, Position};
use super::listing::is_listed_whole;
use crate::puzzle::{Arrangement, Matching, Move, undo};
use crate::solve::{Routes, Solver, lengths_alternate};

/// Samples for one scramble before the distance counts as too rare.
const SAMPLES: usize = 200_000;

/// Samples are screened in batches, on every core. A batch has one sample for every few that have failed, up to a limit.
const MOST_AT_ONCE: usize = 256;
const FAILURES_PER_SAMPLE: usize = 4;

/// 12!, the number of boards with 12 different cards.
const SCREENED_LOOKS: u64 = 479_001_600;

/// A sampled board is too easy if it can be solved in this many moves, where it should take more.
/// `None` where every shorter way back is looked for.
///
/// This decides which samples a seed keeps, so it must not change when the solver improves.
fn screened_moves(matching: &Matching) -> Option<usize> {
    match matching.size().cells() {
        _ if is_listed_whole(matching) => None,
        ..=16 if matching.look_count() <= SCREENED_LOOKS => None,
        ..=16 => Some(12),
        _ => Some(8),
    }
}

/// The most moves at which every scramble needs just that many. `None` where all do.
pub fn exact_moves(matching: &Matching) -> Option<usize> {
    screened_moves(matching).map(|screened| screened + if lengths_alternate(matching) { 2 } else { 1 })
}

/// The first board from `sample` that `is_wanted`.
pub fn first(
    sample: impl FnMut() -> Option<Arrangement>,
    is_wanted: impl Fn(&Arrangement) -> bool,
) -> Option<Arrangement> {
    std::iter::repeat_with(sample).take(SAMPLES).flatten().find(is_wanted)
}

/// The next sample that needs `length` moves and `is_wanted`.
pub fn at_distance(
    length: usize,
    dice: &mut Dice,
    solver: &mut Solver,
    is_wanted: impl Fn(&Arrangement) -> bool,
) -> Option<Dealt> {
    let too_easy = screened_moves(solver.matching()).unwrap_or(length).min(length - 1);
    let mut most = SAMPLES;
    loop {
        // The samples after the hard one belong to the next scramble.
        let question = (dice.position(), length, most);
        let (hard, position) = solver.cached(question, |solver| next_hard(length, too_easy, most, dice, solver));
        dice.go_to(position);
        let (shifts, tried) = hard?;
        let board = solver.matching().settled(Arrangement::solved(solver.size()).after(&shifts));
        if is_wanted(&board) {
            return Some(Dealt { board, route: Some((undo(&shifts), too_easy + 1)) });
        }
        most -= tried;
    }
}

/// The first of `most` walks that is not `too_easy`, with how many it took; and where that left the dice.
fn next_hard(
    length: usize,
    too_easy: usize,
    most: usize,
    dice: &mut Dice,
    solver: &mut Solver,
) -> (Option<(Vec<Move>, usize)>, Position) {
    let mut tried = 0;
    while tried < most {
        let count = (tried / FAILURES_PER_SAMPLE).clamp(1, MOST_AT_ONCE).min(most - tried);
        let sample = |number| Some((walk(solver.routes(), solver.matching(), length, dice)?, number, dice.position()));
        let mut samples: Vec<_> = (tried + 1..=tried + count).filter_map(sample).collect();
        let are_easy = solver.end_within(samples.iter().map(|(shifts, ..)| &shifts[..]).collect(), too_easy);
        if let Some(first_hard) = are_easy.iter().position(|is_easy| !is_easy) {
            let (shifts, number, position) = samples.swap_remove(first_hard);
            return (Some((shifts, number)), position);
        }
        tried += count;
    }
    (None, dice.position())
}

/// Shifts from the target, of which none is idle or cancels another. `None` if no such shift was left.
fn walk(routes: &Routes, matching: &Matching, length: usize, dice: &mut Dice) -> Option<Vec<Move>> {
    // Only among matching cards can a shift be idle, so only there is the board followed.
    let mut board = matching.has_repeats().then(|| Arrangement::solved(matching.size()));
    let (mut shifts, mut at, mut useful) = (Vec::with_capacity(length), Routes::START, Vec::new());
    for _ in 0..length {
        let mut transitions = routes.transitions(at);
        if let Some(board) = &board {
            useful.clear();
            useful.extend(transitions.iter().filter(|transition| !matching.is_idle(board, transition.shift)));
            transitions = &useful;
        }
        if transitions.is_empty() {
            return None;
        }
        let transition = transitions[dice.below(transitions.len())];
        board.iter_mut().for_each(|board| board.shift(transition.shift));
        shifts.push(transition.shift);
        at = transition.then;
    }
    Some(shifts)
}

/// A uniform shuffle, if it is solvable.
pub fn any_solvable(matching: &Matching, dice: &mut Dice) -> Option<Arrangement> {
    let mut homes: Vec<usize> = (0..matching.size().cells()).collect();
    dice.shuffle(&mut homes);
    let board = matching.settled(Arrangement::from_homes(matching.size(), homes)?);
    board.is_solvable().then_some(board)
}
