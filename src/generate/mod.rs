//! A whole run, phase by phase: settings, plan, templates, layout, and then perhaps export.

mod audience;
mod draft;
mod figure;
mod file;
mod no_room;
mod remarks;
mod run;
mod size;
mod unused;

use std::collections::BTreeSet;

use crate::document::{Document, Pdf};
use crate::environment::Environment;
use crate::error::{Notes, Result};
use crate::output::{Output, Puzzle};
use crate::parallel;
use crate::plan::Job;
use crate::setting::KeyPlace;
use crate::spec::Spec;
use crate::units::Mm;
pub use figure::{lay_out_board, lay_out_moves};
use file::{LaidOut, Part};
use run::Run;

/// Lays out the pages of a job, and draws none of them. Each [`Document`] can then give a PDF, or a
/// page at a time as SVG.
pub fn lay_out(job: Job, spec: &Spec, environment: &dyn Environment) -> Result<Output<Document>> {
    make(job, spec, environment, |document, _| Ok(document))
}

/// Makes the PDFs of a job. The same spec, files and seed give the same bytes.
pub fn generate(job: Job, spec: &Spec, environment: &dyn Environment) -> Result<Output<Pdf>> {
    make(job, spec, environment, |document, parts| {
        document.into_pdf(&|done, total| {
            // The two files are made at once, so only the one that takes longer reports.
            if parts.contains(&Part::Key) {
                environment.progress("drawing the key", done, total);
            }
        })
    })
}

/// One file of a run, and what the record needs to know of its pages.
struct Made<File> {
    file: File,
    page_count: usize,
    /// A puzzle's number, and a player's page that it is on.
    puzzle_pages: Vec<(usize, usize)>,
    with_own_page: Vec<usize>,
    largest_tile: Option<Mm>,
    /// The variants of ideographs that no font has.
    stand_ins: BTreeSet<char>,
}

/// `finish` gets each document as soon as it is laid out, so a large run need not hold both.
fn make<File: Send>(
    job: Job,
    spec: &Spec,
    environment: &dyn Environment,
    finish: impl Fn(Document, &[Part]) -> Result<File> + Sync,
) -> Result<Output<File>> {
    let mut notes = Notes::default();
    let run = Run::prepare(job, spec, environment, &mut notes)?;
    size::check(&run)?;
    let plan = run.deal(&mut notes)?;
    let make_file = |parts: &[Part]| -> Result<Made<File>> {
        let LaidOut { book, with_own_page } =
            file::lay_out(&run, &plan, parts).map_err(|stop| no_room::explain(stop, &run, &plan, parts))?;
        let mut puzzle_pages = Vec::new();
        for (page, number) in book.pages.iter().zip(1..).filter(|(page, _)| !page.is_key) {
            puzzle_pages.extend(page.puzzles.iter().map(|&puzzle| (puzzle, number)));
        }
        let page_count = book.pages.len();
        let largest_tile = book.picture.is_some().then(|| book.largest_tile());
        let stand_ins = book.fonts.stand_ins.clone();
        Ok(Made {
            file: finish(Document { book }, parts)?,
            page_count,
            puzzle_pages,
            with_own_page,
            largest_tile,
            stand_ins,
        })
    };
    let has_nothing_to_answer = plan.questions.is_empty() && run.lesson.is_none();
    let (player, key) = match (job.has_players(), run.settings.key_place) {
        (false, _) if has_nothing_to_answer => return Err(unused::no_key(&run.settings)),
        _ if has_nothing_to_answer || job.shows_answers() => (Some(make_file(&[Part::Player])?), None),
        (false, _) => (None, Some(make_file(&[Part::Key])?)),
        (true, KeyPlace::LastPage) => (Some(make_file(&[Part::Player, Part::Key])?), None),
        (true, KeyPlace::File) => {
            let (key, player) = parallel::join(|| make_file(&[Part::Key]), || make_file(&[Part::Player]));
            (Some(player?), Some(key?))
        }
    };
    if let Some(player) = &player {
        if let Some(tile) = player.largest_tile {
            remarks::note_a_coarse_picture(&run, tile, &mut notes);
        }
        unused::note_settings(&run, &plan, &mut notes);
        remarks::note_a_thick_booklet(&run, player.page_count, &mut notes);
        remarks::note_an_idle_focus(&run, &mut notes);
        remarks::note_a_better_way_round(&run, &mut notes)?;
        remarks::note_large_print_not_given(&run, &plan, &player.with_own_page, &mut notes);
    }
    unused::note_half_a_lesson(&run, &mut notes);
    if let Some(&variant) = player.iter().chain(&key).find_map(|made| made.stand_ins.first()) {
        remarks::note_a_stand_in(&run, variant, &mut notes);
    }

    let target = run.settings.boards.target;
    let mut puzzles = Vec::with_capacity(plan.questions.len());
    for (question, answer) in plan.questions.into_iter().zip(plan.answers) {
        let (starter, solution) = (target.arranged(&question.starter), answer.solution);
        puzzles.push(Puzzle {
            number: question.number,
            sheet: question.sheet,
            mark: question.mark,
            name: question.name,
            pages: Vec::new(),
            starter,
            solution,
        });
    }
    for &(number, page) in player.iter().flat_map(|player| &player.puzzle_pages) {
        if let Ok(index) = puzzles.binary_search_by_key(&number, |puzzle| puzzle.number)
            && puzzles[index].pages.last() != Some(&page)
        {
            puzzles[index].pages.push(page);
        }
    }
    let [player, key] = [player, key].map(|made| made.map(|made| made.file));
    Ok(Output { player, key, seed: plan.seed, target, puzzles, notes })
}

#[cfg(test)]
mod sweep;
