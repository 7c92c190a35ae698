//! Shaping. Each distinct word is shaped once.

use std::ops::Range;

use harfrust::{
    Buffer, BufferFlags, ClusterLevel, Direction, Feature, Language, ShapeOptions, ShapePlan, ShaperFont, Tag,
};
use icu_segmenter::{LineSegmenter, LineSegmenterBorrowed};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use unicode_script::{Script, UnicodeScript};

use super::Writing;
use super::face::Weight;
use super::fonts::{FaceQuery, Fonts, Missing};
use super::han::HanStyle;
use crate::environment::Environment;
use crate::error::{Error, Kind, Place, Result, message};
use crate::input;
use crate::units::{Mm, Pt};

/// A length in thousandths of the font size, the unit in which a PDF states glyph widths.
pub type Em = i32;

/// How long `em` is on paper, in type of `size`.
pub fn em_length(em: Em, size: Pt) -> Mm {
    size.mm() * (em as f32 / 1000.0)
}

/// Glyphs of one face, from left to right.
pub struct Word {
    pub face: usize,
    pub glyphs: Box<[Glyph]>,
    text: Box<str>,
}

pub struct Glyph {
    pub id: u16,
    /// The width that the font states.
    pub width: Em,
    pub advance: Em,
    pub offset: (Em, Em),
    /// Its part of the word's text.
    text: Range<u32>,
}

impl Word {
    pub fn advance(&self) -> Em {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    /// The characters that a glyph stands for; empty if it helps to draw those of the glyph before.
    pub fn text_of(&self, glyph: &Glyph) -> &str {
        &self.text[glyph.text.start as usize..glyph.text.end as usize]
    }
}

/// A word's position among those of its typesetter.
#[derive(Debug, Clone, Copy)]
pub struct WordId(u32);

/// A word and its width.
#[derive(Clone, Copy)]
pub struct MeasuredWord {
    pub id: WordId,
    pub advance: Em,
}

impl WordId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Text that no line break divides.
#[derive(Clone)]
pub(super) struct Shaped {
    /// One for each change of font, in reading order.
    pub words: SmallVec<[MeasuredWord; 2]>,
    /// The advance of the last glyph.
    pub last_advance: Em,
}

/// All that decides how a text is shaped, besides its characters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TextStyle {
    pub weight: Weight,
    pub rtl: bool,
    /// Judged from the whole paragraph.
    pub han_style: Option<HanStyle>,
}

