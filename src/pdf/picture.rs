//! A tile of the picture as an image object.

use lopdf::{Stream, dictionary};

use crate::picture::{Encoding, Tile};

/// PNG's filters, of which each row names its own.
const PNG_PREDICTOR: u8 = 12;

pub fn image(tile: &Tile) -> Stream {
    let (space, channels) = if tile.is_grey { ("DeviceGray", 1) } else { ("DeviceRGB", 3) };
    let (width, height) = tile.pixels;
    let mut image = dictionary! {
        "Type" => "XObject", "Subtype" => "Image", "Width" => width, "Height" => height, "ColorSpace" => space, "BitsPerComponent" => 8,
    };
    match tile.encoding {
        Encoding::Jpeg => image.set("Filter", "DCTDecode"),
        Encoding::Deflate => {
            image.set("Filter", "FlateDecode");
            image.set(
                "DecodeParms",
                dictionary! { "Predictor" => PNG_PREDICTOR, "Colors" => channels, "Columns" => width },
            );
        }
    }
    Stream::new(image, tile.data.clone())
}
