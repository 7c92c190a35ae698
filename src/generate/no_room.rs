//! Refusing a layout, with the name or the settings that make room scarce.

use super::file::{self, Part};
use super::run::Run;
use crate::error::{Error, Kind, quote};
use crate::layout::{NoRoom, Stop};
use crate::plan::{Job, Plan};
use crate::setting::{Key, LogStyle, Paper};
use crate::spec::Pupil;

/// Labels and titles up to these lengths are not worth blaming.
const SHORT_LABEL_CHARS: usize = 3;
const SHORT_TITLE_BYTES: usize = 60;
/// How many of the longest names are tried alone.
const SUSPECTS: usize = 40;

/// Why `parts` of `plan` were not laid out. A lack of room belongs to the setting that is likeliest to help.
pub fn explain(stop: Stop, run: &Run, plan: &Plan, parts: &[Part]) -> Error {
    let NoRoom(what) = match stop {
        Stop::NoRoom(what) => what,
        Stop::Failed(error) => return error,
    };
    let (print, remedies) = (&run.settings.print, remedies(run));
    let size = if print.large { " in large print" } else { "" };
    let page = match run.job {
        Job::Slides => "a slide".to_owned(),
        Job::Booklet => format!("half a sheet of {:?} paper", print.paper),
        _ => format!("{:?} paper", print.paper),
    };
    let cause = format!("{what} does not fit on {page}{size}");
    let choices: Vec<&str> = remedies.iter().map(|(_, remedy)| remedy.as_str()).collect();
    let hint = format!("use {}", choices.join(", or "));
    match pupil_at_fault(run, plan, parts) {
        Some(Pupil { name, place, .. }) => {
            let cause = format!("the name {} is too long: with it, {cause}", quote(name));
            Error::old_of_kind(Kind::NoRoom, cause, format!("shorten the name, or {hint}")).at(place)
        }
        None => Error::old_of_kind(Kind::NoRoom, cause, hint).about(remedies[0].0),
    }
}

/// A pupil whose puzzle fits without the name, and not with it.
fn pupil_at_fault<'r>(run: &'r Run, plan: &Plan, parts: &[Part]) -> Option<&'r Pupil> {
    // The pupils have the last sheets. A specimen has none of theirs.
    let pupils = run.pupils.as_deref()?;
    let first_sheet = plan.questions.iter().find(|question| question.name.is_some())?.sheet;
    let mut suspects: Vec<(usize, &Pupil)> = (first_sheet..).zip(pupils).collect();
    suspects.sort_by_key(|(_, pupil)| std::cmp::Reverse(pupil.name.len()));
    let fits = |plan: &Plan| file::lay_out(run, plan, parts).is_ok();
    let (sheet, pupil) = suspects.into_iter().take(SUSPECTS).find(|&(sheet, _)| !fits(&plan.only(sheet)))?;
    let mut nameless = plan.only(sheet);
    nameless.questions.iter_mut().for_each(|question| question.name = None);
    fits(&nameless).then_some(pupil)
}

/// Never empty.
fn remedies(run: &Run) -> Vec<(Key, String)> {
    let (settings, print) = (&run.settings, &run.settings.print);
    let has_slips = print.per_page > 1 && !run.job.shows_answers();
    if has_slips && settings.log_style == LogStyle::Grids {
        return vec![
            (Key::PerPage, format!("a {} of 1", Key::PerPage)),
            (Key::LogStyle, format!("another {}", Key::LogStyle)),
        ];
    }
    let has_long_label = settings.boards.target.labels().iter().any(|label| label.chars().count() > SHORT_LABEL_CHARS);
    let has_long_title = settings.title.as_ref().is_some_and(|title| title.value.len() > SHORT_TITLE_BYTES);
    let all = [
        (has_slips, Key::PerPage, format!("a lower {}", Key::PerPage)),
        (print.card.is_some() && !run.job.shows_answers(), Key::Card, format!("a smaller {}", Key::Card)),
        (has_long_label, Key::Target, "shorter labels".to_owned()),
        (has_long_title, Key::Title, "a shorter title".to_owned()),
        (print.paper != Paper::A3 && run.job != Job::Slides, Key::Paper, format!("larger {}", Key::Paper)),
        (print.large, Key::Large, format!("ordinary print instead of {}", Key::Large)),
        (run.has_own_templates, Key::Templates, "less in the templates".to_owned()),
        (true, Key::Rows, "a smaller grid".to_owned()),
    ];
    all.into_iter().filter(|(applies, ..)| *applies).map(|(_, key, remedy)| (key, remedy)).collect()
}
