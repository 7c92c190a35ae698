//! Saying which settings a run's pages pay no heed to.

use super::file::template_of;
use super::run::Run;
use crate::error::{Error, Kind, Notes};
use crate::plan::{Job, Plan};
use crate::setting::Key;
use crate::spec::Settings;

pub fn note_settings(run: &Run, plan: &Plan, notes: &mut Notes) {
    let (settings, print, job) = (&run.settings, &run.settings.print, run.job);
    let (is_kit, is_booklet, has_ladders) = (job == Job::Kit, job == Job::Booklet, plan.has_ladders());
    let out_of_place = [
        (Key::Parts, print.parts.is_some() && !is_kit, "only a kit has parts"),
        (Key::Sets, print.sets > 1 && !is_kit, "only a kit has sets"),
        (Key::Unfolded, print.unfolded && !is_booklet, "only a booklet is folded"),
        (Key::Roster, settings.roster.path.is_some() && is_booklet, "a booklet is the same for everyone"),
        (Key::Ladder, settings.scramble.ladder && is_booklet, "a booklet is graded anyway"),
        (Key::PerPage, print.per_page > 1 && has_ladders, "a ladder takes a whole page"),
        (Key::PerPage, print.per_page > 1 && job.shows_answers(), "it is for worksheets and kits"),
    ];
    for (key, _, reason) in out_of_place.into_iter().filter(|(_, applies, _)| *applies) {
        notes.add_old(Kind::Unused, key, format!("{key} is not used, as {reason}"));
    }
    if job == Job::Slides && (run.pupils.is_some() || settings.scramble.ladder) {
        let note = "these slides have a further puzzle of each of the class's levels, and not the pupils' own";
        notes.add_old(Kind::Assumed, Key::Moves, note);
    }

    let needs = [
        (Key::Parts, print.parts.is_some() && is_kit, "parts"),
        (Key::Sets, print.sets > 1 && is_kit, "sets"),
        (Key::Goal, print.goal, "goal"),
        (Key::Simple, print.simple, "simple"),
        (Key::Ladder, has_ladders && !print.simple, "rungs"),
    ];
    let template = template_of(job);
    for (key, _, variable) in needs.into_iter().filter(|&(_, is_set, _)| is_set && run.has_own_templates) {
        if !run.templates.mentions(template, variable) {
            let note = format!("the pages do not follow {key}, as your {template} does not use `{variable}`");
            notes.add_old(Kind::Unused, Key::Templates, note);
        }
    }
}

/// The answers follow the built-in lesson's numbering.
pub fn note_half_a_lesson(run: &Run, notes: &mut Notes) {
    let [lesson, answers] = ["lesson.xml", "key-lesson.xml"];
    if run.lesson.is_some() && run.templates.is_changed(lesson) != run.templates.is_changed(answers) {
        let note =
            format!("only one of {lesson} and {answers} is your own, so check that the answers match the lesson");
        notes.add_old(Kind::Quality, Key::Templates, note);
    }
}

pub fn no_key(settings: &Settings) -> Error {
    let error = Error::old(
        "this kit has no puzzles and no lesson, so it has no key",
        format!("add `puzzles` to {}", Key::Parts),
    );
    error.at(settings.print.parts.as_ref().map(|parts| &parts.place))
}
