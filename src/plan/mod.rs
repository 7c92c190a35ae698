//! From an order to puzzles: sheets for the players, and apart from them, answers for the host.

mod avoiding;
mod dealing;
mod forecast;
mod mark;
mod new_sheets;
mod printing;
mod sheet;
mod supply;
mod week;

use std::borrow::Cow;

use itertools::Itertools;

pub use forecast::{Forecast, PageUse};
pub use mark::is_mark;
pub use sheet::{Answer, Goal, Question, Reader, Sheet};

use crate::class::ClassUpdate;
use crate::environment::Environment;
use crate::error::{Error, Kind, Notes, Result, message};
use crate::puzzle::{Arrangement, Move, Trace};
use crate::recipe::{Order, SheetStyle};
use crate::scramble::{Dealer, Reuse};
use crate::setting::Key;
use crate::solve::{self, Solution, Solver};
use crate::spec::{Boards, Pupil};

/// The seeds that are drawn for a spec with none. They are short enough to copy by hand.
pub const DRAWN_SEEDS: std::ops::Range<u64> = 100_000..1_000_000;
const STAGE: &str = "making puzzles";

#[derive(Clone, Default)]
pub struct Plan {
    /// In printing order.
    pub sheets: Vec<Sheet>,
    /// To each sheet's puzzles.
    pub answers: Vec<Vec<Answer>>,
    /// The numbers of the sheets whose pupils are away. Only the key has them, for when they return.
    pub away: Vec<usize>,
    pub seed: Option<u64>,
    /// The most moves that a log has to hold.
    pub longest: usize,
    pub class_update: Option<ClassUpdate>,
}

impl Plan {
    pub fn deal(order: &Order, boards: &Boards, environment: &dyn Environment, notes: &mut Notes) -> Result<Self> {
        let mut plan = Self { seed: seed(order, environment)?, ..Self::default() };
        let searching = |done, total| environment.progress(solve::STAGE, done, total);
        let mut solver = Solver::new(boards.matching.clone(), &searching).with_cache(environment.cache());
        let example = boards.example_board();
        let starter = boards.starter.as_ref().map_or(&example, |starter| &starter.value);
        if order.has_starter {
            let answer = Answer::new(solver.solve(starter), (*starter == example).then_some(&boards.example));
            plan.add(order, boards, None, vec![(starter.clone(), Answer { longer_route: None, ..answer })])?;
        }
        let own = if order.has_deal { &boards.puzzles[..] } else { &[] };
        for (puzzle, number) in own.iter().zip(1..) {
            let answer = Answer::new(solver.solve(&puzzle.starter), puzzle.route.as_ref());
            plan.add(order, boards, None, vec![(puzzle.starter.clone(), answer)])?;
            environment.progress(STAGE, number, own.len() + order.scrambles());
        }
        let seed = plan.seed.unwrap_or_default();
        let mut dealer;
        let mut file = order.class.as_ref().map(|class| &class.file).filter(|_| order.avoids_class).cloned();
        if let Some(class) = order.class.as_ref().filter(|_| !order.avoids_class) {
            dealer = dealing::dealer(solver, week::seed(seed, &class.file.class), order, boards);
            file = Some(week::add(&mut plan, order, class, &mut dealer, boards, notes)?);
        } else {
            dealer = dealing::dealer(solver, seed, order, boards);
            let mut avoided = plan.add_scrambles(order, boards, &mut dealer, environment, notes)?;
            if let Some(sheets) = &order.avoided {
                let solver = Solver::new(boards.matching.clone(), &searching);
                avoided = avoiding::of_roster(sheets, dealing::dealer(solver, seed, order, boards), boards)?;
            }
            if order.avoids_class {
                avoided.extend(file.iter().flat_map(|file| avoiding::of_class(&file.class)));
                avoiding::replace(&mut plan, &avoided, &mut dealer, boards, notes)?;
                file.iter_mut().for_each(|file| avoiding::remember(&plan, &mut file.class));
            }
        }
        if let Some(names) = &order.only {
            plan = plan.only(|sheet| names.iter().any(|name| sheet.name() == Some(name)));
        } else if let Some(class) = order.class.as_ref().filter(|_| !order.avoids_class) {
            plan.away = file.iter().filter_map(|file| file.class.week(class.week)).flat_map(week::away).collect();
        }
        if order.lists_routes {
            plan.list_routes(dealer.solver());
        }
        let is_recorded = order.class.as_ref().is_some_and(|class| class.is_recorded);
        Ok(Self { class_update: file.filter(|_| is_recorded).and_then(|file| file.update()), ..plan })
    }

    /// Deals from the seed alone. Returns the boards of any batches that were set aside.
    fn add_scrambles(
        &mut self,
        order: &Order,
        boards: &Boards,
        dealer: &mut Dealer,
        environment: &dyn Environment,
        notes: &mut Notes,
    ) -> Result<dealing::ClassBoards> {
        let order = &supply::within(order, dealer, boards, notes)?;
        let own = &boards.puzzles;
        let progress = |done, total| environment.progress(STAGE, own.len() + done, own.len() + total);
        let take = &mut |pupil: Option<&Pupil>, puzzles| self.add(order, boards, pupil, puzzles);
        let (has_reused, set_aside) = dealing::deal(order, dealer, &progress, take, notes)?;
        supply::note_sharing(order, dealer, boards, notes);
        let are_all_different = !has_reused && own.iter().map(|puzzle| &puzzle.starter).all_unique();
        if order.reuse == Reuse::Freely && order.has_deal && order.class.is_none() && are_all_different {
            notes.add(Kind::Unused, Key::Repeats, message!("repeats-not-needed"));
        }
        Ok(set_aside)
    }

