//! From a file's bytes to a [`Roster`].

use std::path::Path;

use itertools::Itertools;

use super::choice::RosterSettings;
use super::columns::Columns;
use super::large_print::Wish;
use super::passing::{self, Verdict};
use super::row::{self, Row, mostly, row_place};
use super::table::Table;
use super::{
    Column, PassReason, PassedRow, Pupil, Roster, RosterGroup, marker, misfit, no_name, remarks, text, workbook,
};
use crate::error::{Error, Kind, Notes, Place, Result, message};
use crate::scramble::Level;
use crate::setting::Key;
use crate::spec::entry::{Entry, Value};
use crate::spec::{Groups, group_key};
use crate::{input, limits};

const EXAMPLES: usize = 3;

pub fn read(bytes: &[u8], path: &Path, settings: &RosterSettings) -> Result<Roster> {
    let mut notes = Notes::default();
    let mut roster = notes.within(&Place::file(path).under(Key::Roster.path()), |notes| {
        let ((rows, hidden_columns), encoding) = if workbook::is_one(bytes) {
            (workbook::read(bytes, settings, notes)?, None)
        } else {
            let (text, used) = input::decode_as(bytes, settings.encoding.as_ref().map(|chosen| chosen.value))?;
            ((text::rows(&text, path, settings)?, Vec::new()), Some(used))
        };
        let (hidden, shown): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| row.is_hidden);
        let table = Table::new(path, &shown, settings);
        let mut roster = Roster { columns: describe(&table), ..Roster::default() };
        roster.passed_over.extend(table.titles.iter().map(|row| passed(row, "", PassReason::Title)));
        match table.columns(settings) {
            Ok(columns) => {
                let odd = add_rows(&mut roster, &table, &hidden, &columns, &settings.groups);
                remarks::on_rows(&roster, &table, &columns, &odd, notes);
                remarks::on_columns(&table, &columns, &hidden_columns, &settings.groups, notes);
            }
            Err(doubt) => roster.faults.push(doubt),
        }
        if roster.pupils.is_empty() && roster.faults.is_empty() {
            let message = message!("roster-no-names", has_hidden_rows = !hidden.is_empty());
            roster.faults.push(Error::new(message).at(&Place::file(path)).about(Key::Roster));
        }
        if let Some(sheet) = settings.sheet.as_ref().filter(|_| encoding.is_some()) {
            notes.add(Kind::Unused, &sheet.place, message!("roster-sheet-unused"));
        }
        match (&settings.encoding, encoding) {
            (Some(chosen), used) if used != Some(chosen.value) => {
                notes.add(Kind::Unused, &chosen.place, message!("roster-encoding-unused"));
            }
            (None, Some(guess)) if !input::is_unicode(guess) => remarks::note_encoding(&roster, guess.name(), notes),
            _ => {}
        }
        Ok(roster)
    })?;
    roster.notes = notes;
    Ok(roster)
}

/// Gives `roster` its pupils, and the rows that are none. Returns the odd ones among the pupils.
fn add_rows(roster: &mut Roster, table: &Table, hidden: &[&Row], columns: &Columns, groups: &Groups) -> Vec<Pupil> {
    let names = table.body.iter().map(|row| columns.names.name(row)).collect_vec();
    let have_letters = !mostly(&names, |name| !name.contains(char::is_alphabetic));
    let (reader, used) = (PupilReader { table, columns, groups, have_letters }, columns.names.usual(table.sample));
    let (mut rows, mut odd) = (Vec::new(), Vec::new());
    let verdicts = misfit::verdicts(&passing::judge(table, &names, columns));
    for ((&row, name), verdict) in table.body.iter().zip(&names).zip(verdicts) {
        let read = match verdict {
            Verdict::Pupil | Verdict::Odd => reader.pupil(row, name),
            Verdict::InDoubt => Err(table.pupil_or_not(name, &used)),
            Verdict::Passed(reason) => {
                roster.passed_over.push(passed(row, name, reason));
                continue;
            }
            Verdict::Blank => continue,
        };
        rows.push(row);
        odd.extend(read.as_ref().ok().filter(|_| verdict == Verdict::Odd).cloned());
        match read {
            Ok(pupil) => roster.pupils.push(pupil),
            Err(fault) => {
                roster.refused.push(reader.as_it_stands(row, name));
                roster.faults.push(fault.at(&row_place(table.path, row.number)));
            }
        }
    }
    roster.passed_over.extend(hidden.iter().map(|row| passed(row, &columns.names.name(row), PassReason::Hidden)));
    roster.passed_over.sort_by_key(|passed| passed.row);
    roster.name_columns = columns.names.used_by(&rows).iter().map(|at| at + 1).collect();
    roster.groups = groups_in(roster, groups);
    roster.group_column = columns.group.map(|at| at + 1);
    roster.has_levels = columns.moves.is_some();
    roster.has_large_print = !columns.large_print.is_empty();
    roster.has_languages = columns.language.is_some();
    odd
}

