//! What a spec says about its roster.

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::heading;
use super::row::Row;
use crate::error::{Error, Message, Result, message, quote};
use crate::limits;
use crate::setting::Key;
use crate::spec::entry::{Chosen, Entry, Value};
use crate::spec::{Groups, Spec};

/// As `group-column`, it leaves the roster without groups.
const NO_COLUMN: &str = "none";

#[derive(Default)]
pub struct RosterSettings {
    pub path: Option<Chosen<PathBuf>>,
    pub names: Option<Chosen<ColumnList>>,
    /// Empty if the user asked for no groups.
    pub group: Option<Chosen<ColumnList>>,
    pub sheet: Option<Chosen<String>>,
    pub encoding: Option<Chosen<&'static Encoding>>,
    pub groups: Groups,
}

/// Headings or numbers.
pub struct ColumnList {
    items: Vec<String>,
    /// The text that commas parted into `items`. It may be one heading, such as "Last, First".
    whole: Option<String>,
}

impl RosterSettings {
    pub fn read(spec: &Spec) -> Result<Self> {
        let encoding = |entry: &Entry| {
            let label = entry.text()?;
            let found = Encoding::for_label_no_replacement(label.as_bytes());
            found.ok_or_else(|| Error::new(message!("encoding-unknown", label = quote(label))))
        };
        Ok(Self {
            path: spec.entries.chosen(Key::Roster, Entry::path)?,
            names: spec.entries.chosen(Key::NameColumns, ColumnList::of_names)?,
            group: spec.entries.chosen(Key::GroupColumn, ColumnList::of_group)?,
            sheet: spec.entries.chosen(Key::RosterSheet, |entry| entry.text().map(String::from))?,
            encoding: spec.entries.chosen(Key::Encoding, encoding)?,
            groups: Groups::read(spec)?,
        })
    }

    fn lists(&self) -> impl Iterator<Item = &ColumnList> {
        self.names.iter().chain(&self.group).map(|list| &list.value)
    }

    /// Whether `cell` is one of the headings that were asked for.
    pub fn has_heading(&self, cell: &str) -> bool {
        let mut asked = self.lists().flat_map(|list| list.items.iter().chain(&list.whole));
        asked.any(|item| number(item).is_none() && heading::is_same(item, cell))
    }

    /// The highest column that was asked for by number, or 0.
    pub fn highest_number(&self) -> usize {
        self.lists().flat_map(|list| &list.items).filter_map(|item| number(item)).max().unwrap_or(0)
    }
}

impl ColumnList {
    fn of_names(entry: &Entry) -> Result<Self> {
        let (items, whole): (Vec<&str>, _) = match &entry.value {
            Value::Text(text) => {
                // As a flag, it may be written as the spec would have it.
                let listed = text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
                (listed.split(',').map(|item| item.trim().trim_matches('"')).collect(), Some(text.clone()))
            }
            Value::List(items) => (items.iter().map(Entry::text).collect::<Result<_>>()?, None),
        };
        let items: Vec<String> = items.into_iter().filter(|item| !item.is_empty()).map(String::from).collect();
        if items.is_empty() || items.len() > limits::NAME_COLUMNS {
            return Err(Error::new(message!("columns-count", most = limits::NAME_COLUMNS)));
        }
        Ok(Self { items, whole })
    }

    fn of_group(entry: &Entry) -> Result<Self> {
        let text = entry.text()?.trim_matches('"');
        let items = if text.eq_ignore_ascii_case(NO_COLUMN) { Vec::new() } else { vec![text.to_owned()] };
        Ok(Self { items, whole: None })
    }

    /// The positions of the columns in a table of `width`. `known` tells the user what there is.
    pub fn find(&self, header: Option<&Row>, width: usize, known: Message) -> Result<Vec<usize>> {
        let headed = |item: &str| -> Vec<usize> {
            let cells = header.into_iter().flat_map(Row::filled);
            cells.filter(|(_, cell)| heading::is_same(item, cell)).map(|(at, _)| at).collect()
        };
        if let Some(whole) = self.whole.as_ref().filter(|_| self.items.len() > 1)
            && let [only] = headed(whole)[..]
        {
            return Ok(vec![only]);
        }
        let mut positions = Vec::new();
        for item in &self.items {
            let found = match number(item) {
                Some(number) => (1..=width).contains(&number).then(|| number - 1).into_iter().collect(),
                None => headed(item),
            };
            match found[..] {
                [at] if !positions.contains(&at) => positions.push(at),
                [] => return Err(Error::new(message!("column-unknown", column = quote(item), known))),
                [_] => return Err(Error::new(message!("column-repeated", column = quote(item), known))),
                _ => return Err(Error::new(message!("column-ambiguous", column = quote(item), known))),
            }
        }
        Ok(positions)
    }
}

fn number(item: &str) -> Option<usize> {
    item.parse().ok()
}
