//! Merging a roster into a class: who is who, who has joined and who has left.

use std::hash::Hash;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::file::ClassFile;
use super::records::{Class, Details, Member, PupilNumber, Text};
use crate::error::{Error, Kind, Notes, Result, all_of, message, quote};
use crate::limits;
use crate::name::NameWords;
use crate::setting::Key;
use crate::spec::{Pupil, Roster, group_key};

/// A roster with fewer than one in this many of the class is taken for another class's.
const LEAST_SHARED_ONE_IN: usize = 3;

pub fn merge(file: &mut ClassFile, roster: &Roster, notes: &mut Notes) -> Result<()> {
    let (rows, path) = (rows_of(roster)?, file.path.as_path());
    let (class, members) = (&file.class, &file.class.pupils);
    let found = Pairing::find(members, rows);
    let with_sheets: FxHashSet<PupilNumber> = class.puzzles().filter_map(|(_, sheet, _)| sheet.pupil).collect();
    // Until a sheet is dealt, a list may be typed or replaced freely.
    let present = members.iter().filter(|member| !member.as_listed().left && !with_sheets.is_empty()).count();
    let shared = found.iter().flatten().count();
    if shared * LEAST_SHARED_ONE_IN < present {
        return Err(Error::new(message!("another-class", shared, present, path)).about(Key::Roster));
    }

    let mut numbers = (class.unused_number().0..).map(PupilNumber);
    let in_roster = rows.iter().zip(&found).filter_map(|(row, index)| {
        let known = index.map(|index| members[index].clone());
        Some(updated(known.or_else(|| Some(Member::new(numbers.next()?, row.name.clone())))?, row, roster))
    });
    let is_worth_keeping = |member: &&Member| member.listed.is_some() || with_sheets.contains(&member.number);
    let others = members.iter().enumerate().filter(|(index, _)| !found.contains(&Some(*index))).map(|pair| pair.1);
    let others = others.filter(is_worth_keeping);
    let merged: Vec<Member> = in_roster
        .chain(others.map(|member| relisted(member.clone(), Details { left: true, ..member.as_listed() })))
        .collect();

    if members.is_empty() {
        notes.add(Kind::Assumed, Key::Class, message!("class-made", path, pupils = rows.len()));
    } else if !with_sheets.is_empty() || members.iter().any(|member| member.listed.is_some()) {
        for (change, had_left, has_left) in
            [("joined", None, false), ("returned", Some(true), false), ("left", Some(false), true)]
        {
            let is_so = |member: &&Member| {
                (class.member(member.number).map(|old| old.left), member.left) == (had_left, has_left)
            };
            let names = merged.iter().filter(is_so).map(|member| quote(&member.name)).collect_vec();
            if !names.is_empty() {
                notes.add(Kind::Assumed, Key::Roster, message!("class-changed", change, names = all_of(names)));
            }
        }
    }
    file.class.set_pupils(merged);
    Ok(())
}

fn rows_of(roster: &Roster) -> Result<&[Pupil]> {
    let (pupils, most) = (roster.pupils().len(), limits::CLASS_PUPILS);
    if pupils > most {
        return Err(Error::of_kind(Kind::TooLarge, message!("class-too-large", pupils, most)).about(Key::Roster));
    }
    Ok(roster.pupils())
}

/// Takes a new name in `roster` for the correction of a missing one, if the two are nearly the same and like no other.
pub(super) fn respell(class: &mut Class, roster: &Roster, notes: &mut Notes) -> Result<()> {
    let rows = rows_of(roster)?;
    let found = Pairing::find(&class.pupils, rows);
    let new = rows.iter().zip(&found).filter(|(_, index)| index.is_none()).map(|pair| pair.0);
    let listed = class.pupils.iter().map(Member::as_listed).collect_vec();
    let missing = (0..listed.len()).filter(|index| !listed[*index].left && !found.contains(&Some(*index)));
    let may_be_same = |&(row, index): &(&Pupil, usize)| {
        (row.id.is_none() || class.pupils[index].id.is_none()) && is_nearly(&row.name, &listed[index].name)
    };
    let pairs = new.cartesian_product(missing).filter(may_be_same).collect_vec();
    for &(row, index) in &pairs {
        if pairs.iter().filter(|other| other.0.name == row.name || other.1 == index).count() == 1 {
            let (old, new) = (quote(&listed[index].name), quote(&row.name));
            notes.add(Kind::Assumed, Key::Roster, message!("name-respelt", old, new));
            let now = Details { name: row.name.clone(), ..listed[index].clone() };
            class.pupils[index] = relisted(class.pupils[index].clone(), now);
        }
    }
    Ok(())
}

/// At most one letter in five differs, and two in all. A number tells pupils apart.
fn is_nearly(one: &str, other: &str) -> bool {
    let has_same_digits = one.matches(char::is_numeric).eq(other.matches(char::is_numeric));
    let letters = one.chars().count().max(other.chars().count());
    has_same_digits && strsim::osa_distance(&one.to_lowercase(), &other.to_lowercase()) <= (letters / 5).min(2)
}

/// A roster says nothing of what it has no column for.
fn updated(member: Member, row: &Pupil, roster: &Roster) -> Member {
    let mut listed = Details { name: row.name.clone(), left: false, ..member.as_listed() };
    if roster.group_column().is_some() {
        listed.group = row.group.clone();
    }
    if roster.has_levels {
        listed.level = row.moves().and(row.levels.clone()).map(|levels| Text(levels.value));
    }
    if roster.has_large_print {
        listed.large_print = row.has_large_print();
    }
    if roster.has_languages {
        listed.language = row.language.clone();
    }
    let member = relisted(member, listed);
    Member { surname: row.surname.clone().or(member.surname), id: row.id.clone().or(member.id), ..member }
}

