//! Which columns hold the name, the group and the level: as the user chose, or as the header shows beyond doubt.

use std::cmp::Reverse;

use itertools::Itertools;

use super::choice::{ColumnList, RosterSettings};
use super::heading::{self, Content, Rank};
use super::marker;
use super::name::{self, NameColumns};
use super::row::{self, Row, mostly};
use super::table::Table;
use crate::error::{Error, Result};
use crate::setting::Key;
use crate::spec::Chosen;

/// A column holds whole names if no more than one in this many is a single word.
const SINGLE_WORDS_ONE_IN: usize = 5;
/// A single word above this many whole names may be a heading.
const LEAST_WHOLE_NAMES: usize = 4;
/// Advice joins no more columns than this into a name.
const MOST_PARTS: usize = 3;

pub struct Columns {
    pub names: NameColumns,
    /// Those that are headed as a surname, whether or not the name comes from them. Best first.
    pub surname: Vec<usize>,
    pub group: Option<usize>,
    pub moves: Option<usize>,
    pub large_print: Vec<usize>,
    pub counter: Option<usize>,
    pub role: Option<usize>,
    /// What a school knows each pupil by.
    pub id: Option<usize>,
    pub language: Option<usize>,
    /// A column that the user may have meant to set the level.
    pub band: Option<usize>,
}

impl Columns {
    /// Those in which a teacher chooses something for a pupil.
    pub fn choices(&self) -> Vec<usize> {
        self.group.iter().chain(&self.moves).chain(&self.large_print).copied().collect()
    }
}

