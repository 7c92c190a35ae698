//! From settings to puzzles: sheets for the players, and apart from them, answers for the host.

mod forecast;
mod log_length;
mod mark;
mod requests;

use rustc_hash::FxHashSet;

use crate::environment::Environment;
use crate::error::{Error, Kind, Notes, Result};
use crate::puzzle::{Arrangement, Move, Trace};
use crate::scramble::Dealer;
use crate::setting::Key;
use crate::solve::{Solution, Solver};
use crate::spec::{Boards, Pupil, Settings};
pub use forecast::{Forecast, PageUse};
pub use log_length::LogLength;
use requests::Requests;

const STAGE: &str = "making puzzles";
/// The seeds that are drawn for a spec with none. They are short enough to copy by hand.
pub const DRAWN_SEEDS: std::ops::Range<u64> = 100_000..1_000_000;

/// What to print.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Job {
    /// Rules, mat, target, cards, the starter and practice puzzles, with a key.
    Kit,
    /// One different puzzle a sheet, with a key.
    Worksheets,
    /// The key alone, to the starter and to the scrambles that the spec's seed gives.
    Key,
    /// The key to the starter and nothing else.
    StarterKey,
    /// The key alone, to exactly what [`Kit`](Self::Kit) deals.
    KitKey,
    /// The key alone, to exactly what [`Worksheets`](Self::Worksheets) deals.
    WorksheetsKey,
}

impl Job {
    pub(crate) fn has_players(self) -> bool {
        matches!(self, Self::Kit | Self::Worksheets)
    }

    /// The job whose puzzles it has.
    pub(crate) fn dealt_as(self) -> Self {
        match self {
            Self::KitKey => Self::Kit,
            Self::WorksheetsKey => Self::Worksheets,
            Self::Kit | Self::Worksheets | Self::Key | Self::StarterKey => self,
        }
    }
}

/// All that a player may know of a puzzle.
#[derive(Clone)]
pub struct Sheet {
    pub number: usize,
    pub mark: String,
    pub name: Option<String>,
    pub starter: Arrangement,
    /// The roster asks for it, whatever the other sheets have.
    pub large_print: bool,
}

impl Sheet {
    fn new(number: usize, boards: &Boards, starter: Arrangement, pupil: Option<&Pupil>) -> Self {
        Self {
            number,
            mark: mark::mark(&boards.target, &starter),
            name: pupil.map(|pupil| pupil.name.clone()),
            starter,
            large_print: pupil.is_some_and(Pupil::has_large_print),
        }
    }
}

/// What only the host may know of it.
#[derive(Clone)]
pub struct Answer {
    pub solution: Solution,
    /// The host's own route, where `solution` is shorter.
    pub longer_route: Option<Vec<Move>>,
    pub group: Option<String>,
}

pub struct Plan {
    pub sheets: Vec<Sheet>,
    /// In the order of `sheets`.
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
        let mut solver = Solver::new(boards.size());
        let mut plan = Self { sheets: Vec::new(), answers: Vec::new(), seed: None, log: LogLength::usual(settings) };
        let withheld = check_chosen_boards(job, settings, notes)?;
        if job.dealt_as() != Job::Worksheets {
            let starter =
                boards.starter.as_ref().map_or_else(|| boards.example_board(), |starter| starter.value.clone());
            let example = (starter == boards.example_board()).then_some(&boards.example);
            let (solution, _) = best_of(solver.solve(&starter), example);
            plan.add(boards, 0, starter, None, Answer { solution, longer_route: None, group: None })?;
        }
        if job == Job::StarterKey {
            return Ok(plan);
        }

