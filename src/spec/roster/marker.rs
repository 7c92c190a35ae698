//! What a document or a message puts around a name: a number or a bullet before it, and an address after it.

use super::no_name::is_address;
use super::row::Row;
use super::words;

/// A name may start with one of these. The signs of Latin-1 may be letters in another encoding.
const OPENERS: &str = "([<#+/'\"‘’“„「《¡¢£¤¥¦§¨©«¬®¯±²³´¶¸¹¼½¾¿";
/// Other signs of ASCII stand for lost letters, or belong to the text.
const IN_A_MARKER: &str = " \t.,:()[]-*+>#/";

pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !c.is_numeric() && !"ºª".contains(c)
}

/// Whether a cell has only a number or a bullet. Word's second bullet is an `o`.
pub fn is_one(cell: &str) -> bool {
    cell.eq_ignore_ascii_case("o") || is_lettered(cell, "A") || !cell.contains(|c| is_letter(c) || c == '?')
}

/// Whether a cell is a marker that still waits for its name, such as `5.` or `5. ______`, and too short for an ID.
pub fn is_spare(cell: &str) -> bool {
    let marker = cell.trim_end_matches(['_', '.', ' ']);
    is_one(cell)
        && (1..=4).contains(&marker.chars().count())
        && bare(&format!("{marker}. A")) == "A"
        && !marker.contains("##")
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
    let fits =
        |c: char| c.is_numeric() || IN_A_MARKER.contains(c) || !(c.is_ascii() || c.is_control() || c == '\u{fffd}');
    let rest = if marker.chars().all(fits) { &cell[marker.len()..] } else { cell };
    let name = match rest.split_once(char::is_whitespace) {
        Some((word, name)) if is_lettered(word, name) => name.trim_start(),
        // "No. 1 Nora"
        Some((word, name))
            if name.starts_with(char::is_numeric) && name.contains(is_letter) && words::is_in(word, "counter") =>
        {
            name.trim_start_matches(|c| !is_letter(c))
        }
        _ => rest,
    };
    cell.split_at(cell.len() - name.len())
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
    let (marker, name) = split(cell);
    // A message marks bold text with stars on both sides.
    let name = if marker.ends_with('*') { name.trim_end_matches('*') } else { name };
    let is_before_address = |&at: &usize| at > 0 && name[at..].split(' ').next().is_some_and(is_address);
    let opened = name.match_indices(['<', '(', '[']).map(|(at, _)| at).find(is_before_address);
    let Some(name) = opened.filter(|_| name.ends_with(['>', ')', ']'])).map(|at| name[..at].trim()) else {
        return name;
    };
    let unquoted = |quote: char| name.strip_prefix(quote)?.strip_suffix(quote);
    unquoted('"').or(unquoted('\'')).unwrap_or(name)
}
