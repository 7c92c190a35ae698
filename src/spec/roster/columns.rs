//! Which columns hold the name, the group and the level: as the user chose, or as the header shows beyond doubt.

use std::cmp::Reverse;
use std::path::Path;

use rustc_hash::FxHashSet;

use super::advice::Advice;
use super::choice::{ChosenColumns, ColumnList};
use super::header;
use super::heading::{self, Content, Heading, Rank};
use super::name::{self, NameColumns, Parts};
use super::row::{self, Row, mostly};
use crate::error::Result;
use crate::spec::Chosen;

/// Rows that are looked at to judge a column.
const SAMPLE_ROWS: usize = 200;
/// A column holds whole names if no more than one in this many is a single word.
const SINGLE_WORDS_ONE_IN: usize = 5;
/// A single word above this many whole names may be a heading.
const LEAST_WHOLE_NAMES: usize = 4;

pub struct Columns {
    pub names: NameColumns,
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

/// A roster's header, if it has one, and the first rows below.
pub struct Table<'r> {
    pub advice: Advice<'r>,
    header: Option<&'r Row>,
    headings: Vec<Option<Heading>>,
    sample: &'r [&'r Row],
    body: &'r [&'r Row],
    pub width: usize,
}

impl<'r> Table<'r> {
    pub fn new(path: &'r Path, header: Option<&'r Row>, body: &'r [&'r Row]) -> Self {
        let headings = header.iter().flat_map(|row| &row.cells).map(|cell| Heading::read(cell)).collect();
        let width = body.iter().chain(&header).map(|row| row.width()).max().unwrap_or(0);
        let in_first_table =
            body.iter().skip(1).take(SAMPLE_ROWS).take_while(|row| !header::starts_a_table(row)).count();
        let advice = Advice { path, header, first_row: body.first().copied() };
        Self { advice, header, headings, sample: &body[..body.len().min(in_first_table + 1)], body, width }
    }

    pub fn columns(&self, chosen: &ChosenColumns) -> Result<Columns> {
        let find = |list: &Chosen<ColumnList>| {
            list.value.find(self.header, self.width, self.advice.description()).map_err(|error| error.at(&list.place))
        };
        let chosen_group = chosen.group.as_ref().map(find).transpose()?;
        let chosen_names = chosen.names.as_ref().map(find).transpose()?;
        let group = match chosen_group {
            Some(found) => found.first().copied(),
            None => self.only(Content::Group).map_err(|(one, other)| self.advice.two_for_the_group(one, other))?,
        };
        let names = match chosen_names {
            Some(positions) => NameColumns::Chosen(positions),
            None if self.header.is_some() => NameColumns::Parts(self.headed_names(group)?),
            None => NameColumns::Parts(self.plain_names(group)?),
        };
        let first = |content| self.holding(content).next().map(|(at, _)| at);
        let moves = self.only(Content::Moves).map_err(|(one, other)| self.advice.two_for_the_moves(one, other))?;
        Ok(Columns {
            names,
            group,
            moves,
            large_print: self.holding(Content::LargePrint).map(|(at, _)| at).collect(),
            counter: first(Content::Counter),
            role: first(Content::Role),
            id: self.listed("id").max_by_key(|&at| (self.different_cells(at), Reverse(at))),
            language: self.listed("language").next(),
            band: first(Content::Band),
        })
    }

    fn holding(&self, content: Content) -> impl Iterator<Item = (usize, Rank)> {
        let known = self.headings.iter().enumerate().filter_map(|(at, heading)| Some((at, (*heading)?)));
        known.filter(move |(_, heading)| heading.content == content).map(|(at, heading)| (at, heading.rank))
    }

    /// The columns whose heading is in a list. Only a class file has a use for them, so they do not shape the reading.
    fn listed(&self, list: &'static str) -> impl Iterator<Item = usize> {
        self.header
            .into_iter()
            .flat_map(Row::filled)
            .filter(move |(_, cell)| heading::is_in(cell, list))
            .map(|(at, _)| at)
    }

    fn different_cells(&self, at: usize) -> usize {
        row::column(self.sample, at).into_iter().collect::<FxHashSet<_>>().len()
    }

    /// Fails with the first two if there are several.
    fn only(&self, content: Content) -> std::result::Result<Option<usize>, (usize, usize)> {
        let mut found = self.holding(content).map(|(at, _)| at);
        match (found.next(), found.next()) {
            (Some(one), Some(other)) => Err((one, other)),
            (only, _) => Ok(only),
        }
    }

    /// The columns with `content`, best first. Two of one rank are in doubt.
    fn ranked(&self, content: Content, wanted: impl Fn(Rank) -> bool) -> Result<Vec<usize>> {
        let mut found: Vec<(usize, Rank)> = self.holding(content).filter(|&(_, rank)| wanted(rank)).collect();
        found.sort_by_key(|&(_, rank)| rank);
        for pair in found.windows(2) {
            if let [(one, rank), (other, other_rank)] = *pair
                && rank == other_rank
            {
                return Err(self.advice.two_for_a_name(one, other, &self.likely_with(one, content)));
            }
        }
        Ok(found.into_iter().map(|(at, _)| at).collect())
    }

    /// The parts of a name in their order, with `chosen` as the one that holds `content`.
    fn likely_with(&self, chosen: usize, content: Content) -> Vec<usize> {
        if matches!(content, Content::Whole | Content::Full | Content::Person) {
            return vec![chosen];
        }
        let best = |part| self.holding(part).min_by_key(|&(_, rank)| rank).map(|(at, _)| at);
        let first = best(Content::First).or(best(Content::Whole));
        let others = [Content::Prefix, Content::Last, Content::SecondLast].map(|part| (part, best(part)));
        let parts = [(Content::First, first)].into_iter().chain(others);
        parts.filter_map(|(part, at)| if part == content { Some(chosen) } else { at }).collect()
    }

    fn headed_names(&self, group: Option<usize>) -> Result<Parts> {
        let all = |content| self.ranked(content, |_| true);
        let mut parts = Parts {
            preferred: self.ranked(Content::Whole, |rank| rank == Rank::Preferred)?.first().copied(),
            first: all(Content::First)?,
            prefix: all(Content::Prefix)?,
            last: all(Content::Last)?,
            second_last: all(Content::SecondLast)?,
            ..Parts::default()
        };
        let has_own = |content| self.holding(content).any(|(_, rank)| rank != Rank::Preferred);
        let has_preferred_part = self.holding(Content::First).any(|(_, rank)| rank == Rank::Preferred);
        if has_own(Content::First) && has_own(Content::Last) {
            self.check_parts_are_the_pupils(&parts)?;
        } else {
            let (whole, full) = (self.ranked(Content::Whole, |rank| rank != Rank::Preferred)?, all(Content::Full)?);
            if let (&[one], &[other]) = (&whole[..], &full[..]) {
                return Err(self.advice.two_for_a_name(one, other, &full));
            }
            if !full.is_empty() && !has_preferred_part {
                parts = Parts { preferred: parts.preferred, ..Parts::default() };
            }
            parts.whole = [full, whole].concat();
            if parts.whole.is_empty() {
                parts.whole = all(Content::Person)?;
            }
        }
        // Beside "Surname", "Name" is the first name; beside "Vorname", it is the last.
        if !parts.first.is_empty() && !parts.last.is_empty() {
            let wholes = std::mem::take(&mut parts.whole);
            if has_own(Content::First) { parts.last.extend(wholes) } else { parts.first.extend(wholes) }
        }
        parts.settle(self.sample);
        if parts.positions().is_empty() {
            return Err(self.advice.no_names(&self.likely_by_content(group)));
        }
        self.check_no_half_is_missed(&parts, group)?;
        Ok(parts)
    }

    /// In a list of contacts, "Student name" is the pupil, and "First name" is a parent's.
    fn check_parts_are_the_pupils(&self, parts: &Parts) -> Result<()> {
        let is_owned = |at: usize| self.headings[at].is_some_and(|heading| heading.has_owner);
        let wholes =
            [Content::Whole, Content::Full, Content::Person].into_iter().flat_map(|content| self.holding(content));
        for (whole, _) in wholes.filter(|&(at, rank)| is_owned(at) && rank != Rank::Preferred) {
            let is_another = |row: &&Row| {
                let name = row.cell(whole).to_lowercase();
                name::looks_whole(row.cell(whole))
                    && parts.first.iter().all(|&at| !name.contains(&row.cell(at).to_lowercase()))
            };
            if !is_owned(parts.first[0]) && mostly(self.sample, is_another) {
                return Err(self.advice.two_for_a_name(whole, parts.first[0], &[whole]));
            }
        }
        Ok(())
    }

    fn check_no_half_is_missed(&self, parts: &Parts, group: Option<usize>) -> Result<()> {
        let looks_whole = parts.has_both_halves() || self.has_few_single_words(parts);
        let holds_prefixes = |at: usize| mostly(&row::column(self.sample, at), |cell| name::is_prefix(cell));
        let could_be_part = |&at: &usize| {
            let sounds_so = self.header.is_some_and(|header| heading::sounds_like_a_name(header.cell(at)));
            holds_prefixes(at) || ((sounds_so || !looks_whole) && self.holds_names(at))
        };
        let Some(suspect) = self.unexplained(group).find(could_be_part) else { return Ok(()) };

        let mut without = parts.usual(self.sample);
        if without.is_empty() {
            without = parts.positions();
        }
        let has_only_surname = parts.first.is_empty() && parts.whole.is_empty();
        let position = if has_only_surname { 0 } else { without.len() - usize::from(holds_prefixes(suspect)) };
        let mut with = without.clone();
        // A heading that is merged across columns leaves the others with none.
        let is_bare = |at: &usize| self.header.is_some_and(|header| header.cell(*at).is_empty());
        let others = self.unexplained(group).filter(|at| *at > suspect && is_bare(at) && could_be_part(at));
        with.splice(position..position, [suspect].into_iter().chain(others));
        Err(self.advice.half_a_name(suspect, row::column(self.sample, suspect)[0], &with, &without))
    }

    fn has_few_single_words(&self, parts: &Parts) -> bool {
        let (mut names, mut single_words) = (0, 0);
        for row in self.sample {
            let sources = parts.sources(row);
            names += usize::from(!sources.is_empty());
            single_words += usize::from(matches!(sources[..], [only] if !row.cell(only).contains([' ', ','])));
        }
        single_words * SINGLE_WORDS_ONE_IN <= names
    }

    /// With no known heading to go by: the first columns that look like names, up to a whole one.
    fn likely_by_content(&self, group: Option<usize>) -> Vec<usize> {
        let mut candidates = self.unexplained(group).filter(|&at| self.holds_names(at));
        let first = candidates.next().unwrap_or(0);
        let is_whole = mostly(&row::column(self.sample, first), |cell| cell.contains(' '));
        [first].into_iter().chain(candidates.next().filter(|_| !is_whole)).collect()
    }

    /// The columns whose heading is missing or unknown.
    fn unexplained(&self, group: Option<usize>) -> impl Iterator<Item = usize> {
        (0..self.width).filter(move |&at| Some(at) != group && self.headings.get(at).copied().flatten().is_none())
    }

    /// A house or a class looks like a name too, but repeats.
    fn holds_names(&self, at: usize) -> bool {
        let cells = row::column(self.sample, at);
        mostly(&cells, |cell| name::looks_like_one(cell)) && self.different_cells(at) * 2 > cells.len()
    }

    /// With no header, there must be only one column besides a running number and a chosen group.
    fn plain_names(&self, group: Option<usize>) -> Result<Parts> {
        let counts_up =
            self.body.iter().zip(1..).all(|(row, count)| row.cell(0).trim_end_matches('.') == count.to_string());
        let is_candidate = |at: usize| Some(at) != group && !(counts_up && at == 0 && self.width > 1);
        let mut name = None;
        for row in self.body {
            if row.filled().any(|(at, _)| is_candidate(at) && *name.get_or_insert(at) != at) {
                return Err(self.advice.several_cells(row, &self.likely_by_content(group)));
            }
        }
        if let (Some(at), [first, rest @ ..]) = (name, self.sample) {
            let is_whole = |row: &&Row| row.cell(at).contains(' ');
            if !is_whole(first) && rest.len() >= LEAST_WHOLE_NAMES && rest.iter().all(is_whole) {
                return Err(self.advice.heading_or_pupil(first, at));
            }
        }
        Ok(Parts { whole: name.into_iter().collect(), ..Parts::default() })
    }
}
