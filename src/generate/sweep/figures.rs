//! What is wrong with the pictures on a player's pages: their names, sizes and lines.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::english::{English, count_name, text_of};
use crate::frame::{Book, Frame, Item, Outline, PathPoint, Point, Role, Tag};
use crate::puzzle::Axis;

/// The parts of a file that are cut up.
const CUT_UP: [&str; 3] = ["Cards", "Edge labels", "Puzzles"];
/// What a screen reader first says of a board that must name its lines.
const NAMED: [&str; 5] = ["Starter", "Target", "Start", "Example", "For example"];
const ROUNDING: f32 = 0.05;

#[derive(Default)]
pub struct Figure {
    /// The bookmark of its part of the file, up to any number.
    pub part: String,
    pub page: usize,
    /// What a screen reader says of it, up to the first stop or number.
    pub kind: String,
    pub words: Vec<String>,
    /// Where each of them begins.
    pub places: Vec<Point>,
    pub has_tiles: bool,
    pub largest_type: f32,
    /// Left, top, width and height of each outlined rectangle.
    pub boxes: Vec<[f32; 4]>,
    /// The points of each path, and whether it is dashed.
    pub paths: Vec<(Vec<Point>, bool)>,
}

impl Figure {
    /// Of its tallest box, which for a board is the outline.
    pub fn height(&self) -> f32 {
        self.boxes.iter().map(|outline| outline[3]).fold(0.0, f32::max)
    }

    /// Its last `count` words, which on a board are its labels: from the top, and from the left.
    pub fn labels_by_place(&self, count: usize) -> String {
        let labels = self.words.iter().zip(&self.places).rev().take(count);
        labels.sorted_by_key(|(_, at)| (at.y.0 as i32, at.x.0 as i32)).map(|(label, _)| label.as_str()).collect()
    }

    fn is_board(&self) -> bool {
        NAMED.contains(&self.kind.as_str()) || self.kind == "Board"
    }
}

/// Every figure. What stands in none makes one of no kind, for each page.
pub fn figures(book: &Book) -> Vec<Figure> {
    let (mut found, mut part) = (Vec::new(), String::new());
    let english = English::of(&book.language);
    for (page, number) in book.pages.iter().zip(1..) {
        part = page.bookmark.as_deref().map_or(part, |bookmark| english.opening(bookmark));
        found.push(Figure { part: part.clone(), page: number, ..Figure::default() });
        let rest = found.len() - 1;
        gather((book, &english), &page.frame, Point::default(), rest, &mut found);
    }
    found
}

fn gather((book, english): (&Book, &English), frame: &Frame, origin: Point, mut index: usize, found: &mut Vec<Figure>) {
    if let Some(Tag::Element(Role::Figure(spoken)) | Tag::Continuation(Role::Figure(spoken))) = &frame.tag {
        let (part, page) = (found[index].part.clone(), found[index].page);
        // The rules' example opens with a starter too, but is no puzzle.
        let kind = Some(english.opening(spoken)).filter(|kind| kind != "Starter" || part != "Rules");
        let kind = kind.unwrap_or_else(|| "Example".to_owned());
        found.push(Figure { part, page, kind, ..Figure::default() });
        index = found.len() - 1;
    }
    for (offset, item) in &frame.items {
        let (point, figure) = (origin + *offset, &mut found[index]);
        match item {
            Item::Frame(frame) => gather((book, english), frame, point, index, found),
            Item::Text(word, size) => {
                figure.words.push(text_of(&book.words[word.index()]));
                figure.places.push(point);
                figure.largest_type = figure.largest_type.max(size.0);
            }
            Item::Shape(shape) => match &shape.outline {
                Outline::Rectangle { width, height } => {
                    figure.boxes.extend(shape.stroke.map(|_| [point.x.0, point.y.0, width.0, height.0]));
                }
                Outline::Path { points, .. } => {
                    let places = points.iter().map(|(PathPoint::On(at) | PathPoint::Control(at))| point + *at);
                    figure.paths.push((places.collect(), shape.stroke.is_some_and(|stroke| stroke.dash.is_some())));
                }
            },
            Item::Tile(_) => figure.has_tiles = true,
        }
    }
}

/// What no page may have.
pub fn fault(figures: &[Figure]) -> Option<String> {
    figures.iter().find_map(|figure| {
        let has_dashes = figure.paths.iter().any(|&(_, is_dashed)| is_dashed);
        let fault = if has_dashes && !CUT_UP.contains(&figure.part.as_str()) {
            "a dashed line that is not to be cut"
        } else if figure.kind == "An empty grid of" && has_ink_in_cells(figure) {
            "a line within the cells of the mat"
        } else {
            return None;
        };
        Some(format!("page {}: {fault}", figure.page))
    })
}

/// The grid's own lines run from edge to edge, and everything else stays outside.
fn has_ink_in_cells(mat: &Figure) -> bool {
    let Some(&[left, top, width, height]) = mat.boxes.iter().max_by(|a, b| a[2].total_cmp(&b[2])) else { return true };
    let reaches = |low: f32, length: f32, places: &mut dyn Iterator<Item = f32>| {
        let (least, most) = places.fold((f32::MAX, f32::MIN), |(least, most), at| (least.min(at), most.max(at)));
        least < low + length - ROUNDING && most > low + ROUNDING
    };
    mat.paths.iter().filter(|(points, _)| points.len() > 2).any(|(points, _)| {
        reaches(left, width, &mut points.iter().map(|at| at.x.0))
            && reaches(top, height, &mut points.iter().map(|at| at.y.0))
    })
}

