//! Boards of a level that has too many to list.

use super::dice::Dice;
use super::{Dealt, Level};
use crate::puzzle::{Arrangement, Move, Size, undo};
use crate::solve::{Routes, Solver, lengths_alternate};

/// Samples for one scramble before the distance counts as too rare.
const SAMPLES: usize = 200_000;

/// Samples are screened together, on every core: a share of those that have failed, up to this many.
const MOST_AT_ONCE: usize = 256;
const FAILED_FOR_EACH: usize = 4;

/// A sampled board is too easy if it can be solved in this many moves, where it should take more.
/// `None` where every shorter way back is looked for.
///
/// This decides which samples a seed keeps, so it stays as it is however far the solver can see.
fn screened_moves(size: Size) -> Option<usize> {
    match size.cells() {
        ..=12 => None,
        13..=16 => Some(12),
        _ => Some(8),
    }
}

/// The most moves at which every scramble needs just that many. `None` where all do.
pub fn exact_moves(size: Size) -> Option<usize> {
    screened_moves(size).map(|screened| screened + if lengths_alternate(size) { 2 } else { 1 })
}

/// The next sample of `level` that `is_wanted`.
pub fn draw(
    level: Level,
    dice: &mut Dice,
    solver: &mut Solver,
    is_wanted: impl Fn(&Arrangement) -> bool,
) -> Option<Dealt> {
    let size = solver.size();
    let is_wanted = |board: &Arrangement| !board.is_solved() && is_wanted(board);
    let Level::Moves(length) = level else {
        let board = (0..SAMPLES).filter_map(|_| any_solvable(size, dice)).find(is_wanted)?;
        return Some(Dealt { board, route: None });
    };
    let too_easy = screened_moves(size).unwrap_or(length).min(length - 1);
    let mut tried = 0;
    while tried < SAMPLES {
        let count = (tried / FAILED_FOR_EACH).clamp(1, MOST_AT_ONCE).min(SAMPLES - tried);
        tried += count;
        let mut samples = Vec::with_capacity(count);
        for _ in 0..count {
            let shifts = walk(solver.routes(), length, dice);
            let board = Arrangement::solved(size).after(&shifts);
            if is_wanted(&board) {
                samples.push((board, shifts, dice.position()));
            }
        }
        let are_easy = solver.end_within(samples.iter().map(|(_, shifts, _)| &shifts[..]).collect(), too_easy);
        if let Some(first_hard) = are_easy.iter().position(|is_easy| !is_easy) {
            let (board, shifts, position) = samples.swap_remove(first_hard);
            // The samples after it belong to the next scramble.
            dice.rewind(position);
            return Some(Dealt { board, route: Some((undo(&shifts), too_easy + 1)) });
        }
    }
    None
}

/// Shifts of which none cancels another.
fn walk(routes: &Routes, length: usize, dice: &mut Dice) -> Vec<Move> {
    let mut at = Routes::START;
    let step = |_| {
        let turns = routes.turns(at);
        let turn = turns[dice.below(turns.len())];
        at = turn.then;
        turn.shift
    };
    (0..length).map(step).collect()
}

/// A uniform shuffle, if it is solvable.
fn any_solvable(size: Size, dice: &mut Dice) -> Option<Arrangement> {
    let mut homes: Vec<usize> = (0..size.cells()).collect();
    dice.shuffle(&mut homes);
    Arrangement::from_homes(size, homes).filter(Arrangement::is_solvable)
}
