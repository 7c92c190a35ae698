//! What is hidden in Excel's present format.

use super::archive::{Archive, Tag};
use super::incomplete;
use super::sheet::Sheet;
use crate::error::Result;

pub fn hide(archive: &mut Archive, name: &str, sheet: &mut Sheet) -> Result<()> {
    let mut look_up = |part: &str, attribute: &str, is_it: &dyn Fn(&Tag) -> bool| {
        let mut found = None;
        archive.each_tag(part, |tag, _| found = found.take().or(is_it(&tag).then(|| tag.text(attribute))))?;
        found.ok_or_else(|| incomplete(name))
    };
    let workbook = look_up("_rels/.rels", "Target", &|tag| tag.text("Type").ends_with("/officeDocument"))?;
    let id = look_up(&workbook, "id", &|tag| tag.name() == "sheet" && tag.text("name") == name)?;
    let links = format!("{}.rels", workbook.rsplit('/').next().unwrap_or_default());
    let (part, mut row) = (look_up(&links, "Target", &|tag| tag.text("Id") == id)?, 0_u32);
    archive.each_tag(&part, |tag, _| {
        if tag.name() == "row" {
            row = tag.number("r").unwrap_or(row.saturating_add(1));
        }
        match (tag.name(), tag.text("hidden").as_str(), tag.number("min").zip(tag.number("max"))) {
            ("row", "1" | "true", _) => sheet.hide_rows(row.saturating_sub(1)..row),
            ("col", "1" | "true", Some((first, last))) => sheet.hide_columns(first.saturating_sub(1)..last),
            _ => {}
        }
    })
}
