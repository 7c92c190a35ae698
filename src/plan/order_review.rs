//! Refusing an order that makes no sense, and saying what it leaves unused or takes for granted.

use super::order::{CLASS_SIZE, Order, PRACTICE_PUZZLES};
use super::{Job, default_levels};
use crate::error::{Error, Kind, Notes, Result, counted};
use crate::limits;
use crate::scramble::{Level, exact_moves};
use crate::setting::Key;
use crate::spec::{Pupil, Settings};

pub fn review(order: &Order, job: Job, settings: &Settings, pupils: Option<&[Pupil]>, notes: &mut Notes) -> Result<()> {
    let scramble = &settings.scramble;
    if let Some(batch) = order.batches.iter().find(|batch| batch.levels.len() > limits::RUNGS) {
        let cause = format!("this ladder has {} puzzles on one sheet", batch.levels.len());
        return Err(
            Error::old_of_kind(Kind::TooLarge, cause, format!("list {} levels at most", limits::RUNGS)).at(batch.place)
        );
    }
    match pupils {
        Some(pupils) => review_pupils(pupils, settings, notes),
        None => review_without_pupils(order, job, settings, notes)?,
    }
    if order.batches.iter().any(|batch| batch.place.is_none()) {
        default_levels::note_if_lowered(job, settings, notes);
    }
    if scramble.ladder && !order.has_ladders() && job.dealt_as() != Job::Booklet {
        let note =
            format!("{} changes nothing, as no sheet has several levels; list them in {}", Key::Ladder, Key::Moves);
        notes.add_old(Kind::Unused, Key::Ladder, note);
    }
    if scramble.round.value > 1 && scramble.seed.is_none() && order.puzzles() > 0 && job.has_players() {
        let cause =
            format!("week {} needs the seed of the weeks before it, or boards could come again", scramble.round.value);
        let hint = format!("set {} to the one on the first week's key", Key::Seed);
        return Err(Error::old_of_kind(Kind::MissingSetting, cause, hint).about(Key::Seed));
    }
    Ok(())
}

pub fn note_inexact_levels(order: &Order, settings: &Settings, notes: &mut Notes) {
    let size = settings.boards.size();
    let Some(exact) = exact_moves(&settings.boards.matching) else { return };
    let is_beyond = |level: &Level| matches!(*level, Level::Moves(moves) if moves > exact);
    if let Some(level) = order.counts().into_keys().find(is_beyond) {
        let note = format!(
            "on a grid of {size}, {} is exact only up to {exact}; {level} is how many shifts mix a board, which may need \
             fewer moves, and its key is the shortest route that was found",
            Key::Moves
        );
        notes.add_old(Kind::Quality, Key::Moves, note);
    }
}

fn review_without_pupils(order: &Order, job: Job, settings: &Settings, notes: &mut Notes) -> Result<()> {
    let scramble = &settings.scramble;
    let is_for_sheets = settings.roster.path.is_some() || scramble.ladder;
    if let Some(levels) = scramble.levels.as_ref().filter(|_| !is_for_sheets)
        && let Some(pair) = levels.value.windows(2).find(|pair| pair[0] == pair[1])
    {
        let (count, ladder) = (Key::Count, Key::Ladder);
        let hint =
            format!("list each once, as {count} says how many of each; or put them all on one sheet with {ladder}");
        return Err(Error::old(format!("`{}` is listed twice", pair[0]), hint).at(&levels.place));
    }
    if let Some(group) = settings.roster.groups.first().filter(|_| settings.roster.path.is_none()) {
        notes.add_old(Kind::Unused, &group.levels.place, "`[groups]` is not used, as there is no roster");
    }
    if job == Job::Key && order.batches.len() > 1 && scramble.count.is_none() {
        let note = format!(
            "this run is taken to have {CLASS_SIZE} puzzles of each level, as worksheets do; a kit has {PRACTICE_PUZZLES}, so \
             its puzzles have other numbers"
        );
        notes.add_old(Kind::Assumed, Key::Count, note);
    }
    Ok(())
}

fn review_pupils(pupils: &[Pupil], settings: &Settings, notes: &mut Notes) {
    if let Some(count) = settings.scramble.count.as_ref().filter(|count| count.value != pupils.len()) {
        let note = format!("{} is not used, as the roster has {}", Key::Count, counted(pupils.len(), "pupil"));
        notes.add_old(Kind::Unused, &count.place, note);
    }
    let unplaced: Vec<&Pupil> = pupils.iter().filter(|pupil| pupil.levels.is_none()).collect();
    match (unplaced.first(), &settings.scramble.levels) {
        (Some(first), _) if unplaced.len() < pupils.len() => {
            let (key, whom) = (Key::Moves, counted(unplaced.len(), "pupil"));
            let note = format!("{key} sets the level for {whom} with none in the roster, starting with {}", first.name);
            notes.add_old(Kind::Assumed, &first.place, note);
        }
        (None, Some(levels)) => {
            let note = format!("{} is not used, as the roster sets every pupil's level", Key::Moves);
            notes.add_old(Kind::Unused, &levels.place, note);
        }
        _ => {}
    }
}
