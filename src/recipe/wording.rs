//! The words of a run: in its own language, and in each other one that a pupil has.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::given::Given;
use crate::environment::Environment;
use crate::error::{Kind, Notes, Place, Result, all_of, message, quote};
use crate::language::{LanguageId, Layers, Words};
use crate::puzzle::Board;
use crate::setting::Key;
use crate::spec::{Chosen, Pupil, WordingChoice};
use crate::template::Templates;
use crate::text;

/// What the pages say, in one language.
pub struct Wording {
    pub templates: Arc<Templates>,
    /// The user's, or else the catalogue's.
    pub title: String,
    /// With its shapes named in this language.
    pub target: Board,
}

pub struct Languages {
    /// By their ids, so the run's own comes first.
    wordings: Vec<Wording>,
    /// By what the roster says. What has no catalogue stands for the run's own.
    ids: FxHashMap<String, LanguageId>,
}

impl Wording {
    /// `title` is the message to use if the user gave none.
    fn new(templates: Arc<Templates>, given: &Given, title: &str) -> Result<Self> {
        let (words, settings) = (templates.words(), &given.settings);
        let title = match &settings.print.title {
            Some(own) => own.value.clone(),
            None => words.printed.plain(title, Vec::new())?,
        };
        Ok(Self { title, target: settings.boards.in_notation(&words.notation).named_target(), templates })
    }

    pub fn words(&self) -> &Words {
        self.templates.words()
    }

    /// A name, a title or a label, to stand among these words.
    pub fn isolate(&self, text: &str) -> String {
        text::isolate(text, self.words().writing)
    }
}

impl Languages {
    /// `readers` are the pupils who get a sheet, and `title` is as for a [`Wording`].
    pub fn read(
        given: &Given,
        readers: &[&Pupil],
        title: &str,
        environment: &dyn Environment,
        notes: &mut Notes,
    ) -> Result<Self> {
        let mut wordings = vec![Wording::new(given.templates.clone(), given, title)?];
        let mut ids = FxHashMap::default();
        let typed = || readers.iter().filter_map(|pupil| pupil.language.as_ref());
        for typed in typed().unique() {
            let tag = given.tag_for(typed);
            let known = |tag| wordings.iter().position(|wording| wording.words().language == tag);
            let position = tag.clone().map_or(Some(0), known).unwrap_or(wordings.len());
            if position == wordings.len() {
                wordings.push(Wording::new(given.templates_for(Some(typed), environment, notes)?, given, title)?);
            }
            ids.insert(typed.clone(), LanguageId(position));
        }
        let languages = Self { wordings, ids };
        languages.note(given, readers, notes);
        Ok(languages)
    }

    fn note(&self, given: &Given, readers: &[&Pupil], notes: &mut Notes) {
        let typed = || readers.iter().filter_map(|pupil| pupil.language.as_deref());
        let lacking: Vec<&str> = (typed().unique())
            .filter(|typed| Layers::nearest_tag(typed, &given.templates.catalogue_files).is_none())
            .collect();
        if let Some(first) =
            readers.iter().find(|pupil| pupil.language.as_deref().is_some_and(|it| lacking.contains(&it)))
        {
            let count = typed().filter(|typed| lacking.contains(typed)).count();
            let (languages, name) = (all_of(lacking.iter().map(|typed| quote(typed))), quote(first.name()));
            notes.add(Kind::Unused, &first.place, message!("pupil-language-unknown", languages, count, name));
        }
        if self.wordings.len() > 1 {
            let in_language = |id| {
                let sheets = typed().filter(|&typed| self.id_of(Some(typed)) == id).count();
                message!("sheets-in-language", sheets, tag = &self.get(id).words().language)
            };
            notes.add(
                Kind::Assumed,
                Key::Language,
                message!("pupil-languages", all = all_of(self.ids().skip(1).map(in_language))),
            );
        }
        let own = &self.wordings[0];
        if let Some(unused) = own.templates.catalogue_files.first()
            && !self.wordings.iter().any(|wording| wording.templates.has_own_catalogue())
        {
            let note = message!("catalogue-unused", path = unused, language = &own.words().language);
            notes.add(Kind::Unused, Place::file(unused).under(Key::Language.path()), note);
        }
    }

    pub fn get(&self, id: LanguageId) -> &Wording {
        &self.wordings[id.0]
    }

    /// The run's own comes first.
    pub fn ids(&self) -> impl Iterator<Item = LanguageId> + use<> {
        (0..self.wordings.len()).map(LanguageId)
    }

    /// For a pupil whose row has this.
    pub fn id_of(&self, typed: Option<&str>) -> LanguageId {
        typed.and_then(|typed| self.ids.get(typed)).copied().unwrap_or_default()
    }
}

impl Given {
    /// The templates for a pupil whose row has this language.
    pub fn templates_for(
        &self,
        typed: Option<&str>,
        environment: &dyn Environment,
        notes: &mut Notes,
    ) -> Result<Arc<Templates>> {
        let Some(tag) = typed.and_then(|typed| self.tag_for(typed)) else { return Ok(self.templates.clone()) };
        let language = Some(Chosen { value: tag, place: Key::Language.into() });
        self.kept_templates.load(WordingChoice { language, ..WordingChoice::read(&self.spec)? }, environment, notes)
    }

    /// `None` where the run's own words are to be used: it is that language, or it has no catalogue.
    fn tag_for(&self, typed: &str) -> Option<String> {
        let own = &self.templates.words().language;
        let is_own = |tag: &String| own == tag || own.split('-').next() == Some(tag);
        Layers::nearest_tag(typed, &self.templates.catalogue_files).filter(|tag| !is_own(tag))
    }
}
