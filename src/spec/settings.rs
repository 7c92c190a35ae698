//! A spec with every value checked and every default filled in. No file has been opened yet.

use std::path::PathBuf;

use super::Spec;
use super::boards::Boards;
use super::entry::{self, Chosen, Entries, Entry};
use super::keys::Key;
use super::roster::{self, Group, Pupil};
use crate::environment::Environment;
use crate::error::{Error, Result, quote};
use crate::input::{self, Notes};
use crate::limits;
use crate::scramble::Level;
use crate::units::Mm;

pub struct Settings {
    /// `None` leaves the title to the templates.
    pub title: Option<Chosen<String>>,
    pub boards: Boards,
    pub picture: Option<Chosen<PathBuf>>,
    pub lesson: bool,
    pub roster: Option<Chosen<PathBuf>>,
    pub groups: Vec<Group>,
    pub scramble: Scramble,
    pub log_style: LogStyle,
    pub log_rows: Option<Chosen<usize>>,
    pub print: Print,
    pub key_place: KeyPlace,
    pub hints: bool,
}

pub struct Scramble {
    pub levels: Option<Chosen<Vec<Level>>>,
    pub count: Option<Chosen<usize>>,
    pub seed: Option<u64>,
    pub repeats: bool,
}

pub struct Print {
    pub paper: Paper,
    pub large: bool,
    pub duplex: bool,
    pub card: Option<Chosen<Mm>>,
    pub per_page: usize,
    pub fonts: Vec<Chosen<PathBuf>>,
    pub templates: Option<Chosen<PathBuf>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
    A3,
    A5,
    Legal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LogStyle {
    Table,
    Grids,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyPlace {
    File,
    LastPage,
}

impl Paper {
    const NAMES: [(&str, Self); 5] =
        [("a4", Self::A4), ("letter", Self::Letter), ("a3", Self::A3), ("a5", Self::A5), ("legal", Self::Legal)];

    /// Width and height, upright.
    pub fn size(self) -> (Mm, Mm) {
        let (width, height) = match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
            Self::A3 => (297.0, 420.0),
            Self::A5 => (148.0, 210.0),
            Self::Legal => (215.9, 355.6),
        };
        (Mm(width), Mm(height))
    }
}

impl LogStyle {
    const NAMES: [(&str, Self); 3] = [("table", Self::Table), ("grids", Self::Grids), ("none", Self::None)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

impl Settings {
    pub fn read(spec: &Spec, notes: &mut Notes) -> Result<Self> {
        spec.notes.as_slice().iter().for_each(|note| notes.add(note));
        let entries = &spec.entries;
        let title = entries.chosen(Key::Title, |entry| input::tidy(entry.text()?, "title", limits::TITLE_CHARS))?;
        let places = [("file", KeyPlace::File), ("last-page", KeyPlace::LastPage)];
        Ok(Self {
            title: title.filter(|title| !title.value.is_empty()),
            boards: Boards::read(spec)?,
            picture: entries.chosen(Key::Picture, Entry::path)?,
            lesson: entries
                .read(Key::Lesson, |entry| entry.choice(&[("l-cycle", true), ("none", false)]))?
                .unwrap_or(false),
            roster: entries.chosen(Key::Roster, Entry::path)?,
            groups: read_groups(&spec.groups)?,
            scramble: Scramble {
                levels: entries.chosen(Key::Moves, Entry::levels)?,
                count: entries.chosen(Key::Count, |entry| entry.number(0..=limits::PUZZLES))?,
                seed: entries.read(Key::Seed, Entry::seed)?,
                repeats: entries.switch(Key::Repeats)?,
            },
            log_style: entries.read(Key::LogStyle, |entry| entry.choice(&LogStyle::NAMES))?.unwrap_or(LogStyle::Table),
            log_rows: entries.chosen(Key::LogRows, |entry| entry.number(1..=limits::LOG_ROWS))?,
            print: Print::read(entries)?,
            key_place: entries.read(Key::Place, |entry| entry.choice(&places))?.unwrap_or(KeyPlace::File),
            hints: entries.switch(Key::Hints)?,
        })
    }

    /// The pupils of the roster, if there is one.
    pub fn pupils(&self, environment: &dyn Environment, notes: &mut Notes) -> Result<Option<Vec<Pupil>>> {
        let Some(Chosen { value: path, place }) = &self.roster else { return Ok(None) };
        let bytes = input::read(environment, path, "roster", limits::ROSTER_BYTES).map_err(|error| error.at(place))?;
        roster::read(&bytes, path, &self.groups, notes).map(Some)
    }
}

impl Print {
    fn read(entries: &Entries) -> Result<Self> {
        let fonts = |entry: &Entry| match entry.items() {
            fonts if fonts.len() <= limits::FONTS => fonts.iter().map(|font| font.chosen(Entry::path)).collect(),
            _ => Err(Error::new("there are too many fonts", format!("list {} at most", limits::FONTS))),
        };
        Ok(Self {
            paper: entries.read(Key::Paper, |entry| entry.choice(&Paper::NAMES))?.unwrap_or(Paper::A4),
            large: entries.switch(Key::Large)?,
            duplex: entries.switch(Key::Duplex)?,
            card: entries.chosen(Key::Card, Entry::length)?,
            per_page: entries
                .read(Key::PerPage, |entry| entry.choice(&[("1", 1), ("2", 2), ("4", 4), ("6", 6)]))?
                .unwrap_or(1),
            fonts: entries.read(Key::Fonts, fonts)?.unwrap_or_default(),
            templates: entries.chosen(Key::Templates, Entry::path)?,
        })
    }
}

fn read_groups(entries: &[(String, Entry)]) -> Result<Vec<Group>> {
    let mut seen = rustc_hash::FxHashSet::default();
    let group = |(name, entry): &(String, Entry)| {
        if !seen.insert(roster::group_key(name)) {
            let hint = "remove one; letter case makes no difference";
            return Err(Error::new(format!("the group {} is listed twice", quote(name)), hint).at(&entry.place));
        }
        Ok(Group { name: name.clone(), level: entry.chosen(|entry| entry::level(entry.text()?))? })
    };
    entries.iter().map(group).collect()
}
