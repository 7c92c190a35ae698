//! The variables of a player's template.
//!
//! Nothing here is built from an `Answer` or a seed, so no template can print one.

use serde::Serialize;

use super::attributes::write_board;
use super::lesson_view::LessonView;
use super::route_view::Route;
use crate::language::Words;
use crate::lesson::Lesson;
use crate::plan::{Plan, Question};
use crate::puzzle::{Arrangement, Axis, Board, Notation, Trace};
use crate::setting::{Choice, KitPart};
use crate::spec::Settings;
use crate::text::isolate;

#[derive(Serialize)]
pub struct PlayerView<'v> {
    #[serde(flatten)]
    shared: &'v SharedView,
    puzzles: Vec<QuestionView>,
    /// False if edge labels take the mat's place.
    mat_fits: bool,
    /// How many pages a booklet has over, to fill its last sheet.
    spare_pages: usize,
}

/// What the key's template gets as well.
#[derive(Serialize)]
pub struct SharedView {
    title: String,
    rows: usize,
    columns: usize,
    target: String,
    example: ExampleView,
    log_style: &'static str,
    log_rows: usize,
    per_page: usize,
    large_print: bool,
    picture: bool,
    matching: bool,
    shapes: bool,
    simple: bool,
    round: usize,
    ladder: bool,
    parts: Vec<&'static str>,
    sets: usize,
    lesson: Option<LessonView>,
}

#[derive(Serialize)]
pub(super) struct QuestionView {
    number: usize,
    sheet: usize,
    rung: usize,
    rungs: usize,
    mark: String,
    name: Option<String>,
    starter: String,
    /// The roster gives this sheet large print, which the others do not have.
    own_large_print: bool,
    goal: Option<GoalView>,
}

#[derive(Serialize)]
struct GoalView {
    moves: usize,
    is_fewest: bool,
}

#[derive(Serialize)]
struct ExampleView {
    starter: String,
    route: Route,
    steps: Vec<StepView>,
}

#[derive(Serialize)]
pub(super) struct StepView {
    route: Route,
    is_row: bool,
    line: String,
    direction: String,
    wrapped: String,
    before: String,
    board: String,
}

impl<'v> PlayerView<'v> {
    pub fn new(shared: &'v SharedView, questions: &[Question], mat_fits: bool, spare_pages: usize) -> Self {
        let puzzles = questions.iter().map(|question| QuestionView::new(question, shared)).collect();
        Self { shared, puzzles, mat_fits, spare_pages }
    }
}

impl SharedView {
    /// It takes no answer and no seed from `plan`.
    pub fn new(settings: &Settings, words: &Words, example: &Trace, plan: &Plan, lesson: Option<&Lesson>) -> Self {
        let (boards, notation) = (&settings.boards, &words.notation);
        let (print, ladder) = (&settings.print, plan.has_ladders());
        let has = |&&part: &&KitPart| match part {
            KitPart::Lesson => lesson.is_some(),
            // Each simple puzzle is a mat of its own.
            KitPart::Mat if print.simple && print.parts.is_none() => false,
            _ => print.has(part),
        };
        Self {
            title: isolate(settings.title.as_ref().map_or(&words.title, |title| &title.value)),
            rows: boards.size().rows(),
            columns: boards.size().columns(),
            target: write_board(&Arrangement::solved(boards.size())),
            example: ExampleView {
                starter: write_board(example.start()),
                route: Route::new(&boards.example, notation),
                steps: StepView::all(example, &boards.named_target(), notation),
            },
            log_style: settings.log_style.name(),
            log_rows: plan.log.full,
            per_page: if ladder { 1 } else { print.per_page },
            large_print: print.large,
            round: settings.scramble.round.value,
            ladder,
            parts: KitPart::ALL.iter().filter(has).map(|part| part.name()).collect(),
            sets: print.sets,
            matching: boards.matching.has_repeats(),
            shapes: boards.shapes.is_some(),
            simple: print.simple,
            picture: settings.picture.is_some(),
            lesson: lesson.map(|lesson| LessonView::new(lesson, &boards.target, notation)),
        }
    }
}

impl QuestionView {
    pub(super) fn new(question: &Question, shared: &SharedView) -> Self {
        Self {
            number: question.number,
            sheet: question.sheet,
            rung: question.rung,
            rungs: question.rungs,
            goal: question.goal.map(|goal| GoalView { moves: goal.moves, is_fewest: goal.is_fewest }),
            mark: question.mark.clone(),
            name: question.name.as_deref().map(isolate),
            starter: write_board(&question.starter),
            own_large_print: question.large_print && !shared.large_print,
        }
    }
}

impl StepView {
    pub(super) fn all(trace: &Trace, target: &Board, notation: &Notation) -> Vec<Self> {
        let boards_before = [trace.start()].into_iter().chain(trace.steps().iter().map(|step| &step.board));
        let views = trace.steps().iter().zip(boards_before).map(|(step, before)| Self {
            route: Route::new(&[step.shift], notation),
            is_row: step.shift.axis() == Axis::Row,
            line: notation.line(step.shift.axis(), step.shift.index()),
            direction: notation.direction(step.shift.direction()).to_owned(),
            wrapped: isolate(target.label(step.wrapped)),
            before: write_board(before),
            board: write_board(&step.board),
        });
        views.collect()
    }
}
