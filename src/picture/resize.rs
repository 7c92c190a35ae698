//! Scaling a part of an image.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::{U8, U8x3};
use fast_image_resize::{FilterType, PixelTrait, ResizeAlg, ResizeOptions, Resizer};
use image::{DynamicImage, GrayImage, RgbImage};

use crate::error::{Error, Result};

/// Left, top, width and height, in pixels.
pub type Bounds = [u32; 4];

pub fn whole(image: &DynamicImage) -> Bounds {
    [0, 0, image.width(), image.height()]
}

/// `image` is grey or RGB, with a byte a sample.
pub fn resized(image: &DynamicImage, part: Bounds, size @ (width, height): (u32, u32)) -> Result<DynamicImage> {
    let resized = match image.color().has_color() {
        true => samples::<U8x3>(image, part, size).and_then(|it| RgbImage::from_raw(width, height, it)).map(Into::into),
        false => samples::<U8>(image, part, size).and_then(|it| GrayImage::from_raw(width, height, it)).map(Into::into),
    };
    resized.ok_or_else(|| Error::bug("the picture could not be scaled"))
}

/// Naming the type of pixel keeps the library's code for all the others out of the program.
fn samples<Pixel: PixelTrait>(image: &DynamicImage, part: Bounds, (width, height): (u32, u32)) -> Option<Vec<u8>> {
    let source = TypedImageRef::<Pixel>::from_buffer(image.width(), image.height(), image.as_bytes()).ok()?;
    let mut samples = vec![0; width as usize * height as usize * Pixel::size()];
    let [left, top, across, down] = part.map(f64::from);
    let options =
        ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom)).crop(left, top, across, down);
    Resizer::new()
        .resize_typed(&source, &mut TypedImage::from_buffer(width, height, &mut samples).ok()?, &options)
        .ok()?;
    Some(samples)
}
