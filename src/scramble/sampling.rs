//! Boards of a level that has too many to list.

use super::dice::Dice;
use super::{Dealt, Level};
use crate::puzzle::{Arrangement, Move, Size, undo};
use crate::solve::{Routes, Solution, Solver};

/// Samples for one scramble before the distance counts as too rare.
const SAMPLES: usize = 200_000;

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
    let screened = screened_moves(size).unwrap_or(length);
    let (too_easy, is_proved) = (screened.min(length - 1), length <= screened);
    (0..SAMPLES).find_map(|_| {
        let shifts = walk(solver.routes(), length, dice);
        let board = Arrangement::solved(size).after(&shifts);
        (is_wanted(&board) && solver.shortest_within(&board, too_easy).is_none())
            .then(|| Dealt { board, route: Some(Solution::new(undo(&shifts), is_proved)) })
    })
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
