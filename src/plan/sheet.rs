//! A sheet and its puzzles, as its players may know them and as only the host may.

use rustc_hash::FxHashMap;

use crate::error::Place;
use crate::exercise::{Exercise, ExerciseAnswer};
use crate::method::{self, Step};
use crate::puzzle::{Arrangement, Move};
use crate::recipe::SheetStyle;
use crate::scramble::Level;
use crate::setting::Task;
use crate::solve::{ShortestRoutes, Solution};
use crate::spec::{Boards, Pupil};

/// What one reader is given. One puzzle is a ladder of one.
#[derive(Debug, Clone)]
pub struct Sheet {
    /// The starter's is 0, and the others count from 1.
    pub number: usize,
    /// `None` if it is for nobody in particular.
    pub reader: Option<Reader>,
    pub style: SheetStyle,
    /// Easiest first, and never none.
    pub puzzles: Vec<Question>,
}

#[derive(Debug, Clone)]
pub struct Reader {
    pub name: String,
    pub surname: Option<String>,
    pub needs_large_print: bool,
    /// As the roster has it.
    pub language: Option<String>,
    /// Their row of the roster.
    pub place: Place,
}

/// All that a player may know of a puzzle.
#[derive(Debug, Clone)]
pub struct Question {
    /// Counted straight through the run, as the sheets are.
    pub number: usize,
    pub mark: String,
    pub starter: Arrangement,
    /// It opens the run, and is the worked example.
    pub is_warm_up: bool,
    pub task: Task,
    pub exercise: Option<Exercise>,
    /// Only if the host wants it printed.
    pub goal: Option<Goal>,
}

#[derive(Debug, Clone, Copy)]
pub struct Goal {
    pub moves: usize,
    /// It is proved that no fewer will do.
    pub is_fewest: bool,
}

/// What only the host may know of it.
#[derive(Clone)]
pub struct Answer {
    /// To the whole target, whatever the task.
    pub solution: Solution,
    /// The host's own route, where `solution` is shorter.
    pub longer_route: Option<Vec<Move>>,
    pub group: Option<String>,
    /// What it was dealt as, if it is a scramble.
    pub level: Option<Level>,
    /// If a key is to list them, and they could be counted.
    pub routes: Option<ShortestRoutes>,
    /// The route to the top row, if that is the task.
    pub top_row: Option<Solution>,
    /// If it is asked for or implied.
    pub method: Option<Vec<Step>>,
    pub exercise: Option<ExerciseAnswer>,
}

impl Reader {
    pub(super) fn new(pupil: &Pupil) -> Self {
        let Pupil { name, surname, language, place, .. } = pupil.clone();
        Self { name, surname, needs_large_print: pupil.has_large_print(), language, place }
    }
}

impl Sheet {
    /// Each of `sheets` under the numbers of its puzzles.
    pub fn by_puzzle(sheets: &[Self]) -> FxHashMap<usize, &Self> {
        sheets.iter().flat_map(|sheet| sheet.puzzles.iter().map(move |puzzle| (puzzle.number, sheet))).collect()
    }

    /// Where one of its own puzzles comes, from 1. The only puzzle of a sheet has no place.
    pub fn place_of(&self, question: &Question) -> Option<usize> {
        (self.puzzles.len() > 1).then(|| question.number - self.puzzles[0].number + 1)
    }

    pub fn name(&self) -> Option<&str> {
        self.reader.as_ref().map(|reader| reader.name.as_str())
    }
}

impl Question {
    pub(super) fn new(number: usize, starter: Arrangement, boards: &Boards) -> Self {
        let (mark, task) = (super::mark::mark(&boards.target, &starter), boards.task_on(number, &starter));
        let is_warm_up = number == 0 && starter == boards.example_board();
        Self { number, mark, starter, is_warm_up, task, exercise: None, goal: None }
    }
}

impl Answer {
    /// Gives the better of a solution that was `found` and the host's own `route`.
    pub(super) fn new(found: Solution, route: Option<&Vec<Move>>) -> Self {
        let (solution, longer_route) = match route {
            Some(route) if route.len() <= found.moves().len() => {
                (Solution::new(route.clone(), found.is_shortest()), None)
            }
            _ => (found, route.cloned()),
        };
        Self {
            solution,
            longer_route,
            group: None,
            level: None,
            routes: None,
            top_row: None,
            method: None,
            exercise: None,
        }
    }

    /// The route that the key gives.
    pub fn route(&self) -> &Solution {
        self.top_row.as_ref().unwrap_or(&self.solution)
    }

    pub fn follows_method(&self) -> bool {
        self.level.is_some_and(Level::follows_method)
    }

    /// The moves that a log has to hold for `starter`.
    pub(super) fn log_length(&self, starter: &Arrangement, boards: &Boards) -> usize {
        match &boards.aim {
            aim if self.follows_method() => method::moves_of(&aim.steps(starter).collect::<Vec<_>>()).len(),
            aim if aim.is_whole() => self.solution.moves().len(),
            aim => aim.shorter_way(starter, self.solution.moves()).len(),
        }
    }
}
