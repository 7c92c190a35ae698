//! Words as text operations. Those on one baseline are shown together.

use std::collections::BTreeMap;

use printpdf::{Codepoint, DictItem, Op, TextItem, TextMatrix};

use super::Painter;
use crate::layout::{Ink, Point};
use crate::pdf::fonts::Subset;
use crate::text::{Em, Glyph, Word};
use crate::units::{Mm, Pt};

#[derive(Default)]
pub struct TextState {
    /// The face and size that were last set.
    font: Option<(usize, Pt)>,
    is_open: bool,
    run: Option<Run>,
}

/// Glyphs that will be shown by one operation.
struct Run {
    baseline: Mm,
    start: Mm,
    /// From `start` to where the next glyph would go.
    pen: Em,
    glyphs: Vec<Codepoint>,
}

impl Painter<'_> {
    pub(super) fn word(&mut self, word: &Word, size: Pt, point: Point) {
        let Some(subset) = self.fonts.of(word) else { return };
        if self.text.font != Some((word.face, size))
            || self.text.run.as_ref().is_some_and(|run| run.baseline != point.y)
        {
            self.end_run();
        }
        if !self.text.is_open {
            self.set_fill(Ink::Black);
            self.ops.push(Op::StartTextSection);
            self.text.is_open = true;
        }
        if self.text.font.replace((word.face, size)) != Some((word.face, size)) {
            self.ops.push(Op::SetFont { font: subset.handle.clone(), size: printpdf::Pt(size.0) });
        }
        if word.glyphs.iter().all(|glyph| glyph.offset == (0, 0) && subset.reads_right(glyph)) {
            return self.glyphs(&word.glyphs, subset, size, point);
        }
        let mut point = point;
        for cluster in word.glyphs.chunk_by(|_, next| next.text.is_empty()) {
            self.cluster(cluster, subset, size, &mut point);
        }
    }

    /// Glyphs that together draw some characters, such as a letter and its marks.
    fn cluster(&mut self, cluster: &[Glyph], subset: &Subset, size: Pt, pen: &mut Point) {
        let length = |em: Em| size.mm() * (em as f32 / 1000.0);
        let needs_text = !cluster.iter().all(|glyph| subset.reads_right(glyph));
        self.end_run();
        if needs_text {
            let data = [0xFEFF].into_iter().chain(cluster[0].text.encode_utf16()).flat_map(u16::to_be_bytes).collect();
            let map = BTreeMap::from([("ActualText".to_owned(), DictItem::String { data, literal: false })]);
            self.ops
                .push(Op::BeginMarkedContentWithProperties { tag: "Span".into(), properties: DictItem::Dict { map } });
        }
        for glyph in cluster {
            let point = Point { x: pen.x + length(glyph.offset.0), y: pen.y - length(glyph.offset.1) };
            self.glyphs(std::slice::from_ref(glyph), subset, size, point);
            self.end_run();
            pen.x += length(glyph.advance);
        }
        if needs_text {
            self.ops.push(Op::EndMarkedContent);
        }
    }

    fn glyphs(&mut self, glyphs: &[Glyph], subset: &Subset, size: Pt, point: Point) {
        let run = self.text.run.get_or_insert_with(|| Run {
            baseline: point.y,
            start: point.x,
            pen: 0,
            glyphs: Vec::with_capacity(16),
        });
        let wanted = ((point.x - run.start) / size.mm() * 1000.0).round() as Em;
        if let Some(last) = run.glyphs.last_mut() {
            last.offset += (run.pen - wanted) as f32;
        }
        run.pen = wanted + glyphs.iter().map(|glyph| glyph.advance).sum::<Em>();
        // The specimen gives each glyph its text, and an empty one here costs no allocation.
        let code = |glyph: &Glyph| {
            Codepoint::with_cid(subset.code(glyph), (glyph.width - glyph.advance) as f32, String::new())
        };
        run.glyphs.extend(glyphs.iter().map(code));
    }

    fn end_run(&mut self) {
        if let Some(run) = self.text.run.take() {
            let start = self.point(Point { x: run.start, y: run.baseline });
            self.ops.push(Op::SetTextMatrix { matrix: TextMatrix::Translate(start.x, start.y) });
            self.ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(run.glyphs)] });
        }
    }

    pub(super) fn end_text(&mut self) {
        self.end_run();
        if std::mem::take(&mut self.text.is_open) {
            self.ops.push(Op::EndTextSection);
        }
    }
}
