//! How large a run will be, worked out before anything is dealt.

use std::collections::BTreeMap;

use super::Job;
use super::order::Order;
use crate::error::{Error, Kind, Place, Result, counted, thousands};
use crate::limits;
use crate::puzzle::Size;
use crate::scramble::{Level, exact_moves};
use crate::setting::Key;
use crate::spec::{Pupil, Settings};

pub struct Forecast<'s> {
    settings: &'s Settings,
    /// How many scrambles each level has.
    counts: BTreeMap<Level, usize>,
    has_roster: bool,
    job: Job,
    /// How many boards are dealt in each round, whether they are printed or not.
    dealt: usize,
    /// The most puzzles that one more pupil, or one more in the count, would add.
    puzzles_each: usize,
    counted_at: Option<&'s Place>,
}

/// The pages of the players' file.
#[derive(Clone, Copy)]
pub struct PageUse {
    /// With one page's worth of puzzles, and for each further one.
    pub first: usize,
    pub further: usize,
}

impl<'s> Forecast<'s> {
    pub fn new(job: Job, settings: &'s Settings, pupils: Option<&'s [Pupil]>) -> Self {
        let mut order = Order::new(job, settings, pupils);
        if job == Job::StarterKey || !job.has_puzzles(settings) {
            order.batches.clear();
        }
        let rungs = order.batches.iter().map(|batch| batch.levels.len());
        Self {
            settings,
            counts: order
                .instead
                .as_ref()
                .map_or_else(|| order.counts(), |levels| levels.iter().map(|&level| (level, 1)).collect()),
            has_roster: pupils.is_some(),
            job,
            dealt: order.puzzles(),
            puzzles_each: if pupils.is_some() { rungs.max().unwrap_or(0) } else { rungs.sum() },
            counted_at: order.counted_at,
        }
    }

    pub fn puzzles(&self) -> usize {
        self.settings.boards.puzzles.len() + self.scrambles()
    }

    fn scrambles(&self) -> usize {
        self.counts.values().sum()
    }

    /// The moves in the longest key, as far as the levels make sure of it.
    pub fn longest_known_key(&self) -> usize {
        let known = |level: &Level| if let Level::Moves(moves) = level { Some(*moves) } else { None };
        let longest = self.counts.keys().filter_map(known).max().unwrap_or(0);
        // Beyond the exact levels, a board may need a move fewer than the last of them.
        exact_moves(&self.settings.boards.matching).filter(|&exact| longest > exact).map_or(longest, |exact| exact - 1)
    }

    /// The moves in the longest key, or a few more.
    pub fn longest_key(&self) -> usize {
        self.own_keys().chain(self.counts.keys().map(|&level| self.moves_at(level))).max().unwrap_or(0)
    }

    fn moves_at(&self, level: Level) -> usize {
        match level {
            Level::Moves(moves) => moves,
            Level::Random => moves_for_any_board(self.settings.boards.size()),
        }
    }

    fn own_keys(&self) -> impl Iterator<Item = usize> {
        let puzzles = self.settings.boards.puzzles.iter();
        puzzles.map(|puzzle| puzzle.route.as_ref().map_or(self.moves_at(Level::Random), Vec::len))
    }

    /// Refuses a run that is beyond a limit, and advises a number that is within them all.
    pub fn check(&self, pages: Option<PageUse>) -> Result<()> {
        let (own, puzzles) = (self.settings.boards.puzzles.len(), self.puzzles());
        let cards = |moves: usize| ((moves + 1) * self.settings.boards.size().cells()) as u64;
        let own_cards: u64 = self.own_keys().map(cards).sum();
        let dealt_cards: u64 =
            self.counts.iter().map(|(&level, &count)| cards(self.moves_at(level)) * count as u64).sum();
        // A roster's pupils may have the levels in any order, so each is taken at the longest.
        let cards_each = match self.has_roster {
            true => cards(self.longest_key()),
            false => dealt_cards.div_ceil(self.scrambles().max(1) as u64).max(1),
        };
        let most_for_key = own + (limits::KEY_CARDS.saturating_sub(own_cards) / cards_each) as usize;
        let most_for_pages = pages.map_or(usize::MAX, |PageUse { first, further }| {
            (1 + limits::PAGES.saturating_sub(first) / further.max(1)) * self.settings.print.per_page
        });

        let most_for_slides =
            if self.job == Job::Slides { limits::SLIDES / (self.longest_key() + 1) } else { usize::MAX };

        let asked = counted(puzzles, "puzzle");
        let (cause, otherwise) = if puzzles > limits::PUZZLES {
            (format!("that makes {asked}, and a run has {} at most", thousands(limits::PUZZLES)), String::new())
        } else if own_cards + dealt_cards > limits::KEY_CARDS {
            let moves = self.longest_key();
            let cause = format!("a key with {asked} of up to about {moves} moves on this grid is too large to print");
            (cause, format!(", or ask for fewer {}", Key::Moves))
        } else if puzzles > most_for_pages {
            let most = thousands(limits::PAGES);
            let cause = format!("with this log, {asked} would take more than {most} pages");
            // A log that was not given a length is as long as the keys need.
            let key = if self.settings.log_rows.is_some() { Key::LogRows } else { Key::Moves };
            (cause, format!(", or shorten the log with fewer {key}"))
        } else if puzzles > most_for_slides {
            let cause = format!("{asked} could take more than {} slides", thousands(limits::SLIDES));
            (cause, format!(", or ask for fewer {}", Key::Moves))
        } else {
            return self.check_rounds();
        };
        let most = limits::PUZZLES.min(most_for_key).min(most_for_pages).min(most_for_slides);
        let hint = self.advice(most.saturating_sub(own)) + &otherwise;
        Err(Error::old_of_kind(Kind::TooLarge, cause, hint).at(self.place()).about(Key::Count))
    }

    fn check_rounds(&self) -> Result<()> {
        let (round, most) = (&self.settings.scramble.round, limits::DEALT / self.dealt.max(1));
        if round.value <= most {
            return Ok(());
        }
        let cause =
            format!("every week up to this one is dealt, which makes more than {} boards", thousands(limits::DEALT));
        let hint = format!("ask for fewer puzzles, or for a {} of {most} or less", Key::Round);
        Err(Error::old_of_kind(Kind::TooLarge, cause, hint).at(&round.place))
    }

    fn advice(&self, most_scrambles: usize) -> String {
        let each = most_scrambles / self.puzzles_each.max(1);
        match (self.has_roster, each) {
            _ if self.counts.is_empty() || most_scrambles == 0 => "give fewer `[[puzzle]]` entries".to_owned(),
            (true, _) => format!("split the roster into lists of {} or fewer", counted(each, "pupil")),
            (false, _) => format!("set {} to {each} or less", Key::Count),
        }
    }

    fn place(&self) -> Option<&Place> {
        let own = self.settings.boards.puzzles.last().map(|puzzle| &puzzle.place);
        self.counted_at.or(own)
    }
}

/// A little over the usual length of a key that is built, which on 10 by 10 is 388 moves.
fn moves_for_any_board(size: Size) -> usize {
    size.cells() * (size.rows() + size.columns()) / 4
}
