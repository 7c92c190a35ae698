//! Writing several files so that all of them are replaced, or none.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;
use tempfile::{Builder, TempPath};

use crate::folder::{self, folder_of};
use crate::message::message;
use crate::outputs::{self, NewFile, cannot_write};
use crate::previous;
use crate::terminal::{Failure, shown};

/// Moves an old file out of a new one's way.
#[derive(Clone)]
struct Renaming {
    from: PathBuf,
    to: PathBuf,
}

/// A finished file under a temporary name, which is removed unless it is put in place.
struct Staged {
    destination: PathBuf,
    new: TempPath,
}

/// Writes `files`, none of which may be one of the `inputs`. Returns a note for each old file that was kept.
///
/// `worth_keeping` describes the old file in a new one's place, if it must not be lost.
pub fn save_all(
    files: &[NewFile],
    inputs: &[PathBuf],
    worth_keeping: &dyn Fn(&NewFile) -> Option<String>,
) -> Result<Vec<String>, Failure> {
    outputs::check_apart(files, inputs)?;
    files.iter().try_for_each(|file| outputs::check_writable(&file.path))?;
    let interrupted = defer_signals();
    let stage = |file: &NewFile| stage(&file.path, file.bytes).map_err(|cause| cannot_write(&file.path, &cause));
    let staged = files.iter().map(stage).collect::<Result<Vec<_>, _>>()?;
    // Otherwise one run's sheets could end up beside another's key.
    let _lock = files.first().and_then(|file| folder::lock(folder_of(&file.path)));
    if interrupted.load(Ordering::SeqCst) {
        return Err(Failure::new(message!("interrupted")));
    }
    let (mut kept, mut notes) = (Vec::new(), Vec::new());
    for (file, Staged { destination, .. }) in files.iter().zip(&staged).filter(|(file, _)| file.path.exists()) {
        if let Some(what) = worth_keeping(file) {
            let now = previous::path_for(destination);
            let displaced = now.symlink_metadata().is_ok().then(|| previous::free_path_after(&now));
            let note = match displaced.as_deref().map(shown) {
                Some(displaced) => message!("kept-two", was = shown(destination), what, now = shown(&now), displaced),
                None => message!("kept", was = shown(destination), what, now = shown(&now)),
            };
            notes.push(format!("note: {}", note.text));
            kept.extend(displaced.map(|to| Renaming { from: now.clone(), to }));
            kept.push(Renaming { from: destination.clone(), to: now });
        }
    }
    replace_all(&staged, &kept, &mut |from, to| fs::rename(from, to))?;
    Ok(notes)
}

/// From here on, Ctrl-C and similar signals only set a flag, so that temporary files are always removed.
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

fn stage(path: &Path, bytes: &[u8]) -> io::Result<Staged> {
    // A link keeps pointing at the file, and the file keeps its permissions.
    let destination = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
    // Opened as any new file is; tempfile's own way would make it private to this user.
    let create = |new: &Path| OpenOptions::new().write(true).create_new(true).open(new);
    let mut new =
        Builder::new().prefix(".shiftgrid-").rand_bytes(12).suffix(".new").make_in(folder_of(&destination), create)?;
    if let Ok(old) = fs::metadata(&destination) {
        _ = new.as_file().set_permissions(old.permissions());
    }
    new.as_file_mut().write_all(bytes)?;
    // The old file must not go while the new one is only in memory.
    new.as_file().sync_data().or_else(|cause| if is_unsupported(&cause) { Ok(()) } else { Err(cause) })?;
    Ok(Staged { destination, new: new.into_temp_path() })
}

fn is_unsupported(cause: &io::Error) -> bool {
    matches!(cause.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

type Rename<'r> = &'r mut dyn FnMut(&Path, &Path) -> io::Result<()>;

/// What has been done so far, so that it can be undone.
#[derive(Default)]
struct Progress {
    moved: Vec<Renaming>,
    placed: Vec<PathBuf>,
}

/// Every old file is moved aside before any new one takes its name. So even a power cut cannot
/// leave new sheets beside an old key, and any lesser failure is undone.
///
/// Those in `kept` go first. The other old files are deleted once every new one is in place.
fn replace_all(staged: &[Staged], kept: &[Renaming], rename: Rename) -> Result<(), Failure> {
    let mut progress = Progress::default();
    let Err(mut failure) = try_to_replace(staged, kept, rename, &mut progress) else {
        let unwanted = &progress.moved[kept.len()..];
        if !unwanted.is_empty() {
            progress.placed.iter().map(|new| folder_of(new)).dedup().for_each(folder::sync);
        }
        unwanted.iter().for_each(|old| _ = fs::remove_file(&old.to));
        return Ok(());
    };
    progress.placed.into_iter().for_each(|new| _ = fs::remove_file(new));
    for Renaming { from, to } in progress.moved.iter().rev() {
        // A file that could not go back may still have this name.
        let restored = if from.exists() { Err(io::ErrorKind::AlreadyExists.into()) } else { rename(to, from) };
        if let Err(cause) = restored {
            let (path, now, cause) = (shown(from), shown(to), cause.to_string());
            failure = Failure::new(message!("cannot-restore", path, now, cause));
        }
    }
    Err(failure)
}

fn try_to_replace(
    staged: &[Staged],
    kept: &[Renaming],
    rename: Rename,
    progress: &mut Progress,
) -> Result<(), Failure> {
    for old in kept {
        rename(&old.from, &old.to).map_err(|cause| cannot_write(&old.to, &cause))?;
        progress.moved.push(old.clone());
    }
    for Staged { destination, new } in staged.iter().filter(|file| file.destination.exists()) {
        let old = Renaming { from: destination.clone(), to: new.with_extension("old") };
        rename(&old.from, &old.to).map_err(|cause| cannot_write(destination, &cause))?;
        progress.moved.push(old);
    }
    for Staged { destination, new } in staged {
        rename(new, destination).map_err(|cause| cannot_write(destination, &cause))?;
        progress.placed.push(destination.clone());
    }
    Ok(())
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
        let saved = replace_all(&staged, &[], &mut rename).is_ok();
        drop(staged);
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
    fn a_failure_puts_kept_files_back_under_their_own_names() {
        for failing in 0..3 {
            let folder = tempfile::tempdir().unwrap();
            let [key, previous, older] = ["key", "key-previous", "key-previous-2"].map(|name| folder.path().join(name));
            fs::write(&key, "second").unwrap();
            fs::write(&previous, "first").unwrap();
            let staged = [stage(&key, b"third").unwrap()];
            let kept = [(&previous, &older), (&key, &previous)]
                .map(|(from, to)| Renaming { from: from.clone(), to: to.clone() });
            let mut calls = 0..;
            let mut rename = |from: &Path, to: &Path| match calls.next() == Some(failing) {
                true => Err(io::ErrorKind::PermissionDenied.into()),
                false => fs::rename(from, to),
            };
            assert!(replace_all(&staged, &kept, &mut rename).is_err());
            let contents = [key, previous, older].map(|path| fs::read_to_string(path).unwrap_or_default());
            assert_eq!(contents, ["second", "first", ""], "step {failing}");
        }
    }

    #[test]
    fn an_old_file_that_cannot_be_restored_is_kept() {
        assert_eq!(after_failing(&[3, 4], true), (false, vec!["old key".into(), "old sheets".into()]));
    }
}
