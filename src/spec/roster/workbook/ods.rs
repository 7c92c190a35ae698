//! The OpenDocument format, as LibreOffice saves it. One tag can stand for many rows or cells.

use std::ops::Range;

use calamine::Dimensions;

use super::archive::Archive;
use super::sheet::Sheet;
use super::too_large;
use crate::error::Result;
use crate::limits;
use crate::spec::roster::row::UNCOMPUTED;

pub const CONTENT: &str = "content.xml";
/// The attributes by which a cell has a value.
const VALUES: [&str; 6] = ["value-type", "value", "string-value", "date-value", "time-value", "boolean-value"];

/// Refuses a file that would be too large with every copy written out. Tells `sheet`, which is called
/// `name`, what is hidden, what is merged, and which formulas have no value.
pub fn survey(bytes: &[u8], name: &str, sheet: &mut Sheet) -> Result<()> {
    let following = |before: &Range<u32>, count: Option<u32>| before.end..before.end.saturating_add(count.unwrap_or(1));
    let (mut is_named, mut rows, mut columns, mut merged, mut uncomputed) = (false, 0..0, 0..0, Vec::new(), Vec::new());
    // The rows and columns of each sheet up to its last content, and how many cells the present tag stands for.
    let (mut extents, mut copies) = (vec![(0, 0)], 0);
    let (mut length, mut last_position) = (0_u64, 0);
    Archive::open(bytes)?.each_tag(CONTENT, |tag, position| {
        // A run of spaces is written as its length.
        let text = position - std::mem::replace(&mut last_position, position) + u64::from(tag.number("c").unwrap_or(0));
        let copies_before = copies;
        let is_hidden = is_named && matches!(tag.text("visibility").as_str(), "collapse" | "filter");
        match tag.name() {
            "table" => {
                (is_named, rows, columns, copies) = (tag.text("name") == name, 0..0, 0..0, 0);
                extents.push((0, 0));
            }
            "table-column" => {
                columns = following(&columns, tag.number("number-columns-repeated"));
                sheet.hide_columns(if is_hidden { columns.clone() } else { 0..0 });
            }
            "table-row" => {
                (rows, columns, copies) = (following(&rows, tag.number("number-rows-repeated")), 0..0, 0);
                sheet.hide_rows(if is_hidden { rows.clone() } else { 0..0 });
            }
            "table-cell" | "covered-table-cell" => {
                columns = following(&columns, tag.number("number-columns-repeated"));
                let has_value = VALUES.iter().any(|name| !tag.text(name).is_empty());
                let has_content = has_value || !tag.text("formula").is_empty();
                copies = if has_content { rows.len() as u64 * columns.len() as u64 } else { 0 };
                if let Some(extent) = extents.last_mut().filter(|_| has_content) {
                    *extent = (u64::from(rows.end), extent.1.max(u64::from(columns.end)));
                }
                let last = |first: u32, span| first.saturating_add(tag.number(span).unwrap_or(1).max(1) - 1);
                let start = (rows.start, columns.start);
                let end = (last(start.0, "number-rows-spanned"), last(start.1, "number-columns-spanned"));
                merged.extend((is_named && start != end).then_some(Dimensions { start, end }));
                uncomputed.extend((is_named && has_content && !has_value).then_some(start));
            }
            // A formula that gives an empty text has no value either, but it does have a paragraph.
            "p" => _ = uncomputed.pop_if(|cell| *cell == (rows.start, columns.start)),
            _ => {}
        }
        length = length.saturating_add(text.saturating_mul(copies_before.max(copies)));
    })?;
    let cells = extents.iter().map(|(rows, columns)| rows * columns).fold(0, u64::saturating_add);
    if cells > limits::ROSTER_CELLS as u64 || length > limits::ROSTER_UNPACKED_BYTES {
        return Err(too_large());
    }
    uncomputed.into_iter().try_for_each(|cell| sheet.put(cell, UNCOMPUTED.to_owned()))?;
    sheet.merge(&merged)
}
