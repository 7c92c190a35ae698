//! The `init` command.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use crate::arguments::InitOptions;
use crate::examples::EXAMPLES;
use crate::message::message;
use crate::outputs::NewFile;
use crate::save;
use crate::terminal::{self, Failure, shown};

pub fn run(options: &InitOptions) -> Result<(), Failure> {
    let mut files: Vec<NewFile> = Vec::new();
    // A file that is already at one of these paths may be a real class list.
    let mut guarded = Vec::new();
    let mut messages = Vec::new();
    if options.templates.is_none() || options.file.is_some() || options.example.is_some() {
        let named = |name: &String| EXAMPLES.iter().find(|example| example.name.eq_ignore_ascii_case(name));
        let example = options.example.as_ref().and_then(named).unwrap_or(&EXAMPLES[0]);
        let spec = options.file.as_deref().unwrap_or(Path::new("shiftgrid.toml"));
        files.push(NewFile { path: spec.to_owned(), bytes: example.spec });
        if !spec.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            guarded.push(spec.to_owned());
        }
        let beside = example.files.iter().map(|&(name, bytes)| NewFile { path: spec.with_file_name(name), bytes });
        // Examples share files, and an earlier one may have written some.
        files.extend(beside.filter(|file| !file.is_written()).inspect(|file| guarded.push(file.path.clone())));
        let (written, command) = (files.iter().map(|file| shown(&file.path)).join(", "), example.command);
        messages.push(message!("wrote-example", files = written, command, spec = shown(spec)).text);
    }
    if let Some(folder) = &options.templates {
        let file = |(name, text): (&str, &'static str)| NewFile { path: folder.join(name), bytes: text.as_bytes() };
        files.extend(shiftgrid::default_templates().map(file));
        messages.push(message!("wrote-templates", folder = shown(folder)).text);
    }

    let is_users_own = |file: &NewFile| guarded.contains(&file.path) && file.path.is_file() && !file.is_written();
    if !options.force {
        if let Some(file) = files.iter().find(|file| is_users_own(file)) {
            return Err(Failure::new(message!("own-file-exists", path = shown(&file.path))));
        }
        if let Some(file) = files.iter().find(|file| file.path.symlink_metadata().is_ok()) {
            return Err(Failure::new(message!("file-exists", path = shown(&file.path))));
        }
    }
    for NewFile { path, .. } in &files {
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).map_err(|cause| {
            Failure::new(message!("cannot-create-folder", folder = shown(folder), cause = cause.to_string()))
        })?;
    }
    let kept = save::save_all(&files, None, &[], &|file| is_users_own(file).then(|| message!("old-own-file").text))?;
    kept.into_iter().chain(messages).filter(|_| !options.quiet).for_each(terminal::say);
    Ok(())
}
