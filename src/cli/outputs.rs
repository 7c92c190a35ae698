//! The files to write, and the paths that must not be written.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use crate::folder::folder_of;
use crate::message::message;
use crate::terminal::{Failure, shown};

pub struct NewFile<'b> {
    pub path: PathBuf,
    pub bytes: &'b [u8],
}

impl NewFile<'_> {
    /// Whether its path already holds these bytes.
    pub fn is_written(&self) -> bool {
        fs::read(&self.path).is_ok_and(|old| old == self.bytes)
    }
}

/// Refuses a path that does not end as `usual_name` does.
pub fn check_extension(path: &Path, usual_name: &str) -> Result<(), Failure> {
    let wanted = usual_name.rsplit('.').next().unwrap_or_default();
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted)) {
        return Ok(());
    }
    Err(Failure::new(message!("wrong-extension", path = shown(path), extension = wanted, example = usual_name)))
}

/// Refuses a path that could not be written. Commands also call it before they do any work.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    let (folder, shown_path) = (folder_of(path), shown(path));
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(Failure::new(message!("not-a-file", path = shown_path))),
        Ok(found) if found.permissions().readonly() => Err(Failure::new(message!("read-only", path = shown_path))),
        // On Windows this fails while a viewer has the file open.
        Ok(_) => OpenOptions::new().write(true).open(path).map(drop).map_err(|cause| cannot_write(path, &cause)),
        Err(_) if !folder.is_dir() => Err(Failure::new(message!("no-folder", folder = shown(folder)))),
        Err(_) => Ok(()),
    }
}

/// Refuses outputs that are one file, or are one of `inputs`, under whatever names.
pub fn check_apart(outputs: &[NewFile], inputs: &[PathBuf]) -> Result<(), Failure> {
    // Comparing opens both, which would wait for ever on a pipe.
    let is_same = |one: &Path, other: &Path| {
        one == other || (one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false))
    };
    for (index, NewFile { path, .. }) in outputs.iter().enumerate() {
        let earlier = outputs[..index].iter().map(|file| (&file.path, "output"));
        let mut others = earlier.chain(inputs.iter().map(|input| (input, "input")));
        if let Some((other, role)) = others.find(|(other, _)| is_same(path, other)) {
            return Err(Failure::new(message!("same-file", path = shown(path), other = shown(other), role)));
        }
    }
    Ok(())
}

pub fn cannot_write(path: &Path, cause: &io::Error) -> Failure {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    let (kind, path, cause) = (cause.kind(), shown(path), cause.to_string());
    Failure::new(match kind {
        StorageFull | QuotaExceeded | FileTooLarge => message!("disk-full", path, cause),
        _ => message!("cannot-write", path, cause),
    })
}
