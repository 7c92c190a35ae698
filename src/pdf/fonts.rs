//! Subset fonts, and the text that each glyph stands for.

use std::collections::BTreeMap;
use std::sync::Arc;

use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, TextItem};
use sha2::{Digest, Sha256};
use subsetter::GlyphRemapper;

use crate::error::{Error, Result};
use crate::text::{Face, Fonts, Glyph, Word};

/// printpdf subsets nothing without its `html` feature, so it is handed fonts that are subset already.
pub struct EmbeddedFonts(BTreeMap<usize, Subset>);

pub struct Subset {
    pub handle: PdfFontHandle,
    id: FontId,
    font: PdfFont,
    /// By a glyph's number in the whole font: its number in the subset.
    codes: Vec<u16>,
    /// By a glyph's number in the subset: the text that a reader takes it for.
    texts: Vec<String>,
}

impl EmbeddedFonts {
    pub fn new(fonts: &Fonts, words: &[Arc<Word>]) -> Result<Self> {
        let mut used: BTreeMap<usize, BTreeMap<u16, &str>> = BTreeMap::new();
        for word in words {
            let texts = used.entry(word.face).or_default();
            for glyph in &word.glyphs {
                // A glyph can have one text, and a plain letter is the likeliest to be searched for.
                let text = texts.entry(glyph.id).or_insert(&glyph.text);
                if text.is_empty() || (1..text.len()).contains(&glyph.text.len()) {
                    *text = &glyph.text;
                }
            }
        }
        used.retain(|_, texts| !texts.is_empty());
        let subsets = used.into_iter().map(|(face, texts)| Ok((face, Subset::new(face, fonts.face(face), &texts)?)));
        Ok(Self(subsets.collect::<Result<_>>()?))
    }

    /// `None` for a word with no glyphs.
    pub fn of(&self, word: &Word) -> Option<&Subset> {
        self.0.get(&word.face).filter(|_| !word.glyphs.is_empty())
    }

    /// An empty document that knows these fonts.
    pub fn document(&self) -> PdfDocument {
        let mut document = PdfDocument::new("");
        document.resources.fonts.map.extend(self.0.values().map(|subset| (subset.id.clone(), subset.font.clone())));
        document
    }

    /// Shows every glyph once with its text. printpdf builds a font's widths and Unicode map from
    /// what its pages show, so this stands in for the real pages when the fonts are written.
    pub fn specimen(&self) -> Vec<Op> {
        let show = |subset: &Subset| {
            let glyphs =
                subset.texts.iter().zip(0..).skip(1).map(|(text, code)| Codepoint::with_cid(code, 0.0, text.clone()));
            [
                Op::SetFont { font: subset.handle.clone(), size: printpdf::Pt(1.0) },
                Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] },
            ]
        };
        [Op::StartTextSection].into_iter().chain(self.0.values().flat_map(show)).chain([Op::EndTextSection]).collect()
    }
}

impl Subset {
    fn new(number: usize, face: &Face, texts: &BTreeMap<u16, &str>) -> Result<Self> {
        let mut remapper = GlyphRemapper::new();
        let mut codes = vec![0; texts.last_key_value().map_or(0, |(&last, _)| usize::from(last) + 1)];
        texts.keys().for_each(|&glyph| codes[usize::from(glyph)] = remapper.remap(glyph));
        let unusable =
            || Error::new(format!("the font {} is damaged, or cannot be put in a PDF", face.name), "use another font");
        let bytes = face.subset(&remapper).ok_or_else(unusable)?;
        // Its only warning is that a subset has no character map, which a PDF does not need.
        let mut font = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).ok_or_else(unusable)?;
        let tag: String = Sha256::digest(&bytes).iter().take(6).map(|byte| char::from(b'A' + byte % 26)).collect();
        font.font_name = Some(format!("{tag}+{}", face.name));
        let id = FontId(format!("F{number}x"));
        let texts = [""].iter().chain(texts.values()).map(|&text| text.to_owned()).collect();
        Ok(Self { handle: PdfFontHandle::External(id.clone()), id, font: PdfFont::new(font), codes, texts })
    }

    pub fn code(&self, glyph: &Glyph) -> u16 {
        self.codes[usize::from(glyph.id)]
    }

    /// Whether a reader would take the glyph for the text that it stands for here.
    pub fn reads_right(&self, glyph: &Glyph) -> bool {
        !glyph.text.is_empty() && self.texts[usize::from(self.code(glyph))] == *glyph.text
    }
}
