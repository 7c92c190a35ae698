//! One card's square of the picture, with no more data than its size on paper needs.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::DynamicImage;
use jpeg_encoder::{ColorType, Encoder};

use super::decode::Decoded;
use super::resize::shrunk;
use crate::error::{Error, Result};
use crate::puzzle::Card;
use crate::units::{INCH, Mm};

/// A PostScript printer is sent each tile afresh on every page. This keeps a full page of them under 2 MB.
const BYTES_PER_SQUARE_MM: f32 = 30.0;
/// A lossless tile must fit in this share of that budget, as printer drivers compress it less well.
const LOSSLESS_SHARE: f32 = 0.5;
/// What a JPEG takes before its first pixel.
const JPEG_HEADER_BYTES: f32 = 700.0;
/// Dots per inch and JPEG quality, best first. The first that fits is used, and the last fits even noise.
const GRADES: [(f32, u8); 6] = [(300.0, 90), (300.0, 80), (240.0, 75), (200.0, 70), (150.0, 65), (100.0, 60)];
/// Along its longer side.
const THUMBNAIL_PIXELS: u64 = 480;
const THUMBNAIL_QUALITY: u8 = 80;
/// PNG's filter that subtracts the row above.
const FILTER_UP: u8 = 2;
/// The share of its darkness that a faded tile keeps.
const FADED_SHARE: f32 = 0.3;

/// Which tile is wanted, and how it is printed.
#[derive(Debug, Clone, Copy)]
pub struct Cut {
    pub card: Card,
    pub side: Mm,
    pub is_faded: bool,
}

pub type CutKey = (Card, u32, bool);

impl Cut {
    pub fn key(self) -> CutKey {
        (self.card, self.side.bits(), self.is_faded)
    }

    /// The most pixels across that its tile can have.
    pub(super) fn most_pixels(self) -> u32 {
        self.pixels_at(GRADES[0].0)
    }

    fn pixels_at(self, dpi: f32) -> u32 {
        ((self.side / INCH * dpi).ceil() as u32).max(1)
    }
}

/// An upright image in a form that both a PDF and an SVG can hold.
#[derive(PartialEq, Eq, Hash)]
pub struct Tile {
    /// Across and down.
    pub pixels: (u32, u32),
    /// Otherwise it is RGB.
    pub is_grey: bool,
    pub encoding: Encoding,
    pub data: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Encoding {
    Jpeg,
    /// Deflated rows, each behind a PNG filter byte.
    Deflate,
}

impl Tile {
    /// `square` is the tile's part of the `decoded` image.
    pub fn new(decoded: &Decoded, square: DynamicImage, cut: Cut) -> Result<Self> {
        let Decoded { orientation, is_lossless, .. } = decoded;
        let budget = cut.side.0 * cut.side.0 * BYTES_PER_SQUARE_MM;
        let [(mut dpi, mut quality), lower_grades @ ..] = GRADES;
        let mut best = shrunk(square, cut.most_pixels())?;
        best.apply_orientation(*orientation);
        if cut.is_faded {
            best = faded(&best);
        }
        if *is_lossless {
            let tile = Self::of(&best, Encoding::Deflate, deflated(&best))?;
            if tile.data.len() as f32 <= budget * LOSSLESS_SHARE {
                return Ok(tile);
            }
        }
        let mut lower_grades = lower_grades.into_iter();
        loop {
            let image = shrunk(best.clone(), cut.pixels_at(dpi))?;
            let tile = Self::of(&image, Encoding::Jpeg, jpeg(&image, quality))?;
            match lower_grades.next() {
                Some(grade) if tile.data.len() as f32 > budget + JPEG_HEADER_BYTES => (dpi, quality) = grade,
                _ => return Ok(tile),
            }
        }
    }

    /// All of the image, small enough for a screen.
    pub fn thumbnail(Decoded { image, orientation, .. }: &Decoded) -> Result<Self> {
        let longer = u64::from(image.width().max(image.height()));
        let scaled = |side: u32| (u64::from(side) * THUMBNAIL_PIXELS / longer).max(1) as u32;
        let mut small = image.thumbnail_exact(scaled(image.width()), scaled(image.height()));
        small.apply_orientation(*orientation);
        Self::of(&small, Encoding::Jpeg, jpeg(&small, THUMBNAIL_QUALITY))
    }

    fn of(image: &DynamicImage, encoding: Encoding, data: Option<Vec<u8>>) -> Result<Self> {
        let data = data.ok_or_else(|| Error::bug("a tile of the picture could not be encoded"))?;
        Ok(Self { pixels: (image.width(), image.height()), is_grey: !image.color().has_color(), encoding, data })
    }
}

/// Lightens the pixels themselves, as some printers cannot print transparency.
fn faded(image: &DynamicImage) -> DynamicImage {
    let mut grey = image.to_luma8();
    for sample in grey.iter_mut() {
        *sample = u8::MAX - (f32::from(u8::MAX - *sample) * FADED_SHARE) as u8;
    }
    grey.into()
}

fn jpeg(image: &DynamicImage, quality: u8) -> Option<Vec<u8>> {
    let mut data = Vec::new();
    let (width, height) = (image.width().try_into().ok()?, image.height().try_into().ok()?);
    let colours = if image.color().has_color() { ColorType::Rgb } else { ColorType::Luma };
    Encoder::new(&mut data, quality).encode(image.as_bytes(), width, height, colours).ok()?;
    Some(data)
}

fn deflated(image: &DynamicImage) -> Option<Vec<u8>> {
    let row_bytes = image.as_bytes().len() / image.height() as usize;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let mut above = &vec![0; row_bytes][..];
    for row in image.as_bytes().chunks_exact(row_bytes) {
        let differences = row.iter().zip(above).map(|(sample, above)| sample.wrapping_sub(*above));
        encoder.write_all(&[FILTER_UP].into_iter().chain(differences).collect::<Vec<u8>>()).ok()?;
        above = row;
    }
    encoder.finish().ok()
}
