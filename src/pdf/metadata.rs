//! What a file says of itself. It has no date, so that its bytes are reproducible.

use xmp_writer::XmpWriter;

use super::compress::Stored;
use super::file::{File, Id, TextString};
use super::stamp::NAME;
use crate::frame::Book;

const PRODUCER: &str = "shiftgrid";

pub fn write_info(file: &mut File, book: &Book) -> Id {
    let info = file.reserve_one();
    file.add_dictionary(
        info,
        format_args!(
            "/{NAME}({})/Title{}/Producer{}",
            book.stamp.text(),
            TextString(&book.title),
            TextString(PRODUCER)
        ),
    );
    info
}

/// PDF/UA wants the title in XMP too, with the claim to meet it.
pub fn write_xmp(file: &mut File, title: &str) -> Id {
    let mut xmp = XmpWriter::new();
    xmp.title([(None, title)]).producer(PRODUCER).pdfua_part(1);
    let packet = xmp.finish(None);
    let metadata = file.reserve_one();
    file.add_stream(metadata, "/Type/Metadata/Subtype/XML", &Stored { bytes: packet.into_bytes(), is_deflated: false });
    metadata
}
