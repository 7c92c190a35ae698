//! A list of moves as the value of a template's variable.

use std::fmt::Write;

use serde::Serialize;

use super::attributes;
use crate::puzzle::{Move, Notation};

#[derive(Serialize)]
pub struct Route {
    /// For the `moves` attribute.
    moves: String,
    /// To print, in the language of the pages.
    text: String,
    count: usize,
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
        Self { moves: attributes::write_moves(moves), text, count: moves.len() }
    }
}
