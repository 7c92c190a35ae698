//! Refusing a layout, with the name or the settings that make room scarce.

use super::run::{Part, Run};
use crate::error::{Error, Kind, quote};
use crate::layout::{NoRoom, Stop};
use crate::plan::Plan;
use crate::setting::{Key, LogStyle, Paper};
use crate::spec::{Pupil, Settings};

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
    let (print, remedies) = (&run.settings.print, remedies(&run.settings, run.has_own_templates));
    let size = if print.large { " in large print" } else { "" };
    let cause = format!("{what} does not fit on {:?} paper{size}", print.paper);
    let choices: Vec<&str> = remedies.iter().map(|(_, remedy)| remedy.as_str()).collect();
    let hint = format!("use {}", choices.join(", or "));
    match pupil_at_fault(run, plan, parts) {
        Some(Pupil { name, place, .. }) => {
            let cause = format!("the name {} is too long: with it, {cause}", quote(name));
            Error::of_kind(Kind::NoRoom, cause, format!("shorten the name, or {hint}")).at(place)
        }
        None => Error::of_kind(Kind::NoRoom, cause, hint).about(remedies[0].0),
    }
}

/// A pupil whose puzzle fits without the name, and not with it.
fn pupil_at_fault<'r>(run: &'r Run, plan: &Plan, parts: &[Part]) -> Option<&'r Pupil> {
    // The pupils have the last puzzles. A specimen has none of theirs.
    let pupils = run.pupils.as_deref()?;
    let mut suspects: Vec<(usize, &Pupil)> = (plan.answers.len().checked_sub(pupils.len())?..).zip(pupils).collect();
    suspects.sort_by_key(|(_, pupil)| std::cmp::Reverse(pupil.name.len()));
    let fits = |plan: &Plan| run.lay_out(plan, parts).is_ok();
    let (index, pupil) = suspects.into_iter().take(SUSPECTS).find(|&(index, _)| !fits(&plan.only(index)))?;
    let mut nameless = plan.only(index);
    nameless.sheets[0].name = None;
    fits(&nameless).then_some(pupil)
}

/// Never empty.
fn remedies(settings: &Settings, has_own_templates: bool) -> Vec<(Key, String)> {
    let print = &settings.print;
    if print.per_page > 1 && settings.log_style == LogStyle::Grids {
        return vec![
            (Key::PerPage, format!("a {} of 1", Key::PerPage)),
            (Key::LogStyle, format!("another {}", Key::LogStyle)),
        ];
    }
    let has_long_label = settings.boards.target.labels().iter().any(|label| label.chars().count() > SHORT_LABEL_CHARS);
    let has_long_title = settings.title.as_ref().is_some_and(|title| title.value.len() > SHORT_TITLE_BYTES);
    let all = [
        (print.per_page > 1, Key::PerPage, format!("a lower {}", Key::PerPage)),
        (print.card.is_some(), Key::Card, format!("a smaller {}", Key::Card)),
        (has_long_label, Key::Target, "shorter labels".to_owned()),
        (has_long_title, Key::Title, "a shorter title".to_owned()),
        (print.paper != Paper::A3, Key::Paper, format!("larger {}", Key::Paper)),
        (print.large, Key::Large, format!("ordinary print instead of {}", Key::Large)),
        (has_own_templates, Key::Templates, "less in the templates".to_owned()),
        (true, Key::Rows, "a smaller grid".to_owned()),
    ];
    all.into_iter().filter(|(applies, ..)| *applies).map(|(_, key, remedy)| (key, remedy)).collect()
}
