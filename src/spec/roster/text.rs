//! Rosters in text: separated values, one name a line, or names that run on.

use std::path::Path;

use super::choice::RosterSettings;
use super::row::{MOST_ROWS, Row, SEARCHED_ROWS, row_place, too_long};
use super::{header, name, run_on};
use crate::error::{Error, Result, message};
use crate::limits;
use crate::spec::Groups;

const SEPARATORS: [u8; 4] = *b",|;\t";
/// No text has it, so each line is one cell.
const NO_SEPARATOR: u8 = 0;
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

    let headed = SEPARATORS.into_iter().filter_map(|separator| {
        let top: Vec<Row> = records(text, separator).take(SEARCHED_ROWS).map(|(row, _)| row).collect();
        let header = &top[header::find(&top.iter().collect::<Vec<_>>(), settings)?];
        Some(((header::strength(header, settings), header.cells.len()), separator, header.number))
    });
    let separator = match headed.max() {
        Some(((_, 1), ..)) => None,
        Some(((_, columns), separator, header)) => return table(text, separator, path, Some((header, columns))),
        // A column that is chosen by number shows that there are several.
        None if settings.highest_number() > 1 => SEPARATORS.into_iter().rfind(|&it| text.contains(char::from(it))),
        None => SEPARATORS.into_iter().rfind(|&separator| separates_columns(text, separator, &settings.groups)),
    };
    let (pieces, between) = with_one_separator(text);
    let has_chosen_columns = settings.names.is_some() || settings.group.is_some();
    let listed = if has_chosen_columns { None } else { table(&pieces, between, path, None).ok() };
    match listed.and_then(|lines| run_on::rows(&lines, between == b';' && text.contains("; "), &settings.groups)) {
        Some(rows) if rows.len() > MOST_ROWS => Err(too_long()),
        Some(rows) => Ok(rows),
        None => table(text, separator.unwrap_or(NO_SEPARATOR), path, None),
    }
}

/// `text` with one separator wherever a name may end within a line, and that separator.
fn with_one_separator(text: &str) -> (String, u8) {
    let text = text.replace(['،', '、', '，'], ",").replace(['؛', '；'], ";");
    let text = if text.contains('@') { text.replace(">,", ">;") } else { text };
    let separator = SEPARATORS.into_iter().rfind(|&it| text.contains(it as char)).unwrap_or(b',');
    // "1. Nora 2. Idris", or "• Nora • Idris".
    let is_marker = |word: &str| {
        word == "• " || word.trim_end().strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok())
    };
    let words = text.split_inclusive([' ', '\n']).scan(false, |follows_name, word| {
        let starts_a_name =
            std::mem::replace(follows_name, word.ends_with(' ')) && is_marker(word) && word.ends_with(' ');
        Some(if starts_a_name { format!("{}{word}", separator as char) } else { word.to_owned() })
    });
    (words.collect(), separator)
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
        let whole = raw.trim().trim_end_matches([',', ';']);
        let row = match whole.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            _ if separator != NO_SEPARATOR => Row::new(number, record.iter().take(limits::ROSTER_COLUMNS).map(unquote)),
            // Without a separator, only a whole line is a quoted cell.
            Some(quoted) => Row::new(number, [quoted.replace("\"\"", "\"")]),
            None => Row::new(number, [whole]),
        };
        Some(row.map(|row| (row, raw)))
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
        let split_quote = row.cells.iter().any(|cell| cell.starts_with('"') && cell.matches('"').count() == 1);
        if swallows_rows(&row, raw, separator) || (split_quote && separator == NO_SEPARATOR) {
            return Err(Error::new(message!("roster-open-quote")).at(&place()));
        }
        // A later section has a header and a width of its own.
        if header.is_some_and(|(number, columns)| row.number > number && row.width() > columns)
            && header::starts_a_table(&row)
        {
            header = Some((row.number, row.cells.len()));
        }
        let overflows = |(header, columns)| row.number > header && row.filled().any(|(at, _)| at >= columns);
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
            .any(|after| !after.trim_start().starts_with(separator) && after.contains(char::is_alphanumeric))
    };
    row.cells.iter().any(|cell| cell.contains('\n')) && (raw.matches('"').count() % 2 == 1 || closes_inside_a_cell())
}

/// In a file with no header: whether `separator` parts columns, or stands inside "Müller, Jörg".
fn separates_columns(text: &str, separator: u8, groups: &Groups) -> bool {
    let in_a_name = |line: &str, after: &str| {
        let given = after
            .strip_prefix(' ')
            .filter(|given| given.starts_with(char::is_alphabetic) && groups.find(given).is_none());
        given.is_some_and(|given| !name::is_common_word(given, line))
    };
    let (mut all, mut split, mut unlike_names) = (0, 0, 0);
    for line in text.lines().map(str::trim_end).filter(|line| !line.is_empty()).take(SEARCHED_ROWS) {
        all += 1;
        if let Some((_, after)) = line.split_once(char::from(separator)) {
            split += 1;
            unlike_names += usize::from(separator != b',' || !in_a_name(line, after) || after.contains(','));
        }
    }
    match separator {
        b',' => unlike_names * 2 >= all,
        b'\t' => split > 0,
        _ => split * 2 > all,
    }
}
