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
        let (scramble, own_puzzles) = (&settings.scramble, settings.boards.puzzles.len());
        let place = scramble.levels.as_ref().map(|levels| &levels.place);
        // The default must not depend on the count, or a key could not be printed again with another.
        let is_smallest_grid = settings.boards.size().cells() == limits::LEAST_SIDE.pow(2);
        let default = [if is_smallest_grid { Level::Moves(SMALLEST_GRID_MOVES) } else { scramble.usual_level }];
        let levels = scramble.levels.as_ref().map_or(&default[..], |levels| &levels.value);
        let default_count = if job == Job::Kit { PRACTICE_PUZZLES } else { CLASS_SIZE };
        let count =
            scramble.count.as_ref().map_or(if own_puzzles > 0 { 0 } else { default_count }, |count| count.value);
        let counted_at =
            settings.roster.as_ref().map(|roster| &roster.place).or(scramble.count.as_ref().map(|count| &count.place));

        let total = own_puzzles + pupils.map_or(count * levels.len(), <[Pupil]>::len);
        if total > limits::PUZZLES {
            let hint = format!("ask for {} at most in one run", thousands(limits::PUZZLES));
            let cause = format!("that makes {}", counted(total, "puzzle"));
            return Err(Error::of_kind(Kind::TooLarge, cause, hint).at(counted_at));
        }
        let all: Vec<Request> = match pupils {
            Some(pupils) => for_pupils(pupils, levels, place, settings, notes)?,
            None => levels
                .iter()
                .flat_map(|&level| std::iter::repeat_n(Request { level, pupil: None, place }, count))
                .collect(),
        };
        if let Some(group) = settings.groups.first().filter(|_| pupils.is_none()) {
            notes.add(Kind::Unused, &group.level.place, "`[groups]` is not used, as there is no roster");
        }
        if is_smallest_grid && all.iter().any(|request| request.place.is_none()) {
            let (usual, key) = (in_words(scramble.usual_level), Key::Moves);
            let note = format!("this grid has only one puzzle {usual}, so {key} is lowered to {SMALLEST_GRID_MOVES}");
            notes.add(Kind::Adjusted, key, note);
        }
        let mut counts = BTreeMap::new();
        all.iter().for_each(|request| *counts.entry(request.level).or_insert(0) += 1);
        Ok(Self { all, counts, counted_at })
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

    pub fn count_at(&self, level: Level) -> usize {
        self.counts.get(&level).copied().unwrap_or(0)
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
            let besides = if withheld > 0 { ", besides the worked example and any that the spec gives" } else { "" };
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
            let hint =
                "give one number, or give the roster a `moves` column, or a `group` column with `[groups]` in the spec";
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
