//! What a document or a message puts around a name: a number or a bullet before it, and an address after it.

use super::no_name::is_address;
use super::row::Row;

/// A name may start with one of these.
const OPENERS: &str = "([{<#+/\\@$%!`´'\"‘’“«„¿¡「《";
/// These stand for lost letters, or belong to the text.
const NEVER_IN_A_MARKER: &str = "?_&=\u{fffd}";

pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !c.is_numeric() && !"ºª".contains(c)
}

/// Whether a cell has only a number or a bullet. Word's second bullet is an `o`.
pub fn is_one(cell: &str) -> bool {
    cell.eq_ignore_ascii_case("o") || !cell.contains(|c| is_letter(c) || c == '?')
}

/// Whether a marker with no name after it is no ID either.
pub fn is_short(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_numeric()).count() <= 2 && !cell.starts_with('_')
}

/// The marker before a row's name, in its cell or in one of its own. It may be empty.
pub fn of(row: &Row) -> &str {
    let first = row.first_filled();
    if is_one(first) && row.filled().count() > 1 { first } else { split(first).0 }
}

/// The marker that `cell` starts with, which may be empty, and the rest.
fn split(cell: &str) -> (&str, &str) {
    let before = &cell[..cell.find(is_letter).unwrap_or(0)];
    let marker = before.trim_end_matches(|c: char| c.is_ascii_digit() || OPENERS.contains(c));
    let is_text = marker.contains(|c: char| NEVER_IN_A_MARKER.contains(c) || (c.is_control() && !c.is_whitespace()));
    let rest = if is_text { cell } else { &cell[marker.len()..] };
    let lettered = rest.split_once(char::is_whitespace).filter(|&(word, name)| is_lettered(word, name));
    cell.split_at(cell.len() - lettered.map_or(rest, |(_, name)| name.trim_start()).len())
}

/// "b)", "[x]", "iv." or "b. Nora", but not the initial in "B. Quill".
fn is_lettered(word: &str, name: &str) -> bool {
    let letters = word.trim_matches(['(', '[', ')', ']', '.']);
    let is_roman = letters.len() > 1 && letters.chars().all(|c| "ivxIVX".contains(c));
    let is_no_initial = is_roman || (letters.contains(char::is_lowercase) && name.starts_with(char::is_uppercase));
    (is_roman || letters.chars().count() == 1) && (word.ends_with([')', ']']) || (word.ends_with('.') && is_no_initial))
}

/// The name alone, as in `1. "Quill, Nora" <nora@example.org>`.
pub fn bare(cell: &str) -> &str {
    let (_, name) = split(cell);
    match name.rsplit_once(['<', '(', '[']) {
        Some((name, address)) if !name.is_empty() && is_address(address) && address.ends_with(['>', ')', ']']) => {
            let unquoted = |quote: char| name.trim().strip_prefix(quote)?.strip_suffix(quote);
            unquoted('"').or(unquoted('\'')).unwrap_or(name.trim())
        }
        _ => name,
    }
}
