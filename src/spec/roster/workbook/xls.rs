//! Excel's binary format, from 1997 to 2003. The records are those of Microsoft's [MS-XLS].

use std::io::{Cursor, Read};

use calamine::{Xls, XlsError, XlsOptions};

use super::sheet::Sheet;
use super::{too_large, unreadable};
use crate::error::Result;
use crate::limits;

const END_OF_PART: u16 = 0x000A;
/// Says where a sheet starts.
const BOUND_SHEET: u16 = 0x0085;
const COLUMNS: u16 = 0x007D;
const ROW: u16 = 0x0208;

pub fn open(bytes: &[u8]) -> Result<Xls<Cursor<&[u8]>>> {
    let mut options = XlsOptions::default();
    options.max_cells = limits::ROSTER_CELLS;
    Xls::new_with_options(Cursor::new(bytes), options).map_err(|cause| match cause {
        XlsError::CellLimitExceeded { .. } => too_large(),
        _ => unreadable(cause),
    })
}

/// `None` if the file is damaged.
pub fn hide(bytes: &[u8], index: usize, sheet: &mut Sheet) -> Option<()> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes)).ok()?, Vec::new());
    let name = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
    file.open_stream(name).ok()?.take(limits::ROSTER_BYTES).read_to_end(&mut stream).ok()?;
    let (_, bound) = records(&stream).filter(|&(kind, _)| kind == BOUND_SHEET).nth(index)?;
    for (kind, data) in records(stream.get(u32::from_le_bytes(*bound.first_chunk()?) as usize..)?) {
        let field = |at: usize| data.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |it| u16::from_le_bytes(*it));
        let (first, last) = (u32::from(field(0)), u32::from(field(2)));
        // The bits are `fDyZero` and `fHidden`.
        match kind {
            ROW if field(12) & 0x20 != 0 => sheet.hide_rows(first..first + 1),
            COLUMNS if field(8) & 0x01 != 0 => sheet.hide_columns(first..last + 1),
            _ => {}
        }
    }
    Some(())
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
