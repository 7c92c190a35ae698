//! What the pages add to a deal: the order and style of its sheets, and each puzzle's task, goal and route by the method.

use super::{Answer, Goal, Plan, Question};
use crate::exercise::Exercise;
use crate::method::{self, Aim};
use crate::name;
use crate::recipe::{Recipe, SheetStyle};
use crate::setting::{SheetOrder, Task};
use crate::solve::Solution;

impl Plan {
    #[must_use]
    pub fn for_print(mut self, recipe: &Recipe) -> Self {
        let whole = Aim::whole(recipe.boards.matching.clone());
        for (sheet, answers) in self.sheets.iter_mut().zip(&mut self.answers) {
            let needs_large_print = sheet.reader.as_ref().is_some_and(|reader| reader.needs_large_print);
            let language = recipe.languages.id_of(sheet.reader.as_ref().and_then(|reader| reader.language.as_deref()));
            sheet.style = SheetStyle { large: recipe.print.large || needs_large_print, language };
            for (question, answer) in sheet.puzzles.iter_mut().zip(answers) {
                let aim = if question.task == Task::TopRow { &recipe.boards.aim } else { &whole };
                complete(question, answer, aim, recipe);
            }
        }
        self.sort(recipe.print.order);
        self
    }

    /// Each sheet keeps its number. Those that are for nobody stay first, and so does the list's order among equals.
    fn sort(&mut self, order: SheetOrder) {
        if order == SheetOrder::List {
            return;
        }
        let mut sheets: Vec<_> = self.sheets.drain(..).zip(self.answers.drain(..)).collect();
        sheets.sort_by_cached_key(|(sheet, answers)| {
            let (reader, group) = (sheet.reader.as_ref()?, answers[0].group.as_deref());
            let texts = match order {
                SheetOrder::List | SheetOrder::Name => [&reader.name, ""],
                SheetOrder::Surname => [reader.surname.as_ref().unwrap_or(&reader.name), &*reader.name],
                SheetOrder::Group => [group.unwrap_or_default(), ""],
            };
            Some((order == SheetOrder::Group && group.is_none(), texts.map(name::sort_key)))
        });
        (self.sheets, self.answers) = sheets.into_iter().unzip();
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
