//! The variables of a player's template.
//!
//! Nothing here is built from an `Answer` or a seed, so no template can print one.

use serde::Serialize;

use super::attributes::write_board;
use super::route_view::Route;
use crate::language::Words;
use crate::lesson::Lesson;
use crate::plan::Sheet;
use crate::puzzle::{Arrangement, Axis, Board, Cell, Notation, Step, Trace};
use crate::setting::Choice;
use crate::spec::Settings;
use crate::text::isolate;

#[derive(Serialize)]
pub struct PlayerView<'v> {
    #[serde(flatten)]
    shared: &'v SharedView,
    puzzles: Vec<SheetView>,
    /// False if edge labels take the mat's place.
    mat_fits: bool,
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
    lesson: Option<LessonView>,
}

#[derive(Serialize)]
pub(super) struct SheetView {
    number: usize,
    mark: String,
    name: Option<String>,
    starter: String,
    /// The roster gives this sheet large print, which the others do not have.
    own_large_print: bool,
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
    board: String,
}

#[derive(Serialize)]
struct LessonView {
    /// Labels at the two ends of the first row, then at the foot of the first column.
    corners: [String; 3],
    cycle: CycleView,
    stretched: Option<CycleView>,
    opposite: String,
    three: String,
    three_tiles: Vec<String>,
    swap: Vec<String>,
    swap_tiles: Vec<String>,
    suspects: Vec<String>,
}

#[derive(Serialize)]
struct CycleView {
    route: Route,
    tiles: Vec<String>,
}

impl<'v> PlayerView<'v> {
    pub fn new(shared: &'v SharedView, sheets: &[Sheet], mat_fits: bool) -> Self {
        Self { shared, puzzles: sheets.iter().map(|sheet| SheetView::new(sheet, shared)).collect(), mat_fits }
    }
}

impl SharedView {
    pub fn new(settings: &Settings, words: &Words, example: &Trace, log_rows: usize, lesson: Option<&Lesson>) -> Self {
        let (boards, notation) = (&settings.boards, &words.notation);
        Self {
            title: isolate(settings.title.as_ref().map_or(&words.title, |title| &title.value)),
            rows: boards.size().rows(),
            columns: boards.size().columns(),
            target: write_board(&Arrangement::solved(boards.size())),
            example: ExampleView {
                starter: write_board(example.start()),
                route: Route::new(&boards.example, notation),
                steps: example.steps().iter().map(|step| StepView::new(step, &boards.target, notation)).collect(),
            },
            log_style: settings.log_style.name(),
            log_rows,
            per_page: settings.print.per_page,
            large_print: settings.print.large,
            picture: settings.picture.is_some(),
            lesson: lesson.map(|lesson| LessonView::new(lesson, &boards.target, notation)),
        }
    }
}

impl SheetView {
    pub(super) fn new(sheet: &Sheet, shared: &SharedView) -> Self {
        Self {
            number: sheet.number,
            mark: sheet.mark.clone(),
            name: sheet.name.as_deref().map(isolate),
            starter: write_board(&sheet.starter),
            own_large_print: sheet.large_print && !shared.large_print,
        }
    }
}

impl StepView {
    pub(super) fn new(step: &Step, target: &Board, notation: &Notation) -> Self {
        Self {
            route: Route::new(&[step.shift], notation),
            is_row: step.shift.axis() == Axis::Row,
            line: notation.line(step.shift.axis(), step.shift.index()),
            direction: notation.direction(step.shift.direction()).to_owned(),
            wrapped: isolate(target.label(step.wrapped)),
            board: write_board(&step.board),
        }
    }
}

impl LessonView {
    fn new(lesson: &Lesson, target: &Board, notation: &Notation) -> Self {
        let size = target.size();
        let label = |home: Cell| isolate(&target.labels()[home]);
        // Each tile goes to the place of the next, and the last to the place of the first.
        let tiles = |board: &Arrangement| {
            let goes_to = |home: Cell| board.cards().iter().position(|card| card.home() == home);
            let first = board.displaced().next();
            std::iter::successors(first, |&home| goes_to(home).filter(|&next| Some(next) != first)).map(label).collect()
        };
        let cycle = |moves: &Vec<_>| CycleView {
            route: Route::new(moves, notation),
            tiles: tiles(&Arrangement::solved(size).after(moves)),
        };
        Self {
            corners: [0, size.columns() - 1, size.cell(size.rows() - 1, 0)].map(label),
            cycle: cycle(&lesson.cycle),
            stretched: lesson.stretched.as_ref().map(cycle),
            opposite: write_board(&lesson.opposite),
            three: write_board(&lesson.three),
            three_tiles: tiles(&lesson.three),
            swap: lesson.swap.iter().map(write_board).collect(),
            swap_tiles: lesson.swap.first().map(tiles).unwrap_or_default(),
            suspects: lesson.suspects.iter().map(write_board).collect(),
        }
    }
}
