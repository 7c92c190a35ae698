//! What shapes, matching cards and simple pages do to the other settings of a job.

use crate::error::{Error, Kind, Notes, Result};
use crate::plan::Job;
use crate::setting::{Key, LogStyle};
use crate::spec::Settings;

/// Settings that give way are noted, and a lesson that cannot apply is refused.
pub fn suit(job: Job, settings: &mut Settings, notes: &mut Notes) -> Result<()> {
    let mut unused = |key: Key, reason: &str| {
        if job.has_players() {
            notes.add_old(Kind::Unused, key, format!("{key} is not used, as {reason}"));
        }
    };
    if settings.print.simple && job.dealt_as().shows_answers() {
        settings.print.simple = false;
        unused(Key::Simple, "it is for kits and worksheets");
    }
    if settings.print.simple && std::mem::replace(&mut settings.print.per_page, 1) > 1 {
        unused(Key::PerPage, "a simple puzzle takes a whole page");
    }
    let log = match settings.log_style {
        LogStyle::None => None,
        _ if settings.print.simple => Some((LogStyle::None, "simple pages have no log")),
        LogStyle::Table | LogStyle::Grids if settings.boards.shapes.is_some() => {
            Some((LogStyle::Moves, "a log for shapes asks for moves, and not for drawings"))
        }
        _ => None,
    };
    if let Some((style, reason)) = log {
        settings.log_style = style;
        if settings.log_style_place.is_some() {
            unused(Key::LogStyle, reason);
        }
    }
    if settings.print.simple && job == Job::Worksheets {
        let note = format!(
            "these pages need cards, which a kit with the same settings has; {} and {} give a class its sets",
            Key::Parts,
            Key::Sets
        );
        notes.add_old(Kind::Assumed, Key::Simple, note);
    }
    if job.has_lesson(settings) { check_lesson(settings) } else { Ok(()) }
}

fn check_lesson(settings: &Settings) -> Result<()> {
    let (cause, otherwise) = if settings.boards.matching.has_repeats() {
        let cause =
            "the L-cycle lesson is about which boards cannot be solved, and with matching cards every board can";
        (cause, "give every card a label of its own".to_owned())
    } else if settings.print.simple {
        (
            "the L-cycle lesson has to be read, and simple pages have almost no words",
            format!("do without {}", Key::Simple),
        )
    } else {
        return Ok(());
    };
    let key = if settings.lesson { Key::Lesson } else { Key::Parts };
    Err(Error::old(cause, format!("leave the lesson out, or {otherwise}")).about(key))
}
