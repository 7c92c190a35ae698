//! A photo or drawing to cut across the cards.

mod decode;
mod jpeg;
mod tile;

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use image::DynamicImage;
use image::metadata::Orientation;
use rustc_hash::FxHashMap;

pub use tile::{Encoding, Tile};

use crate::environment::Environment;
use crate::error::{Place, Result};
use crate::puzzle::{Card, Size};
use crate::units::{INCH, Mm};
use crate::{input, limits, parallel};
use decode::Decoded;

/// The pixels of an image, and the grid that it is cut across.
pub struct Picture {
    decoded: Decoded,
    size: Size,
    /// The tiles that have been cut, by card and the bits of their side.
    tiles: Mutex<FxHashMap<(Card, u32), Arc<Tile>>>,
}

/// What a cache holds.
struct Kept {
    file: Vec<u8>,
    picture: Arc<Picture>,
}

/// The whole picture in small, and where the grid lies on it, in that image's pixels.
pub struct Overview {
    pub image: Tile,
    pub corner: (f64, f64),
    /// A tile's side.
    pub tile: f64,
    pub size: Size,
}

impl Picture {
    pub fn load(path: &Path, size: Size, environment: &dyn Environment) -> Result<Arc<Self>> {
        let bytes = input::read(environment, path, "picture", limits::PICTURE_BYTES)?;
        let read = || Self::read(&bytes, path, size).map(Arc::new);
        let Some(cache) = environment.cache() else { return read() };
        let suits = |kept: &Kept| kept.picture.size == size && kept.file == bytes;
        let kept = cache.reuse(suits, || read().map(|picture| Kept { file: bytes.clone(), picture }))?;
        Ok(kept.picture.clone())
    }

    fn read(bytes: &[u8], path: &Path, size: Size) -> Result<Self> {
        let decoded = decode::read(bytes).map_err(|error| error.at(&Place::file(path)))?;
        Ok(Self { decoded, size, tiles: Mutex::default() })
    }

    /// The resolution that the picture has, on tiles of this side.
    pub fn dots_per_inch(&self, tile: Mm) -> f32 {
        self.tile_pixels() as f32 / (tile / INCH)
    }

    /// Each card's square, made for printing with that side.
    pub fn tiles(&self, wanted: Vec<(Card, Mm)>) -> Result<Vec<Arc<Tile>>> {
        parallel::map_with(wanted, || (), |(), (card, side)| self.tile(card, side)).into_iter().collect()
    }

    pub fn tile(&self, card: Card, side: Mm) -> Result<Arc<Tile>> {
        let tiles = || self.tiles.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tile) = tiles().get(&(card, side.bits())) {
            return Ok(tile.clone());
        }
        let tile = Arc::new(Tile::new(self.square(card), self.decoded.orientation, side, self.decoded.is_lossless)?);
        tiles().insert((card, side.bits()), tile.clone());
        Ok(tile)
    }

    pub fn overview(&self) -> Result<Overview> {
        let image = Tile::thumbnail(&self.decoded.image, self.decoded.orientation)?;
        let ((width, height), (left, top)) = (self.upright_pixels(), self.corner());
        let scale = f64::from(image.pixels.0.max(image.pixels.1)) / width.max(height);
        Ok(Overview { image, corner: (left * scale, top * scale), tile: self.tile_pixels() * scale, size: self.size })
    }

    /// Pixels across and down as the picture is seen.
    fn upright_pixels(&self) -> (f64, f64) {
        let (width, height) = (f64::from(self.decoded.image.width()), f64::from(self.decoded.image.height()));
        let on_its_side = self.decoded.orientation.to_exif() >= 5;
        if on_its_side { (height, width) } else { (width, height) }
    }

    /// The side of the largest square tiles that the picture can fill the grid with.
    fn tile_pixels(&self) -> f64 {
        let (width, height) = self.upright_pixels();
        (width / self.size.columns() as f64).min(height / self.size.rows() as f64)
    }

    /// Where the grid starts in the picture as it is seen. What the grid has no room for is cropped evenly.
    fn corner(&self) -> (f64, f64) {
        let ((width, height), tile) = (self.upright_pixels(), self.tile_pixels());
        ((width - tile * self.size.columns() as f64) / 2.0, (height - tile * self.size.rows() as f64) / 2.0)
    }

    /// A card's pixels, as they are stored.
    fn square(&self, card: Card) -> DynamicImage {
        let ((width, height), tile) = (self.upright_pixels(), self.tile_pixels());
        let (row, column) = self.size.position(card.home());
        let corner = self.corner();
        let (left, top) = (corner.0 + tile * column as f64, corner.1 + tile * row as f64);
        let (right, bottom) = (width - left - tile, height - top - tile);
        // Which of the square's four margins are the left and top ones of the stored image.
        let (x, y) = match self.decoded.orientation {
            Orientation::NoTransforms => (left, top),
            Orientation::FlipHorizontal => (right, top),
            Orientation::Rotate180 => (right, bottom),
            Orientation::FlipVertical => (left, bottom),
            Orientation::Rotate90FlipH => (top, left),
            Orientation::Rotate90 => (top, right),
            Orientation::Rotate270FlipH => (bottom, right),
            Orientation::Rotate270 => (bottom, left),
        };
        let whole_pixels = |start: f64, length: u32| {
            let first = (start.round() as u32).min(length - 1);
            (first, ((start + tile).round() as u32).saturating_sub(first).max(1))
        };
        let image = &self.decoded.image;
        let ((x, across), (y, down)) = (whole_pixels(x, image.width()), whole_pixels(y, image.height()));
        image.crop_imm(x, y, across, down)
    }
}
