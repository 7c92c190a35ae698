//! Marking: replaying a player's moves, and finding where a written log goes wrong.

mod log;
mod slip;

use std::fmt;
use std::path::Path;

use crate::environment::Environment;
use crate::error::{Diagnostic, Error, Kind, Notes, Result, Source, counted, printable};
use crate::puzzle::{Board, Move, Notation, Trace};
use crate::setting::Key;
use crate::solve::{Solution, Solver};
use crate::spec::{Chosen, Settings, Spec, WordingChoice};
use crate::template::Templates;
use crate::{input, limits};

/// What [`check`] found. Its `Display` form shows every board and is safe to print on a terminal.
#[derive(Debug, Clone)]
pub struct Report {
    target: Board,
    trace: Trace,
    finish: Option<Solution>,
    /// The fewest moves that solve the starter, if search proves it and the player got there.
    fewest: Option<usize>,
    disagreement: Option<Disagreement>,
    notation: Notation,
    notes: Notes,
}

#[derive(Debug, Clone)]
struct Disagreement {
    line: usize,
    /// Counted from 0.
    step: usize,
    written: String,
    slip: String,
}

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
    let (name, log) = (name.as_ref(), log.as_ref());
    let mut notes = Notes::default();
    let notation = Templates::load(&WordingChoice::read(spec)?, environment, &mut notes)?.words().notation.clone();
    let boards = Settings::read(spec, &notation, &mut notes)?.boards;
    let (target, Some(Chosen { value: starter, .. })) = (boards.target, boards.starter) else {
        let hint = format!("give the sheet's board with {}", Key::Starter);
        let error = Error::of_kind(Kind::MissingSetting, "there is no starter to replay the moves on", hint);
        return Err(error.about(Key::Starter));
    };

    input::check_length(log, name, "log", limits::TEXT_FILE_BYTES)?;
    let source = Source::new(name.display().to_string(), input::narrowed(&input::decode(log, name, &mut notes)?));
    let entries = log::read(&source, &target, &notation, &mut notes)?;
    let moves: Vec<Move> = entries.iter().map(|entry| entry.shift).collect();
    let trace = Trace::record(&starter, &moves)?;

    let boards_before = [&starter].into_iter().chain(trace.steps().iter().map(|step| &step.board));
    let disagreement = entries.iter().zip(boards_before).enumerate().find_map(|(step, (entry, before))| {
        let written = entry.board.as_ref()?;
        let slip = slip::explain(before, entry.shift, &written.cards, &target, &notation)?;
        Some(Disagreement { line: entry.line, step, written: written.text.clone(), slip: printable(&slip) })
    });
    let mut solver = Solver::new(target.size());
    let (finish, fewest) = match trace.end().is_solved() {
        true => (None, solver.proved_shortest(&starter).map(|moves| moves.len())),
        false => (Some(solver.solve(trace.end())), None),
    };
    Ok(Report { target, trace, finish, fewest, disagreement, notation, notes })
}

impl Report {
    /// Whether the moves end at the target, whatever boards were written beside them.
    pub fn is_solved(&self) -> bool {
        self.finish.is_none()
    }

    /// The board that the moves were replayed on.
    pub fn starter(&self) -> Board {
        self.target.arranged(self.trace.start())
    }

    /// Each move, with the board that it really gives.
    pub fn steps(&self) -> impl Iterator<Item = (Move, Board)> {
        self.trace.steps().iter().map(|step| (step.shift, self.target.arranged(&step.board)))
    }

    /// How to get from the last board to the target. `None` if the moves got there.
    pub fn finish(&self) -> Option<&Solution> {
        self.finish.as_ref()
    }

    /// The first line of the log whose board is wrong, counted from 1, and the likely slip in words.
    pub fn disagreement(&self) -> Option<(usize, &str)> {
        self.disagreement.as_ref().map(|found| (found.line, &*found.slip))
    }

    /// What the user should be told about the inputs. Safe to print on a terminal.
    pub fn notes(&self) -> &[String] {
        self.notes.texts()
    }

    /// The same notes, each with its kind, setting and position.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.notes.diagnostics()
    }

    /// The findings in a few lines for people, whose wording may change. Safe to print on a terminal.
    pub fn verdict(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(Disagreement { line, step, slip, .. }) = &self.disagreement {
            lines.push(format!("The log first disagrees on line {line} (move {}). Likely slip: {slip}.", step + 1));
        }
        let count = self.trace.steps().len();
        let moves = counted(count, "move");
        let Some(finish) = &self.finish else {
            lines.push(match self.fewest {
                Some(fewest) if fewest == count => {
                    format!("Solved: the target is reached in {moves}, the fewest possible.")
                }
                Some(fewest) => format!("Solved: the target is reached in {moves}. It can be done in {fewest}."),
                None => format!("Solved: the target is reached in {moves}."),
            });
            return lines;
        };
        let passed = self.trace.steps().iter().position(|step| step.board.is_solved());
        let passed = passed.map(|step| format!(" It was reached at move {}, and left again.", step + 1));
        lines.push(format!("Not solved: the target is not reached after {moves}.{}", passed.unwrap_or_default()));
        let how = if finish.is_shortest() { "The shortest way" } else { "One way" };
        lines.push(format!("{how} to finish from there: {}", printable(&self.notation.list(finish.moves()))));
        lines
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> =
            self.trace.steps().iter().map(|step| printable(&self.notation.name(step.shift))).collect();
        let width = names.iter().map(|name| name.chars().count()).fold("Starter".len(), usize::max);
        let shown = |board: &Board| printable(&board.to_string());
        writeln!(f, "      {:width$}  {}", "Starter", shown(&self.starter()))?;
        for (step, ((_, board), name)) in self.steps().zip(&names).enumerate() {
            writeln!(f, "{:4}. {name:width$}  {}", step + 1, shown(&board))?;
            if let Some(found) = self.disagreement.as_ref().filter(|found| found.step == step) {
                writeln!(f, "      {:width$}  {}", "written", printable(&found.written))?;
            }
        }
        write!(f, "\n{}", self.verdict().join("\n"))
    }
}

#[cfg(test)]
mod tests;
