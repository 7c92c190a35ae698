//! The report as a table for a spreadsheet.

use crate::class::{NextStep, Progress, PupilProgress, Tally};
use crate::environment::Environment;
use crate::error::{Error, Notes, Result};
use crate::language::{Argument, Catalogue};
use crate::output::Output;
use crate::recipe::{Job, Product, Recipe};
use crate::scramble::Level;
use crate::spec::Spec;

/// It tells Excel that the file is in UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What [`Job::Report`] prints, with every week and with those who have left, as CSV. It comes as the player file.
pub fn report_csv(spec: &Spec, environment: &dyn Environment) -> Result<Output<String>> {
    let mut notes = Notes::default();
    let recipe = Recipe::resolve(Product::of(Job::Report), spec, environment, &mut notes)?;
    let progress = recipe.progress.as_ref().ok_or_else(|| Error::bug("a report has no class"))?;
    let words = &recipe.wording().words().printed;
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    let rows = progress.pupils.iter().map(|pupil| row(pupil, progress, words));
    for cells in [headings(progress, words)].into_iter().chain(rows) {
        writer.write_record(cells?.into_iter().map(as_text)).map_err(|cause| Error::bug(cause.to_string()))?;
    }
    let bytes = writer.into_inner().map_err(|cause| Error::bug(cause.to_string()))?;
    Ok(Output {
        player: Some(String::from_utf8_lossy(&bytes).into_owned()),
        key: None,
        settings: Vec::new(),
        seed: None,
        round: 1,
        is_partial: false,
        class_update: None,
        target: recipe.boards.target,
        puzzles: Vec::new(),
        notes,
    })
}

fn headings(progress: &Progress, words: &Catalogue) -> Result<Vec<String>> {
    let mut cells = Vec::from(["name", "key-group", "report-left"].map(|id| words.plain(id, Vec::new())));
    for &week in &progress.weeks {
        let ids = ["report-week-level", "report-week-solved", "report-week-marked"];
        cells.extend(ids.map(|id| words.plain(id, vec![("number", week.into())])));
    }
    for level in progress.levels.iter().map(Level::to_string) {
        let ids = ["report-level-solved", "report-level-marked"];
        cells.extend(ids.map(|id| words.plain(id, vec![("level", Argument::Text(&level))])));
    }
    cells.into_iter().chain([words.plain("report-step-column", Vec::new())]).collect()
}

fn row(pupil: &PupilProgress, progress: &Progress, words: &Catalogue) -> Result<Vec<String>> {
    let word = |id: Option<&str>| id.map_or(Ok(String::new()), |id| words.plain(id, Vec::new()));
    // Never "3/4", which a spreadsheet takes for a date. What is not marked is empty, and not 0.
    let counts = |tally: Option<&Tally>| match tally.filter(|tally| tally.marked > 0) {
        Some(tally) => [tally.solved.to_string(), tally.marked.to_string()],
        None => Default::default(),
    };
    let member = &pupil.member;
    let mut cells =
        vec![member.name.clone(), member.group.clone().unwrap_or_default(), word(member.left.then_some("report-yes"))?];
    for week in progress.weeks.iter().map(|week| pupil.weeks.get(week)) {
        cells.push(week.map(|(levels, _)| Level::list(levels)).unwrap_or_default());
        cells.extend(counts(week.map(|(_, tally)| tally)));
    }
    cells.extend(progress.levels.iter().flat_map(|level| counts(pupil.levels.get(level))));
    cells.push(word(pupil.next_step().map(|step| match step {
        NextStep::NextLevel => "report-ready-reason",
        NextStep::Help => "report-help-reason",
    }))?);
    Ok(cells)
}

/// A cell that starts with one of these would be run as a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{cell}")
    } else {
        cell
    }
}
