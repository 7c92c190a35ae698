//! What checking found, for a program and in words.

use std::fmt;

use super::which::{Found, describe};
use crate::error::{Argument, Diagnostic, Message, MessageLanguage, Notes, message, printable};
use crate::puzzle::{Board, Move, Notation, Trace};
use crate::solve::Solution;

/// What [`check`](crate::check()) found. Its `Display` form shows every board and is safe to print on a terminal.
#[derive(Debug, Clone)]
pub struct Report {
    /// If it was looked up: the puzzle, or several that have one board.
    pub(super) puzzles: Vec<Found>,
    pub(super) target: Board,
    pub(super) trace: Trace,
    /// Only the top row was asked for.
    pub(super) is_top_row: bool,
    /// The first step, counted from 0, after which the board was as it should be.
    pub(super) reached: Option<usize>,
    pub(super) finish: Option<Solution>,
    /// If `finish` is by the method: for each of its steps, the label of the card and the moves.
    pub(crate) method: Option<Vec<(String, Vec<Move>)>>,
    /// The fewest moves that solve the starter, if search proves it and the player got there.
    pub(super) fewest: Option<usize>,
    /// A step, counted from 0, and the move that would make the route work in its place.
    pub(super) correction: Option<(usize, Move)>,
    pub(super) disagreement: Option<Disagreement>,
    pub(super) notation: Notation,
    pub(super) language: MessageLanguage,
    pub(super) notes: Notes,
}

#[derive(Debug, Clone)]
pub(super) struct Disagreement {
    pub(super) line: usize,
    /// Counted from 0.
    pub(super) step: usize,
    pub(super) written: String,
    pub(super) cause: Message,
    /// That cause in English.
    pub(super) mistake: String,
}

impl Report {
    /// Whether the moves end at the target, or at its top row if that is the task, whatever boards were written beside them.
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

    /// How to get there from the last board: by the method, if the settings ask for it or imply it. `None` if the moves got there.
    pub fn finish(&self) -> Option<&Solution> {
        self.finish.as_ref()
    }

    /// The first move of that way, for a player who is stuck.
    pub fn next_move(&self) -> Option<Move> {
        self.finish.as_ref()?.moves().first().copied()
    }

    /// That move in a line for people, in the words of the pages, with nothing of the moves after it. By the
    /// method, it first names the card to bring home.
    pub fn hint(&self) -> String {
        // The puzzle is named, so that the host notices if it is another week's.
        let aim = self.method.iter().flatten().next().map(|(card, _)| card);
        self.said(match (self.next_move().map(|shift| self.notation.name(shift)), self.puzzle(), aim) {
            (Some(name), Some(puzzle), Some(card)) => message!("report-aim-for", puzzle, card, name),
            (Some(name), None, Some(card)) => message!("report-aim", card, name),
            (Some(name), Some(puzzle), None) => message!("report-next-for", puzzle, name),
            (Some(name), None, None) => message!("report-next", name),
            (None, Some(puzzle), _) => message!("report-no-next-for", puzzle),
            (None, None, _) => message!("report-no-next"),
        })
    }

    /// If changing one move would make a failed route work: which move, counted from 1, and what it should be.
    pub fn mend(&self) -> Option<(usize, Move)> {
        self.correction.map(|(step, shift)| (step + 1, shift))
    }

    /// The number of the puzzle that [`check_puzzle`](crate::check_puzzle) found.
    pub fn puzzle_number(&self) -> Option<usize> {
        self.puzzles.first().map(|puzzle| puzzle.number)
    }

    /// That puzzle's week. `None` for a kit's first puzzle, which belongs to none.
    pub fn round(&self) -> Option<usize> {
        self.puzzles.first()?.week
    }

    /// The first line of the log whose board is wrong, counted from 1, and the likely mistake in words.
    pub fn disagreement(&self) -> Option<(usize, &str)> {
        self.disagreement.as_ref().map(|found| (found.line, &*found.mistake))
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

    /// The same, with its [`verdict`](Self::verdict), its [`hint`](Self::hint) and its `Display` form in another
    /// language, as for [`Diagnostic::in_language`].
    #[must_use]
    pub fn in_language(self, tag: &str) -> Self {
        Self { language: MessageLanguage::of(tag), ..self }
    }

    /// A move as the player's page writes it.
    pub fn move_name(&self, shift: Move) -> String {
        self.notation.name(shift)
    }

    fn said(&self, message: Message) -> String {
        printable(&message.text_in(self.language))
    }

    fn puzzle(&self) -> Option<Argument> {
        (!self.puzzles.is_empty()).then(|| describe(self.puzzles.iter()))
    }

    /// What is said before any board is shown.
    fn opening(&self) -> Vec<String> {
        let correction = self.correction.map(|(step, shift)| {
            let (wrong, right) = (self.notation.name(self.trace.steps()[step].shift), self.notation.name(shift));
            message!("report-correction", step = step + 1, right, wrong)
        });
        let which = self.puzzle().map(|puzzle| message!("report-puzzle", puzzle));
        correction.into_iter().chain(which).map(|line| self.said(line)).collect()
    }

    fn findings(&self) -> Vec<String> {
        let disagreement = self.disagreement.as_ref().map(|Disagreement { line, step, cause, .. }| {
            message!("report-disagreement", line = *line, step = step + 1, mistake = cause.clone())
        });
        let (moves, is_top_row) = (self.trace.steps().len(), self.is_top_row);
        let outcome = match (self.is_solved(), self.fewest, self.reached) {
            (true, Some(fewest), _) if fewest == moves => message!("report-solved-shortest", moves),
            (true, Some(fewest), _) => message!("report-solved-longer", is_top_row, moves, fewest),
            (true, None, _) => message!("report-solved", is_top_row, moves),
            (false, _, Some(step)) => message!("report-target-left", is_top_row, moves, step = step + 1),
            (false, _, None) => message!("report-not-solved", is_top_row, moves),
        };
        let finish = self.finish.as_ref().map(|finish| match self.method {
            Some(_) => message!("report-finish-by-method"),
            None => message!(
                "report-finish",
                is_shortest = finish.is_shortest(),
                route = self.notation.list(finish.moves())
            ),
        });
        let steps = self
            .method
            .iter()
            .flatten()
            .map(|(card, moves)| message!("report-step", card, route = self.notation.list(moves)));
        [disagreement, Some(outcome), finish].into_iter().flatten().chain(steps).map(|line| self.said(line)).collect()
    }
}

fn shown(text: impl fmt::Display) -> String {
    printable(&text.to_string())
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.trace.steps().iter().map(|step| shown(self.notation.name(step.shift))).collect();
        let (starter, written) = (self.said(message!("report-starter")), self.said(message!("report-written")));
        let width = names.iter().chain([&starter, &written]).map(|name| name.chars().count()).fold(0, usize::max);
        let opening = self.opening();
        if !opening.is_empty() {
            writeln!(f, "{}\n", opening.join("\n"))?;
        }
        writeln!(f, "      {starter:width$}  {}", shown(self.starter()))?;
        for (step, ((_, board), name)) in self.steps().zip(&names).enumerate() {
            writeln!(f, "{:4}. {name:width$}  {}", step + 1, shown(board))?;
            if let Some(found) = self.disagreement.as_ref().filter(|found| found.step == step) {
                writeln!(f, "      {written:width$}  {}", printable(&found.written))?;
            }
        }
        write!(f, "\n{}", self.findings().join("\n"))
    }
}
