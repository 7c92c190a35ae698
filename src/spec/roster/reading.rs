//! From a file's bytes to a [`Roster`].

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::choice::{Group, Groups, RosterSettings, group_key};
use super::columns::{Columns, Table};
use super::large_print::Wish;
use super::name::NameColumns;
use super::passing::{self, Verdict};
use super::row::{Row, mostly, row_place};
use super::{
    Column, PassReason, PassedRow, Pupil, Roster, RosterGroup, code_page, header, no_name, remarks, text, workbook,
};
use crate::error::{Error, Notes, Place, Result, message};
use crate::scramble::Level;
use crate::setting::Key;
use crate::spec::entry::{Entry, Value};
use crate::{input, limits};

const EXAMPLES: usize = 3;

pub fn read(bytes: &[u8], path: &Path, settings: &RosterSettings) -> Result<Roster> {
    let mut notes = Notes::default();
    let mut roster = notes.within(&Place::file(path).under(Key::Roster.path()), |notes| {
        let is_workbook = workbook::is_one(bytes);
        let rows = match is_workbook {
            true => workbook::rows(bytes, &settings.columns, notes)?,
            false => text::rows(&input::decode(bytes, path, notes)?, path, settings)?,
        };
        let mut roster = interpret(&rows, path, settings, notes);
        if !is_workbook && input::is_windows_1252(bytes) {
            roster.faults.extend(code_page::check(&roster.pupils).err());
        }
        Ok(roster)
    })?;
    roster.notes = notes;
    Ok(roster)
}

fn interpret(rows: &[Row], path: &Path, settings: &RosterSettings, notes: &mut Notes) -> Roster {
    let (hidden, shown): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| row.is_hidden);
    let found = header::find(&shown, &settings.columns).or_else(|| header::is_unknown_header(&shown).then_some(0));
    let (titles, header, body) = match found {
        Some(at) => (&shown[..at], Some(shown[at]), &shown[at + 1..]),
        None => (&shown[..0], None, &shown[..]),
    };
    let table = Table::new(path, header, body);
    let mut roster = Roster { columns: describe(header, body, table.width), ..Roster::default() };
    roster.passed_over.extend(titles.iter().map(|row| passed(row, "", PassReason::Title)));

    match table.columns(&settings.columns) {
        Ok(columns) => {
            let names: Vec<String> = body.iter().map(|row| columns.names.name(row)).collect();
            let verdicts = passing::judge(titles, header, body, &names, &columns);
            let reader = PupilReader::new(path, &columns, &settings.groups, &names, table.width);
            let (mut pupils_rows, mut used) = (Vec::new(), None);
            for ((row, name), verdict) in body.iter().zip(&names).zip(verdicts) {
                pupils_rows.extend((verdict == Verdict::Pupil).then_some(*row));
                let read = match verdict {
                    Verdict::Pupil => reader.pupil(row, name),
                    Verdict::InDoubt => {
                        Err(table.advice.pupil_or_not(name, used.get_or_insert_with(|| columns.names.used_by(body))))
                    }
                    Verdict::Passed(reason) => {
                        roster.passed_over.push(passed(row, name, reason));
                        continue;
                    }
                    Verdict::Blank => continue,
                };
                match read {
                    Ok(pupil) => roster.pupils.push(pupil),
                    Err(fault) => {
                        roster.refused.push(reader.as_it_stands(row, name));
                        roster.faults.push(fault.at(&row_place(path, row.number)));
                    }
                }
            }
            roster
                .passed_over
                .extend(hidden.iter().map(|row| passed(row, &columns.names.name(row), PassReason::Hidden)));
            roster.passed_over.sort_by_key(|passed| passed.row);
            roster.name_columns = columns.names.used_by(&pupils_rows).iter().map(|at| at + 1).collect();
            roster.groups = groups_in(&roster, &settings.groups);
            roster.group_column = columns.group.map(|at| at + 1);
            roster.has_levels = columns.moves.is_some();
            roster.has_large_print = !columns.large_print.is_empty();
            roster.has_languages = columns.language.is_some();
            remarks::add(&roster, &table.advice, &columns, &settings.groups, notes);
        }
        Err(doubt) => roster.faults.push(doubt),
    }
    if roster.pupils.is_empty() && roster.faults.is_empty() {
        let message = message!("roster-no-names", has_hidden_rows = !hidden.is_empty());
        roster.faults.push(Error::new(message).at(&Place::file(path)).about(Key::Roster));
    }
    roster
}

