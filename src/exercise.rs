//! The tasks that have one right answer: naming moves, following them, and finding the wrong board in a log.
//!
//! Each is worked out from its board alone, so a key, a reprint and a class file always agree with the sheet. What a
//! board gives is pinned by `tests/compat`.

use itertools::Itertools;

use crate::puzzle::{Arrangement, Cell, Matching, Move};
use crate::scramble::Dice;
use crate::setting::Task;

/// What the sheet gives after its starter. The pupil supplies whichever is missing.
#[derive(Debug, Clone)]
pub struct Exercise {
    pub moves: Option<Vec<Move>>,
    /// The board after each move.
    pub boards: Option<Vec<Arrangement>>,
}

/// What only the host may know of it.
#[derive(Clone)]
pub struct ExerciseAnswer {
    pub moves: Vec<Move>,
    pub wrong_board: Option<WrongBoard>,
}

/// The one board of a log that does not follow from the board before it. The later ones go on from it rightly.
#[derive(Clone)]
pub struct WrongBoard {
    /// Counted from 0.
    pub step: usize,
    pub mistake: Mistake,
    pub written: Arrangement,
}

/// Those that `check` knows and that leave every card on the board, as only then can a log go on.
#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    Direction,
    /// The board shows this move.
    Line(Move),
    NoMove,
    TooFar,
    /// The cards in these cells have changed places.
    Swap(Cell, Cell),
}

impl Mistake {
    /// What catalogues call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Direction => "direction",
            Self::Line(_) => "line",
            Self::NoMove => "no-move",
            Self::TooFar => "too-far",
            Self::Swap(..) => "swap",
        }
    }
}

impl Exercise {
    /// `None` for a task in which the pupil finds a route.
    ///
    /// The moves to name are the `solution`. Moves that are printed are as many, and lead elsewhere: else the sheet
    /// would solve a board that a classmate may get, and the last board could be copied from the target.
    pub fn new(
        task: Task,
        starter: &Arrangement,
        solution: &[Move],
        matching: &Matching,
    ) -> Option<(Self, ExerciseAnswer)> {
        let mut dice = dice(starter, task);
        let moves = match task {
            Task::Solve | Task::TopRow => return None,
            Task::Name => solution.to_vec(),
            Task::Follow | Task::Slip => stray_route(starter, solution.len(), matching, &mut dice),
        };
        let wrong_board = (task == Task::Slip).then(|| wrong_board(starter, &moves, matching, &mut dice));
        let mut board = starter.clone();
        let boards = moves.iter().enumerate().map(|(step, &shift)| {
            let wrong = wrong_board.as_ref().filter(|wrong| wrong.step == step);
            board = wrong.map_or(board.after(&[shift]), |wrong| wrong.written.clone());
            board.clone()
        });
        let boards = (task != Task::Follow).then(|| boards.collect());
        let exercise = Self { moves: (task != Task::Name).then(|| moves.clone()), boards };
        Some((exercise, ExerciseAnswer { moves, wrong_board }))
    }
}

fn dice(starter: &Arrangement, task: Task) -> Dice {
    let hash = starter.cards().iter().fold(0_u64, |hash, card| hash.wrapping_mul(101).wrapping_add(card.home() as u64));
    Dice::new([hash, starter.size().rows() as u64, starter.size().columns() as u64, task as u64])
}

/// Rows and columns take turns, and no move is idle. It keeps off the target if the cards allow that.
fn stray_route(starter: &Arrangement, length: usize, matching: &Matching, dice: &mut Dice) -> Vec<Move> {
    let (mut board, mut moves) = (starter.clone(), Vec::<Move>::with_capacity(length));
    for _ in 0..length {
        let flaws = |&shift: &Move| {
            let is_parallel = moves.last().is_some_and(|last| last.axis() == shift.axis());
            (matching.is_idle(&board, shift), matching.is_solved(&board.after(&[shift])), is_parallel)
        };
        let best = Move::all(board.size()).min_set_by_key(flaws);
        let shift = best[dice.below(best.len())];
        board.shift(shift);
        moves.push(shift);
    }
    moves
}

fn wrong_board(starter: &Arrangement, moves: &[Move], matching: &Matching, dice: &mut Dice) -> WrongBoard {
    let step = dice.below(moves.len());
    let (before, shift) = (starter.after(&moves[..step]), moves[step]);
    let (size, right) = (before.size(), before.after(&[shift]));
    let swap = |(one, other)| {
        let mut board = right.clone();
        board.swap(one, other);
        (Mistake::Swap(one, other), board)
    };
    let others = Move::all(size).filter(|&other| !matching.is_idle(&before, other));
    let others = others.sorted_by_key(|other| other.direction() != shift.direction());
    // Two mistakes may give one board. It counts as the first of them, in the order in which `check` looks.
    let all = [(Mistake::Direction, before.after(&[shift.inverse()]))]
        .into_iter()
        .chain(others.map(|other| (Mistake::Line(other), before.after(&[other]))))
        .chain([(Mistake::NoMove, before.clone()), (Mistake::TooFar, right.after(&[shift]))])
        .chain(shift.cells(size).tuple_windows().map(swap))
        .unique_by(|(_, board)| matching.look(board));
    let is_likely = |mistake| !matches!(mistake, Mistake::Line(other) if other.direction() != shift.direction());
    let wrong = all.filter(|(mistake, board)| is_likely(*mistake) && matching.look(board) != matching.look(&right));
    let by_kind = wrong.chunk_by(|(mistake, _)| mistake.name());
    // The move is not idle, so to leave it out is always a mistake.
    let mut kinds: Vec<Vec<_>> = by_kind.into_iter().map(|(_, kind)| kind.collect()).collect();
    let mut kind = kinds.swap_remove(dice.below(kinds.len()));
    let (mistake, written) = kind.swap_remove(dice.below(kind.len()));
    WrongBoard { step, mistake, written }
}
