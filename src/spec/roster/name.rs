//! Putting a pupil's name together from its columns.

use rustc_hash::FxHashSet;

use super::row::Row;
use super::{marker, words};

/// What people type into a required field when they have no such part of a name.
const PLACEHOLDERS: [&str; 4] = ["-", "--", "–", "."];
const MOST_NAME_WORDS: usize = 5;

/// Each part has its columns, best first. A row's first filled one counts.
#[derive(Default)]
pub struct NameColumns {
    /// By the user, in this order. Then there are no other parts.
    pub chosen: Vec<usize>,
    /// "Preferred name", which may be a whole name or only a first name.
    pub preferred: Option<usize>,
    pub preferred_is_whole: bool,
    pub first: Vec<usize>,
    pub whole: Vec<usize>,
    pub prefix: Vec<usize>,
    pub last: Vec<usize>,
    pub second_last: Vec<usize>,
}

impl NameColumns {
    /// Every column that a name may come from.
    pub fn positions(&self) -> Vec<usize> {
        let parts = [&self.chosen, &self.first, &self.whole, &self.prefix, &self.last, &self.second_last];
        self.preferred.iter().chain(parts.into_iter().flatten()).copied().collect()
    }

    /// Those of them that one of `rows` does use.
    pub fn used_by(&self, rows: &[&Row]) -> Vec<usize> {
        let used: FxHashSet<usize> = rows.iter().flat_map(|row| self.sources(row)).collect();
        self.positions().into_iter().filter(|at| used.contains(at)).collect()
    }

    pub fn name(&self, row: &Row) -> String {
        self.sources(row).into_iter().map(|at| marker::bare(row.cell(at))).collect::<Vec<_>>().join(" ")
    }

    /// What the row has in the columns that are `headed` as a surname, or else under "Name" beside a first name, or
    /// else before a comma. `None` if it could only be guessed.
    pub fn surname(&self, row: &Row, headed: &[usize]) -> Option<String> {
        let sources = self.sources(row);
        let beside_first = filled(row, &self.whole).filter(|at| sources.len() > 1 && sources.contains(at));
        if let Some(at) = filled(row, headed).or(beside_first) {
            let parts = [Some(at), filled(row, &self.second_last)].into_iter().flatten();
            return Some(parts.map(|at| marker::bare(row.cell(at))).collect::<Vec<_>>().join(" "));
        }
        let name = self.name(row);
        let (surname, _) = name.split_once([',', '،']).filter(|(_, rest)| !words::is_in(rest, "suffix"))?;
        Some(surname.to_owned())
    }

    pub fn has_both_halves(&self) -> bool {
        [&self.first, &self.whole, &self.last].iter().filter(|columns| !columns.is_empty()).count() > 1
    }

    /// The columns to choose for much the same names: of each part, the one that most rows use.
    pub fn usual(&self, rows: &[&Row]) -> Vec<usize> {
        let uses = |at: &usize| rows.iter().filter(|row| self.sources(row).contains(at)).count();
        let commonest = |columns: &[usize]| columns.iter().copied().max_by_key(uses).filter(|at| uses(at) > 0);
        let given: Vec<usize> = self.preferred.iter().chain(&self.first).copied().collect();
        let parts = [&given, &self.whole, &self.prefix, &self.last, &self.second_last];
        parts.into_iter().filter_map(|part| commonest(part)).collect()
    }

    /// The columns from which this row's name comes, in its order. Empty if the row has no name.
    pub fn sources(&self, row: &Row) -> Vec<usize> {
        let [first, whole, prefix, last, second_last] =
            [&self.first, &self.whole, &self.prefix, &self.last, &self.second_last].map(|columns| filled(row, columns));
        // Beside a first name and no last one, "Name" is the surname unless it holds them both.
        let holds = |part: &Option<usize>| row.cell(whole).to_lowercase().contains(&row.cell(*part).to_lowercase());
        let is_full = row.cell(whole).contains(' ') && [first, prefix, last, second_last].iter().all(holds);
        let used = match filled(row, self.preferred.as_slice()).filter(|&at| !is_no_preference(row.cell(at))) {
            None if is_full => vec![whole],
            None => vec![first, whole, prefix, last, second_last],
            Some(at) => {
                let surname = if last.is_none() && first.is_some() && !is_full { whole } else { last };
                let preferred = row.cell(at);
                let is_whole =
                    preferred.contains(' ') && (self.preferred_is_whole || preferred.ends_with(row.cell(surname)));
                if is_whole { vec![Some(at)] } else { vec![Some(at), prefix, surname, second_last] }
            }
        };
        self.chosen.iter().map(|&at| filled(row, &[at])).chain(used).flatten().collect()
    }
}

/// The first of `columns` in which the row has something.
fn filled(row: &Row, columns: &[usize]) -> Option<usize> {
    let mut filled =
        columns.iter().copied().filter(|&at| !row.cell(at).is_empty() && !PLACEHOLDERS.contains(&row.cell(at)));
    let best = filled.next()?;
    filled.next().filter(|_| is_no_preference(row.cell(best))).or(Some(best))
}

/// "Same" or "N/A", where another column has the name. "Na" and "No" are names.
fn is_no_preference(cell: &str) -> bool {
    !["Na", "No", "Nil"].contains(&cell) && words::is_in(cell, "no-preference")
}

/// Two words or more with no digit. If it has capitals, the last word has one.
pub fn looks_whole(cell: &str) -> bool {
    let name = marker::bare(cell);
    let starts_a_name = |c: char| c.is_alphabetic() && (!c.is_lowercase() || !name.contains(char::is_uppercase));
    name.rsplit_once(' ').is_some_and(|(_, last)| last.contains(starts_a_name)) && !name.contains(char::is_numeric)
}

pub fn is_prefix(cell: &str) -> bool {
    words::is_all_of(cell, "surname-prefix")
}

/// Whether a cell could be a name or a part of one.
pub fn looks_like_one(cell: &str) -> bool {
    let name = marker::bare(cell);
    let is_in_names = |c: char| !c.is_numeric() && (!c.is_ascii_punctuation() || "'-.,".contains(c));
    let has_word = name.split_whitespace().any(|word| word.contains(char::is_alphabetic) && word.len() > 1);
    has_word && name.chars().all(is_in_names) && name.split_whitespace().count() <= MOST_NAME_WORDS
}

/// Whether a cell is in small letters, though its row has capitals.
pub fn is_common_word(cell: &str, row: &str) -> bool {
    cell.contains(char::is_lowercase) && !cell.contains(char::is_uppercase) && row.contains(char::is_uppercase)
}
