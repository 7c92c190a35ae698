//! The variables of the templates that show answers.

use serde::Serialize;

use super::exercise::ExerciseAnswerView;
use super::lesson_answers::LessonAnswersView;
use super::method::MethodView;
use super::player::{QuestionView, SharedView, SheetView};
use super::route::{Route, Step};
use crate::plan::{Answer, Plan, Question, Sheet};
use crate::puzzle::undo;
use crate::recipe::Recipe;
use crate::scramble::Level;
use crate::setting::{Choice, Task};

#[derive(Serialize)]
pub struct HostView<'v> {
    #[serde(flatten)]
    shared: &'v SharedView,
    /// The command whose puzzles these are.
    job: &'static str,
    /// Text, since 0 would count as false.
    seed: Option<String>,
    has_names: bool,
    has_groups: bool,
    key_style: &'static str,
    hints: bool,
    /// The topics of the pages for the teacher.
    guides: Vec<&'static str>,
    sheets: Vec<SheetView<AnswerView<'v>>>,
    answers: Option<LessonAnswersView>,
}

#[derive(Serialize)]
struct AnswerView<'v> {
    #[serde(flatten)]
    question: QuestionView<'v>,
    group: Option<String>,
    /// What made the starter from the target: the host's route undone, or else the solution.
    shifts: Route,
    solution: Route,
    shortest: bool,
    longer_route: Option<Route>,
    /// How many shortest routes there are, or 0 if that is not known; and all but `solution`, if they are few.
    route_count: usize,
    other_routes: Vec<Route>,
    /// The solution's first move, if hints are wanted.
    hint: Option<Step>,
    /// Each move of the solution, for slides.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
    method: Option<MethodView>,
    answer: Option<ExerciseAnswerView>,
}

impl<'v> HostView<'v> {
    pub fn new(shared: &'v SharedView, recipe: &Recipe, plan: &'v Plan) -> Self {
        let (wording, hints) = (recipe.wording(), recipe.print.hints);
        let room = recipe.room_in_log(plan.longest);
        let puzzle = |sheet: &Sheet, question: &'v Question, answer: &Answer| {
            let (moves, is_exercise) = (answer.route().moves(), question.task.is_exercise());
            let others = answer.routes.iter().flat_map(|routes| &routes.listed);
            let steps = |moves| Step::all(&question.starter, moves, wording);
            AnswerView {
                question: QuestionView::new(sheet, question, wording),
                group: answer.group.as_deref().map(|text| wording.isolate(text)),
                shifts: Route::new(&undo(answer.longer_route.as_deref().unwrap_or(answer.solution.moves())), wording),
                solution: Route::new(moves, wording),
                shortest: answer.route().is_shortest(),
                longer_route: answer
                    .longer_route
                    .as_ref()
                    .filter(|_| question.task == Task::Solve)
                    .map(|route| Route::new(route, wording)),
                route_count: answer.routes.as_ref().map_or(0, |routes| routes.count),
                other_routes: others.filter(|route| *route != moves).map(|route| Route::new(route, wording)).collect(),
                hint: if hints { steps(&moves[..1]).pop() } else { None },
                steps: recipe.is_projected().then(|| steps(moves)),
                method: answer
                    .method
                    .as_ref()
                    .filter(|_| !is_exercise)
                    .map(|steps| MethodView::new(steps, room, recipe)),
                answer: answer
                    .exercise
                    .as_ref()
                    .map(|answer| ExerciseAnswerView::new(&question.starter, answer, recipe)),
            }
        };
        let sheet = |(sheet, answers): (&'v Sheet, &Vec<Answer>)| {
            SheetView::new(
                sheet,
                wording,
                sheet.puzzles.iter().zip(answers).map(|(question, answer)| puzzle(sheet, question, answer)),
            )
        };
        Self {
            shared,
            job: recipe.name,
            seed: plan.seed.filter(|_| recipe.prints_seed).map(|seed| seed.to_string()),
            has_names: plan.sheets.iter().any(|sheet| sheet.reader.is_some()),
            has_groups: plan.answers.iter().flatten().any(|answer| answer.group.is_some()),
            key_style: recipe.print.key_style.name(),
            hints,
            guides: guides(recipe, plan),
            sheets: plan.sheets.iter().zip(&plan.answers).map(sheet).collect(),
            answers: recipe.lesson.as_ref().map(|(lesson, answers)| LessonAnswersView::new(lesson, answers, wording)),
        }
    }
}

/// One for the task. Solving has one for each kind of level, where the method is taught.
fn guides(recipe: &Recipe, plan: &Plan) -> Vec<&'static str> {
    let (task, cards) = (recipe.boards.task, recipe.boards.size().cells());
    if task != Task::Solve {
        return vec![task.name()];
    }
    let topic = |answer: &Answer| match answer.level? {
        Level::Last(mixed) if mixed < cards => Some("last"),
        Level::Last(_) | Level::Random => Some("whole"),
        Level::Moves(_) => Some("shortest"),
    };
    let has = |wanted: &&str| plan.answers.iter().flatten().any(|answer| topic(answer) == Some(*wanted));
    ["last", "whole", "shortest"].into_iter().filter(|_| recipe.print.method).filter(has).collect()
}
