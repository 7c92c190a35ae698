//! The templates and catalogues that a class file keeps within it, as a folder with the file's name.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::ClassFile;
use crate::environment::Environment;
use crate::error::{Notes, Result};
use crate::spec::{Chosen, WordingChoice};
use crate::template::Templates;

/// The default has none.
#[derive(Clone, Default)]
pub struct KeptTemplates {
    folder: Option<Chosen<PathBuf>>,
    texts: BTreeMap<PathBuf, String>,
}

impl KeptTemplates {
    pub fn of(file: &ClassFile) -> Self {
        let texts = file.class.templates.iter().map(|(name, text)| (file.path.join(name), text.clone())).collect();
        let has_any = !file.class.templates.is_empty();
        Self { folder: has_any.then(|| Chosen { value: file.path.clone(), place: file.place() }), texts }
    }

    /// A folder that the settings name wins over these.
    pub fn load(
        &self,
        choice: WordingChoice,
        environment: &dyn Environment,
        notes: &mut Notes,
    ) -> Result<Arc<Templates>> {
        match choice.templates {
            Some(_) => Templates::load(&choice, environment, notes),
            None => Templates::load(&WordingChoice { templates: self.folder.clone(), ..choice }, self, notes),
        }
    }
}

impl Environment for KeptTemplates {
    fn read(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        Ok(self.texts.get(path).ok_or(io::ErrorKind::NotFound)?.clone().into())
    }

    fn list(&self, _: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.texts.keys().cloned().collect())
    }
}
