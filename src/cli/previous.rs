//! Which of the files that a run replaces are kept, and under what name.

use std::fs::File;
use std::path::{Path, PathBuf};

use shiftgrid::Stamp;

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

/// What the file at `path` is, if it must outlive being replaced by a file with the stamp `new`.
/// `is_named` says whether the user gave this very path.
pub fn worth_keeping(path: &Path, new: &Stamp, is_named: bool) -> Option<String> {
    match stamp_of(path) {
        Some(old) if old.has_key() && !old.has_same_puzzles(new) => {
            let seed = old.seed().map(|seed| format!(", with the seed {seed}")).unwrap_or_default();
            Some(format!("the key of an earlier run{seed}"))
        }
        Some(old) if old.has_sheets() && !new.has_sheets() => Some("the sheets of an earlier run".to_owned()),
        Some(_) => None,
        None => (!is_named).then(|| "a file that shiftgrid did not make".to_owned()),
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
fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
