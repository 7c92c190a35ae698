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
use crate::error::{Error, Kind, Notes, Result, Source, message, printable};
use crate::puzzle::{Arrangement, Move, Trace};
use crate::recipe::{Given, Job, Product};
use crate::setting::Key;
use crate::solve::{self, Solver};
use crate::spec::Spec;
use crate::{input, limits};
pub use answers::{Results, check_answers};
use report::Disagreement;
pub use report::Report;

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
    replay(&given, &starter.value, name.as_ref(), log.as_ref(), environment, notes)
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
    let report = replay(&given, &puzzles[0].starter, name.as_ref(), log.as_ref(), environment, notes)?;
    Ok(Report { puzzles, ..report })
}

fn replay(
    given: &Given,
    starter: &Arrangement,
    name: &Path,
    log: &[u8],
    environment: &dyn Environment,
    mut notes: Notes,
) -> Result<Report> {
    let (boards, notation) = (&given.settings.boards, given.templates.words().notation.clone());
    input::check_length(log, name, "log", limits::TEXT_FILE_BYTES)?;
    let source = Source::new(name.display().to_string(), input::narrowed(&input::decode(log, name, &mut notes)?));
    let entries = log::read(&source, 0..source.text.len(), boards, &notation, &mut notes)?;
    let moves: Vec<Move> = entries.iter().map(|entry| entry.shift).collect();
    let trace = Trace::record(starter, &moves)?;

    let boards_before = [starter].into_iter().chain(trace.steps().iter().map(|step| &step.board));
    let disagreement = entries.iter().zip(boards_before).enumerate().find_map(|(step, (entry, before))| {
        let written = entry.board.as_ref()?;
        let mistake = mistake::explain(before, entry.shift, &written.cards, boards, &notation)?;
        Some(Disagreement {
            line: entry.line,
            step,
            written: written.text.clone(),
            mistake: printable(&mistake.to_string()),
        })
    });
    let searching = |done, total| environment.progress(solve::STAGE, done, total);
    let mut solver = Solver::new(boards.matching.clone(), &searching);
    let end = boards.matching.settled(trace.end().clone());
    let (finish, fewest) = match end.is_solved() {
        true => (None, solver.proved_shortest(starter).map(|moves| moves.len())),
        false => (Some(solver.solve(&end)), None),
    };
    let correction = finish.as_ref().and_then(|_| correction::find(&trace, &boards.matching));
    Ok(Report {
        puzzles: Vec::new(),
        target: boards.target.clone(),
        trace,
        finish,
        fewest,
        correction,
        disagreement,
        notation,
        notes,
    })
}

#[cfg(test)]
mod tests;