fn is_outgrown(starter: &Figure, figures: &[Figure]) -> bool {
    let is_rival =
        |other: &&Figure| other.page == starter.page && ["Example", "Blank steps"].contains(&other.kind.as_str());
    figures.iter().filter(is_rival).any(|other| other.height() > starter.height() + ROUNDING)
}

/// What only a page that is very short of room may have.
pub fn shortfall(figures: &[Figure], names_lines: bool, has_targets: bool) -> Option<String> {
    figures.iter().find_map(|figure| {
        let must_be_named = (NAMED.contains(&figure.kind.as_str()) || (figure.is_board() && figure.part == "Target"))
            && !figure.part.starts_with("Lesson");
        let is_named =
            Axis::BOTH.iter().all(|&axis| [1, 2].iter().all(|&line| count_name(&figure.words, axis, line) > 0));
        let count = |kind: &str| figures.iter().filter(|other| other.page == figure.page && other.kind == kind).count();
        let fault = if names_lines && must_be_named && !is_named {
            "a board that does not name its lines"
        } else if has_targets && figure.kind == "Starter" && count("Starter") != count("Target") {
            "a starter without its target"
        } else if figure.kind == "Starter" && is_outgrown(figure, figures) {
            "a board that is larger than the starter"
        } else {
            return None;
        };
        Some(format!("page {}: {fault}", figure.page))
    })
}

/// What is wrong with the boards of a page of ladders.
pub fn ladder_fault(figures: &[Figure]) -> Option<String> {
    figures.iter().filter(|target| target.kind == "Target").find_map(|target| {
        let on_page = |kind| figures.iter().filter(move |other| other.page == target.page && other.kind == kind);
        let fault = if on_page("Board").any(|board| board.height() > target.height() + ROUNDING) {
            "a target that is smaller than a puzzle"
        } else if on_page("Board").any(|board| board.has_tiles != target.has_tiles) {
            "a target without the picture"
        } else if on_page("Example").any(|example| example.height() + ROUNDING > target.height()) {
            "a target that is no larger than the example"
        } else {
            return None;
        };
        Some(format!("page {}: {fault}", target.page))
    })
}

/// The type size and the height of the first board of each kind, in each part. Of cards, only the type counts.
#[derive(Debug, Default, PartialEq)]
pub struct Sizes(BTreeMap<(String, String), [f32; 2]>);

impl Sizes {
    pub fn of(figures: &[Figure]) -> Self {
        let mut sizes = BTreeMap::new();
        for figure in figures.iter().filter(|figure| figure.is_board() || figure.kind == "Cards to cut out") {
            let height = if figure.is_board() { figure.height() } else { 0.0 };
            sizes.entry((figure.part.clone(), figure.kind.clone())).or_insert([figure.largest_type, height]);
        }
        Self(sizes)
    }

    pub fn smaller_than(&self, ordinary: &Self) -> Option<String> {
        self.0.iter().find_map(|(which, large)| {
            let ordinary = ordinary.0.get(which)?;
            let has_shrunk = large.iter().zip(ordinary).any(|(large, ordinary)| large + ROUNDING < *ordinary);
            has_shrunk.then(|| format!("{which:?} has {large:?} in large print, and {ordinary:?} in ordinary"))
        })
    }
}

#[test]
fn each_kind_of_fault_is_seen() {
    let figure = |kind: &str, words: &str, height: f32| Figure {
        kind: kind.into(),
        words: words.split(' ').map(String::from).collect(),
        boxes: vec![[0.0, 0.0, height, height]],
        ..Figure::default()
    };
    let named = |kind, height| figure(kind, "R1 R2 C1 C2", height);
    let with_path = |kind, is_dashed| {
        let points = [-5.0, 10.0, 60.0].map(|at| Point { x: crate::units::Mm(at), y: crate::units::Mm(10.0) });
        Figure { paths: vec![(points.to_vec(), is_dashed)], ..named(kind, 50.0) }
    };
    let judged = |figures: &[Figure]| fault(figures).or(shortfall(figures, true, true)).unwrap_or_default();
    assert_eq!(judged(&[named("Starter", 50.0), named("Target", 50.0), named("Example", 20.0)]), "");
    assert!(judged(&[with_path("Example", true)]).contains("dashed"));
    assert!(judged(&[with_path("An empty grid of", false)]).contains("mat"));
    assert!(judged(&[named("Starter", 20.0), named("Target", 20.0), named("Blank steps", 27.0)]).contains("larger"));
    assert!(judged(&[figure("Target", "1 2", 50.0)]).contains("name"));
    assert!(judged(&[named("Starter", 50.0)]).contains("without"));
    let ladder = |other: Figure| ladder_fault(&[named("Target", 30.0), other]).unwrap_or_default();
    assert_eq!([ladder(named("Board", 30.0)), ladder(named("Example", 20.0))], ["", ""]);
    assert!(ladder(named("Board", 40.0)).contains("smaller") && ladder(named("Example", 30.0)).contains("example"));
    assert!(ladder(Figure { has_tiles: true, ..named("Board", 30.0) }).contains("picture"));
    let sizes = |height| Sizes::of(&[named("Starter", height)]);
    assert!(sizes(40.0).smaller_than(&sizes(50.0)).is_some() && sizes(50.0).smaller_than(&sizes(40.0)).is_none());
}
