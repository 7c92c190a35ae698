//! Subset fonts, and the text that each glyph stands for.

use std::collections::BTreeMap;

use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, TextItem};
use sha2::{Digest, Sha256};
use subsetter::GlyphRemapper;

use crate::error::{Error, Result, message};
use crate::frame::Book;
use crate::text::{Face, Glyph, Word, WordId};

/// PDF/UA wants a text for every glyph, even one that only ever helps to draw another's. This one is not seen.
const NO_TEXT: &str = "\u{200d}";

/// printpdf subsets nothing without its `html` feature, so it is handed fonts that are subset already.
pub struct EmbeddedFonts {
    /// By the number of a face.
    subsets: BTreeMap<usize, Subset>,
    /// By a word's number: whether no glyph has an offset, and each maps back to its own text.
    plain_words: Vec<bool>,
}

pub struct Subset {
    id: FontId,
    font: PdfFont,
    /// By a glyph's number in the whole font: its number in the subset.
    codes: Vec<u16>,
    /// By a glyph's number in the subset: the text that a reader takes it for.
    texts: Vec<String>,
}

impl EmbeddedFonts {
    pub fn new(book: &Book, words: &[WordId]) -> Result<Self> {
        let mut used: BTreeMap<usize, BTreeMap<u16, &str>> = BTreeMap::new();
        for word in words.iter().map(|id| &book.words[id.index()]) {
            let texts = used.entry(word.face).or_default();
            for glyph in &word.glyphs {
                // A font maps each glyph to one text. The shortest is kept, as the likeliest to be searched for.
                let here = word.text_of(glyph);
                let text = texts.entry(glyph.id).or_insert(here);
                if text.is_empty() || (1..text.len()).contains(&here.len()) {
                    *text = here;
                }
            }
        }
        used.retain(|_, texts| !texts.is_empty());
        let subsets =
            used.into_iter().map(|(face, texts)| Ok((face, Subset::new(face, book.fonts.face(face), &texts)?)));
        let mut fonts = Self { subsets: subsets.collect::<Result<_>>()?, plain_words: vec![false; book.words.len()] };
        for id in words {
            let word = &book.words[id.index()];
            let is_plain = |subset: &Subset| {
                word.glyphs.iter().all(|glyph| glyph.offset == (0, 0) && subset.reads_right(word, glyph))
            };
            fonts.plain_words[id.index()] = fonts.of(word).is_some_and(is_plain);
        }
        Ok(fonts)
    }

    /// `None` for a word with no glyphs.
    pub fn of(&self, word: &Word) -> Option<&Subset> {
        self.subsets.get(&word.face).filter(|_| !word.glyphs.is_empty())
    }

    pub fn is_plain(&self, word: WordId) -> bool {
        self.plain_words[word.index()]
    }

    /// An empty document that knows these fonts.
    pub fn document(&self) -> PdfDocument {
        let mut document = PdfDocument::new("");
        document
            .resources
            .fonts
            .map
            .extend(self.subsets.values().map(|subset| (subset.id.clone(), subset.font.clone())));
        document
    }

    /// Shows every glyph once with its text. printpdf builds a font's widths and Unicode map from
    /// what its pages show, so this stands in for the real pages when the fonts are written.
    pub fn specimen(&self) -> Vec<Op> {
        let show = |subset: &Subset| {
            let glyphs =
                subset.texts.iter().zip(0..).skip(1).map(|(text, code)| Codepoint::with_cid(code, 0.0, text.clone()));
            [
                Op::SetFont { font: PdfFontHandle::External(subset.id.clone()), size: printpdf::Pt(1.0) },
                Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] },
            ]
        };
        [Op::StartTextSection]
            .into_iter()
            .chain(self.subsets.values().flat_map(show))
            .chain([Op::EndTextSection])
            .collect()
    }
}

impl Subset {
    fn new(number: usize, face: &Face, texts: &BTreeMap<u16, &str>) -> Result<Self> {
        let mut remapper = GlyphRemapper::new();
        let mut codes = vec![0; texts.last_key_value().map_or(0, |(&last, _)| usize::from(last) + 1)];
        texts.keys().for_each(|&glyph| codes[usize::from(glyph)] = remapper.remap(glyph));
        let unusable = || Error::new(message!("font-not-embeddable", font = &face.name));
        let bytes = face.subset(&remapper).ok_or_else(unusable)?;
        // Its only warning is that a subset has no character map, which a PDF does not need.
        let mut font = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).ok_or_else(unusable)?;
        let tag: String = Sha256::digest(&bytes).iter().take(6).map(|byte| char::from(b'A' + byte % 26)).collect();
        font.font_name = Some(format!("{tag}+{}", face.name));
        let id = FontId(format!("F{number}x"));
        let mapped = texts.values().map(|&text| if text.is_empty() { NO_TEXT } else { text });
        let texts = [""].into_iter().chain(mapped).map(String::from).collect();
        Ok(Self { id, font: PdfFont::new(font), codes, texts })
    }

    /// What a content stream calls it.
    pub fn name(&self) -> &str {
        &self.id.0
    }

    pub fn code(&self, glyph: &Glyph) -> u16 {
        self.codes[usize::from(glyph.id)]
    }

    /// Whether a reader would take the glyph for the text that it stands for here.
    pub fn reads_right(&self, word: &Word, glyph: &Glyph) -> bool {
        let text = word.text_of(glyph);
        !text.is_empty() && self.texts[usize::from(self.code(glyph))] == text
    }
}
