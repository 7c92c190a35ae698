//! A file into pixels on white paper. Nothing else of it is kept.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, Limits, RgbImage};

use super::jpeg;
use crate::error::{Error, Kind, Result};
use crate::limits;

const SCALE_DOWN: &str = "scale it down; 3,000 pixels across is plenty for printing";
const PNG_SIGNATURE_BYTES: usize = 8;
const PNG_CHECKSUM_BYTES: usize = 4;

pub struct Decoded {
    /// Grey or RGB, with a byte a sample, as it is stored. It has at least one pixel.
    pub image: DynamicImage,
    pub orientation: Orientation,
    /// It may be a drawing, whose sharp edges JPEG would smear.
    pub is_lossless: bool,
}

pub fn read(bytes: &[u8]) -> Result<Decoded> {
    match bytes {
        [0xFF, 0xD8, 0xFF, ..] => jpeg::read(bytes),
        [0x89, b'P', b'N', b'G', ..] => {
            let decoded = read_with(PngDecoder::with_limits(Cursor::new(bytes), Limits::default()).map_err(damaged)?)?;
            Ok(Decoded { orientation: png_orientation(bytes).unwrap_or(decoded.orientation), ..decoded })
        }
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            read_with(WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?)
        }
        _ => Err(Error::old(
            "this is not a JPEG, PNG or WebP image",
            "open it in a photo viewer and export it as JPEG or PNG; renaming a HEIC file is not enough",
        )),
    }
}

fn read_with(mut decoder: impl ImageDecoder) -> Result<Decoded> {
    let pixels = decoder.dimensions();
    check_pixels(pixels)?;
    let (kind, orientation) = (decoder.color_type(), decoder.orientation().map_err(damaged)?);
    let length = decoder.total_bytes() as usize;
    check_memory(length)?;
    let mut samples = vec![0; length];
    decoder.read_image(&mut samples).map_err(damaged)?;

    let channels = if kind.has_color() { 3 } else { 1 };
    let pixel_bytes = usize::from(kind.bytes_per_pixel());
    let is_deep = pixel_bytes > usize::from(kind.channel_count());
    // A pixel never grows, so each is written over those that have been read.
    for pixel in (0..length / pixel_bytes).filter(|_| pixel_bytes > channels) {
        let sample = |samples: &[u8], channel: usize| match pixel * pixel_bytes {
            at if is_deep => u16::from_ne_bytes([samples[at + 2 * channel], samples[at + 2 * channel + 1]]) >> 8,
            at => u16::from(samples[at + channel]),
        };
        let alpha = if kind.has_alpha() { sample(&samples, channels) } else { 255 };
        for channel in 0..channels {
            samples[pixel * channels + channel] = 255 - ((255 - sample(&samples, channel)) * alpha / 255) as u8;
        }
    }
    samples.truncate(length / pixel_bytes * channels);
    samples.shrink_to_fit();
    Ok(Decoded { image: image_of(pixels, samples)?, orientation, is_lossless: true })
}

/// The decoder sees only what comes before the pixels, and EXIF may come after them.
fn png_orientation(bytes: &[u8]) -> Option<Orientation> {
    let mut rest = bytes.get(PNG_SIGNATURE_BYTES..)?;
    loop {
        let (length, after_length) = rest.split_first_chunk()?;
        let (name, after_name) = after_length.split_first_chunk::<4>()?;
        let (content, after_content) = after_name.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if name == b"eXIf" {
            return Orientation::from_exif_chunk(content.strip_prefix(b"Exif\0\0").unwrap_or(content));
        }
        rest = after_content.get(PNG_CHECKSUM_BYTES..)?;
    }
}

/// `samples` has one byte for each pixel, or three.
pub fn image_of((width, height): (u32, u32), samples: Vec<u8>) -> Result<DynamicImage> {
    let pixels = width as usize * height as usize;
    let image = match samples.len() {
        0 => None,
        length if length == pixels => GrayImage::from_raw(width, height, samples).map(DynamicImage::from),
        length if length == 3 * pixels => RgbImage::from_raw(width, height, samples).map(DynamicImage::from),
        _ => None,
    };
    image.ok_or_else(|| damaged("its samples are of an unusual size"))
}

/// Called with a header's figures, before anything is decoded.
pub fn check_pixels((width, height): (u32, u32)) -> Result<()> {
    if u64::from(width) * u64::from(height) <= limits::PICTURE_PIXELS {
        return Ok(());
    }
    let most = limits::PICTURE_PIXELS / 1_000_000;
    let cause = format!("the picture is {width} by {height} pixels, over the limit of {most} megapixels");
    Err(Error::old_of_kind(Kind::TooLarge, cause, SCALE_DOWN))
}

/// A few bytes of header can ask for hundreds of megabytes, and a failed allocation would abort.
pub fn check_memory(bytes: usize) -> Result<()> {
    let mut trial = Vec::<u8>::new();
    let enough = trial.try_reserve_exact(bytes);
    // The compiler may remove an allocation that nothing uses.
    std::hint::black_box(&trial);
    enough.map_err(|_| {
        Error::old_of_kind(Kind::TooLarge, "there is not enough memory to read a picture this large", SCALE_DOWN)
    })
}

pub fn damaged(cause: impl ToString) -> Error {
    Error::old(
        format!("the picture is damaged or of a kind that cannot be read ({})", cause.to_string().trim()),
        "open it in a photo viewer and export it again as JPEG or PNG",
    )
}
