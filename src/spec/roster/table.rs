//! A roster's rows around its header, and what the first of them show of each column.

use std::path::Path;

use itertools::Itertools;

use super::choice::RosterSettings;
use super::heading::{self, Content, Heading, Rank};
use super::row::{self, Row, mostly};
use super::{header, name};

/// Rows that are looked at to judge a column.
const SAMPLE_ROWS: usize = 200;

pub struct Table<'r> {
    pub path: &'r Path,
    /// The rows above the header.
    pub titles: &'r [&'r Row],
    pub header: Option<&'r Row>,
    pub headings: Vec<Option<Heading>>,
    pub body: &'r [&'r Row],
    pub sample: &'r [&'r Row],
    pub width: usize,
}

impl<'r> Table<'r> {
    pub fn new(path: &'r Path, rows: &'r [&'r Row], chosen: &RosterSettings) -> Self {
        let found = header::find(rows, chosen).or_else(|| header::is_unknown_header(rows).then_some(0));
        let (titles, header, body) =
            found.map_or((&rows[..0], None, rows), |at| (&rows[..at], Some(rows[at]), &rows[at + 1..]));
        let headings = header.iter().flat_map(|row| &row.cells).map(|cell| Heading::read(cell)).collect();
        let width = body.iter().chain(&header).map(|row| row.width()).max().unwrap_or(0);
        let further = body.iter().skip(1).take(SAMPLE_ROWS).take_while(|row| !header::starts_a_table(row)).count();
        Self { path, titles, header, headings, body, sample: &body[..body.len().min(further + 1)], width }
    }

    pub fn heading(&self, at: usize) -> &str {
        self.header.map_or("", |header| header.cell(at))
    }

    pub fn holding(&self, content: Content) -> impl Iterator<Item = (usize, Rank)> {
        let known = self.headings.iter().enumerate().filter_map(|(at, heading)| Some((at, (*heading)?)));
        known.filter(move |(_, heading)| heading.content == content).map(|(at, heading)| (at, heading.rank))
    }

    /// The columns whose heading is in a list of words. They play no part in finding the header.
    pub fn listed(&self, list: &str) -> Vec<usize> {
        (0..self.headings.len()).filter(|&at| heading::is_in(self.heading(at), list)).collect()
    }

    /// Whether most of a column's filled cells pass the test.
    pub fn holds(&self, at: usize, test: impl Fn(&str) -> bool) -> bool {
        mostly(&row::column(self.sample, at), |cell| test(cell))
    }

    pub fn different_cells(&self, at: usize) -> usize {
        row::column(self.sample, at).into_iter().unique().count()
    }

    /// A house or a class looks like a name too, but repeats.
    pub fn holds_names(&self, at: usize) -> bool {
        let text = self.sample.first().map_or(String::new(), |row| row.cells.concat());
        self.holds(at, |cell| name::looks_like_one(cell) && !name::is_common_word(cell, &text))
            && self.different_cells(at) * 2 > row::column(self.sample, at).len()
    }
}
