//! The settings that a class file keeps for a week, and how those of a run lie over them.

use std::path::{Path, PathBuf};

use super::entry::{Entry, Value};
use super::{Spec, group_key, write};
use crate::error::Result;
use crate::setting::{Accepts, Key};

/// What becomes of a setting that is given for a week which is recorded already.
#[derive(PartialEq)]
enum Role {
    /// It belongs to one run, and is not kept.
    Passing,
    /// It acts on the sheets that are still to be dealt.
    Dealing,
    /// The recorded boards depend on it, so it cannot change.
    Fixed,
    /// It may change for one run, if it is set alone. In a spec, it may have been edited for a later week.
    Look,
}

fn role(key: Key) -> Role {
    match key {
        Key::Format | Key::Class | Key::Roster | Key::Count | Key::Round | Key::Only => Role::Passing,
        _ if key.reads_roster() => Role::Passing,
        Key::Moves | Key::Ladder | Key::Repeats | Key::Seed => Role::Dealing,
        Key::Rows | Key::Columns | Key::Labels | Key::Target | Key::Starter | Key::Example | Key::Task => Role::Fixed,
        _ => Role::Look,
    }
}

/// Gives the name that a class file has for a file or folder.
pub type Naming<'n> = &'n dyn Fn(&Path) -> PathBuf;

impl Spec {
    /// For a new week: these settings over those of an `earlier` one. A spec's file takes the place of them all.
    pub(crate) fn over(&self, mut earlier: Self) -> Self {
        let is_in_file = |(key, entry): (&Key, &Entry)| entry.is_from_file() && role(*key) != Role::Passing;
        let has_tables = !self.weeks.is_empty() || self.groups.iter().any(|(_, level)| level.is_from_file());
        if has_tables || self.entries.0.iter().any(is_in_file) {
            earlier.entries.0.retain(|key, _| *key == Key::Seed);
            (earlier.groups, earlier.puzzles, earlier.weeks) = (Vec::new(), Vec::new(), self.weeks.clone());
        }
        self.over_all_of(earlier)
    }

    /// For a week with these `recorded` settings: those, and whichever of these may change.
    pub(crate) fn within(&self, recorded: Self) -> Self {
        let mut allowed = self.clone();
        allowed.entries.0.retain(|&key, entry| match role(key) {
            Role::Passing | Role::Dealing => true,
            Role::Fixed => false,
            Role::Look => !entry.is_from_file(),
        });
        allowed.add_to(recorded)
    }

    /// The settings that differ from the `recorded` ones, and leave the recorded sheets as they are.
    pub(crate) fn overruled_by(&self, recorded: &Self, naming: Naming) -> Result<Vec<Key>> {
        let is_overruled = |(key, entry): &(&Key, &Entry)| {
            let usual = Entry::default_of(**key);
            let [given, kept] = [entry, recorded.entries.0.get(key).unwrap_or(&usual)]
                .map(|entry| write::value(entry, key.setting().accepts()));
            given != kept && (role(**key) != Role::Look || self.entries.0[key].is_from_file())
        };
        Ok(self.to_keep(naming)?.entries.0.iter().filter(is_overruled).map(|(key, _)| *key).collect())
    }

    /// Whether it has puzzles of the host's own, and not those of `other`.
    pub(crate) fn has_other_puzzles_than(&self, other: &Self) -> bool {
        let written = |spec: &Self| Self { puzzles: spec.puzzles.clone(), ..Self::default() }.to_toml();
        !self.puzzles.is_empty() && written(self) != written(other)
    }

    /// Whether sheets that were dealt by `other` also fit these settings, for pupils who are in `groups`.
    pub(crate) fn deals_like(&self, other: &Self, groups: &[Option<&str>]) -> bool {
        let value = |spec: &Self, key: Key| {
            write::value(spec.entries.0.get(&key).unwrap_or(&Entry::default_of(key)), key.setting().accepts())
        };
        let levels = |spec: &Self, group: Option<&str>| {
            let listed = spec.groups.iter().find(|(name, _)| Some(group_key(name)) == group.map(group_key));
            let own = listed.map(|(_, levels)| levels).filter(|levels| !levels.is_blank());
            own.or(spec.entries.0.get(&Key::Moves)).map(|levels| levels.levels().ok())
        };
        let mut keys = Key::ALL.iter().filter(|&&key| role(key) == Role::Fixed).chain(&[Key::Seed, Key::Ladder]);
        keys.all(|&key| value(self, key) == value(other, key))
            && groups.iter().all(|&group| levels(self, group) == levels(other, group))
            && !self.has_other_puzzles_than(other)
            && !other.has_other_puzzles_than(self)
    }

    /// The seed, and the lines of the other settings, for a week that is not dealt yet.
    pub(crate) fn to_plan(&self) -> Result<(Option<u64>, Vec<String>)> {
        Ok((self.entries.number(Key::Seed)?.map(|seed| seed.value), self.to_lines(&Path::to_owned)?))
    }

    #[must_use]
    pub(crate) fn without_puzzles(self) -> Self {
        Self { puzzles: Vec::new(), ..self }
    }

    /// Sets a number that the class file decides.
    pub(crate) fn set_number(&mut self, key: Key, number: u64) {
        self.entries.0.insert(key, Entry { value: Value::Text(number.to_string()), place: self.place_of(key) });
    }

    /// The lines of TOML that a class file keeps. It has the seed apart from them.
    pub(crate) fn to_lines(&self, naming: Naming) -> Result<Vec<String>> {
        let text = self.to_keep(naming)?.without(&[Key::Seed]).to_toml();
        Ok(text.lines().filter(|line| !line.is_empty()).map(String::from).collect())
    }

    fn to_keep(&self, naming: Naming) -> Result<Self> {
        let mut kept = self.clone();
        kept.entries.0.retain(|key, _| role(*key) != Role::Passing);
        for (key, entry) in &mut kept.entries.0 {
            let named = |entry: &Entry| -> Result<Entry> {
                let path = naming(&entry.chosen(Entry::path)?.value);
                Ok(Entry { value: Value::Text(path.to_string_lossy().into()), place: entry.place.clone() })
            };
            match key.setting().accepts() {
                Accepts::File | Accepts::Folder => *entry = named(entry)?,
                Accepts::Files => entry.value = Value::List(entry.items().iter().map(named).collect::<Result<_>>()?),
                _ => {}
            }
        }
        kept.weeks = self.weeks.iter().map(|week| week.to_keep(naming)).collect::<Result<_>>()?;
        Ok(kept)
    }
}
