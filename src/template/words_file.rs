//! `words.xml`, in which a folder of format 1 names the language and a few of the catalogue's messages.

use super::xml::{Parsed, single_spaced, with_root};
use crate::error::{nearest, quote};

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
    pub language: Option<String>,
    /// Each with the name of its message.
    pub texts: Vec<(&'static str, String)>,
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
                    let cause = format!("there is no word named {}", quote(typed));
                    return Err(word.fault(cause, format!("did you mean `{name}`?")));
                }
                let text = single_spaced(word.0.text().unwrap_or_default());
                if text.is_empty() || word.0.children().count() > 1 {
                    let cause = format!("the word `{name}` must be plain text");
                    return Err(word.fault(cause, "write it between the tags, with no other markup"));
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
}
