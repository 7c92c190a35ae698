//! What the page needs to know of a run before it draws any of it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Serialize;
use shiftgrid::{Board, Document, Output, Page, Puzzle};

use crate::problem::Problem;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary<'o> {
    title: &'o str,
    target: String,
    player: Option<Vec<PageSummary>>,
    key: Option<Vec<PageSummary>>,
    puzzles: Vec<PuzzleSummary<'o>>,
    notes: Vec<Problem>,
    usable: BTreeMap<&'static str, Option<&'o str>>,
    class_update: Option<Cow<'o, str>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageSummary {
    width_mm: f32,
    height_mm: f32,
    bookmark: Option<String>,
    is_key: bool,
    shows_picture: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PuzzleSummary<'o> {
    number: usize,
    sheet: usize,
    mark: &'o str,
    name: Option<&'o str>,
    starter: Vec<Vec<&'o str>>,
    task: &'static str,
    has_method: bool,
}

impl<'o> Summary<'o> {
    pub fn new(output: &'o Output<Document>, fields: &[String]) -> Self {
        let pages = |document: &Document| document.pages().map(PageSummary::new).collect();
        Self {
            title: output.player().or(output.key()).map_or("", Document::title),
            target: output.target().to_string(),
            player: output.player().map(pages),
            key: output.key().map(pages),
            puzzles: output.puzzles().iter().map(PuzzleSummary::new).collect(),
            notes: Problem::all(output.diagnostics(), fields),
            usable: output.usable_settings().map(|(setting, value)| (setting.key(), value)).collect(),
            class_update: output.class_update().map(|update| String::from_utf8_lossy(update.after())),
        }
    }
}

impl PageSummary {
    fn new(page: Page) -> Self {
        let bookmark = page.bookmark().map(String::from);
        Self {
            width_mm: page.width_mm(),
            height_mm: page.height_mm(),
            bookmark,
            is_key: page.is_key(),
            shows_picture: page.shows_picture(),
        }
    }
}

impl<'o> PuzzleSummary<'o> {
    fn new(puzzle: &'o Puzzle) -> Self {
        Self {
            number: puzzle.number(),
            sheet: puzzle.sheet(),
            mark: puzzle.mark(),
            name: puzzle.name(),
            starter: rows(puzzle.starter()),
            task: puzzle.task(),
            has_method: puzzle.method().is_some(),
        }
    }
}

fn rows(board: &Board) -> Vec<Vec<&str>> {
    board.rows().map(Iterator::collect).collect()
}
