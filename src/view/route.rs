//! A list of moves, and each step of it, as the values of variables.

use std::fmt::Write;

use serde::Serialize;

use crate::puzzle::{Arrangement, Axis, Move};
use crate::recipe::Wording;
use crate::template::{write_board, write_moves};
use crate::text::{Writing, kept_in_order};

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
    pub fn new(moves: &[Move], wording: &Wording) -> Self {
        let (words, mut text) = (wording.words(), String::with_capacity(12 * moves.len()));
        for (index, &shift) in moves.iter().enumerate() {
            text.push_str(if index > 0 { &words.comma } else { "" });
            let (start, prefix) = (text.len(), &words.notation.prefixes[shift.axis() as usize]);
            // A move is not broken across lines.
            _ = write!(text, "{prefix}{}\u{a0}{}", shift.line(), words.notation.direction(shift.direction()));
            if words.writing == Writing::RightToLeft {
                // Its number must not join a neighbour's, and moves in Latin letters must follow each other leftwards too.
                let name = text.split_off(start);
                text += &kept_in_order(&name, words.writing);
            }
        }
        Self { moves: write_moves(moves), text, count: moves.len() }
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

impl Step {
    /// Each of `moves` from `start`.
    pub fn all(start: &Arrangement, moves: &[Move], wording: &Wording) -> Vec<Self> {
        let (mut board, target, notation) = (start.clone(), &wording.target, &wording.words().notation);
        let step = |&shift: &Move| {
            let before = write_board(&board);
            board = board.after(&[shift]);
            Self {
                route: Route::new(&[shift], wording),
                is_row: shift.axis() == Axis::Row,
                line: notation.line(shift.axis(), shift.index()),
                direction: notation.direction(shift.direction()).to_owned(),
                wrapped: wording.isolate(target.label(board.cards()[shift.entry(board.size())])),
                before,
                board: write_board(&board),
            }
        };
        moves.iter().map(step).collect()
    }
}
