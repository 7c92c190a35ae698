//! Refusals for doubt about the columns, each with the exact setting that settles it.

use super::heading;
use super::row::Row;
use super::table::Table;
use crate::error::{Argument, Error, Message, Place, list_of, message, quote};
use crate::setting::Key;

/// An error lists no more columns than this.
const MOST_LISTED: usize = 12;

impl Table<'_> {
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

    /// No setting is advised, as each would drop one of the lists or join them into one name.
    pub fn two_lists(&self, one: usize, other: usize) -> Error {
        let message = message!("doubt-two-lists", one = one + 1, other = other + 1, known = self.description());
        Error::new(message).at(&self.place(Key::NameColumns))
    }

    pub fn preferred_or_not(&self, suspect: usize, example: &str, without: &[usize]) -> Error {
        let (column, example, without) = (self.called(suspect), quote(example), self.references(without));
        Error::new(message!("doubt-preferred", column, example, without)).at(&self.place(Key::NameColumns))
    }

    /// `key` is the setting that chooses between them, if there is one.
    pub fn two_for_one_use(&self, one: usize, other: usize, key: Key) -> Error {
        let (one, other, likely) = (self.called(one), self.called(other), self.reference(one));
        Error::new(message!("doubt-two-for-one-use", one, other, likely, key = key.path())).at(&self.place(key))
    }

    /// The column `suspect` has `example`, and the name's columns are either `with` it or `without`.
    pub fn half_a_name(&self, suspect: usize, example: &str, with: &[usize], without: &[usize]) -> Error {
        let (with, without, known) = (self.references(with), self.references(without), self.description());
        let (column, example) = (self.called(suspect), quote(example));
        Error::new(message!("doubt-half-a-name", column, example, with, without, known))
            .at(&self.place(Key::NameColumns))
    }

    /// `doubt` is about `row`, which may be either a header or a pupil. The first advice keeps it as a pupil.
    pub fn without_header(&self, doubt: &str, row: &Row, likely: &[usize]) -> Error {
        let cells = list_of(row.filled().take(MOST_LISTED).map(|(_, cell)| quote(cell)));
        let may_be_header =
            row.cells.iter().all(|cell| can_be_named(cell)) && likely.iter().all(|&at| at < row.width());
        let by_heading = toml_list(likely.iter().map(|&at| format!("\"{}\"", row.cell(at))));
        let likely = self.references(likely);
        let message = message!("doubt-no-header", doubt, cells, may_be_header, by_heading, likely);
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
        let Some(row) = self.header.or(self.body.first().copied()) else { return message!("columns-none") };
        let cells = list_of(row.filled().take(MOST_LISTED).map(|(at, cell)| format!("{} {}", at + 1, quote(cell))));
        let has_more = row.filled().count() > MOST_LISTED;
        match self.header {
            Some(_) => message!("columns-of-header", cells, has_more),
            None => message!("columns-of-first-row", cells, has_more),
        }
    }

    fn place(&self, key: Key) -> Place {
        let spot = self.header.map_or_else(|| Place::file(self.path), |header| Place::row(self.path, header.number));
        spot.under(key.path())
    }

    /// A column as a setting would name it.
    fn reference(&self, at: usize) -> String {
        let (heading, all) = (self.heading(at), self.header.into_iter().flat_map(Row::filled));
        let is_unique = all.filter(|(_, other)| heading::is_same(other, heading)).count() == 1;
        if can_be_named(heading) && is_unique { format!("\"{heading}\"") } else { (at + 1).to_string() }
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
