//! The method as the values of variables: a puzzle's route by it, and the examples that teach it.

use serde::Serialize;

use super::route::{Route, Step};
use crate::method;
use crate::recipe::{Recipe, Wording};
use crate::template::write_board;

#[derive(Serialize)]
pub struct MethodView {
    count: usize,
    /// The rows of the log, if the route has more moves than that.
    longer_than: Option<usize>,
    steps: Vec<StepView>,
}

#[derive(Serialize)]
struct StepView {
    card: String,
    /// For the `bring` attribute, with `before` as the board.
    bring: usize,
    before: String,
    route: Route,
    /// For slides.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<MoveView>,
}

#[derive(Serialize)]
struct MoveView {
    #[serde(flatten)]
    step: Step,
    reason: &'static str,
}

#[derive(Serialize)]
pub struct HowToView {
    /// The first labels: three, or as many as it takes to show two that differ.
    order: String,
    examples: Vec<ExampleView>,
}

#[derive(Serialize)]
struct ExampleView {
    rule: &'static str,
    /// `top`, `middle` or `bottom`: the row that it is for.
    stage: &'static str,
    /// The label that starts that row in the target.
    first: String,
    /// The moves that are the rule's own.
    route: Route,
    step: StepView,
}

impl MethodView {
    /// The log has `room` for so many moves, if there is one.
    pub fn new(steps: &[method::Step], room: Option<usize>, recipe: &Recipe) -> Self {
        let count = method::moves_of(steps).len();
        let steps = steps.iter().map(|step| StepView::new(step, recipe.wording(), recipe)).collect();
        Self { count, longer_than: room.filter(|&room| room < count), steps }
    }
}

impl StepView {
    fn new(step: &method::Step, wording: &Wording, recipe: &Recipe) -> Self {
        let (target, moves) = (&wording.target, step.moves().collect::<Vec<_>>());
        let reasons = step.legs.iter().flat_map(|leg| leg.moves.iter().map(|_| leg.reason.name()));
        let each = Step::all(&step.before, if recipe.is_projected() { &moves } else { &[] }, wording);
        Self {
            card: wording.isolate(target.label(step.card)),
            bring: step.card.home() + 1,
            before: write_board(&step.before),
            route: Route::new(&moves, wording),
            moves: each.into_iter().zip(reasons).map(|(step, reason)| MoveView { step, reason }).collect(),
        }
    }
}

impl HowToView {
    pub fn new(examples: &[method::Example], wording: &Wording, recipe: &Recipe) -> Self {
        let target = &wording.target;
        let example = |method::Example { rule, step, moves }: &method::Example| {
            let (size, row) = (target.size(), target.size().position(step.card.home()).0);
            ExampleView {
                rule,
                stage: if row == 0 {
                    "top"
                } else if row + 1 < size.rows() {
                    "middle"
                } else {
                    "bottom"
                },
                first: wording.isolate(&target.labels()[size.cell(row, 0)]),
                route: Route::new(moves, wording),
                step: StepView::new(step, wording, recipe),
            }
        };
        let alike = target.labels().iter().take_while(|label| **label == target.labels()[0]).count();
        Self {
            order: target
                .labels()
                .iter()
                .take(3.max(alike + 1))
                .map(|label| wording.isolate(label))
                .collect::<Vec<_>>()
                .join(&wording.words().comma),
            examples: examples.iter().map(example).collect(),
        }
    }
}
