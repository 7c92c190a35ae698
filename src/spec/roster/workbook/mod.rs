//! Rosters in xlsx, xls and ods. calamine reads the cells; it does not say which rows are hidden.

mod archive;
mod ods;
mod sheet;
mod xls;
mod xlsx;

use calamine::{SheetType, SheetVisible};

use super::choice::ChosenColumns;
use super::header;
use super::row::Row;
use crate::error::{Error, Kind, Notes, Result, message, quote};
use crate::limits;
use crate::setting::Key;
use archive::Archive;
use sheet::Sheet;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
const MOST_SHEETS: usize = 20;

/// One format of workbook.
trait Workbook {
    fn sheets(&self) -> &[calamine::Sheet];

    /// `index` is its position among [`sheets`](Self::sheets).
    fn read(&mut self, index: usize, name: &str) -> Result<Sheet>;
}

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The rows of the first visible sheet with a header, or else of the first with anything on it.
pub fn rows(bytes: &[u8], columns: &ChosenColumns, notes: &mut Notes) -> Result<Vec<Row>> {
    let mut workbook = open(bytes)?;
    let is_shown =
        |sheet: &calamine::Sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
    let shown = workbook.sheets().iter().cloned().enumerate().filter(|(_, sheet)| is_shown(sheet));
    let has_header = |rows: &[Row]| header::find(&rows.iter().collect::<Vec<_>>(), columns).is_some();
    let mut chosen: Option<(String, Vec<Row>)> = None;
    let mut filled_sheets = 0;
    for (index, sheet) in shown.take(MOST_SHEETS).collect::<Vec<_>>() {
        let rows = workbook.read(index, &sheet.name)?.into_rows();
        if rows.is_empty() {
            continue;
        }
        filled_sheets += 1;
        if chosen.as_ref().is_none_or(|(_, earlier)| !has_header(earlier) && has_header(&rows)) {
            chosen = Some((sheet.name, rows));
        }
    }
    let (name, rows) = chosen.unwrap_or_default();
    if filled_sheets > 1 {
        notes.add(Kind::Unused, Key::Roster, message!("workbook-several-sheets", name = quote(&name)));
    }
    Ok(rows)
}

fn open(bytes: &[u8]) -> Result<Box<dyn Workbook + '_>> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Ok(Box::new(xls::Xls::open(bytes)?));
    }
    let archive = Archive::open(bytes)?;
    if archive.has(ods::CONTENT) {
        Ok(Box::new(ods::Ods::open(bytes, archive)?))
    } else {
        Ok(Box::new(xlsx::Xlsx::open(bytes, archive)?))
    }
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
