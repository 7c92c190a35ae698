//! Loading templates and running them through tera.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use tera::{Context, ErrorKind, Tera};

use super::blocks::Document;
use super::locate::{Traced, with_markers};
use super::words::{WordList, Words};
use super::xml::Parsed;
use super::{markup, variables};
use crate::environment::Environment;
use crate::error::{Error, Place, Result, Source, nearest};
use crate::input::{self, Notes};
use crate::limits;
use crate::puzzle::Size;
use crate::spec::Chosen;

macro_rules! built_in {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../templates/", $name)))),*] };
}

const WORDS: &str = "words.xml";
const BUILT_IN: [(&str, &str); 11] = built_in!(
    "words.xml",
    "kit.xml",
    "rules.xml",
    "worksheets.xml",
    "puzzle.xml",
    "slips.xml",
    "lesson.xml",
    "key.xml",
    "key-notes.xml",
    "key-lesson.xml",
    "hints.xml"
);

/// The built-in templates, as file name and content, for a user to copy and change.
pub fn default_templates() -> impl Iterator<Item = (&'static str, &'static str)> {
    BUILT_IN.into_iter()
}

pub struct Templates {
    tera: Tera,
    names: Vec<String>,
    /// In the order of `names`.
    sources: Vec<Arc<Source>>,
    /// Whether any is the user's.
    customised: bool,
}

impl Templates {
    /// The built-in templates, and those in `folder`, which win over their namesakes.
    pub fn load(folder: Option<&Chosen<PathBuf>>, environment: &dyn Environment, notes: &mut Notes) -> Result<Self> {
        let mut files = folder
            .map(|folder| read_folder(&folder.value, environment, notes).map_err(|error| error.at(&folder.place)))
            .transpose()?
            .unwrap_or_default();
        let customised = !files.is_empty();
        for (name, text) in BUILT_IN {
            if files.iter().all(|file| file.0 != name) {
                // A checkout on Windows may have changed the line endings.
                files.push((name.to_owned(), Source::new(name, text.replace("\r\n", "\n"))));
            }
        }
        let (names, sources) = files.into_iter().unzip();
        let mut templates = Self { tera: Tera::new(), names, sources, customised };
        let texts = templates.names.iter().zip(&templates.sources).map(|(name, source)| (name, &source.text));
        match templates.tera.add_raw_templates(texts) {
            Ok(()) => Ok(templates),
            Err(cause) => Err(templates.explain(&cause)),
        }
    }

    pub fn words(&self) -> Result<Words> {
        let own = self.run(WORDS, || Ok(Context::new()), WordList::parse)?;
        let defaults = self.customised.then(|| {
            let markup = Tera::one_off(BUILT_IN[0].1, &Context::new(), true).map_err(|cause| self.explain(&cause))?;
            WordList::parse(&markup).map_err(|fault| fault.error)
        });
        Ok(own.with_defaults(defaults.transpose()?.unwrap_or_default()))
    }

    /// `size` is the grid in use.
    pub fn document(&self, name: &str, view: &impl Serialize, size: Size) -> Result<Document> {
        let context = || Context::from_serialize(view).map_err(|cause| Error::bug(cause.to_string()));
        self.run(name, context, |markup| markup::document(markup, size))
    }

    /// Where a template has `c`.
    pub fn find(&self, c: char) -> Option<Place> {
        self.sources.iter().find_map(|source| source.text.find(c).map(|at| source.place(at..at + c.len_utf8())))
    }

    /// `variables` is called again after a fault, as a large run cannot spare the memory to keep them.
    fn run<T>(
        &self,
        name: &str,
        variables: impl Fn() -> Result<Context>,
        parse: impl Fn(&str) -> Parsed<T>,
    ) -> Result<T> {
        let context = variables()?;
        if self.customised {
            let used = self.tera.get_template_variables(name).unwrap_or_default();
            variables::check(
                name,
                used.into_iter().filter(|used| !context.contains_key(used)),
                &self.included_by(name),
            )?;
        }
        let markup = render(&self.tera, name, &context).map_err(|cause| self.explain(&cause))?;
        drop(context);
        parse(&markup).map_err(|fault| {
            let traced = || {
                let mut tera = Tera::new();
                let marked = self.sources.iter().enumerate().map(|(file, source)| with_markers(file, &source.text));
                tera.add_raw_templates(self.names.iter().zip(marked)).ok()?;
                let traced = Traced::new(&render(&tera, name, &variables().ok()?).ok()?);
                traced.place(parse(&traced.markup).err()?.offset, &self.sources)
            };
            fault.error.at(&traced().unwrap_or_else(|| Place::Named(name.to_owned())))
        })
    }

