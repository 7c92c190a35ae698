//! A spec's `[groups]`: the levels of each group of pupils.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::Spec;
use super::entry::{Chosen, Entry};
use crate::error::{Error, Place, Result, list_of, message, quote};
use crate::scramble::Level;
use crate::setting::GROUPS;

/// An error names no more groups than this.
const MOST_LISTED: usize = 12;

#[derive(Clone, Default)]
pub struct Groups {
    /// Those that have a level.
    pub all: Vec<Group>,
    /// `None` for a group that is listed with an empty level, and so has that of `scramble.moves`.
    positions: FxHashMap<String, Option<usize>>,
}

#[derive(Clone)]
pub struct Group {
    pub name: String,
    pub levels: Chosen<Vec<Level>>,
}

impl Groups {
    pub fn read(spec: &Spec) -> Result<Self> {
        let mut groups = Self::default();
        for (name, entry) in &spec.groups {
            let position = (!entry.is_blank()).then_some(groups.all.len());
            if groups.positions.insert(group_key(name), position).is_some() {
                return Err(Error::new(message!("group-listed-twice", name = quote(name))).at(&entry.place));
            }
            if position.is_some() {
                groups.all.push(Group { name: name.clone(), levels: entry.chosen(Entry::levels)? });
            }
        }
        Ok(groups)
    }

    pub fn find(&self, name: &str) -> Option<&Group> {
        self.positions.get(&group_key(name))?.map(|at| &self.all[at])
    }

    /// The levels of a pupil in `group`. `None` if there is no group, if its level is empty, or if no group has one.
    pub fn levels_of(&self, group: Option<&str>) -> Result<Option<Chosen<Vec<Level>>>> {
        let Some(name) = group.filter(|_| !self.all.is_empty()) else { return Ok(None) };
        let Some(position) = self.positions.get(&group_key(name)) else {
            let known = list_of(self.all.iter().take(MOST_LISTED).map(|group| quote(&group.name)));
            let message = message!("group-without-level", name = quote(name), known);
            return Err(Error::new(message).at(&Place::default().under(GROUPS)));
        };
        Ok(position.map(|at| self.all[at].levels.clone()))
    }
}

/// Group names match in any letter case, with `_` or `-` for a space.
pub fn group_key(name: &str) -> String {
    name.to_lowercase().replace(['_', '-'], " ").split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}
