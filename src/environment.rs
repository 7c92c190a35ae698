//! Everything that the library needs from outside itself.

use std::any::{Any, TypeId};
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

/// A cache that has so many answers of one kind forgets them, and starts again.
const MOST_ANSWERS: usize = 100_000;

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

    /// The path of a file or folder from the root, with no `..` or link in it. A class file names its picture, fonts
    /// and templates from its own folder, which this helps to work out.
    fn full_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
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

    /// Where a program that makes run after run lets each leave work for the next.
    fn cache(&self) -> Option<&Cache> {
        None
    }
}

impl Environment for () {}

/// Keeps the last run's picture, decoded and cut, and what its search found out. It changes no result.
#[derive(Debug, Default)]
pub struct Cache(Mutex<FxHashMap<TypeId, Box<dyn Any + Send>>>);

impl Cache {
    /// Takes out the value of this type, if one is kept.
    pub(crate) fn take<T: Any>(&self) -> Option<T> {
        let kept = self.0.lock().unwrap_or_else(PoisonError::into_inner).remove(&TypeId::of::<T>())?;
        kept.downcast().ok().map(|kept| *kept)
    }

    pub(crate) fn keep<T: Any + Send>(&self, value: T) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(TypeId::of::<T>(), Box::new(value));
    }

    /// What `work` gives. It is done only if this `question` has not been asked before.
    pub(crate) fn answer<Question: Any + Send + Eq + Hash, Answer: Any + Send + Clone>(
        &self,
        question: Question,
        work: impl FnOnce() -> Answer,
    ) -> Answer {
        let known = self.take::<FxHashMap<Question, Answer>>().filter(|known| known.len() < MOST_ANSWERS);
        let mut known = known.unwrap_or_default();
        let answer = known.entry(question).or_insert_with(work).clone();
        self.keep(known);
        answer
    }
}
