//! `words.xml`, in which a folder of format 1 names the language and a few of the catalogue's messages.

use crate::error::{Kind, Notes, Place, Result, message, nearest, quote};
use crate::language::{Layers, Words};
use crate::xml::{Parsed, single_spaced, with_root};

pub const NAME: &str = "words.xml";
const LANGUAGE: &str = "language";
const WORDS: [&str; 14] = [
    LANGUAGE,
    "title",
    "row",
    "column",
    "left",
    "right",
    "up",
    "down",
    "log-number",
    "log-move",
    "log-move-short",
    "log-moves",
    "log-board",
    "log-start",
];

#[derive(Default)]
pub struct WordsFile {
    language: Option<String>,
    /// Each with the name of its message.
    texts: Vec<(&'static str, String)>,
}

impl WordsFile {
    pub fn parse(markup: &str) -> Parsed<Self> {
        with_root(markup, |root| {
            let mut file = Self::default();
            for word in root.expect("words", &[])?.children() {
                let word = word?.expect("word", &["name"])?;
                let typed = word.required("name")?;
                let name = nearest(typed, WORDS).unwrap_or_default();
                if name != typed {
                    return Err(word.fault(message!("unknown-word", typed = quote(typed), name)));
                }
                let text = single_spaced(word.0.text().unwrap_or_default());
                if text.is_empty() || word.0.children().count() > 1 {
                    return Err(word.fault(message!("word-not-plain", name)));
                }
                if name == LANGUAGE {
                    file.language = Some(text);
                } else {
                    file.texts.push((name, text));
                }
            }
            Ok(file)
        })
    }

    /// Lays its words over the `layers`. `path` names it in a note.
    pub fn apply(self, path: &str, layers: &mut Layers, is_language_chosen: bool, notes: &mut Notes) -> Result<Words> {
        let (mut language, mut spoken) = (layers.language(), layers.catalogue());
        layers.add_texts(self.texts.iter().map(|(id, text)| (*id, text.as_str())))?;
        super::old_catalogues::keep_wording(layers)?;
        match self.language.filter(|own| *own != language) {
            Some(own) if is_language_chosen => {
                notes.add(Kind::Quality, Place::file(path), message!("words-file-wins", path, language = own));
            }
            // Such a folder has its own printed words, and none for a screen reader.
            Some(own) => {
                spoken = Layers::built_in_for(&own)?.map_or(spoken, |built_in| built_in.catalogue());
                language = own;
            }
            None => {}
        }
        Words::new(language, layers.catalogue(), spoken)
    }
}
