//! Reading a board as people write one.

use super::{Board, Size};
use crate::error::{Error, Result, message};
use crate::input;

/// Words as long as this are likelier to be rows of cards than labels.
const ROW_LIKE_CHARS: usize = 3;

/// A board as it was written.
pub struct WrittenBoard {
    pub board: Board,
    /// It was a game ID from Tatham's Sixteen, whose numbers name places in the target.
    pub is_game_id: bool,
}

impl WrittenBoard {
    /// `size`, where it is known, says how to fold a board that is written with no row breaks.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self> {
        // Full-width commas and slashes may be within labels, so they are separators only if they must be.
        let as_typed = Self::parse_as_typed(text, size);
        let is_plausible =
            as_typed.as_ref().is_ok_and(|written| written.is_distinct() && !written.has_separator_card());
        if is_plausible || !text.contains(['，', '、', '；', '／', '｜', '：']) {
            return as_typed;
        }
        Self::parse_as_typed(&input::narrowed(text), size).or(as_typed)
    }

    pub fn is_distinct(&self) -> bool {
        self.board.first_repeat().is_none()
    }

    fn has_separator_card(&self) -> bool {
        self.board.labels().iter().any(|label| [",", ";"].contains(&input::narrowed(label).as_str()))
    }

    fn parse_as_typed(text: &str, size: Option<Size>) -> Result<Self> {
        if let Some((size, tiles)) = game_id(text.trim())? {
            let tiles = split_cards(tiles);
            if tiles.len() != size.cells() {
                return Err(Error::new(message!("game-id-tiles", size, tiles = tiles.len())));
            }
            return Ok(Self { board: Board::from_rows(&fold(&tiles, size.columns()))?, is_game_id: true });
        }
        Ok(Self { board: Board::from_rows(&split_rows(text, size))?, is_game_id: false })
    }
}

/// The size and tile list of `4x3:1,8,10,…`, which has 4 columns and 3 rows.
fn game_id(text: &str) -> Result<Option<(Size, &str)>> {
    let Some(split) = text.find([':', '#']) else { return Ok(None) };
    let Some((columns, rows)) = text[..split].split_once(['x', 'X', '×']) else { return Ok(None) };
    // Sixteen may add its own shuffle length, as in `4x3m5`.
    let rows = rows.split_once('m').map_or(rows, |(rows, _)| rows);
    let (Ok(columns), Ok(rows)) = (columns.trim().parse(), rows.trim().parse()) else { return Ok(None) };
    if text[split..].starts_with('#') {
        return Err(Error::new(message!("game-id-is-seed")));
    }
    Ok(Some((Size::new(rows, columns)?, &text[split + 1..])))
}

/// The labels of each row, unchecked.
pub fn split_rows(text: &str, size: Option<Size>) -> Vec<Vec<String>> {
    let text = text.trim();
    let rows: Vec<&str> = if let Some(nested) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        nested.split(']').map(|row| row.trim_start_matches(|c: char| c.is_whitespace() || ",[/".contains(c))).collect()
    } else if text.contains(['/', '\n']) {
        text.split(['/', '\n']).collect()
    } else if are_rows_with_commas(text) {
        text.split_whitespace().collect()
    } else {
        text.split([';', '|']).collect()
    };
    let mut rows: Vec<Vec<String>> = rows.into_iter().map(split_cards).filter(|row| !row.is_empty()).collect();
    if let [line] = &rows[..]
        && size.map_or_else(|| are_rows(line), |size| line.len() == size.rows())
    {
        // `231 746 589`
        rows = fold(line, 1);
    }
    if rows.iter().all(|row| row.len() == 1) {
        // `231/746/589`: no grid has one column, so each character is a card.
        rows = rows.iter().map(|row| row[0].chars().map(String::from).collect()).collect();
    }
    let [line] = &rows[..] else { return rows };
    let side = line.len().isqrt();
    match size {
        Some(size) if line.len() == size.cells() => fold(line, size.columns()),
        None if side > 0 && side * side == line.len() => fold(line, side),
        _ => rows,
    }
}

/// `2,3,4,1 5,6,7,8`: every word has commas between its cards, and none at an end.
fn are_rows_with_commas(text: &str) -> bool {
    let is_row = |word: &str| word.contains(',') && word.split(',').all(|card| !card.is_empty());
    !text.contains([';', '|']) && text.split_whitespace().all(is_row)
}

/// On a grid of unknown size: whether the words of one line are its rows, and not its labels.
fn are_rows(words: &[String]) -> bool {
    let length = words[0].chars().count();
    if words.len() < 2 || length < 2 || words.iter().any(|word| word.chars().count() != length) {
        return false;
    }
    let mut cards: Vec<String> = words.concat().to_uppercase().chars().map(String::from).collect();
    cards.sort();
    if words.len().isqrt().pow(2) != words.len() {
        return length >= ROW_LIKE_CHARS || cards.windows(2).all(|pair| pair[0] != pair[1]);
    }
    // Four words make a board of 2 by 2, unless they spell out a usual set of cards.
    let Ok(size) = Size::new(words.len(), length) else { return false };
    let mut usual = [Some(Board::lettered(size)), Board::digits_then_letters(size)].into_iter().flatten();
    length >= ROW_LIKE_CHARS && usual.any(|board| board.labels() == cards)
}

fn split_cards(row: &str) -> Vec<String> {
    let row = row.trim();
    match [',', '|', ';'].into_iter().find(|&separator| row.contains(separator)) {
        Some(separator) => {
            let row =
                if separator == '|' { row.trim_matches(separator) } else { row.strip_suffix(separator).unwrap_or(row) };
            row.split(separator).map(|label| label.trim().to_owned()).collect()
        }
        None => row.split_whitespace().map(String::from).collect(),
    }
}

fn fold(labels: &[String], columns: usize) -> Vec<Vec<String>> {
    labels.chunks(columns).map(<[String]>::to_vec).collect()
}
