//! Boards and moves as the values of attributes: written by the views, and read by the markup.
//!
//! These do not use the parsers for what people type. Those may grow or be corrected, whereas a stored
//! template must always mean the same.

use std::fmt::Write;

use crate::compat::stored_moves;
use crate::error::{Error, Kind, Result, message, quote};
use crate::limits;
use crate::puzzle::{Arrangement, Direction, Move, Notation, Size};

static NOTATION: Notation = Notation::ENGLISH;
const BETWEEN_MOVES: &str = ", ";
const BETWEEN_BOARDS: &str = ";";

/// Cards are numbered by their place in the target, so that no label can be mistaken for a separator.
pub fn write_board(cards: &Arrangement) -> String {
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
    let size = Size::new(widths().count(), widths().next()?).ok()?;
    if widths().any(|width| width != size.columns()) {
        return None;
    }
    let home = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    // A number that cannot be read leaves the board a card short, which is refused.
    Arrangement::from_homes(size, text.split(['/', ',']).filter_map(home))
}

pub fn write_boards(boards: &[Arrangement]) -> String {
    boards.iter().map(write_board).collect::<Vec<_>>().join(BETWEEN_BOARDS)
}

pub fn read_boards(text: &str) -> Option<Vec<Arrangement>> {
    text.split(BETWEEN_BOARDS).map(read_board).collect()
}

/// `C1 up, R1 left`, in every language.
pub fn write_moves(moves: &[Move]) -> String {
    let mut text = String::with_capacity(10 * moves.len());
    for (index, shift) in moves.iter().enumerate() {
        text.push_str(if index > 0 { BETWEEN_MOVES } else { "" });
        let prefix = &NOTATION.prefixes[shift.axis() as usize];
        _ = write!(text, "{prefix}{} {}", shift.line(), NOTATION.direction(shift.direction()));
    }
    text
}

/// Reads what [`write_moves`] writes, and the other spellings that templates of format 1 may hold.
pub fn read_moves(text: &str) -> Result<Vec<Move>> {
    let exact: Option<Vec<Move>> = text.split(BETWEEN_MOVES).map(read_move).collect();
    let Some(moves) = exact.or_else(|| stored_moves::read(text)) else {
        return Err(Error::new(message!("attribute-not-moves", value = quote(text))));
    };
    if moves.len() > limits::LISTED_MOVES {
        return Err(Error::of_kind(Kind::TooLarge, message!("attribute-too-many-moves", most = limits::LISTED_MOVES)));
    }
    Ok(moves)
}

fn read_move(text: &str) -> Option<Move> {
    let (line, way) = text.split_once(' ')?;
    let direction = Direction::ALL.into_iter().find(|&direction| NOTATION.direction(direction) == way)?;
    let digits = line.strip_prefix(&*NOTATION.prefixes[direction.axis() as usize])?;
    let number: u8 = digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some(Move::new(usize::from(number.checked_sub(1)?), direction))
}
