//! Words as text operations. Those on one baseline are shown together.

use std::collections::BTreeMap;

use printpdf::{DictItem, Op};

use super::{Painter, rounded};
use crate::layout::{Ink, Point};
use crate::pdf::fonts::Subset;
use crate::text::{Em, Glyph, Word, em_length};
use crate::units::{Mm, Pt};

#[derive(Default)]
pub struct TextState {
    /// The face and size that were last set.
    font: Option<(usize, Pt)>,
    is_open: bool,
    /// Where the last run began; the next is placed from there.
    line_start: printpdf::Point,
    run: Option<Run>,
}

/// Glyphs that will be shown by one operation.
struct Run {
    baseline: Mm,
    start: Mm,
    /// From `start` to where the next glyph would go.
    pen: Em,
    /// Strings of glyph codes, and the steps back between them.
    shown: Vec<DictItem>,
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
            (self.text.is_open, self.text.line_start) = (true, printpdf::Point::default());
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
        let length = |em: Em| em_length(em, size);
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
        let run =
            self.text.run.get_or_insert_with(|| Run { baseline: point.y, start: point.x, pen: 0, shown: Vec::new() });
        let mut wanted = ((point.x - run.start) / size.mm() * 1000.0).round() as Em;
        for glyph in glyphs {
            if run.pen != wanted {
                run.shown.push(DictItem::Int((run.pen - wanted).into()));
            }
            let code = subset.code(glyph).to_be_bytes();
            match run.shown.last_mut() {
                Some(DictItem::String { data, .. }) => data.extend(code),
                _ => run.shown.push(DictItem::String { data: code.into(), literal: true }),
            }
            (run.pen, wanted) = (wanted + glyph.width, wanted + glyph.advance);
        }
    }

    /// `Op::ShowText` would look up, and write in hexadecimal, every glyph on its own, which slows
    /// a large run. The specimen page tells printpdf which glyphs the fonts need.
    fn end_run(&mut self) {
        if let Some(run) = self.text.run.take() {
            let start = self.point(Point { x: run.start, y: run.baseline });
            let before = std::mem::replace(&mut self.text.line_start, start);
            let step = |to: printpdf::Pt, from: printpdf::Pt| rounded(to.0 - from.0);
            self.ops.push(Op::SetTextCursor {
                pos: printpdf::Point { x: step(start.x, before.x), y: step(start.y, before.y) },
            });
            self.ops.push(Op::Unknown { key: "TJ".into(), value: vec![DictItem::Array(run.shown)] });
        }
    }

    pub(super) fn end_text(&mut self) {
        self.end_run();
        if std::mem::take(&mut self.text.is_open) {
            self.ops.push(Op::EndTextSection);
        }
    }
}
