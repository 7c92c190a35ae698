//! The words that Rust places itself: on the mat, in a log and under a pictured move.

use std::sync::{Arc, LazyLock};

use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::catalogue::Catalogue;
use super::layers::{BUILT_IN, EXTENSION, Layers};
use super::spoken::Spoken;
use crate::error::Result;
use crate::puzzle::{Notation, Shape, Typed};
use crate::text::Writing;

/// Which of a run's languages. The default is the run's own, and the others are those of single pupils.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct LanguageId(pub usize);

pub struct Words {
    /// A language tag such as `en`.
    pub language: String,
    pub writing: Writing,
    /// Between the items of a list, with its space.
    pub comma: String,
    pub notation: Notation,
    pub starter: String,
    pub target: String,
    pub log_number: String,
    pub log_move: String,
    pub log_move_short: String,
    pub log_moves: String,
    pub log_board: String,
    pub log_start: String,
    pub spoken: Spoken,
    /// For any other message.
    pub printed: Arc<Catalogue>,
}

impl Words {
    /// `spoken` supplies what screen readers say.
    pub fn new(language: String, printed: Arc<Catalogue>, spoken: Arc<Catalogue>) -> Result<Self> {
        let word = |id: &str| printed.plain(id, Vec::new());
        let list = |id: &str| -> Result<Vec<String>> {
            let list = word(id)?;
            Ok(list.split(',').map(str::trim).filter(|word| !word.is_empty()).map(String::from).collect())
        };
        let notation = Notation {
            prefixes: [word("row")?.into(), word("column")?.into()],
            directions: [word("left")?.into(), word("right")?.into(), word("up")?.into(), word("down")?.into()],
            typed: Typed {
                axes: [list("typed-row")?, list("typed-column")?],
                directions: [list("typed-left")?, list("typed-right")?, list("typed-up")?, list("typed-down")?],
                between: list("typed-between")?,
                shapes: Shape::ALL
                    .map(|shape| word(&format!("shape-{}", shape.label())))
                    .into_iter()
                    .collect::<Result<_>>()?,
            },
        };
        Ok(Self {
            writing: match language.parse().map(|tag: LanguageIdentifier| tag.character_direction()) {
                Ok(CharacterDirection::RTL) => Writing::RightToLeft,
                _ => Writing::LeftToRight,
            },
            language,
            comma: word("comma")? + " ",
            notation,
            starter: word("starter")?,
            target: word("target")?,
            log_number: word("log-number")?,
            log_move: word("log-move")?,
            log_move_short: word("log-move-short")?,
            log_moves: word("log-moves")?,
            log_board: word("log-board")?,
            log_start: word("log-start")?,
            spoken: Spoken::new(spoken)?,
            printed,
        })
    }
}

/// Each built-in language's tag, and how it writes moves.
pub fn built_in_notations() -> &'static [(&'static str, Notation)] {
    static NOTATIONS: LazyLock<Vec<(&str, Notation)>> = LazyLock::new(|| {
        let notation = |tag: &'static str| {
            let catalogue = Layers::built_in_for(tag).ok()??.catalogue();
            Some((tag, Words::new(tag.to_owned(), catalogue.clone(), catalogue).ok()?.notation))
        };
        BUILT_IN.iter().filter_map(|(file, _)| notation(file.trim_end_matches(EXTENSION))).collect()
    });
    &NOTATIONS
}
