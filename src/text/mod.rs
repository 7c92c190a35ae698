//! Text into glyphs: choosing fonts, shaping words and breaking lines.

mod face;
mod fonts;
mod han;
mod invisible;
mod outline;
mod paragraph;
mod shape;

pub use face::{Face, Weight};
pub use fonts::Fonts;
pub use invisible::{is_direction_mark, isolate};
pub use outline::GlyphPath;
pub use paragraph::{Line, Lines, Span};
pub use shape::{Em, Glyph, Typesetter, Word, WordId, em_length};
