//! The recorder: every worked example and key is drawn from a replay.

use super::{Arrangement, Move, Notation};
use crate::error::Result;

/// One move as it was played.
#[derive(Debug, Clone)]
pub struct Step {
    pub shift: Move,
    /// The board after the move.
    pub board: Arrangement,
}

/// A list of moves that has been checked and replayed.
#[derive(Debug, Clone)]
pub struct Trace {
    start: Arrangement,
    steps: Vec<Step>,
}

impl Trace {
    /// Refuses a move that the grid does not have.
    pub fn record(start: &Arrangement, moves: &[Move]) -> Result<Self> {
        let size = start.size();
        let mut board = start.clone();
        let play = |&shift: &Move| {
            board.shift(Notation::ENGLISH.on_grid(shift, size)?);
            Ok(Step { shift, board: board.clone() })
        };
        Ok(Self { start: start.clone(), steps: moves.iter().map(play).collect::<Result<_>>()? })
    }

    pub fn start(&self) -> &Arrangement {
        &self.start
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn end(&self) -> &Arrangement {
        self.steps.last().map_or(&self.start, |step| &step.board)
    }
}