/// Takes what the roster has changed since the last one. For the rest, the teacher's own changes stay.
fn relisted(mut member: Member, now: Details) -> Member {
    fn newer<T: PartialEq + Clone>(own: T, before: T, now: &T) -> T {
        if *now == before { own } else { now.clone() }
    }
    let (own, before) = (member.details(), member.as_listed());
    let details = Details {
        name: newer(own.name, before.name, &now.name),
        group: newer(own.group, before.group, &now.group),
        level: newer(own.level, before.level, &now.level),
        large_print: newer(own.large_print, before.large_print, &now.large_print),
        language: newer(own.language, before.language, &now.language),
        left: newer(own.left, before.left, &now.left),
    };
    member.set_details(details, now);
    member
}

/// What a row or a member is recognised by.
struct Person {
    /// `None` if there is none, or if two people have it.
    id: Option<String>,
    name: String,
    words: NameWords,
    group: Option<String>,
}

struct Pairing {
    members: Vec<Person>,
    rows: Vec<Person>,
    /// Positions among the members, with those who have left last.
    unpaired: Vec<usize>,
    /// For each row, its member's position.
    found: Vec<Option<usize>>,
}

impl Pairing {
    /// For each of `rows`, the position of the same pupil among `members`.
    fn find(members: &[Member], rows: &[Pupil]) -> Vec<Option<usize>> {
        let listed = members.iter().map(Member::as_listed).collect_vec();
        let start = || Self {
            members: people(
                members.iter().zip(&listed).map(|(member, listed)| (&member.id, &listed.name, &listed.group)),
            ),
            rows: people(rows.iter().map(|row| (&row.id, &row.name, &row.group))),
            unpaired: (0..members.len()).sorted_by_key(|&index| members[index].left).collect(),
            found: vec![None; rows.len()],
        };
        let mut pairing = start();
        pairing.pair_by(|person| person.id.clone());
        if !pairing.are_ids_lasting() {
            pairing = start();
            pairing.rows.iter_mut().for_each(|row| row.id = None);
        }
        pairing.pair_by(|person| Some((person.name.clone(), person.group.clone())));
        pairing.pair_by(|person| Some(person.name.clone()));
        pairing.pair_by(|person| Some((person.words.clone().in_any_order(), person.group.clone())));
        pairing.pair_by(|person| Some(person.words.clone().in_any_order()));
        pairing.pair_by(|person| Some(person.words.run_together()));
        // The school may have corrected a name as the teacher did.
        pairing.members.iter_mut().zip(members).for_each(|(person, member)| person.name = member.name.to_lowercase());
        pairing.pair_by(|person| Some(person.name.clone()));
        pairing.found
    }

    /// Pairs those with the same `key`, in order. Two with different IDs are two pupils, whatever their names.
    fn pair_by<Key: Eq + Hash>(&mut self, key: impl Fn(&Person) -> Option<Key>) {
        let keyed = self.unpaired.iter().filter_map(|&index| Some((key(&self.members[index])?, index)));
        let mut by_key = keyed.into_group_map();
        for (row, found) in self.rows.iter().zip(&mut self.found).filter(|(_, found)| found.is_none()) {
            let Some(alike) = key(row).and_then(|key| by_key.get_mut(&key)) else { continue };
            let may_be_same =
                |&index: &usize| row.id.iter().zip(&self.members[index].id).all(|(one, other)| one == other);
            *found = alike.iter().position(may_be_same).map(|position| alike.remove(position));
        }
        self.unpaired.retain(|index| !self.found.contains(&Some(*index)));
    }

    /// Whether the IDs that were paired mean the same pupils as before. They may come from another system, or only
    /// count the rows.
    fn are_ids_lasting(&self) -> bool {
        let pairs =
            || self.rows.iter().zip(&self.found).filter_map(|(row, index)| Some((row, &self.members[(*index)?])));
        let alike = pairs().filter(|(row, member)| row.words.iter().any(|word| member.words.has(word))).count();
        let counts_rows = self.rows.iter().zip(1_usize..).all(|(row, count)| row.id == Some(count.to_string()));
        let has_moved = |(row, member): (&Person, &Person)| {
            let is_on_another_row = self.rows.iter().any(|other| other.name == member.name);
            row.name != member.name && (is_on_another_row || self.members.iter().any(|other| other.name == row.name))
        };
        alike > 0 && alike * 2 >= pairs().count() && !(counts_rows && pairs().any(has_moved))
    }
}

/// From each one's ID, name and group.
fn people<'p>(all: impl Iterator<Item = (&'p Option<String>, &'p String, &'p Option<String>)>) -> Vec<Person> {
    let person = |(id, name, group): (&Option<String>, &String, &Option<String>)| Person {
        // A spreadsheet drops the zeros that a number starts with.
        id: id.as_ref().map(|id| id.trim_start_matches('0').to_lowercase()),
        name: name.to_lowercase(),
        words: NameWords::of(name),
        group: group.as_deref().map(group_key),
    };
    let mut people: Vec<Person> = all.map(person).collect();
    let repeated: Vec<String> = people.iter().filter_map(|person| person.id.clone()).duplicates().collect();
    people.iter_mut().for_each(|person| _ = person.id.take_if(|id| repeated.contains(id)));
    people
}
