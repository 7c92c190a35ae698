//! Scaling an image down.

use fast_image_resize::images::TypedImage;
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::{DynamicImage, GrayImage, RgbImage};

use crate::error::{Error, Result};

/// `square` with no more than `side` pixels across. It is grey or RGB, with a byte a sample.
pub fn shrunk(square: DynamicImage, side: u32) -> Result<DynamicImage> {
    if square.width() <= side {
        return Ok(square);
    }
    let has_colour = square.color().has_color();
    let shrunk = scaled(square.into_rgb8(), side).and_then(|samples| match has_colour {
        true => RgbImage::from_raw(side, side, samples).map(Into::into),
        false => GrayImage::from_raw(side, side, samples.into_iter().step_by(3).collect()).map(Into::into),
    });
    shrunk.ok_or_else(|| Error::bug("the picture could not be scaled"))
}

/// The library's code is compiled afresh for each type of image and of pixel, and is large. So it is given only one.
fn scaled(mut image: RgbImage, side: u32) -> Option<Vec<u8>> {
    let source = TypedImage::<U8x3>::from_buffer(image.width(), image.height(), &mut image).ok()?;
    let mut samples = vec![0; side as usize * side as usize * 3];
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom));
    Resizer::new()
        .resize_typed(&source, &mut TypedImage::from_buffer(side, side, &mut samples).ok()?, &options)
        .ok()?;
    Some(samples)
}
