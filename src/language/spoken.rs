//! What a screen reader says in place of each picture.

use std::sync::Arc;

use super::catalogue::{Argument, Catalogue};
use crate::error::Result;
use crate::limits;
use crate::puzzle::{Board, Card, Size};

/// About what a row of a small board takes.
const USUAL_ROW_BYTES: usize = 20;

pub struct Spoken {
    catalogue: Arc<Catalogue>,
    /// What a board with no caption is called.
    board: String,
    /// "Row 1", "Row 2" and on, which a large key says many thousand times.
    rows: Vec<String>,
}

impl Spoken {
    pub(super) fn new(catalogue: Arc<Catalogue>) -> Result<Self> {
        let row = |number: usize| catalogue.plain("spoken-row", vec![("number", number.into())]);
        let rows = (1..=limits::MOST_SIDE).map(row).collect::<Result<_>>()?;
        Ok(Self { board: catalogue.plain("spoken-board", Vec::new())?, rows, catalogue })
    }

    /// Adds a board to `text`: its caption, and then its rows in order, with the labels of `target`.
    pub fn add_board(&self, text: &mut String, caption: Option<&str>, cards: &[Card], target: &Board) {
        text.reserve(USUAL_ROW_BYTES * (target.size().rows() + 1));
        match caption {
            Some(caption) if caption.starts_with(char::is_alphabetic) => add_sentence(text, caption),
            // A caption such as "(a)" does not say what it is of.
            Some(caption) => add_sentence(text, &format!("{} {caption}", self.board)),
            None => add_sentence(text, &self.board),
        }
        for (name, row) in self.rows.iter().zip(cards.chunks(target.size().columns())) {
            text.push(' ');
            text.push_str(name);
            for (index, &card) in row.iter().enumerate() {
                text.push_str(if index == 0 { ": " } else { ", " });
                text.push_str(target.label(card));
            }
            text.push('.');
        }
    }

    /// Adds which cards are not at home.
    pub fn add_highlighted(&self, text: &mut String, labels: &[&str]) -> Result<()> {
        add_sentence(text, &self.listing("spoken-marked", "cards", labels)?);
        Ok(())
    }

    pub fn add_repeated(&self, text: &mut String) -> Result<()> {
        add_sentence(text, &self.catalogue.plain("spoken-repeated", Vec::new())?);
        Ok(())
    }

    /// The caption of the board that a move has just made.
    pub fn after(&self, move_name: &str) -> Result<String> {
        self.catalogue.plain("spoken-after", vec![("move", move_name.into())])
    }

    /// The caption of an exercise's board, which says what the pupil is to fill in.
    pub fn exercise_move(&self, number: usize, move_name: Option<&str>, has_board: bool) -> Result<String> {
        let blank = if move_name.is_none() {
            "move"
        } else if has_board {
            "none"
        } else {
            "board"
        };
        let name = move_name.unwrap_or_default();
        self.catalogue
            .plain("spoken-exercise", vec![("number", number.into()), ("move", name.into()), ("blank", blank.into())])
    }

    /// Adds which card the method is bringing home.
    pub fn add_travelling(&self, text: &mut String, label: &str) -> Result<()> {
        add_sentence(text, &self.catalogue.plain("spoken-travelling", vec![("card", label.into())])?);
        Ok(())
    }

    pub fn cards(&self, labels: &[&str]) -> Result<String> {
        self.listing("spoken-cards", "cards", labels)
    }

    pub fn edge_labels(&self, move_names: &[&str]) -> Result<String> {
        self.listing("spoken-edge-labels", "moves", move_names)
    }

    /// `moves` lists the names of all the moves.
    pub fn mat(&self, size: Size, moves: &str) -> Result<String> {
        let grid = vec![("rows", size.rows().into()), ("columns", size.columns().into()), ("moves", moves.into())];
        self.catalogue.plain("spoken-mat", grid)
    }

    pub fn cover(&self) -> Result<String> {
        self.catalogue.plain("spoken-cover", Vec::new())
    }

    pub fn ruler(&self) -> Result<String> {
        self.catalogue.plain("spoken-ruler", Vec::new())
    }

    pub fn table_log(&self, rows: usize) -> Result<String> {
        self.catalogue.plain("spoken-log-table", vec![("count", rows.into())])
    }

    pub fn add_table_log(&self, text: &mut String, rows: usize) -> Result<()> {
        add_sentence(text, &self.table_log(rows)?);
        Ok(())
    }

    pub fn moves_log(&self, rows: usize) -> Result<String> {
        self.catalogue.plain("spoken-log-moves", vec![("count", rows.into())])
    }

    /// Adds the blank steps of a log of grids.
    pub fn add_blank_steps(&self, text: &mut String, rows: usize) -> Result<()> {
        add_sentence(text, &self.catalogue.plain("spoken-log-grids", vec![("count", rows.into())])?);
        Ok(())
    }

    fn listing(&self, id: &str, variable: &str, items: &[&str]) -> Result<String> {
        self.catalogue.plain(id, vec![(variable, Argument::Text(&items.join(", ")))])
    }
}

fn add_sentence(text: &mut String, sentence: &str) {
    if !text.is_empty() {
        text.push(' ');
    }
    text.push_str(sentence);
    if !sentence.ends_with(['.', ':', '?', '!']) {
        text.push('.');
    }
}
