//! How large a run will be, worked out before anything is dealt.

use std::collections::BTreeMap;

use crate::error::{Error, Kind, Message, Result, message};
use crate::limits;
use crate::recipe::Order;
use crate::scramble::{Level, exact_moves};
use crate::setting::Key;
use crate::spec::Boards;

pub struct Forecast<'r> {
    order: &'r Order,
    boards: &'r Boards,
    /// How many printed scrambles each level has.
    counts: BTreeMap<Level, usize>,
}

/// What the puzzles take of the players' file.
#[derive(Clone, Copy)]
pub enum PageUse {
    /// Far within the limit, or there is no such file.
    Slight,
    /// A slide for each board of each solution.
    Slides,
    /// The pages with one page's worth of puzzles, and those for each further one.
    Measured { first: usize, further: usize, per_page: usize, log_grows: bool },
}

impl<'r> Forecast<'r> {
    pub fn new(order: &'r Order, boards: &'r Boards) -> Self {
        let one_of_each = |levels: &Vec<Level>| levels.iter().map(|&level| (level, 1)).collect();
        Self { order, boards, counts: order.instead.as_ref().map_or_else(|| order.counts(), one_of_each) }
    }

    pub fn puzzles(&self) -> usize {
        self.boards.puzzles.len() + self.scrambles()
    }

    fn scrambles(&self) -> usize {
        self.counts.values().sum()
    }

    /// The moves in the longest key, as far as the levels make sure of it.
    pub fn longest_known_key(&self) -> usize {
        let known = |level: &Level| if let Level::Moves(moves) = level { Some(*moves) } else { None };
        let longest = self.counts.keys().filter_map(known).max().unwrap_or(0);
        // Beyond the exact levels, a board may need a move fewer than the last of them.
        exact_moves(&self.boards.matching).filter(|&exact| longest > exact).map_or(longest, |exact| exact - 1)
    }

    /// The moves in the longest key, or a few more.
    pub fn longest_key(&self) -> usize {
        self.own_keys().chain(self.counts.keys().map(|&level| self.moves_at(level))).max().unwrap_or(0)
    }

    fn moves_at(&self, level: Level) -> usize {
        let size = self.boards.size();
        match level {
            Level::Moves(moves) => moves,
            // The method takes about so many for each card.
            Level::Last(cards) => cards * (size.rows() + size.columns()) / 2,
            // A little over the usual length of a key that is built, which on 10 by 10 is 388 moves.
            Level::Random => size.cells() * (size.rows() + size.columns()) / 4,
        }
    }

    fn own_keys(&self) -> impl Iterator<Item = usize> {
        self.boards.puzzles.iter().map(|puzzle| puzzle.route.as_ref().map_or(self.moves_at(Level::Random), Vec::len))
    }

    /// Refuses a run that is beyond a limit, and advises a number that is within them all.
    pub fn check(&self, pages: PageUse) -> Result<()> {
        let (own, puzzles, moves) = (self.boards.puzzles.len(), self.puzzles(), self.longest_key());
        let cards = |moves: usize| ((moves + 1) * self.boards.size().cells()) as u64;
        let own_cards: u64 = self.own_keys().map(cards).sum();
        let dealt_cards: u64 =
            self.counts.iter().map(|(&level, &count)| cards(self.moves_at(level)) * count as u64).sum();
        // A roster's pupils may have the levels in any order, so each is taken at the longest.
        let cards_each = match self.has_roster() {
            true => cards(moves),
            false => dealt_cards.div_ceil(self.scrambles().max(1) as u64).max(1),
        };
        let most_for_key = own + (limits::KEY_CARDS.saturating_sub(own_cards) / cards_each) as usize;
        let most_for_pages = match pages {
            PageUse::Slight => usize::MAX,
            PageUse::Slides => limits::SLIDES / (moves + 1),
            PageUse::Measured { first, further, per_page, .. } => {
                (1 + limits::PAGES.saturating_sub(first) / further.max(1)) * per_page
            }
        };

        let remedy = self.remedy(limits::PUZZLES.min(most_for_key).min(most_for_pages).saturating_sub(own));
        let cause = match pages {
            _ if puzzles > limits::PUZZLES => message!("too-many-puzzles", puzzles, most = limits::PUZZLES, remedy),
            _ if own_cards + dealt_cards > limits::KEY_CARDS => message!("key-too-large", puzzles, moves, remedy),
            _ if puzzles <= most_for_pages => return self.check_rounds(),
            PageUse::Measured { log_grows, .. } => {
                // A log that was not given a length is as long as the keys need.
                let setting = if log_grows { Key::Moves } else { Key::LogRows };
                message!("too-many-log-pages", puzzles, most = limits::PAGES, remedy, setting)
            }
            _ => message!("too-many-slides", puzzles, most = limits::SLIDES, remedy),
        };
        let place = self.order.counted_at.as_ref().or(self.boards.puzzles.last().map(|puzzle| &puzzle.place));
        Err(Error::of_kind(Kind::TooLarge, cause).at(place).about(Key::Count))
    }

    fn check_rounds(&self) -> Result<()> {
        let (round, last) = (&self.order.round, limits::DEALT / self.order.scrambles().max(1));
        if round.value <= last {
            return Ok(());
        }
        Err(Error::of_kind(Kind::TooLarge, message!("too-many-weeks", most = limits::DEALT, last)).at(&round.place))
    }

    fn has_roster(&self) -> bool {
        self.order.pupils().next().is_some()
    }

    fn remedy(&self, most_scrambles: usize) -> Message {
        let lengths = || self.order.batches.iter().map(|batch| batch.levels.len());
        if self.counts.is_empty() || most_scrambles == 0 {
            message!("remedy-own-puzzles")
        } else if self.has_roster() {
            message!("remedy-split-roster", most = most_scrambles / lengths().max().unwrap_or(1))
        } else {
            message!("remedy-count", most = most_scrambles / lengths().sum::<usize>().max(1))
        }
    }
}
