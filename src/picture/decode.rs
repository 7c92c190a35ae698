//! A file into pixels on white paper. Nothing else of it is kept.
//!
//! JPEG and PNG go straight to the decoders that `image` uses. Through `image`, a JPEG that is cut
//! short would pass with its rest grey, and a PNG would lose an orientation that follows its pixels.

use std::io::Cursor;

use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, RgbImage};
use itertools::Itertools;
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::error::{Error, Kind, Result, message};
use crate::limits;

/// How a JPEG's segment of extended XMP metadata begins.
const EXTENDED_XMP: &[u8] = b"http://ns.adobe.com/xmp/extension/\0";

pub struct Decoded {
    /// Grey or RGB, with a byte a sample, as it is stored. It has at least one pixel.
    pub image: DynamicImage,
    pub orientation: Orientation,
    /// It may be a drawing, whose sharp edges JPEG would smear.
    pub is_lossless: bool,
}

/// What a decoder fills: a byte for each of grey or red, green and blue, and then perhaps one for alpha.
struct Samples {
    pixels: (u32, u32),
    channels: usize,
    bytes: Vec<u8>,
}

pub fn read(bytes: &[u8]) -> Result<Decoded> {
    let format = image::guess_format(bytes).ok();
    let (samples, exif) = match format {
        Some(ImageFormat::Jpeg) => read_jpeg(bytes).or_else(|error| read_jpeg(&hide_extended_xmp(bytes).ok_or(error)?)),
        Some(ImageFormat::Png) => read_png(bytes),
        Some(ImageFormat::WebP) => read_webp(bytes),
        _ => Err(Error::new(message!("picture-unknown-format"))),
    }?;
    let exif = exif.unwrap_or_default();
    let orientation = Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif));
    Ok(Decoded {
        image: samples.on_white().ok_or_else(incomplete)?,
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
        is_lossless: format != Some(ImageFormat::Jpeg),
    })
}

/// Each format's reader gives the samples and the EXIF data.
fn read_jpeg(bytes: &[u8]) -> Result<(Samples, Option<Vec<u8>>)> {
    // Cameras leave stray bytes between the headers, so only the pixels are read strictly.
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let refusal = |cause: DecodeErrors| if cause.is_recoverable_eof() { incomplete() } else { damaged(cause) };
    decoder.decode_headers().map_err(refusal)?;
    let info = decoder.info().ok_or_else(incomplete)?;
    let colours = if info.components == 1 { ColorSpace::Luma } else { ColorSpace::RGB };
    // A progressive image also holds two bytes for each sample until its last scan.
    let working_bytes = if info.sof.is_progressive() { 2 * usize::from(info.components) } else { 0 };
    let mut samples = Samples::new((info.width.into(), info.height.into()), colours.num_components(), working_bytes)?;
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(colours));
    decoder.decode_into(&mut samples.bytes).map_err(refusal)?;
    Ok((samples, decoder.exif().cloned()))
}

/// zune-jpeg refuses a file whose extended XMP is cut short, but skips a segment whose name it does not know.
/// `None` if the file has none.
fn hide_extended_xmp(jpeg: &[u8]) -> Option<Vec<u8>> {
    let mut hidden = None;
    for start in jpeg.windows(EXTENDED_XMP.len()).positions(|window| window == EXTENDED_XMP) {
        hidden.get_or_insert_with(|| jpeg.to_vec())[start] = 0;
    }
    hidden
}

fn read_png(bytes: &[u8]) -> Result<(Samples, Option<Vec<u8>>)> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = Samples::new(reader.info().size(), reader.output_color_type().0.samples(), 0)?;
    reader.next_frame(&mut samples.bytes).map_err(damaged)?;
    // The pixels are whole, so damage after them does not matter.
    _ = reader.finish();
    Ok((samples, reader.info().exif_metadata.as_deref().map(Vec::from)))
}

fn read_webp(bytes: &[u8]) -> Result<(Samples, Option<Vec<u8>>)> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut samples = Samples::new(decoder.dimensions(), decoder.color_type().bytes_per_pixel().into(), 0)?;
    let exif = decoder.exif_metadata().map_err(damaged)?;
    decoder.read_image(&mut samples.bytes).map_err(damaged)?;
    Ok((samples, exif))
}

