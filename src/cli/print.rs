//! The commands that make PDFs: `kit`, `worksheets` and `key`.

use std::path::{Path, PathBuf};

use shiftgrid::{Job, Pdf};

use crate::arguments::PrintOptions;
use crate::system::{self, System};
use crate::terminal::{self, Failure, shown};
use crate::{record, save};

pub fn run(job: Job, options: &PrintOptions, default_name: &str) -> Result<(), Failure> {
    let path = options.output.clone().unwrap_or_else(|| default_name.into());
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
        let remedy = format!("name a PDF file, as in `-o {default_name}`");
        return Err(Failure::new(format_args!("the output {} does not end in .pdf", shown(&path)), remedy));
    }
    let key_path = if matches!(job, Job::Kit | Job::Worksheets) { key_beside(&path) } else { path.clone() };
    if key_path == path && path.exists() && key_beside(&path).exists() {
        let cause = format!("{} has a key beside it, so it looks like the players' sheets", shown(&path));
        return Err(Failure::new(
            cause,
            format_args!("write the key to {}, or to a new name", shown(&key_beside(&path))),
        ));
    }
    let mut spec = system::read_spec(options.spec.as_deref())?;
    options.settings.apply(&mut spec)?;
    save::check_writable(&path)?;

    let output = shiftgrid::generate(job, &spec, &System::new(options.messages.quiet))?;
    let (player, key) = (output.player().map(|pdf| (&path, pdf)), output.key().map(|pdf| (&key_path, pdf)));
    let files: Vec<(&PathBuf, &Pdf)> = player.into_iter().chain(key).collect();
    key.map_or(Ok(()), |(path, _)| save::check_writable(path))?;
    save::save_all(&files.iter().map(|&(path, pdf)| (path.clone(), pdf.bytes())).collect::<Vec<_>>())?;

    if !options.messages.quiet {
        terminal::say_notes(output.diagnostics());
        if key.is_none() && key_path.exists() {
            terminal::say(format_args!(
                "note: {} is from an earlier run; this run's key ends {}",
                shown(&key_path),
                shown(&path)
            ));
        }
        let file = |&(path, pdf): &(&PathBuf, &Pdf)| {
            format!("{} ({} page{})", shown(path), pdf.page_count(), if pdf.page_count() == 1 { "" } else { "s" })
        };
        let seed = output.seed().map_or_else(String::new, |seed| format!(" The seed is {seed}."));
        terminal::say(format_args!("Wrote {}.{seed}", files.iter().map(file).collect::<Vec<_>>().join(" and ")));
    }
    if options.messages.json {
        record::print_run(&output, player.map(|file| &**file.0), key.map(|file| &**file.0))?;
    }
    // Freeing a large run piece by piece would only delay the exit.
    std::mem::forget(output);
    Ok(())
}

fn key_beside(path: &Path) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push("-key.pdf");
    path.with_file_name(name)
}
