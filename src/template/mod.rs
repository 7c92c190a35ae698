//! Templates hold the order of blocks: tera, then page markup, then blocks.
//! `docs/templates.md` documents the markup, which is permanent.

mod attributes;
pub mod blocks;
mod engine;
mod folder;
mod locate;
mod markup;
mod syntax;
mod translate;
mod translation;
mod variables;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use tera::{Context, Value};

pub use attributes::{read_board, read_moves, write_board, write_boards, write_moves};
pub use folder::default_templates;

use crate::compat::words_file::{self, WordsFile};
use crate::compat::{old_catalogues, old_templates};
use crate::environment::Environment;
use crate::error::{Error, Notes, Place, Result, Source};
use crate::language::{self, LanguageId, Layers, Words};
use crate::puzzle::Size;
use crate::setting::Key;
use crate::spec::{Chosen, WordingChoice};
use blocks::Manuscript;
use engine::Engine;
use folder::{Folder, Template};

/// The templates of a run, in its language.
pub struct Templates {
    engine: Engine,
    words: Words,
    /// The text of the user's catalogues for this language.
    catalogues: Vec<Arc<Source>>,
    /// All those in the user's folder.
    pub catalogue_files: Vec<PathBuf>,
}

impl Templates {
    /// The built-in templates and catalogues, and those in the user's folder, which win over their namesakes.
    pub fn load(choice: &WordingChoice, environment: &dyn Environment, notes: &mut Notes) -> Result<Arc<Self>> {
        /// With no folder, they are parsed once for each language.
        static BUILT_IN: [OnceLock<Arc<Templates>>; language::BUILT_IN.len()] = [const { OnceLock::new() }; _];
        let is_chosen = |(file, _): &(&str, _)| {
            choice.language.as_ref().is_none_or(|tag| file.strip_suffix(language::EXTENSION) == Some(&tag.value))
        };
        let index = language::BUILT_IN.iter().position(is_chosen).filter(|_| choice.templates.is_none());
        let cached = index.map(|index| &BUILT_IN[index]);
        if let Some(templates) = cached.and_then(OnceLock::get) {
            return Ok(templates.clone());
        }
        let templates = Arc::new(Self::read(choice, environment, notes)?);
        Ok(cached.map_or(&templates, |cached| cached.get_or_init(|| templates.clone())).clone())
    }

    fn read(choice: &WordingChoice, environment: &dyn Environment, notes: &mut Notes) -> Result<Self> {
        let folder = match &choice.templates {
            Some(Chosen { value, place }) => notes.within(place, |notes| Folder::read(value, environment, notes))?,
            None => Folder::default(),
        };
        let is_wanted = |message: &str| folder.names(message);
        let layers = Layers::load(choice.language.as_ref(), &folder.catalogues, &is_wanted, environment, notes)?;
        notes.within(&Key::Templates.into(), |notes| Self::new(folder, layers, choice.language.is_some(), notes))
    }

    fn new(folder: Folder, mut layers: Layers, is_language_chosen: bool, notes: &mut Notes) -> Result<Self> {
        old_catalogues::keep_wording(&mut layers)?;
        let catalogue_files = folder.catalogues.clone();
        let (is_customised, catalogue) = (!folder.templates.is_empty(), layers.catalogue());
        let mut engine = Engine::new(folder.with_built_in(), is_customised, catalogue.clone())?;
        let words = match engine.template(words_file::NAME) {
            None => Words::new(layers.language(), catalogue.clone(), catalogue)?,
            Some(template) => {
                let file = engine.run(words_file::NAME, || Ok(Context::new()), WordsFile::parse)?;
                let words = file.apply(&template.source.name, &mut layers, is_language_chosen, notes)?;
                engine.set_catalogue(layers.catalogue())?;
                words
            }
        };
        Ok(Self { engine, words, catalogues: layers.sources().to_vec(), catalogue_files })
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    pub fn has_own_catalogue(&self) -> bool {
        !self.catalogues.is_empty()
    }

    /// Parses the template `name` ahead of its run.
    pub fn prepare(&self, name: &str) -> Result<()> {
        self.engine.parsed(name).map(drop)
    }

    /// The blocks that the template `name` makes of `view`. `size` is the grid in use, and `language` is what the run
    /// calls these templates' own.
    pub fn manuscript(
        &self,
        name: &str,
        view: &impl Serialize,
        size: Size,
        language: LanguageId,
    ) -> Result<Manuscript> {
        let parse = |markup: &str| markup::manuscript(markup, size, language);
        self.engine.run(name, || self.variables(view), parse).map_err(|error| error.about(Key::Templates))
    }

    /// The variables of `view`, and `puzzles`, which lists the puzzles of all its sheets without copying them.
    fn variables(&self, view: &impl Serialize) -> Result<Context> {
        let mut context = Context::from_serialize(view).map_err(|cause| Error::bug(cause.to_string()))?;
        if self.engine.is_customised {
            old_templates::add_variables(&mut context);
        }
        let sheets = context.get("sheets").and_then(Value::as_array).unwrap_or_default();
        let puzzles = sheets.iter().filter_map(|sheet| sheet.get_from_path("puzzles")?.as_array()).flatten();
        context.insert_value("puzzles", puzzles.cloned().collect::<Vec<_>>().into());
        Ok(context)
    }

    /// Whether the templates `names`, with all that they include, have any of `words`: a variable, or else a piece
    /// of text. `None` if the user has changed none of them.
    pub fn own_ones_use(&self, names: &[&str], words: &[&str]) -> Option<bool> {
        if !self.engine.is_customised {
            return None;
        }
        let templates: Vec<&Template> = names.iter().flat_map(|name| self.engine.included_by(name)).collect();
        let has_one = |template: &&Template| words.iter().any(|word| syntax::uses(&template.source.text, word));
        templates.iter().any(|template| template.is_changed).then(|| templates.iter().any(has_one))
    }

    pub fn is_changed(&self, name: &str) -> bool {
        self.engine.template(name).is_some_and(|template| template.is_changed)
    }

    /// Where a template or a catalogue has `c`.
    pub fn find(&self, c: char) -> Option<Place> {
        let mut sources = self.catalogues.iter().chain(self.engine.sources());
        let place = sources.find_map(|source| source.text.find(c).map(|at| source.place(at..at + c.len_utf8())));
        place.map(|place| place.under(Key::Templates.path()))
    }
}

#[cfg(test)]
mod tests;
