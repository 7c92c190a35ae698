//! The commands that make PDFs.

use std::path::{Path, PathBuf};

use shiftgrid::{Job, Pdf, Stamp};

use crate::arguments::PrintOptions;
use crate::message::message;
use crate::outputs::{self, NewFile};
use crate::system::{self, System};
use crate::terminal::{self, Failure, shown};
use crate::{previous, save};

pub fn run(job: Job, options: &PrintOptions, default_name: &str) -> Result<(), Failure> {
    let path = options.output.clone().unwrap_or_else(|| default_name.into());
    outputs::check_extension(&path, default_name)?;
    let has_players =
        matches!(job, Job::Kit | Job::Worksheets | Job::WorksheetsAgain | Job::Booklet | Job::Slides | Job::Report);
    let key_path = if has_players { key_beside(&path) } else { path.clone() };
    if !has_players && options.output.is_some() && previous::stamp_of(&path).is_some_and(|old| old.has_sheets()) {
        return Err(Failure::new(message!("key-over-sheets", path = shown(&path), key = shown(&key_beside(&path)))));
    }
    let mut spec = system::read_spec(options.spec.as_deref())?;
    options.settings.apply(&mut spec)?;
    outputs::check_writable(&path)?;

    let system = System::new(options.messages.quiet);
    let output = shiftgrid::generate(job, &spec, &system)?;
    let inputs: Vec<PathBuf> = system.into_inputs().into_iter().chain(options.spec.clone()).collect();
    // A key to a few sheets never takes the place of the class's.
    let spare_key = |path: &Path, pdf: &Pdf| {
        let new = Stamp::read(pdf.bytes()).unwrap_or_default();
        let is_spared =
            |old: Stamp| output.is_partial() && new.has_key() && old.has_key() && !old.has_same_puzzles(&new);
        if previous::stamp_of(path).is_some_and(is_spared) { previous::with_ending(path, "-only") } else { path.into() }
    };
    let [player, key] = [(&path, output.player()), (&key_path, output.key())]
        .map(|(path, pdf)| pdf.map(|pdf| (spare_key(path, pdf), pdf)));
    let files: Vec<&(PathBuf, &Pdf)> = player.iter().chain(&key).collect();
    let new_files: Vec<_> =
        files.iter().map(|(path, pdf)| NewFile { path: path.clone(), bytes: pdf.bytes() }).collect();
    let kept = save::save_all(&new_files, output.class_update(), &inputs, &|file| {
        let new = Stamp::read(file.bytes).unwrap_or_default();
        previous::worth_keeping(&file.path, &new, Some(&file.path) == options.output.as_ref())
    })?;

    if !options.messages.quiet {
        terminal::say_notes(output.diagnostics());
        kept.into_iter().for_each(terminal::say);
        for (usual, _) in [(&path, &player), (&key_path, &key)]
            .into_iter()
            .filter(|(usual, file)| file.as_ref().is_some_and(|file| file.0 != **usual))
        {
            terminal::say(format_args!("note: {}", message!("key-kept-whole", whole = shown(usual)).text));
        }
        if key.is_none() && key_path.exists() {
            let has_own_key =
                player.as_ref().and_then(|(_, pdf)| Stamp::read(pdf.bytes())).is_some_and(|new| new.has_key());
            let note = match has_own_key {
                true => message!("stale-key-replaced", key = shown(&key_path), path = shown(&path)),
                false => message!("stale-key", key = shown(&key_path)),
            };
            terminal::say(format_args!("note: {}", note.text));
        }
        let files =
            files.iter().map(|(path, pdf)| message!("pdf-file", path = shown(path), pages = pdf.page_count()).text);
        let files = files.reduce(|first, second| message!("two-files", first, second).text).unwrap_or_default();
        terminal::say(match (output.class_update(), output.seed()) {
            (Some(update), _) => {
                message!("wrote-class", files, week = output.round(), class = shown(update.path())).text
            }
            (None, Some(seed)) => message!("wrote-with-seed", files, seed = seed.to_string()).text,
            (None, None) => message!("wrote", files).text,
        });
    }
    if options.messages.json {
        let [player, key] = [&player, &key].map(|file| file.as_ref().map(|(path, _)| path.to_string_lossy()));
        terminal::output(|out| writeln!(out, "{}", output.to_json(player.as_deref(), key.as_deref())))?;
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
