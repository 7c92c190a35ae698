//! What each pupil has solved, week by week, and who may need another level.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::records::{Class, Member, PuzzleRecord, SheetRecord};
use crate::scramble::Level;

/// The rule for a next step looks at this many marked weeks. The catalogues state it in words.
const WEEKS_JUDGED: usize = 2;

pub struct Progress {
    /// In order.
    pub weeks: Vec<usize>,
    /// Every level that a sheet has had.
    pub levels: BTreeSet<Level>,
    /// In the order of the file.
    pub pupils: Vec<PupilProgress>,
}

pub struct PupilProgress {
    pub member: Member,
    /// The weeks in which they had a sheet: the level of each of its puzzles, and how they did.
    pub weeks: BTreeMap<usize, (Vec<Level>, Tally)>,
    pub levels: BTreeMap<Level, Tally>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub solved: usize,
    pub marked: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NextStep {
    NextLevel,
    Help,
}

impl Progress {
    pub fn of(class: &Class) -> Self {
        let sheets =
            class.all_weeks().flat_map(|week| week.sheets.iter().map(|sheet| (sheet.pupil, (week.week, sheet))));
        let mut sheets = sheets.into_group_map();
        let pupil =
            |member: &Member| PupilProgress::new(member, &sheets.remove(&Some(member.number)).unwrap_or_default());
        let pupils: Vec<PupilProgress> = class.pupils.iter().map(pupil).collect();
        Self {
            weeks: class.puzzles().map(|(week, ..)| week.week).sorted().dedup().collect(),
            levels: pupils.iter().flat_map(|pupil| pupil.levels.keys().copied()).collect(),
            pupils,
        }
    }
}

impl PupilProgress {
    /// `sheets` have their weeks, and those that were replaced come last.
    fn new(member: &Member, sheets: &[(usize, &SheetRecord)]) -> Self {
        let mut progress = Self { member: member.clone(), weeks: BTreeMap::new(), levels: BTreeMap::new() };
        let is_marked = |sheet: &&SheetRecord| sheet.puzzles.iter().any(|puzzle| puzzle.solved.is_some());
        for (week, mut sheets) in sheets.iter().copied().into_group_map() {
            // A sheet that was replaced counts only if it was marked, and then stands for one that was not.
            match sheets.iter().any(is_marked) {
                true => sheets.retain(is_marked),
                false => sheets.truncate(1),
            }
            let (levels, tally) = progress.weeks.entry(week).or_default();
            for sheet in sheets {
                for (level, puzzle) in sheet.levels().into_iter().zip(&sheet.puzzles) {
                    levels.push(level);
                    tally.add(puzzle);
                    progress.levels.entry(level).or_default().add(puzzle);
                }
            }
        }
        progress
    }

    /// Judged by their last marked weeks, if those were at one level: every puzzle solved in each, or under half.
    pub fn next_step(&self) -> Option<NextStep> {
        let last: Vec<_> = self.weeks.values().rev().filter(|(_, tally)| tally.marked > 0).take(WEEKS_JUDGED).collect();
        if last.len() < WEEKS_JUDGED || !last.iter().map(|(levels, _)| levels.iter().max()).all_equal() {
            None
        } else if last.iter().all(|(levels, tally)| tally.solved == levels.len()) {
            Some(NextStep::NextLevel)
        } else {
            last.iter().all(|(_, tally)| tally.solved * 2 < tally.marked).then_some(NextStep::Help)
        }
    }
}

impl Tally {
    fn add(&mut self, puzzle: &PuzzleRecord) {
        self.solved += usize::from(puzzle.solved == Some(true));
        self.marked += usize::from(puzzle.solved.is_some());
    }
}
