//! Where a line may break.

use icu_segmenter::LineSegmenter;
use smallvec::SmallVec;
use unicode_linebreak::{BreakClass, break_property, linebreaks};

/// The end of each part of `text` that stays on one line.
pub fn break_points(text: &str) -> SmallVec<[usize; 8]> {
    // Thai, Lao, Khmer and Burmese put no spaces between words, which takes a dictionary to find.
    if !text.is_ascii() && text.chars().any(|c| break_property(c.into()) == BreakClass::ComplexContext) {
        return LineSegmenter::new_dictionary(Default::default()).segment_str(text).filter(|&end| end > 0).collect();
    }
    linebreaks(text).map(|(end, _)| end).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thai_breaks_between_its_words() {
        let text = "Try ภาษาไทยง่ายมาก";
        let ends = break_points(text);
        let starts = [0].into_iter().chain(ends.iter().copied());
        let parts: Vec<&str> = starts.zip(&ends).map(|(start, &end)| &text[start..end]).collect();
        assert_eq!(parts, ["Try ", "ภาษา", "ไทย", "ง่าย", "มาก"]);
    }
}
