//! What the user asks for: a TOML spec and single values, checked into [`Settings`].

mod boards;
mod entry;
mod example;
mod groups;
mod keys;
mod one_board;
mod roster;
mod settings;
mod stored;
mod toml_file;
mod weeks;
mod write;

use std::path::Path;

pub use boards::Boards;
pub use entry::{Chosen, level as read_level, read_levels};
pub use groups::{Groups, group_key};
pub use roster::{Column, PassReason, PassedRow, Pupil, Roster, RosterGroup, workbook_rows};
pub use settings::{ClassChoice, Print, Settings, WeekChoice, WordingChoice};

use crate::error::{Error, Notes, Place, Result, Source, message, table_heading};
use crate::setting::{self, GROUPS, Key, PUZZLE, WEEK};
use crate::{input, limits};
use entry::{Entries, Entry, Value};

/// The settings of a run. The default is the classic 3 by 3 activity.
///
/// Syntax and key names are checked here, and values when the spec is used. [`settings`](crate::settings)
/// lists the keys.
#[derive(Debug, Clone, Default)]
pub struct Spec {
    entries: Entries,
    groups: Vec<(String, Entry)>,
    puzzles: Vec<(Place, Entries)>,
    /// The `[[week]]` entries, which have none of their own.
    weeks: Vec<Spec>,
    notes: Notes,
}

impl Spec {
    /// Reads the content of a TOML file. If it is not in UTF-8 or UTF-16, its encoding is guessed.
    ///
    /// `path` is not opened. It names the spec in errors, and paths in the spec count from its folder.
    pub fn parse(path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<Self> {
        let (path, content) = (path.as_ref(), content.as_ref());
        input::check_length(content, path, "spec", limits::TEXT_FILE_BYTES)?;
        let mut spec = Self::default();
        let text = input::decode(content, path, &mut spec.notes)?;
        toml_file::read(&Source::new(path.display().to_string(), text), &mut spec)?;
        Ok(spec)
    }

    /// Overrides one key, such as `title` or `scramble.seed`, with a value as it would be typed.
    ///
    /// Errors about the value name `origin`, which is whatever the front end calls its source. Setting
    /// `print.fonts` puts one font ahead of those already listed, and setting `print.only` again adds a pupil.
    pub fn set(&mut self, key: &str, value: &str, origin: &str) -> Result<()> {
        let place = Place::origin(origin);
        let (table, name) = setting::split(key);
        let mut entry = Entry { value: Value::Text(value.to_owned()), place: place.clone() };
        match &*keys::normalise(table) {
            GROUPS => {
                self.groups.retain(|(group, _)| group_key(group) != group_key(name));
                self.groups.push((name.to_owned(), entry.under(GROUPS)));
            }
            table @ (PUZZLE | WEEK) => {
                return Err(Error::new(message!("key-of-entry", table = table_heading(table))).at(&place));
            }
            table => {
                let key = keys::find(table, name).map_err(|error| error.at(&place))?;
                let adds_to = |listed: &&Entry| key == Key::Fonts || (key == Key::Only && !listed.is_from_file());
                if let Some(listed) = self.entries.0.get(&key).filter(adds_to) {
                    entry = Entry { value: Value::List([&[entry], listed.items()].concat()), place };
                }
                self.entries.0.insert(key, entry.under(key.path()));
            }
        }
        Ok(())
    }

    /// The same settings as the text of a spec, with keys and choices in their usual spelling.
    ///
    /// Comments are not kept. A path is written as it was given, with `/` for `\`.
    pub fn to_toml(&self) -> String {
        write::toml(self)
    }
}

#[cfg(test)]
mod tests;
