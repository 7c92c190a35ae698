//! A photo or drawing to cut across the cards.

mod jpeg;
mod png;

use std::path::Path;

use image::metadata::Orientation;

use crate::error::{Error, Kind, Place, Result};
use crate::limits;
use crate::puzzle::{Card, Size};
use crate::units::{INCH, Mm};

const SCALE_DOWN: &str = "scale it down; 3,000 pixels across is plenty for printing";

/// An image in a form that a PDF can hold, at full resolution and without metadata.
pub struct Picture {
    /// Pixels across and down as they are stored, before the orientation is applied.
    pub pixels: (u32, u32),
    pub colour: Colour,
    pub encoding: Encoding,
    pub data: Vec<u8>,
    orientation: Orientation,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Colour {
    Grey,
    Rgb,
    /// Adobe's programs, and those that follow them, store ink the other way up.
    Cmyk {
        inverted: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Encoding {
    Jpeg,
    /// Deflated rows, each behind a PNG filter byte.
    Deflate,
}

impl Picture {
    pub fn read(bytes: &[u8], path: &Path) -> Result<Self> {
        let picture = match bytes {
            [0xFF, 0xD8, 0xFF, ..] => jpeg::read(bytes),
            [0x89, b'P', b'N', b'G', ..] => png::read(bytes),
            _ => Err(Error::new(
                "this is not a JPEG or PNG image",
                "open it in a photo viewer and export it as JPEG or PNG; renaming a HEIC or WebP file is not enough",
            )),
        };
        picture.map_err(|error| error.at(&Place::file(path)))
    }

    /// Pixels across and down as the picture is seen.
    fn upright_pixels(&self) -> (f32, f32) {
        let (width, height) = (self.pixels.0 as f32, self.pixels.1 as f32);
        let on_its_side = self.orientation.to_exif() >= 5;
        if on_its_side { (height, width) } else { (width, height) }
    }

    /// The side of the largest square tiles that the picture can fill a grid with.
    fn tile_pixels(&self, size: Size) -> f32 {
        let (width, height) = self.upright_pixels();
        (width / size.columns() as f32).min(height / size.rows() as f32)
    }

    pub fn dots_per_inch(&self, size: Size, tile: Mm) -> f32 {
        self.tile_pixels(size) / (tile / INCH)
    }

    /// Where a point of the stored image falls on a card's tile. Both run from (0, 0) at the top
    /// left to (1, 1) at the bottom right. What the grid has no room for is cropped evenly.
    pub fn point_on_tile(&self, size: Size, card: Card, (x, y): (f32, f32)) -> (f32, f32) {
        let (x, y) = match self.orientation {
            Orientation::NoTransforms => (x, y),
            Orientation::FlipHorizontal => (1.0 - x, y),
            Orientation::Rotate180 => (1.0 - x, 1.0 - y),
            Orientation::FlipVertical => (x, 1.0 - y),
            Orientation::Rotate90FlipH => (y, x),
            Orientation::Rotate90 => (1.0 - y, x),
            Orientation::Rotate270FlipH => (1.0 - y, 1.0 - x),
            Orientation::Rotate270 => (y, 1.0 - x),
        };
        let ((width, height), tile) = (self.upright_pixels(), self.tile_pixels(size));
        let (row, column) = size.position(card.home());
        (
            (x - 0.5) * width / tile + size.columns() as f32 / 2.0 - column as f32,
            (y - 0.5) * height / tile + size.rows() as f32 / 2.0 - row as f32,
        )
    }
}

/// Called with a header's figures, before anything is decoded.
fn check_pixels((width, height): (u32, u32)) -> Result<()> {
    if u64::from(width) * u64::from(height) <= limits::PICTURE_PIXELS {
        return Ok(());
    }
    Err(Error::of_kind(
        Kind::TooLarge,
        format!(
            "the picture is {width} by {height} pixels, over the limit of {} megapixels",
            limits::PICTURE_PIXELS / 1_000_000
        ),
        SCALE_DOWN,
    ))
}

/// A few bytes of header can ask for hundreds of megabytes, and a failed allocation would abort.
fn check_memory(bytes: usize) -> Result<()> {
    let mut trial = Vec::<u8>::new();
    let enough = trial.try_reserve_exact(bytes);
    // The compiler may remove an allocation that nothing uses.
    std::hint::black_box(&trial);
    enough.map_err(|_| {
        Error::of_kind(Kind::TooLarge, "there is not enough memory to read a picture this large", SCALE_DOWN)
    })
}

fn damaged(cause: impl ToString) -> Error {
    Error::new(
        format!("the picture is damaged or of a kind that cannot be read ({})", cause.to_string().trim()),
        "open it in a photo viewer and export it again as JPEG or PNG",
    )
}
