//! The order in which a listed level's boards come up, round by round.

use std::collections::VecDeque;

use super::dice::Dice;
use crate::puzzle::Arrangement;

/// The golden section in thousandths. Steps of that share keep successive rounds far apart in the pile.
const GOLDEN_SECTION: u64 = 618;

pub struct Pile {
    /// Shuffled once, for all the rounds.
    boards: Vec<Arrangement>,
    /// Positions in `boards`: those that are still to come, and the order of the round's last shuffle.
    queue: VecDeque<usize>,
    last_shuffle: Vec<usize>,
}

/// What becomes of a board that comes up.
pub enum Verdict {
    Take,
    /// It waits for another sheet.
    Leave,
    Discard,
}

impl Pile {
    pub fn new(mut boards: Vec<Arrangement>, dice: &mut Dice) -> Self {
        dice.shuffle(&mut boards);
        Self { boards, queue: VecDeque::new(), last_shuffle: Vec::new() }
    }

    pub fn boards(&self) -> &[Arrangement] {
        &self.boards
    }

    /// Cuts the pile further on for each round, by a step that has no factor in common with its size.
    /// A sheet then meets every board once before any comes back to it.
    pub fn begin_round(&mut self, round: usize, is_in_play: impl Fn(&Arrangement) -> bool) {
        self.queue = (0..self.boards.len()).filter(|&position| is_in_play(&self.boards[position])).collect();
        self.last_shuffle.clear();
        let size = self.queue.len().max(1) as u64;
        let step = (size * GOLDEN_SECTION / 1000..).find(|&step| gcd(step, size) == 1).unwrap_or(1);
        self.queue.rotate_left((step * (round as u64 - 1) % size) as usize);
    }

    pub fn draw(&mut self, judge: impl Fn(&Arrangement) -> Verdict) -> Option<Arrangement> {
        let mut left = 0;
        loop {
            let board = &self.boards[*self.queue.get(left)?];
            match judge(board) {
                Verdict::Leave => left += 1,
                Verdict::Discard => _ = self.queue.remove(left),
                Verdict::Take => return self.queue.remove(left).map(|_| board.clone()),
            }
        }
    }

    /// Puts the boards that have gone behind those that are waiting, in a new order.
    pub fn shuffle_back(&mut self, dice: &mut Dice) {
        if self.last_shuffle.is_empty() {
            self.last_shuffle.extend(0..self.boards.len());
        }
        dice.shuffle(&mut self.last_shuffle);
        let mut is_waiting = vec![false; self.boards.len()];
        for &position in &self.queue {
            is_waiting[position] = true;
        }
        self.queue.extend(self.last_shuffle.iter().filter(|&&position| !is_waiting[position]));
    }
}

fn gcd(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { gcd(other, one % other) }
}
