//! Laid-out pages, as a PDF and as SVG.

use std::fs;

use resvg::{tiny_skia, usvg};
use shiftgrid::{Document, Job, Output, Page};

use crate::support::{Disk, Image, Pdf, spec};

/// Enough for a hairline to be a pixel wide, below which renderers differ on purpose.
const PIXELS_PER_MM: f32 = 6.0;
/// Shades that differ by no more than this are the same ink, drawn by another rasteriser.
const TOLERANCE: u8 = 72;
/// Each rasteriser has its own way with the corners where tiles meet.
const STRAYS_AT_SEAMS: usize = 4;

fn laid_out(job: Job, settings: &str) -> Output<Document> {
    shiftgrid::lay_out(job, &spec(settings), &Disk).unwrap_or_else(|error| panic!("{error}"))
}

fn render(page: Page) -> Image {
    let tree =
        usvg::Tree::from_str(&page.to_svg().unwrap(), &usvg::Options::default(), &usvg::Resolvers::default()).unwrap();
    let [width, height] = [page.width_mm(), page.height_mm()].map(|side| side * PIXELS_PER_MM);
    let mut pixmap = tiny_skia::Pixmap::new(width as u32, height as u32).unwrap();
    let scale = width / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Image::new(pixmap.width() as usize, pixmap.pixels().iter().map(|pixel| pixel.green()).collect())
}

/// The pixels of one image whose shade the other has nowhere within a pixel.
fn strays(one: &Image, other: &Image) -> usize {
    let (width, height) = (one.width.min(other.width), one.height.min(other.height));
    let is_stray = |x: usize, y: usize| {
        let near = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| other.shade(x, y)));
        let (darkest, lightest) = near.fold((u8::MAX, 0), |(least, most), shade| (least.min(shade), most.max(shade)));
        !(darkest.saturating_sub(TOLERANCE)..=lightest.saturating_add(TOLERANCE)).contains(&one.shade(x, y))
    };
    let differing = (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| (x, y)));
    differing.filter(|&(x, y)| one.shade(x, y) != other.shade(x, y) && is_stray(x, y)).count()
}

/// Compares every page of a job, and returns the text of them all.
fn assert_alike(job: Job, settings: &str) -> String {
    let output = laid_out(job, settings);
    let mut text = String::new();
    for document in output.player().into_iter().chain(output.key()) {
        let pdf = Pdf::new(document.to_pdf().unwrap().bytes().to_vec());
        for (index, page) in document.pages().enumerate() {
            let (from_svg, from_pdf) = (render(page), pdf.render(index, PIXELS_PER_MM));
            let place = format!("page {} of {} with {settings}", index + 1, document.title());
            assert!(
                from_svg.width.abs_diff(from_pdf.width) <= 1 && from_svg.height.abs_diff(from_pdf.height) <= 1,
                "{place}"
            );
            let allowed = if page.shows_picture() { STRAYS_AT_SEAMS } else { 0 };
            assert!(strays(&from_svg, &from_pdf) + strays(&from_pdf, &from_svg) <= allowed, "{place}");
            // Strays do not show a tint that is missing, or lines of the wrong weight.
            assert!(from_svg.ink().abs_diff(from_pdf.ink()) <= from_pdf.ink() / 20, "{place}");
        }
        text += &pdf.text();
    }
    text
}

fn assert_has(text: &str, phrases: &[&str]) {
    assert_eq!(phrases.iter().find(|phrase| !text.contains(*phrase)), None);
}

#[test]
fn a_kit_with_a_picture_a_lesson_and_hints_looks_the_same_both_ways() {
    // The picture is pale and smooth, as each renderer treats sharp edges and seams in its own way.
    let settings = "columns = 4\npicture = 'tests/data/waves.png'\nlesson = 'l-cycle'\n\
                    key.hints = true\nscramble.count = 0";
    let pages = [
        "Rules",
        "Play mat",
        "Cards",
        "Warm-up",
        "The L-cycle",
        "Counting swaps",
        "Host key",
        "Lesson plan",
        "Hint slips",
    ];
    assert_has(&assert_alike(Job::Kit, settings), &pages);
}

#[test]
fn a_ladder_a_booklet_and_slides_look_the_same_both_ways() {
    let settings = "scramble = { moves = [1, 2], count = 1, ladder = true }";
    assert_has(&assert_alike(Job::Worksheets, settings), &["Sheet 1"]);
    assert_has(&assert_alike(Job::Booklet, settings), &["Answers"]);
    assert_has(&assert_alike(Job::Slides, settings), &["Move 2"]);
    assert_alike(Job::Booklet, &format!("language = 'ar'\nprint.flip = 'long'\n{settings}"));
}

