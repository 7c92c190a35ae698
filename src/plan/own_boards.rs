//! The boards that the host chose, checked against each other.

use super::Job;
use crate::error::{Error, Kind, Notes, Result};
use crate::scramble::BoardSet;
use crate::setting::Key;
use crate::spec::Settings;

/// Returns all the boards that dealing skips.
pub fn check(job: Job, settings: &Settings, notes: &mut Notes) -> Result<BoardSet> {
    let boards = &settings.boards;
    let example = boards.example_board();
    let mut chosen = BoardSet::default();
    for (puzzle, number) in boards.puzzles.iter().zip(1..) {
        if !chosen.insert(puzzle.starter.clone()) && !settings.scramble.repeats {
            let cause = format!("puzzle {number} has the same starter as an earlier one");
            let hint = format!("change or remove it, or allow it with {}", Key::Repeats);
            return Err(Error::old(cause, hint).at(&puzzle.place));
        }
        if puzzle.starter == example && job.has_players() {
            let note = format!(
                "puzzle {number} is the worked example, whose moves the rules show; set {} to other moves",
                Key::Example
            );
            notes.add_old(Kind::Quality, &puzzle.place, note);
        }
    }
    if let Some(starter) = boards.starter.as_ref().filter(|starter| job == Job::Worksheets && starter.value != example)
    {
        let note = format!(
            "{} belongs to the kit and is on no worksheet; to put a board on a sheet, give it as a `[[puzzle]]`",
            Key::Starter
        );
        notes.add_old(Kind::Unused, &starter.place, note);
    }
    chosen.extend(boards.starter.iter().map(|starter| starter.value.clone()).chain([example]));
    Ok(chosen)
}
