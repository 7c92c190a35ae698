//! A spec with every value checked and every default filled in. No file has been opened yet.

use std::path::PathBuf;

use super::Spec;
use super::boards::Boards;
use super::entry::{self, Chosen, Entry};
use super::roster::RosterSettings;
use crate::error::{Error, Kind, Notes, Place, Result, message};
use crate::picture::Focus;
use crate::puzzle::Notation;
use crate::scramble::Level;
use crate::setting::{
    Accepts, Choice, Flip, Key, KeyPlace, KeyStyle, KitPart, LessonChoice, LogStyle, Paper, PerPage, SheetOrder, Task,
};
use crate::units::Mm;
use crate::{input, limits};

/// The settings that say what words the pages have. They are read first, as moves may be written in those words.
pub struct WordingChoice {
    /// As it was typed.
    pub language: Option<Chosen<String>>,
    pub templates: Option<Chosen<PathBuf>>,
}

/// The settings that choose a class file and a week of it. They are read before the rest, which that week may supply.
pub struct ClassChoice {
    pub path: Chosen<PathBuf>,
    pub week: WeekChoice,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WeekChoice {
    Latest,
    Next,
    Number(usize),
}

pub struct Settings {
    pub boards: Boards,
    pub picture: Option<Chosen<PathBuf>>,
    pub focus: Option<Chosen<Focus>>,
    pub roster: RosterSettings,
    /// As they were typed. One may be several names between commas.
    pub only: Vec<Chosen<String>>,
    pub scramble: Scramble,
    pub print: Print,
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

/// The settings of the pages, as apart from those of the boards.
pub struct Print {
    /// `None` leaves the title to the catalogue.
    pub title: Option<Chosen<String>>,
    pub subtitle: Option<Chosen<String>>,
    pub lesson: LessonChoice,
    pub log_style: LogStyle,
    pub log_rows: Chosen<usize>,
    /// `log_rows` is the default, and the step in which the log grows.
    pub log_grows: bool,
    pub paper: Paper,
    pub large: bool,
    pub duplex: bool,
    pub landscape: bool,
    pub card: Option<Mm>,
    pub per_page: Option<usize>,
    pub parts: Option<Vec<KitPart>>,
    pub order: SheetOrder,
    pub stack: bool,
    pub sets: usize,
    pub goal: bool,
    pub simple: bool,
    pub unfolded: bool,
    pub flip: Flip,
    pub fonts: Vec<Chosen<PathBuf>>,
    pub key_place: KeyPlace,
    pub key_style: KeyStyle,
    pub hints: bool,
    /// Keys and hints give the method's route.
    pub method: bool,
}

impl Spec {
    /// The settings that ask for something, and where. A switch that is off does not, and nor does `none` or `solve`.
    pub(crate) fn given(&self) -> impl Iterator<Item = (Key, &Place)> {
        let asks = |key: Key, entry: &Entry| match key.setting().accepts() {
            Accepts::Switch => entry.switch().unwrap_or(true),
            Accepts::Choice(_) => entry.one_of(&["none", Task::Solve.name()]).is_err(),
            Accepts::Column => entry.one_of(&["none"]).is_err(),
            _ => true,
        };
        self.entries.0.iter().filter(move |(key, entry)| asks(**key, entry)).map(|(key, entry)| (*key, &entry.place))
    }

    /// For a run with no class file.
    pub(crate) fn round(&self) -> Result<usize> {
        match self.entries.0.get(&Key::Round).filter(|round| is_next(round)) {
            Some(round) => Err(Error::new(message!("next-without-class")).at(&round.place)),
            None => Ok(self.entries.number_or_default(Key::Round)?.value),
        }
    }

    pub(crate) fn has(&self, key: Key) -> bool {
        self.entries.0.contains_key(&key)
    }

    pub(crate) fn has_groups(&self) -> bool {
        !self.groups.is_empty()
    }

    /// Where `key` was set, or else the key alone.
    pub(crate) fn place_of(&self, key: Key) -> Place {
        self.entries.0.get(&key).map_or_else(|| key.into(), |entry| entry.place.clone())
    }

    pub(crate) fn without(&self, keys: &[Key]) -> Self {
        let mut spec = self.clone();
        spec.entries.0.retain(|key, _| !keys.contains(key));
        spec
    }
}

impl WordingChoice {
    pub fn read(spec: &Spec) -> Result<Self> {
        Ok(Self {
            language: spec.entries.chosen(Key::Language, |entry| Ok(entry.text()?.to_owned()))?,
            templates: spec.entries.chosen(Key::Templates, Entry::path)?,
        })
    }
}

impl ClassChoice {
    pub fn read(spec: &Spec) -> Result<Option<Self>> {
        let Some(path) = spec.entries.chosen(Key::Class, Entry::path)? else { return Ok(None) };
        let week = spec.entries.read(Key::Round, |round| match is_next(round) {
            true => Ok(WeekChoice::Next),
            false => round.number(Key::Round).map(WeekChoice::Number),
        })?;
        Ok(Some(Self { path, week: week.unwrap_or(WeekChoice::Latest) }))
    }
}

fn is_next(round: &Entry) -> bool {
    round.one_of(&["next"]).is_ok()
}

impl Settings {
    /// Whether the method is asked for, or implied by a level that the spec itself has.
    pub fn follows_method(&self) -> bool {
        let lists = self.scramble.levels.iter().chain(self.roster.groups.all.iter().map(|group| &group.levels));
        self.print.method || lists.flat_map(|levels| &levels.value).any(|level| level.follows_method())
    }

