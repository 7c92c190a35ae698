//! What a file says of itself. It has no date, so that its bytes are reproducible.

use super::compress::Stored;
use super::file::{File, Id, TextString};
use crate::frame::Book;
use crate::text::escape_xml;

const PRODUCER: &str = "shiftgrid";

pub fn write_info(file: &mut File, book: &Book) -> Id {
    let info = file.reserve_one();
    file.add_dictionary(
        info,
        format_args!("{}/Title{}/Producer{}", book.stamp.entry(), TextString(&book.title), TextString(PRODUCER)),
    );
    info
}

/// PDF/UA wants the title in XMP too, with its own mark.
pub fn write_xmp(file: &mut File, title: &str) -> Id {
    let packet = format!(
        r#"<?xpacket begin="{}" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
<pdf:Producer>{PRODUCER}</pdf:Producer>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"#,
        '\u{feff}',
        escape_xml(title)
    );
    let metadata = file.reserve_one();
    file.add_stream(metadata, "/Type/Metadata/Subtype/XML", &Stored { bytes: packet.into_bytes(), is_deflated: false });
    metadata
}
