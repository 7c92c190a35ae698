//! Rosters in text: separated values, or one name a line.

use std::path::Path;

use super::{Group, MOST_ROWS, Row, group_key, header, row_place, too_long};
use crate::error::{Error, Result};
use crate::limits;

const SEPARATORS: [u8; 4] = *b",|;\t";

pub fn rows(text: &str, path: &Path, groups: &[Group]) -> Result<Vec<Row>> {
    // Excel's way to state the separator. The line stays, blank, to keep the row numbers.
    let first = text.lines().next().unwrap_or_default();
    let text = if first.trim_matches('"').to_lowercase().starts_with("sep=") { &text[first.len()..] } else { text };

    let headed = SEPARATORS.into_iter().filter_map(|separator| {
        let top: Vec<Row> = records(text, separator).take(header::SEARCHED_ROWS).map(|(row, _)| row).collect();
        let header = &top[header::find(&top)?];
        Some(((header::strength(header), header.cells.len()), separator, header.number))
    });
    match headed.max() {
        Some(((_, 1), ..)) => lines(text),
        Some(((_, columns), separator, header)) => table(text, separator, path, Some((header, columns))),
        None => match SEPARATORS.into_iter().rfind(|&separator| separates_columns(text, separator, groups)) {
            Some(separator) => table(text, separator, path, None),
            None => lines(text),
        },
    }
}

/// The rows that are not blank, each with its text as it stands in the file.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (Row, &str)> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let (mut start, mut line) = (0, 1);
    let all = std::iter::from_fn(move || {
        reader.read_record(&mut record).ok().filter(|&more| more)?;
        let raw = text.get(start..reader.position().byte() as usize)?;
        let number = line + raw.len() - raw.trim_start_matches('\n').len();
        (start, line) = (start + raw.len(), line + raw.matches('\n').count());
        Some(Row::new(number, record.iter().take(limits::ROSTER_COLUMNS).map(unquote)).map(|row| (row, raw)))
    });
    all.flatten()
}

/// After a separator and a space, the reader leaves quotes on. Spreadsheets also write `="text"`.
fn unquote(cell: &str) -> &str {
    let inner = cell.trim().trim_start_matches('=').strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(cell)
}

/// `header` is the number of the header's row and how many columns it has.
fn table(text: &str, separator: u8, path: &Path, header: Option<(usize, usize)>) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (row, raw) in records(text, separator) {
        let refuse = |cause: &str, hint: &str| Err(Error::new(cause, hint).at(&row_place(path, row.number)));
        if swallows_rows(&row, raw, separator) {
            return refuse("a quote opens here and takes in the rows below", "close the quote, or remove it");
        }
        let overflows = |(header, columns)| row.number > header && row.filled().any(|(at, _)| at >= columns);
        let split_quote = row.cells.iter().any(|cell| cell.starts_with('"') && cell.matches('"').count() == 1);
        if header.is_some_and(overflows) || split_quote {
            return refuse(
                "this row's cells do not line up with the header",
                "if a name has a comma in it, put the name in double quotes, with no space before them",
            );
        }
        if rows.len() == MOST_ROWS {
            return Err(too_long());
        }
        rows.push(row);
    }
    Ok(rows)
}

/// A cell may run over several lines, but not by accident of a stray quote.
fn swallows_rows(row: &Row, raw: &str, separator: u8) -> bool {
    let (separator, raw) = (char::from(separator), raw.trim());
    let closes_inside_a_cell = || {
        raw.split('"')
            .skip(2)
            .step_by(2)
            .any(|after| !after.is_empty() && !after.trim_start().starts_with(separator) && !after.trim().is_empty())
    };
    row.cells.iter().any(|cell| cell.contains('\n')) && (raw.matches('"').count() % 2 == 1 || closes_inside_a_cell())
}

/// One cell a line, commas and all.
fn lines(text: &str) -> Result<Vec<Row>> {
    let row = |(line, number): (&str, usize)| {
        let line = line.trim().trim_end_matches([',', ';']);
        let quoted = line
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .filter(|inner| !inner.replace("\"\"", "").contains('"'));
        Row::new(number, [quoted.map_or_else(|| line.to_owned(), |inner| inner.replace("\"\"", "\""))])
    };
    let rows: Vec<Row> = text.lines().zip(1..).filter_map(row).take(MOST_ROWS + 1).collect();
    if rows.len() > MOST_ROWS {
        return Err(too_long());
    }
    // A word processor's numbering, if it counts up through the whole list.
    let unnumbered = rows.iter().zip(1_usize..).map(|(row, count)| {
        let name = row.cells[0].strip_prefix(&count.to_string())?.strip_prefix(['.', ')'])?;
        Row::new(row.number, [name])
    });
    Ok(unnumbered.collect::<Option<_>>().unwrap_or(rows))
}

/// In a file with no header: whether `separator` parts columns, or stands inside "Müller, Jörg".
fn separates_columns(text: &str, separator: u8, groups: &[Group]) -> bool {
    let in_a_name = |after: &str| {
        after.strip_prefix(' ').is_some_and(|given| {
            let is_group = || groups.iter().any(|group| group_key(&group.name) == group_key(given));
            given.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase()) && !is_group()
        })
    };
    let (mut all, mut split, mut unlike_names) = (0, 0, 0);
    for line in text.lines().map(str::trim_end).filter(|line| !line.is_empty()).take(header::SEARCHED_ROWS) {
        all += 1;
        if let Some((_, after)) = line.split_once(char::from(separator)) {
            split += 1;
            unlike_names += usize::from(separator != b',' || !in_a_name(after) || after.contains(','));
        }
    }
    match separator {
        b',' => unlike_names * 2 >= all,
        b'\t' => split > 0,
        _ => split * 2 > all,
    }
}
