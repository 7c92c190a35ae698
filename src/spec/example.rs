//! The moves of the worked example.

use super::entry::{Entries, Entry};
use crate::error::{Error, Kind, Result, message};
use crate::limits;
use crate::puzzle::{Arrangement, Matching, Move, Notation, undo};
use crate::setting::Key;

pub fn read(entries: &Entries, matching: &Matching, notation: &Notation) -> Result<Vec<Move>> {
    let moves = |entry: &Entry| entry.moves(matching.size(), notation);
    match entries.read(Key::Example, |entry| checked(moves(entry)?, matching, notation))? {
        Some(chosen) => Ok(chosen),
        None => Ok(suited(moves(&Entry::default_of(Key::Example))?, matching)),
    }
}

/// The board that `moves` solve.
pub fn starter(moves: &[Move], matching: &Matching) -> Arrangement {
    matching.settled(Arrangement::solved(matching.size()).after(&undo(moves)))
}

/// As [`starter`], unless that is the target again.
pub fn unsolved_starter(moves: &[Move], matching: &Matching) -> Result<Arrangement> {
    let board = starter(moves, matching);
    if board.is_solved() {
        return Err(Error::new(message!("moves-cancel")));
    }
    Ok(board)
}

fn checked(moves: Vec<Move>, matching: &Matching, notation: &Notation) -> Result<Vec<Move>> {
    if moves.len() > limits::EXAMPLE_MOVES {
        let message = message!("example-too-long", moves = moves.len(), most = limits::EXAMPLE_MOVES);
        return Err(Error::of_kind(Kind::TooLarge, message));
    }
    if let Some(index) = first_idle(&moves, matching) {
        return Err(Error::new(message!("example-idle-move", step = index + 1, name = notation.name(moves[index]))));
    }
    unsolved_starter(&moves, matching).map(|_| moves)
}

fn first_idle(moves: &[Move], matching: &Matching) -> Option<usize> {
    (0..moves.len()).find(|&index| matching.is_idle(&starter(&moves[index..], matching), moves[index]))
}

/// `usual`, unless matching cards make a move of it needless. Then the first row and column that both count, or else one move.
fn suited(usual: Vec<Move>, matching: &Matching) -> Vec<Move> {
    let all = || Move::all(matching.size());
    let is_two_away = |moves: &Vec<Move>| {
        let board = starter(moves, matching);
        !board.is_solved() && all().all(|shift| !matching.is_solved(&board.after(&[shift])))
    };
    let crossing =
        |first: Move| all().filter(move |second| second.axis() != first.axis()).map(move |second| vec![first, second]);
    let mut pairs = [usual.clone()].into_iter().chain(all().flat_map(crossing));
    let single = || all().map(|shift| vec![shift]).find(|moves| first_idle(moves, matching).is_none());
    pairs.find(is_two_away).or_else(single).unwrap_or(usual)
}