impl Samples {
    /// Checks a header's figures before anything is decoded. The decoder needs `working_bytes` more for each pixel.
    fn new(pixels @ (width, height): (u32, u32), channels: usize, working_bytes: usize) -> Result<Self> {
        let count = u64::from(width) * u64::from(height);
        if count > limits::PICTURE_PIXELS {
            let most = limits::PICTURE_PIXELS / 1_000_000;
            return Err(Error::of_kind(Kind::TooLarge, message!("picture-too-large", width, height, most)));
        }
        // A few bytes of header can ask for hundreds of megabytes, and a failed allocation would abort.
        let mut trial = Vec::<u8>::new();
        if trial.try_reserve_exact(count as usize * (channels + working_bytes)).is_err() {
            return Err(Error::of_kind(Kind::TooLarge, message!("picture-out-of-memory")));
        }
        // The compiler may remove an allocation that nothing uses.
        drop(std::hint::black_box(trial));
        Ok(Self { pixels, channels, bytes: vec![0; count as usize * channels] })
    }

    /// `None` if there are no pixels.
    fn on_white(self) -> Option<DynamicImage> {
        let Self { pixels: (width, height), channels, mut bytes } = self;
        let (count, colours) = (bytes.len() / channels, if channels < 3 { 1 } else { 3 });
        if channels > colours {
            // Pixels get shorter, so each is written over those that have been read.
            for pixel in 0..count {
                let alpha = u16::from(bytes[pixel * channels + colours]);
                for colour in 0..colours {
                    let darkness = u16::from(255 - bytes[pixel * channels + colour]);
                    bytes[pixel * colours + colour] = 255 - (darkness * alpha / 255) as u8;
                }
            }
            bytes.truncate(count * colours);
            bytes.shrink_to_fit();
        }
        match (count, colours) {
            (0, _) => None,
            (_, 1) => GrayImage::from_raw(width, height, bytes).map(Into::into),
            _ => RgbImage::from_raw(width, height, bytes).map(Into::into),
        }
    }
}

fn damaged(cause: impl ToString) -> Error {
    Error::new(message!("picture-damaged", detail = cause.to_string().trim()))
}

fn incomplete() -> Error {
    Error::new(message!("picture-incomplete"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const GREY: &[u8] = include_bytes!("../../tests/data/pictures/grey.jpg");
    const PROGRESSIVE: &[u8] = include_bytes!("../../tests/data/pictures/progressive.jpg");

    #[test]
    fn a_file_that_is_cut_anywhere_is_refused_unless_its_pixels_are_whole() {
        let png = include_bytes!("../../tests/data/pictures/deep-interlaced.png");
        let webp = include_bytes!("../../tests/data/pictures/lossy.webp");
        for file in [GREY, PROGRESSIVE, png, webp] {
            let whole = read(file).unwrap().image;
            let is_wrong = |&length: &usize| read(&file[..length]).is_ok_and(|cut| cut.image != whole);
            assert_eq!((0..file.len()).find(is_wrong), None, "of {} bytes", file.len());
        }
    }

    #[test]
    fn extended_xmp_that_is_cut_short_is_passed_over() {
        let length = (2 + EXTENDED_XMP.len() + 3) as u8;
        let segment = [&[0xFF, 0xE1, 0, length], EXTENDED_XMP, b"cut"].concat();
        let file = [&GREY[..2], &segment, &segment, &GREY[2..]].concat();
        assert!(read(&file).unwrap().image == read(GREY).unwrap().image);
        assert!(read(&file[..file.len() - GREY.len() / 4]).is_err());
    }

    #[test]
    fn what_cameras_add_to_a_jpeg_is_passed_over() {
        let headers: [&[u8]; 4] =
            [&[0; 9], b"\xFF\xE1\0\x0CExif\0\0II*\0", b"\xFF\xE2\0\x0AMPF\0\xFF\xD8\xFF\xD9", b"\xFF\xEE\0\x06Acme"];
        for file in [GREY, PROGRESSIVE] {
            let tables = file.windows(2).position(|pair| pair == [0xFF, 0xDB]).unwrap();
            let padded = [&file[..tables], &headers.concat(), &file[tables..], b"\xFF\xD8 a video"].concat();
            assert!(read(&padded).unwrap().image == read(file).unwrap().image);
        }
    }
}
