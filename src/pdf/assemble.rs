//! The finished file: printpdf's document of fonts, with the pages put in and its defects mended.
//!
//! The page objects are made here because printpdf's carry three boxes and a resource dictionary each.

use std::collections::BTreeSet;

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary, text_string};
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
    let mut document = translate(fonts.document(), [fonts.specimen()], book.paper)?;
    let mut compressor = compressor();
    for object in document.objects.values_mut() {
        if let Object::Stream(stream) = object {
            *stream =
                compressed(&mut compressor, std::mem::take(&mut stream.dict), std::mem::take(&mut stream.content))?;
        }
    }
    let image = book.picture.filter(|_| has_tiles).map(|(picture, _)| picture::image(picture));
    let mended = add_pages(&mut document, streams, image).and_then(|pages| describe(&mut document, book, &pages));
    mended.map_err(|cause| Error::bug(format!("the PDF library built an unexpected document: {cause}")))?;
    save(document)
}

/// Puts the real pages in the place of the specimen page.
fn add_pages(document: &mut Document, streams: Streams, image: Option<Stream>) -> lopdf::Result<Vec<ObjectId>> {
    let tree = document.catalog()?.get(b"Pages")?.as_reference()?;
    let specimen = document.get_dictionary(document.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?)?;
    let media_box = specimen.get(b"MediaBox")?.clone();
    let fonts = specimen.get_deref(b"Resources", document)?.as_dict()?.get(b"Font")?.clone();
    // Only the fonts are wanted of it. Pruning now, while the document is small, costs nothing.
    document.set_object(tree, dictionary! { "Font" => fonts.clone() });
    document.prune_objects();

    let image = image.map(|image| document.add_object(image));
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
    let page = |content: Content| {
        let contents = document.add_object(content.stream);
        document.add_object(
            dictionary! { "Type" => "Page", "Parent" => tree, "Contents" => contents, "Resources" => shared },
        )
    };
    let pages: Vec<ObjectId> = streams.pages.into_iter().map(page).collect();
    let kids: Vec<Object> = pages.iter().map(|&page| page.into()).collect();
    document.set_object(
        tree,
        dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids, "MediaBox" => media_box },
    );
    Ok(pages)
}

/// A flat list of bookmarks. `None` if there are none.
fn add_outline(document: &mut Document, book: &Book, pages: &[ObjectId]) -> Option<ObjectId> {
    let marked = book.pages.iter().zip(pages).filter_map(|(page, &id)| Some((page.bookmark.as_ref()?, id)));
    let marks: Vec<_> = marked.map(|(title, page)| (document.new_object_id(), title, page)).collect();
    let (first, last) = (marks.first()?.0, marks.last()?.0);
    let outline = document.add_object(
        dictionary! { "Type" => "Outlines", "Count" => marks.len() as i64, "First" => first, "Last" => last },
    );
    for (index, &(id, title, page)) in marks.iter().enumerate() {
        let mut mark = dictionary! { "Title" => text_string(title), "Parent" => outline, "Dest" => vec![page.into(), "Fit".into()] };
        marks[..index].last().into_iter().for_each(|before| mark.set("Prev", before.0));
        marks.get(index + 1).into_iter().for_each(|after| mark.set("Next", after.0));
        document.set_object(id, mark);
    }
    Some(outline)
}

/// printpdf's own description dates the file 1970 and falsely claims PDF/X.
fn describe(document: &mut Document, book: &Book, pages: &[ObjectId]) -> lopdf::Result<()> {
    document.version = "1.7".into();
    let info = document.trailer.get(b"Info")?.as_reference()?;
    document
        .set_object(info, dictionary! { "Title" => text_string(&book.title), "Producer" => text_string("shiftgrid") });
    let outline = add_outline(document, book, pages);
    let catalog = document.catalog_mut()?;
    outline.into_iter().for_each(|outline| catalog.set("Outlines", outline));
    catalog.set("PageMode", if outline.is_some() { "UseOutlines" } else { "UseNone" });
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
