//! The whole picture, with the grid drawn on the part that the cards show. One unit is a pixel.

use super::picture::data_url;
use crate::error::Result;
use crate::picture::{Overview, Picture};

/// How much white covers what is cropped away.
const COVER_OPACITY: f32 = 0.72;

pub fn export(picture: &Picture) -> Result<String> {
    let Overview { image, corner: (left, top), tile, size } = picture.overview()?;
    let ((width, height), url) = (image.pixels, data_url(image)?);
    let (across, down) = (tile * size.columns() as f64, tile * size.rows() as f64);
    let rows = (0..=size.rows()).map(|row| format!("M{left:.2} {:.2}h{across:.2}", top + tile * row as f64));
    let columns = (0..=size.columns()).map(|column| format!("M{:.2} {top:.2}v{down:.2}", left + tile * column as f64));
    let grid: String = rows.chain(columns).collect();
    // A white line under the black one shows on dark parts too.
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<image width="{width}" height="{height}" href="{url}"/>
<path d="M0 0H{width}V{height}H0ZM{left:.2} {top:.2}h{across:.2}v{down:.2}h-{across:.2}Z" fill="#fff" fill-opacity="{COVER_OPACITY}" fill-rule="evenodd"/>
<path d="{grid}" stroke="#fff" stroke-width="4" stroke-linecap="square"/>
<path d="{grid}" stroke="#000" stroke-width="1.5" stroke-linecap="square"/>
</svg>
"##
    ))
}
