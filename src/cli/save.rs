//! Writing several files so that all of them are replaced, or none.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;
use shiftgrid::ClassUpdate;

use crate::class_file::StagedClass;
use crate::folder::{self, folder_of};
use crate::message::message;
use crate::outputs::{self, NewFile, cannot_write};
use crate::previous;
use crate::staged::{Rename, Staged, stage};
use crate::terminal::{Failure, shown};

/// Moves an old file out of a new one's way.
#[derive(Clone)]
struct Renaming {
    from: PathBuf,
    to: PathBuf,
}

/// Writes `files`, none of which may be one of the `inputs`, and any change to a `class` file.
/// Returns a note for each old file that was kept.
///
/// `worth_keeping` describes the old file in a new one's place, if it must not be lost.
pub fn save_all(
    files: &[NewFile],
    class: Option<&ClassUpdate>,
    inputs: &[PathBuf],
    worth_keeping: &dyn Fn(&NewFile) -> Option<String>,
) -> Result<Vec<String>, Failure> {
    outputs::check_apart(files, inputs)?;
    files.iter().try_for_each(|file| outputs::check_writable(&file.path))?;
    let interrupted = defer_signals();
    let mut staged = files.iter().map(|file| stage(&file.path, file.bytes)).collect::<Result<Vec<_>, _>>()?;
    let class = class.map(|update| StagedClass::new(update, inputs, &mut staged)).transpose()?;
    // Otherwise one run's sheets could end up beside another's key.
    let _locks =
        folder::lock_all(staged.iter().chain(class.as_ref().map(|class| &class.new)).map(|file| &*file.destination));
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
    replace_with_class(class.as_ref(), &staged, &kept, &mut |from, to| fs::rename(from, to))?;
    Ok(notes)
}

/// The class file goes first, so that there are never sheets which it does not know.
fn replace_with_class(
    class: Option<&StagedClass>,
    staged: &[Staged],
    kept: &[Renaming],
    rename: Rename,
) -> Result<(), Failure> {
    let Some(class) = class else { return replace_all(staged, kept, rename) };
    class.put_in_place(rename)?;
    replace_all(staged, kept, rename).map_err(|failure| class.undo(rename).err().unwrap_or(failure))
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
    use std::path::Path;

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

    /// A kill stops a run between two renames, so every such moment is looked at. A failure is undone.
    #[test]
    fn a_class_file_is_whole_at_every_moment_and_knows_any_new_sheets() {
        for failing in 0..=5 {
            let folder = tempfile::tempdir().unwrap();
            let [class, sheets, key] = ["4b.json", "sheets.pdf", "key.pdf"].map(|name| folder.path().join(name));
            let contents = || [&class, &sheets, &key].map(|path| fs::read_to_string(path).unwrap_or_default());
            [&class, &sheets, &key].iter().for_each(|path| fs::write(path, "old").unwrap());
            let staged_class = StagedClass::of(&class, Some(b"old"), b"new").unwrap();
            let staged = [&sheets, &key].map(|path| stage(path, b"new").unwrap());
            let mut calls = 0..;
            let mut rename = |from: &Path, to: &Path| {
                let [class, sheets, key] = contents();
                assert!(class == "new" || (class == "old" && sheets != "new" && key != "new"), "step {failing}");
                if calls.next() == Some(failing) {
                    Err(io::ErrorKind::PermissionDenied.into())
                } else {
                    fs::rename(from, to)
                }
            };
            let is_done = replace_with_class(Some(&staged_class), &staged, &[], &mut rename).is_ok();
            assert_eq!(
                (is_done, contents()),
                (failing == 5, [if is_done { "new" } else { "old" }; 3].map(String::from))
            );
        }
    }

    #[test]
    fn a_class_file_that_another_run_has_changed_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let [class, sheets] = ["4b.json", "sheets.pdf"].map(|name| folder.path().join(name));
        for before in [None, Some(&b"old"[..])] {
            fs::write(&class, "theirs").unwrap();
            let (ours, staged) =
                (StagedClass::of(&class, before, b"ours").unwrap(), [stage(&sheets, b"ours").unwrap()]);
            let failure =
                replace_with_class(Some(&ours), &staged, &[], &mut |from, to| fs::rename(from, to)).unwrap_err();
            assert!(failure.0.contains("another run has changed"), "{}", failure.0);
            assert_eq!((fs::read_to_string(&class).unwrap(), sheets.exists()), ("theirs".into(), false));
        }
    }
}
