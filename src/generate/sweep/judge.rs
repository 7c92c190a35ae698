//! What is wrong with a laid-out page: margins, overlaps, small type, or nothing on it.

use crate::frame::{Artifact, Frame, Item, Outline, PathPoint, Point, Role, Tag};
use crate::text::{Fonts, Typesetter, Word};
use crate::units::Mm;

const MARGIN: f32 = 12.7;

/// Left, top, right and bottom in millimetres.
type Bounds = [f32; 4];

#[derive(Default)]
struct Ink {
    /// With their text and size.
    words: Vec<(Bounds, String, f32)>,
    /// Straight lines and the edges of rectangles.
    lines: Vec<Bounds>,
    others: Vec<Bounds>,
    /// Footers may be smaller than the rest of a player's page.
    footer_top: Option<f32>,
}

impl Ink {
    fn gather(&mut self, words: &[Word], frame: &Frame, origin: Point) {
        if matches!(frame.tag, Some(Tag::Artifact(Artifact::Footer) | Tag::Element(Role::Footer))) {
            self.footer_top.get_or_insert(origin.y.0);
        }
        for (offset, item) in &frame.items {
            let point = origin + *offset;
            let (x, y) = (point.x.0, point.y.0);
            match item {
                Item::Frame(frame) => self.gather(words, frame, point),
                Item::Tile(cut) => self.others.push([x, y, x + cut.side.0, y + cut.side.0]),
                Item::Text(word, size) => {
                    let (word, em) = (&words[word.index()], size.mm().0);
                    let space =
                        word.glyphs.last().filter(|glyph| word.text_of(glyph) == " ").map_or(0, |glyph| glyph.advance);
                    let right = x + em * (word.advance() - space) as f32 / 1000.0;
                    self.words.push((
                        [x, y - 0.72 * em, right, y + 0.1 * em],
                        word.glyphs.iter().map(|glyph| word.text_of(glyph)).collect(),
                        size.0,
                    ));
                }
                Item::Shape(shape) => {
                    let half = shape.stroke.map_or(0.0, |stroke| stroke.width.0 / 2.0);
                    let around =
                        |[left, top, right, bottom]: Bounds| [left - half, top - half, right + half, bottom + half];
                    match &shape.outline {
                        Outline::Rectangle { width, height } => {
                            let (right, bottom) = (x + width.0, y + height.0);
                            let edges = [
                                [x, y, right, y],
                                [x, bottom, right, bottom],
                                [x, y, x, bottom],
                                [right, y, right, bottom],
                            ];
                            if half > 0.0 { &mut self.lines } else { &mut self.others }.extend(edges.map(around));
                        }
                        Outline::Path { points, .. } => {
                            let places = points
                                .iter()
                                .map(|(PathPoint::On(at) | PathPoint::Control(at))| (x + at.x.0, y + at.y.0));
                            let grow = |all: Bounds, (x, y): (f32, f32)| {
                                [all[0].min(x), all[1].min(y), all[2].max(x), all[3].max(y)]
                            };
                            let bounds = around(places.fold([f32::MAX, f32::MAX, f32::MIN, f32::MIN], grow));
                            if points.len() <= 3 { &mut self.lines } else { &mut self.others }.push(bounds);
                        }
                    }
                }
            }
        }
    }
}

fn cross(a: &Bounds, b: &Bounds) -> bool {
    a[2].min(b[2]) - a[0].max(b[0]) > 0.08 && a[3].min(b[3]) - a[1].max(b[1]) > 0.08
}

/// What is wrong with a page. `least` is the smallest type allowed in its body and in its footer.
pub fn fault(page: &Frame, words: &[Word], least: (f32, f32)) -> Option<String> {
    let (width, height) = (page.width, page.height);
    let mut ink = Ink::default();
    ink.gather(words, page, Point::default());
    let footer_top = ink.footer_top.unwrap_or(height.0);
    if ink.words.iter().all(|word| word.0[3] > footer_top) {
        return Some("it is blank".into());
    }
    let inside = |ink: &&Bounds| {
        ink[0] >= MARGIN && ink[1] >= MARGIN && ink[2] <= width.0 - MARGIN && ink[3] <= height.0 - MARGIN
    };
    if let Some(stray) =
        ink.words.iter().map(|word| &word.0).chain(&ink.lines).chain(&ink.others).find(|ink| !inside(ink))
    {
        return Some(format!("ink in the margin at {stray:?}"));
    }
    ink.words.sort_by(|a, b| a.0[1].total_cmp(&b.0[1]));
    ink.words.iter().enumerate().find_map(|(index, (bounds, text, size))| {
        let mut lower = ink.words[index + 1..].iter().take_while(|other| other.0[1] < bounds[3]);
        if *size < if bounds[3] > footer_top { least.1 } else { least.0 } {
            Some(format!("`{text}` is only {size} pt"))
        } else if let Some(other) = lower.find(|other| cross(bounds, &other.0)) {
            Some(format!("`{text}` overlaps `{}`", other.1))
        } else {
            ink.lines
                .iter()
                .any(|line| cross(bounds, line))
                .then(|| format!("a line or arrow runs through `{text}` at {bounds:?}"))
        }
    })
}

#[test]
fn the_judge_sees_each_kind_of_fault() {
    let origin = |_| None;
    let mut typesetter = Typesetter::new(Fonts::bundled(), &(), &origin);
    let line = typesetter.line("word", crate::text::Weight::Regular).unwrap();
    let (words, _) = typesetter.finish();
    let judged = |places: &[(f32, f32)]| {
        let mut page = Frame::new(Mm(210.0), Mm(297.0));
        places.iter().for_each(|&(x, size)| page.write(Point { x: Mm(x), y: Mm(50.0) }, &line, crate::units::Pt(size)));
        fault(&page, &words, (12.0, 9.0)).unwrap_or_default()
    };
    assert_eq!(judged(&[(20.0, 12.0), (40.0, 12.0)]), "");
    for (places, expected) in [
        (&[][..], "blank"),
        (&[(12.0, 12.0)], "margin"),
        (&[(20.0, 11.0)], "11 pt"),
        (&[(20.0, 12.0), (25.0, 12.0)], "overlaps"),
    ] {
        assert!(judged(places).contains(expected), "{expected}");
    }
}
