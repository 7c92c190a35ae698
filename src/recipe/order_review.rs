//! Refusing an order that makes no sense, and saying what it takes for granted.

use super::default_levels;
use super::documents::{CLASS_SIZE, Dealing, PRACTICE_PUZZLES, Product};
use super::order::Order;
use crate::error::{Error, Kind, Notes, Result, message, quote};
use crate::limits;
use crate::scramble::{BoardSet, Level, exact_moves};
use crate::setting::Key;
use crate::spec::{Pupil, Settings};

pub fn review(order: &Order, product: Product, dealing: Dealing, given: &Settings, notes: &mut Notes) -> Result<()> {
    review_own_puzzles(product, given, notes)?;
    review_levels(order, given, notes)?;
    if order.batches.iter().any(|batch| batch.place.is_none()) {
        default_levels::note_if_lowered(dealing, given, notes);
    }
    if product.is_for_any_command() && order.batches.len() > 1 && order.counted_at.is_none() {
        notes.add(Kind::Assumed, Key::Count, message!("count-assumed", sheets = CLASS_SIZE, kit = PRACTICE_PUZZLES));
    }
    if matches!(dealing, Dealing::Graded(_)) && order.batches.len() > 1 && order.counted_at.is_some() {
        let (levels, puzzles) = (order.batches.len(), order.scrambles() + given.boards.puzzles.len());
        notes.add(Kind::Quality, Key::Count, message!("count-is-for-each-level", levels, puzzles));
    }
    if order.instead.is_some() {
        notes.add(Kind::Assumed, Key::Moves, message!("slides-for-a-class"));
    }
    if product.kind.is_public() && !product.is_key_alone && order.class.is_none() {
        match (order.avoids_class, order.seed) {
            (true, None) => notes.add(Kind::Quality, Key::Seed, message!("class-boards-unknown")),
            (false, Some(_)) if order.instead.is_none() && !order.batches.is_empty() => {
                notes.add(Kind::Quality, Key::Seed, message!("worksheets-share-these"));
            }
            _ => {}
        }
    }
    if !order.has_starter && order.batches.is_empty() && given.boards.puzzles.is_empty() {
        return Err(Error::new(message!("no-puzzles")).at(order.counted_at.as_ref()));
    }
    let cause = match order.round.value {
        _ if order.seed.is_some() || order.batches.is_empty() => return Ok(()),
        _ if order.class.as_ref().is_some_and(|class| class.is_recorded) => return Ok(()),
        _ if product.is_key_alone => message!("key-needs-seed"),
        1 => return Ok(()),
        round => message!("week-needs-seed", round),
    };
    Err(Error::of_kind(Kind::MissingSetting, cause).about(Key::Seed))
}

/// Refuses a name whose surname could only be guessed. Among names that show theirs, a single word is its own.
pub fn check_surnames(order: &Order) -> Result<()> {
    let has_any = order.pupils().any(|pupil| pupil.surname.is_some());
    match order.readers().find(|pupil| pupil.surname.is_none() && (!has_any || pupil.name.contains(' '))) {
        Some(pupil) => Err(Error::new(message!("surname-unknown", name = quote(&pupil.name))).at(&pupil.place)),
        None => Ok(()),
    }
}

fn review_own_puzzles(product: Product, given: &Settings, notes: &mut Notes) -> Result<()> {
    let (mut earlier, example) = (BoardSet::default(), given.boards.example_board());
    for (puzzle, number) in given.boards.puzzles.iter().zip(1_usize..) {
        if !earlier.insert(puzzle.starter.clone()) && !given.scramble.repeats {
            return Err(Error::new(message!("puzzle-repeated", number)).at(&puzzle.place));
        }
        if puzzle.starter == example && !product.is_key_alone {
            notes.add(Kind::Quality, &puzzle.place, message!("puzzle-is-example", number));
        }
    }
    Ok(())
}

fn review_levels(order: &Order, given: &Settings, notes: &mut Notes) -> Result<()> {
    if let Some(batch) = order.batches.iter().find(|batch| batch.levels.len() > limits::SHEET_PUZZLES) {
        let cause = message!("ladder-too-long", count = batch.levels.len(), most = limits::SHEET_PUZZLES);
        return Err(Error::of_kind(Kind::TooLarge, cause).at(batch.place.as_ref()));
    }
    let is_for_ladders = given.roster.path.is_some() || order.class.is_some() || given.scramble.ladder;
    if let Some(levels) = given.scramble.levels.as_ref().filter(|_| !is_for_ladders)
        && let Some(pair) = levels.value.windows(2).find(|pair| pair[0] == pair[1])
    {
        return Err(Error::new(message!("level-listed-twice", level = pair[0].to_string())).at(&levels.place));
    }
    let unplaced: Vec<&Pupil> = order.pupils().filter(|pupil| pupil.levels.is_none()).collect();
    // A group that is listed with no level asks for just that.
    let is_meant = |pupil: &&Pupil| pupil.group.is_some() && !given.roster.groups.all.is_empty();
    // Sheets that are recorded have their levels, whoever set them.
    let has_recorded = order.class.as_ref().is_some_and(|class| class.sheets().next().is_some());
    if let Some(first) = unplaced
        .first()
        .filter(|_| unplaced.len() < order.batches.len() && !unplaced.iter().all(is_meant) && !has_recorded)
    {
        notes.add(
            Kind::Assumed,
            &first.place,
            message!("pupils-without-level", count = unplaced.len(), name = &first.name),
        );
    }
    if let Some(exact) = exact_moves(&given.boards.matching)
        && let Some(Level::Moves(moves)) = order.counts().into_keys().find(|&level| level > Level::Moves(exact))
    {
        notes.add(Kind::Quality, Key::Moves, message!("level-not-exact", size = given.boards.size(), exact, moves));
    }
    Ok(())
}
