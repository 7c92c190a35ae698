//! A photo or drawing to cut across the cards.

mod decode;
mod focus;
mod likeness;
mod resize;
mod tile;

use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use image::DynamicImage;
use image::metadata::Orientation;
use rustc_hash::FxHashMap;

pub use focus::Focus;
pub use tile::{Cut, CutKey, Encoding, Tile};

use crate::environment::{Cache, Environment};
use crate::error::{Error, Place, Result};
use crate::puzzle::{Card, Size};
use crate::units::{INCH, Mm};
use crate::{input, limits, parallel};
use decode::Decoded;

/// In pixels. Two crops that differ by less are the same but for rounding.
const LEAST_SHIFT: f64 = 0.01;
/// The side of a card's reduced square, from which its small tiles are made.
const REDUCED_PIXELS: u32 = 400;

/// The pixels of an image, and the grid that it is cut across.
pub struct Picture {
    decoded: Arc<Decoded>,
    size: Size,
    focus: Focus,
    /// For each card. Its tiles have many sizes, and this spares scaling its whole square for each.
    reduced: Vec<OnceLock<Result<DynamicImage>>>,
    /// The tiles that have been cut.
    tiles: Mutex<FxHashMap<CutKey, Arc<Tile>>>,
    thumbnail: OnceLock<Result<Tile>>,
}

/// A file's bytes, and its picture with the grid and focus that were last used.
struct Cached {
    file: Vec<u8>,
    picture: Arc<Picture>,
}

/// The whole picture in small, and where the grid lies on it, in that image's pixels.
pub struct Overview<'p> {
    pub image: &'p Tile,
    pub corner: (f64, f64),
    /// A tile's side.
    pub tile: f64,
    pub size: Size,
}

impl Picture {
    pub fn load(path: &Path, size: Size, focus: Focus, environment: &dyn Environment) -> Result<Arc<Self>> {
        let bytes = input::read(environment, path, "picture", limits::PICTURE_BYTES)?;
        let uncut = |decoded| {
            let (reduced, thumbnail) = (vec![OnceLock::new(); size.cells()], OnceLock::new());
            Arc::new(Self { decoded, size, focus, reduced, tiles: Mutex::default(), thumbnail })
        };
        let cache = environment.cache();
        let picture = match cache.and_then(Cache::take::<Cached>).filter(|cached| cached.file == bytes) {
            Some(Cached { picture, .. }) if (picture.size, picture.focus) == (size, focus) => picture,
            Some(Cached { picture, .. }) => uncut(picture.decoded.clone()),
            None => uncut(decode::read(&bytes).map_err(|error| error.at(&Place::file(path)))?.into()),
        };
        if let Some(cache) = cache {
            cache.keep(Cached { file: bytes, picture: picture.clone() });
        }
        Ok(picture)
    }

    /// Whether the focus gives another crop than the centre would.
    pub fn is_off_centre(&self) -> bool {
        let (chosen, centred) = (self.corner(self.focus), self.corner(Focus::CENTRE));
        (chosen.0 - centred.0).abs().max((chosen.1 - centred.1).abs()) >= LEAST_SHIFT
    }

    /// The share of its height that the crop takes off, if the picture is taller than it is wide.
    pub fn loss_as_portrait(&self) -> Option<f64> {
        let (width, height) = self.upright_pixels();
        (height > width).then(|| 1.0 - self.tile_pixels() * self.size.rows() as f64 / height)
    }

    /// The resolution that the picture has, on tiles of this side.
    pub fn dots_per_inch(&self, tile: Mm) -> f32 {
        self.tile_pixels() as f32 / (tile / INCH)
    }

    pub fn tiles(&self, cuts: Vec<Cut>) -> Result<Vec<Arc<Tile>>> {
        parallel::map_with(cuts, || (), |(), cut| self.tile(cut)).into_iter().collect()
    }

    pub fn tile(&self, cut: Cut) -> Result<Arc<Tile>> {
        let tiles = || self.tiles.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tile) = tiles().get(&cut.key()) {
            return Ok(tile.clone());
        }
        let tile = Arc::new(Tile::new(&self.decoded, self.square(cut)?, cut)?);
        tiles().insert(cut.key(), tile.clone());
        Ok(tile)
    }

    /// The square of its card, with enough pixels for `cut`.
    fn square(&self, cut: Cut) -> Result<DynamicImage> {
        let [left, top, width, height] = self.bounds(cut.card);
        let whole = || self.decoded.image.crop_imm(left, top, width, height);
        if cut.most_pixels() > REDUCED_PIXELS {
            return Ok(whole());
        }
        self.reduced[cut.card.home()].get_or_init(|| resize::shrunk(whole(), REDUCED_PIXELS)).clone()
    }

    pub fn overview(&self) -> Result<Overview<'_>> {
        let image = self.thumbnail.get_or_init(|| Tile::thumbnail(&self.decoded)).as_ref().map_err(Error::clone)?;
        let ((width, height), (left, top)) = (self.upright_pixels(), self.corner(self.focus));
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

    /// Where the grid starts in the picture as it is seen: with `focus` as near its middle as the edges allow.
    fn corner(&self, focus: Focus) -> (f64, f64) {
        let ((width, height), tile) = (self.upright_pixels(), self.tile_pixels());
        let start = |whole: f64, share: f64, cells: usize| {
            let kept = tile * cells as f64;
            (whole * share - kept / 2.0).min(whole - kept).max(0.0)
        };
        (start(width, focus.across, self.size.columns()), start(height, focus.down, self.size.rows()))
    }

    /// A card's square, within the image as it is stored: left, top, width and height, in pixels.
    fn bounds(&self, card: Card) -> [u32; 4] {
        let ((width, height), tile) = (self.upright_pixels(), self.tile_pixels());
        let (row, column) = self.size.position(card.home());
        let corner = self.corner(self.focus);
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
            (first, ((start + tile).round() as u32).min(length).saturating_sub(first).max(1))
        };
        let image = &self.decoded.image;
        let ((x, across), (y, down)) = (whole_pixels(x, image.width()), whole_pixels(y, image.height()));
        [x, y, across, down]
    }
}
