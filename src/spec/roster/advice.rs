//! Refusals for doubt about the columns, each with the exact setting that settles it.

use std::path::Path;

use super::heading;
use super::row::Row;
use crate::error::{Argument, Error, Message, Place, list_of, message, quote};
use crate::setting::Key;

/// An error lists no more columns than this.
const MOST_LISTED: usize = 12;

pub struct Advice<'r> {
    pub path: &'r Path,
    pub header: Option<&'r Row>,
    pub first_row: Option<&'r Row>,
}

impl Advice<'_> {
    /// `likely` is the best guess at the columns of the name, here and below.
    pub fn no_names(&self, likely: &[usize]) -> Error {
        let message = message!("doubt-no-names", likely = self.references(likely), known = self.description());
        Error::new(message).at(&self.place(Key::NameColumns))
    }

    pub fn two_for_a_name(&self, one: usize, other: usize, likely: &[usize]) -> Error {
        let (one, other, likely) = (self.called(one), self.called(other), self.references(likely));
        let message = message!("doubt-two-for-name", one, other, likely, known = self.description());
        Error::new(message).at(&self.place(Key::NameColumns))
    }

    pub fn two_for_the_group(&self, one: usize, other: usize) -> Error {
        let (one, other, likely) = (self.called(one), self.called(other), self.reference(one));
        Error::new(message!("doubt-two-for-group", one, other, likely)).at(&self.place(Key::GroupColumn))
    }

    pub fn two_for_the_moves(&self, one: usize, other: usize) -> Error {
        let (one, other) = (self.called(one), self.called(other));
        Error::new(message!("doubt-two-for-moves", one, other)).at(&self.place(Key::Roster))
    }

    /// The column `suspect` has `example`, and the name's columns are either `with` it or `without`.
    pub fn half_a_name(&self, suspect: usize, example: &str, with: &[usize], without: &[usize]) -> Error {
        let (with, without, known) = (self.references(with), self.references(without), self.description());
        let (column, example) = (self.called(suspect), quote(example));
        Error::new(message!("doubt-half-a-name", column, example, with, without, known))
            .at(&self.place(Key::NameColumns))
    }

    pub fn several_cells(&self, row: &Row, likely: &[usize]) -> Error {
        let cells = list_of(row.filled().take(MOST_LISTED).map(|(_, cell)| quote(cell)));
        let message = message!("doubt-several-cells", cells, advice = self.without_header(row, likely));
        Error::new(message).at(&Place::row(self.path, row.number)).about(Key::NameColumns)
    }

    pub fn heading_or_pupil(&self, row: &Row, column: usize) -> Error {
        let (cell, advice) = (quote(row.cell(column)), self.without_header(row, &[column]));
        let message = message!("doubt-heading-or-pupil", cell, advice);
        Error::new(message).at(&Place::row(self.path, row.number)).about(Key::NameColumns)
    }

    /// A row that stands among the pupils, and is not like them.
    pub fn pupil_or_not(&self, name: &str, columns: &[usize]) -> Error {
        Error::new(message!("doubt-pupil", name = quote(name), columns = self.references(columns)))
    }

    /// A column in a sentence.
    pub fn called(&self, at: usize) -> Argument {
        match self.heading(at) {
            "" => message!("column-numbered", number = at + 1).into(),
            heading => quote(heading).into(),
        }
    }

    /// The columns that there are to choose from.
    pub fn description(&self) -> Message {
        let Some(row) = self.header.or(self.first_row) else { return message!("columns-none") };
        let cells = list_of(row.filled().take(MOST_LISTED).map(|(at, cell)| format!("{} {}", at + 1, quote(cell))));
        let has_more = row.filled().count() > MOST_LISTED;
        match self.header {
            Some(_) => message!("columns-of-header", cells, has_more),
            None => message!("columns-of-first-row", cells, has_more),
        }
    }

    /// How to choose the columns, where `row` may be either a header or a pupil.
    fn without_header(&self, row: &Row, likely: &[usize]) -> Message {
        if !likely.iter().all(|&at| can_be_named(row.cell(at))) {
            return message!("columns-choose", likely = self.references(likely));
        }
        let by_heading = toml_list(likely.iter().map(|&at| toml_text(row.cell(at))));
        message!("columns-choose-by-row", by_heading, likely = self.references(likely))
    }

    fn place(&self, key: Key) -> Place {
        let spot = self.header.map_or_else(|| Place::file(self.path), |header| Place::row(self.path, header.number));
        spot.under(key.path())
    }

    fn heading(&self, at: usize) -> &str {
        self.header.map_or("", |header| header.cell(at))
    }

    /// A column as a setting would name it.
    fn reference(&self, at: usize) -> String {
        let (heading, all) = (self.heading(at), self.header.into_iter().flat_map(Row::filled));
        let is_unique = all.filter(|(_, other)| heading::is_same(other, heading)).count() == 1;
        if can_be_named(heading) && is_unique { toml_text(heading) } else { (at + 1).to_string() }
    }

    fn references(&self, positions: &[usize]) -> String {
        toml_list(positions.iter().map(|&at| self.reference(at)))
    }
}

fn toml_list(references: impl Iterator<Item = String>) -> String {
    format!("[{}]", references.collect::<Vec<_>>().join(", "))
}

/// Whether a heading can be typed as it stands, in a spec and between a shell's quotes.
fn can_be_named(heading: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || " '’-_./()".contains(c);
    heading.contains(char::is_alphabetic) && heading.chars().all(is_plain)
}

fn toml_text(heading: &str) -> String {
    format!("\"{heading}\"")
}
