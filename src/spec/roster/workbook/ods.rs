//! The OpenDocument format, as LibreOffice saves it.

use std::io::Cursor;
use std::ops::Range;

use calamine::{Dimensions, Reader};

use super::archive::{Archive, Tag};
use super::sheet::Sheet;
use super::{Workbook, incomplete, too_large, unreadable};
use crate::error::Result;
use crate::limits;
use crate::spec::roster::row::UNCOMPUTED;

pub const CONTENT: &str = "content.xml";
/// The attributes by which a cell has something in it.
const CONTENT_ATTRIBUTES: [&str; 7] =
    ["value-type", "formula", "value", "string-value", "date-value", "time-value", "boolean-value"];

pub struct Ods<'b> {
    cells: calamine::Ods<Cursor<&'b [u8]>>,
    outlines: Vec<Outline>,
}

/// What calamine does not tell of a sheet.
#[derive(Default)]
struct Outline {
    name: String,
    hidden: Vec<Range<u32>>,
    merged: Vec<Dimensions>,
    uncomputed: Vec<(u32, u32)>,
    /// The rows and columns up to the last with content.
    extent: (u32, u32),
}

/// A walk through the tags. One tag can stand for many rows or cells.
#[derive(Default)]
struct Survey {
    outlines: Vec<Outline>,
    rows: Range<u32>,
    columns: Range<u32>,
    /// How many cells the present one stands for, if it has content.
    copies: u64,
    /// The size of the text, were every copy written out.
    bytes: u64,
    position: u64,
}

impl<'b> Ods<'b> {
    /// calamine writes out every copy as it opens the file, so the size has to be judged first.
    pub fn open(bytes: &'b [u8], mut archive: Archive) -> Result<Self> {
        let mut survey = Survey::default();
        archive.each_tag(CONTENT, |tag, position| survey.visit(&tag, position))?;
        let areas = survey.outlines.iter().map(|outline| u64::from(outline.extent.0) * u64::from(outline.extent.1));
        if areas.fold(0, u64::saturating_add) > limits::ROSTER_CELLS as u64
            || survey.bytes > limits::ROSTER_UNPACKED_BYTES
        {
            return Err(too_large());
        }
        Ok(Self { cells: calamine::Ods::new(Cursor::new(bytes)).map_err(unreadable)?, outlines: survey.outlines })
    }
}

impl Workbook for Ods<'_> {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.cells.sheets_metadata()
    }

    fn read(&mut self, _: usize, name: &str) -> Result<Sheet> {
        let mut sheet = Sheet::from_range(&self.cells.worksheet_range(name).map_err(unreadable)?)?;
        let outline = self.outlines.iter().rfind(|outline| outline.name == name);
        let outline = outline.ok_or_else(|| incomplete(name))?;
        for &position in &outline.uncomputed {
            sheet.put(position, UNCOMPUTED.to_owned())?;
        }
        for &region in &outline.merged {
            sheet.merge(region)?;
        }
        sheet.hidden.clone_from(&outline.hidden);
        Ok(sheet)
    }
}

impl Survey {
    fn visit(&mut self, tag: &Tag, position: u64) {
        let copies_before = self.copies;
        match tag.name() {
            "table" => {
                self.outlines.push(Outline { name: tag.text("name").unwrap_or_default(), ..Outline::default() });
                (self.rows, self.copies) = (0..0, 0);
            }
            "table-row" => self.row(tag),
            "table-cell" | "covered-table-cell" => self.cell(tag),
            _ => {}
        }
        // A run of spaces is written as its length.
        let spaces = if tag.name() == "s" { tag.number("c").unwrap_or(0) } else { 0 };
        let length = position - std::mem::replace(&mut self.position, position) + u64::from(spaces);
        self.bytes = self.bytes.saturating_add(length.saturating_mul(copies_before.max(self.copies)));
    }

    fn row(&mut self, tag: &Tag) {
        self.rows = following(&self.rows, tag.number("number-rows-repeated"));
        (self.columns, self.copies) = (0..0, 0);
        let is_hidden = matches!(tag.text("visibility").as_deref(), Some("collapse" | "filter"));
        if let Some(outline) = self.outlines.last_mut().filter(|_| is_hidden) {
            outline.hidden.push(self.rows.clone());
        }
    }

    fn cell(&mut self, tag: &Tag) {
        self.columns = following(&self.columns, tag.number("number-columns-repeated"));
        let content: Vec<&str> = CONTENT_ATTRIBUTES.into_iter().filter(|name| tag.text(name).is_some()).collect();
        self.copies = 0;
        let Some(outline) = self.outlines.last_mut().filter(|_| !content.is_empty()) else { return };
        self.copies = self.rows.len() as u64 * self.columns.len() as u64;
        outline.extent = (self.rows.end, outline.extent.1.max(self.columns.end));
        let start = (self.rows.start, self.columns.start);
        let [rows, columns] =
            ["number-rows-spanned", "number-columns-spanned"].map(|name| tag.number(name).unwrap_or(1).max(1));
        if rows > 1 || columns > 1 {
            let end = (start.0.saturating_add(rows - 1), start.1.saturating_add(columns - 1));
            outline.merged.push(Dimensions { start, end });
        }
        if content == ["formula"] {
            outline.uncomputed.push(start);
        }
    }
}

/// The `count` rows or columns after `before`.
fn following(before: &Range<u32>, count: Option<u32>) -> Range<u32> {
    before.end..before.end.saturating_add(count.unwrap_or(1))
}
