//! A finished file under a temporary name, which is removed unless it is put in place.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use crate::folder::folder_of;
use crate::outputs::cannot_write;
use crate::terminal::Failure;

/// Renames a file. Tests pass one that fails.
pub type Rename<'r> = &'r mut dyn FnMut(&Path, &Path) -> io::Result<()>;

pub struct Staged {
    pub destination: PathBuf,
    pub new: TempPath,
}

pub fn stage(path: &Path, bytes: &[u8]) -> Result<Staged, Failure> {
    write(path, bytes).map_err(|cause| cannot_write(path, &cause))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<Staged> {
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
    new.as_file().sync_data().or_else(|cause| if is_lost(&cause) { Err(cause) } else { Ok(()) })?;
    Ok(Staged { destination, new: new.into_temp_path() })
}

/// Whether a failed sync means that the bytes are not stored. Any other error only says that this disk
/// cannot sync, which each system and kind of disk says in its own way.
fn is_lost(cause: &io::Error) -> bool {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StaleNetworkFileHandle, StorageFull};
    /// EIO, which has no kind of its own.
    const DISK_FAULT: i32 = 5;
    matches!(cause.kind(), StorageFull | QuotaExceeded | FileTooLarge | StaleNetworkFileHandle)
        || (cfg!(unix) && cause.raw_os_error() == Some(DISK_FAULT))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_a_full_or_faulty_disk_fails_a_sync() {
        // EIO and ENOSPC; then EINVAL, and what macOS gives on an external disk and on a share.
        let lost = [5, 28, 22, 25, 45].map(|code| is_lost(&io::Error::from_raw_os_error(code)));
        assert_eq!(lost, [true, true, false, false, false]);
    }
}
