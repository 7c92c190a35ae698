//! Names that run on along a line, as they do in a message.

use itertools::Itertools;

use super::row::{Row, mostly};
use super::words::{self, plain_words};
use super::{label, marker, name, no_name};
use crate::spec::Groups;

/// No name has this many parts, so a line of as many single words is a list.
const MANY_WORDS: usize = 5;

/// A row for each name, if `lines` are a list and not a table or "Surname, First". They have a cell for each piece.
/// Text `is_prose` if it has a space after a semicolon, as no table does.
pub fn rows(lines: &[Row], is_prose: bool, groups: &Groups) -> Option<Vec<Row>> {
    let runs_on = |line: &&Row| {
        let (title, first) = caption(line.first_filled());
        line.cells.len() > 1 && label::of(first, true).is_none() && !words::has_one_of(title, "not-the-class")
    };
    let long = lines.iter().filter(runs_on).collect_vec();
    let is_lone_name = |line: &&Row| line.cells.len() == 1 && name::looks_like_one(line.first_filled());
    let lone = lines.iter().skip_while(|line| !runs_on(line)).filter(is_lone_name).count();
    let pieces = long.iter().flat_map(|line| line.filled()).map(|(_, piece)| caption(piece).1).collect_vec();
    let names = pieces.iter().map(|piece| marker::bare(piece)).collect_vec();
    let widths = long.iter().map(|line| line.filled().count()).collect_vec();
    let widest = *widths.iter().max().filter(|&&widest| widest > 1)?;

    let is_ragged = is_prose || lone > 0 || long.len() == 1 || !long.iter().map(|line| line.cells.len()).all_equal();
    let are_wide = widths[0] > 2 && widths.iter().filter(|&&width| width > 2).count() * 2 >= long.len();
    let are_whole = names.iter().all(|name| name.contains(' ')) && !name::is_prefix(names[0].split(' ').next()?);
    let is_list = widest >= MANY_WORDS
        || (are_wide && (mostly(&names, |name| name::looks_whole(name)) || (is_ragged && long.len() + lone <= 2)))
        || (are_whole && is_ragged && lone <= 1)
        || mostly(&long, |line| !caption(line.first_filled()).0.is_empty());
    // A table has a column of classes or of teachers.
    let has_repeats = (names.len() - names.iter().unique().count()) * 2 >= long.len() && (long.len() > 2 || !is_ragged);
    let is_other = |name: &&str| {
        no_name::is_data(name) || groups.find(name).is_some() || words::is_in(name, "suffix") || name.ends_with("&amp")
    };
    let are_names = mostly(&names, |name| name::looks_like_one(name)) && !names.iter().any(is_other) && !has_repeats;
    // Where most names have a marker or an address, a bare address is a fault of one row.
    if !(is_list && are_names || mostly(&pieces, |piece| marker::bare(piece) != *piece)) {
        return None;
    }
    let split = |line: &Row| {
        let (title, first) = caption(line.first_filled());
        let mut cells = [first].into_iter().chain(line.filled().skip(1).map(|(_, cell)| cell)).collect_vec();
        let (one, other) = cells.pop().map_or(("", ""), |last| last_two(last, first));
        [title].into_iter().chain(cells).chain([one, other]).map(String::from).collect_vec()
    };
    let cells = |line: &Row| if runs_on(&line) { split(line) } else { vec![line.filled().map(|it| it.1).join(", ")] };
    let rows = |line: &Row| cells(line).into_iter().filter_map(|it| Row::new(line.number, [it])).collect_vec();
    Some(lines.iter().flat_map(rows).collect())
}

/// "Class 4A:" or "To:", and the name after it.
fn caption(piece: &str) -> (&str, &str) {
    piece.split_at(piece.find(": ").filter(|&at| piece[..at].contains(marker::is_letter)).map_or(0, |at| at + 2))
}

/// "Tom Ashby and Wren Okoro." is two names, but "José Ortega y Gasset" is one.
fn last_two<'p>(piece: &'p str, earlier: &str) -> (&'p str, &'p str) {
    let is_abbreviated =
        plain_words(piece).last().is_some_and(|word| word.chars().count() == 1 || words::is_in(word, "suffix"));
    let piece = piece.strip_suffix('.').filter(|_| !is_abbreviated).unwrap_or(piece);
    let is_like_earlier = |name: &str| name.is_empty() || name.contains(' ') == earlier.contains(' ');
    let mut start = 0;
    for word in piece.split_inclusive(' ') {
        let (one, other) = (piece[..start].trim(), &piece[start + word.len()..]);
        let is_and = word == "& " || (word.ends_with(' ') && words::is_in(word, "and"));
        if is_and && is_like_earlier(one) && is_like_earlier(other) {
            return (one, other);
        }
        start += word.len();
    }
    (piece, "")
}
