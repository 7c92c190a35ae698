//! Text into glyphs: choosing fonts, shaping words and breaking lines.

mod fonts;
mod invisible;
mod paragraph;
mod shape;

pub use fonts::{Face, Fonts};
pub use invisible::{is_direction_mark, isolate};
pub use paragraph::{Line, Span};
pub use shape::{Em, Glyph, Typesetter, Weight, Word, em_length};
