//! Refusals for doubt about the columns, each with the exact setting that settles it.

use std::path::Path;

use super::heading;
use super::row::Row;
use crate::error::{Error, Place, quote};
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
        self.choose_names("this header has no column that is known to hold names".into(), likely)
    }

    pub fn two_for_a_name(&self, one: usize, other: usize, likely: &[usize]) -> Error {
        self.choose_names(self.either(one, other), likely)
    }

    pub fn two_for_the_group(&self, one: usize, other: usize) -> Error {
        let hint = format!("choose one, as with {}", Key::GroupColumn.set_to(&self.reference(one)));
        Error::old(self.either(one, other), hint).at(&self.place(Key::GroupColumn))
    }

    pub fn two_for_the_moves(&self, one: usize, other: usize) -> Error {
        let hint = "remove one of the two, or give it another heading";
        Error::old(self.either(one, other), hint).at(&self.place(Key::Roster))
    }

    /// The column `suspect` has `example`, and the name's columns are either `with` it or `without`.
    pub fn half_a_name(&self, suspect: usize, example: &str, with: &[usize], without: &[usize]) -> Error {
        let cause =
            format!("it is unclear whether {} is part of the name: it has {}", self.called(suspect), quote(example));
        let hint = format!(
            "if it is, add {}; if not, add {}; {}",
            self.setting(with),
            self.setting(without),
            self.description()
        );
        Error::old(cause, hint).at(&self.place(Key::NameColumns))
    }

    pub fn several_cells(&self, row: &Row, likely: &[usize]) -> Error {
        let cells: Vec<String> = row.filled().take(MOST_LISTED).map(|(_, cell)| quote(cell)).collect();
        let cause = format!("it is unclear which column has the names: this row has {}", cells.join(", "));
        self.choose_without_header(cause, row, likely)
    }

    pub fn heading_or_pupil(&self, row: &Row, column: usize) -> Error {
        let cause = format!("it is unclear whether {} is a heading or a pupil", quote(row.cell(column)));
        self.choose_without_header(cause, row, &[column])
    }

    /// A row that stands among the pupils, and is not like them.
    pub fn pupil_or_not(&self, name: &str, columns: &[usize]) -> Error {
        let cause = format!("it is unclear whether {} is a pupil: the row lacks what the others have", quote(name));
        Error::old(cause, format!("if it is not, delete the row; if it is, add {}", self.setting(columns)))
    }

    /// A column in a sentence.
    pub fn called(&self, at: usize) -> String {
        match self.heading(at) {
            "" => format!("column {}", at + 1),
            heading => quote(heading),
        }
    }

    /// The columns that there are to choose from.
    pub fn description(&self) -> String {
        let Some(row) = self.header.or(self.first_row) else { return "the roster is empty".into() };
        let cells: Vec<String> =
            row.filled().take(MOST_LISTED).map(|(at, cell)| format!("{} {}", at + 1, quote(cell))).collect();
        let more = if row.filled().count() > MOST_LISTED { " and more" } else { "" };
        let start = if self.header.is_some() { "the columns are" } else { "the first row has" };
        format!("{start} {}{more}", cells.join(", "))
    }

    fn choose_names(&self, cause: String, likely: &[usize]) -> Error {
        let hint = format!(
            "with one pupil a row, say which columns to print, as with {}; {}",
            self.setting(likely),
            self.description()
        );
        Error::old(cause, hint).at(&self.place(Key::NameColumns))
    }

    fn choose_without_header(&self, cause: String, row: &Row, likely: &[usize]) -> Error {
        let by_number = self.setting(likely);
        let hint = if likely.iter().all(|&at| can_be_named(row.cell(at))) {
            let by_heading = setting_of(likely.iter().map(|&at| toml_text(row.cell(at))));
            format!(
                "with one pupil a row, say which columns to print: {by_heading} if this row is a header, or {by_number} if it is a pupil"
            )
        } else {
            format!("with one pupil a row, say which columns to print, as with {by_number}")
        };
        Error::old(cause, hint).at(&Place::row(self.path, row.number).under(Key::NameColumns.path()))
    }

    fn place(&self, key: Key) -> Place {
        let spot = self.header.map_or_else(|| Place::file(self.path), |header| Place::row(self.path, header.number));
        spot.under(key.path())
    }

    fn either(&self, one: usize, other: usize) -> String {
        format!("it is unclear which column to use: {} or {}", self.called(one), self.called(other))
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

    fn setting(&self, positions: &[usize]) -> String {
        setting_of(positions.iter().map(|&at| self.reference(at)))
    }
}

fn setting_of(references: impl Iterator<Item = String>) -> String {
    Key::NameColumns.set_to(&format!("[{}]", references.collect::<Vec<_>>().join(", ")))
}

/// Whether a heading can be typed as it stands, in a spec and between a shell's quotes.
fn can_be_named(heading: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || " '’-_./()".contains(c);
    heading.contains(char::is_alphabetic) && heading.chars().all(is_plain)
}

fn toml_text(heading: &str) -> String {
    format!("\"{heading}\"")
}
