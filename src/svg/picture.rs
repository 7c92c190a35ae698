//! The tiles of the picture that a page uses, each stored once within the SVG.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Crc;

use crate::picture::{Encoding, Tile};

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const PNG_GREY: u8 = 0;
const PNG_RGB: u8 = 2;

/// Each by its id.
#[derive(Default)]
pub struct Tiles(BTreeMap<String, Arc<Tile>>);

impl Tiles {
    /// It is made from the content, so pages that share one web page agree on what it means.
    pub fn id(&mut self, tile: Arc<Tile>) -> String {
        let id = format!("tile-{:08x}", checksum(&tile.data));
        self.0.insert(id.clone(), tile);
        id
    }

    /// Images that fill the unit square.
    pub fn definitions(&self) -> String {
        let mut definitions = String::new();
        for (id, tile) in &self.0 {
            let url = data_url(tile);
            definitions +=
                &format!("<image id=\"{id}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" href=\"{url}\"/>\n");
        }
        definitions
    }
}

pub fn data_url(tile: &Tile) -> String {
    match tile.encoding {
        Encoding::Jpeg => format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(&tile.data)),
        Encoding::Deflate => format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png(tile))),
    }
}

/// The deflated rows are a PNG's already, and need only their wrapping.
fn png(tile: &Tile) -> Vec<u8> {
    let (width, height) = tile.pixels;
    let colour = if tile.is_grey { PNG_GREY } else { PNG_RGB };
    // Eight bits a sample, and the usual compression and filters with no interlace.
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &[8, colour, 0, 0, 0]].concat();
    let mut file = PNG_SIGNATURE.to_vec();
    for (name, content) in [(b"IHDR", &header[..]), (b"IDAT", &tile.data), (b"IEND", &[])] {
        file.extend((content.len() as u32).to_be_bytes());
        let start = file.len();
        file.extend(name);
        file.extend(content);
        file.extend(checksum(&file[start..]).to_be_bytes());
    }
    file
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}
