//! Excel's binary format, from 1997 to 2003. The records are those of Microsoft's [MS-XLS].

use std::io::{self, Cursor, Read};
use std::ops::Range;

use calamine::{Reader, XlsError, XlsOptions};

use super::sheet::Sheet;
use super::{Workbook, incomplete, too_large, unreadable};
use crate::error::Result;
use crate::limits;

const END_OF_PART: u16 = 0x000A;
/// Says where a sheet starts.
const BOUND_SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
/// The byte of a row's record that has its `fDyZero` bit, and that bit.
const HIDDEN_FLAG: (usize, u8) = (12, 0x20);

pub struct Xls<'b> {
    cells: calamine::Xls<Cursor<&'b [u8]>>,
    stream: Vec<u8>,
}

impl<'b> Xls<'b> {
    pub fn open(bytes: &'b [u8]) -> Result<Self> {
        let mut options = XlsOptions::default();
        options.max_cells = limits::ROSTER_CELLS;
        let cells = calamine::Xls::new_with_options(Cursor::new(bytes), options).map_err(|cause| match cause {
            XlsError::CellLimitExceeded { .. } => too_large(),
            _ => unreadable(cause),
        })?;
        Ok(Self { cells, stream: workbook_stream(bytes).map_err(unreadable)? })
    }

    fn hidden_rows(&self, index: usize) -> Option<Vec<Range<u32>>> {
        let (_, bound) = records(&self.stream).filter(|&(kind, _)| kind == BOUND_SHEET).nth(index)?;
        let start = u32::from_le_bytes(*bound.first_chunk()?) as usize;
        let (flags_at, hidden) = HIDDEN_FLAG;
        let mut rows = Vec::new();
        for (_, data) in records(self.stream.get(start..)?).filter(|&(kind, _)| kind == ROW) {
            if data.get(flags_at).is_some_and(|flags| flags & hidden != 0) {
                let row = u32::from(u16::from_le_bytes(*data.first_chunk()?));
                rows.push(row..row + 1);
            }
        }
        Some(rows)
    }
}

impl Workbook for Xls<'_> {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.cells.sheets_metadata()
    }

    fn read(&mut self, index: usize, name: &str) -> Result<Sheet> {
        let mut sheet = Sheet::from_range(&self.cells.worksheet_range(name).map_err(unreadable)?)?;
        for region in self.cells.merge_cells_by_sheet_name(name).map_err(unreadable)? {
            sheet.merge(region)?;
        }
        sheet.hidden = self.hidden_rows(index).ok_or_else(|| incomplete(name))?;
        Ok(sheet)
    }
}

fn workbook_stream(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes))?;
    let name = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    file.open_stream(name)?.take(limits::ROSTER_BYTES).read_to_end(&mut stream)?;
    Ok(stream)
}

/// The kind and the data of each record, up to the end of the part that `stream` starts with.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (&[kind_low, kind_high, length_low, length_high], rest) = stream.split_first_chunk()?;
        let (data, rest) = rest.split_at_checked(u16::from_le_bytes([length_low, length_high]).into())?;
        stream = rest;
        Some((u16::from_le_bytes([kind_low, kind_high]), data)).filter(|&(kind, _)| kind != END_OF_PART)
    })
}
