//! Reading a player's log.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, Source, counted, quote};
use crate::input::Notes;
use crate::limits;
use crate::puzzle::{Board, Card, Move, Notation, split_rows};

/// The most lines without a move that may stand above the first.
const HEADING_LINES: usize = 10;

pub struct Entry {
    pub line: usize,
    pub shift: Move,
    pub board: Option<Written>,
}

/// A board as a player wrote it, mistakes and all.
pub struct Written {
    pub text: String,
    /// In reading order; `None` for a gap or a label that no card has.
    pub cards: Vec<Option<Card>>,
}

pub fn read(source: &Arc<Source>, target: &Board, notation: &Notation, notes: &mut Notes) -> Result<Vec<Entry>> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut headings = Vec::new();
    let mut start = 0;
    for (text, line) in source.text.split('\n').zip(1..) {
        let end = start + text.len();
        start = end + 1;
        let place = |rest: &str| source.place(end - rest.trim_start().len()..end);
        let (mut rest, earlier) = (text, entries.len());
        while !is_blank(rest, entries.len() == earlier) {
            if let Some(entry) = entries[earlier..].last_mut()
                && let Some(board) = written_board(rest, target)
            {
                entry.board = Some(board);
                break;
            }
            match notation.take_listed_move(rest, target.size(), entries.len()) {
                Ok(Some((shift, after))) => {
                    entries.push(Entry { line, shift, board: None });
                    rest = after;
                }
                // A name, a row of headings or the starter may stand above the first move.
                Ok(None) if entries.is_empty() && !notation.mentions_direction(rest) => {
                    headings.push((line, place(rest), unreadable(rest, target)));
                    break;
                }
                Ok(None) => return Err(unreadable(rest, target).at(&place(rest))),
                Err(error) => return Err(error.at(&place(rest))),
            }
        }
        headings.truncate(HEADING_LINES + 1);
    }
    match headings.pop() {
        Some((_, place, error)) if entries.is_empty() || headings.len() == HEADING_LINES => {
            return Err(error.at(&place));
        }
        Some((line, ..)) => {
            notes.add(format!("passed over {} with no move, up to line {line}", counted(headings.len() + 1, "line")))
        }
        None => {}
    }
    Ok(entries)
}

/// Nothing but a comment or punctuation; or at the start of a line, a row number left unused.
fn is_blank(text: &str, starts_line: bool) -> bool {
    let is_filler = |c: char| c.is_whitespace() || ",;.:()\"|-".contains(c);
    let text = text.trim_start_matches(is_filler);
    let unnumbered = if starts_line { text.trim_start_matches(|c: char| c.is_ascii_digit()) } else { text };
    unnumbered.chars().all(is_filler) || text.starts_with("# ") || text == "#"
}

/// `None` unless `text` is near enough to a board of the target's cards to be meant as one.
fn written_board(text: &str, target: &Board) -> Option<Written> {
    let size = target.size();
    if text.len() > size.cells() * 4 * (limits::LABEL_CHARS + 2) {
        return None;
    }
    let text: String = text.split(" #").next()?.replace('"', "").nfc().collect();
    let text = text
        .trim_start_matches(|c: char| c.is_whitespace() || ",;:=>→|()".contains(c))
        .trim_start_matches("->")
        .trim_start_matches("- ");
    let text = text.trim().trim_start_matches("gives").trim_end_matches([',', ';', '.', ')']).trim();
    let cards: Vec<Option<Card>> =
        split_rows(text, Some(size)).iter().flatten().map(|label| target.card(label)).collect();
    let known = cards.iter().flatten().count();
    (cards.len().abs_diff(size.cells()) <= 1 && known + 2 >= size.cells())
        .then(|| Written { text: text.to_owned(), cards })
}

fn unreadable(text: &str, target: &Board) -> Error {
    Error::new(
        format!("{} is neither a move nor a board after a move", quote(text.trim_matches([' ', ',', ';']))),
        format!(
            "write one move a line, such as `C1 up`; a board may follow on the same line, with all {} cards",
            target.size().cells()
        ),
    )
}
