//! The host's records as JSON. Fields may be added, and never removed or renamed.

use serde::Serialize;

use crate::check::{Report, Results};
use crate::output::{Output, Puzzle};
use crate::puzzle::{Board, Move};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct RunRecord<'r> {
    format: u32,
    rows: usize,
    columns: usize,
    seed: Option<u64>,
    round: usize,
    target: Vec<Vec<&'r str>>,
    files: Files<'r>,
    puzzles: Vec<PuzzleRecord<'r>>,
}

#[derive(Serialize)]
struct Files<'r> {
    player: Option<&'r str>,
    key: Option<&'r str>,
}

#[derive(Serialize)]
struct PuzzleRecord<'r> {
    number: usize,
    sheet: usize,
    mark: &'r str,
    name: Option<&'r str>,
    pages: &'r [usize],
    starter: Vec<Vec<&'r str>>,
    solution: Vec<String>,
    shortest: bool,
    task: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<Vec<StepRecord<'r>>>,
}

#[derive(Serialize)]
struct StepRecord<'r> {
    card: &'r str,
    moves: Vec<String>,
}

impl<File> Output<File> {
    /// The run's record, as the manual describes it. `player` and `key` are what its files are called.
    pub fn to_json(&self, player: Option<&str>, key: Option<&str>) -> String {
        let record = RunRecord {
            format: FORMAT,
            rows: self.target().size().rows(),
            columns: self.target().size().columns(),
            seed: self.seed(),
            round: self.round(),
            target: rows(self.target()),
            files: Files { player, key },
            puzzles: self.puzzles().iter().map(PuzzleRecord::new).collect(),
        };
        serde_json::to_string(&record).expect("a record holds only text, numbers and lists")
    }
}

impl<'r> PuzzleRecord<'r> {
    fn new(puzzle: &'r Puzzle) -> Self {
        Self {
            number: puzzle.number(),
            sheet: puzzle.sheet(),
            mark: puzzle.mark(),
            name: puzzle.name(),
            pages: puzzle.pages(),
            starter: rows(puzzle.starter()),
            solution: names(puzzle.solution().moves()),
            shortest: puzzle.solution().is_shortest(),
            task: puzzle.task(),
            method: puzzle.method.as_deref().map(steps),
        }
    }
}

impl Report {
    /// The record of the check, as the manual describes it.
    pub fn to_json(&self) -> String {
        let steps =
            self.steps().map(|(shift, board)| serde_json::json!({"move": shift.to_string(), "board": rows(&board)}));
        let record = serde_json::json!({
            "format": FORMAT,
            "solved": self.is_solved(),
            "steps": steps.collect::<Vec<_>>(),
            "finish": self.finish().map(|finish| names(finish.moves())),
            "next": self.next_move().map(|shift| shift.to_string()),
            "method": self.method.as_deref().map(self::steps),
            "mend": self.mend().map(|(step, shift)| serde_json::json!({"step": step, "move": shift.to_string()})),
            "puzzle": self.puzzle_number(),
            "round": self.round(),
            "disagreement": self.disagreement().map(|(line, mistake)| serde_json::json!({"line": line, "slip": mistake})),
        });
        record.to_string()
    }
}

impl Results {
    /// The record of the marking, as the manual describes it.
    pub fn to_json(&self) -> String {
        let answers = self.verdicts.iter().map(|verdict| {
            let (line, puzzle) = (verdict.line, &verdict.puzzle);
            serde_json::json!({
                "line": line, "round": puzzle.week, "puzzle": puzzle.number, "mark": puzzle.mark, "name": puzzle.name,
                "solved": verdict.is_solved,
            })
        });
        let faults = self.faults().iter().map(|fault| {
            serde_json::json!({"line": fault.position().and_then(|position| position.line()), "message": fault.message()})
        });
        serde_json::json!({"format": FORMAT, "answers": answers.collect::<Vec<_>>(), "faults": faults.collect::<Vec<_>>()})
            .to_string()
    }
}

fn steps(steps: &[(String, Vec<Move>)]) -> Vec<StepRecord<'_>> {
    steps.iter().map(|(card, moves)| StepRecord { card, moves: names(moves) }).collect()
}

fn rows(board: &Board) -> Vec<Vec<&str>> {
    board.rows().map(Iterator::collect).collect()
}

fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
