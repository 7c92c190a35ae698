//! Finding a roster's header among its first rows.

use super::choice::RosterSettings;
use super::heading::{Content, Heading};
use super::no_name;
use super::row::{Row, SEARCHED_ROWS, mostly};

/// A heading that the user named counts for more than all the built-in ones together.
const CHOSEN_WEIGHT: usize = 10_000;
/// A heading of something that is printed counts for more than those of other columns.
const USED_WEIGHT: usize = 10;
/// A longer number is an ID.
const MOST_COUNT_DIGITS: usize = 3;
/// Fewer rows than this say too little about what a column holds.
const LEAST_EVIDENCE: usize = 2;

/// How well a row would do as the header; 0 if it names no pupils.
pub fn strength(row: &Row, chosen: &RosterSettings) -> usize {
    let known: Vec<Heading> = row.filled().filter_map(|(_, cell)| Heading::read(cell)).collect();
    let named = row.filled().filter(|(_, cell)| chosen.has_heading(cell)).count();
    let has_names = known.iter().any(|heading| heading.content.is_name() && (!heading.is_wary || known.len() > 1));
    if (!has_names && named == 0) || row.filled().any(|(_, cell)| no_name::is_address(cell)) {
        return 0;
    }
    let weight = |heading: &Heading| if heading.content == Content::Other { 1 } else { USED_WEIGHT };
    named * CHOSEN_WEIGHT + known.iter().map(weight).sum::<usize>()
}

/// The position among `rows` of a header with a known or chosen heading.
pub fn find(rows: &[&Row], chosen: &RosterSettings) -> Option<usize> {
    let mut strengths: Vec<usize> = rows.iter().take(SEARCHED_ROWS).map(|row| strength(row, chosen)).collect();
    // A meeting's summary may count its "Participants" above the list of them.
    for at in 0..strengths.len() {
        if strengths[at] > 0
            && strengths[at + 1..].iter().any(|&later| later > 0)
            && heads_a_count(rows[at], rows[at + 1])
        {
            strengths[at] = 0;
        }
    }
    let first = strengths.iter().position(|&strength| strength > 0)?;
    // A later table may have the stronger header, so the search ends where the first one's rows begin.
    let is_table = |at: usize| {
        let is_data = |next: &&Row| next.width() <= rows[at].cells.len() && strengths.get(at + 1) < strengths.get(at);
        is_all_headings(rows[at]) && rows.get(at + 1).is_some_and(is_data)
    };
    let last = (first..strengths.len()).find(|&at| is_table(at)).unwrap_or(strengths.len() - 1);
    let best = *strengths[first..=last].iter().max()?;
    let at = (first..=last).find(|&at| strengths[at] == best)?;
    let gives_way = strengths.get(at + 1) == Some(&best) && gives_way(rows[at], rows[at + 1]);
    Some(at + usize::from(gives_way))
}

fn heads_a_count(row: &Row, next: &Row) -> bool {
    let is_name = |cell: &str| Heading::read(cell).is_some_and(|heading| heading.content.is_name());
    let below: Vec<&str> = row.filled().filter(|(_, cell)| is_name(cell)).map(|(at, _)| next.cell(at)).collect();
    matches!(below[..], [only] if only.len() <= MOST_COUNT_DIGITS && only.parse::<u32>().is_ok())
}

/// A title such as "Pupils" looks like a header, and so does one that was put above the real one.
fn gives_way(row: &Row, next: &Row) -> bool {
    let all_hold = |row: &Row, wanted: fn(Content) -> bool| {
        row.filled().all(|(_, cell)| Heading::read(cell).is_some_and(|heading| wanted(heading.content)))
    };
    all_hold(row, |content| content == Content::Person) || all_hold(next, |content| content != Content::Person)
}

/// Whether a row has two headings or more, and so is no label with its value, such as "Name: 4B".
fn is_all_headings(row: &Row) -> bool {
    row.filled().filter(|(_, cell)| Heading::read(cell).is_some() && !cell.ends_with(':')).count() > 1
}

/// Whether the first row must be a header, though it names no column of pupils: it has known
/// headings, or words where all the other rows have dates or addresses.
pub fn is_unknown_header(rows: &[&Row]) -> bool {
    let Some((first, rest)) = rows.split_first() else { return false };
    let is_word = |cell: &str| cell.contains(char::is_alphabetic) && !no_name::is_data(cell);
    if !first.filled().all(|(_, cell)| is_word(cell) || cell == "#") {
        return false;
    }
    let stands_out = |(at, _): (usize, &str)| {
        rest.iter().map(|row| row.cell(at)).all(|cell| no_name::is_date(cell) || no_name::is_address(cell))
    };
    let content = |(_, cell): (usize, &str)| {
        Heading::read(cell).filter(|heading| !heading.is_wary).map(|heading| heading.content)
    };
    match first.filled().map(content).collect::<Vec<_>>()[..] {
        // Alone, "House" may be a pupil.
        [only] => only.is_some_and(|content| content != Content::Other),
        ref contents => {
            contents.iter().all(Option::is_some) || (rest.len() >= LEAST_EVIDENCE && first.filled().any(stands_out))
        }
    }
}

/// Whether a row below the header is the header of a table in its turn.
pub fn starts_a_table(row: &Row) -> bool {
    let known: Vec<Option<Heading>> = row.filled().map(|(_, cell)| Heading::read(cell)).collect();
    known.len() > 1 && mostly(&known, Option::is_some) && known.iter().flatten().any(Heading::is_sure_of_names)
}
