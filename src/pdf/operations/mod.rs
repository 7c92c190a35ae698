//! A frame as printpdf operations. Their number is the largest cost of a run, so no state is set twice.

mod operators;
mod tagging;
mod text;

use std::collections::BTreeSet;
use std::fmt;

use printpdf::{
    Color, Greyscale, Line, LineDashPattern, LinePoint, Op, PaintMode, Polygon, PolygonRing, Rect, WindingOrder,
};

pub use operators::Hundredths;
pub use tagging::{Bounds, Event};

use super::fonts::EmbeddedFonts;
use super::inventory::Inventory;
use crate::frame::{Book, Frame, Ink, Item, Outline, PathPoint, Point, Shape, Stroke, at};
use crate::picture::Cut;
use crate::units::Mm;
use operators::Operators;
use tagging::Tagging;
use text::TextState;

const OBJECT_PREFIX: &str = "X";

/// Displays as what content streams call the form or tile with this number.
pub struct ObjectName(pub usize);

/// What a content stream is for.
pub enum Canvas {
    /// Its origin is its bottom left corner.
    Page(Frame),
    /// Its origin is its top left corner.
    Form(Frame),
}

pub struct Painting {
    pub ops: Vec<Op>,
    /// The numbers of the forms and tiles that it draws.
    pub objects: BTreeSet<usize>,
    pub events: Vec<Event>,
}

pub struct Painter<'b> {
    book: &'b Book,
    inventory: &'b Inventory,
    fonts: &'b EmbeddedFonts,
    is_form: bool,
    /// How far the frame's top edge is above the origin.
    top: Mm,
    operators: Operators,
    objects: BTreeSet<usize>,
    tagging: Tagging<'b>,
    // A form inherits the state of its caller, so each of these starts unknown there.
    fill: Option<Ink>,
    stroke: Option<Stroke>,
    text: TextState,
}

fn points(length: Mm) -> printpdf::Pt {
    Hundredths::of(length).points()
}

impl<'b> Painter<'b> {
    pub fn paint(book: &'b Book, inventory: &'b Inventory, fonts: &'b EmbeddedFonts, canvas: &'b Canvas) -> Painting {
        let (frame, is_form, top) = match canvas {
            Canvas::Page(frame) => (frame, false, frame.height),
            Canvas::Form(frame) => (frame, true, Mm::ZERO),
        };
        let mut painter = Self {
            book,
            inventory,
            fonts,
            is_form,
            top,
            operators: Operators::new(),
            objects: BTreeSet::new(),
            tagging: Tagging::new(),
            fill: (!is_form).then_some(Ink::Black),
            stroke: None,
            text: TextState::default(),
        };
        painter.items(frame, Point::default());
        painter.end_text();
        painter.end_marked_content();
        Painting { ops: painter.operators.finish(), objects: painter.objects, events: painter.tagging.events }
    }

    fn point(&self, point: Point) -> (Hundredths, Hundredths) {
        (Hundredths::of(point.x), Hundredths::of(self.top - point.y))
    }

    fn printpdf_point(&self, point: Point) -> printpdf::Point {
        let (x, y) = self.point(point);
        printpdf::Point { x: x.points(), y: y.points() }
    }

    fn items(&mut self, frame: &'b Frame, origin: Point) {
        for (offset, item) in &frame.items {
            let point = origin + *offset;
            match item {
                Item::Text(word, size) => self.word(*word, *size, point),
                Item::Shape(shape) => self.shape(shape, point),
                Item::Tile(cut) => self.tile(*cut, point),
                Item::Frame(frame) => self.frame(frame, point),
            }
        }
    }

    fn frame(&mut self, frame: &'b Frame, origin: Point) {
        if let Some(tag) = &frame.tag {
            debug_assert!(!self.is_form, "a graphic has a tag within it");
            self.enter(tag, frame, origin);
        }
        match self.inventory.form_number(frame) {
            Some(number) => self.form(number, origin),
            None => self.items(frame, origin),
        }
        if frame.tag.is_some() {
            self.leave();
        }
    }

