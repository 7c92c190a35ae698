//! Which scrambles a run asks for, sheet by sheet, with every default filled in.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::{Job, default_levels};
use crate::error::Place;
use crate::scramble::{Level, Reuse};
use crate::spec::{Pupil, Settings};

pub const PRACTICE_PUZZLES: usize = 4;
pub const CLASS_SIZE: usize = 30;
const BOOKLET_PUZZLES: usize = 20;

/// Sheets that are asked for together.
pub struct Batch<'s> {
    /// One for each puzzle on a sheet, easiest first.
    pub levels: Cow<'s, [Level]>,
    pub count: usize,
    pub pupil: Option<&'s Pupil>,
    /// Where the levels were set.
    pub place: Option<&'s Place>,
}

pub struct Order<'s> {
    /// In the order of the sheets.
    pub batches: Vec<Batch<'s>>,
    /// Where the number of sheets was set. `None` for a default, which may be lowered.
    pub counted_at: Option<&'s Place>,
    /// The same people meet every sheet, as in a kit.
    pub has_one_reader: bool,
    pub reuse: Reuse,
    /// Slides for a class must not solve anybody's sheet. The batches are dealt and set aside, and
    /// one more puzzle of each of these levels takes their place.
    pub instead: Option<Vec<Level>>,
}

impl<'s> Order<'s> {
    pub fn new(job: Job, settings: &'s Settings, pupils: Option<&'s [Pupil]>) -> Self {
        let scramble = &settings.scramble;
        let (levels, place) = (levels(job, settings), scramble.levels.as_ref().map(|levels| &levels.place));
        let is_for_class = job == Job::Slides && (pupils.is_some() || scramble.ladder);
        let job = if is_for_class { Job::Worksheets } else { job.dealt_as() };
        let count = count_of_each(job, settings, levels.len());
        let batches = match pupils {
            Some(pupils) => {
                let batch = |pupil: &'s Pupil| match &pupil.levels {
                    Some(own) => {
                        Batch { levels: (&own.value).into(), count: 1, pupil: Some(pupil), place: Some(&own.place) }
                    }
                    None => Batch { levels: levels.clone().into(), count: 1, pupil: Some(pupil), place },
                };
                pupils.iter().map(batch).collect()
            }
            None if count == 0 => Vec::new(),
            None if scramble.ladder && job != Job::Booklet => {
                vec![Batch { levels: levels.into(), count, pupil: None, place }]
            }
            None => {
                levels.iter().map(|&level| Batch { levels: vec![level].into(), count, pupil: None, place }).collect()
            }
        };

        let roster = settings.roster.path.as_ref().filter(|_| pupils.is_some()).map(|roster| &roster.place);
        let mut order = Self {
            batches,
            counted_at: roster.or(scramble.count.as_ref().map(|count| &count.place)),
            has_one_reader: pupils.is_none() && matches!(job, Job::Kit | Job::Booklet | Job::Slides),
            reuse: Reuse::Never,
            instead: None,
        };
        if scramble.repeats {
            order.reuse = Reuse::Freely;
        } else if order.has_ladders() && !order.has_one_reader {
            order.reuse = Reuse::ByOthers;
        }
        order.instead = is_for_class.then(|| order.counts().into_keys().collect());
        order
    }

    pub fn has_ladders(&self) -> bool {
        self.batches.iter().any(|batch| batch.levels.len() > 1)
    }

    pub fn sheets(&self) -> usize {
        self.batches.iter().map(|batch| batch.count).sum()
    }

    pub fn puzzles(&self) -> usize {
        self.batches.iter().map(|batch| batch.count * batch.levels.len()).sum()
    }

    /// How many scrambles each level is asked for.
    pub fn counts(&self) -> BTreeMap<Level, usize> {
        let mut counts = BTreeMap::new();
        for batch in &self.batches {
            for &level in batch.levels.iter() {
                *counts.entry(level).or_insert(0) += batch.count;
            }
        }
        counts
    }
}

/// Never empty.
fn levels(job: Job, settings: &Settings) -> Vec<Level> {
    let Some(chosen) = &settings.scramble.levels else { return default_levels::of(job, settings) };
    let mut levels = chosen.value.clone();
    if job.dealt_as() == Job::Booklet {
        levels.dedup();
    }
    levels
}

fn count_of_each(job: Job, settings: &Settings, levels: usize) -> usize {
    match (&settings.scramble.count, job) {
        (Some(count), _) => count.value,
        _ if !settings.boards.puzzles.is_empty() => 0,
        (None, Job::Kit | Job::Slides) => PRACTICE_PUZZLES,
        (None, Job::Booklet) => BOOKLET_PUZZLES.div_ceil(levels),
        (None, _) => CLASS_SIZE,
    }
}
