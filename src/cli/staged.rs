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
    new.as_file().sync_data().or_else(|cause| if is_unsupported(&cause) { Ok(()) } else { Err(cause) })?;
    Ok(Staged { destination, new: new.into_temp_path() })
}

fn is_unsupported(cause: &io::Error) -> bool {
    matches!(cause.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}
