//! A list of moves, and each step of it, as the values of variables.

use std::fmt::Write;

use serde::Serialize;

use crate::puzzle::{Arrangement, Axis, Board, Move, Notation};
use crate::template::{write_board, write_moves};
use crate::text::isolate;

#[derive(Serialize)]
pub struct Route {
    /// For the `moves` attribute.
    moves: String,
    /// To print, in the language of the pages.
    text: String,
    count: usize,
}

#[derive(Serialize)]
pub struct Step {
    route: Route,
    is_row: bool,
    line: String,
    direction: String,
    wrapped: String,
    before: String,
    board: String,
}

impl Route {
    pub fn new(moves: &[Move], notation: &Notation) -> Self {
        let mut text = String::with_capacity(12 * moves.len());
        for (index, &shift) in moves.iter().enumerate() {
            text.push_str(if index > 0 { ", " } else { "" });
            let (prefix, direction) =
                (&notation.prefixes[shift.axis() as usize], notation.direction(shift.direction()));
            // A move is never broken across lines.
            _ = write!(text, "{prefix}{}\u{a0}{direction}", shift.line());
        }
        Self { moves: write_moves(moves), text, count: moves.len() }
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

impl Step {
    /// Each of `moves` from `start`, whose cards have the labels of `target`.
    pub fn all(start: &Arrangement, moves: &[Move], target: &Board, notation: &Notation) -> Vec<Self> {
        let mut board = start.clone();
        let step = |&shift: &Move| {
            let before = write_board(&board);
            board = board.after(&[shift]);
            Self {
                route: Route::new(&[shift], notation),
                is_row: shift.axis() == Axis::Row,
                line: notation.line(shift.axis(), shift.index()),
                direction: notation.direction(shift.direction()).to_owned(),
                wrapped: isolate(target.label(board.cards()[shift.entry(board.size())])),
                before,
                board: write_board(&board),
            }
        };
        moves.iter().map(step).collect()
    }
}
