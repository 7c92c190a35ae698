//! Replacing a class file in one step, so that it is whole at every moment.

use std::fs;
use std::path::{Path, PathBuf};

use shiftgrid::ClassUpdate;

use crate::folder::{self, folder_of};
use crate::message::message;
use crate::outputs::{self, NewFile, cannot_write};
use crate::previous;
use crate::staged::{Rename, Staged, stage};
use crate::terminal::{Failure, shown};

pub struct StagedClass<'u> {
    pub new: Staged,
    /// What the run read, and a copy of that to put back. `None` for a new class.
    old: Option<(&'u [u8], Staged)>,
}

impl<'u> StagedClass<'u> {
    /// Adds the previous version, which is kept beside it, to the run's `other` files.
    pub fn new(update: &'u ClassUpdate, inputs: &[PathBuf], other: &mut Vec<Staged>) -> Result<Self, Failure> {
        let path = update.path();
        outputs::check_writable(path)?;
        if let Some(bytes) = update.before() {
            let previous = [NewFile { path: previous::path_for(path), bytes }];
            outputs::check_apart(&previous, inputs)?;
            outputs::check_writable(&previous[0].path)?;
            let copy = stage(&previous[0].path, bytes)?;
            // It is as private as the class file.
            _ = fs::metadata(path).and_then(|class| fs::set_permissions(&copy.new, class.permissions()));
            other.push(copy);
        }
        Self::of(path, update.before(), update.after())
    }

    pub fn of(path: &Path, before: Option<&'u [u8]>, after: &[u8]) -> Result<Self, Failure> {
        let old = before.map(|bytes| stage(path, bytes).map(|copy| (bytes, copy))).transpose()?;
        Ok(Self { new: stage(path, after)?, old })
    }

    /// Refuses to undo the work of another run. Its folder must be locked.
    pub fn put_in_place(&self, rename: Rename) -> Result<(), Failure> {
        let path = &self.new.destination;
        if fs::read(path).ok().as_deref() != self.old.as_ref().map(|(bytes, _)| *bytes) {
            return Err(Failure::new(message!("class-changed-meanwhile", path = shown(path))));
        }
        rename(&self.new.new, path).map_err(|cause| cannot_write(path, &cause))?;
        folder::sync(folder_of(path));
        Ok(())
    }

    pub fn undo(&self, rename: Rename) -> Result<(), Failure> {
        let path = &self.new.destination;
        let undone = match &self.old {
            Some((_, copy)) => rename(&copy.new, path),
            None => fs::remove_file(path),
        };
        undone.map_err(|cause| {
            Failure::new(message!("class-not-restored", path = shown(path), cause = cause.to_string()))
        })
    }
}
