//! Checking: replaying a player's moves, and finding where a written log goes wrong.

mod answer_file;
mod answers;
mod correction;
mod log;
mod lookup;
mod mistake;
mod recorded;
mod report;
mod which;

use std::path::Path;

use crate::environment::Environment;
use crate::error::{Error, Kind, MessageLanguage, Notes, Result, Source, message, printable};
use crate::method::{self, Aim, Step};
use crate::puzzle::{Arrangement, Move, Trace};
use crate::recipe::{Given, Job, Product};
use crate::setting::{Choice, Key, Task};
use crate::solve::{self, Solution, Solver};
use crate::spec::{Boards, Spec};
use crate::{input, limits};
pub use answers::{Results, check_answers};
use report::Disagreement;
pub use report::Report;
use which::Found;

/// Replays a player's moves on the spec's starter.
///
/// `log` is text with the moves as people type them; a line's last move may be followed by the
/// board that the player wrote. `name` is not opened: it names the log in errors.
pub fn check(
    spec: &Spec,
    name: impl AsRef<Path>,
    log: impl AsRef<[u8]>,
    environment: &dyn Environment,
) -> Result<Report> {
    let mut notes = Notes::default();
    let given = Given::read(Product::of(Job::StarterKey), spec, environment, &mut notes)?;
    let Some(starter) = &given.settings.boards.starter else {
        return Err(Error::of_kind(Kind::MissingSetting, message!("check-no-starter")).about(Key::Starter));
    };
    let (task, follows_method) = (given.settings.boards.task, given.settings.follows_method());
    replay(
        &given,
        Played { starter: &starter.value, task, follows_method, language: None },
        name.as_ref(),
        log.as_ref(),
        environment,
        notes,
    )
}

/// As [`check`], on a puzzle that `job` deals from the spec. `which` is its number, its mark, or the
/// name of its pupil or a part of that.
///
/// With [`Job::Key`], a number is that of a worksheet, and a mark may also be from any other document. With a
/// class file, a mark may be from any week. Nothing is recorded.
pub fn check_puzzle(
    job: Job,
    spec: &Spec,
    which: &str,
    name: impl AsRef<Path>,
    log: impl AsRef<[u8]>,
    environment: &dyn Environment,
) -> Result<Report> {
    let (product, mut notes) = (Product { is_key_alone: true, ..Product::of(job) }, Notes::default());
    let spec = spec.without(&[Key::Only]);
    let (puzzles, given) = lookup::find(product, &spec, which, environment, &mut notes)?;
    let Found { number, starter, follows_method, language, .. } = &puzzles[0];
    let (task, follows_method) =
        (given.settings.boards.task_on(*number, starter), *follows_method || given.settings.print.method);
    let played = Played { starter, task, follows_method, language: language.as_deref() };
    let report = replay(&given, played, name.as_ref(), log.as_ref(), environment, notes)?;
    Ok(Report { puzzles, ..report })
}

/// The puzzle that a log is for.
struct Played<'p> {
    starter: &'p Arrangement,
    task: Task,
    /// A player who is stuck is to go on by the method.
    follows_method: bool,
    /// The player's own, as the roster has it.
    language: Option<&'p str>,
}

/// Refuses a task whose answer is no route.
fn aim_of(task: Task, boards: &Boards) -> Result<Aim> {
    match task {
        Task::Solve => Ok(Aim::whole(boards.matching.clone())),
        Task::TopRow => Ok(boards.aim.clone()),
        Task::Follow | Task::Name | Task::Slip => {
            Err(Error::new(message!("check-no-route", task = task.name())).about(Key::Task))
        }
    }
}

fn replay(
    given: &Given,
    Played { starter, task, follows_method, language }: Played,
    name: &Path,
    log: &[u8],
    environment: &dyn Environment,
    mut notes: Notes,
) -> Result<Report> {
    let notation = given.templates_for(language, environment, &mut Notes::default())?.words().notation.clone();
    let boards = &given.settings.boards.in_notation(&notation);
    let aim = aim_of(task, boards)?;
    input::check_length(log, name, "log", limits::TEXT_FILE_BYTES)?;
    let source = Source::new(name.display().to_string(), input::narrowed(&input::decode(log, name, &mut notes)?));
    let entries = log::read(&source, 0..source.text.len(), boards, &notation, &mut notes)?;
    let moves: Vec<Move> = entries.iter().map(|entry| entry.shift).collect();
    let trace = Trace::record(starter, &moves)?;

    let boards_before = [starter].into_iter().chain(trace.steps().iter().map(|step| &step.board));
    let disagreement = entries.iter().zip(boards_before).enumerate().find_map(|(step, (entry, before))| {
        let written = entry.board.as_ref()?;
        let cause = mistake::explain(before, entry.shift, &written.cards, boards, &notation)?;
        Some(Disagreement {
            line: entry.line,
            step,
            written: written.text.clone(),
            mistake: printable(&cause.to_string()),
            cause,
        })
    });
    let searching = |done, total| environment.progress(solve::STAGE, done, total);
    let mut solver = Solver::new(boards.matching.clone(), &searching);
    let end = boards.matching.settled(trace.end().clone());
    let is_solved = aim.is_reached(&end);
    let steps = (follows_method && !is_solved).then(|| aim.steps_after(starter, &moves));
    let finish = (!is_solved).then(|| match &steps {
        Some(steps) => Solution::new(method::moves_of(steps), false),
        None if aim.is_whole() => solver.solve(&end),
        None => Solution::new(aim.shorter_way(&end, solver.solve(&end).moves()), false),
    });
    let fewest =
        (is_solved && aim.is_whole()).then(|| solver.proved_shortest(starter)).flatten().map(|moves| moves.len());
    let in_words = |step: &Step| (boards.target.label(step.card).to_owned(), step.moves().collect());
    let correction = finish.as_ref().and_then(|_| correction::find(&trace, &aim));
    Ok(Report {
        puzzles: Vec::new(),
        target: boards.target.clone(),
        is_top_row: !aim.is_whole(),
        reached: trace.steps().iter().position(|step| aim.is_reached(&step.board)),
        trace,
        finish,
        method: steps.map(|steps| steps.iter().map(in_words).collect()),
        fewest,
        correction,
        disagreement,
        notation,
        language: MessageLanguage::default(),
        notes,
    })
}

#[cfg(test)]
mod tests;
