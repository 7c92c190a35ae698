//! Reading a player's log.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Kind, Notes, Result, Source, all_of, any_of, message, quote};
use crate::language::built_in_notations;
use crate::limits;
use crate::puzzle::{Card, Direction, Move, Notation, Numbering, split_rows};
use crate::spec::Boards;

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
    /// Its look, in reading order; `None` for a gap or a label that no card has.
    pub cards: Vec<Option<Card>>,
}

/// Reads the `span` of `source` in the `notation` of the pages, or else in a built-in language that finds more moves.
pub fn read(
    source: &Arc<Source>,
    span: Range<usize>,
    boards: &Boards,
    notation: &Notation,
    notes: &mut Notes,
) -> Result<Vec<Entry>> {
    let attempt = |notation: &Notation| {
        let mut notes = Notes::default();
        read_in(notation, source, span.clone(), boards, &mut notes).map(|entries| (entries, notes))
    };
    let mut reading = attempt(notation);
    if !reading.as_ref().is_ok_and(|(_, notes)| notes.diagnostics().is_empty()) {
        let found = reading.as_ref().map_or(0, |(entries, _)| entries.len());
        let others = built_in_notations().iter().filter_map(|(tag, notation)| Some((*tag, attempt(notation).ok()?)));
        let mut best =
            others.filter(|(_, (entries, _))| entries.len() > found).max_set_by_key(|(_, (entries, _))| entries.len());
        let languages = best.iter().map(|(tag, _)| message!("language-name", tag = *tag)).collect_vec();
        let place = source.place(span.clone());
        if !best.iter().map(|(_, (entries, _))| entries.iter().map(|entry| entry.shift).collect_vec()).all_equal() {
            return Err(Error::new(message!("check-two-languages", languages = all_of(languages))).at(&place));
        }
        if let Some((_, other)) = best.pop() {
            notes.add(Kind::Assumed, place, message!("check-other-language", languages = any_of(languages)));
            reading = Ok(other);
        }
    }
    let (entries, own_notes) = reading?;
    notes.extend(&own_notes);
    Ok(entries)
}

fn read_in(
    notation: &Notation,
    source: &Arc<Source>,
    span: Range<usize>,
    boards: &Boards,
    notes: &mut Notes,
) -> Result<Vec<Entry>> {
    let mut entries: Vec<Entry> = Vec::new();
    let (mut headings, mut numbering) = (Vec::new(), Numbering::default());
    let (mut start, mut line) = (span.start, 0);
    while start < span.end {
        let end = source.line_at(start).end.min(span.end);
        let place = |rest: &str| source.place(end - rest.trim_start().len()..end);
        let (mut rest, earlier) = (source.text[start..end].trim_start(), entries.len());
        (start, line) = (end + 1, line + 1);
        numbering.start_line();
        loop {
            if let Some(entry) = entries[earlier..].last_mut()
                && let Some((board, more_lines, length)) = board_from(&source.text[end - rest.len()..span.end], boards)
            {
                entry.board = Some(board);
                (start, line) = (end - rest.len() + length + 1, line + more_lines);
                break;
            }
            if is_blank(rest, entries.len() == earlier) {
                break;
            }
            match notation.take_listed_move(rest, boards.size(), &mut numbering) {
                Ok(Some((shift, after))) => {
                    entries.push(Entry { line, shift, board: None });
                    rest = after;
                }
                // A name, a row of headings or the starter may stand above the first move.
                Ok(None)
                    if entries.is_empty() && !notation.mentions_direction(rest) && headings.len() < HEADING_LINES =>
                {
                    headings.push((line, rest, place(rest)));
                    break;
                }
                Ok(None) => return Err(unreadable(rest, boards, notation).at(&place(rest))),
                Err(error) => return Err(error.at(&place(rest))),
            }
        }
    }
    match headings.pop() {
        Some((_, text, place)) if entries.is_empty() => return Err(unreadable(text, boards, notation).at(&place)),
        Some((line, _, place)) => {
            notes.add(Kind::Unused, place, message!("check-headings", lines = headings.len() + 1, line))
        }
        None => {}
    }
    Ok(entries)
}

/// Nothing but a comment or punctuation; or at the start of a line, a row number left unused.
fn is_blank(text: &str, starts_line: bool) -> bool {
    let is_filler = |c: char| c.is_whitespace() || ",;.:()\"|-`".contains(c);
    let text = text.trim_start_matches(is_filler);
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    // A longer number may be a row of a board, which must not vanish.
    let is_row_number = starts_line && (text.len() - after_number.len() <= 2 || after_number.starts_with('.'));
    if is_row_number { after_number } else { text }.chars().all(is_filler) || text.starts_with("# ") || text == "#"
}

/// The board that `text` begins with, on the rest of its line or on the lines below, as in the
/// three-line log. With it come the number of further lines that it takes, and its length.
fn board_from(text: &str, boards: &Boards) -> Option<(Written, usize, usize)> {
    let size = boards.size();
    // No board is longer, so a line of many moves is not read again for each.
    let window = &text[..text.floor_char_boundary(size.cells() * 4 * (limits::LABEL_CHARS + 2))];
    let ends = window.match_indices('\n').map(|(end, _)| end).chain((window.len() == text.len()).then_some(text.len()));
    ends.take(size.rows() + 1).enumerate().find_map(|(more_lines, end)| {
        let board = written_board(&text[..end], boards)?;
        // Over several lines, only the full count of cards shows where the board ends.
        (more_lines == 0 || board.cards.len() == size.cells()).then_some((board, more_lines, end))
    })
}

/// `None` unless `text` is near enough to a board of the target's cards to be meant as one.
fn written_board(text: &str, boards: &Boards) -> Option<Written> {
    let size = boards.size();
    let text: String = text.split(" #").next()?.replace('"', "").nfc().collect();
    let text = text
        .trim_start_matches(|c: char| c.is_whitespace() || ",;:=>→|()".contains(c))
        .trim_start_matches("->")
        .trim_start_matches("- ");
    let text = text.trim().trim_start_matches("gives").trim_end_matches([',', ';', '.', ')']).trim();
    let cards: Vec<Option<Card>> =
        split_rows(text, Some(size)).iter().flatten().map(|label| boards.card(label)).collect();
    let known = cards.iter().flatten().count();
    (cards.len().abs_diff(size.cells()) <= 1 && known + 2 >= size.cells())
        .then(|| Written { text: text.replace('\n', " / "), cards })
}

fn unreadable(text: &str, boards: &Boards, notation: &Notation) -> Error {
    let (text, example) = (quote(text.trim_matches([' ', ',', ';'])), notation.name(Move::new(0, Direction::Up)));
    let languages = all_of(built_in_notations().iter().map(|(tag, _)| message!("language-name", tag = *tag)));
    Error::new(message!("check-unreadable", text, example, languages, cards = boards.size().cells()))
}
