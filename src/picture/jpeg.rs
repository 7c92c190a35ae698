//! JPEG goes into the PDF as it is, less its metadata.

use image::metadata::Orientation;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Colour, Encoding, Picture, check_memory, check_pixels, damaged};
use crate::error::Result;

const MARKER: u8 = 0xFF;
const START_OF_IMAGE: u8 = 0xD8;
const END_OF_IMAGE: u8 = 0xD9;
const START_OF_SCAN: u8 = 0xDA;
const JFIF: u8 = 0xE0;
const EXIF: u8 = 0xE1;
const ADOBE: u8 = 0xEE;
const COMMENT: u8 = 0xFE;

pub fn read(bytes: &[u8]) -> Result<Picture> {
    let Stripped { data, orientation, adobe } = strip(bytes).ok_or_else(|| damaged("the file stops short"))?;
    // Decoding is only a check. Outside strict mode, a damaged scan passes as grey.
    let options = DecoderOptions::default().set_strict_mode(true).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&data), options);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().ok_or_else(|| damaged("it has no header"))?;
    let pixels = (info.width.into(), info.height.into());
    check_pixels(pixels)?;
    let colour = match info.components {
        1 => Colour::Grey,
        3 => Colour::Rgb,
        4 => Colour::Cmyk { inverted: adobe },
        count => return Err(damaged(format!("it has {count} colour channels"))),
    };
    check_memory(decoder.output_buffer_size().unwrap_or(0))?;
    decoder.decode().map_err(damaged)?;
    Ok(Picture {
        pixels,
        colour,
        encoding: Encoding::Jpeg,
        data,
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
    })
}

struct Stripped {
    data: Vec<u8>,
    orientation: Option<Orientation>,
    adobe: bool,
}

/// Keeps only the segments that decoding needs. That also drops whatever follows the image, where
/// phones put previews and video with locations of their own. `None` if the image does not end.
fn strip(bytes: &[u8]) -> Option<Stripped> {
    let mut kept = Stripped { data: vec![MARKER, START_OF_IMAGE], orientation: None, adobe: false };
    let mut rest = bytes.get(2..)?;
    loop {
        rest = &rest[next_marker(rest)?..];
        let kind = rest[1];
        if kind == END_OF_IMAGE {
            kept.data.extend([MARKER, END_OF_IMAGE]);
            return Some(kept);
        }
        let mut length = 2 + usize::from(u16::from_be_bytes([*rest.get(2)?, *rest.get(3)?]));
        let payload = rest.get(4..length)?;
        if kind == START_OF_SCAN {
            length += next_marker(&rest[length..])?;
        }
        if kind == EXIF && kept.orientation.is_none() {
            kept.orientation = payload.strip_prefix(b"Exif\0\0").and_then(Orientation::from_exif_chunk);
        }
        let adobe = kind == ADOBE && payload.starts_with(b"Adobe");
        kept.adobe |= adobe;
        if adobe || (kind == JFIF && payload.starts_with(b"JFIF")) || !matches!(kind, JFIF..=0xEF | COMMENT) {
            kept.data.extend_from_slice(&rest[..length]);
        }
        rest = &rest[length..];
    }
}

/// Passes over padding, stuffed bytes and the restart markers within a scan.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    bytes.windows(2).position(|pair| pair[0] == MARKER && !matches!(pair[1], 0 | MARKER | 0xD0..=0xD7))
}
