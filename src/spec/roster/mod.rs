//! A class list as schools export it or people paste it. Anything ambiguous is refused rather than guessed.
//!
//! A file becomes rows (`text`, `run_on`, `workbook`). Its header says which columns hold what (`heading`,
//! `header`, `table`, `columns`, `advice`), the rows that are no pupil are set aside (`label`, `passing`, `misfit`), and
//! the rest give names (`name`, `marker`), which are checked (`no_name`).

mod advice;
mod choice;
mod columns;
mod header;
mod heading;
mod label;
mod large_print;
mod marker;
mod misfit;
mod name;
mod no_name;
mod passing;
mod reading;
mod remarks;
mod row;
mod run_on;
mod table;
mod text;
mod words;
mod workbook;

use std::collections::BTreeMap;

pub use choice::RosterSettings;

use super::Spec;
use super::entry::Chosen;
use crate::environment::Environment;
use crate::error::{Diagnostic, Error, Notes, Place, Result};
use crate::scramble::Level;
use crate::setting::Key;
use crate::{input, limits};
use large_print::Wish;

/// A class list as it was read, for a program to show before it prints.
///
/// ```
/// use shiftgrid::{Roster, Spec};
///
/// let file = "Surname,First name\nRoe,Al\nClass average,";
/// let roster = Roster::parse("class.csv", file, &Spec::default())?;
/// assert_eq!(roster.name_columns(), [2, 1]);
/// assert_eq!(roster.pupils()[0].name(), "Al Roe");
/// assert_eq!(roster.passed_over()[0].row(), 3);
/// assert!(roster.faults().is_empty());
/// # Ok::<(), shiftgrid::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Roster {
    columns: Vec<Column>,
    name_columns: Vec<usize>,
    group_column: Option<usize>,
    /// Which other columns it has.
    pub(crate) has_levels: bool,
    pub(crate) has_large_print: bool,
    pub(crate) has_languages: bool,
    pub(crate) pupils: Vec<Pupil>,
    refused: Vec<Pupil>,
    groups: Vec<RosterGroup>,
    passed_over: Vec<PassedRow>,
    faults: Vec<Error>,
    notes: Notes,
}

/// A column of a [`Roster`] that has anything in it.
#[derive(Debug, Clone)]
pub struct Column {
    number: usize,
    heading: Option<String>,
    examples: Vec<String>,
}

/// A row of a [`Roster`] that gets a puzzle.
#[derive(Debug, Clone)]
pub struct Pupil {
    row: usize,
    pub(crate) name: String,
    pub(crate) surname: Option<String>,
    pub(crate) group: Option<String>,
    moves: Option<String>,
    /// One for each puzzle on the sheet, easiest first.
    pub(crate) levels: Option<Chosen<Vec<Level>>>,
    large_print: Wish,
    pub(crate) id: Option<String>,
    pub(crate) language: Option<String>,
    pub(crate) place: Place,
}

/// A group that some of a [`Roster`]'s rows are in.
#[derive(Debug, Clone)]
pub struct RosterGroup {
    name: String,
    moves: Option<String>,
}

/// A row of a [`Roster`] that is no pupil.
#[derive(Debug, Clone)]
pub struct PassedRow {
    row: usize,
    text: String,
    reason: PassReason,
}

/// Why a row is no pupil.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PassReason {
    /// It stands above the header, or heads a part of the list.
    Title,
    /// The header again, or a second line of it.
    Header,
    /// Points, dates, totals, averages or a report's footer.
    Summary,
    /// An account that a learning platform adds for its teachers to try.
    TestAccount,
    /// Its role is that of a teacher or another adult.
    Staff,
    /// The workbook hides it.
    Hidden,
    /// Its name is merged with that of the row above.
    Continuation,
    /// It belongs to another table, further down the file.
    LaterSection,
    /// Its status says that the pupil has left.
    Withdrawn,
    /// An earlier row has the same name and ID.
    Repeated,
}

impl Roster {
    /// Reads the content of a class list as a run would, with the columns and groups that `spec` sets.
    ///
    /// `path` is not opened: it names the list in messages. This fails only if the file or those
    /// settings cannot be read at all. Whatever else would stop a run is among the [`faults`](Self::faults).
    pub fn parse(path: impl AsRef<std::path::Path>, content: impl AsRef<[u8]>, spec: &Spec) -> Result<Self> {
        let (path, content) = (path.as_ref(), content.as_ref());
        let settings = RosterSettings::read(spec)?;
        input::check_length(content, path, "roster", limits::ROSTER_BYTES).map_err(|error| error.about(Key::Roster))?;
        reading::read(content, path, &settings)
    }

