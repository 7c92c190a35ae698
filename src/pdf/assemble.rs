//! The finished file: printpdf's skeleton, with the streams put in and its defects mended.

use std::collections::BTreeSet;

use lopdf::{Dictionary, Document, Object, ObjectId, StringFormat, dictionary, text_string};
use sha2::{Digest, Sha256};

use super::fonts::EmbeddedFonts;
use super::operations::form_name;
use super::streams::{Content, Streams, compressed, compressor, translate};
use super::{Book, picture};
use crate::error::{Error, Result};
use crate::units::Mm;

/// How far a form may draw outside its frame, as arrows and accents do.
const OVERHANG: Mm = Mm(25.0);
/// Stands in the trailer until the hash of the file is known.
const BLANK_ID: [u8; 16] = [0; 16];

pub fn assemble(book: &Book, fonts: &EmbeddedFonts, streams: Streams, has_tiles: bool) -> Result<Vec<u8>> {
    let mut skeleton = fonts.document(&book.title);
    for (page, number) in book.pages.iter().zip(1..) {
        page.bookmark.iter().for_each(|name| _ = skeleton.add_bookmark(name, number));
    }
    let placeholders =
        [fonts.specimen()].into_iter().chain(std::iter::repeat_n(Vec::new(), book.pages.len().saturating_sub(1)));
    let mut document = translate(skeleton, placeholders, book.paper)?;
    let mut compressor = compressor();
    for object in document.objects.values_mut() {
        if let Object::Stream(stream) = object {
            *stream =
                compressed(&mut compressor, std::mem::take(&mut stream.dict), std::mem::take(&mut stream.content))?;
        }
    }
    let image = book.picture.filter(|_| has_tiles).map(|(picture, _)| document.add_object(picture::image(picture)));
    let mended = fill_pages(&mut document, streams, image).and_then(|()| describe(&mut document, book));
    mended.map_err(|cause| Error::bug(format!("the PDF library built an unexpected document: {cause}")))?;
    save(document)
}

fn fill_pages(document: &mut Document, streams: Streams, image: Option<ObjectId>) -> lopdf::Result<()> {
    let tree = document.catalog()?.get(b"Pages")?.as_reference()?;
    let pages: Vec<ObjectId> = document.page_iter().collect();
    let first = document.get_dictionary(*pages.first().ok_or(lopdf::Error::PageNumberNotFound(1))?)?;
    let media_box = first.get(b"MediaBox")?.clone();
    let fonts = first.get_deref(b"Resources", document)?.as_dict()?.get(b"Font")?.clone();

    let form_ids: Vec<ObjectId> = streams.forms.iter().map(|_| document.new_object_id()).collect();
    let resources = |forms: &BTreeSet<usize>| {
        let forms = forms.iter().map(|&number| (form_name(number), Object::from(form_ids[number])));
        let objects: Dictionary = forms.chain(image.map(|image| (picture::NAME.to_owned(), image.into()))).collect();
        dictionary! { "Font" => fonts.clone(), "XObject" => objects }
    };
    for ((Content { mut stream, forms }, width, height), &id) in streams.forms.into_iter().zip(&form_ids) {
        let bounds =
            [-OVERHANG, -height - OVERHANG, width + OVERHANG, OVERHANG].map(|edge| Object::from(edge.pt().0 as i64));
        stream.dict.extend(&dictionary! { "Type" => "XObject", "Subtype" => "Form", "BBox" => bounds.to_vec(), "Resources" => resources(&forms) });
        document.set_object(id, stream);
    }

    // Every page shares one set of resources, and inherits its size.
    let used: BTreeSet<usize> = streams.pages.iter().flat_map(|page| page.forms.iter().copied()).collect();
    let shared = document.add_object(resources(&used));
    for (id, content) in pages.into_iter().zip(streams.pages) {
        let page = document.get_dictionary_mut(id)?;
        let (stream, own_resources) = (page.get(b"Contents")?.as_reference()?, page.get(b"Resources")?.as_reference()?);
        *page = dictionary! { "Type" => "Page", "Parent" => tree, "Contents" => stream, "Resources" => shared };
        document.objects.remove(&own_resources);
        document.set_object(stream, content.stream);
    }
    document.get_dictionary_mut(tree)?.set("MediaBox", media_box);
    Ok(())
}

/// printpdf's own description dates the file 1970 and falsely claims PDF/X.
fn describe(document: &mut Document, book: &Book) -> lopdf::Result<()> {
    document.version = "1.7".into();
    let info = document.trailer.get(b"Info")?.as_reference()?;
    document
        .set_object(info, dictionary! { "Title" => text_string(&book.title), "Producer" => text_string("shiftgrid") });
    let catalog = document.catalog_mut()?;
    catalog.set("PageMode", if catalog.has(b"Outlines") { "UseOutlines" } else { "UseNone" });
    catalog.set("Lang", text_string(book.language));
    catalog.set("ViewerPreferences", dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true });
    Ok(())
}

/// Writes the file with a hash of its content as its ID.
fn save(mut document: Document) -> Result<Vec<u8>> {
    document.trailer.set("ID", vec![Object::String(BLANK_ID.to_vec(), StringFormat::Hexadecimal); 2]);
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).map_err(|cause| Error::bug(format!("the PDF could not be written: {cause}")))?;
    let hex = |id: &[u8]| {
        format!("<{}>", id.iter().map(|byte| format!("{byte:02X}")).collect::<String>()).repeat(2).into_bytes()
    };
    let (blank, id) = (hex(&BLANK_ID), hex(&Sha256::digest(&bytes)[..BLANK_ID.len()]));
    let at = bytes
        .windows(blank.len())
        .rposition(|window| window == blank)
        .ok_or_else(|| Error::bug("the PDF has no ID"))?;
    bytes[at..at + id.len()].copy_from_slice(&id);
    Ok(bytes)
}
