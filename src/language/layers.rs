//! Which catalogues make up a run's words: English, the built-in language, and then the user's files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fluent_bundle::FluentResource;
use unic_langid::LanguageIdentifier;

use super::catalogue::Catalogue;
use super::{names, review};
use crate::environment::Environment;
use crate::error::{Error, Kind, Notes, Place, Result, Source, list_of, message, quote};
use crate::setting::Key;
use crate::spec::Chosen;
use crate::{input, limits};

pub const EXTENSION: &str = ".ftl";

/// File name and content. English comes first, and has every message.
pub const BUILT_IN: [(&str, &str); 6] = [
    ("en.ftl", include_str!("../../languages/en.ftl")),
    ("es.ftl", include_str!("../../languages/es.ftl")),
    ("fr.ftl", include_str!("../../languages/fr.ftl")),
    ("de.ftl", include_str!("../../languages/de.ftl")),
    ("pt.ftl", include_str!("../../languages/pt.ftl")),
    ("ar.ftl", include_str!("../../languages/ar.ftl")),
];

#[derive(Clone)]
pub struct Layers {
    language: LanguageIdentifier,
    /// Each wins over those before it.
    resources: Vec<Arc<FluentResource>>,
    /// How many of them are built in.
    built_in_count: usize,
    /// The text of the user's files.
    sources: Vec<Arc<Source>>,
}

impl Layers {
    /// The words of the chosen language. `files` are the catalogues in the user's folder, and
    /// `is_wanted` says whether one of the user's templates asks for a message.
    pub fn load(
        chosen: Option<&Chosen<String>>,
        files: &[PathBuf],
        is_wanted: &dyn Fn(&str) -> bool,
        environment: &dyn Environment,
        notes: &mut Notes,
    ) -> Result<Self> {
        let typed = chosen.map_or(Key::Language.setting().default().unwrap_or_default(), |chosen| &chosen.value);
        let unknown = || unknown_language(typed, files).at(chosen.map(|chosen| &chosen.place));
        let language = identify(typed, files).ok_or_else(unknown)?;
        let own = own_files(&language, files);
        let is_built_in = built_in_text(&language).is_some();
        if !is_built_in && own.is_empty() {
            return Err(unknown());
        }
        let mut layers = Self::built_in(language)?;
        for path in own {
            notes.within(&Key::Templates.into(), |notes| layers.add_file(path, is_wanted, environment, notes))?;
        }
        if !is_built_in {
            layers.note_what_stays_english(notes);
        }
        Ok(layers)
    }

    /// The tag of the catalogue that is nearest to the language that was `typed`: its region's among `files`, or else
    /// its language's. `None` if it has none.
    pub fn nearest_tag(typed: &str, files: &[PathBuf]) -> Option<String> {
        let language = identify(typed, files)?;
        match own_files(&language, files).last() {
            Some(file) if is_for(file, &language.to_string()) => Some(language.to_string()),
            own => (own.is_some() || built_in_text(&language).is_some()).then(|| language.language.to_string()),
        }
    }

    /// The built-in words for `tag`. `None` if there are none.
    pub fn built_in_for(tag: &str) -> Result<Option<Self>> {
        let language = tag.parse().ok().filter(|language| built_in_text(language).is_some());
        language.map(Self::built_in).transpose()
    }

    fn built_in(language: LanguageIdentifier) -> Result<Self> {
        let mut files = vec![BUILT_IN[0]];
        files.extend(built_in_text(&language).filter(|&file| file.0 != BUILT_IN[0].0));
        let parse = |(name, text): (&str, &str)| review::parse(&Source::new(name, text)).map(Arc::new);
        let resources: Vec<_> = files.into_iter().map(parse).collect::<Result<_>>()?;
        Ok(Self { language, built_in_count: resources.len(), resources, sources: Vec::new() })
    }

