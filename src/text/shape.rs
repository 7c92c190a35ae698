//! Shaping. Each distinct word is shaped once.

use std::ops::Range;

use harfrust::{Buffer, BufferFlags, Direction, Feature, ShapeOptions, ShapePlan, ShaperFont, Tag};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::Fonts;
use super::invisible::{is_direction_mark, is_invisible};
use crate::environment::Environment;
use crate::error::{Error, Kind, Place, Result};
use crate::setting::Key;
use crate::units::{Mm, Pt};

/// A length in thousandths of the font size, the unit in which a PDF states glyph widths.
pub type Em = i32;

/// How long `em` is on paper, in type of `size`.
pub fn em_length(em: Em, size: Pt) -> Mm {
    size.mm() * (em as f32 / 1000.0)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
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

/// What laying out a line needs to know of a word.
#[derive(Clone, Copy)]
pub struct SetWord {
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
    pub words: SmallVec<[SetWord; 2]>,
    /// The advance of the last glyph.
    pub last_advance: Em,
}

pub struct Typesetter<'a> {
    fonts: Fonts,
    environment: &'a dyn Environment,
    /// Says which input a character came from.
    origin: &'a dyn Fn(char) -> Option<Place>,
    plans: FxHashMap<(usize, Script, bool), ShapePlan>,
    /// By weight, then by whether the text runs right to left.
    shaped: [[FxHashMap<Box<str>, Shaped>; 2]; 2],
    buffer: Buffer,
    /// By their numbers.
    words: Vec<Word>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: Fonts, environment: &'a dyn Environment, origin: &'a dyn Fn(char) -> Option<Place>) -> Self {
        Self {
            fonts,
            environment,
            origin,
            plans: FxHashMap::default(),
            shaped: Default::default(),
            buffer: Buffer::new(),
            words: Vec::new(),
        }
    }

    /// Every word that it has shaped, and the faces that they refer to.
    pub fn finish(self) -> (Vec<Word>, Fonts) {
        (self.words, self.fonts)
    }

    /// `text` runs one way throughout.
    pub(super) fn shaped(&mut self, text: &str, weight: Weight, rtl: bool) -> Result<Shaped> {
        if let Some(shaped) = self.shaped[weight as usize][usize::from(rtl)].get(text) {
            return Ok(shaped.clone());
        }
        // A no-break space has done its work by now, and should be found by a search for a space.
        let plain: String =
            text.nfc().filter(|&c| !is_direction_mark(c)).map(|c| if c == '\u{a0}' { ' ' } else { c }).collect();
        let mut shaped = Shaped { words: SmallVec::new(), last_advance: 0 };
        for (script, run) in script_runs(&plain) {
            for (face, part) in self.face_runs(run, script, weight)? {
                let word = self.shape(part, face, script, rtl)?;
                shaped.last_advance = word.glyphs.last().map_or(0, |glyph| glyph.advance);
                shaped.words.push(SetWord { id: WordId(self.words.len() as u32), advance: word.advance() });
                self.words.push(word);
            }
        }
        self.shaped[weight as usize][usize::from(rtl)].insert(text.into(), shaped.clone());
        Ok(shaped)
    }

    fn face_runs<'t>(&mut self, text: &'t str, script: Script, weight: Weight) -> Result<Vec<(usize, &'t str)>> {
        let visible = |text: &'t str| text.chars().filter(|&c| !is_invisible(c));
        let covering =
            |fonts: &Fonts, text| fonts.covering(visible(text), weight == Weight::Bold, script == Script::Greek);
        let is_latin = matches!(script, Script::Latin | Script::Common);
        // One face for a whole word looks best, but a symbol should not pull Latin out of Andika.
        if let Some(face) = covering(&self.fonts, text).filter(|&face| !is_latin || face == weight as usize) {
            return Ok(vec![(face, text)]);
        }
        let mut runs: Vec<(usize, Range<usize>)> = Vec::new();
        for (start, letter) in text.grapheme_indices(true) {
            for c in visible(letter) {
                let known = self.fonts.covering([c].into_iter(), false, script == Script::Greek).is_some();
                if !known && !self.fonts.add_from_system(self.environment, c) {
                    return Err(self.missing(c));
                }
            }
            let face = covering(&self.fonts, letter)
                .ok_or_else(|| self.missing(visible(letter).next_back().unwrap_or_default()))?;
            match runs.last_mut() {
                Some((last, run)) if *last == face => run.end = start + letter.len(),
                _ => runs.push((face, start..start + letter.len())),
            }
        }
        Ok(runs.into_iter().map(|(face, run)| (face, &text[run])).collect())
    }

    fn missing(&self, c: char) -> Error {
        Error::of_kind(
            Kind::MissingGlyph,
            format!("no font can print the character `{c}` (U+{:04X})", c as u32),
            format!("give a font that has it with {}, install such a font, or remove the character", Key::Fonts),
        )
        .at((self.origin)(c).as_ref())
    }

    fn shape(&mut self, text: &str, face: usize, script: Script, rtl: bool) -> Result<Word> {
        let font = &self.fonts.face(face).font;
        let direction = if rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let tag = harfrust::Script::from_iso15924_tag(Tag::from_u32(script.as_iso15924_tag()));
        // Beginning readers do better with "fi" as two letters.
        let no_ligatures = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let features = if script == Script::Latin { &no_ligatures[..] } else { &[] };
        let plan = self
            .plans
            .entry((face, script, rtl))
            .or_insert_with(|| ShapePlan::new(font, direction, tag, None, features));
        let (buffer, shaper) = (&mut self.buffer, ShaperFont::new(font));
        buffer.reset();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.set_script(tag);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        harfrust::shape(&shaper, buffer, ShapeOptions::new().plan(Some(plan)).features(features)).map_err(|cause| {
            Error::new(
                format!("the font {} cannot shape `{text}`: {cause}", self.fonts.face(face).name),
                "use another font",
            )
        })?;

        let infos = self.buffer.glyph_infos();
        let em = |units: i32| units as f32 * 1000.0 / f32::from(font.units_per_em());
        let mut glyphs = Vec::with_capacity(infos.len());
        for (at, (info, position)) in infos.iter().zip(self.buffer.glyph_positions()).enumerate() {
            let start = info.cluster as usize;
            let end = infos
                .iter()
                .map(|other| other.cluster as usize)
                .filter(|&other| other > start)
                .min()
                .unwrap_or(text.len());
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

/// Splits where the script changes. Digits, marks and punctuation go with the letters around them.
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
