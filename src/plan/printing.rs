//! What the pages add to a deal: each sheet's style, and each puzzle's task, goal and route by the method.

use super::{Answer, Goal, Plan, Question};
use crate::exercise::Exercise;
use crate::method::{self, Aim};
use crate::recipe::{Recipe, SheetStyle};
use crate::setting::Task;
use crate::solve::Solution;

impl Plan {
    #[must_use]
    pub fn for_print(mut self, recipe: &Recipe) -> Self {
        let whole = Aim::whole(recipe.boards.matching.clone());
        for (sheet, answers) in self.sheets.iter_mut().zip(&mut self.answers) {
            let needs_large_print = sheet.reader.as_ref().is_some_and(|reader| reader.needs_large_print);
            sheet.style = SheetStyle { large: recipe.print.large || needs_large_print };
            for (question, answer) in sheet.puzzles.iter_mut().zip(answers) {
                let aim = if question.task == Task::TopRow { &recipe.boards.aim } else { &whole };
                complete(question, answer, aim, recipe);
            }
        }
        self
    }
}

fn complete(question: &mut Question, answer: &mut Answer, aim: &Aim, recipe: &Recipe) {
    let (starter, solution) = (&question.starter, answer.solution.moves());
    (question.exercise, answer.exercise) = Exercise::new(question.task, starter, solution, aim.matching()).unzip();
    answer.top_row = (!aim.is_whole()).then(|| Solution::new(aim.shorter_way(starter, solution), false));
    answer.method = recipe.print.method.then(|| aim.steps(starter).collect());
    let goal = match answer.method.as_ref().filter(|_| answer.follows_method()) {
        Some(steps) => Goal { moves: method::moves_of(steps).len(), is_fewest: false },
        None => Goal { moves: answer.route().moves().len(), is_fewest: answer.route().is_shortest() },
    };
    question.goal = (recipe.print.goal && !question.task.is_exercise()).then_some(goal);
}
