//! Shaping. Each distinct word is shaped once.

use std::sync::Arc;

use harfrust::{Buffer, BufferFlags, Direction, Feature, ShapeOptions, ShapePlan, ShaperFont, Tag};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::Fonts;
use super::invisible::{is_direction_mark, is_invisible};
use crate::environment::Environment;
use crate::error::{Error, Place, Result};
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
    /// Counts the words of one typesetter from 0.
    pub number: usize,
    pub face: usize,
    pub glyphs: Vec<Glyph>,
    pub advance: Em,
}

pub struct Glyph {
    pub id: u16,
    /// The width that the font states.
    pub width: Em,
    pub advance: Em,
    pub offset: (Em, Em),
    /// The characters that it stands for; empty if it helps to draw those of the glyph before.
    pub text: Box<str>,
}

impl Word {
    pub fn width(&self, size: Pt) -> Mm {
        em_length(self.advance, size)
    }
}

type Words = Arc<[Arc<Word>]>;

pub struct Typesetter<'a> {
    fonts: Fonts,
    environment: &'a dyn Environment,
    /// Says which input a character came from.
    origin: &'a dyn Fn(char) -> Option<Place>,
    plans: FxHashMap<(usize, Script, bool), ShapePlan>,
    /// By weight, then by whether the text runs right to left.
    shaped: [[FxHashMap<Box<str>, Words>; 2]; 2],
    buffer: Buffer,
    word_count: usize,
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
            word_count: 0,
        }
    }

    /// The faces that its words refer to.
    pub fn into_fonts(self) -> Fonts {
        self.fonts
    }

    /// `text` runs one way throughout. It gives a word for each change of font, in reading order.
    pub(super) fn words(&mut self, text: &str, weight: Weight, rtl: bool) -> Result<Words> {
        if let Some(words) = self.shaped[weight as usize][usize::from(rtl)].get(text) {
            return Ok(words.clone());
        }
        // A no-break space has done its work by now, and should be found by a search for a space.
        let plain: String =
            text.nfc().filter(|&c| !is_direction_mark(c)).map(|c| if c == '\u{a0}' { ' ' } else { c }).collect();
        let mut words = Vec::new();
        for (script, run) in script_runs(&plain) {
            for (face, part) in self.face_runs(run, script, weight)? {
                words.push(Arc::new(self.shape(part, face, script, rtl)?));
            }
        }
        let words: Words = words.into();
        self.shaped[weight as usize][usize::from(rtl)].insert(text.into(), words.clone());
        Ok(words)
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
        let mut runs: Vec<(usize, std::ops::Range<usize>)> = Vec::new();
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
        Error::new(
            format!("no font can print the character `{c}` (U+{:04X})", c as u32),
            "give a font that has it with `--font FILE` or `fonts` under `[print]`, install such a font, or remove the character",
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
                text: if at > 0 && infos[at - 1].cluster == info.cluster { "" } else { &text[start..end] }.into(),
            });
        }
        self.word_count += 1;
        Ok(Word { number: self.word_count - 1, face, advance: glyphs.iter().map(|glyph| glyph.advance).sum(), glyphs })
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
