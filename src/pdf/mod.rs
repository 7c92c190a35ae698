//! Pages into a tagged PDF. No other module writes PDF.
//!
//! printpdf turns drawing operations into content streams, and embeds the fonts. They are then
//! joined into one file with the forms, the picture, the structure tree and the bookmarks.

mod assemble;
mod bookmarks;
mod compress;
mod file;
mod fonts;
mod inventory;
mod metadata;
mod operations;
mod picture;
mod stamp;
mod streams;
mod structure;

use crate::error::Result;
use crate::frame::Book;

/// The same book always gives the same bytes. `progress` is told how many pages are drawn, of how many.
pub fn export(mut book: Book, progress: &dyn Fn(usize, usize)) -> Result<Vec<u8>> {
    let inventory = inventory::Inventory::take(&book)?;
    let fonts = fonts::EmbeddedFonts::new(&book, &inventory.words)?;
    // The items are the bulk of a run's memory, so each page's are freed once it is drawn.
    let frames = book.pages.iter_mut().map(|page| page.frame.take_items()).collect();
    assemble::assemble(&streams::Encoder { book: &book, inventory: &inventory, fonts: &fonts }, frames, progress)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::{Frame, PageFrame};
    use crate::text::Fonts;
    use crate::units::INCH;

    #[test]
    fn each_page_keeps_its_own_size() {
        let page = |(width, height): (usize, usize)| PageFrame::new(Frame::new(INCH * width, INCH * height));
        let pages = [(2, 3), (3, 2), (2, 3)].map(page).into();
        let book = Book {
            title: "Sizes".into(),
            language: "en".into(),
            stamp: Default::default(),
            pages,
            writing: Default::default(),
            two_sides: None,
            words: Default::default(),
            fonts: Fonts::bundled(),
            picture: None,
        };
        let pdf = hayro::hayro_syntax::Pdf::new(export(book, &|_, _| {}).unwrap()).unwrap();
        let sizes: Vec<_> = pdf.pages().iter().map(|page| page.render_dimensions()).collect();
        assert_eq!(sizes, [(144.0, 216.0), (216.0, 144.0), (144.0, 216.0)]);
    }
}
