//! Keeping a class's boards out of a booklet or slides, whose solutions the pupils see.
//!
//! The puzzles are dealt as they would be with no class, and only those that a sheet has are replaced.

use std::cmp::Reverse;

use itertools::Itertools;

use super::dealing::{self, ClassBoards};
use super::{Plan, supply};
use crate::class::{Class, Text};
use crate::error::{Kind, Notes, Result, message};
use crate::recipe::Order;
use crate::scramble::Dealer;
use crate::setting::Key;
use crate::spec::Boards;

/// The boards of a roster's sheets, up to the week of their `order`. `dealer` is a new one.
pub fn of_roster(order: &Order, mut dealer: Dealer, boards: &Boards) -> Result<ClassBoards> {
    let order = supply::within(order, &mut dealer, boards, &mut Notes::default())?;
    Ok(dealing::deal(&order, &mut dealer, &|_, _| {}, &mut |_, _| Ok(()), &mut Notes::default())?.1)
}

pub fn of_class(class: &Class) -> ClassBoards {
    let puzzles = class.puzzles().map(|(week, _, puzzle)| (puzzle.starter.0.clone(), week.week));
    puzzles.sorted_by_key(|&(_, week)| week).collect()
}

/// Replaces the puzzles of `plan` that the `class` has. Where a level is too small, the oldest sheets give way.
pub fn replace(
    plan: &mut Plan,
    class: &ClassBoards,
    dealer: &mut Dealer,
    boards: &Boards,
    notes: &mut Notes,
) -> Result<()> {
    // Each of these sheets has one puzzle.
    let week_of = |plan: &Plan, index: usize| class.get(&plan.sheets[index].puzzles[0].starter).copied();
    let shared = (0..plan.sheets.len()).filter(|&index| week_of(plan, index).is_some());
    let by_level = shared.filter_map(|index| Some((plan.answers[index][0].level?, index))).into_group_map();
    for (level, mut shared) in by_level.into_iter().sorted() {
        let (mut others, mut free) = (Vec::new(), 0);
        while free < shared.len()
            && let Some(dealt) = dealer.next_board(level)
        {
            free += usize::from(!class.contains_key(&dealt.board));
            others.push(dealt);
        }
        others.sort_by_key(|dealt| class.get(&dealt.board));
        if free < shared.len() {
            shared.sort_by_key(|&index| Reverse(week_of(plan, index)));
        }
        for (&index, other) in shared.iter().zip(others) {
            if class.get(&other.board).copied() < week_of(plan, index) {
                let number = plan.sheets[index].puzzles[0].number;
                let (questions, answers) =
                    plan.checked(boards, number, dealing::solved(vec![other], &[level], dealer))?;
                (plan.sheets[index].puzzles, plan.answers[index]) = (questions, answers);
            }
        }
        let weeks: Vec<usize> = shared.iter().filter_map(|&index| week_of(plan, index)).collect();
        if let Some(&week) = weeks.iter().max() {
            notes.add(
                Kind::Quality,
                Key::Moves,
                message!("level-too-small", level = level.of_puzzles(), count = weeks.len(), week),
            );
        }
    }
    Ok(())
}

/// Has later weeks avoid the puzzles of `plan`.
pub fn remember(plan: &Plan, class: &mut Class) {
    for puzzle in plan.sheets.iter().flat_map(|sheet| &sheet.puzzles).filter(|puzzle| puzzle.number > 0) {
        let board = Text(puzzle.starter.clone());
        if !class.shown.contains(&board) {
            class.shown.push(board);
        }
    }
}
