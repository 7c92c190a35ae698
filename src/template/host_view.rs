//! The variables of the key's template.

use serde::Serialize;

use super::lesson_answers_view::LessonAnswersView;
use super::player_view::{QuestionView, SharedView, StepView};
use super::route_view::Route;
use crate::error::Result;
use crate::lesson::{Lesson, LessonAnswers};
use crate::plan::{Answer, Job, Plan, Question};
use crate::puzzle::{Notation, Trace, undo};
use crate::setting::Choice;
use crate::spec::Settings;
use crate::text::isolate;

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
    puzzles: Vec<AnswerView>,
    answers: Option<LessonAnswersView>,
}

#[derive(Serialize)]
struct AnswerView {
    #[serde(flatten)]
    question: QuestionView,
    group: Option<String>,
    /// What made the starter from the target: the host's route undone, or else the solution.
    shifts: Route,
    solution: Route,
    shortest: bool,
    longer_route: Option<Route>,
    /// The solution's first move, if hints are wanted.
    hint: Option<StepView>,
    /// Each move of the solution, for slides.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepView>>,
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
        let target = &settings.boards.named_target();
        let answer = |(question, answer): (&Question, &Answer)| {
            let moves = answer.solution.moves();
            let steps =
                |moves| Trace::record(&question.starter, moves).map(|trace| StepView::all(&trace, target, notation));
            Ok(AnswerView {
                question: QuestionView::new(question, shared),
                group: answer.group.as_deref().map(isolate),
                shifts: Route::new(&undo(answer.longer_route.as_deref().unwrap_or(moves)), notation),
                solution: Route::new(moves, notation),
                shortest: answer.solution.is_shortest(),
                longer_route: answer.longer_route.as_ref().map(|route| Route::new(route, notation)),
                hint: if settings.hints { steps(&moves[..1])?.pop() } else { None },
                steps: (job == Job::Slides).then(|| steps(moves)).transpose()?,
            })
        };
        Ok(Self {
            shared,
            job: match job {
                Job::Kit | Job::KitKey => "kit",
                Job::Worksheets | Job::WorksheetsKey => "worksheets",
                Job::Booklet | Job::BookletKey => "booklet",
                Job::Slides => "slides",
                Job::Key | Job::StarterKey => "key",
            },
            seed: plan.seed.map(|seed| seed.to_string()),
            has_names: plan.questions.iter().any(|question| question.name.is_some()),
            has_groups: plan.answers.iter().any(|answer| answer.group.is_some()),
            key_style: settings.key_style.name(),
            hints: settings.hints,
            puzzles: plan.questions.iter().zip(&plan.answers).map(answer).collect::<Result<_>>()?,
            answers: lesson.map(|(lesson, answers)| LessonAnswersView::new(lesson, answers, target, notation)),
        })
    }
}