#[test]
fn large_print_edge_labels_and_blank_backs_look_the_same_both_ways() {
    let settings = "rows = 2\nlog.style = 'grids'\nlog.rows = 3\nscramble.count = 0\n\
                    [print]\nlarge = true\ncard = '8cm'\npaper = 'letter'\nduplex = true\nlandscape = true";
    assert_has(&assert_alike(Job::Kit, settings), &["Edge labels", "circle a row", "\n\n"]);
}

#[test]
fn worksheets_slips_and_other_scripts_look_the_same_both_ways() {
    let fonts =
        "fonts = ['tests/data/fonts/arabic.ttf', 'tests/data/fonts/chinese.otf', 'tests/data/fonts/variable.ttf']";
    let sheet =
        format!("title = 'Thảo محمد 李明丨'\nkey.style = 'index'\nscramble.count = 1\n[print]\npaper = 'a5'\n{fonts}");
    assert_has(&assert_alike(Job::Worksheets, &sheet), &["李明", "Mark ✓ Moves Solution"]);
    let slips = "picture = 'tests/data/pictures/progressive.jpg'\nscramble.count = 2\nprint.per-page = 4";
    assert_has(&assert_alike(Job::Worksheets, slips), &["Your moves"]);
}

#[test]
fn the_comparison_sees_two_cards_swapped() {
    let [one, other] = ["123/456/879", "123/456/789"].map(|target| {
        render(
            laid_out(Job::Kit, &format!("target = '{target}'\nscramble.count = 0")).player().unwrap().page(2).unwrap(),
        )
    });
    assert!(strays(&one, &other) > 100);
}

#[test]
fn a_document_exports_the_bytes_that_generate_gives() {
    let (laid_out, generated) = (laid_out(Job::Kit, ""), shiftgrid::generate(Job::Kit, &spec(""), &()).unwrap());
    for (document, pdf) in [(laid_out.player(), generated.player()), (laid_out.key(), generated.key())] {
        assert!(document.unwrap().to_pdf().unwrap().bytes() == pdf.unwrap().bytes());
        assert_eq!(document.unwrap().pages().len(), pdf.unwrap().page_count());
    }
    assert_eq!(laid_out.puzzles()[1].pages(), [6]);
    assert!(laid_out.player().unwrap().page(9).is_none());
}

#[test]
fn a_page_holds_nothing_of_the_others_and_refers_to_nothing_outside() {
    let first_page = |count: usize| {
        let settings =
            format!("title = '</title><script>&'\npicture = 'examples/harbour.png'\nscramble.count = {count}");
        let key = laid_out(Job::Key, &settings);
        let sheets = laid_out(Job::Worksheets, &settings);
        assert!(!key.key().unwrap().page(0).unwrap().to_svg().unwrap().contains("<image"));
        sheets.player().unwrap().page(0).unwrap().to_svg().unwrap()
    };
    let svg = first_page(1);
    assert!(svg == first_page(40));
    assert_eq!(svg.matches("<image").count(), 9);
    assert!(svg.split("href=\"").skip(1).all(|link| link.starts_with('#') || link.starts_with("data:image/")));
}

#[test]
fn a_name_stays_text_in_the_svg() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.txt"), "</title><script>\"&amp").unwrap();
    let output = laid_out(Job::Worksheets, &format!("roster = '{}'", folder.path().join("class.txt").display()));
    let svg = output.player().unwrap().page(0).unwrap().to_svg().unwrap();
    let tree = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(
        tree.descendants().find(|node| node.has_tag_name("title")).unwrap().text(),
        Some("1. </title><script>\"&amp")
    );
    assert!(!tree.descendants().any(|node| node.has_tag_name("script")));
}

#[test]
fn the_note_on_a_coarse_picture_goes_by_the_tiles_that_are_printed() {
    // Slips try larger tiles before they settle. The picture is 64 pixels high, for three rows.
    let output = laid_out(Job::Worksheets, "picture = 'tests/data/pictures/grey.jpg'\nprint.per-page = 6");
    let svg = output.player().unwrap().page(0).unwrap().to_svg().unwrap();
    let tree = roxmltree::Document::parse(&svg).unwrap();
    let tile =
        tree.descendants().find(|node| node.attribute("href").is_some_and(|link| link.starts_with("#tile"))).unwrap();
    let side: f32 = tile.attribute("transform").unwrap().split(['(', ' ']).nth(1).unwrap().parse().unwrap();
    let dpi = 64.0 / 3.0 / (side / 25.4);
    assert!(output.notes()[0].contains(&format!("only {} dpi", dpi.floor())), "{dpi}: {:?}", output.notes());
}