fn passed(row: &Row, name: &str, reason: PassReason) -> PassedRow {
    let is_pupils_row =
        matches!(reason, PassReason::TestAccount | PassReason::Staff | PassReason::Hidden | PassReason::Continuation);
    let text = if is_pupils_row && !name.is_empty() { name } else { row.first_filled() };
    PassedRow { row: row.number, text: text.to_owned(), reason }
}

fn groups_in(roster: &Roster, listed: &[Group]) -> Vec<RosterGroup> {
    let listed: FxHashMap<String, &Group> = listed.iter().map(|group| (group_key(&group.name), group)).collect();
    let mut rows: Vec<&Pupil> = roster.pupils.iter().chain(&roster.refused).collect();
    rows.sort_by_key(|pupil| pupil.row);
    let (mut seen, mut groups) = (FxHashSet::default(), Vec::new());
    for name in rows.into_iter().filter_map(Pupil::group) {
        let key = group_key(name);
        let in_spec = listed.get(&key);
        if seen.insert(key) {
            let name = in_spec.map_or(name, |group| &group.name).to_owned();
            groups.push(RosterGroup { name, moves: in_spec.map(|group| Level::list(&group.levels.value)) });
        }
    }
    groups
}

fn describe(header: Option<&Row>, body: &[&Row], width: usize) -> Vec<Column> {
    let heading = |at: usize| header.map(|header| header.cell(at).to_owned()).filter(|heading| !heading.is_empty());
    let mut columns: Vec<Column> =
        (0..width).map(|at| Column { number: at + 1, heading: heading(at), examples: Vec::new() }).collect();
    for (at, cell) in body.iter().flat_map(|row| row.filled()) {
        if columns[at].examples.len() < EXAMPLES {
            columns[at].examples.push(cell.to_owned());
        }
    }
    columns.retain(|column| column.heading.is_some() || !column.examples.is_empty());
    columns
}

fn filled(cell: &str) -> Option<String> {
    (!cell.is_empty()).then(|| cell.to_owned())
}

struct PupilReader<'r> {
    path: &'r Path,
    columns: &'r Columns,
    groups: &'r [Group],
    levels: Groups,
    names_have_letters: bool,
    is_one_column: bool,
}

impl<'r> PupilReader<'r> {
    fn new(path: &'r Path, columns: &'r Columns, groups: &'r [Group], names: &[String], width: usize) -> Self {
        Self {
            path,
            columns,
            groups,
            levels: Groups::new(groups),
            names_have_letters: !mostly(names, |name| !name.contains(char::is_alphabetic)),
            is_one_column: width == 1,
        }
    }

    fn pupil(&self, row: &Row, name: &str) -> Result<Pupil> {
        self.check_name(row, name)?;
        let name = input::tidy(name, "name", limits::NAME_CHARS)?;
        if name.is_empty() {
            return Err(Error::new(message!("name-missing")));
        }
        let group = row.cell(self.columns.group);
        no_name::check_value(group, "group")?;
        let group = Some(input::tidy(group, "group", limits::NAME_CHARS)?).filter(|group| !group.is_empty());
        let levels = match row.cell(self.columns.moves) {
            "" => self.levels.levels_of(group.as_deref())?,
            moves => {
                let cell = Entry { value: Value::Text(moves.to_owned()), place: row_place(self.path, row.number) };
                Some(cell.chosen(Entry::levels)?)
            }
        };
        Ok(Pupil { name, group, levels, ..self.as_it_stands(row, "") })
    }

    fn as_it_stands(&self, row: &Row, name: &str) -> Pupil {
        let mut wishes = self.columns.large_print.iter().map(|&at| Wish::read(row.cell(at)));
        Pupil {
            row: row.number,
            name: name.to_owned(),
            group: filled(row.cell(self.columns.group)),
            moves: filled(row.cell(self.columns.moves)),
            levels: None,
            id: filled(row.cell(self.columns.id)),
            language: filled(row.cell(self.columns.language)),
            large_print: wishes.find(|&wish| wish != Wish::No).unwrap_or(Wish::No),
            place: row_place(self.path, row.number),
        }
    }

    fn check_name(&self, row: &Row, name: &str) -> Result<()> {
        for cell in self.columns.names.sources(row).into_iter().map(|at| row.cell(at)) {
            no_name::check_value(cell, "name")?;
            no_name::check_letters(cell)?;
        }
        if matches!(self.columns.names, NameColumns::Chosen(_)) {
            return Ok(());
        }
        no_name::check_split(name, self.is_one_column, self.groups)?;
        no_name::check_kind(name, self.names_have_letters)
    }
}
