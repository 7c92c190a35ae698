//! Names that run on along a line, as they do in a message.

use itertools::Itertools;

use super::row::{Row, mostly};
use super::words::{self, plain_words};
use super::{marker, name, no_name};

/// No name has this many parts, so a line of as many single words is a list.
const MANY_WORDS: usize = 5;

/// A row for each name, if `lines` are a list and not a table or "Surname, First". They have a cell for each piece.
pub fn rows(lines: &[Row], is_group: impl Fn(&str) -> bool) -> Option<Vec<Row>> {
    let is_named = |line: &&Row| line.cells.len() > 1 || name::looks_like_one(line.first_filled());
    let named: Vec<&Row> = lines.iter().skip_while(|line| line.cells.len() == 1).filter(is_named).collect();
    let pieces: Vec<&str> = named.iter().flat_map(|line| line.filled()).map(|(_, piece)| caption(piece).1).collect();
    let names: Vec<&str> = pieces.iter().map(|piece| marker::bare(piece)).collect();
    let widest = named.iter().map(|line| line.filled().count()).max().filter(|&widest| widest > 1)?;

    let is_other = |name: &&str| no_name::is_data(name) || is_group(name) || words::is_in(name, "suffix");
    let repeats = names.len() - names.iter().unique().count();
    let is_ragged = named.len() == 1 || !named.iter().map(|line| line.cells.len()).all_equal();
    let are_whole = names.iter().all(|name| name.contains(' ')) && !name::is_prefix(names[0].split(' ').next()?);
    let is_list = widest >= MANY_WORDS
        || (widest > 2 && (mostly(&names, |name| name::looks_whole(name)) || (is_ragged && named.len() <= 2)))
        || (is_ragged && are_whole);
    // Where every name has its marker or its address, a bare address is a fault of one row.
    let is_marked = mostly(&pieces, |piece| marker::bare(piece) != *piece);
    if !is_marked && (!is_list || repeats * widest >= names.len().min(named.len() * 2) || names.iter().any(is_other)) {
        return None;
    }
    let mut rows = Vec::new();
    for line in lines {
        for (at, piece) in line.filled() {
            let (title, piece) = if line.cells.len() > 1 { caption(piece) } else { ("", piece) };
            let (one, other) =
                if at + 1 == line.width() && at > 0 { last_two(piece, line.cell(at - 1)) } else { (piece, "") };
            rows.extend([title, one, other].into_iter().filter_map(|cell| Row::new(line.number, [cell])));
        }
    }
    Some(rows)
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
    let is_like_earlier = |name: &str| name.is_empty() || name.contains(' ') == caption(earlier).1.contains(' ');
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
