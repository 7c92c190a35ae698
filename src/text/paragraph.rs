//! Breaking text into lines, and putting each line in visual order.

use std::borrow::Cow;
use std::ops::Range;

use smallvec::SmallVec;
use unicode_bidi::{BidiInfo, Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::Writing;
use super::face::Weight;
use super::han::HanStyle;
use super::invisible::{is_all_left_to_right, may_reorder};
use super::shape::{Em, MeasuredWord, TextStyle, Typesetter, em_length};
use crate::error::Result;
use crate::units::{Mm, Pt};

const NO_BREAK_SPACE: char = '\u{a0}';

/// A stretch of a paragraph in one weight.
#[derive(Debug, Clone, PartialEq)]
pub struct Span {
    pub text: String,
    pub weight: Weight,
}

#[derive(Clone, Default)]
pub struct Line {
    /// From left to right.
    pub words: SmallVec<[MeasuredWord; 6]>,
    /// Whether the paragraph starts from the right.
    pub rtl: bool,
    advance: Em,
    /// Of its widest part that is not to be broken.
    widest_word: Em,
}

/// Most texts have one.
pub type Lines = SmallVec<[Line; 1]>;

impl Line {
    pub fn width(&self, size: Pt) -> Mm {
        em_length(self.advance, size)
    }

    /// The least width in which it can be set with every word whole.
    pub fn least_width(&self, size: Pt) -> Mm {
        em_length(self.widest_word, size)
    }
}

/// A paragraph as one string, with what is known about each byte.
struct Paragraph<'s> {
    text: Cow<'s, str>,
    spans: &'s [Span],
    all_bold: bool,
    /// Empty if the whole paragraph runs left to right.
    levels: Vec<Level>,
    rtl: bool,
    han_style: Option<HanStyle>,
}

impl<'s> Paragraph<'s> {
    fn new(spans: &'s [Span], weight: Weight, writing: Writing) -> Self {
        let text: Cow<str> = match spans {
            [only] => only.text.as_str().into(),
            _ => spans.iter().map(|span| &*span.text).collect::<SmallVec<[_; 8]>>().concat().into(),
        };
        // On a page that runs from the right, so does a line that opens with a mark or a number. English that stands in
        // for a missing message does not.
        let base = (writing == Writing::RightToLeft && !is_all_left_to_right(&text)).then(Level::rtl);
        let bidi = (base.is_some() || may_reorder(&text)).then(|| ParagraphBidiInfo::new(&text, base));
        let (levels, rtl) = bidi.map(|bidi| (bidi.levels, bidi.paragraph_level.is_rtl())).unwrap_or_default();
        Self { han_style: HanStyle::of_text(&text), text, spans, all_bold: weight == Weight::Bold, levels, rtl }
    }

    /// The weight and level at `start`, and where one of them next changes before `end`.
    fn run_at(&self, start: usize, end: usize) -> (Weight, Level, usize) {
        let mut ends = self.spans.iter().scan(0, |end, span| {
            *end += span.text.len();
            Some((span.weight, *end))
        });
        let (weight, span_end) = ends.find(|&(_, end)| end > start).unwrap_or((Weight::Regular, end));
        let weight = if self.all_bold { Weight::Bold } else { weight };
        let end = end.min(span_end);
        match self.levels.get(start) {
            Some(&level) => (weight, level, (start..end).find(|&at| self.levels[at] != level).unwrap_or(end)),
            None => (weight, Level::ltr(), end),
        }
    }
}

/// Words in reading order, and their total advance.
#[derive(Default)]
struct PartialLine {
    words: SmallVec<[MeasuredWord; 6]>,
    /// Of each word. Empty if the whole paragraph runs left to right.
    levels: Vec<Level>,
    advance: Em,
    /// The advance of a final space, which takes no room at the end of a line.
    hanging: Em,
    widest_word: Em,
}

impl PartialLine {
    fn append(&mut self, other: &mut Self) {
        self.widest_word = self.widest_word.max(other.advance - other.hanging);
        self.words.extend_from_slice(&other.words);
        other.words.clear();
        self.levels.append(&mut other.levels);
        self.advance += std::mem::take(&mut other.advance);
        self.hanging = std::mem::take(&mut other.hanging);
    }

