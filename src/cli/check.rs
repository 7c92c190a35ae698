//! The `check` command.

use std::path::Path;

use shiftgrid::{Job, Spec};

use crate::arguments::{CheckOptions, DealingCommand, MessageFlags};
use crate::message::message;
use crate::save;
use crate::system::{self, System};
use crate::terminal::{self, Failure};

/// Returns whether the moves solve the board, or whether every line of answers was read.
pub fn run(options: &CheckOptions) -> Result<bool, Failure> {
    // Both the spec and the moves may be left out, so the first word has to say which it is.
    let is_spec = |word: &String| word.to_lowercase().ends_with(".toml") || Path::new(word).is_file();
    let (spec, moves) = match options.words.split_first() {
        Some((first, rest)) if is_spec(first) => (Some(Path::new(first)), rest),
        _ => (None, &options.words[..]),
    };
    if let Some(file) = spec.filter(|file| {
        options.log.is_none() && moves.is_empty() && file.extension().is_some_and(|end| end == "txt" || end == "log")
    }) {
        return Err(Failure::new(message!("not-a-spec", path = terminal::shown(file), flag = "--log")));
    }
    let mut spec = system::read_spec(spec)?;
    options.settings.apply(&mut spec)?;
    if let Some(answers) = &options.answers {
        return match moves {
            [] => mark(&spec, answers, &options.messages),
            _ => Err(Failure::new(message!("moves-and-answers"))),
        };
    }
    let (name, log) = match &options.log {
        Some(_) if !moves.is_empty() => return Err(Failure::new(message!("moves-and-log"))),
        Some(path) => (&**path, system::read_text(path, "log")?),
        None => (Path::new("moves"), moves.join(" ").into_bytes()),
    };
    let system = System::new(options.messages.quiet);
    let report = match &options.puzzle {
        Some(which) => {
            let job = options.dealt_by.map_or(Job::Key, DealingCommand::key);
            shiftgrid::check_puzzle(job, &spec, which, name, log, &system)?
        }
        None => shiftgrid::check(&spec, name, log, &system)?,
    };

    if !options.messages.quiet {
        terminal::say_notes(report.diagnostics());
    }
    if options.messages.json {
        terminal::output(|out| writeln!(out, "{}", report.to_json()))?;
    } else if options.next {
        terminal::output(|out| writeln!(out, "{}", report.hint()))?;
    } else if !options.messages.quiet {
        terminal::output(|out| writeln!(out, "{report}"))?;
    }
    Ok(report.is_solved())
}

fn mark(spec: &Spec, answers: &Path, messages: &MessageFlags) -> Result<bool, Failure> {
    let system = System::new(messages.quiet);
    let results = shiftgrid::check_answers(spec, answers, system::read_text(answers, "answers")?, &system)?;
    save::save_all(&[], results.class_update(), &system.into_inputs(), &|_| None)?;

    let (verdicts, faults) = (results.verdicts(), results.faults());
    if messages.json {
        terminal::output(|out| writeln!(out, "{}", results.to_json()))?;
    } else if !messages.quiet {
        terminal::output(|out| verdicts.iter().try_for_each(|verdict| writeln!(out, "{verdict}")))?;
    }
    if !messages.quiet {
        terminal::say_notes(results.diagnostics());
    }
    faults.iter().for_each(|fault| terminal::say(Failure::from(fault.clone()).0));
    if let Some(update) = results.class_update().filter(|_| !messages.quiet) {
        terminal::say(message!("recorded", count = verdicts.len(), class = terminal::shown(update.path())).text);
    }
    if !faults.is_empty() {
        terminal::say(message!("lines-not-recorded", count = faults.len()).text);
    }
    Ok(faults.is_empty())
}
