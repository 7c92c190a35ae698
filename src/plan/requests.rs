//! Which scrambles a run asks for, and whether the grid has that many.

use std::collections::BTreeMap;

use super::Job;
use crate::error::{Error, Kind, Notes, Place, Result, counted, thousands};
use crate::limits;
use crate::scramble::{Dealer, Level};
use crate::setting::Key;
use crate::spec::{Pupil, Settings};

/// 2 by 2 has one board at the usual number of moves, and most at this one.
const SMALLEST_GRID_MOVES: usize = 2;
const PRACTICE_PUZZLES: usize = 4;
const CLASS_SIZE: usize = 30;

#[derive(Clone, Copy)]
pub struct Request<'s> {
    pub level: Level,
    pub pupil: Option<&'s Pupil>,
    /// Where the level was set.
    pub place: Option<&'s Place>,
}

/// One request a sheet, in the order of the sheets.
pub struct Requests<'s> {
    all: Vec<Request<'s>>,
    counts: BTreeMap<Level, usize>,
    /// Where the number of sheets was set. `None` for a default, which may be lowered.
    counted_at: Option<&'s Place>,
}

impl<'s> Requests<'s> {
    pub fn new(job: Job, settings: &'s Settings, pupils: Option<&'s [Pupil]>, notes: &mut Notes) -> Result<Self> {
        let (scramble, count) = (&settings.scramble, count_of_each(job, settings));
        let place = scramble.levels.as_ref().map(|levels| &levels.place);
        let levels = &levels(settings)[..];
        let all: Vec<Request> = match pupils {
            Some(pupils) => for_pupils(pupils, levels, place, settings, notes)?,
            None => levels
                .iter()
                .flat_map(|&level| std::iter::repeat_n(Request { level, pupil: None, place }, count))
                .collect(),
        };
        if let Some(group) = settings.roster.groups.first().filter(|_| pupils.is_none()) {
            notes.add(Kind::Unused, &group.level.place, "`[groups]` is not used, as there is no roster");
        }
        if job == Job::Key && pupils.is_none() && levels.len() > 1 && count != count_of_each(Job::Kit, settings) {
            let note = format!(
                "this key has {CLASS_SIZE} puzzles of each level, as worksheets do; a kit has {PRACTICE_PUZZLES}, so \
                 its puzzles have other numbers"
            );
            notes.add(Kind::Assumed, Key::Count, note);
        }
        if is_smallest_grid(settings) && all.iter().any(|request| request.place.is_none()) {
            let (usual, key) = (in_words(scramble.usual_level), Key::Moves);
            let note = format!("this grid has only one puzzle {usual}, so {key} is lowered to {SMALLEST_GRID_MOVES}");
            notes.add(Kind::Adjusted, key, note);
        }
        Ok(Self { all, counts: counts(job, settings, pupils), counted_at: counted_at(settings) })
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Request<'s>> {
        self.all.iter()
    }

    /// Lowers a default count to what exists, and refuses one that the user chose.
    pub fn fit_to_supply(&mut self, dealer: &mut Dealer, settings: &Settings, notes: &mut Notes) -> Result<()> {
        for (&level, wanted) in &mut self.counts {
            let place = self.all.iter().find(|request| request.level == level).and_then(|request| request.place);
            let Some((supply, withheld)) = dealer.supply(level).map_err(|error| error.at(place))? else { continue };
            if supply >= *wanted || (settings.scramble.repeats && supply > 0) {
                continue;
            }
            let kind = in_words(level);
            let besides = if withheld > 0 { ", besides the worked example and any of your own" } else { "" };
            let fact = format!(
                "a grid of {} has only {} {kind}{besides}",
                settings.boards.size(),
                counted(supply, "different puzzle")
            );
            if self.counted_at.is_some() || supply == 0 {
                let (repeats, moves) = (Key::Repeats, Key::Moves);
                let hint = match supply {
                    0 => format!("choose another number of {moves}"),
                    _ => format!(
                        "allow {repeats}, ask for fewer, or change {moves}: more moves give more puzzles, up to a point"
                    ),
                };
                let cause = format!("{fact}, and this asks for {}", thousands(*wanted));
                return Err(Error::of_kind(Kind::TooFewPuzzles, cause, hint)
                    .at(self.counted_at.or(place))
                    .about(moves));
            }
            let note = format!("{fact}, so {} is lowered from {wanted} to {supply}", Key::Count);
            notes.add(Kind::Adjusted, Key::Count, note);
            *wanted = supply;
            let mut seen = 0;
            self.all.retain(|request| {
                seen += usize::from(request.level == level);
                request.level != level || seen <= supply
            });
        }
        Ok(())
    }
}

