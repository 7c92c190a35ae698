//! The words that Rust places itself: on the mat, in a log and under a pictured move.

use std::sync::Arc;

use super::catalogue::Catalogue;
use super::spoken::Spoken;
use crate::error::Result;
use crate::puzzle::{Notation, Shape, Typed};

pub struct Words {
    /// A language tag such as `en`.
    pub language: String,
    /// Used if the spec gives none.
    pub title: String,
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
}

impl Words {
    /// `spoken` supplies what screen readers say.
    pub fn new(language: String, printed: &Catalogue, spoken: Arc<Catalogue>) -> Result<Self> {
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
            language,
            title: word("title")?,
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
        })
    }
}
