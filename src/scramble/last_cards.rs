//! The boards of a `last-N` level: only the last N cards are mixed, and the first of those is not at home.

use itertools::Itertools;

use super::dice::Dice;
use crate::error::{Error, Kind, Result, message};
use crate::limits;
use crate::method::Aim;
use crate::puzzle::{Arrangement, Card};

/// A level whose cards can lie in no more ways than this is listed, and any other is sampled.
const LISTED_ORDERS: usize = 40_320;
/// So many shuffles, the same whatever the seed, show how long the routes of a sampled level are.
const PROBES: usize = 400;

pub struct LastCards {
    aim: Aim,
    count: usize,
    /// The method solves each board in no more moves than this.
    most_moves: usize,
}

impl LastCards {
    /// With it come all its boards, if they are few enough to list.
    ///
    /// A log whose `rows` are not set grows, as it does for long keys, until half of the level's boards fit it.
    pub fn open(aim: &Aim, count: usize, rows: Option<usize>) -> Result<(Self, Option<Vec<Arrangement>>)> {
        let (size, refuse) = (aim.matching().size(), |cause| Err(Error::of_kind(Kind::TooFewPuzzles, cause)));
        if count > size.cells() {
            return refuse(message!("last-too-many", count, size, cards = size.cells()));
        }
        let mut level = Self { aim: aim.clone(), count, most_moves: usize::MAX };
        let listed = level.list();
        let mut dice = Dice::new([0, size.rows() as u64, size.columns() as u64, count as u64]);
        let boards = listed.clone().unwrap_or_else(|| (0..PROBES).filter_map(|_| level.sample(&mut dice)).collect());
        let lengths = boards.iter().filter_map(|board| level.route_length(board)).sorted().collect_vec();
        let Some(&median) = lengths.get(lengths.len().saturating_sub(1) / 2) else {
            return refuse(message!("last-has-none", count, is_top_row = !aim.is_whole()));
        };
        level.most_moves = rows.unwrap_or(median.next_multiple_of(limits::USUAL_LOG_ROWS));
        if level.most_moves < lengths[0] {
            return refuse(message!("last-log-too-short", count, rows = level.most_moves, median));
        }
        let fitting =
            listed.map(|boards| boards.into_iter().filter(|board| level.route_length(board).is_some()).collect());
        Ok((level, fitting))
    }

    /// A uniform shuffle of the last cards, if it belongs to the level.
    pub fn sample(&self, dice: &mut Dice) -> Option<Arrangement> {
        let mut last = self.last_cards();
        dice.shuffle(&mut last);
        self.board(&last).filter(|board| self.route_length(board).is_some())
    }

    /// In dictionary order. `None` if there are too many.
    fn list(&self) -> Option<Vec<Arrangement>> {
        let first = self.last_cards().into_iter().sorted().collect();
        let orders = std::iter::successors(Some(first), |order: &Vec<Card>| next_order(order));
        let orders = orders.take(LISTED_ORDERS + 1).collect_vec();
        (orders.len() <= LISTED_ORDERS).then(|| orders.iter().filter_map(|last| self.board(last)).collect())
    }

    fn last_cards(&self) -> Vec<Card> {
        let target = self.aim.matching().target();
        target[target.len() - self.count..].to_vec()
    }

    /// The board that ends with `last`, unless it is impossible, or is done further than the level allows.
    fn board(&self, last: &[Card]) -> Option<Arrangement> {
        let matching = self.aim.matching();
        let (done, target) = matching.target().split_at(matching.size().cells() - self.count);
        let board = (last[0] != target[0]).then(|| matching.arrangement(&[done, last].concat()))?;
        (board.is_solvable() && !self.aim.is_reached(&board)).then_some(board)
    }

    /// The moves that the method takes. `None` if they do not fit the log.
    fn route_length(&self, board: &Arrangement) -> Option<usize> {
        let within = |length: usize| (length <= self.most_moves).then_some(length);
        self.aim.steps(board).try_fold(0, |length, step| within(length + step.moves().count()))
    }
}

/// The order that follows in a dictionary. Cards that match do not count twice.
fn next_order(order: &[Card]) -> Option<Vec<Card>> {
    let rising = order.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let mut next = order.to_vec();
    next.swap(rising, order.iter().rposition(|card| *card > order[rising])?);
    next[rising + 1..].reverse();
    Some(next)
}
