//! The tiles of the picture that a page uses, each stored once within the SVG.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Crc;

use crate::error::Result;
use crate::picture::{Encoding, Picture, Tile};
use crate::puzzle::Card;
use crate::units::Mm;

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const PNG_GREY: u8 = 0;
const PNG_RGB: u8 = 2;

/// The card and the side of each, by its id.
#[derive(Default)]
pub struct Tiles(BTreeMap<String, (Card, Mm)>);

impl Tiles {
    /// It is made from the content, so pages that share one web page agree on what it means.
    pub fn id(&mut self, picture: &Picture, card: Card, side: Mm) -> Result<String> {
        let id = format!("tile-{:08x}", checksum(&picture.tile(card, side)?.data));
        self.0.insert(id.clone(), (card, side));
        Ok(id)
    }

    /// Images that fill the unit square.
    pub fn definitions(&self, picture: &Picture) -> Result<String> {
        let mut definitions = String::new();
        for (id, &(card, side)) in &self.0 {
            let tile = picture.tile(card, side)?;
            let (kind, data) = match tile.encoding {
                Encoding::Jpeg => ("jpeg", BASE64_STANDARD.encode(&tile.data)),
                Encoding::Deflate => ("png", BASE64_STANDARD.encode(png(&tile))),
            };
            definitions += &format!(
                "<image id=\"{id}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" href=\"data:image/{kind};base64,{data}\"/>\n"
            );
        }
        Ok(definitions)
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
