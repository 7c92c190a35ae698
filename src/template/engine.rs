//! Running templates through tera, and placing what goes wrong.

use std::io::{self, Write};
use std::sync::{Arc, OnceLock};

use quick_xml::escape::escape;
use tera::{Context, ErrorKind, Tera};

use super::folder::Template;
use super::locate::{Traced, with_markers};
use super::{syntax, translate, variables};
use crate::error::{Error, Kind, Place, Result, Source, line_start, message};
use crate::language::Catalogue;
use crate::limits;
use crate::xml::{self, Parsed};

pub struct Engine {
    templates: Vec<Template>,
    catalogue: Arc<Catalogue>,
    /// For each template that has been run: it and all that it needs, parsed.
    parsed: Vec<OnceLock<Arc<Tera>>>,
    /// Whether any template is the user's.
    pub is_customised: bool,
}

impl Engine {
    pub fn new(templates: Vec<Template>, is_customised: bool, catalogue: Arc<Catalogue>) -> Result<Self> {
        let mut engine = Self { templates, catalogue: catalogue.clone(), parsed: Vec::new(), is_customised };
        engine.set_catalogue(catalogue)?;
        Ok(engine)
    }

    /// The user's templates are all parsed at once, so that a fault in any is reported. Built-in ones wait for a run.
    pub fn set_catalogue(&mut self, catalogue: Arc<Catalogue>) -> Result<()> {
        self.catalogue = catalogue;
        let all = self.is_customised.then(|| self.parse(&self.templates)).transpose()?;
        self.parsed = vec![all.map(OnceLock::from).unwrap_or_default(); self.templates.len()];
        Ok(())
    }

    fn parse<'t>(&self, templates: impl IntoIterator<Item = &'t Template>) -> Result<Arc<Tera>> {
        let texts = templates.into_iter().map(|template| (&template.name, &template.source.text));
        self.tera_of(texts).map(Arc::new).map_err(|cause| self.explain(&cause))
    }

    /// From the name and text of each template.
    fn tera_of(&self, texts: impl Iterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> tera::TeraResult<Tera> {
        let mut tera = Tera::new();
        // Its own escaping writes a byte at a time.
        tera.set_escape_fn(|text, output| output.write_all(escape(text).as_bytes()));
        translate::register(&mut tera, self.catalogue.clone());
        tera.add_raw_templates(texts)?;
        Ok(tera)
    }

    pub fn parsed(&self, name: &str) -> Result<&Tera> {
        let position = self.templates.iter().position(|template| template.name == name);
        let parsed = &self.parsed[position.ok_or_else(|| Error::bug(format!("there is no template {name}")))?];
        let tera = parsed.get().cloned().map_or_else(|| self.parse(self.included_by(name)), Ok)?;
        Ok(parsed.get_or_init(|| tera))
    }

    pub fn template(&self, name: &str) -> Option<&Template> {
        self.templates.iter().find(|template| template.name == name)
    }

    pub fn sources(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.templates.iter().map(|template| &template.source)
    }

    /// Renders a template, and has `parse` read the markup. `variables` is called again after a
    /// fault, as a large run cannot spare the memory to keep them.
    pub fn run<T>(
        &self,
        name: &str,
        variables: impl Fn() -> Result<Context>,
        parse: impl Fn(&str) -> Parsed<T>,
    ) -> Result<T> {
        let (tera, context) = (self.parsed(name)?, variables()?);
        if self.is_customised {
            let sources: Vec<_> = self.included_by(name).into_iter().map(|template| &template.source).collect();
            let used = tera.get_template_variables(name).unwrap_or_default();
            let unknown = used.into_iter().filter(|used| !context.contains_key(used));
            variables::check(name, unknown, &sources)?;
        }
        let markup = render(tera, name, &context).map_err(|cause| self.explain(&cause))?;
        drop(context);
        let parse = |markup: &str| {
            // No value can add an element, so the built-in templates have a fixed depth.
            if self.is_customised {
                xml::check_depth(markup)?;
            }
            parse(markup)
        };
        parse(&markup).map_err(|fault| {
            let traced = variables().ok().and_then(|context| self.trace(name, &context, parse));
            fault.error.at(&traced.unwrap_or_else(|| Place::file(name)))
        })
    }

    /// The place in a template that gave the markup which `parse` refuses.
    fn trace<T>(&self, name: &str, context: &Context, parse: impl Fn(&str) -> Parsed<T>) -> Option<Place> {
        let marked = self.templates.iter().enumerate();
        let marked = marked.map(|(file, template)| (&template.name, with_markers(file, &template.source.text)));
        let tera = self.tera_of(marked).ok()?;
        let traced = Traced::new(&render(&tera, name, context).ok()?);
        let fault = parse(&traced.markup).err()?;
        traced.place(fault.offset, &self.sources().collect::<Vec<_>>())
    }

    /// A template and all that it names, directly or not.
    pub fn included_by(&self, name: &str) -> Vec<&Template> {
        let mut found: Vec<&Template> = self.template(name).into_iter().collect();
        let mut next = 0;
        while let Some(&includer) = found.get(next) {
            let strings: Vec<&str> = syntax::strings(&includer.source.text).collect();
            for template in self.templates.iter().filter(|template| strings.contains(&template.name.as_str())) {
                if found.iter().all(|known| known.name != template.name) {
                    found.push(template);
                }
            }
            next += 1;
        }
        found
    }

    fn explain(&self, cause: &tera::Error) -> Error {
        match cause.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let place =
                    self.template(report.filename()).map(|template| template.source.place(report.span().range.clone()));
                Error::new(message!("template-fault", cause = report.message())).at(place.as_ref())
            }
            ErrorKind::Io(_) => Error::of_kind(
                Kind::TooLarge,
                message!("markup-too-large", megabytes = limits::MARKUP_BYTES / 1_000_000),
            ),
            _ => {
                // Unknown filters, includes and the like come only as a finished report.
                let report = cause.to_string();
                let place = report.lines().find_map(|line| self.place_in_report(line));
                let cause = report.lines().next().unwrap_or_default().trim_start_matches("error: ");
                Error::new(message!("template-fault", cause)).at(place.as_ref())
            }
        }
    }

    /// The line that `--> kit.xml:3:7` points at.
    fn place_in_report(&self, report_line: &str) -> Option<Place> {
        let (name_and_line, _column) = report_line.trim().strip_prefix("--> ")?.rsplit_once(':')?;
        let (name, line) = name_and_line.rsplit_once(':')?;
        let source = &self.template(name)?.source;
        Some(source.place(source.line_at(line_start(&source.text, line.parse().ok()?))))
    }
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
