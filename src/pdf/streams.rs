//! The content stream of every page and form, a batch at a time.
//!
//! A batch keeps the operations in memory few. Its bounds depend on the pages alone, so the bytes
//! do not depend on how many threads share the work.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use flate2::{Compress, Compression, FlushCompress, Status};
use lopdf::{Dictionary, Object, Stream};
use printpdf::{Op, PdfDocument, PdfPage, PdfSaveOptions};
use rayon::prelude::*;

use super::Book;
use super::fonts::EmbeddedFonts;
use super::inventory::Inventory;
use super::operations::Painter;
use crate::error::{Error, Result};
use crate::layout::Frame;
use crate::units::Mm;

const BATCH: usize = 16;
/// Higher levels make these streams only a few per cent smaller.
const LEVEL: u32 = 2;
/// Starting the compressor costs more than it saves on a shorter stream.
const LEAST_COMPRESSED: usize = 1000;

pub struct Content {
    pub stream: Stream,
    /// The numbers of the forms that it draws.
    pub forms: BTreeSet<usize>,
}

pub struct Streams {
    pub pages: Vec<Content>,
    /// Each with its width and height.
    pub forms: Vec<(Content, Mm, Mm)>,
}

pub fn encode(
    book: &Book,
    inventory: &Inventory,
    fonts: &EmbeddedFonts,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<Streams> {
    // A form's origin is its top left corner, and a page's its bottom left.
    let forms = inventory.forms.iter().map(|form| (&**form, Mm::ZERO));
    let frames: Vec<(&Frame, Mm)> = forms.chain(book.pages.iter().map(|page| (&page.frame, book.paper.1))).collect();
    let (done, total) = (AtomicUsize::new(0), frames.len());
    let batch = |compressor: &mut Compress, frames: &[(&Frame, Mm)]| {
        let (ops, forms): (Vec<_>, Vec<_>) =
            frames.iter().map(|&(frame, top)| Painter::paint(book, inventory, fonts, frame, top)).unzip();
        let mut document = translate(PdfDocument::new(""), ops, book.paper)?;
        progress(done.fetch_add(frames.len(), Ordering::Relaxed) + frames.len(), total);
        let pages: Vec<_> = document.page_iter().collect();
        let content = |(page, forms)| {
            let stream = document.get_page_contents(page).first().and_then(|id| document.objects.remove(id));
            let Some(Object::Stream(stream)) = stream else {
                return Err(Error::bug("a page came out with no content"));
            };
            Ok(Content { stream: compressed(compressor, Dictionary::new(), stream.content)?, forms })
        };
        pages.into_iter().zip(forms).map(content).collect::<Result<Vec<_>>>()
    };
    let batches: Vec<Vec<Content>> = frames.par_chunks(BATCH).map_init(compressor, batch).collect::<Result<_>>()?;
    let mut contents = batches.into_iter().flatten();
    let forms = inventory
        .forms
        .iter()
        .zip(contents.by_ref())
        .map(|(form, content)| (content, form.width, form.height))
        .collect();
    Ok(Streams { forms, pages: contents.collect() })
}

/// Adds a page for each list of operations, and has printpdf write the document's objects.
pub fn translate(
    mut document: PdfDocument,
    pages: impl IntoIterator<Item = Vec<Op>>,
    (width, height): (Mm, Mm),
) -> Result<lopdf::Document> {
    document
        .pages
        .extend(pages.into_iter().map(|ops| PdfPage::new(printpdf::Mm(width.0), printpdf::Mm(height.0), ops)));
    let mut warnings = Vec::new();
    // `secure` would drop the operations that are given by name.
    let objects = document.to_lopdf_document(
        &PdfSaveOptions { optimize: false, subset_fonts: false, secure: false, ..Default::default() },
        &mut warnings,
    );
    match warnings.first() {
        Some(warning) => Err(Error::bug(format!("the PDF library reports: {}", warning.msg))),
        None => Ok(objects),
    }
}

pub fn compressor() -> Compress {
    Compress::new(Compression::new(LEVEL), true)
}

pub fn compressed(compressor: &mut Compress, mut dictionary: Dictionary, bytes: Vec<u8>) -> Result<Stream> {
    if bytes.len() < LEAST_COMPRESSED {
        return Ok(Stream::new(dictionary, bytes));
    }
    compressor.reset();
    let mut packed = Vec::with_capacity(bytes.len() + bytes.len() / 8 + 64);
    if !matches!(compressor.compress_vec(&bytes, &mut packed, FlushCompress::Finish), Ok(Status::StreamEnd)) {
        return Err(Error::bug("a stream could not be compressed"));
    }
    packed.shrink_to_fit();
    dictionary.set("Filter", "FlateDecode");
    Ok(Stream::new(dictionary, packed))
}