impl Table<'_> {
    pub fn columns(&self, chosen: &RosterSettings) -> Result<Columns> {
        let find = |list: &Chosen<ColumnList>| {
            list.value.find(self.header, self.width, self.description()).map_err(|error| error.at(&list.place))
        };
        let chosen_group = chosen.group.as_ref().map(find).transpose()?;
        let chosen_names = chosen.names.as_ref().map(find).transpose()?;
        let group = match chosen_group {
            Some(found) => found.first().copied(),
            None => self.only(Content::Group, Key::GroupColumn)?,
        };
        let names = match chosen_names {
            Some(positions) => NameColumns { chosen: positions, ..NameColumns::default() },
            None if self.header.is_some() => self.headed_names(group)?,
            None => self.plain_names(group)?,
        };
        let first = |content| self.holding(content).next().map(|(at, _)| at);
        Ok(Columns {
            names,
            surname: self.holding(Content::Last).sorted_by_key(|&(_, rank)| rank).map(|(at, _)| at).collect(),
            group,
            moves: self.only(Content::Moves, Key::Roster)?,
            large_print: self.holding(Content::LargePrint).map(|(at, _)| at).collect(),
            counter: first(Content::Counter),
            role: first(Content::Role),
            id: self.listed("id").into_iter().max_by_key(|&at| (self.different_cells(at), Reverse(at))),
            language: self.listed("language").first().copied(),
            band: first(Content::Band),
        })
    }

    fn only(&self, content: Content, key: Key) -> Result<Option<usize>> {
        let mut found = self.holding(content).map(|(at, _)| at);
        let first = found.next();
        first.zip(found.next()).map_or(Ok(first), |(one, other)| Err(self.two_for_one_use(one, other, key)))
    }

    /// The columns with `content`, best first. Two of one rank are in doubt.
    fn ranked(&self, content: Content, wanted: impl Fn(Rank) -> bool) -> Result<Vec<usize>> {
        let found = self.holding(content).filter(|&(_, rank)| wanted(rank)).sorted_by_key(|&(_, rank)| rank);
        match found.clone().tuple_windows().find(|(one, other)| one.1 == other.1) {
            Some(((one, _), (other, _))) => Err(self.two_alike(one, other, content)),
            None => Ok(found.map(|(at, _)| at).collect()),
        }
    }

    /// Under one heading, two columns hold two parts of each name, or else two lists side by side.
    fn two_alike(&self, one: usize, other: usize, content: Content) -> Error {
        let is_same = heading::is_same(self.heading(one), self.heading(other));
        let between = self.headings[one + 1..other].iter().flatten().count();
        if is_same && (between > 0 || [one, other].iter().all(|&at| self.holds(at, name::looks_whole))) {
            return self.two_lists(one, other);
        }
        let chosen = if is_same { vec![one, other] } else { vec![one] };
        let best = |part| self.holding(part).min_by_key(|&(_, rank)| rank).map(|(at, _)| at);
        let part = |part| match part {
            _ if part == content => chosen.clone(),
            Content::First => best(part).or(best(Content::Whole)).into_iter().collect(),
            _ => best(part).into_iter().collect(),
        };
        let parts = [Content::First, Content::Prefix, Content::Last, Content::SecondLast];
        let likely = if parts.contains(&content) { parts.map(part).concat() } else { chosen };
        self.two_for_a_name(one, other, &likely)
    }

    fn headed_names(&self, group: Option<usize>) -> Result<NameColumns> {
        let all = |content| self.ranked(content, |_| true);
        let mut parts = NameColumns {
            preferred: self.ranked(Content::Whole, |rank| rank == Rank::Preferred)?.first().copied(),
            first: all(Content::First)?,
            prefix: all(Content::Prefix)?,
            last: all(Content::Last)?,
            second_last: all(Content::SecondLast)?,
            ..NameColumns::default()
        };
        let has_own = |content| self.holding(content).any(|(_, rank)| rank != Rank::Preferred);
        if has_own(Content::First) && has_own(Content::Last) {
            // In a list of contacts, "Student name" is the pupil, and "First name" is a parent's.
            let is_owned = |at: usize| self.headings[at].is_some_and(|heading| heading.has_owner);
            let wholes = [Content::Whole, Content::Full, Content::Person].into_iter().flat_map(|it| self.holding(it));
            let mut owned =
                wholes.filter(|&(at, rank)| is_owned(at) && rank != Rank::Preferred && !is_owned(parts.first[0]));
            owned.try_for_each(|(whole, _)| self.check_is_one_person(whole, &parts.first))?;
        } else {
            let (whole, full) = (self.ranked(Content::Whole, |rank| rank != Rank::Preferred)?, all(Content::Full)?);
            if let (&[one], &[other]) = (&whole[..], &full[..]) {
                return Err(self.two_for_a_name(one, other, &full));
            }
            let is_full = !full.is_empty();
            parts.whole = if is_full || !whole.is_empty() { [full, whole].concat() } else { all(Content::Person)? };
            let whole = parts.whole.first().copied().filter(|&at| is_full || self.holds(at, name::looks_whole));
            // Beside a whole name, a preferred first name stands for all of it.
            if whole.is_some() && parts.last.is_empty() && !has_own(Content::First) {
                parts.preferred = parts.preferred.or(std::mem::take(&mut parts.first).first().copied());
            }
            if is_full && !self.holding(Content::First).any(|(_, rank)| rank == Rank::Preferred) {
                parts = NameColumns { preferred: parts.preferred, whole: parts.whole, ..NameColumns::default() };
            }
            if let Some(whole) = whole.filter(|_| !parts.first.is_empty() && parts.last.is_empty()) {
                self.check_is_one_person(whole, &parts.first)?;
            }
        }
        // Beside "Surname", "Name" is the first name; beside "Vorname", it is the last.
        if !parts.first.is_empty() && !parts.last.is_empty() {
            let wholes = std::mem::take(&mut parts.whole);
            if has_own(Content::First) { parts.last.extend(wholes) } else { parts.first.extend(wholes) }
        }
        parts.preferred_is_whole = parts.preferred.is_some_and(|at| self.holds(at, |cell| cell.contains(' ')));
        if parts.positions().is_empty() {
            return Err(self.no_names(&self.likely_by_content(group)?));
        }
        self.check_no_half_is_missed(&parts, group)?;
        Ok(parts)
    }

    /// A whole name that lacks the first name beside it may be somebody else's, as where `fname` is the father.
    fn check_is_one_person(&self, whole: usize, first: &[usize]) -> Result<()> {
        let is_another = |row: &&Row| {
            let name = row.cell(whole).to_lowercase();
            name::looks_whole(row.cell(whole)) && first.iter().all(|&at| !name.contains(&row.cell(at).to_lowercase()))
        };
        if mostly(self.sample, is_another) { Err(self.two_for_a_name(whole, first[0], &[whole])) } else { Ok(()) }
    }

    fn check_no_half_is_missed(&self, parts: &NameColumns, group: Option<usize>) -> Result<()> {
        let names = self.sample.iter().map(|row| parts.name(row)).filter(|name| !name.is_empty());
        let single_words = names.clone().filter(|name| !name.contains([' ', ','])).count();
        let looks_whole = parts.has_both_halves() || single_words * SINGLE_WORDS_ONE_IN <= names.count();
        let (heading, holds_prefixes) = (|at| self.heading(at), |at| self.holds(at, name::is_prefix));
        let could_be_part = |&at: &usize| {
            // A heading that is merged across columns leaves the others with none.
            let is_merged = heading(at).is_empty()
                && parts.whole.contains(&at.wrapping_sub(1))
                && mostly(self.sample, |row| !row.cell(at).is_empty());
            let sounds_so = heading::sounds_like_a_name(heading(at)) || heading::sounds_preferred(heading(at));
            holds_prefixes(at) || ((is_merged || sounds_so || !looks_whole) && self.holds_names(at))
        };
        let Some(suspect) = self.unexplained(group).find(could_be_part) else { return Ok(()) };

        let (example, usual) = (row::column(self.sample, suspect)[0], parts.usual(self.sample));
        let without = if usual.is_empty() { parts.positions() } else { usual };
        if heading::sounds_preferred(heading(suspect)) {
            return Err(self.preferred_or_not(suspect, example, &without));
        }
        let has_only_surname = parts.first.is_empty() && parts.whole.is_empty();
        let is_before = heading(suspect).is_empty() && suspect < without[0];
        let position =
            if has_only_surname || is_before { 0 } else { without.len() - usize::from(holds_prefixes(suspect)) };
        let mut with = without.clone();
        let others =
            self.unexplained(group).filter(|&at| at > suspect && heading(at).is_empty() && self.holds_names(at));
        with.splice(position..position, [suspect].into_iter().chain(others));
        with.retain(|&at| !row::column(self.sample, at).into_iter().all(marker::is_one));
        Err(self.half_a_name(suspect, example, &with, &without))
    }

    /// With no known heading to go by: the one column of whole names, or else the first few of parts.
    fn likely_by_content(&self, group: Option<usize>) -> Result<Vec<usize>> {
        let names: Vec<usize> = self.unexplained(group).filter(|&at| self.holds_names(at)).collect();
        match names.iter().copied().filter(|&at| self.holds(at, name::looks_whole)).collect::<Vec<_>>()[..] {
            [one, other, ..] => Err(self.two_lists(one, other)),
            [only] if only == names[0] => Ok(vec![only]),
            _ if names.is_empty() => Ok(vec![0]),
            _ => Ok(names.into_iter().take(MOST_PARTS).collect()),
        }
    }

    /// The columns whose heading is missing or unknown.
    fn unexplained(&self, group: Option<usize>) -> impl Iterator<Item = usize> {
        (0..self.width).filter(move |&at| Some(at) != group && self.headings.get(at).copied().flatten().is_none())
    }

    /// With no header, a row's name is its last cell but for a chosen group. Only numbers and bullets may come before.
    fn plain_names(&self, group: Option<usize>) -> Result<NameColumns> {
        let parts = NameColumns {
            whole: (0..self.width).rev().filter(|&at| Some(at) != group).collect(),
            ..NameColumns::default()
        };
        for row in self.body {
            let cells = parts.whole.iter().map(|&at| row.cell(at)).skip_while(|cell| cell.is_empty());
            if !cells.skip(1).all(marker::is_one) {
                return Err(self.without_header("columns", row, &self.likely_by_content(group)?));
            }
        }
        if let [first, rest @ ..] = self.sample
            && let [at] = parts.sources(first)[..]
        {
            // A marker or an address sets the first row apart from the names, or shows that it is one of them.
            let is_whole = |row: &&Row| row.cell(at).contains(' ') && marker::bare(row.cell(at)) == row.cell(at);
            let is_one_word = first.filled().count() == 1 && !first.cell(at).contains([' ', ':']);
            if is_one_word && rest.len() >= LEAST_WHOLE_NAMES && rest.iter().all(is_whole) {
                return Err(self.without_header("heading", first, &[at]));
            }
        }
        Ok(parts)
    }
}
