//! Formatting characters, which have no glyph.

use unicode_bidi::{BidiClass, bidi_class};

use super::Writing;
use crate::input::is_direction_mark;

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

/// Wraps a user's text in a bidirectional isolate, so that it and the text around it do not reorder each other.
pub fn isolate(text: &str, around: Writing) -> String {
    if around == Writing::RightToLeft || may_reorder(text) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}

/// Wraps `text` so that its parts follow each other the given `way`, whatever their script and the text around them.
pub fn kept_in_order(text: &str, way: Writing) -> String {
    format!("{}{text}\u{2069}", if way == Writing::RightToLeft { '\u{2067}' } else { '\u{2066}' })
}

/// Whether `text` has letters, and no letter or part that runs from right to left.
pub fn is_all_left_to_right(text: &str) -> bool {
    let classes = || text.chars().map(bidi_class);
    classes().any(|class| class == BidiClass::L)
        && !classes().any(|class| matches!(class, BidiClass::R | BidiClass::AL | BidiClass::RLI))
}
