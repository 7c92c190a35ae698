//! What a run says about the roster that it has read.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::advice::Advice;
use super::choice::Group;
use super::columns::Columns;
use super::large_print::Wish;
use super::row::row_place;
use super::{PassReason, PassedRow, Pupil, Roster, name};
use crate::error::{Argument, Kind, Message, Notes, all_of, message, quote};
use crate::setting::Key;

/// A note names no more rows than this.
const MOST_NAMED: usize = 5;

pub fn add(roster: &Roster, advice: &Advice, columns: &Columns, groups: &[Group], notes: &mut Notes) {
    if let (Some(first), Some(last)) = (roster.pupils.first(), roster.pupils.last()) {
        let sources = all_of(roster.name_columns.iter().map(|number| advice.called(number - 1)));
        let (pupils, first, last) = (roster.pupils.len(), quote(&first.name), quote(&last.name));
        let note = match columns.group.map(|at| advice.called(at)) {
            Some(groups) => message!("roster-read-with-groups", pupils, columns = sources, groups, first, last),
            None => message!("roster-read", pupils, columns = sources, first, last),
        };
        notes.add(Kind::Assumed, Key::Roster, note);
    }
    note_passed_rows(&roster.passed_over, advice.path, notes);
    note_repeated_names(&roster.pupils, notes);
    note_odd_names(&roster.pupils, notes);
    note_large_print(&roster.pupils, notes);
    if let Some(band) = columns.band.filter(|_| columns.group.is_none() && columns.moves.is_none()) {
        notes.add(Kind::Unused, Key::Roster, message!("roster-column-unused", column = advice.called(band)));
    }
    if let Some(group) = groups.first().filter(|_| columns.group.is_none()) {
        notes.add(Kind::Unused, &group.levels.place, message!("roster-groups-unused"));
    }
}

/// One note for each reason.
fn note_passed_rows(passed: &[PassedRow], path: &Path, notes: &mut Notes) {
    let mut by_reason: Vec<Vec<&PassedRow>> = Vec::new();
    for row in passed {
        match by_reason.iter_mut().find(|rows| rows[0].reason == row.reason) {
            Some(rows) => rows.push(row),
            None => by_reason.push(vec![row]),
        }
    }
    for rows in by_reason {
        let (first, named) = (rows[0], rows.iter().map(|row| named_row(row.row, &row.text)));
        let note = match first.reason {
            PassReason::LaterSection => {
                message!("roster-passed-section", count = rows.len(), first = named_row(first.row, &first.text))
            }
            reason => message!("roster-passed-rows", reason = selector(reason), rows = some_of(named)),
        };
        notes.add(Kind::Unused, row_place(path, first.row), note);
    }
}

fn selector(reason: PassReason) -> &'static str {
    match reason {
        PassReason::Title => "title",
        PassReason::Header => "header",
        PassReason::Summary => "summary",
        PassReason::TestAccount => "test-account",
        PassReason::Staff => "staff",
        PassReason::Hidden => "hidden",
        PassReason::Continuation => "continuation",
        PassReason::LaterSection => "later-section",
    }
}

fn named_row(row: usize, text: &str) -> Message {
    message!("roster-row", row, text = quote(text))
}

fn note_repeated_names(pupils: &[Pupil], notes: &mut Notes) {
    let mut first_rows: FxHashMap<String, usize> = FxHashMap::default();
    let mut repeats = Vec::new();
    for pupil in pupils {
        let first = *first_rows.entry(pupil.name.to_lowercase()).or_insert(pupil.row);
        if first != pupil.row {
            repeats.push((pupil, first));
        }
    }
    if let Some((pupil, _)) = repeats.first() {
        let named = repeats.iter().map(|&(pupil, first)| {
            message!("roster-repeated-name", name = quote(&pupil.name), first, second = pupil.row)
        });
        notes.add(Kind::Quality, &pupil.place, message!("roster-repeated-names", names = some_of(named)));
    }
}

/// An odd name may be a title or a footer that the word lists lack, or a typing mistake.
fn note_odd_names(pupils: &[Pupil], notes: &mut Notes) {
    let odd: Vec<&Pupil> =
        pupils.iter().filter(|pupil| pupil.name.contains(' ') && !name::looks_whole(&pupil.name)).collect();
    if let Some(first) = odd.first().filter(|_| odd.len() * 2 < pupils.len()) {
        let rows = some_of(odd.iter().map(|pupil| named_row(pupil.row, &pupil.name)));
        notes.add(Kind::Quality, &first.place, message!("roster-odd-names", rows));
    }
}

fn note_large_print(pupils: &[Pupil], notes: &mut Notes) {
    for wish in [Wish::Yes, Wish::Unclear] {
        let wishing: Vec<&Pupil> = pupils.iter().filter(|pupil| pupil.large_print == wish).collect();
        if let Some(first) = wishing.first() {
            let names = some_of(wishing.iter().map(|pupil| quote(&pupil.name)));
            notes.add(Kind::Assumed, &first.place, message!("roster-large-print", is_clear = wish == Wish::Yes, names));
        }
    }
}

/// The first few items, and how many more there are.
fn some_of(items: impl ExactSizeIterator<Item = impl Into<Argument>>) -> Argument {
    let more = (items.len() > MOST_NAMED).then(|| message!("roster-more", count = items.len() - MOST_NAMED).into());
    all_of(items.take(MOST_NAMED).map(Into::<Argument>::into).chain(more))
}
