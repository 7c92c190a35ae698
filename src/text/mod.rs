//! Text into glyphs: choosing fonts, shaping words and breaking lines.

mod face;
mod fonts;
mod han;
mod invisible;
mod outline;
mod paragraph;
mod shape;
mod writing;

pub use face::{Face, Weight};
pub use fonts::Fonts;
pub use invisible::{isolate, kept_in_order};
pub use outline::GlyphPath;
pub use paragraph::{Line, Lines, Span};
pub use shape::{Em, Glyph, Typesetter, Word, WordId, em_length};
pub use writing::Writing;
