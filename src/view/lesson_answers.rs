//! The lesson's answers as the value of a variable in the host's templates.

use serde::Serialize;

use super::route::{Route, Step};
use crate::lesson::{Leg, Lesson, LessonAnswers, moves_of};
use crate::puzzle::{Arrangement, Card, Move};
use crate::recipe::Wording;
use crate::template::write_board;

#[derive(Serialize)]
pub struct LessonAnswersView {
    cycle: CycleView,
    opposite: CycleView,
    three: CycleView,
    stretched: Option<CycleView>,
    stages: Vec<StageView>,
    /// The same, but empty if they are on another grid.
    swap: Vec<StageView>,
    suspects: Vec<SuspectView>,
    two_swaps: StageView,
}

/// A route from the target.
#[derive(Serialize)]
struct CycleView {
    #[serde(flatten)]
    route: Route,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct StageView {
    board: String,
    route: Route,
    legs: Vec<LegView>,
}

#[derive(Serialize)]
struct LegView {
    board: String,
    route: Route,
    is_cycle: bool,
}

#[derive(Serialize)]
struct SuspectView {
    board: String,
    swaps: Vec<[String; 2]>,
    /// `None` for the impossible one.
    route: Option<Route>,
}

impl LessonAnswersView {
    pub fn new(lesson: &Lesson, answers: &LessonAnswers, wording: &Wording) -> Self {
        let target = &wording.target;
        let stages = || lesson.swap.iter().zip(&answers.swap).map(|(board, legs)| StageView::new(board, legs, wording));
        let suspect = |(board, moves): (&Arrangement, &Option<Vec<Move>>)| {
            let label = |card: Card| wording.isolate(target.for_size(board.size()).label(card));
            SuspectView {
                board: write_board(board),
                swaps: board.swaps_home().into_iter().map(|(one, other)| [label(one), label(other)]).collect(),
                route: moves.as_ref().map(|moves| Route::new(moves, wording)),
            }
        };
        let solved = Arrangement::solved(target.size());
        let cycle =
            |moves: &[Move]| CycleView { route: Route::new(moves, wording), steps: Step::all(&solved, moves, wording) };
        Self {
            cycle: cycle(&lesson.cycle),
            opposite: cycle(&answers.opposite),
            three: cycle(&answers.three),
            stretched: lesson.stretched.as_deref().map(cycle),
            stages: stages().collect(),
            swap: stages().filter(|_| target.size().has_even_side()).collect(),
            two_swaps: StageView::new(&solved, &answers.two_swaps, wording),
            suspects: lesson.suspects.iter().zip(&answers.suspects).map(suspect).collect(),
        }
    }
}

impl StageView {
    fn new(start: &Arrangement, legs: &[Leg], wording: &Wording) -> Self {
        let leg = |(index, leg): (usize, &Leg)| LegView {
            board: write_board(&start.after(&moves_of(&legs[..index]))),
            route: Route::new(&leg.moves, wording),
            is_cycle: leg.is_cycle,
        };
        Self {
            board: write_board(start),
            route: Route::new(&moves_of(legs), wording),
            legs: legs.iter().enumerate().map(leg).collect(),
        }
    }
}