    /// `notation` is how the pages write moves.
    pub fn read(spec: &Spec, notation: &Notation, notes: &mut Notes) -> Result<Self> {
        notes.extend(&spec.notes);
        let entries = &spec.entries;
        entries.read(Key::Format, check_format)?;
        let settings = Self {
            boards: Boards::read(spec, notation, notes)?,
            picture: entries.chosen(Key::Picture, Entry::path)?,
            focus: entries.chosen(Key::Focus, |entry| Focus::parse(entry.text()?))?,
            roster: RosterSettings::read(spec)?,
            only: entries.read(Key::Only, read_names)?.unwrap_or_default(),
            scramble: Scramble {
                levels: entries.chosen(Key::Moves, Entry::levels)?,
                usual_moves: usual_moves()?,
                count: entries.number(Key::Count)?,
                seed: entries.number(Key::Seed)?.map(|seed| seed.value),
                repeats: entries.switch(Key::Repeats)?,
                ladder: entries.switch(Key::Ladder)?,
                round: entries.number_or_default(Key::Round)?,
            },
            print: Print::read(spec)?,
        };
        match &settings.picture {
            Some(picture) if settings.boards.matching.has_repeats() => {
                Err(Error::new(message!("picture-on-matching-cards")).at(&picture.place))
            }
            _ => Ok(settings),
        }
    }
}

impl Print {
    pub fn read(spec: &Spec) -> Result<Self> {
        let entries = &spec.entries;
        let line = |key| -> Result<_> {
            let text = entries.chosen(key, |entry| input::tidy(entry.text()?, "title", limits::TITLE_CHARS))?;
            Ok(text.filter(|text| !text.value.is_empty()))
        };
        Ok(Self {
            title: line(Key::Title)?,
            subtitle: line(Key::Subtitle)?,
            lesson: entries.choice(Key::Lesson)?,
            log_style: entries.choice(Key::LogStyle)?,
            log_rows: entries.number_or_default(Key::LogRows)?,
            log_grows: !entries.0.contains_key(&Key::LogRows),
            paper: entries.choice(Key::Paper)?,
            large: entries.switch(Key::Large)?,
            duplex: entries.switch(Key::Duplex)?,
            landscape: entries.switch(Key::Landscape)?,
            card: entries.read(Key::Card, Entry::length)?,
            per_page: entries.read(Key::PerPage, Entry::choice)?.map(PerPage::count),
            parts: entries.read(Key::Parts, Entry::choices)?,
            order: entries.choice(Key::Order)?,
            stack: entries.switch(Key::Stack)?,
            sets: entries.number_or_default(Key::Sets)?.value,
            goal: entries.switch(Key::Goal)?,
            simple: entries.switch(Key::Simple)?,
            unfolded: entries.switch(Key::Unfolded)?,
            flip: entries.choice(Key::Flip)?,
            fonts: entries.read(Key::Fonts, read_fonts)?.unwrap_or_default(),
            key_place: entries.choice(Key::Place)?,
            key_style: entries.choice(Key::Style)?,
            hints: entries.switch(Key::Hints)?,
            method: entries.switch(Key::Method)?
                || entries.choice::<LessonChoice>(Key::Lesson)? == LessonChoice::Method,
        })
    }
}

fn usual_moves() -> Result<usize> {
    match entry::level(Entry::default_of(Key::Moves).text()?)? {
        Level::Moves(moves) => Ok(moves),
        Level::Last(_) | Level::Random => Err(Error::bug("the default level is no number")),
    }
}

pub fn check_format(entry: &Entry) -> Result<()> {
    match entry::whole_number(entry.text()?) {
        Some(format) if format > limits::FORMAT as u64 => {
            Err(Error::new(message!("format-too-new", format, newest = limits::FORMAT)))
        }
        _ => entry.number::<u64>(Key::Format).map(drop),
    }
}

fn read_fonts(entry: &Entry) -> Result<Vec<Chosen<PathBuf>>> {
    if entry.items().len() > limits::FONTS {
        return Err(Error::of_kind(Kind::TooLarge, message!("too-many-fonts", most = limits::FONTS)));
    }
    entry.items().iter().map(|font| font.chosen(Entry::path)).collect()
}

fn read_names(entry: &Entry) -> Result<Vec<Chosen<String>>> {
    entry.items().iter().map(|name| name.chosen(|name| Ok(input::composed(name.text()?)))).collect()
}
