//! Writing moves, and reading them as people type them.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::numbering::{Numbering, skip_separators};
use super::{Axis, Direction, Move, Size};
use crate::error::{Error, Kind, Result, message, quote};
use crate::{input, limits};

/// The words that name moves in one language.
#[derive(Debug, Clone)]
pub struct Notation {
    /// What stands before a row's number and before a column's.
    pub prefixes: [Cow<'static, str>; 2],
    /// In the order of [`Direction::ALL`].
    pub directions: [Cow<'static, str>; 4],
    pub typed: Typed,
}

/// What else people type for those words in the language.
#[derive(Debug, Clone)]
pub struct Typed {
    pub axes: [Vec<String>; 2],
    pub directions: [Vec<String>; 4],
    /// Such as "then".
    pub between: Vec<String>,
    /// In the order of [`Shape::ALL`](super::Shape::ALL).
    pub shapes: Vec<String>,
}

/// Understood whatever the language of the pages.
const AXIS_WORDS: [&[&str]; 2] = [&["row", "r"], &["column", "col", "c"]];
const DIRECTION_WORDS: [&[&str]; 4] = [
    &["left", "l", "←", "⬅", "⇐", "<-", "<"],
    &["right", "r", "→", "➡", "⇒", "->", ">"],
    &["up", "u", "↑", "⬆", "⇑", "^"],
    &["down", "d", "↓", "⬇", "⇓", "v"],
];
const BETWEEN_WORDS: [&str; 4] = ["and", "then", "move", "step"];

impl Notation {
    pub const ENGLISH: Self = Self {
        prefixes: [Cow::Borrowed("R"), Cow::Borrowed("C")],
        directions: [Cow::Borrowed("left"), Cow::Borrowed("right"), Cow::Borrowed("up"), Cow::Borrowed("down")],
        typed: Typed {
            axes: [const { Vec::new() }; 2],
            directions: [const { Vec::new() }; 4],
            between: Vec::new(),
            shapes: Vec::new(),
        },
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
        moves.iter().map(|&shift| self.name(shift)).join(", ")
    }

    /// A list as it is typed into a setting. English wins where both could be meant.
    pub fn parse_list_or_english(&self, text: &str, size: Size) -> Result<Vec<Move>> {
        let text = input::narrowed(text);
        Self::ENGLISH.parse_list(&text, size).or_else(|_| self.parse_list(&text, size))
    }

    /// Reads a list of moves that are legal on a grid of `size`, and nothing else.
    pub fn parse_list(&self, text: &str, size: Size) -> Result<Vec<Move>> {
        let (mut moves, mut text) = (Vec::new(), text.trim_start());
        let mut numbering = Numbering::default();
        while let Some((shift, rest)) = self.take_listed_move(text, size, &mut numbering)? {
            moves.push(shift);
            text = rest;
        }
        if skip_separators(text).is_empty() { Ok(moves) } else { Err(self.not_a_move(text)) }
    }

    /// The next move of a list, and the text after it. `None` if `text` does not begin with the name of a line.
    pub fn take_listed_move<'t>(
        &self,
        text: &'t str,
        size: Size,
        numbering: &mut Numbering,
    ) -> Result<Option<(Move, &'t str)>> {
        match self.take_own_move(text, size, numbering) {
            Ok(Some(taken)) => Ok(Some(taken)),
            none => other_notation(text).map_or(none, Err),
        }
    }

    fn take_own_move<'t>(
        &self,
        text: &'t str,
        size: Size,
        numbering: &mut Numbering,
    ) -> Result<Option<(Move, &'t str)>> {
        let after_words = self.skip_between_words(text);
        let is_announced = after_words.len() < skip_separators(text).len();
        let Some((number, rest)) = numbering.take_number(text, after_words, is_announced) else { return Ok(None) };
        let Some((shift, rest)) = self.take_move(rest)? else { return Ok(None) };
        if numbering.count_move(number) > limits::LISTED_MOVES {
            return Err(Error::of_kind(Kind::TooLarge, message!("move-list-too-long", most = limits::LISTED_MOVES)));
        }
        Ok(Some((self.on_grid(shift, size)?, rest)))
    }

