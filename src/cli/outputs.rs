//! Refusing paths that must not be written.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use crate::folder::folder_of;
use crate::save::{NewFile, cannot_write};
use crate::terminal::{Failure, shown};

/// Refuses a path that does not end as `usual_name` does.
pub fn check_extension(path: &Path, usual_name: &str) -> Result<(), Failure> {
    let wanted = usual_name.rsplit('.').next().unwrap_or_default();
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted)) {
        return Ok(());
    }
    let remedy = format!("name a file of that kind, as in `-o {usual_name}`");
    Err(Failure::new(format_args!("the output {} does not end in .{wanted}", shown(path)), remedy))
}

/// Refuses a path that could not be written, before any work is spent on its content.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    let checked = match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(found) if found.permissions().readonly() => Err(io::Error::other("it is marked read-only")),
        // On Windows this fails while a viewer has the file open.
        Ok(_) => OpenOptions::new().write(true).open(path).map(drop),
        Err(_) if !folder_of(path).is_dir() => {
            return Err(Failure::new(
                format_args!("there is no folder {}", shown(folder_of(path))),
                "create it, or choose another",
            ));
        }
        Err(_) => Ok(()),
    };
    checked.map_err(|cause| cannot_write(path, &cause))
}

/// Refuses outputs that are one file, or are one of `inputs`, under whatever names.
pub fn check_apart(outputs: &[NewFile], inputs: &[PathBuf]) -> Result<(), Failure> {
    // Comparing opens both, which would wait for ever on a pipe.
    let is_same = |one: &Path, other: &Path| {
        one == other || (one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false))
    };
    for (index, NewFile { path, .. }) in outputs.iter().enumerate() {
        let earlier = outputs[..index].iter().map(|file| (&file.path, "writes"));
        let mut others = earlier.chain(inputs.iter().map(|input| (input, "reads")));
        if let Some((other, use_of_it)) = others.find(|(other, _)| is_same(path, other)) {
            let (path, other) = (shown(path), shown(other));
            let cause =
                format!("{path} is the same file as {other}, which this run also {use_of_it}; no file was changed");
            return Err(Failure::new(cause, "choose another name, or remove the link between them"));
        }
    }
    Ok(())
}
