//! The framing of a PDF file: numbered objects, object streams and the cross-reference stream.
//!
//! lopdf would hold each of a large run's 200,000 structure elements as a dictionary until it
//! saved them all, which takes twice the time and six times the memory. Here they are written, packed
//! and compressed a few hundred at a time. pdf-writer has no object streams, which halve a file.

use std::fmt::{self, Display, Write};

use lopdf::{Object, Writer};
use sha2::{Digest, Sha256};

use super::compress::{Compressor, Stored};
use crate::error::{Error, Result};
use crate::parallel;

/// The second line tells programs that the file is binary.
const HEADER: &[u8] = b"%PDF-1.7\n%\xB5\xB6\xB7\xB8\n";
const OBJECTS_PER_STREAM: usize = 500;
const ID_BYTES: usize = 16;

/// An object's number. It displays as a reference to the object.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Id(pub u32);

/// Numbers in a row, for objects of one kind.
#[derive(Clone, Copy)]
pub struct Ids {
    first: u32,
    count: usize,
}

/// Displays as a PDF's text string.
pub struct TextString<'t>(pub &'t str);

pub struct File {
    bytes: Vec<u8>,
    /// By an object's number.
    locations: Vec<Location>,
}

#[derive(Clone, Copy)]
enum Location {
    Free,
    Offset(usize),
    Packed { stream: Id, index: u16 },
}

/// An object stream that is ready to be written.
struct ObjectStream {
    /// The position of its first object among its `Ids`, and how many it holds.
    start: usize,
    count: usize,
    /// The length of the list of numbers and offsets that it opens with.
    list_length: usize,
    content: Stored,
}

impl Ids {
    pub fn get(self, index: usize) -> Id {
        Id(self.first + index as u32)
    }

    pub fn iter(self) -> impl Iterator<Item = Id> {
        (0..self.count).map(move |index| self.get(index))
    }
}

impl File {
    /// The numbers up to `last_taken` are the caller's own.
    pub fn new(last_taken: u32) -> Self {
        Self { bytes: HEADER.to_vec(), locations: vec![Location::Free; last_taken as usize + 1] }
    }

    pub fn reserve(&mut self, count: usize) -> Ids {
        let first = self.locations.len() as u32;
        self.locations.resize(self.locations.len() + count, Location::Free);
        Ids { first, count }
    }

    pub fn reserve_one(&mut self) -> Id {
        self.reserve(1).get(0)
    }

    /// An object that printpdf or lopdf has made.
    pub fn add_object(&mut self, id: Id, object: &Object) -> Result<()> {
        self.begin(id);
        Writer::write_object(&mut self.bytes, object)
            .map_err(|cause| Error::bug(format!("the PDF could not be written: {cause}")))?;
        self.bytes.extend(b"\nendobj\n");
        Ok(())
    }

    /// `entries` is what stands between the dictionary's brackets.
    pub fn add_dictionary(&mut self, id: Id, entries: impl Display) {
        self.begin(id);
        self.write(format_args!("<<{entries}>>\nendobj\n"));
    }

    pub fn add_stream(&mut self, id: Id, entries: impl Display, content: &Stored) {
        self.begin(id);
        let filter = if content.is_deflated { "/Filter/FlateDecode" } else { "" };
        self.write(format_args!("<<{entries}{filter}/Length {}>>stream\n", content.bytes.len()));
        self.bytes.extend(&content.bytes);
        self.bytes.extend(b"\nendstream\nendobj\n");
    }

    /// Many small objects, of which `write` writes the one at each position among `ids`.
    pub fn add_packed(&mut self, ids: Ids, write: impl Fn(usize, &mut String) -> fmt::Result + Sync) -> Result<()> {
        let starts: Vec<usize> = (0..ids.count).step_by(OBJECTS_PER_STREAM).collect();
        let packed = |compressor: &mut Compressor, start: usize| ObjectStream::new(compressor, ids, start, &write);
        for made in parallel::map_with(starts, Compressor::quick, packed) {
            let (ObjectStream { start, count, list_length, content }, stream) = (made?, self.reserve_one());
            self.add_stream(stream, format_args!("/Type/ObjStm/N {count}/First {list_length}"), &content);
            for index in 0..count {
                self.locations[ids.get(start + index).0 as usize] = Location::Packed { stream, index: index as u16 };
            }
        }
        Ok(())
    }

