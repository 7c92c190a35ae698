//! From settings to puzzles: questions for the players, and apart from them, answers for the host.

mod dealing;
mod default_levels;
mod forecast;
mod job;
mod log_length;
mod mark;
mod order;
mod order_review;
mod own_boards;
mod question;
mod seed;
mod supply;

use crate::environment::Environment;
use crate::error::{Error, Notes, Result};
use crate::puzzle::{Arrangement, Trace};
use crate::scramble::Dealer;
use crate::setting::Key;
use crate::solve::{self, Solver};
use crate::spec::{Boards, Pupil, Settings};
pub use forecast::{Forecast, PageUse};
pub use job::Job;
pub use log_length::LogLength;
pub use mark::is_mark;
use order::Order;
pub use question::{Answer, Goal, Question};
pub use seed::DRAWN_SEEDS;

const STAGE: &str = "making puzzles";

pub struct Plan {
    /// In printing order.
    pub questions: Vec<Question>,
    /// In the same order.
    pub answers: Vec<Answer>,
    pub seed: Option<u64>,
    pub log: LogLength,
}

impl Plan {
    pub fn new(
        job: Job,
        settings: &Settings,
        pupils: Option<&[Pupil]>,
        environment: &dyn Environment,
        notes: &mut Notes,
    ) -> Result<Self> {
        let boards = &settings.boards;
        let mut plan =
            Self { questions: Vec::new(), answers: Vec::new(), seed: None, log: LogLength::usual(job, settings) };
        if !job.has_puzzles(settings) {
            return Ok(plan);
        }
        let searching = |done, total| environment.progress(solve::STAGE, done, total);
        let mut solver = Solver::new(boards.matching.clone(), &searching);
        let withheld = own_boards::check(job, settings, notes)?;
        if job.has_starter() {
            plan.add_starter(boards, &mut solver)?;
        }
        if job == Job::StarterKey {
            return Ok(plan);
        }

        let mut order = Order::new(job, settings, pupils);
        order_review::review(&order, job, settings, pupils, notes)?;
        plan.seed =
            if order.puzzles() == 0 { settings.scramble.seed } else { Some(seed::seed(job, settings, environment)?) };
        for (puzzle, number) in boards.puzzles.iter().zip(1..) {
            let answer = Answer::new(solver.solve(&puzzle.starter), puzzle.route.as_ref());
            plan.add_sheet(boards, None, vec![(puzzle.starter.clone(), answer)])?;
            environment.progress(STAGE, number, boards.puzzles.len() + order.puzzles());
        }
        let mut dealer = Dealer::new(solver, plan.seed.unwrap_or_default(), withheld);
        supply::fit(&mut order, &mut dealer, settings, notes)?;
        let progress =
            |done, total| environment.progress(STAGE, boards.puzzles.len() + done, boards.puzzles.len() + total);
        dealing::deal(&order, &mut dealer, settings, &progress, &mut |pupil, sheet| {
            plan.add_sheet(boards, pupil, sheet)
        })?;
        supply::note_sharing(&order, &dealer, settings, notes);
        order_review::note_inexact_levels(&order, settings, notes);

        if plan.questions.is_empty() {
            let place = settings.scramble.count.as_ref().map(|count| &count.place);
            let hint = format!("ask for a {} of 1 or more", Key::Count);
            return Err(Error::old("there are no puzzles to print", hint).at(place));
        }
        if job.has_players() && job != Job::Slides {
            let longest = plan.answers.iter().map(|answer| answer.solution.moves().len()).max().unwrap_or(0);
            plan.log = LogLength::holding(longest, job, settings, notes)?;
        }
        if settings.print.goal || job == Job::Booklet {
            plan.tell_goals();
        }
        Ok(plan)
    }

    /// Questions that take as much room as real ones, and have no answers.
    pub fn specimen(job: Job, boards: &Boards, puzzles: usize, log: LogLength) -> Self {
        let starter = boards.example_board();
        let question = |number| Question::alone(number, &boards.target, starter.clone());
        let first = usize::from(!job.has_starter());
        Self { questions: (first..=puzzles).map(question).collect(), answers: Vec::new(), seed: None, log }
    }

    /// The same plan with one of its sheets.
    pub fn only(&self, sheet: usize) -> Self {
        let puzzles = self.questions.iter().zip(&self.answers).filter(|(question, _)| question.sheet == sheet);
        let (questions, answers) = puzzles.map(|(question, answer)| (question.clone(), answer.clone())).unzip();
        Self { questions, answers, ..*self }
    }

    /// Whether any sheet has several puzzles.
    pub fn has_ladders(&self) -> bool {
        self.questions.iter().any(|question| question.rungs > 1)
    }

    /// The same for any two runs with the same puzzles. The worked example is in some keys and not
    /// in others, and is no secret, so it does not count.
    pub fn fingerprint(&self, boards: &Boards) -> u64 {
        let example = boards.example_board();
        let counted = self.questions.iter().filter(|question| question.number > 0 || question.starter != example);
        mark::fingerprint(&boards.target, counted.map(|question| &question.starter))
    }

    fn add_starter(&mut self, boards: &Boards, solver: &mut Solver) -> Result<()> {
        let starter = boards.starter.as_ref().map_or_else(|| boards.example_board(), |starter| starter.value.clone());
        let example = (starter == boards.example_board()).then_some(&boards.example);
        let answer = Answer { longer_route: None, ..Answer::new(solver.solve(&starter), example) };
        self.add(boards, Question::alone(0, &boards.target, starter), answer)
    }

    fn add_sheet(&mut self, boards: &Boards, pupil: Option<&Pupil>, puzzles: Vec<(Arrangement, Answer)>) -> Result<()> {
        let (last_number, last_sheet) = self.questions.last().map_or((0, 0), |last| (last.number, last.sheet));
        let rungs = puzzles.len();
        for ((starter, answer), rung) in puzzles.into_iter().zip(1..) {
            let question = Question {
                sheet: last_sheet + 1,
                rung,
                rungs,
                name: pupil.map(|pupil| pupil.name.clone()),
                large_print: pupil.is_some_and(Pupil::has_large_print),
                ..Question::alone(last_number + rung, &boards.target, starter)
            };
            self.add(boards, question, Answer { group: pupil.and_then(|pupil| pupil.group.clone()), ..answer })?;
        }
        Ok(())
    }

    /// Every answer is replayed before it can reach a page.
    fn add(&mut self, boards: &Boards, question: Question, answer: Answer) -> Result<()> {
        if !boards.matching.is_solved(Trace::record(&question.starter, answer.solution.moves())?.end()) {
            let board = boards.target.arranged(&question.starter);
            return Err(Error::bug(format!("the key to `{board}` does not reach the target")));
        }
        self.questions.push(question);
        self.answers.push(answer);
        Ok(())
    }

    fn tell_goals(&mut self) {
        for (question, Answer { solution, .. }) in self.questions.iter_mut().zip(&self.answers) {
            question.goal = Some(Goal { moves: solution.moves().len(), is_fewest: solution.is_shortest() });
        }
    }
}
