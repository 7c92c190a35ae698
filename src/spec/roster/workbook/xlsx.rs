//! Excel's present format.

use std::io::Cursor;
use std::ops::Range;

use calamine::{DataRef, Reader};

use super::archive::Archive;
use super::sheet::{Sheet, shown};
use super::{Workbook, incomplete, unreadable};
use crate::error::Result;
use crate::spec::roster::row::UNCOMPUTED;

pub struct Xlsx<'b> {
    cells: calamine::Xlsx<Cursor<&'b [u8]>>,
    archive: Archive<'b>,
}

impl<'b> Xlsx<'b> {
    pub fn open(bytes: &'b [u8], archive: Archive<'b>) -> Result<Self> {
        Ok(Self { cells: calamine::Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?, archive })
    }

    fn hidden_rows(&mut self, name: &str) -> Result<Vec<Range<u32>>> {
        let (part, mut hidden, mut number) = (self.part_of(name)?, Vec::new(), 0_u32);
        self.archive.each_tag(&part, |tag, _| {
            if tag.name() == "row" {
                number = tag.number("r").unwrap_or(number.saturating_add(1));
                if matches!(tag.text("hidden").as_deref(), Some("1" | "true")) {
                    hidden.push(number.saturating_sub(1)..number);
                }
            }
        })?;
        Ok(hidden)
    }

    /// The end of the path of a sheet's part.
    fn part_of(&mut self, name: &str) -> Result<String> {
        let (mut id, mut target) = (None, None);
        self.archive.each_tag("workbook.xml", |tag, _| {
            if tag.name() == "sheet" && tag.text("name").as_deref() == Some(name) {
                id = tag.text("id");
            }
        })?;
        self.archive.each_tag("workbook.xml.rels", |tag, _| {
            if id.is_some() && tag.text("Id") == id {
                target = tag.text("Target");
            }
        })?;
        let target = target.ok_or_else(|| incomplete(name))?;
        Ok(target.trim_start_matches(['.', '/']).to_owned())
    }
}

impl Workbook for Xlsx<'_> {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.cells.sheets_metadata()
    }

    /// Streams the cells: a dense range would take gigabytes for one stray cell in the far corner.
    fn read(&mut self, _: usize, name: &str) -> Result<Sheet> {
        let mut sheet = Sheet::default();
        let mut reader = self.cells.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(unreadable)? {
            let is_uncomputed = cell.formula.is_some() && cell.value == DataRef::Empty;
            sheet.put(cell.pos, if is_uncomputed { UNCOMPUTED.to_owned() } else { shown(&cell.value.into()) })?;
        }
        drop(reader);
        for region in self.cells.merge_cells_by_sheet_name(name).map_err(unreadable)? {
            sheet.merge(region)?;
        }
        sheet.hidden = self.hidden_rows(name)?;
        Ok(sheet)
    }
}
