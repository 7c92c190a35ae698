//! Reading a class file, and giving its new content to whoever writes it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::UTF_8;
use serde::Deserialize;

use super::records::{Class, Week};
use crate::environment::Environment;
use crate::error::{Error, Message, Place, Result, Source, line_start, message};
use crate::setting::Key;
use crate::spec::{Chosen, Spec};
use crate::{input, limits};

#[derive(Clone)]
pub struct ClassFile {
    pub path: PathBuf,
    /// With any changes that the run has made.
    pub class: Class,
    /// Its bytes and its class as they were read. `None` if it does not exist yet.
    as_read: Option<(Arc<[u8]>, Arc<Class>)>,
}

/// What a run has changed in a class file. The caller writes it, and must do so before it hands out any sheet.
#[derive(Debug, Clone)]
pub struct ClassUpdate {
    path: PathBuf,
    before: Option<Arc<[u8]>>,
    after: String,
}

/// The one field that every format has.
#[derive(Deserialize)]
struct Head {
    format: u64,
}

impl ClassFile {
    /// A file that does not exist has an empty class.
    pub fn open(chosen: &Chosen<PathBuf>, environment: &dyn Environment) -> Result<Self> {
        let path = chosen.value.clone();
        if environment.read(&path, 0).is_err_and(|cause| cause.kind() == io::ErrorKind::NotFound) {
            return Ok(Self::new(path));
        }
        let bytes = input::read(environment, &path, "class", limits::CLASS_BYTES);
        bytes.and_then(|bytes| Self::parse(path, bytes)).map_err(|error| error.at(&chosen.place))
    }

    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, class: Class::default(), as_read: None }
    }

    pub(super) fn parse(path: PathBuf, bytes: Vec<u8>) -> Result<Self> {
        let class = parse(&source_of(&bytes, &path)?)?;
        let file = Self { path, class: class.clone(), as_read: Some((bytes.into(), class.into())) };
        file.class.fault().map_or(Ok(()), |fault| Err(file.damaged(fault)))?;
        Ok(file)
    }

    pub fn is_new(&self) -> bool {
        self.as_read.is_none()
    }

    pub fn place(&self) -> Place {
        Place::file(&self.path).under(Key::Class.path())
    }

    pub fn damaged(&self, cause: Message) -> Error {
        Error::new(message!("class-damaged", cause)).at(&self.place())
    }

    /// Its paths count from the class file's folder, as those of a spec do from the spec's.
    pub fn settings_of(&self, week: &Week) -> Result<Spec> {
        let name = message!("place-week", file = self.path.as_path(), week = week.week).to_string();
        let mut spec = Spec::parse(name, week.settings.join("\n")).map_err(|error| error.about(Key::Class))?;
        if let Some(seed) = week.seed {
            spec.set_number(Key::Seed, seed);
        }
        Ok(spec)
    }

    /// The way to `path` from the class file's folder.
    pub fn name_for(&self, path: &Path, environment: &dyn Environment) -> PathBuf {
        let (path, folder) = (environment.full_path(path), self.path.parent().unwrap_or(Path::new("")));
        let way = pathdiff::diff_paths(&path, environment.full_path(folder)).unwrap_or(path);
        if way.as_os_str().is_empty() { ".".into() } else { way }
    }

    /// `None` if nothing has changed.
    pub fn update(&self) -> Option<ClassUpdate> {
        if self.as_read.as_ref().is_some_and(|(_, class)| **class == self.class) {
            return None;
        }
        let before = self.as_read.as_ref().map(|read| read.0.clone());
        Some(ClassUpdate { path: self.path.clone(), before, after: self.to_json() })
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.class).expect("a class holds only text, numbers and lists") + "\n"
    }
}

/// The encoding is never guessed, as a wrong guess would be written back over the names.
fn source_of(bytes: &[u8], path: &Path) -> Result<Arc<Source>> {
    match input::decode_as(bytes, Some(UTF_8)) {
        Ok((text, _)) if text.trim_start().chars().next().is_none_or(|first| first == '{') => {
            Ok(Source::new(path.display().to_string(), text))
        }
        Err(error) if bytes.starts_with(b"{") => Err(error.at(&Place::file(path))),
        _ => Err(Error::new(message!("class-other-file", path))),
    }
}

fn parse(source: &Arc<Source>) -> Result<Class> {
    let damaged = |fault: serde_json::Error| {
        let cause = fault.to_string().replace(&format!(" at line {} column {}", fault.line(), fault.column()), "");
        let at = line_start(&source.text, fault.line()) + fault.column().saturating_sub(1);
        Error::new(message!("class-damaged", cause)).at(&source.place(at..at + 1))
    };
    match serde_json::from_str(&source.text).map_err(damaged)? {
        Head { format } if format == limits::CLASS_FORMAT as u64 => serde_json::from_str(&source.text).map_err(damaged),
        Head { format } => {
            let message = message!("class-too-new", format, newest = limits::CLASS_FORMAT);
            Err(Error::new(message).at(&Place::file(&source.name)))
        }
    }
}

impl ClassUpdate {
    /// The class file's path, as the spec has it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What the run read there, or `None` if there was no file. If the file holds anything else by now, another run
    /// has changed it, and this one must be made again.
    pub fn before(&self) -> Option<&[u8]> {
        self.before.as_deref()
    }

    /// The new content of the file.
    pub fn after(&self) -> &[u8] {
        self.after.as_bytes()
    }
}