    /// The sources of a template and of all that it names, directly or not.
    fn included_by(&self, name: &str) -> Vec<Arc<Source>> {
        let mut files: Vec<usize> = self.names.iter().position(|known| known == name).into_iter().collect();
        let mut next = 0;
        while let Some(text) = files.get(next).map(|&file| &self.sources[file].text) {
            let is_named =
                |file: usize| ['"', '\''].iter().any(|quote| text.contains(&format!("{quote}{}", self.names[file])));
            let new: Vec<usize> =
                (0..self.names.len()).filter(|file| !files.contains(file) && is_named(*file)).collect();
            files.extend(new);
            next += 1;
        }
        files.into_iter().map(|file| self.sources[file].clone()).collect()
    }

    fn explain(&self, cause: &tera::Error) -> Error {
        let hint = "compare it with the built-in template, which `shiftgrid init --templates DIR` writes out";
        match cause.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let source =
                    self.names.iter().position(|name| name == report.filename()).map(|file| &self.sources[file]);
                Error::new(report.message(), hint)
                    .at(source.map(|source| source.place(report.span().range.clone())).as_ref())
            }
            ErrorKind::Io(_) => Error::new(
                format!("the templates produce more than {} MB of markup", limits::MARKUP_BYTES / 1_000_000),
                "ask for fewer puzzles, or check the templates for a runaway loop",
            ),
            _ => {
                // Unknown filters, includes and the like come only as a finished report.
                let report = cause.to_string();
                let place = report.lines().find_map(|line| {
                    let mut parts = line.trim().strip_prefix("--> ")?.rsplitn(3, ':').skip(1);
                    let (line, name): (usize, _) = (parts.next()?.parse().ok()?, parts.next()?);
                    let source = &self.sources[self.names.iter().position(|known| known == name)?];
                    let start = source.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
                    Some(source.place(source.line_at(start)))
                });
                Error::new(report.lines().next().unwrap_or_default().trim_start_matches("error: "), hint)
                    .at(place.as_ref())
            }
        }
    }
}

fn read_folder(folder: &Path, environment: &dyn Environment, notes: &mut Notes) -> Result<Vec<(String, Arc<Source>)>> {
    let hint = "`shiftgrid init --templates DIR` makes a folder of templates to change";
    let mut paths = environment.list(folder).map_err(|cause| {
        Error::new(format!("cannot read the folder of templates {}: {cause}", folder.display()), hint)
    })?;
    paths.sort();
    let mut files = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if name.to_lowercase().contains(".xml") && !name.starts_with('.') && !name.ends_with('~') {
            let text = match name.ends_with(".xml") {
                true => {
                    input::decode(&input::read(environment, &path, "template", limits::TEXT_FILE_BYTES)?, &path, notes)?
                }
                false => String::new(),
            };
            files.push((name, Source::new(path.display().to_string(), text)));
        }
    }
    let is_built_in = |name: &str| BUILT_IN.iter().any(|built_in| built_in.0 == name);
    if !files.iter().any(|(name, _)| is_built_in(name)) {
        return Err(Error::new(
            format!("{} has no file with the name of a template, such as kit.xml", folder.display()),
            hint,
        ));
    }
    for (name, source) in files.iter().filter(|(name, _)| !is_built_in(name)) {
        if !files.iter().any(|(_, other)| other.text.contains(name.as_str())) {
            let near = nearest(name, BUILT_IN.map(|built_in| built_in.0)).unwrap_or_default();
            notes.add(format!("{} is not used; should it be named {near}?", source.name));
        }
    }
    Ok(files)
}

fn render(tera: &Tera, name: &str, context: &Context) -> tera::TeraResult<String> {
    struct Capped(Vec<u8>);

    impl Write for Capped {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if self.0.len() + bytes.len() > limits::MARKUP_BYTES {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            self.0.write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let mut output = Capped(Vec::new());
    tera.render_to(name, context, &mut output)?;
    String::from_utf8(output.0).map_err(tera::Error::message)
}