    /// The columns from left to right.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The numbers of the columns that names came from, in their order in a name. Empty if that is in doubt.
    pub fn name_columns(&self) -> &[usize] {
        &self.name_columns
    }

    /// The number of the column that gives the groups.
    pub fn group_column(&self) -> Option<usize> {
        self.group_column
    }

    /// The pupils whose rows have no fault, in the order of the file.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    /// The rows that would be pupils but for a fault on their row, with their cells as they stand.
    pub fn refused(&self) -> &[Pupil] {
        &self.refused
    }

    /// The groups of the pupils and of the refused rows, each once, however its name is spelt.
    pub fn groups(&self) -> &[RosterGroup] {
        &self.groups
    }

    /// The rows that are neither blank, nor the header, nor a pupil.
    pub fn passed_over(&self) -> &[PassedRow] {
        &self.passed_over
    }

    /// Doubt about the columns, or else each row that cannot be printed. A run is refused with the first.
    pub fn faults(&self) -> &[Error] {
        &self.faults
    }

    /// What a run would say of this reading.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.notes.diagnostics()
    }
}

impl Column {
    /// Counted from 1, as `name-columns` takes it.
    pub fn number(&self) -> usize {
        self.number
    }

    /// `None` if the list has no header, or this column's cell of it is empty.
    pub fn heading(&self) -> Option<&str> {
        self.heading.as_deref()
    }

    /// Its first few cells below the header that are not empty.
    pub fn examples(&self) -> &[String] {
        &self.examples
    }
}

impl Pupil {
    /// One who is on no roster, but in a class file at `place`.
    pub(crate) fn new(name: &str, has_large_print: bool, place: Place) -> Self {
        let (name, large_print) = (name.to_owned(), if has_large_print { Wish::Yes } else { Wish::No });
        Self {
            row: 0,
            name,
            surname: None,
            group: None,
            moves: None,
            levels: None,
            large_print,
            id: None,
            language: None,
            place,
        }
    }

    /// Counted from 1, as an editor or a spreadsheet shows it. Names that run on along a line share its number.
    pub fn row(&self) -> usize {
        self.row
    }

    /// As it is printed.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What an order by surname goes by. `None` if the row does not show it.
    pub fn surname(&self) -> Option<&str> {
        self.surname.as_deref()
    }

    /// What the row gives as the language of their sheet, as it was typed.
    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    /// As the key shows it.
    pub fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }

    /// The level or levels in the row's own cell, which win over its group's.
    pub fn moves(&self) -> Option<&str> {
        self.moves.as_deref()
    }

    /// Whether the row asks for large print.
    pub fn has_large_print(&self) -> bool {
        self.large_print != Wish::No
    }
}

impl RosterGroup {
    /// As the spec spells it, or else as its first row does.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The level or levels that the spec gives it, as they would be typed.
    pub fn moves(&self) -> Option<&str> {
        self.moves.as_deref()
    }
}

impl PassedRow {
    /// Counted from 1, as an editor or a spreadsheet shows it.
    pub fn row(&self) -> usize {
        self.row
    }

    /// What stands where a name would, or else its first cell that is not empty.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Why it is no pupil.
    pub fn reason(&self) -> PassReason {
        self.reason
    }
}

impl RosterSettings {
    /// The roster, if there is one. It has no fault.
    pub fn open(&self, environment: &dyn Environment, notes: &mut Notes) -> Result<Option<Roster>> {
        let Some(Chosen { value: path, place }) = &self.path else { return Ok(None) };
        notes.within(place, |notes| {
            let bytes = input::read(environment, path, "roster", limits::ROSTER_BYTES)?;
            let roster = reading::read(&bytes, path, self)?;
            notes.extend(&roster.notes);
            roster.faults.first().cloned().map_or(Ok(Some(roster)), Err)
        })
    }
}

/// The cells of each row that a workbook shows, by its number. `None` for any other file.
pub fn workbook_rows(bytes: &[u8], notes: &mut Notes) -> Result<Option<BTreeMap<usize, Vec<String>>>> {
    let rows = workbook::is_one(bytes).then(|| workbook::read(bytes, &Default::default(), notes)).transpose()?;
    Ok(rows.map(|(rows, _)| rows.into_iter().filter(|row| !row.is_hidden).map(|row| (row.number, row.cells)).collect()))
}

#[cfg(test)]
mod tests;
