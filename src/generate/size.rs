//! Refusing a run that is too large, before any time or memory is spent on it.

use super::Run;
use super::file;
use crate::error::{Notes, Result};
use crate::plan::{Forecast, PageUse, Plan};
use crate::recipe::Format;

/// A run with fewer rows of log than this is far within the limit on pages, and is not measured.
const MEASURED_LOG_ROWS: usize = 20_000;

pub fn check(run: &Run) -> Result<()> {
    let recipe = &run.recipe;
    let forecast = Forecast::new(&recipe.order, &recipe.boards);
    // The log is reviewed again, with a note, once the keys are known.
    recipe.review_log(forecast.longest_known_key(), &mut Notes::default())?;
    let longest = forecast.longest_key();
    let copies = if recipe.order.pupils().next().is_none() { recipe.print.sets } else { 1 };
    let is_large = forecast.puzzles().saturating_mul(recipe.log_length(longest, 1).full * copies) > MEASURED_LOG_ROWS;
    forecast.check(match recipe.format {
        Format::Slide => PageUse::Slides,
        Format::Sheet if is_large && !recipe.files[0].is_empty() => page_use(run, longest)?,
        _ => PageUse::Slight,
    })
}

/// Lays out one page's worth of puzzles, and then two.
fn page_use(run: &Run, longest: usize) -> Result<PageUse> {
    let Run { recipe, environment, .. } = run;
    let with_sheets = |count: usize| {
        let plan = Plan::specimen(&recipe.order, &recipe.boards, count, longest)?.for_print(recipe);
        file::lay_out(recipe, &plan, &recipe.files[0][..1], *environment).map_err(|error| run.explain(error, &plan))
    };
    let per_page = with_sheets(1)?.per_page;
    let (first, second) = (with_sheets(per_page)?.book.pages.len(), with_sheets(per_page * 2)?.book.pages.len());
    Ok(PageUse::Measured { first, further: second.saturating_sub(first), per_page, log_grows: recipe.print.log_grows })
}
