//! What marking found, for a program and in words.

use std::fmt;

use super::which::describe;
use crate::error::{Diagnostic, Notes, counted, printable};
use crate::plan::Question;
use crate::puzzle::{Board, Move, Notation, Trace};
use crate::solve::Solution;

/// What [`check`](crate::check()) found. Its `Display` form shows every board and is safe to print on a terminal.
#[derive(Debug, Clone)]
pub struct Report {
    /// If it was looked up in a run.
    pub(super) puzzle: Option<Question>,
    pub(super) target: Board,
    pub(super) trace: Trace,
    pub(super) finish: Option<Solution>,
    /// The fewest moves that solve the starter, if search proves it and the player got there.
    pub(super) fewest: Option<usize>,
    /// A step, counted from 0, and the move that would make the route work in its place.
    pub(super) mend: Option<(usize, Move)>,
    pub(super) disagreement: Option<Disagreement>,
    pub(super) notation: Notation,
    pub(super) notes: Notes,
}

#[derive(Debug, Clone)]
pub(super) struct Disagreement {
    pub(super) line: usize,
    /// Counted from 0.
    pub(super) step: usize,
    pub(super) written: String,
    pub(super) slip: String,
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

    /// The first move of that way, for a player who is stuck.
    pub fn next_move(&self) -> Option<Move> {
        self.finish.as_ref()?.moves().first().copied()
    }

    /// That move in a line for people, in the words of the pages, with nothing of the moves after it.
    pub fn hint(&self) -> String {
        // A hint for the wrong week's puzzle must not pass for the right one.
        let which = self.puzzle.as_ref().map(|puzzle| format!(" for {}", describe(puzzle))).unwrap_or_default();
        printable(&match self.next_move() {
            Some(shift) => format!("Next move{which}: {}", self.notation.name(shift)),
            None => format!("Solved: no further move is needed{which}."),
        })
    }

    /// If changing one move would make a failed route work: which move, counted from 1, and what it should be.
    pub fn mend(&self) -> Option<(usize, Move)> {
        self.mend.map(|(step, shift)| (step + 1, shift))
    }

    /// The number of the puzzle that [`check_puzzle`](crate::check_puzzle) found.
    pub fn puzzle_number(&self) -> Option<usize> {
        self.puzzle.as_ref().map(|puzzle| puzzle.number)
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
        [self.opening(), self.findings()].concat()
    }

    /// What is said before any board is shown.
    fn opening(&self) -> Vec<String> {
        let name = |shift| printable(&self.notation.name(shift));
        let mend = self.mend.map(|(step, shift)| {
            let (wrong, right) = (name(self.trace.steps()[step].shift), name(shift));
            format!("One change would solve it: make move {} {right} instead of {wrong}.", step + 1)
        });
        let which = self.puzzle.as_ref().map(|puzzle| format!("This is {}.", printable(&describe(puzzle))));
        mend.into_iter().chain(which).collect()
    }

    fn findings(&self) -> Vec<String> {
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
        let passed = self.trace.steps().iter().position(|step| self.target.arranged(&step.board) == self.target);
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
        let opening = self.opening();
        if !opening.is_empty() {
            writeln!(f, "{}\n", opening.join("\n"))?;
        }
        writeln!(f, "      {:width$}  {}", "Starter", shown(&self.starter()))?;
        for (step, ((_, board), name)) in self.steps().zip(&names).enumerate() {
            writeln!(f, "{:4}. {name:width$}  {}", step + 1, shown(&board))?;
            if let Some(found) = self.disagreement.as_ref().filter(|found| found.step == step) {
                writeln!(f, "      {:width$}  {}", "written", printable(&found.written))?;
            }
        }
        write!(f, "\n{}", self.findings().join("\n"))
    }
}
