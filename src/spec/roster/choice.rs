//! What a spec says about its roster.

use std::path::PathBuf;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::heading;
use super::row::Row;
use crate::error::{Error, Message, Place, Result, list_of, message, quote};
use crate::limits;
use crate::scramble::Level;
use crate::setting::{GROUPS, Key};
use crate::spec::Spec;
use crate::spec::entry::{Chosen, Entry, Value};

/// As `group-column`, it leaves the roster without groups.
const NO_COLUMN: &str = "none";
/// An error names no more of the spec's groups than this.
const MOST_LISTED_GROUPS: usize = 12;

pub struct RosterSettings {
    pub path: Option<Chosen<PathBuf>>,
    pub columns: ChosenColumns,
    pub groups: Vec<Group>,
}

/// The spec's `[groups]`, by their keys.
#[derive(Clone, Default)]
pub struct Groups {
    names: Vec<String>,
    levels: FxHashMap<String, Chosen<Vec<Level>>>,
}

/// An entry of the spec's `[groups]`.
pub struct Group {
    pub name: String,
    pub levels: Chosen<Vec<Level>>,
}

/// `name-columns` and `group-column`.
#[derive(Default)]
pub struct ChosenColumns {
    pub names: Option<Chosen<ColumnList>>,
    /// Empty if the user asked for no groups.
    pub group: Option<Chosen<ColumnList>>,
}

/// Headings or numbers.
pub struct ColumnList {
    items: Vec<String>,
    /// The text that commas parted into `items`. It may be one heading, such as "Last, First".
    whole: Option<String>,
}

impl RosterSettings {
    pub fn read(spec: &Spec) -> Result<Self> {
        let entries = &spec.entries;
        let columns = ChosenColumns {
            names: entries.chosen(Key::NameColumns, ColumnList::of_names)?,
            group: entries.chosen(Key::GroupColumn, ColumnList::of_group)?,
        };
        Ok(Self { path: entries.chosen(Key::Roster, Entry::path)?, columns, groups: read_groups(&spec.groups)? })
    }
}

impl Groups {
    pub fn new(groups: &[Group]) -> Self {
        let levels = groups.iter().map(|group| (group_key(&group.name), group.levels.clone())).collect();
        Self { names: groups.iter().map(|group| group.name.clone()).collect(), levels }
    }

    pub fn read(spec: &Spec) -> Result<Self> {
        Ok(Self::new(&read_groups(&spec.groups)?))
    }

    /// The levels of a pupil in `group`. `None` if there is no group, or if no group has a level.
    pub fn levels_of(&self, group: Option<&str>) -> Result<Option<Chosen<Vec<Level>>>> {
        let Some(group) = group.filter(|_| !self.names.is_empty()) else { return Ok(None) };
        let Some(levels) = self.levels.get(&group_key(group)) else {
            let known = list_of(self.names.iter().take(MOST_LISTED_GROUPS).map(|name| quote(name)));
            let message = message!("group-without-level", name = quote(group), known);
            return Err(Error::new(message).at(&Place::default().under(GROUPS)));
        };
        Ok(Some(levels.clone()))
    }
}

impl ChosenColumns {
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

/// Group names match in any letter case, with `_` or `-` for a space.
pub fn group_key(name: &str) -> String {
    name.to_lowercase().replace(['_', '-'], " ").split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

fn read_groups(entries: &[(String, Entry)]) -> Result<Vec<Group>> {
    let mut seen = rustc_hash::FxHashSet::default();
    let group = |(name, entry): &(String, Entry)| {
        if !seen.insert(group_key(name)) {
            return Err(Error::new(message!("group-listed-twice", name = quote(name))).at(&entry.place));
        }
        Ok(Group { name: name.clone(), levels: entry.chosen(Entry::levels)? })
    };
    entries.iter().map(group).collect()
}
