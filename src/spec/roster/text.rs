//! Rosters in text: separated values, or one name a line.

use std::path::Path;

use super::choice::{Group, RosterSettings, group_key};
use super::header;
use super::row::{MOST_ROWS, Row, SEARCHED_ROWS, row_place, too_long};
use crate::error::{Error, Result, message};
use crate::limits;

const SEPARATORS: [u8; 4] = *b",|;\t";
const BULLETS: [char; 7] = ['•', '·', '◦', '▪', '-', '–', '*'];
/// How a file starts if it is in one of these formats, in lower case.
const OTHER_FORMATS: [(&str, &[&str]); 5] = [
    ("rtf", &["{\\rtf"]),
    ("html", &["<html", "<!doctype", "<table", "<meta", "<style", "<body", "<head", "<div", "<!--", "mime-version:"]),
    ("xml", &["<?xml"]),
    ("json", &["[{", "{\"", "[\"", "[\n", "{\n"]),
    ("pdf", &["%pdf-"]),
];

pub fn rows(text: &str, path: &Path, settings: &RosterSettings) -> Result<Vec<Row>> {
    refuse_other_formats(text)?;
    // Excel's way to state the separator. The line stays, blank, to keep the row numbers.
    let first = text.lines().next().unwrap_or_default();
    let text = if first.trim_matches('"').to_lowercase().starts_with("sep=") { &text[first.len()..] } else { text };

    let chosen = &settings.columns;
    let headed = SEPARATORS.into_iter().filter_map(|separator| {
        let top: Vec<Row> = records(text, separator).take(SEARCHED_ROWS).map(|(row, _)| row).collect();
        let header = &top[header::find(&top.iter().collect::<Vec<_>>(), chosen)?];
        Some(((header::strength(header, chosen), header.cells.len()), separator, header.number))
    });
    // A column that is chosen by number shows that there are several.
    let parts_columns = |&separator: &u8| {
        separates_columns(text, separator, &settings.groups)
            || (chosen.highest_number() > 1 && text.contains(char::from(separator)))
    };
    match headed.max() {
        Some(((_, 1), ..)) => lines(text, path),
        Some(((_, columns), separator, header)) => table(text, separator, path, Some((header, columns))),
        None => match SEPARATORS.into_iter().rfind(parts_columns) {
            Some(separator) => table(text, separator, path, None),
            None => lines(text, path),
        },
    }
}

/// Some school systems export HTML under the name `.xls`, and TextEdit saves rich text.
fn refuse_other_formats(text: &str) -> Result<()> {
    let lower = text.trim_start().to_lowercase();
    let format = OTHER_FORMATS.iter().find(|(_, starts)| starts.iter().any(|start| lower.starts_with(start)));
    let has_table_cells = lower.contains("</td>") || lower.contains("</li>");
    match format.or(has_table_cells.then_some(&OTHER_FORMATS[1])) {
        Some(&(format, _)) => Err(Error::new(message!("roster-other-format", format))),
        None => Ok(()),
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
    let (mut rows, mut header): (Vec<Row>, _) = (Vec::new(), header);
    for (row, raw) in records(text, separator) {
        let place = || row_place(path, row.number);
        if swallows_rows(&row, raw, separator) {
            return Err(Error::new(message!("roster-runaway-quote")).at(&place()));
        }
        // A later section has a header and a width of its own.
        if header.is_some_and(|(number, columns)| row.number > number && row.width() > columns)
            && header::starts_a_table(&row)
        {
            header = Some((row.number, row.cells.len()));
        }
        let overflows = |(header, columns)| row.number > header && row.filled().any(|(at, _)| at >= columns);
        let split_quote = row.cells.iter().any(|cell| cell.starts_with('"') && cell.matches('"').count() == 1);
        if header.is_some_and(overflows) || split_quote {
            return Err(Error::new(message!("roster-misaligned")).at(&place()));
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

/// One cell a line, commas and all. A quoted cell may have a line break in it, as a spreadsheet writes one.
fn lines(text: &str, path: &Path) -> Result<Vec<Row>> {
    let is_open = |cell: &str| cell.starts_with('"') && cell.matches('"').count() % 2 == 1;
    let mut rows = Vec::new();
    let mut lines = text.lines().map(str::trim).zip(1..).peekable();
    while let Some((line, number)) = lines.next().filter(|_| rows.len() <= MOST_ROWS) {
        let mut cell = line.to_owned();
        if is_open(line) {
            let closes = |next: &str| next.trim_end_matches([',', ';']).ends_with('"') && !next.starts_with('"');
            let Some((rest, _)) = lines.next_if(|(next, _)| closes(next)) else {
                return Err(Error::new(message!("roster-open-quote")).at(&row_place(path, number)));
            };
            cell = format!("{line} {rest}");
        }
        let cell = cell.trim_end_matches([',', ';']);
        let quoted = cell
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .filter(|inner| !inner.replace("\"\"", "").contains('"'));
        rows.extend(Row::new(number, [quoted.map_or_else(|| cell.to_owned(), |inner| inner.replace("\"\"", "\""))]));
    }
    if rows.len() > MOST_ROWS {
        return Err(too_long());
    }
    // A word processor's bullets, or its numbering if that counts up through the whole list.
    let unnumbered = rows.iter().zip(1_usize..).map(|(row, count)| {
        let after_number = row.cells[0].strip_prefix(&count.to_string()).and_then(|rest| rest.strip_prefix(['.', ')']));
        Row::new(row.number, [after_number.or(row.cells[0].strip_prefix(BULLETS))?])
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
    for line in text.lines().map(str::trim_end).filter(|line| !line.is_empty()).take(SEARCHED_ROWS) {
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
