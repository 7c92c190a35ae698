//! A browser's canvas writes a PNG with no resolution, which a word processor then shows far too large.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::problem::Problem;

/// The signature and the header chunk, with which every PNG starts.
const HEAD_BYTES: usize = 33;
const PER_METRE: u8 = 1;

#[wasm_bindgen(js_name = withResolution)]
pub fn with_resolution(png: &[u8], pixels_per_metre: u32) -> Result<Vec<u8>, Problem> {
    let (head, rest) = png.split_at_checked(HEAD_BYTES).ok_or_else(|| Problem::bug("the PNG has no header"))?;
    let pixels = pixels_per_metre.to_be_bytes();
    let data = [&pixels[..], &pixels, &[PER_METRE]].concat();
    let chunk = [&b"pHYs"[..], &data].concat();
    Ok([head, &(data.len() as u32).to_be_bytes(), &chunk, &crc32fast::hash(&chunk).to_be_bytes(), rest].concat())
}
