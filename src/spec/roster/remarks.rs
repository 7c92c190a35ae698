//! What a run says about the roster that it has read.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::advice::Advice;
use super::choice::Group;
use super::columns::Columns;
use super::large_print::Wish;
use super::row::row_place;
use super::{PassReason, PassedRow, Pupil, Roster, name};
use crate::error::{Kind, Notes, counted, listed, quote};
use crate::setting::Key;

/// A note names no more rows than this.
const MOST_NAMED: usize = 5;

pub fn add(roster: &Roster, advice: &Advice, columns: &Columns, groups: &[Group], notes: &mut Notes) {
    if let (Some(first), Some(last)) = (roster.pupils.first(), roster.pupils.last()) {
        let sources = listed(roster.name_columns.iter().map(|number| advice.called(number - 1)));
        let with_groups =
            columns.group.map(|at| format!(", with groups from {}", advice.called(at))).unwrap_or_default();
        let range = match roster.pupils.len() {
            1 => quote(&first.name),
            _ => format!("from {} to {}", quote(&first.name), quote(&last.name)),
        };
        let note = format!("read {} from {sources}{with_groups}: {range}", counted(roster.pupils.len(), "pupil"));
        notes.add_old(Kind::Assumed, Key::Roster, note);
    }
    note_passed_rows(&roster.passed_over, advice.path, notes);
    note_repeated_names(&roster.pupils, notes);
    note_odd_names(&roster.pupils, notes);
    note_large_print(&roster.pupils, notes);
    if let Some(band) = columns.band.filter(|_| columns.group.is_none() && columns.moves.is_none()) {
        let (column, key) = (advice.called(band), Key::GroupColumn);
        let note =
            format!("the roster's column {column} is not used; to set levels, head it `moves`, or name it in {key}");
        notes.add_old(Kind::Unused, Key::Roster, note);
    }
    if let Some(group) = groups.first().filter(|_| columns.group.is_none()) {
        let note = format!(
            "`[groups]` is not used, as the roster has no column headed `group`; name one in {}",
            Key::GroupColumn
        );
        notes.add_old(Kind::Unused, &group.levels.place, note);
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
        let named = |row: &&PassedRow| format!("row {} ({})", row.row, quote(&row.text));
        let which = match rows[0].reason {
            PassReason::LaterSection => format!("{} from {} on", counted(rows.len(), "row"), named(&rows[0])),
            _ => some_of(rows.iter().map(named), rows.len()),
        };
        let note = format!("passed over {}: {which}", in_words(rows[0].reason));
        notes.add_old(Kind::Unused, row_place(path, rows[0].row), note);
    }
}

fn in_words(reason: PassReason) -> &'static str {
    match reason {
        PassReason::Title => "titles",
        PassReason::Header => "the header again",
        PassReason::Summary => "points, totals and the like",
        PassReason::TestAccount => "test accounts",
        PassReason::Staff => "staff",
        PassReason::Hidden => "hidden rows",
        PassReason::Continuation => "rows merged with the one above",
        PassReason::LaterSection => "a later section",
    }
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
        let named =
            repeats.iter().map(|(pupil, first)| format!("{} (rows {first} and {})", quote(&pupil.name), pupil.row));
        let note = format!("a name appears twice, and gets a sheet each time: {}", some_of(named, repeats.len()));
        notes.add_old(Kind::Quality, &pupil.place, note);
    }
}

/// A title or a footer in words that are not known, or else a slip in a name.
fn note_odd_names(pupils: &[Pupil], notes: &mut Notes) {
    let odd: Vec<&Pupil> =
        pupils.iter().filter(|pupil| pupil.name.contains(' ') && !name::looks_whole(&pupil.name)).collect();
    if let Some(first) = odd.first().filter(|_| odd.len() * 2 < pupils.len()) {
        let named = odd.iter().map(|pupil| format!("row {} ({})", pupil.row, quote(&pupil.name)));
        notes.add_old(
            Kind::Quality,
            &first.place,
            format!("check that these are pupils: {}", some_of(named, odd.len())),
        );
    }
}

fn note_large_print(pupils: &[Pupil], notes: &mut Notes) {
    let reasons = [
        (Wish::Yes, "the roster gives large print to"),
        (Wish::Unclear, "a cell for large print says neither yes nor no, and is taken as yes, for"),
    ];
    for (wish, reason) in reasons {
        let wishing: Vec<&Pupil> = pupils.iter().filter(|pupil| pupil.large_print == wish).collect();
        if let Some(first) = wishing.first() {
            let names = some_of(wishing.iter().map(|pupil| quote(&pupil.name)), wishing.len());
            notes.add_old(Kind::Assumed, &first.place, format!("{reason} {names}"));
        }
    }
}

fn some_of(items: impl Iterator<Item = String>, count: usize) -> String {
    let more = (count > MOST_NAMED).then(|| format!("{} more", count - MOST_NAMED));
    listed(items.take(MOST_NAMED).chain(more))
}
