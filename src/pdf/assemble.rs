//! The finished file: printpdf's fonts, with the pages, forms and structure around them.
//!
//! Nothing else of printpdf's document is kept. Its pages carry three boxes and a resource
//! dictionary each, and its description dates the file 1970 and falsely claims PDF/X.

use std::collections::BTreeSet;
use std::fmt::Write;

use lopdf::{Document, Object, dictionary};

use super::compress::Compressor;
use super::file::{File, Id, Ids, TextString};
use super::fonts::EmbeddedFonts;
use super::operations::{Canvas, Hundredths, ObjectName};
use super::streams::{Content, Encoder, translate};
use super::structure::Structure;
use super::{bookmarks, metadata, picture};
use crate::error::{Error, Result};
use crate::frame::{Book, Frame};
use crate::setting::Flip;
use crate::text::Writing;
use crate::units::Mm;

/// How far a form may draw outside its frame, as arrows and accents do.
const OVERHANG: Mm = Mm(25.0);

/// What content streams refer to.
struct Resources {
    fonts: Id,
    /// The forms, and then the tiles.
    objects: Ids,
}

/// `frames` holds the items of the book's pages.
pub fn assemble(encoder: &Encoder, frames: Vec<Frame>, progress: &dyn Fn(usize, usize)) -> Result<Vec<u8>> {
    let Encoder { book, inventory, fonts } = *encoder;
    let (mut file, info, fonts) = start_file(book, fonts)?;
    let resources = Resources { fonts, objects: file.reserve(inventory.forms.len() + inventory.tiles.len()) };
    for (tile, number) in inventory.tiles.iter().zip(inventory.forms.len()..) {
        file.add_object(resources.objects.get(number), &picture::image(tile).into())?;
    }
    encoder.encode(inventory.forms.iter().cloned().map(Canvas::Form), |index, content| {
        add_form(&mut file, resources.objects.get(index), &inventory.forms[index], &content, &resources);
    })?;

    let contents = file.reserve(frames.len());
    let (mut objects, mut structure) = (BTreeSet::new(), Structure::new());
    encoder.encode(frames.into_iter().map(Canvas::Page), |index, content| {
        file.add_stream(contents.get(index), "", &content.stream);
        structure.add_page(content.events);
        objects.extend(content.objects);
        progress(index + 1, book.pages.len());
    })?;
    let (tree, pages) = add_pages(&mut file, book, contents, &resources.entries(&objects))?;
    let structure = structure.write(&mut file, pages)?;
    let outline = match bookmarks::write(&mut file, book, pages)? {
        Some(outline) => format!("/Outlines {outline}/PageMode/UseOutlines"),
        None => String::new(),
    };
    let xmp = metadata::write_xmp(&mut file, &book.title);
    let duplex = match book.two_sides {
        Some(Flip::Short) => "/Duplex/DuplexFlipShortEdge",
        Some(Flip::Long) => "/Duplex/DuplexFlipLongEdge",
        None => "",
    };
    let direction = if book.writing == Writing::RightToLeft { "/Direction/R2L" } else { "" };
    let catalog = file.reserve_one();
    let entries = format!(
        "/Type/Catalog/Pages {tree}{outline}/Lang{}/Metadata {xmp}/StructTreeRoot {structure}/MarkInfo<</Marked true>>\
         /ViewerPreferences<</PrintScaling/None/DisplayDocTitle true{duplex}{direction}>>",
        TextString(&book.language)
    );
    file.add_dictionary(catalog, entries);
    file.finish(catalog, info)
}

/// A new file with the objects that printpdf makes for the fonts. With it come its information
/// dictionary, which stands first so that it is quick to find, and the dictionary that names the fonts.
fn start_file(book: &Book, fonts: &EmbeddedFonts) -> Result<(File, Id, Id)> {
    let mut document = translate(fonts.document(), [fonts.specimen()])?;
    let names = keep_only_fonts(&mut document)
        .map_err(|cause| Error::bug(format!("the PDF library built an unexpected document: {cause}")))?;
    let (mut file, mut compressor) = (File::new(document.max_id), Compressor::thorough());
    let info = metadata::write_info(&mut file, book);
    for ((number, _), mut object) in document.objects {
        if let Object::Stream(stream) = &mut object {
            let stored = compressor.store(std::mem::take(&mut stream.content))?;
            if stored.is_deflated {
                stream.dict.set("Filter", "FlateDecode");
            }
            stream.set_content(stored.bytes);
        }
        file.add_object(Id(number), &object)?;
    }
    Ok((file, info, names))
}

fn keep_only_fonts(document: &mut Document) -> lopdf::Result<Id> {
    let specimen = document.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let resources = document.get_dictionary(specimen)?.get_deref(b"Resources", document)?.as_dict()?;
    let names = document.add_object(resources.get_deref(b"Font", document)?.clone());
    document.trailer = dictionary! { "Font" => names };
    document.prune_objects();
    Ok(Id(names.0))
}

fn add_form(file: &mut File, id: Id, form: &Frame, content: &Content, resources: &Resources) {
    let edges = [-OVERHANG, -form.height - OVERHANG, form.width + OVERHANG, OVERHANG];
    let [left, bottom, right, top] = edges.map(|edge| edge.pt().0 as i32);
    let resources = resources.entries(&content.objects);
    let entries = format!("/Type/XObject/Subtype/Form/BBox[{left} {bottom} {right} {top}]/Resources<<{resources}>>");
    file.add_stream(id, entries, &content.stream);
}

/// Returns the page tree and the pages. Every page shares one set of `resources`, and inherits its
/// size unless that differs from the first page's.
fn add_pages(file: &mut File, book: &Book, contents: Ids, resources: &str) -> Result<(Id, Ids)> {
    let (shared, tree, pages) = (file.reserve_one(), file.reserve_one(), file.reserve(book.pages.len()));
    file.add_dictionary(shared, resources);
    let size = |index: usize| book.pages.get(index).map(|page| (page.frame.width, page.frame.height));
    file.add_packed(pages, |index, out| {
        let own_size = size(index).filter(|&own| Some(own) != size(0)).map(media_box).unwrap_or_default();
        let (contents, turn) = (contents.get(index), if book.pages[index].is_upside_down { "/Rotate 180" } else { "" });
        write!(
            out,
            "<</Type/Page/Parent {tree}{own_size}{turn}/Resources {shared}/Contents {contents}/StructParents {index}/Tabs/S>>"
        )
    })?;
    let kids: String = pages.iter().map(|page| format!("{page} ")).collect();
    let usual_size = size(0).map(media_box).unwrap_or_default();
    file.add_dictionary(tree, format_args!("/Type/Pages/Count {}/Kids[{kids}]{usual_size}", book.pages.len()));
    Ok((tree, pages))
}

fn media_box((width, height): (Mm, Mm)) -> String {
    format!("/MediaBox[0 0 {} {}]", Hundredths::of(width), Hundredths::of(height))
}

impl Resources {
    /// For content that draws the forms and tiles with these numbers.
    fn entries(&self, numbers: &BTreeSet<usize>) -> String {
        let entry = |&number: &usize| format!("/{} {}", ObjectName(number), self.objects.get(number));
        format!("/Font {}/XObject<<{}>>", self.fonts, numbers.iter().map(entry).collect::<String>())
    }
}
