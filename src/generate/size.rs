//! Refusing a run that is too large, before any time or memory is spent on it.

use super::file::{self, Part};
use super::no_room;
use super::run::Run;
use crate::error::{Notes, Result};
use crate::plan::{Forecast, Job, LogLength, PageUse, Plan};

/// A run with fewer rows of log than this is far within the limit on pages, and is not measured.
const MEASURED_LOG_ROWS: usize = 20_000;

pub fn check(run: &Run) -> Result<()> {
    let forecast = Forecast::new(run.job, &run.settings, run.pupils.as_deref());
    if !run.job.has_players() || run.job.shows_answers() {
        return forecast.check(None);
    }
    // The plan will say whether the log grows, once its keys are known.
    let holding = |longest: usize| LogLength::holding(longest, run.job, &run.settings, &mut Notes::default());
    let least = holding(forecast.longest_known_key())?;
    let log = holding(forecast.longest_key()).unwrap_or(least);
    let copies = if run.job == Job::Kit && run.pupils.is_none() { run.settings.print.sets } else { 1 };
    let is_large = forecast.puzzles().saturating_mul(log.full * copies) > MEASURED_LOG_ROWS;
    forecast.check(is_large.then(|| page_use(run, log)).transpose()?)
}

/// Lays out one page's worth of puzzles, and then two.
fn page_use(run: &Run, log: LogLength) -> Result<PageUse> {
    let pages = |worths: usize| {
        let plan = Plan::specimen(run.job, &run.settings.boards, worths * run.settings.print.per_page, log);
        match file::lay_out(run, &plan, &[Part::Player]) {
            Ok(laid_out) => Ok(laid_out.book.pages.len()),
            Err(stop) => Err(no_room::explain(stop, run, &plan, &[Part::Player])),
        }
    };
    let first = pages(1)?;
    Ok(PageUse { first, further: pages(2)?.saturating_sub(first) })
}
