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
use super::operations::{Canvas, FormName, Hundredths};
use super::streams::{Content, Encoder, translate};
use super::structure::Structure;
use super::{bookmarks, metadata, picture};
use crate::error::{Error, Result};
use crate::frame::{Book, Frame};
use crate::units::Mm;

/// How far a form may draw outside its frame, as arrows and accents do.
const OVERHANG: Mm = Mm(25.0);

/// What content streams refer to.
struct Resources {
    fonts: Id,
    picture: Option<Id>,
    forms: Ids,
}

/// `frames` holds the items of the book's pages.
pub fn assemble(encoder: &Encoder, frames: Vec<Frame>, progress: &dyn Fn(usize, usize)) -> Result<Vec<u8>> {
    let Encoder { book, inventory, fonts } = *encoder;
    let (mut file, fonts) = file_with_fonts(fonts)?;
    let mut resources = Resources { fonts, picture: None, forms: file.reserve(inventory.forms.len()) };
    if let Some((picture, _)) = book.picture.as_ref().filter(|_| inventory.has_tiles) {
        let id = file.reserve_one();
        file.add_object(id, &picture::image(picture).into())?;
        resources.picture = Some(id);
    }
    encoder.encode(inventory.forms.iter().cloned().map(Canvas::Form), |index, content| {
        add_form(&mut file, resources.forms.get(index), &inventory.forms[index], &content, &resources);
    })?;

    let contents = file.reserve(frames.len());
    let (mut forms, mut structure) = (BTreeSet::new(), Structure::new());
    encoder.encode(frames.into_iter().map(Canvas::Page), |index, content| {
        file.add_stream(contents.get(index), "", &content.stream);
        structure.add_page(content.events);
        forms.extend(content.forms);
        progress(index + 1, book.pages.len());
    })?;
    let (tree, pages) = add_pages(&mut file, book, contents, &resources.entries(&forms))?;
    let structure = structure.write(&mut file, pages)?;
    let outline = match bookmarks::write(&mut file, book, pages)? {
        Some(outline) => format!("/Outlines {outline}/PageMode/UseOutlines"),
        None => String::new(),
    };
    let (info, xmp) = (metadata::write_info(&mut file, &book.title), metadata::write_xmp(&mut file, &book.title));
    let catalog = file.reserve_one();
    let entries = format!(
        "/Type/Catalog/Pages {tree}{outline}/Lang{}/Metadata {xmp}/StructTreeRoot {structure}/MarkInfo<</Marked true>>\
         /ViewerPreferences<</PrintScaling/None/DisplayDocTitle true>>",
        TextString(&book.language)
    );
    file.add_dictionary(catalog, entries);
    file.finish(catalog, info)
}

/// A new file with the objects that printpdf makes for the fonts, and the dictionary that names them.
fn file_with_fonts(fonts: &EmbeddedFonts) -> Result<(File, Id)> {
    let mut document = translate(fonts.document(), [fonts.specimen()])?;
    let names = keep_only_fonts(&mut document)
        .map_err(|cause| Error::bug(format!("the PDF library built an unexpected document: {cause}")))?;
    let (mut file, mut compressor) = (File::new(document.max_id), Compressor::thorough());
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
    Ok((file, names))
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
    let resources = resources.entries(&content.forms);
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
        let contents = contents.get(index);
        write!(
            out,
            "<</Type/Page/Parent {tree}{own_size}/Resources {shared}/Contents {contents}/StructParents {index}/Tabs/S>>"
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
    /// For content that draws `forms`.
    fn entries(&self, forms: &BTreeSet<usize>) -> String {
        let mut objects: String =
            forms.iter().map(|&form| format!("/{} {}", FormName(form), self.forms.get(form))).collect();
        if let Some(id) = self.picture {
            objects += &format!("/{} {id}", picture::NAME);
        }
        format!("/Font {}/XObject<<{objects}>>", self.fonts)
    }
}
