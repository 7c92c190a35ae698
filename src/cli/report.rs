//! The `report` command.

use std::path::PathBuf;

use shiftgrid::Job;

use crate::arguments::PrintOptions;
use crate::message::message;
use crate::outputs::NewFile;
use crate::system::{self, System};
use crate::terminal::{self, Failure, shown};
use crate::{print, save};

pub fn run(options: &PrintOptions) -> Result<(), Failure> {
    let is_csv = |path: &&PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    let Some(path) = options.output.as_ref().filter(is_csv) else {
        return print::run(Job::Report, options, "report.pdf");
    };
    let mut spec = system::read_spec(options.spec.as_deref())?;
    options.settings.apply(&mut spec)?;

    let system = System::new(options.messages.quiet);
    let output = shiftgrid::report_csv(&spec, &system)?;
    let file = NewFile { path: path.clone(), bytes: output.player().map_or(&[], String::as_bytes) };
    // It may be the class's roster, or its answers.
    let worth_keeping = |file: &NewFile| (!file.is_written()).then(|| message!("old-table").text);
    let kept = save::save_all(&[file], None, &system.into_inputs(), &worth_keeping)?;
    if !options.messages.quiet {
        terminal::say_notes(output.diagnostics());
        kept.into_iter().for_each(terminal::say);
        terminal::say(message!("wrote", files = shown(path)).text);
    }
    if options.messages.json {
        terminal::output(|out| writeln!(out, "{}", output.to_json(Some(&path.to_string_lossy()), None)))?;
    }
    Ok(())
}
