//! Everything that the library needs from outside itself.

use std::io;
use std::path::{Path, PathBuf};

/// The caller's side of a run: files, system fonts, a fresh seed and a progress display.
///
/// The library itself touches no file, clock or source of randomness. Every method has a
/// default that provides nothing, so `&()` will do for a spec that gives a seed and names no file.
pub trait Environment: Sync {
    /// Reads a file that the spec names. It may stop after `at_most` bytes.
    fn read(&self, path: &Path, at_most: u64) -> io::Result<Vec<u8>> {
        let _ = (path, at_most);
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Lists the files in a folder of templates, as paths that [`read`](Self::read) accepts.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let _ = folder;
        Err(io::ErrorKind::Unsupported.into())
    }

    /// The system's fonts that have `character`, best first: each the content of a font file and
    /// the index of a face in it. Called only for a character that no other font has.
    fn fonts_with(&self, character: char) -> Box<dyn Iterator<Item = (Vec<u8>, u32)> + '_> {
        let _ = character;
        Box::new(std::iter::empty())
    }

    /// A random number to take a seed from, for a spec that needs one and gives none.
    fn entropy(&self) -> Option<u64> {
        None
    }

    /// Reports that `done` of `total` steps of the current stage are finished. `stage` is a few
    /// words to show to the user.
    fn progress(&self, stage: &str, done: usize, total: usize) {
        let _ = (stage, done, total);
    }
}

impl Environment for () {}
