//! A flat list of bookmarks.

use std::fmt::Write;

use super::file::{File, Id, Ids, TextString};
use crate::error::Result;
use crate::frame::Book;

/// Returns the outline. `None` if no page has a bookmark.
pub fn write(file: &mut File, book: &Book, pages: Ids) -> Result<Option<Id>> {
    let all = book.pages.iter().zip(pages.iter());
    let bookmarks: Vec<(&str, Id)> = all.filter_map(|(page, id)| Some((page.bookmark.as_deref()?, id))).collect();
    let Some(last) = bookmarks.len().checked_sub(1) else { return Ok(None) };
    let (outline, ids) = (file.reserve_one(), file.reserve(bookmarks.len()));
    let entries = format!("/Type/Outlines/Count {}/First {}/Last {}", bookmarks.len(), ids.get(0), ids.get(last));
    file.add_dictionary(outline, entries);
    file.add_packed(ids, |index, out| {
        let (title, page) = bookmarks[index];
        write!(out, "<</Title{}/Parent {outline}/Dest[{page}/Fit]", TextString(title))?;
        if index > 0 {
            write!(out, "/Prev {}", ids.get(index - 1))?;
        }
        if index < last {
            write!(out, "/Next {}", ids.get(index + 1))?;
        }
        out.write_str(">>")
    })?;
    Ok(Some(outline))
}
