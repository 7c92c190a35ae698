//! Merging a roster into a class: who is who, who has joined and who has left.

use std::hash::Hash;

use itertools::Itertools;

use super::file::ClassFile;
use super::records::{Member, PupilNumber, Text};
use crate::error::{Error, Kind, Notes, Result, all_of, message, quote};
use crate::limits;
use crate::name::NameWords;
use crate::setting::Key;
use crate::spec::{Pupil, Roster, group_key};

/// A roster with fewer than one in this many of the class is taken for another class's.
const LEAST_SHARED_ONE_IN: usize = 3;

pub fn merge(file: &mut ClassFile, roster: &Roster, notes: &mut Notes) -> Result<()> {
    let (rows, path) = (roster.pupils(), file.path.as_path());
    if rows.len() > limits::CLASS_PUPILS {
        let message = message!("class-too-large", pupils = rows.len(), most = limits::CLASS_PUPILS);
        return Err(Error::of_kind(Kind::TooLarge, message).about(Key::Roster));
    }
    let members = &file.class.pupils;
    let found = Pairing::find(members, rows);
    let (shared, present) = (found.iter().flatten().count(), file.class.present().count());
    if shared * LEAST_SHARED_ONE_IN < present {
        return Err(Error::new(message!("another-class", shared, present, path)).about(Key::Roster));
    }

    let mut numbers = members.iter().map(|member| member.number.0).max().unwrap_or(0)..;
    let (mut merged, mut joined, mut returned) = (Vec::new(), Vec::new(), Vec::new());
    for (row, &index) in rows.iter().zip(&found) {
        let known = index.map(|index| &members[index]);
        match known {
            None => joined.push(quote(row.name())),
            Some(member) if member.left => returned.push(quote(row.name())),
            Some(_) => {}
        }
        let new = || newcomer(PupilNumber(numbers.next().unwrap_or_default() + 1));
        merged.push(updated(known.cloned().unwrap_or_else(new), row, roster));
    }
    let absent = || members.iter().enumerate().filter(|(index, _)| !found.contains(&Some(*index))).map(|pair| pair.1);
    let left: Vec<String> = absent().filter(|member| !member.left).map(|member| quote(&member.name)).collect();
    merged.extend(absent().map(|member| Member { left: true, ..member.clone() }));

    if members.is_empty() {
        notes.add(Kind::Assumed, Key::Class, message!("class-made", path, pupils = rows.len()));
    } else {
        for (change, names) in [("joined", joined), ("returned", returned), ("left", left)] {
            if !names.is_empty() {
                notes.add(Kind::Assumed, Key::Roster, message!("class-changed", change, names = all_of(names)));
            }
        }
    }
    file.class.pupils = merged;
    Ok(())
}

fn newcomer(number: PupilNumber) -> Member {
    let name = String::new();
    Member {
        number,
        name,
        surname: None,
        id: None,
        group: None,
        level: None,
        large_print: false,
        language: None,
        left: false,
    }
}

/// A roster says nothing of what it has no column for.
fn updated(mut member: Member, row: &Pupil, roster: &Roster) -> Member {
    member.surname = row.surname.clone().or(member.surname.filter(|_| member.name == row.name));
    (member.name, member.left) = (row.name.clone(), false);
    member.id = row.id.clone().or(member.id);
    if roster.group_column().is_some() {
        member.group = row.group.clone();
    }
    if roster.has_levels {
        member.level = row.moves().and(row.levels.clone()).map(|levels| Text(levels.value));
    }
    if roster.has_large_print {
        member.large_print = row.has_large_print();
    }
    if roster.has_languages {
        member.language = row.language.clone();
    }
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
        let start = || Self {
            members: people(members.iter().map(|member| (&member.id, &member.name, &member.group))),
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
