//! A whole run, phase by phase: recipe, plan, templates, layout, and then perhaps export.

mod builder;
mod figure;
mod file;
mod no_room;
mod remarks;
mod report_csv;
mod size;
mod trials;

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::document::{Document, Pdf};
use crate::environment::Environment;
use crate::error::{Notes, Result};
use crate::layout::Fitted;
use crate::output::{Output, Puzzle};
use crate::parallel;
use crate::plan::Plan;
use crate::puzzle::Board;
use crate::recipe::{Job, Part, Product, Recipe};
use crate::spec::Spec;
pub use figure::{lay_out_board, lay_out_moves};
use remarks::Facts;
pub use report_csv::report_csv;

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

/// A recipe, with what it takes to resolve it again with other settings.
struct Run<'r> {
    recipe: Recipe,
    product: Product,
    spec: &'r Spec,
    environment: &'r dyn Environment,
}

impl<'r> Run<'r> {
    fn deal(job: Job, spec: &'r Spec, environment: &'r dyn Environment, notes: &mut Notes) -> Result<(Self, Plan)> {
        let product = Product::of(job);
        let run = Self { recipe: Recipe::resolve(product, spec, environment, notes)?, product, spec, environment };
        size::check(&run)?;
        let Recipe { order, boards, files, .. } = &run.recipe;
        let (templates, names) = (&run.recipe.wording().templates, files.iter().flatten().map(|part| part.template()));
        let (plan, prepared) = parallel::join(
            || Plan::deal(order, boards, environment, notes),
            || parallel::map_with(names.collect(), || (), |(), name| templates.prepare(name)),
        );
        prepared.into_iter().collect::<Result<()>>()?;
        let plan = plan?.for_print(&run.recipe);
        run.recipe.review_log(plan.longest, notes)?;
        Ok((run, plan))
    }
}

/// One file of a run.
struct Made<File> {
    file: File,
    facts: Facts,
    /// A puzzle's number, and a player's page that it is on.
    puzzle_pages: Vec<(usize, usize)>,
}

/// `finish` gets each document as soon as it is laid out, so a large run need not hold both.
fn make<File: Send>(
    job: Job,
    spec: &Spec,
    environment: &dyn Environment,
    finish: impl Fn(Document, &[Part]) -> Result<File> + Sync,
) -> Result<Output<File>> {
    let mut notes = Notes::default();
    let (run, mut plan) = Run::deal(job, spec, environment, &mut notes)?;
    let make_file = |parts: &[Part]| -> Fitted<Made<File>> {
        let laid_out = file::lay_out(&run.recipe, &plan, parts, environment)?;
        let mut puzzle_pages = Vec::new();
        for (page, number) in laid_out.book.pages.iter().zip(1..).filter(|(page, _)| !page.is_key) {
            puzzle_pages.extend(page.puzzles.iter().map(|&puzzle| (puzzle, number)));
        }
        Ok(Made { facts: Facts::of(&laid_out), puzzle_pages, file: finish(Document { book: laid_out.book }, parts)? })
    };
    let make_any = |parts: &[Part]| (!parts.is_empty()).then(|| make_file(parts)).transpose();
    let [player_parts, key_parts] = &run.recipe.files;
    let (key, player) = parallel::join(|| make_any(key_parts), || make_any(player_parts));
    let (player, key) = player.and_then(|player| Ok((player, key?))).map_err(|error| run.explain(error, &plan))?;
    let class_update = plan.class_update.take();
    if let Cow::Owned(present) = plan.present() {
        plan = present;
    }
    run.note_pages(&plan, player.as_ref().map(|made| &made.facts), key.as_ref().map(|made| &made.facts), &mut notes)?;

    let settings = run.recipe.usable.iter().map(|&key| (key, run.recipe.value_in_effect(key))).collect();
    let Recipe { order, boards, .. } = run.recipe;
    let seed = plan.seed.filter(|_| order.class.is_none());
    let (round, is_partial, target) = (order.round.value, order.only.is_some(), boards.target);
    let puzzles = record(plan, &target, player.as_ref().map_or(&[], |player| &player.puzzle_pages));
    let [player, key] = [player, key].map(|made| made.map(|made| made.file));
    Ok(Output { player, key, seed, round, is_partial, class_update, target, puzzles, settings, notes })
}

fn record(plan: Plan, target: &Board, puzzle_pages: &[(usize, usize)]) -> Vec<Puzzle> {
    let mut puzzles = Vec::with_capacity(plan.sheets.len());
    for (sheet, answers) in plan.sheets.into_iter().zip(plan.answers) {
        let name = sheet.reader.map(|reader| reader.name);
        puzzles.extend(sheet.puzzles.into_iter().zip(answers).map(|(question, answer)| Puzzle {
            number: question.number,
            sheet: sheet.number,
            mark: question.mark,
            name: name.clone(),
            pages: Vec::new(),
            starter: target.arranged(&question.starter),
            solution: answer.solution,
            task: question.task,
            method: answer.method.map(|steps| {
                steps.iter().map(|step| (target.label(step.card).to_owned(), step.moves().collect())).collect()
            }),
        }));
    }
    let positions: FxHashMap<usize, usize> = puzzles.iter().zip(0..).map(|(puzzle, at)| (puzzle.number, at)).collect();
    for (number, page) in puzzle_pages {
        if let Some(&index) = positions.get(number)
            && puzzles[index].pages.last() != Some(page)
        {
            puzzles[index].pages.push(*page);
        }
    }
    puzzles
}

#[cfg(test)]
mod sweep;