fn passed(row: &Row, name: &str, reason: PassReason) -> PassedRow {
    let is_pupils_row =
        !matches!(reason, PassReason::Title | PassReason::Header | PassReason::Summary | PassReason::LaterSection);
    let text = if is_pupils_row && !name.is_empty() { name } else { row.first_filled() };
    PassedRow { row: row.number, text: text.to_owned(), reason }
}

fn groups_in(roster: &Roster, listed: &Groups) -> Vec<RosterGroup> {
    let rows = roster.pupils.iter().merge_by(&roster.refused, |one, other| one.row <= other.row);
    let group = |name: &str| RosterGroup {
        name: listed.find(name).map_or(name, |group| &group.name).to_owned(),
        moves: listed.find(name).map(|group| Level::list(&group.levels.value)),
    };
    rows.filter_map(Pupil::group).unique_by(|name| group_key(name)).map(group).collect()
}

fn describe(table: &Table) -> Vec<Column> {
    let examples = |at| row::column(table.body, at).into_iter().take(EXAMPLES).map(String::from).collect();
    let columns = (0..table.width).map(|at| Column {
        number: at + 1,
        heading: filled(table.heading(at)),
        examples: examples(at),
    });
    columns.filter(|column| column.heading.is_some() || !column.examples.is_empty()).collect()
}

fn filled(cell: &str) -> Option<String> {
    (!cell.is_empty()).then(|| cell.to_owned())
}

struct PupilReader<'r> {
    table: &'r Table<'r>,
    columns: &'r Columns,
    groups: &'r Groups,
    /// Most of the names do.
    have_letters: bool,
}

impl PupilReader<'_> {
    fn pupil(&self, row: &Row, name: &str) -> Result<Pupil> {
        self.check_name(row, name)?;
        let name = input::tidy(name, "name", limits::NAME_CHARS)?;
        if name.is_empty() {
            return Err(Error::new(message!("name-missing")));
        }
        let group = row.cell(self.columns.group);
        no_name::check_value(group, "group")?;
        self.columns.large_print.iter().try_for_each(|&at| no_name::check_value(row.cell(at), "large-print"))?;
        let group = Some(input::tidy(group, "group", limits::NAME_CHARS)?).filter(|group| !group.is_empty());
        let levels = match row.cell(self.columns.moves) {
            "" => self.groups.levels_of(group.as_deref())?,
            moves => {
                let cell =
                    Entry { value: Value::Text(moves.to_owned()), place: row_place(self.table.path, row.number) };
                Some(cell.chosen(Entry::levels)?)
            }
        };
        let surname = self.columns.names.surname(row, &self.columns.surname);
        Ok(Pupil { name, surname, group, levels, ..self.as_it_stands(row, "") })
    }

    fn as_it_stands(&self, row: &Row, name: &str) -> Pupil {
        let mut wishes = self.columns.large_print.iter().map(|&at| Wish::read(row.cell(at)));
        Pupil {
            row: row.number,
            name: name.to_owned(),
            surname: None,
            group: filled(row.cell(self.columns.group)),
            moves: filled(row.cell(self.columns.moves)),
            levels: None,
            id: filled(row.cell(self.columns.id)),
            language: filled(row.cell(self.columns.language)).filter(|cell| Wish::read(cell) != Wish::No),
            large_print: wishes.find(|&wish| wish != Wish::No).unwrap_or(Wish::No),
            place: row_place(self.table.path, row.number),
        }
    }

    fn check_name(&self, row: &Row, name: &str) -> Result<()> {
        for cell in self.columns.names.sources(row).into_iter().map(|at| marker::bare(row.cell(at))) {
            no_name::check_value(cell, "name")?;
            no_name::check_letters(cell)?;
        }
        if !self.columns.names.chosen.is_empty() {
            return Ok(());
        }
        no_name::check_split(name, self.table.width == 1, self.groups)?;
        no_name::check_kind(name, self.have_letters)
    }
}
