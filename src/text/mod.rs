//! Text into glyphs: choosing fonts, shaping words and breaking lines.

mod escape;
mod fonts;
mod invisible;
mod paragraph;
mod shape;

pub use escape::escape_xml;
pub use fonts::{Face, Fonts};
pub use invisible::{is_direction_mark, isolate};
pub use paragraph::{Line, Lines, Span};
pub use shape::{Em, Glyph, Typesetter, Weight, Word, WordId, em_length};