    fn add_file(
        &mut self,
        path: &Path,
        is_wanted: &dyn Fn(&str) -> bool,
        environment: &dyn Environment,
        notes: &mut Notes,
    ) -> Result<()> {
        let bytes = input::read(environment, path, "catalogue", limits::TEXT_FILE_BYTES)?;
        let source = Source::new(path.display().to_string(), input::decode(&bytes, path, notes)?);
        let resource = review::parse(&source)?;
        review::check(&source, &resource, &self.resources, is_wanted, notes)?;
        self.resources.push(Arc::new(resource));
        self.sources.push(source);
        Ok(())
    }

    fn note_what_stays_english(&self, notes: &mut Notes) {
        let own: Vec<&str> = self.resources[1..].iter().flat_map(|own| review::message_ids(own)).collect();
        let lacking: Vec<&str> = review::message_ids(&self.resources[0]).filter(|id| !own.contains(id)).collect();
        if let (Some(first), Some(source)) = (lacking.first(), self.sources.last()) {
            let note = message!("catalogue-incomplete", path = &source.name, count = lacking.len(), first = *first);
            notes.add(Kind::Assumed, Place::file(&source.name).under(Key::Language.path()), note);
        }
    }

    /// Sets some messages to fixed texts, over all the others.
    pub fn add_texts<'t>(&mut self, texts: impl IntoIterator<Item = (&'t str, &'t str)>) -> Result<()> {
        let mut file = String::new();
        for (id, text) in texts {
            let literal: String = text.chars().map(|c| format!("\\U{:06X}", c as u32)).collect();
            file += &format!("{id} = {{ \"{literal}\" }}\n");
        }
        self.add_messages(file)
    }

    /// Adds the text of a catalogue, over all the others.
    pub fn add_messages(&mut self, text: String) -> Result<()> {
        self.resources.push(Arc::new(review::parse(&Source::new("", text))?));
        Ok(())
    }

    /// Whether the user words this message, and not a built-in catalogue.
    pub fn is_reworded(&self, id: &str) -> bool {
        self.resources[self.built_in_count..].iter().flat_map(|own| review::message_ids(own)).any(|own| own == id)
    }

    /// A tag such as `en` or `pt-BR`.
    pub fn language(&self) -> String {
        self.language.to_string()
    }

    pub fn sources(&self) -> &[Arc<Source>] {
        &self.sources
    }

    pub fn catalogue(&self) -> Arc<Catalogue> {
        Arc::new(Catalogue::new(self.language.clone(), self.resources.iter().cloned()))
    }
}

/// A file of the user's may have any name, even that of a language.
fn identify(typed: &str, files: &[PathBuf]) -> Option<LanguageIdentifier> {
    typed.parse().ok().filter(|tag| !own_files(tag, files).is_empty()).or_else(|| names::identify(typed))
}

/// `pt-BR` builds on `pt`.
fn own_files<'f>(language: &LanguageIdentifier, files: &'f [PathBuf]) -> Vec<&'f PathBuf> {
    let mut tags = vec![language.language.to_string(), language.to_string()];
    tags.dedup();
    tags.iter().filter_map(|tag| files.iter().find(|file| is_for(file, tag))).collect()
}

fn built_in_text(language: &LanguageIdentifier) -> Option<(&'static str, &'static str)> {
    BUILT_IN.into_iter().find(|(name, _)| is_for(Path::new(name), language.language.as_str()))
}

fn tag_of(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().replace('_', "-")
}

fn is_for(file: &Path, tag: &str) -> bool {
    tag_of(file).eq_ignore_ascii_case(tag)
}

fn unknown_language(typed: &str, files: &[PathBuf]) -> Error {
    let mut known: Vec<String> = Vec::new();
    for file in BUILT_IN.iter().map(|(name, _)| Path::new(name)).chain(files.iter().map(PathBuf::as_path)) {
        let tag = quote(&tag_of(file));
        if !known.contains(&tag) {
            known.push(tag);
        }
    }
    Error::new(message!("language-unknown", typed = quote(typed), known = list_of(known)))
}
