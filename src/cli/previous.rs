//! Which of the files that a run replaces are kept, and under what name.

use std::fs::File;
use std::path::{Path, PathBuf};

use shiftgrid::Stamp;

use crate::message::message;
use crate::system::read_at_most;

/// Our own files have their stamp within this many bytes of their start.
const HEAD_BYTES: u64 = 4096;
/// A file that another program has saved again may have it anywhere.
const MOST_BYTES: u64 = 200_000_000;

/// What a file that shiftgrid made says of itself. `None` for any other file.
pub fn stamp_of(path: &Path) -> Option<Stamp> {
    let read = |at_most: u64| read_at_most(File::open(path)?, at_most);
    // Opening a pipe would wait for a writer.
    let head = path.is_file().then(|| read(HEAD_BYTES).ok())??;
    Stamp::read(&head).or_else(|| Stamp::read(&read(MOST_BYTES).ok()?))
}

/// Describes the file at `path`, if it must be kept when a file with the stamp `new` replaces it.
/// `is_named` says whether the user gave this very path.
pub fn worth_keeping(path: &Path, new: &Stamp, is_named: bool) -> Option<String> {
    match stamp_of(path) {
        Some(old) if old.has_key() && !old.has_same_puzzles(new) => Some(match old.seed() {
            Some(seed) => message!("old-key-with-seed", seed = seed.to_string()).text,
            None => message!("old-key").text,
        }),
        Some(old) if old.has_sheets() && !new.has_sheets() => Some(message!("old-sheets").text),
        Some(_) => None,
        None => (!is_named).then(|| message!("old-foreign-file").text),
    }
}

/// `NAME-previous.pdf`.
pub fn path_for(path: &Path) -> PathBuf {
    with_ending(path, "-previous")
}

/// Where a file that is already at `previous` goes, to make way: `NAME-previous-2.pdf`, or the next that is free.
pub fn free_path_after(previous: &Path) -> PathBuf {
    let mut numbered = (2..).map(|number| with_ending(previous, &format!("-{number}")));
    numbered.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// `path` with `ending` put before its extension.
pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
