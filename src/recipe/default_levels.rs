//! The levels of a run that names none. They must not depend on the count, or a key could not be printed again with another.

use std::ops::RangeInclusive;

use super::documents::Dealing;
use crate::error::{Kind, Notes, message};
use crate::limits;
use crate::scramble::Level;
use crate::setting::Key;
use crate::solve::Solver;
use crate::spec::Settings;

/// The moves for sheets of one puzzle, where that is not the usual number; for a ladder; and for a graded series.
struct Defaults {
    single: Option<usize>,
    ladder: RangeInclusive<usize>,
    graded: RangeInclusive<usize>,
}

const USUAL: Defaults = Defaults { single: None, ladder: 1..=4, graded: 2..=6 };
const FOR_SHAPES: Defaults = Defaults { single: Some(2), ladder: 1..=3, graded: 1..=4 };
/// 2 by 2 has one board at the usual number of moves, and most at two.
const FOR_SMALLEST_GRID: Defaults = Defaults { single: Some(2), ladder: 1..=3, graded: 1..=3 };
/// Matching cards that have more boards than this have some at every default.
const MOST_COUNTED_LOOKS: u64 = 10_000;

/// Never empty.
pub fn of(dealing: Dealing, settings: &Settings) -> Vec<Level> {
    let wanted = wanted(dealing, settings);
    let last = (*wanted.end()).min(hardest(settings));
    ((*wanted.start()).min(last)..=last).map(Level::Moves).collect()
}

/// Says so if the grid or its cards rule out the usual level of a single puzzle.
pub fn note_if_lowered(dealing: Dealing, settings: &Settings, notes: &mut Notes) {
    let usual = settings.scramble.usual_moves;
    if is_series(dealing, settings) || settings.boards.shapes.is_some() {
        return;
    }
    if let Some(Level::Moves(moves)) = of(dealing, settings).pop().filter(|&level| level != Level::Moves(usual)) {
        let matching = settings.boards.matching.has_repeats();
        notes.add(Kind::Adjusted, Key::Moves, message!("level-lowered", matching, usual, moves));
    }
}

fn is_series(dealing: Dealing, settings: &Settings) -> bool {
    matches!(dealing, Dealing::Graded(_)) || settings.scramble.ladder
}

fn wanted(dealing: Dealing, settings: &Settings) -> RangeInclusive<usize> {
    let defaults = match settings.boards.shapes {
        _ if settings.boards.size().cells() == limits::LEAST_SIDE.pow(2) => FOR_SMALLEST_GRID,
        Some(_) => FOR_SHAPES,
        None => USUAL,
    };
    if !is_series(dealing, settings) {
        let moves = defaults.single.unwrap_or(settings.scramble.usual_moves);
        return moves..=moves;
    }
    if matches!(dealing, Dealing::Graded(_)) { defaults.graded } else { defaults.ladder }
}

/// The most moves that any board needs, if matching cards may make that fewer than a default.
fn hardest(settings: &Settings) -> usize {
    let matching = &settings.boards.matching;
    if !matching.has_repeats() || matching.look_count() > MOST_COUNTED_LOOKS {
        return usize::MAX;
    }
    let mut solver = Solver::silent(matching.clone());
    (1..=*USUAL.graded.end()).take_while(|&distance| solver.count_at(distance) > 0).count()
}
