//! A tile of the picture as an image within an SVG.

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Crc;

use crate::error::{Error, Result};
use crate::picture::{Encoding, Tile};

/// A hash of the tile, so that ids do not clash when one web page holds several SVGs.
pub fn id(tile: &Tile) -> String {
    let mut checksum = Crc::new();
    checksum.update(&tile.data);
    format!("tile-{:08x}", checksum.sum())
}

/// An image that fills the unit square.
pub fn definition(id: &str, tile: &Tile) -> Result<String> {
    let url = data_url(tile)?;
    Ok(format!("<image id=\"{id}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" href=\"{url}\"/>\n"))
}

pub fn data_url(tile: &Tile) -> Result<String> {
    Ok(match tile.encoding {
        Encoding::Jpeg => format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(&tile.data)),
        Encoding::Deflate => {
            let file = png(tile).map_err(|cause| Error::bug(format!("a tile could not be written: {cause}")))?;
            format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file))
        }
    })
}

/// The deflated rows are a PNG's already, and need only their wrapping.
fn png(tile: &Tile) -> std::result::Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, tile.pixels.0, tile.pixels.1);
    encoder.set_color(if tile.is_grey { png::ColorType::Grayscale } else { png::ColorType::Rgb });
    encoder.write_header()?.write_chunk(png::chunk::IDAT, &tile.data)?;
    Ok(file)
}
