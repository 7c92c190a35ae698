//! The built-in templates, and a user's folder of templates and catalogues.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{syntax, words_file};
use crate::environment::Environment;
use crate::error::{Error, Kind, Notes, Place, Result, Source, nearest};
use crate::{input, language, limits};

macro_rules! built_in {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../templates/", $name)))),*] };
}

const EXTENSION: &str = ".xml";
const BUILT_IN: [(&str, &str); 22] = built_in!(
    "kit.xml",
    "rules.xml",
    "worksheets.xml",
    "worksheet-page.xml",
    "puzzle.xml",
    "goal.xml",
    "ladder.xml",
    "slips.xml",
    "simple-rules.xml",
    "simple-puzzle.xml",
    "lesson.xml",
    "lesson-summary.xml",
    "booklet.xml",
    "booklet-spare.xml",
    "booklet-answers.xml",
    "slides.xml",
    "slide-steps.xml",
    "key.xml",
    "key-index.xml",
    "key-notes.xml",
    "key-lesson.xml",
    "hints.xml"
);

/// The built-in templates and catalogues, as file name and content, for a user to copy and change.
pub fn default_templates() -> impl Iterator<Item = (&'static str, &'static str)> {
    BUILT_IN.into_iter().chain(language::BUILT_IN)
}

pub struct Template {
    /// What an include calls it.
    pub name: String,
    pub source: Arc<Source>,
}

#[derive(Default)]
pub struct Folder {
    pub templates: Vec<Template>,
    /// These are read only if their language is chosen.
    pub catalogues: Vec<PathBuf>,
}

impl Folder {
    pub fn read(folder: &Path, environment: &dyn Environment, notes: &mut Notes) -> Result<Self> {
        let hint = "name a folder that holds changed copies of the built-in templates or catalogues";
        let mut paths = environment.list(folder).map_err(|cause| {
            let cause = format!("cannot read the folder of templates {}: {cause}", folder.display());
            Error::old_of_kind(Kind::MissingFile, cause, hint)
        })?;
        paths.sort();
        let mut found = Self::default();
        let mut misnamed = Vec::new();
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if name.starts_with('.') || name.ends_with('~') {
                continue;
            }
            if name.ends_with(EXTENSION) {
                let bytes = input::read(environment, &path, "template", limits::TEXT_FILE_BYTES)?;
                let source = Source::new(path.display().to_string(), input::decode(&bytes, &path, notes)?);
                found.templates.push(Template { name, source });
            } else if name.ends_with(language::EXTENSION) {
                found.catalogues.push(path);
            } else if [EXTENSION, language::EXTENSION].iter().any(|extension| name.to_lowercase().contains(extension)) {
                // Such as `rules.xml.txt`, as Notepad saves it.
                misnamed.push((name, path.display().to_string()));
            }
        }
        if found.catalogues.is_empty() && !found.templates.iter().any(|template| is_known(&template.name)) {
            let cause = format!(
                "{} has no file with the name of a template or a catalogue, such as kit.xml or en.ftl",
                folder.display()
            );
            return Err(Error::old(cause, hint));
        }
        let strays =
            found.templates.iter().filter(|template| !is_known(&template.name) && !found.names(&template.name));
        for (name, path) in strays.map(|stray| (stray.name.clone(), stray.source.name.clone())).chain(misnamed) {
            let near = nearest(&name, known_names()).unwrap_or_default();
            notes.add_old(Kind::Unused, Place::file(&path), format!("{path} is not used; should it be named {near}?"));
        }
        Ok(found)
    }

    /// Whether one of the user's templates names this file or message.
    pub fn names(&self, name: &str) -> bool {
        self.templates.iter().any(|template| syntax::names(&template.source.text, name))
    }

    /// The user's templates, and the built-in ones that they do not replace.
    pub fn with_built_in(self) -> Vec<Template> {
        let mut templates = self.templates;
        for (name, text) in BUILT_IN {
            if templates.iter().all(|template| template.name != name) {
                // A checkout on Windows may have changed the line endings.
                templates
                    .push(Template { name: name.to_owned(), source: Source::new(name, text.replace("\r\n", "\n")) });
            }
        }
        templates
    }
}

fn known_names() -> impl Iterator<Item = &'static str> {
    default_templates().map(|(name, _)| name).chain([words_file::NAME])
}

fn is_known(name: &str) -> bool {
    known_names().any(|known| known == name)
}
