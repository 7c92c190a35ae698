//! Every board of a level, where they are few enough to list.

use crate::error::{Error, Kind, Result, message};
use crate::puzzle::{Arrangement, Matching, Size};
use crate::solve::Solver;

/// Distances with at most this many routes are listed and shuffled; the others are sampled.
/// It is high enough that every sampled distance has more boards than a run may ask for.
pub const LISTED_ROUTES: usize = 200_000;
/// On grids of up to this many cells, every distance is listed.
pub const LISTED_CELLS: usize = 10;

/// Where cards match, every distance is listed if there are no more boards than this: on up to 16 cells, and on more.
const LISTED_PACKED_LOOKS: u64 = 2_000_000;
const LISTED_LOOKS: u64 = 200_000;
/// Otherwise a distance up to this one is, if no nearer one has more boards than this.
const FARTHEST_LISTED: usize = 8;
const LISTED_RING: usize = 20_000;

pub fn is_listed_whole(matching: &Matching) -> bool {
    let most = if matching.size().cells() <= 16 { LISTED_PACKED_LOOKS } else { LISTED_LOOKS };
    matching.has_repeats() && matching.look_count() <= most
}

/// The largest distances of a grid, as exhaustive search finds them.
struct FarEnd {
    farthest: usize,
    /// Boards beyond this are too rare for sampling to find in its limited number of tries.
    dealable: usize,
}

/// Known in advance for the grids of 10 and 12 cells.
fn known_far_end(size: Size) -> Option<FarEnd> {
    match (size.cells(), size.rows().min(size.columns())) {
        (10, _) => Some(FarEnd { farthest: 13, dealable: 13 }),
        (12, 3) => Some(FarEnd { farthest: 14, dealable: 12 }),
        (12, _) => Some(FarEnd { farthest: 16, dealable: 15 }),
        _ => None,
    }
}

/// Every solvable board. `None` where they are to be sampled.
pub fn all_boards(solver: &mut Solver) -> Option<Vec<Arrangement>> {
    // That is more than a run may ask for, even where only half can be solved, as on 3 by 3.
    if solver.matching().look_count() > LISTED_LOOKS {
        return None;
    }
    Some((1..).map(|distance| solver.boards_at(distance)).take_while(|ring| !ring.is_empty()).flatten().collect())
}

/// `None` where they are to be sampled. Refuses a distance that cannot be dealt.
pub fn boards_at(distance: usize, solver: &mut Solver) -> Result<Option<Vec<Arrangement>>> {
    let (size, has_repeats, is_listed) = (solver.size(), solver.matching().has_repeats(), is_listed(distance, solver));
    let far_end = if is_listed && (has_repeats || size.cells() < LISTED_CELLS) {
        // The search goes no further than `distance`.
        let farthest = (1..=distance).take_while(|&ring| solver.count_at(ring) > 0).count();
        Some(FarEnd { farthest, dealable: farthest })
    } else {
        known_far_end(size).filter(|_| !has_repeats)
    };
    let refusal = match far_end {
        Some(FarEnd { farthest, dealable }) if distance > farthest => {
            message!("distance-too-far", size, has_repeats, distance, farthest, dealable)
        }
        Some(FarEnd { dealable, .. }) if distance > dealable => message!("distance-too-rare", size, distance, dealable),
        _ => return Ok(is_listed.then(|| solver.boards_at(distance))),
    };
    Err(Error::of_kind(Kind::TooFewPuzzles, refusal))
}

fn is_listed(distance: usize, solver: &mut Solver) -> bool {
    if !solver.matching().has_repeats() {
        return solver.size().cells() <= LISTED_CELLS || solver.routes().count(distance) <= LISTED_ROUTES;
    }
    is_listed_whole(solver.matching())
        || (distance <= FARTHEST_LISTED && (0..distance).all(|nearer| solver.count_at(nearer) <= LISTED_RING))
}
