//! Finding a puzzle by its number, its mark or its pupil's name.

use crate::error::{Argument, Error, all_of, message, quote};
use crate::name::{self, NameWords};
use crate::plan::{Sheet, is_mark};
use crate::puzzle::Arrangement;

/// A message names no more puzzles than this.
const MOST_LISTED: usize = 20;

/// A puzzle, with the name of its reader.
#[derive(Debug, Clone)]
pub struct Found {
    pub number: usize,
    pub mark: String,
    pub name: Option<String>,
    pub words: NameWords,
    /// Its reader's own, as the roster has it.
    pub language: Option<String>,
    pub starter: Arrangement,
    /// What a ladder heads it with.
    pub place: Option<usize>,
    /// `None` for a kit's first puzzle, which is the same every week.
    pub week: Option<usize>,
    /// Its run has a level that implies the method.
    pub follows_method: bool,
}

impl Found {
    pub fn all_on(sheet: &Sheet, week: usize, follows_method: bool) -> impl Iterator<Item = Self> {
        sheet.puzzles.iter().map(move |puzzle| Self {
            number: puzzle.number,
            mark: puzzle.mark.clone(),
            name: sheet.name().map(String::from),
            words: NameWords::of(sheet.name().unwrap_or_default()),
            language: sheet.reader.as_ref().and_then(|reader| reader.language.clone()),
            starter: puzzle.starter.clone(),
            place: sheet.place_of(puzzle),
            week: (puzzle.number > 0).then_some(week),
            follows_method,
        })
    }
}

impl AsRef<Self> for Found {
    fn as_ref(&self) -> &Self {
        self
    }
}

/// Such as "puzzle 7 (W7NG, Amara Okafor) of week 2".
pub fn describe<'f>(all: impl ExactSizeIterator<Item = &'f Found>) -> Argument {
    let more = (all.len() > MOST_LISTED).then(|| message!("more-puzzles"));
    let one = |Found { number, mark, name, week, place, .. }: &Found| {
        let (named, name) = (name.is_some(), name.as_deref().unwrap_or_default());
        message!(
            "this-puzzle",
            number = *number,
            mark,
            named,
            name,
            week = week.unwrap_or(0),
            place = place.unwrap_or(0)
        )
    };
    all_of(all.take(MOST_LISTED).map(one).chain(more))
}

/// The puzzles that `which` names. The ways to match are tried from the most exact, until one finds any.
pub fn matching<'q, T: AsRef<Found>>(all: &[&'q T], which: &str) -> Vec<&'q T> {
    let those = |fits: &dyn Fn(&Found) -> bool| all.iter().copied().filter(|item| fits(item.as_ref())).collect();
    let is_its_own =
        |puzzle: &Found, word: &str| word.parse() == Ok(puzzle.number) || puzzle.mark.eq_ignore_ascii_case(word);
    let words = NameWords::of(which);
    let ways: [&dyn Fn() -> Vec<&'q T>; 3] = [
        &|| those(&|puzzle| is_its_own(puzzle, which)),
        &|| name::fitting(all, which, |item| (item.as_ref().name.as_deref().unwrap_or_default(), &item.as_ref().words)),
        // "Amara W7NG"
        &|| {
            those(&|puzzle| {
                words.iter().count() > 1 && words.iter().all(|word| puzzle.words.has(word) || is_its_own(puzzle, word))
            })
        },
    ];
    ways.iter().map(|way| way()).find(|found| !found.is_empty()).unwrap_or_default()
}

pub fn several<'f>(found: impl ExactSizeIterator<Item = &'f Found>, which: &str) -> Error {
    Error::new(message!("several-puzzles", which = quote(which), puzzles = describe(found)))
}

/// `all` are the puzzles of the run, or of the class file's week.
pub fn not_found(all: &[&impl AsRef<Found>], typed: &str, has_class: bool) -> Error {
    let (which, last) = (quote(typed), all.last().map_or(0, |last| last.as_ref().number));
    let week = all.last().and_then(|last| last.as_ref().week).unwrap_or(1);
    Error::new(match name::misspelt(typed, all.iter().filter_map(|found| found.as_ref().name.as_deref())) {
        _ if has_class && is_mark(typed) => message!("no-such-mark", which),
        _ if typed.parse::<usize>().is_ok() => message!("no-such-number", which, week, last),
        Some(name) if !is_mark(typed) => message!("no-such-name", which, week, name = quote(name)),
        _ => message!("no-such-puzzle", which, week),
    })
}
