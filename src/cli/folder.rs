//! Locking a folder, and flushing its changes to the disk.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How long to wait for the lock. A run holds it for only a few renames, so a longer wait means another program.
const TIMEOUT: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(2);

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Waits for any other run that is replacing files in the folders of `paths`, and keeps others out until the result is
/// dropped. Every run takes them in the same order, so that none waits for another that waits for it.
pub fn lock_all<'p>(paths: impl Iterator<Item = &'p Path>) -> Vec<File> {
    let folders: BTreeSet<PathBuf> = paths.filter_map(|path| fs::canonicalize(folder_of(path)).ok()).collect();
    // Where all folders share one lock, it can be taken only once.
    folders.iter().take(if cfg!(unix) { usize::MAX } else { 1 }).filter_map(|folder| lock(folder)).collect()
}

/// `None` where the file system has no locks, as writing is still better than not.
fn lock(folder: &Path) -> Option<File> {
    let (file, started) = (lock_file(folder).ok()?, Instant::now());
    loop {
        match file.try_lock() {
            Ok(()) => return Some(file),
            Err(TryLockError::WouldBlock) if started.elapsed() < TIMEOUT => std::thread::sleep(PAUSE),
            Err(_) => return None,
        }
    }
}

#[cfg(unix)]
fn lock_file(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Windows cannot lock a folder, so all of a user's runs share one file.
#[cfg(not(unix))]
fn lock_file(_: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).write(true).open(std::env::temp_dir().join("shiftgrid.lock"))
}

/// Puts the folder's renames on the disk. Not every system can, and then there is nothing more to do.
pub fn sync(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}
