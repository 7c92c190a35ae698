//! Rosters in xlsx.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::{MOST_ROWS, Row, header, too_long};
use crate::error::{Error, Kind, Notes, Result, quote};
use crate::limits;
use crate::setting::Key;

/// The rows of the first visible sheet with a header, or else of the first with anything on it.
pub fn rows(bytes: &[u8], notes: &mut Notes) -> Result<Vec<Row>> {
    check_unpacked_length(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let shown = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = shown.take(MOST_SHEETS).map(|sheet| sheet.name.clone()).collect();
    let mut chosen: Option<(&str, Vec<Row>)> = None;
    let mut filled_sheets = 0;
    for name in &names {
        let rows = sheet_rows(&mut workbook, name)?;
        if !rows.is_empty() {
            filled_sheets += 1;
            if chosen
                .as_ref()
                .is_none_or(|(_, earlier)| header::find(earlier).is_none() && header::find(&rows).is_some())
            {
                chosen = Some((name, rows));
            }
        }
    }
    let (name, rows) = chosen.unwrap_or_default();
    if filled_sheets > 1 {
        notes.add(
            Kind::Unused,
            Key::Roster,
            format!("the roster has several sheets, and only {} was read", quote(name)),
        );
    }
    Ok(rows)
}

const MOST_SHEETS: usize = 20;

/// Streams the cells: a dense range would take gigabytes for one stray cell in the far corner.
fn sheet_rows(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    let mut rows: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    let mut held = 0;
    while let Some(cell) = reader.next_cell().map_err(unreadable)? {
        let ((row, column), text) = (cell.get_position(), Data::from(cell.get_value().clone()).to_string());
        let column = column as usize;
        if text.is_empty() || column >= limits::ROSTER_COLUMNS {
            continue;
        }
        let cells = rows.entry(row).or_default();
        // One shared string can stand in any number of cells.
        held += text.len() + (column + 1).saturating_sub(cells.len()) * size_of::<String>();
        if held as u64 > limits::ROSTER_UNPACKED_BYTES {
            return Err(too_large());
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if rows.len() > MOST_ROWS {
            return Err(too_long());
        }
    }
    Ok(rows.into_iter().filter_map(|(row, cells)| Row::new(row as usize + 1, cells)).collect())
}

/// Really unpacks each part, as the lengths that an archive states can be false.
fn check_unpacked_length(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut allowed = limits::ROSTER_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let length = io::copy(&mut part.take(allowed + 1), &mut io::sink()).map_err(unreadable)?;
        allowed = allowed.checked_sub(length).ok_or_else(too_large)?;
    }
    Ok(())
}

fn too_large() -> Error {
    Error::of_kind(
        Kind::TooLarge,
        format!("the workbook unpacks to more than {} MB", limits::ROSTER_UNPACKED_BYTES / 1_000_000),
        "copy the names into a new workbook, or save the sheet as CSV",
    )
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("this is not an xlsx workbook that can be read ({cause})"), "save the sheet as .xlsx or as CSV")
}