pub struct Typesetter<'a> {
    /// Of the page that is being set.
    pub writing: Writing,
    fonts: Fonts,
    environment: &'a dyn Environment,
    /// Finds the input that holds a character, for the error if no font has it.
    origin: &'a dyn Fn(char) -> Option<Place>,
    plans: FxHashMap<(usize, Script, bool, Option<HanStyle>), ShapePlan>,
    shaped: FxHashMap<TextStyle, FxHashMap<Box<str>, Shaped>>,
    buffer: Buffer,
    /// Finds where a line may break. Thai, Lao, Khmer and Burmese have no spaces, so it needs its dictionaries.
    pub(super) segmenter: LineSegmenterBorrowed<'static>,
    /// Indexed by `WordId`.
    words: Vec<Word>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: Fonts, environment: &'a dyn Environment, origin: &'a dyn Fn(char) -> Option<Place>) -> Self {
        Self {
            writing: Writing::default(),
            fonts,
            environment,
            origin,
            plans: FxHashMap::default(),
            shaped: Default::default(),
            buffer: Buffer::new(),
            segmenter: LineSegmenter::new_dictionary(Default::default()),
            words: Vec::new(),
        }
    }

    /// Every word that it has shaped, and the faces that they refer to.
    pub fn finish(self) -> (Vec<Word>, Fonts) {
        (self.words, self.fonts)
    }

    /// `text` runs one way throughout.
    pub(super) fn shaped(&mut self, text: &str, style: TextStyle) -> Result<Shaped> {
        if let Some(shaped) = self.shaped.get(&style).and_then(|texts| texts.get(text)) {
            return Ok(shaped.clone());
        }
        // Lines are already broken, so a no-break space becomes a plain one, which a viewer's search matches.
        let plain = input::composed(text).replace(input::is_direction_mark, "").replace('\u{a0}', " ");
        let mut shaped = Shaped { words: SmallVec::new(), last_advance: 0 };
        for (script, run) in script_runs(&plain) {
            let has_styles = matches!(script, Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul);
            let query = FaceQuery { script, weight: style.weight, han_style: style.han_style.filter(|_| has_styles) };
            for (face, part) in self.fonts.runs(run, query, self.environment).map_err(|Missing(c)| self.missing(c))? {
                let word = self.shape(part, face, query, style.rtl)?;
                shaped.last_advance = word.glyphs.last().map_or(0, |glyph| glyph.advance);
                shaped.words.push(MeasuredWord { id: WordId(self.words.len() as u32), advance: word.advance() });
                self.words.push(word);
            }
        }
        self.shaped.entry(style).or_default().insert(text.into(), shaped.clone());
        Ok(shaped)
    }

    fn missing(&self, c: char) -> Error {
        let code = format!("{:04X}", u32::from(c));
        Error::of_kind(Kind::MissingGlyph, message!("missing-glyph", character = c.to_string(), code))
            .at((self.origin)(c).as_ref())
    }

    fn shape(&mut self, text: &str, face: usize, query: FaceQuery, rtl: bool) -> Result<Word> {
        let FaceQuery { script, han_style, .. } = query;
        let language = han_style.and_then(|style| Language::new(style.language_tag()));
        let font = &self.fonts.face(face).font;
        let direction = if rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let tag = harfrust::Script::from_iso15924_tag(Tag::from_u32(script.as_iso15924_tag()));
        // Beginning readers do better with "fi" as two letters.
        let no_ligatures = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let features = if script == Script::Latin { &no_ligatures[..] } else { &[] };
        let plan = self
            .plans
            .entry((face, script, rtl, han_style))
            .or_insert_with(|| ShapePlan::new(font, direction, tag, language.as_ref(), features));
        let (buffer, shaper) = (&mut self.buffer, ShaperFont::new(font));
        buffer.reset();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.set_script(tag);
        // A vowel mark is drawn before its letter, and would otherwise be taken to stand for both.
        buffer.set_cluster_level(if rtl { ClusterLevel::MonotoneCharacters } else { ClusterLevel::default() });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        harfrust::shape(&shaper, buffer, ShapeOptions::new().plan(Some(plan)).features(features)).map_err(|cause| {
            let font = &self.fonts.face(face).name;
            Error::new(message!("font-cannot-shape", font, text, detail = cause.to_string()))
        })?;

        let infos = self.buffer.glyph_infos();
        let em = |units: i32| units as f32 * 1000.0 / f32::from(font.units_per_em());
        let mut glyphs = Vec::with_capacity(infos.len());
        for (at, (info, position)) in infos.iter().zip(self.buffer.glyph_positions()).enumerate() {
            let start = info.cluster as usize;
            let later_starts = infos.iter().map(|other| other.cluster as usize).filter(|&other| other > start);
            let end = later_starts.min().unwrap_or(text.len());
            if info.glyph_id == 0 {
                return Err(self.missing(text[start..].chars().next().unwrap_or_default()));
            }
            let stated = shaper.glyph_h_advance(info.glyph_id.into());
            // printpdf rounds stated widths down. Doing the same leaves only kerning to correct.
            let width = em(stated) as Em;
            glyphs.push(Glyph {
                id: info.glyph_id as u16,
                width,
                advance: width + em(position.x_advance - stated).round() as Em,
                offset: (em(position.x_offset).round() as Em, em(position.y_offset).round() as Em),
                text: if at > 0 && infos[at - 1].cluster == info.cluster { 0..0 } else { start as u32..end as u32 },
            });
        }
        Ok(Word { face, glyphs: glyphs.into(), text: text.into() })
    }
}

/// Splits where the script changes. Digits, accents and punctuation go with the letters around them.
fn script_runs(text: &str) -> Vec<(Script, &str)> {
    let mut runs = Vec::new();
    let (mut start, mut current) = (0, None);
    for (at, script) in text.char_indices().map(|(at, c)| (at, c.script())) {
        if !matches!(script, Script::Common | Script::Inherited | Script::Unknown)
            && let Some(before) = current.replace(script).filter(|&before| before != script)
        {
            runs.push((before, &text[start..at]));
            start = at;
        }
    }
    runs.extend((start < text.len()).then(|| (current.unwrap_or(Script::Latin), &text[start..])));
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thai_breaks_between_its_words() {
        let text = "Try ภาษาไทยง่ายมาก";
        let ends: Vec<usize> = Typesetter::new(Fonts::bundled(), &(), &|_| None).segmenter.segment_str(text).collect();
        let parts: Vec<&str> = ends.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect();
        assert_eq!(parts, ["Try ", "ภาษา", "ไทย", "ง่าย", "มาก"]);
    }
}
