//! The `init` command.

use std::fs;
use std::path::{Path, PathBuf};

use crate::arguments::InitOptions;
use crate::examples::EXAMPLES;
use crate::save;
use crate::terminal::{self, Failure, shown};

pub fn run(options: &InitOptions) -> Result<(), Failure> {
    let mut files: Vec<(PathBuf, &[u8])> = Vec::new();
    let mut messages = Vec::new();
    if options.templates.is_none() || options.file.is_some() || options.example.is_some() {
        let named = |name: &String| EXAMPLES.iter().find(|example| example.name.eq_ignore_ascii_case(name));
        let example = options.example.as_ref().and_then(named).unwrap_or(&EXAMPLES[0]);
        let spec = options.file.as_deref().unwrap_or(Path::new("shiftgrid.toml"));
        files.push((spec.to_owned(), example.spec));
        files.extend(example.files.iter().map(|&(name, bytes)| (spec.with_file_name(name), bytes)));
        let written: Vec<String> = files.iter().map(|(path, _)| shown(path)).collect();
        messages.push(format!("Wrote {}. Next: shiftgrid {} {}", written.join(", "), example.command, shown(spec)));
    }
    if let Some(folder) = &options.templates {
        files.extend(shiftgrid::default_templates().map(|(name, text)| (folder.join(name), text.as_bytes())));
        messages.push(format!(
            "Wrote the templates and the words of each language to {0}. Edit them, then add --templates {0} to any command.",
            shown(folder)
        ));
    }

    if let Some((path, _)) = files.iter().find(|(path, _)| !options.force && path.symlink_metadata().is_ok()) {
        let cause = format!("{} exists already, so nothing was written", shown(path));
        return Err(Failure::new(cause, "choose another name or folder, or overwrite it with `--force`"));
    }
    for (path, _) in &files {
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).map_err(|cause| {
            Failure::new(format_args!("cannot create the folder {}: {cause}", shown(folder)), "choose another")
        })?;
        save::check_writable(path)?;
    }
    save::save_all(&files)?;
    messages.into_iter().filter(|_| !options.quiet).for_each(terminal::say);
    Ok(())
}