    /// Ends the file, with a hash of its content as its ID.
    pub fn finish(mut self, catalog: Id, info: Id) -> Result<Vec<u8>> {
        let hash: String = Sha256::digest(&self.bytes)[..ID_BYTES].iter().map(|byte| format!("{byte:02X}")).collect();
        let (id, start) = (self.reserve_one(), self.bytes.len());
        self.locations[id.0 as usize] = Location::Offset(start);
        let mut table = Vec::with_capacity(7 * self.locations.len());
        for &location in &self.locations {
            let (kind, place, index) = match location {
                Location::Free => (0, Ok(0), u16::MAX),
                Location::Offset(offset) => (1, u32::try_from(offset), 0),
                Location::Packed { stream, index } => (2, Ok(stream.0), index),
            };
            table.push(kind);
            table.extend(place.map_err(|_| Error::bug("the PDF is larger than 4 GB"))?.to_be_bytes());
            table.extend(index.to_be_bytes());
        }
        let (table, size) = (Compressor::quick().store(table)?, self.locations.len());
        let trailer = format_args!("/Type/XRef/W[1 4 2]/Size {size}/Root {catalog}/Info {info}/ID[<{hash}><{hash}>]");
        self.add_stream(id, trailer, &table);
        self.write(format_args!("startxref\n{start}\n%%EOF\n"));
        Ok(self.bytes)
    }

    fn begin(&mut self, id: Id) {
        self.locations[id.0 as usize] = Location::Offset(self.bytes.len());
        self.write(format_args!("{} 0 obj\n", id.0));
    }

    fn write(&mut self, text: fmt::Arguments) {
        // Writing to memory cannot fail.
        _ = std::io::Write::write_fmt(&mut self.bytes, text);
    }
}

impl ObjectStream {
    fn new(
        compressor: &mut Compressor,
        ids: Ids,
        start: usize,
        write: &impl Fn(usize, &mut String) -> fmt::Result,
    ) -> Result<Self> {
        let count = OBJECTS_PER_STREAM.min(ids.count - start);
        let (mut list, mut objects) = (String::new(), String::new());
        for index in start..start + count {
            let written =
                write!(list, "{} {} ", ids.get(index).0, objects.len()).and_then(|()| write(index, &mut objects));
            written.map_err(|_| Error::bug("an object of the PDF could not be written"))?;
            objects.push('\n');
        }
        let list_length = list.len();
        let mut content = compressor.store((list + &objects).into_bytes())?;
        content.bytes.shrink_to_fit();
        Ok(Self { start, count, list_length, content })
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        f.write_str(" 0 R")
    }
}

impl Display for TextString<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~') && !matches!(byte, b'(' | b')' | b'\\');
        if self.0.bytes().all(is_plain) {
            return write!(f, "({})", self.0);
        }
        f.write_str("<FEFF")?;
        for unit in self.0.encode_utf16() {
            write!(f, "{unit:04X}")?;
        }
        f.write_char('>')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_reader_finds_every_object_and_reads_every_text() {
        let texts = ["plain", "a) (b \\", "Zoë 李 😀", "line\nbreak", ""];
        let mut file = File::new(0);
        let (catalog, packed) = (file.reserve_one(), file.reserve(2 * OBJECTS_PER_STREAM + 1));
        file.add_dictionary(catalog, "/Type/Catalog");
        file.add_packed(packed, |index, out| write!(out, "[{index} {}]", TextString(texts[index % texts.len()])))
            .unwrap();

        let document = lopdf::Document::load_mem(&file.finish(catalog, catalog).unwrap()).unwrap();
        for (index, id) in packed.iter().enumerate() {
            let object = document.get_object((id.0, 0)).unwrap().as_array().unwrap();
            assert_eq!(object[0].as_i64().unwrap(), index as i64);
            assert_eq!(lopdf::decode_text_string(&object[1]).unwrap(), texts[index % texts.len()]);
        }
    }
}
