//! From an order to puzzles: sheets for the players, and apart from them, answers for the host.

mod dealing;
mod forecast;
mod mark;
mod sheet;
mod supply;

pub use forecast::{Forecast, PageUse};
pub use mark::is_mark;
pub use sheet::{Answer, Goal, Question, Reader, Sheet};

use crate::environment::Environment;
use crate::error::{Error, Kind, Notes, Result, message};
use crate::puzzle::{Arrangement, Trace};
use crate::recipe::{Order, SheetStyle};
use crate::scramble::{BoardSet, Dealer, Reuse};
use crate::setting::Key;
use crate::solve::{self, Solution, Solver};
use crate::spec::{Boards, Print, Pupil};

/// The seeds that are drawn for a spec with none. They are short enough to copy by hand.
pub const DRAWN_SEEDS: std::ops::Range<u64> = 100_000..1_000_000;
const STAGE: &str = "making puzzles";

#[derive(Clone, Default)]
pub struct Plan {
    /// In printing order.
    pub sheets: Vec<Sheet>,
    /// To each sheet's puzzles.
    pub answers: Vec<Vec<Answer>>,
    pub seed: Option<u64>,
    /// The moves in the longest answer.
    pub longest: usize,
}

impl Plan {
    pub fn deal(order: &Order, boards: &Boards, environment: &dyn Environment, notes: &mut Notes) -> Result<Self> {
        let mut plan = Self { seed: seed(order, environment)?, ..Self::default() };
        let searching = |done, total| environment.progress(solve::STAGE, done, total);
        let mut solver = Solver::new(boards.matching.clone(), &searching);
        let example = boards.example_board();
        let starter = boards.starter.as_ref().map_or(&example, |starter| &starter.value);
        if order.has_starter {
            let answer = Answer::new(solver.solve(starter), (*starter == example).then_some(&boards.example));
            plan.add(order, boards, None, vec![(starter.clone(), Answer { longer_route: None, ..answer })])?;
        }
        if !order.has_deal {
            return Ok(plan);
        }

        let own = &boards.puzzles;
        for (puzzle, number) in own.iter().zip(1..) {
            let answer = Answer::new(solver.solve(&puzzle.starter), puzzle.route.as_ref());
            plan.add(order, boards, None, vec![(puzzle.starter.clone(), answer)])?;
            environment.progress(STAGE, number, own.len() + order.scrambles());
        }
        let mut withheld: BoardSet = own.iter().map(|puzzle| puzzle.starter.clone()).collect();
        let has_own_repeats = withheld.len() < own.len();
        withheld.extend([starter.clone(), example]);
        let mut dealer = Dealer::new(solver, plan.seed.unwrap_or_default(), withheld);
        let order = &supply::within(order, &mut dealer, boards, notes)?;
        let progress = |done, total| environment.progress(STAGE, own.len() + done, own.len() + total);
        let has_reused = dealing::deal(order, &mut dealer, &progress, &mut |pupil, puzzles| {
            plan.add(order, boards, pupil, puzzles)
        })?;
        supply::note_sharing(order, &dealer, boards, notes);
        if order.reuse == Reuse::Freely && !has_reused && !has_own_repeats {
            notes.add(Kind::Unused, Key::Repeats, message!("repeats-not-needed"));
        }
        Ok(plan)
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

    /// Gives each sheet its style, and each puzzle its goal if that is to be printed.
    #[must_use]
    pub fn for_print(mut self, print: &Print) -> Self {
        for (sheet, answers) in self.sheets.iter_mut().zip(&self.answers) {
            let needs_large_print = sheet.reader.as_ref().is_some_and(|reader| reader.needs_large_print);
            sheet.style = SheetStyle { large: print.large || needs_large_print };
            for (puzzle, Answer { solution, .. }) in sheet.puzzles.iter_mut().zip(answers) {
                puzzle.goal =
                    print.goal.then(|| Goal { moves: solution.moves().len(), is_fewest: solution.is_shortest() });
            }
        }
        self
    }

    /// The same plan with the starter and only those other sheets that are `wanted`.
    pub fn only(&self, wanted: impl Fn(&Sheet) -> bool) -> Self {
        let kept = self.sheets.iter().zip(&self.answers).filter(|(sheet, _)| sheet.number == 0 || wanted(sheet));
        let (sheets, answers) = kept.map(|(sheet, answers)| (sheet.clone(), answers.clone())).unzip();
        Self { sheets, answers, ..*self }
    }

    /// The same for any two runs with the same puzzles. The worked example is in some keys and not
    /// in others, and is no secret, so it does not count.
    pub fn fingerprint(&self, boards: &Boards) -> u64 {
        let (example, puzzles) = (boards.example_board(), self.sheets.iter().flat_map(|sheet| &sheet.puzzles));
        let counted = puzzles.filter(|puzzle| puzzle.number > 0 || puzzle.starter != example);
        mark::fingerprint(&boards.target, counted.map(|puzzle| &puzzle.starter))
    }

    /// Adds a sheet. Every answer is replayed before it can reach a page.
    fn add(
        &mut self,
        order: &Order,
        boards: &Boards,
        pupil: Option<&Pupil>,
        dealt: Vec<(Arrangement, Answer)>,
    ) -> Result<()> {
        let first = usize::from(!order.has_starter);
        let next = self.sheets.last().map_or(first, |last| last.puzzles[0].number + last.puzzles.len());
        let (mut puzzles, mut answers) = (Vec::with_capacity(dealt.len()), Vec::with_capacity(dealt.len()));
        for ((starter, answer), number) in dealt.into_iter().zip(next..) {
            if !boards.matching.is_solved(Trace::record(&starter, answer.solution.moves())?.end()) {
                let board = boards.target.arranged(&starter);
                return Err(Error::bug(format!("the key to `{board}` does not reach the target")));
            }
            self.longest = self.longest.max(answer.solution.moves().len());
            puzzles.push(Question { number, mark: mark::mark(&boards.target, &starter), starter, goal: None });
            answers.push(Answer { group: pupil.and_then(|pupil| pupil.group.clone()), ..answer });
        }
        let reader = pupil.map(|pupil| Reader {
            name: pupil.name.clone(),
            needs_large_print: pupil.has_large_print(),
            place: pupil.place.clone(),
        });
        self.sheets.push(Sheet { number: first + self.sheets.len(), reader, style: SheetStyle::default(), puzzles });
        self.answers.push(answers);
        Ok(())
    }
}

fn seed(order: &Order, environment: &dyn Environment) -> Result<Option<u64>> {
    if order.seed.is_some() || order.batches.is_empty() {
        return Ok(order.seed);
    }
    let missing = || Error::of_kind(Kind::MissingSetting, message!("seed-not-drawn")).about(Key::Seed);
    let random = environment.entropy().ok_or_else(missing)?;
    Ok(Some(DRAWN_SEEDS.start + random % (DRAWN_SEEDS.end - DRAWN_SEEDS.start)))
}
