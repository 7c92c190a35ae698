//! Words as outlines. A run of them in one size is one path, as a browser's time goes by the count of elements.

use std::collections::hash_map::Entry;
use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::Length;
use crate::error::{Error, Result};
use crate::frame::Point;
use crate::text::{Em, Fonts, Segment, Word, em_length};
use crate::units::Pt;

pub struct Text<'b> {
    fonts: &'b Fonts,
    /// By face and glyph. `None` for one with no ink.
    shapes: FxHashMap<(usize, u16), Option<Shape>>,
    run: Option<Run>,
}

/// A glyph as path data that holds wherever it starts.
struct Shape {
    start: (Em, Em),
    rest: String,
}

/// Within its path, a unit is a thousandth of the font size and `y` runs up, as in the glyphs.
struct Run {
    face: usize,
    size: Pt,
    origin: Point,
    data: String,
}

impl<'b> Text<'b> {
    pub fn new(fonts: &'b Fonts) -> Self {
        Self { fonts, shapes: FxHashMap::default(), run: None }
    }

    /// Writes to `svg` only the run that `word` cannot join.
    pub fn add(&mut self, svg: &mut String, word: &Word, size: Pt, point: Point) -> Result<()> {
        // Faces may wind their outlines in opposite ways, which would leave holes where they overlap.
        if self.run.as_ref().is_some_and(|run| (run.face, run.size) != (word.face, size)) {
            self.flush(svg);
        }
        let run = self.run.get_or_insert_with(|| Run { face: word.face, size, origin: point, data: String::new() });
        let unit = em_length(1, size);
        let mut pen = ((point.x - run.origin.x) / unit).round() as Em;
        let baseline = ((run.origin.y - point.y) / unit).round() as Em;
        for glyph in &word.glyphs {
            let shape = match self.shapes.entry((word.face, glyph.id)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let face = self.fonts.face(word.face);
                    let damaged = || Error::old(format!("the font {} is damaged", face.name), "use another font");
                    new.insert(Shape::new(&face.outline(glyph.id).ok_or_else(damaged)?))
                }
            };
            if let Some(Shape { start, rest }) = shape {
                let x = pen.saturating_add(glyph.offset.0).saturating_add(start.0);
                let y = baseline.saturating_add(glyph.offset.1).saturating_add(start.1);
                _ = write!(run.data, "M{x} {y}{rest}");
            }
            pen += glyph.advance;
        }
        Ok(())
    }

    /// Ends the run, so that what comes next is drawn over it.
    pub fn flush(&mut self, svg: &mut String) {
        if let Some(Run { size, origin, data, .. }) = self.run.take() {
            let (scale, x, y) = (em_length(1, size).0, Length(origin.x), Length(origin.y));
            _ = writeln!(svg, r#"<path transform="matrix({scale} 0 0 -{scale} {x} {y})" d="{data}"/>"#);
        }
    }
}

impl Shape {
    fn new(outline: &[Segment]) -> Option<Self> {
        let [Segment::Move(start), others @ ..] = outline else { return None };
        let (mut pen, mut rest) = (*start, String::new());
        for segment in others {
            let (command, points) = match segment {
                Segment::Move(point) => ('m', std::slice::from_ref(point)),
                Segment::Line(point) => ('l', std::slice::from_ref(point)),
                Segment::Quadratic(points) => ('q', &points[..]),
                Segment::Cubic(points) => ('c', &points[..]),
            };
            rest.push(command);
            let numbers =
                points.iter().flat_map(|point| [point.0.saturating_sub(pen.0), point.1.saturating_sub(pen.1)]);
            for (index, number) in numbers.enumerate() {
                if index > 0 && number >= 0 {
                    rest.push(' ');
                }
                rest.push_str(itoa::Buffer::new().format(number));
            }
            pen = points[points.len() - 1];
        }
        Some(Self { start: *start, rest })
    }
}
