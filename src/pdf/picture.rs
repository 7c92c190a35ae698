//! The picture as an image object, stored once and never resampled.

use lopdf::{Object, Stream, dictionary};

use crate::picture::{Colour, Encoding, Picture};

pub const NAME: &str = "Picture";

pub fn image(picture: &Picture) -> Stream {
    let (space, channels) = match picture.colour {
        Colour::Grey => ("DeviceGray", 1),
        Colour::Rgb => ("DeviceRGB", 3),
        Colour::Cmyk { .. } => ("DeviceCMYK", 4),
    };
    let (width, height) = picture.pixels;
    let mut image = dictionary! {
        "Type" => "XObject", "Subtype" => "Image", "Width" => width, "Height" => height, "ColorSpace" => space, "BitsPerComponent" => 8,
    };
    match picture.encoding {
        Encoding::Jpeg => image.set("Filter", "DCTDecode"),
        Encoding::Deflate => {
            image.set("Filter", "FlateDecode");
            image.set("DecodeParms", dictionary! { "Predictor" => 12, "Colors" => channels, "Columns" => width });
        }
    }
    if picture.colour == (Colour::Cmyk { inverted: true }) {
        image.set("Decode", [1, 0].repeat(4).into_iter().map(Object::Integer).collect::<Vec<_>>());
    }
    Stream::new(image, picture.data.clone())
}
