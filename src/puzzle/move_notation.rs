//! Writing moves, and reading them as people type them.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::{Axis, Direction, Move, Size};
use crate::error::{Error, Result, quote, thousands};
use crate::limits;

/// The words that name moves in one language.
#[derive(Debug, Clone)]
pub struct Notation {
    /// What stands before a row's number and before a column's.
    pub prefixes: [Cow<'static, str>; 2],
    /// In the order of [`Direction::ALL`].
    pub directions: [Cow<'static, str>; 4],
}

/// Understood whatever the language of the pages.
const AXIS_WORDS: [&[&str]; 2] = [&["row", "r"], &["column", "col", "c"]];
const DIRECTION_WORDS: [&[&str]; 4] = [
    &["left", "l", "←", "⬅", "⇐", "<-", "<"],
    &["right", "r", "→", "➡", "⇒", "->", ">"],
    &["up", "u", "↑", "⬆", "⇑", "^"],
    &["down", "d", "↓", "⬇", "⇓", "v"],
];

impl Notation {
    pub const ENGLISH: Self = Self {
        prefixes: [Cow::Borrowed("R"), Cow::Borrowed("C")],
        directions: [Cow::Borrowed("left"), Cow::Borrowed("right"), Cow::Borrowed("up"), Cow::Borrowed("down")],
    };

    /// "R1".
    pub fn line(&self, axis: Axis, index: usize) -> String {
        format!("{}{}", self.prefixes[axis as usize], index + 1)
    }

    pub fn direction(&self, direction: Direction) -> &str {
        &self.directions[direction as usize]
    }

    /// "R1 left".
    pub fn name(&self, shift: Move) -> String {
        format!("{} {}", self.line(shift.axis(), shift.index()), self.direction(shift.direction()))
    }

    /// "C1 up, R1 left".
    pub fn list(&self, moves: &[Move]) -> String {
        moves.iter().map(|&shift| self.name(shift)).collect::<Vec<_>>().join(", ")
    }

    /// Reads a list of moves that are legal on a grid of `size`, and nothing else.
    pub fn parse_list(&self, text: &str, size: Size) -> Result<Vec<Move>> {
        let (mut moves, mut text) = (Vec::new(), text.trim_start());
        while let Some((shift, rest)) = self.take_listed_move(text, size, moves.len())? {
            moves.push(shift);
            text = rest;
        }
        if skip_separators(text).is_empty() { Ok(moves) } else { Err(not_a_move(text)) }
    }

    /// The next move of a list that has had `earlier` moves, and the text after it. `None` if
    /// `text` does not begin with the name of a line.
    pub fn take_listed_move<'t>(&self, text: &'t str, size: Size, earlier: usize) -> Result<Option<(Move, &'t str)>> {
        let Some((shift, rest)) = self.take_move(skip_numbering(text))? else { return Ok(None) };
        if earlier == limits::LISTED_MOVES {
            let most = thousands(limits::LISTED_MOVES);
            return Err(Error::new(format!("there are more than {most} moves here"), format!("list {most} at most")));
        }
        Ok(Some((shift.on(size)?, rest)))
    }

    /// Whether `text` has a direction among its words.
    pub fn mentions_direction(&self, text: &str) -> bool {
        text.split(|c: char| c.is_whitespace() || c.is_ascii_digit() || ",;".contains(c))
            .any(|word| self.take_direction(word).is_some_and(|(_, rest)| rest.is_empty()))
    }

    fn take_move<'t>(&self, text: &'t str) -> Result<Option<(Move, &'t str)>> {
        let Some((axis, digits, rest)) = self.take_line(text) else { return Ok(None) };
        let written = |rest: &str| quote(&text[..text.len() - rest.len()]);
        let index = digits.parse::<usize>().ok().filter(|line| (1..=99).contains(line)).map(|line| line - 1);
        let Some(index) = index else {
            return Err(Error::new(
                format!("{} is not a line of the grid", written(rest)),
                "rows and columns count from 1",
            ));
        };
        let [one, other] = axis.directions().map(|direction| self.name(Move::new(index, direction)));
        let hint = format!("write `{one}` or `{other}`");
        let spaced = rest.trim_start_matches(|c: char| (c.is_whitespace() && c != '\n') || ",;:=\"(".contains(c));
        let undashed = spaced.trim_start_matches(['-', '–', '_', ' ']);
        match self.take_direction(spaced).or_else(|| self.take_direction(undashed)) {
            Some((direction, rest)) if direction.axis() == axis => Ok(Some((Move::new(index, direction), rest))),
            Some((_, rest)) => Err(Error::new(
                format!("{} is not a move: rows go left or right, and columns go up or down", written(rest)),
                hint,
            )),
            None => Err(Error::new(
                format!("{} has no direction that can be read", written(rest)),
                format!("{hint}; a line's name alone means different things in other Loopover notations"),
            )),
        }
    }

