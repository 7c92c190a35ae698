//! Formatting characters, which have no glyph.

use unicode_bidi::{BidiClass, bidi_class};

pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Soft hyphens, joiners, variation selectors and the like need no glyph.
pub fn is_invisible(c: char) -> bool {
    is_direction_mark(c)
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}

/// Whether the order of `text` on the page may differ from its order in memory.
pub fn may_reorder(text: &str) -> bool {
    // Nothing before the Hebrew block runs right to left, and the table look-up is slow.
    let mut candidates = text.chars().filter(|&c| c >= '\u{590}');
    candidates.any(|c| is_direction_mark(c) || matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN))
}

/// Wraps a user's text in a bidirectional isolate, so that a Hebrew name does not reorder the text around it.
pub fn isolate(text: &str) -> String {
    if may_reorder(text) { format!("\u{2068}{text}\u{2069}") } else { text.to_owned() }
}
