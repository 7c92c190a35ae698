//! Every shortest route from a board, for a host who marks by eye.

use super::Routes;
use crate::puzzle::{Card, Move, Size};

/// A key lists the routes where there are no more than this.
const MOST_LISTED: usize = 3;
/// Bounds on the two halves of the search: the ways out from the board, and the boards round the target.
const MOST_WAYS_OUT: usize = 70_000;
const MOST_HELD: usize = 200_000;

#[derive(Clone, Default)]
pub struct ShortestRoutes {
    /// Moves in another order make another route, and so does the other way round a line.
    pub count: usize,
    /// All of them in move order, or none if there are more than a few.
    pub listed: Vec<Vec<Move>>,
}

/// How far from the target the boards must be held to count routes of `length`. `None` if that is too much work.
/// It depends on nothing but the grid, so a key is the same however often it is printed.
pub fn radius_for(size: Size, routes: &Routes, length: usize) -> Option<usize> {
    let ways_out = Move::all(size).count().saturating_pow(length as u32 / 2);
    (ways_out <= MOST_WAYS_OUT && routes.count(length.div_ceil(2)) <= MOST_HELD).then_some(length.div_ceil(2))
}

/// `look` needs just `length` moves. `may_be_at` is false only for a board that is known not to be at that distance.
pub fn find(
    size: Size,
    look: &mut [Card],
    length: usize,
    may_be_at: &dyn Fn(&[Card], usize) -> bool,
) -> ShortestRoutes {
    let mut search = Search { size, may_be_at, route: Vec::new(), found: ShortestRoutes::default() };
    search.follow(look, length);
    if search.found.count > MOST_LISTED {
        search.found.listed.clear();
    }
    search.found
}

struct Search<'s> {
    size: Size,
    may_be_at: &'s dyn Fn(&[Card], usize) -> bool,
    route: Vec<Move>,
    found: ShortestRoutes,
}

impl Search<'_> {
    fn follow(&mut self, look: &mut [Card], left: usize) {
        if left == 0 {
            self.found.count += 1;
            self.found.listed.extend((self.found.count <= MOST_LISTED).then(|| self.route.clone()));
            return;
        }
        for shift in Move::all(self.size) {
            shift.apply(self.size, look);
            if (self.may_be_at)(look, left - 1) {
                self.route.push(shift);
                self.follow(look, left - 1);
                self.route.pop();
            }
            shift.inverse().apply(self.size, look);
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::puzzle::{Arrangement, Board, Matching, Move, Size};
    use crate::solve::Solver;

    #[test]
    fn the_routes_are_those_that_trying_every_list_of_moves_finds() {
        let numbered = |rows, columns| Board::numbered(Size::new(rows, columns).unwrap());
        let with_repeats = ["AAB/BCC", "AAAAA/BBBBB/CCCCC/DDDDD"].map(|board| board.parse().unwrap());
        for target in [numbered(3, 3), numbered(2, 4), numbered(3, 6)].into_iter().chain(with_repeats) {
            let (matching, size) = (Matching::of(&target), target.size());
            let mut solver = Solver::silent(matching.clone());
            for length in 1..=3 {
                let boards: Vec<Arrangement> = Solver::silent(matching.clone()).boards_at(length);
                for board in boards.iter().step_by(boards.len().div_ceil(5)) {
                    let lists = vec![Move::all(size).collect_vec(); length].into_iter().multi_cartesian_product();
                    let routes = lists.filter(|moves| matching.is_solved(&board.after(moves))).collect_vec();
                    let found = solver.shortest_routes(vec![(board, length)]).remove(0).unwrap();
                    let listed = if routes.len() <= 3 { &routes[..] } else { &[] };
                    assert_eq!((found.count, &found.listed[..]), (routes.len(), listed), "{}", target.arranged(board));
                }
            }
        }
    }
}
