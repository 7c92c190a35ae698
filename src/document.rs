//! Laid-out pages, which become a PDF together or an SVG each.

use std::fmt;

use crate::error::Result;
use crate::frame::{Book, PageFrame};
use crate::units::Mm;
use crate::{pdf, svg};

/// The pages of one file, laid out and not yet drawn. It comes from [`lay_out`](crate::lay_out).
pub struct Document {
    pub(crate) book: Book,
}

/// One page of a [`Document`].
#[derive(Clone, Copy)]
pub struct Page<'d> {
    book: &'d Book,
    page: &'d PageFrame,
}

/// A finished file.
#[derive(Clone)]
pub struct Pdf {
    bytes: Vec<u8>,
    page_count: usize,
}

impl Document {
    /// The title that a viewer shows.
    pub fn title(&self) -> &str {
        &self.book.title
    }

    /// The pages in printing order, counting any blank backs.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = Page<'_>> + DoubleEndedIterator {
        self.book.pages.iter().map(|page| Page { book: &self.book, page })
    }

    /// The page at `index`, counted from 0.
    pub fn page(&self, index: usize) -> Option<Page<'_>> {
        self.book.pages.get(index).map(|page| Page { book: &self.book, page })
    }

    /// All the pages as a tagged PDF, with the bytes that [`generate`](crate::generate) gives.
    pub fn to_pdf(&self) -> Result<Pdf> {
        self.to_pdf_with_progress(|_, _| {})
    }

    /// As [`to_pdf`](Self::to_pdf). Now and then, `progress` is told how many pages are drawn, of how many.
    pub fn to_pdf_with_progress(&self, progress: impl Fn(usize, usize)) -> Result<Pdf> {
        Self { book: self.book.clone() }.into_pdf(&progress)
    }

    /// The whole picture as a small SVG, with the grid drawn on the part that the cards show.
    /// `None` if these pages have no picture.
    pub fn crop_to_svg(&self) -> Result<Option<String>> {
        self.book.picture.as_deref().map(svg::export_crop).transpose()
    }

    /// Frees each page as it is drawn.
    pub(crate) fn into_pdf(self, progress: &dyn Fn(usize, usize)) -> Result<Pdf> {
        Ok(Pdf { page_count: self.book.pages.len(), bytes: pdf::export(self.book, progress)? })
    }
}

impl Page<'_> {
    /// The width of the paper in millimetres.
    pub fn width_mm(&self) -> f32 {
        self.page.frame.width.0
    }

    /// The height of the paper in millimetres.
    pub fn height_mm(&self) -> f32 {
        self.page.frame.height.0
    }

    /// What a viewer's list of contents calls it, if a part of the file starts here.
    pub fn bookmark(&self) -> Option<&str> {
        self.page.bookmark.as_deref()
    }

    /// Whether it belongs to the host's key, which may end the players' file.
    pub fn is_key(&self) -> bool {
        self.page.is_key
    }

    /// Whether any tile of the picture is on it.
    pub fn shows_picture(&self) -> bool {
        self.book.picture.is_some() && self.page.largest_tile() > Mm::ZERO
    }

    /// This page alone as an SVG that needs no font or other file. No other page is drawn for it.
    pub fn to_svg(&self) -> Result<String> {
        svg::export(self.book, self.page)
    }
}

impl Pdf {
    /// The content of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The number of pages, counting any blank backs.
    pub fn page_count(&self) -> usize {
        self.page_count
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Document").field("page_count", &self.book.pages.len()).finish_non_exhaustive()
    }
}

impl fmt::Debug for Page<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Page").field("bookmark", &self.page.bookmark).finish_non_exhaustive()
    }
}

impl fmt::Debug for Pdf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pdf").field("page_count", &self.page_count).finish_non_exhaustive()
    }
}
