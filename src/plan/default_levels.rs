//! The levels of a run that names none. They must not depend on the count, or a key could not be printed again with another.

use std::ops::RangeInclusive;

use super::Job;
use crate::error::{Kind, Notes};
use crate::limits;
use crate::scramble::Level;
use crate::setting::Key;
use crate::solve::Solver;
use crate::spec::Settings;

/// The moves for sheets of one puzzle, where that is not the usual number; for a ladder; and for a booklet.
struct Defaults {
    single: Option<usize>,
    ladder: RangeInclusive<usize>,
    booklet: RangeInclusive<usize>,
}

const USUAL: Defaults = Defaults { single: None, ladder: 1..=4, booklet: 2..=6 };
const FOR_SHAPES: Defaults = Defaults { single: Some(2), ladder: 1..=3, booklet: 1..=4 };
/// 2 by 2 has one board at the usual number of moves, and most at two.
const FOR_SMALLEST_GRID: Defaults = Defaults { single: Some(2), ladder: 1..=3, booklet: 1..=3 };
/// Matching cards that have more boards than this have some at every default.
const MOST_COUNTED_LOOKS: u64 = 10_000;

/// Never empty.
pub fn of(job: Job, settings: &Settings) -> Vec<Level> {
    let wanted = wanted(job, settings);
    let last = (*wanted.end()).min(hardest(settings));
    ((*wanted.start()).min(last)..=last).map(Level::Moves).collect()
}

/// Says so if the grid or its cards rule out the usual level of a single puzzle.
pub fn note_if_lowered(job: Job, settings: &Settings, notes: &mut Notes) {
    let (usual, key) = (Level::Moves(settings.scramble.usual_moves), Key::Moves);
    if is_series(job, settings) || settings.boards.shapes.is_some() {
        return;
    }
    let lack = if settings.boards.matching.has_repeats() {
        "these cards have too few puzzles"
    } else {
        "this grid has only one puzzle"
    };
    if let Some(level) = of(job, settings).pop().filter(|&level| level != usual) {
        notes.add_old(Kind::Adjusted, key, format!("{lack} {}, so {key} is lowered to {level}", usual.in_words()));
    }
}

fn is_series(job: Job, settings: &Settings) -> bool {
    job.dealt_as() == Job::Booklet || settings.scramble.ladder
}

fn wanted(job: Job, settings: &Settings) -> RangeInclusive<usize> {
    let defaults = match settings.boards.shapes {
        _ if settings.boards.size().cells() == limits::LEAST_SIDE.pow(2) => FOR_SMALLEST_GRID,
        Some(_) => FOR_SHAPES,
        None => USUAL,
    };
    if !is_series(job, settings) {
        let moves = defaults.single.unwrap_or(settings.scramble.usual_moves);
        return moves..=moves;
    }
    if job.dealt_as() == Job::Booklet { defaults.booklet } else { defaults.ladder }
}

/// The most moves that any board needs, if matching cards may make that fewer than a default.
fn hardest(settings: &Settings) -> usize {
    let matching = &settings.boards.matching;
    if !matching.has_repeats() || matching.look_count() > MOST_COUNTED_LOOKS {
        return usize::MAX;
    }
    let mut solver = Solver::silent(matching.clone());
    (1..=*USUAL.booklet.end()).take_while(|&distance| solver.count_at(distance) > 0).count()
}
