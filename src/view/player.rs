//! The variables of a player's template.
//!
//! Nothing here is built from an `Answer` or a seed, so no template can print one.

use serde::Serialize;

use super::lesson::LessonView;
use super::method::HowToView;
use super::route::{Route, Step};
use crate::plan::{Question, Sheet};
use crate::puzzle::Arrangement;
use crate::recipe::{LogLength, Recipe, Wording};
use crate::setting::Choice;
use crate::template::{write_board, write_boards, write_moves};

#[derive(Serialize)]
pub struct PlayerView<'v> {
    #[serde(flatten)]
    shared: &'v SharedView,
    #[serde(flatten)]
    measured: Measured,
    sheets: Vec<SheetView<QuestionView<'v>>>,
}

/// What only layout can tell.
#[derive(Serialize)]
pub struct Measured {
    /// False if edge labels take the mat's place.
    pub mat_fits: bool,
    pub title_fits_footer: bool,
    /// How many pages a booklet has over, to fill its last sheet.
    pub spare_pages: usize,
}

/// What the host's templates get as well.
#[derive(Serialize)]
pub struct SharedView {
    title: String,
    subtitle: Option<String>,
    rows: usize,
    columns: usize,
    target: String,
    example: ExampleView,
    log_style: &'static str,
    log_rows: usize,
    /// The sheets have one, whether or not these pages are the sheets.
    has_log: bool,
    stack: bool,
    per_page: usize,
    large_print: bool,
    picture: bool,
    matching: bool,
    shapes: bool,
    simple: bool,
    round: usize,
    week: Option<usize>,
    ladder: bool,
    parts: Vec<&'static str>,
    sets: usize,
    task: &'static str,
    lesson: Option<LessonView>,
    how_to: Option<HowToView>,
}

#[derive(Serialize)]
pub(super) struct SheetView<Puzzle> {
    number: usize,
    reader: Option<String>,
    style: StyleView,
    puzzles: Vec<Puzzle>,
}

#[derive(Serialize)]
struct StyleView {
    large: bool,
}

/// It has its sheet's number, reader and style, so that it can be printed alone.
#[derive(Serialize)]
pub(super) struct QuestionView<'v> {
    number: usize,
    mark: &'v str,
    /// On its sheet, from 1. The only puzzle of a sheet has none.
    place: Option<usize>,
    /// It is the worked example, which the rules have solved.
    is_warm_up: bool,
    starter: String,
    task: &'static str,
    exercise: Option<ExerciseView>,
    goal: Option<GoalView>,
    sheet: usize,
    name: Option<String>,
    style: StyleView,
}

/// What the pupil is to supply is empty.
#[derive(Serialize)]
struct ExerciseView {
    moves: String,
    boards: String,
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
    steps: Vec<Step>,
}

impl<'v> PlayerView<'v> {
    pub fn new(shared: &'v SharedView, sheets: &'v [Sheet], wording: &Wording, measured: Measured) -> Self {
        let view = |sheet: &'v Sheet| {
            SheetView::new(sheet, wording, sheet.puzzles.iter().map(|puzzle| QuestionView::new(sheet, puzzle, wording)))
        };
        Self { shared, measured, sheets: sheets.iter().map(view).collect() }
    }
}

impl SharedView {
    pub fn new(recipe: &Recipe, wording: &Wording, sheets: &[Sheet], per_page: usize, log: LogLength) -> Self {
        let Recipe { boards, print, .. } = recipe;
        let example = boards.example_board();
        Self {
            title: wording.isolate(&wording.title),
            subtitle: print.subtitle.as_ref().map(|subtitle| wording.isolate(&subtitle.value)),
            rows: boards.size().rows(),
            columns: boards.size().columns(),
            target: write_board(&Arrangement::solved(boards.size())),
            example: ExampleView {
                starter: write_board(&example),
                route: Route::new(&boards.example, wording),
                steps: Step::all(&example, &boards.example, wording),
            },
            log_style: print.log_style.name(),
            log_rows: log.full,
            has_log: recipe.has_log,
            stack: print.stack,
            per_page,
            large_print: print.large,
            round: recipe.order.round.value,
            week: recipe.week,
            ladder: sheets.iter().any(|sheet| sheet.puzzles.len() > 1),
            parts: recipe.kit_parts.iter().map(|part| part.name()).collect(),
            sets: print.sets,
            matching: boards.matching.has_repeats(),
            shapes: boards.shapes.is_some(),
            simple: print.simple,
            picture: recipe.is_pictured,
            task: boards.task.name(),
            how_to: (!recipe.method_examples.is_empty())
                .then(|| HowToView::new(&recipe.method_examples, wording, recipe)),
            lesson: recipe.lesson.as_ref().map(|(lesson, _)| LessonView::new(lesson, wording)),
        }
    }
}

impl<Puzzle> SheetView<Puzzle> {
    pub(super) fn new(sheet: &Sheet, wording: &Wording, puzzles: impl Iterator<Item = Puzzle>) -> Self {
        let style = StyleView { large: sheet.style.large };
        Self {
            number: sheet.number,
            reader: sheet.name().map(|text| wording.isolate(text)),
            style,
            puzzles: puzzles.collect(),
        }
    }
}

impl<'v> QuestionView<'v> {
    pub(super) fn new(sheet: &Sheet, question: &'v Question, wording: &Wording) -> Self {
        Self {
            number: question.number,
            mark: &question.mark,
            place: sheet.place_of(question),
            is_warm_up: question.is_warm_up,
            starter: write_board(&question.starter),
            task: question.task.name(),
            exercise: question.exercise.as_ref().map(|exercise| ExerciseView {
                moves: exercise.moves.as_deref().map(write_moves).unwrap_or_default(),
                boards: exercise.boards.as_deref().map(write_boards).unwrap_or_default(),
            }),
            goal: question.goal.map(|goal| GoalView { moves: goal.moves, is_fewest: goal.is_fewest }),
            sheet: sheet.number,
            name: sheet.name().map(|text| wording.isolate(text)),
            style: StyleView { large: sheet.style.large },
        }
    }
}
