//! The content streams of pages and forms, made on every core and handed on in order.

use std::collections::BTreeSet;

use lopdf::Object;
use printpdf::{Op, PdfDocument, PdfPage, PdfSaveOptions};

use super::compress::{Compressor, Stored};
use super::fonts::EmbeddedFonts;
use super::inventory::Inventory;
use super::operations::{Canvas, Event, Painter};
use crate::error::{Error, Result};
use crate::frame::Book;
use crate::parallel;

/// How many streams one thread makes at a time, and how many are held before they are handed on.
const BATCH: usize = 16;
const WAVE: usize = 32 * BATCH;
/// Only the content of printpdf's pages is used, so any size will do.
const ANY_SIDE: printpdf::Mm = printpdf::Mm(1.0);

pub struct Content {
    pub stream: Stored,
    /// The numbers of the forms and tiles that it draws.
    pub objects: BTreeSet<usize>,
    /// A page's part of the structure. A form has none.
    pub events: Vec<Event>,
}

pub struct Encoder<'b> {
    pub book: &'b Book,
    pub inventory: &'b Inventory,
    pub fonts: &'b EmbeddedFonts,
}

impl Encoder<'_> {
    /// Gives `take` the position and content of each canvas, in order.
    pub fn encode(
        &self,
        mut canvases: impl Iterator<Item = Canvas>,
        mut take: impl FnMut(usize, Content),
    ) -> Result<()> {
        let mut position = 0;
        loop {
            let batches = (0..WAVE / BATCH).map(|_| canvases.by_ref().take(BATCH).collect::<Vec<_>>());
            let wave: Vec<Vec<Canvas>> = batches.filter(|batch| !batch.is_empty()).collect();
            if wave.is_empty() {
                return Ok(());
            }
            for batch in parallel::map_with(wave, Compressor::quick, |compressor, batch| self.batch(compressor, batch))
            {
                for content in batch? {
                    take(position, content);
                    position += 1;
                }
            }
        }
    }

    fn batch(&self, compressor: &mut Compressor, canvases: Vec<Canvas>) -> Result<Vec<Content>> {
        let paint = |canvas| Painter::paint(self.book, self.inventory, self.fonts, &canvas);
        let mut paintings: Vec<_> = canvases.into_iter().map(paint).collect();
        let streams = content_streams(paintings.iter_mut().map(|painting| std::mem::take(&mut painting.ops)))?;
        let mut contents = Vec::with_capacity(streams.len());
        for (stream, painting) in streams.into_iter().zip(paintings) {
            contents.push(Content {
                stream: compressor.store(stream)?,
                objects: painting.objects,
                events: painting.events,
            });
        }
        Ok(contents)
    }
}

/// The stream that printpdf writes for each list of operations.
pub fn content_streams(pages: impl IntoIterator<Item = Vec<Op>>) -> Result<Vec<Vec<u8>>> {
    let mut document = translate(PdfDocument::new(""), pages)?;
    let mut streams = Vec::new();
    for page in document.page_iter().collect::<Vec<_>>() {
        let content = document.get_page_contents(page).first().and_then(|id| document.objects.remove(id));
        let Some(Object::Stream(stream)) = content else { return Err(Error::bug("a page came out with no content")) };
        streams.push(stream.content);
    }
    Ok(streams)
}

/// Adds a page for each list of operations, and has printpdf write the document's objects.
pub fn translate(mut document: PdfDocument, pages: impl IntoIterator<Item = Vec<Op>>) -> Result<lopdf::Document> {
    document.pages.extend(pages.into_iter().map(|ops| PdfPage::new(ANY_SIDE, ANY_SIDE, ops)));
    let mut warnings = Vec::new();
    // `secure` would drop the operators that are given verbatim.
    let options = PdfSaveOptions { optimize: false, subset_fonts: false, secure: false, ..Default::default() };
    let objects = document.to_lopdf_document(&options, &mut warnings);
    match warnings.first() {
        Some(warning) => Err(Error::bug(format!("the PDF library reports: {}", warning.msg))),
        None => Ok(objects),
    }
}
