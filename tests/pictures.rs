//! Photos of every usual kind, measured on the rendered cards.
//!
//! Each test picture is 96 by 64: four squares from black to white, between two bands of mid grey
//! that a square grid must crop away.

use std::fs;

use crate::support::{Image, Sandbox, files_below, project};

/// The rank in lightness of each card of a 2 by 2 kit, in reading order.
fn tiles(picture: &[u8]) -> [usize; 4] {
    let sandbox = Sandbox::new();
    sandbox.write("photo", picture);
    sandbox.succeed("kit --rows 2 --columns 2 --picture photo");
    let kit = sandbox.pdf("kit.pdf");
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
    assert_eq!(files.len(), 9);
    for file in files {
        assert_eq!(tiles(&fs::read(&file).unwrap()), [0, 1, 2, 3], "{file:?}");
    }
}

/// Black and mid grey bands, one above the other, above a white one. A square grid keeps one of the three.
fn bands() -> image::GrayImage {
    image::GrayImage::from_fn(60, 180, |_, y| [[0, 128, 255][y as usize / 60]].into())
}

/// The page with `heading` of a 2 by 2 kit, at 4 pixels a millimetre.
fn page_with_bands(flags: &str, heading: &str) -> Image {
    let sandbox = Sandbox::new();
    bands().save(sandbox.path("bands.png")).unwrap();
    sandbox.succeed(&format!("kit --rows 2 --columns 2 --count 0 --picture bands.png {flags}"));
    let kit = sandbox.pdf("kit.pdf");
    kit.render(kit.page_headed(heading), 4.0)
}

#[test]
fn the_crop_keeps_the_focus() {
    // Low in the first card, and high in the last.
    let shades = |focus: &str| {
        let page = page_with_bands(&format!("--focus {focus}"), "Cards");
        [(320, 360), (520, 460)].map(|(x, y)| page.shade(x, y).div_ceil(128))
    };
    assert_eq!(["top", "centre", "bottom", "90%,5%", "50%,33%"].map(shades), [[0, 0], [1, 1], [2, 2], [0, 0], [0, 1]]);
}

#[test]
fn a_focus_that_changes_nothing_or_is_no_place_is_reported() {
    let sandbox = Sandbox::new();
    bands().save(sandbox.path("bands.png")).unwrap();
    assert!(sandbox.succeed("kit --picture bands.png --focus left").contains("crops nothing from the picture"));
    assert!(!sandbox.succeed("kit --picture bands.png --focus top").contains("changes nothing"));
    assert!(sandbox.succeed("kit --focus top").contains("there is no picture"));
    sandbox.refuse("kit --focus head", &["`head` is not a place", "--> --focus", "40%,20%"]);
}

#[test]
fn a_cut_shows_on_a_black_picture() {
    let page = page_with_bands("--focus top", "Cards");
    let is_white = |x: usize, y: usize| page.shade(x, y) > 200;
    let middle = page.width / 2;
    assert!((330..380).all(|y| is_white(middle - 2, y) && is_white(middle + 1, y) && !is_white(middle - 8, y)));
    assert!((330..380).any(|y| !is_white(middle, y)));
}

