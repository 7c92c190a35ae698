//! The cells of one sheet, gathered into rows.

use std::collections::BTreeMap;
use std::ops::Range;

use calamine::{Data, Dimensions, ExcelDateTime};

use super::too_large;
use crate::error::Result;
use crate::limits;
use crate::spec::roster::row::{MOST_ROWS, Row, too_long};

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Sheet {
    rows: BTreeMap<u32, Cells>,
    /// In order from the top.
    pub hidden: Vec<Range<u32>>,
    /// Bytes. One shared string can stand in any number of cells.
    held: u64,
}

#[derive(Default)]
struct Cells {
    texts: Vec<String>,
    merged: Vec<usize>,
    spanned: Option<(usize, usize)>,
}

impl Sheet {
    pub fn from_range(range: &calamine::Range<Data>) -> Result<Self> {
        let (mut sheet, (top, left)) = (Self::default(), range.start().unwrap_or_default());
        for (row, column, value) in range.used_cells() {
            sheet.put((top + row as u32, left + column as u32), shown(value))?;
        }
        Ok(sheet)
    }

    pub fn put(&mut self, (row, column): (u32, u32), text: String) -> Result<()> {
        let column = column as usize;
        if text.is_empty() || column >= limits::ROSTER_COLUMNS {
            return Ok(());
        }
        let texts = &mut self.rows.entry(row).or_default().texts;
        self.held += (text.len() + (column + 1).saturating_sub(texts.len()) * size_of::<String>()) as u64;
        if self.held > limits::ROSTER_UNPACKED_BYTES {
            return Err(too_large());
        }
        texts.resize(texts.len().max(column + 1), String::new());
        texts[column] = text;
        if self.rows.len() > MOST_ROWS { Err(too_long()) } else { Ok(()) }
    }

    /// A merged cell's text holds for each row that it reaches down to. Across columns, only the first has it.
    pub fn merge(&mut self, Dimensions { start: (top, column), end: (bottom, right) }: Dimensions) -> Result<()> {
        if let Some(cells) = self.rows.get_mut(&top).filter(|_| column < right) {
            cells.spanned = Some((column as usize, right as usize));
        }
        let text = self.rows.get(&top).and_then(|cells| cells.texts.get(column as usize));
        let Some(text) = text.filter(|text| top < bottom && !text.is_empty()).cloned() else { return Ok(()) };
        let below: Vec<u32> = self.rows.range(top + 1..=bottom).map(|(&row, _)| row).collect();
        for row in below {
            self.put((row, column), text.clone())?;
            self.rows.entry(row).or_default().merged.push(column as usize);
        }
        Ok(())
    }

    pub fn into_rows(mut self) -> Vec<Row> {
        self.hidden.sort_by_key(|rows| rows.start);
        let is_hidden = |row: u32| {
            let after = self.hidden.partition_point(|rows| rows.start <= row);
            self.hidden[..after].last().is_some_and(|rows| rows.contains(&row))
        };
        let row = |(row, Cells { texts, merged, spanned }): (u32, Cells)| {
            Some(Row {
                is_hidden: is_hidden(row),
                merged,
                spanned,
                ..Row::new((row as usize).saturating_add(1), texts)?
            })
        };
        self.rows.into_iter().filter_map(row).collect()
    }
}

/// A cell as text. A date is written year first, whatever its format.
pub fn shown(value: &Data) -> String {
    match value {
        Data::DateTime(moment) if moment.is_datetime() => date_or_time(moment),
        Data::DateTimeIso(moment) => moment.trim_end_matches("T00:00:00").replace('T', " "),
        _ => value.to_string(),
    }
}

fn date_or_time(moment: &ExcelDateTime) -> String {
    /// 31 December 9999.
    const LAST_DAY: f64 = 2_958_465.0;
    if !(0.0..=LAST_DAY).contains(&moment.as_f64()) {
        return moment.to_string();
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    let (date, time) = (format!("{year}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}"));
    match (moment.as_f64() < 1.0, (hour, minute) == (0, 0)) {
        (true, _) => time,
        (false, true) => date,
        (false, false) => format!("{date} {time}"),
    }
}
