//! The picture as an image within the SVG, stored once.

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Crc;

use crate::picture::{Colour, Encoding, Picture};

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const PNG_GREY: u8 = 0;
const PNG_RGB: u8 = 2;

/// It is made from the content, so pages that share one web page agree on what it means.
pub fn id(picture: &Picture) -> String {
    format!("picture-{:08x}", checksum(&picture.data))
}

/// An image that fills the unit square.
pub fn definition(picture: &Picture, id: &str) -> String {
    let (kind, data) = match picture.encoding {
        Encoding::Jpeg => ("jpeg", BASE64_STANDARD.encode(&picture.data)),
        Encoding::Deflate => ("png", BASE64_STANDARD.encode(png(picture))),
    };
    format!(
        "<image id=\"{id}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" href=\"data:image/{kind};base64,{data}\"/>\n"
    )
}

/// The deflated rows are a PNG's already, and need only their wrapping.
fn png(picture: &Picture) -> Vec<u8> {
    let (width, height) = picture.pixels;
    let colour = if picture.colour == Colour::Grey { PNG_GREY } else { PNG_RGB };
    // Eight bits a sample, and the usual compression and filters with no interlace.
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &[8, colour, 0, 0, 0]].concat();
    let mut file = PNG_SIGNATURE.to_vec();
    for (name, content) in [(b"IHDR", &header[..]), (b"IDAT", &picture.data), (b"IEND", &[])] {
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
