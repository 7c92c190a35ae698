//! The lesson as the value of a template's variable.

use serde::Serialize;

use super::route::Route;
use crate::lesson::Lesson;
use crate::puzzle::{Arrangement, Cell};
use crate::recipe::Wording;
use crate::template::write_board;

#[derive(Serialize)]
pub struct LessonView {
    opening: String,
    opening_tiles: Vec<String>,
    /// Labels at the two ends of the first row, then at the foot of the first column.
    corners: [String; 3],
    /// The labels of the cards that are as far from the first as any can be.
    farthest: Vec<String>,
    cycle: CycleView,
    stretched: Option<CycleView>,
    opposite: String,
    three: String,
    three_tiles: Vec<String>,
    stages: Vec<String>,
    stage_tiles: Vec<String>,
    /// The same, but empty if they are on another grid.
    swap: Vec<String>,
    swap_tiles: Vec<String>,
    suspects: Vec<String>,
    /// The numbers that the questions on other grids need, and that no card of the target has.
    missing_cards: Vec<String>,
}

#[derive(Serialize)]
struct CycleView {
    route: Route,
    tiles: Vec<String>,
}

impl LessonView {
    pub fn new(lesson: &Lesson, wording: &Wording) -> Self {
        let (target, size) = (&wording.target, wording.target.size());
        let label = |home: Cell| wording.isolate(&target.labels()[home]);
        // Each tile goes to the place of the next, and the last to the place of the first.
        let tiles = |board: &Arrangement| {
            let goes_to = |home: Cell| board.cards().iter().position(|card| card.home() == home);
            let first = board.displaced().next();
            let homes = std::iter::successors(first, |&home| goes_to(home).filter(|&next| Some(next) != first));
            homes.map(|home| wording.isolate(&target.for_size(board.size()).labels()[home])).collect()
        };
        let cycle = |moves: &Vec<_>| CycleView {
            route: Route::new(moves, wording),
            tiles: tiles(&Arrangement::solved(size).after(moves)),
        };
        let is_opposite = |line: usize, lines: usize| line.min(lines - line) == lines / 2;
        let is_farthest = |&cell: &Cell| {
            let (row, column) = size.position(cell);
            is_opposite(row, size.rows()) && is_opposite(column, size.columns())
        };
        let other_grids =
            lesson.swap.iter().chain(&lesson.suspects).map(Arrangement::size).filter(|&other| other != size);
        let other_cards = other_grids.map(|other| other.cells()).max().unwrap_or(0);
        let own_swap = if size.has_even_side() { &lesson.swap[..] } else { &[] };
        Self {
            opening: write_board(&lesson.opening),
            opening_tiles: tiles(&lesson.opening),
            corners: [0, size.columns() - 1, size.cell(size.rows() - 1, 0)].map(label),
            farthest: (0..size.cells()).filter(is_farthest).map(label).collect(),
            cycle: cycle(&lesson.cycle),
            stretched: lesson.stretched.as_ref().map(cycle),
            opposite: write_board(&lesson.opposite),
            three: write_board(&lesson.three),
            three_tiles: tiles(&lesson.three),
            stages: lesson.swap.iter().map(write_board).collect(),
            stage_tiles: lesson.swap.first().map(tiles).unwrap_or_default(),
            swap: own_swap.iter().map(write_board).collect(),
            swap_tiles: own_swap.first().map(tiles).unwrap_or_default(),
            missing_cards: (1..=other_cards)
                .map(|card| card.to_string())
                .filter(|card| !target.labels().contains(card))
                .collect(),
            suspects: lesson.suspects.iter().map(write_board).collect(),
        }
    }
}
