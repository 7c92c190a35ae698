//! The puzzles of a class file, to be looked up: by mark in any week, and otherwise in the run's.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::which::{self, Found};
use crate::class::{Class, PuzzleRecord, SheetRecord, Week};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::name::NameWords;
use crate::plan::{Question, is_mark};
use crate::recipe::{ClassWeek, Given};
use crate::scramble::Level;
use crate::setting::Key;
use crate::spec::Spec;

pub struct Recorded<'r> {
    class: &'r ClassWeek,
    spec: &'r Spec,
    puzzles: Vec<RecordedPuzzle>,
}

pub struct RecordedPuzzle {
    pub found: Found,
    /// Its week's position among [`Class::all_weeks`], and its sheet's within that.
    pub sheet: (usize, usize),
    /// Its position on that sheet.
    on_sheet: usize,
    /// It is on one of the sheets that the run's week has now.
    is_current: bool,
}

impl AsRef<Found> for RecordedPuzzle {
    fn as_ref(&self) -> &Found {
        &self.found
    }
}

impl RecordedPuzzle {
    pub fn record_in<'c>(&self, class: &'c mut Class) -> Option<&'c mut PuzzleRecord> {
        Some(&mut class.nth_week_mut(self.sheet.0)?.sheets[self.sheet.1].puzzles[self.on_sheet])
    }
}

impl<'r> Recorded<'r> {
    /// `spec` is the one that was given.
    pub fn new(class: &'r ClassWeek, spec: &'r Spec) -> Self {
        let all = &class.file.class;
        let names: FxHashMap<_, _> =
            all.pupils.iter().map(|member| (Some(member.number), (member, NameWords::of(&member.name)))).collect();
        let mut puzzles = Vec::new();
        for (position, week) in all.all_weeks().enumerate() {
            let is_current = week.week == class.week && position < all.weeks.len();
            let follows_method = week.sheets.iter().flat_map(SheetRecord::levels).any(Level::follows_method);
            for (index, sheet) in week.sheets.iter().enumerate() {
                for (on_sheet, puzzle) in sheet.puzzles.iter().enumerate() {
                    let (member, words) = names.get(&sheet.pupil).cloned().unzip();
                    let language = member.and_then(|member| member.language.clone());
                    let (name, words, week) =
                        (member.map(|member| member.name.clone()), words.unwrap_or_default(), Some(week.week));
                    let (mark, starter) = (puzzle.mark.clone(), puzzle.starter.0.clone());
                    let found = Found {
                        number: puzzle.number,
                        mark,
                        name,
                        words,
                        language,
                        starter,
                        place: (sheet.puzzles.len() > 1).then_some(on_sheet + 1),
                        week,
                        follows_method,
                    };
                    puzzles.push(RecordedPuzzle { found, sheet: (position, index), on_sheet, is_current });
                }
            }
        }
        Self { class, spec, puzzles }
    }

    pub fn matching(&self, which: &str) -> Vec<&RecordedPuzzle> {
        let words = NameWords::of(which);
        let Some(mark) = words.iter().find(|word| is_mark(word)) else {
            return which::matching(&self.current(), which);
        };
        let with_mark = self.puzzles.iter().filter(|puzzle| puzzle.found.mark.eq_ignore_ascii_case(mark));
        let mut found = which::matching(&with_mark.collect_vec(), which);
        // A board may come up in several weeks. Two boards with one mark are in doubt, unless the week was given.
        let is_in_week = |puzzle: &&RecordedPuzzle| puzzle.found.week == Some(self.class.week);
        let is_beyond_doubt = self.spec.has(Key::Round) || found.iter().map(|puzzle| &puzzle.found.starter).all_equal();
        if is_beyond_doubt && found.iter().any(is_in_week) {
            found.retain(is_in_week);
        }
        found
    }

    pub fn not_found(&self, which: &str) -> Error {
        which::not_found(&self.current(), which, true)
    }

    /// The settings that a puzzle was printed with. Refuses it if it does not agree with them.
    pub fn settings_of(&self, puzzle: &RecordedPuzzle, environment: &dyn Environment) -> Result<Given> {
        let file = &self.class.file;
        let weeks: Vec<&Week> = file.class.all_weeks().collect();
        let week = weeks[puzzle.sheet.0];
        let given = Given::of_week(file, week, self.spec, environment)?;
        for record in &week.sheets[puzzle.sheet.1].puzzles {
            Question::recorded(file, week.week, record, &given.settings.boards)?;
        }
        Ok(given)
    }

    fn current(&self) -> Vec<&RecordedPuzzle> {
        self.puzzles.iter().filter(|puzzle| puzzle.is_current).collect()
    }
}
