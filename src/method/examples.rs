//! A board for each rule that a grid and its cards have a use for, to be pictured.

use std::cmp::Reverse;

use itertools::Itertools;

use super::rules::{self, Leg, Reason};
use super::{Aim, Step};
use crate::puzzle::{Arrangement, Card, Cell, Matching, Move};

/// In the order in which they are taught: what catalogues call each rule, and the reasons for its moves.
const RULES: [(&str, &[Reason]); 8] = [
    ("top", &[Reason::Across, Reason::Lift]),
    ("top-out", &[Reason::Drop]),
    ("middle", &[Reason::Open, Reason::Enter, Reason::Close]),
    ("middle-aside", &[Reason::Aside]),
    ("middle-out", &[Reason::OutDown, Reason::OutAside, Reason::OutUp]),
    ("bottom", &[Reason::Along]),
    ("bottom-others", &[Reason::Place, Reason::Mend]),
    ("last-two", &[Reason::Swap]),
];

pub struct Example {
    pub rule: &'static str,
    pub step: Step,
    /// The step's first moves, which are the rule's own. Any others follow an earlier rule.
    pub moves: Vec<Move>,
}

pub fn examples(matching: &Matching) -> Vec<Example> {
    let (size, aim) = (matching.size(), Aim::whole(matching.clone()));
    let pairs = (0..size.cells()).tuple_combinations::<(Cell, Cell)>();
    // The first card of a higher row slides along too, and words are enough for that.
    let is_pictured = |(home, _, legs): &(Cell, Cell, Vec<Leg>)| {
        legs.first().is_some_and(|first| first.reason != Reason::Along || size.position(*home).0 + 1 == size.rows())
    };
    let mut ways =
        pairs.map(|(home, cell)| (home, cell, rules::legs(&aim, cell, home))).filter(is_pictured).collect_vec();
    // The best show a card that is done beside the one that travels, and every part of their rule, in few moves.
    ways.sort_by_key(|(home, _, legs)| (size.position(*home).1 == 0, Reverse(legs.len()), rules::length(legs)));

    let example = |(rule, reasons): (&'static str, &[Reason])| {
        let mut fitting = ways.iter().filter(|(.., legs)| reasons.contains(&legs[0].reason));
        let step = fitting.find_map(|(home, cell, legs)| {
            Some(Step { card: Card::with_home(*home), before: board(matching, *home, *cell)?, legs: legs.clone() })
        })?;
        let own = step.legs.iter().filter(|leg| reasons.contains(&leg.reason));
        Some(Example { rule, moves: own.flat_map(|leg| leg.moves.iter().copied()).collect(), step })
    };
    RULES.into_iter().filter_map(example).collect()
}

/// A board that can be solved and is done as far as `home`, whose card is in `cell`. The later cards are mixed.
fn board(matching: &Matching, home: Cell, cell: Cell) -> Option<Arrangement> {
    let (size, later) = (matching.size(), (home + 1..matching.size().cells()).rev().collect_vec());
    let mixed = |(turn, is_swapped): (usize, bool)| {
        let mut cards = later.clone();
        cards.rotate_left(turn);
        cards.swap(0, usize::from(is_swapped).min(later.len() - 1));
        cards.insert(cell - home, home);
        Arrangement::from_homes(size, (0..home).chain(cards))
    };
    let is_fit = |board: &Arrangement| {
        matching.displaced(board).next() == Some(home) && (board.is_solvable() || matching.has_repeats())
    };
    (0..later.len()).cartesian_product([false, true]).filter_map(mixed).find(is_fit)
}