    fn form(&mut self, number: usize, corner: Point) {
        self.tag_ink();
        self.end_text();
        self.objects.insert(number);
        let (x, y) = self.point(corner);
        self.operators.write("q 1 0 0 1 ");
        self.operators.length(x);
        self.operators.length(y);
        self.operators.write("cm/");
        self.operators.write(OBJECT_PREFIX);
        self.operators.integer(number as i32);
        self.operators.write(" Do Q\n");
    }

    fn set_fill(&mut self, ink: Ink) {
        if self.fill.replace(ink) != Some(ink) {
            let grey = Greyscale { percent: ink.lightness(), icc_profile: None };
            self.operators.push(Op::SetFillColor { col: Color::Greyscale(grey) });
        }
    }

    fn set_stroke(&mut self, stroke: Stroke) {
        let before = self.stroke.replace(stroke);
        if before.is_none_or(|before| before.width != stroke.width) {
            self.operators.push(Op::SetOutlineThickness { pt: points(stroke.width) });
        }
        if before.is_none_or(|before| before.dash != stroke.dash) {
            // Not rounded, as the error would add up along a line.
            let pattern: Vec<f32> = stroke.dash.into_iter().flat_map(|(dash, gap)| [dash.pt().0, gap.pt().0]).collect();
            self.operators.push(Op::SetLineDashPattern { dash: LineDashPattern::new(0.0, &pattern) });
        }
    }

    fn rectangle(&mut self, corner: Point, width: Mm, height: Mm, mode: PaintMode) {
        let printpdf::Point { x, y } = self.printpdf_point(at(corner.x, corner.y + height));
        let rectangle =
            Rect { x, y, width: points(width), height: points(height), mode: Some(mode), winding_order: None };
        self.operators.push(Op::DrawRectangle { rectangle });
    }

    fn shape(&mut self, shape: &Shape, origin: Point) {
        self.tag_ink();
        self.end_text();
        if let Some(ink) = shape.fill {
            self.set_fill(ink);
        }
        if let Some(stroke) = shape.stroke {
            self.set_stroke(stroke);
        }
        let mode = match (shape.fill, shape.stroke) {
            (Some(_), Some(_)) => PaintMode::FillStroke,
            (Some(_), None) => PaintMode::Fill,
            (None, _) => PaintMode::Stroke,
        };
        match &shape.outline {
            Outline::Rectangle { width, height } => self.rectangle(origin, *width, *height, mode),
            Outline::Path { points, closed } => {
                let place = |&point: &PathPoint| {
                    let (PathPoint::On(offset) | PathPoint::Control(offset)) = point;
                    LinePoint {
                        p: self.printpdf_point(origin + offset),
                        bezier: matches!(point, PathPoint::Control(_)),
                    }
                };
                let points = points.iter().map(place).collect();
                self.operators.push(match closed {
                    true => Op::DrawPolygon {
                        polygon: Polygon {
                            rings: vec![PolygonRing { points }],
                            mode,
                            winding_order: WindingOrder::NonZero,
                        },
                    },
                    false => Op::DrawLine { line: Line { points, is_closed: false } },
                });
            }
        }
    }

    fn tile(&mut self, cut: Cut, corner: Point) {
        let Some(number) = self.inventory.tile_number(cut) else { return };
        self.tag_ink();
        self.end_text();
        self.objects.insert(number);
        // An image fills the unit square, whose origin is its bottom left corner.
        let (top_right, bottom_left) = (corner + at(cut.side, Mm::ZERO), corner + at(Mm::ZERO, cut.side));
        let ((right, top), (left, bottom)) = (self.point(top_right), self.point(bottom_left));
        let (width, height) = (Hundredths(right.0 - left.0), Hundredths(top.0 - bottom.0));
        self.operators.write(&format!("q {width} 0 0 {height} {left} {bottom} cm/{} Do Q\n", ObjectName(number)));
    }
}

impl fmt::Display for ObjectName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{OBJECT_PREFIX}{}", self.0)
    }
}