        let mut requests = Requests::new(job, settings, pupils, notes)?;
        plan.seed = if requests.is_empty() { settings.scramble.seed } else { Some(seed(job, settings, environment)?) };
        let total = boards.puzzles.len() + requests.len();
        for (puzzle, number) in boards.puzzles.iter().zip(1..) {
            let (solution, longer_route) = best_of(solver.solve(&puzzle.starter), puzzle.route.as_ref());
            plan.add(boards, number, puzzle.starter.clone(), None, Answer { solution, longer_route, group: None })?;
            environment.progress(STAGE, number, total);
        }
        let mut dealer = Dealer::new(&mut solver, plan.seed.unwrap_or_default(), withheld);
        requests.fit_to_supply(&mut dealer, settings, notes)?;
        let total = boards.puzzles.len() + requests.len();
        for (request, number) in requests.iter().zip(boards.puzzles.len() + 1..) {
            let (starter, solution) =
                dealer.deal(request.level, settings.scramble.repeats).map_err(|error| error.at(request.place))?;
            let group = request.pupil.and_then(|pupil| pupil.group.clone());
            plan.add(boards, number, starter, request.pupil, Answer { solution, longer_route: None, group })?;
            environment.progress(STAGE, number, total);
        }
        if plan.sheets.is_empty() {
            let place = settings.scramble.count.as_ref().map(|count| &count.place);
            let hint = format!("ask for a {} of 1 or more", Key::Count);
            return Err(Error::new("there are no puzzles to print", hint).at(place));
        }
        if job.has_players() {
            let longest = plan.answers.iter().map(|answer| answer.solution.moves().len()).max().unwrap_or(0);
            plan.log = LogLength::holding(longest, settings, notes)?;
        }
        Ok(plan)
    }

    /// Sheets that take as much room as real ones, and have no answers.
    pub fn specimen(job: Job, boards: &Boards, puzzles: usize, log: LogLength) -> Self {
        let starter = boards.example_board();
        let sheet = |number| Sheet::new(number, boards, starter.clone(), None);
        let first = usize::from(job == Job::Worksheets);
        Self { sheets: (first..=puzzles).map(sheet).collect(), answers: Vec::new(), seed: None, log }
    }

    /// The same plan with one of its puzzles.
    pub fn only(&self, index: usize) -> Self {
        Self { sheets: vec![self.sheets[index].clone()], answers: vec![self.answers[index].clone()], ..*self }
    }

    /// The same for any two runs with the same puzzles. The worked example is in some keys and not
    /// in others, and is no secret, so it does not count.
    pub fn fingerprint(&self, boards: &Boards) -> u64 {
        let example = boards.example_board();
        let counted = self.sheets.iter().filter(|sheet| sheet.number > 0 || sheet.starter != example);
        mark::fingerprint(&boards.target, counted.map(|sheet| &sheet.starter))
    }

    /// Every answer is replayed before it can reach a page.
    fn add(
        &mut self,
        boards: &Boards,
        number: usize,
        starter: Arrangement,
        pupil: Option<&Pupil>,
        answer: Answer,
    ) -> Result<()> {
        if !Trace::record(&starter, answer.solution.moves())?.end().is_solved() {
            return Err(Error::bug(format!(
                "the key to `{}` does not reach the target",
                boards.target.arranged(&starter)
            )));
        }
        self.sheets.push(Sheet::new(number, boards, starter, pupil));
        self.answers.push(answer);
        Ok(())
    }
}

/// The better of a found solution and the host's route; the host's again if it lost.
fn best_of(found: Solution, route: Option<&Vec<Move>>) -> (Solution, Option<Vec<Move>>) {
    match route {
        Some(route) if route.len() <= found.moves().len() => (Solution::new(route.clone(), found.is_shortest()), None),
        _ => (found, route.cloned()),
    }
}

/// Checks the boards that the host chose against each other, and returns all that dealing skips.
fn check_chosen_boards(job: Job, settings: &Settings, notes: &mut Notes) -> Result<FxHashSet<Arrangement>> {
    let boards = &settings.boards;
    let example = boards.example_board();
    let mut chosen = FxHashSet::default();
    for (puzzle, number) in boards.puzzles.iter().zip(1..) {
        if !chosen.insert(puzzle.starter.clone()) && !settings.scramble.repeats {
            let cause = format!("puzzle {number} has the same starter as an earlier one");
            let hint = format!("change or remove it, or allow it with {}", Key::Repeats);
            return Err(Error::new(cause, hint).at(&puzzle.place));
        }
        if puzzle.starter == example && job.has_players() {
            let note = format!(
                "puzzle {number} is the worked example, whose moves the rules show; set {} to other moves",
                Key::Example
            );
            notes.add(Kind::Quality, &puzzle.place, note);
        }
    }
    if let Some(starter) = boards.starter.as_ref().filter(|starter| job == Job::Worksheets && starter.value != example)
    {
        let note = format!(
            "{} belongs to the kit and is on no worksheet; to put a board on a sheet, give it as a `[[puzzle]]`",
            Key::Starter
        );
        notes.add(Kind::Unused, &starter.place, note);
    }
    chosen.extend(boards.starter.iter().map(|starter| starter.value.clone()).chain([example]));
    Ok(chosen)
}

fn seed(job: Job, settings: &Settings, environment: &dyn Environment) -> Result<u64> {
    if let Some(seed) = settings.scramble.seed {
        return Ok(seed);
    }
    let missing = |cause: &str, hint: String| Error::of_kind(Kind::MissingSetting, cause, hint).about(Key::Seed);
    if !job.has_players() {
        let (seed, starter) = (Key::Seed, Key::Starter);
        let hint =
            format!("give the {seed} that the sheets were made with, or one sheet's board as {starter} for its key");
        return Err(missing("without a seed, this key could not match any sheets", hint));
    }
    match environment.entropy() {
        Some(random) => Ok(DRAWN_SEEDS.start + random % (DRAWN_SEEDS.end - DRAWN_SEEDS.start)),
        None => {
            Err(missing("no seed was given, and none could be drawn", format!("set {} to any whole number", Key::Seed)))
        }
    }
}
