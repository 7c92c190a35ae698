//! Rosters in xlsx, xls and ods. calamine reads the cells. The code for each format adds what calamine
//! does not tell: which rows and columns are hidden, and whether the file is too large to unpack.

mod archive;
mod ods;
mod sheet;
mod xls;
mod xlsx;

use std::io::Cursor;

use calamine::{Ods, Reader, SheetType, SheetVisible, Sheets, Xlsx};

use super::choice::RosterSettings;
use super::row::{Row, too_long};
use super::{header, heading};
use crate::error::{Error, Kind, Notes, Result, list_of, message, quote};
use crate::limits;
use crate::setting::Key;
use archive::Archive;
use sheet::Sheet;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
/// No more sheets than this are searched for a header.
const MOST_SHEETS: usize = 20;
/// Files in the same containers, each known by the name of one of its parts. A compound file has them in UTF-16.
const OTHER_FILES: [(&str, &[&str]); 3] = [
    ("document", &["word/document", "opendocument.text", "W\0o\0r\0d\0D\0o\0c"]),
    ("apple", &["Document.iwa", "Index.zip"]),
    ("password", &["E\0n\0c\0r\0y\0p\0t\0e\0d\0P", "encrypted-package"]),
];

type Workbook<'b> = Sheets<Cursor<&'b [u8]>>;

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The rows of one sheet, and the positions of its hidden columns.
pub fn read(bytes: &[u8], settings: &RosterSettings, notes: &mut Notes) -> Result<(Vec<Row>, Vec<usize>)> {
    let mut workbook = open(bytes).map_err(|error| {
        let has = |part: &&str| bytes.windows(part.len()).any(|window| window == part.as_bytes());
        let other = OTHER_FILES.iter().find(|(_, parts)| error.kind() != Kind::TooLarge && parts.iter().any(has));
        other.map_or(error, |&(kind, _)| Error::new(message!("workbook-other-file", kind)))
    })?;
    let name = choose_sheet(&mut workbook, settings, notes)?;
    let index = workbook.sheet_names().iter().position(|other| *other == name).unwrap_or(0);
    let mut sheet = Sheet::read(&mut workbook, &name)?;
    match &mut workbook {
        Sheets::Xls(cells) => {
            sheet.merge(&cells.merge_cells_by_sheet_name(&name).map_err(unreadable)?)?;
            xls::hide(bytes, index, &mut sheet).ok_or_else(|| incomplete(&name))?;
        }
        Sheets::Xlsx(cells) => {
            sheet.merge(&cells.merge_cells_by_sheet_name(&name).map_err(unreadable)?)?;
            xlsx::hide(&mut Archive::open(bytes)?, &name, &mut sheet)?;
        }
        _ => ods::survey(bytes, &name, &mut sheet)?,
    }
    if sheet.is_too_long() { Err(too_long()) } else { Ok((sheet.rows(), sheet.hidden_columns)) }
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>> {
    let workbook = if bytes.starts_with(COMPOUND_FILE) {
        Sheets::Xls(xls::open(bytes)?)
    } else if Archive::open(bytes)?.check_size()?.has(ods::CONTENT) {
        // calamine writes out every repeated cell as it opens the file, so the size has to be judged first.
        ods::survey(bytes, "", &mut Sheet::default())?;
        Sheets::Ods(Ods::new(Cursor::new(bytes)).map_err(unreadable)?)
    } else {
        Sheets::Xlsx(Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?)
    };
    if workbook.sheets_metadata().is_empty() { Err(incomplete("sheet")) } else { Ok(workbook) }
}

/// The sheet that was asked for, or the first visible one with a header, or else the first with anything on it.
fn choose_sheet(workbook: &mut Workbook, settings: &RosterSettings, notes: &mut Notes) -> Result<String> {
    let shown = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> =
        shown.filter(|sheet| sheet.typ == SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect();
    if let Some(asked) = &settings.sheet {
        let numbered = || names.get(asked.value.parse::<usize>().ok()?.checked_sub(1)?);
        let found = names.iter().find(|name| heading::is_same(name, &asked.value)).or_else(numbered);
        let known = list_of(names.iter().take(MOST_SHEETS).map(|name| quote(name)));
        let unknown = Error::new(message!("workbook-no-such-sheet", name = quote(&asked.value), known));
        return found.cloned().ok_or(unknown.at(&asked.place));
    }
    let mut filled = Vec::new();
    for name in names.iter().take(MOST_SHEETS) {
        // A sheet that cannot be read is a fault only if it is the one chosen.
        let rows = Sheet::read(workbook, name).map(|sheet| sheet.rows());
        let has_header = |rows: Vec<Row>| header::find(&rows.iter().collect::<Vec<_>>(), settings).is_some();
        if !rows.as_ref().is_ok_and(Vec::is_empty) {
            filled.push((name, rows.map_or(true, has_header)));
        }
    }
    let chosen = filled.iter().find(|(_, has_header)| *has_header).or(filled.first()).map(|&(name, _)| name);
    let chosen = chosen.or(names.first()).ok_or_else(|| incomplete("sheet"))?;
    if filled.len() > 1 {
        let others = list_of(filled.iter().filter(|(name, _)| *name != chosen).map(|(name, _)| quote(name)));
        notes.add(Kind::Unused, Key::RosterSheet, message!("workbook-several-sheets", name = quote(chosen), others));
    }
    Ok(chosen.clone())
}

fn too_large() -> Error {
    let megabytes = limits::ROSTER_UNPACKED_BYTES / 1_000_000;
    Error::of_kind(Kind::TooLarge, message!("workbook-too-large", megabytes))
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(message!("workbook-unreadable", cause = cause.to_string()))
}

/// `part` is the name of a sheet, or of a file in the archive.
fn incomplete(part: &str) -> Error {
    Error::new(message!("workbook-incomplete", part = quote(part)))
}