    fn finish(&mut self, paragraph: &Paragraph) -> Line {
        let Self { mut words, mut levels, advance, hanging, widest_word } = std::mem::take(self);
        if !levels.is_empty() {
            if hanging > 0 {
                levels.pop();
            }
            words = BidiInfo::reorder_visual(&levels).into_iter().map(|at| words[at]).collect();
        }
        Line { words, rtl: paragraph.rtl, advance: advance - hanging, widest_word }
    }
}

impl Typesetter<'_> {
    /// `text` on one line, however long.
    pub fn line(&mut self, text: &str, weight: Weight) -> Result<Line> {
        let lines = self.lines(&[Span { text: text.to_owned(), weight }], weight, Pt::ONE, Mm::UNLIMITED)?;
        Ok(lines.into_iter().next().unwrap_or_default())
    }

    /// Fills lines of `width`. What is wider still is broken at a no-break space, or else between letters.
    pub fn lines(&mut self, spans: &[Span], weight: Weight, size: Pt, width: Mm) -> Result<Lines> {
        let paragraph = Paragraph::new(spans, weight, self.writing);
        let room = ((width + Mm(0.01)) / size.mm() * 1000.0) as Em;
        let (mut lines, mut line, mut next) = (Lines::new(), PartialLine::default(), PartialLine::default());
        let mut add = |next: &mut PartialLine| {
            if !line.words.is_empty() && line.advance + next.advance - next.hanging > room {
                lines.push(line.finish(&paragraph));
            }
            line.append(next);
        };
        let mut start = 0;
        for end in self.segmenter.segment_str(&paragraph.text).filter(|&end| end > 0) {
            // "L-cycle" stays in one piece.
            if end - start == 2 && paragraph.text[start..end].ends_with('-') && end < paragraph.text.len() {
                continue;
            }
            self.add_part(&paragraph, start..end, room, &mut next, &mut add)?;
            start = end;
        }
        if !line.words.is_empty() {
            lines.push(line.finish(&paragraph));
        }
        Ok(lines)
    }

    /// Gives `add` a `part` of the paragraph through the empty `next`: whole if there is `room`, and otherwise in pieces.
    fn add_part(
        &mut self,
        paragraph: &Paragraph,
        part: Range<usize>,
        room: Em,
        next: &mut PartialLine,
        add: &mut impl FnMut(&mut PartialLine),
    ) -> Result<()> {
        self.shape_part(paragraph, part.clone(), next)?;
        if next.advance - next.hanging <= room {
            add(next);
            return Ok(());
        }
        *next = PartialLine::default();
        let text = &paragraph.text[part.clone()];
        if let Some(cut) = text.find(NO_BREAK_SPACE).map(|at| part.start + at) {
            self.add_part(paragraph, part.start..cut, room, next, add)?;
            let after = cut + NO_BREAK_SPACE.len_utf8();
            self.shape_part(paragraph, cut..after, next)?;
            next.hanging = next.advance;
            add(next);
            return self.add_part(paragraph, after..part.end, room, next, add);
        }
        for (at, letter) in text.grapheme_indices(true) {
            self.shape_part(paragraph, part.start + at..part.start + at + letter.len(), next)?;
            add(next);
        }
        Ok(())
    }

    /// Shapes an unbreakable part of a paragraph into the empty `line`.
    fn shape_part(&mut self, paragraph: &Paragraph, part: Range<usize>, line: &mut PartialLine) -> Result<()> {
        let spaced = paragraph.text[part.clone()].ends_with(' ');
        // Reordering could put a final space on the left, so it has to be a word that can be dropped.
        let body_end = part.end - usize::from(spaced && !paragraph.levels.is_empty());
        let mut start = part.start;
        while start < part.end {
            let (weight, level, end) = paragraph.run_at(start, if start < body_end { body_end } else { part.end });
            let style = TextStyle { weight, rtl: level.is_rtl(), han_style: paragraph.han_style };
            let shaped = self.shaped(&paragraph.text[start..end], style)?;
            for &word in &shaped.words {
                line.advance += word.advance;
                line.words.push(word);
                if !paragraph.levels.is_empty() {
                    line.levels.push(level);
                }
            }
            line.hanging = if spaced { shaped.last_advance } else { 0 };
            start = end;
        }
        Ok(())
    }
}
