//! The `init` command.

use std::fs;
use std::path::Path;

use crate::arguments::InitOptions;
use crate::examples::EXAMPLES;
use crate::outputs;
use crate::save::{self, NewFile};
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
        for &(name, bytes) in example.files {
            let path = spec.with_file_name(name);
            // Examples share files, and an earlier one may have written it.
            if fs::read(&path).ok().as_deref() != Some(bytes) {
                guarded.push(path.clone());
                files.push(NewFile { path, bytes });
            }
        }
        let written: Vec<String> = files.iter().map(|file| shown(&file.path)).collect();
        messages.push(format!("Wrote {}. Next: shiftgrid {} {}", written.join(", "), example.command, shown(spec)));
    }
    if let Some(folder) = &options.templates {
        let file = |(name, text): (&str, &'static str)| NewFile { path: folder.join(name), bytes: text.as_bytes() };
        files.extend(shiftgrid::default_templates().map(file));
        messages.push(format!(
            "Wrote the templates and the words of each language to {0}. Edit them, then add --templates {0} to any command.",
            shown(folder)
        ));
    }

    let is_users_own = |file: &NewFile| {
        guarded.contains(&file.path) && file.path.is_file() && fs::read(&file.path).ok().as_deref() != Some(file.bytes)
    };
    if !options.force {
        refuse_to_overwrite(&files, &is_users_own)?;
    }
    for NewFile { path, .. } in &files {
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).map_err(|cause| {
            Failure::new(format_args!("cannot create the folder {}: {cause}", shown(folder)), "choose another")
        })?;
        outputs::check_writable(path)?;
    }
    outputs::check_apart(&files, &[])?;
    let kept = save::save_all(&files, &|file| is_users_own(file).then(|| "not the example's".to_owned()))?;
    let notes = kept.iter().map(|kept| format!("note: {kept}"));
    notes.chain(messages).filter(|_| !options.quiet).for_each(terminal::say);
    Ok(())
}

fn refuse_to_overwrite(files: &[NewFile], is_users_own: &dyn Fn(&NewFile) -> bool) -> Result<(), Failure> {
    let (file, remedy) = match files.iter().find(|file| is_users_own(file)) {
        Some(own) => {
            (Some(own), "it may be your own, so write the example to another folder, as in `init sample/spec.toml`")
        }
        None => (
            files.iter().find(|file| file.path.symlink_metadata().is_ok()),
            "choose another name or folder, or overwrite it with `--force`",
        ),
    };
    match file {
        Some(file) => {
            Err(Failure::new(format_args!("{} exists already, so nothing was written", shown(&file.path)), remedy))
        }
        None => Ok(()),
    }
}
