//! The outlines of the glyphs that a page uses.

use std::collections::BTreeMap;

use crate::error::{Error, Result};
use crate::text::Fonts;

pub struct Glyphs<'b> {
    fonts: &'b Fonts,
    /// By face and glyph.
    ids: BTreeMap<(usize, u16), String>,
}

impl<'b> Glyphs<'b> {
    pub fn new(fonts: &'b Fonts) -> Self {
        Self { fonts, ids: BTreeMap::new() }
    }

    /// It is made from the font's name, so pages that share one web page agree on what it means.
    pub fn id(&mut self, face: usize, glyph: u16) -> &str {
        let font = self.fonts.face(face);
        self.ids.entry((face, glyph)).or_insert_with(|| format!("g{face}-{}-{glyph}", font.name))
    }

    pub fn definitions(&self) -> Result<String> {
        let mut definitions = String::new();
        for (&(face, glyph), id) in &self.ids {
            let face = self.fonts.face(face);
            let damaged = || Error::new(format!("the font {} is damaged", face.name), "use another font");
            definitions += &format!("<path id=\"{id}\" d=\"{}\"/>\n", face.outline(glyph).ok_or_else(damaged)?);
        }
        Ok(definitions)
    }
}
