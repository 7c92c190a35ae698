//! A class list as schools export it. A pupil is never dropped or garbled: doubt is an error.

mod header;
mod text;
mod workbook;

use std::path::Path;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::entry::{self, Chosen};
use crate::error::{Error, Kind, Notes, Place, Result, counted, quote, thousands};
use crate::scramble::Level;
use crate::setting::Key;
use crate::{input, limits};
use header::Header;

pub struct Pupil {
    pub name: String,
    pub group: Option<String>,
    pub level: Option<Chosen<Level>>,
    /// The pupil's row of the roster.
    pub place: Place,
}

/// An entry of the spec's `[groups]`.
pub struct Group {
    pub name: String,
    pub level: Chosen<Level>,
}

/// A row that is not blank, with its cells trimmed.
struct Row {
    /// Counted from 1, as an editor or spreadsheet shows it.
    number: usize,
    cells: Vec<String>,
}

impl Row {
    fn new(number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let blank = |c: char| c.is_whitespace() || c == '\u{200b}';
        let cells: Vec<String> = cells.into_iter().map(|cell| cell.as_ref().trim_matches(blank).to_owned()).collect();
        // Pasted text brings rules and code fences along.
        let is_rule = |cell: &String| cell.len() >= 3 && cell.chars().all(|c| "-=_`".contains(c));
        cells.iter().any(|cell| !cell.is_empty() && !is_rule(cell)).then_some(Self { number, cells })
    }

    fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// Rows to read before a roster counts as too long; the rest are a title and a header.
const MOST_ROWS: usize = limits::PUZZLES + header::SEARCHED_ROWS;

fn too_long() -> Error {
    Error::of_kind(
        Kind::TooLarge,
        format!("the roster has more than {} pupils", thousands(limits::PUZZLES)),
        "split it into smaller files",
    )
}

fn row_place(path: &Path, row: usize) -> Place {
    Place::row(path, row).under(Key::Roster.path())
}

/// Group names match in any letter case, with `_` or `-` for a space.
pub fn group_key(name: &str) -> String {
    name.to_lowercase().replace(['_', '-'], " ").split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

pub fn read(bytes: &[u8], path: &Path, groups: &[Group], notes: &mut Notes) -> Result<Vec<Pupil>> {
    notes.within(&Place::file(path), |notes| {
        let rows = match bytes {
            [b'P', b'K', 3, 4, ..] => workbook::rows(bytes, notes),
            [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(Error::new(
                "this workbook is in the old .xls format, or has a password",
                "save it as .xlsx without a password, or as CSV",
            )),
            _ => text::rows(&input::decode(bytes, path, notes)?, path, groups),
        };
        pupils(&rows?, path, groups, notes)
    })
}

fn pupils(rows: &[Row], path: &Path, groups: &[Group], notes: &mut Notes) -> Result<Vec<Pupil>> {
    let (header, body) = match header::find(rows) {
        Some(at) => {
            if let Some(title) = rows[..at].first().and_then(|row| row.filled().next()) {
                notes.add(
                    Kind::Unused,
                    row_place(path, rows[0].number),
                    format!("passed over {} above the roster's header, from {}", counted(at, "row"), quote(title.1)),
                );
            }
            (Header::read(&rows[at]).map_err(|error| error.at(&row_place(path, rows[at].number)))?, &rows[at + 1..])
        }
        None => (Header::for_plain_list(rows).map_err(|(error, row)| error.at(&row_place(path, row)))?, rows),
    };
    let levels: FxHashMap<String, &Chosen<Level>> =
        groups.iter().map(|group| (group_key(&group.name), &group.level)).collect();
    let pupil = |row: &Row, place: &Place| {
        let name = input::tidy(&header.name(row)?, "name", limits::NAME_CHARS)?;
        let group =
            Some(input::tidy(row.cell(header.group), "group", limits::NAME_CHARS)?).filter(|group| !group.is_empty());
        let level = match (row.cell(header.moves), &group) {
            ("", Some(group)) if !groups.is_empty() => {
                Some((*levels.get(&group_key(group)).ok_or_else(|| unknown_group(group, groups))?).clone())
            }
            ("", _) => None,
            (moves, _) => Some(Chosen { value: entry::level(moves)?, place: place.clone() }),
        };
        Ok(Pupil { name, group, level, place: place.clone() })
    };
    let listed = body.iter().filter(|row| !header.is_filler(row)).map(|row| {
        let place = row_place(path, row.number);
        pupil(row, &place).map_err(|error: Error| error.at(&place))
    });
    let pupils = listed.collect::<Result<Vec<_>>>()?;
    let (Some(first), Some(last)) = (pupils.first(), pupils.last()) else {
        return Err(Error::new("the roster has no names", "list one pupil a row"));
    };
    if body.len() == rows.len() {
        let (count, first, last) = (counted(pupils.len(), "name"), quote(&first.name), quote(&last.name));
        notes.add(
            Kind::Assumed,
            Key::Roster,
            format!("the roster has no header, so every row is a pupil: {count}, from {first} to {last}"),
        );
    }
    if let Some(heading) = header.unused_level() {
        notes.add(
            Kind::Unused,
            Key::Roster,
            format!("the roster's column {} is not used; to set levels, head it `moves` or `group`", quote(heading)),
        );
    }
    if let Some(group) = groups.first().filter(|_| header.group.is_none()) {
        notes.add(
            Kind::Unused,
            &group.level.place,
            "`[groups]` is not used, as the roster has no column headed `group`",
        );
    }
    Ok(pupils)
}

fn unknown_group(group: &str, groups: &[Group]) -> Error {
    let known: Vec<String> = groups.iter().take(12).map(|group| quote(&group.name)).collect();
    Error::new(
        format!("the group {} is not in the spec's `[groups]`", quote(group)),
        format!("add it there, or change it to one of {}", known.join(", ")),
    )
}

#[cfg(test)]
mod tests;
