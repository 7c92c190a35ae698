//! How hard a scramble is.

use std::fmt;

use itertools::Itertools;

use crate::error::{Message, message};

/// Within each kind, easier levels sort first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// The shortest solution has so many moves.
    Moves(usize),
    /// Only so many cards are mixed: those that the method brings home last.
    Last(usize),
    /// Any solvable board.
    Random,
}

impl Level {
    /// As a list is typed.
    pub fn list(levels: &[Self]) -> String {
        levels.iter().join(", ")
    }

    pub fn follows_method(self) -> bool {
        matches!(self, Self::Last(_))
    }

    /// What sets its puzzles apart, such as "of 4 moves".
    pub fn of_puzzles(self) -> Message {
        match self {
            Self::Moves(moves) => message!("puzzles-of-moves", moves),
            Self::Last(_) => message!("puzzles-at-level", level = self.to_string()),
            Self::Random => message!("puzzles-in-all"),
        }
    }
}

/// As it is typed.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(moves) => moves.fmt(f),
            Self::Last(cards) => write!(f, "last-{cards}"),
            Self::Random => f.write_str("random"),
        }
    }
}
