//! Every combination of settings either lays out soundly or is refused with what to change.

use rayon::prelude::*;

use super::*;
use crate::layout::{Frame, Item, Outline, PathPoint, Point};
use crate::puzzle::tests::every_size;

const MARGIN: f32 = 12.7;
/// Footers may be smaller than the rest of a player's page.
const FOOTER_BAND: f32 = 22.0;
const PAPERS: [&str; 5] = ["a4", "letter", "a3", "a5", "legal"];

/// Left, top, right and bottom in millimetres.
type Bounds = [f32; 4];

#[derive(Default)]
struct Ink {
    /// With their text and size.
    words: Vec<(Bounds, String, f32)>,
    /// Straight lines and the edges of rectangles.
    lines: Vec<Bounds>,
    others: Vec<Bounds>,
}

impl Ink {
    fn gather(&mut self, frame: &Frame, origin: Point) {
        for (offset, item) in &frame.items {
            let point = origin + *offset;
            let (x, y) = (point.x.0, point.y.0);
            match item {
                Item::Frame(frame) => self.gather(frame, point),
                Item::Tile(_, side) => self.others.push([x, y, x + side.0, y + side.0]),
                Item::Text(word, size) => {
                    let em = size.mm().0;
                    let space = word.glyphs.last().filter(|glyph| &*glyph.text == " ").map_or(0, |glyph| glyph.advance);
                    let right = x + em * (word.advance - space) as f32 / 1000.0;
                    self.words.push((
                        [x, y - 0.72 * em, right, y + 0.1 * em],
                        word.glyphs.iter().map(|glyph| &*glyph.text).collect(),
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
fn fault(page: &Frame, (width, height): (Mm, Mm), least: (f32, f32)) -> Option<String> {
    let mut ink = Ink::default();
    ink.gather(page, Point::default());
    let footer_top = height.0 - MARGIN - FOOTER_BAND;
    if ink.words.iter().all(|word| word.0[1] > footer_top) {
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
        if *size < if bounds[1] > footer_top { least.1 } else { least.0 } {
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

/// Serves the example picture, and a roster with one very long name.
struct Files;

impl Environment for Files {
    fn read(&self, path: &std::path::Path, _: u64) -> std::io::Result<Vec<u8>> {
        Ok(match path.to_str() {
            Some("picture") => include_bytes!("../../examples/harbour.png").to_vec(),
            _ => format!(
                "name,group\nAl,owls\n{},a group with a long name",
                "Wolfeschlegelsteinhausen Bergerdorff ".repeat(3)
            )
            .into(),
        })
    }
}

struct Case {
    job: Job,
    settings: Vec<(&'static str, String)>,
    may_be_refused: bool,
}

impl Case {
    fn fault(&self) -> Option<String> {
        let mut spec = Spec::parse("spec", "[scramble]\nseed = 1\ncount = 2\nmoves = 3").unwrap();
        self.settings.iter().for_each(|(key, value)| spec.set(key, value, key).unwrap());
        let run = Run::prepare(self.job, &spec, &Files).unwrap();
        let fault =
            [(Part::Player, 12.0), (Part::Key, 9.0)].into_iter().find_map(|(part, least)| match run.lay_out(&[part]) {
                Ok(LaidOut { book, .. }) => {
                    let least = if run.settings.print.large { (18.0, 18.0) } else { (least, 9.0) };
                    let mut pages = book.pages.iter().zip(1..);
                    pages.find_map(|(page, number)| {
                        Some(format!("{part:?} page {number}: {}", fault(&page.frame, book.paper, least)?))
                    })
                }
                Err(error) if self.may_be_refused && error.hint().contains("`") => None,
                Err(error) => Some(format!("refused: {}", error.message())),
            });
        fault.map(|fault| format!("{:?} {:?}: {fault}", self.job, self.settings))
    }
}

fn sweep(cases: Vec<Case>) {
    let faults: Vec<String> = cases.par_iter().filter_map(Case::fault).collect();
    assert!(faults.is_empty(), "{} of {} cases:\n{}", faults.len(), cases.len(), faults.join("\n"));
}

/// Each paper in each size of print, for both jobs.
fn variations(settings: &[(&'static str, &str)], may_be_refused: impl Fn(&str, bool) -> bool) -> Vec<Case> {
    let mut cases = Vec::new();
    for (paper, large) in PAPERS.into_iter().flat_map(|paper| [(paper, false), (paper, true)]) {
        let print = [("print.paper", paper), ("print.large", if large { "true" } else { "false" })];
        let settings: Vec<_> = settings.iter().chain(&print).map(|&(key, value)| (key, value.to_owned())).collect();
        let case = |job| Case { job, settings: settings.clone(), may_be_refused: may_be_refused(paper, large) };
        cases.extend([Job::Kit, Job::Worksheets].map(case));
    }
    cases
}

#[test]
fn grids_papers_print_logs_and_puzzles_a_page_combine() {
    let mut cases = Vec::new();
    for (rows, columns) in [(2, 2), (3, 3), (3, 4), (4, 4), (2, 7), (7, 2), (5, 5), (10, 10)] {
        for (log, per_page) in
            ["table", "grids", "none"].into_iter().flat_map(|log| [1, 2, 4, 6].map(|per_page| (log, per_page)))
        {
            let text = [rows, columns, per_page].map(|number: usize| number.to_string());
            let settings =
                [("rows", &*text[0]), ("columns", &text[1]), ("print.per-page", &text[2]), ("log.style", log)];
            let longest = rows.max(columns);
            let ordinary = |paper: &str, large: bool| match (per_page, large) {
                (1, _) => longest <= if paper == "a5" && large { 5 } else { 10 },
                _ if log == "grids" || paper == "a5" => false,
                (2, true) => longest <= 3,
                (_, true) => false,
                (_, false) => longest <= if per_page == 2 { 5 } else { 4 },
            };
            cases.extend(variations(&settings, |paper, large| !ordinary(paper, large)));
        }
    }
    sweep(cases);
}

#[test]
fn every_grid_has_a_kit_with_a_lesson_and_hints() {
    let case = |(size, paper): (crate::Size, &&str)| {
        let sides = [("rows", size.rows().to_string()), ("columns", size.columns().to_string())];
        let rest = [("print.paper", *paper), ("lesson", "l-cycle"), ("key.hints", "true")]
            .map(|(key, value)| (key, value.to_owned()));
        Case { job: Job::Kit, settings: sides.into_iter().chain(rest).collect(), may_be_refused: false }
    };
    sweep(every_size().zip(PAPERS[..2].iter().cycle()).map(case).collect());
}

#[test]
fn long_text_wraps() {
    let (words, one_word) = ("A very long title ".repeat(11), "W".repeat(200));
    let labels = "elephant,giraffe,ant / hippopotamus,cat,dog / {{ 7*7 }},<b>,&amp";
    let mut cases = Vec::new();
    for title in [&words, &one_word] {
        cases.extend(variations(&[("title", title), ("roster", "roster"), ("key.hints", "true")], |_, _| false));
        cases.extend(variations(&[("title", title), ("print.per-page", "4")], |paper, large| {
            large || paper == "a5" || title == &one_word
        }));
    }
    cases.extend(variations(&[("roster", "roster"), ("print.per-page", "2")], |paper, large| large || paper == "a5"));
    for log in ["table", "grids"] {
        cases.extend(variations(&[("target", labels), ("log.style", log)], |paper, large| large && paper == "a5"));
    }
    cases.extend(variations(&[("target", labels), ("lesson", "l-cycle")], |paper, large| large || paper == "a5"));
    sweep(cases);
}

#[test]
fn pictures_long_logs_and_any_card_size_fit() {
    let picture = [("picture", "picture"), ("columns", "4"), ("lesson", "l-cycle")];
    let mut cases = variations(&picture, |_, _| false);
    cases.extend(variations(&[picture[0], picture[1], ("print.per-page", "4")], |paper, large| large || paper == "a5"));
    cases.extend(variations(&[("rows", "5"), ("columns", "5"), ("scramble.moves", "100")], |_, _| false));
    for card in [12, 20, 35, 50, 51, 90, 120, 183, 270] {
        let refused = |paper: &str, large| (large && card < 20) || card > if paper == "a5" { 90 } else { 183 };
        cases.extend(variations(&[("print.card", &format!("{card}mm"))], refused));
    }
    sweep(cases);
}

#[test]
fn the_judge_sees_each_kind_of_fault() {
    let origin = |_| None;
    let line = Typesetter::new(Fonts::bundled(), &(), &origin).line("word", crate::text::Weight::Regular).unwrap();
    let judged = |places: &[(f32, f32)]| {
        let mut page = Frame::default();
        places.iter().for_each(|&(x, size)| page.write(Point { x: Mm(x), y: Mm(50.0) }, &line, crate::units::Pt(size)));
        fault(&page, (Mm(210.0), Mm(297.0)), (12.0, 9.0)).unwrap_or_default()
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