/// How many scrambles each level is asked for.
pub fn counts(job: Job, settings: &Settings, pupils: Option<&[Pupil]>) -> BTreeMap<Level, usize> {
    let levels = levels(settings);
    let Some(pupils) = pupils else {
        let count = count_of_each(job, settings);
        return levels.into_iter().filter(|_| count > 0).map(|level| (level, count)).collect();
    };
    let mut counts = BTreeMap::new();
    for pupil in pupils {
        *counts.entry(pupil.level.as_ref().map_or(levels[0], |level| level.value)).or_insert(0) += 1;
    }
    counts
}

/// Where the number of sheets was set. `None` for a default.
pub fn counted_at(settings: &Settings) -> Option<&Place> {
    let count = settings.scramble.count.as_ref().map(|count| &count.place);
    settings.roster.path.as_ref().map(|roster| &roster.place).or(count)
}

/// Never empty. The default must not depend on the count, or a key could not be printed again with another.
fn levels(settings: &Settings) -> Vec<Level> {
    match &settings.scramble.levels {
        Some(levels) => levels.value.clone(),
        None if is_smallest_grid(settings) => vec![Level::Moves(SMALLEST_GRID_MOVES)],
        None => vec![settings.scramble.usual_level],
    }
}

fn is_smallest_grid(settings: &Settings) -> bool {
    settings.boards.size().cells() == limits::LEAST_SIDE.pow(2)
}

fn count_of_each(job: Job, settings: &Settings) -> usize {
    match &settings.scramble.count {
        Some(count) => count.value,
        None if !settings.boards.puzzles.is_empty() => 0,
        None if job.dealt_as() == Job::Kit => PRACTICE_PUZZLES,
        None => CLASS_SIZE,
    }
}

/// What follows "puzzles" for those of a level.
fn in_words(level: Level) -> String {
    match level {
        Level::Moves(moves) => format!("of {}", counted(moves, "move")),
        Level::Random => "in all".to_owned(),
    }
}

fn for_pupils<'s>(
    pupils: &'s [Pupil],
    levels: &[Level],
    place: Option<&'s Place>,
    settings: &Settings,
    notes: &mut Notes,
) -> Result<Vec<Request<'s>>> {
    if let Some(count) = settings.scramble.count.as_ref().filter(|count| count.value != pupils.len()) {
        let note = format!("{} is not used, as the roster has {}", Key::Count, counted(pupils.len(), "pupil"));
        notes.add(Kind::Unused, &count.place, note);
    }
    let unplaced: Vec<&Pupil> = pupils.iter().filter(|pupil| pupil.level.is_none()).collect();
    if let Some(first) = unplaced.first() {
        if levels.len() > 1 {
            let cause = format!(
                "{} lists several levels, and the roster does not say which one {} gets",
                Key::Moves,
                first.name
            );
            let hint = "give one number, or give the roster a `moves` column, or a `group` column and a level for each in `[groups]`";
            return Err(Error::new(cause, hint).at(place));
        }
        if unplaced.len() < pupils.len() {
            notes.add(
                Kind::Assumed,
                &first.place,
                format!(
                    "{} sets the level for {} with none in the roster, starting with {}",
                    Key::Moves,
                    counted(unplaced.len(), "pupil"),
                    first.name
                ),
            );
        }
    } else if let Some(place) = place {
        notes.add(Kind::Unused, place, format!("{} is not used, as the roster sets every pupil's level", Key::Moves));
    }
    let request = |pupil: &'s Pupil| match &pupil.level {
        Some(level) => Request { level: level.value, pupil: Some(pupil), place: Some(&level.place) },
        None => Request { level: levels[0], pupil: Some(pupil), place },
    };
    Ok(pupils.iter().map(request).collect())
}
