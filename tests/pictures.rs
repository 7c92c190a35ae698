//! Photos of every usual kind, measured on the rendered cards.
//!
//! Each test picture is 96 by 64: four squares from black to white, between two bands of mid grey
//! that a square grid must crop away.

use std::fs;

use crate::support::{Desk, files_below, project};

/// The rank in lightness of each card of a 2 by 2 kit, in reading order.
fn tiles(picture: &[u8]) -> [usize; 4] {
    let desk = Desk::new();
    desk.write("photo", picture);
    desk.succeed("kit --rows 2 --columns 2 --picture photo");
    let kit = desk.pdf("kit.pdf");
    let image = kit.render(kit.page_headed("Cards"), 8.0);
    // The cards are centred, and the lower end of a line across them is their lower edge.
    let bottom = (0..image.height - 200).rfind(|&y| image.shade(image.width / 2 - 200, y) < 200).unwrap();
    let shades = [(0, 1), (1, 1), (0, 0), (1, 0)].map(|(column, rows_up)| {
        // Near two opposite corners, where a wrong crop or a stretch would show.
        let [one, other] = [(40, 40), (360, 300)]
            .map(|(x, up)| image.shade(image.width / 2 - 400 + column * 400 + x, bottom - rows_up * 400 - up));
        assert!(one.abs_diff(other) < 16, "a tile runs from {one} to {other}");
        one
    });
    assert!(shades.iter().min() < Some(&60) && shades.iter().max() > Some(&240), "{shades:?}");
    shades.map(|shade| shades.iter().filter(|&&other| other < shade).count())
}

fn picture(name: &str) -> Vec<u8> {
    fs::read(project("tests/data/pictures").join(name)).unwrap()
}

/// A JPEG as a phone saves it: with an orientation, and a location before and after the image.
fn from_a_phone(orientation: u8) -> Vec<u8> {
    let exif =
        [b"Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation][..], b"\0\0\0\0\0\0\0GPS 51.5N"]
            .concat();
    let jpeg = picture("progressive.jpg");
    [&jpeg[..2], &[0xFF, 0xE1, 0, exif.len() as u8 + 2], &exif, &jpeg[2..], b"\xff\xd8 preview GPS 51.5N"].concat()
}

#[test]
fn every_kind_of_picture_is_cropped_about_its_centre() {
    let files = files_below(&project("tests/data/pictures"));
    assert_eq!(files.len(), 6);
    for file in files {
        assert_eq!(tiles(&fs::read(&file).unwrap()), [0, 1, 2, 3], "{file:?}");
    }
}

#[test]
fn each_exif_orientation_is_honoured() {
    let upright = [
        [0, 1, 2, 3],
        [1, 0, 3, 2],
        [3, 2, 1, 0],
        [2, 3, 0, 1],
        [0, 2, 1, 3],
        [2, 0, 3, 1],
        [3, 1, 2, 0],
        [1, 3, 0, 2],
    ];
    for (expected, orientation) in upright.into_iter().zip(1..) {
        assert_eq!(tiles(&from_a_phone(orientation)), expected, "orientation {orientation}");
    }
}

#[test]
fn a_photo_is_stored_once_whole_and_without_its_metadata() {
    let desk = Desk::with_spec("key.place = 'last-page'");
    desk.write("photo.jpg", from_a_phone(6));
    assert!(desk.succeed("kit spec.toml --picture photo.jpg").contains("dpi and may look blurred"));
    let bytes = desk.read("kit.pdf");
    let pdf = lopdf::Document::load_mem(&bytes).unwrap();
    let images: Vec<_> = pdf
        .objects
        .values()
        .filter_map(|object| object.as_stream().ok())
        .filter(|stream| stream.dict.has(b"Width"))
        .collect();
    assert!(images.len() == 1 && images[0].content == picture("progressive.jpg"));
    assert!(!String::from_utf8_lossy(&bytes).contains("GPS 51"));
    assert!(!desk.succeed("kit @examples/bishops-square.toml").contains("dpi"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_header_that_asks_for_more_memory_than_there_is_gets_a_refusal() {
    // 10,000 pixels square, with four 16-bit channels.
    let mut header = b"IHDR\0\0\x27\x10\0\0\x27\x10\x10\x06\0\0\0".to_vec();
    let mut check = flate2::Crc::new();
    check.update(&header);
    header.extend(check.sum().to_be_bytes());
    let (desk, png) = (Desk::new(), picture("transparent.png"));
    desk.write("photo.png", [&png[..12], &header, &png[33..]].concat());
    let ran = desk.run_under("ulimit -v 600000", "kit --picture photo.png");
    assert!(ran.status == Some(2) && ran.err.contains("not enough memory"), "{}", ran.err);
}

#[test]
fn a_damaged_or_oversized_picture_is_refused() {
    let (jpeg, png) = (picture("grey.jpg"), picture("transparent.png"));
    let mut huge = jpeg.clone();
    let frame = huge.windows(2).position(|pair| pair == [0xFF, 0xC0]).unwrap();
    huge[frame + 5..frame + 9].fill(0xF0);
    let hollow = [&jpeg[..jpeg.len() - 60], &[0xFF, 0xD9]].concat();
    for (bytes, cause) in [
        (&jpeg[..jpeg.len() - 40], "damaged"),
        (&hollow, "damaged"),
        (&png[..png.len() - 30], "damaged"),
        (&huge, "100 megapixels"),
        (b"GIF89a", "not a JPEG or PNG"),
    ] {
        let desk = Desk::new();
        desk.write("photo.jpg", bytes);
        desk.refuse("kit --picture photo.jpg", &[cause, "--> photo.jpg"]);
    }
}
