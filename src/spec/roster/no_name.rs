//! Text that stands where a name should, and must not reach a sheet.

use encoding_rs::WINDOWS_1252;

use super::heading::Heading;
use super::name;
use super::row::UNCOMPUTED;
use super::words::list;
use crate::error::{Error, Result, message, quote};
use crate::spec::Groups;

/// Refuses a cell that a formula or a database failed to fill. `kind` is "name", "group" or "large-print".
pub fn check_value(cell: &str, kind: &str) -> Result<()> {
    if cell == UNCOMPUTED {
        return Err(Error::new(message!("cell-uncomputed", kind)));
    }
    if is_formula_error(cell) || (kind == "name" && list("missing").contains(cell)) {
        return Err(Error::new(message!("cell-is-error", kind, cell = quote(cell))));
    }
    Ok(())
}

/// `#N/A`, `#REF!`, `#¿NOMBRE?`, `#NV` or `Err:502`, in any language.
fn is_formula_error(cell: &str) -> bool {
    let is_shouted = |rest: &str| rest.chars().filter(|c| c.is_uppercase()).count() > 1 && !rest.contains(' ');
    let after_hash = cell.strip_prefix('#').filter(|rest| !rest.contains(char::is_lowercase));
    let code = cell.strip_prefix("Err:").or(cell.strip_prefix("Fehler:"));
    after_hash.is_some_and(|rest| is_shouted(rest) || rest.starts_with("##")) || code.is_some_and(is_number)
}

/// Refuses a cell whose letters were damaged when it was saved.
pub fn check_letters(cell: &str) -> Result<()> {
    if has_lost_letters(cell) {
        return Err(Error::new(message!("name-lost-letters", cell = quote(cell))));
    }
    // UTF-8 that was opened as Windows-1252 and saved again.
    let (bytes, _, is_lossy) = WINDOWS_1252.encode(cell);
    let has_telltale = cell.contains(['Ã', 'Â', 'Å', 'Ä', 'â', 'Ð', 'Ñ', 'Î', 'á']);
    match std::str::from_utf8(&bytes) {
        Ok(meant) if has_telltale && !is_lossy => {
            Err(Error::new(message!("name-garbled", cell = quote(cell), meant = quote(meant))))
        }
        _ => Ok(()),
    }
}

fn has_lost_letters(cell: &str) -> bool {
    let is_damaged = |word: &str| word.contains('?') && word.chars().all(|c| c.is_alphabetic() || "?-',".contains(c));
    if cell.split_whitespace().any(is_damaged) {
        return true;
    }
    // In `ann_lee` and `Ann_Lee`, it stands for a space.
    let parts: Vec<&str> = cell.split('_').collect();
    let starts_alike = |part: &&str| match part.chars().next() {
        Some(first) if first.is_lowercase() => cell.starts_with(char::is_lowercase),
        Some(first) => !first.is_whitespace(),
        None => false,
    };
    let is_all_capitals = !cell.contains(char::is_lowercase) && !cell.contains(char::is_numeric);
    parts.len() > 1 && (cell.contains(' ') || is_all_capitals || !parts.iter().all(starts_alike))
}

/// Refuses a whole row of cells that has been read as one name.
pub fn check_split(name: &str, is_only_column: bool, groups: &Groups) -> Result<()> {
    let is_no_name = |piece: &str| {
        let is_heading = Heading::read(piece).is_some_and(|heading| !heading.is_wary);
        groups.find(piece).is_some()
            || is_data(piece)
            || (!name.contains(", ") && (is_heading || name::is_common_word(piece, name)))
    };
    let has_other_separator = name.contains(['\t', '|']) || name.split(';').count() > name.split('&').count();
    let has_cells = name.split(',').skip(1).map(str::trim).any(is_no_name);
    if is_only_column && (has_other_separator || has_cells) {
        return Err(Error::new(message!("name-not-split", name = quote(name))));
    }
    Ok(())
}

/// Refuses a date or an address, and a bare number among names that have letters.
pub fn check_kind(name: &str, others_have_letters: bool) -> Result<()> {
    let kind = match name.split_whitespace().find(|word| is_date(word) || is_address(word)) {
        Some(word) if is_date(word) => "date",
        Some(_) => "address",
        None if others_have_letters && is_number(name) => "number",
        None => return Ok(()),
    };
    Err(Error::new(message!("name-is-data", name = quote(name), kind)))
}

/// A number, a date or an email address.
pub fn is_data(cell: &str) -> bool {
    is_number(cell) || is_address(cell)
}

fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && cell.chars().all(|c| c.is_ascii_digit() || " .,/:-%".contains(c))
}

pub fn is_date(word: &str) -> bool {
    let parts: Vec<&str> = word.trim_matches(['(', ')', ',']).split(['/', '.', '-']).collect();
    let is_field = |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    parts.len() == 3 && parts.iter().all(is_field) && parts.iter().any(|part| part.len() > 1)
}

pub fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}
