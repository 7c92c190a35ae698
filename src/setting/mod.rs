//! Every setting, declared once: its key, what it accepts, its default, what it needs of a document, its place
//! on a form, and its help.
//!
//! The spec reads by these declarations, front ends make their flags or fields from them, and the
//! manual's table is written from them.

mod choices;
mod declarations;

use std::fmt;

pub use choices::{
    Choice, Feature, Flip, KeyPlace, KeyStyle, KitPart, Labelling, LessonChoice, LogStyle, Paper, PerPage, SheetOrder,
    Task,
};
pub use declarations::Key;

/// The table whose keys describe one of the host's own puzzles, and may be given many times.
pub const PUZZLE: &str = "puzzle";
/// The table whose keys are the names of the roster's groups.
pub const GROUPS: &str = "groups";
/// The table that holds the settings of one round, and may be given many times.
pub const WEEK: &str = "week";

/// Stand around a key that a message mentions, until a front end says what to call it.
const MENTION: [char; 2] = ['\u{fdd2}', '\u{fdd3}'];

const ASSIGNMENT: &str = " = ";

/// One key of a spec.
#[derive(Debug)]
pub struct Setting {
    key: &'static str,
    accepts: Accepts,
    default: Option<&'static str>,
    section: choices::Section,
    help: &'static str,
}

/// The values that a [`Setting`] takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Accepts {
    /// `true` or `false`.
    Switch,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// Any of these words, in a list or between commas.
    Choices(&'static [&'static str]),
    /// A whole number.
    #[non_exhaustive]
    Number {
        /// The smallest that is allowed.
        least: u64,
        /// The largest that is allowed.
        most: u64,
    },
    /// Any text on one line.
    Text,
    /// The tag of a built-in language, or of one in the folder of templates.
    #[non_exhaustive]
    Language {
        /// The tags that need no folder.
        built_in: &'static [&'static str],
    },
    /// A board, such as `7,1,2 / 3,5,6 / 4,8,9`.
    Board,
    /// A list of moves, such as `C1 up, R1 left`.
    Moves,
    /// A level or several of them: a number of moves, `last-4` and the like, or `random`.
    Levels,
    /// A length with its unit, such as `50mm`.
    Length,
    /// A place in the picture: a word such as `top`, or how far across and down, such as `40%,20%`.
    Position,
    /// A column of the roster: its heading, or its number counted from 1.
    Column,
    /// Such columns, in a list or between commas.
    Columns,
    /// The path of a file.
    File,
    /// The paths of any number of files.
    Files,
    /// The path of a folder.
    Folder,
    /// Pupils' names or parts of them, in a list or between commas.
    Names,
}

/// Every setting that [`Spec::set`](crate::Spec::set) takes by a fixed key, in the manual's order.
pub fn settings() -> impl Iterator<Item = &'static Setting> {
    Key::ALL.iter().filter(|key| key.table() != PUZZLE).map(|key| key.setting())
}

/// The settings that [`lay_out_board`](crate::lay_out_board) uses.
pub fn board_settings() -> impl Iterator<Item = &'static Setting> {
    use Key::{Focus, Fonts, Labels, Language, Large, Picture, Target, Templates};
    [Language, Labels, Target, Picture, Focus, Large, Fonts, Templates].into_iter().map(Key::setting)
}

impl Setting {
    /// Its key with any table, such as `title` or `print.paper`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The values that it takes.
    pub fn accepts(&self) -> Accepts {
        self.accepts
    }

    /// Its usual value when it is left out, as that would be typed. The help says what else may apply.
    pub fn default(&self) -> Option<&'static str> {
        self.default
    }

    /// A word that it shares with the settings that belong beside it on a form. A later release may group them anew.
    pub fn section(&self) -> &'static str {
        self.section.name()
    }

    /// What it does, in a line.
    pub fn help(&self) -> &'static str {
        self.help
    }
}

/// A key's table ("" for the top of the file) and its name there.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('.').unwrap_or(("", path))
}

impl Key {
    pub fn path(self) -> &'static str {
        self.setting().key
    }

    pub fn table(self) -> &'static str {
        split(self.path()).0
    }

    /// Whether it says how to read the roster, and so has no use without one.
    pub fn reads_roster(self) -> bool {
        matches!(self, Self::NameColumns | Self::GroupColumn | Self::RosterSheet | Self::Encoding)
    }

    /// For advice: the line to add to a spec, with `value` as TOML writes it.
    pub fn set_to(self, value: &str) -> String {
        format!("{}{}{ASSIGNMENT}{value}{}", MENTION[0], self.path(), MENTION[1])
    }
}

/// Mentions the key in a message or a hint.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", MENTION[0], self.path(), MENTION[1])
    }
}

/// What a message says of a setting, for a front end to put in its own words.
#[derive(Debug, Clone, Copy)]
pub struct Mention<'m> {
    setting: &'static Setting,
    value: Option<&'m str>,
}

impl<'m> Mention<'m> {
    /// The setting.
    pub fn setting(&self) -> &'static Setting {
        self.setting
    }

    /// The value that the message advises, as a spec would have it. [`Spec::set`](crate::Spec::set)
    /// takes a list in that form too.
    pub fn value(&self) -> Option<&'m str> {
        self.value
    }
}

/// As a spec would have it, in backticks.
impl fmt::Display for Mention<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value {
            Some(value) => write!(f, "`{}{ASSIGNMENT}{value}`", self.setting.key),
            None => write!(f, "`{}`", self.setting.key),
        }
    }
}

/// `text` with each of its mentions replaced by what `name` makes of it.
pub fn with_names(text: &str, name: &dyn Fn(Mention) -> String) -> String {
    let mut parts = text.split(MENTION[0]);
    let mut named = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (mention, rest) = part.split_once(MENTION[1]).unwrap_or_default();
        let (path, value) = mention.split_once(ASSIGNMENT).map_or((mention, None), |(path, value)| (path, Some(value)));
        match Key::ALL.iter().find(|key| key.path() == path) {
            Some(key) => named += &(name(Mention { setting: key.setting(), value }) + rest),
            None => named += &format!("{}{part}", MENTION[0]),
        }
    }
    named
}
