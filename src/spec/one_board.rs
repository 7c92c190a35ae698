//! The spec for a picture of one board, which may be any board at all.

use super::Spec;
use super::boards::usual_target;
use super::entry::{Entry, Value};
use crate::error::{Place, Result};
use crate::puzzle::Board;
use crate::setting::{Key, board_settings};

impl Spec {
    /// Reads the board in `text`, and gives a spec whose target has the same cards, unless this one names a target.
    pub(crate) fn for_picture_of(&self, text: &str) -> Result<(Self, Board)> {
        let mut spec = Self { entries: self.entries.clone(), ..Self::default() };
        spec.entries.0.retain(|key, _| board_settings().any(|setting| setting.key() == key.path()));
        let target = spec.entries.read(Key::Target, |entry| Ok(entry.board(None)?.board))?;
        let typed = Entry { value: Value::Text(text.to_owned()), place: Place::origin("the board") };
        let board = typed.chosen(|entry| entry.board(target.as_ref().map(Board::size)))?.value.board;
        if target.is_none() {
            let usual = usual_target(board.size(), Some(&board));
            let has_its_cards =
                board.first_repeat().is_none() && board.labels().iter().all(|label| usual.labels().contains(label));
            spec.entries.0.insert(Key::Target, as_entry(if has_its_cards { &usual } else { &board }));
        }
        Ok((spec, board))
    }
}

/// As a list of lists, which any label can stand in.
fn as_entry(board: &Board) -> Entry {
    let entry = |value| Entry { value, place: Place::default() };
    let rows = board.rows().map(|row| entry(Value::List(row.map(|label| entry(Value::Text(label.into()))).collect())));
    entry(Value::List(rows.collect()))
}