    fn take_line<'t>(&self, text: &'t str) -> Option<(Axis, &'t str, &'t str)> {
        let own = Axis::BOTH.map(|axis| (axis, &*self.prefixes[axis as usize]));
        let usual =
            Axis::BOTH.into_iter().flat_map(|axis| AXIS_WORDS[axis as usize].iter().map(move |&word| (axis, word)));
        own.into_iter().chain(usual).find_map(|(axis, word)| {
            let number = strip_word(text, word)?.trim_start_matches([' ', '.', '\t', '\u{a0}']);
            let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
            (rest.len() < number.len()).then(|| (axis, &number[..number.len() - rest.len()], rest))
        })
    }

    fn take_direction<'t>(&self, text: &'t str) -> Option<(Direction, &'t str)> {
        let own = Direction::ALL.map(|direction| (direction, self.direction(direction)));
        let usual = Direction::ALL
            .into_iter()
            .flat_map(|way| DIRECTION_WORDS[way as usize].iter().map(move |&word| (way, word)));
        own.into_iter().chain(usual).find_map(|(direction, word)| {
            let rest = strip_word(text, word)?;
            // In `R1 R2 left` the second R starts a move of its own.
            let runs_on = word.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphanumeric);
            (!runs_on).then(|| (direction, rest.trim_start_matches('\u{fe0f}')))
        })
    }
}

/// `text` without the `word` that it starts with, in any letter case.
fn strip_word<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    let mut chars = text.chars();
    word.chars()
        .all(|wanted| chars.next().is_some_and(|c| c.to_lowercase().eq(wanted.to_lowercase())))
        .then_some(chars.as_str())
}

fn skip_separators(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || ",;.:()\"*•-–|#".contains(c))
}

/// Passes over what people put before a move: "2.", "(3)", "Move 4:", "then".
fn skip_numbering(text: &str) -> &str {
    // In `R1 left 2, C1 up` the number is a count of the move before, and must not be lost.
    let number = text.trim_start_matches([' ', '\t']);
    let after_number = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if number.len() < text.len() && after_number.len() < number.len() && !after_number.starts_with(['.', ')', ':']) {
        return text;
    }
    let mut text = skip_separators(text);
    for filler in ["and", "then", "move", "step"] {
        text = strip_word(text, filler).map_or(text, skip_separators);
    }
    skip_separators(text.trim_start_matches(|c: char| c.is_ascii_digit()))
}

fn not_a_move(text: &str) -> Error {
    let first = skip_separators(text).split([',', ';', '\n']).next().unwrap_or(text);
    Error::new(
        format!("{} is not a move", quote(first.trim())),
        "a move is a row or column and a direction, such as `R1 left` or `C2 down`; write a repeated move each time",
    )
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Notation::ENGLISH.name(*self))
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Notation::ENGLISH.take_move(text.trim())? {
            Some((shift, "")) => Ok(shift),
            _ => Err(not_a_move(text)),
        }
    }
}
