//! Reading a page of any built-in language as if it were English.

use std::sync::Arc;

use itertools::Itertools;

use crate::language::{Argument, Catalogue, Layers, built_in_notations};
use crate::puzzle::Axis;
use crate::text::Word;

/// The messages by which the sweep knows a part of a file or a figure.
const KNOWN_BY: [&str; 17] = [
    "starter",
    "target",
    "start",
    "sheet-example",
    "mat-example",
    "slides-before",
    "rules",
    "cards",
    "edge-labels",
    "slips",
    "lesson",
    "spoken-board",
    "spoken-cards",
    "spoken-mat",
    "spoken-log-table",
    "spoken-log-moves",
    "spoken-log-grids",
];

/// Each text with its English, up to a stop.
pub struct English {
    texts: Vec<(String, String)>,
}

fn up_to_a_stop(text: &str) -> String {
    text.split(|c: char| c.is_ascii_digit() || ".,:،".contains(c)).next().unwrap_or_default().trim().to_owned()
}

fn catalogue(tag: &str) -> Arc<Catalogue> {
    Layers::built_in_for(tag).unwrap().unwrap().catalogue()
}

/// In the order in which it is read.
pub fn text_of(word: &Word) -> String {
    let mut letters: Vec<&str> = word.glyphs.iter().map(|glyph| word.text_of(glyph)).collect();
    if letters.iter().any(|letter| letter.contains(|c| ('\u{621}'..='\u{64a}').contains(&c))) {
        letters.reverse();
    }
    letters.concat()
}

impl English {
    pub fn of(language: &str) -> Self {
        let (own, english) = (catalogue(language), catalogue("en"));
        let text = |catalogue: &Catalogue, id| {
            let arguments = ["count", "rows", "columns", "cards", "moves"].map(|name| (name, Argument::from(15)));
            up_to_a_stop(&catalogue.plain(id, arguments.into()).unwrap())
        };
        let texts = KNOWN_BY.iter().map(|id| (text(&own, id), text(&english, id))).collect();
        Self { texts }
    }

    /// The start of a bookmark, or of what a screen reader says.
    pub fn opening(&self, text: &str) -> String {
        let opening = up_to_a_stop(text);
        self.texts.iter().find(|(own, _)| *own == opening).map_or(opening, |(_, english)| english.clone())
    }
}

/// How many times `words` have the name of this row or column, in any language. From right to left, its number
/// stands first.
pub fn count_name(words: &[String], axis: Axis, number: usize) -> usize {
    let prefixes = built_in_notations().iter().map(|(_, notation)| &notation.prefixes[axis as usize]).collect_vec();
    let is_name = |text: &str| prefixes.iter().any(|prefix| text == format!("{prefix}{number}"));
    let in_two_parts = words.windows(2).filter(|pair| is_name(&format!("{}{}", pair[1], pair[0])));
    words.iter().filter(|word| is_name(word)).count() + in_two_parts.count()
}
