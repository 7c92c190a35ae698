//! A frame as printpdf operations. Their number is the largest cost of a run, so no state is set twice.

mod text;

use std::collections::BTreeSet;

use printpdf::{
    Color, CurTransMat, Greyscale, Line, LineDashPattern, LinePoint, Op, PaintMode, Polygon, PolygonRing, Rect,
    WindingOrder,
};

use super::Book;
use super::fonts::EmbeddedFonts;
use super::inventory::Inventory;
use super::picture;
use crate::layout::{Frame, Ink, Item, Outline, PathPoint, Point, Shape, Stroke};
use crate::puzzle::Card;
use crate::units::Mm;
use text::TextState;

pub fn form_name(number: usize) -> String {
    format!("X{number}")
}

pub struct Painter<'p> {
    book: &'p Book<'p>,
    inventory: &'p Inventory,
    fonts: &'p EmbeddedFonts,
    /// How far the frame's top edge is above the origin.
    top: Mm,
    ops: Vec<Op>,
    forms: BTreeSet<usize>,
    // A form inherits the state of its caller, so each of these starts unknown.
    fill: Option<Ink>,
    stroke: Option<Stroke>,
    text: TextState,
}

/// Hundredths of a point are finer than any printer, and short to write.
fn rounded(points: f32) -> printpdf::Pt {
    printpdf::Pt((points * 100.0).round() / 100.0)
}

fn points(length: Mm) -> printpdf::Pt {
    rounded(length.pt().0)
}

impl<'p> Painter<'p> {
    /// The operations that draw `frame`, and the forms that they use.
    pub fn paint(
        book: &'p Book,
        inventory: &'p Inventory,
        fonts: &'p EmbeddedFonts,
        frame: &Frame,
        top: Mm,
    ) -> (Vec<Op>, BTreeSet<usize>) {
        let (ops, forms) = (Vec::new(), BTreeSet::new());
        let mut painter =
            Self { book, inventory, fonts, top, ops, forms, fill: None, stroke: None, text: TextState::default() };
        painter.frame(frame, Point::default());
        painter.end_text();
        (painter.ops, painter.forms)
    }

    fn point(&self, point: Point) -> printpdf::Point {
        printpdf::Point { x: points(point.x), y: points(self.top - point.y) }
    }

    fn frame(&mut self, frame: &Frame, origin: Point) {
        for (offset, item) in &frame.items {
            let point = origin + *offset;
            match item {
                Item::Text(word, size) => self.word(word, *size, point),
                Item::Shape(shape) => self.shape(shape, point),
                Item::Tile(card, side) => self.tile(*card, *side, point),
                Item::Frame(frame) => match self.inventory.form_number(frame) {
                    Some(number) => {
                        self.forms.insert(number);
                        self.object(&form_name(number), self.point(point));
                    }
                    None => self.frame(frame, point),
                },
            }
        }
    }

    /// `Op::UseXobject` means the same, but becomes four operations and a general matrix, and a
    /// large run is mostly made of these.
    fn object(&mut self, name: &str, at: printpdf::Point) {
        self.end_text();
        self.ops
            .push(Op::Unknown { key: format!("q 1 0 0 1 {} {} cm /{name} Do Q", at.x.0, at.y.0), value: Vec::new() });
    }

    fn set_fill(&mut self, ink: Ink) {
        if self.fill.replace(ink) != Some(ink) {
            let percent = match ink {
                Ink::Black => 0.0,
                Ink::Tint => 0.88,
                Ink::White => 1.0,
            };
            self.ops.push(Op::SetFillColor { col: Color::Greyscale(Greyscale { percent, icc_profile: None }) });
        }
    }

    fn set_stroke(&mut self, stroke: Stroke) {
        let before = self.stroke.replace(stroke);
        if before.is_none_or(|before| before.width != stroke.width) {
            self.ops.push(Op::SetOutlineThickness { pt: points(stroke.width) });
        }
        if before.is_none_or(|before| before.dash != stroke.dash) {
            let pattern: Vec<f32> =
                stroke.dash.into_iter().flat_map(|(dash, gap)| [points(dash).0, points(gap).0]).collect();
            self.ops.push(Op::SetLineDashPattern { dash: LineDashPattern::new(0.0, &pattern) });
        }
    }

    fn rectangle(&mut self, corner: Point, width: Mm, height: Mm, mode: PaintMode) {
        let printpdf::Point { x, y } = self.point(Point { x: corner.x, y: corner.y + height });
        let rectangle =
            Rect { x, y, width: points(width), height: points(height), mode: Some(mode), winding_order: None };
        self.ops.push(Op::DrawRectangle { rectangle });
    }

    fn shape(&mut self, shape: &Shape, origin: Point) {
        self.end_text();
        shape.fill.into_iter().for_each(|ink| self.set_fill(ink));
        shape.stroke.into_iter().for_each(|stroke| self.set_stroke(stroke));
        let mode = match (shape.fill, shape.stroke) {
            (Some(_), Some(_)) => PaintMode::FillStroke,
            (Some(_), None) => PaintMode::Fill,
            (None, _) => PaintMode::Stroke,
        };
        match &shape.outline {
            Outline::Rectangle { width, height } => self.rectangle(origin, *width, *height, mode),
            Outline::Path { points, closed } => {
                let place = |&point: &PathPoint| {
                    let (PathPoint::On(at) | PathPoint::Control(at)) = point;
                    LinePoint { p: self.point(origin + at), bezier: matches!(point, PathPoint::Control(_)) }
                };
                let points = points.iter().map(place).collect();
                self.ops.push(match closed {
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

    /// The whole picture, placed so that the card's part of it shows through a square clip.
    fn tile(&mut self, card: Card, side: Mm, corner: Point) {
        let Some((picture, size)) = self.book.picture else { return };
        self.end_text();
        // An image fills the unit square, with its first row at the top.
        let [origin, across, up] = [(0.0, 1.0), (1.0, 1.0), (0.0, 0.0)].map(|stored| {
            let (x, y) = picture.point_on_tile(size, card, stored);
            self.point(corner + Point { x: side * x, y: side * y })
        });
        let (x, y) = (origin.x.0, origin.y.0);
        self.ops.push(Op::SaveGraphicsState);
        self.rectangle(corner, side, side, PaintMode::Clip);
        self.ops.push(Op::SetTransformationMatrix {
            matrix: CurTransMat::Raw([across.x.0 - x, across.y.0 - y, up.x.0 - x, up.y.0 - y, x, y]),
        });
        self.object(picture::NAME, printpdf::Point::default());
        self.ops.push(Op::RestoreGraphicsState);
    }
}
