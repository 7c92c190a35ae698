//! What a run says about the roster that it has read.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::large_print::Wish;
use super::row::row_place;
use super::table::Table;
use super::{PassReason, Pupil, Roster};
use crate::error::{Argument, Kind, Message, Notes, all_of, message, quote};
use crate::setting::Key;
use crate::spec::Groups;

/// A note names no more rows than this.
const MOST_NAMED: usize = 5;
/// Of the names whose letters are in doubt, it quotes a whole class.
const MOST_QUOTED: usize = 40;

/// An `odd` pupil may be a title or a footer that the word lists lack, or a typing mistake.
pub fn on_rows(roster: &Roster, table: &Table, columns: &Columns, odd: &[Pupil], notes: &mut Notes) {
    if let (Some(first), Some(last)) = (roster.pupils.first(), roster.pupils.last()) {
        let sources = all_of(roster.name_columns.iter().map(|number| table.called(number - 1)));
        let (pupils, first, last) = (roster.pupils.len(), quote(&first.name), quote(&last.name));
        let note = match columns.group.map(|at| table.called(at)) {
            Some(groups) => message!("roster-read-with-groups", pupils, columns = sources, groups, first, last),
            None => message!("roster-read", pupils, columns = sources, first, last),
        };
        notes.add(Kind::Assumed, Key::Roster, note);
    }
    for first in roster.passed_over.iter().unique_by(|row| row.reason) {
        let rows = roster.passed_over.iter().filter(|row| row.reason == first.reason);
        let rows = rows.map(|row| named_row(row.row, &row.text)).collect_vec();
        let note = match first.reason {
            PassReason::LaterSection => message!("roster-passed-section", count = rows.len(), first = rows[0].clone()),
            reason => message!("roster-passed-rows", reason = format!("{reason:?}"), rows = some_of(rows, MOST_NAMED)),
        };
        notes.add(Kind::Unused, row_place(table.path, first.row), note);
    }
    note_repeated_names(&roster.pupils, notes);
    if let Some(first) = odd.first() {
        let rows = some_of(odd.iter().map(|pupil| named_row(pupil.row, &pupil.name)), MOST_NAMED);
        notes.add(Kind::Quality, &first.place, message!("roster-odd-names", rows));
    }
    note_large_print(&roster.pupils, notes);
}

pub fn on_columns(table: &Table, columns: &Columns, hidden: &[usize], groups: &Groups, notes: &mut Notes) {
    let used = columns.names.used_by(table.body).into_iter().chain(columns.choices());
    let hidden = used.filter(|at| hidden.contains(at)).map(|at| table.called(at)).collect_vec();
    if !hidden.is_empty() {
        let note = message!("roster-hidden-columns", count = hidden.len(), columns = all_of(hidden));
        notes.add(Kind::Assumed, Key::Roster, note);
    }
    if let Some(band) = columns.band.filter(|_| columns.group.is_none() && columns.moves.is_none()) {
        notes.add(Kind::Unused, Key::Roster, message!("roster-column-unused", column = table.called(band)));
    }
    if let Some(group) = groups.all.first().filter(|_| columns.group.is_none()) {
        notes.add(Kind::Unused, &group.levels.place, message!("roster-groups-unused"));
    }
}

fn named_row(row: usize, text: &str) -> Message {
    message!("roster-row", row, text = quote(text))
}

fn note_repeated_names(pupils: &[Pupil], notes: &mut Notes) {
    let mut earlier_rows: FxHashMap<String, usize> = FxHashMap::default();
    let repeats: Vec<(&Pupil, usize)> =
        pupils.iter().filter_map(|it| Some((it, earlier_rows.insert(it.name.to_lowercase(), it.row)?))).collect();
    if let Some((pupil, _)) = repeats.first() {
        let named = repeats.iter().map(|&(pupil, first)| {
            message!("roster-repeated-name", name = quote(&pupil.name), first, second = pupil.row)
        });
        notes.add(Kind::Quality, &pupil.place, message!("roster-repeated-names", names = some_of(named, MOST_NAMED)));
    }
}

/// Only a reader of the names can tell whether a guess was right.
pub fn note_encoding(roster: &Roster, encoding: &str, notes: &mut Notes) {
    let names = roster.pupils.iter().chain(&roster.refused).map(Pupil::name).filter(|name| !name.is_ascii());
    let (count, names) = (names.clone().count(), some_of(names.map(quote).collect_vec(), MOST_QUOTED));
    notes.add(Kind::Assumed, Key::Encoding, message!("roster-encoding", encoding, count, names));
}

fn note_large_print(pupils: &[Pupil], notes: &mut Notes) {
    for wish in [Wish::Yes, Wish::Unclear] {
        let wishing: Vec<&Pupil> = pupils.iter().filter(|pupil| pupil.large_print == wish).collect();
        if let Some(first) = wishing.first() {
            let names = some_of(wishing.iter().map(|pupil| quote(&pupil.name)), MOST_NAMED);
            notes.add(Kind::Assumed, &first.place, message!("roster-large-print", is_clear = wish == Wish::Yes, names));
        }
    }
}

/// The first few items, and how many more there are.
fn some_of(items: impl IntoIterator<Item: Into<Argument>, IntoIter: ExactSizeIterator>, most: usize) -> Argument {
    let items = items.into_iter();
    let more = (items.len() > most).then(|| message!("roster-more", count = items.len() - most).into());
    all_of(items.take(most).map(Into::<Argument>::into).chain(more))
}
