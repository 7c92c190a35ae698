//! A file of answers as people type it or save it: its lines, where a line's answer may start, and yes or no.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::error::{Notes, Place, Result, Source};
use crate::spec::workbook_rows;
use crate::{input, limits};

const SEPARATORS: [char; 5] = [',', ';', '\t', ':', '|'];
/// A name, a mark and a number take no more cells than this.
const MOST_NAME_CELLS: usize = 6;
/// In the built-in languages, without accents, and as their spreadsheets write a ticked box. An `x` may mean either.
const YES: &str = "yes y si sim oui ja true verdadero verdadeiro vrai wahr نعم ✓ ✔ ✅";
const NO: &str = "no n nao non nein false falso faux falsch لا ✗ ✘ ❌";

/// Each row of a workbook stands on the line with its number.
pub fn read(path: &Path, bytes: &[u8], notes: &mut Notes) -> Result<Arc<Source>> {
    input::check_length(bytes, path, "answers", limits::ROSTER_BYTES)?;
    let text = match notes.within(&Place::file(path), |notes| workbook_rows(bytes, notes))? {
        None => input::decode(bytes, path, notes)?,
        Some(rows) => {
            let mut lines = vec![String::new(); rows.last_key_value().map_or(0, |row| *row.0)];
            // A row keeps the empty cells at its end, as it would in CSV.
            let widest = rows.values().map(Vec::len).max().unwrap_or(0);
            for (number, mut cells) in rows {
                cells.resize(cells.len().max(widest.min(MOST_NAME_CELLS + limits::SHEET_PUZZLES)), String::new());
                lines[number - 1] = cells.join(", ").replace(['\n', '\r'], " ");
            }
            lines.join("\n")
        }
    };
    Ok(Source::new(path.display().to_string(), input::narrowed(&text)))
}

/// The number and the span of each line that is neither blank nor a comment. A quoted cell may run over several.
pub fn lines(text: &str) -> Vec<(usize, Range<usize>)> {
    let (mut lines, mut start, mut number) = (Vec::new(), 0, 1);
    while start < text.len() {
        let end_of_line = |from: usize| text[from..].find('\n').map_or(text.len(), |length| from + length);
        let mut end = end_of_line(start);
        if text[start..end].matches('"').count() % 2 == 1
            && let Some(close) = text[end..].find('"').map(|length| end + length)
            && is_blank(&text[close + 1..end_of_line(close)])
        {
            end = end_of_line(close);
        }
        let line = &text[start..end];
        if !is_blank(line) && !line.trim_start().starts_with('#') {
            lines.push((number, start..end));
        }
        (start, number) = (end + 1, number + 1 + line.matches('\n').count());
    }
    lines
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c))
}

/// Each way to part a line into who it is for and where the answer starts, with the shortest name first.
pub fn splits(line: &str) -> Vec<(&str, usize)> {
    let cuts = line.match_indices(SEPARATORS).map(|(at, _)| at);
    // An empty cell is a part of the answer.
    let cuts = cuts.filter(|&at| !is_blank(line[..at].rsplit(SEPARATORS).next().unwrap_or_default()));
    let bare = |name| str::trim_matches(name, |c: char| is_blank(c.encode_utf8(&mut [0; 4])));
    cuts.take(MOST_NAME_CELLS).map(|at| (bare(&line[..at]), at + 1)).collect()
}

/// What each cell says, with `None` for an empty one. `None` unless every other cell is a yes or a no.
pub fn ticks(answer: &str) -> Option<Vec<Option<bool>>> {
    let tick = |cell: &str| {
        let word = input::folded(cell.trim_matches(|c: char| c.is_whitespace() || "\".!".contains(c)));
        let is_in = |words: &str| words.split(' ').any(|known| known == word);
        if is_in(YES) || is_in(NO) { Some(Some(is_in(YES))) } else { word.is_empty().then_some(None) }
    };
    answer.split(SEPARATORS).map(tick).collect()
}
