//! The fonts of a document, in the order in which they are tried.

use std::path::Path;
use std::sync::Arc;

use harfrust::Font;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, SvgSink};
use subsetter::GlyphRemapper;

use crate::environment::Environment;
use crate::error::{Error, Result};

/// Andika is made for beginning readers, and Noto Sans adds Greek. Each is regular, then bold.
const BUNDLED: [(&str, &[u8]); 4] = [
    ("Andika", include_bytes!("../../fonts/Andika-Regular.ttf")),
    ("Andika-Bold", include_bytes!("../../fonts/Andika-Bold.ttf")),
    ("NotoSans-Regular", include_bytes!("../../fonts/NotoSans-Regular.ttf")),
    ("NotoSans-Bold", include_bytes!("../../fonts/NotoSans-Bold.ttf")),
];

type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

#[derive(Clone)]
pub struct Face {
    pub name: String,
    pub font: Font,
    bytes: FontBytes,
    index: u32,
}

impl Face {
    fn new(name: Option<&str>, bytes: FontBytes, index: u32) -> Option<Self> {
        let font = Font::new(bytes.clone(), index).filter(|font| font.units_per_em() > 0)?;
        let own_name = || {
            let postscript = font.names().get(6.into()).and_then(|name| name.english_or_first());
            let name = postscript.into_iter().flat_map(|name| name.name().chars());
            name.filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(60).collect()
        };
        Some(Self { name: name.map_or_else(own_name, String::from), font, bytes, index })
    }

    pub fn glyph(&self, c: char) -> Option<u16> {
        u16::try_from(self.font.charmap().map_unicode(c)?.to_u32()).ok().filter(|&glyph| glyph != 0)
    }

    /// A font file with only `glyphs`, in their new order. `None` if the font is of a kind that
    /// cannot be embedded, or is damaged.
    pub fn subset(&self, glyphs: &GlyphRemapper) -> Option<Vec<u8>> {
        subsetter::subset((*self.bytes).as_ref(), self.index, glyphs).ok()
    }

    /// A glyph as the data of an SVG path, in thousandths of the font size with `y` running up.
    /// `None` if the font is damaged.
    pub fn outline(&self, glyph: u16) -> Option<String> {
        let (mut path, scale) = (SvgSink::with_precision(0), DrawOptions::new().with_ppem(Some(1000.0)));
        self.font.outline_glyphs().get(glyph.into())?.draw(&scale, DrawMemory::Scratch, &mut path).ok()?;
        Some(path.to_string())
    }

    /// Colour and bitmap fonts list characters for which they have no outline to print.
    pub fn prints(&self, c: char) -> bool {
        let inked = |glyph: u16| {
            let extents = self.font.glyph_metrics().extents(glyph.into());
            extents.is_some_and(|extents| extents.width > 0.0) && self.font.color_glyphs().get(glyph.into()).is_none()
        };
        self.glyph(c).is_some_and(|glyph| c.is_whitespace() || inked(glyph))
    }

    fn can_be_embedded(&self) -> bool {
        self.subset(&GlyphRemapper::new()).is_some()
    }
}

#[derive(Clone)]
pub struct Fonts {
    faces: Vec<Face>,
}

impl Fonts {
    pub fn bundled() -> Self {
        Self {
            faces: BUNDLED.into_iter().filter_map(|(name, bytes)| Face::new(Some(name), Arc::new(bytes), 0)).collect(),
        }
    }

    pub fn add_file(&mut self, bytes: Vec<u8>, path: &Path) -> Result<()> {
        let face = Face::new(None, Arc::new(bytes), 0).filter(Face::can_be_embedded).ok_or_else(|| {
            Error::new(
                format!("{} is not a font that can be put in a PDF", path.display()),
                "use a TrueType or OpenType font with outlines: .ttf, .otf or .ttc",
            )
        })?;
        self.faces.push(face);
        Ok(())
    }

    /// Adds the first of the system's fonts that prints `c`.
    pub fn add_from_system(&mut self, environment: &dyn Environment, c: char) -> bool {
        let mut faces = environment.fonts_with(c).filter_map(|(bytes, index)| Face::new(None, Arc::new(bytes), index));
        let found = faces.find(|face| face.prints(c) && face.can_be_embedded());
        found.map(|face| self.faces.push(face)).is_some()
    }

    pub fn face(&self, number: usize) -> &Face {
        &self.faces[number]
    }

    /// The first face that prints every one of `chars`.
    pub fn covering(&self, chars: impl Iterator<Item = char> + Clone, bold: bool, greek: bool) -> Option<usize> {
        // Andika has a few Greek letters, for phonetics; a word should not mix them with Noto's.
        let bundled = (usize::from(bold)..BUNDLED.len()).step_by(2).skip(usize::from(greek));
        bundled.chain(BUNDLED.len()..self.faces.len()).find(|&number| {
            let face = &self.faces[number];
            chars.clone().all(|c| if number < BUNDLED.len() { face.glyph(c).is_some() } else { face.prints(c) })
        })
    }
}
