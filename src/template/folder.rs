//! The built-in templates, and a user's folder of templates and catalogues.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::syntax;
use crate::compat::{old_templates, words_file};
use crate::environment::Environment;
use crate::error::{Error, Kind, Notes, Place, Result, Source, message, nearest};
use crate::{input, language, limits};

macro_rules! built_in {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../templates/", $name)))),*] };
}

const EXTENSION: &str = ".xml";
const BUILT_IN: [(&str, &str); 35] = built_in!(
    "kit.xml",
    "rules.xml",
    "worksheets.xml",
    "worksheet-page.xml",
    "puzzle.xml",
    "goal.xml",
    "task.xml",
    "exercise.xml",
    "method.xml",
    "ladder.xml",
    "slips.xml",
    "simple-rules.xml",
    "simple-puzzle.xml",
    "lesson.xml",
    "lesson-summary.xml",
    "booklet.xml",
    "booklet-spare.xml",
    "booklet-hints.xml",
    "booklet-answers.xml",
    "slides.xml",
    "slide-steps.xml",
    "slide-exercise.xml",
    "slide-method.xml",
    "slides-method.xml",
    "slides-lesson.xml",
    "key.xml",
    "key-index.xml",
    "key-answer.xml",
    "key-method.xml",
    "key-method-index.xml",
    "key-notes.xml",
    "key-guide.xml",
    "key-lesson.xml",
    "hints.xml",
    "report.xml"
);

/// The built-in templates and catalogues, as file name and content, for a user to copy and change.
pub fn default_templates() -> impl Iterator<Item = (&'static str, &'static str)> {
    BUILT_IN.into_iter().chain(language::BUILT_IN)
}

pub struct Template {
    /// What an include calls it.
    pub name: String,
    pub source: Arc<Source>,
    /// It is the user's, and not simply a copy of the built-in one.
    pub is_changed: bool,
}

#[derive(Default)]
pub struct Folder {
    pub templates: Vec<Template>,
    /// These are read only if their language is chosen.
    pub catalogues: Vec<PathBuf>,
}

impl Folder {
    pub fn read(folder: &Path, environment: &dyn Environment, notes: &mut Notes) -> Result<Self> {
        let unreadable = |cause: std::io::Error| message!("folder-unreadable", folder, cause = cause.to_string());
        let mut paths =
            environment.list(folder).map_err(|cause| Error::of_kind(Kind::MissingFile, unreadable(cause)))?;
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
                let is_changed =
                    !BUILT_IN.iter().any(|&(known, text)| known == name && text.lines().eq(source.text.lines()));
                found.templates.push(Template { name, source, is_changed });
            } else if name.ends_with(language::EXTENSION) {
                found.catalogues.push(path);
            } else if [EXTENSION, language::EXTENSION].iter().any(|extension| name.to_lowercase().contains(extension)) {
                // Such as `rules.xml.txt`, as Notepad saves it.
                misnamed.push((name, path.display().to_string()));
            }
        }
        if found.catalogues.is_empty() && !found.templates.iter().any(|template| is_known(&template.name)) {
            return Err(Error::new(message!("folder-without-templates", folder)));
        }
        let strays =
            found.templates.iter().filter(|template| !is_known(&template.name) && !found.names(&template.name));
        for (name, path) in strays.map(|stray| (stray.name.clone(), stray.source.name.clone())).chain(misnamed) {
            let near = nearest(&name, known_names()).unwrap_or_default();
            notes.add(Kind::Unused, Place::file(&path), message!("template-misnamed", path = &path, near));
        }
        Ok(found)
    }

    /// Whether one of the user's templates names this file or message.
    pub fn names(&self, name: &str) -> bool {
        self.templates.iter().any(|template| syntax::names(&template.source.text, name))
    }

    /// The user's templates, and the built-in ones that they do not replace.
    pub fn with_built_in(self) -> Vec<Template> {
        let (own_count, mut templates) = (self.templates.len(), self.templates);
        let built_in =
            |name: &str, text| Template { name: name.to_owned(), source: Source::new(name, text), is_changed: false };
        for (name, text) in BUILT_IN {
            let index = templates.iter().position(|template| template.name == name).unwrap_or_else(|| {
                // A checkout on Windows may have changed the line endings.
                templates.push(built_in(name, text.replace("\r\n", "\n")));
                templates.len() - 1
            });
            let (template, inner_name) = (&mut templates[index], format!("inner/{name}"));
            let own = template.is_changed.then_some(template.source.text.as_str());
            if let Some(wrapper) = old_templates::wrapper(name, &inner_name, own).filter(|_| own_count > 0) {
                template.name = inner_name;
                templates.push(built_in(name, wrapper));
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
