//! Finding a roster's header, and what each column holds.

use unicode_normalization::UnicodeNormalization;

use super::Row;
use crate::error::{Error, Result, quote};

/// How far down the header may be.
pub const SEARCHED_ROWS: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Column {
    Name,
    /// "Student" or "Pupil": a name, unless another column is.
    Person,
    First,
    Last,
    SecondLast,
    Group,
    Moves,
    /// Perhaps a level, but on the school's own scale.
    Band,
    /// A running number.
    Counter,
}

/// Headings in lower case, without accents, spaces or punctuation.
const HEADINGS: [(Column, &str); 9] = [
    (Column::Name, "name names fullname displayname nom nombre nombrecompleto naam nome"),
    (
        Column::Person,
        "student students pupil pupils child children learner participant player alumno estudiante eleve schuler",
    ),
    (Column::First, "first firstname firstnames forename forenames givenname givennames vorname prenom voornaam"),
    (
        Column::Last,
        "last lastname lastinitial surname familyname nachname familienname nomdefamille apellido apellidos apellido1 \
         primerapellido achternaam cognome",
    ),
    (Column::SecondLast, "apellido2 segundoapellido secondsurname"),
    (Column::Band, "level set table team ability difficulty"),
    (Column::Group, "group groups groupname grupo gruppe groupe groep gruppo"),
    (Column::Moves, "moves numberofmoves movimientos"),
    (Column::Counter, "no nr n num number"),
];

fn column(heading: &str) -> Option<Column> {
    if heading == "#" {
        return Some(Column::Counter);
    }
    let plain: String =
        heading.chars().take(60).nfd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    let known = |word: &str| {
        HEADINGS.iter().find(|(_, words)| words.split(' ').any(|known| known == word)).map(|found| found.0)
    };
    // "Pupil's name", "Student first name", "Legal surname"
    let owners =
        ["students", "student", "pupils", "pupil", "childs", "child", "learner", "legal", "preferred", "nameof"];
    known(&plain).or_else(|| {
        owners.iter().find_map(|owner| known(plain.strip_prefix(owner)?)).filter(|&kind| kind != Column::Counter)
    })
}

/// How many columns a row would explain as the header; 0 if it names no pupils.
pub fn strength(row: &Row) -> usize {
    let columns: Vec<Column> = row.filled().filter_map(|(_, heading)| column(heading)).collect();
    let has_names =
        columns.iter().any(|kind| matches!(kind, Column::Name | Column::Person | Column::First | Column::Last));
    if has_names { columns.len() } else { 0 }
}

/// The position of the header among `rows`.
pub fn find(rows: &[Row]) -> Option<usize> {
    let strengths: Vec<usize> = rows.iter().take(SEARCHED_ROWS).map(strength).collect();
    let best = *strengths.iter().max().filter(|&&best| best > 0)?;
    let first = strengths.iter().position(|&strength| strength == best)?;
    // A title such as "Pupils" looks like a header, but the real one follows at once.
    let is_title = rows[first].filled().all(|(_, heading)| column(heading) == Some(Column::Person))
        && rows.get(first + 1).is_some_and(|next| strength(next) == best);
    Some(first + usize::from(is_title))
}

pub struct Header {
    /// The columns that make up the name, in the order in which they print.
    names: Vec<usize>,
    pub group: Option<usize>,
    pub moves: Option<usize>,
    counter: Option<usize>,
    headings: Vec<String>,
}

impl Header {
    pub fn read(row: &Row) -> Result<Self> {
        let only = |kind: Column| {
            let mut found = row.filled().filter(|(_, heading)| column(heading) == Some(kind));
            match (found.next(), found.next()) {
                (Some((_, one)), Some((_, other))) => Err(Error::new(
                    format!("it is unclear which column to use: {} or {}", quote(one), quote(other)),
                    "remove one of the two, or give it another heading",
                )),
                (first, _) => Ok(first.map(|(at, _)| at)),
            }
        };
        let mut names = match (only(Column::First)?, only(Column::Last)?) {
            (Some(first), Some(last)) => vec![first, last],
            // Beside "Surname", "Name" is the first name; beside "Vorname", it is the last.
            (first, last) => {
                let whole = only(Column::Name)?.map_or_else(|| only(Column::Person), |name| Ok(Some(name)))?;
                [first, whole, last].into_iter().flatten().collect()
            }
        };
        names.extend(only(Column::SecondLast)?);
        let counter = only(Column::Counter).unwrap_or(None);
        Ok(Self {
            names,
            group: only(Column::Group)?,
            moves: only(Column::Moves)?,
            counter,
            headings: row.cells.clone(),
        })
    }

    /// With no header, there must be only one column that is not numbers. An error comes with its row.
    pub fn for_plain_list(rows: &[Row]) -> std::result::Result<Self, (Error, usize)> {
        if let Some(first) = rows.first().filter(|first| first.filled().all(|(_, cell)| column(cell).is_some())) {
            return Err((Error::new("this header has no column of names", "add one, headed `name`"), first.number));
        }
        let counts_up =
            rows.iter().zip(1..).all(|(row, count)| row.cell(Some(0)).trim_end_matches('.') == count.to_string());
        let mut name = None;
        for row in rows {
            for (at, _) in row.filled().filter(|&(at, _)| !(counts_up && at == 0 && row.cells.len() > 1)) {
                if *name.get_or_insert(at) != at {
                    let cells: Vec<String> = row.filled().take(6).map(|(_, cell)| quote(cell)).collect();
                    let cause = format!("it is unclear which column has the names: this row has {}", cells.join(", "));
                    let hint =
                        "put a header row on top that calls it `name`, or two columns `first name` and `last name`";
                    return Err((Error::new(cause, hint), row.number));
                }
            }
        }
        Ok(Self { names: name.into_iter().collect(), group: None, moves: None, counter: None, headings: Vec::new() })
    }

    /// A heading that the user may have meant to set the level, where no column does.
    pub fn unused_level(&self) -> Option<&str> {
        let unused = self.headings.iter().find(|heading| column(heading) == Some(Column::Band));
        unused.filter(|_| self.group.is_none() && self.moves.is_none()).map(String::as_str)
    }

    /// The header again, as on each page of a report, or a numbered row that nobody filled in.
    pub fn is_filler(&self, row: &Row) -> bool {
        row.cells == self.headings
            || row.filled().all(|(at, cell)| Some(at) == self.counter && cell.chars().all(|c| !c.is_alphabetic()))
    }

    pub fn name(&self, row: &Row) -> Result<String> {
        let parts: Vec<&str> =
            self.names.iter().map(|&at| row.cell(Some(at))).filter(|part| !part.is_empty()).collect();
        let has_heading = |at: &usize, kind| self.headings.get(*at).and_then(|heading| column(heading)) == Some(kind);
        let whole = self
            .names
            .iter()
            .find(|at| has_heading(at, Column::Name) || has_heading(at, Column::Person))
            .map(|&at| row.cell(Some(at)));
        match whole {
            _ if parts.is_empty() => Err(Error::new("this row has no name", "fill in the name, or delete the row")),
            // A full name beside one of its own parts.
            Some(whole) if whole.contains(' ') && parts.iter().all(|part| whole.contains(part)) => Ok(whole.to_owned()),
            _ => Ok(parts.join(" ")),
        }
    }
}
