//! One face of a font file, at one weight.

use std::sync::Arc;

use harfrust::font::Variation;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions};
use harfrust::{Font, Tag};
use read_fonts::TableProvider;
use subsetter::GlyphRemapper;

use super::han::HanStyle;
use super::outline::GlyphPath;

const WEIGHT_AXIS: &[u8; 4] = b"wght";
const MOST_NAME_CHARS: usize = 60;

// The bits of `fsType` in the `OS/2` table.
const LICENCE_BITS: u16 = 0x000E;
const RESTRICTED: u16 = 0x0002;
const NO_SUBSETTING: u16 = 0x0100;
const BITMAPS_ONLY: u16 = 0x0200;

/// Two letters of each of several scripts. A last-resort font gives both the same glyph.
const DIFFERENT_LETTERS: [(char, char); 5] = [('א', 'ב'), ('ب', 'م'), ('क', 'म'), ('ก', 'ม'), ('一', '人')];

type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

#[derive(Clone)]
pub struct Face {
    pub name: String,
    pub font: Font,
    /// `None` if it is the only weight that there is.
    pub weight: Option<Weight>,
    pub han_style: Option<HanStyle>,
    /// Where it stands on a variable font's weight axis.
    axis_value: Option<f32>,
    bytes: FontBytes,
    index: u32,
}

/// Why a font cannot be used.
pub enum Unusable {
    NoOutlines,
    Restricted,
    LastResort,
}

impl Weight {
    pub const BOTH: [Self; 2] = [Self::Regular, Self::Bold];

    fn axis_value(self) -> f32 {
        match self {
            Self::Regular => 400.0,
            Self::Bold => 700.0,
        }
    }
}

impl Face {
    pub fn bundled(name: &str, bytes: &'static [u8], weight: Weight) -> Option<Self> {
        Some(Self { name: name.to_owned(), weight: Some(weight), ..Self::new(Arc::new(bytes), 0)? })
    }

    /// The face at `index` of a file: once, or at each weight if it is variable.
    pub fn read(bytes: Vec<u8>, index: u32) -> Result<Vec<Self>, Unusable> {
        let mut face = Self::new(Arc::new(bytes), index).ok_or(Unusable::NoOutlines)?;
        face.name = face.own_name();
        face.han_style = HanStyle::of_font(&face.name);
        if face.is_restricted() {
            return Err(Unusable::Restricted);
        }
        if face.is_last_resort() {
            return Err(Unusable::LastResort);
        }
        let faces = match face.font.axes().get_by_tag(Tag::new(WEIGHT_AXIS)) {
            Some(_) => Weight::BOTH.map(|weight| face.instance(weight)).into(),
            None => vec![face],
        };
        faces[0].subset(&GlyphRemapper::new()).ok_or(Unusable::NoOutlines)?;
        Ok(faces)
    }

    fn new(bytes: FontBytes, index: u32) -> Option<Self> {
        let font = Font::new(bytes.clone(), index).filter(|font| font.units_per_em() > 0)?;
        Some(Self { name: String::new(), font, weight: None, han_style: None, axis_value: None, bytes, index })
    }

    fn own_name(&self) -> String {
        let postscript = self.font.names().get(6.into()).and_then(|name| name.english_or_first());
        let name = postscript.into_iter().flat_map(|name| name.name().chars());
        name.filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(MOST_NAME_CHARS).collect()
    }

    /// The instance is renamed, as a variable font has the name of its default weight, which may be `Thin`.
    fn instance(&self, weight: Weight) -> Self {
        let variation = Variation::new(Tag::new(WEIGHT_AXIS), weight.axis_value());
        Self {
            name: format!("{}-{weight:?}", self.name.split('-').next().unwrap_or_default()),
            font: self.font.instance_builder().variations([variation]).build(),
            weight: Some(weight),
            axis_value: Some(weight.axis_value()),
            ..self.clone()
        }
    }

    /// A PDF holds a subset of the outlines, which the font's licence may forbid.
    fn is_restricted(&self) -> bool {
        let rights = self.font.tables().os2().map_or(0, |table| table.fs_type());
        rights & LICENCE_BITS == RESTRICTED || rights & (NO_SUBSETTING | BITMAPS_ONLY) != 0
    }

    fn is_last_resort(&self) -> bool {
        let draws_alike =
            |&(one, other): &(char, char)| self.glyph(one).is_some() && self.glyph(one) == self.glyph(other);
        self.name.contains("LastResort") || DIFFERENT_LETTERS.iter().any(draws_alike)
    }

    pub fn glyph(&self, c: char) -> Option<u16> {
        u16::try_from(self.font.charmap().map_unicode(c)?.to_u32()).ok().filter(|&glyph| glyph != 0)
    }

    /// A font file with only `glyphs`, in their new order. `None` if the font is of a kind that
    /// cannot be embedded, or is damaged.
    pub fn subset(&self, glyphs: &GlyphRemapper) -> Option<Vec<u8>> {
        let bytes = (*self.bytes).as_ref();
        let location = self.axis_value.map(|value| (subsetter::Tag::new(WEIGHT_AXIS), value));
        subsetter::subset_with_variations(bytes, self.index, location.as_slice(), glyphs).ok()
    }

    /// In thousandths of the font size, with `y` running up.
    /// `None` if the font is damaged.
    pub fn outline(&self, glyph: u16) -> Option<GlyphPath> {
        let (mut path, scale) = (GlyphPath::default(), DrawOptions::new().with_ppem(Some(1000.0)));
        self.font.outline_glyphs().get(glyph.into())?.draw(&scale, DrawMemory::Scratch, &mut path).ok()?;
        Some(path)
    }

    /// Colour and bitmap fonts list characters for which they have no outline to print.
    pub fn prints(&self, c: char) -> bool {
        let inked = |glyph: u16| {
            let extents = self.font.glyph_metrics().extents(glyph.into());
            extents.is_some_and(|extents| extents.width > 0.0) && self.font.color_glyphs().get(glyph.into()).is_none()
        };
        self.glyph(c).is_some_and(|glyph| c.is_whitespace() || inked(glyph))
    }
}
