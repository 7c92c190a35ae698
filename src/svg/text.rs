//! Words as outlines. A run of them in one size is one path, as browsers are slow with many elements.

use std::collections::hash_map::Entry;
use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::Length;
use crate::error::{Error, Result, message};
use crate::frame::Point;
use crate::text::{Em, Fonts, GlyphPath, Word, em_length};
use crate::units::Pt;

pub struct Text<'b> {
    fonts: &'b Fonts,
    /// By face and glyph.
    paths: FxHashMap<(usize, u16), GlyphPath>,
    run: Option<Run>,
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
        Self { fonts, paths: FxHashMap::default(), run: None }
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
            let path = match self.paths.entry((word.face, glyph.id)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let face = self.fonts.face(word.face);
                    let damaged = || Error::new(message!("font-damaged", font = &face.name));
                    new.insert(face.outline(glyph.id).ok_or_else(damaged)?)
                }
            };
            if let Some(start) = path.start {
                let x = pen.saturating_add(glyph.offset.0).saturating_add(start.0);
                let y = baseline.saturating_add(glyph.offset.1).saturating_add(start.1);
                _ = write!(run.data, "M{x} {y}{}", path.steps);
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