    /// Refuses a move whose line the grid does not have.
    pub fn on_grid(&self, shift: Move, size: Size) -> Result<Move> {
        let (axis, lines) = (shift.axis(), shift.axis().lines(size));
        if shift.index() < lines {
            return Ok(shift);
        }
        let (name, line, first, last) =
            (self.name(shift), shift.line(), self.line(axis, 0), self.line(axis, lines - 1));
        let axis = if axis == Axis::Row { "row" } else { "column" };
        Err(Error::new(message!("move-off-grid", name, size, axis, line, first, last)))
    }

    /// Whether `text` has a direction among its words.
    pub fn mentions_direction(&self, text: &str) -> bool {
        // A language's initials are words in their own right too often, as "e" is in Portuguese.
        let own = self.own_directions().filter(|(_, word)| word.chars().count() > 1);
        let known: Vec<&str> = own.chain(usual_directions()).map(|(_, word)| word).collect();
        let mut words = text.split(|c: char| c.is_whitespace() || c.is_ascii_digit() || ",;".contains(c));
        words.any(|word| known.iter().any(|known| strip_whole_word(word, known) == Some("")))
    }

    fn take_move<'t>(&self, text: &'t str) -> Result<Option<(Move, &'t str)>> {
        let Some(TakenLine { axis, digits, rest, is_own }) = self.take_line(text) else { return Ok(None) };
        let written = |rest: &str| quote(&text[..text.len() - rest.len()]);
        let index = digits.parse::<usize>().ok().filter(|line| (1..=99).contains(line)).map(|line| line - 1);
        let Some(index) = index else {
            return Err(Error::new(message!("move-no-such-line", typed = written(rest))));
        };
        let [one, other] = axis.directions().map(|direction| self.name(Move::new(index, direction)));
        let spaced = rest.trim_start_matches(|c: char| (c.is_whitespace() && c != '\n') || ",;:=\"(".contains(c));
        let undashed = spaced.trim_start_matches(['-', '–', '_', ' ']);
        match self.take_direction(spaced, axis, is_own).or_else(|| self.take_direction(undashed, axis, is_own)) {
            Some((direction, rest)) if direction.axis() == axis => Ok(Some((Move::new(index, direction), rest))),
            Some((_, rest)) => Err(Error::new(message!("move-wrong-axis", typed = written(rest), one, other))),
            None => Err(Error::new(message!("move-no-direction", typed = written(rest), one, other))),
        }
    }

    fn take_line<'t>(&self, text: &'t str) -> Option<TakenLine<'t>> {
        let printed = Axis::BOTH.map(|axis| (axis, &*self.prefixes[axis as usize], true));
        let typed = Axis::BOTH.map(|axis| self.typed.axes[axis as usize].iter().map(move |word| (axis, &**word, true)));
        let usual = Axis::BOTH.map(|axis| AXIS_WORDS[axis as usize].iter().map(move |&word| (axis, word, false)));
        let mut words = printed.into_iter().chain(typed.into_iter().flatten()).chain(usual.into_iter().flatten());
        words.find_map(|(axis, word, is_own)| {
            let number = strip_word(text, word)?.trim_start_matches([' ', '.', '\t', '\u{a0}']);
            let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
            let digits = &number[..number.len() - rest.len()];
            (!digits.is_empty()).then_some(TakenLine { axis, digits, rest, is_own })
        })
    }

    fn own_directions(&self) -> impl Iterator<Item = (Direction, &str)> {
        let printed = Direction::ALL.map(|direction| (direction, self.direction(direction)));
        let typed =
            Direction::ALL.map(|way| self.typed.directions[way as usize].iter().map(move |word| (way, &**word)));
        printed.into_iter().chain(typed.into_iter().flatten())
    }

    /// The direction that `text` starts with, after the name of a line on `axis`.
    ///
    /// One word can have two readings: German's `u` is down. The one that suits the axis wins, and
    /// then the one in the language that named the line.
    fn take_direction<'t>(&self, text: &'t str, axis: Axis, is_own_line: bool) -> Option<(Direction, &'t str)> {
        let own = self.own_directions().map(|(direction, word)| (direction, word, true));
        let usual = usual_directions().map(|(direction, word)| (direction, word, false));
        let readings =
            own.chain(usual).filter_map(|(way, word, is_own)| Some((way, strip_whole_word(text, word)?, is_own)));
        let best = readings.min_by_key(|&(way, rest, is_own)| (rest.len(), way.axis() != axis, is_own != is_own_line));
        best.map(|(direction, rest, _)| (direction, rest))
    }

    /// Passes over punctuation, and words such as "then" and "Move".
    fn skip_between_words<'t>(&self, text: &'t str) -> &'t str {
        let mut text = skip_separators(text);
        for word in &self.typed.between {
            let rest = strip_word(text, word).filter(|rest| !rest.starts_with(char::is_alphabetic));
            text = rest.filter(|_| self.take_line(text).is_none()).map_or(text, skip_separators);
        }
        for word in BETWEEN_WORDS {
            text = strip_word(text, word).map_or(text, skip_separators);
        }
        text
    }

    fn not_a_move(&self, text: &str) -> Error {
        let rest = text.trim_start_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        let first = rest.split([',', ';', '\n']).next().unwrap_or(rest);
        let [one, other] = [Move::new(0, Direction::Left), Move::new(1, Direction::Down)].map(|shift| self.name(shift));
        Error::new(message!("move-unreadable", typed = quote(first.trim()), one, other))
    }
}

