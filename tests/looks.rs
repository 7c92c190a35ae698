//! A few pages against small reference images, so that no change to their look goes unseen.
//!
//! After a change that is meant, run `docs/refresh.sh` and look at the new images.

use std::fs;

use shiftgrid::Job;

use crate::support::{Disk, Image, Pdf, project, spec};

const PIXELS_PER_MM: f32 = 2.0;
/// With this set, the test writes the images.
const RENEW: &str = "SHIFTGRID_RENEW_LOOKS";
/// Shades are stored in steps of this, which keeps the files small.
const STEP: u8 = 17;
/// For that rounding, and for a renderer's last digits on another processor.
const TOLERANCE: u8 = 3 * STEP;

/// An image's name, its job and settings, and the start of its page's text.
const PAGES: [(&str, Job, &str, &str); 13] = [
    ("rules", Job::Kit, "", "Cyclic"),
    ("mat", Job::Kit, "", "Play mat"),
    ("worksheet", Job::Worksheets, "", "Cyclic"),
    ("grids-log", Job::Worksheets, "log.style = 'grids'", "Cyclic"),
    ("large-print", Job::Worksheets, "print.large = true", "Cyclic"),
    ("slips", Job::Worksheets, "print.per-page = 4", "Cyclic"),
    ("ladder", Job::Worksheets, "scramble.ladder = true", "Cyclic"),
    ("booklet", Job::Booklet, "print.unfolded = true", "Puzzle 1"),
    ("slide", Job::Slides, "", "Move 1"),
    ("lesson", Job::Kit, "print.parts = 'lesson'", "Moving"),
    ("shapes", Job::Kit, "labels = 'shapes'\nrows = 10\nprint.card = '2cm'", "Cards"),
    ("simple", Job::Worksheets, "labels = 'shapes'\nprint.simple = true", "Puzzle 1"),
    ("key", Job::KitKey, "", "Host key"),
];

fn render(job: Job, settings: &str, heading: &str) -> Image {
    let spec = spec(&format!("{settings}\nscramble.seed = 2026\nscramble.count = 4"));
    let output = shiftgrid::generate(job, &spec, &Disk).unwrap();
    let pdf = Pdf::new(output.player().or(output.key()).unwrap().bytes().to_vec());
    pdf.render(pdf.page_headed(heading), PIXELS_PER_MM)
}

fn as_stored(image: &Image) -> image::GrayImage {
    let shade = |x: u32, y: u32| image.shade(x as usize, y as usize).saturating_add(STEP / 2) / STEP * STEP;
    image::GrayImage::from_fn(image.width as u32, image.height as u32, |x, y| [shade(x, y)].into())
}

fn are_alike(one: &image::GrayImage, other: &image::GrayImage) -> bool {
    one.dimensions() == other.dimensions() && one.iter().zip(other.iter()).all(|(a, b)| a.abs_diff(*b) <= TOLERANCE)
}

#[test]
fn the_pages_look_as_they_did() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut changed = Vec::new();
    for (name, job, settings, heading) in PAGES {
        let (now, reference) =
            (as_stored(&render(job, settings, heading)), project(&format!("tests/looks/{name}.png")));
        if std::env::var_os(RENEW).is_some() {
            now.save(&reference).unwrap();
        }
        if !are_alike(&now, &image::load_from_memory(&fs::read(&reference).unwrap()).unwrap().into_luma8()) {
            now.save(folder.join(format!("{name}.png"))).unwrap();
            changed.push(name);
        }
    }
    assert!(changed.is_empty(), "{changed:?} have changed: compare tests/looks with {}", folder.display());
}

#[test]
fn one_changed_word_is_seen() {
    let [one, other] =
        ["Cyclic one", "Cyclic two"].map(|title| render(Job::Kit, &format!("title = '{title}'"), "Cyclic"));
    assert!(!are_alike(&as_stored(&one), &as_stored(&other)));
}
