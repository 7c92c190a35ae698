//! Writing several files so that all of them are replaced, or none.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::{Builder, NamedTempFile, TempPath};

use crate::terminal::{Failure, shown};

/// A finished file under a temporary name, which is removed unless it is put in place.
struct Staged {
    destination: PathBuf,
    new: TempPath,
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

pub fn save_all(files: &[(PathBuf, &[u8])]) -> Result<(), Failure> {
    let interrupted = defer_signals();
    let stage = |(path, bytes): &(PathBuf, &[u8])| stage(path, bytes).map_err(|cause| cannot_write(path, &cause));
    let staged = files.iter().map(stage).collect::<Result<Vec<_>, _>>()?;
    if interrupted.load(Ordering::SeqCst) {
        return Err(Failure::new("interrupted; no file was changed", "run the command again"));
    }
    replace_all(staged, &mut |from, to| fs::rename(from, to))
}

/// From here on, Ctrl-C and its kin only set a flag, so that temporary files are always removed.
fn defer_signals() -> Arc<AtomicBool> {
    use signal_hook::consts as signal;
    #[cfg(unix)]
    let signals = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGXFSZ];
    #[cfg(not(unix))]
    let signals = [signal::SIGINT, signal::SIGTERM];
    let interrupted = Arc::new(AtomicBool::new(false));
    // Without a handler the files are as safe; only a temporary one might be left.
    signals.into_iter().for_each(|signal| _ = signal_hook::flag::register(signal, interrupted.clone()));
    interrupted
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Has `make` put a file under a random name in the folder of `path`.
fn temporary_beside<F>(
    path: &Path,
    suffix: &str,
    make: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    Builder::new().prefix(".shiftgrid-").rand_bytes(12).suffix(suffix).make_in(folder_of(path), make)
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<Staged> {
    // A link keeps pointing at the file, and the file keeps its permissions.
    let destination = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
    // Opened as any new file is; tempfile's own way would make it private to this user.
    let mut new =
        temporary_beside(&destination, ".new", |new| OpenOptions::new().write(true).create_new(true).open(new))?;
    if let Ok(old) = fs::metadata(&destination) {
        _ = new.as_file().set_permissions(old.permissions());
    }
    new.as_file_mut().write_all(bytes)?;
    Ok(Staged { destination, new: new.into_temp_path() })
}

/// Every old file is moved aside before any new one takes its name. So even a power cut cannot
/// leave new sheets beside an old key, and any lesser failure is undone.
fn replace_all(staged: Vec<Staged>, rename: &mut dyn FnMut(&Path, &Path) -> io::Result<()>) -> Result<(), Failure> {
    let mut aside: Vec<(&Path, TempPath)> = Vec::new();
    let mut placed: Vec<&Path> = Vec::new();
    let mut attempt = || {
        for Staged { destination, .. } in staged.iter().filter(|file| file.destination.exists()) {
            let old = temporary_beside(destination, ".old", |old| rename(destination, old));
            aside.push((destination, old.map_err(|cause| cannot_write(destination, &cause))?.into_temp_path()));
        }
        for Staged { destination, new } in &staged {
            rename(new, destination).map_err(|cause| cannot_write(destination, &cause))?;
            placed.push(destination);
        }
        Ok(())
    };
    let Err(mut failure) = attempt() else { return Ok(()) };
    placed.into_iter().for_each(|new| _ = fs::remove_file(new));
    for (destination, mut old) in aside {
        if let Err(cause) = rename(&old, destination) {
            old.disable_cleanup(true);
            let remedy = format_args!("the earlier file is safe as {}; rename it", shown(&old)).to_string();
            failure = Failure::new(format_args!("cannot replace or restore {}: {cause}", shown(destination)), remedy);
        }
    }
    Err(failure)
}

fn cannot_write(path: &Path, cause: &io::Error) -> Failure {
    let remedy = match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            "free some space, or write to another disk"
        }
        _ => "close it if a viewer has it open, or choose another name or a folder that you may write to",
    };
    Failure::new(format_args!("cannot write {}: {cause}; no file was changed", shown(path)), remedy)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a folder holds after replacing two files with the renames in `failing` refused.
    fn after_failing(failing: &[usize], old_files: bool) -> (bool, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        let staged = ["sheets", "key"].map(|name| {
            if old_files {
                fs::write(folder.path().join(name), format!("old {name}")).unwrap();
            }
            stage(&folder.path().join(name), format!("new {name}").as_bytes()).unwrap()
        });
        let mut calls = 0..;
        let mut rename = |from: &Path, to: &Path| match failing.contains(&calls.next().unwrap()) {
            true => Err(io::ErrorKind::PermissionDenied.into()),
            false => fs::rename(from, to),
        };
        let saved = replace_all(staged.into(), &mut rename).is_ok();
        let mut contents: Vec<_> = fs::read_dir(folder.path())
            .unwrap()
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
            .collect();
        contents.sort();
        (saved, contents)
    }

    #[test]
    fn a_failure_at_any_step_leaves_the_folder_as_it_was() {
        assert_eq!(after_failing(&[], true), (true, vec!["new key".into(), "new sheets".into()]));
        for step in 0..4 {
            assert_eq!(
                after_failing(&[step], true),
                (false, vec!["old key".into(), "old sheets".into()]),
                "step {step}"
            );
        }
        assert_eq!(after_failing(&[1], false), (false, vec![]));
    }

    #[test]
    fn an_old_file_that_cannot_be_restored_is_kept() {
        assert_eq!(after_failing(&[3, 4], true), (false, vec!["old key".into(), "old sheets".into()]));
    }
}
