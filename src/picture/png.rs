//! PNG is decoded, laid on white paper and deflated again, without loss.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::codecs::png::PngDecoder;
use image::{ImageDecoder, Limits};

use super::{Colour, Encoding, Picture, check_memory, check_pixels, damaged};
use crate::error::Result;

/// PNG's filter that subtracts the row above.
const FILTER_UP: u8 = 2;

pub fn read(bytes: &[u8]) -> Result<Picture> {
    let mut decoder = PngDecoder::with_limits(Cursor::new(bytes), Limits::default()).map_err(damaged)?;
    let pixels = decoder.dimensions();
    check_pixels(pixels)?;
    let (kind, orientation) = (decoder.color_type(), decoder.orientation().map_err(damaged)?);
    let length = decoder.total_bytes() as usize;
    check_memory(length)?;
    let mut samples = vec![0; length];
    decoder.read_image(&mut samples).map_err(damaged)?;

    let (colour, channels) = if kind.has_color() { (Colour::Rgb, 3) } else { (Colour::Grey, 1) };
    let pixel_bytes = usize::from(kind.bytes_per_pixel());
    let sample = |pixel: &[u8], channel: usize| match pixel_bytes / usize::from(kind.channel_count()) {
        1 => u16::from(pixel[channel]),
        _ => u16::from_ne_bytes([pixel[2 * channel], pixel[2 * channel + 1]]) >> 8,
    };
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let mut above = vec![0_u8; pixels.0 as usize * channels];
    let mut filtered = vec![FILTER_UP; 1 + above.len()];
    for row in samples.chunks_exact(pixels.0 as usize * pixel_bytes) {
        for (x, pixel) in row.chunks_exact(pixel_bytes).enumerate() {
            let alpha = if kind.has_alpha() { sample(pixel, channels) } else { 255 };
            for channel in 0..channels {
                let on_white = 255 - ((255 - sample(pixel, channel)) * alpha / 255) as u8;
                let at = x * channels + channel;
                filtered[1 + at] = on_white.wrapping_sub(std::mem::replace(&mut above[at], on_white));
            }
        }
        encoder.write_all(&filtered).map_err(damaged)?;
    }
    Ok(Picture { pixels, colour, encoding: Encoding::Deflate, data: encoder.finish().map_err(damaged)?, orientation })
}