/// The name of a line, and the text after it.
struct TakenLine<'t> {
    axis: Axis,
    digits: &'t str,
    rest: &'t str,
    /// It is named in the language of the pages.
    is_own: bool,
}

/// The refusal of `-1C0` or `2R1`, perhaps after its number in a list. They give a number of steps, and a line
/// that is counted from 0.
fn other_notation(text: &str) -> Option<Error> {
    let mut words = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let is_other = |word: &&str| {
        let move_alone = word.trim_start_matches(['-', '−', '+']).as_bytes();
        matches!(move_alone, [b'1'..=b'9', b'R' | b'r' | b'C' | b'c', b'0'..=b'9'])
    };
    let typed = words.find(|word| word.contains(char::is_alphabetic)).filter(is_other)?;
    let [one, other] = [Move::new(0, Direction::Left), Move::new(1, Direction::Down)].map(|shift| shift.to_string());
    Some(Error::new(message!("move-other-notation", typed = quote(typed), one, other)))
}

fn usual_directions<'w>() -> impl Iterator<Item = (Direction, &'w str)> {
    Direction::ALL.into_iter().flat_map(|way| DIRECTION_WORDS[way as usize].iter().map(move |&word| (way, word)))
}

/// As [`strip_word`], unless the word runs on: in `R1 R2 left` the second R starts a move of its own.
fn strip_whole_word<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    let rest = strip_word(text, word)?;
    let runs_on = word.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphanumeric);
    (!runs_on).then(|| rest.trim_start_matches('\u{fe0f}'))
}

/// `text` without the `word` that it starts with, in any letter case.
fn strip_word<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    let mut chars = text.chars();
    word.chars()
        .all(|wanted| chars.next().is_some_and(|c| c.to_lowercase().eq(wanted.to_lowercase())))
        .then_some(chars.as_str())
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Notation::ENGLISH.name(*self))
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Notation::ENGLISH.take_move(input::narrowed(text).trim())? {
            Some((shift, "")) => Ok(shift),
            _ => Err(other_notation(text).unwrap_or_else(|| Notation::ENGLISH.not_a_move(text))),
        }
    }
}
