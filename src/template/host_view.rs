//! The variables of the key's template.

use serde::Serialize;

use super::attributes::write_board;
use super::player_view::{SharedView, SheetView, StepView};
use super::route_view::Route;
use crate::error::Result;
use crate::lesson::{Lesson, LessonAnswers};
use crate::plan::{Answer, Job, Plan, Sheet};
use crate::puzzle::{Arrangement, Board, Card, Move, Notation, Trace, undo};
use crate::setting::Choice;
use crate::spec::Settings;
use crate::text::isolate;

#[derive(Serialize)]
pub struct HostView<'v> {
    #[serde(flatten)]
    shared: &'v SharedView,
    /// "kit", "worksheets" or "key".
    job: &'static str,
    /// Text, since 0 would count as false.
    seed: Option<String>,
    has_names: bool,
    has_groups: bool,
    key_style: &'static str,
    hints: bool,
    puzzles: Vec<AnswerView>,
    answers: Option<LessonAnswersView>,
}

#[derive(Serialize)]
struct AnswerView {
    #[serde(flatten)]
    sheet: SheetView,
    group: Option<String>,
    /// What made the starter from the target: the host's route undone, or else the solution.
    shifts: Route,
    solution: Route,
    shortest: bool,
    longer_route: Option<Route>,
    /// The solution's first move, if hints are wanted.
    hint: Option<StepView>,
}

#[derive(Serialize)]
struct LessonAnswersView {
    opposite: Route,
    three: Route,
    swap: Vec<StageView>,
    suspects: Vec<SuspectView>,
}

#[derive(Serialize)]
struct StageView {
    board: String,
    route: Route,
}

#[derive(Serialize)]
struct SuspectView {
    board: String,
    swaps: Vec<[String; 2]>,
    /// `None` for the impossible one.
    route: Option<Route>,
}

impl<'v> HostView<'v> {
    pub fn new(
        shared: &'v SharedView,
        job: Job,
        settings: &Settings,
        plan: &Plan,
        lesson: Option<&(Lesson, LessonAnswers)>,
        notation: &Notation,
    ) -> Result<Self> {
        let target = &settings.boards.target;
        let answer = |(sheet, answer): (&Sheet, &Answer)| {
            let moves = answer.solution.moves();
            let first = settings.hints.then(|| Trace::record(&sheet.starter, &moves[..1])).transpose()?;
            Ok(AnswerView {
                sheet: SheetView::new(sheet, shared),
                group: answer.group.as_deref().map(isolate),
                shifts: Route::new(&undo(answer.longer_route.as_deref().unwrap_or(moves)), notation),
                solution: Route::new(moves, notation),
                shortest: answer.solution.is_shortest(),
                longer_route: answer.longer_route.as_ref().map(|route| Route::new(route, notation)),
                hint: first.map(|trace| StepView::new(&trace.steps()[0], target, notation)),
            })
        };
        Ok(Self {
            shared,
            job: match job {
                Job::Kit | Job::KitKey => "kit",
                Job::Worksheets | Job::WorksheetsKey => "worksheets",
                Job::Key | Job::StarterKey => "key",
            },
            seed: plan.seed.map(|seed| seed.to_string()),
            has_names: plan.sheets.iter().any(|sheet| sheet.name.is_some()),
            has_groups: plan.answers.iter().any(|answer| answer.group.is_some()),
            key_style: settings.key_style.name(),
            hints: settings.hints,
            puzzles: plan.sheets.iter().zip(&plan.answers).map(answer).collect::<Result<_>>()?,
            answers: lesson.map(|(lesson, answers)| LessonAnswersView::new(lesson, answers, target, notation)),
        })
    }
}

impl LessonAnswersView {
    fn new(lesson: &Lesson, answers: &LessonAnswers, target: &Board, notation: &Notation) -> Self {
        let stage = |(board, moves): (&Arrangement, &Vec<Move>)| StageView {
            board: write_board(board),
            route: Route::new(moves, notation),
        };
        let suspect = |(board, moves): (&Arrangement, &Option<Vec<Move>>)| {
            let label = |card: Card| isolate(target.for_size(board.size()).label(card));
            SuspectView {
                board: write_board(board),
                swaps: board.swaps_home().into_iter().map(|(one, other)| [label(one), label(other)]).collect(),
                route: moves.as_ref().map(|moves| Route::new(moves, notation)),
            }
        };
        Self {
            opposite: Route::new(&answers.opposite, notation),
            three: Route::new(&answers.three, notation),
            swap: lesson.swap.iter().zip(&answers.swap).map(stage).collect(),
            suspects: lesson.suspects.iter().zip(&answers.suspects).map(suspect).collect(),
        }
    }
}
