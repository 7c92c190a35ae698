//! Words as text operators. Those on one baseline are shown together.
//!
//! printpdf is not told of these glyphs. It learns what the fonts need from the specimen page.

use super::{Hundredths, Painter};
use crate::frame::{Ink, Point, at};
use crate::pdf::fonts::Subset;
use crate::text::{Em, Glyph, Word, WordId, em_length};
use crate::units::{Mm, Pt};

#[derive(Default)]
pub struct TextState {
    /// The face and size that were last set.
    font: Option<(usize, Pt)>,
    is_open: bool,
    /// Where the last run began; the next is placed from there.
    line_start: (Hundredths, Hundredths),
    run: Option<Run>,
}

/// Glyphs that are being written as the operand of one operator.
#[derive(Clone, Copy)]
struct Run {
    baseline: Mm,
    start: Mm,
    /// From `start` to where the next glyph would go.
    pen: Em,
}

impl Painter<'_> {
    pub(super) fn word(&mut self, id: WordId, size: Pt, point: Point) {
        let word = &self.book.words[id.index()];
        let Some(subset) = self.fonts.of(word) else { return };
        self.tag_ink();
        let is_new_font = self.text.font != Some((word.face, size));
        if is_new_font || self.text.run.is_some_and(|run| run.baseline != point.y) {
            self.end_run();
        }
        if !self.text.is_open {
            self.set_fill(Ink::Black);
            self.operators.write("BT ");
            (self.text.is_open, self.text.line_start) = (true, Default::default());
        }
        if is_new_font {
            self.text.font = Some((word.face, size));
            for part in ["/", subset.name(), " "] {
                self.operators.write(part);
            }
            self.operators.length(Hundredths::of_points(size.0));
            self.operators.write("Tf ");
        }
        if self.fonts.is_plain(id) {
            return self.glyphs(&word.glyphs, subset, size, point);
        }
        let mut point = point;
        for cluster in word.glyphs.chunk_by(|_, next| word.text_of(next).is_empty()) {
            self.cluster(word, cluster, subset, size, &mut point);
        }
    }

    /// Glyphs that together draw some characters, such as a letter and its accents.
    fn cluster(&mut self, word: &Word, cluster: &[Glyph], subset: &Subset, size: Pt, pen: &mut Point) {
        let length = |em: Em| em_length(em, size);
        let needs_text = !cluster.iter().all(|glyph| subset.reads_right(word, glyph));
        self.end_run();
        if needs_text {
            let hex: String = word.text_of(&cluster[0]).encode_utf16().map(|unit| format!("{unit:04X}")).collect();
            self.operators.write(&format!("/Span<</ActualText<FEFF{hex}>>>BDC "));
        }
        for glyph in cluster {
            let point = at(pen.x + length(glyph.offset.0), pen.y - length(glyph.offset.1));
            self.glyphs(std::slice::from_ref(glyph), subset, size, point);
            self.end_run();
            pen.x += length(glyph.advance);
        }
        if needs_text {
            self.operators.write("EMC ");
        }
    }

    fn glyphs(&mut self, glyphs: &[Glyph], subset: &Subset, size: Pt, point: Point) {
        let mut run = self.text.run.unwrap_or_else(|| self.begin_run(point));
        let mut wanted = ((point.x - run.start) / size.mm() * 1000.0).round() as Em;
        for glyph in glyphs {
            if run.pen != wanted {
                self.operators.write(")");
                self.operators.integer(run.pen - wanted);
                self.operators.write("(");
            }
            for byte in subset.code(glyph).to_be_bytes() {
                self.operators.string_byte(byte);
            }
            (run.pen, wanted) = (wanted + glyph.width, wanted + glyph.advance);
        }
        self.text.run = Some(run);
    }

    fn begin_run(&mut self, point: Point) -> Run {
        let (x, y) = self.point(point);
        let (last_x, last_y) = std::mem::replace(&mut self.text.line_start, (x, y));
        self.operators.length(Hundredths(x.0 - last_x.0));
        self.operators.length(Hundredths(y.0 - last_y.0));
        self.operators.write("Td[(");
        Run { baseline: point.y, start: point.x, pen: 0 }
    }

    fn end_run(&mut self) {
        if self.text.run.take().is_some() {
            self.operators.write(")]TJ\n");
        }
    }

    pub(super) fn end_text(&mut self) {
        self.end_run();
        if std::mem::take(&mut self.text.is_open) {
            self.operators.write("ET ");
        }
    }
}
