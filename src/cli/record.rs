//! The `--json` records. Fields may be added, and never removed or renamed.

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;
use shiftgrid::{Board, Move, Output, Puzzle, Report};

use crate::terminal::{self, Failure};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Run<'r> {
    format: u32,
    rows: usize,
    columns: usize,
    seed: Option<u64>,
    target: Vec<Vec<&'r str>>,
    files: Files<'r>,
    puzzles: Vec<PuzzleRecord<'r>>,
}

#[derive(Serialize)]
struct Files<'r> {
    player: Option<Cow<'r, str>>,
    key: Option<Cow<'r, str>>,
}

#[derive(Serialize)]
struct PuzzleRecord<'r> {
    number: usize,
    mark: &'r str,
    name: Option<&'r str>,
    pages: &'r [usize],
    starter: Vec<Vec<&'r str>>,
    solution: Vec<String>,
    shortest: bool,
}

fn rows(board: &Board) -> Vec<Vec<&str>> {
    board.rows().map(Iterator::collect).collect()
}

fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

fn print(record: &impl Serialize) -> Result<(), Failure> {
    terminal::output(|out| {
        serde_json::to_writer(&mut *out, record)?;
        writeln!(out)
    })
}

pub fn print_run<'r>(output: &'r Output, player: Option<&Path>, key: Option<&Path>) -> Result<(), Failure> {
    let puzzle = |puzzle: &'r Puzzle| PuzzleRecord {
        number: puzzle.number(),
        mark: puzzle.mark(),
        name: puzzle.name(),
        pages: puzzle.pages(),
        starter: rows(puzzle.starter()),
        solution: names(puzzle.solution().moves()),
        shortest: puzzle.solution().is_shortest(),
    };
    print(&Run {
        format: FORMAT,
        rows: output.target().size().rows(),
        columns: output.target().size().columns(),
        seed: output.seed(),
        target: rows(output.target()),
        files: Files { player: player.map(Path::to_string_lossy), key: key.map(Path::to_string_lossy) },
        puzzles: output.puzzles().iter().map(puzzle).collect(),
    })
}

pub fn print_check(report: &Report) -> Result<(), Failure> {
    let steps =
        report.steps().map(|(shift, board)| serde_json::json!({"move": shift.to_string(), "board": rows(&board)}));
    print(&serde_json::json!({
        "format": FORMAT,
        "solved": report.is_solved(),
        "steps": steps.collect::<Vec<_>>(),
        "finish": report.finish().map(|finish| names(finish.moves())),
        "disagreement": report.disagreement().map(|(line, slip)| serde_json::json!({"line": line, "slip": slip})),
    }))
}
