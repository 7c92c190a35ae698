//! Boards and moves as the values of template variables.

use std::fmt::Write;

use serde::Serialize;

use crate::puzzle::{Arrangement, Move, Notation, Size};

/// A board for an attribute. Cards are numbered by their place in the target, so that no label
/// can be mistaken for a separator.
pub fn board(cards: &Arrangement) -> String {
    let mut text = String::with_capacity(3 * cards.cards().len());
    for (cell, card) in cards.cards().iter().enumerate() {
        if cell > 0 {
            text.push(if cell % cards.size().columns() == 0 { '/' } else { ',' });
        }
        _ = write!(text, "{}", card.home() + 1);
    }
    text
}

pub fn read_board(text: &str) -> Option<Arrangement> {
    let widths = || text.split('/').map(|row| row.split(',').count());
    let size = Size::new(widths().count(), widths().next()?)
        .ok()
        .filter(|size| widths().all(|width| width == size.columns()))?;
    let homes = text.split(['/', ',']).map(|number| number.trim().parse::<usize>().unwrap_or(0).wrapping_sub(1));
    Arrangement::from_homes(size, homes)
}

/// A list of moves.
#[derive(Serialize)]
pub struct Route {
    /// For the `moves` attribute.
    moves: String,
    /// To print, in the language of the templates.
    text: String,
    count: usize,
}

impl Route {
    pub fn new(moves: &[Move], notation: &Notation) -> Self {
        let join = |notation: &Notation, space: char| {
            let mut text = String::with_capacity(10 * moves.len());
            for (at, &shift) in moves.iter().enumerate() {
                text.push_str(if at > 0 { ", " } else { "" });
                let (prefix, direction) =
                    (&notation.prefixes[shift.axis() as usize], notation.direction(shift.direction()));
                _ = write!(text, "{prefix}{}{space}{direction}", shift.line());
            }
            text
        };
        // A move is never broken across lines.
        Self { moves: join(&Notation::ENGLISH, ' '), text: join(notation, '\u{a0}'), count: moves.len() }
    }
}
