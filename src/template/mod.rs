//! Templates hold the order of blocks: tera, then page markup, then blocks.
//! `docs/templates.md` documents the markup and the variables, both of which are permanent.

mod attributes;
pub mod blocks;
mod engine;
mod folder;
mod host_view;
mod lesson_answers_view;
mod lesson_view;
mod locate;
mod markup;
mod player_view;
mod route_view;
mod stored_moves;
mod syntax;
mod translate;
mod variables;
mod words_file;
mod xml;

use std::sync::Arc;

use serde::Serialize;
use tera::Context;

pub use folder::default_templates;
pub use host_view::HostView;
pub use player_view::{PlayerView, SharedView};

use crate::environment::Environment;
use crate::error::{Error, Kind, Notes, Place, Result, Source};
use crate::language::{Layers, Words};
use crate::puzzle::Size;
use crate::setting::Key;
use crate::spec::{Chosen, WordingChoice};
use blocks::Manuscript;
use engine::Engine;
use folder::Folder;
use words_file::WordsFile;

/// The templates of a run, in its language.
pub struct Templates {
    engine: Engine,
    words: Words,
    /// The text of the user's catalogues.
    catalogues: Vec<Arc<Source>>,
}

impl Templates {
    /// The built-in templates and catalogues, and those in the user's folder, which win over their namesakes.
    pub fn load(choice: &WordingChoice, environment: &dyn Environment, notes: &mut Notes) -> Result<Self> {
        let folder = match &choice.templates {
            Some(Chosen { value, place }) => notes.within(place, |notes| Folder::read(value, environment, notes))?,
            None => Folder::default(),
        };
        let is_wanted = |message: &str| folder.names(message);
        let layers = Layers::load(choice.language.as_ref(), &folder.catalogues, &is_wanted, environment, notes)?;
        notes.within(&Key::Templates.into(), |notes| Self::new(folder, layers, choice.language.is_some(), notes))
    }

    fn new(folder: Folder, mut layers: Layers, is_language_chosen: bool, notes: &mut Notes) -> Result<Self> {
        let is_customised = !folder.templates.is_empty();
        let mut catalogue = layers.catalogue();
        let mut engine = Engine::new(folder.with_built_in(), is_customised, catalogue.clone())?;
        let (mut language, mut spoken) = (layers.language(), catalogue.clone());

        if let Some(path) = engine.source(words_file::NAME).map(|source| source.name.clone()) {
            let file = engine.run(words_file::NAME, || Ok(Context::new()), WordsFile::parse)?;
            layers.add_texts(file.texts.iter().map(|(id, text)| (*id, text.as_str())))?;
            catalogue = layers.catalogue();
            engine.set_catalogue(catalogue.clone());
            match file.language.filter(|own| *own != language) {
                Some(own) if is_language_chosen => {
                    let note = format!(
                        "{path} is for the language `{own}`, and its words win over those of {}",
                        Key::Language
                    );
                    notes.add_old(Kind::Quality, Place::file(&path), note);
                }
                // Such a folder has its own printed words, and none for a screen reader.
                Some(own) => {
                    spoken = Layers::built_in_for(&own)?.map_or(spoken, |built_in| built_in.catalogue());
                    language = own;
                }
                None => {}
            }
        }
        let words = Words::new(language, &catalogue, spoken)?;
        Ok(Self { engine, words, catalogues: layers.sources().to_vec() })
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The blocks that the template `name` makes of `view`. `size` is the grid in use.
    pub fn manuscript(&self, name: &str, view: &impl Serialize, size: Size) -> Result<Manuscript> {
        let context = || Context::from_serialize(view).map_err(|cause| Error::bug(cause.to_string()));
        let manuscript = self.engine.run(name, context, |markup| markup::manuscript(markup, size));
        manuscript.map_err(|error| error.about(Key::Templates))
    }

    /// Whether the template `name`, or any that it includes, has a tag with this word.
    pub fn mentions(&self, name: &str, word: &str) -> bool {
        let has_it =
            |source: &&Arc<Source>| syntax::tags(&source.text).iter().any(|tag| tag.words().any(|own| own == word));
        self.engine.included_by(name).iter().any(has_it)
    }

    /// Whether the user's folder has a template `name` that is not simply a copy of the built-in one.
    pub fn is_changed(&self, name: &str) -> bool {
        let built_in = default_templates().find(|(known, _)| *known == name).map(|(_, text)| text);
        self.engine.source(name).is_some_and(|source| built_in.is_none_or(|text| !text.lines().eq(source.text.lines())))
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
