//! Pages into PDF bytes. This is the only user of printpdf and lopdf.
//!
//! printpdf turns drawing operations into content streams, and embeds the fonts. lopdf then
//! joins them into one file with the forms, the picture, the bookmarks and the viewer settings.

mod assemble;
mod fonts;
mod inventory;
mod operations;
mod picture;
mod streams;

use crate::error::Result;
use crate::layout::Page;
use crate::picture::Picture;
use crate::puzzle::Size;
use crate::text::Fonts;
use crate::units::Mm;

/// Everything that goes into one file.
pub struct Book<'a> {
    pub title: String,
    pub language: &'a str,
    /// Width and height.
    pub paper: (Mm, Mm),
    pub pages: Vec<Page>,
    pub fonts: Fonts,
    /// With the grid that it is cut across.
    pub picture: Option<(&'a Picture, Size)>,
}

/// The same book always gives the same bytes. `progress` is told of each batch: so many done, of so many.
pub fn export(mut book: Book, progress: &(dyn Fn(usize, usize) + Sync)) -> Result<Vec<u8>> {
    let inventory = inventory::Inventory::take(&book.pages);
    let fonts = fonts::EmbeddedFonts::new(&book.fonts, &inventory.words)?;
    let streams = streams::encode(&book, &inventory, &fonts, progress)?;
    // The frames are the bulk of the memory, and assembly needs as much again.
    book.pages.iter_mut().for_each(|page| page.frame = Default::default());
    assemble::assemble(&book, &fonts, streams, inventory.has_tiles)
}
