//! Every board of a level, where they are few enough to list.

use super::Level;
use crate::error::{Error, Kind, Result, counted};
use crate::puzzle::{Arrangement, Size};
use crate::setting::Key;
use crate::solve::Solver;

/// Distances with at most this many routes are listed and shuffled; the others are sampled.
/// It is high enough that every sampled distance has more boards than a run may ask for.
pub const LISTED_ROUTES: usize = 200_000;
/// On grids of up to this many cells, every distance is listed.
pub const LISTED_CELLS: usize = 10;

/// What is known, by exhaustive search, about the far end of a grid of 10 or 12 cells.
struct FarEnd {
    farthest: usize,
    /// Beyond this, a sample hits too seldom for the work bound.
    dealable: usize,
}

fn far_end(size: Size) -> Option<FarEnd> {
    match (size.cells(), size.rows().min(size.columns())) {
        (10, _) => Some(FarEnd { farthest: 13, dealable: 13 }),
        (12, 3) => Some(FarEnd { farthest: 14, dealable: 12 }),
        (12, _) => Some(FarEnd { farthest: 16, dealable: 15 }),
        _ => None,
    }
}

/// `None` where they are to be sampled. Refuses a distance that cannot be dealt.
pub fn boards_of(level: Level, solver: &mut Solver) -> Result<Option<Vec<Arrangement>>> {
    match level {
        Level::Moves(distance) => boards_at(distance, solver),
        // 9 cells have 181,440 solvable boards, which is more than a run may ask for.
        Level::Random if solver.size().cells() >= 9 => Ok(None),
        Level::Random => {
            let rings = (1..).map(|distance| solver.boards_at(distance)).take_while(|ring| !ring.is_empty());
            Ok(Some(rings.flatten().collect()))
        }
    }
}

fn boards_at(distance: usize, solver: &mut Solver) -> Result<Option<Vec<Arrangement>>> {
    let size = solver.size();
    let far_end = if size.cells() < LISTED_CELLS {
        let farthest = (1..=distance).take_while(|&ring| solver.count_at(ring) > 0).count();
        Some(FarEnd { farthest, dealable: farthest })
    } else {
        far_end(size)
    };
    if let Some(FarEnd { farthest, dealable }) = far_end.filter(|end| distance > end.dealable) {
        let moves = counted(distance, "move");
        let cause = match distance > farthest {
            true => format!("no board of {size} needs {moves}: the hardest need {farthest}"),
            false => format!("boards of {size} that need {moves} are too rare to find"),
        };
        let hint = format!("the largest {} that works on this grid is {dealable}", Key::Moves);
        return Err(Error::of_kind(Kind::TooFewPuzzles, cause, hint));
    }
    let few = size.cells() <= LISTED_CELLS || solver.routes().count(distance) <= LISTED_ROUTES;
    Ok(few.then(|| solver.boards_at(distance)))
}
