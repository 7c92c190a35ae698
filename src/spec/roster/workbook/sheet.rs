//! The cells of one sheet, gathered into rows.

use std::collections::BTreeMap;
use std::ops::Range;

use calamine::{Data, DataRef, Dimensions, Reader, Sheets};

use super::{Workbook, too_large, unreadable};
use crate::error::Result;
use crate::limits;
use crate::spec::roster::row::{MOST_ROWS, Row, UNCOMPUTED};

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Sheet {
    rows: BTreeMap<u32, Row>,
    pub hidden_columns: Vec<usize>,
    /// Bytes. One shared string can stand in any number of cells.
    held: u64,
}

impl Sheet {
    /// Keeps no more than one row beyond the most that a roster may have.
    pub fn read(workbook: &mut Workbook, name: &str) -> Result<Self> {
        let mut sheet = Self::default();
        let Sheets::Xlsx(xlsx) = workbook else {
            let range = workbook.worksheet_range(name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                sheet.put((top + row as u32, left + column as u32), shown(value))?;
            }
            return Ok(sheet);
        };
        // A whole range would take gigabytes for one stray cell in the far corner.
        let mut reader = xlsx.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(unreadable)? {
            let is_uncomputed = cell.formula.is_some() && cell.value == DataRef::Empty;
            sheet.put(cell.pos, if is_uncomputed { UNCOMPUTED.to_owned() } else { shown(&cell.value.into()) })?;
        }
        Ok(sheet)
    }

    pub fn put(&mut self, (row, column): (u32, u32), text: String) -> Result<()> {
        let column = column as usize;
        if text.is_empty() || column >= limits::ROSTER_COLUMNS || self.is_too_long() {
            return Ok(());
        }
        let Row { cells, number, .. } = self.rows.entry(row).or_default();
        *number = (row as usize).saturating_add(1);
        self.held += (text.len() + (column + 1).saturating_sub(cells.len()) * size_of::<String>()) as u64;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if self.held > limits::ROSTER_UNPACKED_BYTES { Err(too_large()) } else { Ok(()) }
    }

    /// A merged cell's text holds for each row that it reaches down to. Across columns, only the first has it.
    pub fn merge(&mut self, regions: &[Dimensions]) -> Result<()> {
        for &Dimensions { start: (top, column), end: (bottom, right) } in regions {
            let Some(first) = self.rows.get_mut(&top) else { continue };
            first.spanned = (column < right).then_some((column as usize, right as usize)).or(first.spanned);
            let text = first.cell(column as usize).to_owned();
            let below = self.rows.range(top..=bottom.max(top)).skip(1).take_while(|_| !text.is_empty());
            for row in below.map(|(&row, _)| row).collect::<Vec<_>>() {
                self.put((row, column), text.clone())?;
                self.rows.entry(row).or_default().merged.push(column as usize);
            }
        }
        Ok(())
    }

    pub fn hide_rows(&mut self, rows: Range<u32>) {
        self.rows.range_mut(rows).for_each(|(_, row)| row.is_hidden = true);
    }

    pub fn hide_columns(&mut self, columns: Range<u32>) {
        let room = limits::ROSTER_COLUMNS.saturating_sub(self.hidden_columns.len());
        self.hidden_columns.extend(columns.map(|column| column as usize).take(room));
    }

    pub fn is_too_long(&self) -> bool {
        self.rows.len() > MOST_ROWS
    }

    pub fn rows(&self) -> Vec<Row> {
        self.rows.values().cloned().filter_map(Row::trimmed).collect()
    }
}

/// A cell as text. A date is written year first, whatever its format.
fn shown(value: &Data) -> String {
    /// 31 December 9999.
    const LAST_DAY: f64 = 2_958_465.0;
    match value {
        Data::DateTime(moment) if moment.is_datetime() && (0.0..=LAST_DAY).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let date = if moment.as_f64() < 1.0 { String::new() } else { format!("{year}-{month:02}-{day:02}") };
            format!("{date} {hour:02}:{minute:02}").replace(" 00:00", "")
        }
        Data::DateTimeIso(moment) => moment.trim_end_matches("T00:00:00").replace('T', " "),
        _ => value.to_string(),
    }
}
