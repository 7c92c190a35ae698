//! The words that Rust places itself: on the mat, in a log and under a pictured move.

use std::collections::BTreeMap;

use super::xml::{Parsed, single_spaced, with_root};
use crate::error::{nearest, quote};
use crate::puzzle::Notation;

const NAMES: [&str; 14] = [
    "language",
    "title",
    "row",
    "column",
    "left",
    "right",
    "up",
    "down",
    "log-number",
    "log-move",
    "log-move-short",
    "log-moves",
    "log-board",
    "log-start",
];

/// The content of `words.xml`.
#[derive(Default)]
pub struct WordList(BTreeMap<&'static str, String>);

pub struct Words {
    /// A language tag such as `en`.
    pub language: String,
    /// Used if the spec gives none.
    pub title: String,
    pub notation: Notation,
    pub log_number: String,
    pub log_move: String,
    pub log_move_short: String,
    pub log_moves: String,
    pub log_board: String,
    pub log_start: String,
}

impl WordList {
    pub fn parse(markup: &str) -> Parsed<Self> {
        with_root(markup, |root| {
            let mut list = Self::default();
            for word in root.expect("words", &[])?.children() {
                let word = word?.expect("word", &["name"])?;
                let typed = word.required("name")?;
                let name = nearest(typed, NAMES).unwrap_or_default();
                if name != typed {
                    return Err(word
                        .fault(format!("there is no word named {}", quote(typed)), format!("did you mean `{name}`?")));
                }
                let text = single_spaced(word.0.text().unwrap_or_default());
                if text.is_empty() || word.0.children().count() > 1 {
                    return Err(word.fault(
                        format!("the word `{name}` must be plain text"),
                        "write it between the tags, with no other markup",
                    ));
                }
                list.0.insert(name, text);
            }
            Ok(list)
        })
    }

    /// A user's list need not be whole, so a later release can add words.
    pub fn with_defaults(mut self, mut defaults: Self) -> Words {
        let [
            language,
            title,
            row,
            column,
            left,
            right,
            up,
            down,
            log_number,
            log_move,
            log_move_short,
            log_moves,
            log_board,
            log_start,
        ] = NAMES.map(|name| self.0.remove(name).or_else(|| defaults.0.remove(name)).unwrap_or_default());
        let notation =
            Notation { prefixes: [row.into(), column.into()], directions: [left, right, up, down].map(Into::into) };
        Words { language, title, notation, log_number, log_move, log_move_short, log_moves, log_board, log_start }
    }
}