    fn list_routes(&mut self, solver: &mut Solver) {
        let puzzles = self.sheets.iter().flat_map(|sheet| &sheet.puzzles).zip(self.answers.iter_mut().flatten());
        let proved = puzzles.filter(|(_, answer)| answer.solution.is_shortest());
        let (boards, answers): (Vec<_>, Vec<_>) =
            proved.map(|(puzzle, answer)| ((&puzzle.starter, answer.solution.moves().len()), answer)).unzip();
        for (answer, routes) in answers.into_iter().zip(solver.shortest_routes(boards)) {
            answer.routes = routes;
        }
    }

    /// So many sheets of one puzzle, which take as much room as real ones with keys of `longest` moves.
    pub fn specimen(order: &Order, boards: &Boards, sheets: usize, longest: usize) -> Result<Self> {
        let puzzle = (boards.example_board(), Answer::new(Solution::new(boards.example.clone(), false), None));
        let mut plan = Self { longest, ..Self::default() };
        for _ in 0..usize::from(order.has_starter) + sheets {
            plan.add(order, boards, None, vec![puzzle.clone()])?;
        }
        Ok(plan)
    }

    /// The same plan with the starter and only those other sheets that are `wanted`.
    pub fn only(&self, wanted: impl Fn(&Sheet) -> bool) -> Self {
        let kept = self.sheets.iter().zip(&self.answers).filter(|(sheet, _)| sheet.number == 0 || wanted(sheet));
        let (sheets, answers) = kept.map(|(sheet, answers)| (sheet.clone(), answers.clone())).unzip();
        Self { sheets, answers, away: self.away.clone(), class_update: None, ..*self }
    }

    /// The sheets that are handed out.
    pub fn present(&self) -> Cow<'_, Self> {
        match self.away.is_empty() {
            true => Cow::Borrowed(self),
            false => Cow::Owned(self.only(|sheet| !self.away.contains(&sheet.number))),
        }
    }

    /// The same for any two runs with the same puzzles. The worked example is in some keys and not
    /// in others, and is no secret, so it does not count.
    pub fn fingerprint(&self, boards: &Boards) -> u64 {
        let (example, puzzles) = (boards.example_board(), self.sheets.iter().flat_map(|sheet| &sheet.puzzles));
        let counted = puzzles.filter(|puzzle| puzzle.number > 0 || puzzle.starter != example);
        mark::fingerprint(&boards.target, counted.sorted_by_key(|puzzle| puzzle.number).map(|puzzle| &puzzle.starter))
    }

    /// Adds a sheet.
    fn add(
        &mut self,
        order: &Order,
        boards: &Boards,
        pupil: Option<&Pupil>,
        dealt: Vec<(Arrangement, Answer)>,
    ) -> Result<()> {
        let first = usize::from(!order.has_starter);
        let next = self.sheets.last().map_or(first, |last| last.puzzles[0].number + last.puzzles.len());
        let (puzzles, mut answers) = self.checked(boards, next, dealt)?;
        answers.iter_mut().for_each(|answer| answer.group = pupil.and_then(|pupil| pupil.group.clone()));
        let reader = pupil.map(Reader::new);
        self.sheets.push(Sheet { number: first + self.sheets.len(), reader, style: SheetStyle::default(), puzzles });
        self.answers.push(answers);
        Ok(())
    }

    /// The puzzles of a sheet, numbered from `first`. Every answer is replayed before it can reach a page.
    fn checked(
        &mut self,
        boards: &Boards,
        first: usize,
        dealt: Vec<(Arrangement, Answer)>,
    ) -> Result<(Vec<Question>, Vec<Answer>)> {
        let (mut puzzles, mut answers) = (Vec::with_capacity(dealt.len()), Vec::with_capacity(dealt.len()));
        for ((starter, answer), number) in dealt.into_iter().zip(first..) {
            if !solves(&starter, answer.solution.moves(), boards) {
                let board = boards.target.arranged(&starter);
                return Err(Error::bug(format!("the key to `{board}` does not reach the target")));
            }
            self.longest = self.longest.max(answer.log_length(&starter, boards));
            puzzles.push(Question::new(number, starter, boards));
            answers.push(answer);
        }
        Ok((puzzles, answers))
    }
}

fn solves(starter: &Arrangement, moves: &[Move], boards: &Boards) -> bool {
    Trace::record(starter, moves).is_ok_and(|trace| boards.matching.is_solved(trace.end()))
}

fn seed(order: &Order, environment: &dyn Environment) -> Result<Option<u64>> {
    if order.seed.is_some() || order.batches.is_empty() {
        return Ok(order.seed);
    }
    let missing = || Error::of_kind(Kind::MissingSetting, message!("seed-not-drawn")).about(Key::Seed);
    let random = environment.entropy().ok_or_else(missing)?;
    Ok(Some(DRAWN_SEEDS.start + random % (DRAWN_SEEDS.end - DRAWN_SEEDS.start)))
}
