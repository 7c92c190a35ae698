//! Finding one puzzle of a run by its number, its mark or its pupil's name.

use crate::environment::Environment;
use crate::error::{Error, Notes, Result, listed, nearest, quote, thousands};
use crate::input;
use crate::plan::{Forecast, Job, Plan, Question, is_mark};
use crate::setting::Key;
use crate::spec::Settings;

/// An error names no more puzzles than this.
const MOST_LISTED: usize = 20;

pub fn find(
    job: Job,
    settings: &Settings,
    which: &str,
    environment: &dyn Environment,
    notes: &mut Notes,
) -> Result<Question> {
    let which = input::narrowed(which);
    let which = which.trim();
    let look_in = |job: Job, notes: &mut Notes| -> Result<Vec<Question>> {
        let pupils = if job.uses_roster() { settings.roster.pupils(environment, notes)? } else { None };
        Forecast::new(job, settings, pupils.as_deref()).check(None)?;
        Ok(Plan::new(job, settings, pupils.as_deref(), environment, notes)?.questions)
    };
    // The first puzzle needs no seed.
    if job.has_starter()
        && let Some(&starter) = matching(&look_in(Job::StarterKey, notes)?, which).first()
    {
        return Ok(starter.clone());
    }

    let mut remarks = Notes::default();
    let questions = look_in(job.key_alone(), &mut remarks)?;
    // Only a number can be taken from the wrong command's sheets.
    if which.parse::<usize>().is_ok() {
        notes.extend(&remarks);
    }
    let found = matching(&questions, which);
    if found.is_empty() && job == Job::Key && is_mark(which) {
        // A command that refuses these settings made no sheet with them.
        let mut others = [Job::KitKey, Job::BookletKey, Job::Slides]
            .into_iter()
            .filter_map(|job| look_in(job, &mut Notes::default()).ok());
        if let Some(other) =
            others.find_map(|questions| matching(&questions, which).first().map(|&found| found.clone()))
        {
            return Ok(other);
        }
    }
    match found[..] {
        [] => Err(not_found(&questions, which)),
        [first, ..] if found.iter().all(|other| other.starter == first.starter) => {
            // Several sheets may share the board, and then there is no saying whose it is.
            Ok(Question { name: first.name.clone().filter(|_| found.len() == 1), ..first.clone() })
        }
        _ => {
            let more = (found.len() > MOST_LISTED).then(|| "more".to_owned());
            let all = listed(found.iter().take(MOST_LISTED).map(|question| describe(question)).chain(more));
            Err(Error::old(format!("{} fits {all}", quote(which)), "give the number of the one that you mean"))
        }
    }
}

/// Such as "puzzle 7 (W7NG, Amara Okafor)".
pub fn describe(question: &Question) -> String {
    let name = question.name.as_ref().map(|name| format!(", {name}")).unwrap_or_default();
    format!("puzzle {} ({}{name})", question.number, question.mark)
}

/// Those that fit in the surest way that any does.
fn matching<'q>(questions: &'q [Question], which: &str) -> Vec<&'q Question> {
    let words = plain_words(which);
    let name = |question: &Question| question.name.as_deref().map(plain_words).unwrap_or_default();
    let ways: [&dyn Fn(&Question) -> bool; 5] = [
        &|question| which.parse() == Ok(question.number),
        &|question| question.mark.eq_ignore_ascii_case(which),
        &|question| question.name.as_deref() == Some(which),
        &|question| !words.is_empty() && name(question) == words,
        &|question| !words.is_empty() && words.iter().all(|word| name(question).contains(word)),
    ];
    let mut found = ways.iter().map(|fits| questions.iter().filter(|question| fits(question)).collect::<Vec<_>>());
    found.find(|found| !found.is_empty()).unwrap_or_default()
}

fn plain_words(name: &str) -> Vec<String> {
    input::folded(name)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

fn not_found(questions: &[Question], which: &str) -> Error {
    let last = questions.last().map_or(0, |last| last.number);
    let near = nearest(which, questions.iter().filter_map(|question| question.name.as_deref()));
    let same_run =
        format!("give the spec and settings that the sheets were made with, such as {} and {}", Key::Seed, Key::Round);
    let hint = match near {
        _ if which.parse::<usize>().is_ok() => format!("its last puzzle is {}; {same_run}", thousands(last)),
        Some(name) if !is_mark(which) => format!("did you mean {}?", quote(name)),
        _ => same_run,
    };
    Error::old(format!("this run has no puzzle with the number, mark or name {}", quote(which)), hint)
}
