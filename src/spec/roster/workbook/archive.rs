//! The zip archive of XML parts that an xlsx or ods file is.

use std::io::{self, Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{incomplete, too_large, unreadable};
use crate::error::Result;
use crate::limits;

pub struct Archive<'b>(ZipArchive<Cursor<&'b [u8]>>);

/// The opening tag of an element. Names are compared without their namespace's prefix.
pub struct Tag<'t>(&'t BytesStart<'t>);

impl<'b> Archive<'b> {
    pub fn open(bytes: &'b [u8]) -> Result<Self> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(unreadable)
    }

    /// Really unpacks each part, as the lengths that an archive states can be false.
    pub fn check_size(mut self) -> Result<Self> {
        let mut allowed = limits::ROSTER_UNPACKED_BYTES;
        for index in 0..self.0.len() {
            let part = self.0.by_index(index).map_err(unreadable)?;
            let length = io::copy(&mut part.take(allowed + 1), &mut io::sink()).map_err(unreadable)?;
            allowed = allowed.checked_sub(length).ok_or_else(too_large)?;
        }
        Ok(self)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    /// Visits each opening tag, with its position, of the part with the shortest path that has this `ending`.
    pub fn each_tag(&mut self, ending: &str, mut visit: impl FnMut(Tag, u64)) -> Result<()> {
        let ending = ending.trim_start_matches(['.', '/']).to_lowercase();
        let paths = (0..self.0.len()).filter_map(|index| Some((self.0.name_for_index(index)?.ok()?, index)));
        let found = paths.filter(|(path, _)| path.replace('\\', "/").to_lowercase().ends_with(&ending));
        let (_, index) = found.min_by_key(|(path, _)| path.len()).ok_or_else(|| incomplete(&ending))?;
        let mut bytes = Vec::new();
        self.0.by_index(index).map_err(unreadable)?.read_to_end(&mut bytes).map_err(unreadable)?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let mut reader = quick_xml::Reader::from_str(&text);
        reader.config_mut().check_end_names = false;
        loop {
            match reader.read_event().map_err(unreadable)? {
                Event::Start(tag) | Event::Empty(tag) => visit(Tag(&tag), reader.buffer_position()),
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// Empty if the tag has no such attribute.
    pub fn text(&self, name: &str) -> String {
        let found = self.0.attributes().with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == name);
        found.and_then(|it| Some(it.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())).unwrap_or_default()
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.text(name).trim().parse().ok()
    }
}
