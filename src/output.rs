//! What a run gives back: the files, and the host's record of what is in them.

use crate::class::ClassUpdate;
use crate::document::Pdf;
use crate::error::{Diagnostic, Notes};
use crate::puzzle::{Board, Move};
use crate::setting::{Choice, Key, PUZZLE, Setting, Task};
use crate::solve::Solution;

/// The result of [`generate`](crate::generate), whose files are [`Pdf`]s, or of
/// [`lay_out`](crate::lay_out), whose files are [`Document`](crate::Document)s.
#[derive(Debug, Clone)]
pub struct Output<File = Pdf> {
    pub(crate) player: Option<File>,
    pub(crate) key: Option<File>,
    pub(crate) seed: Option<u64>,
    pub(crate) round: usize,
    pub(crate) is_partial: bool,
    pub(crate) class_update: Option<ClassUpdate>,
    pub(crate) target: Board,
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) settings: Vec<(Key, Option<String>)>,
    pub(crate) notes: Notes,
}

/// One puzzle of a run, with its answer.
#[derive(Debug, Clone)]
pub struct Puzzle {
    pub(crate) number: usize,
    pub(crate) sheet: usize,
    pub(crate) mark: String,
    pub(crate) name: Option<String>,
    pub(crate) pages: Vec<usize>,
    pub(crate) starter: Board,
    pub(crate) solution: Solution,
    pub(crate) task: Task,
    /// For each step of the method: the label of its card, and its moves.
    pub(crate) method: Option<Vec<(String, Vec<Move>)>>,
}

impl<File> Output<File> {
    /// The pages for the players. `None` for a job that makes only a key.
    pub fn player(&self) -> Option<&File> {
        self.player.as_ref()
    }

    /// The host's key. `None` if the player file has the answers, or if there are none.
    pub fn key(&self) -> Option<&File> {
        self.key.as_ref()
    }

    /// The seed that gives these scrambles again. `None` if none was given and none was needed, and with a class
    /// file, as only that gives them again.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The week of its series, from 1.
    pub fn round(&self) -> usize {
        self.round
    }

    /// Whether it has only the sheets of `print.only`, so that its key must not take the place of the whole class's.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    /// The class file as it has to be once these pages are handed out. `None` if there is none, or it stays as it is.
    pub fn class_update(&self) -> Option<&ClassUpdate> {
        self.class_update.as_ref()
    }

    /// The board that every puzzle leads to.
    pub fn target(&self) -> &Board {
        &self.target
    }

    /// The puzzles, in the order in which they are printed.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The settings that could act on these pages, given the others: those that a form should show. One whose default
    /// depends on the others comes with the value that it had, as that would be typed.
    pub fn usable_settings(&self) -> impl Iterator<Item = (&'static Setting, Option<&str>)> {
        let fixed = self.settings.iter().filter(|(key, _)| key.table() != PUZZLE);
        fixed.map(|(key, value)| (key.setting(), value.as_deref()))
    }

    /// What the user should be told, such as a lowered default. Safe to print on a terminal.
    pub fn notes(&self) -> &[String] {
        self.notes.texts()
    }

    /// The same notes, each with its kind, setting and position.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.notes.diagnostics()
    }
}

impl Puzzle {
    /// The kit's starter is 0, and the others count from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Its sheet, numbered likewise. The puzzles of a ladder have the same one.
    pub fn sheet(&self) -> usize {
        self.sheet
    }

    /// A short hash of the starter and target, which both sheet and key show.
    pub fn mark(&self) -> &str {
        &self.mark
    }

    /// The pupil's name, if the puzzle is for one on a roster.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its pages in the player file, counted from 1.
    pub fn pages(&self) -> &[usize] {
        &self.pages
    }

    /// The board to lay out.
    pub fn starter(&self) -> &Board {
        &self.starter
    }

    /// The key's route from the starter to the whole target, whatever the task.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// What its sheet asks for, as the setting `task` spells it.
    pub fn task(&self) -> &'static str {
        self.task.name()
    }

    /// The method's route, if the settings ask for it or imply it. Each step is the label of the card that it brings
    /// home, and its moves.
    pub fn method(&self) -> Option<impl Iterator<Item = (&str, &[Move])>> {
        Some(self.method.as_ref()?.iter().map(|(card, moves)| (card.as_str(), moves.as_slice())))
    }
}
