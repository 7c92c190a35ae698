//! How hard a scramble is.

use std::fmt;

use itertools::Itertools;

use crate::error::Argument;

/// Easier levels sort first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Moves(usize),
    /// Any solvable board.
    Random,
}

impl Level {
    /// As a list is typed.
    pub fn list(levels: &[Self]) -> String {
        levels.iter().join(", ")
    }
}

/// A count of moves, or `random`. A message can print it or select on it.
impl From<Level> for Argument {
    fn from(level: Level) -> Self {
        match level {
            Level::Moves(moves) => moves.into(),
            Level::Random => "random".into(),
        }
    }
}

/// As it is typed.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(moves) => moves.fmt(f),
            Self::Random => f.write_str("random"),
        }
    }
}
