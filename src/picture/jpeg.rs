//! Decoding JPEG strictly. The image crate would pass a damaged scan as grey.

use image::metadata::Orientation;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::decode::{Decoded, check_memory, check_pixels, damaged, image_of};
use crate::error::Result;

const MARKER: u8 = 0xFF;
const START_OF_IMAGE: u8 = 0xD8;
const END_OF_IMAGE: u8 = 0xD9;
const START_OF_SCAN: u8 = 0xDA;
const JFIF: u8 = 0xE0;
const EXIF: u8 = 0xE1;
const ADOBE: u8 = 0xEE;
const LAST_APPLICATION: u8 = 0xEF;
const COMMENT: u8 = 0xFE;

pub fn read(bytes: &[u8]) -> Result<Decoded> {
    let Stripped { data, orientation } = strip(bytes).ok_or_else(|| damaged("the file stops short"))?;
    let options = DecoderOptions::default().set_strict_mode(true).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut headers = JpegDecoder::new_with_options(ZCursor::new(&data), options);
    headers.decode_headers().map_err(damaged)?;
    let info = headers.info().ok_or_else(|| damaged("it has no header"))?;
    let pixels = (info.width.into(), info.height.into());
    check_pixels(pixels)?;
    let channels = usize::from(info.components);
    // A progressive image also holds two bytes for each sample until its last scan.
    let sample_bytes = if info.sof.is_progressive() { 3 } else { 1 };
    check_memory(usize::from(info.width) * usize::from(info.height) * channels * sample_bytes)?;

    let colours = if channels == 1 { ColorSpace::Luma } else { ColorSpace::RGB };
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&data), options.jpeg_set_out_colorspace(colours));
    let image = image_of(pixels, decoder.decode().map_err(damaged)?)?;
    Ok(Decoded { image, orientation: orientation.unwrap_or(Orientation::NoTransforms), is_lossless: false })
}

struct Stripped {
    data: Vec<u8>,
    orientation: Option<Orientation>,
}

/// Keeps only the segments that decoding needs, as strict decoding trips over the padding, previews
/// and video that phones add. `None` if the image does not end.
fn strip(bytes: &[u8]) -> Option<Stripped> {
    let mut kept = Stripped { data: vec![MARKER, START_OF_IMAGE], orientation: None };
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
        let says_colours =
            (kind == ADOBE && payload.starts_with(b"Adobe")) || (kind == JFIF && payload.starts_with(b"JFIF"));
        if says_colours || !matches!(kind, JFIF..=LAST_APPLICATION | COMMENT) {
            kept.data.extend_from_slice(&rest[..length]);
        }
        rest = &rest[length..];
    }
}

/// Passes over padding, stuffed bytes and the restart markers within a scan.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    bytes.windows(2).position(|pair| pair[0] == MARKER && !matches!(pair[1], 0 | MARKER | 0xD0..=0xD7))
}
