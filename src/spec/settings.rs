//! A spec with every value checked and every default filled in. No file has been opened yet.

use std::path::PathBuf;

use super::Spec;
use super::boards::Boards;
use super::entry::{self, Chosen, Entries, Entry};
use super::roster::RosterSettings;
use crate::error::{Error, Kind, Notes, Place, Result};
use crate::picture::Focus;
use crate::puzzle::Notation;
use crate::scramble::Level;
use crate::setting::{Key, KeyPlace, KeyStyle, KitPart, LessonChoice, LogStyle, Paper, PerPage};
use crate::units::Mm;
use crate::{input, limits};

/// The settings that say what words the pages have. They are read first, as moves may be written in those words.
pub struct WordingChoice {
    /// As it was typed.
    pub language: Option<Chosen<String>>,
    pub templates: Option<Chosen<PathBuf>>,
}

pub struct Settings {
    /// `None` leaves the title to the catalogue.
    pub title: Option<Chosen<String>>,
    pub boards: Boards,
    pub picture: Option<Chosen<PathBuf>>,
    pub focus: Option<Chosen<Focus>>,
    pub lesson: bool,
    pub roster: RosterSettings,
    pub scramble: Scramble,
    pub log_style: LogStyle,
    /// Where that was set, if it was.
    pub log_style_place: Option<Place>,
    pub log_rows: Option<Chosen<usize>>,
    /// The rows of a log that was not given a number, and the step in which it grows.
    pub usual_log_rows: usize,
    pub print: Print,
    pub key_place: KeyPlace,
    pub key_style: KeyStyle,
    pub hints: bool,
}

pub struct Scramble {
    pub levels: Option<Chosen<Vec<Level>>>,
    pub usual_moves: usize,
    pub count: Option<Chosen<usize>>,
    pub seed: Option<u64>,
    pub repeats: bool,
    pub ladder: bool,
    pub round: Chosen<usize>,
}

pub struct Print {
    pub paper: Paper,
    pub large: bool,
    pub duplex: bool,
    pub landscape: bool,
    pub card: Option<Chosen<Mm>>,
    pub per_page: usize,
    pub parts: Option<Chosen<Vec<KitPart>>>,
    pub sets: usize,
    pub goal: bool,
    pub simple: bool,
    pub unfolded: bool,
    pub fonts: Vec<Chosen<PathBuf>>,
}

impl WordingChoice {
    pub fn read(spec: &Spec) -> Result<Self> {
        Ok(Self {
            language: spec.entries.chosen(Key::Language, |entry| Ok(entry.text()?.to_owned()))?,
            templates: spec.entries.chosen(Key::Templates, Entry::path)?,
        })
    }
}

impl Settings {
    /// `notation` is how the pages write moves.
    pub fn read(spec: &Spec, notation: &Notation, notes: &mut Notes) -> Result<Self> {
        notes.extend(&spec.notes);
        let entries = &spec.entries;
        entries.read(Key::Format, check_format)?;
        let title = entries.chosen(Key::Title, |entry| input::tidy(entry.text()?, "title", limits::TITLE_CHARS))?;
        let settings = Self {
            title: title.filter(|title| !title.value.is_empty()),
            boards: Boards::read(spec, notation, notes)?,
            picture: entries.chosen(Key::Picture, Entry::path)?,
            focus: entries.chosen(Key::Focus, |entry| Focus::parse(entry.text()?))?,
            lesson: entries.choice::<LessonChoice>(Key::Lesson)? == LessonChoice::LCycle,
            roster: RosterSettings::read(spec)?,
            scramble: Scramble {
                levels: entries.chosen(Key::Moves, Entry::levels)?,
                usual_moves: usual_moves()?,
                count: entries.number(Key::Count)?,
                seed: entries.number(Key::Seed)?.map(|seed| seed.value),
                repeats: entries.switch(Key::Repeats)?,
                ladder: entries.switch(Key::Ladder)?,
                round: entries.number_or_default(Key::Round)?,
            },
            log_style: entries.choice(Key::LogStyle)?,
            log_style_place: entries.0.get(&Key::LogStyle).map(|entry| entry.place.clone()),
            log_rows: entries.number(Key::LogRows)?,
            usual_log_rows: Entry::default_of(Key::LogRows).number(Key::LogRows)?,
            print: Print::read(entries)?,
            key_place: entries.choice(Key::Place)?,
            key_style: entries.choice(Key::Style)?,
            hints: entries.switch(Key::Hints)?,
        };
        match &settings.picture {
            Some(picture) if settings.boards.matching.has_repeats() => Err(Error::old(
                "the tiles of a picture all differ, so they cannot go on cards that match",
                format!("leave {} out, or give every card a label of its own", Key::Picture),
            )
            .at(&picture.place)),
            _ => Ok(settings),
        }
    }
}

impl Print {
    /// Whether `parts` leaves it in a kit.
    pub fn has(&self, part: KitPart) -> bool {
        self.parts.as_ref().is_none_or(|parts| parts.value.contains(&part))
    }

    fn read(entries: &Entries) -> Result<Self> {
        Ok(Self {
            paper: entries.choice(Key::Paper)?,
            large: entries.switch(Key::Large)?,
            duplex: entries.switch(Key::Duplex)?,
            landscape: entries.switch(Key::Landscape)?,
            card: entries.chosen(Key::Card, Entry::length)?,
            per_page: entries.choice::<PerPage>(Key::PerPage)?.count(),
            parts: entries.chosen(Key::Parts, Entry::choices)?,
            sets: entries.number_or_default(Key::Sets)?.value,
            goal: entries.switch(Key::Goal)?,
            simple: entries.switch(Key::Simple)?,
            unfolded: entries.switch(Key::Unfolded)?,
            fonts: entries.read(Key::Fonts, read_fonts)?.unwrap_or_default(),
        })
    }
}

fn usual_moves() -> Result<usize> {
    match entry::level(Entry::default_of(Key::Moves).text()?)? {
        Level::Moves(moves) => Ok(moves),
        Level::Random => Err(Error::bug("the default level is no number")),
    }
}

pub fn check_format(entry: &Entry) -> Result<()> {
    match entry::whole_number(entry.text()?) {
        Some(format) if format > limits::FORMAT as u64 => Err(Error::old(
            format!("this spec has format {format}, and this release reads format {}", limits::FORMAT),
            "install a newer shiftgrid",
        )),
        _ => entry.number::<u64>(Key::Format).map(drop),
    }
}

fn read_fonts(entry: &Entry) -> Result<Vec<Chosen<PathBuf>>> {
    if entry.items().len() > limits::FONTS {
        let hint = format!("list {} at most", limits::FONTS);
        return Err(Error::old_of_kind(Kind::TooLarge, "there are too many fonts", hint));
    }
    entry.items().iter().map(|font| font.chosen(Entry::path)).collect()
}