#[test]
fn the_copies_round_the_lessons_window_are_faded() {
    let page = page_with_bands("--focus top --lesson l-cycle", "Moving just");
    let pixels = || (0..page.height).flat_map(|y| (0..page.width).map(move |x| (x, y)));
    let count = |shades: std::ops::Range<u8>| pixels().filter(|&(x, y)| shades.contains(&page.shade(x, y))).count();
    // The copies outnumber the window's tiles, but the page's other boards are black too.
    assert!(count(170..190) > 2 * count(0..40), "{} faded and {} black", count(170..190), count(0..40));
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
fn exif_after_the_pixels_of_a_png_is_honoured() {
    let png = picture("palette.png");
    let chunk = b"eXIfII*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut check = flate2::Crc::new();
    check.update(chunk);
    let (body, end) = png.split_at(png.len() - 12);
    assert_eq!(
        tiles(&[body, &(chunk.len() as u32 - 4).to_be_bytes(), chunk, &check.sum().to_be_bytes(), end].concat()),
        [2, 0, 3, 1]
    );
}

/// The width in pixels and the stored bytes of each image.
fn images(pdf: &[u8]) -> Vec<(i64, usize)> {
    let pdf = lopdf::Document::load_mem(pdf).unwrap();
    let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    streams.filter_map(|stream| Some((stream.dict.get(b"Width").ok()?.as_i64().ok()?, stream.content.len()))).collect()
}

#[test]
fn only_the_tiles_of_a_photo_are_stored_each_once_and_without_metadata() {
    let sandbox = Sandbox::new();
    sandbox.write("photo.jpg", from_a_phone(6));
    assert!(sandbox.succeed("kit --rows 2 --columns 2 --picture photo.jpg").contains("dpi and may look blurred"));
    let widths: Vec<i64> = images(&sandbox.read("kit.pdf")).into_iter().map(|(width, _)| width).collect();
    assert_eq!(widths, [32; 4]);
    assert!(!String::from_utf8_lossy(&sandbox.read("kit.pdf")).contains("GPS 51"));
    assert!(!sandbox.succeed("kit @examples/bishops-square.toml").contains("dpi"));
}

#[test]
fn a_tile_has_the_pixels_that_its_size_needs_and_a_bounded_weight() {
    let tiles_of = |shade: &dyn Fn(u32, u32) -> u8| {
        let sandbox = Sandbox::new();
        image::GrayImage::from_fn(800, 800, |x, y| [shade(x, y)].into()).save(sandbox.path("photo.png")).unwrap();
        sandbox.write("mine/kit.xml", "<document><page><cards/></page></document>");
        sandbox.succeed("kit --rows 2 --columns 2 --picture photo.png --card 1in --templates mine");
        images(&sandbox.read("kit.pdf"))
    };
    assert_eq!(tiles_of(&|x, y| ((x + 2 * y) / 10) as u8).iter().map(|tile| tile.0).collect::<Vec<_>>(), [300; 4]);
    let noise = tiles_of(&|x, y| ((x * 800 + y).wrapping_mul(2_654_435_761).wrapping_pow(3) >> 24) as u8);
    assert!(noise.len() == 4 && noise.iter().all(|&(width, bytes)| width >= 150 && bytes < 20_100), "{noise:?}");
}

#[test]
fn a_picture_of_one_pixel_still_fills_the_grid() {
    let sandbox = Sandbox::new();
    image::GrayImage::new(1, 1).save(sandbox.path("dot.png")).unwrap();
    sandbox.succeed("worksheets --count 1 --picture dot.png");
    assert_eq!(images(&sandbox.read("worksheets.pdf")).len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_header_that_asks_for_more_memory_than_there_is_gets_a_refusal() {
    // 10,000 pixels square, with four channels.
    let mut header = b"IHDR\0\0\x27\x10\0\0\x27\x10\x08\x06\0\0\0".to_vec();
    let mut check = flate2::Crc::new();
    check.update(&header);
    header.extend(check.sum().to_be_bytes());
    let (sandbox, png) = (Sandbox::new(), picture("transparent.png"));
    sandbox.write("photo.png", [&png[..12], &header, &png[33..]].concat());
    let ran = sandbox.run_under("ulimit -v 380000", "kit --picture photo.png");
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
        (&huge, "120 megapixels"),
        (b"GIF89a", "not a JPEG, PNG or WebP"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("photo.jpg", bytes);
        sandbox.refuse("kit --picture photo.jpg", &[cause, "--> photo.jpg"]);
    }
}

#[test]
fn tiles_that_look_alike_and_a_cropped_portrait_are_noted() {
    let sandbox = Sandbox::new();
    // A plain sky over the first two tiles, and a different shade for each of the rest.
    let shade = |x: u32, y: u32| [(y / 100 * 3 + x / 100).max(1) as u8 * 28];
    image::GrayImage::from_fn(300, 300, |x, y| shade(x, y).into()).save(sandbox.path("sky.png")).unwrap();
    assert!(sandbox.succeed("kit --picture sky.png").contains("the tiles `1` and `2` of the picture look alike"));
    let said = sandbox.succeed("kit --picture @examples/harbour.png --columns 4");
    assert!(!said.contains("alike") && !said.contains("crops"), "{said}");

    image::GrayImage::new(300, 400).save(sandbox.path("portrait.png")).unwrap();
    let crops = |flags: &str| sandbox.succeed(&format!("kit --picture portrait.png {flags}")).contains("crops 25%");
    assert_eq!(["", "--focus centre", "--focus top", "--rows 4"].map(crops), [true, false, false, false]);
}
