//! A row of a roster, whatever kind of file it came from.

use std::path::Path;

use crate::error::{Error, Kind, Place, message};
use crate::limits;
use crate::setting::Key;

/// How far down the header may be.
pub const SEARCHED_ROWS: usize = 20;
/// Rows to read before a roster counts as too long; the rest are a title and a header.
pub const MOST_ROWS: usize = limits::PUZZLES + SEARCHED_ROWS;
/// What a workbook's cell reads as if it has a formula that was saved without its value.
pub const UNCOMPUTED: &str = "#UNCOMPUTED!";

const SHORTEST_RULE: usize = 3;
/// Fewer underscores than this may be a name whose letters were lost.
const SHORTEST_UNDERSCORE_RULE: usize = 12;

#[derive(Clone, Default)]
pub struct Row {
    /// Counted from 1, as an editor or spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
    pub is_hidden: bool,
    /// The columns whose cell is merged with the one above, and has its text.
    pub merged: Vec<usize>,
    /// The first and the last column of a cell that is merged across several.
    pub spanned: Option<(usize, usize)>,
}

impl Row {
    pub fn new(number: usize, cells: impl IntoIterator<Item = impl Into<String>>) -> Option<Self> {
        Self { number, cells: cells.into_iter().map(Into::into).collect(), ..Self::default() }.trimmed()
    }

    /// With no space around its cells. `None` if it is blank.
    pub fn trimmed(mut self) -> Option<Self> {
        let blank = |c: char| c.is_whitespace() || c == '\u{200b}';
        self.cells.iter_mut().for_each(|cell| *cell = cell.trim_matches(blank).to_owned());
        self.cells.iter().any(|cell| !cell.is_empty() && !is_rule(cell)).then_some(self)
    }

    pub fn cell(&self, column: impl Into<Option<usize>>) -> &str {
        column.into().and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub fn first_filled(&self) -> &str {
        self.filled().next().map_or("", |(_, cell)| cell)
    }

    /// The number of columns up to its last filled one.
    pub fn width(&self) -> usize {
        self.filled().last().map_or(0, |(at, _)| at + 1)
    }
}

/// Pasted text brings rules and code fences along.
fn is_rule(cell: &str) -> bool {
    let shortest = if cell.contains('_') { SHORTEST_UNDERSCORE_RULE } else { SHORTEST_RULE };
    cell.len() >= shortest && cell.chars().all(|c| "-=_`".contains(c))
}

/// The cells of a column that are not empty.
pub fn column<'r>(rows: &[&'r Row], at: usize) -> Vec<&'r str> {
    rows.iter().map(|row| row.cell(at)).filter(|cell| !cell.is_empty()).collect()
}

/// Whether more than half of `items` pass the test.
pub fn mostly<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}

pub fn row_place(path: &Path, row: usize) -> Place {
    Place::row(path, row).under(Key::Roster.path())
}

pub fn too_long() -> Error {
    Error::of_kind(Kind::TooLarge, message!("roster-too-long", most = limits::PUZZLES))
}
